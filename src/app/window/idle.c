#include "app/window/idle.h"

#include "base/platform.h"

#include <gtk/gtk.h>

enum {
  GLANCE_MS = 10 /* a thread does not always wake the main loop as it ends its work */
};

static struct {
  GDBusMethodInvocation *call; /* NULL when nobody is waiting */
  guint horizon;
  gboolean with_threads;
  gint64 sleeps; /* at the last turn of the main loop, or -1 if that was not a quiet one */
} waiting;

/* Not from within the poll, for which Wayland has reserved its socket. */
static gboolean
hear_display_out(gpointer sleeps)
{
  gdk_display_sync(gdk_display_get_default());
  waiting.sleeps = *(gint64 *)sleeps;
  return G_SOURCE_REMOVE;
}

/* Idle work, frames and animations all show in the time that the main loop means to sleep. It takes
 * two quiet turns, and between them the display sends whatever it still owes. */
static int
poll_and_watch(GPollFD *files, guint n_files, int timeout)
{
  gint64 before = waiting.sleeps;

  waiting.sleeps = -1;
  if (!waiting.call || (timeout >= 0 && (guint)timeout <= waiting.horizon))
    return g_poll(files, n_files, timeout);

  gint64 sleeps = waiting.with_threads ? st_count_thread_sleeps() : 0;
  int n_ready = g_poll(files, n_files, sleeps < 0 ? GLANCE_MS : 0);

  if (sleeps < 0 || n_ready != 0)
    return n_ready;
  if (sleeps == before)
    g_dbus_method_invocation_return_value(g_steal_pointer(&waiting.call), NULL);
  else
    g_idle_add_full(G_PRIORITY_LOW, hear_display_out, g_memdup2(&sleeps, sizeof sleeps), g_free);
  return 0;
}

static void
on_call(GDBusConnection *bus, const char *sender, const char *path, const char *interface,
        const char *method, GVariant *arguments, GDBusMethodInvocation *call, gpointer data)
{
  if (waiting.call)
    g_dbus_method_invocation_return_error_literal(waiting.call, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                                                  "Another caller waits now");
  waiting.call = call;
  waiting.sleeps = -1;
  g_variant_get(arguments, "(ub)", &waiting.horizon, &waiting.with_threads);
  g_main_context_set_poll_func(NULL, poll_and_watch);
}

void
st_idle_export(GApplication *application)
{
  static const GDBusInterfaceVTable methods = {.method_call = on_call};
  GDBusConnection *bus = g_application_get_dbus_connection(application);
  g_autoptr(GDBusNodeInfo) node =
      g_dbus_node_info_new_for_xml("<node><interface name='org.sandtable.Idle'><method name='Wait'>"
                                   "<arg name='milliseconds' type='u'/>"
                                   "<arg name='threads' type='b'/></method></interface></node>",
                                   NULL);

  if (bus)
    g_dbus_connection_register_object(bus, g_application_get_dbus_object_path(application),
                                      node->interfaces[0], &methods, NULL, NULL, NULL);
}
