// Arenas and rules travel: docs/protocol.md.
#include "base/text.h"
#include "rules/arena_text.h"
#include "store/fetched_parts.h"
#include "store/game_file.h"
#include "support/room.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdlib.h>

// As many obstacles as an arena may have, and rules of its own.
static void make_at_home(Game *game) {
    Buffer text = {0};
    arena_init(&game->arena, 1400);
    for (int i = 0; i < ARENA_MAX_OBSTACLES; i++) {
        const int column = i % 32 - 16, row = i / 32 - 16;
        arena_add(&game->arena, (Obstacle){OBSTACLE_PYRAMID,
                                           {(float)column * 25.25f, (float)row * 25.25f},
                                           4.25f,
                                           3.25f,
                                           7.25f,
                                           .turn_deg = 12.25f});
    }
    arena_set_theme(&game->arena, "moon");
    game->rules.reload_s = 1.25f;
    for (unsigned kind = 0; kind < PART_KINDS; kind++) {
        buffer_free(&text);
        game_write_part(game, kind, &text);
        *(kind == PART_ARENA ? &game->spec.arena : &game->spec.rules) =
            (GamePart){"mine.txt", bytes_hash(buffer_bytes(&text))};
    }
    buffer_free(&text);
}

static Guest *guest_in(Room *room, const char *name, GameKind kind) {
    Guest *guest = room_guest(room, name);
    guest->game.spec.kind = kind;
    guest->key = "friday";
    return guest;
}

static Guest *host(Room *room, GameKind kind) {
    Guest *guest = guest_in(room, "ada", kind);
    make_at_home(&guest->game);
    guest->game.spec.fast = true;
    guest_enter(guest, &visit_lan);
    room_run(room, 3000);
    return guest;
}

// In game time.
static Guest *joins_within(Room *room, const Guest *player, int most_ms) {
    Guest *guest = guest_in(room, "bob", player->game.spec.kind);
    guest_enter(guest, &visit_lobby);
    room_run(room, most_ms);
    assert_true(session_traits(guest->session)->shared);
    assert_true(guest->session->visit->game_id == player->session->visit->game_id);
    assert_int_equal(guest_world(guest)->arena->obstacle_count, ARENA_MAX_OBSTACLES);
    assert_string_equal(guest_world(guest)->arena->theme, "moon");
    return guest;
}

TEST(a_game_is_entered_as_it_is_played_in_2_s_also_after_its_maker_has_left) {
    Room *room = *state;
    Guest *ada = host(room, GAME_PRIVATE), *bob = joins_within(room, ada, 2000);
    guest_leave(ada);
    assert_true(joins_within(room, bob, 2000)->session->game.spec.fast);
}

TEST(at_30_percent_loss_it_takes_under_10_s) {
    Room *room = *state;
    const Guest *ada = host(room, GAME_PUBLIC);
    room->loss = 0.3f;
    for (int i = 1; i < ROOM_MAX_GUESTS; i++)
        joins_within(room, ada, 10000);
}

TEST(copies_that_differ_only_in_theme_are_one_game_and_each_player_keeps_its_own) {
    Room *room = *state;
    const Guest *ada = host(room, GAME_PUBLIC);
    Guest *bob = guest_in(room, "bob", GAME_PUBLIC);
    bob->game = ada->game;
    arena_set_theme(&bob->game.arena, "snow");
    bob->game.spec.arena.hash = game_part_hash(&bob->game, PART_ARENA);
    guest_enter(bob, &visit_lan);
    room_run(room, 3000);
    Guest *eve = guest_in(room, "eve", GAME_PUBLIC);
    guest_enter(eve, &visit_lobby);
    room_run(room, 3000);
    assert_true(bob->session->visit->game_id == ada->session->visit->game_id);
    assert_true(eve->session->visit->game_id == ada->session->visit->game_id);
    assert_string_equal(guest_world(ada)->arena->theme, "moon");
    assert_string_equal(guest_world(bob)->arena->theme, "snow");
}

typedef struct {
    Courier holders[3], asker;
    Game game;
    GameKey key;
    int64_t now_ms, sent_bytes;
    bool spoils;
} Post;

static Post *post_make(int holders) {
    Post *post = allocate(1, sizeof *post);
    assert_true(game_load_rules(&post->game, "classic", &(Error){0}));
    make_at_home(&post->game);
    courier_init(&post->asker, 99, 0);
    for (int i = 0; i < holders; i++) {
        courier_init(&post->holders[i], (uint64_t)i, 0);
        courier_offer(&post->holders[i], &post->key, &post->game, PART_ARENA);
    }
    courier_fetch(&post->asker, &post->key, 0, PART_ARENA, post->game.spec.arena.hash);
    return post;
}

static void hand(Courier *courier, const Packet *packet) {
    Header header;
    Reader records = {0};
    assert_true(packet_header(packet_bytes(packet), &header) &&
                packet_open(packet_bytes(packet), &header, NULL, NULL, &records));
    if (courier_key_for(courier, &header))
        courier_receive(courier, &header, records);
}

static const Parcel *post_run(Post *post, int ms) {
    for (const int64_t end_ms = post->now_ms + ms; post->now_ms < end_ms; post->now_ms += TICK_MS)
        for (int from = 0; from <= COUNT(post->holders); from++) {
            Courier *sender = from < COUNT(post->holders) ? &post->holders[from] : &post->asker;
            courier_advance(sender, post->now_ms);
            for (Packet packet; courier_next_packet(sender, &packet);) {
                post->sent_bytes += (int64_t)packet.size;
                packet.bytes[packet.size - 1] ^= post->spoils && sender != &post->asker;
                hand(&post->asker, &packet);
                for (int to = 0; to < COUNT(post->holders); to++)
                    hand(&post->holders[to], &packet);
            }
        }
    return courier_find(&post->asker, PART_ARENA, post->game.spec.arena.hash);
}

static void post_free(Post *post) {
    for (int i = 0; i < COUNT(post->holders); i++)
        courier_clear(&post->holders[i]);
    courier_clear(&post->asker);
    free(post);
}

TEST(of_several_who_have_it_one_answers) {
    Post *post = post_make(3);
    const Parcel *parcel = post_run(post, 2000);
    assert_non_null(parcel);
    assert_true(post->sent_bytes < (int64_t)parcel->text.size * 5 / 4);
    post_free(post);
}

TEST(what_arrives_spoilt_is_refused_and_asking_for_ever_gets_only_the_allowance) {
    Post *post = post_make(1);
    post->spoils = true;
    assert_null(post_run(post, 20000));
    assert_in_range(post->sent_bytes, 96000, 96000 + 20 * 24000 + 20 * 4 * 200);
    post->spoils = false;
    assert_non_null(post_run(post, 6000));
    post_free(post);
}

TEST(a_text_with_the_right_short_hash_and_the_wrong_long_one_is_refused) {
    Post *post = post_make(1);
    post->holders[0].parcels[0].head.digest[0] ^= 1;
    assert_null(post_run(post, 3000));
    post_free(post);
}

TEST(a_part_beyond_the_limits_of_a_file_is_refused) {
    uint8_t bytes[PACKET_MAX_BYTES];
    Writer out = {.data = bytes, .capacity = sizeof bytes};
    record_write(&out, &(Record){RECORD_PART, .part = {PART_ARENA, 1, ARENA_MAX_FILE_BYTES + 1}});
    record_write(&out, &(Record){RECORD_PART, .part = {PART_RULES, 1, RULES_MAX_FILE_BYTES + 1}});
    assert_false(record_next(&(Reader){.next = bytes, .left = out.size}, &(Record){0}));

    Game *game = allocate(1, sizeof *game);
    const Bytes text = bytes_of_text("bz-arena 1\nsize 99999\n");
    Error error;
    assert_false(
        game_read_part(game, PART_ARENA, &(GamePart){"big", bytes_hash(text)}, text, &error));
    assert_contains(error.text, "big:2");
    free(game);
}

static size_t files_matching(const char *pattern) {
    glob_t found = {0};
    glob(path_format("%s/%s", fetched_parts_folder().text, pattern).text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

TEST(what_is_fetched_is_kept_under_a_name_of_ours_and_only_so_much_of_it) {
    fetched_parts_keep(PART_ARENA, "../../.profile", bytes_of_text("abc"));
    fetched_parts_keep(PART_RULES, "quick.rules", bytes_of_text("abc"));
    // BLAKE2b-256 of "abc" begins so.
    assert_int_equal(files_matching("x-bddd813c6342.arena"), 1);
    assert_int_equal(files_matching("quick-bddd813c6342.rules"), 1);
    for (int i = 0; i < FETCHED_PARTS_MOST; i++)
        fetched_parts_keep(PART_ARENA, "a", bytes_of_text(path_format("%d", i).text));
    assert_int_equal(files_matching("*"), FETCHED_PARTS_MOST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_game_is_entered_as_it_is_played_in_2_s_also_after_its_maker_has_left),
        ROOM_TEST(copies_that_differ_only_in_theme_are_one_game_and_each_player_keeps_its_own),
        ROOM_TEST(at_30_percent_loss_it_takes_under_10_s),
        cmocka_unit_test(of_several_who_have_it_one_answers),
        cmocka_unit_test(
            what_arrives_spoilt_is_refused_and_asking_for_ever_gets_only_the_allowance),
        cmocka_unit_test(a_text_with_the_right_short_hash_and_the_wrong_long_one_is_refused),
        cmocka_unit_test(a_part_beyond_the_limits_of_a_file_is_refused),
        SCRATCH_TEST(what_is_fetched_is_kept_under_a_name_of_ours_and_only_so_much_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
