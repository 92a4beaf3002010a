// A shape with smooth edges: the band between two distances from a box.
noperspective in vec2 local;
flat in vec4 ink;
flat in vec4 shape;
flat in vec3 clip;
out vec4 pixel;

void main() {
    float out_px = length(max(abs(local) - shape.xy, 0.0));
    float inside_px = min(out_px - shape.z, shape.w - out_px);
    inside_px = min(inside_px, clip.z - distance(gl_FragCoord.xy, clip.xy));
    pixel = ink * clamp(inside_px + 0.5, 0.0, 1.0);
}
