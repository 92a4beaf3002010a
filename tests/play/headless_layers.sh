#!/bin/bash
# The checks that `make lint` makes of the layers, and of calls between files.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

with_include() { # FOLDER INCLUDE
    rm -rf src && mkdir -p "src/$1"
    echo "#include $2" >"src/$1/a.c"
}

test_an_include_against_the_layer_order_is_refused() {
    local check=$ROOT/tests/tools/check-layers
    with_include peer '"rules/world.h"' && "$check" src
    with_include rules '"peer/peer.h"' && refuses 1 "rules may not include peer/peer.h" "$check" src
    with_include robot '"proto/record.h"' && refuses 1 "robot may not include" "$check" src
    with_include view '<time.h>' && refuses 1 "view must stay pure" "$check" src
    with_include config '<X11/Xlib.h>' && refuses 1 "config must stay pure" "$check" src
    with_include gfx '<jansson.h>' && refuses 1 "belongs in store" "$check" src
    with_include sys '"base/text.h"' && refuses 1 "sys has no row" "$check" src
}

test_files_that_call_each_other_in_a_circle_are_named() {
    echo 'void b(void); void a(void) { b(); }' >a.c
    echo 'void c(void); void b(void) { c(); }' >b.c
    echo 'void a(void); void c(void) { a(); }' >c.c
    cc -c a.c b.c c.c
    check-calls a.o b.o
    never check-calls a.o b.o c.o
    { check-calls a.o b.o c.o 2>&1 || true; } | grep -q c.o
}

run_tests "$@"
