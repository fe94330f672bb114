#include "model/value-text.h"

#include "base/decimal.h"
#include "base/limits.h"
#include "base/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

typedef union {
  int integer;
  double number;
  StLength length;
  StPoint point;
  StId id;
} Item;

static const char *
skip_space(const char *text)
{
  while (g_ascii_isspace(*text))
    text++;
  return text;
}

static gsize
word_length(const char *text)
{
  return strcspn(text, " \t\r\n");
}

/* The index of the word at the cursor, or -1. */
static int
scan_word(const StValueType *type, const char **cursor)
{
  gsize length = type->words ? word_length(*cursor) : 0;

  for (int i = 0; type->words && type->words[i]; i++) {
    if (strlen(type->words[i]) == length && strncmp(*cursor, type->words[i], length) == 0) {
      *cursor += length;
      return i;
    }
  }
  return -1;
}

static gboolean
scan_number(const StValueType *type, const char **cursor, double *number)
{
  const char *start = *cursor;
  int word = scan_word(type, cursor);

  if (word >= 0) {
    *number = ST_KEYWORD(word);
    return TRUE;
  }
  if (!st_decimal_scan(cursor, number) || *number < type->min || *number > type->max)
    return FALSE;
  return type->storage == ST_STORE_NUMBER || !memchr(start, '.', (gsize)(*cursor - start));
}

static gboolean
scan_point(const char **cursor, StPoint *point)
{
  if (!st_decimal_scan(cursor, &point->x))
    return FALSE;
  *cursor = skip_space(*cursor);
  if (**cursor != ',')
    return FALSE;
  *cursor = skip_space(*cursor + 1);
  return st_decimal_scan(cursor, &point->y) && fabs(point->x) <= ST_MAX_COORDINATE &&
         fabs(point->y) <= ST_MAX_COORDINATE;
}

static gboolean
scan_id(const char **cursor, StId *id)
{
  char word[ST_LONGEST_ID + 1];
  gsize length = word_length(*cursor);

  if (length == 0 || length > ST_LONGEST_ID)
    return FALSE;
  memcpy(word, *cursor, length);
  word[length] = '\0';
  for (const char *p = word; *p; p = g_utf8_next_char(p))
    if (!g_ascii_isalnum(*p) && !strchr("-_.:", *p) && !g_unichar_isalpha(g_utf8_get_char(p)))
      return FALSE;
  *id = g_intern_string(word);
  *cursor += length;
  return TRUE;
}

static gboolean
scan_length(const char **cursor, StLength *length)
{
  g_autofree char *text = g_strchomp(g_strdup(*cursor));

  *cursor += strlen(text);
  return st_length_parse(text, length) && length->amount <= ST_MAX_COORDINATE;
}

/* Reads a whole value, or one item of a list. */
static gboolean
scan_item(const StValueType *type, const char **cursor, Item *item)
{
  double number = 0;
  gboolean good;

  switch (type->storage) {
  case ST_STORE_INT:
  case ST_STORE_INTS:
    good = scan_number(type, cursor, &number);
    item->integer = good ? (int)number : 0;
    break;
  case ST_STORE_CHOICE:
    item->integer = scan_word(type, cursor);
    good = item->integer >= 0;
    break;
  case ST_STORE_NUMBER:
    good = scan_number(type, cursor, &item->number);
    break;
  case ST_STORE_LENGTH:
    good = scan_length(cursor, &item->length);
    break;
  case ST_STORE_POINT:
  case ST_STORE_PATH:
    good = scan_point(cursor, &item->point);
    break;
  default:
    good = scan_id(cursor, &item->id);
  }
  if (!good || (**cursor != '\0' && !g_ascii_isspace(**cursor)))
    return FALSE;
  *cursor = skip_space(*cursor);
  return TRUE;
}

static gboolean
parse_list(const StValueType *type, gpointer slot, const char *text)
{
  gsize size = type->storage == ST_STORE_PATH  ? sizeof(StPoint)
               : type->storage == ST_STORE_IDS ? sizeof(StId)
                                               : sizeof(int);
  g_autofree char *items = NULL;
  guint n = 0;
  Item item;

  do {
    if (n == ST_MAX_LIST_ITEMS || !scan_item(type, &text, &item))
      return FALSE;
    if ((n & (n - 1)) == 0)
      items = g_realloc_n(items, MAX(2 * n, 1), size);
    memcpy(items + size * n++, &item, size);
  } while (*text);

  gpointer kept = g_steal_pointer(&items);

  st_value_clear(type, slot);
  if (type->storage == ST_STORE_PATH)
    *(StPath *)slot = (StPath){kept, n};
  else if (type->storage == ST_STORE_IDS)
    *(StIds *)slot = (StIds){kept, n};
  else
    *(StInts *)slot = (StInts){kept, n};
  return TRUE;
}

gboolean
st_value_parse(const StValueType *type, gpointer slot, const char *text)
{
  Item item;

  if (type->storage == ST_STORE_TEXT) {
    st_value_assign(type, slot, &text);
    return TRUE;
  }
  text = skip_space(text);
  if (type->storage >= ST_STORE_PATH)
    return parse_list(type, slot, text);
  if (!scan_item(type, &text, &item) || *text != '\0')
    return FALSE;
  st_value_assign(type, slot, &item);
  return TRUE;
}

static void
append_number(const StValueType *type, double number, GString *out)
{
  if (type->words && number < 0)
    g_string_append(out, type->words[ST_KEYWORD((int)number)]);
  else
    st_decimal_append(out, number);
}

static void
append_point(StPoint point, GString *out)
{
  st_decimal_append(out, point.x);
  g_string_append_c(out, ',');
  st_decimal_append(out, point.y);
}

void
st_value_append(const StValueType *type, gconstpointer slot, GString *out)
{
  const StPath *path = slot;
  const StInts *ints = slot;
  const StIds *ids = slot;

  switch (type->storage) {
  case ST_STORE_INT:
    append_number(type, *(const int *)slot, out);
    break;
  case ST_STORE_CHOICE:
    g_string_append(out, type->words[*(const int *)slot]);
    break;
  case ST_STORE_NUMBER:
    append_number(type, *(const double *)slot, out);
    break;
  case ST_STORE_LENGTH:
    st_length_append(out, *(const StLength *)slot);
    break;
  case ST_STORE_POINT:
    append_point(*(const StPoint *)slot, out);
    break;
  case ST_STORE_ID:
  case ST_STORE_TEXT:
    g_string_append(out, *(const StId *)slot);
    break;
  case ST_STORE_PATH:
    for (guint i = 0; i < path->n; i++)
      append_point(path->points[i], g_string_append(out, i > 0 ? " " : ""));
    break;
  case ST_STORE_INTS:
    for (guint i = 0; i < ints->n; i++)
      append_number(type, ints->items[i], g_string_append(out, i > 0 ? " " : ""));
    break;
  case ST_STORE_IDS:
    for (guint i = 0; i < ids->n; i++)
      g_string_append(g_string_append(out, i > 0 ? " " : ""), ids->items[i]);
    break;
  }
}

static char *
dup_number_advice(const StValueType *type, const char *text)
{
  g_autoptr(GString) min = g_string_new(NULL);
  g_autoptr(GString) max = g_string_new(NULL);

  st_decimal_append(min, type->min);
  st_decimal_append(max, type->max);
  if (type->min == type->max)
    return g_strdup_printf(_("Write %s."), min->str);
  if (type->storage == ST_STORE_NUMBER && strchr(text, ','))
    return g_strdup(_("Write decimals with a point, as in 12.5, and thousands with no separator."));
  if (type->storage == ST_STORE_NUMBER)
    return g_strdup_printf(_("Write a number from %s to %s, with no unit."), min->str, max->str);
  if (type->storage == ST_STORE_INTS)
    return g_strdup_printf(_("Write whole numbers from %s to %s, with spaces between them."),
                           min->str, max->str);
  return g_strdup_printf(_("Write a whole number from %s to %s."), min->str, max->str);
}

static char *
dup_word_advice(const StValueType *type, const char *text)
{
  g_autofree char *words = g_strjoinv(", ", (char **)type->words);
  g_autofree char *numbers =
      type->storage == ST_STORE_CHOICE ? NULL : dup_number_advice(type, text);
  g_autofree char *advice =
      numbers ? g_strdup_printf(_("%s These words will also do: %s."), numbers, words)
              : g_strdup_printf(_("Write one of these: %s."), words);
  StSpelling spelling = {.typed = text};

  for (guint i = 0; type->words[i]; i++)
    st_spelling_offer(&spelling, type->words[i]);
  return st_spelling_dup_hint(&spelling, advice);
}

static const char *
advice_on_lookalikes(const char *text)
{
  for (const char *p = g_utf8_validate(text, -1, NULL) ? text : ""; *p; p = g_utf8_next_char(p)) {
    gunichar character = g_utf8_get_char(p);

    if (g_utf8_strchr(ST_ODD_SPACES, -1, character))
      return _("It has a no-break or invisible space. Replace that with a plain one.");
    if (g_utf8_strchr("−–—‑", -1, character))
      return _("It has a dash or a minus sign. Replace that with a plain hyphen: -.");
    if (g_utf8_strchr("“”„‘’", -1, character))
      return _("It has curly quotes. Only straight ones may go round a value: \".");
  }
  return NULL;
}

/* In a long list the fault is hard to find, so this quotes it. */
static char *
dup_path_advice(const StValueType *type, const char *text)
{
  const char *bad = skip_space(text);
  guint n = 1;
  Item item;

  for (const char *p = bad; *p && scan_item(type, &p, &item); bad = p)
    n++;

  g_autofree char *word = g_strndup(bad, word_length(bad));
  g_autofree char *excerpt = st_text_dup_excerpt(word);

  if (*bad)
    return g_strdup_printf(_("Point %u is “%s”. Write points as x,y in metres up to %d, with a "
                             "decimal point and only spaces between them, as in 0,750 320,712.5."),
                           n, excerpt, ST_MAX_COORDINATE);
  return g_strdup_printf(_("Write points as x,y in metres with spaces between them, as in 0,750 "
                           "320,712.5. The limits are %d m and %d points."),
                         ST_MAX_COORDINATE, ST_MAX_LIST_ITEMS);
}

char *
st_value_dup_advice(const StValueType *type, const char *text)
{
  const char *lookalike = advice_on_lookalikes(text);

  if (lookalike)
    return g_strdup(lookalike);
  if (type->words)
    return dup_word_advice(type, text);
  switch (type->storage) {
  case ST_STORE_LENGTH:
    return g_strdup(_("Write a number with a decimal point and a unit (mm, cm, in, ft, m, yd or "
                      "km), as in 8in or 2.5cm."));
  case ST_STORE_POINT:
    return g_strdup_printf(
        _("Write x,y in metres with a decimal point, as in 320,712.5. The limit is %d m."),
        ST_MAX_COORDINATE);
  case ST_STORE_PATH:
    return dup_path_advice(type, text);
  case ST_STORE_ID:
  case ST_STORE_IDS:
    return g_strdup_printf(_("An id is up to %d letters, digits and hyphens, with no spaces."),
                           ST_LONGEST_ID);
  default:
    return dup_number_advice(type, text);
  }
}

char *
st_text_dup_clean(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *clean = g_string_new(NULL);

  for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);

    if (c == '\n' || c == '\t' || (!g_unichar_iscntrl(c) && c != 0xFFFE && c != 0xFFFF))
      g_string_append_unichar(clean, c);
  }
  return g_string_free(clean, FALSE);
}

char *
st_text_dup_excerpt(const char *text)
{
  enum {
    LONGEST = 60
  };
  g_autofree char *clean = g_strstrip(g_strdelimit(st_text_dup_clean(text), "\n\t", ' '));

  if (g_utf8_strlen(clean, -1) <= LONGEST)
    return g_steal_pointer(&clean);
  *g_utf8_offset_to_pointer(clean, LONGEST) = '\0';
  return g_strconcat(clean, "…", NULL);
}

char *
st_text_dup_flowed(const char *text)
{
  GString *flowed = g_string_new(NULL);

  for (const char *p = skip_space(text ? text : ""); *p;) {
    const char *word_end = p + MAX(word_length(p), 1), *next = skip_space(word_end);
    const char *first_break = memchr(word_end, '\n', (gsize)(next - word_end));

    g_string_append_len(flowed, p, word_end - p);
    if (*next)
      g_string_append_c(flowed,
                        first_break && (next[-1] == '\n' || memchr(first_break + 1, '\n',
                                                                   (gsize)(next - first_break - 1)))
                            ? '\n'
                            : ' ');
    p = next;
  }
  return g_string_free(flowed, FALSE);
}
