// Copies a finished picture, and if asked dithers it to 256 colours as an 8-bit Indigo did.
uniform sampler2D picture;
uniform bool indexed;
out vec4 pixel;

const vec3 STEPS = vec3(7, 7, 3);

// The ordered dither of a 2 by 2 block: 0, 1/2, 3/4 and 1/4.
float bayer(vec2 at) {
    return fract(at.x / 2.0 + at.y * at.y * 0.75);
}

void main() {
    vec3 colour = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    vec2 at = mod(floor(gl_FragCoord.xy), 4.0);
    float threshold = bayer(at) + bayer(floor(at / 2.0)) / 4.0 + 1.0 / 32.0;
    pixel = vec4(indexed ? floor(colour * STEPS + threshold) / STEPS : colour, 1);
}
