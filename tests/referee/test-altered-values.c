/* Alters each recorded value of a computer's game in turn. The referee must object unless the value
 * is for display only, or the altered step has the very result that its new order and dice lead to.
 * As in a typed game, it may then lack dice or have some to spare. */
#include "checks/check.h"
#include "io/rules-file.h"
#include "referee/logged-dice.h"
#include "referee/referee.h"
#include "rules/draws.h"
#include "rules/step-kinds.h"
#include "support/played.h"

static const char *const display_only[] = {"firepower",      "shift",       "reaction",
                                           "points-left",    "area-length", "area-width",
                                           "greatest-error", "time",        NULL};

typedef struct {
  StDocument *game;
  StBattle *battle; /* before `step` */
  StStep *step;
  GHashTable *caught; /* "element attribute" of each value whose change was found */
} Trial;

static int
compare_nodes(gconstpointer a, gconstpointer b)
{
  return st_node_compare(*(gconstpointer const *)a, *(gconstpointer const *)b);
}

/* Without what is for display, the step's own dice, its selections and the ids that it makes up,
 * and with its children sorted. */
static StStep *
dup_result(const StStep *step, const StPosition *before)
{
  StStep *copy = st_node_copy_values(step);
  g_autoptr(GPtrArray) children = g_ptr_array_new();

  st_value_clear(&st_dice_type, &copy->dice);
  copy->leader = copy->leader == copy->actor ? NULL : copy->leader;
  copy->spotter = copy->spotter == copy->actor ? NULL : copy->spotter;
  copy->scatter = copy->scatter == ST_SCATTER_HIT ? ST_UNSET : copy->scatter;
  ST_EACH_CHILD(child, step)
    if (!ST_IS(child, st_select_element) && !ST_IS(child, st_roll_element))
      g_ptr_array_add(children, child);
  g_ptr_array_sort(children, compare_nodes);
  for (guint i = 0; i < children->len; i++)
    st_node_append(copy, st_node_copy_bare(children->pdata[i]));
  for (StNode *node = &copy->node; node; node = st_node_following(node, copy)) {
    while (st_node_child(node, &st_roll_element))
      st_node_free(st_node_child(node, &st_roll_element));
    if (ST_IS(node, st_marker_element) && !st_position_marker(before, st_node_id(node)))
      ((StMarker *)node)->piece.id = NULL;
    for (const StField *field = node->element->fields; field->name; field++) {
      if (g_strv_contains(display_only, field->name)) {
        st_value_clear(field->type, st_node_slot(node, field));
        st_value_init(field->type, st_node_slot(node, field), field->fallback);
      }
    }
  }
  return copy;
}

/* A draw has no dice, and may be any that is left. */
static gboolean
could_have_been_drawn(const Trial *trial)
{
  g_autoptr(GPtrArray) draws = st_draws_dup_outcomes(trial->battle, trial->step);

  for (guint i = 0; i < draws->len; i++)
    if (st_node_compare(draws->pdata[i], trial->step) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
could_have_been_played(const Trial *trial)
{
  if (st_step_kind(trial->step) == &st_card_step || st_step_kind(trial->step) == &st_chit_step)
    return could_have_been_drawn(trial);

  StLoggedDice log = st_logged_dice(trial->step, trial->battle->position);
  g_autoptr(StStep) resolved = st_resolve(trial->battle, trial->step, &log.dice, NULL);

  /* A rally that names no leader has the best one in range. */
  if (resolved && !trial->step->leader)
    resolved->leader = NULL;

  g_autoptr(StStep) right = resolved ? dup_result(resolved, trial->battle->position) : NULL;
  g_autoptr(StStep) played = dup_result(trial->step, trial->battle->position);

  return right && st_node_compare(right, played) == 0;
}

/* A new order can call for a roll that the old one did not. The referee takes that as left out. */
static gboolean
lacks_its_roll(const Trial *trial)
{
  StSeededDice dice = st_seeded_dice(1);
  const StStep *step = trial->step;
  g_autoptr(StStep) rolled = st_resolve(trial->battle, step, &dice.dice, NULL);

  if (rolled && st_step_kind(step) == &st_artillery_step)
    return rolled->scatter != ST_UNSET && step->scatter == ST_UNSET;
  return rolled && rolled->dice.n > 0 && step->dice.n == 0;
}

static gboolean
is_valid(const StDocument *game)
{
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_document(game, problems);
  return st_problems_count(problems, ST_ERROR) == 0;
}

static gboolean
names_others(const StSelect *altered, const StSelect *old)
{
  for (guint i = 0; i < altered->among.n; i++)
    if (!st_ids_contain(old->among, altered->among.items[i]))
      return TRUE;
  return altered->among.n != old->among.n;
}

/* `old` is what the node was. */
static void
judge_altered(const Trial *trial, const StNode *node, const StNode *old, const char *name)
{
  g_autofree char *objection = st_referee_dup_objection(trial->battle, trial->step);

  if (g_strv_contains(display_only, name)) {
    g_assert_cmpstr(objection, ==, NULL);
  } else if (objection) {
    g_hash_table_add(trial->caught, g_strconcat(node->element->name, " ", name, NULL));
  } else if ((ST_IS(node, st_select_element) &&
              names_others((const StSelect *)node, (const StSelect *)old)) ||
             (!could_have_been_played(trial) && !lacks_its_roll(trial) && is_valid(trial->game))) {
    g_autofree char *xml = fixture_dup_xml(trial->step);

    g_test_message("No finding for a changed %s %s: %s", node->element->name, name, xml);
    g_test_fail();
  }
}

/* Judges the step with that value in the field, and puts the old one back. */
static void
try_value(const Trial *trial, StNode *node, const StField *field, gconstpointer value)
{
  gpointer slot = st_node_slot(node, field);

  if (!st_value_is_set(field->type, value) || st_value_compare(field->type, slot, value) == 0)
    return;

  /* Two places that only rounding sets apart are the same to the referee. */
  if (field->type == &st_point_type &&
      st_distance(*(StPoint *)slot, *(const StPoint *)value) < 0.015)
    return;

  g_autoptr(StNode) old = st_node_copy_values(node);

  st_value_assign(field->type, slot, value);
  judge_altered(trial, node, old, field->name);
  st_value_assign(field->type, slot, st_node_slot(old, field));
}

static void
try_nearby_values(const Trial *trial, StNode *node, const StField *field, int by)
{
  const StValueType *type = field->type;
  g_autoptr(StNode) copy = st_node_copy_values(node);
  gpointer value = st_node_slot(copy, field);

  if (type->storage == ST_STORE_INT)
    *(int *)value = (int)CLAMP(*(int *)value + by, type->min, type->max);
  else if (type->storage == ST_STORE_NUMBER)
    *(double *)value = CLAMP(*(double *)value + by, type->min, type->max);
  else if (type->storage == ST_STORE_CHOICE)
    *(int *)value = !*(int *)value;
  else if (type->storage == ST_STORE_POINT)
    ((StPoint *)value)->x += by;
  try_value(trial, node, field, value);
  for (guint i = 0; type->storage == ST_STORE_INTS && i < ((StInts *)value)->n; i++) {
    int *face = &((StInts *)value)->items[i], was = *face;

    *face = (was - 1 + ST_D6 + by) % ST_D6 + 1;
    try_value(trial, node, field, value);
    *face = was;
  }
}

/* Those that the same attribute has in the next few elements of that name, going round the game. */
static void
try_other_values(const Trial *trial, StNode *node, const StField *field)
{
  const StNode *other = node;

  for (int tried = 0; tried < 3;) {
    other = st_node_following(other, trial->game->game);
    other = other ? other : &trial->game->game->node;
    if (other == node)
      break;
    if (other->element == node->element) {
      try_value(trial, node, field, st_node_slot(other, field));
      tried++;
    }
  }
}

static void
alter(const Trial *trial, StNode *node)
{
  for (const StField *field = node->element->fields; field->name; field++) {
    if (!st_value_is_set(field->type, st_node_slot(node, field)))
      continue;
    try_nearby_values(trial, node, field, 1);
    try_nearby_values(trial, node, field, -1);
    try_other_values(trial, node, field);
    if (g_str_equal(field->name, "side") || g_str_equal(field->name, "winner"))
      ST_EACH(const StSide, side, trial->game->scenario, st_side_element)
        try_value(trial, node, field, &side->id);
  }
  if (ST_IS(node, st_condition_element) || ST_IS(node, st_reveal_element)) {
    StNode *previous = node->previous;

    st_node_detach(node);
    judge_altered(trial, node, node, "dropped");
    st_node_insert(trial->step, previous, node);
  }
}

static void
test_every_value(gconstpointer name)
{
  g_autoptr(StDocument) scenario = played_rich_scenario();
  StRuleset *rules = st_shipped_ruleset(name);
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(scenario->scenario), rules);
  g_autoptr(GHashTable) caught = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint64 seed = 1; seed <= (g_test_thorough() ? 40 : 2); seed++) {
    g_autoptr(StDocument) game = played_game(scenario, rules, seed, NULL);
    g_autoptr(StBattle) battle = st_battle_new(game->scenario, rules, ground);

    ST_EACH_CHILD(child, game->game) {
      if (!st_node_is_step(child))
        continue;

      Trial trial = {game, battle, (StStep *)child, caught};

      if (!could_have_been_played(&trial))
        g_error("Its own dice do not give this step: %s", fixture_dup_xml(child));
      g_assert_null(st_referee_dup_objection(battle, trial.step));
      for (StNode *node = child; node; node = st_node_following(node, child))
        alter(&trial, node);
      st_battle_record(battle, trial.step);
    }
  }
  for (const char *const *value =
           ST_WORDS("score points", "score side", "condition unit", "condition dropped",
                    "fire dice", "move path", "turn number");
       *value; value++)
    g_assert_true(g_hash_table_contains(caught, *value));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autofree char *path = g_strconcat("/altered-values/", *name, NULL);

    g_test_add_data_func(path, *name, test_every_value);
  }
  return g_test_run();
}
