#include "app/game/record/rework-dialog.h"

#include "app/kit/dialog-class.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "base/text.h"
#include "session/game-revisions.h"

#include <glib/gi18n.h>

enum {
  MOST_SHOWN = 200
};

struct _StReworkDialog {
  AdwWindow parent_instance;
  GtkBox *changes;
  GtkWidget *accept;
  StGameSession *session;
  GArray *reworks;
};

G_DEFINE_FINAL_TYPE(StReworkDialog, st_rework_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
add_label(StReworkDialog *self, const char *text, const char *style)
{
  GtkWidget *label = st_wrapped_label_new(text);

  gtk_widget_add_css_class(label, style);
  gtk_box_append(self->changes, label);
  return label;
}

static void
add_rework(StReworkDialog *self, const StRework *rework)
{
  g_autofree char *heading =
      g_strdup_printf(rework->kind == ST_REWORK_CHANGED   ? _("Step %u changes")
                      : rework->kind == ST_REWORK_DROPPED ? _("Step %u is deleted")
                                                          : _("Step %u stays, and does not fit"),
                      rework->number);
  g_autofree char *was = g_strdup_printf(_("As played: %s"), rework->was);

  gtk_widget_set_margin_top(add_label(self, heading, "heading"), 12);
  add_label(self, was, "dim-label");
  add_label(self, rework->now, rework->kind == ST_REWORK_UNFIT ? "notice" : "body");
}

static void
show_reworks(StReworkDialog *self)
{
  g_autoptr(GString) summary = g_string_new(NULL);
  guint counts[ST_REWORK_UNFIT + 1] = {0}, n = 0;

  for (ST_ITEMS(const StRework, rework, self->reworks))
    counts[rework->kind]++;

  guint changed = counts[ST_REWORK_CHANGED] + counts[ST_REWORK_DROPPED];

  st_story_add(summary,
               ngettext("With the same orders and dice, %u step comes out differently.",
                        "With the same orders and dice, %u steps come out differently.", changed),
               changed);
  if (counts[ST_REWORK_RETOLD] > 0)
    st_story_add(summary, "%s", _("Working, such as the points left, is brought up to date."));
  if (changed + counts[ST_REWORK_UNFIT] > MOST_SHOWN)
    st_story_add(summary, _("The first %d are listed."), MOST_SHOWN);
  add_label(self, summary->str, "body");
  for (ST_ITEMS(const StRework, rework, self->reworks))
    if (rework->kind != ST_REWORK_RETOLD && n++ < MOST_SHOWN)
      add_rework(self, rework);
  gtk_widget_set_sensitive(self->accept, counts[ST_REWORK_UNFIT] < self->reworks->len);
}

static void
on_accept(StReworkDialog *self)
{
  g_autoptr(StGameSession) session = g_object_ref(self->session);
  g_autoptr(GArray) reworks = g_array_ref(self->reworks);
  GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
  g_autoptr(GError) error = NULL;

  gtk_window_destroy(GTK_WINDOW(self));
  if (!st_revise_by_rework(session, reworks, &error))
    st_widget_toast(window, error->message);
}

static void
on_game_changed(StReworkDialog *self, const StGameChange *change)
{
  if (change->kind != ST_GAME_JUDGED && gtk_widget_get_visible(GTK_WIDGET(self)))
    gtk_window_destroy(GTK_WINDOW(self));
}

void
st_rework_dialog_show(StRecording *recording)
{
  StGameSession *session = st_recording_get_session(recording);
  GtkWidget *page = GTK_WIDGET(st_recording_get_page(recording));
  g_autoptr(GArray) reworks = st_game_dup_rework(st_game_session_get_document(session),
                                                 st_game_session_get_true_step(session));

  if (reworks->len == 0) {
    st_widget_toast(page, _("The later steps all come out as they were played"));
    return;
  }

  StReworkDialog *self =
      g_object_new(ST_TYPE_REWORK_DIALOG, "transient-for", gtk_widget_get_root(page), NULL);

  self->session = g_object_ref(session);
  self->reworks = g_steal_pointer(&reworks);
  show_reworks(self);
  ST_CONNECT(session, "changed", on_game_changed, self);
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_rework_dialog_finalize(GObject *object)
{
  g_object_unref(ST_REWORK_DIALOG(object)->session);
  g_array_unref(ST_REWORK_DIALOG(object)->reworks);
  G_OBJECT_CLASS(st_rework_dialog_parent_class)->finalize(object);
}

static void
st_rework_dialog_class_init(StReworkDialogClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_rework_dialog_finalize;
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
  ST_SET_TEMPLATE(class, "rework-dialog.ui");
  ST_BIND_CHILDREN(class, StReworkDialog, changes, accept);
  ST_BIND_CALLBACKS(class, on_accept);
}

static void
st_rework_dialog_init(StReworkDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
