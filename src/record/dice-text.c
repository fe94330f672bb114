#include "record/dice-text.h"

#include "base/limits.h"
#include "base/text.h"

#include <glib/gi18n.h>

typedef struct {
  StInts dice, faces;
  StDice *source;
  int size;      /* of the present group */
  int announced; /* its dice, as in 3D10; 0 if that was not said, and -1 before any size */
  int typed;
} Reading;

static void
clear_reading(Reading *reading)
{
  g_free(reading->dice.items);
  g_free(reading->faces.items);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, clear_reading)

static char *
add_die(Reading *reading, int face)
{
  if (face < 1 || face > reading->size)
    return g_strdup_printf(_("A D%d cannot show %d."), reading->size, face);
  if (reading->dice.n == ST_MAX_DICE)
    return g_strdup_printf(_("A step takes at most %d dice."), ST_MAX_DICE);
  st_ints_append(&reading->dice, face);
  st_ints_append(&reading->faces, reading->size);
  reading->typed++;
  return NULL;
}

/* A size that no number follows is the program's to roll. */
static char *
end_group(Reading *reading)
{
  int n = reading->announced;
  gboolean rolls = n >= 0 && reading->typed == 0;
  char *advice = NULL;

  while (rolls && !advice && reading->typed < MAX(n, 1))
    advice = add_die(reading, st_dice_one(reading->source, NULL, reading->size));
  if (!advice && n > 0 && reading->typed != n)
    advice = g_strdup_printf(_("%dD%d needs as many numbers, or none to have it rolled."), n,
                             reading->size);
  return advice;
}

static int
scan_number(const char **text)
{
  int number = 0;

  for (; g_ascii_isdigit(**text); ++*text)
    number = MIN(number * 10 + g_ascii_digit_value(**text), 99999);
  return number;
}

static char *
read_faces(Reading *reading, const char *word)
{
  char *advice = NULL;

  /* Up to a D9 each digit is a die, so "6521" needs no spaces. */
  for (; reading->size < 10 && *word && !advice; word++)
    advice = add_die(reading, g_ascii_digit_value(*word));
  if (reading->size < 10)
    return advice;

  int face = scan_number(&word);

  /* The highest face of these reads 0 or 00. */
  return add_die(reading,
                 face == 0 && (reading->size == 10 || reading->size == 100) ? reading->size : face);
}

static char *
read_word(Reading *reading, const char *word)
{
  const char *rest = word;
  int count = scan_number(&rest);

  if (!*rest)
    return read_faces(reading, word);

  /* W is a die in German. */
  gboolean sized = strchr("dDwW", *rest) && g_ascii_isdigit(rest[1]) && (count > 0 || rest == word);
  int size = sized ? (rest++, scan_number(&rest)) : 0;

  if (!sized || *rest) {
    g_autofree char *excerpt = st_text_dup_excerpt(word);

    return g_strdup_printf(
        _("“%s” is no die. Type dice as in D10 7 3, or 2D10 to have them rolled."), excerpt);
  }
  if (size < st_die_sizes_type.min || size > st_die_sizes_type.max)
    return g_strdup_printf(_("Dice go from D%g to D%g."), st_die_sizes_type.min,
                           st_die_sizes_type.max);

  char *advice = end_group(reading);

  reading->size = size;
  reading->announced = count;
  reading->typed = 0;
  return advice;
}

char *
st_step_read_dice(StStep *step, const char *text, int usual, StDice *source)
{
  g_auto(GStrv) words = g_strsplit_set(text, " \t,;:+", -1);
  g_auto(Reading) reading = {.source = source, .size = usual, .announced = -1};
  gboolean alike = TRUE;
  char *advice = NULL;

  for (char **word = words; *word && !advice; word++)
    advice = **word ? read_word(&reading, *word) : NULL;
  if (advice || (advice = end_group(&reading)))
    return advice;
  for (guint i = 1; i < reading.faces.n; i++)
    alike &= reading.faces.items[i] == reading.faces.items[0];
  if (alike && reading.faces.n > 0)
    reading.faces.n = reading.faces.items[0] != ST_D6;
  st_value_assign(&st_dice_type, &step->dice, &reading.dice);
  st_value_assign(&st_die_sizes_type, &step->faces, &reading.faces);
  return NULL;
}

char *
st_step_dup_typed_dice(const StStep *step)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < step->dice.n; i++) {
    if (i == 0 || st_step_die_faces(step, i) != st_step_die_faces(step, i - 1))
      g_string_append_printf(text, "%sD%d:", i > 0 ? " " : "", st_step_die_faces(step, i));
    g_string_append_printf(text, " %d", step->dice.items[i]);
  }
  return g_string_free(text, FALSE);
}
