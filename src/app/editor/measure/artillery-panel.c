#include "app/editor/measure/artillery-panel.h"

#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "measure/readings.h"
#include "tools/measurements.h"
#include "tools/shading.h"

#include <glib/gi18n.h>

struct _StArtilleryPanel {
  GtkBox parent_instance;
  GtkDropDown *spotters;
  GtkLabel *status, *friends;
  GtkWidget *results;
  GtkListBox *stages;
  GtkDrawingArea *key;

  StMeasurements *measurements;
  GPtrArray *spotter_ids;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE(StArtilleryPanel, st_artillery_panel, GTK_TYPE_BOX)

static void
fill_spotters(StArtilleryPanel *self, StSession *session)
{
  const StCounter *chosen = st_measurements_get_spotter(self->measurements);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint selected = 0;

  g_ptr_array_set_size(self->spotter_ids, 0);
  ST_EACH_COUNTER(counter, st_session_get_position(session)) {
    if (!st_can_direct_fire(st_session_get_document(session)->rules, counter))
      continue;
    selected = counter == chosen ? names->len : selected;
    g_ptr_array_add(self->spotter_ids, (gpointer)st_counter_id(counter));
    g_ptr_array_add(names, g_strdup_printf(_("%s (%s)"), st_node_name(counter->piece),
                                           st_node_name(counter->side)));
  }
  st_drop_down_set_items(self->spotters, (const char *const *)names->pdata, names->len, selected);
}

static StScale
scale_of(StArtilleryPanel *self)
{
  return st_map_scale(st_measurements_get_map(self->measurements));
}

static char *
dup_stage_markup(const StFirePlan *plan, guint stage, StScale scale)
{
  const StShellFall *fall = plan->stages->pdata[stage];
  g_autofree char *on_aim = st_dup_chance_reading(st_shell_fall_chance_at(fall, fall->aim));
  g_autofree char *risk = st_dup_chance_reading(st_shell_fall_risk(fall, plan->spotter->side));
  g_autofree char *title =
      stage == 0 ? g_strdup(_("First round"))
                 : g_strdup_printf(
                       ngettext("After %u ranging round", "After %u ranging rounds", stage), stage);
  g_autofree char *error =
      fall->greatest_error > 0
          ? g_strdup_printf(_("Strays up to %s"),
                            st_distance_text(fall->greatest_error, scale, FALSE).text)
          : g_strdup(_("Falls on target"));
  g_autofree char *chances = g_strdup_printf(_("Aim point %s · Friends %s"), on_aim, risk);

  return g_markup_printf_escaped("<b>%s</b>\n<small>%s\n%s</small>", title, error, chances);
}

/* Rows are reused, so that the one with the keyboard keeps it. */
static void
fill_stages(StArtilleryPanel *self, const StFirePlan *plan)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index(self->stages, (int)plan->stages->len)))
    gtk_list_box_remove(self->stages, GTK_WIDGET(row));
  for (guint i = 0; i < plan->stages->len; i++) {
    g_autofree char *markup = dup_stage_markup(plan, i, scale_of(self));

    if (!gtk_list_box_get_row_at_index(self->stages, (int)i))
      gtk_list_box_append(self->stages, st_wrapped_label_new(NULL));
    row = gtk_list_box_get_row_at_index(self->stages, (int)i);
    gtk_label_set_markup(GTK_LABEL(gtk_list_box_row_get_child(row)), markup);
    if (i == plan->stage)
      gtk_list_box_select_row(self->stages, row);
  }
}

static void
fill_friends(StArtilleryPanel *self, const StFirePlan *plan)
{
  g_autoptr(GString) text =
      g_string_new(plan->friends->len > 0 ? _("These friends may be hit at this stage:")
                                          : _("No friend can be hit at this stage."));

  for (ST_ITEMS(const StDanger, danger, plan->friends)) {
    g_autofree char *chance = st_dup_chance_reading(danger->chance);

    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("%s: %s"), st_node_name(danger->unit->piece), chance);
  }
  gtk_label_set_text(self->friends, text->str);
}

static char *
dup_status(const StFirePlan *plan, StScale scale)
{
  if (!plan)
    return g_strdup(_("Choose a spotter, and click the map to aim."));
  if (plan->obstacle.feature)
    return g_strdup_printf(_("The spotter cannot see the aim point (%s), so the rules refuse this "
                             "mission."),
                           st_obstacle_name(plan->obstacle));
  return g_strdup_printf(
      _("The spotter sees the aim point, %s away."),
      st_distance_text(st_distance(plan->spotter->at, plan->aim), scale, FALSE).text);
}

void
st_artillery_panel_show(StArtilleryPanel *self, StSession *session)
{
  self->measurements = st_measurements_of(session);

  const char *reason = st_measurements_why_no_artillery(self->measurements);
  const StFirePlan *plan = st_measurements_get_fire_plan(self->measurements);
  g_autofree char *status = reason ? g_strdup(reason) : dup_status(plan, scale_of(self));

  self->filling = TRUE;
  gtk_label_set_text(self->status, status);
  gtk_widget_set_visible(GTK_WIDGET(self->spotters), !reason);
  gtk_widget_set_visible(self->results, plan != NULL);
  if (!reason)
    fill_spotters(self, session);
  if (plan) {
    fill_stages(self, plan);
    fill_friends(self, plan);
  }
  self->filling = FALSE;
}

static void
on_spotter_chosen(StArtilleryPanel *self)
{
  guint index = gtk_drop_down_get_selected(self->spotters);

  if (self->filling || index >= self->spotter_ids->len)
    return;
  st_measurements_get_input(self->measurements)->spotter = self->spotter_ids->pdata[index];
  st_measurements_changed(self->measurements);
}

static void
on_stage_chosen(StArtilleryPanel *self, GtkListBoxRow *row)
{
  if (self->filling || !row)
    return;
  st_measurements_get_input(self->measurements)->stage = (guint)gtk_list_box_row_get_index(row);
  st_measurements_changed(self->measurements);
}

static void
draw_key(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  st_paint_chance_key(&(StPen){cr, 1}, (StRect){0, 0, width, height});
}

static void
st_artillery_panel_dispose(GObject *object)
{
  /* The controls change as they are taken apart, and that is no choice of the user's. */
  ST_ARTILLERY_PANEL(object)->filling = TRUE;
  G_OBJECT_CLASS(st_artillery_panel_parent_class)->dispose(object);
}

static void
st_artillery_panel_finalize(GObject *object)
{
  g_ptr_array_unref(ST_ARTILLERY_PANEL(object)->spotter_ids);
  G_OBJECT_CLASS(st_artillery_panel_parent_class)->finalize(object);
}

static void
st_artillery_panel_class_init(StArtilleryPanelClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_artillery_panel_dispose;
  G_OBJECT_CLASS(class)->finalize = st_artillery_panel_finalize;
  ST_SET_TEMPLATE(class, "artillery-panel.ui");
  ST_BIND_CHILDREN(class, StArtilleryPanel, spotters, status, friends, results, stages, key);
  ST_BIND_CALLBACKS(class, on_spotter_chosen, on_stage_chosen);
}

static void
st_artillery_panel_init(StArtilleryPanel *self)
{
  self->spotter_ids = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_yielding(self->spotters);
  gtk_drawing_area_set_draw_func(self->key, draw_key, NULL, NULL);
}
