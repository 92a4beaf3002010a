// view/editor/piece.h: one thing on a plan. Obstacles, patches of ground, teleporters and bases are
// all turned rectangles here, so that each gesture is written once.
#ifndef BZ_VIEW_EDITOR_PIECE_H
#define BZ_VIEW_EDITOR_PIECE_H
#include "rules/arena.h"

// In the order of ObstacleKind, and then of GroundKind.
typedef enum {
    PIECE_BLOCK,
    PIECE_WALL,
    PIECE_PYRAMID,
    PIECE_TOWER,
    PIECE_CRYSTAL,
    PIECE_PLAIN,
    PIECE_ROAD,
    PIECE_MUD,
    PIECE_ICE,
    PIECE_WATER,
    PIECE_TELEPORTER,
    PIECE_BASE,
} PieceKind;
enum { PIECE_KINDS = PIECE_BASE + 1 };

// On a plan, each lies over those before it.
typedef enum { FAMILY_GROUND, FAMILY_BASE, FAMILY_OBSTACLE, FAMILY_TELEPORTER } Family;
enum { FAMILIES = FAMILY_TELEPORTER + 1 };

typedef enum { MEASURE_LENGTH, MEASURE_WIDTH, MEASURE_HEIGHT, MEASURE_TURN } Measure;
enum { MEASURES = MEASURE_TURN + 1 };

typedef struct {
    PieceKind kind;
    Vec2 at;
    float length_m, width_m, height_m, turn_deg;
    int leads_to[2]; // as a Teleporter's, but a face is counted by pieces
} Piece;

typedef struct {
    const char *name, *help; // for tr()
    Family family;
    float length_m, width_m, height_m; // of one that is placed with a click
    uint32_t colour;                   // 0xRRGGBB
    bool slender;                      // it is drawn from end to end, not from corner to corner
} PieceSpec;

extern const PieceSpec piece_specs[PIECE_KINDS];

typedef struct {
    int count;
    Vec2 corners[OBSTACLE_MAX_CORNERS];
} Outline;

static inline Family piece_family(const Piece *piece) {
    return piece_specs[piece->kind].family;
}

Piece piece_new(PieceKind kind, Vec2 at);
// Within the limits of an arena file and rounded as one is, so that what is seen is what is saved.
Piece piece_tidy(Piece piece, float field_m);
// Whether the two would look the same.
bool piece_alike(const Piece *a, const Piece *b);

// Whether its kind leaves that measure free.
bool piece_has(const Piece *piece, Measure measure);
float piece_measure(const Piece *piece, Measure measure);
// A few round steps up or down.
Piece piece_stepped(Piece piece, Measure measure, int steps);

// In the piece's own frame x runs along its length, and y across it; both are in metres.
Vec2 piece_to_field(const Piece *piece, Vec2 own);
Vec2 piece_from_field(const Piece *piece, Vec2 point);
bool piece_covers(const Piece *piece, Vec2 point, float margin_m);
Outline piece_outline(const Piece *piece);
#endif
