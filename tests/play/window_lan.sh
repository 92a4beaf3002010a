#!/bin/bash
# Windows that play each other, in the lab.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

# With no flags or bases, all that has a team's colour on the radar is a tank.
duel=(-arena duel.arena -rules duel.rules -noflag)
RED='#f77367' BLUE='#59abff'
has_moved() { [[ $(blip bob "$RED") =~ [0-9] && $(blip bob "$RED") != "$1" ]]; }

final_scores() { tail -n 1 "$1.log" | jq -ce '[.teams, (.players | map({name, score}) | sort)]'; }

# Bob's window is moved off Ada's, as X keeps no picture of a window that is covered.
open_two() { # HOST HOST OPTION...
    start_display 1280x480
    write_duel
    open_window bob "$2" -blue -public key "${@:3}"
    xdotool windowmove --sync "${window[bob]}" 640 0
    open_window ada "$1" -red -public key "${@:3}"
    meets ada bob
    meets bob ada
}

test_two_hosts_fight_and_agree_while_bzwho_lists_them() {
    open_two a1 a2 "${duel[@]}"
    lan-lab on a4 bzrobot -n eve -public other "${duel[@]}" -log eve.log >eve.out 2>&1 &
    local eve=$!
    spawn bob
    spawn ada
    await 30 blip bob "$RED"
    point ada "$CROSS_X" 20
    await 30 has_moved "$(blip bob "$RED")"
    hunt ada "$BLUE" '.event == "kill" and .killer == "ada" and .victim == "bob"'
    await 30 logged bob.log '.event == "kill" and .killer == "ada" and .victim == "bob"'
    await 30 listed ada bob
    finish "$eve"
    never logged eve.log '.player == "ada" or .player == "bob"'
    never logged ada.log '.player == "eve"'
    escape ada
    await 30 logged bob.log '.event == "leave" and .player == "ada"'
    escape bob
    [[ $(final_scores ada) == "$(final_scores bob)" ]]
    final_scores ada | grep -qF '[{"name":"ada","score":50},{"name":"bob","score":-50}]'
}

test_two_copies_meet_on_loopback_and_one_outlives_the_other() {
    open_two here here
    kill -KILL "${pid[bob]}"
    await 30 logged ada.log '.event == "drop" and .player == "bob"'
    spawn ada
    await 30 press_until_logged ada space '.event == "fire" and .player == "ada"'
    escape ada
}

test_a_flag_is_captured_between_two_windows() {
    start_display 1280x480
    write_duel
    open_window bob a2 -blue -public key -fast -arena duel.arena
    xdotool windowmove --sync "${window[bob]}" 640 0
    open_window ada a1 -red -public key -fast -arena duel.arena -autopilot
    spawn bob
    await 120 logged bob.log '.event == "capture" and .player == "ada"'
    logged bob.log '.event == "flag_grab" and .player == "ada"'
    escape ada
    await 30 logged bob.log '.event == "leave"'
    escape bob
    [[ $(final_scores ada | jq -c first) == "$(final_scores bob | jq -c first)" ]]
    final_scores bob | jq -e '.[0] | .red >= 500 and .blue == -.red'
}

run_tests "$@"
