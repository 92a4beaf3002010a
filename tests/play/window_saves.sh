#!/bin/bash
# Saved solo games: each way of leaving, and what -resume makes of a bad file.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

SAVES=.local/state/bz/saves

# What stays as it is while the player only sits there.
lasting() { grep -E '^(game|name|start|kids|pace|level|arena|mines 1) ' "$SAVES"/*.save; }

test_escape_closing_the_window_and_sigterm_each_save_the_game_and_resume_goes_on() {
    start_openbox 800x600
    open_window ada here -solo -kids -start 2 -brisk -arena vast
    press ada d
    await 30 press_until_logged ada space '.event == "fire" and .player == "ada"'
    escape ada
    lasting >first
    [[ $(<first) == *'pace brisk'*'level 2'*'mines 1'* ]]
    local way
    for way in close terminate; do
        cp "$SAVES"/*.save before
        open_window ada here -resume
        if [[ $way == close ]]; then press ada alt+F4; else kill "${pid[ada]}"; fi
        ends ada 0
        never cmp "$SAVES"/*.save before
        lasting | diff first -
    done
}

test_no_save_and_a_damaged_one_each_get_one_line_and_the_file_is_kept() {
    start_display
    refuses 1 'no saved game' bz -resume
    mkdir -p "$SAVES"
    head -c 900 "$ROOT/tests/samples/version-1.save" | tee cut >"$SAVES"/cut.save
    refuses 1 'cut.save' bz -resume
    cmp cut "$SAVES"/cut.save
}

run_tests "$@"
