#include "support/soiree.h"

#include "base/text.h"
#include "peer/inner/state.h"
#include "session/orders.h"
#include "support/stock.h"

#include <stdlib.h>

enum { FIRST_PROGRAMS = 4, MOST_PROGRAMS = 8, ARENAS = 4, RULE_SETS = 2 };
enum { STEP_MS = 500, FIRST_DEED_MS = 6000, PLAY_MS = 40000, PATIENCE_MS = 60000 };
// Nothing is left to happen once all have agreed for longer than a rival agenda takes to tell.
enum { STEADY_MS = 8000 };
enum { LEAST_DELAY_MS = 150, MOST_DELAY_MS = 350, POST_TICKS = MOST_DELAY_MS / TICK_MS + 2 };
#define LOSS 0.3f
#define DUPLICATES 0.05f

typedef struct {
    Session *session; // NULL once it has gone
    int side;
    int64_t stalled_until_ms;
    bool person, ticked;
    unsigned met; // a bit for each program that has been in its game
    PlayerId origin;
    Team team;
} Guest;

typedef struct {
    int to, from;
    Packet packet;
} Letter;

typedef struct {
    Random random;
    int64_t now_ms;
    bool deaf_abroad, shuffled;
    GameKey key;
    Buffer post[POST_TICKS]; // of letters
    int count;
    Guest guests[MOST_PROGRAMS];
    SoireeResult result;
} Soiree;

#define REQUIRE(soiree, holds, ...)                                                                \
    do {                                                                                           \
        if (!(holds) && !(soiree)->result.breach.text[0])                                          \
            error_format(&(soiree)->result.breach, __VA_ARGS__);                                   \
    } while (0)

// Arena n and rule set n are those of game n. Everyone has the first two arenas; the others are
// home-made, and only a caller can load them.
static const Game *stock_game(int number) {
    static Game games[ARENAS];
    Game *game = &games[number];
    if (game->arena.size_m > 0)
        return game;
    arena_init(&game->arena, 200 + 10 * (float)number);
    for (int i = 0; i < 12 * number; i++)
        arena_add(&game->arena,
                  (Obstacle){OBSTACLE_BLOCK, {(float)i - 18, 0}, 2, 2, 4, .turn_deg = 0});
    game->rules = stock_rules(number % RULE_SETS ? "arcade" : "classic");
    game->rules.time_limit_s = number % RULE_SETS ? 10 : 0;
    for (unsigned kind = 0; kind < PART_KINDS; kind++) {
        GamePart *part = kind == PART_ARENA ? &game->spec.arena : &game->spec.rules;
        Buffer text = {0};
        game_write_part(game, kind, &text);
        part->hash = bytes_hash(buffer_bytes(&text));
        text_format(part->title, sizeof part->title, "%d", number);
        buffer_free(&text);
    }
    return game;
}

static bool load(Game *game, PartKind kind, const char *name, Error *error) {
    (void)error;
    const Game *stock = stock_game(name[0] - '0');
    if (kind == PART_ARENA) {
        game->arena = stock->arena;
        game->spec.arena = stock->spec.arena;
    } else {
        game->rules = stock->rules;
        game->spec.rules = stock->spec.rules;
    }
    return true;
}

static bool adopt(Game *game, const GameSpec *spec, Error *error) {
    for (unsigned kind = 0; kind < PART_KINDS; kind++) {
        const GamePart *part = spec_part(spec, kind);
        if (!part->title[0] || part->hash == spec_part(&game->spec, kind)->hash)
            continue;
        if (part->title[0] - '0' >= RULE_SETS)
            return FAIL(error, "it is not here");
        load(game, kind, part->title, error);
    }
    return true;
}

static bool go_online(void *context, Error *error) {
    (void)context, (void)error;
    return true;
}

// The first ones all give the same options. A latecomer takes the game as it finds it.
static void come(Soiree *soiree, bool late) {
    Random *random = &soiree->random;
    const int number = soiree->count++, draw = number < 2 ? 0 : random_below(random, 10);
    const VisitKind *kind = draw < 7 ? &visit_lan : draw < 9 ? &visit_robots : &visit_watch;
    SessionConfig config = {.services = {{adopt, load}, .go_online = go_online},
                            .visitor.options = options_default(PROGRAM_BZ).play,
                            .first = late ? &visit_lobby : kind,
                            .joins_as = kind,
                            .entropy = random_next(random)};
    config.visitor.options.robots = kind == &visit_robots;
    config.visitor.options.team = (Team)(number % 2);
    text_format(config.visitor.name, NAME_BYTES, "p%d", number);
    soiree->guests[number] =
        (Guest){.session = session_create(&config, stock_game(0), soiree->key, soiree->now_ms),
                .person = kind == &visit_lan,
                .team = config.visitor.options.team};
}

static bool is_awake(const Soiree *soiree, const Guest *guest) {
    return guest->session && soiree->now_ms >= guest->stalled_until_ms;
}

static void post(Soiree *soiree, int from, const Packet *packet) {
    Random *random = &soiree->random;
    for (int to = 0; to < soiree->count; to++) {
        if (to == from || soiree->guests[to].side != soiree->guests[from].side ||
            random_chance(random, LOSS))
            continue;
        for (int copies = 1 + random_chance(random, DUPLICATES); copies > 0; copies--) {
            const int delay_ms =
                LEAST_DELAY_MS + random_below(random, MOST_DELAY_MS - LEAST_DELAY_MS);
            buffer_add(&soiree->post[(soiree->now_ms + delay_ms) / TICK_MS % POST_TICKS],
                       &(Letter){to, from, *packet}, sizeof(Letter));
        }
    }
}

static void deliver(Soiree *soiree) {
    Buffer *due = &soiree->post[soiree->now_ms / TICK_MS % POST_TICKS];
    for (size_t at = 0; at < due->size; at += sizeof(Letter)) {
        Letter letter;
        memcpy(&letter, due->data + at, sizeof letter);
        Session *session = soiree->guests[letter.to].session;
        Header header;
        if (!is_awake(soiree, &soiree->guests[letter.to]) ||
            (soiree->deaf_abroad && session_traits(session)->shared &&
             packet_header(packet_bytes(&letter.packet), &header) &&
             header.variant != (uint32_t)session->visit->game_id))
            continue;
        session_receive(session, &(Datagram){soiree->now_ms,
                                             address_from_ipv4(0xc0000201 + (uint32_t)letter.from),
                                             letter.packet});
    }
    due->size = 0;
}

static void note(Soiree *soiree, Guest *guest, const Event *event) {
    SoireeResult *result = &soiree->result;
    const bool own = event->player.origin == guest->origin;
    result->carried += event->kind == EVENT_VOTE && own && event->passed;
    result->lost += event->kind == EVENT_VOTE && own && !event->passed;
    result->moves += event->kind == EVENT_GAME && event->number;
    result->fetches += event->kind == EVENT_GAME && guest->session->game.home_made_arena;
    soiree->shuffled |= event->kind == EVENT_VOTE_CALL && event->motion == MOTION_SHUFFLE;
    if (event->kind == EVENT_JOIN)
        guest->met |= 1U << (event->player.name[1] - '0');
}

static void check_step(Soiree *soiree, Guest *guest, const Player *before, float left_s) {
    const World *world = session_world(guest->session);
    const Player *me = world_self(world);
    const int number = (int)(guest - soiree->guests);
    if (me->presence != PRESENCE_HERE)
        return;
    guest->origin = guest->origin ? guest->origin : me->origin;
    REQUIRE(soiree, !guest->person || me->origin == guest->origin, "%d has a second row", number);
    REQUIRE(soiree, !guest->person || soiree->shuffled || me->team == guest->team,
            "%d lost its team", number);
    if (!before || !world->paused || me->id != before->id || me->life != before->life)
        return;
    REQUIRE(soiree, vec_distance(me->tank.pose.at, before->tank.pose.at) == 0,
            "%d moved in a pause", number);
    // It may still take up the clock of the others, and that may be one tick on.
    const bool ticked = fabsf(left_s - world->round.left_s - TICK_S) < TICK_S / 100;
    REQUIRE(soiree, !(ticked && guest->ticked), "the clock of %d ran in a pause", number);
    guest->ticked = ticked;
}

static void step_guest(Soiree *soiree, int number) {
    Guest *guest = &soiree->guests[number];
    Session *session = guest->session;
    const World *world = session_world(session);
    const Player before = *world_self(world);
    const bool was_paused = world->paused;
    const float left_s = world->round.left_s;
    party_seat(session->visit->party, SEAT_PLAYER)->holds = !guest->person;
    session_order(session, &(Order){ORDER_ACT, .command.actions = ACTION_SPAWN});
    session_advance(session, soiree->now_ms, (TankCommand){.turn = 0.1f, .throttle = 0.02f});
    for (Datagram datagram; session_next_packet(session, &datagram);)
        if (session_traits(session)->shared)
            post(soiree, number, &datagram.packet);
    for (Packet packet; session_next_parcel(session, &packet);)
        post(soiree, number, &packet);
    for (Event event; session_next_event(session, &event);)
        note(soiree, guest, &event);
    check_step(soiree, guest, was_paused ? &before : NULL, left_s);
    if (session->state == SESSION_ENDED) {
        session_destroy(session);
        guest->session = NULL;
    }
}

static void run(Soiree *soiree, int duration_ms) {
    for (; duration_ms > 0; duration_ms -= TICK_MS) {
        soiree->now_ms += TICK_MS;
        deliver(soiree);
        for (int i = 0; i < soiree->count; i++)
            if (is_awake(soiree, &soiree->guests[i]))
                step_guest(soiree, i);
    }
}

static void type(Guest *guest, const char *command, int argument) {
    Order order = {.kind = ORDER_SAY};
    text_format(order.text, sizeof order.text, command, argument);
    session_order(guest->session, &order);
}

static void call_vote(Soiree *soiree, Guest *guest) {
    static const struct {
        const char *command;
        int arguments;
    } calls[] = {{"/arena %d", ARENAS}, {"/arena %d", ARENAS}, {"/rules %d", RULE_SETS},
                 {"/rules 1", 1},       {"/restart", 1},       {"/pause", 1},
                 {"/pause", 1},         {"/shuffle", 1},       {"/kick p%d", MOST_PROGRAMS}};
    const int choice = random_below(&soiree->random, COUNT(calls));
    if (is_awake(soiree, guest))
        type(guest, calls[choice].command, random_below(&soiree->random, calls[choice].arguments));
}

static Guest *anyone(Soiree *soiree) {
    return &soiree->guests[random_below(&soiree->random, soiree->count)];
}

static void heal(Soiree *soiree) {
    for (int i = 0; i < soiree->count; i++)
        soiree->guests[i].side = 0;
}

static void answer_votes(Soiree *soiree) {
    Random *random = &soiree->random;
    for (Guest *guest = soiree->guests; guest < soiree->guests + soiree->count; guest++)
        if (is_awake(soiree, guest) && guest->session->evening.vote.open &&
            random_chance(random, 0.4f))
            type(guest, random_chance(random, 0.85f) ? "/yes" : "/no", 0);
}

static void act(Soiree *soiree) {
    Random *random = &soiree->random;
    answer_votes(soiree);
    if (random_chance(random, 0.15f)) {
        const bool crossed = random_chance(random, 0.3f);
        soiree->result.crossed += crossed;
        for (int calls = 1 + crossed; calls > 0; calls--)
            call_vote(soiree, anyone(soiree));
    }
    const Guest *scorer = anyone(soiree); // in place of a fight, which would take longer
    if (is_awake(soiree, scorer))
        peer_self(visit_peer(scorer->session->visit))->score += 10;
    if (random_chance(random, 0.04f))
        heal(soiree);
    else if (random_chance(random, 0.025f))
        for (int i = 0; i < soiree->count; i++)
            soiree->guests[i].side = random_chance(random, 0.4f);
    if (random_chance(random, 0.015f))
        anyone(soiree)->stalled_until_ms = soiree->now_ms + random_below(random, 20000);
    if (soiree->count < MOST_PROGRAMS && random_chance(random, 0.03f))
        come(soiree, true);
    Guest *leaver = anyone(soiree);
    if (!is_awake(soiree, leaver) || !random_chance(random, 0.012f))
        return;
    if (random_chance(random, 0.5f)) {
        session_end(leaver->session);
    } else {
        session_destroy(leaver->session);
        leaver->session = NULL;
    }
}

// NULL if these two are of one mind.
static const char *difference(const Session *a, const Session *b) {
    const World *ours = session_world(a), *theirs = session_world(b);
    const Player *other = world_self(theirs), *seen = world_player(ours, other->id);
    if (!session_in_game(a) || a->visit->game_id != b->visit->game_id)
        return "game";
    if (a->evening.digest != b->evening.digest || a->evening.decided || a->evening.vote.open)
        return "agenda";
    if (ours->paused != theirs->paused || ours->paused != a->evening.agenda.paused)
        return "pause";
    if (a->evening.standings.digest != b->evening.standings.digest)
        return "standings";
    if (player_in_game(other) && agenda_bars(&a->evening.agenda, other->origin))
        return "kick";
    if (player_in_game(other) && (!seen || !player_in_game(seen) || seen->team != other->team))
        return "roster";
    return NULL;
}

// Nobody meets a watcher, so for one of those it is enough that it has seen the other.
static bool have_met(const Guest *a, const Guest *b, const Soiree *soiree) {
    return a->met >> (b - soiree->guests) & 1 &&
           (b->met >> (a - soiree->guests) & 1 || session_traits(a->session)->watching);
}

// Any two that have ever met must agree, and so must all whom such meetings link.
static const char *disagreement(Soiree *soiree) {
    for (int i = 0; i < soiree->count * soiree->count; i++) {
        const Guest *a = &soiree->guests[i / soiree->count],
                    *b = &soiree->guests[i % soiree->count];
        const char *what = a->session && b->session && have_met(a, b, soiree)
                               ? difference(a->session, b->session)
                               : NULL;
        if (what)
            return what;
    }
    return NULL;
}

static void settle(Soiree *soiree) {
    const char *last = NULL;
    int at_ms = 0;
    heal(soiree);
    for (int i = 0; i < soiree->count; i++)
        soiree->guests[i].stalled_until_ms = 0;
    for (; at_ms < PATIENCE_MS && at_ms - soiree->result.agree_ms < STEADY_MS; at_ms += STEP_MS) {
        answer_votes(soiree);
        run(soiree, STEP_MS);
        const char *what = disagreement(soiree);
        // Each round that ends brings new totals, and so a moment's difference.
        if (what && (strcmp(what, "standings") != 0 || what == last)) {
            soiree->result.agree_ms = at_ms + STEP_MS;
        }
        last = what;
    }
    REQUIRE(soiree, at_ms - soiree->result.agree_ms >= STEADY_MS, "no agreement (%s)",
            last ? last : "unsteady");
}

SoireeResult soiree_play(uint64_t seed, bool deaf_abroad) {
    Soiree *soiree = allocate(1, sizeof *soiree);
    soiree->random = (Random){seed};
    soiree->deaf_abroad = deaf_abroad;
    game_key_derive(&soiree->key, GAME_OPEN, "");
    for (int i = 0; i < FIRST_PROGRAMS; i++)
        come(soiree, false);
    for (run(soiree, FIRST_DEED_MS); soiree->now_ms < PLAY_MS; run(soiree, STEP_MS))
        act(soiree);
    settle(soiree);

    SoireeResult result = soiree->result;
    if (result.breach.text[0])
        error_format(&result.breach, "seed %llu: %s", (unsigned long long)seed, result.breach.text);
    for (int i = 0; i < soiree->count; i++) {
        const Session *session = soiree->guests[i].session;
        result.totals = max_int(result.totals, session ? session->evening.standings.count : 0);
        session_destroy(soiree->guests[i].session);
    }
    for (int i = 0; i < POST_TICKS; i++)
        buffer_free(&soiree->post[i]);
    free(soiree);
    return result;
}
