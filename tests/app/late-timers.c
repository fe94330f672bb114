/* Preloaded into the window, it ends the program when a timer of GTK's would write to a drag source
 * that has been freed. AddressSanitizer misses that, as GTK is not instrumented. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier, cert-dcl*) */

#include <dlfcn.h>
#include <gtk/gtk.h>

typedef struct {
  GSourceOnceFunc function;
  GWeakRef source;
} Timer;

/* Until GTK has set its timer. */
static gpointer pressed;

static gboolean
on_begin(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (GTK_IS_DRAG_SOURCE(g_value_get_object(values)))
    pressed = g_value_get_object(values);
  return TRUE;
}

static gboolean
fire(gpointer data)
{
  Timer *timer = data;
  g_autoptr(GObject) source = g_weak_ref_get(&timer->source);

  if (!source)
    g_error("A timer has outlived its drag source");
  timer->function(source);
  return G_SOURCE_REMOVE;
}

static void
free_timer(gpointer timer)
{
  g_weak_ref_clear(&((Timer *)timer)->source);
  g_free(timer);
}

static guint
add_timer(guint interval, GSourceOnceFunc function)
{
  Timer *timer = g_new0(Timer, 1);

  g_printerr("Timer for a drag source\n");
  timer->function = function;
  g_weak_ref_init(&timer->source, g_steal_pointer(&pressed));
  return g_timeout_add_full(G_PRIORITY_DEFAULT, interval, fire, timer, free_timer);
}

guint
g_timeout_add(guint interval, GSourceFunc function, gpointer data)
{
  __typeof__(g_timeout_add) *real = dlsym(RTLD_NEXT, __func__);

  return data && data == pressed ? add_timer(interval, (GSourceOnceFunc)G_CALLBACK(function))
                                 : real(interval, function, data);
}

guint
g_timeout_add_once(guint interval, GSourceOnceFunc function, gpointer data)
{
  __typeof__(g_timeout_add_once) *real = dlsym(RTLD_NEXT, __func__);

  return data && data == pressed ? add_timer(interval, function) : real(interval, function, data);
}

int
g_application_run(GApplication *application, int argc, char **argv)
{
  __typeof__(g_application_run) *real = dlsym(RTLD_NEXT, __func__);

  g_type_class_ref(GTK_TYPE_GESTURE);
  g_signal_add_emission_hook(g_signal_lookup("begin", GTK_TYPE_GESTURE), 0, on_begin, NULL, NULL);
  return real(application, argc, argv);
}
