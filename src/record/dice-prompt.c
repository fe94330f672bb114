#include "record/dice-prompt.h"

#include "rules/artillery.h"
#include "rules/procedure-case.h"
#include "rules/selection.h"

typedef struct {
  StDice dice;
  StDicePrompt *prompt;
  StSeededDice own;
} PromptDice;

static void
clear_question(gpointer question)
{
  g_free(((StDiceQuestion *)question)->among.items);
}

static gboolean
is_secret(const StDicePrompt *prompt, StId id)
{
  const StCounter *counter = st_battle_find(prompt->battle, id);

  return prompt->viewer && counter && counter->side != prompt->viewer &&
         st_counter_is_concealed(counter);
}

static gboolean
any_is_secret(const StDicePrompt *prompt, const char *const *ids, guint n)
{
  for (guint i = 0; i < n; i++)
    if (is_secret(prompt, ids[i]))
      return TRUE;
  return FALSE;
}

/* A fake takes no dice, so a player who was asked for them could call the attack off and know. */
static gboolean
is_melee_with_flag(const StDicePrompt *prompt)
{
  return st_step_has(prompt->order, ST_TRAIT_MUTUAL) && is_secret(prompt, prompt->order->target);
}

/* A sniper's selection leaves fakes out, so being asked for it would prove a flag to be one. */
static gboolean
target_is_stacked_with_flag(const StDicePrompt *prompt)
{
  const StCounter *target = st_battle_find(prompt->battle, prompt->order->target);
  g_autoptr(GPtrArray) stack =
      target ? st_stack_dup(&(StCase){.battle = prompt->battle}, target) : NULL;

  for (guint i = 0; stack && i < stack->len; i++)
    if (is_secret(prompt, st_counter_id(stack->pdata[i])))
      return TRUE;
  return FALSE;
}

/* The other side's secret dice, and those whose number may tell what is under a flag. */
static gboolean
is_secret_roll(const StDicePrompt *prompt, const StRoll *roll)
{
  const StCounter *opponent = st_battle_find(prompt->battle, roll->opponent);

  if (!prompt->viewer || !opponent || opponent->side == prompt->viewer)
    return FALSE;
  if (roll->by_target && roll->line && !((const StStatement *)roll->line)->is_public)
    return TRUE;
  return roll->varies && (is_secret(prompt, roll->opponent) || target_is_stacked_with_flag(prompt));
}

static int
ask(PromptDice *asker, StDiceQuestion question, gboolean secret)
{
  StDicePrompt *prompt = asker->prompt;
  guint index = prompt->questions->len;

  if (secret || (question.purpose != ST_ROLL_PICK && index >= prompt->rolled_from)) {
    clear_question(&question);
    return st_dice_one(&asker->own.dice, NULL, question.faces);
  }
  g_array_append_val(prompt->questions, question);
  if (index < prompt->answers->len)
    return g_array_index(prompt->answers, int, index);
  asker->dice.ran_out = TRUE;
  return 1;
}

static int
ask_one(StDice *dice, const StRoll *roll, int faces)
{
  PromptDice *asker = (PromptDice *)dice;
  StDiceQuestion question = {.purpose = roll->purpose, .subject = roll->subject, .faces = faces};

  const StRoutine *routine =
      roll->line ? st_step_routine(asker->prompt->battle->rules, asker->prompt->order) : NULL;

  if (routine && !st_routine_is_standard(routine)) {
    question.line = roll->line;
    question.serial = roll->serial;
    question.stage = roll->stage;
  }
  for (int i = 0; roll->purpose == ST_ROLL_PICK && i < faces; i++)
    st_ids_append(&question.among, roll->among[i]);
  return ask(asker, question,
             is_melee_with_flag(asker->prompt) ||
                 (question.line && is_secret_roll(asker->prompt, roll)) ||
                 (roll->purpose == ST_ROLL_ATTACK && is_secret(asker->prompt, roll->subject)) ||
                 any_is_secret(asker->prompt, question.among.items, question.among.n));
}

static void
ask_selection(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  PromptDice *asker = (PromptDice *)dice;
  gboolean secret =
      any_is_secret(asker->prompt, roll->among, n) || target_is_stacked_with_flag(asker->prompt);

  for (guint i = 0; i < n; i++)
    faces[i] =
        ask(asker,
            (StDiceQuestion){.purpose = roll->purpose, .subject = roll->among[i], .faces = ST_D6},
            secret);
}

static void
work_out(StDicePrompt *prompt)
{
  PromptDice asker = {
      {.one = ask_one, .highest = ask_selection}, prompt, st_seeded_dice(prompt->seed)};
  StBattle battle = *prompt->battle;
  gboolean forced = st_point_is_set(prompt->forced_impact);

  /* A tolerance lets the referee believe a log about the edge of an area. Here there is no log. */
  if (st_step_has(prompt->order, ST_TRAIT_SCATTERS))
    battle.tolerance = 0;
  prompt->order->impact = prompt->forced_impact;
  g_array_set_size(prompt->questions, 0);
  st_node_free(prompt->step);
  prompt->step = st_case_work_out(&(StCase){
      .battle = &battle, .order = prompt->order, .dice = &asker.dice, .as_played = forced});
  if (prompt->placed)
    st_value_clear(&st_dice_type, &prompt->step->dice);
  if (forced) {
    prompt->step->impact = prompt->forced_impact;
    prompt->step->scatter = prompt->step->error = prompt->step->error_die = ST_UNSET;
  }
  ST_EACH(const StNode, ruling, prompt->order, st_ruling_element)
    st_node_append(prompt->step, st_node_copy_bare(ruling));
}

StDicePrompt *
st_dice_prompt_new(const StBattle *battle, StStep *order, const StSide *viewer,
                   const StKnownBattle *known, guint64 seed)
{
  StDicePrompt *prompt = g_new(StDicePrompt, 1);

  *prompt = (StDicePrompt){.battle = battle,
                           .order = order,
                           .questions = g_array_new(FALSE, FALSE, sizeof(StDiceQuestion)),
                           .answers = g_array_new(FALSE, FALSE, sizeof(int)),
                           .viewer = viewer,
                           .known = known,
                           .seed = seed,
                           .rolled_from = G_MAXUINT,
                           .forced_impact = ST_NOWHERE};
  g_array_set_clear_func(prompt->questions, clear_question);
  work_out(prompt);
  return prompt;
}

void
st_dice_prompt_free(StDicePrompt *prompt)
{
  st_node_free(prompt->order);
  st_node_free(prompt->step);
  g_array_unref(prompt->questions);
  g_array_unref(prompt->answers);
  g_free(prompt);
}

static const StDiceQuestion *
question_at(const StDicePrompt *prompt, guint index)
{
  return index < prompt->questions->len ? &g_array_index(prompt->questions, StDiceQuestion, index)
                                        : NULL;
}

const StDiceQuestion *
st_dice_prompt_question(const StDicePrompt *prompt)
{
  return question_at(prompt, prompt->answers->len);
}

static gboolean
same_roll(const StDiceQuestion *a, const StDiceQuestion *b)
{
  return a && b && a->purpose == b->purpose && a->serial == b->serial && a->stage == b->stage &&
         (a->purpose != ST_ROLL_ATTACK || a->subject == b->subject);
}

StInts
st_dice_prompt_dup_roll(const StDicePrompt *prompt)
{
  const StDiceQuestion *open = st_dice_prompt_question(prompt);
  guint first = prompt->answers->len;
  StInts faces = {0};

  while (first > 0 && same_roll(question_at(prompt, first - 1), open))
    first--;
  for (guint i = first; same_roll(question_at(prompt, i), open); i++)
    st_ints_append(&faces, i < prompt->answers->len ? g_array_index(prompt->answers, int, i) : 0);
  return faces;
}

gboolean
st_dice_prompt_answer(StDicePrompt *prompt, int face)
{
  const StDiceQuestion *open = st_dice_prompt_question(prompt);

  if (!open || face < 1 || face > open->faces)
    return FALSE;
  g_array_append_val(prompt->answers, face);
  work_out(prompt);
  return TRUE;
}

gboolean
st_dice_prompt_answer_scatter(StDicePrompt *prompt, int bearing)
{
  const StDiceQuestion *open = st_dice_prompt_question(prompt);

  if (!open || open->purpose != ST_ROLL_CROSSHAIRS || bearing < ST_SCATTER_HIT || bearing > 360)
    return FALSE;
  st_dice_prompt_answer(prompt, bearing == ST_SCATTER_HIT ? 1 : ST_D6);
  open = st_dice_prompt_question(prompt);
  if (open && open->purpose == ST_ROLL_BEARING)
    st_dice_prompt_answer(prompt, bearing > 0 ? bearing : 360);
  return TRUE;
}

gboolean
st_dice_prompt_back(StDicePrompt *prompt)
{
  guint n = prompt->answers->len;

  if (n == 0)
    return FALSE;

  StRollPurpose last = question_at(prompt, n - 1)->purpose;

  /* The scatter die is one answer to the player, and so is a click. */
  if (last == ST_ROLL_BEARING || (prompt->placed && last != ST_ROLL_ATTACK)) {
    n = 1;
    prompt->placed = FALSE;
    prompt->forced_impact = ST_NOWHERE;
  }
  g_array_set_size(prompt->answers, n - 1);
  if (prompt->rolled_from >= n)
    prompt->rolled_from = G_MAXUINT;
  work_out(prompt);
  return TRUE;
}

void
st_dice_prompt_roll(StDicePrompt *prompt)
{
  prompt->rolled_from = MIN(prompt->rolled_from, prompt->answers->len);
  work_out(prompt);
}

gboolean
st_dice_prompt_awaits_impact(const StDicePrompt *prompt)
{
  const StDiceQuestion *open = st_dice_prompt_question(prompt);

  return open && st_step_has(prompt->order, ST_TRAIT_SCATTERS) && open->purpose != ST_ROLL_ATTACK;
}

static StLanding
nearest_scatter(const StDicePrompt *prompt, StPoint at)
{
  StAim aim = st_case_aim(&(StCase){.battle = prompt->battle, .order = prompt->order});

  return st_scatter_nearest(prompt->battle->rules, &aim, prompt->order->at, at);
}

StPoint
st_dice_prompt_snap_impact(const StDicePrompt *prompt, StPoint at)
{
  return nearest_scatter(prompt, at).impact;
}

void
st_dice_prompt_place_impact(StDicePrompt *prompt, StPoint at)
{
  StLanding scatter = nearest_scatter(prompt, at);

  if (!st_point_is_set(scatter.impact)) {
    prompt->forced_impact = st_point_round(at);
    scatter = nearest_scatter(prompt, prompt->order->at);
  }
  prompt->placed = TRUE;
  g_array_set_size(prompt->answers, 0);
  work_out(prompt);
  for (guint i = 0; i < scatter.n_faces && st_dice_prompt_awaits_impact(prompt); i++)
    st_dice_prompt_answer(prompt, scatter.faces[i]);
}
