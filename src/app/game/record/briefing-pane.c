#include "app/game/record/briefing-pane.h"

#include "app/game/follower.h"
#include "app/kit/labels.h"
#include "app/kit/widgets.h"
#include "base/prose.h"

#include <glib/gi18n.h>

static void
add_section(GtkWidget *box, const char *heading, const char *prose)
{
  g_autofree char *text = prose ? st_prose_dup_text(prose) : NULL;

  if (!text || !*text)
    return;
  if (heading) {
    GtkWidget *label = st_wrapped_label_new(heading);

    gtk_widget_add_css_class(label, "heading");
    gtk_box_append(GTK_BOX(box), label);
  }
  gtk_box_append(GTK_BOX(box), st_wrapped_label_new(text));
}

static void
follow(GtkWidget *widget, StUpdates updates)
{
  GtkWidget *box = g_object_get_data(G_OBJECT(widget), "sections");
  const StScenario *scenario =
      st_game_session_get_shown(g_object_get_data(G_OBJECT(widget), "session"))->scenario;

  if (!(updates & ST_UPDATE_VIEW))
    return;
  st_widget_remove_children(box);
  add_section(box, NULL, st_briefing_of(scenario));
  ST_EACH(const StSide, side, scenario, st_side_element)
    add_section(box, st_node_name(side), st_briefing_of(side));
  add_section(box, _("Special rules"), st_prose_of(scenario, &st_special_rules_element));
  add_section(box, _("Victory conditions"), st_prose_of(scenario, &st_victory_conditions_element));
  gtk_widget_set_visible(widget, gtk_widget_get_first_child(box) != NULL);
}

GtkWidget *
st_briefing_pane_new(StGameSession *session)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "margin-top", 6, NULL);
  GtkWidget *expander = g_object_new(GTK_TYPE_EXPANDER, "label", _("Briefing"), "child", box, NULL);

  g_object_set_data(G_OBJECT(expander), "sections", box);
  g_object_set_data(G_OBJECT(expander), "session", session);
  st_widget_follow(expander, session, follow);
  return expander;
}
