// view/cockpit/notes.c: where each event goes: to the feed, a toast or the camera.
#include "view/cockpit/cockpit.h"

#include "base/language.h"
#include "base/text.h"
#include "session/wording.h"
#include "view/cockpit/hubbub.h"

static void note_mode(Cockpit *cockpit, const Event *event, const Snapshot *snapshot) {
    char text[EVENT_TEXT_BYTES];
    if (wording_pickup_news(event, &snapshot->world, text))
        cockpit_toast(cockpit, "%s", text);
    else if (wording_mode_news(event, &snapshot->world, text))
        feed_announce(&cockpit->feed, text, cockpit->now_ms);
    else if (event->kind == EVENT_ROUND_START) // which need not have a countdown
        cockpit->aim_until_ms = cockpit->now_ms + COCKPIT_AIM_MS;
}

void cockpit_note(Cockpit *cockpit, const Event *event, const Snapshot *snapshot) {
    if (snapshot->traits.front && event->kind == EVENT_NOTICE &&
        cockpit->now_ms >= cockpit->joining_until_ms)
        front_note(&cockpit->front, event->text, cockpit->now_ms);
    Event named;
    if (event->kind == EVENT_KILL && event->weapon != WEAPON_FIELD &&
        !who_is_known(&event->killer)) {
        named = *event;
        named.killer = (Who){.id = event->killer.id, .team = TEAM_GREEN}; // drawn as a neutral
        text_format(named.killer.label, sizeof named.killer.label, "%s", tr("someone"));
        event = &named;
    }
    if (event->quiet)
        return;
    if (event->kind == EVENT_NOTICE && cockpit->now_ms < cockpit->joining_until_ms)
        cockpit_refuse(cockpit, event->text);
    show_camera_note(&cockpit->rig.show, event);
    if (snapshot->traits.front && event->kind == EVENT_KILL) // only a show
        return;
    if (event->kind == EVENT_VOTE_CALL && event->player.id == world_self(&snapshot->world)->id)
        cockpit->history_until_ms = 0; // the banner is the answer to the command
    const int before = cockpit->feed.entry_count;
    const PlayerId subject = rig_subject(&cockpit->rig, snapshot)->id;
    const PlayerId reader = snapshot->projects ? cockpit->rig.show.story.star : subject;
    if (!hubbub_drowns(&cockpit->feed, event, &snapshot->world, reader, cockpit->now_ms))
        feed_note(&cockpit->feed, event, subject, cockpit->now_ms);
    note_mode(cockpit, event, snapshot);
    rig_note(&cockpit->rig, event, snapshot);
    // A history that is scrolled back holds still.
    if (cockpit->opened == PANEL_NONE && cockpit->scroll > 0)
        cockpit->scroll += cockpit->feed.entry_count - before;
}
