#!/bin/bash
# The browser client. Each test is a scene of tests/web/scenes.js, played from beyond the router.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

scene() { lan-lab on b1 node "$ROOT/tests/web/scenes.js" "${FUNCNAME[1]#test_}"; }

test_a_guest_types_a_name_and_fires_chats_and_is_destroyed() { scene; }
test_a_guest_gives_a_private_key_and_votes() { scene; }
test_a_guest_steers_by_keys_mouse_and_gamepad() { scene; }
test_a_phone_drives_with_one_thumb_while_the_other_fires_and_chats_and_votes() { scene; }
test_hiding_reloading_and_an_outage_keep_the_row_team_and_score() { scene; }
test_the_page_moves_to_another_gate() { scene; }
test_each_failure_gets_a_sentence() { scene; }
test_on_any_web_server_it_plays_alone_remembers_and_agrees_with_the_native_build() { scene; }
test_firefox_joins_and_fights() { start_display 640x480 && scene; }

run_tests "$@"
