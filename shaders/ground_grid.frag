// A square grid of glowing lines.
in vec2 place;
flat in vec4 colour, air;
out vec4 pixel;

const float SQUARE_M = 12.0;
const vec3 PHOSPHOR = vec3(0.05, 0.5, 0.2);

void main() {
    vec2 lattice = place / SQUARE_M;
    vec2 blur = fwidth(lattice) + 1e-6;
    vec2 off_px = abs(fract(lattice + 0.5) - 0.5) / blur;
    // Lines fade out before they are too close for the pixels, so that nothing glitters.
    vec2 lines = max(1.0 - 3.0 * blur, 0.0) / (1.0 + off_px * off_px);
    vec3 lit = colour.rgb + PHOSPHOR * (colour.a * max(lines.x, lines.y));

    float hazy = 1.0 / (1.0 + air.w * gl_FragCoord.w);
    pixel = vec4(mix(lit, air.rgb, hazy), 1);
}
