#include "model/value-text.h"

#include "base/decimal.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>

typedef union {
  int integer;
  double number;
  StLength length;
  StPoint point;
  StId id;
} Item;

/* The index of the word at the cursor, or -1. */
static int
scan_word(const StValueType *type, const char **cursor)
{
  gsize length = type->words ? st_text_word_length(*cursor) : 0;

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
  *cursor = st_text_skip_space(*cursor);
  if (**cursor != ',')
    return FALSE;
  *cursor = st_text_skip_space(*cursor + 1);
  return st_decimal_scan(cursor, &point->y) && fabs(point->x) <= ST_MAX_COORDINATE &&
         fabs(point->y) <= ST_MAX_COORDINATE;
}

static gboolean
scan_id(const char **cursor, StId *id)
{
  char word[ST_LONGEST_ID + 1];
  gsize length = st_text_word_length(*cursor);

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
  *cursor = st_text_skip_space(*cursor);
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

  if (type->storage == ST_STORE_PICTURE) {
    st_value_clear(type, slot);
    *(char **)slot = g_ref_string_new(text);
    return TRUE;
  }
  if (type->storage == ST_STORE_TEXT) {
    st_value_assign(type, slot, &text);
    return TRUE;
  }
  text = st_text_skip_space(text);
  if (type->storage >= ST_STORE_PATH)
    return parse_list(type, slot, text);
  if (!scan_item(type, &text, &item) || *text != '\0')
    return FALSE;
  st_value_assign(type, slot, &item);
  return TRUE;
}

gboolean
st_value_is_valid(const StValueType *type, const char *text)
{
  guint number;

  return *st_value_find_bad_item(type, text, &number) == '\0' && number > 1 &&
         number - 1 <= (type->storage >= ST_STORE_PATH ? ST_MAX_LIST_ITEMS : 1);
}

const char *
st_value_find_bad_item(const StValueType *type, const char *text, guint *number)
{
  const char *bad = st_text_skip_space(text);
  Item item;

  *number = 1;
  for (const char *p = bad; *p && scan_item(type, &p, &item); bad = p)
    ++*number;
  return bad;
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
  case ST_STORE_PICTURE:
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
