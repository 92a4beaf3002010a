#!/bin/bash
# A player who starts bz again has the same row, team and score.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

game=(-public key -fast -noflag -arena duel.arena -rules duel.rules)

adas_are() { # TEAM:SCORE...
    [[ $(lan-lab on a3 bzwho -json -wait 1 | jq -r '[.games[].players[] | select(.name == "ada") |
        "\(.team):\(.score)"] | sort | join(" ")') == "$*" ]]
}

test_the_seat_outlasts_a_crash_and_escape_and_a_second_copy_gets_its_own() {
    start_display
    write_duel
    lan-lab on a2 bzrobot -n bob -red -level 10 -log bob.log "${game[@]}" >bob.out 2>&1 &
    local bob=$!
    open_window ada a1 -blue "${game[@]}"
    await 30 press_until_logged ada Return '.event == "spawn" and .player == "ada"'
    await 60 logged ada.log '.event == "kill" and .victim == "ada"'
    await 20 adas_are blue:-50

    kill -KILL "${pid[ada]}"
    await 20 not has_window_besides
    open_window ada a1 "${game[@]}"
    await 20 adas_are blue:-50
    escape ada
    open_window ada a1 "${game[@]}"
    await 20 adas_are blue:-50

    lan-lab on a1 bz -n ada -geometry 640x480 -fps 5 "${game[@]}" >second.out 2>&1 &
    local second=$!
    await 30 adas_are blue:-50 green:0
    finish "$bob"
    tail -n 1 bob.log | jq -e '[.players[] | select(.name == "ada") | .score] | sort == [-50, 0]'
    finish "$second"
    finish "${pid[ada]}"
}

run_tests "$@"
