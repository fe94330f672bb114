/* Linked into every program of an AddressSanitizer build, to excuse leaks inside libraries.
 * leaks.supp cannot name them: GLib has no frame pointers, so their stacks end at g_malloc(). */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier, cert-dcl*) */

#include <dlfcn.h>
#include <execinfo.h>
#include <string.h>

enum {
  TABLE_STEP = 2048 * sizeof(char *),
  DEPTH = 12
};

/* NOLINTBEGIN(*-reserved-identifier, cert-dcl*) */
void __lsan_ignore_object(const void *block);
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
const char *const *g_get_system_data_dirs(void);

/* Under GTK's file chooser, libcloudproviders leaks for each folder it searches, so it gets none.
 */
const char *const *
g_get_system_data_dirs(void)
{
  static const char *const none[] = {NULL};
  __typeof__(g_get_system_data_dirs) *real = dlsym(RTLD_NEXT, __func__);
  Dl_info caller;

  if (dladdr(__builtin_return_address(0), &caller) && strstr(caller.dli_fname, "libcloudproviders"))
    return none;
  return real();
}

/* Every 2,048 interned strings, GLib moves to a larger table and abandons the old one on purpose,
 * as other threads may be reading it. */
void
__sanitizer_malloc_hook(const volatile void *block, size_t size)
{
  void *frames[DEPTH];
  int n = size % TABLE_STEP == 0 ? backtrace(frames, DEPTH) : 0;
  Dl_info callee, caller;

  for (int i = 0; i + 1 < n; i++)
    if (dladdr(frames[i], &callee) && callee.dli_sname &&
        strcmp(callee.dli_sname, "g_malloc") == 0 && dladdr(frames[i + 1], &caller) &&
        caller.dli_fbase == callee.dli_fbase)
      __lsan_ignore_object((const void *)block);
}
/* NOLINTEND(*-reserved-identifier, cert-dcl*) */
