#include "app/game/record/draw-tray.h"

#include "app/game/record/buttons.h"
#include "app/kit/widgets.h"
#include "record/order-titles.h"

static void
update(StRecording *recording, GtkWidget *tray)
{
  const StRecorder *recorder = st_recording_get_live(recording);
  g_autoptr(GPtrArray) outcomes = recorder ? st_recorder_dup_outcomes(recorder) : NULL;

  st_widget_remove_children(tray);
  gtk_widget_set_visible(tray, outcomes != NULL);
  for (guint i = 0; outcomes && i < outcomes->len; i++) {
    g_autofree char *label = st_outcome_dup_label(recorder->battle, outcomes->pdata[i]);

    gtk_box_append(GTK_BOX(tray),
                   st_action_button_new(label, "record.outcome", g_variant_new_uint32(i)));
  }
}

GtkWidget *
st_draw_tray_new(StRecording *recording)
{
  GtkWidget *tray = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

  g_signal_connect_object(recording, "changed", G_CALLBACK(update), tray, 0);
  return tray;
}
