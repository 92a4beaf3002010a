#include "gfx/renderer.h"

#include "gfx/post_process.h"
#include "gfx/shader.h"
#include "view/stage/theme.h"

#include <cglm/struct.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 4, LOGO_SLOTS = 2 * SCENE_MAX_LOGOS, LOGO_VERTICES = 6 };
#define FAR_M 1e7f
// Behind every solid, and still in front of a cleared buffer of 16 bits.
#define GROUND_DEPTH 0.99997f

typedef enum {
    SHADER_PLAIN,
    SHADER_MASONRY,
    SHADER_GLOW,
    SHADER_LOGO,
    SHADER_GROUND,
    SHADER_FACADE,
} ShaderKind;
enum { SHADERS = SHADER_FACADE + 1 };
// The last two have the fragment shader that the scene names.
static const struct {
    const char *vertex, *fragment;
} shader_files[SHADERS] = {
    [SHADER_PLAIN] = {"world.vert", "plain.frag"},
    [SHADER_MASONRY] = {"world.vert", "masonry.frag"},
    [SHADER_GLOW] = {"world.vert", "glow.frag"},
    [SHADER_LOGO] = {"world.vert", "logo.frag"},
    [SHADER_GROUND] = {"ground.vert", NULL},
    [SHADER_FACADE] = {"world.vert", NULL},
};

typedef enum {
    DEPTH_NONE,     // for what costs less to shade than to test
    DEPTH_FARTHEST, // shades only what the solids left, and flat layers cannot fight over depth
    DEPTH_OWN,
} Depth;

static const struct {
    ShaderKind shader;
    Depth depth;
    bool blended;
} passes[LAYERS] = {
    [LAYER_SKY] = {SHADER_PLAIN, DEPTH_NONE, false},
    [LAYER_SKYLINE] = {SHADER_FACADE, DEPTH_NONE, false},
    [LAYER_SOLID] = {SHADER_PLAIN, DEPTH_OWN, false},
    [LAYER_MASONRY] = {SHADER_MASONRY, DEPTH_OWN, false},
    [LAYER_FACADE] = {SHADER_FACADE, DEPTH_OWN, false},
    [LAYER_GROUND] = {SHADER_GROUND, DEPTH_FARTHEST, false},
    [LAYER_MARKS] = {SHADER_GLOW, DEPTH_FARTHEST, true},
    [LAYER_LOGOS] = {SHADER_LOGO, DEPTH_OWN, true},
    [LAYER_GLOW] = {SHADER_GLOW, DEPTH_OWN, true},
};

typedef struct {
    GLuint texture;
    uint32_t hash;
    uint64_t last_frame;
} LogoSlot;

struct Renderer {
    GLuint programs[SHADERS], vertex_array, buffer;
    const char *themed[SHADERS]; // the fragment shaders that scenes have named
    LogoSlot logos[LOGO_SLOTS];
    PostProcess post;
    bool multisample;
    uint64_t frames;
};

static bool drawn_by_cpu(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SWR", "Software", "SwiftShader"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; i < COUNT(names); i++)
        if (!name || strstr(name, names[i]))
            return true;
    return false;
}

static void describe(GLuint location, GLint size, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, type != GL_FLOAT, sizeof(Vertex),
                          (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
}

static bool themes_have_shaders(Error *error) {
    for (int i = 0; i < theme_count; i++) {
        const Look *look = themes[i].look;
        if (!shader_is_readable(look->land.shader, error) ||
            (look->facade_shader && !shader_is_readable(look->facade_shader, error)))
            return false;
    }
    return true;
}

Renderer *renderer_create(Error *error) {
    Renderer *renderer = allocate(1, sizeof *renderer);
    bool loaded = post_process_init(&renderer->post, error) && themes_have_shaders(error);
    for (int i = 0; i < SHADERS && shader_files[i].fragment && loaded; i++) {
        renderer->programs[i] =
            shader_load(shader_files[i].vertex, shader_files[i].fragment, error);
        loaded = renderer->programs[i] != 0;
    }
    if (!loaded) {
        renderer_destroy(renderer);
        return NULL;
    }
    glGenVertexArrays(1, &renderer->vertex_array);
    glGenBuffers(1, &renderer->buffer);
    glBindVertexArray(renderer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);
    describe(0, 3, GL_FLOAT, offsetof(Vertex, at));
    describe(1, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
    describe(2, 2, GL_FLOAT, offsetof(Vertex, uv));
    renderer->multisample = !drawn_by_cpu();
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    for (int i = 0; i < SHADERS; i++)
        glDeleteProgram(renderer->programs[i]);
    for (int i = 0; i < LOGO_SLOTS; i++)
        glDeleteTextures(1, &renderer->logos[i].texture);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    glDeleteBuffers(1, &renderer->buffer);
    post_process_free(&renderer->post);
    free(renderer);
}

void renderer_multisample(Renderer *renderer, bool on) {
    renderer->multisample = on;
}

static void upload_logo(LogoSlot *slot, const Emblem *emblem) {
    uint8_t cover[EMBLEM_SIZE][EMBLEM_SIZE];
    for (int y = 0; y < EMBLEM_SIZE; y++)
        for (int x = 0; x < EMBLEM_SIZE; x++)
            cover[y][x] = (uint8_t)(emblem_cover(emblem, x, y) * 255 / 3);
    if (!slot->texture)
        glGenTextures(1, &slot->texture);
    slot->hash = emblem->hash;
    glBindTexture(GL_TEXTURE_2D, slot->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, EMBLEM_SIZE, EMBLEM_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 cover);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenerateMipmap(GL_TEXTURE_2D);
}

// A new logo takes the texture that has gone unused for longest.
static void bind_logo(Renderer *renderer, const Emblem *emblem) {
    LogoSlot *slot = &renderer->logos[0];
    for (int i = 1; i < LOGO_SLOTS && slot->hash != emblem->hash; i++)
        if (renderer->logos[i].hash == emblem->hash ||
            renderer->logos[i].last_frame < slot->last_frame)
            slot = &renderer->logos[i];
    if (slot->hash != emblem->hash)
        upload_logo(slot, emblem);
    slot->last_frame = renderer->frames;
    glBindTexture(GL_TEXTURE_2D, slot->texture);
}

// The frustum of the rows that are not covered.
static mat4s view_projection(const Scene *scene) {
    const Camera *camera = &scene->camera;
    const Lens lens = camera_lens(camera);
    const float per_px = scene->near_m / lens.focal_px;
    const float bottom_px = (float)(camera->height_px - camera->covered_px);
    const mat4s projection = glms_frustum(-lens.sight_px.x * per_px, lens.sight_px.x * per_px,
                                          (lens.sight_px.y - bottom_px) * per_px,
                                          lens.sight_px.y * per_px, scene->near_m, FAR_M);
    const mat4s turn = glms_look(GLMS_VEC3_ZERO, lens.ahead, lens.up);
    return glms_mat4_mul(projection, glms_translate(turn, glms_vec3_negate(lens.eye)));
}

// Returns whether there is a new one. If it is broken, a game goes on in flat colours.
static bool follow_theme(Renderer *renderer, ShaderKind kind, const char *fragment) {
    if (!fragment || fragment == renderer->themed[kind])
        return false;
    Error error;
    GLuint program = shader_load(shader_files[kind].vertex, fragment, &error);
    if (!program)
        program = shader_load(shader_files[SHADER_PLAIN].vertex,
                              shader_files[SHADER_PLAIN].fragment, &error);
    glDeleteProgram(renderer->programs[kind]);
    renderer->programs[kind] = program;
    renderer->themed[kind] = fragment;
    return true;
}

static void set_uniforms(const Renderer *renderer, const Scene *scene) {
    const mat4s matrix = view_projection(scene);
    for (int i = 0; i < SHADERS; i++) {
        if (!renderer->programs[i])
            continue;
        glUseProgram(renderer->programs[i]);
        glUniformMatrix4fv(glGetUniformLocation(renderer->programs[i], "view_projection"), 1,
                           GL_FALSE, matrix.raw[0]);
    }
    const GLuint ground = renderer->programs[SHADER_GROUND];
    glUseProgram(ground);
    glUniform3f(glGetUniformLocation(ground, "haze"), scene->haze.r, scene->haze.g, scene->haze.b);
    glUniform1f(glGetUniformLocation(ground, "haze_distance"), scene->haze_distance_m);
    glUniform1f(glGetUniformLocation(ground, "eye_height"), scene->camera.height_m);
}

static void switch_to(GLenum feature, bool on) {
    if (on)
        glEnable(feature);
    else
        glDisable(feature);
}

static void begin_pass(const Renderer *renderer, LayerKind kind, const Vertex *vertices,
                       int count) {
    glUseProgram(renderer->programs[passes[kind].shader]);
    switch_to(GL_DEPTH_TEST, passes[kind].depth != DEPTH_NONE);
    const bool flat = passes[kind].depth == DEPTH_FARTHEST, opaque = !passes[kind].blended;
    glDepthRange(flat ? GROUND_DEPTH : 0, flat ? GROUND_DEPTH : 1);
    glDepthFunc(flat && opaque ? GL_LESS : GL_LEQUAL);
    glDepthMask(opaque);
    switch_to(GL_BLEND, passes[kind].blended);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(Vertex), vertices, GL_STREAM_DRAW);
}

// A driver compiles a shader when it first draws with it, which must not be in mid-fight.
static void warm_up(Renderer *renderer) {
    static const Vertex nothing[3];
    static const Emblem blank = {.hash = 1};
    upload_logo(&renderer->logos[0], &blank);
    renderer->logos[0].hash = 0;
    for (LayerKind kind = 0; kind < (LayerKind)LAYERS; kind++) {
        if (!renderer->programs[passes[kind].shader])
            continue;
        begin_pass(renderer, kind, nothing, COUNT(nothing));
        glDrawArrays(GL_TRIANGLES, 0, COUNT(nothing));
    }
}

static void draw_layer(Renderer *renderer, const Scene *scene, LayerKind kind) {
    const Layer *layer = &scene->layers[kind];
    if (layer->count == 0)
        return;
    begin_pass(renderer, kind, layer->vertices, layer->count);
    if (kind != LAYER_LOGOS) {
        glDrawArrays(GL_TRIANGLES, 0, layer->count);
        return;
    }
    for (int i = 0; i < scene->logo_count; i++) {
        bind_logo(renderer, scene->logos[i]);
        glDrawArrays(GL_TRIANGLES, i * LOGO_VERTICES, LOGO_VERTICES);
    }
}

static void draw_layers(Renderer *renderer, const Scene *scene) {
    glBindVertexArray(renderer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);
    glDepthMask(GL_TRUE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClear(GL_DEPTH_BUFFER_BIT);
    const bool new_ground = follow_theme(renderer, SHADER_GROUND, scene->ground_shader);
    const bool new_facade = follow_theme(renderer, SHADER_FACADE, scene->facade_shader);
    set_uniforms(renderer, scene);
    renderer->frames++;
    if (new_ground || new_facade)
        warm_up(renderer);
    for (LayerKind kind = 0; kind < (LayerKind)LAYERS; kind++)
        draw_layer(renderer, scene, kind);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
}

void renderer_draw(Renderer *renderer, const Scene *scene) {
    const Camera *camera = &scene->camera;
    if (camera->width_px <= 0 || camera->height_px <= camera->covered_px)
        return;
    const bool detour = (scene->indexed || renderer->multisample) &&
                        post_process_begin(&renderer->post, camera->width_px, camera->height_px,
                                           scene->indexed ? 0 : SAMPLES);
    glViewport(0, camera->covered_px, camera->width_px, camera->height_px - camera->covered_px);
    draw_layers(renderer, scene);
    if (detour)
        post_process_end(&renderer->post, scene->indexed);
    glViewport(0, 0, camera->width_px, camera->height_px);
}
