#!/bin/bash
# A mode in a real window: jumping, pick-ups and the hill.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

# The hill is the whole field and crates lie thick on it, so that nobody has to find the way.
write_hill() {
    write_duel
    printf '%s\n' 'bz-rules 1' 'mode hill' 'round.time 60' 'zone.radius 500' 'mode.points 10' \
        'jump.height 9' 'jump.time 1.5' 'pickup.count 32' 'shield.time 30' 'shield.power 1' \
        'tank.guard 30' >hill.rules
}

is_on_the_hill() { shows "$1" 170x16+45+70 '#58e07c'; } # by the green of its card

test_a_player_jumps_and_shares_the_hill_with_robots_that_take_pickups() {
    start_display
    write_hill
    open_window ada a1 -public key -arena duel.arena -rules hill.rules -robots 2 -fps 10
    spawn ada
    await 20 press_until_logged ada v '.event == "jump" and .player == "ada"'
    await 30 logged ada.log '.event == "pickup" and .kind == "shield"'
    await 30 is_on_the_hill ada
    escape ada
}

run_tests "$@"
