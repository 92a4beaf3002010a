// logo/trace.h: turns a mask into meshes of triangles.
#ifndef BZ_LOGO_TRACE_H
#define BZ_LOGO_TRACE_H
#include "logo/mask.h"

// More than this is detail that no emblem could show.
enum { TRACE_MAX_POINTS = 12000 };

// Traces in rows `step` squares high, into an empty logo. If that takes too many points it uses a
// larger step. Returns the step that it used.
int trace_mask(const Mask *mask, int step, Logo *out);
#endif
