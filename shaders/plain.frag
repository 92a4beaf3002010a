centroid in vec4 colour;
out vec4 pixel;

void main() {
    pixel = vec4(colour.rgb, 1);
}
