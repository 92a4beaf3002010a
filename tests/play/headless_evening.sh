#!/bin/bash
# One game follows another, on real sockets.
# shellcheck source=tests/play/released.sh
. "$(dirname "$0")/released.sh"

enters() { await 30 logged "$1.log" ".event == \"game\" and .arena == \"$2\""; }

test_a_home_made_arena_travels_by_vote_and_outlives_its_maker() {
    mkdir maker && cp "$ROOT/tests/play/brawl.arena" maker/
    person ada a1 -private key -red
    robot tin a2 -private key -blue -count 2
    sees ada join tin2
    person bob a3 -join -private key
    meet ada bob
    types ada '/arena maker/brawl.arena'
    told bob 'ada calls a vote'
    types bob /yes
    enters tin brawl.arena
    enters bob brawl.arena
    logged bob.log '.event == "vote" and .player == "ada" and .what == "arena brawl.arena" and .passed'
    enters ada brawl.arena
    types ada 'here I am' # one who has not been heard in this game cannot be dropped from it
    sees bob chat ada
    kill -KILL "${pid[ada]}"
    sees bob drop ada

    types bob /pause
    await 30 logged tin.log '.event == "pause"'
    person cy a4 -join -private key
    enters cy brawl.arena
    await 30 logged cy.log '.event == "pause"'
    bzrobot -arena cy.home/.local/state/bz/fetched/brawl-*.arena -write-arena - >fetched
    bzrobot -arena maker/brawl.arena -write-arena - | cmp - fetched
    leave bob cy tin
}

test_a_round_between_teams_is_logged_whole_and_its_standings_outlast_a_restart() {
    { cat "$ROOT/tests/play/brawl.rules"; echo 'round.time 4'; } >short.rules
    local game=(-public key "${FIGHT[@]}" -rules short.rules)
    robot tin a2 "${game[@]}" -blue -count 2
    await 30 lists a3 '.games != []' -wait 0.5
    robot lead a3 -join key -level 10
    person ada a1 -join key -vo
    await 60 logged lead.log '.event == "round" and (.players | map(.team) | unique) == ["blue", "red"]
        and has("team") and (.teams | has("red")) and any(.players[]; .kills > 0)
        and all(.players[]; has("deaths") and has("captures") and has("best_streak"))'
    await 30 grep -qr --include='????????' ' lead$' ada.home/.local/state/bz/standings
    leave ada tin lead
    person ada a1 -public key
    types ada /standings
    told ada ' lead: won '
    leave ada
}

test_a_released_player_ends_a_pause_and_is_named_as_too_old_to_vote() {
    person ada a1 -red
    types ada /pause
    await 30 logged ada.log '.event == "pause"'
    released robot old a2 -blue
    await 30 logged ada.log '.event == "resume"'
    types ada '/arena pit'
    told ada 'the program of old is too old'
    never grep -E '"(drop|invalidate)"' old.log ada.log
    leave old ada
}

test_join_says_so_when_only_released_players_have_the_arena() {
    mkdir maker && cp "$ROOT/tests/play/brawl.arena" maker/
    released robot old a1 -arena maker/brawl.arena
    local status=0
    on a2 timeout 30 bzrobot -join 2>said || status=$?
    ((status == 1))
    grep -F "the arena 'brawl.arena', which you do not have" said
    refuses 2 'does not go with' bzrobot -join key -arena pit
    refuses 2 'takes no key of its own' bzrobot -join key -private other
    leave old
}

run_tests "$@"
