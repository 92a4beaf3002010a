// audio/clip_file.c: clips from files, through libsndfile.
#include "audio/clip.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/text.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

// The content says what the format is; these only choose among files for one sound.
static const char *const suffixes[] = {"aiff", "aif",  "aifc", "wav", "flac",
                                       "ogg",  "opus", "mp3",  "au"};

// libsndfile would play what is left of a cut AIFF and say nothing. A length near 2 GiB is what
// programs write when they cannot know it.
static bool is_cut_aiff(FILE *file, off_t size) {
    uint8_t head[8];
    if (fread(head, sizeof head, 1, file) != 1 || memcmp(head, "FORM", 4) != 0)
        return false;
    const uint32_t length = reader_u32(&(Reader){.next = head + 4, .left = 4});
    return length > size && length < 0x7f000000;
}

static bool check_file(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) // opening a pipe would wait for ever
        return FAIL(error, tr("%s: this is not a file"), path);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return FAIL(error, "%s: %s", path, tr_errno(errno));
    const bool cut = is_cut_aiff(file, status.st_size);
    fclose(file);
    return !cut || FAIL(error, tr("%s: the file is cut short"), path);
}

static bool check_format(const char *path, const SF_INFO *info, Error *error) {
    if (info->channels > CLIP_MAX_CHANNELS)
        return FAIL(error, tr("%s: more than the limit of %d channels"), path, CLIP_MAX_CHANNELS);
    if (info->samplerate > CLIP_MAX_RATE_HZ)
        return FAIL(error, tr("%s: a rate above the limit of %d Hz"), path, CLIP_MAX_RATE_HZ);
    return true;
}

static int16_t to_16_bits(const float *samples, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += isnan(samples[i]) ? 0 : clamp_float(samples[i], -1, 1);
    return (int16_t)lroundf(sum / (float)count * INT16_MAX);
}

// By floats, since libsndfile does not scale a file of floats to integers; and to the end of the
// data, since a header may not know the length.
static bool read_samples(const char *path, SNDFILE *file, const SF_INFO *info, Clip *clip,
                         Error *error) {
    enum { BLOCK_FRAMES = 4096 };
    float block[BLOCK_FRAMES * CLIP_MAX_CHANNELS];
    *clip = (Clip){.rate_hz = info->samplerate, .channels = info->channels == 2 ? 2 : 1};
    const int mixed = info->channels / clip->channels;
    for (int got = 0; (got = (int)sf_readf_float(file, block, BLOCK_FRAMES)) > 0;) {
        if (clip->frames + got > CLIP_MAX_SECONDS * clip->rate_hz)
            return FAIL(error, tr("%s: longer than the limit of %d s"), path, CLIP_MAX_SECONDS);
        const int had = clip->frames * clip->channels, more = got * clip->channels;
        clip->samples = reallocate(clip->samples, (size_t)had + (size_t)more, sizeof(int16_t));
        for (int i = 0; i < more; i++)
            clip->samples[had + i] = to_16_bits(block + i * mixed, mixed);
        clip->frames += got;
        if (sf_error(file) != SF_ERR_NO_ERROR) // the next read would clear it
            break;
    }
    if (sf_error(file) != SF_ERR_NO_ERROR)
        return FAIL(error, "%s: %s", path, sf_strerror(file));
    return clip->frames > 0 || FAIL(error, tr("%s: it holds no sound"), path);
}

bool clip_read(const char *path, Clip *out, Error *error) {
    *out = (Clip){0};
    if (!check_file(path, error))
        return false;
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file)
        return FAIL(error, "%s: %s", path, sf_strerror(NULL));
    const bool done =
        check_format(path, &info, error) && read_samples(path, file, &info, out, error);
    sf_close(file);
    if (!done)
        clip_free(out);
    return done;
}

// Lower is better. A name with none of the usual suffixes comes last.
static int suffix_rank(const char *name) {
    const char *dot = strrchr(name, '.');
    int rank = 0;
    while (rank < COUNT(suffixes) && !(dot && text_same(dot + 1, suffixes[rank])))
        rank++;
    return rank;
}

// Among equals, small letters come before capitals.
static int by_preference(const struct dirent **a, const struct dirent **b) {
    const int order = suffix_rank((*a)->d_name) - suffix_rank((*b)->d_name);
    return order ? order : strcmp((*b)->d_name, (*a)->d_name);
}

// In any letter case, with a dash or a blank for an underscore, and with any one suffix.
static bool is_named_for(const char *name, Sound sound) {
    for (const char *want = sound_names[sound]; *want; want++, name++)
        if (*want != (*name == '-' || *name == ' ' ? '_' : tolower((unsigned char)*name)))
            return false;
    return strrchr(name, '.') == name;
}

static void read_substitute(const char *folder, const char *name, Clip *out, EventQueue *notices) {
    Buffer path = {0};
    Error error;
    buffer_printf(&path, "%s/%s", folder, name);
    if (!clip_read(path.data, out, &error))
        event_notice(notices, tr("%s (bz's own sound is used)"), error.text);
    buffer_free(&path);
}

static void read_substitutes(const char *folder, Clip out[SOUNDS], EventQueue *notices) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, by_preference);
    const char *lack =
        count < 0 ? tr_errno(errno) : tr("it holds none of the sounds, such as fire.aiff");
    for (int sound = 0; sound < SOUNDS; sound++) {
        int i = 0;
        while (i < count && !is_named_for(entries[i]->d_name, (Sound)sound))
            i++;
        if (i < count) {
            read_substitute(folder, entries[i]->d_name, &out[sound], notices);
            lack = NULL;
        }
    }
    if (lack)
        event_notice(notices, "BZ_AUDIO_DIR: %s: %s", folder, lack);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
}

void clip_read_all(const char *shipped, Clip out[SOUNDS], EventQueue *notices) {
    memset(out, 0, SOUNDS * sizeof *out);
    const char *chosen = getenv("BZ_AUDIO_DIR");
    if (chosen && *chosen)
        read_substitutes(chosen, out, notices);
    int missing = 0;
    for (int i = 0; i < SOUNDS; i++) {
        Buffer path = {0};
        Error error;
        buffer_printf(&path, "%s/%s.aiff", shipped, sound_names[i]);
        // A broken installation is one piece of news, and not dozens.
        if (!out[i].samples && !clip_read(path.data, &out[i], &error) && missing++ == 0)
            event_notice(notices, "%s", error.text);
        buffer_free(&path);
    }
}
