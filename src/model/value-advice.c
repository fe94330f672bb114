#include "model/value-advice.h"

#include "base/decimal.h"
#include "base/limits.h"
#include "base/spelling.h"
#include "base/text.h"
#include "model/value-text.h"

#include <glib/gi18n.h>
#include <string.h>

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
  guint n;
  const char *bad = st_value_find_bad_item(type, text, &n);
  g_autofree char *word = g_strndup(bad, st_text_word_length(bad));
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
