// Dust with a crater in each cell of a lattice. The smaller one is, the further off centre.
in vec2 skewed;
flat in vec4 colour, air;
out vec4 pixel;

void main() {
    vec2 cell = floor(skewed);
    float dice = fract((0.381 + 0.137 * cell.y) * cell.x + 0.291 * cell.y);
    vec2 off_centre = (fract(dice * vec2(17.0, 43.0)) - 0.5) * (0.66 * dice);
    vec2 spoke = (skewed - cell - 0.5 - off_centre) * (3.1 + 7.0 * dice);
    spoke = vec2(spoke.x + 0.5 * spoke.y, 0.866 * spoke.y); // unskewed, so that a crater is round
    float far = dot(spoke, spoke), sunward = spoke.y - spoke.x;
    // The wall that is nearer to the sun is in shadow, and the slope outside it is lit.
    float inside = -0.14 - 0.27 * sunward, outside = max(1.8 - far, 0.0) * (0.08 + 0.15 * sunward);
    float relief = mix(outside, inside, clamp(5.0 - 5.0 * far, 0.0, 1.0));
    // The craters fade out before they are too fine for the pixels, so that nothing glitters.
    vec2 blur = fwidth(skewed);
    float sharp = colour.a * max(1.0 - 2.2 * (blur.x + blur.y), 0.0);

    float hazy = 1.0 / (1.0 + air.w * gl_FragCoord.w), clear = 1.0 - hazy;
    pixel = vec4(colour.rgb * (clear + relief * (sharp * clear)) + air.rgb * hazy, 1);
}
