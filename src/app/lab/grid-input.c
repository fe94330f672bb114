/* Moving about a grid and changing its cells, with the keys of a spreadsheet. */

#include "app/kit/popovers.h"
#include "app/kit/widgets.h"
#include "app/lab/grid-editor-private.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

enum {
  PAGE_ROWS = 10,
  FAR = 10000
};

/* NULL if there is none, or it cannot be changed. */
static const StCell *
editable_cell(StGridEditor *self)
{
  const StCells *cells = st_cell_grid_get_cells(self->grid);
  StCellPlace place = st_cell_grid_get_cursor(self->grid);
  const StCell *cell = cells->n_rows > 0 ? st_cells_at(cells, place.row, place.column) : NULL;

  return cell && !cell->fixed ? cell : NULL;
}

static const StValueType *
type_at_cursor(StGridEditor *self)
{
  return st_cell_grid_get_cells(self->grid)
      ->columns[st_cell_grid_get_cursor(self->grid).column]
      .type;
}

static gboolean
is_typing(StGridEditor *self)
{
  return gtk_widget_get_visible(self->entry);
}

static gboolean
store(StGridEditor *self, const char *text)
{
  g_autoptr(StRules) whole = st_rule_editor_dup_whole(st_lab_get_editor(self->lab));
  GError *error = NULL;

  if (!editable_cell(self))
    return TRUE;
  st_rules_grid_set(&self->rules_grid, whole, st_cell_grid_get_cursor(self->grid), text, &error);
  return st_grid_editor_finish(self, whole, _("Change a Cell"), error);
}

static void
move_by(StGridEditor *self, int rows, int columns)
{
  StCellPlace place = st_cell_grid_get_cursor(self->grid);

  st_cell_grid_move_cursor(self->grid, (int)place.row + rows, (int)place.column + columns);
}

static void
hide_entry(StGridEditor *self)
{
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->grid)))
    move_by(self, 0, 0);
  gtk_widget_set_visible(self->entry, FALSE);
  g_clear_handle_id(&self->leaving, g_source_remove);
}

void
st_grid_editor_end_typing(StGridEditor *self)
{
  if (!is_typing(self))
    return;
  store(self, gtk_editable_get_text(GTK_EDITABLE(self->entry)));
  hide_entry(self);
}

/* What cannot be stored stays, to be mended. */
static void
accept_and_move(StGridEditor *self, int rows, int columns)
{
  if (is_typing(self) && !store(self, gtk_editable_get_text(GTK_EDITABLE(self->entry)))) {
    gtk_widget_add_css_class(self->entry, "error");
    return;
  }
  hide_entry(self);
  move_by(self, rows, columns);
  st_grid_editor_show_status(self, NULL);
}

static void
start_typing(StGridEditor *self, const char *text, gboolean selected)
{
  gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
  gtk_widget_remove_css_class(self->entry, "error");
  gtk_widget_set_visible(self->entry, TRUE);
  gtk_widget_grab_focus(self->entry);
  if (!selected)
    gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

void
st_grid_editor_choose(GtkWidget *widget, const char *action, GVariant *word)
{
  store(ST_GRID_EDITOR(widget), g_variant_get_string(word, NULL));
}

static void
offer_choices(StGridEditor *self, const StValueType *type)
{
  g_autoptr(GMenu) menu = g_menu_new();
  GdkRectangle box = st_cell_grid_get_cursor_box(self->grid);

  for (int i = 0; type->words[i]; i++) {
    g_autofree char *action = g_strconcat("grid.choose::", type->words[i], NULL);

    g_menu_append(menu, st_choice_name(type, i), action);
  }
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->choices), G_MENU_MODEL(menu));
  gtk_popover_set_pointing_to(GTK_POPOVER(self->choices), &box);
  st_popover_show(GTK_POPOVER(self->choices));
}

static void
on_choices_closed(StGridEditor *self)
{
  move_by(self, 0, 0);
}

static void
edit(StGridEditor *self)
{
  const StCell *cell = editable_cell(self);
  const StValueType *type = type_at_cursor(self);

  if (!cell)
    return;
  if (type == &st_switch_type)
    store(self, type->words[!g_str_equal(cell->text, st_choice_name(type, TRUE))]);
  else if (type->storage == ST_STORE_CHOICE)
    offer_choices(self, type);
  else
    start_typing(self, cell->text, TRUE);
}

static gboolean
on_entry_key(StGridEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Escape) {
    hide_entry(self);
    st_grid_editor_show_status(self, NULL);
  } else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) {
    accept_and_move(self, 0, key == GDK_KEY_Tab ? 1 : -1);
  } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
    accept_and_move(self, key == GDK_KEY_Down ? 1 : -1, 0);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static void
on_entry_activated(StGridEditor *self)
{
  accept_and_move(self, 1, 0);
}

static gboolean
on_focus_gone(gpointer data)
{
  StGridEditor *self = data;

  self->leaving = 0;
  if (gtk_widget_get_root(data) &&
      gtk_widget_get_focus_child(GTK_WIDGET(self->grid)) != self->entry)
    st_grid_editor_end_typing(self);
  return G_SOURCE_REMOVE;
}

/* GTK is still moving the focus, so the entry cannot be hidden yet. */
static void
on_entry_left(StGridEditor *self)
{
  if (self->leaving == 0)
    self->leaving = g_idle_add_full(G_PRIORITY_HIGH, on_focus_gone, self, NULL);
}

static gboolean
on_key(StGridEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  static const struct {
    guint key;
    int rows, columns;
  } moves[] = {{GDK_KEY_Left, 0, -1},
               {GDK_KEY_Right, 0, 1},
               {GDK_KEY_Up, -1, 0},
               {GDK_KEY_Down, 1, 0},
               {GDK_KEY_Home, 0, -FAR},
               {GDK_KEY_End, 0, FAR},
               {GDK_KEY_Page_Up, -PAGE_ROWS, 0},
               {GDK_KEY_Page_Down, PAGE_ROWS, 0}};
  gunichar letter = gdk_keyval_to_unicode(key);
  char typed[8] = {0};

  if (is_typing(self) || gtk_widget_get_visible(self->choices) ||
      modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (moves[i].key == key) {
      accept_and_move(self, moves[i].rows, moves[i].columns);
      return GDK_EVENT_STOP;
    }
  }
  g_unichar_to_utf8(letter, typed);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2 || key == GDK_KEY_space)
    edit(self);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    store(self, "");
  else if (g_unichar_isgraph(letter) && editable_cell(self))
    start_typing(self, typed, FALSE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* A click on the cell that has the focus edits it, so a double click does too. */
static void
on_clicked(StGridEditor *self, int clicks, double x, double y)
{
  StCellPlace place, before = st_cell_grid_get_cursor(self->grid);
  gboolean focused = gtk_widget_get_focus_child(GTK_WIDGET(self->grid)) != NULL;

  if (!st_cell_grid_pick(self->grid, x, y, &place))
    return;
  st_grid_editor_end_typing(self);
  st_cell_grid_move_cursor(self->grid, (int)place.row, (int)place.column);
  st_grid_editor_show_status(self, NULL);
  if (focused && place.row == before.row && place.column == before.column)
    edit(self);
}

static void
listen(gpointer widget, gpointer controller, const char *signal, GCallback callback,
       StGridEditor *self)
{
  g_signal_connect_object(controller, signal, callback, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(widget, controller);
}

void
st_grid_editor_take_input(StGridEditor *self)
{
  GtkEventController *entry_keys = gtk_event_controller_key_new();

  self->entry =
      g_object_new(GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 2, "enable-undo", FALSE, NULL);
  self->choices = gtk_popover_menu_new_from_model(NULL);
  st_set_accessible_label(self->entry, _("Cell"));
  st_cell_grid_set_editors(self->grid, self->entry, self->choices);
  gtk_event_controller_set_propagation_phase(entry_keys, GTK_PHASE_CAPTURE);
  listen(self->entry, entry_keys, "key-pressed", G_CALLBACK(on_entry_key), self);
  listen(self->entry, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_entry_left), self);
  listen(self->grid, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), self);
  listen(self->grid, gtk_gesture_click_new(), "released", G_CALLBACK(on_clicked), self);
  ST_CONNECT(self->entry, "activate", on_entry_activated, self);
  ST_CONNECT(self->choices, "closed", on_choices_closed, self);
}
