#!/bin/bash
# One window: solo play, keys in several layouts, what is remembered, a stuck display, refusals.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/play/windows.sh
. "$(dirname "$0")/windows.sh"

spawns_at_least() { (($(jq -c 'select(.event == "spawn" and .player == "ada")' ada.log | wc -l) >= $1)); }
is_loud() { od -An -v -td2 -j44 -w2 "$1" | awk '$1 > 4000 { loud = 1 } END { exit !loud }'; }

test_solo_is_played_with_the_mouse_alone() {
    start_display
    write_duel
    printf '%s\n' '[general]' drivers=wave sample-type=int16 '[wave]' file=heard.wav >alsoft.conf
    unset ALSOFT_DRIVERS
    ALSOFT_CONF=alsoft.conf open_window ada here -solo -practice 3 -arena duel.arena -rules duel.rules
    await 60 drives_forward ada
    hunt ada '#f77367' '.event == "kill" and .killer == "ada"'
    await 120 logged ada.log '.event == "kill" and .victim == "ada"'
    await 30 spawns_at_least 2
    escape ada
    tail -n 1 ada.log | jq -e '.event == "scores"'
    is_loud heard.wav
}

test_p_and_losing_the_focus_pause_a_solo_game() {
    start_display
    open_window ada here -solo -kids
    press ada P
    await 20 is_paused ada
    press ada Return
    await 20 not is_paused ada
    xdotool windowfocus "$(xdotool search --maxdepth 0 --name '' | head -n 1)"
    await 20 is_paused ada
    kill -INT "${pid[ada]}"
    wait "${pid[ada]}"
}

test_the_pointer_put_back_on_the_cross_stops_the_tank() {
    start_display
    open_window ada here -public key
    spawn ada
    local x y
    IFS=' :' read -r _ x _ y _ < <(xdotool getmouselocation)
    await 60 drives_forward ada
    xdotool mousemove "$x" "$y"
    await 20 is_at_rest ada
    escape ada
}

# Keys are struck by X's number for their place: 47 is the US semicolon, 28 t, 24 q, 29 y,
# 10 and 11 the digits 1 and 2, 50 Shift, 66 Caps Lock and 36 Return.
test_keys_follow_french_german_and_russian_layouts_and_ignore_caps_lock() {
    start_display
    mkdir -p .config/bz
    echo 'Bz.message1: Charge!&' >.config/bz/resources
    setxkbmap fr
    open_window ada here -red -public key
    spawn ada
    press ada 47 24 11 36
    said ada 'aé' all
    press ada 10
    said ada 'Charge!' all
    press ada 50+10
    said ada 'Charge!' team
    escape ada
    local layout
    for layout in de:Z ru:Н; do
        setxkbmap "${layout%:*}"
        open_window ada here -red -public key
        press ada 66 28 29 66 36
        said ada "${layout#*:}" team
        escape ada
    done
}

test_keys_are_rebound_and_volume_and_size_remembered() {
    start_display 800x600
    mkdir -p .config/bz
    printf '%s\n' 'Bz.key.fire: F5' 'Bz.key.fier: x' 'Bz.logoFile: nope.bzl' >.config/bz/resources
    open_window ada here -solo -kids
    grep -q 'resources:2: .*the nearest is key.fire' ada.out
    await 30 grep -q nope.bzl ada.out
    await 30 press_until_logged ada F5 '.event == "fire" and .player == "ada"'
    xdotool windowsize --sync "${window[ada]}" 700 500
    press ada Down Down F12
    await 30 compgen -G '.local/state/bz/screenshots/bz-*.png'
    escape ada
    [[ $(identify -format %wx%h .local/state/bz/screenshots/*.png) == 700x500 ]]
    grep -Eq '^volume +5$' .local/state/bz/settings
    bz -solo -kids -fps 15 &
    await 60 has_window_besides
    xdotool getwindowgeometry "$(windows)" | grep -q 700x500
    finish $!
}

# A stopped X server holds bz in its buffer swap, as a hidden window does on Wayland.
test_a_blocked_buffer_swap_does_not_silence_the_player() {
    start_display
    local server=$!
    open_window ada a1 -red -public key
    lan-lab on a2 bzrobot -n tin -public key -log tin.log >tin.out 2>&1 &
    meets tin ada
    kill -STOP "$server"
    sleep 8 # a silent player is dropped after 5 s
    await 30 listed ada tin
    kill -CONT "$server"
    spawn ada
    never logged tin.log '.event == "drop"'
    escape ada
}

test_each_refusal_is_one_line_and_sends_nothing() {
    refuses 1 'cannot open a display' bz -o sent.pcap
    start_display
    refuses 1 'OpenGL 3.3' env MESA_GL_VERSION_OVERRIDE=2.1 bz -o sent.pcap
    mkdir bare
    refuses 1 'bare/shaders/' env BZ_DATA_DIR=bare bz -o sent.pcap
    [[ ! -e sent.pcap ]]
    ln -s "$ROOT/shaders" bare/shaders
    refuses 1 'classic' env BZ_DATA_DIR=bare bz -solo
    refuses 2 '-solo' bz -sollo
    refuses 2 '-practice' bz -solo -practice 11
}

run_tests "$@"
