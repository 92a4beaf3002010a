# shellcheck shell=bash
# What the play tests share. A script sources this, defines functions named test_*, and calls
# run_tests. Each function runs under `set -e` in a lab of its own (tests/tools/lan-lab: hosts
# a1..a4 and b1), in an empty folder that is also its home, so nothing reaches a real network and
# every process ends with the test. `tests/play/NAME.sh test_x` runs one; KEEP=1 keeps its folder.
ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
BZ_BUILD=${BZ_BUILD:-$ROOT/build/sanitized}
PATH=$BZ_BUILD:$BZ_BUILD/tests/aids:$ROOT/tests/tools:$PATH:/usr/sbin:/sbin
export BZ_BUILD LANG=C.UTF-8
unset LANGUAGE "${!LC_@}"
SKIP= # why none of the script's tests can run here

fail() { echo "$*" >&2; exit 1; }

# await SECONDS COMMAND...: waits for COMMAND to succeed.
await() {
    local end=$((SECONDS + $1))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS <= end)) || fail "still not so after $1 s: ${*:2}"
        sleep 0.1
    done
}

# logged FILE CONDITION: some line of a match log meets the jq CONDITION.
logged() { jq -es "any(.[]; $2)" "$1" >/dev/null; }

# never COMMAND...: fails when COMMAND succeeds (`! COMMAND` would not stop a test).
never() { if "$@" >/dev/null 2>&1; then fail "should not be so: $*"; fi; }

# refuses STATUS WORDS COMMAND...: COMMAND exits with STATUS and one line that holds WORDS.
refuses() {
    local status=0
    timeout 30 "${@:3}" >/dev/null 2>refusal || status=$?
    if [[ $status != "$1" || $(wc -l <refusal) != 1 ]] || ! grep -qF -- "$2" refusal; then
        fail "${*:3}: wanted status $1 and one line with '$2'; got $status and: $(<refusal)"
    fi
}

# finish PID: asks a program to end, and fails unless it ends with 0.
finish() { kill -TERM "$1"; wait "$1" || fail "process $1 ended with $?"; }

# start_display [WxH]: starts an X server and points DISPLAY at it.
start_display() {
    local number
    number=$(mktemp -p .)
    Xvfb -displayfd 3 -noreset -screen 0 "${1:-640x480}x24" 3>"$number" 2>>xvfb.out &
    await 20 test -s "$number"
    DISPLAY=:$(<"$number")
    export DISPLAY
}

run_tests() {
    local name folder names=("$@")
    if [[ ${1-} == --inside ]]; then
        unset DISPLAY WAYLAND_DISPLAY XAUTHORITY XENVIRONMENT "${!XDG_@}"
        unset BZ_ID BZ_AUDIO_DIR BZ_LOGO_DIR BZ_SCORE_DIR BZ_DATA_DIR
        export HOME=$PWD ALSOFT_DRIVERS=null MESA_SHADER_CACHE_DIR=$BZ_BUILD/shader-cache
        set -eE
        trap 'echo "line $LINENO: $BASH_COMMAND" >&2' ERR
        "$2"
        exit
    fi
    (($#)) || mapfile -t names < <(grep -oE '^test_\w+' "$0")
    local script why status=0
    script=$(realpath "$0")
    if why=$(lan-lab forbidden); then SKIP="this system forbids namespaces ($why)"; fi
    for name in "${names[@]}"; do
        [[ ! $SKIP ]] || { echo "ok - $name # SKIP $SKIP"; continue; }
        folder=$(mktemp -d)
        if (cd "$folder" && timeout 180 lan-lab -a 4 -b 1 "$script" --inside "$name") \
            >"$folder/test.out" 2>&1; then
            echo "ok - $name"
        else
            echo "not ok - $name"
            tail -n 15 "$folder"/*.out | sed 's/^/# /'
            status=1
        fi
        if [[ ${KEEP-} ]]; then echo "# kept $folder"; else rm -rf "$folder"; fi
    done
    exit $status
}
