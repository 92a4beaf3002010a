#!/bin/bash
# LANs where IPv4's multicast reaches some machines or none.
# shellcheck source=tests/play/released.sh
. "$(dirname "$0")/released.sh"

GROUP6=ff18::efc0:425a GROUP_MAC=01:00:5e:40:42:5a
# shellcheck disable=SC2016 # for jq
PLAYERS='([.games[].players[] | "\(.name)@\(.address)"] | sort | join(" "))'

# all_meet NAME...: each sees each other join, within 10 s.
all_meet() {
    local name other end=$((SECONDS + 10))
    for name; do
        for other; do
            [[ $name == "$other" ]] || await $((end - SECONDS)) has_seen "$name" join "$other"
        done
    done
}

# count NAME CONDITION: has the switch count what comes in and meets the nftables CONDITION.
count() {
    ip netns exec lab-switch nft -f - <<<"table bridge tally {
        chain $1 { type filter hook prerouting priority 0; $2 counter; }; }"
}

# counted NAME: the bytes so far, with their Ethernet headers.
counted() {
    ip netns exec lab-switch nft -j list chain bridge tally "$1" |
        jq '.nftables[-1].rule.expr[-1].counter | .bytes + 14 * .packets'
}

test_players_with_only_ipv6_fight_and_are_listed_recorded_and_captured() {
    local host both="$PLAYERS == \"ada@2001:db8:a::1 bob@fe80::2\""
    for host in a1 a2 a3; do lan-lab only "$host" ipv6; done
    on a2 ip addr flush dev lan0
    on a2 ip addr add fe80::2/64 dev lan0 nodad # a LAN with no router has no other addresses
    [[ $(on a3 bzwho -wait 0) == "No games. Listened to [$GROUP6]:$PORT on lan0." ]]
    capture a3 lan0 lan.pcapng
    robot ada a1 -record ada.pcap -time 6 "${FIGHT[@]}"
    robot bob a2 -time 6 "${FIGHT[@]}"
    all_meet ada bob
    lists a3 "$both"
    wait "${pid[ada]}"
    wait "${pid[bob]}"
    leave lan.pcapng
    agree ada bob
    file_lists lan.pcapng "$both" &
    file_lists ada.pcap 'any(.games[].players[]; .address == "fe80::2")'
    wait $!
    released onlooker -replay ada.pcap -log replayed.log
    agree ada replayed
}

test_in_ipv6_t_is_the_hop_limit_and_a_lone_player_is_listed() {
    local host
    for host in a1 a2 a3 b1; do lan-lab only "$host" ipv6; done
    robot zero a1 -public zero -T 0
    robot one a1 -public one
    robot two a2 -public two -T 2
    robot far b1 -public two -T 2
    all_meet two far
    told one 'Nobody else is here'
    await 20 lists a3 "$NAMES == \"far one two\"" &
    await 20 lists b1 "$NAMES == \"far two\""
    wait $!
    leave zero one two far
}

test_where_multicast_is_dropped_broadcast_is_used_and_stays_on_the_link() {
    lan-lab filter a multicast4 multicast6
    count quiet "iifname a4 udp dport $PORT"
    robot zero a4 -T 0
    robot moved a2 -group 239.1.2.3
    robot ada a1 -T 2 -private key
    told ada 'Nobody else is here'
    await 20 lists a4 '[.games[] | select(.kind == "private") | .player_count] == [1]'
    robot bob a2 -T 2 -private key
    all_meet ada bob
    lists b1 '.games == []' &
    await 20 lists a3 "$PLAYERS == \"ada@198.51.100.1 bob@198.51.100.2\"" -private key
    wait $!
    leave zero moved ada bob
    (($(counted quiet) == 0))
}

copies_from() { (($(counted "$1") > 0)); }

test_a_mixed_lan_with_a_released_build_is_one_game_and_outlives_its_relay() {
    local all=(old six guest a4 a5) relay=a4 spare=a5 name
    lan-lab add a5
    lan-lab only a1 ipv4
    lan-lab only a2 ipv6
    lan-lab filter a3 multicast4 multicast6
    released robot old a1
    robot six a2
    robot guest a3
    for name in a4 a5; do robot "$name" "$name"; done
    all_meet "${all[@]}"
    count a4 "iifname a4 ip daddr $GROUP udp sport != $PORT"
    sleep 1
    copies_from a4 || relay=a5 spare=a4
    count spare "iifname $spare ip daddr $GROUP udp sport != $PORT"
    kill -KILL "${pid[$relay]}"
    await 3 copies_from spare
    for name in old six guest; do sees "$name" drop "$relay"; done
    released await 20 lists a1 "$NAMES == \"$spare guest old six\""
    leave old six guest "$spare"
    for name in old six guest "$spare"; do
        never logged "$name.log" "(.event | IN(\"drop\", \"invalidate\")) and .player != \"$relay\""
    done
}

# Prints the figures of docs/figures.md when COST_S is long.
test_on_an_ordinary_lan_ipv6_and_broadcast_cost_at_most_5_percent() {
    local -A ports=([two]='"b*"' [eight]='{ a1, a2, a3, a4, a5, a6, a7, a8 }' [lone]=a9)
    local i game usual extra
    for i in a5 a6 a7 a8 a9 b2; do lan-lab add "$i"; done
    for i in b1 b2; do person "$i" "$i" -public two; done # standing still, they send least
    for i in a{1..8}; do robot "$i" "$i" -public eight -level 1; done
    robot lone a9 -group "$GROUP:4000"
    all_meet b1 b2
    for i in a{2..8}; do all_meet a1 "$i"; done
    sleep 1
    for game in "${!ports[@]}"; do
        count "$game" "iifname ${ports[$game]} ip daddr $GROUP meta l4proto udp"
        count "${game}_extra" "iifname ${ports[$game]} ether daddr != $GROUP_MAC meta l4proto udp"
        count "${game}_mld" "iifname ${ports[$game]} icmpv6 type mld2-listener-report"
    done
    sleep "${COST_S:-7}"
    leave b1 b2 a{1..8} lone
    for game in lone two eight; do
        usual=$(counted "$game") extra=$(counted "${game}_extra")
        echo "$game: $usual bytes, $extra more in UDP, $(counted "${game}_mld") in MLD"
        [[ $game == lone ]] || ((usual > 0 && extra * 20 <= usual))
    done
}

run_tests "$@"
