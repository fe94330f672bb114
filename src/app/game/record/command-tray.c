#include "app/game/record/command-tray.h"

#include "app/game/record/buttons.h"
#include "app/kit/drag-source.h"
#include "app/kit/widgets.h"
#include "rules/activation.h"
#include "rules/command-dice.h"

#include <glib/gi18n.h>

static char *
dup_drag_text(int face)
{
  return g_strdup_printf("command-die:%d", face);
}

int
st_command_die_face(const char *text)
{
  for (int face = 1; face <= ST_D6; face++) {
    g_autofree char *own = dup_drag_text(face);

    if (g_strcmp0(own, text) == 0)
      return face;
  }
  return 0;
}

static GtkWidget *
flow_new(guint per_line)
{
  GtkWidget *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "max-children-per-line", per_line, NULL);

  gtk_widget_add_css_class(flow, "choices");
  return flow;
}

static GtkWidget *
die_new(int face, gboolean chosen)
{
  g_autofree char *name = g_strdup_printf(_("Command Die %d"), face);
  g_autofree char *text = dup_drag_text(face);
  GtkWidget *button = st_die_button_new(face, name, "record.die");

  st_widget_make_draggable(button, text, gtk_button_get_child(GTK_BUTTON(button)), 15);
  if (chosen)
    gtk_widget_add_css_class(button, "suggested-action");
  return button;
}

static gboolean
on_drop(GtkWidget *squad, const GValue *value)
{
  int face = st_command_die_face(g_value_get_string(value));

  if (face > 0)
    gtk_widget_activate_action(
        squad, "record.assign", "(si)",
        g_variant_get_string(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(squad)), NULL),
        face);
  return face > 0;
}

static GtkWidget *
squad_new(const StBattle *battle, const StCounter *squad)
{
  const StTurnRecord *done = &st_battle_counter_record(battle, squad)->turn;
  g_autofree char *label =
      done->has_die ? g_strdup_printf(_("%s: %d"), st_battle_name(battle, squad), done->pool)
                    : NULL;
  GtkWidget *button =
      st_action_button_new(label ? label : st_battle_name(battle, squad), "record.select",
                           g_variant_new_string(st_counter_id(squad)));

  st_widget_listen(button, gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY), "drop",
                   G_CALLBACK(on_drop));
  if (done->has_die)
    gtk_widget_add_css_class(button, "flat");
  return button;
}

static void
add_platoon(GtkBox *tray, const StRecorder *recorder, const StPlatoon *platoon)
{
  const StBattle *battle = recorder->battle;
  GtkWidget *dice = flow_new(ST_D6), *squads = flow_new(3);
  GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", st_node_name(platoon->owner), "xalign",
                                 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  int least = G_MAXINT;

  /* Dice that were not noted could be any, which the battle counts as some of each. */
  for (int face = 1; face <= ST_D6; face++)
    least = MIN(least, platoon->unassigned[face]);
  for (int face = ST_D6; face > 0; face--)
    for (int i = 0; i < (least > 0 ? 1 : platoon->unassigned[face]); i++)
      st_button_flow_add(GTK_FLOW_BOX(dice), die_new(face, i == 0 && recorder->intent.die == face));
  ST_EACH_COUNTER(squad, battle->position)
    if (st_is_squad(battle, squad) && st_platoon_of(battle, squad) == platoon)
      st_button_flow_add(GTK_FLOW_BOX(squads), squad_new(battle, squad));
  gtk_widget_add_css_class(name, "heading");
  gtk_flow_box_set_min_children_per_line(GTK_FLOW_BOX(dice), ST_D6);
  gtk_box_append(tray, name);
  gtk_box_append(tray, dice);
  gtk_box_append(tray, squads);
}

static void
update(StRecording *recording, GtkBox *tray)
{
  const StRecorder *recorder = st_recording_get_live(recording);
  gboolean wanted = recorder && recorder->due.kind == ST_DUE_ASSIGN &&
                    st_recorder_waits_for(recorder) == ST_WAIT_ORDERS;

  st_widget_remove_children(GTK_WIDGET(tray));
  gtk_widget_set_visible(GTK_WIDGET(tray), wanted);
  for (guint i = 0; wanted && i < recorder->battle->platoons->len; i++) {
    const StPlatoon *platoon = &g_array_index(recorder->battle->platoons, StPlatoon, i);

    if (platoon->rolled &&
        st_node_enclosing(platoon->owner, &st_side_element) == recorder->due.side)
      add_platoon(tray, recorder, platoon);
  }
}

GtkWidget *
st_command_tray_new(StRecording *recording)
{
  GtkWidget *tray = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

  g_signal_connect_object(recording, "changed", G_CALLBACK(update), tray, 0);
  return tray;
}
