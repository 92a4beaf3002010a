// Each row of the picture is cut into runs that the mark covers. Runs that lie on one another are
// the rungs of a ladder, and a ladder is one mesh: left, right, left, right, from the bottom up.
#include "logo/trace.h"

#include "base/util.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_RUNS = LOGO_GRID / 2 };

typedef struct {
    int left, right; // right is past the last square
    bool used;
} Run;

typedef struct {
    int count;
    Run runs[MAX_RUNS];
} Row;

typedef struct {
    int step, row_count;
    Row rows[LOGO_GRID];
} Rows;

typedef struct {
    float y, left, right;
} Rung;

// A square counts if at least half of a block round it is covered, which wipes out specks.
static void find_runs(const Mask *mask, int bottom, int step, Row *row) {
    const int top = min_int(bottom + step, LOGO_GRID);
    int before[LOGO_GRID + 1] = {0}; // the cover to the left of each x
    for (int x = 0; x < LOGO_GRID; x++) {
        before[x + 1] = before[x];
        for (int y = bottom; y < top; y++)
            before[x + 1] += mask->at[y][x];
    }
    row->count = 0;
    for (int x = 0, reach = (step - 1) / 2; x < LOGO_GRID; x++) {
        const int from = max_int(0, x - reach), to = min_int(LOGO_GRID, x + reach + 1);
        if (2 * (before[to] - before[from]) < (to - from) * (top - bottom))
            continue;
        if (row->count == 0 || x - row->runs[row->count - 1].right > reach)
            row->runs[row->count++] = (Run){.left = x};
        row->runs[row->count - 1].right = x + 1;
    }
}

// The run that carries a ladder on. Where an end jumps far, a new ladder keeps the corner square.
static Run *run_above(Row *row, Run below, int step) {
    for (Run *run = row->runs; run < row->runs + row->count; run++)
        if (!run->used && run->left <= below.right && run->right >= below.left &&
            abs(run->left - below.left) <= 3 * step && abs(run->right - below.right) <= 3 * step)
            return run;
    return NULL;
}

static Rung rung_between(Run below, Run above, int y) {
    return (Rung){(float)min_int(y, LOGO_GRID), (float)(below.left + above.left) / 2,
                  (float)(below.right + above.right) / 2};
}

// Uses up the runs of the ladder that stands on `run`, and returns how many rungs it has.
static int climb(Rows *rows, int row, Run *run, Rung *rungs) {
    int count = 0;
    rungs[count++] = rung_between(*run, *run, row * rows->step);
    while (run) {
        run->used = true;
        row++;
        Run *above = row < rows->row_count ? run_above(&rows->rows[row], *run, rows->step) : NULL;
        rungs[count++] = rung_between(*run, above ? *above : *run, row * rows->step);
        run = above;
    }
    return count;
}

static bool is_straight(const Rung *from, const Rung *to, float slack) {
    for (const Rung *rung = from + 1; rung < to; rung++) {
        const float share = (rung->y - from->y) / (to->y - from->y);
        if (fabsf(from->left + (to->left - from->left) * share - rung->left) > slack ||
            fabsf(from->right + (to->right - from->right) * share - rung->right) > slack)
            return false;
    }
    return true;
}

static uint8_t on_grid(float value) {
    return (uint8_t)clamp_float(roundf(value), 0, LOGO_GRID - 1);
}

static void add_rung(Logo *logo, Rung rung, MeshStep step) {
    logo_add(logo, (LogoPoint){on_grid(rung.left), on_grid(rung.y), step});
    logo_add(logo, (LogoPoint){on_grid(rung.right), on_grid(rung.y), MESH_GO_ON});
}

// Rungs are left out where the sides run straight.
static void add_ladder(Logo *logo, const Rung *rungs, int count, int step) {
    const float slack = 0.4f + 0.1f * (float)step;
    add_rung(logo, rungs[0], MESH_BEGIN);
    for (int kept = 0, i = 1; i < count; i++)
        if (i == count - 1 || !is_straight(&rungs[kept], &rungs[i + 1], slack)) {
            add_rung(logo, rungs[i], MESH_GO_ON);
            kept = i;
        }
}

static void trace_rows(const Mask *mask, Rows *rows, Logo *out) {
    rows->row_count = (LOGO_GRID + rows->step - 1) / rows->step;
    for (int row = 0; row < rows->row_count; row++)
        find_runs(mask, row * rows->step, rows->step, &rows->rows[row]);
    out->count = 0;
    Rung rungs[LOGO_GRID + 1];
    for (int row = 0; row < rows->row_count; row++)
        for (int i = 0; i < rows->rows[row].count; i++) {
            Run *run = &rows->rows[row].runs[i];
            if (!run->used)
                add_ladder(out, rungs, climb(rows, row, run, rungs), rows->step);
        }
}

int trace_mask(const Mask *mask, int step, Logo *out) {
    Rows *rows = allocate(1, sizeof *rows);
    for (rows->step = clamp_int(step, 1, LOGO_GRID);; rows->step++) {
        trace_rows(mask, rows, out);
        if (out->count <= TRACE_MAX_POINTS)
            break;
    }
    const int used = rows->step;
    free(rows);
    return used;
}
