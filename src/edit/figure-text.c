#include "edit/figure-text.h"

#include "base/text.h"
#include "model/ruleset.h"
#include "model/scenario.h"
#include "model/value-advice.h"
#include "model/value-text.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>
#include <string.h>

char *
st_figure_dup_as_typed(gconstpointer node, const StField *field)
{
  const StValueType *type = field->type;
  gconstpointer slot = st_node_slot(node, field);

  if (!st_value_is_set(type, slot))
    return g_strdup("");
  if (type->storage == ST_STORE_CHOICE)
    return g_strdup(st_choice_name(type, *(const int *)slot));
  if (type->storage == ST_STORE_NUMBER && type->words && *(const double *)slot < 0)
    return g_strdup(st_choice_name(type, ST_KEYWORD((int)*(const double *)slot)));
  if (type->storage == ST_STORE_TEXT && st_node_id(node) && g_str_equal(field->name, "name"))
    return g_strdup(st_rules_entry_name(node));
  if (field == &st_revised_melee_power)
    return g_strdup_printf("%d", st_melee_power_revise(*(const int *)slot));

  GString *text = g_string_new(NULL);

  st_value_append(type, slot, text);
  if (type->storage == ST_STORE_LENGTH)
    g_string_insert_c(text, (gssize)strspn(text->str, "0123456789."), ' ');
  return g_string_free(text, FALSE);
}

gboolean
st_figure_read_metres(const StField *field, const char *text, StLengthUnit unit,
                      double metres_per_cm, double *metres)
{
  StLength length;

  *metres = st_length_parse_typed(text, unit, &length)
                ? round(st_length_metres(length, metres_per_cm) * 100) / 100
                : NAN;
  if (field->type == &st_point_type)
    return fabs(*metres) <= st_metres_type.max;
  return *text ? *metres >= field->type->min && *metres <= field->type->max
               : field->use == ST_OPTIONAL && isnan(field->fallback);
}

static char *
dup_folded(const char *text)
{
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold(plain ? plain : "", -1);
}

gboolean
st_texts_match(const char *first, const char *second)
{
  g_autofree char *a = dup_folded(first);
  g_autofree char *b = dup_folded(second);

  return g_str_equal(a, b);
}

gboolean
st_text_is_among(const char *text, const char *const *words)
{
  while (*words && !st_texts_match(text, *words))
    words++;
  return *words != NULL;
}

/* As a file would spell it. */
static char *
dup_spelling(const StValueType *type, gconstpointer slot, const char *typed)
{
  GString *text;
  StLength length;

  if (type == &st_switch_type && st_text_is_among(typed, ST_WORDS("1", "x", "y", "yes", "✓")))
    return g_strdup("true");
  if (type == &st_switch_type && st_text_is_among(typed, ST_WORDS("0", "-", "n", "no")))
    return g_strdup("false");
  for (int i = 0; type->words && type->words[i]; i++)
    if (st_text_is_among(typed, ST_WORDS(type->words[i], st_choice_name(type, i))))
      return g_strdup(type->words[i]);
  if (type->storage == ST_STORE_LENGTH &&
      st_length_parse_typed(
          typed, st_value_is_set(type, slot) ? ((const StLength *)slot)->unit : ST_UNIT_CENTIMETRE,
          &length)) {
    text = g_string_new(NULL);
    st_length_append(text, length);
    return g_string_free(text, FALSE);
  }
  /* A spreadsheet may give a whole number decimals: "3.00", but not "1,000". */
  if (type->storage == ST_STORE_INT && g_regex_match_simple("^-?[0-9]+[.,]00?$", typed, 0, 0))
    return g_strndup(typed, strcspn(typed, ".,"));
  text = g_string_new(typed);
  if (type->storage != ST_STORE_TEXT) {
    g_string_replace(text, ",", type->storage == ST_STORE_INTS ? " " : ".", 0);
    g_string_replace(text, "−", "-", 0);
  }
  return g_string_free(text, FALSE);
}

static char *
dup_advice(const StValueType *type, const char *spelling)
{
  if (type->storage == ST_STORE_LENGTH)
    return g_strdup(_("Type a length, such as 120 m, 12 cm or 8 in."));
  if (type->storage != ST_STORE_CHOICE)
    return st_value_dup_advice(type, spelling);

  g_autoptr(GString) names = g_string_new(NULL);

  for (int i = 0; type->words[i]; i++)
    st_list_add(names, st_choice_name(type, i));
  return g_strdup_printf(_("Write one of these: %s."), names->str);
}

gboolean
st_figure_set_text(gpointer node, const StField *field, const char *text, GError **error)
{
  gpointer slot = st_node_slot(node, field);
  g_autofree char *typed = g_strstrip(st_text_dup_clean(text));
  g_autofree char *shown = st_figure_dup_as_typed(node, field);
  g_autofree char *spelling = dup_spelling(field->type, slot, typed);

  /* A translated name that is typed back must not replace the one in the file. */
  if (*typed && g_str_equal(typed, shown))
    return TRUE;
  if (!*typed && (field->use == ST_OPTIONAL || field->use == ST_CONTENT)) {
    st_value_clear(field->type, slot);
    st_value_init(field->type, slot, field->fallback);
    return TRUE;
  }
  if (*typed && st_value_parse(field->type, slot, spelling)) {
    if (field == &st_revised_melee_power)
      *(int *)slot = st_melee_power_revise(*(int *)slot);
    return TRUE;
  }

  g_autofree char *advice = field->type->storage == ST_STORE_TEXT
                                ? g_strdup(_("It cannot be empty."))
                                : dup_advice(field->type, spelling);

  g_set_error_literal(error, ST_FIGURE_ERROR, 0, advice);
  return FALSE;
}

gboolean
st_figure_read_scale(const char *text, StScale *scale)
{
  const StValueType *limits = st_element_field(&st_map_element, "metres-per-cm")->type;
  StScale read = *scale;

  if (!st_scale_parse_typed(text, &read) || read.metres_per_cm < limits->min ||
      read.metres_per_cm > limits->max)
    return FALSE;
  *scale = read;
  return TRUE;
}

const char *
st_scale_advice(void)
{
  return _("Type a scale, such as 1 cm = 10 m, 1 in = 10 yd or 1:500");
}
