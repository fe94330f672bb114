#include "app/shell/widgets.h"

#include <adwaita.h>

void
st_widget_close_popovers(GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_mapped(child))
      st_widget_close_popovers(child);
  if (GTK_IS_POPOVER(widget))
    gtk_popover_popdown(GTK_POPOVER(widget));
}

void
st_widget_remove_children(GtkWidget *container)
{
  st_widget_close_popovers(container);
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
st_widget_set_faulty(GtkWidget *widget, const char *advice)
{
  (advice ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, "error");
  gtk_widget_set_tooltip_text(widget, advice);
}

/* The one toast of a window. A new sentence takes it over: toasts would otherwise queue up, and
 * libadwaita 1.2 crashes when one is pushed aside or dismissed while it slides in. */
typedef struct {
  AdwToast *toast;
  guint timer;
} Showing;

static void
free_showing(gpointer data)
{
  Showing *showing = data;

  g_clear_handle_id(&showing->timer, g_source_remove);
  g_object_unref(showing->toast);
  g_free(showing);
}

static void
forget_toast(GObject *overlay)
{
  g_object_set_data(overlay, "showing", NULL);
}

static gboolean
on_toast_read(gpointer data)
{
  Showing *showing = data;
  g_autoptr(AdwToast) toast = g_object_ref(showing->toast);

  showing->timer = 0;
  adw_toast_dismiss(toast);
  return G_SOURCE_REMOVE;
}

void
st_widget_toast(GtkWidget *widget, const char *sentence)
{
  enum {
    READING_MS = 3000
  };
  GtkRoot *window = gtk_widget_get_root(widget);
  GtkWidget *overlay = window && ADW_IS_APPLICATION_WINDOW(window)
                           ? adw_application_window_get_content(ADW_APPLICATION_WINDOW(window))
                           : NULL;
  g_autofree char *markup = g_markup_escape_text(sentence, -1);

  if (!overlay)
    return;

  Showing *showing = g_object_get_data(G_OBJECT(overlay), "showing");

  if (!showing) {
    showing = g_memdup2(&(Showing){adw_toast_new(markup), 0}, sizeof *showing);
    g_object_set_data_full(G_OBJECT(overlay), "showing", showing, free_showing);
    adw_toast_set_timeout(showing->toast, 0);
    g_signal_connect_object(showing->toast, "dismissed", G_CALLBACK(forget_toast), overlay,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), g_object_ref(showing->toast));
  }
  adw_toast_set_title(showing->toast, markup);
  g_clear_handle_id(&showing->timer, g_source_remove);
  showing->timer = g_timeout_add(READING_MS, on_toast_read, showing);
}

void
st_drop_down_set_items(GtkDropDown *drop_down, const char *const *items, guint n, guint selected)
{
  GListModel *model = gtk_drop_down_get_model(drop_down);
  gboolean same = model && g_list_model_get_n_items(model) == n;

  for (guint i = 0; same && i < n; i++)
    same = g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(model), i), items[i]);
  if (!same) {
    g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);

    for (guint i = 0; i < n; i++)
      gtk_string_list_append(list, items[i]);
    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(list));
  }
  gtk_drop_down_set_selected(drop_down, selected);
}

static void
set_up_label(GtkSignalListItemFactory *factory, GtkListItem *item, gpointer widest)
{
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars",
                                             GPOINTER_TO_INT(widest), NULL));
}

static void
bind_label(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *
label_factory_new(int widest)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  g_signal_connect(factory, "setup", G_CALLBACK(set_up_label), GINT_TO_POINTER(widest));
  g_signal_connect(factory, "bind", G_CALLBACK(bind_label), NULL);
  return factory;
}

void
st_drop_down_make_narrow(GtkDropDown *drop_down)
{
  g_autoptr(GtkListItemFactory) button = label_factory_new(22);
  g_autoptr(GtkListItemFactory) list = label_factory_new(40);

  gtk_drop_down_set_factory(drop_down, button);
  gtk_drop_down_set_list_factory(drop_down, list);
}
