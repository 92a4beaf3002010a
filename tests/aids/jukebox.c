// jukebox VOLUME ENGINE: drives the audio thread as a window would, until it is told to end. It
// plays the pause reminder once, keeps the engine at the gain ENGINE, and prints each notice.
#include "audio/audio.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    signals_catch();
    Audio *audio = audio_open(path_shipped("sounds").text);
    Soundscape soundscape = {.engine = {.gain = strtof(argv[2], NULL), .pitch = 1},
                             .cue_count = 1,
                             .cues = {{.sound = SOUND_PAUSE, .gain = 1, .pitch = 1}}};
    while (!signals_want_exit()) {
        audio_play(audio, &soundscape, (int)strtol(argv[1], NULL, 10));
        for (Event notice; audio_next_notice(audio, &notice);)
            printf("%s\n", notice.text);
        fflush(stdout);
        clock_sleep_us(16000);
    }
    audio_close(audio);
    return 0;
}
