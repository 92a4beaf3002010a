#!/bin/bash
# Games on a LAN that works: who meets whom, and what the log and bzwho say of it.
# shellcheck source=tests/play/robots.sh
. "$(dirname "$0")/robots.sh"

check_log_fields() {
    jq -es 'def only(name; test): map(select(.event == name)) | length > 0 and all(test);
        def player: IN("ada", "bob");
        def tank: IN("regular", "super", "stealth", "runner");
        (map(.t) | . == sort and all(type == "number") and .[0] < 5) and
        only("join"; .player | player) and
        only("spawn"; (.player | player) and (.team | IN("red", "blue")) and (.tank | tank)) and
        only("fire"; (.player | player) and (.guided | type == "boolean")) and
        only("kill"; (.killer | player) and (.victim | player) and (.tank | tank) and
            (.weapon | IN("missile", "guided", "mine"))) and
        only("scores"; (.teams | keys == ["blue", "red"]) and
            (.players | map(.name) | sort == ["ada", "bob"])) and
        .[-1].event == "scores"' "$1"
}

test_two_hosts_fight_and_agree_while_bzwho_lists_them_and_another_key_sees_neither() {
    robot ada a1 -red -public key -time 7 "${FIGHT[@]}"
    robot bob a2 -blue -public key -time 7 "${FIGHT[@]}"
    robot eve a4 -public other "${FIGHT[@]}"
    meet ada bob
    await 20 lists a3 '.games | length == 2 and (map(select(.key == "key"))[0] |
        .kind == "public" and .fast and .noflag == false and .player_count == 2 and
        (.teams | keys == ["blue", "red"]) and
        all(.players[]; (.score | type == "number") and (.tank | type == "string")) and
        (.players | map([.name, .address, .team]) | sort ==
            [["ada", "198.51.100.1", "red"], ["bob", "198.51.100.2", "blue"]]))'
    on a3 bzwho >table
    grep -q "^public game 'key'.*: 2 players$" table
    grep -qE '^  ada +red +[a-z]+ +-?[0-9]+  198.51.100.1$' table
    grep -qx '  join with: bz -public key -fast -arena brawl.arena -rules brawl.rules' table
    wait "${pid[ada]}"
    wait "${pid[bob]}"
    leave eve
    agree ada bob
    check_log_fields ada.log
    grep -qE "^  bob +blue +[a-z]+ +$(final_scores ada | jq '.[1][1].score') " ada.out
    never grep -qE 'ada|bob' eve.log
    never grep -q eve\" ada.log
    never grep -qE 'Nothing reaches|do not hear|stops your' ada.out bob.out
}

test_a_frozen_player_is_dropped_and_returns_with_the_score_and_a_killed_one_is_outlived() {
    earn_a_score
    kill -STOP "${pid[ada]}"
    sees bob drop ada
    kill -CONT "${pid[ada]}"
    sees bob return ada
    (($(score_heard a3 ada) >= earned))
    never has_seen ada drop bob
    never has_seen bob join ada 2

    kill -KILL "${pid[ada]}"
    sees bob drop ada 2
    await 20 lists a3 "$NAMES == \"bob\""
    kill -INT "${pid[bob]}"
    wait "${pid[bob]}"
    tail -n 1 bob.log | jq -e ".event == \"scores\" and
        any(.players[]; .name == \"ada\" and .score >= $earned and .status == \"dropped\")"
    [[ $(grep -c 'ada at 198.51.100.1 dropped$' .local/state/bz/bz.log) == 2 ]]
}

test_of_two_who_miss_each_other_one_is_invalidated_and_told_and_joins_afresh() {
    robot ada a1
    robot bob a2
    robot cy a3
    meet bob cy
    lan-lab block a2 a3
    lan-lab block a3 a2
    await 60 logged ada.log '.event == "invalidate"'
    lan-lab heal
    local loser # it may go again, 14 s later, if the lab is slow to heal
    loser=$(jq -rs 'map(select(.event == "invalidate")) | .[0].t as $first |
        .[] | select(.t < $first + 10) | .player' ada.log)
    [[ $loser == bob || $loser == cy ]]
    told "$loser" "$loser is invalidated, as it could not exchange packets with every player"
    sees ada join "$loser" 2
    never grep -q 'Nobody else is here' "$loser.out"
    leave ada
    grep -qE "$loser at 198.51.100.[23] invalidated: could not" .local/state/bz/bz.log
    leave bob cy
}

test_two_copies_with_only_loopback_meet_and_a_goodbye_is_no_drop() {
    robot ada here
    robot bob here
    meet ada bob
    await 20 lists here "$NAMES == \"ada bob\" and .games[0].kind == \"open\" and
        .games[0].key == null and .games[0].players[0].address == \"127.0.0.1\""
    leave ada
    sees bob leave ada
    leave bob
    tail -n 1 ada.log | jq -e '.event == "scores"'
    tail -n 1 bob.log | jq -e 'any(.players[]; .name == "ada" and .status == "left")'
    never logged bob.log '.event == "drop"'
}

test_ttl_0_stays_on_the_machine_1_on_the_lan_and_2_crosses_the_router() {
    robot zero a1 -public zero -T 0
    robot usual a1 -public zero -noflag
    robot lodger a1 -public zero -noflag -T 0
    robot one a2 -public one -T 1
    robot two a3 -public two -T 2
    robot far b1 -public two -T 2
    meet two far
    meet usual lodger
    await 20 lists a1 "$NAMES == \"far lodger one two usual zero\""
    await 20 lists a4 "$NAMES == \"far one two usual\""
    await 20 lists b1 "$NAMES == \"far two\""
    leave zero usual lodger one two far
}

test_a_game_that_cannot_start_says_why_in_one_line() {
    mkdir empty
    refuses 1 "$PWD/empty/data/rules/classic.rules: No such file" env BZ_DATA_DIR="$PWD/empty" bzrobot
    refuses 1 'built in are circuit, city, classic' bzrobot -arena nowhere
    refuses 1 "no interface 'eth9'" bzrobot -interface eth9
    refuses 1 "no interface 'eth9'" bzwho -interface eth9
    refuses 1 'nowhere/out.pcap: No such file' bzrobot -o nowhere/out.pcap
    refuses 1 'No space left' sh -c 'bzwho -wait 0 >/dev/full'
}

run_tests "$@"
