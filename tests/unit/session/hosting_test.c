// A new game of the player's choosing, and what there is to choose from.
#include "base/text.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_hosted_game_has_the_chosen_name_arena_rules_and_robots),
        ROOM_TEST(a_private_game_is_met_by_its_key_and_never_names_it),
        ROOM_TEST(a_game_that_cannot_be_started_is_refused_with_the_cause),
        SCRATCH_TEST(every_offer_has_a_line_and_loads_under_its_title_a_fetched_one_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
