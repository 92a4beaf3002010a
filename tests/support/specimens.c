#include "support/specimens.h"

// Neighbouring fields differ, so that two which changed places would show.
#define ID 0x8102030405060708
#define TAG 0xa1a2a3a4
#define POSE                                                                                       \
    { {100.0625f, -25.5f}, -PI / 2 }
#define POSE_FIELDS " x=100.0625 m y=-25.5 m heading=270 degrees"
#define DRIVING 200, POSE, 1, -1, .command = {0.5f, -0.25f}
#define DRIVING_FIELDS "bz.tank life=200" POSE_FIELDS " left=1 right=-1 throttle=0.5039 turn=-0.252"
#define EVENT .number = 40000, .age_ms = 1230
#define EVENT_FIELDS " number=40000 age=1.23 s"
#define HIT ID, WEAPON_MINE, 2, .from = {-3, 4}
#define HIT_FIELDS " killer=0x8102030405060708 weapon=mine shot=2 from_x=-3 m from_y=4 m"

const Specimen specimens[] = {
    {{RECORD_SUMMARY,
      .summary = {STATUS_UNLINKED, TEAM_GREEN, TANK_SUPER, 5, true, -50, 40000, 7, 0xbeef, "Åda"}},
     "bz.summary status=missing link team=green tank=super handicap=5 robot=True score=-50 "
     "latest_event=40000 hears=7 digest=0xbeef name=Åda"},
    {{RECORD_TANK, .tank = {DRIVING}}, DRIVING_FIELDS},
    {{RECORD_TANK, .tank = {DRIVING, PICKUP_CLOAK, false, true}},
     DRIVING_FIELDS " pickup=cloak guarded=False uncloaked=True"},
    {{RECORD_TANK, .tank = {DRIVING, PICKUP_NONE, true, false, 400.25f, -1.5f}},
     DRIVING_FIELDS " pickup=none guarded=True uncloaked=False height=400.25 m climb=-1.5 m/s"},
    {{RECORD_MINE, .mine = {MINE_PERMANENT, {10.5f, -8}}},
     "bz.mine kind=permanent x=10.5 m y=-8 m"},
    {{RECORD_GUIDED, .guided = {300, POSE, -1, true}},
     "bz.guided shot=300" POSE_FIELDS " turn=-1 steered=True"},
    {{RECORD_PROFILE, .profile = {TAG, 300, 4}}, "bz.profile logo=0xa1a2a3a4 kills=300 deaths=4"},
    {{RECORD_PROFILE, .profile = {0, 1, 2, ABLE_TO_YIELD}},
     "bz.profile logo=0x00000000 kills=1 deaths=2 yields=True follows=False hears_well=False"},
    {{RECORD_PROFILE, .profile = {0, 1, 2, ABLE_TO_FOLLOW | ABLE_TO_HEAR_WELL, 3, 4}},
     "bz.profile logo=0x00000000 kills=1 deaths=2 yields=False follows=True hears_well=True "
     "captures=3 "
     "best_streak=4"},
    {{RECORD_GAME, .game = {GAME_PUBLIC, "friday", true, false, {"pit", TAG}, {"classic", 2}}},
     "bz.game kind=public fast=True noflag=False key=friday arena_hash=0xa1a2a3a4 arena=pit "
     "rules_hash=0x00000002 rules="},
    {{RECORD_ORIGIN, .origin = ID}, "bz.origin id=0x8102030405060708"},
    {{RECORD_HEARD, .heard = {TAG, 3}}, "bz.heard tag=0xa1a2a3a4 rank=3"},
    {{RECORD_HEARD, .heard = {TAG, 3, 40000}}, "bz.heard tag=0xa1a2a3a4 rank=3 sequence=40000"},
    {{RECORD_GAPS, .gaps = {3, 2, {TAG, 5}}},
     "bz.gaps rank=3 count=2 tag=0xa1a2a3a4 tag=0x00000005"},
    {{RECORD_LOST, .lost = TAG}, "bz.lost tag=0xa1a2a3a4"},
    {{RECORD_BAN, .ban = {ID, STATUS_DEAF}}, "bz.ban id=0x8102030405060708 status=deafness"},
    {{RECORD_HOLD, .hold = {31, 300}}, "bz.hold crate=31 count=300"},
    {{RECORD_CRATES, .crates = {2, {300, 4}}}, "bz.crates crates=2 count=300 count=4"},
    {{RECORD_TURN, .turn = 300}, "bz.turn claim=300"},
    {{RECORD_BOARD, .board = {300, true, false, 70000, 2, {500, -500}}},
     "bz.board round=300 over=True flags_out=False prelude=none clock=70000 ms captures=2 "
     "red_score=500 blue_score=-500"},
    {{RECORD_BOARD, .board = {1, false, true, .prelude = PRELUDE_COUNTDOWN, 400}},
     "bz.board round=1 over=False flags_out=True prelude=countdown clock=0 ms captures=0 "
     "red_score=0 blue_score=0 match=400"},
    {{RECORD_FLAG, .flag = {TEAM_BLUE, 300, ID, 65535, FLAG_DROPPED, {1, 2}}},
     "bz.flag team=blue grab=300 grabber=0x8102030405060708 step=65535 place=dropped x=1 m y=2 m"},
    {{RECORD_TALLY, .tally = {TAG, {1, 2}, {3, 4}}},
     "bz.tally owner=0xa1a2a3a4 red_captures=1 red_deaths=3 blue_captures=2 blue_deaths=4"},
    {{RECORD_VERDICT, .verdict = {300, -50, ID, "bob"}},
     "bz.verdict round=300 score=-50 id=0x8102030405060708 name=bob"},
    {{RECORD_WANT_EVENTS, .want_events = {TAG, 300}}, "bz.want_events owner=0xa1a2a3a4 first=300"},
    {{.type = RECORD_WANT_BOARD}, "bz.want_board"},
    {{RECORD_WANT_LOGO, .want_logo = {TAG, 5}}, "bz.want_logo owner=0xa1a2a3a4 pieces=0x00000005"},
    {{RECORD_LOGO, .logo = {TAG, LOGO_RIGHT_SIDE, 31, {1, 2}}},
     "bz.logo hash=0xa1a2a3a4 side=right piece=31 pixels=0102..128"},
    {{RECORD_SETUP, .setup = {ID, PART_RULES, 2, "bz"}},
     "bz.setup recorder=0x8102030405060708 part=rules size=2 text=627a"},
    {{RECORD_WANT_PART, .want_part = {PART_ARENA, TAG, {{1, 0, 0x80}}}},
     "bz.want_part part=arena hash=0xa1a2a3a4 size=3 held=010080"},
    {{RECORD_PART, .part = {PART_RULES, TAG, 65536, {1, 2}}},
     "bz.part part=rules hash=0xa1a2a3a4 size=65536 digest=0102..32"},
    {{RECORD_PART, .part = {PART_ARENA, TAG, 262144, {1, 2}, "snow"}},
     "bz.part part=arena hash=0xa1a2a3a4 size=262144 digest=0102..32 theme=snow"},
    {{RECORD_PIECE, .piece = {300, 2, "bz"}}, "bz.piece number=300 size=2 text=627a"},
    {{RECORD_STANCE,
      .stance = {ID,
                 true,
                 0xbeef,
                 {1, 2, 3, 4, false, false, true, {"pit", 5}, {"hill", 6}, 1, .barred = {TAG}}}},
     "bz.stance origin=0x8102030405060708 person=True paused=False standings=0xbeef "
     "agenda=0x00000001 serial=2 match=3 deal=0x00000004 fast=False noflag=True "
     "arena_hash=0x00000005 arena=pit rules_hash=0x00000006 rules=hill count=1 barred=0xa1a2a3a4"},
    {{RECORD_MOTION, .motion = {{1, 2, MOTION_KICK, TAG, ID, "ada", "bob"}, 19900, BALLOT_NO}},
     "bz.motion id=0x00000001 agenda=0x00000002 kind=kick value=0xa1a2a3a4 "
     "caller=0x8102030405060708 age=19.9 s ballot=no caller_name=ada subject=bob"},
    {{RECORD_TOTAL, .total = {TAG, 1, 2 << 16 | 3, 5, 4, 6, 7, 8, -50, true, "tin"}},
     "bz.total key=0xa1a2a3a4 holder=0x00000001 last_match=2 last_round=3 rounds=5 wins=4 kills=6 "
     "deaths=7 captures=8 points=-50 robot=True name=tin"},
    {{RECORD_SHOT, EVENT, .shot = {300, POSE, TEAM_BLUE, TANK_RUNNER, true}},
     "bz.shot" EVENT_FIELDS " shot=300" POSE_FIELDS " team=blue tank=runner guided=True"},
    {{RECORD_SHOT, EVENT, .shot = {1, POSE, .pickup = PICKUP_LASER, 1.23f, -0.25f}},
     "bz.shot" EVENT_FIELDS " shot=1" POSE_FIELDS
     " team=red tank=regular guided=False pickup=laser height=1.23 m slope=-0.25"},
    {{RECORD_DEATH, EVENT, .death = {HIT, POSE, TANK_STEALTH, true, 200, 3}},
     "bz.death" EVENT_FIELDS HIT_FIELDS POSE_FIELDS
     " tank=stealth by_team_mate=True life=200 round=3"},
    {{RECORD_DEATH, EVENT, .death = {HIT, POSE, .pickup = PICKUP_WINGS, true, 6}},
     "bz.death" EVENT_FIELDS HIT_FIELDS POSE_FIELDS
     " tank=regular by_team_mate=False life=0 round=0 pickup=wings rabbit=True height=6 m"},
    {{RECORD_BLAST, EVENT, .blast = {1, -2}}, "bz.blast" EVENT_FIELDS " x=1 m y=-2 m"},
    {{RECORD_CHAT, EVENT, .chat = {AUDIENCE_ONE, TEAM_BLUE, TAG, "こんにちは"}},
     "bz.chat" EVENT_FIELDS " audience=one team=blue to=0xa1a2a3a4 text=こんにちは"},
    {{RECORD_FLAG_NEWS, EVENT, .flag_news = {NEWS_HOME, TEAM_BLUE}},
     "bz.flag_news" EVENT_FIELDS " news=sent home team=blue"},
    {{RECORD_PING, EVENT, .ping = {TAG, true, 70000}},
     "bz.ping" EVENT_FIELDS " to=0xa1a2a3a4 reply=True clock=70000 ms"},
    {{RECORD_PARRY, EVENT, .parry = {HIT}}, "bz.parry" EVENT_FIELDS HIT_FIELDS},
    {{RECORD_VOID, EVENT}, "bz.void" EVENT_FIELDS},
};
const int specimen_count = COUNT(specimens);
