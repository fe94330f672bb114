#include "app/game/record/curtain.h"

#include "app/kit/template.h"

#include <glib/gi18n.h>

struct _StCurtain {
  AdwBin parent_instance;
  AdwStatusPage *page;
  GtkWidget *lift;
};

G_DEFINE_FINAL_TYPE(StCurtain, st_curtain, ADW_TYPE_BIN)

GtkWidget *
st_curtain_new(const StSide *side)
{
  StCurtain *self = g_object_new(ST_TYPE_CURTAIN, NULL);
  g_autofree char *title = g_strdup_printf(_("Over to %s"), st_node_name(side));

  adw_status_page_set_title(self->page, title);
  return GTK_WIDGET(self);
}

static gboolean
take_focus(GtkWidget *lift, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_is_sensitive(lift))
    gtk_widget_grab_focus(lift);
  return G_SOURCE_REMOVE;
}

/* So that Enter lifts it. Its action is enabled only after it has been drawn, and a page that opens
 * behind it first gives the keyboard to the map. */
static void
take_focus_soon(GtkWidget *lift)
{
  if (gtk_widget_get_mapped(lift))
    gtk_widget_add_tick_callback(lift, take_focus, NULL, NULL);
}

static void
st_curtain_class_init(StCurtainClass *class)
{
  ST_SET_TEMPLATE(class, "curtain.ui");
  ST_BIND_CHILDREN(class, StCurtain, page, lift);
}

static void
st_curtain_init(StCurtain *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self->lift, "map", G_CALLBACK(take_focus_soon), NULL);
  g_signal_connect(self->lift, "notify::sensitive", G_CALLBACK(take_focus_soon), NULL);
}
