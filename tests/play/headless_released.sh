#!/bin/bash
# This build against the released one: they play together, and read each other's recordings.
# shellcheck source=tests/play/released.sh
. "$(dirname "$0")/released.sh"
# shellcheck source=tests/play/gates.sh
. "$(dirname "$0")/gates.sh"

plays_with_the_release() { # KIND OPTION...
    local both="$NAMES == \"new old\" and (.games | map(.kind)) == [\"$1\"]" key=()
    [[ $1 != private ]] || key=("${@:2}")
    local lister
    for _ in 1 2 3; do # a robot that is twice shot first never fires, and there is a rematch
        rm -f old.* new.*
        start_fight "${@:2}"
        released lists a3 "$both" "${key[@]}" -wait 2 &
        lister=$!
        lists a4 "$both" "${key[@]}" -wait 2
        wait "$lister"
        end_fight
        never grep -E '"(drop|invalidate)"' old.log new.log
        if has_seen old fire old && has_seen new fire new; then break; fi
        echo "a rematch"
    done
    # Each believes in the other's shots.
    has_seen old fire new
    has_seen new fire old

    released file_lists new.pcap "$both" "${key[@]}" &
    lister=$!
    file_lists old.pcap "$both" "${key[@]}"
    wait "$lister"
    released onlooker -replay new.pcap "${key[@]}" -log new-replayed.log
    onlooker -replay old.pcap "${key[@]}" -log old-replayed.log
    agree old old-replayed new-replayed
}

test_an_open_game_and_its_recordings_are_shared_with_the_release() {
    plays_with_the_release open
}

test_a_public_game_and_its_recordings_are_shared_with_the_release() {
    # Ours has a theme, which the release must neither see nor stumble over in our recording.
    { cat "$ROOT/tests/play/brawl.arena" && echo '#! theme moon'; } >themed.arena
    plays_with_the_release public -public key -arena themed.arena
    grep -aq 'theme moon' new.pcap || fail "the recording has no theme"
}

test_a_private_game_and_its_recordings_are_shared_with_the_release() {
    plays_with_the_release private -private key
}

test_the_release_on_the_lan_plays_with_a_guest() {
    hide_b
    gate door a3 -private 'green tea'
    released robot old a1 -private 'green tea' "${FIGHT[@]}"
    robot new b1 "$link" -private 'green tea' "${FIGHT[@]}"
    hit_each_other old new
    released await 20 lists a4 '.games | length == 1 and .[0].player_count == 2'
    leave old new door
    nobody_dropped old new
}

run_tests "$@"
