#include "gfx/overlay.h"

#include "gfx/atlas.h"
#include "gfx/driver.h"
#include "gfx/kept_rows.h"
#include "gfx/shader.h"

#include <stdlib.h>

// A program for each, as a CPU that draws pays for every instruction at every pixel.
typedef enum { PASS_SOLID, PASS_SOFT, PASS_LABELS, PASSES } Pass;

struct Overlay {
    Fonts *fonts;
    DrawList list;
    Atlas atlas;
    Buffer label_vertices[SHEETS];
    GLuint programs[PASSES], array, buffer;
    GLint size_uniforms[PASSES], clip_uniform;

    bool keeps; // the dashboard, where a copy costs less than drawing it
    KeptRows kept;
    Rows dashboard; // as it was last composed
    enum { DASHBOARD_DRAW, DASHBOARD_DRAW_AND_KEEP, DASHBOARD_PUT_BACK } plan;
};

static void describe_vertices(void) {
    static const size_t pairs[] = {offsetof(DrawVertex, at), offsetof(DrawVertex, local),
                                   offsetof(DrawVertex, core), offsetof(DrawVertex, inner)};
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    for (GLuint i = 0; i < COUNT(pairs); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 2, GL_FLOAT, GL_FALSE, sizeof(DrawVertex), (void *)pairs[i]);
    }
    glEnableVertexAttribArray(COUNT(pairs));
    glVertexAttribIPointer(COUNT(pairs), 1, GL_UNSIGNED_INT, sizeof(DrawVertex),
                           (void *)offsetof(DrawVertex, colour));
    // NOLINTEND(performance-no-int-to-ptr)
}

static bool load_programs(Overlay *overlay, Error *error) {
    static const char *const names[PASSES] = {"overlay_solid.frag", "overlay_soft.frag",
                                              "overlay_label.frag"};
    for (Pass pass = 0; pass < PASSES; pass++) {
        overlay->programs[pass] = shader_load("overlay.vert", names[pass], error);
        if (!overlay->programs[pass])
            return false;
        overlay->size_uniforms[pass] = glGetUniformLocation(overlay->programs[pass], "picture_px");
    }
    overlay->clip_uniform = glGetUniformLocation(overlay->programs[PASS_SOFT], "sheet_clip");
    return true;
}

Overlay *overlay_create(Error *error) {
    Overlay *overlay = allocate(1, sizeof *overlay);
    overlay->fonts = fonts_create(error);
    if (!overlay->fonts || !load_programs(overlay, error)) {
        overlay_destroy(overlay);
        return NULL;
    }
    overlay->keeps = driver_is_llvmpipe();
    overlay->list.ruler = fonts_ruler(overlay->fonts);
    glGenVertexArrays(1, &overlay->array);
    glGenBuffers(1, &overlay->buffer);
    glBindVertexArray(overlay->array);
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    describe_vertices();
    return overlay;
}

void overlay_destroy(Overlay *overlay) {
    if (!overlay)
        return;
    for (Pass pass = 0; pass < PASSES; pass++)
        glDeleteProgram(overlay->programs[pass]);
    for (int i = 0; i < SHEETS; i++)
        buffer_free(&overlay->label_vertices[i]);
    glDeleteVertexArrays(1, &overlay->array);
    glDeleteBuffers(1, &overlay->buffer);
    kept_rows_free(&overlay->kept);
    atlas_free(&overlay->atlas);
    draw_list_free(&overlay->list);
    fonts_destroy(overlay->fonts);
    free(overlay);
}

bool overlay_can_write(const Overlay *overlay, const Language *language) {
    return fonts_can_write(overlay->fonts, language);
}

DrawList *overlay_list(Overlay *overlay) {
    return &overlay->list;
}

const DrawList *overlay_compose(Overlay *overlay, Cockpit *cockpit, const Snapshot *snapshot,
                                const Camera *camera) {
    ui_draw(cockpit, snapshot, camera, &overlay->list);
    return &overlay->list;
}

// One that changes in every frame, as a crowd's news does, is not worth a copy.
void overlay_begin(Overlay *overlay, const Camera *camera) {
    if (!overlay->keeps || camera->covered_px == 0)
        return;
    const Rows before = overlay->dashboard;
    overlay->dashboard = (Rows){camera->width_px, camera->covered_px,
                                draw_list_sheet_hash(&overlay->list, SHEET_DASHBOARD)};
    if (rows_same(overlay->dashboard, overlay->kept.rows)) {
        kept_rows_put_back(&overlay->kept);
        overlay->plan = DASHBOARD_PUT_BACK;
    } else if (rows_same(overlay->dashboard, before)) {
        overlay->plan = DASHBOARD_DRAW_AND_KEEP;
    }
}

// On whole pixels, so that each pixel is one texel.
static void add_label(Buffer *vertices, const Label *label, const AtlasEntry *entry) {
    static const Vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    const Lettering *picture = &entry->lettering;
    const float start = label->at.x - picture->advance * (float)label->align / ALIGN_RIGHT;
    const Vec2 at = {roundf(start) + (float)picture->left,
                     roundf(label->at.y) + (float)picture->top};
    for (int i = 0; i < COUNT(corners); i++) {
        const Vec2 in = {corners[i].x * (float)picture->width,
                         corners[i].y * (float)picture->height};
        const DrawVertex vertex = {.at = vec_add(at, in),
                                   .colour = label->colour,
                                   .local = vec_add((Vec2){(float)entry->x, (float)entry->y}, in)};
        buffer_add(vertices, &vertex, sizeof vertex);
    }
}

// False if some label found no room in the atlas.
static bool set_labels(Overlay *overlay) {
    const char *text = buffer_text(&overlay->list.text);
    bool all = true;
    for (int sheet = 0; sheet < SHEETS; sheet++) {
        const Buffer *list = &overlay->list.sheets[sheet].labels;
        const Label *labels = (const Label *)list->data;
        overlay->label_vertices[sheet].size = 0;
        for (size_t i = 0; i < list->size / sizeof *labels; i++) {
            const AtlasEntry *entry =
                atlas_find(&overlay->atlas, overlay->fonts, &labels[i], text + labels[i].text);
            if (entry)
                add_label(&overlay->label_vertices[sheet], &labels[i], entry);
            all = all && entry;
        }
    }
    return all;
}

static const Buffer *vertices_of(const Overlay *overlay, int sheet, Pass pass) {
    const Sheet *shapes = &overlay->list.sheets[sheet];
    const Buffer *lists[PASSES] = {&shapes->solid, &shapes->soft, &overlay->label_vertices[sheet]};
    return lists[pass];
}

static void upload(const Overlay *overlay) {
    size_t size = 0, at = 0;
    for (int i = 0; i < SHEETS * PASSES; i++)
        size += vertices_of(overlay, i / PASSES, (Pass)(i % PASSES))->size;
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, NULL, GL_STREAM_DRAW);
    for (int i = 0; i < SHEETS * PASSES; i++) {
        const Buffer *list = vertices_of(overlay, i / PASSES, (Pass)(i % PASSES));
        if (list->size > 0)
            glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)at, (GLsizeiptr)list->size, list->data);
        at += list->size;
    }
}

static void begin_pass(const Overlay *overlay, const Sheet *sheet, Pass pass) {
    const DrawList *list = &overlay->list;
    glUseProgram(overlay->programs[pass]);
    glUniform2f(overlay->size_uniforms[pass], (float)list->width_px, (float)list->height_px);
    if (pass == PASS_SOLID)
        glDisable(GL_BLEND);
    else
        glEnable(GL_BLEND);
    if (pass == PASS_SOFT)
        glUniform3f(overlay->clip_uniform, sheet->clip_at.x,
                    (float)list->height_px - sheet->clip_at.y,
                    sheet->clip_radius > 0 ? sheet->clip_radius : 1e6f);
}

// Returns where the next sheet's vertices begin.
static GLint draw_sheet(const Overlay *overlay, SheetKind sheet, GLint first) {
    for (Pass pass = 0; pass < PASSES; pass++) {
        const GLint count =
            (GLint)(vertices_of(overlay, (int)sheet, pass)->size / sizeof(DrawVertex));
        if (count == 0)
            continue;
        begin_pass(overlay, &overlay->list.sheets[sheet], pass);
        glDrawArrays(GL_TRIANGLES, first, count);
        first += count;
    }
    return first;
}

static void draw_sheets(Overlay *overlay) {
    if (overlay->plan == DASHBOARD_PUT_BACK) {
        glScissor(0, overlay->dashboard.height_px, overlay->list.width_px, overlay->list.height_px);
        glEnable(GL_SCISSOR_TEST);
    }
    GLint first = 0;
    for (int sheet = 0; sheet < SHEETS; sheet++) {
        first = draw_sheet(overlay, (SheetKind)sheet, first);
        if (sheet == SHEET_DASHBOARD)
            glDisable(GL_SCISSOR_TEST);
        if (sheet == SHEET_DASHBOARD && overlay->plan == DASHBOARD_DRAW_AND_KEEP)
            kept_rows_take(&overlay->kept, overlay->dashboard);
    }
    overlay->plan = DASHBOARD_DRAW;
}

void overlay_draw(Overlay *overlay) {
    atlas_bind(&overlay->atlas, overlay->list.scale);
    if (!set_labels(overlay)) {
        atlas_empty(&overlay->atlas);
        set_labels(overlay);
    }
    upload(overlay);
    glBindVertexArray(overlay->array);
    glViewport(0, 0, overlay->list.width_px, overlay->list.height_px);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_sheets(overlay);
    glDisable(GL_BLEND);
}
