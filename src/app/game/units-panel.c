#include "app/game/units-panel.h"

#include "app/game/follower.h"
#include "app/game/goal-list.h"
#include "app/game/number-list.h"
#include "app/game/step-row.h"
#include "app/kit/template.h"
#include "base/text.h"
#include "draw/counter-face.h"
#include "model/grid.h"
#include "review/unit-history.h"
#include "words/counter-words.h"
#include "words/effect-words.h"

#include <glib/gi18n.h>
#include <string.h>

struct _StUnitsPanel {
  AdwBin parent_instance;
  GtkStack *pages;
  GtkScrolledWindow *goals;
  StNumberList *roster, *steps;
  GtkWidget *back, *idle;
  GtkLabel *name, *state, *moved, *attacks, *attacked, *eliminations;
  StGameSession *session;
  GArray *history;
};

G_DEFINE_FINAL_TYPE(StUnitsPanel, st_units_panel, ADW_TYPE_BIN)

static char *
dup_location(const StPosition *position, const StCounter *counter)
{
  if (counter->status >= ST_ELIMINATED)
    return g_strdup(st_status_name(counter->status));
  if (counter->gone)
    return g_strdup(counter->kind == ST_COUNTER_UNIT ? _("taken off") : _("revealed"));
  if (counter->carrier)
    return g_strdup_printf(_("aboard %s"),
                           st_node_name(st_position_carrier(position, counter)->piece));
  if (!st_point_is_set(counter->at))
    return g_strdup(_("off the table"));

  g_autofree char *square = st_grid_dup_square(st_scenario_map(position->scenario), counter->at);

  return g_strdup_printf(counter->hip >= 0 ? _("hidden at %s") : _("at %s"), square);
}

static void
fill_counter(gpointer data, guint number, StRowContent *content)
{
  const StReplay *replay = st_game_session_get_replay(ST_UNITS_PANEL(data)->session);

  if (number >= replay->after->n_counters)
    return;

  const StCounter *counter = &replay->after->counters[number];
  g_autofree char *name = st_counter_dup_name(replay->after, counter);
  g_autofree char *where = dup_location(replay->after, counter);
  g_autofree char *tracks = st_tracks_dup_text(st_position_tracks(replay->after, counter));
  g_autoptr(GString) detail = g_string_new(st_node_name(counter->side));

  if (counter->kind == ST_COUNTER_UNIT)
    st_list_add(detail,
                st_ruleset_type_name(replay->document->rules, st_counter_unit(counter)->type));
  if (tracks)
    st_list_add(detail, tracks);
  /* A fake or a flag is named after its square. */
  if (counter->kind == ST_COUNTER_UNIT || counter->kind == ST_COUNTER_HIP)
    content->text = g_strdup_printf("%s · %s\n%s", name, where, detail->str);
  else
    content->text = g_strdup_printf("%s\n%s", name, detail->str);
  if (counter->status < ST_ELIMINATED && counter->suppression > 0)
    content->aside = st_status_dup_text(counter->status, counter->suppression);
  else if (counter->status < ST_ELIMINATED && counter->status != ST_FRESH)
    content->aside = g_strdup(st_status_name(counter->status));
  content->stripe = st_side_colours(st_side_palette(counter->side))->line;
  content->dim = counter->status >= ST_ELIMINATED;
}

static void
fill_step(gpointer data, guint number, StRowContent *content)
{
  StGameSession *session = ST_UNITS_PANEL(data)->session;

  st_step_row_fill(st_game_session_get_index(session), number, content);
  content->dim = number > st_game_session_get_replay(session)->step;
}

static void
show_roster(StUnitsPanel *self)
{
  const StPosition *position = st_game_session_get_replay(self->session)->after;
  GArray *numbers = st_number_list_get_numbers(self->roster);
  g_autoptr(GArray) old = g_array_copy(numbers);
  guint kept = 0;

  g_array_set_size(numbers, 0);
  for (guint i = 0; i < position->n_counters; i++)
    if (!position->counters[i].gone)
      g_array_append_val(numbers, i);
  while (kept < MIN(old->len, numbers->len) &&
         g_array_index(old, guint, kept) == g_array_index(numbers, guint, kept))
    kept++;
  st_number_list_changed(self->roster, kept);
  st_number_list_refill(self->roster);
}

static void
trace_history(StUnitsPanel *self, StId counter)
{
  GArray *numbers = st_number_list_get_numbers(self->steps);

  g_clear_pointer(&self->history, g_array_unref);
  g_array_set_size(numbers, 0);
  if (counter)
    self->history = st_unit_history_new(st_game_session_get_replay(self->session), counter);
  for (guint i = 0; counter && i < self->history->len; i++)
    g_array_append_val(numbers, g_array_index(self->history, StHistoryEntry, i).step);
  st_number_list_changed(self->steps, 0);
  gtk_widget_set_visible(self->idle, counter && numbers->len == 0);
}

static void
set_count(GtkLabel *label, guint count)
{
  g_autofree char *text = g_strdup_printf("%u", count);

  gtk_label_set_text(label, text);
}

static void
show_counter(StUnitsPanel *self, StId id)
{
  const StReplay *replay = st_game_session_get_replay(self->session);
  const StCounter *counter = st_position_find(replay->after, id);
  StHistoryEntry totals =
      id ? st_unit_history_at(self->history, replay->step) : (StHistoryEntry){0};
  g_autofree char *metres = g_strdup(ST_DISTANCE(totals.metres, replay->document->scenario));
  g_autofree char *summary =
      counter ? st_counter_dup_summary(replay->after, counter, replay->document->rules) : NULL;
  g_autofree char *where = counter ? dup_location(replay->after, counter) : NULL;
  g_auto(GStrv) parts = g_strsplit(summary ? summary : _("An unseen unit"), "\n", 2);
  g_autofree char *name = g_strjoin(" · ", parts[0], where, NULL);

  gtk_label_set_text(self->name, name);
  gtk_label_set_text(self->state, parts[1]);
  gtk_label_set_text(self->moved, metres);
  set_count(self->attacks, totals.attacks);
  set_count(self->attacked, totals.attacked);
  set_count(self->eliminations, totals.eliminations);
  st_number_list_refill(self->steps);
  st_number_list_show(self->steps, replay->step);
}

static void
follow(GtkWidget *widget, StUpdates updates)
{
  StUnitsPanel *self = ST_UNITS_PANEL(widget);
  StId selected = st_game_session_get_selected(self->session);
  gboolean had_focus = (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  if (updates & (ST_UPDATE_SELECTION | ST_UPDATE_GAME | ST_UPDATE_APPENDED))
    trace_history(self, selected);
  show_counter(self, selected);
  show_roster(self);
  gtk_stack_set_visible_child_name(self->pages, selected ? "history" : "roster");
  if (had_focus && selected && updates & ST_UPDATE_SELECTION)
    gtk_widget_grab_focus(self->back);
}

static void
on_counter_opened(StUnitsPanel *self, guint number)
{
  const StPosition *position = st_game_session_get_replay(self->session)->after;

  if (number < position->n_counters)
    st_game_session_select(self->session, st_counter_id(&position->counters[number]));
}

static void
on_step_chosen(StUnitsPanel *self, guint step)
{
  st_game_session_go_to(self->session, step);
}

static void
on_step_opened(StUnitsPanel *self, guint step)
{
  st_game_session_go_to(self->session, step);
  gtk_widget_activate_action(GTK_WIDGET(self), "review.section", "s", "steps");
}

static void
on_back(StUnitsPanel *self)
{
  st_game_session_select(self->session, NULL);
}

GtkWidget *
st_units_panel_new(StGameSession *session)
{
  StUnitsPanel *self = g_object_new(ST_TYPE_UNITS_PANEL, NULL);
  GtkWidget *goals = st_goal_list_new(session);

  gtk_widget_add_css_class(goals, "panel");
  gtk_scrolled_window_set_child(self->goals, goals);
  g_object_bind_property(goals, "visible", self->goals, "visible", G_BINDING_SYNC_CREATE);
  self->session = session;
  st_widget_follow(GTK_WIDGET(self), session, follow);
  return GTK_WIDGET(self);
}

static void
st_units_panel_finalize(GObject *object)
{
  g_clear_pointer(&ST_UNITS_PANEL(object)->history, g_array_unref);
  G_OBJECT_CLASS(st_units_panel_parent_class)->finalize(object);
}

static void
st_units_panel_class_init(StUnitsPanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_units_panel_finalize;
  g_type_ensure(ST_TYPE_NUMBER_LIST);
  ST_SET_TEMPLATE(class, "units-panel.ui");
  ST_BIND_CHILDREN(class, StUnitsPanel, pages, goals, roster, steps, back, idle, name, state, moved,
                   attacks, attacked, eliminations);
  ST_BIND_CALLBACKS(class, on_counter_opened, on_step_chosen, on_step_opened, on_back);
}

static void
st_units_panel_init(StUnitsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_number_list_set_up(self->roster, _("Counters"), TRUE, fill_counter, self);
  st_number_list_set_up(self->steps, _("History"), FALSE, fill_step, self);
}
