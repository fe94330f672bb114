/* The editor's tools. Each is a canvas handler whose data is the one StToolState. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/editor/picking.h"
#include "edit/grab.h"
#include "session/session.h"

typedef enum {
  ST_GESTURE_NONE,
  ST_GESTURE_BAND,
  ST_GESTURE_MOVE,
  ST_GESTURE_TURN,
  ST_GESTURE_SCALE,
  ST_GESTURE_CORNER,
  ST_GESTURE_NEW_CORNER,
  ST_GESTURE_STROKE
} StGesture;

/* How an area is drawn. */
typedef enum {
  ST_SHAPE_OUTLINE,
  ST_SHAPE_RECTANGLE,
  ST_SHAPE_STAMP
} StShapeMode;

typedef struct StTool StTool;

typedef struct {
  StSession *session;
  StCanvas *canvas;
  StPicker *picker;
  const StTool *tool;
  StId detail; /* the terrain or unit type in hand, or NULL */
  StShapeMode mode;
  gboolean snaps_to_grid, snaps_to_corners;

  /* What the gesture in progress has gathered. A change of tool clears it. */
  StGesture gesture;
  GArray *points;
  StPoint start, last;
  StPoint handle; /* the point of the selection that is being dragged */
  guint corner;
  StGrab *grab;
} StToolState;

struct StTool {
  const char *name; /* in the "editor.tool" action, before any ":detail" */
  StCanvasHandler handler;
  const char *(*hint)(const StToolState *state);
  const char *cursor;
};

extern const StTool st_select_tool, st_terrain_tool, st_zone_tool, st_hole_tool, st_label_tool,
    st_objective_tool, st_unit_tool, st_hip_tool, st_fake_tool;

enum {
  ST_TOOL_ACCENT = 0x1C71D8,
  ST_PICK_PIXELS = 6
};

/* `spec` is "name" or "name:detail". NULL if there is no such tool. */
const StTool *st_tool_find(const char *spec, StId *detail);
void st_tool_state_reset(StToolState *state);

StDocument *st_tool_document(const StToolState *state);
/* The counter that is drawn there, or NULL. */
StPiece *st_tool_piece_at(const StToolState *state, StPoint at);
/* To the nearest corner or grid point, as far as those are switched on. `moving` leaves the
 * selection's own corners out. */
StPoint st_tool_snap(const StToolState *state, StPoint at, gboolean moving);
/* Asks the editor to take up another tool. */
void st_tool_switch(const StToolState *state, const char *spec);

/* What every tool shares: Escape, Delete, the keys of arrange.h, dropping a counter from the tray,
 * and showing the selection. */
gboolean st_tool_key(gpointer data, guint key, GdkModifierType modifiers);
void st_tool_drop(gpointer data, StPoint at, const char *spec);
void st_tool_paint_selection(gpointer data, const StPen *pen);
