// A wall with a window in each unit of uv. Some are lit, as strongly as alpha says.
centroid in vec4 colour;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 room = floor(uv);
    vec2 blur = fwidth(uv) + 1e-5;
    vec2 panes = (vec2(0.3, 0.27) - abs(uv - room - 0.5)) / blur;
    float pane = clamp(min(panes.x, panes.y) + 0.5, 0.0, 1.0);
    float dice = fract((0.381 + 0.137 * room.y) * room.x + 0.743 * room.y * room.y);
    // Windows run together before they are too fine for the pixels, so that nothing glitters.
    float sharp = colour.a * clamp(2.0 - 3.0 * max(blur.x, blur.y), 0.0, 1.0);
    float lit = 0.12 * (colour.a - sharp) + pane * (sharp * clamp(5.0 * dice - 2.2, -0.07, 1.0));
    vec3 lamp = dice > 0.9 ? vec3(0.45, 0.68, 0.7) : vec3(0.86, 0.64, 0.16);
    pixel = vec4(colour.rgb + lamp * lit, 1);
}
