#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/lab/grid-editor-private.h"
#include "app/lab/table-reading.h"
#include "app/page/exporting.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_FINAL_TYPE(StGridEditor, st_grid_editor, GTK_TYPE_BOX)

static gboolean
is_effect_table(StGridEditor *self)
{
  return self->rules_grid.entry == &st_effect_row_element;
}

static char *
dup_hint(StGridEditor *self)
{
  const StCells *cells = st_cell_grid_get_cells(self->grid);
  StCellPlace place = st_cell_grid_get_cursor(self->grid);
  const StCell *cell = cells->n_rows > 0 ? st_cells_at(cells, place.row, place.column) : NULL;
  const char *help = cells->columns[place.column].help;

  if (is_effect_table(self) &&
      !st_ruleset_uses(st_lab_get_rules(self->lab), self->rules_grid.section))
    help = _("The chosen mechanisms do not use this table");
  else if (is_effect_table(self) && place.column == 0)
    help = _("Firepower chooses the column, and two dice the row");
  else if (is_effect_table(self) && place.row == 0)
    help = _("The least firepower of the column, or – if only shifts reach it");
  else if (self->rules_grid.table && (place.row == 0 || place.column == 0))
    help = _("A heading is the least value that leads there: 4, 2-5, 3:1 or 20cm. Here + and − add "
             "and remove a column in the top row, and a row below it.");
  if (!cell || !cell->original)
    return g_strdup(help);

  g_autofree char *note = *cell->original ? g_strdup_printf(_("Originally %s"), cell->original)
                                          : g_strdup(_("Not in the original"));

  return g_strjoin(" · ", help, note, NULL);
}

void
st_grid_editor_show_status(StGridEditor *self, const char *refusal)
{
  g_autofree char *hint = dup_hint(self);

  gtk_label_set_text(self->status, refusal ? refusal : hint);
  gtk_widget_set_css_classes(GTK_WIDGET(self->status),
                             (const char *[]){"caption", refusal ? "error" : "dim-label", NULL});
}

static void
update(StGridEditor *self)
{
  st_cell_grid_set_cells(self->grid,
                         st_rules_grid_read(&self->rules_grid, st_lab_get_rules(self->lab)->tree,
                                            st_lab_get_original(self->lab)->tree));
  st_grid_editor_show_status(self, NULL);
  gtk_widget_set_sensitive(
      GTK_WIDGET(self), !st_rule_editor_get_document(st_lab_get_editor(self->lab))->rules_missing);
}

gboolean
st_grid_editor_finish(StGridEditor *self, const StRules *whole, const char *label, GError *error)
{
  if (error) {
    st_grid_editor_show_status(self, error->message);
    g_error_free(error);
    return FALSE;
  }
  st_rule_editor_commit(st_lab_get_editor(self->lab), whole, label);
  st_lab_changed(self->lab);
  return TRUE;
}

static StRules *
begin(StGridEditor *self)
{
  st_grid_editor_end_typing(self);
  return st_rule_editor_dup_whole(st_lab_get_editor(self->lab));
}

static void
add(GtkWidget *widget, const char *action, GVariant *value)
{
  StGridEditor *self = ST_GRID_EDITOR(widget);
  g_autoptr(StRules) whole = begin(self);
  StCellPlace place = st_cell_grid_get_cursor(self->grid);
  GError *error = NULL;

  st_rules_grid_add(&self->rules_grid, whole, st_lab_get_original(self->lab)->tree, &place, &error);
  if (st_grid_editor_finish(self, whole, _("Add to a Table"), error)) {
    st_cell_grid_move_cursor(self->grid, (int)place.row, (int)place.column);
    st_grid_editor_show_status(self, NULL);
  }
}

static void
remove_part(GtkWidget *widget, const char *action, GVariant *value)
{
  StGridEditor *self = ST_GRID_EDITOR(widget);
  g_autoptr(StRules) whole = begin(self);
  GError *error = NULL;

  st_rules_grid_remove(&self->rules_grid, whole, st_cell_grid_get_cursor(self->grid), &error);
  st_grid_editor_finish(self, whole, _("Remove from a Table"), error);
}

/* A misspelt name adds a row, perhaps out of sight. */
static void
finish_import(StGridEditor *self, const StRules *whole, const char *label)
{
  guint before = st_cell_grid_get_cells(self->grid)->n_rows;

  st_grid_editor_finish(self, whole, label, NULL);

  guint added = MAX(st_cell_grid_get_cells(self->grid)->n_rows, before) - before;
  g_autofree char *text =
      g_strdup_printf(ngettext("Added %u new row", "Added %u new rows", added), added);

  if (added > 0)
    st_widget_toast(GTK_WIDGET(self), text);
}

static void
on_offer_answered(GObject *object, StAnswer answer)
{
  StGridEditor *self = ST_GRID_EDITOR(object);
  g_autoptr(StCsv) csv = g_steal_pointer(&self->refused);
  g_autofree char *path = g_steal_pointer(&self->refused_path);

  if (csv && answer == ST_ANSWER_ACCEPT && gtk_widget_get_root(GTK_WIDGET(self)))
    g_signal_emit_by_name(self, "own-table", csv, path);
}

/* Takes the cells, which are from the clipboard if `path` is NULL. */
static void
import(StGridEditor *self, StCsv *cells, const char *path)
{
  g_autoptr(StCsv) csv = cells;
  g_autoptr(StRules) whole = begin(self);
  StCellPlace place = st_cell_grid_get_cursor(self->grid);
  const char *heading = path ? _("Could Not Read the Table") : _("Could Not Paste");
  g_autoptr(GError) error = NULL;

  if (st_rules_grid_import(&self->rules_grid, whole, csv, path ? NULL : &place, &error)) {
    finish_import(self, whole, path ? _("Read a Table") : _("Paste"));
  } else if (is_effect_table(self) && csv->n_rows > 2 && csv->rows[1].n_cells > 1 &&
             !self->refused) {
    g_autofree char *body =
        g_strjoin("\n\n", error->message,
                  _("A table of your own may have any dice, columns and codes."), NULL);

    self->refused = g_steal_pointer(&csv);
    self->refused_path = g_strdup(path);
    st_offer_instead(GTK_WIDGET(self), heading, body, _("_Make It My Own Table"), on_offer_answered,
                     self);
  } else {
    st_show_error(GTK_WIDGET(self), heading, error->message, NULL);
  }
}

static void
import_text(StGridEditor *self, const char *text)
{
  g_autoptr(StProblems) problems = st_problems_new();
  const char *line_end = strchr(text, '\n');
  /* A lone cell may have a comma in it. */
  gboolean tabbed = strchr(text, '\t') || !line_end || !line_end[1];
  StCsv *csv = st_csv_read(text, strlen(text), tabbed ? '\t' : 0, NULL, problems);

  if (csv)
    import(self, csv, NULL);
  else
    st_show_error(GTK_WIDGET(self), _("Could Not Paste"), NULL, problems);
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(StGridEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (text && gtk_widget_get_root(GTK_WIDGET(self)))
    import_text(self, text);
  else
    st_widget_toast(GTK_WIDGET(self), _("Copy cells in a spreadsheet first"));
}

static void
paste(GtkWidget *widget, const char *action, GVariant *value)
{
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_pasted,
                                g_object_ref(widget));
}

static void
on_file_chosen(GObject *object, const char *path)
{
  StCsv *csv = path && gtk_widget_get_root(GTK_WIDGET(object))
                   ? st_read_table_file(GTK_WIDGET(object), path)
                   : NULL;

  if (csv)
    import(ST_GRID_EDITOR(object), csv, path);
}

static void
read_file(GtkWidget *widget, const char *action, GVariant *value)
{
  st_choose_table(widget, on_file_chosen, widget);
}

static void
write_file(GtkWidget *widget, const char *action, GVariant *value)
{
  StGridEditor *self = ST_GRID_EDITOR(widget);
  g_autofree char *name = g_strconcat(
      self->rules_grid.table
          ? self->rules_grid.table
          : (is_effect_table(self) ? self->rules_grid.section : self->rules_grid.entry)->name,
      ".csv", NULL);

  st_export_bytes(widget, _("Write the Table as CSV"), name,
                  st_cells_dup_csv(st_cell_grid_get_cells(self->grid)));
}

static void
copy(GtkWidget *widget, const char *action, GVariant *value)
{
  g_autofree char *text = st_cells_dup_tabbed(st_cell_grid_get_cells(ST_GRID_EDITOR(widget)->grid));

  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  st_widget_toast(widget, _("Copied the table"));
}

/* A form has several tables, so a screen reader is told whose button it is. */
static void
name_button(StGridEditor *self, GtkWidget *button, const char *purpose)
{
  g_autofree char *name = g_strdup_printf(_("%s: %s"), gtk_label_get_text(self->title), purpose);

  gtk_widget_set_tooltip_text(button, purpose);
  st_set_accessible_label(button, name);
}

GtkWidget *
st_grid_editor_new(StLab *lab, StRulesGrid rules_grid, gboolean whole_page)
{
  StGridEditor *self = g_object_new(ST_TYPE_GRID_EDITOR, NULL);

  self->lab = g_object_ref(lab);
  self->rules_grid = rules_grid;

  StWords words = st_section_words(is_effect_table(self) ? rules_grid.section : rules_grid.entry);

  words.label = rules_grid.table ? _("Cells") : words.label;
  gtk_label_set_text(self->title, words.label);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), words.help);
  st_set_accessible_label(self->grid, words.label);
  name_button(self, self->paste, _("Paste from a Spreadsheet"));
  name_button(self, self->more, _("Copy, Read or Write the Table"));
  name_button(self, self->add,
              is_effect_table(self) ? _("Add a Column After This One")
              : rules_grid.table    ? _("Add a Row or a Column")
                                    : _("Add a Row Like This One"));
  name_button(self, self->remove,
              is_effect_table(self) ? _("Remove This Column")
              : rules_grid.table    ? _("Remove This Row or Column")
                                    : _("Remove This Row"));
  /* A scroll bar that comes and goes is given no height of its own. */
  gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(self->scroller),
                                            !whole_page || is_effect_table(self));
  gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->scroller),
                                 whole_page && !is_effect_table(self) ? GTK_POLICY_ALWAYS
                                                                      : GTK_POLICY_AUTOMATIC,
                                 whole_page ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  st_grid_editor_take_input(self);
  ST_CONNECT(lab, "changed", update, self);
  ST_CONNECT(lab, "flush", st_grid_editor_end_typing, self);
  update(self);
  return GTK_WIDGET(self);
}

void
st_grid_editor_set_table(StGridEditor *self, StId table)
{
  if (self->rules_grid.table == table)
    return;
  self->rules_grid.table = table;
  update(self);
}

static void
st_grid_editor_finalize(GObject *object)
{
  g_clear_pointer(&ST_GRID_EDITOR(object)->refused, st_csv_free);
  g_free(ST_GRID_EDITOR(object)->refused_path);
  g_clear_handle_id(&ST_GRID_EDITOR(object)->leaving, g_source_remove);
  g_object_unref(ST_GRID_EDITOR(object)->lab);
  G_OBJECT_CLASS(st_grid_editor_parent_class)->finalize(object);
}

static void
st_grid_editor_class_init(StGridEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_grid_editor_finalize;
  g_signal_new("own-table", ST_TYPE_GRID_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  g_type_ensure(ST_TYPE_CELL_GRID);
  ST_SET_TEMPLATE(class, "grid-editor.ui");
  ST_BIND_CHILDREN(class, StGridEditor, title, status, add, remove, paste, more, scroller, grid);
  gtk_widget_class_install_action(widget_class, "grid.add", NULL, add);
  gtk_widget_class_install_action(widget_class, "grid.remove", NULL, remove_part);
  gtk_widget_class_install_action(widget_class, "grid.paste", NULL, paste);
  gtk_widget_class_install_action(widget_class, "grid.copy", NULL, copy);
  gtk_widget_class_install_action(widget_class, "grid.read", NULL, read_file);
  gtk_widget_class_install_action(widget_class, "grid.write", NULL, write_file);
  gtk_widget_class_install_action(widget_class, "grid.choose", "s", st_grid_editor_choose);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "grid.paste",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "grid.copy", NULL);
}

static void
st_grid_editor_init(StGridEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
