#include "app/game/goal-list.h"

#include "app/game/follower.h"
#include "app/kit/labels.h"
#include "app/kit/widgets.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

static GtkWidget *
styled(GtkWidget *label, const char *style)
{
  gtk_widget_add_css_class(label, style);
  return label;
}

/* Returns the labels for their progress, in the goals' order. */
static GPtrArray *
add_goals(GtkWidget *box, const StDocument *document)
{
  GPtrArray *labels = g_ptr_array_new();
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);
  const StSide *side = NULL;
  int row = 0;

  gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_EXPANDER, "label", _("Goals"), "expanded",
                                            TRUE, "child", grid, NULL));
  ST_EACH_GOAL(goal, document->scenario) {
    g_autofree char *sentence = st_goal_dup_sentence(goal, document->rules);
    GtkWidget *text = styled(st_wrapped_label_new(sentence), "caption");
    GtkWidget *progress = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, "yalign", 0.0F, NULL);

    if (side != st_goal_side(goal))
      gtk_grid_attach(grid,
                      styled(st_wrapped_label_new(st_node_name(st_goal_side(goal))), "dim-label"),
                      0, row++, 2, 1);
    side = st_goal_side(goal);
    gtk_widget_set_hexpand(text, TRUE);
    gtk_grid_attach(grid, text, 0, row, 1, 1);
    gtk_grid_attach(grid, styled(progress, "caption-heading"), 1, row++, 1, 1);
    g_ptr_array_add(labels, progress);
  }
  if (document->scenario->extra_turns > 0) {
    g_autofree char *length = st_scenario_dup_length(document->scenario);

    gtk_grid_attach(grid, styled(styled(st_wrapped_label_new(length), "caption"), "dim-label"), 0,
                    row, 2, 1);
  }
  return labels;
}

static void
follow(GtkWidget *box, StUpdates updates)
{
  const StReplay *replay = st_game_session_get_replay(g_object_get_data(G_OBJECT(box), "session"));
  const StDocument *document = replay->document;
  guint i = 0;

  if (updates & (ST_UPDATE_GAME | ST_UPDATE_VIEW)) {
    st_widget_remove_children(box);
    gtk_widget_set_visible(box, st_goal_first(document->scenario) ||
                                    document->scenario->extra_turns > 0);
    g_object_set_data_full(G_OBJECT(box), "labels", add_goals(box, document),
                           (GDestroyNotify)g_ptr_array_unref);
  }

  const GPtrArray *labels = g_object_get_data(G_OBJECT(box), "labels");

  ST_EACH_GOAL(goal, document->scenario) {
    g_autofree char *text =
        st_goal_dup_progress(goal, st_goal_progress(replay->after, document->rules, goal));

    gtk_label_set_text(labels->pdata[i++], text);
  }
}

GtkWidget *
st_goal_list_new(StGameSession *session)
{
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);

  g_object_set_data(G_OBJECT(box), "session", session);
  st_widget_follow(box, session, follow);
  return box;
}
