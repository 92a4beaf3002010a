// Light and smoke, with premultiplied alpha: full at the origin of uv, and gone at a radius of 1.
centroid in vec4 colour;
in vec2 uv;
out vec4 pixel;

void main() {
    float fall = max(1.0 - dot(uv, uv), 0.0);
    pixel = colour * (fall * fall);
}
