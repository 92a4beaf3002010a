// Preloaded into bz or BZFlag, this writes the time of day after each swap of the buffers to the
// file $FRAME_LOG, so that both games are timed by the same code.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void glfwSwapBuffers(void *window);
void SDL_GL_SwapWindow(void *window);

static void swap_and_count(const char *name, void *window) {
    static void (*swap)(void *);
    static FILE *log;
    if (!swap) {
        const char *path = getenv("FRAME_LOG");
        *(void **)&swap = dlsym(RTLD_NEXT, name);
        log = path ? fopen(path, "w") : NULL;
    }
    if (!swap || !log)
        abort();
    swap(window);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    fprintf(log, "%lld.%06ld\n", (long long)now.tv_sec, now.tv_nsec / 1000);
    fflush(log);
}

void glfwSwapBuffers(void *window) {
    swap_and_count("glfwSwapBuffers", window);
}

void SDL_GL_SwapWindow(void *window) {
    swap_and_count("SDL_GL_SwapWindow", window);
}
