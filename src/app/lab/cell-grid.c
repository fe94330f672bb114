#include "app/lab/cell-grid.h"

#include "app/kit/widgets.h"
#include "words/rule-words.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  ROW_HEIGHT = 26,
  LEAST_WIDTH = 34,
  LEAST_ENTRY_WIDTH = 70,
  WIDEST_CHARS = 20,
  HEAVY_SUPPRESSION = 5 /* it pins an average squad */
};

struct _StCellGrid {
  GtkWidget parent_instance;
  StCells *cells;
  GPtrArray *labels; /* line by line, starting with the headings if there are any */
  int *edges;        /* where each column starts, and the last one ends */
  int line_height;
  StCellPlace cursor;
  GtkWidget *frame; /* round the cursor's cell; it holds the focus and speaks for that cell */
  GtkWidget *entry, *popover;
};

G_DEFINE_FINAL_TYPE(StCellGrid, st_cell_grid, GTK_TYPE_WIDGET)

static guint
heading_lines(StCellGrid *self)
{
  return self->cells->heads_itself ? 0 : 1;
}

static GtkWidget *
label_at(StCellGrid *self, StCellPlace place)
{
  guint index = (place.row + heading_lines(self)) * self->cells->n_columns + place.column;

  return index < self->labels->len ? self->labels->pdata[index] : NULL;
}

static GtkAdjustment *
scrolling(StCellGrid *self, GtkOrientation orientation)
{
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));

  return orientation == GTK_ORIENTATION_HORIZONTAL ? gtk_scrollable_get_hadjustment(viewport)
                                                   : gtk_scrollable_get_vadjustment(viewport);
}

/* Shares out whatever `width` has to spare. */
static void
lay_out(StCellGrid *self, int width)
{
  guint n = self->cells->n_columns;
  g_autofree int *widths = g_new0(int, n);

  self->line_height = ROW_HEIGHT;
  for (guint i = 0; i < self->labels->len; i++) {
    GtkRequisition size;

    gtk_widget_get_preferred_size(self->labels->pdata[i], NULL, &size);
    widths[i % n] = MAX(widths[i % n], MAX(size.width, LEAST_WIDTH));
    self->line_height = MAX(self->line_height, size.height);
  }
  for (guint j = 0; j < n; j++)
    self->edges[j + 1] = self->edges[j] + widths[j];

  int spare = MAX(width - self->edges[n], 0);

  for (guint j = 1; j <= n; j++)
    self->edges[j] += spare * (int)j / (int)n;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  StCellGrid *self = ST_CELL_GRID(widget);

  lay_out(self, 0);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? self->edges[self->cells->n_columns]
                            : self->line_height * (int)(self->cells->n_rows + heading_lines(self));
}

static GdkRectangle
box_at(StCellGrid *self, guint line, guint column)
{
  return (GdkRectangle){
      column == 0 ? (int)gtk_adjustment_get_value(scrolling(self, GTK_ORIENTATION_HORIZONTAL))
                  : self->edges[column],
      line == 0 ? (int)gtk_adjustment_get_value(scrolling(self, GTK_ORIENTATION_VERTICAL))
                : (int)line * self->line_height,
      self->edges[column + 1] - self->edges[column], self->line_height};
}

GdkRectangle
st_cell_grid_get_cursor_box(StCellGrid *self)
{
  return box_at(self, self->cursor.row + heading_lines(self), self->cursor.column);
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  StCellGrid *self = ST_CELL_GRID(widget);

  lay_out(self, width);
  for (guint i = 0; i < self->labels->len; i++) {
    GdkRectangle box = box_at(self, i / self->cells->n_columns, i % self->cells->n_columns);

    gtk_widget_size_allocate(self->labels->pdata[i], &box, -1);
  }
  if (gtk_widget_should_layout(self->frame)) {
    GdkRectangle box = st_cell_grid_get_cursor_box(self);

    gtk_widget_measure(self->frame, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(self->frame, &box, -1);
  }
  if (gtk_widget_should_layout(self->entry)) {
    GdkRectangle box = st_cell_grid_get_cursor_box(self);
    GtkRequisition least;

    gtk_widget_get_preferred_size(self->entry, &least, NULL);
    box.width = MAX(box.width, MAX(least.width, LEAST_ENTRY_WIDTH));
    box.height = MAX(box.height, least.height);
    box.x = MIN(box.x, width - box.width);
    gtk_widget_size_allocate(self->entry, &box, -1);
  }
  gtk_popover_present(GTK_POPOVER(self->popover));
}

static void
remove_labels(StCellGrid *self)
{
  for (guint i = 0; i < self->labels->len; i++)
    gtk_widget_unparent(self->labels->pdata[i]);
  g_ptr_array_set_size(self->labels, 0);
}

/* Each goes under the earlier ones, so that the first row and column cover what scrolls by. */
static void
add_labels(StCellGrid *self)
{
  guint n = self->cells->n_columns;

  for (guint i = 0; i < (self->cells->n_rows + heading_lines(self)) * n; i++) {
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "accessible-role",
        i < heading_lines(self) * n ? GTK_ACCESSIBLE_ROLE_COLUMN_HEADER
                                    : GTK_ACCESSIBLE_ROLE_GRID_CELL,
        "xalign", i % n == 0 && (self->cells->is_effect_table || n > 3) ? 0.0F : 0.5F, "ellipsize",
        PANGO_ELLIPSIZE_END, "max-width-chars", WIDEST_CHARS, "single-line-mode", TRUE, NULL);

    gtk_widget_insert_after(label, GTK_WIDGET(self), NULL);
    g_ptr_array_add(self->labels, label);
  }
}

static const char *
shade_of(const StCells *cells, StCellPlace place)
{
  const StCell *cell = st_cells_at(cells, place.row, place.column);

  if (place.column == 0 || (cells->heads_itself && place.row == 0))
    return "edge";
  if (!cells->is_effect_table)
    return "plain";
  if (g_ascii_isdigit(*cell->text))
    return g_ascii_strtoll(cell->text, NULL, 10) >= HEAVY_SUPPRESSION ? "heavy" : "light";
  return *cell->text == 'E' ? "deadly" : "plain";
}

static void
show_cell(StCellGrid *self, StCellPlace place)
{
  const StCell *cell = st_cells_at(self->cells, place.row, place.column);
  const StGridColumn *column = &self->cells->columns[place.column];
  GtkWidget *label = label_at(self, place);
  gboolean current = place.row == self->cursor.row && place.column == self->cursor.column;
  g_autofree char *name = g_strdup_printf(
      _("%s, %s: %s"), st_cells_at(self->cells, place.row, 0)->text, column->heading, cell->text);

  if (column->type == &st_switch_type)
    gtk_label_set_text(GTK_LABEL(label),
                       g_str_equal(cell->text, st_choice_name(column->type, TRUE)) ? "✓" : "");
  else
    gtk_label_set_text(GTK_LABEL(label), cell->text);
  gtk_widget_set_css_classes(label, (const char *[]){shade_of(self->cells, place),
                                                     cell->original ? "changed" : NULL, NULL});
  if (current) {
    gtk_widget_insert_after(self->frame, GTK_WIDGET(self), label);
    st_set_accessible_label(self->frame, name);
  }
  st_set_accessible_label(label, name);
}

void
st_cell_grid_set_cells(StCellGrid *self, StCells *cells)
{
  g_autoptr(StCells) old = self->cells;
  gboolean reshaped = !old || old->n_rows != cells->n_rows || old->n_columns != cells->n_columns;

  self->cells = cells;
  self->cursor = (StCellPlace){MIN(self->cursor.row, MAX(cells->n_rows, 1) - 1),
                               MIN(self->cursor.column, cells->n_columns - 1)};
  if (reshaped) {
    g_free(self->edges);
    self->edges = g_new0(int, cells->n_columns + 1);
    remove_labels(self);
    add_labels(self);
  }
  for (guint j = 0; j < cells->n_columns; j++) {
    if (heading_lines(self) > 0) {
      gtk_label_set_text(self->labels->pdata[j], cells->columns[j].heading);
      gtk_widget_set_tooltip_text(self->labels->pdata[j], cells->columns[j].help);
      gtk_widget_set_css_classes(self->labels->pdata[j],
                                 (const char *[]){"edge", "caption-heading", NULL});
    }
    for (guint i = 0; i < cells->n_rows; i++)
      show_cell(self, (StCellPlace){i, j});
  }
  gtk_widget_set_visible(self->frame, cells->n_rows > 0);
}

const StCells *
st_cell_grid_get_cells(StCellGrid *self)
{
  return self->cells;
}

StCellPlace
st_cell_grid_get_cursor(StCellGrid *self)
{
  return self->cursor;
}

static void
reveal_cursor(StCellGrid *self)
{
  lay_out(self, gtk_widget_get_width(GTK_WIDGET(self)));

  GdkRectangle box = st_cell_grid_get_cursor_box(self);

  if (self->cursor.column > 0)
    gtk_adjustment_clamp_page(scrolling(self, GTK_ORIENTATION_HORIZONTAL), box.x - self->edges[1],
                              box.x + box.width);
  if (self->cursor.row + heading_lines(self) > 0)
    gtk_adjustment_clamp_page(scrolling(self, GTK_ORIENTATION_VERTICAL), box.y - box.height,
                              box.y + box.height);
}

void
st_cell_grid_move_cursor(StCellGrid *self, int row, int column)
{
  if (self->cells->n_rows == 0)
    return;
  self->cursor = (StCellPlace){(guint)CLAMP(row, 0, (int)self->cells->n_rows - 1),
                               (guint)CLAMP(column, 0, (int)self->cells->n_columns - 1)};
  show_cell(self, self->cursor);
  gtk_widget_grab_focus(self->frame);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  reveal_cursor(self);
}

gboolean
st_cell_grid_pick(StCellGrid *self, double x, double y, StCellPlace *place)
{
  guint index, n = self->cells->n_columns;

  if (!g_ptr_array_find(self->labels, gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT),
                        &index) ||
      index / n < heading_lines(self))
    return FALSE;
  *place = (StCellPlace){index / n - heading_lines(self), index % n};
  return TRUE;
}

void
st_cell_grid_set_editors(StCellGrid *self, GtkWidget *entry, GtkWidget *popover)
{
  self->entry = entry;
  self->popover = popover;
  gtk_widget_set_parent(entry, GTK_WIDGET(self));
  gtk_widget_set_parent(popover, GTK_WIDGET(self));
  for (GtkOrientation way = GTK_ORIENTATION_HORIZONTAL; way <= GTK_ORIENTATION_VERTICAL; way++)
    ST_CONNECT(scrolling(self, way), "value-changed", gtk_widget_queue_allocate, self);
}

static gboolean
grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(ST_CELL_GRID(widget)->frame);
}

static void
st_cell_grid_dispose(GObject *object)
{
  StCellGrid *self = ST_CELL_GRID(object);

  remove_labels(self);
  g_clear_pointer(&self->frame, gtk_widget_unparent);
  g_clear_pointer(&self->entry, gtk_widget_unparent);
  g_clear_pointer(&self->popover, gtk_widget_unparent);
  G_OBJECT_CLASS(st_cell_grid_parent_class)->dispose(object);
}

static void
st_cell_grid_finalize(GObject *object)
{
  StCellGrid *self = ST_CELL_GRID(object);

  g_clear_pointer(&self->cells, st_cells_free);
  g_ptr_array_unref(self->labels);
  g_free(self->edges);
  G_OBJECT_CLASS(st_cell_grid_parent_class)->finalize(object);
}

static void
st_cell_grid_class_init(StCellGridClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = st_cell_grid_dispose;
  G_OBJECT_CLASS(class)->finalize = st_cell_grid_finalize;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->grab_focus = grab_focus;
  gtk_widget_class_set_css_name(widget_class, "cellgrid");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
st_cell_grid_init(StCellGrid *self)
{
  self->labels = g_ptr_array_new();
  self->frame =
      g_object_new(ADW_TYPE_BIN, "css-name", "cursor", "accessible-role",
                   GTK_ACCESSIBLE_ROLE_GRID_CELL, "focusable", TRUE, "can-target", FALSE, NULL);
  gtk_widget_set_parent(self->frame, GTK_WIDGET(self));
}
