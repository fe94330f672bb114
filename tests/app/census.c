/* Preloaded into the window, it logs the birth and the end of each object of our own classes.
 * LeakSanitizer misses a widget that is never freed, as GTK's tables still lead to it. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier, cert-dcl*) */

#include <dlfcn.h>
#include <glib-object.h>
#include <stdio.h>

static G_DEFINE_QUARK(census - own - init, own_init) static G_DEFINE_QUARK(census - entry, entry)

    static void log_end(gpointer name)
{
  (void)fprintf(stderr, "Census: -%s\n", (const char *)name);
}

/* It runs for each of our classes that the object belongs to, and meanwhile has that class. */
static void
count_and_init(GTypeInstance *instance, gpointer class)
{
  GType type = G_TYPE_FROM_INSTANCE(instance);
  GInstanceInitFunc init = (GInstanceInitFunc)g_type_get_qdata(type, own_init_quark());

  if (type == G_TYPE_FROM_CLASS(class)) {
    (void)fprintf(stderr, "Census: +%s\n", g_type_name(type));
    g_object_set_qdata_full((GObject *)instance, entry_quark(), (gpointer)g_type_name(type),
                            log_end);
  }
  init(instance, class);
}

GType
g_type_register_static_simple(GType parent_type, const char *type_name, guint class_size,
                              GClassInitFunc class_init, guint instance_size,
                              GInstanceInitFunc instance_init, GTypeFlags flags)
{
  __typeof__(g_type_register_static_simple) *real = dlsym(RTLD_NEXT, __func__);
  gboolean ours = g_str_has_prefix(type_name, "St") && g_type_is_a(parent_type, G_TYPE_OBJECT);
  GType type = real(parent_type, type_name, class_size, class_init, instance_size,
                    ours ? count_and_init : instance_init, flags);

  if (ours)
    g_type_set_qdata(type, own_init_quark(), (gpointer)instance_init);
  return type;
}
