/* Shared by the canvas's parts: canvas.c and canvas-scene.c show the map, canvas-input.c listens.
 */
#pragma once

#include "app/canvas/canvas.h"
#include "app/canvas/frame-buffers.h"
#include "app/canvas/tile-cache.h"
#include "app/canvas/viewport.h"
#include "draw/text-cache.h"

typedef enum {
  ST_DRAG_NONE,
  ST_DRAG_PAN,
  ST_DRAG_HANDLER
} StDragKind;

struct _StCanvas {
  GtkWidget parent_instance;
  StViewport viewport;
  StTileCache *tiles;
  StSprites *sprites;
  StTextCache *texts;
  StFrameBuffers frames;
  double metres_per_cm;
  GHashTable *hidden_terrain;
  gboolean counters_hidden;
  char *underlay_data; /* what `underlay` was decoded from */
  StRaster underlay;
  GtkWidget *popover;

  const StPosition *position;
  const StRuleset *rules;
  const StReplay *replay;
  StCounterLayout counters; /* made when it is needed */
  StPoint fanned;

  const StCanvasDresser *dresser; /* may be NULL */
  gpointer dresser_data;
  const StCanvasHandler *handler;
  gpointer handler_data;
  StPoint pointer; /* in pixels */
  StPoint mouse;   /* where GTK last reported it */
  gboolean keyboard_cursor;
  StDragKind drag;
  gboolean dragged;
  StPoint pressed_at;
  gint64 pressed_time;
  int clicks;
  double pinch;
};

void st_canvas_add_input(StCanvas *self);
/* All that lies over the terrain, as the dresser will have it. */
void st_canvas_paint_scene(StCanvas *self, const StPen *pen);
/* After a change to the viewport or to what is fanned out. */
void st_canvas_view_changed(StCanvas *self);
