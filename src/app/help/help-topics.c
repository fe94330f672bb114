#include "app/help/help-topics.h"

#include "app/help/help-window.h"
#include "app/kit/widgets.h"

/* By the name of a widget's type. Of those that are on show, the first here wins. */
static const struct {
  const char *type, *address;
} topics[] = {
    {"StGroundDialog", "importing.md"},
    {"StForcesDialog", "spreadsheets.md"},
    {"StPrintDialog", "printing.md"},
    {"StPictureDialog", "sharing.md"},
    {"StShareDialog", "sharing.md"},
    {"StPlayDialog", "recording.md"},
    {"StResultDialog", "recording.md"},
    {"StNoteDialog", "replay.md"},
    {"StRunsDialog", "balancing.md"},
    {"StCurtain", "recording.md"},
    {"StTabCover", "recording.md"},
    {"StSetupDesk", "setting-up.md"},
    {"StRecordPanel", "recording.md"},
    {"StStatisticsPanel", "charts-and-luck.md"},
    {"StReplayPage", "replay.md"},
    {"StProposalList", "balancing.md"},
    {"StPlaytestPanel", "playtests.md"},
    {"StLabPage", "lab.md"},
    {"StSourcePane", "source-and-drafts.md"},
    {"StMeasurePanel", "measuring.md"},
    {"StForcesPanel", "forces.md"},
    {"StEditorPage", "editor.md"},
};

static gboolean
shows(GtkWidget *widget, const char *type)
{
  if (!gtk_widget_get_mapped(widget))
    return FALSE;
  for (ST_WIDGETS_IN(child, widget))
    if (shows(child, type))
      return TRUE;
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), type);
}

static const char *
address_for(GtkWindow *window)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();

  for (guint i = 0; i < G_N_ELEMENTS(topics); i++)
    for (const GList *other = windows; other; other = other->next)
      if ((other->data == window || gtk_window_get_transient_for(other->data) == window) &&
          shows(other->data, topics[i].type))
        return topics[i].address;
  return "first-scenario.md";
}

void
st_help_show_for(GtkWindow *window)
{
  st_help_window_show(window, address_for(window));
}
