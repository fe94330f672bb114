#include "io/rules-file.h"
#include "record/new-game.h"
#include "record/verb-options.h"
#include "rules/step-kinds.h"
#include "support/desk.h"
#include "support/played.h"

static const StCounter *
any_counter(const StBattle *battle, GRand *random)
{
  return &battle->position
              ->counters[g_rand_int_range(random, 0, (int)battle->position->n_counters)];
}

static void
answer_anything(StDicePrompt *prompt, GRand *random)
{
  g_autofree char *request = st_dice_prompt_dup_request(prompt);

  g_assert_nonnull(request);
  if (st_dice_prompt_awaits_impact(prompt) && g_rand_boolean(random))
    st_dice_prompt_place_impact(
        prompt, st_point_at_bearing(prompt->order->at, g_rand_int_range(random, 0, 360), 40));
  else
    st_dice_prompt_answer(prompt,
                          g_rand_int_range(random, 1, st_dice_prompt_question(prompt)->faces + 1));
}

/* Tries what the panel offers for some counter. */
static void
click_anything(StRecorder *recorder, GRand *random)
{
  const StBattle *battle = recorder->known;
  const StCounter *own = recorder->intent.counter ? st_battle_find(battle, recorder->intent.counter)
                                                  : any_counter(battle, random);
  StPointing pointing = {.at = {g_rand_int_range(random, 0, 2) * 900, 350}};

  if (recorder->due.kind == ST_DUE_CALL) {
    st_recorder_call(recorder, st_counter_id(own),
                     battle->position->phase + g_rand_int_range(random, 0, 2));
    return;
  }
  if (recorder->due.kind == ST_DUE_ASSIGN) {
    st_recorder_choose_die(recorder, g_rand_int_range(random, 1, 7));
    pointing.counter = st_counter_id(own);
  } else if (recorder->due.kind != ST_DUE_SNIPER) {
    if (!st_recorder_may_select(recorder, st_counter_id(own)))
      return;

    g_autoptr(GArray) options = st_verb_options_dup(battle, own);
    const StVerbOption *option =
        options->len > 0
            ? &g_array_index(options, StVerbOption, g_rand_int_range(random, 0, (int)options->len))
            : NULL;

    if (!option || option->refusal)
      return;
    st_recorder_select(recorder, st_counter_id(own));
    st_recorder_choose_verb(recorder, option->verb, option->weapon);
    if (option->verb->kind != &st_enter_step)
      pointing.at = st_point_between(st_counter_in_play(own) ? own->at : pointing.at,
                                     (StPoint){450, 350}, 0.4);
  }

  StIds targets = st_intent_dup_targets(&recorder->intent, battle);

  if (targets.n > 0)
    pointing.counter = targets.items[g_rand_int_range(random, 0, (int)targets.n)];
  g_free(targets.items);
  if (!recorder->prompt)
    st_recorder_point(recorder, pointing);
}

/* With a carrier, a tall house, a roll to arrive, an edge to leave by and a roll for more turns. */
static StDocument *
dup_scenario(void)
{
  g_autoptr(StDocument) rich = played_rich_scenario();
  g_autoptr(GString) xml = g_string_new(NULL);
  g_autofree char *text = fixture_dup_xml(rich->file);

  g_string_assign(xml, text);
  g_string_replace(xml, "<scenario version=\"1\"", "<scenario version='2' extra-turns='1'", 1);
  g_string_replace(xml, "</map>",
                   "<area terrain='building' storeys='2' points='190,330 215,330 215,346 190,346'/>"
                   "</map>",
                   1);
  g_string_replace(xml, "</side>",
                   "<goal kind='exit' edge='west' value='1'/>"
                   "<unit id='us-truck' type='truck' at='40,440'/>"
                   "<unit id='us-rider' type='rifle' aboard='us-truck'/>"
                   "<unit id='us-tardy' type='rifle' arrives='2' arrival-roll='4'/></side>",
                   1);
  return fixture_parse(xml->str);
}

/* A bit for each kind of step in it. */
static guint64
play_at_random(const char *rules, guint seed, const StPlayOptions *options)
{
  g_autoptr(StDocument) scenario = dup_scenario();
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  guint64 kinds = 0;
  guint tries = 0;

  scenario->scenario->turns = 3;

  StDocument *game = st_document_new_game(scenario->scenario, st_shipped_ruleset(rules));

  st_game_set_play_options(game->game, options);

  g_auto(Desk) desk = desk_at(game, seed);

  for (StWait wait; (wait = st_recorder_waits_for(desk.recorder)) != ST_WAIT_NOTHING;) {
    if (wait == ST_WAIT_OTHER_SIDE || (options->curtain && !desk.recorder->viewer))
      st_recorder_set_viewer(desk.recorder,
                             desk.recorder->due.side ? desk.recorder->due.side->id : ID("us"));
    else if (wait == ST_WAIT_DICE)
      answer_anything(desk.recorder->prompt, random);
    else if (++tries % 40 == 0 || g_rand_int_range(random, 0, 60) == 0)
      st_recorder_decline(desk.recorder);
    else
      click_anything(desk.recorder, random);
    desk_store(&desk);
  }
  desk_assert_findings(&desk, 0, 0);
  for (guint i = 0; st_step_kinds[i]; i++)
    kinds |= st_node_child(game->game, &st_step_kinds[i]->element) ? G_GUINT64_CONSTANT(1) << i : 0;
  return kinds;
}

static void
test_every_step_under_every_ruleset(void)
{
  StId germans = ID("de");
  const StPlayOptions options[] = {{.entry = ST_ENTRY_TYPED},
                                   {.entry = ST_ENTRY_TYPED, .curtain = TRUE},
                                   {.entry = ST_ENTRY_ROLLED, .computer = {&germans, 1}}};
  guint64 kinds = 0;
  guint seed = 0;

  for (const char *const *rules = st_shipped_rulesets; *rules; rules++)
    for (guint i = 0; i < G_N_ELEMENTS(options); i++)
      kinds |= play_at_random(*rules, ++seed, &options[i]);
  /* The panel offers no action by hand, and the rules' own steps have tests of their own. */
  for (guint i = 0; st_step_kinds[i]; i++)
    if (!(kinds >> i & 1) && st_step_kinds[i] != &st_action_step &&
        !ST_KIND_FIELD(st_step_kinds[i], procedure))
      g_test_fail_printf("No game has a <%s>", st_step_kinds[i]->element.name);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recorder/every-step", test_every_step_under_every_ruleset);
  return g_test_run();
}
