// Dust with a crater in each cell of a lattice. The smaller one is, the further off centre.
in vec2 skewed;
flat in vec4 colour, air;
out vec4 pixel;

const mat2 TO_SQUARE = mat2(1, 0, 0.5, 0.866); // undoes the skew, so that a crater is round

void main() {
    vec2 cell = floor(skewed);
    float dice = fract((0.381 + 0.137 * cell.y) * cell.x + 0.291 * cell.y);
    vec2 centre = 0.5 + (fract(dice * vec2(17.0, 43.0)) - 0.5) * (0.66 * dice);
    vec2 spoke = TO_SQUARE * (skewed - cell - centre) * (3.1 + 7.0 * dice);
    float far = dot(spoke, spoke), sunward = spoke.y - spoke.x;
    // The wall that is nearer to the sun is in shadow, and the slope outside it is lit.
    float inside = -0.14 - 0.27 * sunward, outside = max(1.8 - far, 0.0) * (0.08 + 0.15 * sunward);
    float relief = mix(outside, inside, clamp(5.0 - 5.0 * far, 0.0, 1.0));
    // The craters fade out before they are too fine for the pixels, so that nothing glitters.
    float sharp = colour.a * max(1.0 - 2.2 * fwidth(skewed.x) - 2.2 * fwidth(skewed.y), 0.0);

    float hazy = 1.0 / (1.0 + air.w * gl_FragCoord.w);
    pixel = vec4(mix(colour.rgb * (1.0 + relief * sharp), air.rgb, hazy), 1);
}
