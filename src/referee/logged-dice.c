#include "referee/logged-dice.h"

static int
face_at(StInts dice, guint index)
{
  return index < dice.n ? dice.items[index] : ST_D6;
}

const StStep *
st_logged_attack(const StStep *played, const StPosition *position, StId target)
{
  const StCounter *unit = st_position_find(position, target),
                  *hip = st_position_top(position, unit);
  const StStep *own = st_step_attack(played, target);

  if (own || st_position_next_under(position, hip, NULL) != unit ||
      st_position_next_under(position, hip, unit))
    return own;
  return st_step_attack(played, st_counter_id(hip));
}

static int
roll_attack(StLoggedDice *log, StId subject)
{
  const StStep *attack = st_logged_attack(log->played, log->position, subject);

  if (subject != log->subject)
    log->asked_of_subject = 0;
  log->subject = subject;
  return face_at(attack ? attack->dice : (StInts){0}, log->asked_of_subject++);
}

static gboolean
was_shot_at(const StLoggedDice *log, const StCounter *unit)
{
  return st_step_condition(log->played, st_counter_id(unit)) ||
         st_logged_attack(log->played, log->position, st_counter_id(unit));
}

static gboolean
was_revealed(const StLoggedDice *log, const StCounter *unit)
{
  return st_step_reveals(log->played, st_counter_id(st_position_top(log->position, unit)),
                         st_counter_id(unit));
}

/* Whether a sniper did that to a unit for which the die of `id` is rolled. One hip's die stands for
 * all the concealed units, whichever hip they are under. */
static gboolean
sniped(const StLoggedDice *log, StId id,
       gboolean (*suffered)(const StLoggedDice *, const StCounter *))
{
  const StCounter *counter = st_position_find(log->position, id);

  if (!st_step_has(log->played, ST_TRAIT_PICKS_VICTIM))
    return FALSE;
  ST_EACH_COUNTER(unit, log->position)
    if ((counter->kind == ST_COUNTER_HIP ? unit->hip >= 0 : unit == counter) && suffered(log, unit))
      return TRUE;
  return FALSE;
}

static gboolean
was_affected(const StLoggedDice *log, StId id)
{
  const StCounter *counter = st_position_find(log->position, id);

  return st_step_condition(log->played, id) ||
         (counter->kind == ST_COUNTER_FAKE && st_step_reveals(log->played, id, NULL)) ||
         sniped(log, id, was_shot_at);
}

/* The sniper's victim: as named, or else one that took no roll of its own. The concealed units,
 * which count as one, come first. */
static int
pick(const StLoggedDice *log, const StRoll *roll, int n)
{
  for (int i = 0; i < n; i++) {
    StId id = roll->among[i];

    if (log->played->victim
            ? id == log->played->victim
            : st_step_condition(log->played, id) && !st_step_attack(log->played, id))
      return i + 1;
  }
  return 1;
}

static int
roll_one(StDice *dice, const StRoll *roll, int faces)
{
  StLoggedDice *log = (StLoggedDice *)dice;
  const StStep *played = log->played;

  switch (roll->purpose) {
  case ST_ROLL_CROSSHAIRS:
    return played->scatter >= 0 ? G_MAXINT : 0;
  case ST_ROLL_BEARING:
    return played->scatter;
  case ST_ROLL_ERROR:
    return MAX(played->error, 0);
  case ST_ROLL_ATTACK:
    return roll_attack(log, roll->subject);
  case ST_ROLL_PICK:
    return pick(log, roll, faces);
  default:
    dice->ran_out |= log->asked >= played->dice.n;
    return face_at(played->dice, log->asked++);
  }
}

/* Dice that choose those whom the players chose. */
static void
infer_selection(const StLoggedDice *log, const StRoll *roll, guint n, int *faces)
{
  guint fallback = 0;
  gboolean any = FALSE;

  for (guint i = 0; i < n; i++) {
    faces[i] = was_affected(log, roll->among[i]) ? ST_D6 : 1;
    any |= faces[i] > 1;
    fallback = roll->among[i] == log->played->target ? i : fallback;
  }
  /* Under some rules a sniper's hit only reveals. */
  for (guint i = n; i-- > 0;)
    fallback = sniped(log, roll->among[i], was_revealed) ? i : fallback;
  if (!any)
    faces[fallback] = ST_D6;
}

/* The log may list its dice in another order than the scenario's. */
static gboolean
match_by_id(const StSelect *select, const StRoll *roll, int *faces)
{
  g_autofree gboolean *used = g_new0(gboolean, select->among.n);

  for (guint i = 0; i < select->among.n; i++) {
    guint k = 0;

    while (k < select->among.n && (used[k] || select->among.items[k] != roll->among[i]))
      k++;
    if (k == select->among.n)
      return FALSE;
    used[k] = TRUE;
    faces[i] = select->dice.items[k];
  }
  return TRUE;
}

static void
roll_selection(StDice *dice, const StRoll *roll, guint n, int *faces)
{
  StLoggedDice *log = (StLoggedDice *)dice;
  const StSelect *select = log->next_select;

  log->next_select = select ? st_node_next_alike(select) : NULL;
  if (select && select->dice.n != n && log->select_wanted == 0) {
    log->select_wanted = n;
    log->select_had = select->dice.n;
  }
  if (!select || select->dice.n != n) {
    infer_selection(log, roll, n, faces);
  } else if (select->among.n != n || !match_by_id(select, roll, faces)) {
    log->select_misnamed |= select->among.n > 0;
    for (guint i = 0; i < n; i++)
      faces[i] = select->dice.items[i];
  }
}

StLoggedDice
st_logged_dice(const StStep *played, const StPosition *position)
{
  return (StLoggedDice){.dice = {.one = roll_one, .highest = roll_selection},
                        .played = played,
                        .position = position,
                        .next_select = st_node_child(played, &st_select_element)};
}
