#!/bin/bash
# The settings screen in a real window.
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

saved() { await 20 grep -qx "$2" ".local/state/bz/$1"; }

# The mark is a ring, so the dashboard's square in the team's colour gains a hole.
wears_ring() { shows "$1" 3x3+615+437 '#0b0b1a'; }

test_changes_show_at_once_and_outlast_a_kill() {
    start_display
    open_window ada a1 -red -public key
    spawn ada
    never wears_ring ada
    convert -size 64x64 xc:white -fill none -stroke black -strokewidth 9 \
        -draw 'circle 32,32 32,9' 'a ring.png'
    dropper "${window[ada]}" "$PWD/a%20ring.png"
    await 20 wears_ring ada
    press ada F3 Down Down Down Return Down Down Down Down Return F9 F3
    saved preferences 'key.fire F9'
    press ada slash n a m e space c y Return
    saved settings 'name cy'
    await 20 listed cy
    kill -KILL "${pid[ada]}"
    await 20 not has_window_besides

    open_window bob a1 -red -public key
    spawn bob
    await 20 wears_ring bob
    press bob F3 Return Delete d i Return Escape
    await 20 press_until_logged bob F9 '.event == "fire" and .player == "di"'
    saved settings 'name di'
    escape bob
}

run_tests "$@"
