# shellcheck shell=bash
# A Wayland desktop for the tests, on top of windows.sh. sway's one screen is a window of an X server
# with no screen of its own, so xdotool is its mouse and keyboard, and xwd sees what it shows. No
# program can move its pointer, which is the hard case.
# shellcheck source=tests/play/windows.sh
. "$(dirname "${BASH_SOURCE[0]}")/windows.sh"

# start_sway [WxH [LINE...]]: the lines go into its configuration. Sets pid[sway].
start_sway() {
    local size=${1:-640x480}
    start_display "$size"
    mkdir -m 700 /run/desktop
    export XDG_RUNTIME_DIR=/run/desktop SWAYSOCK=/run/desktop/sway
    printf '%s\n' "output * mode $size" 'default_border none' 'default_floating_border none' \
        'swaybg_command -' 'seat * pointer_constraint disable' \
        'exec env >inside.new && mv inside.new inside' "${@:2}" >/run/desktop/config
    # It gets a /tmp of its own for Xwayland's lock, lest it take a real server's for stale. And it
    # refuses to run as root, which the lab makes of everyone.
    WLR_BACKENDS=x11 WLR_RENDERER=pixman unshare --mount sh -ec '
        mkdir -p /run/tmp/.X11-unix
        mount --bind /tmp/.X11-unix /run/tmp/.X11-unix
        mount --rbind /run/tmp /tmp
        exec unshare --map-user=1 --map-group=1 sway --unsupported-gpu --config /run/desktop/config
    ' >sway.out 2>&1 &
    pid[sway]=$!
    await 30 test -s inside
    window[sway]=$(xdotool mousemove 9 9 getmouselocation --shell | sed -n 's/^WINDOW=//p')
    xdotool windowsize "${window[sway]}" "${size%x*}" "${size#*x}" windowfocus "${window[sway]}"
    xdotool mousemove 5 5
}

# in_sway COMMAND...: becomes a program of that desktop. With THROUGH_X set it sees only Xwayland.
in_sway() {
    local wanted='DISPLAY|WAYLAND_DISPLAY' settings
    [[ ! ${THROUGH_X-} ]] || wanted=DISPLAY
    mapfile -t settings < <(grep -E "^($wanted)=" inside)
    # sway draws the frames, so the machine's own libdecor plug-ins, such as GTK's, are kept out.
    exec env "${settings[@]}" LIBDECOR_PLUGIN_DIR=/run/desktop "$@"
}

# open_in_sway NAME OPTION...: as open_window. GLFW 3.4 speaks Wayland, and 3.3 uses Xwayland.
open_in_sway() {
    in_sway lan-lab on a1 bz -n "$1" -fps 15 -log "$1.log" "${@:2}" >"$1.out" 2>&1 &
    pid[$1]=$! window[$1]=${window[sway]}
    await 60 window_in_sway .visible
}

# window_in_sway CONDITION: bz's window meets the jq CONDITION.
window_in_sway() {
    swaymsg -t get_tree | jq -e ".. | objects | select(.name == \"bz\") | $1" >/dev/null
}
