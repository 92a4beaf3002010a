#!/bin/bash
# How the four programs take their command lines, files and environment.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

programs=(bz bzwho bzlogo bzrobot)

test_every_program_has_help_and_a_version_with_no_display() {
    local program
    for program in "${programs[@]}"; do
        "$program" -help >help 2>errors
        grep -q "^Usage: $program " help
        grep -q '^  -version ' help
        [[ ! -s errors ]]
        [[ $("$program" --version) =~ ^$program\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
    done
    refuses 1 'No space left' sh -c 'bzwho -help >/dev/full'
}

test_a_wrong_call_exits_2_with_one_line_that_names_the_cause() {
    local program
    for program in "${programs[@]}"; do
        refuses 2 "$program: unknown option '-verison'; did you mean -version?" "$program" -verison
    done
    refuses 2 '-practice takes a whole number from 1 to 10' bz -solo -practice 11
    refuses 2 '-blue does not go with -red' bz -red -blue
    refuses 2 '-kids needs -solo' bz -kids
    refuses 2 'multicast address' bzwho -group 198.51.100.1
    refuses 2 '-count takes a whole number from 1 to 256' bzrobot -count 0
    refuses 2 'two files are needed' bzlogo only.png
    refuses 2 'unknown option' bz $'-a\nb\e[2J'
    never grep -q $'\e' refusal
}

test_an_options_file_is_read_and_the_command_line_wins() {
    printf -- '-n filed -red\r\n-log ~/match.log\r\n' >my.options
    BZ_ID=variable bzrobot -options my.options -blue &
    await 30 logged match.log '.event == "spawn" and .player == "filed" and .team == "blue"'
    finish $!
    printf -- '-red\n-fsat\n' >bad.options
    refuses 2 "bad.options:2: unknown option '-fsat'; did you mean -fast?" bzrobot -options bad.options
    refuses 2 'missing.options: No such file' bzrobot -options missing.options
    refuses 2 'limit of 64 KiB' bzrobot -options /dev/zero
}

test_a_long_name_is_cut_with_a_notice() {
    BZ_ID=Wolfeschlegelstein bzrobot -log match.log 2>robot.out &
    await 30 logged match.log '.event == "spawn" and .player == "Wolfeschleg"'
    finish $!
    [[ $(grep -c "cut to 'Wolfeschleg'" robot.out) == 1 ]]
}

test_a_private_key_does_not_stay_in_ps() {
    bzrobot -private sesame -log match.log >robot.out 2>&1 &
    await 30 logged match.log '.event == "spawn"'
    ps -ww -o args= -p $! >listed
    finish $!
    grep -q -- '-private .*-log match.log' listed
    never grep -q sesame listed robot.out match.log
}

test_only_bz_links_a_window_or_sound_library() {
    local windowed='libX11|libXcursor|libglfw|libepoxy|libopenal'
    (cd "$BZ_BUILD" && ldd bz) >bz.libraries
    (cd "$BZ_BUILD" && ldd bzwho bzlogo bzrobot) >other.libraries
    grep -qE "$windowed" bz.libraries
    never grep -qE "$windowed" other.libraries
}

test_bzwho_and_bzrobot_link_no_picture_library() {
    (cd "$BZ_BUILD" && ldd bzlogo) >bzlogo.libraries
    (cd "$BZ_BUILD" && ldd bzwho bzrobot) >other.libraries
    grep -q pixbuf bzlogo.libraries
    never grep -q pixbuf other.libraries
}

test_the_servers_resources_are_read_and_the_file_wins() {
    start_display 640x480
    mkdir -p .config/bz
    printf 'Bz.identifier: server\nBz.cursorForeground: dark sea green\nBz.ttl: far\n' | xrdb -nocpp
    bz -solo -log first.log 2>first.out &
    await 60 logged first.log '.event == "spawn" and .player == "server"'
    finish $!
    grep -q "xrdb -query:3: ttl takes a whole number from 0 to 255, not 'far'" first.out
    never grep -q cursorForeground first.out

    printf '*identifier: filed\nBz.cursorBackground: plaid\n' >.config/bz/resources
    bz -solo -log second.log 2>second.out &
    await 60 logged second.log '.event == "spawn" and .player == "filed"'
    finish $!
    grep -q "bz/resources:2: cursorBackground takes a colour's name" second.out
}

test_a_read_only_home_costs_one_message_for_each_loss_with_the_true_cause() {
    start_display 640x480
    mkdir home
    mount -t tmpfs -o ro home home
    HOME=$PWD/home bz -solo -log match.log 2>game.out &
    await 60 logged match.log '.event == "spawn"'
    finish $!
    [[ $(grep -c '^bz: The game is not saved: .*: Read-only file system$' game.out) == 1 ]]
    grep '^bz: ' game.out | grep -v 'The game is not saved' >told
    [[ $(<told) == 'bz: settings are not saved: '*'/bz/settings: Read-only file system' ]]
}

run_tests "$@"
