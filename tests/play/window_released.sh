#!/bin/bash
# The windows of this build and of the released one show each other's recordings.
# shellcheck source=tests/play/released.sh
. "$(dirname "$0")/released.sh"

# replay NAME: shows NAME.pcap, and logs to NAME-replayed.log.
replay() {
    bz -replay "$1.pcap" -log "$1-replayed.log" -geometry 640x480 -fps 5 >"$1-replayed.out" 2>&1 &
    pid[$1-replayed]=$!
}

deeds() { grep -cE '"event": ?"(kill|capture)"' "$1.log"; }
has_every_deed() { [[ $(deeds "$1-replayed") == "$(deeds "$1")" ]]; }

test_each_window_replays_the_others_recording_to_its_scores() {
    start_fight -public key
    end_fight
    start_display 640x480
    released replay new
    replay old
    await 60 has_every_deed new
    await 60 has_every_deed old
    sleep 2 # for the packets that bring the last one's scores
    leave new-replayed old-replayed
    agree old old-replayed new-replayed
}

run_tests "$@"
