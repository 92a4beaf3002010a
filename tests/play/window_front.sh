#!/bin/bash
# A newcomer's first minute: bz with no option that names a game, and an empty home.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

LIT='#55f0ff' # the rim of the button that has the focus

arrive() { # PROGRAM
    lan-lab on a1 "$1" -geometry 640x480 -fps 15 -log ada.log >ada.out 2>&1 &
    pid[ada]=$!
    await 60 has_window_besides
    window[ada]=$(windows)
}

# Each screen is known by where its focus is.
lit() { await 60 shows ada "$1" "$LIT"; }
at_name() { lit 12x8+120+240; }
at_keys() { lit 12x8+24+200; }
at_front() { lit 12x8+10+140; }
at_solo() { lit 12x8+176+298; }
at_quit() { lit 12x8+10+420; }
at_menu() { lit 12x8+158+84; }
hears_a_game() { shows ada 100x16+190+128 '#ffcf4a'; }

click() { point ada "$1" "$2" && xdotool click 1; }
pad() { printf '%s\n' "$@" >>pad; }
pad_until_logged() { pad "$1" && sleep 0.2 && logged ada.log "$2"; }
click_until_logged() { click "$CROSS_X" "$CROSS_Y" && sleep 0.2 && logged ada.log "$1"; }
is_saved() { grep -Eqr "^$1 +$2\$" .local/state/bz; }

test_a_newcomer_at_the_keyboard_joins_the_busiest_game_and_is_not_asked_again() {
    start_display
    lan-lab on a2 bzrobot -n lone -time 170 -log lone.log >lone.out 2>&1 &
    lan-lab on a3 bzrobot -n tin -count 2 -level 1 -public key -time 170 -log tin.log >tin.out 2>&1 &
    await 30 listed tin1 tin2
    arrive bz
    at_name
    press ada a d a Return
    at_keys
    press ada Right Return
    await 30 hears_a_game
    await 20 is_saved keys modern
    never logged tin.log '.player == "ada"'
    press ada Return
    meets tin ada
    spawn ada
    await 30 press_until_logged ada space '.event == "fire" and .player == "ada"'
    press ada Escape
    at_menu
    press ada Up Up Return
    at_front
    await 30 logged tin.log '.event == "leave" and .player == "ada"'
    press ada Escape
    at_quit
    press ada Return
    ends ada 0
    never logged lone.log '.player == "ada"'

    arrive bz
    at_front
    press ada Return
    await 30 listed ada tin1 tin2
    finish "${pid[ada]}"
}

test_a_newcomer_with_a_mouse_plays_alone_and_goes_on_the_next_day() {
    start_display
    arrive bz
    at_name
    click 220 244
    at_keys
    click 160 200
    at_front
    click 150 346
    at_solo
    click 293 112 # level 3
    click 280 300
    await 30 click_until_logged '.event == "fire"'
    escape ada

    arrive bz
    at_front
    click 150 350
    await 30 has_circle ada
    escape ada
    [[ $(grep -hE '^(level|pace) ' .local/state/bz/saves/*.save | xargs) == 'pace brisk level 3' ]]
}

test_a_newcomer_with_a_gamepad_plays_alone_and_quits() {
    start_display
    arrive bz_with_pad
    at_name
    press ada Shift_L # a pad is heard only with the focus
    pad PadA PadA PadDown PadDown PadDown PadA PadA
    await 30 has_circle ada
    await 30 pad_until_logged PadRT '.event == "fire"'
    pad PadStart
    await 30 is_paused ada
    pad PadB PadUp PadA
    ends ada 0
    is_saved keys classic
}

run_tests "$@"
