# shellcheck shell=bash
# What the tests of gates share, on top of robots.sh.
# shellcheck source=tests/play/robots.sh
. "$(dirname "${BASH_SOURCE[0]}")/robots.sh"

# gate NAME HOST OPTION...: starts bzgate, and sets pid[NAME] and `link`.
gate() {
    lan-lab on "$2" bzgate "${@:3}" >"$1.link" 2>"$1.out" &
    pid[$1]=$!
    await 30 test -s "$1.link"
    # shellcheck disable=SC2034 # for the caller
    link=$(head -n 1 "$1.link")
}

# link_of NAME: the link that a player's log gives.
link_of() {
    await 30 logged "$1.log" '.event == "invite"'
    jq -rs 'map(select(.event == "invite")) | last | .link' "$1.log"
}

router() { ip netns exec lab-router "$@"; }

# Puts LAN b behind a NAT that gives every flow a port at random, and lets nothing in unasked.
hide_b() {
    router nft -f - <<<'table ip nat {
        chain out { type nat hook postrouting priority srcnat; ip saddr 203.0.113.0/24 oifname to-a masquerade random; }
        chain in { type filter hook forward priority 0; iifname to-a ct state new drop; }
    }'
}

# nobody_dropped NAME...
nobody_dropped() {
    local name
    for name; do never logged "$name.log" '.event == "drop" or .event == "invalidate"'; done
}

# hit_each_other NAME OTHER: each has destroyed the other, as both their logs tell.
hit_each_other() {
    local name
    for name in "$1" "$2"; do
        await 60 logged "$name.log" ".event == \"kill\" and .killer == \"$1\" and .victim == \"$2\""
        await 60 logged "$name.log" ".event == \"kill\" and .killer == \"$2\" and .victim == \"$1\""
    done
}
