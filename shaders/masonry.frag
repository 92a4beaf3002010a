// Courses of stone, one unit of uv each. The links of a track are a single course.
centroid in vec4 colour;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 place = vec2(uv.x + 0.5 * floor(uv.y), uv.y);
    vec2 stone = floor(place);
    vec2 blur = fwidth(uv);
    // Joints fade out before they are too fine for the pixels, so that nothing glitters.
    float strength = colour.a * max(1.0 - 3.0 * max(blur.x, blur.y), 0.0);
    vec2 joint = (abs(place - stone - 0.5) - 0.475) / (blur + 1e-5);
    float tone = fract(dot(stone, vec2(0.381, 0.743)) + 0.137 * stone.x * stone.y);
    float dark = clamp(max(joint.x, joint.y) + 0.5, 0.0, 1.0) * 0.7 + tone * 0.5 - 0.25;
    pixel = vec4(colour.rgb * (1.0 - strength * dark), 1);
}
