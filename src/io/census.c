#include "io/census.h"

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
} Census;

static void
add(Census *census, Count count, guint n)
{
  if ((census->counts[count] += n) > limits[count].most)
    census->passed = (int)count;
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
is_named(const Census *census, const char *name)
{
  return census->name[0] == name[0] && strcmp(census->name, name) == 0;
}

static void
open_element(Census *census)
{
  add(census, ELEMENTS, 1);
  census->counts[ATTRIBUTES] = 0;
  if (++census->depth == 1)
    census->is_game = is_named(census, "game");
  if (census->rules_depth > 0)
    add(census, RULES, 1);
  else if (is_named(census, "rules"))
    census->rules_depth = census->depth;
  else if (census->is_game && census->depth == 2 && !is_named(census, "scenario") &&
           !is_named(census, "note"))
    add(census, STEPS, 1);
  for (guint i = 0; i < G_N_ELEMENTS(counted_names); i++)
    if (is_named(census, counted_names[i].name))
      add(census, counted_names[i].count, 1);
}

static void
close_element(Census *census)
{
  if (census->depth-- == census->rules_depth)
    census->rules_depth = 0;
}

static void
skip_until(Census *census, char closer, guint closers)
{
  census->state = IN_REMARK;
  census->closer = closer;
  census->closers = closers;
  census->closers_seen = 0;
}

/* What follows a “<” and is not the name of an element. */
static gboolean
read_mark(Census *census)
{
  if (is_named(census, "/")) {
    close_element(census);
    census->state = IN_TEXT;
  } else if (is_named(census, "![")) {
    skip_until(census, ']', 2);
  } else if (is_named(census, "?") || is_named(census, "!--")) {
    skip_until(census, census->name[census->name_length - 1], census->name_length > 1 ? 2 : 1);
    add(census, ELEMENTS, 1);
  }
  return census->state != IN_NAME;
}

/* Each of these reads on from `p` while the state lasts, and returns where it stopped. */

static const char *
read_text(Census *census, const char *p, const char *end)
{
  if (!(p = memchr(p, '<', (gsize)(end - p))))
    return end;
  census->state = IN_NAME;
  census->name_length = 0;
  census->name[0] = '\0';
  return p + 1;
}

static const char *
read_name(Census *census, const char *p, const char *end)
{
  for (; p < end; p++) {
    if ((guchar)*p <= ' ' || *p == '>' || (*p == '/' && census->name_length > 0)) {
      open_element(census);
      census->state = IN_TAG;
      census->after_slash = FALSE;
      break;
    }
    if (census->name_length + 1 < sizeof census->name) {
      census->name[census->name_length++] = *p;
      census->name[census->name_length] = '\0';
    }
    if (census->name[0] < 'A' && read_mark(census))
      return p + 1;
  }
  return p;
}

static const char *
read_tag(Census *census, const char *p, const char *end)
{
  for (; p < end && census->state == IN_TAG; p++) {
    if (*p == '"' || *p == '\'') {
      census->state = IN_VALUE;
      census->quote = *p;
      add(census, ATTRIBUTES, 1);
    } else if (*p == '>') {
      census->state = IN_TEXT;
      if (census->after_slash)
        close_element(census);
    }
    census->after_slash = *p == '/';
  }
  return p;
}

/* Every point has one comma, and other values have too few to matter. */
static const char *
read_value(Census *census, const char *p, const char *end)
{
  const char *quote = memchr(p, census->quote, (gsize)(end - p));

  add(census, POINTS, occurrences(p, quote ? quote : end, ','));
  if (!quote)
    return end;
  census->state = IN_TAG;
  return quote + 1;
}

static const char *
read_remark(Census *census, const char *p, const char *end)
{
  for (; p < end && census->state == IN_REMARK; p++) {
    if (*p == '>' && census->closers_seen >= census->closers)
      census->state = IN_TEXT;
    census->closers_seen = *p == census->closer ? census->closers_seen + 1 : 0;
  }
  return p;
}

static const char *
read_block(Census *census, const char *p, const char *end)
{
  while (p < end && census->passed < 0) {
    State state = census->state;

    p = state == IN_TAG     ? read_tag(census, p, end)
        : state == IN_VALUE ? read_value(census, p, end)
        : state == IN_NAME  ? read_name(census, p, end)
        : state == IN_TEXT  ? read_text(census, p, end)
                            : read_remark(census, p, end);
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
st_census_take(GInputStream *stream, gsize size, const char *name, StProblems *problems)
{
  enum {
    BLOCK_SIZE = 1 << 16
  };
  g_autofree char *block = g_malloc(BLOCK_SIZE);
  Census census = {.passed = -1};
  guint line = 1;

  while (census.passed < 0) {
    gssize got = g_input_stream_read(stream, block, MIN(size, BLOCK_SIZE), NULL, NULL);

    if (got <= 0)
      return TRUE;
    size -= (gsize)got;
    line += line_breaks(block, read_block(&census, block, block + got));
  }
  st_problems_add(problems, ST_ERROR, name, line, _(limits[census.passed].message),
                  limits[census.passed].most);
  return FALSE;
}
