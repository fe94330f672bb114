#include "rules/sniper.h"

#include "rules/action.h"
#include "rules/morale.h"
#include "rules/selection.h"

static gboolean
rolled(const StStep *roll, int total)
{
  const StRollRecord *first = st_node_child(roll, &st_roll_element);

  return roll->dice.n >= 2 && (first ? first->count : (int)roll->dice.n) == 2 &&
         st_step_die_faces(roll, 0) == ST_D6 && roll->dice.items[0] + roll->dice.items[1] == total;
}

const StSide *
st_sniper_provoked(const StBattle *battle, const StStep *step)
{
  if (battle->rules->mechanisms->snipers == ST_MECHANISM_NONE)
    return NULL;
  for (guint i = 0; st_step_action(step)->wakes_snipers && i < battle->side_records->len; i++) {
    const StSide *side = g_array_index(battle->side_records, StSideRecord, i).side;
    gboolean woken = !st_step_has(step, ST_TRAIT_SCATTERS) && rolled(step, side->sniper_number);

    ST_EACH(const StStep, attack, step, st_attack_element)
      woken |= rolled(attack, side->sniper_number);
    if (woken && side != st_position_side_of(battle->position, step))
      return side;
  }
  return NULL;
}

/* The first stage: the concealed units as one, then each in the open. */
static StIds
dup_first_stage(const StSniperTargets *targets)
{
  StIds stage = {0};

  if (targets->n_concealed > 0)
    st_ids_append(&stage, targets->cover);
  for (guint i = targets->n_concealed; i < targets->units.n; i++)
    st_ids_append(&stage, targets->units.items[i]);
  return stage;
}

StSniperTargets
st_sniper_select(const StSniperTargets *targets, StDice *dice, StStep *step)
{
  StIds stage = dup_first_stage(targets), chosen = st_select_highest(stage, dice, step);
  gboolean cover_chosen = targets->n_concealed > 0 && chosen.items[0] == targets->cover;
  StSniperTargets tied = {.cover = targets->cover};

  if (cover_chosen)
    tied.units = st_select_highest((StIds){targets->units.items, targets->n_concealed}, dice, step);
  tied.n_concealed = tied.units.n;
  for (guint i = cover_chosen; i < chosen.n; i++)
    st_ids_append(&tied.units, chosen.items[i]);
  g_free(stage.items);
  g_free(chosen.items);
  return tied;
}

static StId
pick(StIds among, StDice *dice)
{
  StRoll roll = {.purpose = ST_ROLL_PICK, .among = among.items};

  g_return_val_if_fail(among.n > 0, NULL);
  return among.items[among.n > 1 ? st_dice_one(dice, &roll, (int)among.n) - 1 : 0];
}

/* Chance breaks the tie evenly at each stage. */
static StId
pick_victim(const StSniperTargets *tied, StDice *dice)
{
  StIds stage = dup_first_stage(tied);
  StId victim = pick(stage, dice);

  g_free(stage.items);
  return tied->n_concealed > 0 && victim == tied->cover
             ? pick((StIds){tied->units.items, tied->n_concealed}, dice)
             : victim;
}

static gboolean
sniper_is_sound(const StCase *c, GError **error)
{
  const StCounter *target = st_case_target(c);

  if (!st_case_need_on_table(c, target, error))
    return FALSE;
  if (!c->order->side || target->side->id == c->order->side)
    return ST_REFUSE(error, ST_RULE_SNIPER, "%s", _("A sniper shoots at the enemy."));
  return TRUE;
}

static gboolean
sniper_is_possible(const StCase *c, GError **error)
{
  const StSide *side = st_scenario_side(c->battle->scenario, c->order->side);

  if (side->sniper_number == ST_UNSET)
    return ST_REFUSE(error, ST_RULE_SNIPER, _("There is no sniper number for %s."),
                     st_node_name(side));
  if (c->battle->sniper_due != side)
    return ST_REFUSE(error, ST_RULE_SNIPER,
                     _("The sniper attacks only straight after the enemy rolls %d on 2D6."),
                     side->sniper_number);
  return TRUE;
}

static StSniperTargets
dup_targets(const StCase *c, GPtrArray *stack)
{
  StSniperTargets targets = {0};

  for (int concealed = TRUE; concealed >= FALSE; concealed--) {
    for (guint i = 0; i < stack->len; i++) {
      const StCounter *unit = stack->pdata[i];

      if (unit->kind != ST_COUNTER_UNIT || st_battle_type(c->battle, unit)->armoured ||
          (unit->hip >= 0) != concealed)
        continue;
      st_ids_append(&targets.units, st_counter_id(unit));
      if (concealed && targets.n_concealed++ == 0)
        targets.cover = st_counter_id(st_position_top(c->battle->position, unit));
    }
  }
  return targets;
}

static const StSniperResult *
result_of(const StCase *c, int roll)
{
  ST_EACH(const StSniperResult, result, c->battle->rules->tree, st_sniper_result_element)
    if (result->roll == roll)
      return result;
  return NULL;
}

static void
hit(StCase *c, StId id, const StSniperResult *result)
{
  const StCounter *unit = st_battle_find(c->battle, id);
  StCounter state = *unit;

  if (result) {
    st_morale_force(c->battle->rules, &state,
                    st_battle_type(c->battle, unit)->single ? result->single : result->squad);
    st_case_reveal_unit(c, unit);
    st_case_change(c, &state);
  }
}

static void
shoot_into(StCase *c, const StSniperTargets *targets, const StSniperResult *result)
{
  StSniperTargets tied = st_sniper_select(targets, c->dice, c->step);
  StId victim = pick_victim(&tied, c->dice);

  for (guint i = 0; i < tied.units.n; i++)
    if (tied.units.items[i] != victim)
      ((StStep *)st_node_add(c->step, &st_attack_element))->target = tied.units.items[i];
  for (guint i = 0; i < tied.n_concealed && c->battle->rules->selection->reveal_ties; i++)
    st_case_reveal_unit(c, st_battle_find(c->battle, tied.units.items[i]));
  c->step->victim = tied.units.n > 1 ? victim : NULL;
  hit(c, victim, result);
  ST_EACH(StStep, attack, c->step, st_attack_element)
    hit(c, attack->target, result_of(c, st_case_roll_sum(c, attack, 1)));
  g_free(tied.units.items);
}

static void
work_out_sniper(StCase *c)
{
  const StSniperResult *result = result_of(c, st_case_roll(c));
  g_autoptr(GPtrArray) stack = st_stack_dup(c, st_case_target(c));
  StSniperTargets targets = dup_targets(c, stack);

  if (result && targets.units.n > 0)
    shoot_into(c, &targets, result);
  for (guint i = 0; result && targets.units.n == 0 && i < stack->len; i++)
    if (((const StCounter *)stack->pdata[i])->kind == ST_COUNTER_FAKE)
      st_case_reveal_counter(c, stack->pdata[i]);
  g_free(targets.units.items);
}

static char *
dup_sniper_title(const StStep *order, const char *who, const char *target)
{
  return g_strdup_printf(_("A sniper shoots at %s"), target);
}

static void
tell_sniper(const StStory *story)
{
  st_story_add(story->text, _("A sniper shoots at %s."), story->target_name);
}

static const StAction sniper_action = {
    .rule = ST_RULE_SNIPER,
    .timing = ST_AT_ANY_TIME,
    .is_sound = sniper_is_sound,
    .is_possible = sniper_is_possible,
    .work_out = work_out_sniper,
};

/* Naming the victim would tell even the sniper's side that others tied with it. */
const StStepKind st_sniper_step = {
    ST_STEP_ELEMENT("sniper"),
    .element.doc = "A sniper attacks a stack.",
    .element.fields =
        ST_FIELDS(ST_DECISION(side, "side", st_id_type, ST_REQUIRED, ST_PUBLIC, "Whose sniper.",
                              .refers = ST_TO_SIDE),
                  ST_DECISION(target, "target", st_id_type, ST_REQUIRED, ST_AS_SEEN,
                              "A counter in the stack."),
                  ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC, "One die."),
                  ST_FACES_FIELD(ST_PUBLIC),
                  ST_ROLLED(victim, "victim", st_id_type, ST_OPTIONAL, ST_UMPIRE_ONLY,
                            "The unit that he picks among those that tie.", .refers = ST_TO_UNIT),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children =
        ST_ELEMENTS(&st_select_element, &st_attack_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_SIDE_CHOICE,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_PICKS_VICTIM,
    .category = ST_CATEGORY_SNIPERS,
    .drawing = ST_DRAW_SIGHTS,
    .dup_title = dup_sniper_title,
    .tell = tell_sniper,
    .no_effect = N_("It has no effect."),
    .action = &sniper_action,
};
