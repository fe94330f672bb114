#include "rules/command-dice.h"

#include "rules/action.h"
#include "rules/activation.h"
#include "rules/calls.h"
#include "rules/sequence.h"

static StPlatoon *
platoon_at(const StBattle *battle, guint i)
{
  return &g_array_index(battle->platoons, StPlatoon, i);
}

static StPlatoon *
find_platoon(const StBattle *battle, const StSide *side, StId formation)
{
  gconstpointer owner = formation ? st_node_find(side, &st_formation_element, formation) : side;

  for (guint i = 0; i < battle->platoons->len; i++)
    if (platoon_at(battle, i)->owner == owner)
      return platoon_at(battle, i);
  return NULL;
}

void
st_command_dice_enrol(const StBattle *battle, const StCounter *counter, StCounterRecord *record)
{
  const StUnit *unit =
      counter->kind == ST_COUNTER_UNIT ? st_counter_unit(counter) : st_fake_model(counter->piece);

  unit = unit ? unit : st_node_child(counter->side, &st_unit_element);

  const StPlatoon *platoon = find_platoon(battle, counter->side, unit ? unit->formation : NULL);

  record->platoon = (guint)((platoon ? platoon : find_platoon(battle, counter->side, NULL)) -
                            platoon_at(battle, 0));
  record->activation = st_activation(battle->rules, counter->piece);
  record->phases = st_active_phases(battle->rules, counter->piece);
  for (guint i = 0; i < record->phases.n; i++)
    record->phase_bits |= G_GUINT64_CONSTANT(1) << record->phases.items[i] % 64;
}

StPlatoon *
st_platoon_of(const StBattle *battle, const StCounter *squad)
{
  return platoon_at(battle, st_battle_counter_record(battle, squad)->platoon);
}

static StPlatoon *
platoon_commanded(const StBattle *battle, const StStep *command)
{
  return find_platoon(battle, st_scenario_side(battle->scenario, command->side),
                      command->formation);
}

int
st_action_points(const StBattle *battle, const StCounter *squad)
{
  return st_battle_counter_record(battle, squad)->turn.pool +
         (st_counter_id(squad) == battle->active ? battle->free_ap
                                                 : battle->rules->command_dice->free_ap);
}

static int
cost_of(const StBattle *battle, const StStep *step)
{
  const StAction *action = st_step_action(step);

  return action->ap_cost ? action->ap_cost(battle, step) : st_step_is_order(step);
}

/* Whatever a squad does in a combat phase; its first such step activates it. */
static gboolean
is_combat(const StStep *step)
{
  return st_step_kind(step) == &st_activate_step ||
         (st_step_is_order(step) && st_step_action(step)->timing != ST_IN_TURN_OR_MORALE_PHASE);
}

static gboolean
allows_activation(const StCase *c, const StCounter *squad, GError **error)
{
  const StBattle *battle = c->battle;
  const StCounter *previous = st_battle_find(battle, battle->active);
  int phase = battle->position->phase;

  if (phase == 0)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s must wait for a combat phase."),
                     st_case_name(c, squad));
  if (!st_ints_contain(st_battle_counter_record(battle, squad)->phases, phase))
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s is not active in phase %d."),
                     st_case_name(c, squad), phase);
  if (st_battle_counter_record(battle, squad)->turn.active_phase == phase)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("%s has already had its turn in phase %d."),
                     st_case_name(c, squad), phase);
  if (previous && st_activation_compare(battle, squad, previous) > 0)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, _("By activation, %s should act before %s."),
                     st_case_name(c, squad), st_case_name(c, previous));
  if (st_activation_was_passed_up(battle, squad) &&
      (st_step_kind(c->order) == &st_activate_step || !st_activation_takes_over(battle, squad)))
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("In a tie the sides alternate, and the turn of %s has passed."),
                     st_case_name(c, squad));
  return TRUE;
}

static gboolean
allows_combat(const StCase *c, GError **error)
{
  const StCounter *squad = st_sequence_payer(c->battle, c->order);

  if (!squad)
    return st_case_need_on_table(c, squad, error);
  if (st_counter_id(squad) != c->battle->active && !allows_activation(c, squad, error))
    return FALSE;

  int cost = cost_of(c->battle, c->order), left = st_action_points(c->battle, squad);

  if (cost > left)
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("%s overspends its AP: this costs %d, with %d left."),
                     st_case_name(c, squad), cost, left);
  return TRUE;
}

static gboolean
allows_assignment(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (!unit || !st_is_squad(c->battle, unit))
    return ST_REFUSE(error, ST_RULE_COMMAND, _("%s is not a squad that can take a command die."),
                     st_case_name(c, unit));
  if (st_battle_counter_record(c->battle, unit)->turn.has_die)
    return ST_REFUSE(error, ST_RULE_COMMAND,
                     _("%s already has a command die, and a squad takes only one."),
                     st_case_name(c, unit));
  if (c->order->die < 1 || c->order->die > ST_D6 ||
      st_platoon_of(c->battle, unit)->unassigned[c->order->die] <= 0)
    return ST_REFUSE(error, ST_RULE_COMMAND, _("The platoon of %s has no command die of %d left."),
                     st_case_name(c, unit), c->order->die);
  return TRUE;
}

static gboolean
allows_before_combat(const StCase *c, GError **error)
{
  const StStepKind *kind = st_step_kind(c->order);
  const StPlatoon *platoon =
      kind == &st_command_step ? platoon_commanded(c->battle, c->order) : NULL;

  if (c->battle->position->phase > 0)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     _("Command dice and rallies come before the round’s first combat phase."));
  if (kind == &st_command_step && (!platoon || platoon->rolled))
    return ST_REFUSE(error, ST_RULE_COMMAND, "%s",
                     _("Each platoon rolls its command dice once in a round."));
  return kind != &st_assign_step || allows_assignment(c, error);
}

static gboolean
allows(const StCase *c, GError **error)
{
  const StStepKind *kind = st_step_kind(c->order);
  int next = c->order->phase, phase = c->battle->position->phase,
      phases = c->battle->rules->command_dice->phases;

  if (c->battle->turn == 0 && kind == &st_command_step)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("The first turn has not begun."));
  if (is_combat(c->order))
    return allows_combat(c, error);
  if (kind == &st_turn_step)
    return c->order->turn != c->battle->turn
               ? st_sequence_allows_turn_number(c, error)
               : ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("This round has already begun."));
  if (kind == &st_phase_step)
    return (next > phase && next <= phases) ||
           ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("Phase %d cannot follow phase %d in a round of %d."), next, phase, phases);
  if (kind != &st_tie_break_step)
    return allows_before_combat(c, error);
  if (c->battle->tie_winner)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s",
                     _("The sides roll for their order once in a phase."));
  return phase > 0 ||
         ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("Ties are rolled for within a combat phase."));
}

static int
dice_of(const StBattle *battle, const StPlatoon *platoon)
{
  const StGroup *formation =
      platoon && ST_IS(platoon->owner, st_formation_element) ? platoon->owner : NULL;

  return formation && formation->command_dice != ST_UNSET ? formation->command_dice
                                                          : battle->rules->command_dice->dice;
}

static void
work_out(StCase *c)
{
  StStep *step = c->step;
  const StCounter *squad = is_combat(step) ? st_sequence_payer(c->battle, step) : NULL;
  int n_dice = (int)step->tied.n;

  if (squad)
    step->points_left = MAX(st_action_points(c->battle, squad) - cost_of(c->battle, step), 0);
  if (st_step_kind(step) == &st_command_step)
    n_dice = dice_of(c->battle, platoon_commanded(c->battle, step));
  for (int i = 0; i < n_dice; i++)
    st_case_roll(c);
}

/* A side that does not see what is left has no use for the cost. */
static int
cost_paid(const StBattle *battle, const StStep *step, const StCounter *squad)
{
  if (!battle->trusts_working || !ST_STEP_USES(step, points_left))
    return cost_of(battle, step);
  return step->points_left == ST_UNSET ? 0 : st_action_points(battle, squad) - step->points_left;
}

static void
record_combat(StBattle *battle, const StStep *step, const StCounter *squad)
{
  StTurnRecord *done = &st_battle_counter_record(battle, squad)->turn;
  int cost = cost_paid(battle, step, squad);
  gboolean ordered = st_step_kind(step) != &st_activate_step;

  if (st_counter_id(squad) != battle->active) {
    st_activation_record(battle, squad, ordered);
    battle->free_ap = battle->rules->command_dice->free_ap;
    battle->ordered = battle->is_spent = FALSE;
  }
  battle->ordered |= ordered;
  done->pool = MAX(done->pool - MAX(cost - battle->free_ap, 0), 0);
  battle->free_ap = MAX(battle->free_ap - cost, 0);
}

static void
record_command(const StBattle *battle, StPlatoon *platoon, const StStep *step)
{
  platoon->rolled = TRUE;
  /* Without its dice, any face may have been rolled. */
  for (int face = 1; face <= ST_D6; face++)
    platoon->unassigned[face] = step->dice.n == 0 ? dice_of(battle, platoon) : 0;
  for (guint i = 0; i < step->dice.n; i++)
    platoon->unassigned[MIN(step->dice.items[i], ST_D6)]++;
}

/* The people hear nothing of a squad of the computer's that is active and does nothing. */
static gboolean
ends_calls(const StBattle *battle, const StStep *step, const StCounter *squad)
{
  return st_step_is_order(step) || st_battle_side_record(battle, squad->side)->call.wanted;
}

static void
record(StBattle *battle, const StStep *step)
{
  const StStepKind *kind = st_step_kind(step);
  const StCounter *squad = st_sequence_payer(battle, step);

  if (kind == &st_turn_step || kind == &st_phase_step)
    st_activation_begin_phase(battle);
  if (battle->has_calls &&
      (kind == &st_turn_step || (squad && is_combat(step) && ends_calls(battle, step, squad))))
    st_calls_lapse(battle);
  for (guint i = 0; kind == &st_turn_step && i < battle->platoons->len; i++)
    *platoon_at(battle, i) = (StPlatoon){.owner = platoon_at(battle, i)->owner};
  if (kind == &st_command_step && platoon_commanded(battle, step)) {
    record_command(battle, platoon_commanded(battle, step), step);
  } else if (kind == &st_tie_break_step) {
    st_activation_record_tie_break(battle, step);
    battle->is_spent = TRUE;
  } else if (kind == &st_assign_step && squad) {
    st_platoon_of(battle, squad)->unassigned[step->die]--;
    st_battle_counter_record(battle, squad)->turn.pool += step->die;
    st_battle_counter_record(battle, squad)->turn.has_die = TRUE;
  } else if (squad && is_combat(step)) {
    record_combat(battle, step, squad);
  }
}

static StDue
due_phase(const StBattle *battle)
{
  if (battle->position->phase >= battle->rules->command_dice->phases)
    return st_due_next_turn(battle, NULL);

  StDue due = st_due_step(&st_phase_step, NULL);

  due.order->phase = battle->position->phase + 1;
  return due;
}

static const StSide *
find_caller(const StBattle *battle)
{
  return battle->has_calls && !battle->turn_is_ending ? st_calls_awaited(battle) : NULL;
}

static StDue
due_before_combat(const StBattle *battle, guint declined)
{
  ST_EACH_COUNTER(unit, battle->position) {
    if (!st_platoon_of(battle, unit)->rolled && unit->kind == ST_COUNTER_UNIT &&
        st_is_squad(battle, unit)) {
      StDue due = st_due_step(&st_command_step, unit->side);

      due.order->formation = st_counter_unit(unit)->formation;
      return due;
    }
  }
  for (StDueKind kind = ST_DUE_ASSIGN; kind <= ST_DUE_RALLY; kind++)
    ST_EACH(const StSide, side, battle->scenario, st_side_element)
      if (declined-- == 0)
        return (StDue){.kind = kind, .side = side};
  if (find_caller(battle))
    return (StDue){.kind = ST_DUE_CALL, .side = find_caller(battle)};
  return due_phase(battle);
}

static StDue
due(const StBattle *battle, guint declined)
{
  const StCounter *active = st_battle_find(battle, battle->active);

  if (battle->turn == 0)
    return st_due_next_turn(battle, NULL);
  if (battle->position->phase == 0)
    return due_before_combat(battle, declined);
  if (declined == 0 && active && st_is_squad(battle, active) &&
      st_action_points(battle, active) > 0 && !battle->is_spent)
    return (StDue){.kind = ST_DUE_ORDERS, .side = active->side, .active = battle->active};
  if (find_caller(battle))
    return (StDue){.kind = ST_DUE_CALL, .side = find_caller(battle)};

  StIds next = battle->has_calls ? st_calls_dup_next(battle) : st_activation_dup_next(battle);

  if (next.n == 0)
    return due_phase(battle);

  StDue step = st_due_step(next.n > 1 ? &st_tie_break_step : &st_activate_step, NULL);

  if (next.n > 1) {
    step.order->tied = next;
  } else {
    step.order->actor = next.items[0];
    g_free(next.items);
  }
  return step;
}

static gboolean
may_order(const StBattle *battle, const StCounter *counter)
{
  const StCounter *squad = st_sequence_bearer(battle, counter);
  static const StStep order = {.node.element = &st_activate_step.element};

  return st_counter_id(squad) == battle->active || st_activation_takes_over(battle, squad) ||
         allows_activation(&(StCase){.battle = battle, .order = &order}, squad, NULL);
}

const StSequence st_command_dice_sequence = {
    .steps = ST_KINDS(&st_turn_step, &st_command_step, &st_assign_step, &st_phase_step,
                      &st_tie_break_step, &st_activate_step),
    .allows = allows,
    .work_out = work_out,
    .record = record,
    .due = due,
    .may_order = may_order,
    .currency = ST_PAYS_AP,
    .start = ST_NOBODY_STARTS,
    .done = N_("Next Squad"),
    .explain = st_explain_command_dice,
    .log = ST_LOG_LINES({N_("Command"), N_("the platoon"), .dice = N_("its command dice")},
                        {N_("Command die"), N_("the squad"), .dice = N_("the die that it gets")},
                        {N_("Tie-break"), .dice = N_("one for each that ties")}),
};

static char *
dup_assign_title(const StStep *order, const char *who, const char *target)
{
  return g_strdup_printf(_("%s gets the %d"), who, order->die);
}

static void
tell_assign(const StStory *story)
{
  st_story_add(story->text, _("%s gets a command die of %d."), story->actor_name, story->step->die);
}

static const StAction assign_action = {.rule = ST_RULE_COMMAND};

const StStepKind st_assign_step = {
    ST_STEP_ELEMENT("assign"),
    .element.doc = "A squad gets one of its platoon's command dice. Secret.",
    .element.fields =
        ST_FIELDS(ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_SECRET,
                              "The squad or fake.", .refers = ST_TO_SQUAD),
                  ST_DECISION(die, "die", st_face_type, ST_REQUIRED, ST_SECRET, "The die's face."),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .taker = ST_SIDE_CHOICE,
    .traits = ST_TRAIT_SECRET,
    .category = ST_CATEGORY_COMMAND,
    .drawing = ST_DRAW_RING,
    .dup_title = dup_assign_title,
    .tell = tell_assign,
    .action = &assign_action,
};

static char *
dup_phase_title(const StStep *order, const char *who, const char *target)
{
  return st_step_name(order) ? g_strdup(order->name) : g_strdup_printf(_("Phase %d"), order->phase);
}

static void
tell_phase(const StStory *story)
{
  if (st_step_name(story->step))
    st_story_add(story->text, _("A phase begins: %s."), story->step->name);
  else
    st_story_add(story->text, _("Combat phase %d begins."), story->after->phase);
}

static const StAction phase_action = {.rule = ST_RULE_SEQUENCE};

const StStepKind st_phase_step = {
    ST_STEP_ELEMENT("phase"),
    .element.doc = "A combat phase begins.",
    .element.fields =
        ST_FIELDS(ST_DECISION(phase, "number", st_ordinal_type, ST_OPTIONAL, ST_PUBLIC,
                              "Counted from 1 in each round. One with a name may lack it."),
                  ST_NAME_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_BEGINS_PHASE | ST_TRAIT_BOOKKEEPING,
    .category = ST_CATEGORY_TURNS,
    .dup_title = dup_phase_title,
    .tell = tell_phase,
    .action = &phase_action,
};

static void
tell_tie_break(const StStory *story)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < story->step->tied.n; i++) {
    const StSide *side = st_scenario_side(story->after->scenario, story->step->tied.items[i]);
    g_autofree char *name = st_story_dup_name(story, story->step->tied.items[i]);

    st_list_add(names, side ? st_node_name(side) : name);
  }
  st_story_add(story->text, _("These roll for their order: %s."), names->str);
}

static StId
tie_break_thrower(const StStep *step, const StScenario *scenario, guint die)
{
  return die < step->tied.n ? step->tied.items[die] : NULL;
}

static const StAction tie_break_action = {.rule = ST_RULE_SEQUENCE};

const StStepKind st_tie_break_step = {
    ST_STEP_ELEMENT("tie-break"),
    .element.doc = "A roll among those whose squads have the same activation; the highest acts "
                   "first. Only the umpire sees it.",
    .element.fields =
        ST_FIELDS(ST_DECISION(tied, "among", st_ids_type, ST_REQUIRED, ST_SECRET,
                              "The sides, or where the rules say so the squads and fakes.",
                              .refers = ST_TO_SIDE_OR_COUNTER),
                  ST_ROLLED(dice, "dice", st_d6s_type, ST_REQUIRED, ST_SECRET, "One die for each."),
                  ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_SECRET | ST_TRAIT_BOOKKEEPING,
    .category = ST_CATEGORY_COMMAND,
    .title = N_("Tie-break"),
    .tell = tell_tie_break,
    .thrower = tie_break_thrower,
    .action = &tie_break_action,
};

static const StAction activate_action = {.rule = ST_RULE_SEQUENCE};

const StStepKind st_activate_step = {
    ST_STEP_ELEMENT("activate"),
    .element.doc = "A squad's turn in a combat phase begins. Secret.",
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "counter", st_id_type, ST_REQUIRED, ST_SECRET, "The squad or fake."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .traits = ST_TRAIT_SECRET | ST_TRAIT_BOOKKEEPING,
    .category = ST_CATEGORY_COMMAND,
    .drawing = ST_DRAW_RING,
    .title = N_("%s is activated"),
    .sentence = N_("%s is active."),
    .action = &activate_action,
};
