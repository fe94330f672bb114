#include "words/setup-words.h"

#include "base/text.h"
#include "model/grid.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/supply.h"
#include "model/unit-type.h"

#include <glib/gi18n.h>

static const char *
name_zone(gconstpointer node, StId id)
{
  const StZone *zone = st_side_zone(st_node_enclosing(node, &st_side_element), id);

  return zone ? st_zone_name(zone) : id;
}

char *
st_unit_dup_entry(const StUnit *unit)
{
  static const char *const edges[] = {N_("north edge"), N_("east edge"), N_("south edge"),
                                      N_("west edge")};

  if (unit->entry_zone)
    /* Translators: where a reinforcement enters, a zone's name. */
    return g_strdup_printf(_("in %s"), name_zone(unit, unit->entry_zone));
  if (unit->enters.n == 0)
    return unit->edge == ST_UNSET ? NULL : g_strdup(_(edges[unit->edge]));

  const StMap *map = st_scenario_map(st_node_enclosing(unit, &st_scenario_element));
  g_autofree char *first = st_grid_dup_square(map, unit->enters.points[0]);
  g_autofree char *last = st_grid_dup_square(map, unit->enters.points[unit->enters.n - 1]);

  /* Translators: where a reinforcement enters, by grid squares. */
  return g_str_equal(first, last) ? g_strdup_printf(_("at %s"), first)
                                  : g_strdup_printf(_("between %s and %s"), first, last);
}

static void
add_arrival(GString *text, const StUnit *unit)
{
  g_autofree char *entry = st_unit_dup_entry(unit);

  if (unit->arrival_roll == ST_UNSET)
    g_string_append_printf(text, _("Arrives on turn %d"), unit->arrives);
  else
    g_string_append_printf(text, _("Arrives from turn %d on a roll of %d+"), unit->arrives,
                           unit->arrival_roll);
  if (entry)
    st_list_add(text, entry);
}

char *
st_piece_dup_whereabouts(const StPiece *piece)
{
  const StUnit *unit = ST_IS(piece, st_unit_element) ? (const StUnit *)piece : NULL;

  if (unit && st_unit_carrier(unit))
    return g_strdup_printf(_("Aboard %s"), st_node_name(st_unit_carrier(unit)));
  if (st_support(piece) == ST_SUPPORT_DECLINED)
    return g_strdup(_("Support that was not chosen"));

  GString *text = g_string_new(NULL);

  if (st_deploys(piece))
    g_string_printf(text, _("Sets up in %s"), name_zone(piece, st_deploys(piece)));
  else if (unit && unit->arrives != ST_UNSET)
    add_arrival(text, unit);
  else
    g_string_assign(text, _("Off the table"));
  if (st_support(piece) == ST_SUPPORT_OFFERED)
    st_list_add(text, _("if chosen"));
  return g_string_free(text, FALSE);
}

char *
st_piece_dup_setup_name(const StPiece *piece)
{
  if (ST_IS(piece, st_hip_element))
    return g_strdup_printf(_("HIP %d"), piece->number);
  if (ST_IS(piece, st_marker_element))
    return g_strdup(st_marker_name((const StMarker *)piece));
  if (!ST_IS(piece, st_fake_element))
    return g_strdup(st_node_name(piece));

  guint number = 1;

  for (const StNode *before = piece->node.previous; before; before = before->previous)
    number += ST_IS(before, st_fake_element);
  return g_strdup_printf(_("Fake %u"), number);
}

char *
st_side_dup_unplaced_names(const StSide *side)
{
  GString *names = g_string_new(NULL);

  ST_EACH_CHILD(child, side) {
    if (st_awaits_player(child) && st_takes_part(child)) {
      g_autofree char *name = st_piece_dup_setup_name((const StPiece *)child);

      st_list_add(names, name);
    }
  }
  return g_string_free(names, names->len == 0);
}

static char *
dup_zone_paragraph(const StSide *side, const StZone *zone)
{
  g_autoptr(GString) names = g_string_new(NULL);

  ST_EACH_BELOW(node, side) {
    if (zone->id && st_deploys(node) == zone->id && st_takes_part(node) &&
        !st_node_is_concealment(node)) {
      g_autofree char *name = st_piece_dup_setup_name((const StPiece *)node);

      st_list_add(names, name);
    }
  }
  return names->len > 0 ? g_strdup_printf(_("Set up in %s: %s."), st_zone_name(zone), names->str)
                        : NULL;
}

static char *
dup_supply_paragraph(const StSide *side, const StRuleset *rules)
{
  int hips = st_side_supply(side, rules, &st_hip_element),
      fakes = st_side_supply(side, rules, &st_fake_element);

  if (!st_side_concealment_zone(side, NULL, ST_NOWHERE) || hips + fakes == 0)
    return NULL;
  if (st_ruleset_is_free(rules) && !st_node_child(side, &st_supply_element))
    return g_strdup(_("Each player chooses which of these units to hide, and adds his fakes."));
  return g_strdup_printf(_("Each player chooses which of these units to hide. HIP counters: up to "
                           "%d. Fakes: up to %d."),
                         hips, fakes);
}

static char *
dup_support_paragraph(const StSide *side)
{
  g_autoptr(GString) names = g_string_new(NULL);
  int budget = st_side_budget(side);

  ST_EACH_BELOW(node, side) {
    if (st_support(node) == ST_SUPPORT_OFFERED) {
      g_autofree char *name = st_piece_dup_setup_name((const StPiece *)node);
      g_autofree char *item = g_strdup_printf("%s (%d)", name, st_support_cost(node));

      st_list_add(names, budget == ST_UNSET ? name : item);
    }
  }
  if (names->len == 0)
    return NULL;
  if (budget == ST_UNSET)
    return g_strdup_printf(_("Take any of this support: %s."), names->str);
  return g_strdup_printf(ngettext("Choose support for up to %d point: %s.",
                                  "Choose support for up to %d points: %s.", (gulong)budget),
                         budget, names->str);
}

static void
add_paragraph(GStrvBuilder *paragraphs, char *text)
{
  if (text)
    g_strv_builder_add(paragraphs, text);
  g_free(text);
}

GStrv
st_side_dup_setup_paragraphs(const StSide *side, const StRuleset *rules)
{
  g_autoptr(GStrvBuilder) paragraphs = g_strv_builder_new();

  if (st_side_must_set_up(side)) {
    ST_EACH(const StZone, zone, side, st_zone_element)
      add_paragraph(paragraphs, dup_zone_paragraph(side, zone));
    add_paragraph(paragraphs, dup_supply_paragraph(side, rules));
    add_paragraph(paragraphs, dup_support_paragraph(side));
  }
  return g_strv_builder_end(paragraphs);
}
