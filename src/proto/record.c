#include "proto/record.h"

#include "proto/codec.h"

enum { RECORD_MAX_BYTES = 255, EVENT_PREFIX_BYTES = 4, AGE_STEP_MS = 10 };
#define CLIMB_STEPS 100.0f
#define SLOPE_STEPS 4096.0f

static void code_summary(Codec *c, SummaryRecord *r) {
    r->status = code_choice(c, r->status, STATUS_DEAF + 1);
    uint8_t bits = (uint8_t)(r->team | r->tank << 2 | (unsigned)(r->handicap << 4 | r->robot << 7));
    code_u8(c, &bits);
    r->team = bits & 3;
    r->tank = bits >> 2 & 3;
    r->handicap = bits >> 4 & 7;
    r->robot = bits >> 7;
    c->in.failed = c->in.failed || r->team > TEAM_GREEN || r->handicap > TANK_MAX_HANDICAP;
    code_i32(c, &r->score);
    code_u16(c, &r->latest_event);
    code_u8(c, &r->hears);
    code_u16(c, &r->digest);
    code_name(c, r->name);
}

// One byte: a pick-up, and two bits above it.
static void code_pickup(Codec *c, PickupKind *kind, bool *first, bool *second) {
    const uint64_t bits = code_uint(c, *kind | (unsigned)(*first << 6 | *second << 7), 1);
    *kind = (bits & 63) < PICKUP_KINDS ? bits & 63 : PICKUP_NONE;
    *first = bits & 64;
    *second = bits & 128;
}

static void code_tank(Codec *c, TankRecord *r) {
    code_u8(c, &r->life);
    code_pose(c, &r->pose);
    code_share(c, &r->left);
    code_share(c, &r->right);
    code_share(c, &r->command.throttle);
    code_share(c, &r->command.turn);
    const bool aloft = r->z_m > 0 || r->climb_mps != 0;
    if (code_goes_on(c, aloft || r->pickup || r->guarded, 1))
        code_pickup(c, &r->pickup, &r->guarded, &r->uncloaked);
    if (code_goes_on(c, aloft, 4)) {
        code_height(c, &r->z_m);
        code_signed(c, &r->climb_mps, CLIMB_STEPS);
    }
}

static void code_crates(Codec *c, CratesRecord *r) {
    r->count = (int)code_choice(c, (unsigned)r->count, RULES_MAX_CRATES + 1);
    for (int i = 0; i < r->count; i++)
        code_u16(c, &r->counts[i]);
}

static void code_guided(Codec *c, GuidedRecord *r) {
    code_u16(c, &r->shot);
    code_pose(c, &r->pose);
    code_share(c, &r->turn);
    code_bool(c, &r->steered);
}

static void code_profile(Codec *c, ProfileRecord *r) {
    code_u32(c, &r->logo);
    code_u16(c, &r->kills);
    code_u16(c, &r->deaths);
    r->abilities = (uint8_t)code_last(c, r->abilities, 1);
    const uint64_t feats = code_last(c, (unsigned)(r->captures << 8 | r->best_streak), 2);
    r->captures = (uint8_t)(feats >> 8);
    r->best_streak = (uint8_t)feats;
}

static void code_game(Codec *c, GameSpec *r) {
    r->kind = code_choice(c, r->kind, GAME_PRIVATE + 1);
    code_two_bits(c, &r->fast, &r->noflag);
    code_text(c, r->key, sizeof r->key);
    code_part(c, &r->arena, GAME_DEFAULT_ARENA);
    code_part(c, &r->rules, GAME_DEFAULT_RULES);
}

static void code_gaps(Codec *c, GapsRecord *r) {
    code_u8(c, &r->rank);
    r->count = (int)code_choice(c, (unsigned)r->count, GAPS_PER_RECORD + 1);
    for (int i = 0; i < r->count; i++)
        code_u32(c, &r->tags[i]);
}

static void code_ban(Codec *c, BanRecord *r) {
    code_u64(c, &r->id);
    r->reason = code_choice(c, r->reason, STATUS_DEAF + 1);
    c->in.failed = c->in.failed || r->reason < STATUS_DROPPED;
}

static void code_board(Codec *c, BoardRecord *r) {
    code_u16(c, &r->round);
    const uint64_t bits = code_uint(c, r->over | (unsigned)r->flags_out << 1 | r->prelude << 2, 1);
    r->over = bits & 1;
    r->flags_out = bits & 2;
    r->prelude = r->over || (bits >> 2 & 3) > PRELUDE_COUNTDOWN ? PRELUDE_NONE : bits >> 2 & 3;
    code_u32(c, &r->clock_ms);
    code_u16(c, &r->captures);
    code_i32(c, &r->team_scores[TEAM_RED]);
    code_i32(c, &r->team_scores[TEAM_BLUE]);
    r->match = (uint16_t)code_last(c, r->match, 2);
}

static void code_flag(Codec *c, FlagRecord *r) {
    r->team = code_choice(c, r->team, FLAG_TEAMS);
    code_u16(c, &r->grab);
    code_u64(c, &r->grabber);
    code_u16(c, &r->step);
    r->place = code_choice(c, r->place, FLAG_DROPPED + 1);
    code_point(c, &r->at);
}

static void code_tally(Codec *c, TallyRecord *r) {
    code_u32(c, &r->owner);
    for (int team = 0; team < FLAG_TEAMS; team++) {
        code_u16(c, &r->captures[team]);
        code_u16(c, &r->rescues[team]);
    }
}

static void code_verdict(Codec *c, VerdictRecord *r) {
    code_u16(c, &r->round);
    code_i32(c, &r->score);
    code_u64(c, &r->id);
    code_name(c, r->name);
}

static void code_logo(Codec *c, LogoRecord *r) {
    code_u32(c, &r->hash);
    r->side = code_choice(c, r->side, LOGO_RIGHT_SIDE + 1);
    r->piece = (int)code_choice(c, (unsigned)r->piece, LOGO_PIECES);
    code_bytes(c, r->pixels, sizeof r->pixels);
}

static void code_setup(Codec *c, SetupRecord *r) {
    code_u64(c, &r->recorder);
    r->part = code_choice(c, r->part, PART_KINDS);
    r->size = code_choice(c, (unsigned)r->size, SETUP_PIECE_BYTES + 1);
    code_bytes(c, r->text, r->size);
}

static void code_shot(Codec *c, ShotRecord *r) {
    code_u16(c, &r->shot);
    code_pose(c, &r->pose);
    r->team = code_choice(c, r->team, TEAMS);
    r->tank = code_choice(c, r->tank, TANK_KINDS);
    code_bool(c, &r->guided);
    if (!code_goes_on(c, r->pickup || r->z_m > 0 || r->slope != 0, 5))
        return;
    code_pickup(c, &r->pickup, &(bool){0}, &(bool){0});
    code_height(c, &r->z_m);
    code_signed(c, &r->slope, SLOPE_STEPS);
}

static void code_death(Codec *c, DeathRecord *r) {
    code_u64(c, &r->killer);
    r->weapon = code_choice(c, r->weapon, WEAPONS);
    code_u16(c, &r->shot);
    code_point(c, &r->from);
    code_pose(c, &r->pose);
    r->tank = code_choice(c, r->tank, TANK_KINDS);
    code_bool(c, &r->friendly);
    code_u8(c, &r->life);
    code_u8(c, &r->round);
    if (!code_goes_on(c, r->pickup || r->prize || r->z_m > 0, 3))
        return;
    code_pickup(c, &r->pickup, &r->prize, &(bool){0});
    code_height(c, &r->z_m);
}

static void code_parry(Codec *c, ParryRecord *r) {
    code_u64(c, &r->killer);
    r->weapon = code_choice(c, r->weapon, WEAPONS);
    code_u16(c, &r->shot);
    code_point(c, &r->from);
}

static void code_chat(Codec *c, ChatRecord *r) {
    r->audience = code_choice(c, r->audience, AUDIENCE_ONE + 1);
    r->team = code_choice(c, r->team, TEAMS);
    code_u32(c, &r->to);
    code_text(c, r->text, sizeof r->text);
}

static void code_value(Codec *c, Record *r) {
    if (r->type >= RECORD_SHOT) {
        code_u16(c, &r->number);
        const int steps = clamp_int(r->age_ms / AGE_STEP_MS, 0, UINT16_MAX);
        r->age_ms = (int)code_uint(c, (unsigned)steps, 2) * AGE_STEP_MS;
    }
    switch (r->type) {
    case RECORD_SUMMARY:
        code_summary(c, &r->summary);
        break;
    case RECORD_TANK:
        code_tank(c, &r->tank);
        break;
    case RECORD_MINE:
        r->mine.kind = code_choice(c, r->mine.kind, MINE_KINDS);
        code_point(c, &r->mine.at);
        break;
    case RECORD_GUIDED:
        code_guided(c, &r->guided);
        break;
    case RECORD_PROFILE:
        code_profile(c, &r->profile);
        break;
    case RECORD_GAME:
        code_game(c, &r->game);
        break;
    case RECORD_ORIGIN:
        code_u64(c, &r->origin);
        break;
    case RECORD_HEARD:
        code_u32(c, &r->heard.tag);
        code_u8(c, &r->heard.rank);
        r->heard.sequence = (uint16_t)code_last(c, r->heard.sequence, 2);
        break;
    case RECORD_GAPS:
        code_gaps(c, &r->gaps);
        break;
    case RECORD_LOST:
        code_u32(c, &r->lost);
        break;
    case RECORD_BAN:
        code_ban(c, &r->ban);
        break;
    case RECORD_HOLD:
        r->hold.crate = (int)code_choice(c, (unsigned)r->hold.crate, RULES_MAX_CRATES);
        code_u16(c, &r->hold.count);
        break;
    case RECORD_CRATES:
        code_crates(c, &r->crates);
        break;
    case RECORD_TURN:
        code_u16(c, &r->turn);
        break;
    case RECORD_BOARD:
        code_board(c, &r->board);
        break;
    case RECORD_FLAG:
        code_flag(c, &r->flag);
        break;
    case RECORD_TALLY:
        code_tally(c, &r->tally);
        break;
    case RECORD_VERDICT:
        code_verdict(c, &r->verdict);
        break;
    case RECORD_WANT_EVENTS:
        code_u32(c, &r->want_events.owner);
        code_u16(c, &r->want_events.first);
        break;
    case RECORD_WANT_BOARD:
    case RECORD_VOID:
        break;
    case RECORD_WANT_LOGO:
        code_u32(c, &r->want_logo.owner);
        code_u32(c, &r->want_logo.pieces);
        break;
    case RECORD_LOGO:
        code_logo(c, &r->logo);
        break;
    case RECORD_SETUP:
        code_setup(c, &r->setup);
        break;
    case RECORD_WANT_PART:
        code_want_part(c, &r->want_part);
        break;
    case RECORD_PART:
        code_part_head(c, &r->part);
        break;
    case RECORD_PIECE:
        code_piece(c, &r->piece);
        break;
    case RECORD_STANCE:
        code_stance(c, &r->stance);
        break;
    case RECORD_MOTION:
        code_motion(c, &r->motion);
        break;
    case RECORD_TOTAL:
        code_total(c, &r->total);
        break;
    case RECORD_SHOT:
        code_shot(c, &r->shot);
        break;
    case RECORD_DEATH:
        code_death(c, &r->death);
        break;
    case RECORD_PARRY:
        code_parry(c, &r->parry);
        break;
    case RECORD_BLAST:
        code_point(c, &r->blast);
        break;
    case RECORD_CHAT:
        code_chat(c, &r->chat);
        break;
    case RECORD_FLAG_NEWS:
        r->flag_news.news = code_choice(c, r->flag_news.news, NEWS_HOME + 1);
        r->flag_news.flag = code_choice(c, r->flag_news.flag, FLAG_TEAMS);
        break;
    case RECORD_PING:
        code_u32(c, &r->ping.to);
        code_bool(c, &r->ping.reply);
        code_u32(c, &r->ping.clock_ms);
        break;
    }
}

bool record_write(Writer *out, const Record *record) {
    uint8_t bytes[RECORD_MAX_BYTES];
    Writer value = {.data = bytes, .capacity = sizeof bytes};
    Record copy = *record;
    code_value(&(Codec){.out = &value}, &copy);
    if (value.failed || out->size + 2 + value.size > out->capacity)
        return false;
    writer_uint(out, record->type, 1);
    writer_uint(out, value.size, 1);
    writer_bytes(out, bytes, value.size);
    return true;
}

bool record_next(Reader *in, Record *out) {
    while (in->left > 0 && !in->failed) {
        memset(out, 0, sizeof *out);
        out->type = reader_u8(in);
        // Bytes beyond those that we read are a later release's fields.
        const Bytes value = reader_bytes(in, reader_u8(in));
        Codec codec = {.in = reader_of(value)};
        code_value(&codec, out);
        if (!in->failed && !codec.in.failed)
            return true;
        // An event that makes no sense still uses up its number.
        if (out->type >= RECORD_SHOT && value.size >= EVENT_PREFIX_BYTES) {
            *out = (Record){.type = RECORD_VOID, .number = out->number};
            return true;
        }
    }
    return false;
}

Pose record_round_pose(Pose pose) {
    code_pose(&(Codec){.out = &(Writer){0}}, &pose);
    return pose;
}

Vec2 record_round_point(Vec2 point) {
    return record_round_pose((Pose){.at = point}).at;
}

ShotRecord record_round_shot(ShotRecord shot) {
    code_shot(&(Codec){.out = &(Writer){0}}, &shot);
    return shot;
}
