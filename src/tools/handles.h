/* The handles on the selection: corners and the middles of sides to reshape one shape, and a knob
 * each to turn and to scale. */
#pragma once

#include "tools/tool.h"

typedef enum {
  ST_HANDLE_NONE,
  ST_HANDLE_CORNER,
  ST_HANDLE_MIDDLE,
  ST_HANDLE_TURN,
  ST_HANDLE_SCALE
} StHandleKind;

typedef struct {
  StHandleKind kind;
  StPoint at;
  guint index; /* of a corner, or of the corner before a middle */
} StHandle;

StHandle st_handle_at(const StToolState *state, StPoint at);
/* The handle after the one at `at`, or before it if `direction` is -1; the first if none is there.
 */
StHandle st_handle_next(const StToolState *state, StPoint at, int direction);
void st_handles_paint(const StToolState *state, const StPen *pen);
