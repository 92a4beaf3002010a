#!/bin/bash
# Inviting and joining at the window.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

on_clipboard() { [[ $(timeout 5 xclip -o -selection clipboard) == "$1" ]]; }

test_a_link_is_copied_from_one_window_and_pasted_into_another() {
    start_display 1280x480
    open_window ada a1 -private 'green tea' -arena pit
    press ada --delay 100 slash i n v i t e Return
    await 30 logged ada.log '.event == "invite"'
    link=$(jq -r 'select(.event == "invite") | .link' ada.log)
    await 20 press_and_copy "$link"
    lan-lab on b1 bz -n bob -keys classic -geometry 640x480 -fps 15 -log bob.log >bob.out 2>&1 &
    pid[bob]=$!
    await 60 has_window_besides "${window[ada]}"
    window[bob]=$(windows | grep -vxF "${window[ada]}")
    xdotool windowmove "${window[bob]}" 640 0
    await 60 shows bob 12x8+10+140 '#55f0ff'
    press bob ctrl+v
    press bob Return
    await 30 grep -q 'is private' bob.out
    sleep 1 # for the question to open
    press bob --delay 100 g r e e n space t e a Return
    meets ada bob
    logged bob.log '.event == "game" and .arena == "pit"'
    finish "${pid[bob]}"
    finish "${pid[ada]}"
}

press_and_copy() { press ada Return && sleep 0.2 && on_clipboard "$1"; }

run_tests "$@"
