// A new game of the player's choosing, and what there is to choose from.
#include "base/text.h"
#include "rules/arena_text.h"
#include "store/fetched_parts.h"
#include "store/game_file.h"
#include "store/part_list.h"
#include "support/room.h"
#include "support/scratch.h"

#include <stdlib.h>

static Guest *host(Room *room, HostChoice choice, const char *key) {
    Guest *guest = room_guest(room, "ada");
    Order order = {.kind = ORDER_HOST, .host = choice};
    text_format(order.text, sizeof order.text, "%s", key);
    guest_enter(guest, &visit_front);
    session_order(guest->session, &order);
    room_run(room, 2000);
    return guest;
}

TEST(a_hosted_game_has_the_chosen_name_arena_rules_and_robots) {
    const Guest *ada = host(*state, (HostChoice){false, {"pit", "arcade"}, 2, 9}, "friday");
    const Visit *visit = ada->session->visit;
    assert_true(visit->kind == &visit_lan && visit->game.spec.kind == GAME_PUBLIC);
    assert_string_equal(visit->game.spec.key, "friday");
    assert_string_equal(visit->game.spec.arena.title, "pit");
    assert_string_equal(visit->game.spec.rules.title, "arcade");
    assert_int_equal(party_size(visit->party), 3);
    assert_int_equal(party_seat(visit->party, 2)->config.robot.level, 9);
}

TEST(a_private_game_is_met_by_its_key_and_never_names_it) {
    const Guest *ada = host(*state, (HostChoice){true, {"classic", "classic"}, 0, 5}, "sesame");
    Guest *bob = room_guest(*state, "bob");
    bob->game.spec.kind = GAME_PRIVATE;
    bob->key = "sesame";
    guest_enter(bob, &visit_lan);
    room_run(*state, 1000);
    assert_int_equal(guest_world(ada)->player_count, 2);
    assert_string_equal(ada->session->game.spec.key, "");
}

TEST(a_game_that_cannot_be_started_is_refused_with_the_cause) {
    const Guest *ada = host(*state, (HostChoice){false, {"nowhere", "classic"}, 0, 5}, "");
    const Guest *bob = host(*state, (HostChoice){true, {"pit", "classic"}, 0, 5}, "");
    assert_contains(buffer_text(&ada->notices), "'nowhere'");
    assert_contains(buffer_text(&bob->notices), "a key has from 1 to 64 bytes");
    assert_true(session_traits(ada->session)->front && session_traits(bob->session)->front);
}

TEST(every_offer_has_a_line_and_loads_under_its_title_a_fetched_one_too) {
    static const char text[] = "bz-arena 1\nsize 160\nbase red -50 -50\nbase blue 50 50\n";
    Repertoire *repertoire = allocate(1, sizeof *repertoire);
    Game *game = allocate(1, sizeof *game);
    fetched_parts_keep(PART_ARENA, "yard.arena", (Bytes){(const uint8_t *)text, strlen(text)});
    part_list_read(repertoire);
    for (unsigned kind = 0; kind < PART_KINDS; kind++)
        for (int i = 0; i < repertoire->offers[kind].count; i++) {
            const Offer *offer = &repertoire->offers[kind].each[i];
            assert_true(*offer->remark && game_load_part(game, kind, offer->name, &(Error){0}));
            assert_string_equal(spec_part(&game->spec, kind)->title, offer->title);
        }
    assert_string_equal(repertoire->offers[PART_ARENA].each[0].name, "classic");
    assert_string_equal(game->spec.arena.title, "yard.arena");
    assert_true(game->arena.size_m == 160);
    free(game);
    free(repertoire);
}

// The last of the arenas that are offered, once this one lies among the player's own.
static Offer offer_of_own(const char *file) {
    Repertoire *repertoire = allocate(1, sizeof *repertoire);
    Buffer text = {0};
    arena_init(&repertoire->map, 200);
    arena_write(&repertoire->map, &text);
    const Path path = path_format("%s/%s", game_home_arenas().text, file);
    assert_true(file_replace(path.text, buffer_bytes(&text), &(Error){0}));
    part_list_read(repertoire);
    const Offers *offers = &repertoire->offers[PART_ARENA];
    const Offer last = offers->each[offers->count - 1];
    buffer_free(&text);
    free(repertoire);
    return last;
}

TEST(arenas_are_listed_whatever_their_folder_is_called) {
    setenv("XDG_STATE_HOME", scratch_path("bz [1]").text, 1);
    assert_string_equal(offer_of_own("yard.arena").name, "yard");
    unsetenv("XDG_STATE_HOME");
}

TEST(an_arena_with_a_dot_in_its_name_is_offered_under_a_name_that_loads) {
    Game *game = allocate(1, sizeof *game);
    const Offer offer = offer_of_own("yard.v2.arena");
    assert_true(game_load_part(game, PART_ARENA, offer.name, &(Error){0}));
    assert_true(game->arena.size_m == 200);
    free(game);
}

TEST(the_heads_of_a_written_arenas_columns_are_not_taken_for_its_remark) {
    assert_string_equal(offer_of_own("yard.arena").remark, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_hosted_game_has_the_chosen_name_arena_rules_and_robots),
        ROOM_TEST(a_private_game_is_met_by_its_key_and_never_names_it),
        ROOM_TEST(a_game_that_cannot_be_started_is_refused_with_the_cause),
        SCRATCH_TEST(every_offer_has_a_line_and_loads_under_its_title_a_fetched_one_too),
        SCRATCH_TEST(arenas_are_listed_whatever_their_folder_is_called),
        SCRATCH_TEST(an_arena_with_a_dot_in_its_name_is_offered_under_a_name_that_loads),
        SCRATCH_TEST(the_heads_of_a_written_arenas_columns_are_not_taken_for_its_remark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
