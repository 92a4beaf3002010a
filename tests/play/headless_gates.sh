#!/bin/bash
# Playing through gates, on the networks that people have.
# shellcheck source=tests/play/gates.sh
. "$(dirname "$0")/gates.sh"

test_a_guest_behind_a_nat_fetches_the_game_and_fights() {
    hide_b
    robot ada a1 -public friday -invite "${FIGHT[@]}"
    link=$(link_of ada)
    [[ $link =~ ^http://198\.51\.100\.1:16987/#[a-z2-9]{16}$ ]]
    told ada "$link"
    robot bob b1 "$link" -level 10
    hit_each_other ada bob
    never grep -qF "${link#*#}" "/proc/${pid[bob]}/cmdline"
    await 20 lists b1 "$NAMES == \"ada bob\" and .games[0].key == \"friday\"" -gate "$link"
    await 20 lists a2 "$NAMES == \"ada bob\" and (.games | length) == 1"
    leave bob ada
    nobody_dropped ada bob
}

test_clients_that_are_isolated_meet_through_a_gate_on_the_wire() {
    bridge -n lab-switch link set dev a2 isolated on
    bridge -n lab-switch link set dev a3 isolated on
    gate spare a1
    robot ada a2 -gate 198.51.100.1 "${FIGHT[@]}"
    robot bob a3 -gate 198.51.100.1:16987 "${FIGHT[@]}"
    hit_each_other ada bob
    leave ada bob spare
    grep -qx 'bzgate: 2 guests' spare.out
}

test_two_guests_play_a_private_game_with_no_lan_in_ipv6() {
    lan-lab only a1 ipv6
    gate rented a1 -T 0 -private 'green tea' -invite-port 4000 -secret my-own-long-secret
    [[ $link == 'http://[2001:db8:a::1]:4000/#my-own-long-secret' ]]
    refuses 1 'wants the whole link' lan-lab on a2 bzwho -gate '[2001:db8:a::1]:4000'
    robot ada a2 -gate "$link" -private 'green tea' "${FIGHT[@]}"
    await 30 logged ada.log '.event == "spawn"'
    robot bob b1 -gate "$link" -private 'green tea'
    meet ada bob
    await 20 lists a3 '.games | length == 1 and .[0].locked and .[0].player_count == 2' -gate "$link"
    lists a3 '.games == []' -wait 1
    leave ada bob rented
}

test_when_a_gate_dies_its_guests_move_to_another_and_nobody_is_dropped() {
    hide_b
    robot ada a1 -invite
    robot cy a3
    gate spare a2
    robot bob b1 "$link"
    meet bob ada
    meet bob cy
    sleep 1.5 # for the gates to hear of each other
    kill -KILL "${pid[spare]}"
    sleep 6
    lists a4 "$NAMES == \"ada bob cy\" and all(.games[].players[] | select(.name == \"bob\");
        .address == \"198.51.100.1\")"
    nobody_dropped ada bob cy
    leave ada
    told bob 'Looking for another'
    told bob 'You are cut off: no gate answers'
    leave bob cy
}

test_a_guest_whose_address_changes_plays_on() {
    robot ada a1 -invite
    robot bob b1 "$(link_of ada)"
    meet ada bob
    on b1 ip -batch - <<<'addr del 203.0.113.1/24 dev lan0
        addr add 203.0.113.77/24 dev lan0
        route replace default via 203.0.113.254'
    sleep 6
    nobody_dropped ada bob
    leave bob ada
}

test_each_refusal_has_a_line_of_its_own() {
    gate one a1 -private 'green tea' -guests 1
    refuses 1 'no gate answers at 198.51.100.2:16987' lan-lab on b1 bzrobot -gate 198.51.100.2
    refuses 1 'wants the whole link' lan-lab on b1 bzrobot -gate "${link%#*}"
    refuses 1 'the link is wrong' lan-lab on b1 bzrobot "${link}x"
    refuses 1 'wrong key' lan-lab on b1 bzrobot "$link" -private 'black tea'
    refuses 1 'wrong key' lan-lab on b1 bzwho -gate "$link" -private 'black tea'
    refuses 1 'give -private and its key' lan-lab on b1 bzrobot "$link"
    refuses 1 'no machine is found' bzwho -gate nowhere.invalid
    refuses 2 'a port is from 1' lan-lab on b1 bzrobot -gate http://198.51.100.1:0/
    refuses 2 '-portmap needs -invite' lan-lab on b1 bzrobot -portmap
    refuses 1 'cannot open a gate on port 16987' lan-lab on a1 bzgate
    refuses 1 'cannot open a gate on port 16987' lan-lab on a1 bzrobot -invite
    robot ada b1 "$link" -private 'green tea'
    await 30 logged ada.log '.event == "game"'
    refuses 1 'is full' lan-lab on b1 bzrobot "$link" -private 'green tea'
    person bob b1 "$link" -private 'green tea'
    told bob 'is full'
    leave ada
    await 30 logged bob.log '.event == "game"'
    leave bob one
}

test_a_gate_is_closed_until_it_is_asked_for() {
    person ada a1 -public friday
    await 30 logged ada.log '.event == "game"'
    never grep -q :16987 <(on a1 ss -Hlnut)
    types ada /invite
    person bob b1 "$(link_of ada)"
    meet ada bob
    types ada '/arena pit'
    await 20 grep -q pit bob.out
    types bob /yes
    await 20 logged bob.log '.event == "game" and .arena == "pit"'
    await 20 lists a2 ".games[0].arena == \"pit\" and $NAMES == \"ada bob\"" -wait 1
    types ada '/invite off'
    sees ada drop bob
    never grep -q :16987 <(on a1 ss -Hlnut)
    leave ada bob
}

test_a_guest_that_floods_or_stalls_costs_the_others_nothing() {
    gate door a1
    robot ada a2
    robot bob b1 "$link"
    robot stuck a3 "$link"
    meet bob stuck
    kill -STOP "${pid[stuck]}"
    lan-lab on a4 flooder -n swarm "$link" -count 4 -level 1 >swarm.out 2>&1 &
    pid[swarm]=$!
    told swarm 'You send more than the gate allows'
    sees bob drop stuck
    lists b1 '[.games[].players[] | select(.name == "ada" or .name == "bob") | .loss_percent] == [0, 0]' \
        -gate "$link" -wait 3
    never has_seen ada drop bob
    never has_seen bob drop ada
    never logged ada.log '.event == "invalidate" and (.player == "ada" or .player == "bob")'
    kill -CONT "${pid[stuck]}"
    sees bob return stuck
    leave ada bob stuck swarm door
}

run_tests "$@"
