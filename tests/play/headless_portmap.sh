#!/bin/bash
# -portmap, against miniupnpd or odd_router on the lab's router. LAN b is a home, and LAN a the Internet.
# shellcheck source=tests/play/gates.sh
. "$(dirname "$0")/gates.sh"

OUTSIDE=198.51.100.254
# miniupnpd takes no address that is kept for examples, so its outside has one more, in the lab only.
PUBLIC=11.22.33.44

start_router() { # SETTING...
    router ip addr add "$PUBLIC/32" dev to-a
    router nft -f - <<<"table inet filter {
        chain miniupnpd {}; chain prerouting_miniupnpd {}; chain postrouting_miniupnpd {}
        chain forward { type filter hook forward priority 0; jump miniupnpd; iifname to-a ct state new drop; }
        chain prerouting { type nat hook prerouting priority dstnat; jump prerouting_miniupnpd; }
        chain postrouting { type nat hook postrouting priority srcnat; oifname to-a ip saddr 203.0.113.0/24 snat ip to $OUTSIDE; }
    }"
    printf '%s\n' ext_ifname=to-a listening_ip=to-b "ext_ip=$PUBLIC" \
        uuid=00000000-0000-0000-0000-000000000001 "$@" >router.conf
    router miniupnpd -d -f router.conf -P "$PWD/router.pid" >router.out 2>&1 &
    await 20 router_listens
}
# On the port of UPnP or of NAT-PMP. A gate that asks too early does not ask again for a long while.
router_listens() { router ss -Hlnu | grep -qE ':(1900|5351) '; }

is_mapped() { router nft list chain inet filter prerouting_miniupnpd | grep -q dnat; }

maps_and_unmaps() { # SETTING...
    start_router "$@" 'allow 1024-65535 203.0.113.0/24 1024-65535'
    robot ada b1 -invite -portmap -invite-port 4000
    link=$(link_of ada)
    [[ $link == "http://$PUBLIC:4000/#"* ]]
    is_mapped
    robot bob a1 "$link"
    meet ada bob
    leave bob ada
    never is_mapped
}

test_the_router_forwards_the_port_by_upnp() { maps_and_unmaps enable_upnp=yes enable_natpmp=no; }
test_the_router_forwards_the_port_by_nat_pmp() { maps_and_unmaps enable_upnp=no enable_natpmp=yes; }

start_odd_router() {
    router odd_router "$1" >router.out &
    told router open
}

was_asked_for() { (($(grep -cx "$1" router.out) >= $2)); } # PROTOCOL TIMES

test_repeated_answers_do_not_mislead_and_a_short_lease_is_renewed() {
    start_odd_router nat-pmp
    gate door b1 -portmap -invite-port 4000
    [[ $link == "http://$OUTSIDE:4001/#"* ]]
    await 20 was_asked_for TCP 2
    leave door
    never grep -q router door.out
}

test_of_a_routers_two_connections_the_one_that_is_up_is_used() {
    start_odd_router upnp
    gate door b1 -portmap -invite-port 4000
    [[ $link == "http://$OUTSIDE:4000/#"* ]]
    was_asked_for UDP 1
    was_asked_for TCP 1
    leave door
}

test_a_router_that_refuses_is_told_of() {
    start_router enable_upnp=yes enable_natpmp=yes 'deny 0-65535 0.0.0.0/0 0-65535'
    gate door b1 -portmap
    told door 'the router refuses to forward the port; for guests from the Internet, forward UDP and TCP port 16987 to 203.0.113.1'
    leave door
}

test_with_no_router_that_answers_the_gate_still_serves_its_lan() {
    gate door a1 -portmap
    told door 'no router answers by UPnP or NAT-PMP; for guests from the Internet, forward UDP and TCP port 16987 to 198.51.100.1'
    lists a2 '.games == []' -gate "$link" -wait 0
    leave door
}

test_a_warning_is_not_repeated_while_the_router_is_awaited() {
    mkdir -p bin share/bz
    cp "$BZ_BUILD/bzrobot" bin
    ln -s "$ROOT/data" share/bz/data
    PATH=$PWD/bin:$PATH robot ada a1 -invite -portmap
    told ada 'no router answers'
    leave ada
    [[ $(grep -c 'no browser client' ada.out) == 1 ]]
}

run_tests "$@"
