#include "app/editor/inspector/prose-dialog.h"

#include "app/editor/inspector/prose-buffer.h"
#include "app/kit/dialog-class.h"
#include "app/kit/template.h"
#include "base/prose.h"
#include "base/text.h"
#include "edit/terms.h"

#include <glib/gi18n.h>

/* A side goes by its id, since the document may be read anew while the dialog is open. */
typedef struct {
  StId side;
  const StElement *element;
} Text;

struct _StProseDialog {
  AdwWindow parent_instance;
  GtkListBox *list;
  GtkTextView *editor, *preview;
  StSession *session;
  GArray *texts;
  const Text *shown; /* NULL while another is loaded */
};

G_DEFINE_FINAL_TYPE(StProseDialog, st_prose_dialog, ADW_TYPE_WINDOW)

static gpointer
owner_of(StProseDialog *self, const Text *text)
{
  StScenario *scenario = st_session_get_document(self->session)->scenario;

  return text->side ? (gpointer)st_scenario_side(scenario, text->side) : scenario;
}

static void
on_typed(StProseDialog *self, GtkTextBuffer *buffer)
{
  g_autofree char *typed = NULL;

  g_object_get(buffer, "text", &typed, NULL);

  g_autofree char *prose = st_text_dup_clean(typed);
  gpointer owner = self->shown ? owner_of(self, self->shown) : NULL;

  st_buffer_show_prose(gtk_text_view_get_buffer(self->preview), prose);
  if (!owner)
    return;
  st_edit_set_prose(st_session_begin(self->session, _("Edit Text"), self->shown), owner,
                    self->shown->element, prose);
  st_session_end(self->session);
}

static void
on_row_selected(StProseDialog *self, GtkListBoxRow *row)
{
  if (!row || !self->session)
    return;

  const Text *text = &g_array_index(self->texts, Text, gtk_list_box_row_get_index(row));
  gconstpointer owner = owner_of(self, text);
  g_autofree char *prose = st_prose_dup_flowed(owner ? st_prose_of(owner, text->element) : NULL);

  self->shown = NULL;
  st_history_stop_merging(st_session_get_history(self->session));
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->editor), prose, -1);
  self->shown = text;
}

static void
on_row_activated(StProseDialog *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

static void
on_mark(GtkWidget *widget, const char *action, GVariant *parameter)
{
  StProseDialog *self = ST_PROSE_DIALOG(widget);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->editor);

  if (g_str_equal(action, "prose.bold") || g_str_equal(action, "prose.italic"))
    st_buffer_toggle_emphasis(buffer, g_str_equal(action, "prose.bold"));
  else
    st_buffer_toggle_list(buffer, g_str_equal(action, "prose.numbers"));
  gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

static void
add_text(StProseDialog *self, const StSide *side, const StElement *element, const char *title,
         const char *readers)
{
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                "subtitle-lines", 2, NULL);

  /* Only now is it sure not to be read as markup. */
  g_object_set(row, "title", title, "subtitle", readers, NULL);
  g_array_append_vals(self->texts, &(Text){side ? side->id : NULL, element}, 1);
  gtk_list_box_append(self->list, row);
}

static void
list_texts(StProseDialog *self, const StScenario *scenario)
{
  add_text(self, NULL, &st_briefing_element, _("Situation"), _("Everyone"));
  add_text(self, NULL, &st_special_rules_element, _("Special rules"), _("Everyone"));
  add_text(self, NULL, &st_victory_conditions_element, _("Victory conditions"), _("Everyone"));
  ST_EACH(const StSide, side, scenario, st_side_element) {
    add_text(self, side, &st_briefing_element, _("Secret briefing"), st_node_name(side));
    add_text(self, side, &st_special_rules_element, _("Secret special rules"), st_node_name(side));
  }
  add_text(self, NULL, &st_balance_notes_element, _("Balance"), _("On the published card"));
  add_text(self, NULL, &st_aftermath_element, _("Aftermath"), _("For after the game"));
  add_text(self, NULL, &st_sources_element, _("Sources"), _("Everyone"));
  add_text(self, NULL, &st_umpire_notes_element, _("Umpire’s notes"), _("The umpire only"));
}

void
st_prose_dialog_present(GtkWidget *parent, StSession *session, gconstpointer owner,
                        const StElement *element)
{
  StProseDialog *self =
      g_object_new(ST_TYPE_PROSE_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);

  self->session = g_object_ref(session);
  list_texts(self, st_session_get_document(session)->scenario);
  for (guint i = 0; i < self->texts->len; i++) {
    const Text *text = &g_array_index(self->texts, Text, i);

    if (text->element == element && owner_of(self, text) == owner)
      gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)i));
  }
  gtk_widget_grab_focus(GTK_WIDGET(self->editor));
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_prose_dialog_dispose(GObject *object)
{
  StProseDialog *self = ST_PROSE_DIALOG(object);

  self->shown = NULL;
  if (self->session)
    st_history_stop_merging(st_session_get_history(self->session));
  g_clear_object(&self->session);
  g_clear_pointer(&self->texts, g_array_unref);
  G_OBJECT_CLASS(st_prose_dialog_parent_class)->dispose(object);
}

static void
st_prose_dialog_class_init(StProseDialogClass *class)
{
  static const char *const actions[] = {"prose.bold", "prose.italic", "prose.bullets",
                                        "prose.numbers"};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = st_prose_dialog_dispose;
  ST_SET_TEMPLATE(class, "prose-dialog.ui");
  ST_BIND_CHILDREN(class, StProseDialog, list, editor, preview);
  ST_BIND_CALLBACKS(class, on_typed, on_row_selected, on_row_activated);
  st_dialog_class_init(widget_class);
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i], NULL, on_mark);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_b, GDK_CONTROL_MASK, actions[0], NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_i, GDK_CONTROL_MASK, actions[1], NULL);
}

static void
st_prose_dialog_init(StProseDialog *self)
{
  self->texts = g_array_new(FALSE, FALSE, sizeof(Text));
  gtk_widget_init_template(GTK_WIDGET(self));
}
