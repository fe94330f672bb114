/* The quick reference on who acts, hiding, morale, ground and victory. */
#include "model/relief.h"
#include "print/sheets/reference.h"

#include "rules/traits.h"
#include "rules/transport.h"
#include <glib/gi18n.h>

void
st_write_sequence_rules(StFlow *flow, const StSheet *sheet)
{
  st_flow_heading(flow, _("Sequence of play"));
  st_write_from_rulebook(flow, sheet, st_explain_sequence);
}

void
st_write_hidden_rules(StReference *r)
{
  StFlow *flow = r->flow;
  const StSheet *sheet = r->sheet;
  const StHiddenRules *hidden = sheet->rules->hidden;

  st_flow_heading(flow, _("Hidden counters"));
  st_write_rule(flow, _("For each player."), _("Numbered HIP counters: %d. Fakes: %d."),
                hidden->counters, hidden->fakes);
  st_write_rule(flow, _("Moving."),
                _("One that goes over %s during a turn shows its units’ types. A fake may not."),
                st_sheet_distance(sheet, hidden->move_limit));
  st_write_rule(flow, _("Revealing."),
                _("A counter is revealed when it fires, directs fire, fights, suffers from fire or "
                  "is spotted. A fake is then removed."));
  st_write_role(r, ST_ROUTINE_SPOT);
}

void
st_write_morale_rules(StReference *r)
{
  const StRuleset *rules = r->sheet->rules;
  const StRoutine *thresholds = st_ruleset_routine(rules, ST_ROUTINE_THRESHOLDS);
  gboolean has_morale = st_fire_shakes(rules);

  if (has_morale || st_ruleset_routine(rules, ST_ROUTINE_RALLY))
    st_flow_heading(r->flow, _("Suppression and rallying"));
  if (has_morale && !(thresholds && st_routine_is_standard(thresholds))) {
    st_write_rule(r->flow, _("Pinned:"), "%s", _("It cannot move or start a melee."));
    st_write_rule(
        r->flow, _("Routed:"), "%s",
        _("It cannot attack, or end a move closer to any enemy than it was to the nearest."));
    st_write_rule(r->flow, _("Leaders."),
                  _("A unit’s leader is the best one within %s who is not routed."),
                  st_sheet_distance(r->sheet, rules->suppression->leader_range));
  }
  st_write_role(r, ST_ROUTINE_THRESHOLDS);
  if (has_morale)
    st_write_from_rulebook(r->flow, r->sheet, st_explain_rout);
  st_write_role(r, ST_ROUTINE_RALLY);
}

/* Each only where the map or the rules have a use for it. */
static void
write_banks_storeys_and_transport(StFlow *flow, const StSheet *sheet)
{
  gboolean banks = FALSE, storeys = FALSE, carriers = FALSE;

  ST_EACH(const StShape, line, sheet->map, st_line_element)
    banks |= st_shape_rise(line) != 0;
  ST_EACH(const StShape, area, sheet->map, st_area_element)
    storeys |= area->storeys > 1;
  ST_EACH(const StType, type, sheet->rules->tree, st_unit_type_element)
    carriers |= st_type_is_carrier(type);
  if (banks)
    st_write_rule(flow, _("Banks."), "%s",
                  _("A bank or a sunken lane as high as the eye hides a unit. In the lane, or at "
                    "the bank’s foot, it has the cover of a ditch."));
  if (storeys)
    st_write_rule(
        flow, _("Storeys."),
        _("Going to another is a move, and a move ends on the ground. Each adds %d m to the eye."),
        ST_STOREY_METRES);
  if (carriers)
    st_write_rule(flow, _("Transport."),
                  st_passengers_get_out_pinned(sheet->rules)
                      ? _("Mounting within %s, or being set down, is a move. Passengers cannot "
                          "act, and share the S of a carrier without armour. If it is lost, so is "
                          "a towed gun, and men get out pinned.")
                      : _("Mounting within %s, or being set down, is a move. Passengers cannot "
                          "act. If the carrier is lost they lose half their figures; a gun or a "
                          "unit with no figures is lost."),
                  st_sheet_length(sheet, ST_MOUNTING_REACH));
}

void
st_write_ground_rules(StFlow *flow, const StSheet *sheet)
{
  const StGroundRules *ground = sheet->rules->ground;
  StVictoryRules scoring = st_scenario_scoring(sheet->scenario, sheet->rules->victory);

  st_write_rule(flow, _("Ground."),
                _("Only the terrain on top counts, and the hill under it. A line covers "
                  "units within %s. Sight runs %s above the ground. A reinforcement enters within "
                  "%s of its edge."),
                st_sheet_distance(sheet, ground->cover_reach),
                st_sheet_height(sheet, ground->eye_height),
                st_sheet_distance(sheet, ground->entry_depth));
  if (st_map_relief(sheet->map))
    st_write_rule(flow, _("Slopes."),
                  _("Each 1 m climbed uses up %g m more of a move. A difference of less than %g m "
                    "is not high ground."),
                  ground->climb_cost, ground->least_rise);
  write_banks_storeys_and_transport(flow, sheet);
  st_write_rule(flow, _("Victory."),
                _("Score %d × the value of objectives held and %d × the value of enemy units "
                  "eliminated. A lead of %d wins. A side holds an objective if it alone has an "
                  "unrouted unit in the ring."),
                scoring.per_objective_value, scoring.per_loss_value, scoring.margin);
  st_write_rule(flow, _("Goals."),
                _("A scenario’s goals add points, or win outright whatever the score. A unit that "
                  "is neither pinned nor routed may leave the table from within %s of an edge."),
                st_sheet_distance(sheet, ground->entry_depth));
}
