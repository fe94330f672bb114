#include "words/marker-words.h"

#include "base/text.h"
#include "model/procedure.h"

#include <glib/gi18n.h>

GPtrArray *
st_ruleset_dup_marker_ids(const StRuleset *rules)
{
  GPtrArray *ids = g_ptr_array_new();

  for (guint i = 0; st_usual_marker_types[i]; i++)
    g_ptr_array_add(ids, (gpointer)g_intern_static_string(st_usual_marker_types[i]));
  ST_EACH(const StTerrain, type, rules->tree, st_marker_type_element)
    if (!g_strv_contains(st_usual_marker_types, type->id))
      g_ptr_array_add(ids, (gpointer)type->id);
  return ids;
}

const char *
st_ruleset_marker_name(const StRuleset *rules, StId type)
{
  const StTerrain *own = st_ruleset_marker_type(rules, type);

  return own ? st_rules_entry_name(own) : st_marker_type_name(type);
}

static void
tell_going(GString *text, const StTerrain *type)
{
  double foot = st_terrain_cost(type, FALSE), vehicle = st_terrain_cost(type, TRUE);

  if (isinf(foot))
    st_story_add(text, "%s", _("It stops units on foot."));
  else if (foot > 1)
    st_story_add(text, _("On foot, the way through it counts × %g."), foot);
  if (isinf(vehicle))
    st_story_add(text, "%s", _("It stops vehicles."));
  else if (vehicle > 1)
    st_story_add(text, _("For a vehicle, the way through it counts × %g."), vehicle);
}

char *
st_marker_type_dup_effect(const StRuleset *rules, StId id)
{
  const StTerrain *type = st_ruleset_marker_type(rules, id);
  GString *text = g_string_new(NULL);

  if (type) {
    tell_going(text, type);
    if (type->stops)
      st_story_add(text, "%s", _("A move ends where it enters one."));
    if (type->cover > 0)
      st_story_add(text, _("It gives cover %d."), type->cover);
    if (type->blocks_sight)
      st_story_add(text, "%s", _("It blocks sight."));
    if (type->comes_from == ST_FROM_GUNS && rules->barrage)
      st_story_add(text, "%s", _("A gun may fire it as a mission, which scatters."));
    if (type->comes_from == ST_FROM_VEHICLES)
      st_story_add(text, "%s", _("A destroyed vehicle leaves one."));
    if (type->lasts != ST_UNSET)
      st_story_add(text,
                   ngettext("It lasts %d turn, counting the one in which it comes.",
                            "It lasts %d turns, counting the one in which it comes.",
                            (gulong)type->lasts),
                   type->lasts);
  }
  ST_EACH(const StProcedure, check, rules->tree, st_check_rule_element)
    if (check->marker == id)
      st_story_add(text, _("Each unit that enters takes the check “%s”."),
                   st_rule_part_name(check));
  if (text->len == 0)
    st_story_add(text, "%s", _("These rules give it no effect."));
  return g_string_free(text, FALSE);
}
