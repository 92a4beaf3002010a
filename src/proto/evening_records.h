// proto/evening_records.h: the records by which a room decides together, adds up its evening, and
// hands arenas and rules round. They pass between programs, and no peer acts on them.
#ifndef BZ_PROTO_EVENING_RECORDS_H
#define BZ_PROTO_EVENING_RECORDS_H
#include "proto/packet.h"
#include "rules/arena_text.h"
#include "rules/event.h"

enum { AGENDA_MAX_BARRED = 16 };

// All that the room's votes have decided so far.
typedef struct {
    uint32_t id;     // of the motion that was last carried; 0 before the first
    uint16_t serial; // counts them
    uint16_t match;  // changes whenever play starts afresh
    uint32_t deal;   // of the teams, at the last shuffle; or 0
    bool paused, fast, noflag;
    GamePart arena, rules;
    int barred_count;
    PlayerTag barred[AGENDA_MAX_BARRED]; // of the origins of those who were voted out
} Agenda;

// Where one program stands.
typedef struct {
    PlayerId origin;    // of its first player
    bool person;        // and not a robot or a viewer
    uint16_t standings; // their digest
    Agenda agenda;
} StanceRecord;

typedef struct {
    uint32_t id;
    uint32_t base; // the id of the agenda that it would change
    MotionKind kind;
    uint32_t value;  // an arena's or a rule set's hash, a deal, or the tag of a player's origin
    PlayerId caller; // its origin
    char caller_name[NAME_BYTES];
    char subject[NAME_BYTES]; // a title, or a player's name
} Motion;

typedef struct {
    Motion motion;
    int age_ms;
    Ballot ballot; // the sender's
} MotionRecord;

// One player's row in the standings.
typedef struct {
    PlayerTag key;    // of the origin under which it was first entered
    PlayerTag holder; // and of that player's origin now
    uint32_t last;    // names the round that was last added
    uint16_t rounds, wins, kills, deaths, captures;
    int32_t points;
    bool robot;
    char name[NAME_BYTES];
} Total;

enum { PIECE_BYTES = 240, PART_MAX_PIECES = (ARENA_MAX_FILE_BYTES - 1) / PIECE_BYTES + 1 };
enum { PIECE_SET_BYTES = (PART_MAX_PIECES + 7) / 8, PART_DIGEST_BYTES = 32 };

// Bit n % 8 of byte n / 8 stands for piece n.
typedef struct {
    uint8_t bits[PIECE_SET_BYTES];
} PieceSet;

typedef struct {
    PartKind kind;
    uint32_t hash;
    PieceSet held; // by the asker
} WantPartRecord;

// Says what the pieces behind it are of.
typedef struct {
    PartKind kind;
    uint32_t hash, size;
    uint8_t digest[PART_DIGEST_BYTES];
    char theme[ARENA_THEME_BYTES]; // of an arena; no hash covers it
} PartRecord;

typedef struct {
    uint16_t number;
    size_t size;
    uint8_t text[PIECE_BYTES];
} PieceRecord;

// Each layout, for both directions: see proto/codec.h.
typedef struct Codec Codec;
void code_stance(Codec *c, StanceRecord *r);
void code_motion(Codec *c, MotionRecord *r);
void code_total(Codec *c, Total *r);
void code_want_part(Codec *c, WantPartRecord *r);
void code_part_head(Codec *c, PartRecord *r);
void code_piece(Codec *c, PieceRecord *r);
#endif
