#!/bin/bash
# What a player is told when nobody shows up, and what strangers on the LAN can and cannot do.
# shellcheck source=tests/play/robots.sh
. "$(dirname "$0")/robots.sh"

test_a_player_behind_a_firewall_is_told_which_way_it_is_shut_and_what_to_open() {
    firewall a1 input
    firewall a2 output
    robot deaf a1 -public in
    robot ada a3 -public in
    robot mute a2 -public out
    robot bob a4 -public out
    told deaf "firewall is the likely cause: let in UDP to $GROUP:$PORT."
    told mute "firewall stops your packets: let UDP out to $GROUP:$PORT."
    told ada "they do not hear you. A firewall may stop UDP to $GROUP:$PORT"
    on a1 nft flush ruleset
    on a2 nft flush ruleset
    meet deaf ada
    meet mute bob
    leave deaf ada mute bob
}

test_a_player_whom_the_network_stops_hearing_is_told_and_so_is_the_deaf_one() {
    robot ada a1
    robot bob a2
    meet ada bob
    lan-lab block a1 a2
    told bob "your firewall lets in UDP to $GROUP:$PORT."
    told ada 'You hear the others, but they do not hear you.'
    lan-lab heal
    sees bob return ada
    leave ada bob
}

test_a_player_alone_is_told_where_it_listens_or_what_to_change_to_meet_the_others() {
    robot alone b1 -public nobody
    robot apart a1 -public nobody
    robot crowd a1 -public crowd -count 12
    robot ada a2 -public speed -fast
    robot slow a3 -public speed
    robot bob a2 -private flags -noflag
    robot flagged a3 -private flags
    robot cy a2 -arena pit
    robot lost a3 -arena seed:7 -rules arcade
    told alone "Nobody else is here. Listening to $GROUP:$PORT on lan0. Try -robots 3 or -solo."
    told apart 'Nobody else is here, but other games are heard on the LAN.'
    told slow 'ada is playing under your key with other options. To meet them, use -join, or add -fast.'
    told ada 'leave out -fast.'
    told flagged 'add -noflag.'
    told lost 'cy is playing the open game with other options. To meet them, use -join, or use -arena pit, use -rules classic.'
    leave alone apart crowd ada slow bob flagged cy lost
    never grep -q bzrobot: crowd.out
    never has_seen slow join ada
}

test_junk_on_our_port_changes_nothing() {
    lan-lab on a3 junk lan0 40 &
    robot ada a1 -time 6 "${FIGHT[@]}"
    robot bob a2 -time 6 "${FIGHT[@]}"
    meet ada bob
    on a3 bash -c "head -c 5000 /dev/zero >/dev/udp/$GROUP/$PORT"
    await 12 lists a4 "(.games | length == 1) and $NAMES == \"ada bob\""
    wait "${pid[ada]}"
    wait "${pid[bob]}"
    agree ada bob
    [[ $(final_scores ada | jq '.[1] | length') == 2 ]]
    never logged ada.log '.event == "drop"'
}

test_a_private_game_shows_nothing_without_its_key() {
    capture a4 lan0 lan.pcapng
    robot adelaide a1 -private 'open sesame' "${FIGHT[@]}"
    robot eve a3 -private 'open barley' "${FIGHT[@]}"
    lan-lab on a2 talker bartholomew 'meet at the tower' -private 'open sesame' "${FIGHT[@]}" &
    lan-lab on a2 talker clementine 'anyone may read this' -public plain &
    await 30 logged adelaide.log '.event == "chat" and .player == "bartholomew" and
        .text == "meet at the tower" and .to == "all"'
    told eve 'Nobody else is here'
    ps -eww -o args >processes
    grep -q 'bzrobot -n adelaide .*-private' processes
    never grep -qE 'sesame|barley' processes

    await 20 lists a4 '[.games[] | select(.kind == "private") | [.key, .player_count, .players]] |
        sort == [[null, 1, []], [null, 2, []]]'
    on a4 bzwho >locked
    grep -qx 'private game: 2 senders' locked
    on a4 bzwho -private 'open sesame' >opened
    grep -q '^  adelaide ' opened
    grep -qx 'private game: 1 sender' opened
    grep -qx '  join with: bz -private KEY -fast -arena brawl.arena -rules brawl.rules' opened
    leave adelaide eve lan.pcapng
    never grep -qE 'adelaide|bartholomew' eve.log locked
    never grep -qE 'sesame|"eve"' adelaide.log adelaide.out opened

    grep -q clementine lan.pcapng
    grep -q 'anyone may read this' lan.pcapng
    never grep -qE 'adelaide|bartholomew|sesame|barley|the tower' lan.pcapng
    file_lists lan.pcapng "$NAMES == \"adelaide bartholomew clementine\"" -private 'open sesame'
}

test_escape_codes_quotes_and_overrides_stay_inert() {
    local override=$'\xe2\x80\xae' mark=$'\xef\xbf\xbd' key="it's \"\$(id)\""
    robot ada a1 -public "$key"
    lan-lab on a2 talker $'\e[2J"\\'"$override"$'\n\xff' $'\e]0;x\a"},\r\n\xc2\x9b'"$override" -public "$key" &
    await 30 logged ada.log '.event == "chat"'
    on a3 bzwho >table
    on a3 bzwho -json >list
    leave ada
    local name="${mark}[2J\"\\$mark$mark$mark"
    jq -e --arg name "$name" --arg key "$key" '.games[0] | .key == $key and any(.players[]; .name == $name)' list
    jq -es --arg name "$name" 'any(.event == "chat" and .player == $name)' ada.log
    grep -qF "$name" table
    grep -qF "$name" ada.out
    never env LC_ALL=C grep -qP '[\x00-\x1f\x7f\xff]|\xe2\x80\xae|\xc2\x9b|\\u00' table list ada.log ada.out
    # The command that joins the game can be pasted into a shell.
    [[ $(sh -c "printf '%s|' $(sed -n 's/^  join with: bz//p' table)") == "-public|$key|" ]]
}

run_tests "$@"
