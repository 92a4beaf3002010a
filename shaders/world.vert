// Every layer of a scene but the ground: the stage has placed and lit the vertices already.
layout(location = 0) in vec3 at;
layout(location = 1) in vec4 vertex_colour;
layout(location = 2) in vec2 vertex_uv;
uniform mat4 view_projection;
centroid out vec4 colour; // or multisampling would carry a thin triangle's gradient past its edge
out vec2 uv;

void main() {
    colour = vertex_colour;
    uv = vertex_uv;
    gl_Position = view_projection * vec4(at, 1);
}
