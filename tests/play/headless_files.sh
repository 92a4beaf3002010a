#!/bin/bash
# Packet files, recordings, logs that cannot be written, and matches with no network.
# shellcheck source=tests/play/robots.sh
. "$(dirname "$0")/robots.sh"

SAMPLE=$ROOT/tests/samples/version-1.pcap

test_a_recording_and_captures_of_a_match_play_back_to_its_scores() {
    capture a3 lan0 ethernet.pcapng
    capture a1 any cooked.pcapng
    cp "$ROOT"/tests/play/brawl.{arena,rules} .
    robot ada a1 -public key -time 6 "${FIGHT[@]}" -record match.pcap
    robot bob a2 -public key -time 6 "${FIGHT[@]}"
    wait "${pid[ada]}"
    wait "${pid[bob]}"
    leave ethernet.pcapng cooked.pcapng
    local file
    for file in ethernet.pcapng cooked.pcapng match.pcap; do
        onlooker -vo -i "$file" -log "$file.log" 2>"$file.out" &
        pid[$file]=$!
    done
    for file in ethernet.pcapng cooked.pcapng; do
        file_lists "$file" '.games[0] | .key == "key" and
            (.players | map(.address) | sort == ["198.51.100.1", "198.51.100.2"])'
        onlooker -replay "$file" -log replayed.log
        agree ada replayed
    done
    for file in ethernet.pcapng cooked.pcapng match.pcap; do wait "${pid[$file]}"; done
    agree ada bob ethernet.pcapng cooked.pcapng match.pcap
    rm brawl.* # a recording carries its arena, and a capture only names it
    onlooker -replay match.pcap -log replayed.log
    agree ada replayed
    refuses 1 "arena 'brawl.arena', which you do not have" onlooker -replay ethernet.pcapng
}

test_the_sample_recording_replays_to_its_scores_and_a_cut_one_as_far_as_it_goes() {
    onlooker -replay "$SAMPLE" -log whole.log
    [[ $(final_scores whole) == '[{"red":1000,"blue":-500},[{"name":"tin1","score":275},{"name":"tin2","score":-125}]]' ]]
    has_seen whole flag_grab tin1
    has_seen whole capture tin1
    head -c $(($(stat -c %s "$SAMPLE") - 7)) "$SAMPLE" >cut.pcap
    refuses 0 'cut.pcap: ends early' onlooker -replay cut.pcap -log cut.log
    agree whole cut
    head -c 4000 "$SAMPLE" >short.pcap
    refuses 0 'short.pcap: ends early' bzwho -i short.pcap -wait 60
    lists here "$NAMES == \"tin1 tin2\"" -i short.pcap -wait 60
}

test_what_is_no_packet_file_is_refused() {
    : >empty.pcap
    echo 'These are not the packets.' >words.pcap
    editcap -T ppp "$SAMPLE" ppp.pcap
    refuses 1 'absent.pcap: No such file' bzwho -i absent.pcap
    refuses 1 'empty.pcap: not a packet file' bzwho -i empty.pcap
    refuses 1 'words.pcap: not a packet file' bzrobot -i words.pcap
    refuses 1 'ppp.pcap: its packets are PPP' bzwho -i ppp.pcap
    mkfifo pipe
    cat words.pcap >pipe &
    refuses 1 'pipe: not a packet file' bzwho -i pipe -wait 20
}

# plays FILE: to the scores in whole.log, and with the sample's players.
plays() {
    onlooker -replay "$1" -log "$1.log"
    agree whole "$1"
    lists here "$NAMES == \"tin1 tin2\"" -i "$1" -wait 0.5
}

# relink NUMBER BYTES FILE: the sample under another link type, with four BYTES before each frame.
relink() {
    local size longer at hex
    hex=$(od -An -v -tx1 "$SAMPLE" | tr -d ' \n')
    {
        echo -n "${hex:0:32}ffff0000$(printf %02x "$1")000000"
        for ((at = 48; at < ${#hex}; at += 32 + 2 * size)); do
            size=$((16#${hex:at+18:2}${hex:at+16:2}))
            printf -v longer %02x%02x0000 $(((size + 4) % 256)) $(((size + 4) / 256))
            echo -n "${hex:at:16}$longer$longer$2${hex:at+32:2*size}"
        done
    } | tr a-f A-F | basenc --base16 -d >"$3"
}

test_what_wiresharks_tools_make_of_a_recording_plays() {
    local format file LC_ALL=C
    onlooker -replay "$SAMPLE" -log whole.log
    for format in pcapng nsecpcap modpcap; do editcap -F "$format" "$SAMPLE" "as.$format"; done
    editcap -F pcapng as.nsecpcap as.nsecpcapng
    editcap -T rawip4 "$SAMPLE" as.ipv4
    mergecap -a -w as.twice "$SAMPLE" "$SAMPLE"
    relink 0 02000000 as.null
    relink 108 00000002 as.loop
    for file in as.*; do plays "$file"; done
}

# all_refuse FILE WORDS
all_refuse() {
    refuses 1 "$1: $2" onlooker -replay "$1"
    refuses 1 "$1: $2" bzwho -i "$1" -wait 20
    [[ -z $(bzwho -i "$1" -wait 20 2>/dev/null) ]]
    onlooker -vo -i "$1" 2>"$1.out" || true
    [[ $(grep -cF "$1: $2" "$1.out") == 1 ]]
}

test_a_capture_that_cannot_play_gets_the_true_reason() {
    editcap -T ether "$SAMPLE" ether.pcap
    mergecap -w mixed.pcapng "$SAMPLE" ether.pcap
    all_refuse mixed.pcapng 'libpcap cannot read all of it (an interface has a type'
    local size
    for size in 8 40 60; do
        editcap -s "$size" "$SAMPLE" "$size.pcap"
        all_refuse "$size.pcap" "the packets are cut short, as the capture kept $size bytes"
    done
    editcap -s 200 "$SAMPLE" most.pcap
    bzwho -i most.pcap -wait 0.5 2>most.out || true
    grep -q 'most.pcap: the packets are cut short' most.out
    gzip <"$SAMPLE" >packed.gz
    all_refuse packed.gz 'not a packet file (unknown file format); if it is compressed, unpack it'
}

test_o_writes_instead_of_sending_and_i_reads_instead_of_listening() {
    robot bob a2 -private key
    robot ada a1 -private key -o ada.pcap
    sees ada join bob
    await 20 lists a3 "$NAMES == \"bob\"" -private key
    leave ada
    never has_seen bob join ada
    never grep -q ada ada.pcap
    # Though she says goodbye at its end.
    lists a3 "$NAMES == \"ada\"" -i ada.pcap -private key -wait 60 &
    local lister=$!
    robot cy a3 -private key -i ada.pcap
    robot eve a3 -i ada.pcap
    sees cy leave ada
    told cy 'The packet file has ended.'
    told eve 'holds a private game: give -private and its key'
    sees bob join cy
    wait "$lister"
    leave bob cy eve
    never has_seen cy join bob
}

test_a_file_that_cannot_be_written_costs_one_message_and_the_game_goes_on() {
    mkdir disk
    mount -t tmpfs -o size=4k small disk
    robot bob a2 "${FIGHT[@]}"
    robot fills a1 -record disk/match.pcap "${FIGHT[@]}"
    robot full a1 -log /dev/full "${FIGHT[@]}"
    robot barred a1 -log nowhere/log -record disk "${FIGHT[@]}"
    told fills 'disk/match.pcap: No space left on device; the recording stops here'
    told full '/dev/full: No space left on device; the log stops here'
    told barred 'nowhere/log: No such file or directory; playing without a log'
    told barred 'disk: Is a directory; playing without a recording'
    await 20 lists a3 "$NAMES == \"barred bob fills full\""
    leave fills full barred bob
    [[ $(cat fills.out full.out barred.out | grep -cE 'No space|directory') == 4 ]]
    onlooker -replay disk/match.pcap -log replayed.log
    has_seen replayed join fills
}

test_an_arena_that_was_written_out_is_the_same_arena() {
    bzrobot -arena seed:7 -write-arena seven.arena
    bzrobot -arena seven.arena -write-arena - | cmp - seven.arena
    robot ada a1 -arena seed:7
    robot bob a2 -arena seven.arena
    meet ada bob
    leave ada bob
    refuses 1 'No space left' sh -c 'bzrobot -write-arena - >/dev/full'
}

test_a_seed_repeats_a_tournament() {
    local match=(-auto 2 -time 30 -fast -level '3,9,6')
    bzrobot "${match[@]}" -seed 5 -log first.log >first
    bzrobot "${match[@]}" -seed 5 -log - >again.log 2>again
    bzrobot "${match[@]}" -seed 7 -log other.log >other
    grep -qE '^tin2 +9 +[0-2] +[1-9]' first
    grep -q '^2 matches, .* from seed 5$' first
    grep -v 'real time$' again | cmp - first
    cmp first.log again.log
    never cmp first.log other.log
    refuses 1 'No space left' sh -c 'bzrobot -auto 1 -time 1 >/dev/full'
}

run_tests "$@"
