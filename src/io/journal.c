#include "io/journal.h"

#include "io/document-file.h"
#include "io/safe-write.h"
#include "io/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static const char closing_tag[] = "</game>\n";

enum {
  TAG_LENGTH = sizeof closing_tag - 1
};

/* Where the closing tag starts, or -1. */
static off_t
find_closing_tag(int fd)
{
  off_t start = lseek(fd, 0, SEEK_END) - TAG_LENGTH;
  char tail[TAG_LENGTH];

  return start > 0 && pread(fd, tail, TAG_LENGTH, start) == TAG_LENGTH &&
                 memcmp(tail, closing_tag, TAG_LENGTH) == 0
             ? start
             : -1;
}

/* Makes `text` all that follows `start`. Cutting first leaves no old bytes behind a torn write.
 * Returns 0 or an errno value. */
static int
replace_tail(int fd, off_t start, const char *text, gsize length)
{
  if (ftruncate(fd, start) != 0)
    return errno;
  for (gsize done = 0; done < length;) {
    ssize_t written = pwrite(fd, text + done, length - done, start + (off_t)done);

    if (written < 0 && errno != EINTR)
      return errno;
    done += (gsize)MAX(written, 0);
  }
  return fsync(fd) == 0 ? 0 : errno;
}

static gboolean
append_at(int fd, off_t start, const StNode *child, GError **error)
{
  g_autoptr(GByteArray) text = g_bytes_unref_to_array(st_write_child_bytes(child));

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
st_journal_append(const StDocument *document, GError **error)
{
  int fd = g_file_test(document->path, G_FILE_TEST_IS_REGULAR)
               ? g_open(document->path, O_RDWR | O_CLOEXEC, 0)
               : -1;
  off_t start = fd >= 0 && fits_version(document->game->node.last) ? find_closing_tag(fd) : -1;
  gboolean done = start >= 0 ? append_at(fd, start, document->game->node.last, error)
                             : st_journal_rewrite(document, error);

  if (fd >= 0)
    close(fd);
  return done;
}

gboolean
st_journal_rewrite(const StDocument *document, GError **error)
{
  g_autoptr(GBytes) bytes = st_document_dup_bytes(document, NULL);

  return st_safe_write(document->path, bytes, error);
}
