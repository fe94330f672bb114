#include "app/game/record/call-tray.h"

#include "app/game/record/buttons.h"
#include "app/kit/widgets.h"
#include "rules/activation.h"
#include "rules/calls.h"

#include <glib/gi18n.h>

enum {
  PHASES_IN_A_LINE = 4
};

static int
compare_turns(gconstpointer a, gconstpointer b, gpointer data)
{
  const StBattle *battle = data;
  const StCounter *first = *(const StCounter *const *)a, *second = *(const StCounter *const *)b;
  int lead = st_calls_first_phase(battle, first, 0) - st_calls_first_phase(battle, second, 0);

  return lead != 0 ? lead
                   : st_battle_counter_record(battle, second)->activation -
                         st_battle_counter_record(battle, first)->activation;
}

static GtkWidget *
squad_row_new(const StBattle *battle, const StCounter *squad)
{
  GtkWidget *row = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

  gtk_grid_attach(GTK_GRID(row),
                  g_object_new(GTK_TYPE_LABEL, "label", st_battle_name(battle, squad), "xalign",
                               0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                  0, 0, 1, 1);
  for (int phase = 0, n = 0; (phase = st_calls_first_phase(battle, squad, phase + 1)) > 0; n++) {
    g_autofree char *number = g_strdup_printf("%d", phase);
    g_autofree char *name =
        g_strdup_printf(_("Call %s for Phase %d"), st_battle_name(battle, squad), phase);
    GtkWidget *button = st_action_button_new(number, "record.call",
                                             g_variant_new("(si)", st_counter_id(squad), phase));

    gtk_widget_set_tooltip_text(button, name);
    st_set_accessible_label(button, name);
    gtk_grid_attach(GTK_GRID(row), button, 1 + n % PHASES_IN_A_LINE, n / PHASES_IN_A_LINE, 1, 1);
  }
  return row;
}

static void
update(StRecording *recording, GtkWidget *tray)
{
  const StRecorder *recorder = st_recording_get_live(recording);
  g_autoptr(GPtrArray) squads = g_ptr_array_new();

  st_widget_remove_children(tray);
  if (recorder && st_recorder_waits_for(recorder) == ST_WAIT_CALL) {
    ST_EACH_COUNTER(squad, recorder->battle->position)
      if (squad->side == recorder->due.side && st_calls_first_phase(recorder->battle, squad, 0) > 0)
        g_ptr_array_add(squads, (gpointer)squad);
    g_ptr_array_sort_with_data(squads, compare_turns, recorder->battle);
    for (guint i = 0; i < squads->len; i++)
      gtk_box_append(GTK_BOX(tray), squad_row_new(recorder->battle, squads->pdata[i]));
  }
  gtk_widget_set_visible(tray, squads->len > 0);
}

GtkWidget *
st_call_tray_new(StRecording *recording)
{
  GtkWidget *tray = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

  g_signal_connect_object(recording, "changed", G_CALLBACK(update), tray, 0);
  return tray;
}
