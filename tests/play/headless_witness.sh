#!/bin/bash
# A machine is one witness, however many robots it carries.
# shellcheck source=tests/play/robots.sh
. "$(dirname "$0")/robots.sh"

test_a_machine_full_of_robots_that_nobody_hears_gets_nobody_thrown_out() {
    robot crowd a1 -count 4
    robot ada a2
    robot bob a3
    meet ada bob
    await 20 lists a2 '.games[0].player_count == 6'
    lan-lab block a1 a2
    lan-lab block a1 a3
    told crowd 'firewall'
    sleep 22 # longer than any rule takes
    lan-lab heal
    await 20 lists a4 '[.games[0].players[] | select(.status == "playing")] | length == 6'
    leave crowd ada bob
    never logged ada.log '.event == "invalidate"'
    never logged bob.log '.event == "invalidate"'
}

run_tests "$@"
