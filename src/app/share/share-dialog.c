#include "app/share/share-dialog.h"

#include "app/kit/dialog-class.h"
#include "app/kit/dialogs.h"
#include "app/kit/settings.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/share/share-job.h"

#include <glib/gi18n.h>

#define ST_TYPE_SHARE_DIALOG (st_share_dialog_get_type())
G_DECLARE_FINAL_TYPE(StShareDialog, st_share_dialog, ST, SHARE_DIALOG, AdwWindow)

struct _StShareDialog {
  AdwWindow parent_instance;
  GtkDropDown *kind, *reader, *paper, *turn, *format;
  GtkLabel *about, *secrecy;
  StPage *page;
  GPtrArray *readers; /* of StId; NULL is the umpire */
  GArray *turns;      /* of int */
};

G_DEFINE_FINAL_TYPE(StShareDialog, st_share_dialog, ADW_TYPE_WINDOW)

static const char *const abouts[] = {
    [ST_HANDOUT_REPORT] = N_("A PDF with the map and story of each turn, charts, luck and notes."),
    [ST_HANDOUT_TURN_PICTURE] =
        N_("The map at the end of a turn, with its moves, shots and shells."),
    [ST_HANDOUT_STEPS] = N_("A CSV table with a row for each step."),
    [ST_HANDOUT_DICE] = N_("A CSV table with a row for each die."),
    [ST_HANDOUT_COPY] = N_("A file that opens in Sandtable, to send to that side’s player."),
};

static StId
chosen_reader(StShareDialog *self)
{
  guint index = gtk_drop_down_get_selected(self->reader);

  return index < self->readers->len ? self->readers->pdata[index] : NULL;
}

static void
on_reader_chosen(StShareDialog *self)
{
  gtk_label_set_text(self->secrecy, chosen_reader(self)
                                        ? _("It holds only what that side may know.")
                                        : _("It holds every side’s secrets."));
}

/* Whoever has a side's view on the screen gets that side's files and no other. */
static void
list_readers(StShareDialog *self, gboolean for_umpire)
{
  StId viewer = st_document_view(st_page_get_shown(self->page)), chosen = chosen_reader(self);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint index = 0;

  g_ptr_array_set_size(self->readers, 0);
  if (!viewer && for_umpire) {
    g_ptr_array_add(self->readers, NULL);
    g_ptr_array_add(names, _("Umpire"));
  }
  ST_EACH(const StSide, side, st_page_get_document(self->page)->scenario, st_side_element) {
    if (!viewer || side->id == viewer) {
      index = side->id == chosen ? names->len : index;
      g_ptr_array_add(self->readers, (gpointer)side->id);
      g_ptr_array_add(names, (gpointer)st_node_name(side));
    }
  }
  st_drop_down_set_items(self->reader, (const char *const *)names->pdata, names->len, index);
  on_reader_chosen(self);
}

static void
on_kind_chosen(StShareDialog *self)
{
  StHandoutKind kind = gtk_drop_down_get_selected(self->kind);

  if (!self->page)
    return;
  list_readers(self, kind != ST_HANDOUT_COPY);
  gtk_label_set_text(self->about, _(abouts[kind]));
  gtk_widget_set_visible(GTK_WIDGET(self->paper), kind == ST_HANDOUT_REPORT);
  gtk_widget_set_visible(GTK_WIDGET(self->turn), kind == ST_HANDOUT_TURN_PICTURE);
  gtk_widget_set_visible(GTK_WIDGET(self->format), kind == ST_HANDOUT_TURN_PICTURE);
}

/* The turn at the cursor is chosen. */
static void
list_turns(StShareDialog *self)
{
  g_autoptr(StReplay) replay = st_replay_new(st_page_get_shown(self->page));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint cursor = st_page_get_step(self->page), index = 0;
  int turn = 0;

  g_array_append_val(self->turns, turn);
  g_ptr_array_add(names, g_strdup(_("Set-up")));
  for (guint number = 1; number <= replay->n_steps; number++) {
    const StStep *step = st_replay_step(replay, number);

    if (!st_step_has(step, ST_TRAIT_BEGINS_TURN) || step->turn == turn)
      continue;
    turn = step->turn;
    index = number <= cursor ? names->len : index;
    g_array_append_val(self->turns, turn);
    g_ptr_array_add(names, g_strdup_printf(_("Turn %d"), turn));
  }
  st_drop_down_set_items(self->turn, (const char *const *)names->pdata, names->len, index);
}

static void
on_export(StShareDialog *self)
{
  g_autoptr(StPage) page = g_object_ref(self->page);
  StHandout handout = {
      .kind = gtk_drop_down_get_selected(self->kind),
      .side = chosen_reader(self),
      .paper = gtk_drop_down_get_selected(self->paper),
      .turn = g_array_index(self->turns, int, gtk_drop_down_get_selected(self->turn)),
      .format = gtk_drop_down_get_selected(self->format),
  };

  if (handout.kind == ST_HANDOUT_REPORT)
    st_settings_set_paper(handout.paper);
  gtk_window_destroy(GTK_WINDOW(self));
  st_share_handout(page, handout);
}

static gboolean
can_share(StPage *page)
{
  if (st_problems_count(st_page_get_problems(page), ST_ERROR) > 0) {
    st_show_error(GTK_WIDGET(page), _("Fix the Errors First"),
                  _("A file with errors could give secrets away."),
                  st_document_view(st_page_get_shown(page)) ? NULL : st_page_get_problems(page));
    return FALSE;
  }
  if (!st_node_child(st_page_get_document(page)->scenario, &st_side_element)) {
    st_show_error(GTK_WIDGET(page), _("Add a Side First"),
                  _("There is nobody to share this with yet."), NULL);
    return FALSE;
  }
  return TRUE;
}

void
st_share_dialog_show(StPage *page)
{
  gboolean game = st_page_get_document(page)->game != NULL;

  st_page_flush(page);
  if (!can_share(page))
    return;

  StShareDialog *self = g_object_new(ST_TYPE_SHARE_DIALOG, "transient-for",
                                     gtk_widget_get_root(GTK_WIDGET(page)), NULL);

  gtk_drop_down_set_selected(self->kind, game ? ST_HANDOUT_REPORT : ST_HANDOUT_COPY);
  gtk_widget_set_sensitive(GTK_WIDGET(self->kind), game);
  gtk_drop_down_set_selected(self->paper, st_settings_get_paper());
  st_drop_down_make_narrow(self->reader);
  self->page = g_object_ref(page);
  list_turns(self);
  on_kind_chosen(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(game ? self->kind : self->reader));
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_share_dialog_finalize(GObject *object)
{
  StShareDialog *self = ST_SHARE_DIALOG(object);

  g_clear_object(&self->page);
  g_ptr_array_unref(self->readers);
  g_array_unref(self->turns);
  G_OBJECT_CLASS(st_share_dialog_parent_class)->finalize(object);
}

static void
st_share_dialog_class_init(StShareDialogClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_share_dialog_finalize;
  ST_SET_TEMPLATE(class, "share-dialog.ui");
  ST_BIND_CHILDREN(class, StShareDialog, kind, reader, paper, turn, format, about, secrecy);
  ST_BIND_CALLBACKS(class, on_export, on_kind_chosen, on_reader_chosen);
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
}

static void
st_share_dialog_init(StShareDialog *self)
{
  self->readers = g_ptr_array_new();
  self->turns = g_array_new(FALSE, FALSE, sizeof(int));
  gtk_widget_init_template(GTK_WIDGET(self));
}
