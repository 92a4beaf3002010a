// A lattice of dry plates, which shows speed, under the haze.
in vec2 skewed;
flat in vec4 colour, air;
flat in float steepness;
out vec4 pixel;

vec3 three_ways(vec2 two) {
    return vec3(two, two.x + two.y);
}

void main() {
    vec3 lattice = three_ways(skewed), plate = floor(lattice);
    vec3 blur = abs(three_ways(dFdx(skewed))) + abs(three_ways(dFdy(skewed)));
    vec3 seams = (abs(lattice - plate - 0.5) - 0.493) / blur;
    float seam = 0.08 + 0.16 * clamp(max(seams.x, max(seams.y, seams.z)), -0.5, 0.5);
    float tone = 0.12 * fract((0.381 + 0.137 * plate.y) * plate.x + 0.291 * plate.z) - 0.06;
    // The markings fade out before they are too fine for the pixels, so that nothing glitters.
    float sharp = colour.a * max(1.0 - 0.8 * (blur.x + blur.y), 0.0);

    float nearness = gl_FragCoord.w; // 1 / depth
    float sheen = max(1.04 - steepness * nearness, 0.9); // sand shines at a glance
    float hazy = 1.0 / (1.0 + air.w * nearness), clear = 1.0 - hazy;
    float lit = (sheen + sharp * tone) * clear + seam * (sharp * sharp * sharp * clear);
    pixel = vec4(colour.rgb * lit + air.rgb * hazy, 1);
}
