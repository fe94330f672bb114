#include "app/game/charts/game-chart-view.h"

#include "app/kit/chart-view.h"

typedef struct {
  StGameStatistics *source;
  StGameChart which;
  guint side;
} Subject;

static void
subject_free(gpointer subject)
{
  g_object_unref(((Subject *)subject)->source);
  g_free(subject);
}

static void
go_to_turn(const Subject *subject, guint category)
{
  const StStatistics *statistics = st_game_statistics_want(subject->source);

  if (statistics)
    st_game_session_go_to(st_game_statistics_get_session(subject->source),
                          st_game_chart_step(statistics, subject->which, category));
}

static GtkWidget *
add_view(GtkWidget *box, const Subject *subject)
{
  GtkWidget *view = st_chart_view_new(NULL);

  if (st_game_chart_runs_by_turns(subject->which))
    g_signal_connect_swapped(view, "category-chosen", G_CALLBACK(go_to_turn), (gpointer)subject);
  gtk_box_append(GTK_BOX(box), view);
  return view;
}

GtkWidget *
st_game_chart_view_new(StGameStatistics *source, StGameChart which, guint side)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  Subject *subject = g_new(Subject, 1);

  *subject = (Subject){g_object_ref(source), which, side};
  g_object_set_data_full(G_OBJECT(box), "subject", subject, subject_free);
  /* GTK would remember that an empty box's height does not depend on its width. */
  add_view(box, subject);
  return box;
}

void
st_game_chart_view_show(GtkWidget *box, const StStatistics *statistics, guint step,
                        gboolean recounted)
{
  const Subject *subject = g_object_get_data(G_OBJECT(box), "subject");
  gboolean by_turns = st_game_chart_runs_by_turns(subject->which), any = FALSE;
  guint n = st_game_chart_count(statistics, subject->which, subject->side);
  GtkWidget *view = gtk_widget_get_first_child(box);

  for (guint nth = 0; nth < n || view; nth++, view = gtk_widget_get_next_sibling(view)) {
    if (!view)
      view = add_view(box, subject);
    if (recounted || !by_turns) {
      StChart *chart =
          nth < n ? st_game_chart_new(statistics, subject->which, nth, subject->side, step) : NULL;

      gtk_widget_set_visible(view, chart != NULL);
      st_chart_view_set_chart(ST_CHART_VIEW(view), chart);
    }
    if (by_turns && gtk_widget_get_visible(view))
      st_chart_view_set_cursor(ST_CHART_VIEW(view),
                               st_game_chart_cursor(statistics, subject->which, step));
    any |= gtk_widget_get_visible(view);
  }
  gtk_widget_set_visible(box, any);
}
