centroid in vec4 colour;
in vec2 uv;
uniform sampler2D emblem;
out vec4 pixel;

void main() {
    pixel = colour * texture(emblem, uv).r;
}
