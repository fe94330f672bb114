/* Each tweak is tried alone, briefly. From then on a model of their effects picks the recipe that
 * is likeliest to be even for its size, and learns from its games. One that keeps looking even is
 * played on fresh seeds, and proposed only if those games alone pass the test of evenness.h. The
 * model works in log odds, in which effects still add up when one side nearly always wins. */
#include "playtest/balance.h"

#include "base/arrays.h"
#include "base/text.h"
#include "checks/check.h"
#include "playtest/batch.h"
#include "playtest/effect-model.h"
#include "playtest/evenness.h"

#include <glib/gi18n.h>
#include <string.h>

/* Multiples of the settings' games. */
#define FIRST_LOOK 0.1
#define BEFORE_CONFIRMING 0.4
#define MOST_TO_LOOK 2
#define LEAST_TO_CONFIRM 0.5
#define MOST_TO_CONFIRM 6
#define BUDGET 30 /* and the games of one whole test */
/* The share of all that after which it stops, with enough proposals in hand. */
#define BUDGET_WITH_ENOUGH 0.6

/* A test that is taken up again goes at least so many times as far. */
#define RESUMED 2

/* In log odds, about 2.5 points. A wider gap would seldom pass the test. */
#define AIM 0.05
/* How much less likely to be even a recipe may be for each step smaller, as a logarithm. */
#define THRIFT 0.45
/* With enough proposals in hand, it tries for a smaller one only at this chance or better. */
#define WORTH_A_TRY 0.15
/* Nobody wants a game that is even because it is drawn. */
#define MOST_NEW_DRAWS 0.15

enum {
  MOST_TRIALS = 250,
  MOST_CHANGES = 16
};

typedef struct {
  double games, weaker, stronger, draws;
} Score;

typedef struct {
  StRecipe recipe;
  Score all, tested; /* in all its games, and in those of its test */
  guint test_batch;  /* 0 before its test */
  gboolean closed;
  StProposal *proposal; /* while it is among the balance's */
} Trial;

typedef struct {
  StSubject subject;
  const StPlaytestSettings *settings;
  StGameCount *count;
  StBalance *balance;
  guint weaker, stronger, n_batches, n_problems;
  GArray *tweaks;
  GPtrArray *trials;   /* the first has no change */
  GHashTable *recipes; /* the same, as a set */
} Search;

typedef struct {
  StRecipe recipe;
  StBelief belief;
  double score;
} Pick;

/* The most games that one test of evenness gets. */
static guint
limit_of(const StPlaytestSettings *settings)
{
  return MAX(MOST_TO_CONFIRM * settings->games, ST_USUAL_EVENNESS_GAMES);
}

static gboolean
is_shown_even(const StPlaytest *playtest, const StPlaytestSettings *settings)
{
  return st_playtest_evenness(playtest, limit_of(settings)) == ST_EVENNESS_SHOWN;
}

static guint
hash_recipe(gconstpointer key)
{
  guint hash = 0;

  for (guint i = 0; i < ST_MAX_EFFECTS; i++)
    hash = hash * 31 + ((const StRecipe *)key)->times[i];
  return hash;
}

static gboolean
recipes_are_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(StRecipe)) == 0;
}

static const StTweak *
tweak_at(const Search *search, guint index)
{
  return &g_array_index(search->tweaks, StTweak, index);
}

static int
size_of(const Search *search, const StRecipe *recipe)
{
  int size = 0;

  for (guint i = 0; i < search->tweaks->len; i++)
    size += recipe->times[i] * tweak_at(search, i)->size;
  return size;
}

static GArray *
dup_tweaks(const Search *search, const StRecipe *recipe)
{
  GArray *tweaks = g_array_new(FALSE, FALSE, sizeof(StTweak));

  for (guint i = 0; i < search->tweaks->len; i++) {
    StTweak tweak = *tweak_at(search, i);

    tweak.by *= recipe->times[i];
    if (tweak.by != 0)
      g_array_append_val(tweaks, tweak);
  }
  return tweaks;
}

/* Half a win is added to each side, so that a clean sweep has odds. */
static StBelief
seen_in(const Trial *trial)
{
  double games = trial->all.games + 1, lead = (trial->all.weaker - trial->all.stronger) / games;
  double decided = (trial->all.weaker + trial->all.stronger + 1) / games,
         slope = 2 / (1 - lead * lead);

  return (StBelief){2 * atanh(lead), slope * slope * (decided - lead * lead) / games};
}

static Trial *
trial_of(Search *search, const StRecipe *recipe)
{
  Trial *trial = g_hash_table_lookup(search->recipes, recipe);

  if (!trial) {
    trial = g_new0(Trial, 1);
    trial->recipe = *recipe;
    g_ptr_array_add(search->trials, trial);
    g_hash_table_add(search->recipes, trial);
  }
  return trial;
}

static Score
score_of(const Search *search, const StPlaytest *playtest)
{
  return (Score){playtest->games, playtest->sides[search->weaker].wins,
                 playtest->sides[search->stronger].wins, playtest->draws};
}

static void
add_score(Score *sum, Score score, int sign)
{
  sum->games += sign * score.games;
  sum->weaker += sign * score.weaker;
  sum->stronger += sign * score.stronger;
  sum->draws += sign * score.draws;
}

static void
count_games(Search *search, Trial *trial, const StPlaytest *playtest)
{
  add_score(&trial->all, score_of(search, playtest), 1);
  search->balance->games += playtest->games;
}

static gboolean
is_drawish(const Search *search, const Trial *trial)
{
  const StPlaytest *before = search->balance->before;

  return trial->all.draws / trial->all.games >
         (double)before->draws / before->games + MOST_NEW_DRAWS;
}

static guint
count_problems(const StScenario *scenario, const StRuleset *rules)
{
  g_autoptr(StProblems) problems = st_problems_new();

  st_check_scenario(scenario, rules, FALSE, problems);
  return st_problems_first_error(problems) ? G_MAXUINT : problems->len;
}

/* `judge_from` is as in StBatch. `*playtest` stays NULL, and the trial is closed, if the change
 * spoils the scenario. */
static gboolean
play(Search *search, Trial *trial, StPlaytestSettings settings, guint judge_from,
     StPlaytest **playtest, GError **error)
{
  g_autoptr(GArray) tweaks = dup_tweaks(search, &trial->recipe);
  StRuleset *rules = search->subject.rules;
  g_autoptr(StNode) changed =
      &st_scenario_dup_tweaked(search->subject.scenario, tweaks, rules)->node;
  StSubject subject = {(const StScenario *)changed, rules};
  g_autoptr(GError) failure = NULL;

  if (trial->all.games > 0 || count_problems(subject.scenario, rules) <= search->n_problems)
    *playtest = st_batch_play_until_judged(subject, &settings, judge_from, search->count, &failure);
  if (failure && failure->domain == ST_CANCELLED_ERROR) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }
  if (*playtest)
    count_games(search, trial, *playtest);
  trial->closed |= !*playtest || is_drawish(search, trial);
  return TRUE;
}

static gboolean
look_further(Search *search, Trial *trial, GError **error)
{
  double games = search->settings->games;
  g_autoptr(StPlaytest) playtest = NULL;

  trial->closed = trial->all.games >= MOST_TO_LOOK * games;
  games = CLAMP(trial->all.games, FIRST_LOOK * games, BEFORE_CONFIRMING * games);
  return trial->closed ||
         play(search, trial, st_batch_further(search->settings, ++search->n_batches, (guint)games),
              0, &playtest, error);
}

static void
free_proposal(gpointer data)
{
  StProposal *proposal = data;

  g_array_unref(proposal->tweaks);
  g_free(proposal->text);
  st_playtest_free(proposal->playtest);
  g_free(proposal);
}

static int
compare_proposals(gconstpointer first, gconstpointer second)
{
  const StProposal *a = *(StProposal *const *)first, *b = *(StProposal *const *)second;

  return a->size != b->size ? a->size - b->size
                            : (st_playtest_gap(a->playtest) > st_playtest_gap(b->playtest)) -
                                  (st_playtest_gap(a->playtest) < st_playtest_gap(b->playtest));
}

static gboolean
contains(const Search *search, const StRecipe *whole, const StRecipe *part)
{
  for (guint i = 0; i < search->tweaks->len; i++)
    if (part->times[i] > whole->times[i])
      return FALSE;
  return TRUE;
}

/* It displaces those that only add to it. */
static void
propose(Search *search, Trial *trial, StProposal *proposal)
{
  GPtrArray *proposals = search->balance->proposals;

  for (ST_POINTERS(Trial, other, search->trials))
    if (other->proposal && contains(search, &other->recipe, &trial->recipe))
      g_ptr_array_remove(proposals, g_steal_pointer(&other->proposal));
  trial->proposal = proposal;
  g_ptr_array_add(proposals, proposal);
  g_ptr_array_sort(proposals, compare_proposals);
}

/* An even recipe can start badly. If it were then given up, its place would go to the same with a
 * useless step added, so it stays open while all its games together look even. Its test then goes
 * further on the same seeds, since new ones would be a second chance to pass by luck. */
static gboolean
confirm(Search *search, Trial *trial, GError **error)
{
  StBalance *balance = search->balance;
  StPlaytest *playtest = NULL;
  guint limit = limit_of(search->settings);
  double least = MAX(LEAST_TO_CONFIRM * search->settings->games, RESUMED * trial->tested.games);

  if (trial->test_batch == 0)
    trial->test_batch = ++search->n_batches;
  if (!play(search, trial, st_batch_further(search->settings, trial->test_batch, limit),
            (guint)least, &playtest, error))
    return FALSE;
  if (!playtest)
    return TRUE;
  add_score(&trial->all, trial->tested, -1);
  trial->tested = score_of(search, playtest);

  StProposal *proposal = g_new(StProposal, 1);
  GArray *tweaks = dup_tweaks(search, &trial->recipe);

  *proposal = (StProposal){
      tweaks, st_tweaks_dup_text(tweaks, search->subject.scenario, search->subject.rules),
      size_of(search, &trial->recipe), playtest};
  playtest->label = g_strdup(proposal->text);
  if (!trial->closed && is_shown_even(playtest, search->settings)) {
    propose(search, trial, proposal);
  } else if (!trial->closed &&
             (!balance->nearest ||
              st_playtest_gap(playtest) < st_playtest_gap(balance->nearest->playtest))) {
    g_clear_pointer(&balance->nearest, free_proposal);
    balance->nearest = proposal;
  } else {
    free_proposal(proposal);
  }
  trial->closed |= trial->proposal || RESUMED * trial->tested.games > limit;
  return TRUE;
}

static StEffectModel *
dup_model(const Search *search)
{
  StBelief effects[ST_MAX_EFFECTS] = {0};

  for (guint i = 0; i < search->tweaks->len; i++) {
    const StTweak *tweak = tweak_at(search, i);
    double doubt = tweak->guess > 0 ? 0.1 + tweak->guess : 0.25 * tweak->size;

    effects[i] = (StBelief){tweak->guess, doubt * doubt};
  }

  StEffectModel *model =
      st_effect_model_new(seen_in(search->trials->pdata[0]), effects, search->tweaks->len);

  for (ST_POINTERS(const Trial, trial, search->trials))
    if (trial != search->trials->pdata[0] && trial->all.games > 0)
      st_effect_model_learn(model, &trial->recipe, seen_in(trial));
  return model;
}

/* A proposal with more added to it is no new proposal. */
static gboolean
is_allowed(const Search *search, const StRecipe *recipe)
{
  guint changes = 0;

  for (guint i = 0; i < search->tweaks->len; i++) {
    changes += recipe->times[i];
    if (recipe->times[i] > tweak_at(search, i)->most_times)
      return FALSE;
    for (guint k = 0; recipe->times[i] > 0 && k < i; k++)
      if (recipe->times[k] > 0 && st_tweaks_clash(tweak_at(search, i), tweak_at(search, k)))
        return FALSE;
  }
  for (ST_POINTERS(const Trial, trial, search->trials))
    if (trial->proposal && contains(search, recipe, &trial->recipe))
      return FALSE;
  return changes > 0 && changes <= MOST_CHANGES;
}

/* The logarithm of the chance that it is within the aim, which is taken for a normal curve. */
static double
log_chance(StBelief belief)
{
  double variance = belief.variance + AIM * AIM / 3;

  return MIN(log(2 * AIM / sqrt(2 * G_PI * variance)), 0) -
         belief.mean * belief.mean / (2 * variance);
}

static gboolean
is_part_of_a_proposal(const Search *search, const StRecipe *recipe)
{
  for (ST_POINTERS(const Trial, trial, search->trials))
    if (trial->proposal && contains(search, &trial->recipe, recipe))
      return TRUE;
  return FALSE;
}

static void
consider(const Search *search, const StEffectModel *model, const StRecipe *recipe,
         const Trial *trial, Pick *pick)
{
  const GPtrArray *proposals = search->balance->proposals;
  const StProposal *last =
      proposals->len >= ST_MAX_PROPOSALS ? proposals->pdata[ST_MAX_PROPOSALS - 1] : NULL;
  int size = size_of(search, recipe);

  if (-THRIFT * size <= pick->score || (last && size >= last->size))
    return;

  StBelief seen = trial ? seen_in(trial) : (StBelief){0, 0};
  StBelief belief = st_effect_model_predict(model, recipe, trial ? &seen : NULL);

  /* The rest of that proposal may be useless, whatever the model makes of it. */
  if (trial && log_chance(seen) > log_chance(belief) && is_part_of_a_proposal(search, recipe))
    belief = seen;

  double chance = log_chance(belief);

  if (chance - THRIFT * size > pick->score && (!last || chance >= log(WORTH_A_TRY)) &&
      (trial || !g_hash_table_contains(search->recipes, recipe)) && is_allowed(search, recipe))
    *pick = (Pick){*recipe, belief, chance - THRIFT * size};
}

/* It, and it with up to `more` tweaks from the nth on. */
static void
consider_from(const Search *search, const StEffectModel *model, StRecipe *recipe, guint n, int more,
              Pick *pick)
{
  consider(search, model, recipe, NULL, pick);
  for (guint i = n; more > 0 && i < search->tweaks->len; i++) {
    recipe->times[i]++;
    consider_from(search, model, recipe, i, more - 1, pick);
    recipe->times[i]--;
  }
}

/* Among the recipes so far, and their neighbours. The score is -INFINITY if none is left. */
static Pick
pick_next(const Search *search)
{
  g_autoptr(StEffectModel) model = dup_model(search);
  Pick pick = {.score = -INFINITY};

  for (ST_POINTERS(const Trial, trial, search->trials))
    if (!trial->closed)
      consider(search, model, &trial->recipe, trial, &pick);
  for (guint i = 0; i < search->trials->len; i++) {
    const Trial *trial = search->trials->pdata[i];
    StRecipe recipe = trial->recipe;

    if (trial->all.games == 0)
      continue;
    consider_from(search, model, &recipe, 0, i == 0 || i + 1 == search->trials->len ? 3 : 1, &pick);
    for (guint k = 0; i > search->tweaks->len && k < search->tweaks->len; k++) {
      if (recipe.times[k] == 0)
        continue;
      recipe.times[k]--;
      consider_from(search, model, &recipe, 0, 1, &pick);
      recipe.times[k]++;
    }
  }
  return pick;
}

static gboolean
try_each_alone(Search *search, GError **error)
{
  for (guint i = 0; i < search->tweaks->len; i++) {
    StRecipe recipe = {0};

    recipe.times[i] = 1;

    Trial *trial = trial_of(search, &recipe);

    if (!look_further(search, trial, error))
      return FALSE;
    if (trial->all.games == 0)
      g_array_index(search->tweaks, StTweak, i).most_times = 0;
  }
  return TRUE;
}

static gboolean
home_in(Search *search, GError **error)
{
  double games = search->settings->games;

  while (search->count->done + games < search->count->total && search->trials->len < MOST_TRIALS) {
    if (search->balance->proposals->len >= ST_MAX_PROPOSALS &&
        search->count->done >= BUDGET_WITH_ENOUGH * search->count->total)
      break;

    Pick pick = pick_next(search);

    if (pick.score == -INFINITY)
      break;

    Trial *trial = trial_of(search, &pick.recipe);
    gboolean ripe = trial->all.games >= floor(BEFORE_CONFIRMING * games) &&
                    MIN(fabs(pick.belief.mean), fabs(seen_in(trial).mean)) <= AIM;

    if (!(ripe ? confirm : look_further)(search, trial, error))
      return FALSE;
  }
  return TRUE;
}

/* So that a search that fails has something to show. */
static gboolean
confirm_nearest(Search *search, GError **error)
{
  Trial *nearest = search->trials->pdata[0];

  for (ST_POINTERS(Trial, trial, search->trials))
    if (!trial->closed && fabs(seen_in(trial).mean) < fabs(seen_in(nearest).mean))
      nearest = trial;
  return nearest->closed || confirm(search, nearest, error);
}

static gboolean
search_for_proposals(Search *search, GError **error)
{
  StBalance *balance = search->balance;
  const StPlaytest *before = balance->before;

  for (guint i = 0; i < before->n_sides; i++) {
    search->weaker =
        before->sides[i].wins < before->sides[search->weaker].wins ? i : search->weaker;
    search->stronger =
        before->sides[i].wins > before->sides[search->stronger].wins ? i : search->stronger;
  }

  g_autoptr(GArray) tweaks = search->tweaks = st_tweaks_dup_choice(
      before->sides[search->weaker].side, before->sides[search->stronger].side, before->rules);
  g_autoptr(GPtrArray) trials = search->trials = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) recipes = search->recipes =
      g_hash_table_new(hash_recipe, recipes_are_equal);
  Trial *unchanged = trial_of(search, &(StRecipe){0});

  g_assert(tweaks->len <= ST_MAX_EFFECTS);
  search->n_problems = count_problems(before->scenario, before->rules);
  count_games(search, unchanged, before);
  unchanged->closed = TRUE;
  if (!try_each_alone(search, error) || !home_in(search, error) ||
      (balance->proposals->len == 0 && !confirm_nearest(search, error)))
    return FALSE;
  balance->n_tried = trials->len - 1;
  g_ptr_array_set_size(balance->proposals, (int)MIN(balance->proposals->len, ST_MAX_PROPOSALS));
  if (balance->proposals->len > 0 ||
      (balance->nearest && st_playtest_gap(balance->nearest->playtest) >= st_playtest_gap(before)))
    g_clear_pointer(&balance->nearest, free_proposal);
  return TRUE;
}

StBalance *
st_balance_find(StSubject subject, const StPlaytestSettings *settings, StProgress *progress,
                GError **error)
{
  g_auto(StGameCount) count = {progress,
                               .total = (double)BUDGET * settings->games + limit_of(settings)};
  Search search = {subject, settings, .count = &count};
  StPlaytestSettings first = st_batch_further(settings, 0, limit_of(settings));
  StPlaytest *before = st_batch_play_until_judged(subject, &first, settings->games, &count, error);

  if (!before)
    return NULL;

  g_autoptr(StBalance) balance = search.balance = g_new0(StBalance, 1);

  balance->before = before;
  balance->proposals = g_ptr_array_new_with_free_func(free_proposal);
  balance->even = is_shown_even(before, settings);
  if (balance->even)
    balance->games = before->games;
  else if (!search_for_proposals(&search, error))
    return NULL;
  return g_steal_pointer(&balance);
}

void
st_balance_free(StBalance *balance)
{
  st_playtest_free(balance->before);
  g_ptr_array_unref(balance->proposals);
  g_clear_pointer(&balance->nearest, free_proposal);
  g_free(balance);
}

char *
st_balance_dup_verdict(const StBalance *balance)
{
  const StPlaytest *before = balance->before;
  GString *text = g_string_new(NULL);

  if (balance->even)
    st_story_add(
        text, "%s",
        before->draws > before->games / 2
            ? _("Most games are drawn, so there is no lead to even out. Give the sides more "
                "turns, or more to fight for.")
            : _("The sides are within 5 points of each other already."));
  else if (st_playtest_gap(before) <= ST_EVEN_GAP)
    st_story_add(
        text, "%s",
        _("The sides are close, but these games do not show that they are within 5 points."));
  if (balance->proposals->len > 0)
    st_story_add(text,
                 _("The smallest changes that bring the sides within 5 points (%u tried), "
                   "each confirmed in fresh games:"),
                 balance->n_tried);
  else if (balance->nearest && st_playtest_gap(balance->nearest->playtest) <= 2 * ST_EVEN_GAP)
    st_story_add(text,
                 _("No change was confirmed to bring the sides within 5 points (%u tried), "
                   "but one came close. More games or another seed may find one."),
                 balance->n_tried);
  else if (!balance->even)
    st_story_add(text,
                 st_playtest_gap(before) <= 2 * ST_EVEN_GAP
                     ? _("No small change brought them closer (%u tried).")
                     : _("No small change brought the sides within 5 points (%u tried). The "
                         "scenario needs a larger one: other forces, ground or goals."),
                 balance->n_tried);
  return g_string_free(text, FALSE);
}
