#include "app/window/start-page.h"

#include "app/kit/recent.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/window/example-card.h"

enum {
  MOST_RECENT = 6
};

struct _StStartPage {
  AdwBin parent_instance;
  GtkWidget *recent_group, *recent;
};

G_DEFINE_FINAL_TYPE(StStartPage, st_start_page, ADW_TYPE_BIN)

/* GTK mismeasures a label that may both wrap and be shortened, if its text is just one letter. */
static void
stop_wrapping(GtkWidget *widget)
{
  if (GTK_IS_LABEL(widget))
    gtk_label_set_wrap(GTK_LABEL(widget), FALSE);
  for (ST_WIDGETS_IN(child, widget))
    stop_wrapping(child);
}

static GtkWidget *
row_for(GtkRecentInfo *info)
{
  g_autoptr(GFile) file = g_file_new_for_uri(gtk_recent_info_get_uri(info));
  g_autofree char *place = g_file_get_parse_name(file);
  g_autofree char *title = g_markup_escape_text(gtk_recent_info_get_display_name(info), -1);
  g_autofree char *subtitle = g_markup_escape_text(place, -1);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, NULL);

  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row),
                                         g_variant_new_bytestring(g_file_peek_path(file)));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-path");
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
  stop_wrapping(row);
  return row;
}

static void
list_recent(StStartPage *self)
{
  g_autoptr(GPtrArray) recent = st_recent_dup_list(MOST_RECENT);

  st_widget_remove_children(self->recent);
  for (guint i = 0; i < recent->len; i++)
    gtk_list_box_append(GTK_LIST_BOX(self->recent), row_for(recent->pdata[i]));
  gtk_widget_set_visible(self->recent_group, recent->len > 0);
}

static void
st_start_page_class_init(StStartPageClass *class)
{
  g_type_ensure(ST_TYPE_EXAMPLE_CARD);
  ST_SET_TEMPLATE(class, "start-page.ui");
  ST_BIND_CHILDREN(class, StStartPage, recent_group, recent);
}

static void
st_start_page_init(StStartPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  ST_CONNECT(gtk_recent_manager_get_default(), "changed", list_recent, self);
  list_recent(self);
}
