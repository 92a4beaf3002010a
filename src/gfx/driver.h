// gfx/driver.h: what carries out the calls of the current OpenGL context.
#ifndef BZ_GFX_DRIVER_H
#define BZ_GFX_DRIVER_H
#include <stdbool.h>

// OpenGL ES, which is what a browser has.
bool driver_is_es(void);
// There is no graphics card.
bool driver_is_cpu(void);
// Mesa's usual stand-in for one, with no browser in between. docs/graphics.md has its habits.
bool driver_is_llvmpipe(void);
// Gives back the 8 MiB that llvmpipe holds for compiling shaders. It takes them again if need be.
void driver_rest_compiler(void);
#endif
