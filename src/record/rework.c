#include "record/rework.h"

#include "referee/logged-dice.h"
#include "referee/referee.h"
#include "referee/verdict.h"
#include "words/narration.h"

#include <glib/gi18n.h>

static void
clear_rework(gpointer data)
{
  StRework *rework = data;

  st_node_free(rework->step);
  g_free(rework->was);
  g_free(rework->now);
}

static char *
dup_story(const StBattle *battle, const StStep *step)
{
  g_autoptr(StPosition) after = st_position_copy(battle->position);

  st_position_apply(after, step);
  return st_step_dup_story(step, battle->position, after, battle->rules);
}

static gboolean
is_attachment(const StNode *node)
{
  return ST_IS(node, st_photo_element) || st_node_is_remark(node);
}

/* Where the log lacks a roll its source makes one up, and that must never reach the file. */
static gboolean
has_all_dice(const StBattle *battle, const StStep *played, const StStep *right)
{
  ST_EACH(const StStep, attack, right, st_attack_element) {
    const StStep *logged = st_logged_attack(played, battle->position, attack->target);

    if (attack->dice.n > 0 && (!logged || logged->dice.n != attack->dice.n))
      return FALSE;
  }
  return st_node_count(right, &st_select_element) <= st_node_count(played, &st_select_element);
}

/* The step with the result that its dice now give, or NULL if they are not enough. */
static StStep *
dup_worked_out(const StBattle *battle, const StStep *played)
{
  StLoggedDice log = st_logged_dice(played, battle->position);
  g_autoptr(StStep) right = st_case_work_out(
      &(StCase){.battle = battle, .order = played, .as_played = TRUE, .dice = &log.dice});

  if (log.dice.ran_out || log.select_wanted > 0 || log.select_misnamed ||
      !has_all_dice(battle, played, right))
    return NULL;
  for (const StField *field = played->node.element->fields; field->name; field++)
    if (field->role == ST_ROLE_DECISION ||
        (field->role == ST_ROLE_ROLL && field->offset != offsetof(StStep, dice)) ||
        field->offset == offsetof(StStep, impact))
      st_value_assign(field->type, st_node_slot(right, field), st_node_slot(played, field));
  if (played->dice.n == 0)
    st_value_clear(&st_dice_type, &right->dice);
  ST_EACH_CHILD(child, played)
    if (is_attachment(child))
      st_node_append(right, st_node_copy(child));
  return g_steal_pointer(&right);
}

/* NULL if the working that the step states is still right. */
static StStep *
dup_retold(const StStep *played, const StStep *right)
{
  g_autoptr(StStep) step = st_node_copy(played);

  for (const StField *field = played->node.element->fields; field->name; field++)
    if (field->role == ST_ROLE_WORKING && st_node_states(played, field))
      st_value_assign(field->type, st_node_slot(step, field), st_node_slot(right, field));
  return st_node_compare_values(step, played) == 0 ? NULL : g_steal_pointer(&step);
}

static gboolean
has_other_result(const StBattle *battle, const StStep *step)
{
  g_auto(StVerdict) verdict = st_verdict_on((StCase){.battle = battle, .order = step});

  return verdict.text != NULL;
}

static const StCounter *
find_casualty(const StBattle *battle, const StStep *step)
{
  const StCounter *actor = st_battle_find(battle, step->actor);
  const StCounter *target = st_battle_find(battle, step->target);

  return actor && actor->status == ST_ELIMINATED     ? actor
         : target && target->status == ST_ELIMINATED ? target
                                                     : NULL;
}

/* FALSE if the step is right as it is. */
static gboolean
rework_step(const StBattle *battle, const StStep *played, StRework *rework)
{
  if (st_step_ruling(played) || st_step_has(played, ST_TRAIT_ENDS_GAME))
    return FALSE;

  g_autofree char *objection = st_referee_dup_objection(battle, played);
  const StCounter *casualty = objection ? find_casualty(battle, played) : NULL;
  gboolean sound = st_case_is_sound(&(StCase){.battle = battle, .order = played}, NULL);
  g_autoptr(StStep) right = sound && !casualty ? dup_worked_out(battle, played) : NULL;

  if (!objection) {
    rework->kind = ST_REWORK_RETOLD;
    rework->step = right ? dup_retold(played, right) : NULL;
    return rework->step != NULL;
  }
  if (casualty) {
    rework->kind = ST_REWORK_DROPPED;
    rework->now = g_strdup_printf(_("%s has been eliminated."), st_battle_name(battle, casualty));
  } else if (right && has_other_result(battle, played) && !has_other_result(battle, right)) {
    rework->kind = ST_REWORK_CHANGED;
    rework->now = dup_story(battle, right);
    rework->step = g_steal_pointer(&right);
  } else {
    rework->kind = ST_REWORK_UNFIT;
    rework->now = g_steal_pointer(&objection);
  }
  return TRUE;
}

GArray *
st_game_dup_rework(const StDocument *document, guint corrected)
{
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(document->scenario), document->rules);
  g_autoptr(StBattle) battle = st_battle_new(document->scenario, document->rules, ground);
  g_autoptr(StBattle) as_logged = st_battle_new(document->scenario, document->rules, ground);
  GArray *reworks = g_array_new(FALSE, FALSE, sizeof(StRework));
  guint number = 0;

  g_array_set_clear_func(reworks, clear_rework);
  battle->tolerance = st_game_tolerance(document);
  ST_EACH_CHILD(child, document->game) {
    if (!st_node_is_step(child))
      continue;

    const StStep *step = (const StStep *)child;
    StRework rework = {.number = ++number};

    if (number > corrected && rework_step(battle, step, &rework)) {
      rework.was = dup_story(as_logged, step);
      g_array_append_val(reworks, rework);
    }
    st_battle_record(as_logged, step);
    if (rework.kind != ST_REWORK_DROPPED)
      st_battle_record(battle, rework.step ? rework.step : step);
  }
  return reworks;
}
