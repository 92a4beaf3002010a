#!/bin/bash
# make install, uninstall, deb and dist, and what they ship.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

# Installs the programs under test as they are: -o keeps make from building them again.
stage() { # TARGET
    env -u MAKEFLAGS -u MAKELEVEL make -s -C "$ROOT" -o all "$1" BUILD="$BZ_BUILD" \
        DESTDIR="$PWD/a stage" PREFIX=/opt/bz >>make.out
}
prefix='a stage/opt/bz'

test_an_installation_plays_from_its_own_files_wherever_it_is_moved() {
    (umask 077 && stage install)
    [[ -z $(find "$prefix" ! -perm -o=r) ]]
    local folder
    for folder in data/arenas data/rules shaders; do
        diff -r "$ROOT/$folder" "$prefix/share/bz/$folder"
    done
    [[ $(find "$prefix/share/bz/sounds" -name '*.aiff' | wc -l) == 48 ]]
    mv "$prefix" moved
    cp moved/share/bz/data/rules/{arcade,installed}.rules
    moved/bin/bzrobot -auto 1 -time 5 -rules installed >robot.out
    grep -q tin2 robot.out
    [[ $(moved/bin/bzwho -language fr -help) == *'Afficher du JSON.'* ]]
    desktop-file-validate moved/share/applications/bz{,-editor}.desktop
    appstreamcli validate --no-net moved/share/metainfo/*.xml >appstream.out ||
        [[ $(grep '^[EW]:' appstream.out | grep -o '[a-z-]*$') == url-homepage-missing ]] # bz has none
    [[ -s moved/share/icons/hicolor/scalable/apps/bz.svg && -s moved/share/man/man6/bzlogo.6 ]]
}

test_uninstall_removes_all_that_was_installed_and_nothing_else() {
    stage install
    touch "$prefix/bin/other" "$prefix/share/bz/logos/mine.bzl"
    stage uninstall
    [[ $(find "$prefix" -type f -printf '%f\n' | sort | xargs) == 'mine.bzl other' ]]
    [[ $(ls "$prefix/share/bz") == logos ]]
}

# As in `make dist deb`. Each goal here holds a lock, while two jobs of its own wait for each other.
test_goals_that_are_named_together_take_turns_and_each_builds_in_parallel() {
    cat >goals.mk <<'END'
one two: ; @mkdir $(AT)/lock && $(MAKE) -f Makefile -f $(AT)/goals.mk $@.a $@.b && rmdir $(AT)/lock
%.a: ; @timeout 20 sh -c 'echo $* >$(AT)/pipe'
%.b: ; @timeout 20 cat $(AT)/pipe
END
    mkfifo pipe
    env -u MAKEFLAGS -u MAKELEVEL make -s -C "$ROOT" -f Makefile -f "$PWD/goals.mk" JOBS=4 AT="$PWD" \
        one two >make.out
    [[ $(xargs <make.out) == 'one two' ]]
}

test_the_debian_package_depends_on_what_is_linked_and_on_what_is_loaded() {
    local folder=$PWD package wanted
    package=$(cd "$ROOT" && DPKG_DEB_COMPRESSOR_TYPE=none data/packaging/make-deb "$BZ_BUILD" 1.2.3 /usr "$folder")
    dpkg-deb --field "$package" Depends >depends
    for wanted in libglfw3 libopenal1 libsodium libgl1-mesa-dri fonts-dejavu-core webp-pixbuf-loader; do
        grep -q "$wanted" depends
    done
    dpkg-deb --contents "$package" >contents
    grep -q '^-rwxr-xr-x root/root .* ./usr/bin/bzrobot$' contents
    grep -q ' ./usr/share/man/man6/bz.6.gz$' contents
    grep -q ' ./usr/share/bz/languages/ja.mo$' contents
    grep -q ' ./usr/share/bz/web/bz.wasm$' contents
    grep -q ' ./usr/share/doc/bz/third-party/libsodium.copyright$' contents
    grep -q ' ./usr/bin/bz -> ../games/bz$' contents
    dpkg-deb --fsys-tarfile "$package" | tar -xO ./usr/share/doc/bz/changelog.gz | gunzip >changelog
    [[ $(dpkg-parsechangelog -l changelog -S Version) == 1.2.3 ]]
}

# Making the tarball takes most of the time, so one test tries all of it.
test_the_tarball_made_on_debian_brings_what_it_needs_and_opens_from_the_desktop() {
    local folder=$PWD/'my games & more' tarball link name
    tarball=$(cd "$ROOT" && data/packaging/make-dist "$BZ_BUILD" 1.2.3 "$HOME")
    mkdir "$folder"
    tar -xf "$tarball" -C "$folder" --strip-components 1
    ldd "$folder/bin/bz" >libraries
    for name in glfw openal sodium websockets vorbis; do # the last is needed only by another library
        grep -qF "=> $folder/bin/../lib/bz/lib$name." libraries
        compgen -G "$folder/share/doc/bz/third-party/*$name*.copyright" >/dev/null
    done
    never grep -E 'lib(c|X11|fontconfig|ssl)\.so.*lib/bz' libraries
    [[ $("$folder/bz" -language fr -help) == *"Occuper tout l'écran."* ]]

    lan-lab on a1 "$folder/bin/bzrobot" -n ada -invite -log ada.log >ada.out &
    await 20 logged ada.log '.event == "invite"'
    link=$(jq -r 'select(.event == "invite").link' ada.log)
    lan-lab on b1 curl -sf "${link%#*}bz.wasm" | cmp - "$BZ_BUILD/web/bz.wasm"

    "$folder/add-to-desktop" >desktop.out
    start_display 640x480
    echo '<fontconfig/>' >no-fonts.conf
    export FONTCONFIG_FILE=$PWD/no-fonts.conf
    cp "$ROOT/data/arenas/pit.arena" 'a yard.arena'
    gio open 'a yard.arena' >>desktop.out 2>&1
    await 60 xdotool search --onlyvisible --class '^bz$'
    [[ $(ps -o args= -C bz) == "$folder/bin/bz -edit $PWD/a yard.arena" ]]
    kill "$(pgrep -x bz)"
    BZ_ID=bob lan-lab on b1 gio open "${link/http/bz}" >>desktop.out 2>&1
    await 60 logged ada.log '.event == "join" and .player == "bob"'
    "$folder/add-to-desktop" -remove >>desktop.out
    never grep -r bz .local/share/{applications,mime/globs2}
}

offers() { # PROGRAM WORD-BEFORE WORD WANTED
    "_$1" "$1" "$3" "$2" || true # as at a prompt, where no failure ends the shell
    [[ ${COMPREPLY[*]} == "$4" ]] || fail "$1 $2 $3: offered '${COMPREPLY[*]}', not '$4'"
}

test_bash_completes_each_programs_own_options_and_their_values() {
    # shellcheck source=/dev/null
    . "$BZ_BUILD/completion.bash"
    touch 'a match.pcap'
    offers bz bz -pr '-projector -private -practice'
    offers bzwho bzwho --wa '-wait -watch'
    offers bzrobot bzrobot -solo ''
    offers bzwho -language e 'en es'
    offers bz -rules arc arcade
    offers bz -handicap '' '0 1 2 3 4 5'
    offers bz -replay a 'a match.pcap'
    offers bz -private a ''
    offers bzlogo bzlogo a 'a match.pcap'
    offers bzlogo bzlogo -le -left
}

test_the_manual_pages_are_clean() {
    mandoc -Tlint "$ROOT"/man/{bz,bzwho,bzlogo,bzrobot,bzgate}.6
}

if (($# == 0)) && ! command -v dpkg >/dev/null; then
    grep -oE '^test_\w*debian\w*' "$0" | sed 's/.*/ok - & # SKIP this system has no dpkg/'
    mapfile -t others < <(grep -oE '^test_\w+' "$0" | grep -v debian)
    set -- "${others[@]}"
fi
run_tests "$@"
