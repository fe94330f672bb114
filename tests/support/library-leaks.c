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
void __sanitizer_malloc_hook(const volatile void *memory, size_t size);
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

/* Where a library's code lies. dladdr() is too slow to ask at each allocation. */
typedef struct {
  const char *name;
  ElfW(Addr) start, end;
} Library;

static Library fontconfig = {.name = "libfontconfig"}, glib = {.name = "libglib-2.0"};

static int
find_code(struct dl_phdr_info *loaded, size_t size, void *data)
{
  Library *library = data;

  for (int i = 0; i < loaded->dlpi_phnum && strstr(loaded->dlpi_name, library->name); i++) {
    const ElfW(Phdr) *part = &loaded->dlpi_phdr[i];

    if (part->p_type == PT_LOAD && part->p_flags & PF_X) {
      library->start = loaded->dlpi_addr + part->p_vaddr;
      library->end = library->start + part->p_memsz;
    }
  }
  return 0;
}

__attribute__((constructor)) static void
find_libraries(void)
{
  dl_iterate_phdr(find_code, &fontconfig);
  dl_iterate_phdr(find_code, &glib);
}

static int
holds(const Library *library, const void *address)
{
  return (ElfW(Addr))address >= library->start && (ElfW(Addr))address < library->end;
}

/* Every 2,048 interned strings, GLib moves to a larger table and abandons the old one on purpose,
 * as other threads may be reading it. */
static int
is_glibs_table(const void *allocator, size_t size)
{
  void *frames[DEPTH];
  int n = size % TABLE_STEP == 0 && holds(&glib, allocator) ? backtrace(frames, DEPTH) : 0;
  Dl_info callee;

  for (int i = 0; i + 1 < n; i++)
    if (holds(&glib, frames[i]))
      return holds(&glib, frames[i + 1]) && dladdr(frames[i], &callee) && callee.dli_sname &&
             strcmp(callee.dli_sname, "g_malloc") == 0;
  return 0;
}

/* Fontconfig keeps what it has behind offsets instead of pointers, so that looks lost. */
void
__sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
  const void *block = (const void *)memory;
  void *frames[2];

  /* GLib makes its first table before our constructor runs. */
  if (!glib.end && size == TABLE_STEP)
    find_libraries();
  if (glib.end && __asan_get_alloc_stack(block, frames, 2, NULL) == 2 &&
      (holds(&fontconfig, frames[1]) || is_glibs_table(frames[1], size)))
    __lsan_ignore_object(block);
}
/* NOLINTEND(*-reserved-identifier, cert-dcl*) */
