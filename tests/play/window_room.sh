#!/bin/bash
# The projector, and a game that is recorded by itself and watched from the front screen.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

# The projector has no dashboard, but it has its strip.
is_drawn() { shows "$1" 100x30+10+445 '#ffcf4a' || shows "$1" 20x20+20+450 '#0b0b1a'; }
has_leaderboard() { shows "$1" 4x100+407+300 '#ffcf4a'; }
has_card() { jq -e '.arena == "duel.arena" and .players == 4' .local/state/bz/recordings/*.json; }
has_kill_marks() { shows "$1" 200x10+425+364 '#ff6a55'; }
is_at_front() { shows "$1" 4x100+311+200 '#d0a93f'; }
offers_recordings() { shows "$1" 30x14+120+368 '#fff4dc'; } # a row that the first frame may lack
lists_recordings() { shows "$1" 12x8+32+182 '#55f0ff'; } # by the rim of the first
is_awake() { (($(xprintidle) < 1500)); }

test_a_projector_finds_the_game_and_its_recording_plays_from_the_front_screen() {
    start_display
    write_duel
    open_window wall a1 -projector -join friday -fps 5
    lan-lab on a2 bzrobot -count 4 -level 10 -public friday -arena duel.arena -rules duel.rules \
        >robots.out 2>&1 &
    local robots=$!
    await 30 has_leaderboard wall
    await 60 has_card
    await 30 logged wall.log '.event == "kill"'
    await 5 is_awake
    finish "${pid[wall]}"
    finish "$robots"

    bz -n ada -keys classic -geometry 640x480 -fps 10 -log ada.log >ada.out 2>&1 &
    pid[ada]=$!
    await 60 has_window_besides
    window[ada]=$(windows)
    await 30 is_at_front ada
    await 30 offers_recordings ada
    press ada Up Up Up Return
    await 30 lists_recordings ada
    press ada Return
    await 30 has_kill_marks ada
    press ada period
    await 30 logged ada.log '.event == "kill"'
    press ada Escape
    await 30 logged ada.log '.event == "scores"'
    await 30 is_at_front ada
    finish "${pid[ada]}"
}

run_tests "$@"
