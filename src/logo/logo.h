// logo/logo.h: a logo as its file has it: meshes of triangles on a grid, with y up.
#ifndef BZ_LOGO_LOGO_H
#define BZ_LOGO_LOGO_H
#include "logo/emblem.h"

#include <stdbool.h>

enum { LOGO_GRID = 256 }; // x and y run from 0 to 255

// What happens to the mesh just before a point.
typedef enum { MESH_GO_ON, MESH_SWAP, MESH_BEGIN } MeshStep;

typedef struct {
    uint8_t x, y;
    MeshStep step;
} LogoPoint;

// All zero is an empty logo.
typedef struct {
    LogoSide side;
    int count, capacity;
    LogoPoint *points;
} Logo;

// A walk through a logo's triangles. Start it as (LogoWalk){.logo = logo}.
typedef struct {
    const Logo *logo;
    int next, remembered;
    LogoPoint older, newer;
} LogoWalk;

void logo_add(Logo *logo, LogoPoint point);
void logo_free(Logo *logo);

// False at the end. Triangles wind either way, and may have no area.
bool logo_next_triangle(LogoWalk *walk, LogoPoint corners[3]);
#endif
