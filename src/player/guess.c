#include "player/guess.h"

#include "base/arrays.h"
#include "model/goal.h"
#include "player/situation.h"

typedef struct {
  const StBattle *known;
  const StSide *side;
  StDice *dice;
  StScenario *scenario;
  GPtrArray *flags; /* the known counters that it has yet to decide about */
} Guess;

static gboolean
is_on_foot(const StType *type)
{
  return !type->vehicle && !type->off_table && type->move.amount > 0;
}

static const StCounter *
draw_flag(const Guess *guess, const StSide *owner)
{
  guint n = guess->flags->len;
  guint first = n > 0 ? (guint)st_dice_one(guess->dice, NULL, (int)n) : 0;

  for (guint i = 0; i < n; i++)
    if (((const StCounter *)guess->flags->pdata[(first + i) % n])->side == owner)
      return g_ptr_array_steal_index(guess->flags, (first + i) % n);
  return NULL;
}

static StPiece *
replace_flag(const Guess *guess, const StCounter *flag, const StElement *element)
{
  StSide *owner = st_scenario_side(guess->scenario, flag->side->id);
  StPiece *old = st_node_find(owner, &st_flag_element, st_counter_id(flag));
  StPiece *piece = st_node_new(element);

  piece->id = old->id;
  piece->at = old->at;
  piece->storey = old->storey;
  st_node_insert(owner, old, piece);
  st_node_free(old);
  return piece;
}

/* No file can hold its id, which has a space in it. */
static StUnit *
hide(StPiece *hip, StId type)
{
  g_autofree char *id = g_strdup_printf("%s %s", hip->id, type);
  StUnit *unit = st_node_add(hip, &st_unit_element);

  unit->piece.id = g_intern_string(id);
  unit->type = type;
  return unit;
}

static gboolean
is_named(const StGoal *goal, StId id)
{
  return st_ids_contain(goal->units, id);
}

/* A unit of that type that the side did not see at the set-up, and that the goal does not name
 * yet: one that has come into sight, or one that is put under a flag. NULL if there is none. */
static StId
find_unseen(const Guess *guess, const StGoal *goal, const StSide *owner, StId type)
{
  ST_EACH_COUNTER(unit, guess->known->position)
    if (unit->side == owner && unit->kind == ST_COUNTER_UNIT &&
        unit->piece->node.parent != &owner->node && st_counter_unit(unit)->type == type &&
        !is_named(goal, st_counter_id(unit)))
      return st_counter_id(unit);
  ST_EACH(const StPiece, hip, st_scenario_side(guess->scenario, owner->id), st_hip_element)
    ST_EACH(const StUnit, unit, hip, st_unit_element)
      if (unit->type == type && !is_named(goal, unit->piece.id))
        return unit->piece.id;

  const StCounter *flag =
      st_ruleset_unit_type(guess->known->rules, type) ? draw_flag(guess, owner) : NULL;

  return flag ? hide(replace_flag(guess, flag, &st_hip_element), type)->piece.id : NULL;
}

/* The view knows a hidden unit that a goal names only by its type. */
static void
name_units(const Guess *guess, StGoal *goal)
{
  StIds unfound = {0};

  for (guint i = 0; i < goal->types.n; i++) {
    StId id = NULL;

    ST_EACH(const StSide, owner, guess->known->scenario, st_side_element)
      if (!id && owner != guess->side &&
          (owner->id == st_goal_side(goal)->id) == (goal->kind == ST_GOAL_EXIT))
        id = find_unseen(guess, goal, owner, goal->types.items[i]);
    st_ids_append(id ? &goal->units : &unfound, id ? id : goal->types.items[i]);
  }
  st_value_clear(&st_ids_type, &goal->types);
  goal->types = unfound;
}

/* The side's first that has ever been seen, or NULL. */
static const StUnit *
find_leader(const StBattle *known, const StSide *side)
{
  ST_EACH_COUNTER(unit, known->position)
    if (unit->side == side && unit->kind == ST_COUNTER_UNIT && st_battle_type(known, unit)->leader)
      return st_counter_unit(unit);
  return NULL;
}

/* An enemy who has shown no leader is taken to hide one like the side's own. */
static void
hide_leader(const Guess *guess, const StSide *owner)
{
  const StUnit *own = find_leader(guess->known, guess->side);
  const StCounter *flag = own && !find_leader(guess->known, owner) ? draw_flag(guess, owner) : NULL;

  if (flag)
    hide(replace_flag(guess, flag, &st_hip_element), own->type)->rating = own->rating;
}

/* Like any counter that the side knows of, if that is a plain unit on foot, and else the usual. */
static StId
draw_type(const Guess *guess, const StType *usual_type)
{
  const StPosition *position = guess->known->position;
  const StCounter *model =
      &position->counters[st_dice_one(guess->dice, NULL, (int)position->n_counters) - 1];
  const StType *type = st_battle_type(guess->known, model);

  return type && is_on_foot(type) && !type->leader && !type->spotter &&
                 st_ruleset_unit_type(guess->known->rules, type->id)
             ? type->id
             : usual_type->id;
}

/* One that has let a unit out and is still there hides another. */
static gboolean
has_let_out(const StBattle *known, const StCounter *flag)
{
  ST_EACH_COUNTER(unit, known->position)
    if (ST_IS(unit->piece->node.parent, st_reveal_element) &&
        ((const StReveal *)unit->piece->node.parent)->counter == st_counter_id(flag))
      return TRUE;
  return FALSE;
}

static void
add_flag(const Guess *guess, const StCounter *flag, const StType *usual_type)
{
  if (!flag->types || flag->types->n == 0) {
    g_ptr_array_add(guess->flags, (gpointer)flag);
    return;
  }

  StPiece *hip = replace_flag(guess, flag, &st_hip_element);

  for (guint i = 0; i < flag->types->n; i++)
    hide(hip, st_ruleset_unit_type(guess->known->rules, flag->types->items[i])
                  ? flag->types->items[i]
                  : usual_type->id);
}

StScenario *
st_guess_dup_scenario(const StBattle *known, const StSide *side, const StType *usual_type,
                      StDice *dice)
{
  g_autoptr(GPtrArray) flags = g_ptr_array_new();
  Guess guess = {known, side, dice, st_node_copy(known->scenario), flags};

  guess.scenario->view = NULL;
  ST_EACH_COUNTER(flag, known->position)
    if (flag->kind == ST_COUNTER_FLAG && st_counter_in_play(flag))
      add_flag(&guess, flag, usual_type);
  for (StGoal *goal = st_goal_first(guess.scenario); goal; goal = st_goal_next(goal))
    name_units(&guess, goal);
  ST_EACH(const StSide, owner, known->scenario, st_side_element)
    hide_leader(&guess, owner);
  for (ST_POINTERS(const StCounter, flag, flags)) {
    if (st_dice_one(dice, NULL, 100) <= 100 * ST_FLAG_IS_REAL || has_let_out(known, flag))
      hide(replace_flag(&guess, flag, &st_hip_element), draw_type(&guess, usual_type));
    else
      replace_flag(&guess, flag, &st_fake_element);
  }
  return guess.scenario;
}
