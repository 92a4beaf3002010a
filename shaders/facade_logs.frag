// A wall of logs, four to each unit of uv. Here and there is a window, lit as strongly as alpha says.
centroid in vec4 colour;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 room = floor(uv), within = uv - room;
    vec2 blur = fwidth(uv) + 1e-5;
    float dice = fract((0.381 + 0.137 * room.y) * room.x + 0.743 * room.y * room.y);
    vec2 off = abs(within - 0.5);
    vec2 panes = (0.1 - abs(off - 0.12)) / blur;
    float pane = clamp(min(panes.x, panes.y) + 0.5, 0.0, 1.0) * step(0.8, dice);
    // Logs and windows fade out before they are too fine for the pixels, so that nothing glitters.
    float round_log = fract(4.0 * within.y) - 0.55;
    float dark = (round_log * round_log - 0.08) * max(1.7 - 14.0 * blur.y, 0.0);
    float lit = pane * colour.a * max(1.0 - 2.5 * max(blur.x, blur.y), 0.0);
    pixel = vec4(colour.rgb * (1.0 - dark) + vec3(0.75, 0.6, 0.2) * lit, 1);
}
