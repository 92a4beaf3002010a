# shellcheck shell=bash
# What the tests of bz's window share, on top of lib.sh. Windows are 640x480.
# shellcheck source=tests/play/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# Where the cross is.
CROSS_X=320 CROSS_Y=191
declare -A pid window

# open_window NAME HOST OPTION...: starts bz as that player, logging to NAME.log, on a lab host or,
# for "here", where there is only loopback. Sets pid[NAME] and window[NAME].
open_window() {
    local name=$1 on=(lan-lab on "$2") known
    [[ $2 != here ]] || on=()
    known=$(windows)
    "${on[@]}" bz -n "$name" -geometry 640x480 -fps 15 -log "$name.log" "${@:3}" >"$name.out" 2>&1 &
    pid[$name]=$!
    trap 'describe_windows >desktop.out 2>&1' EXIT
    await 60 has_started "$name" "$known"
    window[$name]=$(windows | grep -vxF "${known:-none}")
    await 60 is_drawn "$name"
}

# For a test that fails: whether each program still runs, and where its window and the focus are.
describe_windows() {
    local name
    for name in "${!window[@]}"; do
        echo "$name: $(grep -h State /proc/"${pid[$name]}"/status), in $(cat /proc/"${pid[$name]}"/wchan)," \
            "$(timeout 2 xdotool getwindowgeometry "${window[$name]}" | tr -s ' \n' ' ')"
        tail -n 2 "$name.log" | cut -c 1-160
    done
    echo "focus: $(timeout 2 xdotool getwindowfocus -f); pointer: $(timeout 2 xdotool getmouselocation)"
}

# With no animation, during which a window has neither its size nor its place.
start_openbox() {
    start_display "$1"
    echo '<openbox_config xmlns="http://openbox.org/3.4/rc">
        <theme><animateIconify>no</animateIconify></theme></openbox_config>' >openbox.xml
    openbox --config-file openbox.xml --startup 'touch managed' >openbox.out 2>&1 &
    await 20 test -e managed
}

windows() { xdotool search --onlyvisible --class '^bz$' || true; }
has_focus() { [[ $(xdotool getwindowfocus -f) == "${window[$1]}" ]]; }
has_window_besides() { windows | grep -qvxF "${1:-none}"; }
has_started() { has_window_besides "$2" || ! kill -0 "${pid[$1]}"; }

picture() { xwd -silent -id "${window[$1]}" | convert xwd:- "${@:2}"; }

# shows NAME WxH+X+Y COLOUR: some pixel of that part of the window is close to the colour.
shows() {
    picture "$1" -crop "$2" +repage -fuzz 6% -fill black +opaque "$3" -format '%[max]' info: |
        grep -qv '^0$'
}

is_drawn() { shows "$1" 20x20+20+450 '#0b0b1a'; }
has_circle() { shows "$1" 12x4+410+$((CROSS_Y - 2)) '#ffe81f'; }

# press NAME KEY...: gives the window the focus, and taps the keys in it.
press() { xdotool windowraise "${window[$1]}" windowfocus --sync "${window[$1]}" key "${@:2}"; }
point() { xdotool mousemove --window "${window[$1]}" "$2" "$3"; }

not() { ! "$@"; }

# By the track gauges.
goes_forward() { shows "$1" 20x36+221+396 '#58e07c' && shows "$1" 20x36+398+396 '#58e07c'; }
is_at_rest() {
    picture "$@" \( +clone -crop 16x76+223+396 \) \( -clone 0 -crop 16x76+400+396 \) -delete 0 \
        +repage +append -colorspace HCL -channel G -separate -format '%[fx:maxima < 0.4]' info: |
        grep -qx 1
}

# drives_forward NAME: brings the pointer to the cross, and pushes it up.
drives_forward() {
    point "$1" $((CROSS_X + 3)) "$CROSS_Y"
    sleep 0.2
    point "$1" "$CROSS_X" 30
    sleep 0.3
    goes_forward "$1"
}

# stays_still NAME [OPTION...]: the tank comes to rest, and a nudge of the pointer does not wake it.
# The options are ImageMagick's, for a picture that is not in its usual place.
stays_still() {
    await 20 is_at_rest "$@"
    sleep 0.3
    xdotool mousemove_relative 1 0 sleep 0.2 mousemove_relative 1 0 sleep 0.6
    is_at_rest "$@" || fail "the tank bolted"
}

is_paused() { shows "$1" 60x6+166+182 '#ffcf4a'; } # by the gold bar under the panel's title

# said NAME TEXT: the player has sent that message.
said() { await 20 logged "$1.log" ".event == \"chat\" and .text == \"$2\" and .to == \"${3:-all}\""; }

# ends NAME STATUS: the program ends soon, with that status and with the scores in its log.
ends() {
    local status=0
    await 20 not kill -0 "${pid[$1]}"
    wait "${pid[$1]}" || status=$?
    ((status == $2)) || fail "$1 ended with $status"
    tail -n 1 "$1.log" | jq -e '.event == "scores"'
}

spawn() {
    await 30 press_until_logged "$1" Return ".event == \"spawn\" and .player == \"$1\""
    await 30 has_circle "$1"
}

press_until_logged() { press "$1" "$2" && sleep 0.2 && logged "$1.log" "$3"; }

# escape NAME: the player leaves by the Escape key, with status 0.
escape() {
    press "$1" Escape
    wait "${pid[$1]}" || fail "$1 ended with $?"
}

# A small bare field and quick guns, so that a fight takes seconds.
write_duel() {
    printf '%s\n' 'bz-arena 1' 'size 160' 'base red -50 -50' 'base blue 50 50' >duel.arena
    printf '%s\n' 'bz-rules 1' 'missile.reload 1' 'missile.speed 200' 'missile.life 1' \
        'tank.respawn 1' >duel.rules
}

# blip NAME COLOUR: where on the radar that colour lies, as pixels to the right and ahead.
blip() {
    picture "$1" -crop 120x120+260+346 +repage -fuzz 4% -fill black +opaque "$2" txt: |
        awk -F '[,:]' '!/^#|#000000/ { x += $1 - 59.5; y += 60 - $2; n++ }
            END { if (!n) exit 1; printf "%.0f %.0f\n", x / n, y / n }'
}

# hunt NAME COLOUR CONDITION: by mouse alone, makes for the blip and fires, until the log has that.
hunt() { await 120 close_in "$@"; }

close_in() {
    local right=0 ahead=0 turn=70 throttle=0
    read -r right ahead < <(blip "$1" "$2") || true
    ((ahead <= 0)) || turn=$((8 + 90 * ${right#-} / (${right#-} + ahead)))
    ((turn > 30)) || throttle=50
    point "$1" $((CROSS_X + 3)) "$CROSS_Y" # after a death, it steers only from there
    point "$1" $((CROSS_X + (right < 0 ? -turn : turn))) $((CROSS_Y - throttle))
    xdotool click 1
    logged "$1.log" "$3"
}

meets() { await 30 logged "$1.log" ".event == \"join\" and .player == \"$2\""; }

listed() { # NAME...: bzwho, on a third host, finds just these in the game "key"
    [[ $(lan-lab on a3 bzwho -json |
        jq -r '[.games[] | select(.key == "key") | .players[].name] | sort | join(" ")') == "$*" ]]
}
