#!/bin/bash
# make install and uninstall, and what they ship.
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
    desktop-file-validate moved/share/applications/bz.desktop
    [[ -s moved/share/icons/hicolor/scalable/apps/bz.svg && -s moved/share/man/man6/bzlogo.6 ]]
}

test_uninstall_removes_all_that_was_installed_and_nothing_else() {
    stage install
    touch "$prefix/bin/other" "$prefix/share/bz/logos/mine.bzl"
    stage uninstall
    [[ $(find "$prefix" -type f -printf '%f\n' | sort | xargs) == 'mine.bzl other' ]]
    [[ $(ls "$prefix/share/bz") == logos ]]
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
    echo "ok - $(grep -oE '^test_\w*debian\w*' "$0") # SKIP this system has no dpkg"
    mapfile -t others < <(grep -oE '^test_\w+' "$0" | grep -v debian)
    set -- "${others[@]}"
fi
run_tests "$@"
