/* Linked into every program of an AddressSanitizer build, to excuse leaks inside libraries.
 * A file of suppressions would not do. GLib has no frame pointers, so their stacks end at
 * g_malloc(), and to match one suppression a process first reads every library's symbols. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier, cert-dcl*) */

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <string.h>

enum {
  TABLE_STEP = 2048 * sizeof(char *),
  DEPTH = 12
};

/* NOLINTBEGIN(*-reserved-identifier, cert-dcl*) */
void __lsan_ignore_object(const void *block);
size_t __asan_get_alloc_stack(const void *block, void **frames, size_t n, int *thread);
void __sanitizer_malloc_hook(const volatile void *block, size_t size);
void g_bus_get(int type, void *cancellable, void *callback, void *data);
void *g_file_query_info_finish(void *file, void *result, void *error);

static int
is_in(const void *address, const char *library)
{
  Dl_info info;

  return dladdr(address, &info) && strstr(info.dli_fname, library);
}

/* Under GTK's file chooser, libcloudproviders leaks once it has the bus, so it never gets it. */
void
g_bus_get(int type, void *cancellable, void *callback, void *data)
{
  __typeof__(g_bus_get) *real = dlsym(RTLD_NEXT, __func__);

  if (!is_in(__builtin_return_address(0), "libcloudproviders"))
    real(type, cancellable, callback, data);
}

/* The chooser itself leaks one of these answers. */
void *
g_file_query_info_finish(void *file, void *result, void *error)
{
  __typeof__(g_file_query_info_finish) *real = dlsym(RTLD_NEXT, __func__);
  void *info = real(file, result, error);

  if (info && is_in(__builtin_return_address(0), "libgtk-4"))
    __lsan_ignore_object(info);
  return info;
}

static ElfW(Addr) fontconfig_start, fontconfig_end;

static int
find_fontconfig(struct dl_phdr_info *library, size_t size, void *data)
{
  for (int i = 0; i < library->dlpi_phnum && strstr(library->dlpi_name, "libfontconfig"); i++) {
    const ElfW(Phdr) *part = &library->dlpi_phdr[i];

    if (part->p_type == PT_LOAD && part->p_flags & PF_X) {
      fontconfig_start = library->dlpi_addr + part->p_vaddr;
      fontconfig_end = fontconfig_start + part->p_memsz;
    }
  }
  return 0;
}

__attribute__((constructor)) static void
find_libraries(void)
{
  dl_iterate_phdr(find_fontconfig, NULL);
}

/* Fontconfig keeps what it has behind offsets instead of pointers, so that looks lost. */
static int
is_fontconfigs(const void *block)
{
  void *frames[2];

  return fontconfig_end && __asan_get_alloc_stack(block, frames, 2, NULL) == 2 &&
         (ElfW(Addr))frames[1] >= fontconfig_start && (ElfW(Addr))frames[1] < fontconfig_end;
}

/* Every 2,048 interned strings, GLib moves to a larger table and abandons the old one on purpose,
 * as other threads may be reading it. */
static int
is_glibs_table(size_t size)
{
  void *frames[DEPTH];
  int n = size % TABLE_STEP == 0 ? backtrace(frames, DEPTH) : 0;
  Dl_info callee, caller;

  for (int i = 0; i + 1 < n; i++)
    if (dladdr(frames[i], &callee) && callee.dli_sname &&
        strcmp(callee.dli_sname, "g_malloc") == 0 && dladdr(frames[i + 1], &caller) &&
        caller.dli_fbase == callee.dli_fbase)
      return 1;
  return 0;
}

void
__sanitizer_malloc_hook(const volatile void *block, size_t size)
{
  if (is_fontconfigs((const void *)block) || is_glibs_table(size))
    __lsan_ignore_object((const void *)block);
}
/* NOLINTEND(*-reserved-identifier, cert-dcl*) */
