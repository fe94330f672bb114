#include "app/window/recovery.h"

#include "app/kit/dialogs.h"
#include "app/kit/widgets.h"
#include "app/page/autosave.h"
#include "app/page/disk-watch.h"
#include "app/window/opening.h"
#include "io/document-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_NOTICES = 3
};

/* The next in line, if any, takes its place. */
static void
remove_notice(GtkWidget *notice)
{
  GtkBox *box = GTK_BOX(gtk_widget_get_parent(notice));

  gtk_box_remove(box, notice);
  st_recovery_offer_drafts(box);
}

static void
on_discard(GtkWidget *notice)
{
  st_draft_erase(g_object_get_data(G_OBJECT(notice), "draft"));
  remove_notice(notice);
}

static void
on_recover(GtkWidget *notice)
{
  StWindow *window = ST_WINDOW(gtk_widget_get_root(notice));
  const StDraftContent *content = g_object_get_data(G_OBJECT(notice), "content");
  g_autoptr(GBytes) bytes = g_bytes_new_static(content->document, strlen(content->document));
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open_bytes(bytes, content->path, problems);

  if (!document) {
    st_show_error(notice, _("Could Not Recover the Draft"), NULL, problems);
    return;
  }
  /* The draft stands in for its file. */
  if (content->path && st_window_present_file(window, content->path) &&
      !st_window_set_page_aside(window))
    return;

  StPage *page = st_open_document(window, g_steal_pointer(&document), problems);

  st_page_mark_unsaved(page);
  st_page_restore_unparsed(page, content->unparsed);
  st_disk_watch_set_fingerprint(page, content->fingerprint);
  st_autosave_start(page, g_object_steal_data(G_OBJECT(notice), "draft"));
  remove_notice(notice);
}

/* Takes both. */
static void
add_notice(GtkBox *box, StDraft *draft, StDraftContent *content)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/org/sandtable/Sandtable/recovery.ui");
  GObject *notice = gtk_builder_get_object(builder, "notice");
  g_autofree char *text = g_strdup_printf(_("Unsaved work on “%s” was kept as a draft."),
                                          g_strdelimit(content->title, "\n", ' '));

  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "label")), text);
  g_object_set_data_full(notice, "draft", draft, (GDestroyNotify)st_draft_free);
  g_object_set_data_full(notice, "content", content, (GDestroyNotify)st_draft_content_free);
  g_signal_connect_swapped(gtk_builder_get_object(builder, "recover"), "clicked",
                           G_CALLBACK(on_recover), notice);
  g_signal_connect_swapped(gtk_builder_get_object(builder, "discard"), "clicked",
                           G_CALLBACK(on_discard), notice);
  gtk_box_append(box, GTK_WIDGET(notice));
}

void
st_recovery_offer_drafts(GtkBox *box)
{
  g_autofree char *folder = st_autosave_dup_folder();
  g_autoptr(GPtrArray) drafts = st_draft_claim_abandoned(folder);
  guint shown = 0;

  for (ST_WIDGETS_IN(notice, box))
    shown++;
  for (guint i = 0; i < drafts->len && shown < MOST_NOTICES; i++) {
    StDraftContent *content = st_draft_read(drafts->pdata[i]);

    if (content) {
      add_notice(box, g_steal_pointer(&drafts->pdata[i]), content);
      shown++;
    }
  }
}
