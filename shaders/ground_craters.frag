// Dust with a crater in each cell of a lattice, of any size down to none.
in vec2 place;
flat in vec4 colour, air;
out vec4 pixel;

const mat2 TO_CELLS = mat2(0.94, 0.34, -0.34, 0.94) / 11.0;
const vec2 SUNWARD = vec2(-0.9, 0.42); // in cells

void main() {
    vec2 lattice = TO_CELLS * place;
    vec2 cell = floor(lattice);
    float dice = fract((0.381 + 0.137 * cell.y) * cell.x + 0.291 * cell.y);
    float radius = 0.07 + 0.3 * dice * dice;
    vec2 centre = 0.5 + (fract(dice * vec2(17.0, 43.0)) - 0.5) * (1.0 - 2.7 * radius);
    vec2 spoke = (lattice - cell - centre) / radius;
    float far = dot(spoke, spoke), side = dot(spoke, SUNWARD);
    // The craters fade out before they are too fine for the pixels, so that nothing glitters.
    float blur = fwidth(lattice.x) + fwidth(lattice.y);
    float bowl = clamp((1.0 - far) * radius / (2.0 * blur + 0.004), 0.0, 1.0);
    float rim = max(1.8 - far, 0.0);
    // The wall that is nearer to the sun is in shadow, and the slope outside it is lit.
    float relief = mix(rim * (0.08 + 0.2 * side), -0.14 - 0.36 * side, bowl);
    float markings = 1.0 + relief * colour.a * max(1.0 - 2.0 * blur, 0.0);

    float hazy = 1.0 / (1.0 + air.w * gl_FragCoord.w);
    pixel = vec4(mix(colour.rgb * markings, air.rgb, hazy), 1);
}
