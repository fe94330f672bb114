/* Tells ThreadSanitizer what GLib does. GLib is not instrumented and its locks are bare futexes, so
 * without this every lock looks like a race, and a race on one of its containers looks like
 * nothing. The linker's --wrap sends our own calls here, for the names that meson.build lists. */
#include <glib.h>
#include <sanitizer/tsan_interface.h>
#include <stdlib.h>

/* NOLINTBEGIN(*-reserved-identifier, cert-dcl*, bugprone-macro-parentheses) */

void __tsan_read1(const void *address);
void __tsan_write1(const void *address);

#define WRAP(type, name, parameters)                                                               \
  type __real_##name parameters;                                                                   \
  type __wrap_##name parameters;                                                                   \
  type __wrap_##name parameters

/* Locks */

WRAP(void, g_mutex_lock, (GMutex * mutex))
{
  __real_g_mutex_lock(mutex);
  __tsan_acquire(mutex);
}

WRAP(void, g_mutex_unlock, (GMutex * mutex))
{
  __tsan_release(mutex);
  __real_g_mutex_unlock(mutex);
}

WRAP(void, g_rec_mutex_lock, (GRecMutex * mutex))
{
  __real_g_rec_mutex_lock(mutex);
  __tsan_acquire(mutex);
}

WRAP(void, g_rec_mutex_unlock, (GRecMutex * mutex))
{
  __tsan_release(mutex);
  __real_g_rec_mutex_unlock(mutex);
}

WRAP(void, g_cond_wait, (GCond * cond, GMutex *mutex))
{
  __tsan_release(mutex);
  __real_g_cond_wait(cond, mutex);
  __tsan_acquire(mutex);
}

/* What is done once. Those who come later read the flag with an atomic load, which is seen. */

WRAP(gboolean, g_once_init_enter, (volatile void *location))
{
  gboolean is_first = __real_g_once_init_enter(location);

  __tsan_acquire((void *)location);
  return is_first;
}

WRAP(void, g_once_init_leave, (volatile void *location, gsize result))
{
  __tsan_release((void *)location);
  __real_g_once_init_leave(location, result);
}

typedef struct {
  GOnce *once;
  GThreadFunc function;
  gpointer data;
} Once;

static gpointer
run_once(gpointer data)
{
  const Once *call = data;
  gpointer result = call->function(call->data);

  __tsan_release((void *)&call->once->status);
  return result;
}

WRAP(gpointer, g_once_impl, (GOnce * once, GThreadFunc function, gpointer data))
{
  gpointer result = __real_g_once_impl(once, run_once, &(Once){once, function, data});

  __tsan_acquire((void *)&once->status);
  return result;
}

/* Whoever drops the last reference comes after all who held one. */

static _Thread_local GDestroyNotify clear_box;

static void
acquire_and_clear(gpointer box)
{
  __tsan_acquire(box);
  clear_box(box);
}

WRAP(void, g_atomic_rc_box_release_full, (gpointer box, GDestroyNotify clear))
{
  __tsan_release(box);
  clear_box = clear;
  __real_g_atomic_rc_box_release_full(box, acquire_and_clear);
}

/* Freeing counts as writing, but only when our own code does it. */

WRAP(void, g_free, (gpointer memory))
{
  free(memory);
}

/* A container's first byte stands for all of it. */

#define TOUCHES(how, type, name, parameters, arguments)                                            \
  WRAP(type, name, parameters)                                                                     \
  {                                                                                                \
    __tsan_##how##1(self);                                                                         \
    return __real_##name arguments;                                                                \
  }

/* clang-format off */
TOUCHES(read, gpointer, g_hash_table_lookup, (GHashTable *self, gconstpointer key), (self, key))
TOUCHES(read, gboolean, g_hash_table_contains, (GHashTable *self, gconstpointer key), (self, key))
TOUCHES(write, gboolean, g_hash_table_add, (GHashTable *self, gpointer key), (self, key))
TOUCHES(write, gboolean, g_hash_table_insert, (GHashTable *self, gpointer key, gpointer value), (self, key, value))
TOUCHES(write, gboolean, g_hash_table_remove, (GHashTable *self, gconstpointer key), (self, key))
TOUCHES(write, GArray *, g_array_append_vals, (GArray *self, gconstpointer values, guint n), (self, values, n))
TOUCHES(write, GArray *, g_array_set_size, (GArray *self, guint n), (self, n))
/* clang-format on */

WRAP(void, g_ptr_array_add, (GPtrArray * self, gpointer item))
{
  __tsan_write1(self);
  __real_g_ptr_array_add(self, item);
}

/* NOLINTEND(*-reserved-identifier, cert-dcl*, bugprone-macro-parentheses) */
