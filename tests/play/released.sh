# shellcheck shell=bash
# What the tests against the released build share, on top of robots.sh.
# shellcheck source=tests/play/robots.sh
. "$(dirname "${BASH_SOURCE[0]}")/robots.sh"

RELEASED=$BZ_BUILD/../released
[[ ! -e $RELEASED/no-history ]] || SKIP='this tree has no git history to build the release from'

# released COMMAND...: runs a command or a function with the released programs in place of ours.
released() {
    compgen -G "$RELEASED/built-*" >/dev/null || fail "the release is not built: make released"
    PATH=$RELEASED/build:$RELEASED/build/tests/aids:$PATH "$@"
}

# start_fight OPTION...: `old` is a released robot and `new` is ours. Each records NAME.pcap.
start_fight() {
    released robot old a1 -red -record old.pcap -time 7 "${FIGHT[@]}" "$@"
    robot new a2 -blue -record new.pcap -time 7 "${FIGHT[@]}" "$@"
    meet old new
}

end_fight() {
    wait "${pid[old]}"
    wait "${pid[new]}"
    agree old new
}
