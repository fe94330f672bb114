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
  GtkDropDown *kind, *reader, *paper, *turn, *last_turn, *format;
  GtkLabel *about, *secrecy;
  StPage *page;
  GPtrArray *readers; /* of StId; NULL is the umpire */
  GArray *turns;      /* of int */
  guint turn_at_cursor;
};

G_DEFINE_FINAL_TYPE(StShareDialog, st_share_dialog, ADW_TYPE_WINDOW)

static const struct {
  const char *name, *about;
} kinds[ST_N_HANDOUT_KINDS] = {
    {N_("After-action report"),
     N_("A PDF with the map and story of each turn, charts, luck and notes.")},
    {N_("Replay for a browser"),
     N_("One web page that steps through the game, on any phone or computer.")},
    {N_("Report for a blog"), N_("Markdown, with a picture of each turn in a file beside it.")},
    {N_("Animation"), N_("A GIF of the game, or of some turns, with captions.")},
    {N_("Picture of a turn"),
     N_("The map at the end of a turn, with its moves, shots and shells.")},
    {N_("Table of steps"), N_("A CSV table with a row for each step.")},
    {N_("Table of dice"), N_("A CSV table with a row for each die.")},
    {N_("Copy for a player"), N_("A file that opens in Sandtable, to send to that side’s player.")},
    {N_("Set-up page for a browser"),
     N_("One web page on which the player reads his briefing and sets up. Drop the file that he "
        "sends back on this window, or paste his text.")},
    {N_("VASSAL module"), N_("The table, counters, dice and a ruler, for playing online.")},
    {N_("Universal VTT map"), N_("The map with its walls of sight, for a virtual tabletop.")},
};

/* A game's list lacks the set-up page, and a scenario's starts with the copy. */
static StHandoutKind
kind_at(StShareDialog *self, guint index)
{
  if (!st_page_get_document(self->page)->game)
    return ST_HANDOUT_COPY + index;
  return index < ST_HANDOUT_SETUP_PAGE ? index : index + 1;
}

static void
list_kinds(StShareDialog *self)
{
  const char *names[ST_N_HANDOUT_KINDS];
  guint n = 0;

  for (; kind_at(self, n) < ST_N_HANDOUT_KINDS; n++)
    names[n] = _(kinds[kind_at(self, n)].name);
  st_drop_down_set_items(self->kind, names, n, 0);
}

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
  if (!self->page || !gtk_drop_down_get_selected_item(self->kind))
    return;

  StHandoutKind kind = kind_at(self, gtk_drop_down_get_selected(self->kind));

  list_readers(self, kind != ST_HANDOUT_COPY && kind != ST_HANDOUT_SETUP_PAGE);
  gtk_label_set_text(self->about, _(kinds[kind].about));
  gtk_drop_down_set_selected(self->turn, kind == ST_HANDOUT_ANIMATION ? 0 : self->turn_at_cursor);
  gtk_widget_set_visible(GTK_WIDGET(self->secrecy), kind != ST_HANDOUT_VTT);
  gtk_widget_set_sensitive(GTK_WIDGET(self->reader), kind != ST_HANDOUT_VTT);
  gtk_widget_set_visible(GTK_WIDGET(self->last_turn), kind == ST_HANDOUT_ANIMATION);
  gtk_widget_set_visible(GTK_WIDGET(self->paper), kind == ST_HANDOUT_REPORT);
  gtk_widget_set_visible(GTK_WIDGET(self->turn),
                         kind == ST_HANDOUT_TURN_PICTURE || kind == ST_HANDOUT_ANIMATION);
  gtk_widget_set_visible(GTK_WIDGET(self->format), kind == ST_HANDOUT_TURN_PICTURE);
}

static void
list_turns(StShareDialog *self)
{
  g_autoptr(StReplay) replay = st_replay_new(st_page_get_shown(self->page));
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint cursor = st_page_get_step(self->page);
  int turn = 0;

  g_array_append_val(self->turns, turn);
  g_ptr_array_add(names, g_strdup(_("Set-up")));
  for (guint number = 1; number <= replay->n_steps; number++) {
    const StStep *step = st_replay_step(replay, number);

    if (!st_step_has(step, ST_TRAIT_BEGINS_TURN) || step->turn == turn)
      continue;
    turn = step->turn;
    self->turn_at_cursor = number <= cursor ? names->len : self->turn_at_cursor;
    g_array_append_val(self->turns, turn);
    g_ptr_array_add(names, g_strdup_printf(_("Turn %d"), turn));
  }
  st_drop_down_set_items(self->turn, (const char *const *)names->pdata, names->len, 0);
  st_drop_down_set_items(self->last_turn, (const char *const *)names->pdata, names->len,
                         names->len - 1);
}

static void
on_export(StShareDialog *self)
{
  g_autoptr(StPage) page = g_object_ref(self->page);
  guint turn = gtk_drop_down_get_selected(self->turn);
  guint last_turn = MAX(gtk_drop_down_get_selected(self->last_turn), turn);
  StHandout handout = {
      .kind = kind_at(self, gtk_drop_down_get_selected(self->kind)),
      .side = chosen_reader(self),
      .paper = gtk_drop_down_get_selected(self->paper),
      .turn = g_array_index(self->turns, int, turn),
      .last_turn = g_array_index(self->turns, int, last_turn),
      .format = gtk_drop_down_get_selected(self->format),
  };

  if (handout.kind == ST_HANDOUT_REPORT)
    st_settings_set_paper(handout.paper);
  gtk_window_destroy(GTK_WINDOW(self));
  st_share_handout(page, handout);
}

static void
choose_selected_side(StShareDialog *self)
{
  StSession *session = st_page_get_session(self->page);
  const StNode *selected = session ? st_session_get_selected(session) : NULL;
  guint index;

  if (ST_IS(selected, st_side_element) &&
      g_ptr_array_find(self->readers, st_node_id(selected), &index))
    gtk_drop_down_set_selected(self->reader, index);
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
  st_page_flush(page);
  if (!can_share(page))
    return;

  StShareDialog *self = g_object_new(ST_TYPE_SHARE_DIALOG, "transient-for",
                                     gtk_widget_get_root(GTK_WIDGET(page)), NULL);

  gtk_drop_down_set_selected(self->paper, st_settings_get_paper());
  st_drop_down_make_narrow(self->reader);
  self->page = g_object_ref(page);
  list_turns(self);
  list_kinds(self);
  on_kind_chosen(self);
  choose_selected_side(self);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->kind));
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
  ST_BIND_CHILDREN(class, StShareDialog, kind, reader, paper, turn, last_turn, format, about,
                   secrecy);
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
