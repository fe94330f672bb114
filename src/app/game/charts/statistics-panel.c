#include "app/game/charts/statistics-panel.h"

#include "app/game/charts/game-chart-view.h"
#include "app/game/charts/side-luck.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "review/luck-words.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define ST_TYPE_STATISTICS_PANEL (st_statistics_panel_get_type())
G_DECLARE_FINAL_TYPE(StStatisticsPanel, st_statistics_panel, ST, STATISTICS_PANEL, AdwBin)

/* What tells the two sections apart. */
typedef struct {
  void (*show_item)(GtkWidget *item, const StStatistics *statistics, guint step,
                    gboolean recounted);
  char *(*dup_summary)(const StStatistics *statistics, const StReplay *replay);
  char *(*dup_footnote)(const StDocument *document);
} Subject;

struct _StStatisticsPanel {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkSpinner *spinner;
  GtkLabel *summary, *footnote;
  GtkBox *items;
  const Subject *subject;
  StGameStatistics *source;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE(StStatisticsPanel, st_statistics_panel, ADW_TYPE_BIN)

static void
refresh(StStatisticsPanel *self)
{
  /* It would ask for frames even out of sight. */
  gtk_spinner_stop(self->spinner);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const StStatistics *statistics = st_game_statistics_want(self->source);
  const StReplay *replay = st_game_session_get_replay(st_game_statistics_get_session(self->source));

  if (!statistics) {
    gtk_spinner_set_spinning(self->spinner, st_game_statistics_are_possible(self->source));
    gtk_stack_set_visible_child_name(
        self->stack, st_game_statistics_are_possible(self->source) ? "counting" : "faulty");
    return;
  }

  g_autofree char *summary = self->subject->dup_summary(statistics, replay);
  g_autofree char *footnote = self->subject->dup_footnote(statistics->document);

  for (ST_WIDGETS_IN(item, self->items))
    self->subject->show_item(item, statistics, replay->step, self->stale);
  self->stale = FALSE;
  gtk_label_set_text(self->summary, summary);
  gtk_label_set_text(self->footnote, footnote);
  gtk_stack_set_visible_child_name(self->stack, "figures");
}

static void
on_recounted(StStatisticsPanel *self)
{
  self->stale = TRUE;
  refresh(self);
}

static char *
dup_standings(const StStatistics *statistics, const StReplay *replay)
{
  GString *text = g_string_new(NULL);

  for (guint side = 0; side < statistics->sides->len; side++) {
    StSideStrength standing = st_side_strength(replay->after, statistics->sides->pdata[side]);
    g_autofree char *name = st_statistics_dup_side_name(statistics, side);

    g_string_append(text, side > 0 ? "\n" : "");
    g_string_append_printf(
        text, ngettext("%s: %u unit, %u lost", "%s: %u units, %u lost", standing.units), name,
        standing.units, standing.lost);
  }
  return g_string_free(text, FALSE);
}

static char *
dup_chart_advice(const StDocument *document)
{
  return g_strdup(_("Losses are counted up to the present step. The other charts mark it; choose "
                    "a turn in one to go to its end."));
}

static char *
dup_percentiles(const StStatistics *statistics, const StReplay *replay)
{
  GString *text = g_string_new(NULL);

  for (guint side = 0; side < statistics->sides->len; side++) {
    StDamageTally damage_tally = st_luck_damage_at(statistics->luck->pdata[side], replay->step);
    g_autofree char *name = st_statistics_dup_side_name(statistics, side);

    g_string_append(text, side > 0 ? "\n" : "");
    if (damage_tally.attacks > 0)
      /* Translators: a side, the damage that it did and was expected to do, and its luck. */
      g_string_append_printf(text, _("%s: %.0f for %.0f expected, percentile %d"), name,
                             damage_tally.actual, damage_tally.expected,
                             st_damage_tally_percentile(&damage_tally));
    else
      g_string_append_printf(text, _("%s: %s"), name,
                             st_luck_verdict(statistics, side, replay->step));
  }
  return g_string_free(text, FALSE);
}

static StStatisticsPanel *
panel_new(StGameStatistics *source, const Subject *subject)
{
  StStatisticsPanel *self = g_object_new(ST_TYPE_STATISTICS_PANEL, NULL);

  self->subject = subject;
  self->source = g_object_ref(source);
  self->stale = TRUE;
  ST_CONNECT(source, "changed", on_recounted, self);
  ST_CONNECT(st_game_statistics_get_session(source), "cursor-moved", refresh, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  return self;
}

void
st_statistics_panels_new(StGameSession *session, GtkWidget **charts_panel, GtkWidget **luck_panel)
{
  static const Subject of_charts = {st_game_chart_view_show, dup_standings, dup_chart_advice};
  static const Subject of_luck = {st_side_luck_show, dup_percentiles, st_luck_dup_explanation};
  g_autoptr(StGameStatistics) source = st_game_statistics_new(session);
  StStatisticsPanel *charts = panel_new(source, &of_charts), *luck = panel_new(source, &of_luck);

  for (StGameChart which = 0; which < ST_FIRST_LUCK_CHART; which++)
    gtk_box_append(charts->items, st_game_chart_view_new(source, which, 0));
  ST_EACH(const StSide, side, st_game_session_get_shown(session)->scenario, st_side_element)
    gtk_box_append(luck->items, st_side_luck_new(source, st_side_index(side)));
  *charts_panel = GTK_WIDGET(charts);
  *luck_panel = GTK_WIDGET(luck);
}

static void
st_statistics_panel_finalize(GObject *object)
{
  g_clear_object(&ST_STATISTICS_PANEL(object)->source);
  G_OBJECT_CLASS(st_statistics_panel_parent_class)->finalize(object);
}

static void
st_statistics_panel_class_init(StStatisticsPanelClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_statistics_panel_finalize;
  ST_SET_TEMPLATE(class, "statistics-panel.ui");
  ST_BIND_CHILDREN(class, StStatisticsPanel, stack, spinner, summary, footnote, items);
}

static void
st_statistics_panel_init(StStatisticsPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
