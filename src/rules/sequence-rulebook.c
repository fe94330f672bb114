/* The quick reference on who acts when, on reactions and on routs. */
#include "rules/rulebook.h"
#include "rules/sequence.h"
#include "words/narration.h"

#include <glib/gi18n.h>

void
st_explain_command_points(StRulebook *book)
{
  const StCommandPointRules *rules = book->rules->command_points;

  st_rulebook_add(
      book, _("Command points."),
      rules->every_commander
          ? _("At the start of its turn a side gets %d × Q + %dD6 for each leader on the "
              "table; with none, just the dice.")
          : _("At the start of its turn a side gets %d × Q + %dD6 for its highest leader "
              "on the table; with none, just the dice."),
      rules->per_quality, rules->dice);
  st_rulebook_add(
      book, _("Orders."),
      ngettext("Each costs %d point.", "Each costs %d points.", (gulong)rules->order_cost),
      rules->order_cost);
  if (st_reaction_cost(book->rules) != ST_UNSET)
    st_rulebook_add(
        book, _("Kept points."), "%s",
        rules->from_the_start
            ? _("They lapse at the side’s next turn. The second side rolls some before the game.")
            : _("They lapse at the side’s next turn."));
}

void
st_explain_leader_roll(StRulebook *book)
{
  const StLeaderRollRules *rules = book->rules->leader_roll;

  st_rulebook_add(book, _("Leader roll."),
                  ngettext("A side takes %d action free. Each further one needs a D6 of its "
                           "commander’s Q or less, or play passes.",
                           "A side takes %d actions free. Each further one needs a D6 of its "
                           "commander’s Q or less, or play passes.",
                           (gulong)rules->free_actions),
                  rules->free_actions);
  if (rules->always_fails <= 6)
    st_rulebook_add(book, _("Failure."), _("A roll of %d or more always fails."),
                    rules->always_fails);
  st_rulebook_add(book, _("No leader."), _("Roll against %d."), rules->leaderless_quality);
  st_rulebook_add(book, _("End of the turn."),
                  _("Both sides pass in a row, or no unit is left that may act."));
}

static char *
dup_span(const StSchedule *schedule)
{
  int from = schedule->activation, next = G_MAXINT;
  gboolean lowest = TRUE;

  ST_EACH(const StSchedule, other, schedule->node.parent, st_schedule_element) {
    next = other->activation > from ? MIN(next, other->activation) : next;
    lowest &= other->activation >= from;
  }
  if (next == G_MAXINT)
    return lowest ? g_strdup(C_("activation", "any")) : g_strdup_printf(_("%d or more"), from);
  if (lowest)
    return g_strdup_printf(_("%d or less"), next - 1);
  return next > from + 1 ? g_strdup_printf("%d–%d", from, next - 1) : g_strdup_printf("%d", from);
}

static void
explain_schedules(StRulebook *book)
{
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);

  g_ptr_array_add(cells, g_strdup(_("Activation")));
  g_ptr_array_add(cells, g_strdup(_("Active phases")));
  ST_EACH(const StSchedule, schedule, book->rules->command_dice, st_schedule_element) {
    g_ptr_array_add(cells, dup_span(schedule));
    g_ptr_array_add(cells, st_dice_dup_text(schedule->phases));
  }
  book->table(book, cells, 2);
}

void
st_explain_command_dice(StRulebook *book)
{
  const StCommandDiceRules *rules = book->rules->command_dice;

  st_rulebook_add(
      book, _("1. Command."),
      _("Each platoon rolls its command dice, usually %d, and gives a squad one at most. "
        "The HQ is a squad."),
      rules->dice);
  st_rulebook_add(book, _("2. Morale."), _("Units rally."));
  st_rulebook_add(
      book, _("3. Activation."),
      _("In each phase from 1 to %d, active squads go by falling activation, which is Q "
        "unless stated."),
      rules->phases);
  st_rulebook_add(book, _("Ties."), "%s",
                  rules->ties == ST_TIES_SIDES
                      ? _("Each side rolls a D6, once a phase. They alternate, winner first, and "
                          "choose among their tied squads.")
                      : _("Each squad rolls a D6."));
  if (rules->fake_activation == ST_UNSET)
    st_rulebook_add(book, _("Fakes."),
                    _("Each has an activation, and may take a die like a squad."));
  else
    st_rulebook_add(book, _("Fakes."),
                    _("Each has activation %d unless stated, and may take a die like a squad."),
                    rules->fake_activation);
  st_rulebook_add(book, _("4. Combat."),
                  _("An active squad has %d AP, lost if unspent. Its die is a pool of AP for the "
                    "whole round."),
                  rules->free_ap);
  st_rulebook_add(
      book, _("AP."),
      _("%g%% of a move costs %d, a shot %d, a melee %d, a grenade attack %d, a spot roll "
        "%d and calling a mission %d."),
      rules->move_share * 100, rules->move_cost, rules->fire_cost, rules->melee_cost,
      rules->grenade_cost, rules->spot_cost, rules->artillery_cost);
  explain_schedules(book);
}

void
st_explain_alternating(StRulebook *book)
{
  st_rulebook_add(
      book, _("Turns."),
      _("The sides alternate. The higher D6 starts, unless the scenario says who does."));
}

static void
explain_draws(StRulebook *book, const char *lead, const StDrawRules *rules)
{
  const char *const holders[] = {
      [ST_EACH_UNIT] = _("Each turn, put in %d for each counter on the table, flags included. What "
                         "is lost leaves its own in."),
      [ST_EACH_PLATOON] = _("Each turn, put in %d for each platoon, or for a side that has none."),
      [ST_EACH_SIDE] = _("Each turn, put in %d for each side.")};
  g_autoptr(GString) text = g_string_new(NULL);

  st_rulebook_add(book, lead, holders[rules->each], rules->copies);
  if (rules->each == ST_EACH_SIDE)
    st_story_add(text, "%s", _("All units of that side may act."));
  else if (rules->named)
    st_story_add(text, "%s", _("The enemy is told only the side. Those that it names may act."));
  else
    st_story_add(text, "%s",
                 rules->each == ST_EACH_UNIT
                     ? _("It shows a side, which acts with one counter that has a turn left.")
                     : _("It shows a side, which acts with one platoon that has a turn left."));
  if (rules->each == ST_EACH_UNIT)
    st_story_add(
        text, "%s",
        _("Units under a flag act together. A reinforcement enters on any draw of its side."));
  else if (rules->each == ST_EACH_PLATOON)
    st_story_add(text, "%s", _("A fake, or a unit in no platoon, may join any draw of its side."));
  if (book->rules->barrage)
    st_story_add(text, "%s", _("A battery fires when its spotter acts."));
  st_rulebook_add(book, _("Draw one."), "%s", text->str);
  if (rules->enders == 0)
    st_rulebook_add(book, _("End of the turn."), "%s", _("None is left."));
  else
    st_rulebook_add(book, _("End of the turn."),
                    _("Put in %d for no side. The turn ends once %d of those are out."),
                    rules->enders, rules->ends_after);
}

void
st_explain_deck(StRulebook *book)
{
  explain_draws(book, _("Cards."), book->rules->deck);
}

void
st_explain_bag(StRulebook *book)
{
  explain_draws(book, _("Chits."), book->rules->bag);
}

static void
explain_reactions(StRulebook *book)
{
  const StReactionRules *rules = book->rules->reactions;
  int cost = st_reaction_cost(book->rules);
  g_autoptr(GString) text = g_string_new(NULL);

  st_story_add(text, "%s",
               rules->along_path ? _("A unit may fire at a mover anywhere on its path. If pinned "
                                     "or worse, it stops there.")
                                 : _("A unit may fire at a mover where its move ends."));
  if (rules->unpaid > 0)
    st_story_add(text, _("Free in each turn: %d."), rules->unpaid);
  if (cost != ST_UNSET && st_sequence_of(book->rules)->currency == ST_PAYS_AP)
    st_story_add(text, _("It costs %d AP from its die."), cost);
  else if (cost != ST_UNSET)
    st_story_add(
        text, ngettext("It costs %d kept point.", "It costs %d kept points.", (gulong)cost), cost);
  else if (rules->unpaid == 0)
    st_story_add(text, "%s", _("It must be on overwatch."));
  st_rulebook_add(book, _("Reaction fire."), "%s", text->str);
  if (rules->overwatch > 0)
    st_rulebook_add(book, _("Overwatch."),
                    ngettext("In place of moving and firing, a unit may take %d free reaction "
                             "until it can act again.",
                             "In place of moving and firing, a unit may take %d free reactions "
                             "until it can act again.",
                             (gulong)rules->overwatch),
                    rules->overwatch);
}

void
st_explain_sequence(StRulebook *book)
{
  const StSequence *sequence = st_sequence_of(book->rules);
  const StTurnLimits *limits = book->rules->limits;

  if (sequence->explain)
    sequence->explain(book);
  if (sequence->currency != ST_PAYS_AP)
    st_rulebook_add(book, _("Limits for a unit in a turn."),
                    _("Moves: %d. Shots, melees and spot rolls together: %d."), limits->moves,
                    limits->attacks);
  if (st_rules_have_reactions(book->rules))
    explain_reactions(book);
}

void
st_explain_rout(StRulebook *book)
{
  if (book->rules->rout->runs)
    st_rulebook_add(
        book, _("Running."), "%s",
        _("Before it may rally, a routed unit that an enemy sees makes a free move away "
          "from him: half a move or more, or to cover, a leader or the edge."));
}
