// A dark face with a glowing edge, along which u is 0. Alpha is how bright the rest of it is.
centroid in vec4 colour;
in vec2 uv;
out vec4 pixel;

void main() {
    float off_px = max(uv.x, 0.0) / (fwidth(uv.x) + 1e-6);
    float line = clamp(1.6 - off_px, 0.0, 1.0), halo = max(1.0 / (2.0 + off_px) - 0.05, 0.0);
    pixel = vec4(colour.rgb * min(colour.a + line + halo, 1.0), 1);
}
