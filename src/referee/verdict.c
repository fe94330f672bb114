#include "referee/verdict.h"

#include "referee/logged-dice.h"
#include "rules/action.h"
#include "rules/artillery.h"
#include "rules/sequence.h"

#define IMPACT_ALLOWANCE 0.1

void
st_verdict_clear(StVerdict *verdict)
{
  if (verdict->text)
    g_string_free(verdict->text, TRUE);
  verdict->text = NULL;
}

void
st_verdict_add(StVerdict *verdict, StRule rule, const char *format, ...)
{
  va_list args;

  if (verdict->text) {
    g_string_append_c(verdict->text, ' ');
  } else {
    verdict->text = g_string_new(NULL);
    verdict->rule = rule;
  }
  va_start(args, format);
  g_string_append_vprintf(verdict->text, format, args);
  va_end(args);
}

static gboolean
is_near(const StCase *c, double distance, double limit)
{
  return distance < limit + MAX(c->battle->tolerance, IMPACT_ALLOWANCE) + 0.005;
}

static void
compare_impact(StVerdict *verdict, const StCase *c, StPoint right)
{
  double off = st_distance(right, c->order->impact);

  if (!is_near(c, off, 0))
    st_verdict_add(
        verdict, ST_RULE_ARTILLERY,
        _("The impact should be at x %.1f and y %.1f, which is %s from where it was played."),
        right.x, right.y, ST_FINE_DISTANCE(off, c->battle->scenario));
}

/* Whether some roll strays that far: by whole steps, and at least one unless it can be a hit. */
static gboolean
some_roll_strays(const StCase *c, double error, double step)
{
  double steps = fmax(round(error / step), c->order->scatter >= 0);

  return step <= 0 || is_near(c, fabs(error - steps * step), 0);
}

/* For a shot that has its result but not all of its dice. */
static void
compare_unrolled_scatter(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StStep *played = c->order;
  double step = st_battle_metres(c->battle, c->battle->rules->barrage->step),
         error = st_distance(played->at, played->impact);

  if (played->scatter == ST_UNSET && is_near(c, error, 0)) {
    st_verdict_add(verdict, ST_RULE_ARTILLERY, "%s",
                   _("This fire is not yet ranged in, so it must roll for scatter."));
    verdict->lacks_dice = TRUE;
  } else if (!is_near(c, error, right->greatest_error)) {
    st_verdict_add(verdict, ST_RULE_ARTILLERY,
                   _("The impact is %s from the aim point, but it can stray only %s."),
                   ST_FINE_DISTANCE(error, c->battle->scenario),
                   ST_FINE_DISTANCE(right->greatest_error, c->battle->scenario));
  } else if (played->scatter != ST_SCATTER_HIT && played->error == ST_UNSET &&
             !some_roll_strays(c, error, step)) {
    st_verdict_add(
        verdict, ST_RULE_ARTILLERY,
        _("The impact is %s from the aim point, but a miss strays by whole steps of %s."),
        ST_FINE_DISTANCE(error, c->battle->scenario), ST_FINE_DISTANCE(step, c->battle->scenario));
  } else if (played->scatter != ST_UNSET) {
    compare_impact(
        verdict, c,
        played->scatter < 0
            ? played->at
            : st_point_at_bearing(played->at, played->scatter,
                                  played->error == ST_UNSET ? error : played->error * step));
  }
}

static void
report_error_die(StVerdict *verdict, const StCase *c, const StAim *aim, int faces)
{
  st_verdict_add(verdict, ST_RULE_ARTILLERY,
                 _("The error die should be a D%d, not a D%d (range to the spotter: %s; "
                   "earlier ranging rounds: %d)."),
                 faces, c->order->error_die,
                 ST_DISTANCE(aim->distance + c->slack, c->battle->scenario), aim->rounds);
  verdict->lacks_dice = TRUE;
}

/* For a shot that rolls no scatter. */
static void
compare_certain_impact(StVerdict *verdict, const StCase *c, const StStep *right)
{
  if (c->order->scatter < 0 && c->order->error_die == ST_UNSET)
    compare_impact(verdict, c, right->impact);
  else
    st_verdict_add(
        verdict, ST_RULE_ARTILLERY, "%s",
        st_case_continues_effect(c)
            ? _("Later turns of fire for effect fall where the first did, with no error die.")
            : _("This fire is ranged in, so it falls on target with no error die."));
}

/* A bearing and an error that are written beside the dice must be what those give. */
static void
compare_hex_reading(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StStep *played = c->order;

  if ((played->scatter == ST_UNSET || played->scatter % 360 == right->scatter) &&
      (played->error == ST_UNSET || played->error == MAX(right->error, 0)))
    return;
  if (right->scatter == ST_SCATTER_HIT)
    st_verdict_add(verdict, ST_RULE_ARTILLERY, "%s", _("These dice give a hit."));
  else
    st_verdict_add(verdict, ST_RULE_ARTILLERY,
                   _("These dice give an error of %d on a bearing of %d."), right->error,
                   right->scatter);
}

static void
compare_scatter(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StStep *played = c->order;
  const StScatterSystem *system = st_scatter_system(c->battle->rules);
  gboolean plain = system->plain_dice;
  StAim aim = st_case_aim(c);
  int faces = st_scatter_most_steps(c->battle->rules, &aim);

  if (right->scatter == ST_UNSET)
    compare_certain_impact(verdict, c, right);
  else if (!plain && played->error_die != ST_UNSET && played->error_die != faces)
    report_error_die(verdict, c, &aim, faces);
  else if (plain && played->dice.n == 0 && played->scatter > 0 &&
           played->scatter % system->degrees_apart != 0)
    st_verdict_add(
        verdict, ST_RULE_ARTILLERY,
        _("The error should follow one of six directions, %d degrees apart, not a bearing of %d."),
        system->degrees_apart, played->scatter);
  else if (!plain && played->scatter >= 0 && played->error != ST_UNSET &&
           (played->error < 1 || played->error > faces))
    st_verdict_add(verdict, ST_RULE_ARTILLERY, _("The error die is a D%d, which cannot show %d."),
                   faces, played->error);
  else if (plain
               ? played->dice.n == 0
               : played->scatter == ST_UNSET || (played->scatter >= 0 && played->error == ST_UNSET))
    compare_unrolled_scatter(verdict, c, right);
  else
    compare_impact(verdict, c, right->impact);
  if (plain && played->dice.n > 0 && right->scatter != ST_UNSET && !verdict->text)
    compare_hex_reading(verdict, c, right);
}

static void
compare_attack_played(StVerdict *verdict, const StCase *c, const StStep *right,
                      const StStep *attack)
{
  const StCounter *target = st_battle_find(c->battle, attack->target);
  const StCounter *first = st_position_next_under(c->battle->position, target, NULL);

  if (st_step_attack(c->order, attack->target) != attack)
    st_verdict_add(verdict, st_step_action(right)->rule, _("%s should be attacked only once."),
                   st_case_name(c, target));
  else if (first && st_position_next_under(c->battle->position, target, first))
    st_verdict_add(verdict, st_step_action(right)->rule,
                   _("Each unit under %s should have a roll of its own."), st_case_name(c, target));
  else if (!st_step_attack(right, st_counter_id(first ? first : target)))
    st_verdict_add(verdict, st_step_action(right)->rule,
                   st_step_has(right, ST_TRAIT_SCATTERS)
                       ? _("%s is not in the impact area and should not be attacked.")
                       : _("%s should take no sniper roll of its own."),
                   st_case_name(c, target));
}

static void
compare_attacks(StVerdict *verdict, const StCase *c, const StStep *right)
{
  gboolean shell = st_step_has(right, ST_TRAIT_SCATTERS);
  StRule rule = st_step_action(right)->rule;

  ST_EACH(const StStep, attack, right, st_attack_element) {
    const StStep *played = st_logged_attack(c->order, c->battle->position, attack->target);
    const StCounter *target = st_battle_find(c->battle, attack->target);

    if (played && played->dice.n > 0 && played->dice.n != attack->dice.n)
      st_verdict_add(verdict, rule,
                     ngettext("The attack on %s takes %u die, not %u.",
                              "The attack on %s takes %u dice, not %u.", attack->dice.n),
                     st_case_name(c, target), attack->dice.n, played->dice.n);
    else if (!played && target->kind == ST_COUNTER_UNIT &&
             !st_step_condition(c->order, attack->target))
      st_verdict_add(verdict, rule,
                     shell
                         ? _("%s is in the impact area and should be attacked.")
                         : _("%s tied in the selection and should take a sniper roll of its own."),
                     st_case_name(c, target));
    else
      continue;
    verdict->lacks_dice = TRUE;
  }
  ST_EACH(const StStep, attack, c->order, st_attack_element)
    compare_attack_played(verdict, c, right, attack);
}

static void
compare_dice(StVerdict *verdict, const StCase *c, const StLoggedDice *log)
{
  guint had = c->order->dice.n;

  /* Dice that nothing asked for do no harm, unless they can be handed out. */
  gboolean handed_out =
      ST_STEP_USES(c->order, formation) && c->battle->sequence->currency == ST_PAYS_AP;

  if (had == 0 || had == log->asked || (log->asked == 0 && !handed_out))
    return;
  if (st_step_has(c->order, ST_TRAIT_MUTUAL) && log->dice.ran_out)
    st_verdict_add(
        verdict, ST_RULE_MELEE, "%s",
        _("These dice leave the melee undecided: when both sides fail, they roll another pair."));
  else if (st_step_has(c->order, ST_TRAIT_MUTUAL))
    return; /* Its result shows whether rolling on did any harm. */
  else
    st_verdict_add(
        verdict, st_step_action(c->order)->rule,
        ngettext("This takes %u die, not %u.", "This takes %u dice, not %u.", log->asked),
        log->asked, had);
  verdict->lacks_dice = TRUE;
}

/* Dice for a choice among several, where the fire could fall on one open unit only. */
static void
compare_needless_selection(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StSelect *select = st_node_child(c->order, &st_select_element);

  if (!st_step_has(right, ST_TRAIT_DIRECT_FIRE) || !select || select->dice.n < 2 ||
      st_node_child(right, &st_select_element) || !st_node_child(right, &st_condition_element) ||
      st_counter_is_concealed(st_case_target(c)))
    return;
  st_verdict_add(verdict, ST_RULE_SELECTION,
                 _("%s stands alone, so there should be no random selection."),
                 st_case_name(c, st_case_target(c)));
}

static void
compare_winner(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StSide *winner = st_scenario_side(c->battle->scenario, right->side);
  gboolean ends = st_step_has(right, ST_TRAIT_ENDS_GAME);

  if (c->order->side == right->side ||
      (!c->order->side && !st_node_child(c->order, &st_score_element)))
    return;
  if (!winner)
    st_verdict_add(verdict, ST_RULE_VICTORY, "%s", _("The game should be a draw."));
  else
    st_verdict_add(verdict, st_step_action(right)->rule,
                   ends ? _("The victory should go to %s.") : _("The initiative should go to %s."),
                   st_node_name(winner));
}

static gboolean
differ(int played, int right)
{
  return played != ST_UNSET && right != ST_UNSET && played != right;
}

static void
compare_result(StVerdict *verdict, const StCase *c, const StStep *right)
{
  const StStep *played = c->order;

  st_verdict_compare_scores(verdict, c, right);
  if (st_step_has_winner(played))
    compare_winner(verdict, c, right);
  else if (differ(played->points, right->points))
    st_verdict_add(verdict, ST_RULE_COMMAND, _("The command points for %s should be %d, not %d."),
                   st_node_name(st_scenario_side(c->battle->scenario, played->side)), right->points,
                   played->points);
  else if (differ(played->success, right->success) && !st_step_has(played, ST_TRAIT_HANDS_OVER))
    st_verdict_add(verdict, st_step_action(played)->rule, "%s",
                   right->success ? _("This roll should succeed.") : _("This roll should fail."));
  else if (differ(played->success, right->success))
    st_verdict_add(verdict, ST_RULE_COMMAND, "%s",
                   right->success ? _("This leader roll should succeed.")
                                  : _("This leader roll should fail, and play should pass."));
  else if (played->victim && right->victim && played->victim != right->victim &&
           st_node_child(played, &st_select_element))
    st_verdict_add(verdict, ST_RULE_SELECTION, _("The selection does not make %s the victim."),
                   st_case_name(c, st_case_partner(c)));
  else
    st_verdict_compare_effects(verdict, c, right);
}

StVerdict
st_verdict_on(StCase c)
{
  StLoggedDice log = st_logged_dice(c.order, c.battle->position);
  gboolean shell = st_step_has(c.order, ST_TRAIT_SCATTERS);
  StVerdict verdict = {0};

  c.dice = &log.dice;
  c.as_played = TRUE;

  g_autoptr(StStep) right = st_case_work_out(&c);

  /* With no dice to work it out from, the step itself must say what came up. */
  if (st_step_action(c.order)->dup_outcomes && c.order->ends_turn != TRUE &&
      !st_position_side_of(c.battle->position, c.order))
    st_verdict_add(&verdict, ST_RULE_SEQUENCE, "%s",
                   _("This draw names no side, and does not end the turn."));
  if (!st_verdict_compare_die_sizes(&verdict, &c, right) ||
      !st_verdict_compare_named_rolls(&verdict, &c, right))
    return verdict;
  compare_dice(&verdict, &c, &log);
  if (shell && !verdict.text)
    compare_scatter(&verdict, &c, right);
  if (log.dice.ran_out && !shell) {
    if (c.order->dice.n == 0 && !st_verdict_check_outcomes(&verdict, &c))
      st_verdict_check_unrolled(&verdict, &c, right);
    return verdict;
  }
  if (log.select_wanted > 0) {
    st_verdict_add(&verdict, ST_RULE_SELECTION, _("The random selection takes %u dice, not %u."),
                   log.select_wanted, log.select_had);
    verdict.lacks_dice = TRUE;
    return verdict;
  }
  if (log.select_misnamed) {
    st_verdict_add(&verdict, ST_RULE_SELECTION, "%s",
                   _("The random selection is not among the counters of the target’s stack."));
    verdict.lacks_dice = TRUE;
    return verdict;
  }
  compare_needless_selection(&verdict, &c, right);
  compare_attacks(&verdict, &c, right);
  compare_result(&verdict, &c, right);
  st_verdict_compare_markers(&verdict, &c, right);
  return verdict;
}
