#include "gfx/renderer.h"

#include "gfx/driver.h"
#include "gfx/logo_textures.h"
#include "gfx/post_process.h"
#include "gfx/shader.h"
#include "os/clock.h"
#include "view/stage/theme.h"

#include <cglm/struct.h>
#include <stdlib.h>

enum { SAMPLES = 4, LOGO_VERTICES = 6 };
// If llvmpipe must clip one triangle of a call, it takes them all by a slow road, at a cost that
// grows as the square of their number. So it gets a few at a time, and a viewport that reaches
// some pictures beyond the edges. What a scissor cuts away needs no clipping.
enum { LLVMPIPE_BATCH_VERTICES = 3 * 24, LLVMPIPE_MARGIN = 2, LLVMPIPE_VIEWPORT_PX = 8192 };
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

struct Renderer {
    GLuint programs[SHADERS], vertex_array, buffer;
    const char *themed[SHADERS]; // the fragment shaders that scenes have named
    LogoTextures logos;
    PostProcess post;
    bool multisample;
    bool llvmpipe; // draws, and its habits are humoured
    bool detour;   // this picture goes by way of `post`
};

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
    renderer_multisample(renderer, !driver_is_cpu());
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    for (int i = 0; i < SHADERS; i++)
        glDeleteProgram(renderer->programs[i]);
    logo_textures_free(&renderer->logos);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    glDeleteBuffers(1, &renderer->buffer);
    post_process_free(&renderer->post);
    free(renderer);
}

void renderer_multisample(Renderer *renderer, bool on) {
    renderer->multisample = on;
    renderer->llvmpipe = !on && driver_is_llvmpipe();
}

// The frustum of the rows that are not covered, and of `margin` times as much beyond each edge.
static mat4s view_projection(const Scene *scene, int margin) {
    const Camera *camera = &scene->camera;
    const Lens lens = camera_lens(camera);
    const float per_px = scene->near_m / lens.focal_px;
    const float rows = (float)(camera->height_px - camera->covered_px);
    const float right_px = lens.sight_px.x + (float)(margin * camera->width_px);
    const float top_px = lens.sight_px.y + (float)margin * rows;
    const float bottom_px = top_px - (float)(2 * margin + 1) * rows;
    const mat4s projection = glms_frustum(-right_px * per_px, right_px * per_px, bottom_px * per_px,
                                          top_px * per_px, scene->near_m, FAR_M);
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

static void set_uniforms(const Renderer *renderer, const Scene *scene, int margin) {
    const mat4s matrix = view_projection(scene, margin);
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
    static const Emblem blank;
    driver_rest_compiler();
    logo_textures_bind(&renderer->logos, &blank);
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
    const int batch = kind == LAYER_LOGOS  ? LOGO_VERTICES
                      : renderer->llvmpipe ? LLVMPIPE_BATCH_VERTICES
                                           : layer->count;
    for (int first = 0; first < layer->count; first += batch) {
        if (kind == LAYER_LOGOS)
            logo_textures_bind(&renderer->logos, scene->logos[first / batch]);
        glDrawArrays(GL_TRIANGLES, first, min_int(batch, layer->count - first));
    }
}

static void draw_layers(Renderer *renderer, const Scene *scene, LayerKind from, LayerKind to) {
    for (LayerKind kind = from; kind <= to; kind++)
        draw_layer(renderer, scene, kind);
}

// With no scissor, so that it is a plain filling of memory.
static void clear_depth(void) {
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
}

// Of the rows that are not covered, and of `margin` times as much beyond each edge.
static void set_viewport(const Camera *camera, int margin) {
    const int width_px = camera->width_px, rows = camera->height_px - camera->covered_px;
    glScissor(0, camera->covered_px, width_px, rows);
    glViewport(-margin * width_px, camera->covered_px - margin * rows, (2 * margin + 1) * width_px,
               (2 * margin + 1) * rows);
}

static int margin_for(const Renderer *renderer, const Camera *camera) {
    const int pictures = LLVMPIPE_VIEWPORT_PX / max_int(camera->width_px, camera->height_px);
    return renderer->llvmpipe ? clamp_int((pictures - 1) / 2, 0, LLVMPIPE_MARGIN) : 0;
}

// llvmpipe's threads all meet before any of them shades. One that wakes on our core would wait
// there until the frame is built, and the others with it, so we step aside for a moment.
static void set_threads_to_work(void) {
    glFlush();
    clock_sleep_us(1);
}

void renderer_draw_sky(Renderer *renderer, const Scene *scene) {
    const Camera *camera = &scene->camera;
    if (camera_is_blind(camera))
        return;
    renderer->detour = (scene->indexed || renderer->multisample) &&
                       post_process_begin(&renderer->post, camera->width_px, camera->height_px,
                                          scene->indexed ? 0 : SAMPLES);
    const int margin = margin_for(renderer, camera);
    set_viewport(camera, margin);
    glEnable(GL_SCISSOR_TEST);
    glBindVertexArray(renderer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->buffer);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const bool new_ground = follow_theme(renderer, SHADER_GROUND, scene->ground_shader);
    const bool new_facade = follow_theme(renderer, SHADER_FACADE, scene->facade_shader);
    set_uniforms(renderer, scene, margin);
    if (new_ground || new_facade)
        warm_up(renderer);
    // A card likes to clear first. llvmpipe's threads would lose the depths from their caches.
    if (!renderer->llvmpipe)
        clear_depth();
    draw_layers(renderer, scene, LAYER_SKY, LAYER_SKYLINE);
    if (renderer->llvmpipe) {
        set_threads_to_work();
        clear_depth();
    }
}

void renderer_draw_rest(Renderer *renderer, const Scene *scene) {
    const Camera *camera = &scene->camera;
    if (camera_is_blind(camera))
        return;
    draw_layers(renderer, scene, LAYER_SOLID, LAYER_GLOW);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    set_viewport(camera, 0);
    if (renderer->detour)
        post_process_end(&renderer->post, scene->indexed);
    glViewport(0, 0, camera->width_px, camera->height_px);
}

void renderer_draw(Renderer *renderer, const Scene *scene) {
    renderer_draw_sky(renderer, scene);
    renderer_draw_rest(renderer, scene);
}
