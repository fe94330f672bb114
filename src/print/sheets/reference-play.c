/* The quick reference on who acts, hiding, morale, ground and victory. */
#include "print/sheets/reference.h"
#include "words/narration.h"

#include <glib/gi18n.h>

static void
write_command_points(StFlow *flow, const StCommandPointRules *rules)
{
  st_write_rule(flow, _("Command points."),
                rules->every_commander
                    ? _("At the start of its turn a side gets %d × Q + %dD6 for each leader on the "
                        "table; with none, just the dice.")
                    : _("At the start of its turn a side gets %d × Q + %dD6 for its highest leader "
                        "on the table; with none, just the dice."),
                rules->per_quality, rules->dice);
  st_write_rule(
      flow, _("Orders."),
      ngettext("Each costs %d point.", "Each costs %d points.", (gulong)rules->order_cost),
      rules->order_cost);
  st_write_rule(
      flow, _("Reaction fire."),
      ngettext("After an enemy move, a unit with range and sight may fire at the mover for "
               "%d kept point. Kept points lapse at the side’s next turn.",
               "After an enemy move, a unit with range and sight may fire at the mover for "
               "%d kept points. Kept points lapse at the side’s next turn.",
               (gulong)rules->reaction_cost),
      rules->reaction_cost);
}

static void
write_leader_roll(StFlow *flow, const StLeaderRollRules *rules)
{
  st_write_rule(flow, _("Leader roll."),
                ngettext("A side takes %d action free. Each further one needs a D6 of its "
                         "commander’s Q or less, or play passes.",
                         "A side takes %d actions free. Each further one needs a D6 of its "
                         "commander’s Q or less, or play passes.",
                         (gulong)rules->free_actions),
                rules->free_actions);
  if (rules->always_fails <= 6)
    st_write_rule(flow, _("Failure."), _("A roll of %d or more always fails."),
                  rules->always_fails);
  st_write_rule(flow, _("No leader."), _("Roll against %d."), rules->leaderless_quality);
  st_write_rule(flow, _("End of the turn."),
                _("Both sides pass in a row, or no unit is left that may act."));
}

static void
write_schedules(StFlow *flow, const StSheet *sheet)
{
  const StColumn columns[] = {{_("Activation"), 0.5}, {_("Active phases"), 0.5}};
  const StCommandDiceRules *rules = sheet->rules->command_dice;
  StTable table = st_table_begin_styled(flow, columns, 2, "c");
  int lowest = G_MAXINT, highest = 0;

  ST_EACH(const StSchedule, schedule, rules, st_schedule_element) {
    lowest = MIN(lowest, schedule->activation);
    highest = MAX(highest, schedule->activation);
  }
  ST_EACH(const StSchedule, schedule, rules, st_schedule_element) {
    g_autofree char *phases = st_dice_dup_text(schedule->phases);
    int next = G_MAXINT, from = schedule->activation;

    ST_EACH(const StSchedule, other, rules, st_schedule_element)
      if (other->activation > from)
        next = MIN(next, other->activation);

    const char *span = lowest == highest ? C_("activation", "any")
                       : from == highest ? st_sheet_format(sheet, _("%d or more"), from)
                       : from == lowest  ? st_sheet_format(sheet, _("%d or less"), next - 1)
                       : next > from + 1 ? st_sheet_format(sheet, "%d–%d", from, next - 1)
                                         : st_sheet_number(sheet, from);

    st_table_row(&table, (const char *[]){span, phases}, 0);
  }
  flow->y += 4;
}

static void
write_command_dice(StFlow *flow, const StSheet *sheet)
{
  const StCommandDiceRules *rules = sheet->rules->command_dice;

  st_write_rule(flow, _("1. Command."),
                _("Each platoon rolls its command dice, usually %d, and gives a squad one at most. "
                  "The HQ is a squad."),
                rules->dice);
  st_write_rule(flow, _("2. Morale."), _("Units rally."));
  st_write_rule(flow, _("3. Activation."),
                _("In each phase from 1 to %d, active squads go by falling activation, which is Q "
                  "unless stated."),
                rules->phases);
  st_write_rule(flow, _("Ties."), "%s",
                rules->ties == ST_TIES_SIDES
                    ? _("Each side rolls a D6, once a phase. They alternate, winner first, and "
                        "choose among their tied squads.")
                    : _("Each squad rolls a D6."));
  if (rules->fake_activation == ST_UNSET)
    st_write_rule(flow, _("Fakes."), _("Each has an activation, and may take a die like a squad."));
  else
    st_write_rule(flow, _("Fakes."),
                  _("Each has activation %d unless stated, and may take a die like a squad."),
                  rules->fake_activation);
  st_write_rule(flow, _("4. Combat."),
                _("An active squad has %d AP, lost if unspent. Its die is a pool of AP for the "
                  "whole round."),
                rules->free_ap);
  st_write_rule(
      flow, _("AP."),
      _("%g%% of a move costs %d, a shot %d, a melee %d, a grenade attack %d, a spot roll "
        "%d and calling a mission %d."),
      rules->move_share * 100, rules->move_cost, rules->fire_cost, rules->melee_cost,
      rules->grenade_cost, rules->spot_cost, rules->artillery_cost);
  write_schedules(flow, sheet);
}

void
st_write_sequence_rules(StFlow *flow, const StSheet *sheet)
{
  const StRuleset *rules = sheet->rules;
  StSequenceKind sequence = rules->mechanisms->sequence;

  st_flow_heading(flow, _("Sequence of play"));
  if (sequence == ST_SEQUENCE_COMMAND_POINTS)
    write_command_points(flow, rules->command_points);
  else if (sequence == ST_SEQUENCE_LEADER_ROLL)
    write_leader_roll(flow, rules->leader_roll);
  else if (sequence == ST_SEQUENCE_COMMAND_DICE)
    write_command_dice(flow, sheet);
  else
    st_write_rule(
        flow, _("Turns."),
        _("The sides alternate. The higher D6 starts, unless the scenario says who does."));
  if (sequence != ST_SEQUENCE_COMMAND_DICE)
    st_write_rule(flow, _("Limits for a unit in a turn."),
                  _("Moves: %d. Shots, melees and spot rolls together: %d."), rules->limits->moves,
                  rules->limits->attacks);
}

void
st_write_hidden_rules(StFlow *flow, const StSheet *sheet)
{
  const StHiddenRules *hidden = sheet->rules->hidden;
  const StSpottingRules *spotting = sheet->rules->spotting;
  const StColumn columns[] = {{_("Distance"), 0.55}, {_("Spots on"), 0.45}};

  st_flow_heading(flow, _("Hidden counters"));
  st_write_rule(flow, _("For each player."), _("Numbered HIP counters: %d. Fakes: %d."),
                hidden->counters, hidden->fakes);
  st_write_rule(flow, _("Moving."),
                _("One that goes over %s during a turn shows its units’ types. A fake may not."),
                st_sheet_distance(sheet, hidden->move_limit));
  st_write_rule(flow, _("Revealing."),
                _("A counter is revealed when it fires, directs fire, fights, suffers from fire or "
                  "is spotted. A fake is then removed."));
  st_write_rule(
      flow, _("Spotting."),
      _("It needs sight, and is certain within %s. Otherwise roll a D6 and add %d for each "
        "point of cover."),
      st_sheet_distance(sheet, spotting->automatic), spotting->per_cover);
  st_write_bands(flow, sheet, spotting, &st_spotting_band_element, columns, _("%d or less"));
}

void
st_write_morale_rules(StFlow *flow, const StSheet *sheet)
{
  const StSuppressionRules *rules = sheet->rules->suppression;

  if (sheet->rules->mechanisms->morale != ST_MORALE_SUPPRESSION)
    return;
  st_flow_heading(flow, _("Suppression and rallying"));
  st_write_rule(flow, _("Pinned:"), _("S over %d × Q. It cannot move or start a melee."),
                rules->pin_factor);
  st_write_rule(flow, _("Routed:"),
                _("S over %d × Q. It cannot attack, or end a move closer to any enemy than it was "
                  "to the nearest."),
                rules->rout_factor);
  st_write_rule(flow, _("Leaders."),
                _("The best one within %s who is not routed adds his rating to Q for both."),
                st_sheet_distance(sheet, rules->leader_range));
  st_write_rule(flow, _("Rally."),
                _("Once a turn, take off the leader’s rating, then the leader’s Q + the unit’s Q − "
                  "D6. With no leader his numbers are 0."));
  st_write_rule(
      flow, _("At S 0."),
      rules->second_step_after_rout
          ? _("Pinned becomes fresh, and routed becomes pinned with S = %d × Q. Nothing carries "
              "over. If the leader’s rating alone ended the rout, the unit still rolls.")
          : _("Pinned becomes fresh, and routed becomes pinned with S = %d × Q. That ends "
              "the rally."),
      rules->recovery_factor);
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
                st_sheet_length(sheet, ground->eye_height),
                st_sheet_distance(sheet, ground->entry_depth));
  st_write_rule(flow, _("Victory."),
                _("Score %d × the value of objectives held and %d × the value of enemy units "
                  "eliminated. A lead of %d wins. A side holds an objective if it alone has an "
                  "unrouted unit in the ring."),
                scoring.per_objective_value, scoring.per_loss_value, scoring.margin);
}
