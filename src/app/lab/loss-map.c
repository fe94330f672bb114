#include "app/lab/loss-map.h"

#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "draw/furniture.h"
#include "draw/heat-map.h"
#include "draw/terrain.h"

#include <glib/gi18n.h>

enum {
  LONGER_SIDE = 1000, /* pixels */
  PIXELS_PER_POINT = 2,
  SHADES = 200 /* of the count in a square */
};

struct _StLossMap {
  GtkBox parent_instance;
  GtkDropDown *sides;
  GtkPicture *picture;
  GtkLabel *key;
  const StPlaytest *playtest;
  cairo_surface_t *ground; /* NULL until it is painted */
};

G_DEFINE_FINAL_TYPE(StLossMap, st_loss_map, GTK_TYPE_BOX)

static double
scale_of(const StMap *map)
{
  return LONGER_SIDE / MAX(map->width, map->height);
}

static cairo_surface_t *
surface_new(const StMap *map)
{
  return cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                    (int)MAX(round(map->width * scale_of(map)), 1),
                                    (int)MAX(round(map->height * scale_of(map)), 1));
}

static StPen
pen_for(cairo_t *cr, const StMap *map)
{
  cairo_scale(cr, scale_of(map), scale_of(map));
  return (StPen){cr, PIXELS_PER_POINT / scale_of(map)};
}

static guint
falls_in(StLossMap *self, guint square)
{
  guint chosen = gtk_drop_down_get_selected(self->sides), sum = 0;

  for (guint i = 0; i < self->playtest->n_sides; i++)
    sum += chosen == 0 || chosen == i + 1 ? self->playtest->sides[i].falls[square] : 0;
  return sum;
}

/* Gives the most that fell in one square. */
static guint
paint_falls(StLossMap *self, const StPen *pen, const StMap *map)
{
  const StPlaytest *playtest = self->playtest;
  StHeatMap *heat = st_heat_map_new((StRect){0, 0, map->width, map->height});
  guint most = 0;

  for (guint i = 0; i < playtest->columns * playtest->rows; i++)
    most = MAX(most, falls_in(self, i));
  for (guint i = 0; most > 0 && i < playtest->columns * playtest->rows; i++) {
    guint row = i / playtest->columns, column = i % playtest->columns;
    StPoint centre = {fmin((column + 0.5) * playtest->square, map->width),
                      fmin((row + 0.5) * playtest->square, map->height)};

    for (int shades = (int)ceil((double)falls_in(self, i) * SHADES / most); shades > 0; shades--)
      st_heat_map_add(heat, centre);
  }
  st_heat_map_finish(heat);
  st_paint_heat_map(pen, heat);
  st_heat_map_free(heat);
  return most;
}

static void
paint_objectives(const StPen *pen, const StScenario *scenario)
{
  ST_EACH_BELOW(node, scenario) {
    if (ST_IS(node, st_objective_element)) {
      st_pen_star(pen, ((const StObjective *)node)->at, 5, 8 * pen->point, 3.4 * pen->point);
      st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, pen->point);
    }
  }
}

static void
show_surface(StLossMap *self, cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height(surface);
  gsize stride = (gsize)cairo_image_surface_get_stride(surface);

  cairo_surface_flush(surface);

  g_autoptr(GBytes) pixels =
      g_bytes_new(cairo_image_surface_get_data(surface), stride * (gsize)height);
  g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
      cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, pixels, stride);

  gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
}

static void
repaint(StLossMap *self)
{
  if (!self->ground || !gtk_widget_get_root(GTK_WIDGET(self)))
    return;

  const StMap *map = st_scenario_map(self->playtest->scenario);
  g_autoptr(cairo_surface_t) surface = surface_new(map);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  cairo_set_source_surface(cr, self->ground, 0, 0);
  cairo_paint(cr);

  StPen pen = pen_for(cr, map);
  guint most = paint_falls(self, &pen, map);
  g_autofree char *key =
      g_strdup_printf(_("Darker is more. The worst square of %.0f m costs %.2f units a game. Stars "
                        "are objectives."),
                      self->playtest->square, (double)most / self->playtest->games);

  paint_objectives(&pen, self->playtest->scenario);
  st_paint_furniture(&pen, map, NULL);
  st_paint_credit(&pen, map, st_map_bounds(map));
  show_surface(self, surface);
  gtk_label_set_text(self->key, most > 0 ? key : _("No unit was lost in these games."));
}

static void
paint_ground(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const StDocument *document = data;
  const StMap *map = st_scenario_map(document->scenario);
  g_autoptr(StTerrainPlan) plan = st_terrain_plan_new_whole(map, document->rules);
  cairo_surface_t *surface = surface_new(map);
  cairo_t *cr = cairo_create(surface);
  StPen pen = pen_for(cr, map);

  st_paint_terrain(&pen, plan);
  cairo_destroy(cr);
  g_task_return_pointer(task, surface, (GDestroyNotify)cairo_surface_destroy);
}

static void
on_ground_painted(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(StLossMap) self = data;

  self->ground = g_task_propagate_pointer(G_TASK(result), NULL);
  repaint(self);
}

void
st_loss_map_set_ground(StLossMap *self, const StScenario *scenario, StRuleset *rules)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_ground_painted, g_object_ref(self));
  g_autoptr(GPtrArray) names = g_ptr_array_new();

  g_ptr_array_add(names, _("All sides"));
  ST_EACH(const StSide, side, scenario, st_side_element)
    g_ptr_array_add(names, (gpointer)st_node_name(side));
  st_drop_down_set_items(self->sides, (const char *const *)names->pdata, names->len, 0);
  g_task_set_task_data(task, st_document_new(st_node_copy(scenario), rules),
                       (GDestroyNotify)st_document_free);
  g_task_run_in_thread(task, paint_ground);
}

void
st_loss_map_show(StLossMap *self, const StPlaytest *playtest)
{
  self->playtest = playtest;
  repaint(self);
}

static void
st_loss_map_finalize(GObject *object)
{
  g_clear_pointer(&ST_LOSS_MAP(object)->ground, cairo_surface_destroy);
  G_OBJECT_CLASS(st_loss_map_parent_class)->finalize(object);
}

static void
st_loss_map_class_init(StLossMapClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_loss_map_finalize;
  ST_SET_TEMPLATE(class, "loss-map.ui");
  ST_BIND_CHILDREN(class, StLossMap, sides, picture, key);
  ST_BIND_CALLBACKS(class, repaint);
}

static void
st_loss_map_init(StLossMap *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->sides);
}
