/* The cells that hold a list: a unit's weapons with their names, and its own figures. */
#include "base/limits.h"
#include "base/text.h"
#include "import/forces/row.h"
#include "import/forces/words.h"
#include "model/value-advice.h"
#include "model/value-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Up to the next separator that is not in brackets. */
static gsize
span_of_weapon(const char *text)
{
  gsize n = 0;

  for (int depth = 0; text[n] && (depth > 0 || !strchr(",;+/", text[n])); n++)
    depth += (text[n] == '(') - (text[n] == ')');
  return n;
}

/* "machine-gun (MG 42)". It takes the text apart. */
static void
add_weapon(StForcesRow *self, const StRuleset *rules, char *text, gpointer holder)
{
  StId type = st_forces_find_type(rules, &st_weapon_type_element, text);
  char *name = !type && g_str_has_suffix(text, ")") ? strchr(text, '(') : NULL;

  if (name) {
    text[strlen(text) - 1] = '\0';
    *name++ = '\0';
    type = st_forces_find_type(rules, &st_weapon_type_element, g_strchomp(text));
  }
  if (type) {
    StWeapon *weapon = st_node_add(holder, &st_weapon_element);

    weapon->type = type;
    weapon->name = name && *name ? g_strdup(name) : NULL;
  } else if (*text || name) {
    st_forces_row_refuse(self, ST_FORCES_WEAPONS,
                         _("Write weapon types of the rules, with + between them."));
  }
}

void
st_forces_row_add_weapons(StForcesRow *self, const StRuleset *rules, gpointer holder)
{
  const char *rest = self->cells[ST_FORCES_WEAPONS];

  for (guint n = 1; *rest; n++) {
    gsize span = n < ST_MAX_WEAPONS ? span_of_weapon(rest) : strlen(rest);
    g_autofree char *text = g_strstrip(g_strndup(rest, span));

    add_weapon(self, rules, text, holder);
    rest += span + (rest[span] != '\0');
  }
}

void
st_forces_row_add_stats(StForcesRow *self, StUnit *unit)
{
  g_auto(GStrv) pairs = g_strsplit(self->cells[ST_FORCES_STATS], ";", -1);
  g_autoptr(StNode) stats = st_node_new(&st_stats_element);
  gboolean any = FALSE;

  for (guint i = 0; pairs[i]; i++) {
    g_auto(GStrv) pair = g_strsplit(g_strstrip(pairs[i]), "=", 2);

    if (!pair[0])
      continue;

    const StField *field =
        pair[1] ? st_element_field(&st_stats_element, g_strstrip(pair[0])) : NULL;

    if (!field || !st_value_parse(field->type, st_node_slot(stats, field), g_strstrip(pair[1]))) {
      g_autofree char *advice = field ? st_value_dup_advice(field->type, pair[1]) : NULL;

      st_forces_row_refuse(self, ST_FORCES_STATS,
                           /* Translators: keep the example as it is. */
                           advice ? advice
                                  : _("Write figures such as “range=120cm; firepower=4”."));
      return;
    }
    any = TRUE;
  }
  if (any)
    st_node_append(unit, g_steal_pointer(&stats));
}
