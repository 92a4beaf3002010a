// A corner of the ground, or of something that lies flat on it. Each ground_*.frag takes what it
// needs. Half of the picture is drawn with one of them, so every operation there counts.
layout(location = 0) in vec3 at;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec2 vertex_uv;
uniform mat4 view_projection;
uniform vec3 haze;
uniform float haze_distance, eye_height;

out vec2 place;  // in metres
out vec2 skewed; // in plates, along two of the lattice's three directions
flat out vec4 colour;
flat out vec4 air; // the haze's colour and distance
flat out float steepness;

const float PLATE_M = 9.0;
const mat2 TO_LATTICE = mat2(1, 0, -0.57735, 1.1547) / PLATE_M;

void main() {
    place = vertex_uv;
    skewed = TO_LATTICE * vertex_uv;
    colour = vertex_colour;
    air = vec4(haze, haze_distance);
    steepness = 0.55 * eye_height;
    gl_Position = view_projection * vec4(at, 1);
}
