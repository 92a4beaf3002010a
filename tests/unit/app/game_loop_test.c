// The loop and its thread, on a make-believe transport.
#include "app/game_thread.h"
#include "base/text.h"
#include "os/clock.h"
#include "peer/inner/state.h"
#include "session/orders.h"
#include "store/packet_reader.h"
#include "store/recording_folder.h"
#include "support/check.h"
#include "support/scratch.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_PLAYERS = 3, PATIENCE_MS = 60000 };

// Hands every packet to every player, its sender included, as multicast does.
typedef struct Wire Wire;

typedef struct {
    Transport transport;
    Wire *wire;
    size_t place; // in the wire's packets
    int sent;
    bool closed, floods;
    Error news;
    NetHealth health;
    Config config;
    GameLoop *loop;
    Buffer notices;
} Tap;

struct Wire {
    pthread_mutex_t lock;
    Recording packets;
    int count;
    Tap taps[MOST_PLAYERS];
};

static void send_packet(Transport *transport, const Packet *packet, int64_t now_ms) {
    Tap *tap = (Tap *)transport;
    pthread_mutex_lock(&tap->wire->lock);
    tap->sent++;
    recording_add(&tap->wire->packets, &(Datagram){now_ms, address_from_ipv4(0xc0000201), *packet});
    pthread_mutex_unlock(&tap->wire->lock);
}

static bool receive_packet(Transport *transport, int64_t now_ms, Datagram *out) {
    Tap *tap = (Tap *)transport;
    *out = (Datagram){0};
    pthread_mutex_lock(&tap->wire->lock);
    const bool any = recording_next(&tap->wire->packets, &tap->place, INT64_MAX, out);
    pthread_mutex_unlock(&tap->wire->lock);
    out->time_ms = now_ms;
    return any || tap->floods;
}

static bool flush(Transport *transport, Error *news) {
    Tap *tap = (Tap *)transport;
    *news = tap->news;
    tap->news.text[0] = '\0';
    return news->text[0];
}

static NetHealth health(const Transport *transport) {
    return ((const Tap *)transport)->health;
}

static void close_tap(Transport *transport) {
    ((Tap *)transport)->closed = true;
}

static int wire_make(void **state) {
    Wire *wire = *state = allocate(1, sizeof *wire);
    pthread_mutex_init(&wire->lock, NULL);
    return scratch_make(state);
}

static int wire_remove(void **state) {
    Wire *wire = *state;
    for (Tap *tap = wire->taps; tap < wire->taps + wire->count; tap++) {
        if (!tap->closed)
            game_loop_stop(tap->loop);
        config_free(&tap->config);
        buffer_free(&tap->notices);
    }
    recording_free(&wire->packets);
    pthread_mutex_destroy(&wire->lock);
    free(wire);
    return scratch_remove(state);
}

#define WIRE_TEST(name) cmocka_unit_test_setup_teardown(name, wire_make, wire_remove)

// Starts bz with these options, which have blanks between them.
static Tap *start(Wire *wire, const char *options, bool simulated_time, Error *error) {
    static const TransportKind kind = {send_packet, receive_packet, flush, health, close_tap};
    Tap *tap = &wire->taps[wire->count++];
    *tap = (Tap){{&kind}, wire, .health = {.group = {"239.192.66.90:16986"}, .interfaces = "wire"}};
    Path line = path_format("%s", options);
    char *words[16];
    int count = 0;
    for (char *rest = line.text; rest;)
        words[count++] = strsep(&rest, " ");
    config_init(&tap->config, PROGRAM_BZ, getenv("HOME"));
    assert_true(config_parse(&tap->config, count, words, error) &&
                config_finish(&tap->config, error));
    tap->loop =
        game_loop_start(&tap->config, (LoopConfig){&tap->transport, simulated_time, NULL}, error);
    return tap;
}

static Tap *player(Wire *wire, const char *options) {
    Error error;
    Tap *tap = start(wire, options, true, &error);
    if (!tap->loop)
        fail_msg("%s", error.text);
    return tap;
}

static void run(Wire *wire, int duration_ms) {
    for (; duration_ms > 0; duration_ms -= TICK_MS) {
        for (Tap *tap = wire->taps; tap < wire->taps + wire->count; tap++) {
            if (tap->closed)
                continue;
            game_loop_wait(tap->loop);
            game_loop_step(tap->loop, (TankCommand){0});
            for (Event event; game_loop_next_event(tap->loop, &event);)
                if (event.kind == EVENT_NOTICE)
                    buffer_printf(&tap->notices, "%s\n", event.text);
        }
    }
}

static Order typed(const char *line) {
    Order order = {.kind = ORDER_SAY};
    text_format(order.text, sizeof order.text, "%s", line);
    return order;
}

static void type(Tap *tap, const char *line) {
    const Order order = typed(line);
    session_order(tap->loop->session, &order);
    run(tap->wire, 2000);
}

static const Player *other(const Tap *tap) {
    const World *world = session_world(tap->loop->session);
    assert_true(world->player_count > SLOT_OTHERS);
    return &world->players[world->player_count - 1];
}

static void assert_file_holds(const char *name, const char *part) {
    Buffer file = must_read(scratch_path(name).text);
    assert_contains(buffer_text(&file), part);
    buffer_free(&file);
}

TEST(two_loops_meet_and_one_that_stops_says_goodbye_and_closes_its_log) {
    Tap *ada = player(*state, "-pick -n ada -log ~/ada.log"),
        *bob = player(*state, "-pick -n \"b\\");
    run(*state, 1000);
    assert_string_equal(other(bob)->name, "ada");
    assert_string_equal(address_text(other(bob)->address).text, "192.0.2.1");
    game_loop_stop(ada->loop);
    assert_true(ada->closed);
    run(*state, TICK_MS);
    assert_int_equal(other(bob)->presence, PRESENCE_LEFT);
    assert_file_holds("ada.log", "\"event\": \"join\", \"player\": \"\\\"b\\\\\"}\n");
    assert_file_holds("ada.log", "\"event\": \"scores\"");
}

TEST(a_solo_game_sends_nothing_until_the_player_joins_the_lan) {
    Tap *ada = player(*state, "-n ada -solo"), *bob = player(*state, "-pick -n bob");
    type(ada, "/name Ada");
    assert_int_equal(ada->sent, 0);
    type(ada, "/join");
    assert_string_equal(other(bob)->name, "Ada");
    assert_int_equal(session_world(bob->loop->session)->player_count, 2);
}

TEST(a_recording_ends_with_the_game_that_it_holds) {
    Tap *ada = player(*state, "-pick -n ada -record ~/game.pcap");
    run(*state, 3000);
    type(ada, "/join friday");
    assert_contains(buffer_text(&ada->notices), "The recording holds the game that you left");
    Recording recording = {0};
    Error error;
    assert_true(packet_file_read(scratch_path("game.pcap").text, RECORDING_MAX_BYTES, &recording,
                                 &error, &error));
    assert_in_range(recording.length_ms, 3000, 3500);
    recording_free(&recording);
}

// Stops the newest player, and frees its place on the wire.
static void forget_last(Wire *wire) {
    Tap *tap = &wire->taps[--wire->count];
    game_loop_stop(tap->loop);
    config_free(&tap->config);
    buffer_free(&tap->notices);
}

// Records a solo game, and starts its replay in the same place on the wire.
static Tap *replay_of_solo(Wire *wire, const char *options) {
    player(wire, path_format("%s -record ~/solo.pcap", options).text);
    run(wire, 1000);
    forget_last(wire);
    return player(wire, "-n ada -replay ~/solo.pcap");
}

static void assert_same_game(const Tap *ada, const Tap *bob) {
    const Visit *hers = ada->loop->session->visit, *his = bob->loop->session->visit;
    assert_int_equal(hers->game_id, his->game_id);
    assert_memory_equal(visit_world(hers)->rules, visit_world(his)->rules, sizeof(Rules));
}

TEST(after_a_replay_of_solo_a_game_from_the_list_has_its_own_rules) {
    Tap *ada = replay_of_solo(*state, "-solo"), *bob = player(*state, "-pick -n bob");
    run(*state, 1000);
    type(ada, "/join 1");
    assert_same_game(ada, bob);
}

TEST(after_a_replay_of_a_kids_game_a_new_game_has_the_usual_rules) {
    Tap *ada = replay_of_solo(*state, "-solo -kids -fast -arena pit");
    type(ada, "/join friday");
    assert_same_game(ada, player(*state, "-public friday"));
}

TEST(after_a_replay_of_a_kids_game_solo_has_the_usual_rules) {
    Tap *ada = replay_of_solo(*state, "-solo -kids");
    session_play_solo(ada->loop->session);
    run(*state, 1000);
    assert_same_game(ada, player(*state, "-solo"));
}

// Ends a solo game with 100 points. Returns its place, and checks what the player was told.
static int place_after(Wire *wire, const char *options, const char *told) {
    Tap *ada = player(wire, options);
    Visit *visit = ada->loop->session->visit;
    peer_self(visit_peer(visit))->score = 100;
    visit->solo.status.over = true;
    run(wire, TICK_MS);
    assert_string_equal(buffer_text(&ada->notices), told);
    const int place = visit->solo.status.place;
    forget_last(wire);
    return place;
}

TEST(only_a_real_solo_game_takes_a_place_in_the_top_ten) {
    static const struct {
        const char *options, *why;
    } others[] = {{"-solo -autopilot", "on autopilot"},
                  {"-solo -kids -fast", "with -fast"},
                  {"-solo -rules tests/play/brawl.rules", "with home-made rules"},
                  {"-solo -arena tests/play/brawl.arena", "in a home-made arena"}};
    for (int i = 0; i < COUNT(others); i++) {
        const Path told = path_format("A game %s takes no place in the top ten.\n", others[i].why);
        assert_int_equal(place_after(*state, others[i].options, told.text), 0);
    }
    assert_int_equal(place_after(*state, "-solo", ""), 1);
    assert_int_equal(place_after(*state, "-solo -arena seed:7 -rules arcade -handicap 2", ""), 2);
}

static void order(Tap *tap, OrderKind kind) {
    session_order(tap->loop->session, &(Order){.kind = kind});
    run(tap->wire, 2000);
}

static const char *arena_of(const Tap *tap) {
    return tap->loop->session->visit->game.spec.arena.title;
}

TEST(a_named_recording_goes_on_across_votes_and_overwrites_nothing) {
    scratch_write("game-2.pcap", (Bytes){(const uint8_t *)"mine", 4});
    Tap *ada = player(*state, "-pick -n ada -record ~/game.pcap");
    run(*state, 4000);
    type(ada, "/arena pit");
    assert_contains(buffer_text(&ada->notices), "game-3.pcap");
    forget_last(*state);
    assert_file_holds("game-2.pcap", "mine");
    assert_string_equal(arena_of(player(*state, "-replay ~/game.pcap")), "classic");
    assert_string_equal(arena_of(player(*state, "-replay ~/game-3.pcap")), "pit");
}

// Goes to the front screen, and waits for its list to have so many.
static const RecordedGame *listed(Tap *tap, int count) {
    const RecordedGames *list = &tap->loop->session->recordings;
    order(tap, ORDER_FRONT);
    for (int ms = 0; list->count != count && ms < PATIENCE_MS; ms += 10) {
        clock_sleep_us(10000);
        run(tap->wire, TICK_MS);
    }
    assert_int_equal(list->count, count);
    return list->games;
}

static bool plays(Tap *tap, const RecordedGame *game, const char *key) {
    Order order = typed(key);
    order.kind = ORDER_REPLAY;
    order.id = game->id;
    session_order(tap->loop->session, &order);
    run(tap->wire, 2000);
    return session_traits(tap->loop->session)->has_timeline;
}

TEST(each_visit_to_a_game_is_recorded_and_plays_from_the_front_screen) {
    Tap *ada = player(*state, "-public friday -n ada -robots 2");
    run(*state, 13000);
    type(ada, "/arena pit");
    run(*state, 20000);
    const RecordedGame *games = listed(ada, 2);
    const RecordedGame *pit = &games[strcmp(games[0].spec.arena.title, "pit") != 0];
    assert_string_equal(pit->spec.key, "friday");
    assert_int_equal(pit->player_count, 3);
    assert_true(text_begins(pit->names, "ada, "));
    assert_in_range(pit->length_ms, 20000, 23000);
    assert_true(plays(ada, pit, ""));
    assert_string_equal(arena_of(ada), "pit");
    assert_int_equal(session_world(ada->loop->session)->player_count, 4);
    assert_in_range(ada->loop->scribe.playback.packets.length_ms, 20000, 23000);
}

TEST(a_private_game_is_recorded_sealed_and_its_card_names_nobody) {
    Tap *ada = player(*state, "-private hush -n adelheid -robots 1 -arena pit");
    run(*state, 13000);
    const RecordedGame *game = listed(ada, 1);
    assert_string_equal(game->names, "");
    assert_string_equal(game->spec.arena.title, "");
    Buffer file = must_read(recording_folder_path(game->id).text);
    for (size_t i = 0; i + 8 <= file.size; i++)
        assert_memory_not_equal(file.data + i, "adelheid", 8);
    buffer_free(&file);
    assert_false(plays(ada, game, ""));
    assert_false(plays(ada, game, "guess"));
    assert_contains(buffer_text(&ada->notices), "Cannot play it: that is not its key.");
    assert_true(plays(ada, game, "hush"));
}

TEST(nothing_is_recorded_alone_or_briefly_or_in_solo_or_against_the_setting) {
    static const struct {
        const char *options;
        int duration_ms;
        bool wanted;
    } cases[] = {{"-pick", 45000, true},
                 {"-robots 1", 8000, true},
                 {"-solo", 13000, true},
                 {"-robots 1", 13000, false}};
    for (int i = 0; i < COUNT(cases); i++) {
        Tap *ada = player(*state, cases[i].options);
        session_order(ada->loop->session,
                      &(Order){.kind = ORDER_RECORD, .number = cases[i].wanted});
        run(*state, cases[i].duration_ms);
        forget_last(*state);
        recording_free(&((Wire *)*state)->packets);
        assert_false(file_exists(path_state("recordings").text));
    }
}

TEST(a_projector_finds_its_game_follows_a_vote_and_moves_on_when_left_alone) {
    Tap *projector = player(*state, "-projector -public friday");
    Tap *ada = player(*state, "-public friday -n ada -arena pit");
    run(*state, 4000);
    assert_string_equal(arena_of(projector), "pit");
    type(ada, "/arena city");
    run(*state, 1000);
    assert_string_equal(arena_of(projector), "city");
    assert_int_equal(session_world(ada->loop->session)->player_count, 1);
    game_loop_stop(ada->loop);
    player(*state, "-public friday -n bob -arena maze");
    run(*state, 12000);
    assert_string_equal(arena_of(projector), "maze");
}

static void assert_log_ends_with(const char *part) {
    Buffer file = must_read(scratch_path("ada.log").text);
    const char *scores = strstr(buffer_text(&file), "\"scores\"");
    assert_non_null(scores);
    assert_contains(scores, part);
    assert_string_equal(strchr(scores, '\n'), "\n");
    assert_null(strstr(buffer_text(&file), "Rivet")); // who is behind the front screen
    buffer_free(&file);
}

TEST(with_no_game_named_bz_sends_nothing_and_logs_nobody) {
    Tap *ada = player(*state, "-n ada -log ~/ada.log");
    run(*state, 2000);
    assert_true(session_traits(ada->loop->session)->front);
    game_loop_stop(ada->loop);
    assert_int_equal(ada->sent, 0);
    assert_log_ends_with("\"players\": []");
}

TEST(the_log_and_the_recording_hold_the_game_and_not_the_front_screen) {
    Tap *ada = player(*state, "-n ada -log ~/ada.log -record ~/game.pcap");
    run(*state, 2000);
    order(ada, ORDER_START);
    order(ada, ORDER_FRONT);
    game_loop_stop(ada->loop);
    assert_log_ends_with("\"name\": \"ada\"");
    Tap *viewer = player(*state, "-replay ~/game.pcap");
    run(*state, 1000);
    assert_in_range(viewer->loop->scribe.playback.packets.length_ms, 1500, 2500);
    assert_int_equal(session_world(viewer->loop->session)->player_count, 2);
    assert_string_equal(other(viewer)->name, "ada");
}

TEST(a_flood_of_packets_does_not_stop_the_clock) {
    Tap *ada = player(*state, "-pick -n ada");
    ada->floods = true;
    run(*state, 200);
    assert_int_equal(session_world(ada->loop->session)->time_ms, 200);
}

TEST(the_transports_news_is_told_and_its_health_becomes_advice) {
    static Snapshot snapshot;
    Tap *ada = player(*state, "-pick -n ada");
    ada->news = (Error){"the wire is frayed"};
    ada->health.send_refused = true;
    run(*state, 3000);
    assert_string_equal(buffer_text(&ada->notices), "the wire is frayed\n");
    session_show(ada->loop->session, &snapshot);
    assert_contains(snapshot.advice, "firewall stops your packets");
}

TEST(a_player_who_falls_silent_is_in_bz_log_at_the_end) {
    Tap *ada = player(*state, "-pick -n ada"), *bob = player(*state, "-pick -n bob");
    run(*state, 1000);
    bob->closed = true;
    run(*state, 6000);
    bob->closed = false;
    scratch_write(".local/state/bz/bz.log", bytes_of_text("from another copy\n"));
    game_loop_stop(ada->loop);
    assert_file_holds(".local/state/bz/bz.log", "from another copy\n");
    assert_file_holds(".local/state/bz/bz.log", "bob at 192.0.2.1 dropped\n");
}

TEST(a_start_that_fails_sends_nothing_and_closes_the_transport) {
    Error error;
    const Tap *ada = start(*state, "-arena nowhere", true, &error);
    assert_true(!ada->loop && ada->closed && ada->sent == 0);
    assert_contains(error.text, "nowhere");
}

#define AWAIT(thread, snapshot, holds)                                                             \
    for (int waited_ms = 0; game_thread_look(thread, snapshot), !(holds); waited_ms += TICK_MS) {  \
        assert_true(waited_ms < PATIENCE_MS);                                                      \
        clock_sleep_us(TICK_MS * 1000);                                                            \
    }

TEST(the_thread_plays_on_unwatched_and_stops_a_tank_that_nobody_steers) {
    static Snapshot seen;
    Error error;
    const Tap *ada = start(*state, "-pick -n ada", false, &error);
    GameThread *thread = game_thread_start(ada->loop, &error);
    const Player *me = world_self(&seen.world);
    game_thread_order(thread, &(Order){.kind = ORDER_ACT, .command.actions = ACTION_SPAWN});
    AWAIT(thread, &seen,
          (game_thread_steer(thread, (TankCommand){.throttle = 1}), me->tank.left > 0));
    AWAIT(thread, &seen, me->tank.left == 0);
    bool spawned = false;
    for (Event event; game_thread_next_event(thread, &event);)
        spawned = spawned || event.kind == EVENT_SPAWN;
    game_thread_stop(thread);
    assert_true(spawned && ada->closed && ada->sent > 8);
}

TEST(the_thread_shows_the_next_game_and_then_that_the_player_has_quit) {
    static Snapshot seen;
    Error error;
    GameThread *thread =
        game_thread_start(start(*state, "-pick -n ada", false, &error)->loop, &error);
    const Order join = typed("/join friday"), quit = typed("/quit");
    game_thread_order(thread, &join);
    AWAIT(thread, &seen, seen.serial == 2);
    assert_string_equal(seen.game.spec.key, "friday");
    assert_false(seen.finished);
    game_thread_order(thread, &quit);
    AWAIT(thread, &seen, seen.finished);
    game_thread_stop(thread);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WIRE_TEST(two_loops_meet_and_one_that_stops_says_goodbye_and_closes_its_log),
        WIRE_TEST(a_solo_game_sends_nothing_until_the_player_joins_the_lan),
        WIRE_TEST(a_recording_ends_with_the_game_that_it_holds),
        WIRE_TEST(a_named_recording_goes_on_across_votes_and_overwrites_nothing),
        WIRE_TEST(each_visit_to_a_game_is_recorded_and_plays_from_the_front_screen),
        WIRE_TEST(a_private_game_is_recorded_sealed_and_its_card_names_nobody),
        WIRE_TEST(nothing_is_recorded_alone_or_briefly_or_in_solo_or_against_the_setting),
        WIRE_TEST(a_projector_finds_its_game_follows_a_vote_and_moves_on_when_left_alone),
        WIRE_TEST(after_a_replay_of_solo_a_game_from_the_list_has_its_own_rules),
        WIRE_TEST(after_a_replay_of_a_kids_game_a_new_game_has_the_usual_rules),
        WIRE_TEST(after_a_replay_of_a_kids_game_solo_has_the_usual_rules),
        WIRE_TEST(only_a_real_solo_game_takes_a_place_in_the_top_ten),
        WIRE_TEST(with_no_game_named_bz_sends_nothing_and_logs_nobody),
        WIRE_TEST(the_log_and_the_recording_hold_the_game_and_not_the_front_screen),
        WIRE_TEST(a_flood_of_packets_does_not_stop_the_clock),
        WIRE_TEST(the_transports_news_is_told_and_its_health_becomes_advice),
        WIRE_TEST(a_player_who_falls_silent_is_in_bz_log_at_the_end),
        WIRE_TEST(a_start_that_fails_sends_nothing_and_closes_the_transport),
        WIRE_TEST(the_thread_plays_on_unwatched_and_stops_a_tank_that_nobody_steers),
        WIRE_TEST(the_thread_shows_the_next_game_and_then_that_the_player_has_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
