#include "referee/working.h"

#include "referee/logged-dice.h"
#include "referee/referee.h"
#include "rules/resolver.h"

/* Gives the step those of its fields with that role that it lacks. */
static void
fill_in(StStep *step, const StStep *right, int role)
{
  for (const StField *field = step->node.element->fields; field->name; field++)
    if (field->role == role && !st_node_states(step, field))
      st_value_assign(field->type, st_node_slot(step, field), st_node_slot(right, field));
}

/* Without these a typed step's dice would stay secret, though the rules make some public. */
static void
name_rolls(StStep *holder, const StStep *right)
{
  StNode *last = NULL;

  if (st_node_child(holder, &st_roll_element) || holder->dice.n != right->dice.n)
    return;
  ST_EACH(const StNode, roll, right, st_roll_element) {
    StNode *copy = st_node_copy_values(roll);

    st_node_insert(holder, last, copy);
    last = copy;
  }
}

/* An end with scores and no winner is a draw, so only one without them lacks anything. */
static void
derive_end(StStep *end, const StStep *right)
{
  if (st_node_child(end, &st_score_element))
    return;
  fill_in(end, right, ST_ROLE_RESULT);
  ST_EACH(const StScore, score, right, st_score_element)
    st_node_append(end, st_node_copy_values(score));
}

static void
derive(const StBattle *battle, StStep *step)
{
  StLoggedDice log = st_logged_dice(step, battle->position);
  StCase c = {.battle = battle, .order = step, .as_played = TRUE, .dice = &log.dice};
  g_autoptr(StStep) right = st_case_is_sound(&c, NULL) ? st_case_work_out(&c) : NULL;

  if (!right)
    return;
  fill_in(step, right, ST_ROLE_WORKING);
  ST_EACH(StStep, attack, step, st_attack_element)
    if (st_step_attack(right, attack->target)) {
      fill_in(attack, st_step_attack(right, attack->target), ST_ROLE_WORKING);
      name_rolls(attack, st_step_attack(right, attack->target));
    }
  name_rolls(step, right);
  if (st_step_has(step, ST_TRAIT_ENDS_GAME))
    derive_end(step, right);
  else if (!log.dice.ran_out)
    fill_in(step, right, ST_ROLE_RESULT);
  /* A wrong error die is shown as it was played. */
  if (st_step_has(step, ST_TRAIT_SCATTERS) && step->error_die != ST_UNSET)
    step->greatest_error =
        fmin(step->error_die * st_battle_metres(battle, battle->rules->barrage->step),
             st_metres_type.max);
}

static void
add_step(StWorkedGame *game, StStep *step)
{
  g_ptr_array_add(game->steps, step);
  if (game->battle) {
    derive(game->battle, step);
    st_battle_record(game->battle, step);
  }
}

/* Takes the document. */
static StWorkedGame *
work_out(StDocument *document, gboolean sound)
{
  StWorkedGame *game = g_new0(StWorkedGame, 1);

  game->document = document;
  game->steps = g_ptr_array_new();
  if (sound && !st_document_view(document) && !st_ruleset_is_free(document->rules)) {
    game->ground = st_ground_new(st_scenario_map(document->scenario), document->rules);
    game->battle = st_battle_new(document->scenario, document->rules, game->ground);
    game->battle->tolerance = st_game_tolerance(document);
  }
  ST_EACH_CHILD(child, document->game)
    if (st_node_is_step(child))
      add_step(game, (StStep *)child);
  return game;
}

void
st_derive_working(StDocument *document)
{
  if (!document->game)
    return;

  g_autoptr(StWorkedGame) game = work_out(document, TRUE);

  game->document = NULL;
}

StWorkedGame *
st_worked_game_new(const StDocument *document, gboolean sound)
{
  return work_out(st_document_copy(document), sound);
}

void
st_worked_game_free(StWorkedGame *game)
{
  g_clear_pointer(&game->battle, st_battle_free);
  g_clear_pointer(&game->ground, st_ground_free);
  g_ptr_array_unref(game->steps);
  st_document_free(game->document);
  g_free(game);
}

const StStep *
st_worked_game_append(StWorkedGame *game, const StStep *step)
{
  StStep *copy = st_node_copy(step);

  st_node_append(game->document->game, copy);
  add_step(game, copy);
  return copy;
}

/* What the rules make of the game's end, or NULL if it has none. */
static StStep *
dup_right_end(const StDocument *document, const StGround *ground)
{
  const StStep *end =
      st_node_child(document->game, &st_step_kind_with(ST_TRAIT_ENDS_GAME)->element);

  if (!end)
    return NULL;

  g_autoptr(StBattle) battle = st_battle_new(document->scenario, document->rules, ground);

  for (const StNode *node = document->game->node.first; node != &end->node; node = node->next)
    if (st_node_is_step(node))
      st_battle_record(battle, (const StStep *)node);
  return st_case_work_out(&(StCase){.battle = battle, .order = end});
}

void
st_worked_game_rescore(const StWorkedGame *game, StDocument *changed)
{
  StStep *end = st_node_child(changed->game, &st_step_kind_with(ST_TRAIT_ENDS_GAME)->element);

  if (!game->battle || !end || (!end->side && !st_node_child(end, &st_score_element)))
    return;

  g_autoptr(StStep) was = dup_right_end(game->document, game->ground);
  g_autoptr(StStep) right = dup_right_end(changed, game->ground);
  StNode *last = NULL;

  if (!was || st_node_compare(was, right) == 0)
    return;
  if (!st_step_ruling(end))
    end->side = right->side;
  for (StNode *stale; (stale = st_node_child(end, &st_score_element));)
    st_node_free(stale);
  ST_EACH(const StScore, score, right, st_score_element) {
    StNode *copy = st_node_copy_values(score);

    st_node_insert(end, last, copy);
    last = copy;
  }
}
