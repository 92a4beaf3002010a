#!/bin/bash
# The check that `make lint` makes of the layer order.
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

run_tests "$@"
