#include "analysis/record/roll-call.h"

#include "rules/artillery.h"

typedef struct {
  StDice dice;
  StRollCall *call;
  StSeededDice own;
} Asker;

static void
clear_question(gpointer question)
{
  g_free(((StQuestion *)question)->among.items);
}

static gboolean
is_secret(const StRollCall *call, StId id)
{
  const StCounter *counter = st_battle_find(call->battle, id);

  return call->viewer && counter && counter->side != call->viewer &&
         st_counter_is_concealed(counter);
}

static gboolean
any_is_secret(const StRollCall *call, const char *const *ids, guint n)
{
  for (guint i = 0; i < n; i++)
    if (is_secret(call, ids[i]))
      return TRUE;
  return FALSE;
}

static int
ask(Asker *asker, StQuestion question, gboolean secret)
{
  StRollCall *call = asker->call;
  guint index = call->questions->len;

  if (secret || (question.purpose != ST_ROLL_PICK && index >= call->rolled_from)) {
    clear_question(&question);
    return st_dice_one(&asker->own.dice, NULL, question.faces);
  }
  g_array_append_val(call->questions, question);
  if (index < call->answers->len)
    return g_array_index(call->answers, int, index);
  asker->dice.ran_out = TRUE;
  return 1;
}

static int
ask_one(StDice *dice, const StRoll *roll, int faces)
{
  Asker *asker = (Asker *)dice;
  StQuestion question = {.purpose = roll->purpose, .subject = roll->subject, .faces = faces};

  for (int i = 0; roll->purpose == ST_ROLL_PICK && i < faces; i++)
    st_ids_append(&question.among, roll->among[i]);
  return ask(asker, question,
             (roll->purpose == ST_ROLL_ATTACK && is_secret(asker->call, roll->subject)) ||
                 any_is_secret(asker->call, question.among.items, question.among.n));
}

static void
ask_selection(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  Asker *asker = (Asker *)dice;
  gboolean secret = any_is_secret(asker->call, roll->among, n);

  for (guint i = 0; i < n; i++)
    faces[i] = ask(
        asker, (StQuestion){.purpose = roll->purpose, .subject = roll->among[i], .faces = ST_D6},
        secret);
}

static void
work_out(StRollCall *call)
{
  Asker asker = {{.one = ask_one, .highest = ask_selection}, call, st_seeded_dice(call->seed)};
  StBattle battle = *call->battle;
  gboolean forced = st_point_is_set(call->forced_impact);

  /* A tolerance lets the referee believe a log about the edge of an area. Here there is no log. */
  if (st_step_kind(call->order) == ST_STEP_ARTILLERY)
    battle.tolerance = 0;
  call->order->impact = call->forced_impact;
  g_array_set_size(call->questions, 0);
  st_node_free(call->step);
  call->step = st_case_work_out(
      &(StCase){.battle = &battle, .order = call->order, .dice = &asker.dice, .as_played = forced});
  if (call->placed)
    st_value_clear(&st_dice_type, &call->step->dice);
  if (forced) {
    call->step->impact = call->forced_impact;
    call->step->scatter = call->step->error = call->step->error_die = ST_UNSET;
  }
  ST_EACH(const StNode, ruling, call->order, st_ruling_element)
    st_node_append(call->step, st_node_copy_bare(ruling));
}

StRollCall *
st_roll_call_new(const StBattle *battle, StStep *order, const StSide *viewer, guint64 seed)
{
  StRollCall *call = g_new(StRollCall, 1);

  *call = (StRollCall){.battle = battle,
                       .order = order,
                       .questions = g_array_new(FALSE, FALSE, sizeof(StQuestion)),
                       .answers = g_array_new(FALSE, FALSE, sizeof(int)),
                       .viewer = viewer,
                       .seed = seed,
                       .rolled_from = G_MAXUINT,
                       .forced_impact = ST_NOWHERE};
  g_array_set_clear_func(call->questions, clear_question);
  work_out(call);
  return call;
}

void
st_roll_call_free(StRollCall *call)
{
  st_node_free(call->order);
  st_node_free(call->step);
  g_array_unref(call->questions);
  g_array_unref(call->answers);
  g_free(call);
}

static const StQuestion *
question_at(const StRollCall *call, guint index)
{
  return index < call->questions->len ? &g_array_index(call->questions, StQuestion, index) : NULL;
}

const StQuestion *
st_roll_call_question(const StRollCall *call)
{
  return question_at(call, call->answers->len);
}

static gboolean
same_roll(const StQuestion *a, const StQuestion *b)
{
  return a && b && a->purpose == b->purpose &&
         (a->purpose != ST_ROLL_ATTACK || a->subject == b->subject);
}

StInts
st_roll_call_dup_roll(const StRollCall *call)
{
  const StQuestion *open = st_roll_call_question(call);
  guint first = call->answers->len;
  StInts faces = {0};

  while (first > 0 && same_roll(question_at(call, first - 1), open))
    first--;
  for (guint i = first; same_roll(question_at(call, i), open); i++)
    st_ints_append(&faces, i < call->answers->len ? g_array_index(call->answers, int, i) : 0);
  return faces;
}

gboolean
st_roll_call_answer(StRollCall *call, int face)
{
  const StQuestion *open = st_roll_call_question(call);

  if (!open || face < 1 || face > open->faces)
    return FALSE;
  g_array_append_val(call->answers, face);
  work_out(call);
  return TRUE;
}

gboolean
st_roll_call_answer_scatter(StRollCall *call, int bearing)
{
  const StQuestion *open = st_roll_call_question(call);

  if (!open || open->purpose != ST_ROLL_CROSSHAIRS || bearing < ST_SCATTER_HIT || bearing > 360)
    return FALSE;
  st_roll_call_answer(call, bearing == ST_SCATTER_HIT ? 1 : ST_D6);
  open = st_roll_call_question(call);
  if (open && open->purpose == ST_ROLL_BEARING)
    st_roll_call_answer(call, bearing > 0 ? bearing : 360);
  return TRUE;
}

gboolean
st_roll_call_back(StRollCall *call)
{
  guint n = call->answers->len;

  if (n == 0)
    return FALSE;

  StRollPurpose last = question_at(call, n - 1)->purpose;

  /* The scatter die is one answer to the player, and so is a click. */
  if (last == ST_ROLL_BEARING || (call->placed && last != ST_ROLL_ATTACK)) {
    n = 1;
    call->placed = FALSE;
    call->forced_impact = ST_NOWHERE;
  }
  g_array_set_size(call->answers, n - 1);
  if (call->rolled_from >= n)
    call->rolled_from = G_MAXUINT;
  work_out(call);
  return TRUE;
}

void
st_roll_call_roll(StRollCall *call)
{
  call->rolled_from = MIN(call->rolled_from, call->answers->len);
  work_out(call);
}

gboolean
st_roll_call_awaits_impact(const StRollCall *call)
{
  const StQuestion *open = st_roll_call_question(call);

  return open && st_step_kind(call->order) == ST_STEP_ARTILLERY && open->purpose != ST_ROLL_ATTACK;
}

/* One way for a shell to fall, with answers that lead there. */
typedef struct {
  StPoint impact;
  int answers[3];
  guint n_answers;
} Fall;

/* Unset if `at` is more than a step beyond the farthest. */
static Fall
nearest_fall(const StRollCall *call, StPoint at)
{
  const StRuleset *rules = call->battle->rules;
  StAim aim = st_case_aim(&(StCase){.battle = call->battle, .order = call->order});
  StPoint centre = call->order->at;
  double step = st_battle_metres(call->battle, rules->barrage->step);
  gboolean hexes = rules->mechanisms->artillery == ST_ARTILLERY_HEX_ACCURACY;
  int most = st_scatter_most_steps(rules, &aim), bearing = (int)round(st_bearing(centre, at));
  int direction = (bearing + ST_HEX_DEGREES / 2) / ST_HEX_DEGREES % ST_D6;
  Fall best = {centre, {1}, 1};

  if (st_distance(centre, at) > (most + 1) * step)
    return (Fall){.impact = ST_NOWHERE};
  for (int face = 1; face <= (hexes ? ST_D6 : most); face++) {
    Fall fall = {.answers = {ST_D6, bearing > 0 ? bearing : 360, face}, .n_answers = 3};

    fall.impact = st_point_at_bearing(centre, bearing, face * step);
    if (hexes) {
      int steps = st_scatter_accuracy(rules, aim.nation)->errors.items[face - 1];

      fall = (Fall){st_point_at_bearing(centre, direction * ST_HEX_DEGREES, steps * step),
                    {ST_D6, face, direction + 1},
                    3};
    }
    if (st_distance(fall.impact, at) < st_distance(best.impact, at))
      best = fall;
  }
  return best;
}

StPoint
st_roll_call_snap_impact(const StRollCall *call, StPoint at)
{
  return nearest_fall(call, at).impact;
}

void
st_roll_call_place_impact(StRollCall *call, StPoint at)
{
  Fall fall = nearest_fall(call, at);

  if (!st_point_is_set(fall.impact)) {
    call->forced_impact = st_point_round(at);
    fall = nearest_fall(call, call->order->at);
  }
  call->placed = TRUE;
  g_array_set_size(call->answers, 0);
  work_out(call);
  for (guint i = 0; i < fall.n_answers && st_roll_call_awaits_impact(call); i++)
    st_roll_call_answer(call, fall.answers[i]);
}
