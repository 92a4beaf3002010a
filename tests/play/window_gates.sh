#!/bin/bash
# Inviting and joining at the window.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

on_clipboard() { [[ $(timeout 5 xclip -o -selection clipboard) == "$1" ]]; }

scans() { [[ $(picture "$1" png:- | zbarimg -q --raw --nodbus -) == "$2" ]]; }
# By the gold of what is typed, and of the field's rim.
has_link() { shows "$1" 200x10+220+197 '#ffcf4a'; }
asks_for_key() { ! has_link "$1" && shows "$1" 200x6+220+186 '#ffcf4a'; }
# A paste is given up if the other window takes half a second to answer.
pastes_link() { press "$1" ctrl+v && (await 5 has_link "$1"); }

test_a_link_is_copied_from_one_window_and_pasted_into_another() {
    start_display 1280x480
    open_window ada a1 -private 'green tea' -arena pit
    press ada --delay 100 slash i n v i t e Return
    await 30 logged ada.log '.event == "invite"'
    link=$(jq -r 'select(.event == "invite") | .link' ada.log)
    await 20 scans ada "$link"
    await 20 press_and_copy "$link"
    lan-lab on b1 bz -n bob -keys classic -geometry 640x480 -fps 15 -log bob.log >bob.out 2>&1 &
    pid[bob]=$!
    await 60 has_window_besides "${window[ada]}"
    window[bob]=$(windows | grep -vxF "${window[ada]}")
    xdotool windowmove "${window[bob]}" 640 0
    await 60 shows bob 12x8+10+140 '#55f0ff'
    await 30 pastes_link bob
    press bob Return
    await 30 grep -q 'is private' bob.out
    await 30 asks_for_key bob
    press bob --delay 100 g r e e n space t e a Return
    meets ada bob
    logged bob.log '.event == "game" and .arena == "pit"'
    finish "${pid[bob]}"
    finish "${pid[ada]}"
}

test_a_projector_shows_a_code_before_anyone_plays_and_when_it_came_by_a_link() {
    start_display 1280x480
    is_drawn() { shows "$1" 100x30+10+445 '#ffcf4a'; }
    open_window wall a1 -projector -invite -join friday -fps 5
    await 30 grep -q http wall.out
    link=$(grep -o -m 1 'http.*' wall.out)
    await 20 scans wall "$link"
    lan-lab on b1 bzrobot -n first "$link" >first.out 2>&1 &
    meets wall first
    await 20 scans wall "$link"
    open_window far b1 -projector "$link" -fps 5
    await 20 scans far "$link"
    finish "${pid[far]}"
    finish "${pid[wall]}"
}

press_and_copy() { press ada Return && sleep 0.2 && on_clipboard "$1"; }

run_tests "$@"
