/* The map on the screen. It pans and zooms by itself, and passes other input on in metres.
 * It emits "pointer-moved". */
#pragma once

#include "draw/scene.h"
#include "print/picture.h"

#include <gtk/gtk.h>

#define ST_TYPE_CANVAS (st_canvas_get_type())
G_DECLARE_FINAL_TYPE(StCanvas, st_canvas, ST, CANVAS, GtkWidget)

#define ST_WHOLE_MAP ((StRect){-INFINITY, -INFINITY, INFINITY, INFINITY})

/* What takes the canvas's input. Any member may be NULL. */
typedef struct {
  /* FALSE leaves the drag to the canvas, which pans. */
  gboolean (*press)(gpointer data, StPoint at, int clicks, GdkModifierType modifiers);
  /* Only once the pointer has clearly left the place where it was pressed. */
  void (*drag)(gpointer data, StPoint at);
  void (*release)(gpointer data, StPoint at, gboolean dragged);
  gboolean (*key)(gpointer data, guint key, GdkModifierType modifiers);
  void (*paint)(gpointer data, const StPen *pen);
  void (*drop)(gpointer data, StPoint at, const char *text);
} StCanvasHandler;

/* With a handler that takes presses, the arrow keys move a cursor, comma and period send it from
 * counter to counter, Space clicks, and Enter begins and ends a drag. */
void st_canvas_set_handler(StCanvas *self, const StCanvasHandler *handler, gpointer data);

/* What a page adds to the picture, whichever handler has the input. */
typedef struct {
  void (*prepare)(gpointer data, StScene *scene);
  void (*paint)(gpointer data, const StPen *pen, const StCounterLayout *counters);
  /* Only while there is no tool. `counter` is NULL on bare ground. */
  void (*click)(gpointer data, const StCounter *counter);
} StCanvasDecorator;

void st_canvas_set_decorator(StCanvas *self, const StCanvasDecorator *decorator, gpointer data);

/* Whether its handler takes presses. */
gboolean st_canvas_has_tool(StCanvas *self);

/* Plans the terrain and its labels afresh, and repaints what `damage` touches. */
void st_canvas_set_terrain(StCanvas *self, const StMap *map, const StRuleset *rules, StRect damage);
/* Borrows a set of terrain ids, or NULL, to leave out of the next plan. */
void st_canvas_set_hidden(StCanvas *self, GHashTable *terrain, gboolean counters);
/* Borrows them until the next call, which must come as soon as they change. `replay` may be NULL,
 * and so may all three to show nothing. It never repaints the terrain. */
void st_canvas_set_position(StCanvas *self, const StPosition *position, const StRuleset *rules,
                            const StReplay *replay);

/* What is switched off and on, for a picture of the same. It lends the set of terrain. */
StPictureLayers st_canvas_get_layers(StCanvas *self);
/* The counters as they are drawn. Good until the canvas next changes. */
const StCounterLayout *st_canvas_get_counters(StCanvas *self);
/* The ground under the pointer or the keyboard's cursor, or unset. */
StPoint st_canvas_get_pointer(StCanvas *self);
/* The ground that one pixel covers. */
double st_canvas_get_pixel(StCanvas *self);
StScale st_canvas_get_scale(StCanvas *self);

/* One step east or south, or the reverse. Unset for any other key. */
StPoint st_arrow_key_direction(guint key);
void st_canvas_put_cursor(StCanvas *self, StPoint ground);

/* Shows `content` in a popover at the pointer. */
void st_canvas_pop_up(StCanvas *self, GtkWidget *content);

void st_canvas_zoom(StCanvas *self, double factor);
void st_canvas_fit(StCanvas *self);
void st_canvas_reveal(StCanvas *self, StRect ground);
