#include "config.h"

#include "app/kit/accessible-names.h"
#include "app/kit/drag-source.h"
#include "app/kit/popovers.h"
#include "app/kit/stray-drops.h"
#include "app/kit/window-drags.h"
#include "app/page/autosave.h"
#include "app/window/application.h"
#include "app/window/idle.h"
#include "app/window/importing.h"
#include "app/window/opening.h"
#include "app/window/window-actions.h"
#include "base/platform.h"
#include "base/translation.h"
#include "draw/fonts.h"

#include <glib/gi18n.h>

enum {
  ICON_DELAY_MS = 400
};

static StWindow *
get_window(GtkApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window(application);

  return window ? ST_WINDOW(window) : st_window_new(application);
}

static void
read_icon_theme(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, APP_ID));
}

/* Under X11 this paints the icon in several sizes, which the first frame need not wait for. */
static void
set_icon(gpointer unused)
{
  gtk_window_set_default_icon_name(APP_ID);
}

/* Fonts and icons load on another core while this one builds the window. */
static void
on_startup(GtkApplication *application)
{
  g_autoptr(GTask) task =
      g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);

  g_task_run_in_thread(task, read_icon_theme);
  st_fonts_load_ahead();
  g_timeout_add_once(ICON_DELAY_MS, set_icon, NULL);
  st_window_set_shortcuts(application);
  st_accessible_names_watch();
  st_popovers_watch();
  st_drag_sources_watch();
  st_stray_drops_watch();
  st_window_drags_watch();
  st_idle_export(G_APPLICATION(application));
}

static void
on_shutdown(void)
{
  st_autosave_wait();
  st_fonts_finish_loading();
}

static void
on_activate(GtkApplication *application)
{
  gtk_window_present(GTK_WINDOW(get_window(application)));
}

/* A window that is shown while a file is being read has no need of a start page. */
static void
on_open(GtkApplication *application, GFile **files, int n_files)
{
  StWindow *window = get_window(application);

  for (int i = 0; i < n_files; i++) {
    g_autofree char *name =
        g_file_is_native(files[i]) ? g_file_get_path(files[i]) : g_file_get_uri(files[i]);

    if (g_regex_match_simple(
            "\\.(osm|geojson|pbf|km[lz]|gpx|shp|gpkg|zip|hgt|tiff?|asc|flt|bil|xyz)(\\.gz)?$", name,
            G_REGEX_CASELESS, 0)) {
      gtk_window_present(GTK_WINDOW(window));
      st_open_or_import_file(window, name);
    } else {
      st_open_file(window, name);
    }
  }
  gtk_window_present(GTK_WINDOW(window));
}

static int
on_local_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("sandtable %s\n", PACKAGE_VERSION);
  return 0;
}

int
main(int argc, char **argv)
{
  /* Every frame allocates several images the size of the window. Giving that memory back to the
   * system in between would cost a page fault for each thousand pixels. */
  st_keep_freed_memory();
  st_translation_init();
  g_set_application_name("Sandtable");

  g_autoptr(StApplication) application = st_application_new();

  g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE…]"));
  g_application_add_main_option(G_APPLICATION(application), "version", 0, 0, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
  g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
  g_signal_connect(application, "shutdown", G_CALLBACK(on_shutdown), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
