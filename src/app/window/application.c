#include "app/window/application.h"

#include "config.h"

struct _StApplication {
  AdwApplication parent_instance;

  gboolean holds_theme_back;
};

G_DEFINE_FINAL_TYPE(StApplication, st_application, ADW_TYPE_APPLICATION)

static void
st_application_startup(GApplication *application)
{
  if (ST_APPLICATION(application)->holds_theme_back) {
    gtk_init();
    gtk_settings_get_default();
    /* While this is set, libadwaita leaves its own styles out. */
    g_unsetenv("GTK_THEME");
    /* Done now, it need not wait for the icon theme, which GtkApplication starts to load. */
    adw_init();
  }
  G_APPLICATION_CLASS(st_application_parent_class)->startup(application);
}

/* GTK would parse its own theme, only for libadwaita to swap it for an empty one. From 4.18 it has
 * to tell the portal who we are before it starts, so there it must start in its own time. */
StApplication *
st_application_new(void)
{
  gboolean hold_back = !g_getenv("GTK_THEME") && gtk_get_minor_version() < 18 &&
                       g_setenv("GTK_THEME", "Adwaita-empty", TRUE);
  StApplication *self = g_object_new(ST_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                     G_APPLICATION_HANDLES_OPEN, NULL);

  self->holds_theme_back = hold_back;
  return self;
}

static void
st_application_class_init(StApplicationClass *class)
{
  G_APPLICATION_CLASS(class)->startup = st_application_startup;
}

static void
st_application_init(StApplication *self)
{
}
