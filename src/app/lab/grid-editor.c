#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/lab/grid-editor-private.h"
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

/* From the clipboard if `path` is NULL. */
static void
import(StGridEditor *self, const char *text, gsize length, const char *path)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRules) whole = begin(self);
  const char *line_end = path ? NULL : strchr(text, '\n');
  /* A lone cell may have a comma in it. */
  gboolean tabbed = !path && (strchr(text, '\t') || !line_end || !line_end[1]);
  g_autoptr(StCsv) csv = st_csv_read(text, length, tabbed ? '\t' : 0, path, problems);
  StCellPlace place = st_cell_grid_get_cursor(self->grid);
  g_autoptr(GError) error = NULL;

  if (csv && st_rules_grid_import(&self->rules_grid, whole, csv, path ? NULL : &place, &error))
    finish_import(self, whole, path ? _("Read a Table") : _("Paste"));
  else
    st_show_error(GTK_WIDGET(self), path ? _("Could Not Read the Table") : _("Could Not Paste"),
                  error ? error->message : NULL, csv ? NULL : problems);
  if (csv && !error && !g_str_has_prefix(csv->encoding, "UTF")) {
    g_autofree char *guess = g_strdup_printf(_("Read as %s"), csv->encoding);

    st_widget_toast(GTK_WIDGET(self), guess);
  }
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(StGridEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (text && gtk_widget_get_root(GTK_WIDGET(self)))
    import(self, text, strlen(text), NULL);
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
  g_autoptr(GError) error = NULL;

  if (!path || !gtk_widget_get_root(GTK_WIDGET(object)))
    return;

  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    g_set_error_literal(&error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("It is not a regular file"));

  g_autoptr(GMappedFile) file = error ? NULL : g_mapped_file_new(path, FALSE, &error);
  gsize length = file ? g_mapped_file_get_length(file) : 0;

  if (file)
    import(ST_GRID_EDITOR(object), length > 0 ? g_mapped_file_get_contents(file) : "", length,
           path);
  else
    st_show_error(GTK_WIDGET(object), _("Could Not Read the Table"), error->message, NULL);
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
  g_autofree char *name =
      g_strconcat((is_effect_table(self) ? self->rules_grid.section : self->rules_grid.entry)->name,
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

  gtk_label_set_text(self->title, words.label);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), words.help);
  st_set_accessible_label(self->grid, words.label);
  name_button(self, self->paste, _("Paste from a Spreadsheet"));
  name_button(self, self->more, _("Copy, Read or Write the Table"));
  name_button(self, self->add,
              is_effect_table(self) ? _("Add a Column After This One")
                                    : _("Add a Row Like This One"));
  name_button(self, self->remove,
              is_effect_table(self) ? _("Remove This Column") : _("Remove This Row"));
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

static void
st_grid_editor_finalize(GObject *object)
{
  g_clear_handle_id(&ST_GRID_EDITOR(object)->leaving, g_source_remove);
  g_object_unref(ST_GRID_EDITOR(object)->lab);
  G_OBJECT_CLASS(st_grid_editor_parent_class)->finalize(object);
}

static void
st_grid_editor_class_init(StGridEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_grid_editor_finalize;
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
