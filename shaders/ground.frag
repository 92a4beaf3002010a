#version 330 core
// The ground and all that lies flat on it: a lattice of dry plates, which shows speed, and the
// haze of painter.c. uv is the place in metres.
in vec4 colour;
in vec2 uv;
uniform vec3 eye;
uniform vec3 haze_sunward, haze_away;
uniform vec2 sun;
uniform float haze_distance;
out vec4 pixel;

const float PLATE_M = 9;

void main() {
    vec2 skewed = vec2(uv.x - 0.57735 * uv.y, 1.1547 * uv.y) / PLATE_M;
    vec3 lattice = vec3(skewed, skewed.x + skewed.y);
    vec3 plate = floor(lattice);
    vec3 blur = fwidth(lattice);
    vec3 seams = (abs(lattice - plate - 0.5) - 0.493) / (blur + 1e-6);
    float seam = clamp(max(seams.x, max(seams.y, seams.z)) + 0.5, 0, 1);
    float tone = fract(dot(plate, vec3(0.381, 0.743, 0.291)) + 0.137 * plate.x * plate.y) - 0.5;
    float sharp = colour.a * max(1 - 1.1 * max(blur.x, blur.y), 0);
    float markings = sharp * (0.11 * tone + 0.15 * seam * sharp * sharp * sharp);

    vec2 away = uv - eye.xy;
    float squared = dot(away, away) + eye.z * eye.z;
    float nearness = inversesqrt(squared);
    float sunward = 0.5 + 0.5 * dot(away, sun) * nearness;
    float steepness = min(eye.z * nearness, 0.3); // sand shines when seen at a glance
    vec3 sand = colour.rgb * (1.04 - 0.55 * steepness + markings);
    vec3 haze = mix(haze_away, haze_sunward, sunward * sunward * sunward);
    pixel = vec4(mix(sand, haze, 1 / (1 + haze_distance * nearness)), 1);
}
