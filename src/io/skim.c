#include "io/skim.h"

#include "io/file-counts.h"
#include "model/game.h"

#include <string.h>

enum {
  BLOCK_BYTES = 1 << 16,
  LONGEST_TAG = 1 << 24
};

typedef struct {
  StFileCounts counts;
  int depth;
  GError *limit;
} Skim;

static guint
occurrences(const char *p, const char *end, char wanted)
{
  guint n = 0;

  for (; p < end; p++)
    n += *p == wanted;
  return n;
}

static inline gboolean
is_named(const char *tag, const StElement *element)
{
  const char *name = element->name;

  for (tag++; *name && *name == *tag; tag++)
    name++;
  return !*name && ((guchar)*tag <= ' ' || *tag == '/' || *tag == '>');
}

static gboolean
is_step(const char *tag)
{
  for (const StElement *const *child = st_game_element.children; *child; child++)
    if (is_named(tag, *child))
      return (*child)->is_step;
  return FALSE;
}

/* Text inside a child of the root may be a picture. */
static void
skim_text(Skim *skim, const char *p, const char *end)
{
  if (skim->depth > 1)
    skim->counts.picture_bytes += (gsize)(end - p);
}

/* These two give the end of what starts at `tag`, or NULL if that has yet to be read. */

static const char *
skim_remark(Skim *skim, const char *tag)
{
  const char *closer = tag[1] == '?' ? "?>" : tag[2] == '[' ? "]]>" : "-->";
  gsize length = strlen(closer), opener = tag[1] == '?' ? strlen("<?") : strlen("<!--");
  const char *end = tag;

  /* Not strstr(), which under a sanitizer measures the whole block each time. */
  do {
    if (!(end = strchr(end, '>')))
      return NULL;
    end++;
  } while ((gsize)(end - tag) < opener + length || memcmp(end - length, closer, length) != 0);
  if (*closer == ']')
    skim_text(skim, tag, end);
  else if (!g_str_has_prefix(tag, "<?xml "))
    st_file_counts_add_many(&skim->counts, &(StFileCounts){.elements = 1}, &skim->limit);
  return end;
}

static const char *
skim_tag(Skim *skim, const char *tag)
{
  StFileCounts more = {.elements = 1};
  const char *p = tag;

  for (; *p != '>'; p++) {
    const char *value = p + 1;

    if (*p == '"' || *p == '\'') {
      if (!(p = strchr(value, *p)))
        return NULL;
      /* Every point has one comma. */
      more.points += g_ascii_isdigit(*value) || *value == '-' ? occurrences(value, p, ',') : 0;
    } else if (!*p) {
      return NULL;
    }
  }
  if (tag[1] == '/') {
    skim->depth--;
    return p + 1;
  }
  more.steps = skim->depth == 1 && is_step(tag);
  more.features = is_named(tag, &st_area_element) || is_named(tag, &st_line_element) ||
                  is_named(tag, &st_label_element);
  skim->depth += p[-1] != '/';
  st_file_counts_add_many(&skim->counts, &more, &skim->limit);
  return p + 1;
}

/* Returns where it stopped: at the end, at a limit, or at a tag that is not whole. */
static const char *
skim_block(Skim *skim, const char *p, const char *end)
{
  while (p < end && !skim->limit) {
    const char *tag = *p == '<' ? p : memchr(p, '<', (gsize)(end - p));

    skim_text(skim, p, tag ? tag : end);
    if (!tag)
      return end;
    if (!(p = tag[1] == '!' || tag[1] == '?' ? skim_remark(skim, tag) : skim_tag(skim, tag)))
      return tag;
  }
  return p;
}

static guint
line_breaks(const char *p, const char *end)
{
  guint n = 0;

  for (; (p = memchr(p, '\n', (gsize)(end - p))); p++)
    n++;
  return n;
}

gboolean
st_skim_is_within_limits(GInputStream *stream, gsize size, const char *name, StProblems *problems)
{
  g_autoptr(GString) text = g_string_new(NULL);
  Skim skim = {0};
  guint line = 1;

  for (gsize read = 0; !skim.limit;) {
    gsize kept = text->len, wanted = MIN(MAX(kept, BLOCK_BYTES), size - read);
    char *block = g_string_set_size(text, kept + wanted)->str + kept;
    gssize got = kept < LONGEST_TAG ? g_input_stream_read(stream, block, wanted, NULL, NULL) : 0;

    if (got <= 0 || memchr(block, '\0', (gsize)got))
      return TRUE;
    g_string_truncate(text, kept + (gsize)got);
    read += (gsize)got;

    const char *stop = skim_block(&skim, text->str, text->str + text->len);

    line += line_breaks(text->str, stop);
    g_string_erase(text, 0, stop - text->str);
    if (!skim.limit && !st_file_counts_allow_size(&skim.counts, read - text->len, &skim.limit))
      line = 0;
  }
  st_problems_add(problems, ST_ERROR, name, line, "%s", skim.limit->message);
  g_error_free(skim.limit);
  return FALSE;
}
