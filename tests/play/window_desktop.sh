#!/bin/bash
# What an X desktop can do to the window: a window manager, the clipboard, a server that fails.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

# A busy Openbox may keep the focus for itself, so that must be seen to come and to stay.
activate() { xdotool windowactivate "${window[$1]}" sleep 0.3 && has_focus "$1"; }

test_minimising_or_moving_the_window_under_openbox_does_not_steer() {
    start_openbox 900x700
    open_window ada here -public key
    spawn ada
    await 20 activate ada
    await 60 drives_forward ada
    xdotool windowminimize "${window[ada]}"
    await 20 not has_window_besides # which its --sync does not wait for
    xdotool mousemove 700 200
    await 20 activate ada
    await 20 has_circle ada
    stays_still ada
    await 60 drives_forward ada
    xdotool windowmove --sync "${window[ada]}" 20 30
    stays_still ada
    escape ada
}

test_the_window_opens_after_the_window_manager_was_killed() {
    start_openbox 640x480
    kill -KILL $!
    wait $! || true
    open_window ada here -public key
    escape ada
}

is_idle_for_less_than() { (($(xprintidle) < $1)); }

test_a_gamepad_holds_off_the_screen_saver() {
    start_display
    gamepad &
    await 30 has_window_besides
    sleep 3
    await 5 is_idle_for_less_than 1500
    finish $!
}

copy() { xclip -quiet -selection clipboard "$@" >>xclip.out 2>&1 & }
holds() { [[ $(xclip -out -selection clipboard | head -c ${#1}) == "$1" ]]; }

test_a_paste_from_a_stopped_program_is_given_up() {
    start_display
    open_window ada here -public key
    printf 'ello\nand more' >short
    { echo long; head -c 3000000 /dev/zero | tr '\0' x; } >long
    copy long
    await 20 holds long
    press ada m ctrl+v Return
    said ada long
    copy short
    await 20 holds ello
    press ada m ctrl+v Home h Return
    said ada hello
    kill -STOP $!
    press ada m ctrl+v o k Return
    said ada ok
    escape ada
}

test_a_covered_window_draws_nothing_and_stays_in_the_game() {
    start_display
    open_window ada a1 -public key
    press ada l
    xclock -geometry 640x480+0+0 -bw 0 2>xclock.out &
    local cover=$!
    xdotool search --sync --onlyvisible --class xclock
    await 30 listed ada
    # A screenshot is saved only from a frame that is drawn.
    xdotool windowfocus --sync "${window[ada]}" key F12 m h i Return
    said ada hi
    never compgen -G '.local/state/bz/screenshots/*'
    kill "$cover"
    spawn ada
    press ada F12
    await 30 compgen -G '.local/state/bz/screenshots/*'
    escape ada
}

test_losing_the_server_or_the_window_is_an_orderly_end() {
    start_display
    local server=$!
    lan-lab on a2 bzrobot -n tin -public key -log tin.log >tin.out 2>&1 &
    open_window ada a1 -public key
    open_window bob a1 -public key
    meets tin ada
    meets tin bob
    xdotool windowclose "${window[bob]}"
    ends bob 1
    kill -KILL "$server"
    ends ada 1
    [[ $(<ada.out) == 'bz: the X server has gone'* && $(cat ada.out bob.out | wc -l) == 2 ]]
    await 20 logged tin.log '.event == "leave" and .player == "ada"'
    await 20 logged tin.log '.event == "leave" and .player == "bob"'
    [[ -s .local/state/bz/settings ]]
}

test_a_stopped_server_does_not_hold_off_sigterm() {
    start_display
    local server=$!
    open_window ada here -solo -kids
    kill -STOP "$server"
    kill -TERM "${pid[ada]}"
    ends ada 0
}

test_xdefaults_counts_only_while_the_server_has_no_resources() {
    start_display
    echo 'Bz.message1: from the file&' >.Xdefaults
    open_window ada here -public key
    press ada 1
    said ada 'from the file'
    escape ada
    echo 'Bz.message2: from the server&' | xrdb -nocpp -merge
    open_window bob here -public key
    press bob 1 2
    said bob 'from the server'
    never logged bob.log '.text == "from the file"'
    escape bob
}

run_tests "$@"
