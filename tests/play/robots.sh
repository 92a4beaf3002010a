# shellcheck shell=bash
# What the tests of bzrobot and bzwho on real sockets share, on top of lib.sh.
# shellcheck source=tests/play/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# shellcheck disable=SC2034 # for the tests
GROUP=239.192.66.90 PORT=16986
# The first tank is destroyed within three seconds.
FIGHT=(-fast -arena "$ROOT/tests/play/brawl.arena" -rules "$ROOT/tests/play/brawl.rules" -level 10)
declare -A pid

# on HOST COMMAND...: a lab host or, for "here", the lab's own, which has only loopback.
on() { if [[ $1 == here ]]; then "${@:2}"; else lan-lab on "$@"; fi; }

# robot NAME HOST OPTION...: starts a robot that logs to NAME.log, and sets pid[NAME]. What it
# prints, with the advice that a player would see on the screen, goes to NAME.out.
robot() {
    local host=(lan-lab on "$2")
    [[ $2 != here ]] || host=()
    "${host[@]}" bzrobot -n "$1" -log "$1.log" "${@:3}" >"$1.out" 2>&1 &
    pid[$1]=$!
}

leave() { local name; for name; do finish "${pid[$name]}"; done; }

# has_seen NAME EVENT PLAYER [TIMES]: the log of NAME holds so many of that event, or more.
has_seen() {
    jq -es --arg event "$2" --arg player "$3" \
        "map(select(.event == \$event and .player == \$player)) | length >= ${4:-1}" "$1.log"
}
sees() { await 30 has_seen "$@"; }
meet() { sees "$1" join "$2"; sees "$2" join "$1"; }
told() { await 30 grep -qF -- "$2" "$1.out"; }

# lists HOST CONDITION OPTION...: what bzwho -json prints there meets the jq CONDITION.
lists() { on "$1" bzwho -json "${@:3}" | jq -e "$2"; }
# file_lists FILE CONDITION OPTION...: the same for a fight in a packet file, even if one player was
# slow to start.
file_lists() { lists here "$2" -i "$1" "${@:3}" -wait 2 || lists here "$2" -i "$1" "${@:3}" -wait 8; }
# shellcheck disable=SC2034 # for conditions
NAMES='([.games[].players[].name] | sort | join(" "))'

final_scores() { tail -n 1 "$1.log" | jq -ce '[.teams, (.players | map({name, score}) | sort)]'; }

# agree NAME...: the logs end on the same scores, and these are from a fight.
agree() {
    local name
    logged "$1.log" '.event == "kill"'
    for name in "${@:2}"; do
        [[ $(final_scores "$1") == "$(final_scores "$name")" ]] ||
            fail "$1 has $(final_scores "$1") and $name $(final_scores "$name")"
    done
}

# Starts ada on a1 and bob on a2, and waits until she has a score, which it puts in `earned`.
earn_a_score() {
    robot ada a1 "${FIGHT[@]}"
    robot bob a2 "${FIGHT[@]}" -level 1
    await 60 logged ada.log '.event == "kill" and .killer == "ada" and .victim == "bob"'
    await 20 lists a3 'any(.games[].players[]; .name == "ada" and .score > 0)' -wait 0.7
    # shellcheck disable=SC2034 # for the caller
    earned=$(score_heard a3 ada)
}

# score_heard HOST NAME: the score that bzwho shows for a player.
score_heard() { lists "$1" ".games[].players[] | select(.name == \"$2\") | .score" -wait 1; }

# capture HOST INTERFACE FILE: starts dumpcap, and sets pid[FILE].
capture() {
    lan-lab on "$1" dumpcap -q -i "$2" -f "udp port $PORT" -a duration:120 -w - >"$3" 2>"$3.out" &
    pid[$3]=$!
    await 30 test -s "$3"
}

# firewall HOST input|output: that host drops bz's packets on lan0, one way.
firewall() {
    local side=iifname
    [[ $2 == input ]] || side=oifname
    on "$1" nft -f - <<<"table inet wall { chain wall { type filter hook $2 priority 0
        $side lan0 udp dport $PORT drop; }; }"
}

# person NAME HOST OPTION...: like robot, but a person at a bz with no window and a home of its own.
person() {
    mkdir -p "$1.home" && : >"$1.lines"
    HOME=$PWD/$1.home lan-lab on "$2" typist "$1.lines" -n "$1" -log "$1.log" "${@:3}" >"$1.out" 2>&1 &
    pid[$1]=$!
}

types() { echo "$2" >>"$1.lines"; }
