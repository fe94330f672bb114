#include "import/zip-archive.h"

#include "base/limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

struct StZipArchive {
  GBytes *bytes;
  const char *file; /* interned */
  StProblems *problems;
  GPtrArray *members;
  guint megabytes;
  gsize unpacked;
};

typedef struct archive Reader;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, archive_read_free)

#define FAIL(zip, ...) st_problems_add((zip)->problems, ST_ERROR, (zip)->file, 0, __VA_ARGS__)

gboolean
st_bytes_are_zip(GBytes *bytes)
{
  return g_bytes_get_size(bytes) >= 4 && memcmp(g_bytes_get_data(bytes, NULL), "PK\3\4", 4) == 0;
}

static void
report_damage(StZipArchive *zip)
{
  FAIL(zip, _("This zip archive or workbook is damaged or cut off. Save or download it again."));
}

static Reader *
start_reading(const StZipArchive *zip)
{
  g_autoptr(Reader) reader = archive_read_new();

  archive_read_support_format_zip_seekable(reader);
  return archive_read_open_memory(reader, g_bytes_get_data(zip->bytes, NULL),
                                  g_bytes_get_size(zip->bytes)) == ARCHIVE_OK
             ? g_steal_pointer(&reader)
             : NULL;
}

/* A warning is for a name that the locale cannot spell. */
static int
next_entry(Reader *reader, struct archive_entry **entry)
{
  int status = reader ? archive_read_next_header(reader, entry) : ARCHIVE_FATAL;

  return status == ARCHIVE_WARN ? ARCHIVE_OK : status;
}

StZipArchive *
st_zip_archive_open(GBytes *bytes, guint megabytes, const char *file, StProblems *problems)
{
  g_autoptr(StZipArchive) zip = g_new(StZipArchive, 1);

  *zip = (StZipArchive){g_bytes_ref(bytes), g_intern_string(file),
                        problems,           g_ptr_array_new_null_terminated(1, g_free, TRUE),
                        megabytes,          0};

  g_autoptr(Reader) reader = start_reading(zip);
  struct archive_entry *entry;
  int status;

  while ((status = next_entry(reader, &entry)) == ARCHIVE_OK) {
    const char *path = archive_entry_pathname(entry);

    if (zip->members->len == ST_MAX_ARCHIVE_FILES) {
      FAIL(zip, _("The archive passes the limit of %d files."), ST_MAX_ARCHIVE_FILES);
      return NULL;
    }
    g_ptr_array_add(zip->members, g_utf8_make_valid(path ? path : "", -1));
  }
  if (status == ARCHIVE_EOF)
    return g_steal_pointer(&zip);
  report_damage(zip);
  return NULL;
}

void
st_zip_archive_free(StZipArchive *zip)
{
  g_bytes_unref(zip->bytes);
  g_ptr_array_unref(zip->members);
  g_free(zip);
}

const char *const *
st_zip_archive_get_members(const StZipArchive *zip)
{
  return (const char *const *)zip->members->pdata;
}

static int
find_member(const StZipArchive *zip, const char *member)
{
  for (guint i = 0; i < zip->members->len; i++)
    if (g_ascii_strcasecmp(zip->members->pdata[i], member) == 0)
      return (int)i;
  return -1;
}

gboolean
st_zip_archive_has(const StZipArchive *zip, const char *member)
{
  return find_member(zip, member) >= 0;
}

static gboolean
has_room_for(StZipArchive *zip, guint64 size)
{
  if (size <= ((gsize)zip->megabytes << 20) - zip->unpacked)
    return TRUE;
  FAIL(zip, _("The file passes the limit of %u MB, unpacked. Save only the part that you need."),
       zip->megabytes);
  return FALSE;
}

/* The size that an entry states lets most be refused at once, but it may lie. */
static GBytes *
unpack(StZipArchive *zip, Reader *reader, struct archive_entry *entry)
{
  g_autoptr(GString) data = g_string_new(NULL);
  char piece[1 << 14];
  la_ssize_t n;

  if (archive_entry_is_encrypted(entry)) {
    FAIL(zip, _("The file is protected by a password. Save it again without one."));
    return NULL;
  }
  if (!has_room_for(zip, (guint64)archive_entry_size(entry)))
    return NULL;
  while ((n = archive_read_data(reader, piece, sizeof piece)) > 0) {
    if (!has_room_for(zip, (guint64)n))
      return NULL;
    zip->unpacked += (gsize)n;
    g_string_append_len(data, piece, n);
  }
  if (n == 0)
    return g_string_free_to_bytes(g_steal_pointer(&data));
  report_damage(zip);
  return NULL;
}

GBytes *
st_zip_archive_dup_member(StZipArchive *zip, const char *member)
{
  g_autoptr(Reader) reader = start_reading(zip);
  struct archive_entry *entry;

  for (int rest = find_member(zip, member); rest >= 0 && next_entry(reader, &entry) == ARCHIVE_OK;
       rest--)
    if (rest == 0)
      return unpack(zip, reader, entry);
  report_damage(zip);
  return NULL;
}
