#include "view/editor/mirror.h"

#include "base/language.h"

const char *const mirror_names[MIRROR_KINDS] = {
    [MIRROR_OPPOSITE] = TR_LATER("Mirror: 2 ways"),
    [MIRROR_FOURFOLD] = TR_LATER("Mirror: 4 ways"),
    [MIRROR_FLIP] = TR_LATER("Mirror: flip"),
    [MIRROR_OFF] = TR_LATER("Mirror: off"),
};

// Indices of pieces, each at most once.
typedef struct {
    int count;
    int each[MIRROR_MOST_IMAGES];
} Group;

static bool group_has(const Group *group, int index) {
    for (int i = 0; i < group->count; i++)
        if (group->each[i] == index)
            return true;
    return false;
}

static void group_add(Group *group, int index) {
    if (index != NO_PIECE && !group_has(group, index))
        group->each[group->count++] = index;
}

static bool group_shows(const Group *group, const Sketch *sketch, const Piece *piece) {
    for (int i = 0; i < group->count; i++)
        if (piece_alike(&sketch->pieces[group->each[i]], piece))
            return true;
    return false;
}

// Returns what has become of another piece's index.
static int group_remove(const Group *group, Sketch *sketch, int other) {
    for (int i = sketch->count - 1; i >= 0; i--)
        if (group_has(group, i)) {
            sketch_remove(sketch, i);
            other -= i < other;
        }
    return other;
}

Mirror mirror_of(MirrorKind kind, const Sketch *sketch) {
    static const Mirror fixed[MIRROR_KINDS] = {
        [MIRROR_OPPOSITE] = {2, {{0}, {false, 2}}},
        [MIRROR_FOURFOLD] = {4, {{0}, {false, 2}, {false, 1}, {false, 3}}},
        [MIRROR_OFF] = {1, {{0}}},
    };
    if (kind != MIRROR_FLIP)
        return fixed[kind];
    const Vec2 way = vec_sub(sketch->pieces[TEAM_BLUE].at, sketch->pieces[TEAM_RED].at);
    const int eighths = (int)lroundf(vec_angle(way) / (PI / 4));
    return (Mirror){2, {{0}, {true, (eighths + 6) % 4}}};
}

static bool holds_for(MirrorKind kind, const Sketch *sketch, int least_percent) {
    const Mirror mirror = mirror_of(kind, sketch);
    int paired = 0;
    for (int i = FLAG_TEAMS; i < sketch->count; i++)
        paired += mirror_twins(&mirror, sketch, i).of[mirror.count - 1] != NO_PIECE;
    return 100 * paired >= least_percent * (sketch->count - FLAG_TEAMS);
}

MirrorKind mirror_guess(const Sketch *sketch) {
    if (sketch->count == FLAG_TEAMS)
        return MIRROR_OPPOSITE;
    return holds_for(MIRROR_FOURFOLD, sketch, 70)   ? MIRROR_FOURFOLD
           : holds_for(MIRROR_OPPOSITE, sketch, 70) ? MIRROR_OPPOSITE
           : holds_for(MIRROR_FLIP, sketch, 70)     ? MIRROR_FLIP
                                                    : MIRROR_OFF;
}

// A flip takes a teleporter's front to its image's front.
Piece mirror_image(Symmetry image, Piece piece) {
    if (image.flips) {
        piece.at.y = -piece.at.y;
        piece.turn_deg = 180 - piece.turn_deg;
    }
    for (int quarter = 0; quarter < image.quarter_turns; quarter++)
        piece.at = vec_left(piece.at);
    piece.turn_deg += 90 * (float)image.quarter_turns;
    return piece;
}

// A piece that has been laid twice must not be parted from one of its twins by the other.
static int find_alike(const Sketch *sketch, const Piece *image, const Group *found) {
    for (int i = 0; i < found->count; i++)
        if (piece_alike(&sketch->pieces[found->each[i]], image))
            return found->each[i];
    for (int i = sketch->count - 1; i >= 0; i--)
        if (piece_alike(&sketch->pieces[i], image))
            return i;
    return NO_PIECE;
}

Twins mirror_twins(const Mirror *mirror, const Sketch *sketch, int index) {
    Twins twins = {{index, NO_PIECE, NO_PIECE, NO_PIECE}};
    Group found = {1, {index}};
    for (int i = 1; i < mirror->count; i++) {
        const Piece image = mirror_image(mirror->images[i], sketch->pieces[index]);
        twins.of[i] = find_alike(sketch, &image, &found);
        group_add(&found, twins.of[i]);
    }
    return twins;
}

static void join(Sketch *sketch, int a, int b) {
    sketch_lead(sketch, a, b);
    sketch_lead(sketch, b, a);
}

static void link_new(Sketch *sketch, const Group *added) {
    for (int i = 0; i + 1 < added->count; i += 2)
        join(sketch, added->each[i], added->each[i + 1]);
    for (int i = added->each[0] - 1; i >= 0 && added->count == 1; i--)
        if (sketch->pieces[i].kind == PIECE_TELEPORTER && sketch_exit(sketch, i) == NO_PIECE) {
            join(sketch, i, added->each[0]);
            return;
        }
}

int mirror_add(const Mirror *mirror, Sketch *sketch, Piece piece) {
    Group added = {0};
    piece = piece_tidy(piece, sketch->size_m);
    for (int i = 0; i < mirror->count; i++) {
        const Piece image = mirror_image(mirror->images[i], piece);
        if (group_shows(&added, sketch, &image))
            continue;
        const int index = sketch_add(sketch, image);
        if (index == NO_PIECE)
            return group_remove(&added, sketch, NO_PIECE);
        group_add(&added, index);
    }
    if (piece.kind == PIECE_TELEPORTER)
        link_new(sketch, &added);
    return added.each[0];
}

// A twin that stood the other way round stays so, for a teleporter's links go by its faces.
static Piece image_for(Symmetry image, const Piece *piece, const Piece *before, const Piece *twin) {
    Piece result = mirror_image(image, *piece);
    const float apart_deg = twin->turn_deg - mirror_image(image, *before).turn_deg;
    if (fabsf(remainderf(apart_deg, 360)) > 135)
        result.turn_deg += 180;
    return result;
}

int mirror_put(const Mirror *mirror, Sketch *sketch, int index, Piece piece) {
    const Twins twins = mirror_twins(mirror, sketch, index);
    const Piece before = sketch->pieces[index];
    sketch_put(sketch, index, piece);
    piece = sketch->pieces[index];
    if (index < FLAG_TEAMS) {
        if (mirror->count > 1)
            sketch_put(sketch, (int)team_opponent((Team)index),
                       mirror_image(mirror->images[1], piece));
        return index;
    }
    Group placed = {1, {index}}, spare = {0};
    for (int i = 1; i < mirror->count; i++) {
        const int twin = twins.of[i];
        if (twin == NO_PIECE)
            continue;
        const bool is_free = !group_has(&placed, twin) && !group_has(&spare, twin);
        const Piece image = mirror_image(mirror->images[i], piece);
        if (group_shows(&placed, sketch, &image)) {
            group_add(&spare, is_free ? twin : NO_PIECE);
        } else if (is_free) {
            sketch_put(sketch, twin,
                       image_for(mirror->images[i], &piece, &before, &sketch->pieces[twin]));
            group_add(&placed, twin);
        } else {
            group_add(&placed, sketch_add(sketch, image));
        }
    }
    return group_remove(&spare, sketch, index);
}

void mirror_remove(const Mirror *mirror, Sketch *sketch, int index) {
    const Twins twins = mirror_twins(mirror, sketch, index);
    Group doomed = {0};
    for (int i = 0; i < mirror->count; i++)
        group_add(&doomed, twins.of[i]);
    group_remove(&doomed, sketch, NO_PIECE);
}

static void cut(Sketch *sketch, int index) {
    const int other = sketch_exit(sketch, index);
    if (other != NO_PIECE && sketch_exit(sketch, other) == index)
        sketch_lead(sketch, other, NO_PIECE);
    sketch_lead(sketch, index, NO_PIECE);
}

void mirror_link(const Mirror *mirror, Sketch *sketch, int from, int to) {
    const Twins starts = mirror_twins(mirror, sketch, from);
    if (to == NO_PIECE) {
        for (int i = 0; i < mirror->count; i++)
            if (starts.of[i] != NO_PIECE)
                cut(sketch, starts.of[i]);
        return;
    }
    const Twins ends = mirror_twins(mirror, sketch, to);
    const bool one_way = sketch_exit(sketch, from) == to && sketch_exit(sketch, to) == from;
    // The pair that was pointed at comes last, and so has the last word.
    for (int i = mirror->count - 1; i >= 0; i--)
        if (starts.of[i] != NO_PIECE && ends.of[i] != NO_PIECE) {
            sketch_lead(sketch, ends.of[i], one_way ? NO_PIECE : starts.of[i]);
            sketch_lead(sketch, starts.of[i], ends.of[i]);
        }
}
