#include "app/help/help-window.h"

#include "app/help/markdown.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"

#include <string.h>

struct _StHelpWindow {
  AdwWindow parent_instance;
  GtkEditable *search;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  GtkBox *page;
  GtkWidget *target; /* to scroll to, once it has been laid out */
  gboolean laid_out;
  guint tick;
};

G_DEFINE_FINAL_TYPE(StHelpWindow, st_help_window, ADW_TYPE_WINDOW)

/* Resources end in a NUL and last as long as the program. */
static const char *
text_of(const char *file)
{
  g_autofree char *path = g_strconcat(ST_MANUAL_RESOURCES, file, NULL);
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);

  return bytes ? g_bytes_get_data(bytes, NULL) : NULL;
}

static const char *
text_of_row(GtkListBoxRow *row)
{
  return text_of(gtk_widget_get_name(GTK_WIDGET(row)));
}

static gboolean
scroll_to_target(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  StHelpWindow *self = ST_HELP_WINDOW(widget);
  graphene_rect_t bounds;

  if (!self->laid_out) {
    self->laid_out = TRUE;
    return G_SOURCE_CONTINUE;
  }
  gtk_adjustment_set_value(
      gtk_scrolled_window_get_vadjustment(self->scroller),
      self->target && gtk_widget_compute_bounds(self->target, GTK_WIDGET(self->page), &bounds)
          ? bounds.origin.y
          : 0);
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

/* NULL is the top of the page. */
static void
scroll_to(StHelpWindow *self, GtkWidget *target)
{
  self->target = target;
  self->laid_out = FALSE;
  if (!self->tick)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_target, NULL, NULL);
}

static gboolean
follow(StHelpWindow *self, const char *address)
{
  size_t length = strcspn(address, "#");
  g_autofree char *file = g_strdup_printf("docs/%.*s", (int)length, address);
  g_autofree char *anchor = address[length] ? g_strdup(address + length + 1) : NULL;
  GtkListBoxRow *row;

  if (g_uri_peek_scheme(address))
    return FALSE;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->contents, i)); i++)
    if (g_str_equal(gtk_widget_get_name(GTK_WIDGET(row)), file))
      gtk_list_box_select_row(self->contents, row);
  if (anchor)
    scroll_to(self, st_markdown_find_heading(self->page, anchor));
  return TRUE;
}

static void
scroll_to_search(StHelpWindow *self)
{
  const char *words = gtk_editable_get_text(self->search);

  scroll_to(self, *words ? st_markdown_find_words(GTK_WIDGET(self->page), words) : NULL);
}

static void
on_page_chosen(StHelpWindow *self, GtkListBoxRow *row)
{
  if (!row)
    return;
  st_widget_remove_children(GTK_WIDGET(self->page));
  st_markdown_fill(self->page, text_of_row(row), G_CALLBACK(follow), self);
  scroll_to_search(self);
}

static gboolean
has_words(GtkListBoxRow *row, gpointer search)
{
  g_autofree char *text = g_ascii_strdown(text_of_row(row), -1);
  g_autofree char *words = g_ascii_strdown(gtk_editable_get_text(search), -1);

  return strstr(g_strdelimit(text, "\n", ' '), words) != NULL;
}

static void
on_search_changed(StHelpWindow *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->contents);

  gtk_list_box_invalidate_filter(self->contents);
  if (row && has_words(row, self->search)) {
    scroll_to_search(self);
    return;
  }
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->contents, i)); i++) {
    if (has_words(row, self->search)) {
      gtk_list_box_select_row(self->contents, row);
      return;
    }
  }
}

static void
list_pages(StHelpWindow *self)
{
  g_autoptr(GRegex) entry =
      g_regex_new("^\\| \\[(.+?)\\]\\((docs/.+?\\.md)\\)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  for (g_regex_match(entry, text_of("README.md"), 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *title = g_match_info_fetch(match, 1);
    g_autofree char *file = g_match_info_fetch(match, 2);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "wrap", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", file, "child", label, NULL);

    st_set_accessible_label(row, title);
    gtk_list_box_append(self->contents, row);
  }
}

void
st_help_window_show(GtkWindow *parent, const char *address)
{
  StHelpWindow *self = g_object_get_data(G_OBJECT(parent), "help-window");

  if (!self) {
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    self = g_object_new(ST_TYPE_HELP_WINDOW, NULL);
    /* Or a modal dialog would freeze its own help. */
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    g_object_set_data_full(G_OBJECT(parent), "help-window", self,
                           (GDestroyNotify)gtk_window_destroy);
  }
  gtk_editable_set_text(self->search, "");
  follow(self, address);
  gtk_window_present(GTK_WINDOW(self));
}

static gboolean
focus_search(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus(GTK_WIDGET(ST_HELP_WINDOW(widget)->search));
}

static void
st_help_window_class_init(StHelpWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  ST_SET_TEMPLATE(class, "help-window.ui");
  ST_BIND_CHILDREN(class, StHelpWindow, search, contents, scroller, page);
  ST_BIND_CALLBACKS(class, on_page_chosen, on_search_changed, gtk_window_close);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                      NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, focus_search, NULL);
}

static void
st_help_window_init(StHelpWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_filter_func(self->contents, has_words, self->search, NULL);
  list_pages(self);
}
