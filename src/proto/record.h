// proto/record.h: the records that fill a packet. docs/protocol.md gives every byte.
#ifndef BZ_PROTO_RECORD_H
#define BZ_PROTO_RECORD_H
#include "logo/emblem.h"
#include "proto/evening_records.h"

typedef enum {
    // About the sender.
    RECORD_SUMMARY = 1,
    RECORD_TANK = 2,
    RECORD_MINE = 3,
    RECORD_GUIDED = 4,
    RECORD_PROFILE = 5,
    RECORD_GAME = 6,
    RECORD_ORIGIN = 7,
    // Who hears whom.
    RECORD_HEARD = 8,
    RECORD_GAPS = 9,
    RECORD_LOST = 10,
    RECORD_BAN = 11,
    // Only in games that have pick-ups, or a rabbit.
    RECORD_HOLD = 12,
    RECORD_CRATES = 13,
    RECORD_TURN = 14,
    // What all peers keep together.
    RECORD_BOARD = 16,
    RECORD_FLAG = 17,
    RECORD_TALLY = 18,
    RECORD_VERDICT = 19,
    // Requests, and things sent in pieces.
    RECORD_WANT_EVENTS = 24,
    RECORD_WANT_BOARD = 25,
    RECORD_WANT_LOGO = 26,
    RECORD_LOGO = 27,
    RECORD_SETUP = 28,
    RECORD_WANT_PART = 29,
    RECORD_PART = 30,
    RECORD_PIECE = 31,
    // What the room decides, and adds up.
    RECORD_STANCE = 32,
    RECORD_MOTION = 33,
    RECORD_TOTAL = 34,
    // Numbered events. Every type from here on begins with a number and an age, so that an event
    // of a later release leaves no gap in the count.
    RECORD_SHOT = 128,
    RECORD_DEATH = 129,
    RECORD_BLAST = 130,
    RECORD_CHAT = 131,
    RECORD_FLAG_NEWS = 132,
    RECORD_PING = 133,
    RECORD_PARRY = 134,
    RECORD_VOID = 255, // an event that means nothing
} RecordType;

enum { GAPS_PER_RECORD = 8, LOGO_PIECES = 32, LOGO_PIECE_BYTES = EMBLEM_BYTES / LOGO_PIECES };
enum { SETUP_PIECE_BYTES = 240 };

// From STATUS_DROPPED on: the reasons for being invalidated.
typedef enum {
    STATUS_PLAYING,
    STATUS_LEAVING,
    STATUS_DROPPED,
    STATUS_UNLINKED,
    STATUS_DEAF,
} Status;

static inline Cause status_cause(Status status) {
    return status == STATUS_DROPPED    ? CAUSE_DROPS
           : status == STATUS_UNLINKED ? CAUSE_MISSING_LINK
                                       : CAUSE_DEAFNESS;
}

typedef struct {
    Status status;
    Team team;
    TankKind tank;
    int handicap;
    bool robot;
    int32_t score;
    uint16_t latest_event;
    uint8_t hears;   // how many players, up to 255
    uint16_t digest; // of the sender's board
    char name[NAME_BYTES];
} SummaryRecord;

typedef struct {
    uint8_t life;
    Pose pose;
    float left, right;
    TankCommand command;
    PickupKind pickup;
    bool guarded, uncloaked;
    float z_m, climb_mps;
} TankRecord;

// Each time that a crate is taken it has another count, and with that another place and kind.
typedef struct {
    int crate;
    uint16_t count; // as the holder left it
} HoldRecord;

typedef struct {
    int count;
    uint16_t counts[RULES_MAX_CRATES];
} CratesRecord;

typedef struct {
    MineKind kind;
    Vec2 at;
} MineRecord;

typedef struct {
    uint16_t shot;
    Pose pose;
    float turn;
    bool steered;
} GuidedRecord;

// What a peer can do that the first release could not.
typedef enum {
    ABLE_TO_YIELD = 1 << 0,     // to a round that is behind its own
    ABLE_TO_FOLLOW = 1 << 1,    // votes and preludes; and it hands its arena and rules on
    ABLE_TO_HEAR_WELL = 1 << 2, // for now, so that the others may send less
} Ability;

typedef struct {
    uint32_t logo;
    uint16_t kills, deaths;
    uint8_t abilities;
    uint8_t captures, best_streak;
} ProfileRecord;

// A rank says how badly linked a player is: of two that cannot hear each other, the higher goes.
typedef struct {
    PlayerTag tag;
    uint8_t rank;
    uint16_t sequence; // the low half of that player's newest, which shows that it lives; or 0
} HeardRecord;

typedef struct {
    uint8_t rank;
    int count;
    PlayerTag tags[GAPS_PER_RECORD]; // others hear these, and the sender does not
} GapsRecord;

typedef struct {
    PlayerId id;
    Status reason;
} BanRecord;

typedef struct {
    uint16_t round;
    bool over, flags_out;
    uint32_t clock_ms;               // since the round began, or since it was over
    uint16_t captures;               // a capture starts both flags afresh
    int32_t team_scores[FLAG_TEAMS]; // only for listeners that keep no tallies
    Prelude prelude;
    uint16_t match; // as in the sender's agenda
} BoardRecord;

typedef struct {
    Team team;
    uint16_t grab;
    PlayerId grabber;
    uint16_t step;
    FlagPlace place;
    Vec2 at;
} FlagRecord;

// One carrier's counts: captures for each team, and deaths under each team's flag.
typedef struct {
    PlayerTag owner;
    uint16_t captures[FLAG_TEAMS], rescues[FLAG_TEAMS];
} TallyRecord;

typedef struct {
    uint16_t round;
    int32_t score;
    PlayerId id;
    char name[NAME_BYTES];
} VerdictRecord;

typedef struct {
    PlayerTag owner;
    uint16_t first;
} WantEventsRecord;

typedef struct {
    PlayerTag owner;
    uint32_t pieces; // one bit each
} WantLogoRecord;

typedef struct {
    uint32_t hash;
    LogoSide side;
    int piece;
    uint8_t pixels[LOGO_PIECE_BYTES];
} LogoRecord;

// Only in recordings, which carry their own arena and rules.
typedef struct {
    PlayerId recorder;
    PartKind part;
    size_t size;
    uint8_t text[SETUP_PIECE_BYTES];
} SetupRecord;

typedef struct {
    uint16_t shot;
    Pose pose;
    Team team;
    TankKind tank;
    bool guided;
    PickupKind pickup; // a spread has this number and the next two
    float z_m, slope;
} ShotRecord;

typedef struct {
    PlayerId killer;
    Weapon weapon;
    uint16_t shot; // or the kind of mine
    Vec2 from;
    Pose pose;
    TankKind tank;
    bool friendly;
    uint8_t life, round;
    PickupKind pickup; // the killer's
    bool prize;        // the victim was the rabbit
    float z_m;
} DeathRecord;

// What a shield has stopped.
typedef struct {
    PlayerId killer;
    Weapon weapon;
    uint16_t shot;
    Vec2 from;
} ParryRecord;

typedef struct {
    Audience audience;
    Team team;
    PlayerTag to;
    char text[CHAT_BYTES];
} ChatRecord;

typedef enum { NEWS_GRAB, NEWS_DROP, NEWS_CAPTURE, NEWS_HOME } FlagNews;

typedef struct {
    FlagNews news;
    Team flag;
} FlagNewsRecord;

typedef struct {
    PlayerTag to;
    bool reply;
    uint32_t clock_ms; // the asker's
} PingRecord;

typedef struct {
    RecordType type;
    uint16_t number; // of an event
    int age_ms;      // of an event, when the packet was made
    union {
        SummaryRecord summary;
        TankRecord tank;
        HoldRecord hold;
        CratesRecord crates;
        uint16_t turn;
        MineRecord mine;
        GuidedRecord guided;
        ProfileRecord profile;
        GameSpec game;
        PlayerId origin;
        HeardRecord heard;
        GapsRecord gaps;
        PlayerTag lost;
        BanRecord ban;
        BoardRecord board;
        FlagRecord flag;
        TallyRecord tally;
        VerdictRecord verdict;
        WantEventsRecord want_events;
        WantLogoRecord want_logo;
        LogoRecord logo;
        SetupRecord setup;
        WantPartRecord want_part;
        PartRecord part;
        PieceRecord piece;
        StanceRecord stance;
        MotionRecord motion;
        Total total;
        ShotRecord shot;
        DeathRecord death;
        ParryRecord parry;
        Vec2 blast;
        ChatRecord chat;
        FlagNewsRecord flag_news;
        PingRecord ping;
    };
} Record;

// Adds the record if it fits whole, and says whether it did.
bool record_write(Writer *out, const Record *record);

// The next record, or false at the end. An unsound one is skipped, and every text comes out clean.
// A type that this release does not know comes out with no value, for the caller to pass over.
bool record_next(Reader *in, Record *out);

// What is left of a point or a pose after a trip over the wire.
Vec2 record_round_point(Vec2 point);
Pose record_round_pose(Pose pose);
ShotRecord record_round_shot(ShotRecord shot);
#endif
