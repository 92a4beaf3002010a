// Snow that the wind has blown into ridges: each slopes up into the light, and drops into blue.
in vec2 place;
flat in vec4 colour, air;
out vec4 pixel;

// Runs smoothly from -1 to 1 and back, once in each unit.
vec2 wave(vec2 x) {
    vec2 ramp = fract(x) - 0.5;
    return ramp * (8.0 - 16.0 * abs(ramp));
}

void main() {
    vec2 bend = wave(vec2(0.047 * place.y + 0.019 * place.x, 0.083 * place.x - 0.111 * place.y));
    float across = 0.19 * place.x + 0.11 * place.y + 0.42 * bend.x + 0.17 * bend.y;
    float blur = fwidth(across) + 0.02;
    float slope = fract(across);
    float hollow = slope * slope * min((1.0 - slope) / blur, 1.0);
    // The ridges fade out before they are too fine for the pixels, so that nothing glitters.
    float sharp = colour.a * max(1.0 - 1.6 * blur, 0.0);
    float blue = sharp * (hollow * (0.75 + 0.45 * bend.y) - 0.25);

    float hazy = 1.0 / (1.0 + air.w * gl_FragCoord.w);
    pixel = vec4(mix(colour.rgb * (1.0 - vec3(0.2, 0.135, 0.04) * blue), air.rgb, hazy), 1);
}
