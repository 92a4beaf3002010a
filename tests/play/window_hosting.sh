#!/bin/bash
# A game that is started from its screen, and a vote that is answered by a key.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

is_lit() { shows "$1" "$2" '#55f0ff'; } # by the rim of the button that has the focus
is_asked() { shows "$1" 4x10+30+14 '#ffcf4a'; }
has_spawned() { jq -es "[.[] | select(.event == \"spawn\" and .player == \"$1\")] | length >= $2" "$1.log"; }

test_a_host_starts_a_game_and_a_guest_who_missed_it_joins_and_votes_with_one_key_each() {
    start_display 1280x480
    lan-lab on a1 bz -n ada -keys classic -geometry 640x480 -fps 15 -log ada.log >ada.out 2>&1 &
    pid[ada]=$!
    await 60 has_window_besides
    window[ada]=$(windows)
    await 60 is_lit ada 12x8+10+140
    press ada --delay 150 Down Down Return
    await 20 is_lit ada 12x8+426+318
    press ada --delay 150 Down Down Return k e y Return Down Down Left Left Down Right Right \
        Down Right Down Down Return
    await 30 logged ada.log '.event == "game" and .arena == "pit" and .rules == "classic"'
    await 30 logged ada.log '.event == "join" and .player != "ada"'

    open_window bob a2 -public key
    xdotool windowmove "${window[bob]}" 640 0
    await 30 is_asked bob
    press bob y
    meets ada bob
    spawn bob

    press ada F5
    await 20 is_lit ada 12x8+16+94
    press ada --delay 150 Down Down Down Right Down Return
    await 30 is_asked bob
    press bob y
    for name in ada bob; do
        await 30 logged "$name.log" '.event == "game" and .arena == "vast"'
    done
    await 30 has_spawned bob 2
    await 30 has_circle bob
    finish "${pid[ada]}"
    finish "${pid[bob]}"
}

run_tests "$@"
