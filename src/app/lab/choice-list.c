#include "app/lab/choice-list.h"

#include "app/kit/widgets.h"
#include "base/arrays.h"

#include <glib/gi18n.h>

enum {
  LIST_WIDTH = 400,
  LIST_HEIGHT = 260
};

static const char *
text_of(GtkListBoxRow *row)
{
  return gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(gtk_list_box_row_get_child(row))));
}

static gboolean
matches(GtkListBoxRow *row, gpointer search)
{
  GtkWidget *label = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
  g_autofree char *words = g_strjoin(" ", gtk_label_get_text(GTK_LABEL(label)), text_of(row), NULL);

  return g_str_match_string(gtk_editable_get_text(search), words, TRUE);
}

static void
insert(GtkEntry *entry, GtkListBoxRow *row)
{
  GtkEditable *editable = GTK_EDITABLE(entry);

  gtk_editable_delete_selection(editable);

  int at = gtk_editable_get_position(editable);
  g_autofree char *before = gtk_editable_get_chars(editable, MAX(at - 1, 0), at);
  g_autofree char *after = gtk_editable_get_chars(editable, at, at + 1);
  gboolean is_sign = before[0] == '-' && at == 1;
  g_autofree char *text = g_strconcat(strchr(" (", *before) || is_sign ? "" : " ", text_of(row),
                                      *after == ' ' ? "" : " ", NULL);

  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(row), GTK_TYPE_POPOVER)));
  gtk_entry_grab_focus_without_selecting(entry);
  gtk_editable_insert_text(editable, text, -1, &at);
  gtk_editable_set_position(editable, at);
}

static void
insert_first(GtkListBox *list)
{
  for (ST_WIDGETS_IN(row, list)) {
    if (gtk_widget_get_child_visible(row)) {
      gtk_widget_activate(row);
      return;
    }
  }
}

static GtkWidget *
row_new(const StOffer *choice)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append(GTK_BOX(box),
                 g_object_new(GTK_TYPE_LABEL, "label", choice->label, "xalign", 0.0F, "hexpand",
                              TRUE, "wrap", TRUE, "max-width-chars", 20, NULL));
  gtk_box_append(GTK_BOX(box),
                 g_object_new(GTK_TYPE_LABEL, "label", choice->text, "ellipsize",
                              PANGO_ELLIPSIZE_START, "max-width-chars", 26, "css-classes",
                              (const char *[]){"dim-label", "caption", NULL}, NULL));
  return box;
}

GtkWidget *
st_choice_list_new(const GArray *choices, GtkEntry *entry)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), *search = gtk_search_entry_new();
  GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "css-classes", (const char *[]){"choices", NULL}, NULL);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);

  for (ST_ITEMS(const StOffer, choice, choices))
    gtk_list_box_append(list, row_new(choice));
  gtk_list_box_set_filter_func(list, matches, search, NULL);
  st_set_accessible_label(search, _("Search"));
  st_set_accessible_label(list, _("Facts"));
  gtk_box_append(GTK_BOX(box), search);
  gtk_box_append(
      GTK_BOX(box),
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request",
                   LIST_WIDTH, "min-content-height", LIST_HEIGHT, "child",
                   g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL),
                   NULL));
  ST_CONNECT(search, "changed", gtk_list_box_invalidate_filter, list);
  ST_CONNECT(search, "activate", insert_first, list);
  ST_CONNECT(search, "stop-search", gtk_popover_popdown, popover);
  ST_CONNECT(list, "row-activated", insert, entry);
  return popover;
}

void
st_drop_down_set_choices(GtkDropDown *drop_down, const GArray *choices, guint chosen)
{
  g_autofree const char **labels = g_new0(const char *, choices->len + 1);

  for (guint i = 0; i < choices->len; i++)
    labels[i] = g_array_index(choices, StOffer, i).label;
  st_drop_down_set_items(drop_down, labels, choices->len, chosen);
}
