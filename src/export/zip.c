#include "export/zip.h"

#include <archive.h>
#include <archive_entry.h>

struct StZip {
  struct archive *archive;
  GByteArray *out;
};

static la_ssize_t
write_bytes(struct archive *archive, void *out, const void *bytes, size_t length)
{
  g_byte_array_append(out, bytes, (guint)length);
  return (la_ssize_t)length;
}

StZip *
st_zip_new(void)
{
  StZip *zip = g_new(StZip, 1);

  *zip = (StZip){archive_write_new(), g_byte_array_new()};
  archive_write_set_format_zip(zip->archive);
  archive_write_set_format_option(zip->archive, "zip", "compression-level", "1");
  archive_write_set_bytes_in_last_block(zip->archive, 1);
  archive_write_open(zip->archive, zip->out, NULL, write_bytes, NULL);
  return zip;
}

void
st_zip_add(StZip *zip, const char *name, GBytes *bytes)
{
  struct archive_entry *entry = archive_entry_new();

  archive_entry_set_pathname(entry, name);
  archive_entry_set_mode(entry, AE_IFREG | 0644);
  archive_entry_set_size(entry, (la_int64_t)g_bytes_get_size(bytes));
  archive_write_header(zip->archive, entry);
  archive_write_data(zip->archive, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  archive_entry_free(entry);
  g_bytes_unref(bytes);
}

GBytes *
st_zip_finish(StZip *zip)
{
  archive_write_close(zip->archive);
  return g_byte_array_free_to_bytes(g_byte_array_ref(zip->out));
}

void
st_zip_free(StZip *zip)
{
  archive_write_free(zip->archive);
  g_byte_array_unref(zip->out);
  g_free(zip);
}
