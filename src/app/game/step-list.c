#include "app/game/step-list.h"

#include "app/game/follower.h"
#include "app/game/number-list.h"
#include "app/game/step-row.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "review/step-filter.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

enum {
  SLICE_MICROSECONDS = 6000 /* of searching between two frames */
};

struct _StStepList {
  AdwBin parent_instance;
  GtkWidget *search;
  GtkToggleButton *filtering;
  GtkDropDown *units, *sides, *kinds;
  GtkLabel *matches;
  GtkCheckButton *unfolded;
  guint n_foldable;
  StNumberList *list;
  StGameSession *session;
  GPtrArray *unit_ids, *side_ids; /* for each item of those drop-downs */
  StStepFilter filter;
  guint unsearched; /* the first step that has not been tried */
  guint search_source;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(StStepList, st_step_list, ADW_TYPE_BIN)

static void
fill_row(gpointer data, guint number, StRowContent *content)
{
  st_step_row_fill(st_game_session_get_index(ST_STEP_LIST(data)->session), number, content);
}

static void
show_cursor(StStepList *self)
{
  st_number_list_show(self->list, st_game_session_get_replay(self->session)->step);
}

static void
show_matches(StStepList *self, gboolean done)
{
  guint n = st_number_list_get_numbers(self->list)->len;
  g_autofree char *count = g_strdup_printf(ngettext("%u step matches", "%u steps match", n), n);

  gtk_label_set_text(self->matches, !done ? _("Searching…") : n > 0 ? count : _("No step matches"));
  gtk_widget_set_visible(GTK_WIDGET(self->matches), !st_step_filter_is_empty(&self->filter));

  g_autofree char *offer = g_strdup_printf(
      ngettext("Show %u bookkeeping step", "Show %u bookkeeping steps", self->n_foldable),
      self->n_foldable);

  gtk_check_button_set_label(self->unfolded, offer);
  gtk_widget_set_visible(GTK_WIDGET(self->unfolded), self->n_foldable > 0);
}

/* A search finds what is folded away too. */
static gboolean
is_listed(StStepList *self, StGameIndex *index, guint step)
{
  if (!st_step_filter_is_empty(&self->filter))
    return st_step_filter_passes(&self->filter, index, step);
  if (!st_step_is_foldable(index, step))
    return TRUE;
  self->n_foldable++;
  return gtk_check_button_get_active(self->unfolded);
}

static gboolean
search_on(gpointer data)
{
  StStepList *self = data;
  StGameIndex *index = st_game_session_get_index(self->session);
  GArray *numbers = st_number_list_get_numbers(self->list);
  guint kept = numbers->len;
  gint64 deadline = g_get_monotonic_time() + SLICE_MICROSECONDS;
  gboolean all = st_step_filter_is_empty(&self->filter);

  for (; self->unsearched <= index->replay->n_steps && (all || g_get_monotonic_time() < deadline);
       self->unsearched++)
    if (is_listed(self, index, self->unsearched))
      g_array_append_val(numbers, self->unsearched);
  st_number_list_changed(self->list, kept);
  show_matches(self, self->unsearched > index->replay->n_steps);
  if (self->unsearched <= index->replay->n_steps)
    return G_SOURCE_CONTINUE;
  self->search_source = 0;
  show_cursor(self);
  return G_SOURCE_REMOVE;
}

static void
search_from(StStepList *self, guint step)
{
  g_clear_handle_id(&self->search_source, g_source_remove);
  if (step == 0) {
    self->n_foldable = 0;
    g_array_set_size(st_number_list_get_numbers(self->list), 0);
    st_number_list_changed(self->list, 0);
  }
  self->unsearched = step;
  if (search_on(self))
    self->search_source = g_idle_add(search_on, self);
}

static void
on_filter_changed(StStepList *self)
{
  if (self->updating || !self->session)
    return;

  gboolean on = gtk_toggle_button_get_active(self->filtering);
  guint topic = gtk_drop_down_get_selected(self->kinds);

  st_step_filter_set_text(&self->filter, gtk_editable_get_text(GTK_EDITABLE(self->search)));
  self->filter.counter = on ? st_drop_down_chosen(self->units, self->unit_ids) : NULL;
  self->filter.side = on ? st_drop_down_chosen(self->sides, self->side_ids) : NULL;
  self->filter.topic = on && topic < ST_N_STEP_TOPICS ? topic : ST_STEPS_ANY;
  search_from(self, 0);
}

/* Enter goes to the next match, and from the last to the first. */
static void
on_search_activated(StStepList *self)
{
  const GArray *numbers = st_number_list_get_numbers(self->list);

  if (numbers->len > 0) {
    guint next = st_numbers_bisect(numbers, st_game_session_get_replay(self->session)->step + 1);

    st_game_session_go_to(self->session, g_array_index(numbers, guint, next % numbers->len));
  }
}

void
st_step_list_focus_rows(StStepList *self)
{
  self->updating = TRUE;
  if (!(gtk_widget_get_state_flags(GTK_WIDGET(self->list)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_child_focus(GTK_WIDGET(self->list), GTK_DIR_TAB_FORWARD);
  self->updating = FALSE;
  show_cursor(self);
}

static void
on_search_stopped(StStepList *self)
{
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  st_step_list_focus_rows(self);
}

static void
on_chosen(StStepList *self, guint step)
{
  /* A list that gains the focus selects a row by itself. */
  if (!self->updating)
    st_game_session_go_to(self->session, step);
}

static void
on_opened(StStepList *self, guint step)
{
  st_game_session_go_to(self->session, step);
  g_signal_emit_by_name(self, "opened");
}

/* The choice stays if it is still on offer. */
static void
offer(GtkDropDown *drop_down, const GPtrArray *names, GPtrArray *ids, StId chosen)
{
  guint selected;

  if (!g_ptr_array_find(ids, chosen, &selected))
    selected = 0;
  st_drop_down_set_items(drop_down, (const char *const *)names->pdata, names->len, selected);
}

static void
fill_filters(StStepList *self, gboolean afresh)
{
  StReplay *replay = st_game_session_get_index(self->session)->replay;
  StId unit = afresh ? NULL : st_drop_down_chosen(self->units, self->unit_ids);
  StId side = afresh ? NULL : st_drop_down_chosen(self->sides, self->side_ids);
  g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func(g_free), sides = g_ptr_array_new();

  g_ptr_array_set_size(self->unit_ids, 1);
  g_ptr_array_set_size(self->side_ids, 1);
  g_ptr_array_add(units, g_strdup(_("All Units")));
  g_ptr_array_add(sides, _("Both Sides"));
  st_replay_seek(replay, G_MAXUINT);
  ST_EACH_COUNTER(counter, replay->after) {
    g_ptr_array_add(self->unit_ids, (gpointer)st_counter_id(counter));
    g_ptr_array_add(units, st_counter_dup_name(replay->after, counter));
  }
  ST_EACH(const StSide, each, replay->document->scenario, st_side_element) {
    g_ptr_array_add(self->side_ids, (gpointer)each->id);
    g_ptr_array_add(sides, (gpointer)st_node_name(each));
  }
  offer(self->units, units, self->unit_ids, unit);
  offer(self->sides, sides, self->side_ids, side);
}

static void
follow(GtkWidget *widget, StUpdates updates)
{
  StStepList *self = ST_STEP_LIST(widget);
  gboolean by_findings = (self->n_foldable > 0 && !(updates & ST_UPDATE_APPENDED)) ||
                         self->filter.topic == ST_STEPS_FINDINGS ||
                         *gtk_editable_get_text(GTK_EDITABLE(self->search));

  self->updating = TRUE;
  /* What one player looked for is no business of the next. */
  if (updates & ST_UPDATE_VIEW)
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  if (updates & (ST_UPDATE_GAME | ST_UPDATE_APPENDED))
    fill_filters(self, (updates & ST_UPDATE_VIEW) != 0);
  self->updating = FALSE;
  if (updates & ST_UPDATE_GAME || (updates & ST_UPDATE_FINDINGS && by_findings))
    on_filter_changed(self);
  else if (updates & ST_UPDATE_APPENDED)
    search_from(self, self->unsearched);
  if (updates & ST_UPDATE_FINDINGS)
    st_number_list_refill(self->list);
  if (updates & ST_UPDATE_CURSOR)
    show_cursor(self);
}

void
st_step_list_attach(StStepList *self, StGameSession *session)
{
  self->session = session;
  st_widget_follow(GTK_WIDGET(self), session, follow);
}

void
st_step_list_focus_search(StStepList *self)
{
  gtk_widget_grab_focus(self->search);
}

static void
st_step_list_dispose(GObject *object)
{
  StStepList *self = ST_STEP_LIST(object);

  self->updating = TRUE;
  g_clear_handle_id(&self->search_source, g_source_remove);
  G_OBJECT_CLASS(st_step_list_parent_class)->dispose(object);
}

static void
st_step_list_finalize(GObject *object)
{
  StStepList *self = ST_STEP_LIST(object);

  st_step_filter_clear(&self->filter);
  g_ptr_array_unref(self->unit_ids);
  g_ptr_array_unref(self->side_ids);
  G_OBJECT_CLASS(st_step_list_parent_class)->finalize(object);
}

static void
st_step_list_class_init(StStepListClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_step_list_dispose;
  G_OBJECT_CLASS(class)->finalize = st_step_list_finalize;
  g_type_ensure(ST_TYPE_NUMBER_LIST);
  ST_SET_TEMPLATE(class, "step-list.ui");
  ST_BIND_CHILDREN(class, StStepList, search, filtering, units, sides, kinds, matches, unfolded,
                   list);
  ST_BIND_CALLBACKS(class, on_filter_changed, on_search_activated, on_search_stopped, on_chosen,
                    on_opened);
  g_signal_new("opened", ST_TYPE_STEP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_step_list_init(StStepList *self)
{
  const char *kinds[ST_N_STEP_TOPICS];

  self->unit_ids = g_ptr_array_new();
  self->side_ids = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < ST_N_STEP_TOPICS; i++)
    kinds[i] = st_step_topic_name(i);
  st_drop_down_set_items(self->kinds, kinds, ST_N_STEP_TOPICS, 0);
  st_drop_down_make_narrow(self->units);
  st_drop_down_make_narrow(self->sides);
  st_drop_down_make_narrow(self->kinds);
  st_number_list_set_up(self->list, _("Steps"), FALSE, fill_row, self);
}
