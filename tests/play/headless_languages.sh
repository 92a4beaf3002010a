#!/bin/bash
# The programs in other languages, and the check that `make lint` makes of the catalogues.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

test_the_locale_chooses_and_the_option_overrides_it() {
    local program
    export LANG=de_DE.UTF-8
    for program in bz bzwho bzlogo bzrobot; do
        [[ $("$program" -help) == "Aufruf: $program "* ]]
        [[ $("$program" -help -language ja) == "使い方: $program "* ]]
        refuses 2 'opción desconocida «-halp»' "$program" -halp -language=es
    done
    refuses 2 'erwartet en|de|es|fr|pt|ja, nicht „nl“' bzwho -language nl
    echo 'language fr' >french
    [[ $(lan-lab on a1 bzwho -options french -wait 0) == 'Aucune partie.'* ]]
    refuses 1 'missing.png: Datei oder Verzeichnis nicht gefunden' bzlogo missing.png out.bzl
}

test_logs_files_and_json_are_the_same_in_every_language() {
    local locale
    for locale in C de_DE.UTF-8 ja_JP.UTF-8; do
        mkdir "$locale"
        LC_ALL=$locale bzrobot -auto 1 -time 60 -seed 3 -rules arcade -log "$locale/log" >"$locale.out"
        LC_ALL=$locale bzrobot -arena seed:5 -write-arena "$locale/arena"
        LC_ALL=$locale bzlogo "$ROOT/data/desktop/bz.svg" "$locale/logo" 8
    done
    logged C/log '.event == "kill"'
    diff -r C de_DE.UTF-8
    diff -r C ja_JP.UTF-8
    grep -q Siege de_DE.UTF-8.out

    lan-lab on a1 bzrobot -language ja -red -public friday -time 60 >robot.out 2>&1 &
    await 30 is_listed
    jq -e '.games[0] | .kind == "public" and .players[0].team == "red"' list
    [[ $(lan-lab on a2 bzwho -language pt) == *'partida pública “friday”'*vermelha*'bz -public friday' ]]
}

is_listed() { lan-lab on a2 bzwho -language de -json >list && grep -q '"red"' list && grep -q tin list; }

test_lint_refuses_a_translation_that_is_missing_stale_or_of_another_format() {
    local catalogues=$ROOT/data/languages/catalogues
    mkdir src po
    sed '/^$/q' "$ROOT/data/languages/de.po" >po/de.po
    echo 'tr("Fire"); tr_count("%d tank", "%d tanks", n);' >src/a.c
    "$catalogues" update src po | grep -c 'missing: "' | grep -qx 2
    sed -i -e '/"Fire"/{n;s/""/"Feuer"/}' -e '/^msgstr\[/s/""/"%d Panzer"/' po/de.po
    "$catalogues" check src po
    mkdir sound && cp -r src po sound

    finds 'missing: "Mine"' src/a.c 's/^/tr("Mine");/'
    finds 'stale: "Fire"' src/a.c 's/tr("Fire");//'
    finds 'PRI macro' src/a.c 's/^/tr("%" PRId64 " m");/'
    finds 'fuzzy: "%d tank"' src/a.c 's/%d tanks/%d more tanks/'
    finds 'fuzzy: "Fire"' po/de.po 's/^msgid "Fire"/#, fuzzy\n&/'
    finds 'missing plural: "%d tank"' po/de.po '/^msgstr\[1/s/".*"/""/'
    finds 'format specifications' po/de.po 's/%d Panzer/%s Panzer/'
    finds 'cannot be read' po/de.po 's/"Feuer"/"Feuer/'
}

finds() { # WORDS FILE EDIT: with that edit, the check fails and says those words
    cp -r sound/* .
    sed -i "$3" "$2"
    if "$ROOT/data/languages/catalogues" check src po 2>faults || ! grep -qF "$1" faults; then
        fail "after $3, wanted '$1' and got: $(<faults)"
    fi
}

run_tests "$@"
