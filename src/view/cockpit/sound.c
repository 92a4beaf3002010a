#include "view/cockpit/sound.h"

#include <stdlib.h>

#define FAINTEST 0.03f     // a gain below this is not worth a voice
#define DROWNED_SHARE 0.7f // of the din, below which a sound is not started
#define DIN_FADE_MS 1000.0f
#define OWN_KILL_GAIN 0.4f // your hit is heard at any range
#define PITCH_SPREAD 0.05f // so that no two shots are quite alike
enum { COUNTED_ALOUD_S = 3 };
enum { BUMP_GAP_MS = 450 }; // sliding along a wall must not rattle

// How an event on the field sounds.
typedef struct {
    EventKind kind;
    Sound sound;
    float gain, pitch;
    float half_m; // the distance at which the gain is halved
    bool in_tank; // it happens to the event's player's own tank
} Effect;

static const Effect effects[] = {
    {EVENT_SPAWN, SOUND_POP, 0.9f, 1, 40, true},
    {EVENT_FIRE, SOUND_FIRE, 0.9f, 1, 80, true},
    {EVENT_KILL, SOUND_EXPLOSION, 1, 1, 130, true},
    {EVENT_BUMP, SOUND_BUMP, 0.8f, 1, 20, true},
    {EVENT_IMPACT, SOUND_BUMP, 0.7f, 1.5f, 35, false},
    {EVENT_MINE_DROP, SOUND_MINE_DROP, 1, 1, 20, true},
    {EVENT_MINE_PICK_UP, SOUND_MINE_PICK_UP, 1, 1, 20, true},
    {EVENT_MINE_BLAST, SOUND_EXPLOSION, 0.9f, 1.3f, 110, false},
    {EVENT_JUMP, SOUND_JUMP, 0.9f, 1, 25, true},
    {EVENT_LAND, SOUND_LAND, 0.9f, 1, 25, true},
    {EVENT_TELEPORT, SOUND_TELEPORT, 1, 1, 50, true},
    {EVENT_PARRY, SOUND_PARRY, 1, 1, 110, true},
    {EVENT_PICKUP, SOUND_POP, 1, 1, 15, true},
    {EVENT_PICKUP_END, SOUND_PICKUP_END, 1, 1, 15, true},
};

static bool is_listener(const Soundscape *s, const Snapshot *snapshot, PlayerId id) {
    return id != 0 && (id == s->inside || id == world_self(&snapshot->world)->id);
}

// What sounds in the cockpit matters more than anything on the field.
static float importance(const Cue *cue) {
    return cue->gain + (cue->placed ? 0.0f : 1.0f);
}

static void add_cue(Soundscape *s, Cue cue) {
    Cue *least = &s->cues[0];
    for (Cue *other = s->cues; other < s->cues + s->cue_count; other++) {
        if (!cue.placed && !other->placed && other->sound == cue.sound)
            return; // twice at once is only louder
        if (importance(other) < importance(least))
            least = other;
    }
    if (s->cue_count < CUES_MAX)
        s->cues[s->cue_count++] = cue;
    else if (importance(&cue) > importance(least))
        *least = cue;
}

// As with ears, a loud battle hides the faint parts of it. That bounds the sum of the field's
// sounds, however many tanks there are, and what is near still gets through.
static bool rises_above_din(Soundscape *s, float gain, int64_t now_ms) {
    s->din *= expf(-(float)llabs(now_ms - s->din_ms) / DIN_FADE_MS);
    s->din_ms = now_ms;
    if (gain < fmaxf(FAINTEST, DROWNED_SHARE * s->din))
        return false;
    s->din = hypotf(s->din, gain);
    return true;
}

// Where one kind of event has several sounds.
static void vary(Cue *cue, const Event *event) {
    if (event->kind == EVENT_FIRE && event->weapon == WEAPON_GUIDED) {
        cue->pitch *= 0.75f;
    } else if (event->kind == EVENT_FIRE) {
        cue->sound = pickup_sounds[event->pickup].fire;
    } else if (event->kind == EVENT_PICKUP) {
        cue->sound = pickup_sounds[event->pickup].take;
        cue->pitch = 1; // it is a tune
    } else if (event->kind == EVENT_IMPACT && event->surface == SURFACE_TELEPORTER) {
        cue->sound = SOUND_TELEPORT;
    }
}

static void hear_effect(Soundscape *s, const Effect *effect, const Event *event,
                        const Snapshot *snapshot) {
    const int64_t now_ms = snapshot->world.time_ms;
    if (event->kind == EVENT_BUMP) {
        if (s->bumped && llabs(now_ms - s->bumped_ms) < BUMP_GAP_MS)
            return;
        s->bumped = true;
        s->bumped_ms = now_ms;
    }
    Cue cue = {.sound = effect->sound,
               .placed = !(effect->in_tank && is_listener(s, snapshot, event->player.id)),
               .at = event->pose.at,
               .gain = effect->gain,
               .pitch = effect->pitch * (1 + PITCH_SPREAD * random_between(&s->random, -1, 1))};
    vary(&cue, event);
    if (cue.placed) {
        cue.gain /= 1 + vec_distance(cue.at, s->listener.at) / effect->half_m;
        if (event->kind == EVENT_KILL && is_listener(s, snapshot, event->killer.id))
            cue.gain = fmaxf(cue.gain, OWN_KILL_GAIN);
        else if (!rises_above_din(s, cue.gain, now_ms))
            return;
    }
    add_cue(s, cue);
}

static void announce(Soundscape *s, Sound sound) {
    add_cue(s, (Cue){.sound = sound, .gain = 1, .pitch = 1});
}

// A co-pilot takes the side of the tank that they ride in.
static const Player *listener_of(const Soundscape *s, const World *world) {
    const Player *host = s->inside ? world_player(world, s->inside) : NULL;
    return host ? host : world_self(world);
}

// Neutrals have no flag to hear about.
static void hear_flag(Soundscape *s, const Event *event, const World *world) {
    const Team team = listener_of(s, world)->team;
    if (team == event->flag)
        announce(s, event->kind == EVENT_CAPTURE ? SOUND_FLAG_LOST : SOUND_FLAG_GRABBED);
    else if (team_has_flag(team))
        announce(s, event->kind == EVENT_CAPTURE ? SOUND_FLAG_WON : SOUND_FLAG_TAKEN);
}

static void hear_mode(Soundscape *s, const Event *event, const Snapshot *snapshot) {
    if (event->kind == EVENT_ZONE)
        announce(s, snapshot->world.zone.kind == ZONE_SAFE ? SOUND_FIELD_CLOSES : SOUND_HILL_MOVED);
    else if (is_listener(s, snapshot, event->player.id)) // it is the rabbit now
        add_cue(s, (Cue){.sound = SOUND_RABBIT, .gain = 1, .pitch = 1.5f});
    else
        add_cue(s, (Cue){.sound = SOUND_RABBIT, .gain = 0.7f, .pitch = 1});
}

// A solo game goes by levels, and the front screen's is only a backdrop.
static void hear_news(Soundscape *s, const Snapshot *snapshot) {
    if (snapshot->traits.front || snapshot->traits.between_games)
        return;
    Cue cues[NEWS_MAX];
    const int count =
        news_follow(&s->news, &snapshot->world, listener_of(s, &snapshot->world), cues);
    for (int i = 0; i < count; i++)
        if (!snapshot->traits.has_levels || cues[i].sound == SOUND_STREAK)
            add_cue(s, cues[i]);
}

void sound_hear(Soundscape *soundscape, const Event *event, const Snapshot *snapshot) {
    if (event->kind == EVENT_RESET) {
        soundscape->restart = true;
        soundscape->cue_count = 0;
        soundscape->din = 0;
        soundscape->news = (News){0};
    } else if (event->kind == EVENT_PAUSE_REMINDER || event->kind == EVENT_PAUSE ||
               event->kind == EVENT_VOTE_CALL) {
        announce(soundscape, SOUND_PAUSE);
    } else if ((event->kind == EVENT_COUNTDOWN && event->number <= COUNTED_ALOUD_S) ||
               event->kind == EVENT_RESUME) {
        announce(soundscape, event->number ? SOUND_COUNT : SOUND_GO);
    } else if (event->kind == EVENT_ZONE || event->kind == EVENT_RABBIT) {
        hear_mode(soundscape, event, snapshot);
    } else if (event->kind == EVENT_FLAG_GRAB || event->kind == EVENT_CAPTURE) {
        hear_flag(soundscape, event, &snapshot->world);
    }
    for (int i = 0; i < COUNT(effects) && !soundscape->hidden; i++)
        if (effects[i].kind == event->kind)
            hear_effect(soundscape, &effects[i], event, snapshot);
}

static EngineNote engine_note(const Tank *tank) {
    const float left = fabsf(tank->left), right = fabsf(tank->right), effort = (left + right) / 2;
    return (EngineNote){.gain = 0.3f + 0.7f * effort, .pitch = 1 + effort, .balance = right - left};
}

void sound_listen(Soundscape *soundscape, const Snapshot *snapshot, const Camera *camera) {
    soundscape->hidden = !camera;
    soundscape->engine.gain = 0; // the pitch stays, so that the note fades without a lurch
    if (camera) {
        soundscape->listener = camera->pose;
        soundscape->inside = camera->inside;
    }
    hear_news(soundscape, snapshot);
    if (!camera)
        return;
    const Player *host = camera->inside ? world_player(&snapshot->world, camera->inside) : NULL;
    if (host && player_on_field(host) && !snapshot_halted(snapshot) && !snapshot->world.paused)
        soundscape->engine = engine_note(&host->tank);
}
