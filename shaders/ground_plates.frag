// A lattice of dry plates, which shows speed, under the haze.
in vec2 skewed;
flat in vec4 colour, air;
flat in float steepness;
out vec4 pixel;

void main() {
    vec3 lattice = vec3(skewed, skewed.x + skewed.y);
    vec3 plate = floor(lattice);
    vec3 blur = fwidth(lattice);
    vec3 seams = (abs(lattice - plate - 0.5) - 0.493) / (blur + 1e-6);
    float seam = clamp(max(seams.x, max(seams.y, seams.z)) + 0.5, 0.0, 1.0);
    float tone = fract((0.381 + 0.137 * plate.y) * plate.x + 0.291 * plate.z) - 0.5;
    // The markings fade out before they are too fine for the pixels, so that nothing glitters.
    float sharp = colour.a * max(1.0 - 0.8 * (blur.x + blur.y), 0.0);
    float markings = sharp * (0.12 * tone + 0.16 * seam * sharp * sharp);

    float nearness = gl_FragCoord.w; // 1 / depth
    float sheen = max(1.04 - steepness * nearness, 0.9); // sand shines at a glance
    float hazy = 1.0 / (1.0 + air.w * nearness);
    pixel = vec4(mix(colour.rgb * (sheen + markings), air.rgb, hazy), 1);
}
