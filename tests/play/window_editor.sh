#!/bin/bash
# The arena editor in a real window: drawing, a trial, saving, a crash, and hosting the result.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

STATE=.local/state/bz
ARENA=$STATE/arenas/my-arena.arena

# The window is 800x600, where the field's centre is at 552 311 and 40 m are 52 pixels.
is_editing() { shows ada 6x6+315+547 '#58e07c'; } # by the lamp for a playable arena

open_editor() {
    lan-lab on a1 bz -edit -n ada -robots 2 -geometry 800x600 -fps 15 -log ada.log >>ada.out 2>&1 &
    pid[ada]=$!
    await 60 has_started ada ''
    window[ada]=$(windows)
}

drag() {
    point ada "$1" "$2"
    xdotool mousedown 1 mousemove --window "${window[ada]}" "$3" "$4" mouseup 1
}

drafted() { grep -q "^$1" "$STATE"/drafts/*.arena; }

test_an_arena_is_drawn_tried_saved_recovered_after_a_crash_and_travels() {
    start_display 800x600
    open_editor
    await 60 is_editing
    press ada 1
    drag 604 259 656 207
    press ada t
    drag 448 207 500 207
    press ada 9
    drag 500 259 604 363
    await 20 drafted 'water 0 0 80 80 '

    press ada F5
    await 60 logged ada.log '.event == "spawn" and .player == "ada"'
    await 60 logged ada.log '.event == "spawn" and .player != "ada"'
    [[ -z $(lan-lab on a1 ss -Htuwa) ]] || fail "the editor has opened a socket"
    press ada Escape
    await 60 is_editing
    press ada ctrl+z ctrl+s
    await 20 grep -q '^link ' "$ARENA"
    grep -q '^block -60 -60 40 40 ' "$ARENA"
    never grep water "$ARENA"

    press ada ctrl+y
    await 20 drafted water
    kill -KILL "${pid[ada]}"
    await 20 not has_window_besides ''
    open_editor
    await 60 shows ada 200x20+210+178 '#ffcf4a' # the question's title
    press ada Return ctrl+s
    await 20 grep -q '^water 0 0 80 80 ' "$ARENA"
    press ada 7
    drag 656 311 708 363
    await 20 drafted mud
    finish "${pid[ada]}"
    drafted mud
    never grep mud "$ARENA"

    lan-lab on a1 bzrobot -public key -arena my-arena -rules party -time 60 >host.out 2>&1 &
    mkdir guest
    HOME=$PWD/guest lan-lab on a2 bzrobot -n guest -join key -time 60 -log guest.log >guest.out 2>&1 &
    await 40 logged guest.log '.event == "spawn" and .player == "guest"'
    diff <(grep -v '^#' "$ARENA") <(grep -v '^#' guest/"$STATE"/fetched/*.arena)
}

run_tests "$@"
