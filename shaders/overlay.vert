// A vertex of the cockpit: SketchVertex in src/view/ui/draw_list.h.
layout(location = 0) in vec2 at_px; // from the top left
layout(location = 1) in vec2 vertex_local;
layout(location = 2) in vec2 vertex_core;
layout(location = 3) in vec2 vertex_edges;
layout(location = 4) in uint vertex_ink;

uniform vec2 picture_px;
uniform vec3 sheet_clip;

noperspective out vec3 shade;
noperspective out vec2 local;
flat out vec4 ink;   // with alpha multiplied in
flat out vec4 shape; // the core's half size, then the inner and the outer edge
flat out vec3 clip;  // a circle's centre and radius

void main() {
    vec4 colour = vec4(uvec4(vertex_ink) >> uvec4(24u, 16u, 8u, 0u) & 255u) / 255.0;
    shade = colour.rgb;
    ink = vec4(colour.rgb * colour.a, colour.a);
    local = vertex_local;
    shape = vec4(vertex_core, vertex_edges);
    clip = sheet_clip;
    gl_Position = vec4((at_px / picture_px - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
