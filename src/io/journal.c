#include "io/journal.h"

#include "base/platform.h"
#include "io/safe-write.h"
#include "io/writer.h"

#include <string.h>

static const char closing_tag[] = "</game>\n";

enum {
  TAG_LENGTH = sizeof closing_tag - 1
};

/* Where the closing tag starts, or -1. */
static goffset
find_closing_tag(int fd)
{
  char tail[TAG_LENGTH];
  goffset start = st_fd_read_end(fd, tail, TAG_LENGTH);

  return start > 0 && memcmp(tail, closing_tag, TAG_LENGTH) == 0 ? start : -1;
}

/* Makes `text` all that follows `start`. Cutting first leaves no old bytes behind a torn write.
 * Returns 0 or an errno value. */
static int
replace_tail(int fd, goffset start, const char *text, gsize length)
{
  int failure = st_fd_truncate(fd, start);

  if (failure == 0)
    failure = st_fd_write(fd, text, length);
  return failure == 0 ? st_fd_sync(fd) : failure;
}

static gboolean
append_at(int fd, goffset start, const StGame *game, StFileCounts *counts, GError **error)
{
  GBytes *child = st_write_last_child(&game->node, (gsize)start + TAG_LENGTH, counts, error);

  if (!child)
    return FALSE;

  g_autoptr(GByteArray) text = g_bytes_unref_to_array(child);

  g_byte_array_append(text, (const guint8 *)closing_tag, TAG_LENGTH);

  int failure = replace_tail(fd, start, (const char *)text->data, text->len);

  if (failure != 0) {
    replace_tail(fd, start, closing_tag, TAG_LENGTH);
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(failure), g_strerror(failure));
  }
  return failure == 0;
}

/* Whether the version at the top of the file, which lacks `last`, is high enough for it too. */
static gboolean
fits_version(const StNode *last)
{
  int needed = st_node_version(last);
  const StNode *earlier = last->previous;

  while (earlier && st_node_version(earlier) < needed)
    earlier = earlier->previous;
  return earlier != NULL;
}

gboolean
st_journal_append(const StDocument *document, StFileCounts *counts, GError **error)
{
  int fd = g_file_test(document->path, G_FILE_TEST_IS_REGULAR)
               ? st_fd_open_to_update(document->path, FALSE)
               : -1;
  goffset start = fd >= 0 && fits_version(document->game->node.last) ? find_closing_tag(fd) : -1;
  gboolean done = start >= 0 ? append_at(fd, start, document->game, counts, error)
                             : st_journal_rewrite(document, error);

  if (start < 0)
    *counts = (StFileCounts){0};
  if (fd >= 0)
    st_fd_close(fd);
  return done;
}

gboolean
st_journal_rewrite(const StDocument *document, GError **error)
{
  g_autoptr(GBytes) bytes = st_write_file(document->file, error);

  return bytes && st_safe_write(document->path, bytes, error);
}
