#include "app/lab/plain-row.h"

AdwActionRow *
st_plain_row_add(GtkListBox *list, const char *title, const char *subtitle)
{
  g_autofree char *first = g_markup_escape_text(title, -1);
  g_autofree char *second = g_markup_escape_text(subtitle ? subtitle : "", -1);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", first, "subtitle", second, NULL);

  gtk_list_box_append(list, GTK_WIDGET(row));
  return row;
}
