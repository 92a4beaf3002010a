#!/bin/bash
# bz under sway: natively with GLFW 3.4, and through Xwayland with GLFW 3.3.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/wayland.sh
. "$(dirname "$0")/wayland.sh"

pause_move_go_on_and_nudge() {
    start_sway
    open_in_sway ada -solo -kids
    await 60 drives_forward ada
    press ada P
    await 20 is_paused ada
    point ada 560 90
    press ada P
    await 20 has_circle ada
    stays_still ada
    await 60 drives_forward ada
    escape ada
}

test_the_tank_stands_still_though_the_pointer_cannot_be_centred() { pause_move_go_on_and_nudge; }
test_and_so_it_does_through_xwayland_with_any_glfw() { THROUGH_X=1 pause_move_go_on_and_nudge; }

test_moving_the_window_under_the_pointer_does_not_steer() {
    start_sway 640x480 'for_window [title=bz] floating enable'
    open_in_sway ada -public key -geometry 640x480
    spawn ada
    await 60 drives_forward ada
    point ada $((CROSS_X + 3)) "$CROSS_Y"
    await 20 is_at_rest ada
    swaymsg move up 50 px
    sleep 0.5
    stays_still ada -roll +0+50
    escape ada
}

test_another_workspace_pauses_solo_and_does_not_hold_off_sigterm() {
    start_sway
    open_in_sway ada -solo -kids -fps 60
    await 60 has_circle ada
    swaymsg workspace 2
    sleep 1
    swaymsg workspace 1
    await 20 is_paused ada
    press ada P
    await 20 has_circle ada
    swaymsg workspace 2
    sleep 1
    kill -TERM "${pid[ada]}"
    ends ada 0
}

test_a_paste_from_a_stopped_program_is_given_up() {
    start_sway
    open_in_sway ada -public key
    await 60 is_drawn ada
    in_sway wl-copy --foreground ello &
    await 20 clipboard_holds ello
    await 20 window_in_sway .focused
    await 30 pastes hello
    kill -STOP $!
    press ada m ctrl+v o k Return
    said ada ok
    escape ada
}

clipboard_holds() { [[ $(in_sway wl-paste) == "$1" ]]; }
pastes() { press ada m ctrl+v Home h Return && sleep 0.5 && logged ada.log ".text == \"$1\""; }

test_the_window_fits_a_scaled_screen_and_matches_the_desktop_entry() {
    start_sway 1600x900 'output * scale 2' 'for_window [title=bz] floating enable'
    mkdir -p .local/state/bz
    printf '%s\n' 'bz-settings 1' 'window 2560x1440' >.local/state/bz/settings
    open_in_sway ada -solo -kids
    window_in_sway '(.app_id // .window_properties.class) == "bz"'
    window_in_sway '.geometry.width == 800 and .geometry.height == 450'
    finish "${pid[ada]}"
    grep -qx 'window 800x450' .local/state/bz/settings
}

test_a_compositor_that_stops_or_dies_does_not_cost_the_goodbye() {
    start_sway
    open_in_sway ada -solo -kids
    kill -STOP "${pid[sway]}"
    sleep 0.5
    kill -TERM "${pid[ada]}"
    ends ada 0
    kill -CONT "${pid[sway]}"
    await 20 not window_in_sway .visible
    open_in_sway bob -solo -kids
    kill -KILL "${pid[sway]}"
    ends bob 1
    grep -q '^bz: the .* has gone' bob.out
}

run_tests "$@"
