/* The cells that hold a list: a unit's weapons with their names, its own figures, and the
 * attributes that have no column. */
#include "base/limits.h"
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

/* Up to the next semicolon, which is doubled where it is part of a text. */
static char *
take_pair(const char **rest)
{
  GString *pair = g_string_new(NULL);
  const char *p = *rest;

  for (; *p && (p[0] != ';' || p[1] == ';'); p += *p == ';' ? 2 : 1)
    g_string_append_c(pair, *p);
  *rest = p + (*p != '\0');
  return g_strstrip(g_string_free(pair, FALSE));
}

/* "range=120cm; firepower=4". FALSE after refusing the cell. */
static gboolean
read_pairs(StForcesRow *self, StForcesColumn column, StNode *node)
{
  for (const char *rest = self->cells[column]; *rest;) {
    g_autofree char *text = take_pair(&rest);
    g_auto(GStrv) pair = g_strsplit(text, "=", 2);

    if (!pair[0])
      continue;

    const StField *field = pair[1] ? st_element_field(node->element, g_strstrip(pair[0])) : NULL;

    if (field && column == ST_FORCES_ATTRIBUTES && !st_forces_lacks_column(field->name))
      field = NULL;
    if (!field || !st_value_parse(field->type, st_node_slot(node, field), g_strstrip(pair[1]))) {
      g_autofree char *advice = field ? st_value_dup_advice(field->type, pair[1]) : NULL;

      st_forces_row_refuse(self, column,
                           advice ? advice
                           : column == ST_FORCES_ATTRIBUTES
                               ? _("Write attributes as an export does.")
                               /* Translators: keep the example as it is. */
                               : _("Write figures such as “range=120cm; firepower=4”."));
      return FALSE;
    }
  }
  return TRUE;
}

void
st_forces_row_set_stats(StForcesRow *self, StUnit *unit)
{
  g_autoptr(StNode) stats = st_node_new(&st_stats_element);
  StNode *old = st_node_child(unit, &st_stats_element);

  if (!st_forces_row_has(self, ST_FORCES_STATS) || !read_pairs(self, ST_FORCES_STATS, stats))
    return;
  if (old)
    st_node_free(old);
  if (strchr(self->cells[ST_FORCES_STATS], '='))
    st_node_insert(unit, NULL, g_steal_pointer(&stats));
}

void
st_forces_row_set_other_attributes(StForcesRow *self, gpointer node)
{
  if (!st_forces_row_has(self, ST_FORCES_ATTRIBUTES))
    return;

  g_autoptr(StNode) values = st_node_copy_values(node);

  for (const StField *field = values->element->fields; field->name; field++)
    if (st_forces_lacks_column(field->name) && field->use != ST_REQUIRED)
      st_node_reset(values, field);
  if (read_pairs(self, ST_FORCES_ATTRIBUTES, values))
    st_node_swap_values(node, values);
}
