/* Shared by the canvas's parts: canvas.c and canvas-scene.c show the map, canvas-input.c listens to
 * the mouse and canvas-keys.c to the keyboard.
 */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/tile-cache.h"
#include "app/canvas/viewport.h"
#include "draw/text-cache.h"

#define ST_WHEEL_ZOOM 1.25

enum {
  ST_LONG_STEP = 48 /* pixels */
};

typedef enum {
  ST_DRAG_NONE,
  ST_DRAG_PAN,
  ST_DRAG_HANDLER,
  ST_DRAG_HELD /* the same, by keyboard */
} StDragKind;

struct _StCanvas {
  GtkWidget parent_instance;
  StViewport viewport;
  StTileCache *tiles;
  StSprites *sprites;
  StTextCache *texts;
  gboolean has_painted;
  StScale map_scale;
  GHashTable *hidden_terrain;
  gboolean counters_hidden;
  GRefString *underlay_data; /* what `underlay` was decoded from */
  StRaster underlay;
  GtkWidget *popover;

  const StPosition *position;
  const StRuleset *rules;
  const StReplay *replay;
  StCounterLayout counters; /* made when it is needed */
  StPoint fanned;

  const StCanvasDecorator *decorator; /* may be NULL */
  gpointer decorator_data;
  const StCanvasHandler *handler;
  gpointer handler_data;
  StPoint pointer; /* in pixels */
  StPoint mouse;   /* where GTK last reported it */
  gboolean keyboard_cursor;
  StId jumped_to; /* the counter that the cursor was last sent to */
  StDragKind drag;
  gboolean dragged;
  StPoint pressed_at;
  gint64 pressed_time;
  int clicks;
  double pinch;
};

void st_canvas_add_input(StCanvas *self);
void st_canvas_add_keys(StCanvas *self);
void st_canvas_move_pointer(StCanvas *self, StPoint pixel, gboolean by_keyboard);
StPoint st_canvas_pointer_or_middle(StCanvas *self);
/* Ends a click or a drag. */
void st_canvas_release(StCanvas *self);
/* All that lies over the terrain, as the decorator will have it. */
void st_canvas_paint_scene(StCanvas *self, const StPen *pen);
/* After a change to the viewport or to what is fanned out. */
void st_canvas_view_changed(StCanvas *self);
