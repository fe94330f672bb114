#include "checks/loose-ends.h"

#include <glib/gi18n.h>
#include <string.h>

static void
check_idle_units(const StSide *side, const StRuleset *rules, StProblems *problems)
{
  const StUnit *first = NULL;
  guint n = 0;

  ST_EACH(const StUnit, unit, side, st_unit_element) {
    const StType *type = st_ruleset_unit_type(rules, unit->type);

    if (type && !type->off_table && !st_point_is_set(unit->piece.at) && unit->arrives == ST_UNSET &&
        n++ == 0)
      first = unit;
  }
  if (first)
    st_node_report(
        first, problems, ST_WARNING,
        ngettext("%u unit is off the table and never arrives: “%s”. Place it, or give it "
                 "a turn to arrive on.",
                 "%u units are off the table and never arrive, such as “%s”. Place them, "
                 "or give them a turn to arrive on.",
                 n),
        n, st_node_name(first));
}

/* 2 for "Rifle squad 2", as the editor makes such names, and 0 for any other kind of name. */
static guint64
number_of(const StUnit *unit)
{
  const char *space = unit && unit->name ? strrchr(unit->name, ' ') : NULL;
  guint64 number;

  return space && g_ascii_string_to_unsigned(space + 1, 10, 1, G_MAXINT, &number, NULL) ? number
                                                                                        : 0;
}

static char *
dup_stem(const StUnit *unit)
{
  return number_of(unit) ? g_strndup(unit->name, (gsize)(strrchr(unit->name, ' ') - unit->name))
                         : NULL;
}

/* A “Rifle squad 2” in the open tells the enemy that there is a “Rifle squad 1” somewhere. */
static void
check_telling_names(const StSide *side, StProblems *problems)
{
  g_autoptr(GHashTable) highest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  ST_EACH(StUnit, unit, side, st_unit_element) {
    g_autofree char *stem = st_point_is_set(unit->piece.at) ? dup_stem(unit) : NULL;

    if (stem && number_of(unit) > number_of(g_hash_table_lookup(highest, stem)))
      g_hash_table_replace(highest, g_steal_pointer(&stem), unit);
  }
  ST_EACH(const StPiece, hip, side, st_hip_element) {
    ST_EACH(const StUnit, unit, hip, st_unit_element) {
      g_autofree char *stem = dup_stem(unit);
      const StUnit *open = stem ? g_hash_table_lookup(highest, stem) : NULL;

      if (open && number_of(open) > number_of(unit)) {
        st_node_report(open, problems, ST_WARNING,
                       _("The name “%s” tells the enemy that there is a “%s”, which is hidden. "
                         "Rename one of them."),
                       open->name, unit->name);
        return;
      }
    }
  }
}

void
st_check_loose_ends(const StDocument *document, StProblems *problems)
{
  if (st_document_view(document) || document->rules_missing)
    return;
  ST_EACH(const StSide, side, document->scenario, st_side_element) {
    check_idle_units(side, document->rules, problems);
    check_telling_names(side, problems);
  }
}
