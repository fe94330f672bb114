#include "app/game/number-list.h"

#include "app/kit/frame-times.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "review/game-index.h"

#define ST_TYPE_ROW_COUNT (st_row_count_get_type())
G_DECLARE_FINAL_TYPE(StRowCount, st_row_count, ST, ROW_COUNT, GObject)

/* A model that only counts the rows; a row's position says what it stands for. */
struct _StRowCount {
  GObject parent_instance;
  guint n;
};

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return ST_ROW_COUNT(model)->n;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(StRowCount, st_row_count, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
st_row_count_class_init(StRowCountClass *class)
{
}

static void
st_row_count_init(StRowCount *self)
{
}

struct _StNumberList {
  AdwBin parent_instance;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkAdjustment *scroll;
  StRowCount *count;
  GArray *numbers;
  GHashTable *items; /* the set of bound GtkListItem */
  StRowFiller fill;
  gpointer data;
  gboolean updating;
  gboolean scroll_due; /* to `wanted`, once the list has a size */
  guint wanted;
};

G_DEFINE_FINAL_TYPE(StNumberList, st_number_list, ADW_TYPE_BIN)

/* GTK keeps 200 rows at hand, and a jump replaces them all. */
static void
fill_rows_in_sight(StNumberList *self)
{
  double top = gtk_adjustment_get_value(self->scroll),
         bottom = top + gtk_adjustment_get_page_size(self->scroll);
  double all = gtk_adjustment_get_upper(self->scroll), height = all / MAX(self->numbers->len, 1);
  GHashTableIter each;
  gpointer item;

  g_hash_table_iter_init(&each, self->items);
  while (g_hash_table_iter_next(&each, &item, NULL)) {
    StListRow *row = ST_LIST_ROW(gtk_list_item_get_child(item));
    guint position = gtk_list_item_get_position(item);
    g_auto(StRowContent) content = {0};

    if (st_list_row_is_filled(row) || position >= self->numbers->len ||
        (position + 3) * height < top || (position - 2.0) * height > bottom)
      continue;
    self->fill(self->data, g_array_index(self->numbers, guint, position), &content);
    st_list_row_fill(row, &content);
  }
}

/* A list that has never been on show cannot scroll. */
static void
scroll_to(StNumberList *self, guint position)
{
  self->wanted = position;
  self->scroll_due = gtk_adjustment_get_page_size(self->scroll) <= 0;
  if (!self->scroll_due && self->numbers->len > 0)
    gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u",
                               MIN(position, self->numbers->len - 1));
}

static void
st_number_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  StNumberList *self = ST_NUMBER_LIST(widget);
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));

  gtk_widget_allocate(child, width, height, baseline, NULL);
  if (self->scroll_due) {
    scroll_to(self, self->wanted);
    gtk_widget_allocate(child, width, height, baseline, NULL);
  }
  fill_rows_in_sight(self);
  if (gtk_widget_get_mapped(widget))
    st_stopwatch_time_frame(widget);
}

static void
st_number_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation, for_size, minimum, natural,
                     NULL, NULL);
}

static void
set_up_row(StNumberList *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, g_object_new(ST_TYPE_LIST_ROW, NULL));
}

static void
bind_row(StNumberList *self, GtkListItem *item)
{
  g_hash_table_add(self->items, item);
}

static void
unbind_row(StNumberList *self, GtkListItem *item)
{
  g_hash_table_remove(self->items, item);
  st_list_row_fill(ST_LIST_ROW(gtk_list_item_get_child(item)), NULL);
}

static void
on_selected(StNumberList *self)
{
  guint position = gtk_single_selection_get_selected(self->selection);

  if (!self->updating && position < self->numbers->len)
    g_signal_emit_by_name(self, "chosen", g_array_index(self->numbers, guint, position));
}

static void
on_activated(StNumberList *self, guint position)
{
  if (position < self->numbers->len)
    g_signal_emit_by_name(self, "opened", g_array_index(self->numbers, guint, position));
}

void
st_number_list_set_up(StNumberList *self, const char *name, gboolean single_click, StRowFiller fill,
                      gpointer data)
{
  self->fill = fill;
  self->data = data;
  gtk_list_view_set_single_click_activate(self->view, single_click);
  st_set_accessible_label(self->view, name);
}

GArray *
st_number_list_get_numbers(StNumberList *self)
{
  return self->numbers;
}

void
st_number_list_changed(StNumberList *self, guint kept)
{
  guint had = self->count->n;

  if (had == kept && self->numbers->len == kept)
    return;
  /* This ends any gliding, which GTK cannot go on with until it has measured the new rows. */
  gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll));
  self->updating = TRUE;
  if (gtk_single_selection_get_selected(self->selection) >= kept)
    gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
  self->count->n = self->numbers->len;
  g_list_model_items_changed(G_LIST_MODEL(self->count), kept, had - kept, self->count->n - kept);
  self->updating = FALSE;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void
st_number_list_refill(StNumberList *self)
{
  GHashTableIter each;
  gpointer item;

  g_hash_table_iter_init(&each, self->items);
  while (g_hash_table_iter_next(&each, &item, NULL))
    st_list_row_fill(ST_LIST_ROW(gtk_list_item_get_child(item)), NULL);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

/* The arrow keys go on from the row that has the focus, so it has to keep up. */
static gboolean
focus_row(StNumberList *self, guint position)
{
  GHashTableIter each;
  gpointer item;

  g_hash_table_iter_init(&each, self->items);
  while (g_hash_table_iter_next(&each, &item, NULL)) {
    if (gtk_list_item_get_position(item) == position)
      return gtk_widget_grab_focus(gtk_widget_get_parent(gtk_list_item_get_child(item)));
  }
  return FALSE;
}

void
st_number_list_show(StNumberList *self, guint number)
{
  guint n = self->numbers->len, position = st_numbers_bisect(self->numbers, number);
  gboolean listed = position < n && g_array_index(self->numbers, guint, position) == number;

  self->updating = TRUE;
  gtk_single_selection_set_selected(self->selection, listed ? position : GTK_INVALID_LIST_POSITION);
  scroll_to(self, position);
  if (listed && gtk_widget_get_state_flags(GTK_WIDGET(self->view)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    focus_row(self, position);
  self->updating = FALSE;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

/* GTK would enter at the first row, and select it. */
static gboolean
st_number_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
  StNumberList *self = ST_NUMBER_LIST(widget);
  guint selected = gtk_single_selection_get_selected(self->selection);

  if (!gtk_widget_get_focus_child(widget) && selected != GTK_INVALID_LIST_POSITION &&
      focus_row(self, selected))
    return TRUE;
  return GTK_WIDGET_CLASS(st_number_list_parent_class)->focus(widget, direction);
}

static void
st_number_list_finalize(GObject *object)
{
  StNumberList *self = ST_NUMBER_LIST(object);

  g_object_unref(self->count);
  g_array_unref(self->numbers);
  g_hash_table_unref(self->items);
  G_OBJECT_CLASS(st_number_list_parent_class)->finalize(object);
}

static void
st_number_list_class_init(StNumberListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_number_list_finalize;
  widget_class->focus = st_number_list_focus;
  widget_class->measure = st_number_list_measure;
  widget_class->size_allocate = st_number_list_size_allocate;
  ST_SET_TEMPLATE(class, "number-list.ui");
  ST_BIND_CHILDREN(class, StNumberList, view, selection, scroll);
  ST_BIND_CALLBACKS(class, set_up_row, bind_row, unbind_row, on_selected, on_activated,
                    fill_rows_in_sight);
  g_signal_new("chosen", ST_TYPE_NUMBER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_UINT);
  g_signal_new("opened", ST_TYPE_NUMBER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_UINT);
}

static void
st_number_list_init(StNumberList *self)
{
  self->numbers = g_array_new(FALSE, FALSE, sizeof(guint));
  self->items = g_hash_table_new(NULL, NULL);
  self->count = g_object_new(ST_TYPE_ROW_COUNT, NULL);
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_single_selection_set_model(self->selection, G_LIST_MODEL(self->count));
}
