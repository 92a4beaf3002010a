#!/bin/bash
# The tests' own tools: what they skip, and what they must not.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

# stand_in PROGRAM CODE: puts a shell script in that program's place.
stand_in() {
    mkdir -p bin
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
    PATH=$PWD/bin:$PATH
}

# reports PATTERN: what a script of one sound test prints, as one line, matches the pattern.
reports() {
    printf '%s\n' '#!/bin/bash' ". ${ROOT@Q}/tests/play/lib.sh" 'test_x() { true; }' \
        "run_tests \"\$@\"" >one.sh
    chmod +x one.sh
    ./one.sh >report.out || true
    tr '\n' ' ' <report.out | grep -qE "$1"
}

test_a_system_that_forbids_namespaces_skips_and_says_so() {
    reports '^ok - test_x $'
    echo 0 >/proc/sys/user/max_user_namespaces # of this lab alone
    reports '^ok - test_x # SKIP this system forbids namespaces \(unshare: '
}

test_a_lab_that_breaks_for_another_cause_fails_with_the_real_message() {
    stand_in nft 'echo "nft: Operation not permitted" >&2; exit 1'
    reports '^not ok - test_x .*nft: Operation not permitted'
    stand_in unshare 'echo "unshare: unshare failed: Cannot allocate memory" >&2; exit 1'
    reports '^not ok - test_x .*Cannot allocate memory'
}

test_a_lab_starts_though_another_makes_the_x_socket_folder_just_before_it() {
    cp "$ROOT/tests/tools/lan-lab" .
    stand_in mkdir "$(command -v mkdir) \"\$@\"; exec $(command -v mkdir) \"\$@\""
    # A new machine's /tmp. It hides this folder, which only relative paths still reach.
    mount -t tmpfs new /tmp
    cp -r lan-lab bin /tmp
    cd /tmp || exit
    PATH=/tmp/bin:$PATH ./lan-lab true
}

test_only_a_tree_that_lacks_the_release_in_its_history_goes_without_it() {
    mkdir -p tests/tools
    cp "$ROOT/tests/tools/build-release" tests/tools
    tests/tools/build-release unpacked
    git init -q .
    tests/tools/build-release shallow
    [[ -e unpacked/no-history && -e shallow/no-history ]]
    echo '[' >.git/config
    refuses 1 'bad config' tests/tools/build-release broken
    [[ ! -e broken/no-history ]]
}

run_tests "$@"
