#!/bin/bash
# Two sites in one game. These run the recipes of docs/network.md as they stand there.
# shellcheck source=tests/play/released.sh
. "$(dirname "$0")/released.sh"

[[ -w /dev/net/tun ]] || SKIP='wireguard-go needs /dev/net/tun'

# follow HOST WORDS VARIABLE=VALUE...: runs the block of commands that holds those words.
follow() {
    awk -v RS= -v words="$2" '/^    / && index($0, words)' "$ROOT/docs/network.md" >recipe
    [[ -s recipe ]] || fail "docs/network.md has no commands with '$2'"
    (cd "$1" && on "$1" env "${@:3}" bash -e ../recipe >>../recipe.out 2>&1)
}

# Joins a1 and b1 by a tunnel, across a router that forwards no multicast.
dig_tunnel() {
    local host
    ip netns exec lab-router nft flush ruleset
    for host in a1 b1; do
        mkdir "$host"
        follow "$host" 'wg genkey'
    done
    follow a1 'wg set' N=1 THEIR_KEY="$(<b1/public.key)" THEIR_HOST=203.0.113.1 THEIR_LAN=203.0.113.0/24
    follow b1 'wg set' N=2 THEIR_KEY="$(<a1/public.key)" THEIR_HOST=198.51.100.1 THEIR_LAN=198.51.100.0/24
}

test_two_machines_play_through_wireguard() {
    dig_tunnel
    robot ada a1 -interface bz1
    robot bob b1 -interface bz2
    meet ada bob
    leave ada bob
    tail -n 1 ada.log | jq -e 'any(.players[]; .name == "bob" and .address == "10.66.90.2")'
}

test_two_whole_sites_play_through_wireguard_and_multicast_routers() {
    lan-lab add b2
    dig_tunnel
    follow a1 'nft -f' N=1 LAN=lan0
    follow b1 'nft -f' N=2 LAN=lan0
    lan-lab only a3 ipv6
    robot ada a2 -T 3
    robot six a3 -T 3
    robot near a4 -T 2 -public near
    released robot old b2 -T 3
    meet ada old
    meet six old
    await 20 lists b2 "$NAMES == \"ada old six\""
    leave ada six near old
}

run_tests "$@"
