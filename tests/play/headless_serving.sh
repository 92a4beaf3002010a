#!/bin/bash
# What a gate serves on TCP: the browser client's files, and its WebSocket.
# shellcheck source=tests/play/gates.sh
. "$(dirname "$0")/gates.sh"

PLACE=198.51.100.1:16987 WEB=share/bz/web
UPGRADE='Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n'
UPGRADE+='Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n'
SOCKET="GET /gate HTTP/1.1\r\nHost: $PLACE\r\nOrigin: http://$PLACE\r\n$UPGRADE"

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

# ask PATH OPTION...: prints the status that b1 gets, and leaves the files `headers` and `body`.
ask() {
    : >body
    on b1 curl -gs --noproxy '*' --path-as-is -m 10 -D headers -o body -w '%{http_code}' "${@:2}" \
        "http://$PLACE$1" || true
}
gets() { local got; got=$(ask "${@:2}"); [[ $got == "$1" ]] || fail "${*:2}: got $got, not $1"; }
has_header() { grep -qiF -- "$1" headers || fail "no '$1' in: $(<headers)"; }

# upgrades STATUS ORIGIN [HOST]: how the gate answers a page that asks for its WebSocket.
upgrades() {
    say "GET /gate HTTP/1.1\r\nHost: ${3:-$PLACE}\r\n${2:+Origin: $2\r\n}$UPGRADE" head -n 1 |
        grep -q "^HTTP/1.1 $1"
}

# say TEXT COMMAND...: b1 sends TEXT, with printf's escapes, and COMMAND has the connection.
say() {
    # shellcheck disable=SC2016 # for the inner shell
    on b1 timeout 30 bash -c 'exec 3<>"/dev/tcp/${0/://}"; printf %b "$1" >&3; exec "${@:2}" <&3' \
        "$PLACE" "$@"
}

# is_cut_off TEXT: the gate soon ends that connection, and has sent no file on it.
is_cut_off() {
    local status=0
    say "$1" timeout 3 cat >heard 2>&1 || status=$?
    ((status != 124)) || fail "still open after: ${1: -60}"
    never grep -aq -e '200 OK' -e '<b>' heard
}

# hold HOST COUNT: opens so many connections, and says nothing.
hold() {
    # shellcheck disable=SC2016 # for the inner shell
    lan-lab on "$1" bash -c 'for _ in $(seq "$1"); do exec {fd}<>"/dev/tcp/${0/://}"; done
        echo held; exec sleep 30' "$PLACE" "$2" >"$1.out" &
    told "$1" held
}

last_told() { [[ $(tail -n 1 "$1.out") == "$2" ]]; }
has_connections() { (($(on a1 ss -Htn state established sport = :16987 | wc -l) == $1)); }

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

test_nothing_but_the_folders_own_files_is_served() {
    install_gate
    mkdir "$WEB/inner" "$WEB/folder.js"
    touch share/bz/above.js "$WEB"/{inner/deep.js,notes.txt,.hidden.js}
    ln -s ../above.js "$WEB/link.js"
    mkfifo "$WEB/pipe.js"
    gate door a1
    for path in /../above.js /%2e%2e%2fabove.js "/$PWD/share/bz/above.js" /inner/deep.js /inner/ \
        /folder.js /notes.txt /.hidden.js /link.js /pipe.js /bz.wasm.gz /gate "/$(seq -s a 400).js"; do
        gets 404 "$path"
    done
    gets 405 /index.html -d words
    gets 405 /index.html -X DELETE
    leave door
}

test_with_no_client_the_page_and_the_owner_are_told_how_to_get_one() {
    install_gate
    rm -r "$WEB"
    gate door a1
    gets 200 '/?name=mallory'
    grep -q 'make web' body
    grep -q 'bz LINK' body
    never grep -q mallory headers body
    leave door
    [[ $(grep -c 'make web' door.out) == 1 ]]
}

test_only_the_pages_of_the_games_gates_get_a_websocket() {
    gate door a1 -invite-host play.invalid
    upgrades 101 "http://$PLACE"
    upgrades 101 http://play.invalid:16987 play.invalid:16987
    upgrades 101 "http://${HOSTNAME,,}:16987" "${HOSTNAME,,}:16987"
    upgrades 403 ''
    upgrades 403 http://other.invalid
    upgrades 403 http://other.invalid:16987 other.invalid:16987
    upgrades 403 http://198.51.100.2:16987
    gate spare a2
    await 10 upgrades 101 http://198.51.100.2:16987
    leave spare
    sleep 6.5 # for its doors to be withdrawn
    upgrades 101 http://198.51.100.2:16987
    leave door
}

test_huge_and_malformed_requests_are_cut_off_and_play_goes_on() {
    install_gate
    gate door a1
    robot ada a2
    robot bob b1 "$link"
    meet ada bob
    is_cut_off '<b>\0\xff nonsense\r\n\r\n'
    is_cut_off 'GET /%zz<b> HTTP/1.1\r\n\r\n'
    is_cut_off 'GET /index.html%00<b> HTTP/1.1\r\n\r\n'
    is_cut_off "GET / HTTP/1.1\r\nCookie: $(printf %09000d 0)\r\n\r\n"
    is_cut_off 'POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n<b>'
    is_cut_off "CONNECT $PLACE HTTP/1.1\r\nHost: $PLACE\r\n\r\n"
    is_cut_off "GET / HTTP/1.1\r\nHost: $PLACE\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n"
    is_cut_off "$SOCKET\x81\x81\0\0\0\0x"                           # text
    is_cut_off "$SOCKET\x82\xfe\x04\xe4\0\0\0\0$(printf %1252s x)" # a byte too long
    # A flood of pongs, which call for no answer.
    printf '\x8a\x80\0\0\0\0%.0s' {1..10000} >pongs
    never say "$SOCKET" bash -c 'for _ in {1..40}; do cat pongs >&0 || exit; sleep 0.02; done'
    gets 200 /
    nobody_dropped ada bob
    leave ada bob door
}

# The gate is stopped while they gather, or on a slow machine the first would run out before the last
# had come.
test_idle_connections_are_bounded_in_number_and_in_time() {
    install_gate
    gate door a1
    kill -STOP "${pid[door]}"
    say 'GET / HTTP/1.1\r\nHost:' sleep 30 &
    say "$SOCKET" sleep 30 &
    hold a2 330
    await 20 has_connections 332
    kill -CONT "${pid[door]}"
    await 20 has_connections 322
    gets 200 /
    await 15 has_connections 0
    kill -STOP "${pid[door]}"
    hold a3 300
    hold a4 300
    kill -CONT "${pid[door]}"
    await 20 has_connections 512
    await 15 has_connections 0
    gets 200 /
    leave door
}

is_larger() { (($(stat -c %s "$1") > $2)); }

# From afar, 32 MB come at once, and then 0.5 MB a second.
test_downloads_from_afar_leave_the_uplink_to_play_and_a_stalled_one_is_cut_off() {
    install_gate
    truncate -s 40M "$WEB/large.data"
    gate door a1
    on a2 curl -sf --noproxy '*' -m 60 -o /dev/null "http://$PLACE/large.data"
    local start=$SECONDS
    say 'GET /large.data HTTP/1.1\r\n\r\n' sleep 30 &
    say 'GET /large.data HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n' sleep 30 &
    lan-lab on b1 curl -s --noproxy '*' -m 60 -o large "http://$PLACE/large.data" &
    await 40 is_larger large 30000000
    sleep 2
    kill $! 2>/dev/null || true # on a slow machine the allowance has grown, and all may have come
    never is_larger large $((32000000 + 500000 * (SECONDS - start + 1)))
    gets 200 /bz.wasm
    cmp body "$WEB/bz.wasm"
    await 20 has_connections 0
    leave door
}

test_a_terminal_gets_a_code_that_reads_as_the_link() {
    lan-lab on a1 script -qec 'echo $$ >pid; exec bzgate >printed' /dev/null >terminal </dev/null &
    await 30 awk '/107m/ { rows++ } END { exit rows < 19 }' terminal
    # Each row of signs is two rows of a bitmap.
    sed -n 's/\x1b\[30;107m\(.*\)\x1b.*/\1/p' terminal | sed 'h; y/ ▄▀█/0011/; p; g; y/ ▄▀█/0101/' >rows
    { echo "P1 $(wc -L <rows) $(wc -l <rows)" && cat rows; } | convert pbm:- -scale 500% code.png
    [[ $(zbarimg -q --raw --nodbus code.png) == "$(<printed)" ]]
    kill "$(<pid)"
    wait $!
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
    await 3 last_told door 'bzgate: 1 guest' # sooner than its silence would tell
    leave door
    wait "${pid[near]}"
    leave ada
}

run_tests "$@"
