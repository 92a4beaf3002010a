#!/bin/bash
# Files that a second run must not destroy, readers that stop, and a system that lets bz down.
# shellcheck source=tests/play/robots.sh
. "$(dirname "$0")/robots.sh"

MATCH=(-auto 1 -time 5 -fast)

# Makes a named pipe that is full, and that this shell holds open and does not read.
clog() {
    local held
    mkfifo "$1"
    # shellcheck disable=SC2034 # it only has to stay open
    exec {held}<>"$1"
    yes '' | LC_ALL=C dd of="$1" bs=4096 iflag=fullblock oflag=nonblock 2>&1 | grep -q 'temporarily'
}

is_gone() { ! kill -0 "$1"; }

# Whether a program has come far enough to catch SIGTERM.
catches() { (($(sed -n 's/^SigCgt:\s*/0x/p' "/proc/$1/status") & 1 << 14)); }

# ends_when_told PID STATUS
ends_when_told() {
    local status=0
    await 20 catches "$1"
    kill -TERM "$1"
    await 20 is_gone "$1"
    wait "$1" || status=$?
    ((status == $2)) || fail "process $1 ended with $status"
}

test_a_second_run_keeps_what_the_first_wrote_behind_any_link() {
    bzrobot "${MATCH[@]}" -seed 1 -log m.log -record m.pcap
    cp m.log first.log
    cp m.pcap first.pcap
    chmod 600 m.log
    ln -s m.pcap soft.pcap
    ln m.log hard.log
    bzrobot "${MATCH[@]}" -seed 2 -log m.log -record soft.pcap 2>second.out
    told second 'm.log: what it held is kept as m.log.1'
    told second "soft.pcap: what it held is kept as $(pwd -P)/m.pcap.1"
    [[ -L soft.pcap && -s m.pcap && $(stat -c %a m.log) == 600 ]]
    bzrobot "${MATCH[@]}" -seed 2 -log - | cmp - m.log
    cp m.pcap second.pcap
    robot ada here -o m.pcap
    told ada 'm.pcap: what it held is kept as m.pcap.2'
    leave ada
    cmp first.log m.log.1
    cmp first.log hard.log
    cmp first.pcap m.pcap.1
    cmp second.pcap m.pcap.2
}

test_a_file_that_the_shell_opened_is_added_to_where_it_is() {
    echo before | tee all.log >third.log
    bzrobot "${MATCH[@]}" -log /dev/stdout >>all.log
    bzrobot "${MATCH[@]}" -log /dev/fd/3 3>>third.log
    local file
    for file in all.log third.log; do
        [[ $(head -n 1 "$file") == before && ! -e $file.1 ]]
        grep -q '"scores"' "$file"
    done
}

test_an_edited_arena_is_kept_when_it_is_written_out_again() {
    bzrobot -write-arena my.arena
    bzrobot -write-arena my.arena
    [[ ! -e my.arena.1 ]]
    echo '# mine' >>my.arena
    refuses 0 'my.arena: what it held is kept as my.arena.1' bzrobot -write-arena my.arena
    grep -qx '# mine' my.arena.1
    bzrobot -write-arena - | cmp - my.arena
}

test_a_start_that_fails_touches_no_file() {
    mkdir out
    echo old | tee out/log out/record >out/o
    local files=(-log out/log -record out/record -o out/o)
    refuses 1 nowhere bzrobot "${files[@]}" -arena nowhere
    refuses 1 absent bzrobot "${files[@]}" -i absent
    refuses 1 eth9 bzrobot "${files[@]}" -interface eth9
    refuses 1 'No such file' bzrobot -log out/log -record out/new -o nowhere/o
    refuses 1 display bz "${files[@]}"
    [[ $(cat out/* | xargs) == 'old old old' && ! -e out/new ]]
}

test_a_file_that_is_read_is_refused_as_an_output_by_any_spelling() {
    cp "$ROOT/tests/samples/version-1.pcap" m.pcap
    cp "$ROOT/tests/play/brawl.arena" .
    echo -fast >my.options
    ln m.pcap hard
    ln -s m.pcap soft
    ln -s . here
    local name
    for name in ./m.pcap "$PWD/m.pcap" hard soft here/m.pcap; do
        refuses 2 '-i and -record are the same file' bzrobot -i m.pcap -record "$name"
    done
    refuses 2 'the same file' bzrobot -i m.pcap -o /dev/fd/3 3<hard
    refuses 2 'the same file' bz -replay m.pcap -log hard
    refuses 2 'the same file' bzrobot -options my.options -log ./my.options
    refuses 2 'the same file' bzrobot -arena brawl.arena -write-arena here/brawl.arena
    refuses 2 'the same file' bzrobot -log new -record here/new
    cmp m.pcap "$ROOT/tests/samples/version-1.pcap"
    bzrobot "${MATCH[@]}" -log /dev/null -record /dev/null
}

test_two_programs_with_one_log_and_one_recording_each_keep_their_own() {
    robot ada a1 -log m.log -record m.pcap
    await 20 test -s m.pcap
    robot bob a2 -log m.log -record m.pcap
    told bob 'm.log: another program is writing it, so this one writes m.log.1'
    told bob 'm.pcap: another program is writing it, so this one writes m.pcap.1'
    sees m join bob
    await 20 logged m.log.1 '.event == "join" and .player == "ada"'
    leave ada bob
    logged m.log '.event == "scores"'
    logged m.log.1 '.event == "scores"'
    onlooker -replay m.pcap -log first.log
    onlooker -replay m.pcap.1 -log second.log
    has_seen first join ada
    has_seen second join bob
}

test_a_player_plays_on_and_ends_when_told_whoever_does_not_read() {
    clog full
    clog also
    mkfifo unread
    robot bob a2 "${FIGHT[@]}"
    robot stalled a1 -log full -record also "${FIGHT[@]}"
    robot early a1 -log unread "${FIGHT[@]}"
    robot packets a3 -o also "${FIGHT[@]}"
    lan-lab on a3 bzrobot -n standard -log - -record nowhere/m "${FIGHT[@]}" >full 2>&1 &
    pid[standard]=$!
    lan-lab on a4 bzwho -watch -wait 0 >full 2>watch.out &
    pid[watch]=$!
    local name
    for name in stalled early standard; do sees bob fire "$name"; done
    sees packets join bob
    for name in stalled early standard packets watch; do ends_when_told "${pid[$name]}" 0; done
    for name in stalled early standard; do sees bob leave "$name"; done
    leave bob
    never logged bob.log '.event == "drop"'
    grep -q 'full: it was not read in time; lines left out: [1-9]' stalled.out
    grep -q 'also: it was not read in time; packets left out: [1-9]' stalled.out
    grep -q 'unread: it was not read in time; lines left out: [1-9]' early.out
    grep -q 'also: it was not read in time; packets left out: [1-9]' packets.out
    told watch 'standard output: it was not read in time'
}

test_a_result_waits_for_its_reader_but_not_past_a_signal() {
    clog full
    mkfifo unread late
    bzrobot "${MATCH[@]}" -seed 1 -log whole.log
    bzrobot "${MATCH[@]}" -seed 1 -log late &
    local late=$!
    bzrobot "${MATCH[@]}" >full 2>table.out &
    ends_when_told $! 1
    bzwho -wait 0 >full 2>list.out &
    ends_when_told $! 1
    bzrobot -write-arena unread 2>arena.out &
    ends_when_told $! 1
    told table 'standard output: it was not read in time'
    told list 'standard output: it was not read in time'
    told arena 'unread: it was not read in time'
    timeout 20 cmp late whole.log
    wait "$late"
}

test_running_out_of_memory_costs_one_line() {
    # A limit on the address space would stop the sanitizer first, so this is its own.
    ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=1:log_path=sanitizer \
        refuses 1 'bzrobot: out of memory' bzrobot -auto 1 -time 60 -count 64
}

test_a_player_whose_packets_cannot_be_sent_is_given_the_reason() {
    lan-lab on a1 unreachable bzrobot >ada.out 2>&1 &
    told ada "Your packets cannot be sent to $GROUP:$PORT on lan0: No route to host."
    finish $!
}

has_lines() { (($(wc -l <"$1") >= $2)); }

# outlast_a_snooping_switch ipv4|ipv6 ADDRESS: two programs on one host go on hearing that address.
outlast_a_snooping_switch() {
    local reports='meta l4proto { igmp, ipv6-icmp } drop'
    lan-lab only a2 "$1"
    lan-lab filter a broadcast
    # A Linux bridge snoops only if it has a querier, so it has one whose queries go nowhere.
    ip netns exec lab-switch nft -f - <<<"table bridge quiet { chain out {
        type filter hook output priority 0; $reports; }; }"
    ip -n lab-switch link set lan-a type bridge \
        mcast_query_response_interval 10 mcast_membership_interval 500
    ip -n lab-switch addr add fe80::1/64 dev lan-a nodad # for its queries in IPv6
    ip -n lab-switch link set lan-a type bridge mcast_snooping 1 mcast_querier 1
    on a1 ip link add vpn0 up type veth peer name vpn0-end
    on a1 ip link set vpn0-end up
    on a1 ip addr add 10.0.0.1/24 dev vpn0
    robot aside a1 -interface vpn0
    robot bob a2
    lan-lab on a1 listener lan0 >first &
    lan-lab on a1 listener lan0 >second &
    lan-lab on a3 listener lan0 >forgotten &
    # The switch forgets a member after 5 s, and a listener renews every 2 s. a3 shows that it does.
    await 20 test -s second -a -s forgotten
    on a3 nft -f - <<<"table inet quiet { chain out {
        type filter hook output priority 0; $reports; }; }"
    sleep 8
    local file
    local -A lines
    for file in first second forgotten; do lines[$file]=$(wc -l <"$file"); done
    for file in first second; do await 10 has_lines "$file" $((lines[$file] + 4)); done
    never has_lines forgotten $((lines[forgotten] + 1))
    [[ $(sort -u first second) == "$2" ]]
    leave aside bob
}

test_two_programs_on_one_host_go_on_hearing_behind_a_snooping_switch_with_no_querier() {
    outlast_a_snooping_switch ipv4 198.51.100.2
}

test_they_go_on_hearing_in_ipv6_too() {
    outlast_a_snooping_switch ipv6 2001:db8:a::2
}

run_tests "$@"
