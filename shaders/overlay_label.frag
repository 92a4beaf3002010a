noperspective in vec2 local; // in texels
flat in vec4 ink;
uniform sampler2D atlas;
out vec4 pixel;

void main() {
    float cover = texelFetch(atlas, ivec2(local), 0).r;
    // Blending knows nothing of gamma, which would leave light letters thin on a dark ground.
    pixel = ink * cover * (1.4 - 0.4 * cover);
}
