// Which sound tells of what, as docs/sound.md has it.
#include "rules/mode.h"
#include "support/check.h"
#include "view/cockpit/sound.h"

#include <stdio.h>
#include <stdlib.h>

// Three players, of whom the first listens from its tank.
typedef struct {
    Snapshot snapshot;
    World *world;
    Player *me, *ada, *bob;
    Soundscape soundscape;
    float pitch; // of the last cue
    char heard[256];
} Room;

// The names of what has been cued, after a second has passed.
static const char *heard(Room *room) {
    room->world->time_ms += 1000;
    sound_listen(&room->soundscape, &room->snapshot, &(Camera){.inside = room->me->id});
    int length = 0;
    room->heard[0] = '\0';
    for (int i = 0; i < room->soundscape.cue_count; i++) {
        const Cue *cue = &room->soundscape.cues[i];
        length += snprintf(room->heard + length, sizeof room->heard - (size_t)length, "%s%s",
                           i ? " " : "", sound_names[cue->sound]);
        room->pitch = cue->pitch;
    }
    room->soundscape.cue_count = 0;
    return room->heard;
}

static const char *heard_later(Room *room) {
    room->world->time_ms += 5000;
    return heard(room);
}

static const char *heard_of(Room *room, Event event) {
    sound_hear(&room->soundscape, &event, &room->snapshot);
    return heard(room);
}

static Room *room_open(const Mode *mode) {
    Room *room = allocate(1, sizeof *room);
    World *world = room->world = &room->snapshot.world;
    room->snapshot.rules.mode = mode;
    world->rules = &room->snapshot.rules;
    world->round = (Round){.number = 1, .left_s = 100};
    for (; world->player_count < 3; world->player_count++) {
        const PlayerId id = (PlayerId)world->player_count + 1;
        world->players[world->player_count] =
            (Player){.id = id, .origin = id, .team = TEAM_GREEN, .alive = true};
    }
    room->me = &world->players[0];
    room->ada = &world->players[1];
    room->bob = &world->players[2];
    assert_string_equal(heard(room), "");
    return room;
}

TEST(each_pick_up_is_taken_with_a_sound_of_its_name_and_seven_have_their_own_shot) {
    Room *room = room_open(&mode_party);
    int own_shots = 0;
    for (PickupKind kind = PICKUP_RAPID; kind <= PICKUP_RAM; kind++) {
        char name[32];
        snprintf(name, sizeof name, "take_%s", pickups[kind].name);
        assert_string_equal(heard_of(room, (Event){EVENT_PICKUP, .player.id = 1, .pickup = kind}),
                            name);
        snprintf(name, sizeof name, "fire_%s", pickups[kind].name);
        const char *shot = heard_of(room, (Event){EVENT_FIRE, .player.id = 1, .pickup = kind});
        assert_true(strcmp(shot, name) == 0 || strcmp(shot, "fire") == 0);
        own_shots += strcmp(shot, name) == 0;
    }
    assert_int_equal(own_shots, 7);
    free(room);
}

TEST(each_event_has_its_sound) {
    static const struct {
        Event event;
        const char *sound;
    } promises[] = {
        {{EVENT_JUMP, .player.id = 1}, "jump"},
        {{EVENT_LAND, .player.id = 1}, "land"},
        {{EVENT_TELEPORT, .player.id = 1}, "teleport"},
        {{EVENT_IMPACT, .surface = SURFACE_TELEPORTER}, "teleport"},
        {{EVENT_PARRY, .player.id = 2}, "parry"},
        {{EVENT_PICKUP_END, .player.id = 1}, "pickup_end"},
        {{EVENT_RABBIT, .player.id = 2}, "rabbit"},
        {{.kind = EVENT_ZONE}, "hill_moved"},
        {{EVENT_COUNTDOWN, .number = 4}, ""},
        {{EVENT_COUNTDOWN, .number = 3}, "count"},
        {{EVENT_COUNTDOWN, .number = 0}, "go"},
        {{.kind = EVENT_RESUME}, "go"},
        {{EVENT_JUMP, .player.id = 2, .pose.at.x = 900}, ""},
    };
    Room *room = room_open(&mode_party);
    for (int i = 0; i < COUNT(promises); i++)
        assert_string_equal(heard_of(room, promises[i].event), promises[i].sound);
    room->world->zone = (Zone){.kind = ZONE_SAFE, .radius_m = 100};
    assert_string_equal(heard_of(room, (Event){.kind = EVENT_ZONE}), "field_closes");
    free(room);
}

TEST(a_streak_sounds_from_the_third_kill_and_rises) {
    Room *room = room_open(&mode_party);
    float last_pitch = 0;
    for (room->me->streak = 1; room->me->streak <= 5; room->me->streak++) {
        assert_string_equal(heard(room), room->me->streak < 3 ? "" : "streak");
        assert_true(room->me->streak < 3 || room->pitch > last_pitch);
        last_pitch = room->pitch;
        assert_string_equal(heard(room), "");
    }
    room->me->streak = 0;
    room->ada->streak = 3;
    assert_string_equal(heard(room), "");
    free(room);
}

TEST(the_lead_is_heard_by_who_takes_it_and_who_loses_it_but_not_in_a_tie) {
    Room *room = room_open(&mode_party);
    room->me->score = 100;
    assert_string_equal(heard_later(room), "lead_taken");
    room->ada->score = 100;
    assert_string_equal(heard_later(room), "");
    room->ada->score = 200;
    assert_string_equal(heard_later(room), "lead_lost");
    room->bob->score = 300;
    assert_string_equal(heard_later(room), "");
    free(room);
}

TEST(a_lead_that_changes_every_second_is_heard_only_every_four) {
    Room *room = room_open(&mode_hill);
    int times = 0;
    for (int second = 1; second <= 20; second++) {
        (second % 2 ? room->me : room->ada)->score = second;
        times += *heard(room) != '\0';
    }
    assert_in_range(times, 4, 5);
    free(room);
}

TEST(between_teams_the_lead_and_the_round_are_the_teams) {
    Room *room = room_open(&mode_teams);
    room->me->team = TEAM_BLUE;
    room->me->score = 500;
    room->world->team_scores[TEAM_RED] = 1;
    assert_string_equal(heard_later(room), "");
    room->world->team_scores[TEAM_BLUE] = 2;
    assert_string_equal(heard_later(room), "lead_taken");
    room->world->round = (Round){1,
                                 .over = true,
                                 .decided = true,
                                 .winner_id = 2,
                                 .between_teams = true,
                                 .winning_team = TEAM_BLUE};
    assert_string_equal(heard(room), "round_won");
    free(room);
}

TEST(a_round_counts_its_last_five_seconds_and_tells_once_how_it_went) {
    Room *room = room_open(&mode_party);
    Round *round = &room->world->round;
    for (PlayerId winner = 1; winner <= 2; winner++) {
        for (int left_s = 7; left_s > 0; left_s--) {
            *round = (Round){(int)winner, .left_s = (float)left_s - 0.02f};
            assert_string_equal(heard(room), left_s <= 5 ? "count" : "");
        }
        *round = (Round){(int)winner, .over = true, .left_s = 3};
        assert_string_equal(heard(room), "");
        round->decided = true;
        round->winner_id = winner;
        assert_string_equal(heard(room), winner == 1 ? "round_won" : "round_lost");
        assert_string_equal(heard(room), "");
    }
    free(room);
}

TEST(what_was_so_before_a_jump_in_a_replay_is_no_news) {
    Room *room = room_open(&mode_party);
    room->me->score = 900;
    room->me->streak = 9;
    assert_string_equal(heard_of(room, (Event){.kind = EVENT_RESET}), "");
    assert_string_equal(heard_later(room), "");
    free(room);
}

TEST(the_hill_chimes_once_and_the_outside_warns_until_you_are_back) {
    Room *room = room_open(&mode_hill);
    room->world->zone = (Zone){.kind = ZONE_HILL, .radius_m = 30};
    assert_string_equal(heard(room), "hill_held");
    assert_string_equal(heard(room), "");
    room->world->zone.kind = ZONE_SAFE;
    room->me->tank.pose.at.x = 31;
    assert_string_equal(heard(room), "outside");
    room->world->exposed_s = 3;
    assert_string_equal(heard(room), "outside");
    assert_true(room->pitch > 1.2f);
    room->me->tank.pose.at.x = 29;
    assert_string_equal(heard(room), "");
    free(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_pick_up_is_taken_with_a_sound_of_its_name_and_seven_have_their_own_shot),
        cmocka_unit_test(each_event_has_its_sound),
        cmocka_unit_test(a_streak_sounds_from_the_third_kill_and_rises),
        cmocka_unit_test(the_lead_is_heard_by_who_takes_it_and_who_loses_it_but_not_in_a_tie),
        cmocka_unit_test(a_lead_that_changes_every_second_is_heard_only_every_four),
        cmocka_unit_test(between_teams_the_lead_and_the_round_are_the_teams),
        cmocka_unit_test(a_round_counts_its_last_five_seconds_and_tells_once_how_it_went),
        cmocka_unit_test(what_was_so_before_a_jump_in_a_replay_is_no_news),
        cmocka_unit_test(the_hill_chimes_once_and_the_outside_warns_until_you_are_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
