#include "lab/revisions.h"

#include "base/arrays.h"
#include "lab/rule-changes.h"
#include "playtest/scenario-changes.h"

#include <glib/gi18n.h>

enum {
  MOST_LINES = 12 /* on the scenario, and again on the rules */
};

static void
cut_short(GPtrArray *lines, guint from)
{
  guint more = lines->len - MIN(lines->len, from + MOST_LINES);

  if (more < 2)
    return;
  g_ptr_array_set_size(lines, (int)(from + MOST_LINES));
  g_ptr_array_add(lines,
                  g_strdup_printf(ngettext("%u more change", "%u more changes", more), more));
}

GPtrArray *
st_playtests_dup_revisions(const StPlaytest *before, const StPlaytest *after)
{
  GPtrArray *lines = st_scenarios_dup_changes(before->scenario, after->scenario);
  g_autoptr(GArray) changes = st_rules_dup_changes(before->rules, after->rules);

  cut_short(lines, 0);

  guint on_scenario = lines->len;

  for (ST_ITEMS(const StRuleChange, change, changes))
    g_ptr_array_add(lines, g_strdup_printf(_("%s: %s"), change->part, change->text));
  cut_short(lines, on_scenario);
  for (guint i = 0; i < before->n_sides; i++)
    if (before->sides[i].temper != after->sides[i].temper)
      g_ptr_array_add(lines, g_strdup_printf(_("Temper of %s: %s → %s"),
                                             st_node_name(after->sides[i].side),
                                             st_temper_name(before->sides[i].temper),
                                             st_temper_name(after->sides[i].temper)));
  if (before->games != after->games)
    g_ptr_array_add(lines, g_strdup_printf(_("Games: %u → %u"), before->games, after->games));
  return lines;
}
