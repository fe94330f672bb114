#include "view/unit-names.h"

#include <string.h>

/* A high number after a short word is a model, as in “MG 42” and “Flak 88”. */
enum {
  HIGHEST_USUAL_COUNT = 30,
  LONGEST_MODEL_WORD = 4
};

static gboolean
names_a_model(const StUnit *unit, const char *stem, guint64 number)
{
  return number > HIGHEST_USUAL_COUNT && strlen(stem) <= LONGEST_MODEL_WORD &&
         !strpbrk(stem, "0123456789") && g_ascii_strcasecmp(stem, unit->type) != 0;
}

char *
st_unit_dup_name_stem(const StUnit *unit)
{
  const char *space = unit->name ? strrchr(unit->name, ' ') : NULL;
  guint64 number;

  if (!space || !g_ascii_string_to_unsigned(space + 1, 10, 1, G_MAXINT, &number, NULL))
    return NULL;

  g_autofree char *stem = g_strndup(unit->name, (gsize)(space - unit->name));

  return names_a_model(unit, stem, number) ? NULL : g_steal_pointer(&stem);
}
