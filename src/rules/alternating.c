/* The sides take whole turns in a fixed order, after a roll for the initiative if one is needed. */
#include "rules/action.h"
#include "rules/sequence.h"
#include "rules/side-turns.h"

static gboolean
allows(const StCase *c, GError **error)
{
  if (st_step_kind(c->order) == &st_turn_step)
    return st_turns_allow(c, error);
  if (st_step_kind(c->order) != &st_initiative_step)
    return st_sequence_need_acting(c, error) && st_sequence_within_limits(c, error);
  if (c->battle->first)
    return ST_REFUSE(error, ST_RULE_SEQUENCE,
                     _("There is no roll for the initiative: it is already with %s."),
                     st_node_name(c->battle->first));
  return TRUE;
}

/* The index of the one highest die, or -1. */
static int
sole_highest(const int *faces, guint n)
{
  int highest = 0, found = -1;

  for (guint i = 0; i < n; i++) {
    if (faces[i] >= highest)
      found = faces[i] > highest ? (int)i : -1;
    highest = MAX(highest, faces[i]);
  }
  return found;
}

static gboolean
is_decided(const int *faces, gconstpointer n)
{
  return sole_highest(faces, GPOINTER_TO_UINT(n)) >= 0;
}

static void
work_out(StCase *c)
{
  guint n = c->battle->side_records->len;

  if (st_step_kind(c->order) != &st_initiative_step || n == 0)
    return;

  GArray *faces = g_array_new(FALSE, FALSE, sizeof(int));

  st_dice_until(c->dice, n, is_decided, GUINT_TO_POINTER(n), faces);

  int winner = sole_highest(&g_array_index(faces, int, faces->len - n), n);

  c->step->side = g_array_index(c->battle->side_records, StSideRecord, MAX(winner, 0)).side->id;
  c->step->dice.n = faces->len;
  c->step->dice.items = (gpointer)g_array_free(faces, FALSE);
}

/* The winner by the dice, for a step that does not name one. */
static void
record_initiative(StBattle *battle, StInts dice)
{
  guint n = battle->side_records->len;
  int winner = n > 0 && dice.n >= n ? sole_highest(dice.items + dice.n - n, n) : -1;

  if (winner >= 0)
    battle->first = g_array_index(battle->side_records, StSideRecord, winner).side;
}

static void
record(StBattle *battle, const StStep *step)
{
  if (st_step_kind(step) == &st_turn_step)
    st_turns_record(battle, step);
  else if (st_step_kind(step) == &st_initiative_step)
    record_initiative(battle, step->dice);
}

static StDue
due(const StBattle *battle, guint declined)
{
  if (!battle->first)
    return st_due_step(&st_initiative_step, NULL);
  if (battle->acting && declined == 0)
    return (StDue){.kind = ST_DUE_ORDERS, .side = battle->acting};
  return st_turns_next(battle);
}

const StSequence st_alternating_sequence = {
    .steps = ST_KINDS(&st_turn_step, &st_initiative_step),
    .sides_take_turns = TRUE,
    .allows = allows,
    .work_out = work_out,
    .record = record,
    .due = due,
    .start = ST_HIGHER_ROLL_STARTS,
    .done = N_("End Turn"),
    .explain = st_explain_alternating,
};

static void
record_winner(StBattle *battle, const StStep *step)
{
  if (step->side)
    battle->first = st_scenario_side(battle->scenario, step->side);
}

static StId
initiative_thrower(const StStep *step, const StScenario *scenario, guint die)
{
  const StSide *side = st_node_child(scenario, &st_side_element);

  for (guint i = side ? die % st_node_count(scenario, &st_side_element) : 0; i > 0; i--)
    side = st_side_next(side);
  return side ? side->id : NULL;
}

static const StAction initiative_action = {
    .rule = ST_RULE_SEQUENCE, .timing = ST_FROM_THE_START, .record = record_winner};

const StStepKind st_initiative_step = {
    ST_STEP_ELEMENT("initiative"),
    .element.doc = "The roll for who starts, when the scenario does not say.",
    .element.fields = ST_FIELDS(
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_PUBLIC,
                  "One for each side in the scenario's order, again until one is highest."),
        ST_FACES_FIELD(ST_PUBLIC),
        ST_RESULT(side, "winner", st_id_type, ST_OPTIONAL, ST_PUBLIC, "The side that starts.",
                  .refers = ST_TO_SIDE),
        ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_ATTACHMENTS),
    .category = ST_CATEGORY_COMMAND,
    .title = N_("Roll for the initiative"),
    .sentence = N_("The initiative goes to %s."),
    .thrower = initiative_thrower,
    .action = &initiative_action,
};
