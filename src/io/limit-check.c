#include "io/limit-check.h"

#include "base/limits.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
  ELEMENTS,
  FEATURES,
  POINTS,
  STEPS,
  SIDES,
  OBJECTIVES,
  RULES,
  ATTRIBUTES,
  N_COUNTS
} Count;

static const struct {
  guint most;
  const char *message;
} limits[] = {
    [ELEMENTS] = {ST_MAX_ELEMENTS, N_("This file passes the limit of %u elements and comments.")},
    [FEATURES] = {ST_MAX_FEATURES, N_("This file passes the limit of %u areas, lines and labels.")},
    [POINTS] = {ST_MAX_POINTS, N_("This file passes the limit of %u points in all.")},
    [STEPS] = {ST_MAX_STEPS, N_("This file passes the limit of %u steps.")},
    [SIDES] = {ST_MAX_SIDES, N_("This file passes the limit of %u sides.")},
    [OBJECTIVES] = {ST_MAX_OBJECTIVES, N_("This file passes the limit of %u objectives.")},
    [RULES] = {ST_MAX_RULE_ELEMENTS, N_("These rules pass the limit of %u elements.")},
    /* libxml2 2.9 compares each attribute with every other. */
    [ATTRIBUTES] = {ST_MAX_ATTRIBUTES, N_("This tag passes the limit of %u attributes.")},
};

static const struct {
  const char *name;
  Count count;
} counted_names[] = {{"area", FEATURES},
                     {"line", FEATURES},
                     {"label", FEATURES},
                     {"side", SIDES},
                     {"objective", OBJECTIVES}};

typedef enum {
  IN_TEXT,
  IN_NAME,
  IN_TAG,
  IN_VALUE,
  IN_REMARK
} State;

typedef struct {
  State state;
  char name[16];
  guint name_length;
  char quote;
  gboolean after_slash;
  char closer; /* a remark ends with `closers` of these and a “>” */
  guint closers, closers_seen;
  int depth, rules_depth; /* the second is 0 outside <rules> */
  gboolean is_game;
  guint counts[N_COUNTS];
  int passed; /* a Count, or -1 */
} Scan;

static void
add(Scan *scan, Count count, guint n)
{
  if ((scan->counts[count] += n) > limits[count].most)
    scan->passed = (int)count;
}

static guint
occurrences(const char *start, const char *end, char wanted)
{
  guint n = 0;

  for (const char *p = start; p < end; p++)
    n += *p == wanted;
  return n;
}

static inline gboolean
is_named(const Scan *scan, const char *name)
{
  return scan->name[0] == name[0] && strcmp(scan->name, name) == 0;
}

static void
open_element(Scan *scan)
{
  add(scan, ELEMENTS, 1);
  scan->counts[ATTRIBUTES] = 0;
  if (++scan->depth == 1)
    scan->is_game = is_named(scan, "game");
  if (scan->rules_depth > 0)
    add(scan, RULES, 1);
  else if (is_named(scan, "rules"))
    scan->rules_depth = scan->depth;
  else if (scan->is_game && scan->depth == 2 && !is_named(scan, "scenario") &&
           !is_named(scan, "note"))
    add(scan, STEPS, 1);
  for (guint i = 0; i < G_N_ELEMENTS(counted_names); i++)
    if (is_named(scan, counted_names[i].name))
      add(scan, counted_names[i].count, 1);
}

static void
close_element(Scan *scan)
{
  if (scan->depth-- == scan->rules_depth)
    scan->rules_depth = 0;
}

static void
skip_until(Scan *scan, char closer, guint closers)
{
  scan->state = IN_REMARK;
  scan->closer = closer;
  scan->closers = closers;
  scan->closers_seen = 0;
}

/* What follows a “<” and is not the name of an element. */
static gboolean
read_mark(Scan *scan)
{
  if (is_named(scan, "/")) {
    close_element(scan);
    scan->state = IN_TEXT;
  } else if (is_named(scan, "![")) {
    skip_until(scan, ']', 2);
  } else if (is_named(scan, "?") || is_named(scan, "!--")) {
    skip_until(scan, scan->name[scan->name_length - 1], scan->name_length > 1 ? 2 : 1);
    add(scan, ELEMENTS, 1);
  }
  return scan->state != IN_NAME;
}

/* Each of these reads on from `p` while the state lasts, and returns where it stopped. */

static const char *
read_text(Scan *scan, const char *p, const char *end)
{
  if (!(p = memchr(p, '<', (gsize)(end - p))))
    return end;
  scan->state = IN_NAME;
  scan->name_length = 0;
  scan->name[0] = '\0';
  return p + 1;
}

static const char *
read_name(Scan *scan, const char *p, const char *end)
{
  for (; p < end; p++) {
    if ((guchar)*p <= ' ' || *p == '>' || (*p == '/' && scan->name_length > 0)) {
      open_element(scan);
      scan->state = IN_TAG;
      scan->after_slash = FALSE;
      break;
    }
    if (scan->name_length + 1 < sizeof scan->name) {
      scan->name[scan->name_length++] = *p;
      scan->name[scan->name_length] = '\0';
    }
    if (scan->name[0] < 'A' && read_mark(scan))
      return p + 1;
  }
  return p;
}

static const char *
read_tag(Scan *scan, const char *p, const char *end)
{
  for (; p < end && scan->state == IN_TAG; p++) {
    if (*p == '"' || *p == '\'') {
      scan->state = IN_VALUE;
      scan->quote = *p;
      add(scan, ATTRIBUTES, 1);
    } else if (*p == '>') {
      scan->state = IN_TEXT;
      if (scan->after_slash)
        close_element(scan);
    }
    scan->after_slash = *p == '/';
  }
  return p;
}

/* Every point has one comma, and other values have too few to matter. */
static const char *
read_value(Scan *scan, const char *p, const char *end)
{
  const char *quote = memchr(p, scan->quote, (gsize)(end - p));

  add(scan, POINTS, occurrences(p, quote ? quote : end, ','));
  if (!quote)
    return end;
  scan->state = IN_TAG;
  return quote + 1;
}

static const char *
read_remark(Scan *scan, const char *p, const char *end)
{
  for (; p < end && scan->state == IN_REMARK; p++) {
    if (*p == '>' && scan->closers_seen >= scan->closers)
      scan->state = IN_TEXT;
    scan->closers_seen = *p == scan->closer ? scan->closers_seen + 1 : 0;
  }
  return p;
}

static const char *
read_block(Scan *scan, const char *p, const char *end)
{
  while (p < end && scan->passed < 0) {
    State state = scan->state;

    p = state == IN_TAG     ? read_tag(scan, p, end)
        : state == IN_VALUE ? read_value(scan, p, end)
        : state == IN_NAME  ? read_name(scan, p, end)
        : state == IN_TEXT  ? read_text(scan, p, end)
                            : read_remark(scan, p, end);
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
st_file_is_within_limits(GInputStream *stream, gsize size, const char *name, StProblems *problems)
{
  enum {
    BLOCK_SIZE = 1 << 16
  };
  g_autofree char *block = g_malloc(BLOCK_SIZE);
  Scan scan = {.passed = -1};
  guint line = 1;

  while (scan.passed < 0) {
    gssize got = g_input_stream_read(stream, block, MIN(size, BLOCK_SIZE), NULL, NULL);

    if (got <= 0)
      return TRUE;
    size -= (gsize)got;
    line += line_breaks(block, read_block(&scan, block, block + got));
  }
  st_problems_add(problems, ST_ERROR, name, line, _(limits[scan.passed].message),
                  limits[scan.passed].most);
  return FALSE;
}
