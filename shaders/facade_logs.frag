// A wall of logs, four to each unit of uv. Here and there is a window, lit as strongly as alpha says.
centroid in vec4 colour;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 room = floor(uv), within = uv - room;
    float blur = fwidth(uv.x) + abs(dFdy(uv.y)) + 1e-5;
    float dice = fract((0.381 + 0.137 * room.y) * room.x + 0.743 * room.y);
    vec2 panes = abs(abs(within - 0.5) - 0.12);
    float pane = clamp((0.1 - max(panes.x, panes.y)) / blur + 0.3, 0.0, step(0.8, dice));
    // The logs fade out before they are too fine for the pixels, so that nothing glitters.
    float round_log = fract(4.0 * uv.y) - 0.55;
    float dark = (round_log * round_log - 0.08) * max(1.7 - 12.0 * abs(dFdy(uv.y)), 0.0);
    pixel = vec4(colour.rgb * (1.0 - dark) + vec3(0.75, 0.6, 0.2) * (pane * colour.a), 1);
}
