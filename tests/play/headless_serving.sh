#!/bin/bash
# What a gate serves on TCP: the browser client's files, and its WebSocket.
# shellcheck source=tests/play/gates.sh
. "$(dirname "$0")/gates.sh"

PLACE=198.51.100.1:16987 WEB=share/bz/web
UPGRADE=(-H 'Connection: Upgrade' -H 'Upgrade: websocket' -H 'Sec-WebSocket-Version: 13'
    -H 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==')

# Installs bzgate here, with a folder of its own to serve.
install_gate() {
    mkdir -p bin "$WEB"
    cp "$BZ_BUILD/bzgate" bin
    ln -s "$ROOT/data" share/bz/data
    PATH=$PWD/bin:$PATH
    echo '<p>front' >"$WEB/index.html"
    seq 100000 >"$WEB/bz.wasm"
    gzip -k "$WEB/bz.wasm"
}

# ask PATH OPTION...: prints the status that b1 gets, and leaves the files `head` and `body`.
ask() {
    : >body
    on b1 curl -gs --noproxy '*' --path-as-is -m 10 -D head -o body -w '%{http_code}' "${@:2}" \
        "http://$PLACE$1" || true
}
gets() { local got; got=$(ask "${@:2}"); [[ $got == "$1" ]] || fail "${*:2}: got $got, not $1"; }
has_header() { grep -qiF -- "$1" head || fail "no '$1' in: $(<head)"; }

# relay NAME HOST ADDRESS: there, 127.0.0.1:4000 leads to the WebSocket of the gate at ADDRESS.
relay() {
    lan-lab on "$2" ws_relay "$3" >"$1.out" &
    pid[$1]=$!
    told "$1" open
}

test_files_come_typed_packed_and_cached() {
    install_gate
    gate door a1
    gets 200 '/?name=%3Cb%3E&solo'
    cmp body "$WEB/index.html"
    has_header 'Content-Type: text/html'
    has_header 'X-Content-Type-Options: nosniff'
    has_header 'Referrer-Policy: no-referrer'
    has_header "frame-ancestors 'none'"
    PLACE='[2001:db8:a::1]:16987' gets 200 /bz.wasm -H 'Accept-Encoding: br, gzip;q=0.0'
    cmp body "$WEB/bz.wasm"
    has_header 'Content-Type: application/wasm'
    gets 200 /bz.wasm --head
    has_header "Content-Length: $(wc -c <"$WEB/bz.wasm")"
    gets 200 /bz.wasm -H 'Accept-Encoding: gzip, deflate' --etag-save tag
    cmp body "$WEB/bz.wasm.gz"
    has_header 'Content-Encoding: gzip'
    has_header 'Cache-Control: no-cache'
    gets 304 /bz.wasm --compressed --etag-compare tag
    echo new | gzip >"$WEB/bz.wasm.gz"
    gets 200 /bz.wasm --compressed --etag-compare tag
    [[ $(<body) == new ]]
    leave door
    [[ ! -s door.out ]]
}

test_guests_on_websockets_fight_and_one_that_is_cut_off_frees_its_seat() {
    gate door a1
    relay far b1 198.51.100.1
    relay near a2 2001:db8:a::1
    refuses 1 'wants the whole link' lan-lab on b1 bzwho -gate 127.0.0.1:4000
    robot ada a2 -gate 127.0.0.1:4000 "${FIGHT[@]}"
    robot bob b1 -gate "127.0.0.1:4000/#${link#*#}" "${FIGHT[@]}"
    await 60 logged ada.log '.event == "kill"'
    await 60 logged bob.log '.event == "kill"'
    nobody_dropped ada bob
    kill -KILL "${pid[bob]}" "${pid[far]}"
    await 2 awk 'END { exit $0 != "bzgate: 1 guest" }' door.out
    leave door
    wait "${pid[near]}"
    leave ada
}

run_tests "$@"
