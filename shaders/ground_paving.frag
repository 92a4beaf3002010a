// Square slabs, and pools of lamplight in rows.
in vec2 place;
flat in vec4 colour, air;
out vec4 pixel;

const float SLAB_M = 5.0, SLABS_PER_LAMP = 8.0;

void main() {
    vec2 lattice = place / SLAB_M;
    vec2 slab = floor(lattice);
    vec2 blur = fwidth(lattice);
    vec2 seams = (abs(lattice - slab - 0.5) - 0.488) / (blur + 1e-6);
    float seam = clamp(max(seams.x, seams.y) + 0.5, 0.0, 1.0);
    float tone = fract((0.381 + 0.137 * slab.y) * slab.x + 0.291 * slab.y) - 0.5;
    // The markings fade out before they are too fine for the pixels, so that nothing glitters.
    float sharp = colour.a * max(1.0 - 0.8 * (blur.x + blur.y), 0.0);
    vec2 from_lamp = fract(lattice / SLABS_PER_LAMP) - 0.5;
    float pool = max(1.0 - 7.0 * dot(from_lamp, from_lamp), 0.0);
    vec3 light = 1.0 + vec3(1.75, 1.0, 0.05) * (pool * pool * colour.a);

    float hazy = 1.0 / (1.0 + air.w * gl_FragCoord.w);
    float markings = 1.0 + sharp * (0.16 * tone - 0.36 * seam * sharp);
    pixel = vec4(mix(colour.rgb * light * markings, air.rgb, hazy), 1);
}
