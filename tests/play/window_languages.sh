#!/bin/bash
# bz's window in another language.
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

test_with_no_font_for_a_language_bz_names_one_and_speaks_english() {
    start_display
    mkdir latin && cp "$(fc-match -f '%{file}' 'DejaVu Sans')" latin
    echo "<fontconfig><dir>$PWD/latin</dir><cachedir>$PWD/cache</cachedir></fontconfig>" >fonts.conf
    FONTCONFIG_FILE=$PWD/fonts.conf open_window ada here -solo -language ja -logo missing.bzl
    finish "${pid[ada]}"
    grep -q 'no font for Japanese.*Install fonts-vlgothic' ada.out
    grep -q 'playing without a logo' ada.out

    open_window bob here -solo -language ja -logo missing.bzl
    finish "${pid[bob]}"
    grep -q 'ロゴなしでプレイします' bob.out
    never grep font bob.out
}

run_tests "$@"
