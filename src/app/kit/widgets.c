#include "app/kit/widgets.h"

#include "app/kit/popovers.h"

static void
remove_children(GtkWidget *container)
{
  if (GTK_IS_LIST_BOX(container)) {
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(container), 0));)
      gtk_list_box_remove(GTK_LIST_BOX(container), GTK_WIDGET(row));
    return;
  }
  for (GtkWidget *child; (child = gtk_widget_get_first_child(container));) {
    if (GTK_IS_GRID(container))
      gtk_grid_remove(GTK_GRID(container), child);
    else
      gtk_box_remove(GTK_BOX(container), child);
  }
}

void
st_widget_remove_children(GtkWidget *container)
{
  GtkRoot *window = gtk_widget_get_root(container);

  st_widget_close_popovers(container);
  remove_children(container);

  GtkWidget *focus = window ? gtk_root_get_focus(window) : NULL;

  /* GTK 4.8 would let go of it only in the middle of focusing a label, and then use it. */
  if (focus && !gtk_widget_get_root(focus))
    gtk_root_set_focus(window, NULL);
}

void
st_widget_update_tooltip(GtkWidget *widget, const char *text)
{
  if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) != 0)
    gtk_widget_set_tooltip_text(widget, text);
}

gpointer
st_widget_listen(gpointer widget, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped(controller, signal, handler, widget);
  gtk_widget_add_controller(widget, controller);
  return controller;
}

void
st_action_set_enabled(gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

void
st_set_accessible_label(gpointer widget, const char *label)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
st_widget_set_error(GtkWidget *widget, const char *advice)
{
  (advice ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, "error");
  st_widget_update_tooltip(widget, advice);
}

static gboolean
lists(GtkStringList *list, const char *const *items, guint n)
{
  gboolean same = g_list_model_get_n_items(G_LIST_MODEL(list)) == n;

  for (guint i = 0; same && i < n; i++)
    same = g_str_equal(gtk_string_list_get_string(list, i), items[i]);
  return same;
}

/* The model stays: a new one would free the selection, which may be in the middle of changing. */
void
st_drop_down_set_items(GtkDropDown *drop_down, const char *const *items, guint n, guint selected)
{
  g_autoptr(GtkStringList) fresh =
      gtk_drop_down_get_model(drop_down) ? NULL : gtk_string_list_new(NULL);

  g_object_freeze_notify(G_OBJECT(drop_down));
  if (fresh)
    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(fresh));

  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));

  if (!lists(list, items, n)) {
    g_autofree const char **terminated = g_new0(const char *, n + 1);

    for (guint i = 0; i < n; i++)
      terminated[i] = items[i];
    /* In two steps, or the button would go on showing the old item. */
    gtk_string_list_splice(list, 0, g_list_model_get_n_items(G_LIST_MODEL(list)), NULL);
    gtk_string_list_splice(list, 0, 0, terminated);
  }
  gtk_drop_down_set_selected(drop_down, selected);
  g_object_thaw_notify(G_OBJECT(drop_down));
}

enum {
  WIDEST_BUTTON = 22, /* in characters */
  WIDEST_ITEM = 44
};

static void
set_up_button(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  int widest = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(factory), "widest"));

  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars", widest, NULL));
}

static void
set_up_item(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child(
      item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
}

static void
bind_label(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* The list is only as wide as its items must be, so none may be able to shrink. */
static void
bind_item(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  int width = g_utf8_strlen(text, -1) > WIDEST_ITEM ? WIDEST_ITEM : -1;

  g_object_set(gtk_list_item_get_child(item), "label", text, "wrap", width > 0, "width-chars",
               width, "max-width-chars", width, NULL);
}

static GtkListItemFactory *
factory_new(GCallback set_up, GCallback bind)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  g_signal_connect(factory, "setup", set_up, NULL);
  g_signal_connect(factory, "bind", bind, NULL);
  return factory;
}

static void
limit_width(GtkDropDown *drop_down, int characters)
{
  g_autoptr(GtkListItemFactory) button =
      factory_new(G_CALLBACK(set_up_button), G_CALLBACK(bind_label));
  g_autoptr(GtkListItemFactory) list = factory_new(G_CALLBACK(set_up_item), G_CALLBACK(bind_item));

  g_object_set_data(G_OBJECT(button), "widest", GINT_TO_POINTER(characters));
  gtk_drop_down_set_factory(drop_down, button);
  gtk_drop_down_set_list_factory(drop_down, list);
}

void
st_drop_down_make_narrow(GtkDropDown *drop_down)
{
  limit_width(drop_down, WIDEST_BUTTON);
}

void
st_drop_down_make_yielding(GtkDropDown *drop_down)
{
  limit_width(drop_down, 1);
}

GtkWidget *
st_widget_find(GtkWidget *widget, const char *type_name)
{
  GtkWidget *found = g_str_equal(G_OBJECT_TYPE_NAME(widget), type_name) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = st_widget_find(child, type_name);
  return found;
}

gpointer
st_drop_down_chosen(gpointer drop_down, const GPtrArray *items)
{
  guint i = gtk_drop_down_get_selected(drop_down);

  return i < items->len ? items->pdata[i] : NULL;
}
