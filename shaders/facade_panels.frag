// A panel to each unit of uv. Here and there is a porthole, lit as strongly as alpha says.
centroid in vec4 colour;
in vec2 uv;
out vec4 pixel;

void main() {
    vec2 panel = floor(uv), within = uv - panel - 0.5;
    vec2 blur = fwidth(uv) + 1e-5;
    float coarse = max(blur.x, blur.y);
    vec2 seams = (abs(within) - 0.485) / blur;
    float seam = clamp(max(seams.x, seams.y) + 0.5, 0.0, 1.0);
    float dice = fract((0.381 + 0.137 * panel.y) * panel.x + 0.743 * panel.y * panel.y);
    // Seams and portholes fade out before they are too fine for the pixels, so that nothing glitters.
    float sharp = max(1.0 - 2.5 * coarse, 0.0);
    float far = dot(within, within);
    float port = clamp(2.0 * (0.07 - far) / coarse, 0.0, 1.0) * step(0.8, dice) * sharp;
    vec3 glass = vec3(0.5, 0.94, 1) * (colour.a * clamp(4.5 - 80.0 * far, 0.2, 1.0));
    pixel = vec4(mix(colour.rgb * (1.0 - sharp * (0.3 * seam * sharp + 0.1 * dice)), glass, port), 1);
}
