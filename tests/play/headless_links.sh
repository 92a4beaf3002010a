#!/bin/bash
# Hosts with odd interfaces and routes, and links that come and go.
# shellcheck source=tests/play/robots.sh
. "$(dirname "$0")/robots.sh"

# A network of the host's own, such as a VPN's or a container bridge's, where nobody plays.
add_dead_end() { # HOST NAME NUMBER
    on "$1" ip -batch - <<END
link add $2 up type veth peer name $2-end
link set $2-end up
addr add 10.$3.0.1/24 dev $2
END
}

plug_in() { # HOST INTERFACE LAST-OCTET
    ip -n lab-switch link add "$1-$2" up master lan-a type veth peer name "$2" netns "$1"
    on "$1" ip addr add "198.51.100.$3/24" dev "$2"
    on "$1" ip link set "$2" up
}

test_players_meet_whatever_their_routes_and_however_many_their_interfaces() {
    local i name
    add_dead_end a1 vpn0 0
    on a1 ip route replace default dev vpn0
    on a2 ip route del default
    for i in {1..24}; do add_dead_end a3 "bridge$i" "$i"; done
    on a3 ip link del lan0 # so that the LAN comes last
    plug_in a3 lan0 3
    plug_in a4 wifi0 44
    on a3 bzwho -wait 0 | grep -qE 'on bridge1, bridge2.*[0-9] and [0-9]+ more\.$'
    robot vpn a1
    robot unrouted a2
    robot many a3
    robot twice a4
    for name in unrouted many twice; do meet vpn "$name"; done
    meet many twice
    await 20 lists a4 "$NAMES == \"many twice unrouted vpn\" and
        all(.games[].players[]; .loss_percent < 10)"
    leave vpn unrouted many twice
    never has_seen vpn join twice 2
}

test_interface_keeps_a_player_to_that_one_and_waits_while_it_is_down() {
    add_dead_end a1 vpn0 0
    robot aside a1 -interface vpn0
    robot pinned a1 -interface lan0
    robot bob a2
    meet pinned bob
    await 20 lists a1 "$NAMES == \"aside\"" -interface vpn0
    await 20 lists a3 "$NAMES == \"bob pinned\""
    on a1 ip link set vpn0 down
    told aside 'The network interface is down'
    on a1 ip link set vpn0 up
    await 20 lists a1 "$NAMES == \"aside\"" -interface vpn0
    leave aside pinned bob
    never has_seen aside join bob
}

test_a_player_keeps_the_score_through_a_link_going_down_being_made_again_and_sleep() {
    earn_a_score

    on a1 ip link set lan0 down
    sees bob drop ada
    told ada 'Nobody is heard any more'
    on a1 ip link set lan0 up
    sees bob return ada
    sees ada return bob

    on a1 ip link del lan0
    sees bob drop ada 2
    sees ada drop bob 2
    plug_in a1 lan0 11
    sees bob return ada 2
    sees ada return bob 2

    kill -STOP "${pid[ada]}"
    on a1 ip link set lan0 down
    sees bob drop ada 3
    kill -CONT "${pid[ada]}"
    on a1 ip link set lan0 up
    sees bob return ada 3

    (($(score_heard a3 ada) >= earned))
    leave ada bob
    never has_seen bob join ada 2
    never logged bob.log '.event == "invalidate"'
    tail -n 1 bob.log | jq -e 'any(.players[]; .name == "ada" and .address == "198.51.100.11")'
}

test_another_group_or_port_is_another_network() {
    robot ada a1 -group 239.1.2.3:4000
    robot bob a2 -group 239.1.2.3:4000
    robot port a1 -group 239.1.2.3
    robot group a1 -group 239.1.2.4:4000
    meet ada bob
    await 20 lists a1 "$NAMES == \"ada bob\"" -group 239.1.2.3:4000
    await 20 lists a3 "$NAMES == \"port\"" -group 239.1.2.3:"$PORT"
    [[ $(on a1 bzwho) == "No games. Listened to $GROUP:$PORT on lan0." ]]
    leave ada bob port group
}

test_bzwho_watch_shows_whose_link_is_bad() {
    robot ada a1
    robot bob a2
    on a1 nft -f - <<<"table netdev faults { chain out { type filter hook egress device lan0 priority 0
        udp dport $PORT numgen inc mod 2 == 0 drop; }; }"
    lan-lab on a3 bzwho -watch >table &
    local watcher=$!
    await 30 grep -qE '^  ada .* (4[0-9]|5[0-9])%  198.51.100.1$' table
    grep -qE '^  bob .* 0%  198.51.100.2$' table
    finish "$watcher"
    leave ada bob
}

test_two_players_fight_through_a_pair_of_named_pipes() {
    mkfifo there back
    robot ada a1 -o there -i back -time 6 "${FIGHT[@]}"
    robot bob b1 -o back -i there -time 6 "${FIGHT[@]}"
    meet ada bob
    lists a1 '.games == []'
    wait "${pid[ada]}"
    wait "${pid[bob]}"
    agree ada bob
}

run_tests "$@"
