#include "app/game/note-dialog.h"

#include "app/kit/dialog-class.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "base/text.h"
#include "model/grid.h"

#include <glib/gi18n.h>

struct _StNoteDialog {
  AdwWindow parent_instance;
  GtkTextBuffer *buffer;
  GtkDropDown *readers;
  GtkWidget *text, *save, *remove;
  GtkCheckButton *pinned;
  StPoint at;
  StGameSession *session;
  GPtrArray *reader_ids; /* by row; the umpire alone comes after them */
  StNotePlace place;
};

G_DEFINE_FINAL_TYPE(StNoteDialog, st_note_dialog, ADW_TYPE_WINDOW)

static char *
dup_text(StNoteDialog *self)
{
  g_autofree char *typed = NULL;

  g_object_get(self->buffer, "text", &typed, NULL);
  return g_strstrip(st_text_dup_clean(typed));
}

static void
on_typed(StNoteDialog *self)
{
  g_autofree char *text = dup_text(self);

  gtk_widget_set_sensitive(self->save, *text != '\0');
}

/* A computer player may have gone on meanwhile, but the steps before his stay as they were. */
static void
finish(StNoteDialog *self, const char *text)
{
  g_autoptr(StNode) node = st_node_new(&st_note_element);
  StNote *note = (StNote *)node;
  guint row = gtk_drop_down_get_selected(self->readers);

  note->text = g_strdup(text);
  note->umpire = row >= self->reader_ids->len;
  note->side = note->umpire ? NULL : self->reader_ids->pdata[row];
  note->at = gtk_check_button_get_active(self->pinned) ? self->at : ST_NOWHERE;
  st_game_session_set_note(self->session,
                           MIN(self->place.step, st_game_session_count_true_steps(self->session)),
                           self->place.index, text ? note : NULL);
  gtk_window_close(GTK_WINDOW(self));
}

static void
on_save(StNoteDialog *self)
{
  g_autofree char *text = dup_text(self);

  if (*text)
    finish(self, text);
}

static void
on_remove(StNoteDialog *self)
{
  finish(self, NULL);
}

static gboolean
on_save_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  on_save(ST_NOTE_DIALOG(widget));
  return TRUE;
}

/* A player cannot write for the enemy's eyes only, as he could never read it again. */
static void
offer_readers(StNoteDialog *self, StId chosen, gboolean umpire)
{
  const StDocument *shown = st_game_session_get_shown(self->session);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint selected = 0;

  g_ptr_array_add(self->reader_ids, NULL);
  g_ptr_array_add(names, g_strdup(_("Everyone")));
  ST_EACH(const StSide, side, shown->scenario, st_side_element) {
    if (st_document_view(shown) && st_document_view(shown) != side->id)
      continue;
    if (side->id == chosen)
      selected = names->len;
    g_ptr_array_add(self->reader_ids, (gpointer)side->id);
    g_ptr_array_add(names, g_strdup_printf(_("%s and the umpire"), st_node_name(side)));
  }
  if (!st_document_view(shown)) {
    selected = umpire ? names->len : selected;
    g_ptr_array_add(names, g_strdup(_("The umpire alone")));
  }
  st_drop_down_set_items(self->readers, (const char *const *)names->pdata, names->len, selected);
}

static void
show_pin(StNoteDialog *self)
{
  const StMap *map = st_scenario_map(st_game_session_get_shown(self->session)->scenario);
  g_autofree char *square = st_point_is_set(self->at) ? st_grid_dup_square(map, self->at) : NULL;
  /* Translators: a grid square, such as I8. */
  g_autofree char *label = square ? g_strdup_printf(_("Pinned to %s"), square) : NULL;

  g_object_set(self->pinned, "label", label, "active", square != NULL, "visible", square != NULL,
               NULL);
}

static void
present(GtkWidget *parent, StGameSession *session, guint step, const StNote *note, StPoint at)
{
  g_autofree char *title = g_strdup_printf(_("Note on Step %u"), step);
  g_autofree char *text = st_text_dup_flowed(note ? note->text : NULL);
  StNoteDialog *self = g_object_new(ST_TYPE_NOTE_DIALOG, "title", title, "transient-for",
                                    gtk_widget_get_root(parent), NULL);

  self->session = g_object_ref(session);
  self->place = st_game_session_place_note(session, step, note);
  offer_readers(self, note ? note->side : st_document_view(st_game_session_get_shown(session)),
                note && note->umpire);
  self->at = at;
  show_pin(self);
  gtk_text_buffer_set_text(self->buffer, text, -1);
  gtk_widget_set_visible(self->remove, note != NULL);
  on_typed(self);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(self->text);
}

void
st_note_dialog_present(GtkWidget *parent, StGameSession *session, guint step, const StNote *note)
{
  present(parent, session, step, note, note ? note->at : ST_NOWHERE);
}

void
st_note_dialog_present_at(GtkWidget *parent, StGameSession *session, StPoint at)
{
  present(parent, session, st_game_session_get_replay(session)->step, NULL, at);
}

static void
st_note_dialog_finalize(GObject *object)
{
  g_clear_object(&ST_NOTE_DIALOG(object)->session);
  g_ptr_array_unref(ST_NOTE_DIALOG(object)->reader_ids);
  G_OBJECT_CLASS(st_note_dialog_parent_class)->finalize(object);
}

static void
st_note_dialog_class_init(StNoteDialogClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_note_dialog_finalize;
  ST_SET_TEMPLATE(class, "note-dialog.ui");
  ST_BIND_CHILDREN(class, StNoteDialog, text, buffer, readers, pinned, save, remove);
  ST_BIND_CALLBACKS(class, on_typed, on_save, on_remove);
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
}

static void
st_note_dialog_init(StNoteDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  self->reader_ids = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->readers);
  /* Before the text view, which would take it for a new line. */
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Return, GDK_CONTROL_MASK),
                       gtk_callback_action_new(on_save_key, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
