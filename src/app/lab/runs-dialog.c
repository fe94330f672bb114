#include "app/lab/runs-dialog.h"

#include "app/kit/dialog-class.h"
#include "app/kit/dialogs.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/lab/plain-row.h"
#include "playtest/kept-runs.h"

#include <glib/gi18n.h>

enum {
  ROWS_AT_A_TIME = 50
};

struct _StRunsDialog {
  AdwWindow parent_instance;
  GtkWidget *parent;
  StRunsChosen chosen;
  GtkStack *pages;
  GtkListBox *list;
  GtkWidget *open, *forget, *older;
  GPtrArray *runs;  /* the latest first */
  GPtrArray *ticks; /* the check buttons of as many of those as are listed */
};

G_DEFINE_FINAL_TYPE(StRunsDialog, st_runs_dialog, ADW_TYPE_WINDOW)

/* The earliest first. */
static GStrv
dup_ticked(StRunsDialog *self)
{
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();

  for (guint i = self->ticks->len; i-- > 0;)
    if (gtk_check_button_get_active(self->ticks->pdata[i]))
      g_strv_builder_add(ids, ((const StKeptRun *)self->runs->pdata[i])->id);
  return g_strv_builder_end(ids);
}

static void
update(StRunsDialog *self)
{
  g_auto(GStrv) ids = dup_ticked(self);
  guint n = g_strv_length(ids);

  gtk_button_set_label(GTK_BUTTON(self->open), n > 1 ? _("C_ompare") : _("Sh_ow"));
  gtk_widget_set_sensitive(self->open, n == 1 || n == 2);
  gtk_widget_set_sensitive(self->forget, n > 0);
  gtk_widget_set_visible(self->older, self->ticks->len < self->runs->len);
  gtk_stack_set_visible_child_name(self->pages, self->runs->len > 0 ? "runs" : "none");
}

static void
add_row(StRunsDialog *self, const StKeptRun *run)
{
  g_autofree char *title = st_kept_run_dup_title(run), *date = st_kept_run_dup_date(run);
  g_autofree char *games = g_strdup_printf(ngettext("%u game", "%u games", run->games), run->games);
  g_autofree char *about = g_strdup_printf("%s · %s · %s\n%s", date, run->rules, games, run->wins);
  g_autofree char *name = g_strjoin("\n", title, about, NULL);
  AdwActionRow *row = st_plain_row_add(self->list, title, about);
  GtkWidget *tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_prefix(row, tick);
  adw_action_row_set_activatable_widget(row, tick);
  st_set_accessible_label(tick, name);
  ST_CONNECT(tick, "toggled", update, self);
  g_ptr_array_add(self->ticks, tick);
}

static void
list_more(StRunsDialog *self)
{
  for (guint end = MIN(self->ticks->len + ROWS_AT_A_TIME, self->runs->len); self->ticks->len < end;)
    add_row(self, self->runs->pdata[self->ticks->len]);
  update(self);
}

static void
reload(StRunsDialog *self)
{
  g_ptr_array_set_size(self->ticks, 0);
  st_widget_remove_children(GTK_WIDGET(self->list));
  g_clear_pointer(&self->runs, g_ptr_array_unref);
  self->runs = st_kept_runs_dup();
  list_more(self);
}

static void
on_open(StRunsDialog *self)
{
  g_auto(GStrv) ids = dup_ticked(self);

  self->chosen(self->parent, (const char *const *)ids);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
on_forget_answered(GObject *object, StAnswer answer)
{
  StRunsDialog *self = ST_RUNS_DIALOG(object);
  g_autoptr(GError) error = NULL;

  if (answer != ST_ANSWER_ACCEPT || !gtk_widget_get_visible(GTK_WIDGET(self)))
    return;

  g_auto(GStrv) ids = dup_ticked(self);

  for (char **id = ids; *id && !error; id++)
    st_kept_run_forget(*id, &error);
  reload(self);
  if (error)
    st_show_error(GTK_WIDGET(self), _("Could Not Forget the Run"), error->message, NULL);
}

static void
on_forget(StRunsDialog *self)
{
  st_ask_to_destroy(
      GTK_WIDGET(self), _("Forget the Ticked Runs?"),
      _("Their results are deleted, with their copies of the scenario and the rules."),
      _("_Forget"), on_forget_answered, self);
}

void
st_runs_dialog_present(GtkWidget *parent, StRunsChosen chosen)
{
  StRunsDialog *self =
      g_object_new(ST_TYPE_RUNS_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);

  self->parent = g_object_ref(parent);
  self->chosen = chosen;
  reload(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_runs_dialog_finalize(GObject *object)
{
  StRunsDialog *self = ST_RUNS_DIALOG(object);

  g_object_unref(self->parent);
  g_ptr_array_unref(self->runs);
  g_ptr_array_unref(self->ticks);
  G_OBJECT_CLASS(st_runs_dialog_parent_class)->finalize(object);
}

static void
st_runs_dialog_class_init(StRunsDialogClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_runs_dialog_finalize;
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
  ST_SET_TEMPLATE(class, "runs-dialog.ui");
  ST_BIND_CHILDREN(class, StRunsDialog, pages, list, open, forget, older);
  ST_BIND_CALLBACKS(class, on_open, on_forget, list_more);
}

static void
st_runs_dialog_init(StRunsDialog *self)
{
  self->ticks = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
