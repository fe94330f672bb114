#include "app/window/example-card.h"

#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "draw/terrain.h"
#include "io/examples.h"

#include <glib/gi18n.h>

enum {
  PROP_EXAMPLE = 1,
  PROP_TITLE,
  PROP_SUBTITLE
};

struct _StExampleCard {
  AdwBin parent_instance;
  GtkWidget *open, *watch, *ground;
  GtkLabel *title, *subtitle;
  char *scenario_name;
  StTerrainPlan *plan;
  guint loading;
};

G_DEFINE_FINAL_TYPE(StExampleCard, st_example_card, ADW_TYPE_BIN)

/* The ground alone, since the counters are the players' secrets. It fills the area, and is cropped
 * to do so. */
static void
draw_ground(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const StTerrainPlan *plan = ST_EXAMPLE_CARD(data)->plan;
  const double pixels_per_point = 0.4;

  if (!plan)
    return;

  double scale = MAX(width / plan->map->width, height / plan->map->height);

  cairo_translate(cr, (width - plan->map->width * scale) / 2,
                  (height - plan->map->height * scale) / 2);
  cairo_scale(cr, scale, scale);
  st_paint_terrain(&(StPen){cr, pixels_per_point / scale}, plan);
}

static gboolean
load_ground(gpointer data)
{
  StExampleCard *self = data;
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_example_open(self->scenario_name, problems);

  self->loading = 0;
  if (document)
    self->plan =
        st_terrain_plan_new(st_scenario_map(document->scenario), document->rules, NULL, NULL);
  gtk_widget_queue_draw(self->ground);
  return G_SOURCE_REMOVE;
}

/* The window's first frame does not wait for the maps. */
static void
st_example_card_map(GtkWidget *widget)
{
  StExampleCard *self = ST_EXAMPLE_CARD(widget);

  GTK_WIDGET_CLASS(st_example_card_parent_class)->map(widget);
  if (!self->plan)
    self->loading = g_idle_add_full(G_PRIORITY_LOW, load_ground, self, NULL);
}

static void
st_example_card_unmap(GtkWidget *widget)
{
  g_clear_handle_id(&ST_EXAMPLE_CARD(widget)->loading, g_source_remove);
  GTK_WIDGET_CLASS(st_example_card_parent_class)->unmap(widget);
}

static void
make_it_open(GtkWidget *button, const char *name)
{
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-example");
}

static void
set_example(StExampleCard *self, const char *example)
{
  g_autofree char *game_name = g_strconcat(example, ".game.xml", NULL);

  g_free(self->scenario_name);
  self->scenario_name = g_strconcat(example, ".scenario.xml", NULL);
  make_it_open(self->open, self->scenario_name);
  make_it_open(self->watch, game_name);
}

static void
set_title(StExampleCard *self, const char *title)
{
  /* Translators: %s is the title of a scenario. */
  g_autofree char *watch = g_strdup_printf(_("Watch a Game of “%s”"), title);

  gtk_label_set_text(self->title, title);
  st_set_accessible_label(self->open, title);
  st_set_accessible_label(self->watch, watch);
}

static void
st_example_card_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  StExampleCard *self = ST_EXAMPLE_CARD(object);

  if (id == PROP_EXAMPLE)
    set_example(self, g_value_get_string(value));
  else if (id == PROP_TITLE)
    set_title(self, g_value_get_string(value));
  else
    gtk_label_set_text(self->subtitle, g_value_get_string(value));
}

static void
st_example_card_finalize(GObject *object)
{
  StExampleCard *self = ST_EXAMPLE_CARD(object);

  g_free(self->scenario_name);
  g_clear_pointer(&self->plan, st_terrain_plan_unref);
  G_OBJECT_CLASS(st_example_card_parent_class)->finalize(object);
}

static void
install_text(GObjectClass *class, guint id, const char *name)
{
  g_object_class_install_property(
      class, id,
      g_param_spec_string(name, NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
st_example_card_class_init(StExampleCardClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->set_property = st_example_card_set_property;
  object_class->finalize = st_example_card_finalize;
  widget_class->map = st_example_card_map;
  widget_class->unmap = st_example_card_unmap;
  install_text(object_class, PROP_EXAMPLE, "example");
  install_text(object_class, PROP_TITLE, "title");
  install_text(object_class, PROP_SUBTITLE, "subtitle");
  ST_SET_TEMPLATE(class, "example-card.ui");
  ST_BIND_CHILDREN(class, StExampleCard, open, watch, ground, title, subtitle);
}

static void
st_example_card_init(StExampleCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->ground), draw_ground, self, NULL);
}
