#include "app/game/record/advice-pane.h"

#include "app/game/record/order-preview.h"
#include "app/game/record/state-of-play.h"
#include "app/kit/labels.h"
#include "app/kit/widgets.h"

#include <glib/gi18n.h>

static void
add_text(GtkWidget *pane, const char *text, const char *style)
{
  if (!text || !*text)
    return;

  GtkWidget *label = st_wrapped_label_new(text);

  if (style)
    gtk_widget_add_css_class(label, style);
  gtk_box_append(GTK_BOX(pane), label);
}

static void
add_advice(GtkWidget *pane, StRecording *recording, const StAdvice *advice)
{
  StRecorder *recorder = st_recording_get_live(recording);
  g_auto(StPreview) preview =
      st_preview_of(recorder, st_advice_dup_order(advice, !recorder->viewer));
  g_auto(StStateOfPlay) state = st_state_of_play(recording);
  /* The title, and then the distance, odds and costs. */
  g_auto(GStrv) parts = g_strsplit(preview.order ? preview.text : state.next, "\n", 2);
  g_autofree char *heading = g_strdup_printf(_("Suggested: %s"), parts[0]);

  add_text(pane, heading, "heading");
  add_text(pane, advice->reasons, NULL);
  gtk_box_append(GTK_BOX(pane), g_object_new(GTK_TYPE_BUTTON, "label", _("Do It"), "tooltip-text",
                                             _("Follow the Suggestion (Shift+S)"), "action-name",
                                             "record.follow-advice", NULL));
  add_text(pane, parts[1], "dim-label");
  add_text(pane, advice->trials, "dim-label");
}

static void
update(GtkWidget *pane, StRecording *recording)
{
  const StAdvice *advice = st_recording_get_advice(recording);

  /* The button must outlast a click on it. */
  if (advice && g_object_get_data(G_OBJECT(pane), "shown") == advice)
    return;
  g_object_set_data(G_OBJECT(pane), "shown", (gpointer)advice);
  st_widget_remove_children(pane);
  gtk_widget_set_visible(pane, st_recording_wants_advice(recording));
  if (advice)
    add_advice(pane, recording, advice);
  else if (st_recording_wants_advice(recording))
    add_text(pane, _("Trying out orders…"), NULL);
}

GtkWidget *
st_advice_pane_new(StRecording *recording)
{
  GtkWidget *pane = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 6, "visible", FALSE, NULL);

  gtk_widget_add_css_class(pane, "advice");
  ST_CONNECT(recording, "changed", update, pane);
  return pane;
}
