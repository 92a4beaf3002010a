#version 330 core
// The ground and all that lies flat on it: a lattice of dry plates, which shows speed, under the
// haze. Half of the picture is drawn with this, so every operation counts. uv is in metres.
flat in vec4 flat_colour;
in vec2 uv;
uniform vec3 haze;
uniform float haze_distance, eye_height;
out vec4 pixel;

const float PLATE_M = 9;
const mat2 TO_LATTICE = mat2(1, 0, -0.57735, 1.1547) / PLATE_M;

void main() {
    vec2 skewed = TO_LATTICE * uv;
    vec3 lattice = vec3(skewed, skewed.x + skewed.y);
    vec3 plate = floor(lattice);
    vec3 blur = fwidth(lattice);
    vec3 seams = (abs(lattice - plate - 0.5) - 0.493) / (blur + 1e-6);
    float seam = clamp(max(seams.x, max(seams.y, seams.z)) + 0.5, 0, 1);
    float tone = fract((0.381 + 0.137 * plate.y) * plate.x + 0.291 * plate.z) - 0.5;
    // The markings fade out before they are too fine for the pixels, so that nothing glitters.
    float sharp = flat_colour.a * max(1 - 0.8 * (blur.x + blur.y), 0);
    float markings = sharp * (0.12 * tone + 0.16 * seam * sharp * sharp);

    float nearness = gl_FragCoord.w; // 1 / depth
    float sheen = max(1.04 - 0.55 * eye_height * nearness, 0.9); // sand shines at a glance
    float hazy = 1 / (1 + haze_distance * nearness);
    pixel = vec4(mix(flat_colour.rgb * (sheen + markings), haze, hazy), 1);
}
