/* The editor's tools. Each is a table of callbacks over the one StToolState, and takes its input in
 * metres. What shows the map is behind an StToolHost, so a test can stand in for the window. */
#pragma once

#include "edit/grab.h"
#include "edit/relief-brush.h"
#include "session/session.h"
#include "tools/picking.h"

/* What a key means. */
typedef enum {
  ST_KEY_ESCAPE,
  ST_KEY_ENTER,
  ST_KEY_DELETE,
  ST_KEY_BACKSPACE,
  ST_KEY_LEFT,
  ST_KEY_RIGHT,
  ST_KEY_UP,
  ST_KEY_DOWN,
  ST_KEY_PAGE_UP,
  ST_KEY_PAGE_DOWN,
  ST_KEY_NEXT,
  ST_KEY_PREVIOUS,
  ST_KEY_TURN_LEFT,
  ST_KEY_TURN_RIGHT,
  ST_KEY_DUPLICATE,
  ST_KEY_SELECT_ALL,
  ST_KEY_COPY,
  ST_KEY_CUT,
  ST_KEY_PASTE
} StToolKey;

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
typedef struct StToolState StToolState;

typedef struct {
  /* As they are drawn. Good until the session or the view changes. */
  const StCounterLayout *(*get_counters)(const StToolState *state);
  /* The ground that one pixel covers, and that under the pointer, which may be unset. */
  double (*get_pixel)(const StToolState *state);
  StPoint (*get_pointer)(const StToolState *state);
  void (*put_cursor)(StToolState *state, StPoint at);
  /* `spec` is as for st_tool_find(). */
  void (*switch_tool)(StToolState *state, const char *spec);
  /* For the name of what is selected, and for the answer to give st_calibrate_tool_finish(). */
  void (*ask_name)(StToolState *state);
  void (*ask_distance)(StToolState *state);
  void (*set_clipboard)(StToolState *state, const char *text);
  /* Gives the clipboard's text to st_arrange_paste(), now or later. */
  void (*paste)(StToolState *state);
} StToolHost;

struct StToolState {
  StSession *session;
  const StToolHost *host;
  gpointer view; /* the host's own */
  StPicker *picker;
  const StTool *tool;
  StId detail; /* the terrain or unit type in hand, or NULL */
  StShapeMode mode;
  StBrush brush;
  gboolean snaps_to_grid, snaps_to_corners;

  /* What the gesture in progress has gathered. A change of tool clears it. */
  StGesture gesture;
  GArray *points;
  StPoint start, last;
  StPoint handle; /* the point of the selection that is being dragged */
  guint corner;
  StGrab *grab;
  StBrushStroke *stroke;
};

/* Only `press`, `key`, `paint` and `hint` are required. The host paints again after each. */
struct StTool {
  const char *name; /* before any ":detail" */
  /* FALSE leaves the drag to the host, which pans. */
  gboolean (*press)(StToolState *state, StPoint at, int clicks, gboolean shift);
  void (*drag)(StToolState *state, StPoint at);
  void (*release)(StToolState *state, StPoint at, gboolean dragged);
  gboolean (*key)(StToolState *state, StToolKey key, gboolean shift);
  void (*paint)(StToolState *state, const StPen *pen);
  const char *(*hint)(const StToolState *state);
  const char *cursor;
};

extern const StTool st_select_tool, st_terrain_tool, st_zone_tool, st_hole_tool, st_label_tool,
    st_objective_tool, st_unit_tool, st_hip_tool, st_fake_tool, st_marker_tool, st_calibrate_tool;
extern const StTool st_fit_tool, st_entry_tool, st_raise_tool, st_lower_tool, st_smooth_tool;
/* Each is named as its element is. */
extern const StTool st_arrow_tool, st_phase_line_tool, st_boundary_tool, st_entry_mark_tool,
    st_exit_mark_tool, st_free_text_tool;
/* For a session that holds a side's view, where the others above are out of reach. */
extern const StTool st_setup_tool;
/* These ask the rules about the table and change nothing. */
extern const StTool st_ruler_tool, st_sight_tool, st_artillery_tool;

enum {
  ST_TOOL_ACCENT = 0x1C71D8,
  ST_PICK_PIXELS = 6
};

/* `spec` is "name" or "name:detail". NULL if there is no such tool. */
const StTool *st_tool_find(const char *spec, StId *detail);

/* With the select tool in hand. It keeps a reference to the session, and must not move. */
void st_tool_state_init(StToolState *state, StSession *session, const StToolHost *host,
                        gpointer view);
void st_tool_state_clear(StToolState *state);
/* Drops the gesture in progress. */
void st_tool_state_reset(StToolState *state);

StDocument *st_tool_document(const StToolState *state);
StMap *st_tool_map(const StToolState *state);
/* The counter that is drawn there, or NULL. */
StPiece *st_tool_piece_at(const StToolState *state, StPoint at);
/* To the nearest corner or grid point, as far as those are switched on. `moving` leaves the
 * selection's own corners out. */
StPoint st_tool_snap(const StToolState *state, StPoint at, gboolean moving);

/* What every tool shares: the keys that work on the selection, dropping a counter from the tray or
 * the order of battle, and showing the selection. */
gboolean st_tool_key(StToolState *state, StToolKey key, gboolean shift);
void st_tool_drop(const StToolState *in_hand, StPoint at, const char *spec);
void st_tool_paint_selection(StToolState *state, const StPen *pen);

/* Scales the tracing picture so that the two points lie that far apart. FALSE if it is no length.
 */
gboolean st_calibrate_tool_finish(StToolState *state, const char *distance);
