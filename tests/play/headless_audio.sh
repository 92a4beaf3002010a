#!/bin/bash
# The audio thread on devices that work, are missing and fail. OpenAL's wave writer is the device.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

# start DRIVER VOLUME ENGINE
start() {
    printf '[general]\nsample-type=int16\n[wave]\nfile=out.wav\n[alsa]\ndevice=none_such\n' >al.conf
    ALSOFT_DRIVERS=$1 ALSOFT_CONF=$PWD/al.conf jukebox "${@:2}" >notices.out 2>errors.out &
    player=$!
}

size() { stat -c %s out.wav; }
grown_past() { (($(size) > $1)); }
# Dither alone keeps a sample within a few steps of 0.
sounds() { tail -c 20000 out.wav | od -An -v -td2 | grep -E '[0-9]{3}' >/dev/null; }
stands_still() {
    local before
    before=$(size)
    sleep 0.5
    (($(size) == before))
}

only_notice() {
    finish "$player"
    [[ $(wc -l <notices.out) == 1 && $(<notices.out) == *"$1"* && ! -s errors.out ]]
}

test_no_device_costs_one_notice_and_no_noise_however_often_it_is_tried() {
    start alsa 10 1
    await 20 test -s notices.out
    sleep 1.5 # time for another try
    only_notice 'no audio device'
}

test_a_lost_device_costs_one_notice_and_is_found_again() {
    start wave 10 1
    await 20 grown_past 30000
    prlimit --pid "$player" --fsize=4096:
    await 20 test -s notices.out
    rm out.wav
    prlimit --pid "$player" --fsize=unlimited:
    await 30 grown_past 30000
    await 20 sounds
    only_notice 'has gone'
}

test_with_nothing_to_play_the_device_rests() {
    start wave 10 0
    await 20 grown_past 30000
    await 20 stands_still
    finish "$player"
    [[ ! -s notices.out ]]
}

run_tests "$@"
