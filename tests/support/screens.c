#include "support/screens.h"
#include "store/link_code.h"

#include "base/language.h"
#include "base/text.h"
#include "rules/mode.h"
#include "rules/result.h"
#include "store/game_file.h"
#include "store/part_list.h"
#include "support/stock.h"
#include "support/throng.h"
#include "view/cockpit/settings_rows.h"

#include <stdlib.h>

void screen_use_rules(Pilot *pilot, const char *name) {
    pilot->snapshot.rules = stock_rules(name);
}

static void use_device(Pilot *pilot, int variant) {
    static const Device devices[] = {DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_PAD};
    pilot->cockpit.device = pilot->cockpit.steering.device = devices[variant % COUNT(devices)];
}

static void add_players(Pilot *pilot, int count) {
    static const char *const names[] = {"Sprocket", "Ratchet", "Dynamo", "Gimbal", "Piston"};
    for (int i = 0; i < count; i++) {
        Player *player = pilot_add_player(pilot, names[i % COUNT(names)], (Team)((i + 1) % TEAMS),
                                          (Vec2){240 * (float)(i % 2), 120 + 90 * (float)(i % 5)});
        player->tank.kind = (TankKind)(i % TANK_KINDS);
        player->origin = player->id;
        player->tank.handicap = i % 3;
        player->robot = i % 2;
        player->score = 1000 - 25 * i;
        player->presence = i == 2 ? PRESENCE_GHOST : PRESENCE_HERE;
    }
}

static void add_games(Pilot *pilot, int count) {
    Snapshot *snapshot = &pilot->snapshot;
    for (int i = 0; i < count; i++)
        snapshot->listings[snapshot->listing_count++] =
            (Listing){.id = (uint64_t)i + 1,
                      .spec = {.kind = (GameKind)(i % 3),
                               .key = "friday",
                               .fast = i == 1,
                               .noflag = i == 1,
                               .arena.title = "classic",
                               .rules.title = "classic"},
                      .locked = i % 3 == GAME_PRIVATE,
                      .joined = i == 1 && snapshot->traits.shared,
                      .player_count = 12 - i,
                      .names = "bob"};
}

static void add_saves(Pilot *pilot, int count) {
    SavedGames *saved = &pilot->snapshot.saved;
    for (int i = 0; i < count; i++)
        saved->games[saved->count++] = (SavedGame){.id = (uint64_t)i + 1,
                                                   .kids = i % 2,
                                                   .practice = i % 4 > 1,
                                                   .pace = (Pace)(i % 3),
                                                   .level = 10,
                                                   .tanks = 3,
                                                   .score = 12500};
}

static void advise(Pilot *pilot, const char *format, const char *first, const char *second) {
    text_format(pilot->snapshot.advice, EVENT_TEXT_BYTES, format, first, second);
}

static void first_name(Pilot *pilot, int variant) {
    use_device(pilot, 2 * variant);
    pilot->cockpit.front.asks_name = true;
}

static void first_keys(Pilot *pilot, int variant) {
    use_device(pilot, 2 * variant);
    pilot->cockpit.front.asks_keys = true;
}

static void front(Pilot *pilot, int variant) {
    pilot->snapshot.listening = variant == 0;
    add_saves(pilot, variant);
    add_games(pilot, variant > 1 ? variant : 0);
    if (variant == 1)
        advise(pilot,
               tr("No game is heard on %s. If others are playing, let UDP to %s in through your "
                  "firewall."),
               "enp0s31f6", "239.192.66.90:16986");
}

static void solo_set_up(Pilot *pilot, int variant) {
    add_saves(pilot, 1);
    front_choose_cell(&pilot->cockpit.front, SOLO_ROW_PACE, variant);
    front_choose_cell(&pilot->cockpit.front, SOLO_ROW_KIDS, variant);
    cockpit_open(&pilot->cockpit, PANEL_SOLO, &pilot->snapshot);
}

static void saved_games(Pilot *pilot, int variant) {
    add_saves(pilot, SAVES_SHOWN - variant);
}

static void games(Pilot *pilot, int variant) {
    use_device(pilot, variant);
    add_games(pilot, 4 * variant);
    if (variant == 0 && pilot->snapshot.traits.shared)
        advise(pilot,
               tr("Nobody else is here. Listening to %s on %s. Try -robots 3 or -solo. "
                  "If others are playing, open that UDP port in your firewall."),
               "239.192.66.90:16986", "enp0s31f6");
}

static void game_key(Pilot *pilot, int variant) {
    cockpit_open(&pilot->cockpit, PANEL_GAMES, &pilot->snapshot);
    use_device(pilot, variant);
    message_line_open(&pilot->cockpit.line, LINE_PRIVATE_KEY, "friday", KEY_NONE);
}

// Each arena and rule set in turn.
static void offers(Pilot *pilot, int variant) {
    Repertoire *repertoire = &pilot->snapshot.repertoire;
    HostForm *form = &pilot->cockpit.form;
    Game *game = allocate(1, sizeof *game);
    use_device(pilot, variant);
    add_players(pilot, 2);
    part_list_read(repertoire);
    for (HostRow row = 0; row <= HOST_ROW_PLAYER; row++)
        host_form_step(form, row, variant, &pilot->snapshot);
    const char *name = host_form_offer(form, PART_ARENA, &pilot->snapshot)->name;
    if (game_load_arena(game, name, &(Error){0}))
        memcpy(repertoire->mapped, name, sizeof repertoire->mapped);
    repertoire->map = game->arena;
    pilot->world->paused = variant == 1;
    free(game);
}

static void vote(Pilot *pilot, int variant) {
    use_device(pilot, variant);
    add_players(pilot, 4);
    pilot->snapshot.vote = (VoteStatus){.open = true,
                                        .kind = (MotionKind)variant,
                                        .caller = "Sprocket",
                                        .subject = "Ratchet",
                                        .yes = 12,
                                        .no = 10,
                                        .people = 40,
                                        .left_s = 14,
                                        .asks = variant != 3,
                                        .ballot = variant == 3 ? BALLOT_NO : BALLOT_NONE};
    pilot->world->paused = variant == MOTION_RESUME || variant == MOTION_RESTART;
}

static void near_miss(Pilot *pilot, int variant) {
    use_device(pilot, 2 * variant);
    add_games(pilot, 1);
    pilot->snapshot.near_miss = 1;
}

static void prelude(Pilot *pilot, int variant) {
    pilot->world->round = (Round){
        .number = 1, .prelude = variant ? PRELUDE_COUNTDOWN : PRELUDE_WARM_UP, .left_s = 2.7f};
}

static void result(Pilot *pilot, int variant) {
    World *world = pilot->world;
    use_device(pilot, variant);
    add_players(pilot, variant % 2 ? 39 : 2);
    for (Player *player = world->players; player < world->players + world->player_count; player++)
        player->line = (RoundLine){true, player->team, player->score, player->score / 50, 12, 1, 4};
    world->round = (Round){.number = 12,
                           .over = true,
                           .left_s = 4,
                           .ended = variant < 5 ? 12 : 0,
                           .decided = variant <= 3,
                           .winner_id = world->players[1].id,
                           .winner = "Sprocket",
                           .team_scores = {1500, variant == 2 ? 1500 : -1500},
                           .team_points = {12500, 13500},
                           .between_teams = variant > 0,
                           .drawn = variant == 3,
                           .winning_team = variant == 2 ? TEAM_BLUE : TEAM_RED};
}

static void standings(Pilot *pilot, int variant) {
    StandingsStatus *status = &pilot->snapshot.standings;
    use_device(pilot, variant);
    for (; status->count < 20 * variant; status->count++)
        status->rows[status->count] = (Total){.name = "Sprocket",
                                              .rounds = 12,
                                              .wins = 7,
                                              .kills = 120,
                                              .deaths = 99,
                                              .points = 12500};
    status->own = (Total){.name = "ada", .rounds = 1};
    status->own_place = status->count;
}

static void lobby(Pilot *pilot, int variant) {
    pilot->snapshot.joining = variant == 3 ? JOINING_SEEKS : (Joining)variant;
    pilot->snapshot.game.spec = (GameSpec){variant == 3 ? GAME_OPEN : GAME_PUBLIC, .key = "friday"};
    if (variant == 3)
        advise(pilot,
               tr("No game is heard on %s. If others are playing, let UDP to %s in through your "
                  "firewall."),
               "enp0s31f6", "239.192.66.90:16986");
}

static void invite(Pilot *pilot, int variant) {
    InviteStatus *status = &pilot->snapshot.invite;
    *status = (InviteStatus){(InviteState)(variant % 4), .guests = 12};
    pilot->snapshot.game.spec.kind = (GameKind)(variant % 3);
    if (status->state >= INVITE_OPEN)
        status->link = (LinkText){"http://198.51.100.123:16987/#k7mw2qx9hd4rt6bn"};
    status->code = link_code(&status->link);
    if (variant == 6)
        error_format(&status->trouble,
                     tr("%s; for guests from the Internet, forward UDP and TCP port %d to %s"),
                     tr("no router answers by UPnP or NAT-PMP"), GATE_PORT, "192.168.178.123");
}

static void gate_lobby(Pilot *pilot, int variant) {
    invite(pilot, INVITE_AS_GUEST);
    pilot->snapshot.joining = variant ? JOINING_LACKS_KEY : JOINING_SEEKS;
    pilot->cockpit.lacked_key = true;
}

// Each row in turn, and each choice of those that have words.
static void settings(Pilot *pilot, int variant) {
    Cockpit *cockpit = &pilot->cockpit;
    int rows[PREFERENCES + 1];
    const int count = settings_rows(rows);
    cockpit_open(cockpit, PANEL_SETTINGS, &pilot->snapshot);
    cockpit->settings.item[PAGE_SETTINGS] = variant % count;
    settings_pick(cockpit, PREFERENCE_STEERING, variant % 4);
    settings_pick(cockpit, PREFERENCE_KEYS, variant % KEY_SETS);
    cockpit->preferences.origins[PREFERENCE_NAME] = ORIGIN_VARIABLE;
    cockpit->preferences.origins[PREFERENCE_FULLSCREEN] = ORIGIN_FLAG;
    cockpit->preferences.origins[PREFERENCE_VOLUME] = ORIGIN_RESOURCE;
}

static void settings_name(Pilot *pilot, int variant) {
    use_device(pilot, 2 * variant);
    settings_menu_ask_name(&pilot->cockpit, &pilot->snapshot);
}

static void settings_keys(Pilot *pilot, int variant) {
    Cockpit *cockpit = &pilot->cockpit;
    SettingsMenu *menu = &cockpit->settings;
    cockpit_open(cockpit, PANEL_SETTINGS, &pilot->snapshot);
    menu->page = PAGE_KEYS;
    menu->first_key_row = min_int(variant * KEY_ROWS_SHOWN, CONTROLS - KEY_ROWS_SHOWN);
    menu->item[PAGE_KEYS] = menu->first_key_row;
    menu->listening_until_ms = variant < 2 ? cockpit->now_ms + LISTEN_MS : 0;
    menu->contested = variant == 0 ? 'b' : KEY_NONE;
}

static void help(Pilot *pilot, int variant) {
    use_device(pilot, 2 * variant);
    cockpit_prefer_number(&pilot->cockpit, PREFERENCE_KEYS, variant / 2);
}

static void scores(Pilot *pilot, int variant) {
    add_players(pilot, variant ? 40 : 6);
    pilot->world->flags_out = true;
    pilot->snapshot.rules.time_limit_s = 300;
    pilot->snapshot.rules.score_limit = 2000;
    pilot->world->round = (Round){.number = 2,
                                  .left_s = 200,
                                  .over = variant,
                                  .decided = true,
                                  .winner = "Sprocket",
                                  .winning_score = 2000};
}

static void spawn(Pilot *pilot, int variant) {
    use_device(pilot, variant);
    add_players(pilot, 12);
    pilot->world->picking = variant == 3;
    pilot->world->spawn_wait_s = variant % 2 ? 5 : 0;
    pilot_kill(pilot, pilot->me, &pilot->world->players[3], (Weapon)(variant % WEAPONS));
    pilot_wait(pilot, 2100);
}

static void paused(Pilot *pilot, int variant) {
    use_device(pilot, 2 * variant);
    pilot->snapshot.solo.paused = true;
}

static void game_over(Pilot *pilot, int variant) {
    SoloStatus *solo = &pilot->snapshot.solo;
    *solo = (SoloStatus){.over = true, .level = 10, .seed = 4000000000U, .place = variant};
    solo->unranked = variant ? NULL : "A game with home-made rules takes no place in the top ten.";
    pilot->me->score = 12500;
    while (solo->top.count < 10)
        solo->top.places[solo->top.count++] =
            (TopScore){"Sprocket", 12500, 10, .date = "1999-05-01"};
}

static void invalid(Pilot *pilot, int variant) {
    pilot->me->presence = PRESENCE_INVALID;
    pilot_note(pilot, (Event){EVENT_INVALIDATE, event_who(pilot->me), .cause = (Cause)variant});
}

static void battle(Pilot *pilot, int variant) {
    Cockpit *cockpit = &pilot->cockpit;
    use_device(pilot, variant);
    add_players(pilot, 4);
    const Who other = event_who(&pilot->world->players[1]);
    pilot->me->tank.kind = (TankKind)(variant % TANK_KINDS);
    pilot->me->score = 1250;
    pilot->snapshot.autopilot = variant >= 4;
    pilot->snapshot.solo = (SoloStatus){.level = 10, .kills_to_go = 12, .tanks = 3};
    pilot->snapshot.solo.practice = variant == 1;
    pilot->world->mines[variant % MINE_KINDS].laid = variant > 0;
    pilot->world->reload_left_s = variant == 3 ? 5 : 0;
    cockpit->identified = other.id;
    cockpit->identified_until_ms = variant == 4 ? cockpit->now_ms + 1000 : 0;
    pilot_note(pilot, (Event){EVENT_CHAT, other, .text = "gg", .audience = variant % 3});
    pilot_note(pilot, (Event){EVENT_CAPTURE, .player = variant % 2 ? other : event_who(pilot->me)});
    if (variant == 2)
        pilot_kill(pilot, &pilot->world->players[3], pilot->me, WEAPON_GUIDED);
    if (variant == 5)
        message_line_open(&cockpit->line, LINE_TO_TEAM, "/help", KEY_NONE);
}

// By the flag, with it, through the binoculars, and on a guided missile.
static void errand(Pilot *pilot, int variant) {
    World *world = pilot->world;
    add_players(pilot, 4);
    world->flags_out = true;
    pilot->snapshot.rules.time_limit_s = 300;
    world->round = (Round){.number = 1, .left_s = 200};
    world->flags[TEAM_BLUE].carrier = variant == 1 ? PILOT_ID : 0;
    pilot->cockpit.rig.binoculars = variant == 2;
    const Pose ahead = {{0, 40}, PI / 2};
    pilot->me->guiding = variant == 3;
    if (variant == 1)
        pilot_note(pilot, (Event){EVENT_CAPTURE, .player = event_who(&world->players[1])});
    if (variant == 3)
        world->missiles[world->missile_count++] = (Missile){
            .owner = PILOT_ID, .guided = true, .left_m = 350, .pose = ahead, .before = ahead};
}

static void watching(Pilot *pilot, int variant) {
    static const Key keys[] = {KEY_NONE, 'c', 'v'};
    add_players(pilot, 2);
    pilot->snapshot.replay = (ReplayStatus){.speed = 1, .at_ms = 61000, .length_ms = 600000};
    for (int i = 0; i < TIME_BAR_CELLS; i++)
        pilot->snapshot.replay.cells[i] =
            (uint8_t)((i * i % 7 < 2 ? MARK_KILL : 0) | (i % 50 == 49 ? MARK_ROUND : 0));
    if (keys[variant])
        pilot_tap(pilot, keys[variant]);
}

static void recordings(Pilot *pilot, int variant) {
    RecordedGames *list = &pilot->snapshot.recordings;
    add_saves(pilot, 1);
    for (; list->count < 12; list->count++)
        list->games[list->count] =
            (RecordedGame){.id = (uint64_t)list->count + 1,
                           .length_ms = 754000 * (int64_t)(list->count + 1),
                           .when = "1999-05-01 20:00",
                           .spec = {(GameKind)(list->count % 3), "friday", .arena.title = "classic",
                                    .rules.title = "arcade"},
                           .player_count = 12,
                           .names = "ada, bob"};
    if (variant == 1) {
        cockpit_open(&pilot->cockpit, PANEL_RECORDINGS, &pilot->snapshot);
        message_line_open(&pilot->cockpit.line, LINE_PRIVATE_KEY, "friday", KEY_NONE);
    }
}

// Nobody; a round; a warm-up; a countdown; a vote in a pause; a result.
static void projector(Pilot *pilot, int variant) {
    Snapshot *snapshot = &pilot->snapshot;
    World *world = pilot->world;
    snapshot->projects = true;
    snapshot->game.spec = (GameSpec){(GameKind)(variant % 3), "friday", .arena.title = "classic",
                                     .rules.title = "arcade"};
    snapshot->rules.time_limit_s = 900;
    add_players(pilot, variant ? 12 : 0);
    for (int i = 0; i < 12 && variant > 2; i++)
        snapshot->standings.rows[snapshot->standings.count++] =
            (Total){.wins = (uint16_t)(11 - i), .points = 12500, .name = "Sprocket"};
    world->round = (Round){.number = 12,
                           .prelude = variant == 2   ? PRELUDE_WARM_UP
                                      : variant == 3 ? PRELUDE_COUNTDOWN
                                                     : PRELUDE_NONE,
                           .over = variant == 5,
                           .left_s = variant == 3 ? 4.5f : 800,
                           .ended = variant == 3 ? 11 : 0,
                           .decided = true,
                           .team_points = {13500, 12500},
                           .between_teams = true};
    world->flags_out = variant == 1;
    world->paused = variant == 4;
    snapshot->vote = (VoteStatus){variant == 4, MOTION_SHUFFLE, "Sprocket",  .yes = 3,
                                  .no = 2,      .people = 12,   .left_s = 15};
    if (variant == 0)
        pilot_wait(pilot, 2000);
    if (variant == 1)
        pilot_kill(pilot, &world->players[1], &world->players[2], WEAPON_MISSILE);
    if (variant == 5)
        result_take_lines(world);
}

static void projector_with_link(Pilot *pilot, int variant) {
    projector(pilot, variant);
    invite(pilot, INVITE_OPEN);
    pilot->snapshot.game.spec.kind = (GameKind)(variant % 3);
    if (variant == 3)
        pilot->snapshot.invite.code = (QrCode){0};
}

static const char *const mode_names[] = {"party", "teams", "hill", "survivor", "rabbit"};
enum { MODES = COUNT(mode_names) };

// A round of each mode in turn, as it stands for a player who is not doing well.
static void play_mode(Pilot *pilot, int variant) {
    World *world = pilot->world;
    const char *name = mode_names[variant % MODES];
    screen_use_rules(pilot, name);
    add_players(pilot, 7);
    const Mode *mode = mode_of(world->rules);
    world->round = (Round){.number = 2, .left_s = 100};
    world->zone = mode->zone ? mode->zone(world, 30000) : (Zone){0};
    world->rabbit = mode->has_rabbit ? world->players[1].id : 0;
    world->team_scores[TEAM_RED] = 28;
    world->team_scores[TEAM_BLUE] = 39;
    world->can_jump = true;
    if (world->zone.kind == ZONE_HILL)
        world->zone.at = world->players[1].tank.pose.at;
    pilot->snapshot.game.spec = (GameSpec){GAME_PUBLIC, "friday", .arena.title = "classic"};
    text_format(pilot->snapshot.game.spec.rules.title, GAME_TITLE_BYTES, "%s", name);
}

static void kill_with(Pilot *pilot, Player *victim, PickupKind pickup) {
    const Player *killer = &pilot->world->players[1];
    victim->alive = false;
    pilot_note(pilot, (Event){EVENT_KILL, event_who(victim), event_who(killer), victim->tank.pose,
                              .from = killer->tank.pose.at, .pickup = pickup});
}

// Then each again, with the player in the thick of it.
static void mode(Pilot *pilot, int variant) {
    World *world = pilot->world;
    play_mode(pilot, variant);
    kill_with(pilot, &world->players[4], (PickupKind)(variant + 1));
    if (variant < MODES)
        return;
    pilot->me->score = 1250;
    pilot->me->guarded = true;
    world->rabbit = world->rabbit ? PILOT_ID : 0;
    world->zone.at = (Vec2){0, world->zone.kind == ZONE_SAFE ? -500 : 0};
    world->zone.radius_m = fminf(world->zone.radius_m, 480);
    world->exposed_s = world->zone.kind == ZONE_SAFE ? 1 : 0;
}

static void mode_start(Pilot *pilot, int variant) {
    play_mode(pilot, variant);
    pilot->world->round = (Round){.number = 1, .prelude = PRELUDE_COUNTDOWN, .left_s = 2.7f};
}

// On first coming; the last is too late for its round.
static void mode_spawn(Pilot *pilot, int variant) {
    play_mode(pilot, variant < MODES ? variant : 3);
    pilot->me->alive = pilot->cockpit.proceedings.has_driven = false;
    pilot->world->out = variant == MODES;
}

static void sitting_out(Pilot *pilot, int variant) {
    play_mode(pilot, 3);
    use_device(pilot, variant);
    pilot->world->out = true;
    pilot_kill(pilot, pilot->me, &pilot->world->players[1], WEAPON_FIELD);
    pilot_wait(pilot, 4000 * variant);
}

// Each pick-up is held and lies ahead, on each kind of ground in turn.
static void kit(Pilot *pilot, int variant) {
    const PickupKind kind = (PickupKind)(variant + 1);
    World *world = pilot->world;
    Arena *arena = &pilot->snapshot.game.arena;
    play_mode(pilot, 0);
    pilot->cockpit.hints.used = ~(1U << HINT_JUMP);
    pilot->me->tank.pickup = kind;
    pilot->me->tank.ground = (GroundKind)(variant % GROUND_KINDS);
    world->pickup_left_s = world->rules->pickups[kind].time_s - (variant % 3 ? 2.0f : 9);
    world->crates[0] = (Crate){kind, {-30, 70}};
    arena->patches[arena->patch_count++] = (Patch){pilot->me->tank.ground, {0, 0}, 200, 60, 30};
    arena->teleporters[arena->teleporter_count++] = (Teleporter){{40, 90}, 14, 0, {1, 0}};
    if (variant == 7)
        pilot_note(pilot, (Event){EVENT_PICKUP_END, .pickup = kind, .number = 1});
}

static void death_by_pickup(Pilot *pilot, int variant) {
    play_mode(pilot, 0);
    kill_with(pilot, pilot->me, variant ? PICKUP_PIERCE : PICKUP_SHOCK);
}

static void mode_result(Pilot *pilot, int variant) {
    screen_use_rules(pilot, mode_names[variant]);
    result(pilot, variant);
}

static void mode_projector(Pilot *pilot, int variant) {
    pilot->snapshot.projects = true;
    if (variant < MODES)
        mode(pilot, variant);
    else
        mode_start(pilot, variant);
}

// The player is the last of a thousand: in the battle, on the scores, and in the result.
static void crowd(Pilot *pilot, int variant) {
    World *world = pilot->world;
    screen_use_rules(pilot, variant ? "party" : "classic");
    throng_gather(pilot, THRONG_TANKS);
    pilot->me->score = -100;
    world->round = (Round){.number = 2, .left_s = 100};
    pilot_kill(pilot, &world->players[THRONG_TANKS - 4], pilot->me, WEAPON_MISSILE);
}

static void crowd_result(Pilot *pilot, int variant) {
    crowd(pilot, variant + 1);
    pilot->world->round = (Round){.number = 2, .over = true, .left_s = 4, .ended = 2};
    result_take_lines(pilot->world);
}

static void crowd_projector(Pilot *pilot, int variant) {
    pilot->snapshot.projects = true;
    (variant ? crowd_result : crowd)(pilot, 1);
}

const Screen screens[] = {
    {"first-name", &visit_front, PANEL_NAME, 2, first_name, NATIVE},
    {"first-keys", &visit_front, PANEL_KEY_SETS, 2, first_keys, NATIVE},
    {"front", &visit_front, PANEL_FRONT, 4, front, NATIVE},
    {"front-games", &visit_front, PANEL_GAMES, 3, games, NATIVE},
    {"solo-set-up", &visit_front, PANEL_SOLO, 3, solo_set_up, ANYWHERE},
    {"saved", &visit_front, PANEL_SAVED, 1, saved_games, NATIVE},
    {"front-recordings", &visit_front, PANEL_FRONT, 1, recordings, NATIVE},
    {"recordings", &visit_front, PANEL_RECORDINGS, 2, recordings, NATIVE},
    {"settings", &visit_front, PANEL_SETTINGS, 12, settings, ANYWHERE},
    {"settings-name", &visit_lan, PANEL_SETTINGS, 2, settings_name, ANYWHERE},
    {"settings-keys", &visit_lan, PANEL_SETTINGS, CONTROLS / KEY_ROWS_SHOWN + 1, settings_keys,
     NATIVE},
    {"menu", &visit_lan, PANEL_MENU, 3, use_device, ANYWHERE},
    {"solo-menu", &visit_solo, PANEL_MENU, 1, use_device, ANYWHERE},
    {"games", &visit_lan, PANEL_GAMES, 3, games, ANYWHERE},
    {"solo-games", &visit_solo, PANEL_GAMES, 1, games, ANYWHERE},
    {"watch-games", &visit_watch, PANEL_GAMES, 1, games, ANYWHERE},
    {"game-key", &visit_lan, PANEL_GAMES, 2, game_key, ANYWHERE},
    {"host", &visit_front, PANEL_HOST, 10, offers, NATIVE},
    {"votes", &visit_lan, PANEL_VOTES, 10, offers, ANYWHERE},
    {"vote", &visit_lan, PANEL_NONE, MOTION_KINDS, vote, ANYWHERE},
    {"vote-in-menu", &visit_lan, PANEL_VOTES, 1, vote, ANYWHERE},
    {"near-miss", &visit_lan, PANEL_NONE, 2, near_miss, ANYWHERE},
    {"prelude", &visit_lan, PANEL_NONE, 2, prelude, ANYWHERE},
    {"result", &visit_lan, PANEL_RESULT, 6, result, ANYWHERE},
    {"standings", &visit_lan, PANEL_STANDINGS, 3, standings, ANYWHERE},
    {"lobby", &visit_lobby, PANEL_LOBBY, 4, lobby, ANYWHERE},
    {"gate-lobby", &visit_lobby, PANEL_LOBBY, 2, gate_lobby, ANYWHERE},
    {"invite", &visit_lan, PANEL_INVITE, 7, invite, ANYWHERE},
    {"link", &visit_front, PANEL_LINK, 2, use_device, ANYWHERE},
    {"help", &visit_lan, PANEL_HELP, 3, help, ANYWHERE},
    {"solo-help", &visit_solo, PANEL_HELP, 3, help, ANYWHERE},
    {"replay-help", &visit_replay, PANEL_HELP, 3, help, NATIVE},
    {"scores", &visit_lan, PANEL_SCORES, 2, scores, ANYWHERE},
    {"spawn", &visit_lan, PANEL_SPAWN, WEAPONS, spawn, ANYWHERE},
    {"paused", &visit_solo, PANEL_PAUSED, 2, paused, ANYWHERE},
    {"game-over", &visit_solo, PANEL_GAME_OVER, 3, game_over, ANYWHERE},
    {"invalid", &visit_lan, PANEL_INVALID, 3, invalid, ANYWHERE},
    {"actions", &visit_lan, PANEL_ACTIONS, 1, use_device, ANYWHERE},
    {"battle", &visit_lan, PANEL_NONE, 8, battle, ANYWHERE},
    {"errand", &visit_lan, PANEL_NONE, 4, errand, ANYWHERE},
    {"mode", &visit_lan, PANEL_NONE, 2 * MODES, mode, ANYWHERE},
    {"mode-start", &visit_lan, PANEL_NONE, MODES, mode_start, ANYWHERE},
    {"mode-spawn", &visit_lan, PANEL_SPAWN, MODES + 1, mode_spawn, ANYWHERE},
    {"mode-out", &visit_lan, PANEL_NONE, 2, sitting_out, ANYWHERE},
    {"mode-kit", &visit_lan, PANEL_NONE, PICKUP_KINDS - 1, kit, ANYWHERE},
    {"mode-death", &visit_lan, PANEL_NONE, 2, death_by_pickup, ANYWHERE},
    {"mode-help", &visit_lan, PANEL_HELP, 1, play_mode, ANYWHERE},
    {"mode-scores", &visit_lan, PANEL_SCORES, 3, play_mode, ANYWHERE},
    {"mode-result", &visit_lan, PANEL_RESULT, 2, mode_result, ANYWHERE},
    {"mode-projector", &visit_watch, PANEL_NONE, 2 * MODES, mode_projector, NATIVE},
    {"crowd", &visit_lan, PANEL_NONE, 2, crowd, ANYWHERE},
    {"crowd-scores", &visit_lan, PANEL_SCORES, 1, crowd, ANYWHERE},
    {"crowd-result", &visit_lan, PANEL_RESULT, 1, crowd_result, ANYWHERE},
    {"crowd-projector", &visit_watch, PANEL_NONE, 2, crowd_projector, NATIVE},
    {"solo", &visit_solo, PANEL_NONE, 2, battle, ANYWHERE},
    {"watch", &visit_watch, PANEL_NONE, 3, watching, ANYWHERE},
    {"projector", &visit_watch, PANEL_NONE, 6, projector, NATIVE},
    {"projector-link", &visit_watch, PANEL_NONE, 6, projector_with_link, NATIVE},
    {"replay", &visit_replay, PANEL_NONE, 3, watching, NATIVE},
};
const int screen_count = COUNT(screens);

Pilot *screen_stage(const Screen *screen, int variant, TextSize size, const Gadget *gadget,
                    Ruler ruler) {
    Pilot *pilot = pilot_create(screen->visit);
    Cockpit *cockpit = &pilot->cockpit;
    pilot->list.ruler = ruler;
    cockpit_prefer(cockpit, PREFERENCE_NAME, "Sprocket");
    cockpit_prefer_number(cockpit, PREFERENCE_TEXT_SIZE, (int)size);
    if (gadget)
        gadget_use(gadget, pilot);
    else
        cockpit_resize(cockpit, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX);
    cockpit->front.asks_name = cockpit->front.asks_keys = false;
    screen->stage(pilot, variant);
    if (cockpit->glass.touch)
        cockpit->device = cockpit->steering.device = DEVICE_TOUCH;
    if (cockpit_panel(cockpit, &pilot->snapshot) != screen->panel && screen->panel < PANEL_SPAWN)
        cockpit_open(cockpit, screen->panel, &pilot->snapshot);
    // The second frame knows which button has the focus.
    pilot_wait(pilot, 200);
    pilot_wait(pilot, 20);
    return pilot;
}
