#include "io/rules-file.h"
#include "record/new-game.h"
#include "record/opponents.h"
#include "record/recorder.h"
#include "record/result.h"
#include "record/take-back.h"
#include "record/verb-options.h"
#include "referee/referee.h"
#include "review/game-tables.h"
#include "rules/forecast.h"
#include "rules/step-kinds.h"
#include "support/played.h"
#include "support/table.h"

#include <string.h>

#define NOON 1773489600

typedef struct {
  StDocument *game;
  StRecorder *recorder;
  StOpponents *opponents;
} Desk;

static void
clear_desk(Desk *desk)
{
  g_clear_pointer(&desk->opponents, st_opponents_free);
  st_recorder_free(desk->recorder);
  st_document_free(desk->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, clear_desk)

static void
let_computer_choose(Desk *desk)
{
  if (!desk->opponents)
    desk->opponents = st_opponents_new(desk->game, (StTempers){0}, 1);

  g_autoptr(StStep) order = st_opponents_choose(desk->opponents, &desk->recorder->due);

  st_recorder_take_computers_order(desk->recorder, order);
}

/* Gives the first step that was stored, or NULL. */
static const StStep *
store(Desk *desk)
{
  const StStep *first = NULL;

  for (StWait wait; (wait = st_recorder_waits_for(desk->recorder)) == ST_WAIT_STORING ||
                    wait == ST_WAIT_COMPUTER;) {
    StStep *step = st_recorder_take_step(desk->recorder, NOON);

    if (!step) {
      let_computer_choose(desk);
      continue;
    }
    first = first ? first : step;
    st_node_append(desk->game->game, step);
    st_recorder_follow(desk->recorder, step);
  }
  return first;
}

static Desk
desk_at(StDocument *game, guint64 seed)
{
  Desk desk = {.game = game, .recorder = st_recorder_new(game, seed)};

  store(&desk);
  return desk;
}

/* In the first turn of "us", with points to spare. */
static Desk
desk_new(const Setup *setup, const char *attributes)
{
  Setup own = *setup;

  own.game_attributes = attributes;

  g_autofree char *xml =
      setup_dup_game(&own, "<turn number='1' side='us'/><command side='us' dice='6' points='6'/>");

  return desk_at(fixture_parse(xml), 1);
}

static const StStep *
click(Desk *desk, const char *counter, double x, double y)
{
  st_recorder_point(desk->recorder, (StPointing){{x, y}, g_intern_string(counter), 5});
  return store(desk);
}

static const StStep *
type(Desk *desk, const char *faces)
{
  for (; *faces; faces++)
    g_assert_true(st_dice_prompt_answer(desk->recorder->prompt, *faces - '0'));
  return store(desk);
}

static void
assert_findings(const Desk *desk, guint n_breaches, guint n_rulings)
{
  g_autoptr(StFindings) findings =
      st_referee_audit(desk->game, desk->game->rules, st_game_tolerance(desk->game));
  guint rulings = 0;

  for (guint i = 0; i < findings->len; i++) {
    rulings += g_array_index(findings, StFinding, i).ruling;
    g_test_message("%s", g_array_index(findings, StFinding, i).message);
  }
  g_assert_cmpuint(rulings, ==, n_rulings);
  g_assert_cmpuint(findings->len - rulings, ==, n_breaches);
}

#define TWO_SQUADS .us = RIFLE("a", "100,100"), .de = RIFLE("b", "300,100")
#define GUNS                                                                                       \
  .us = UNIT("guns", "battery", "") UNIT("fo", "observer", "at='100,100'"),                        \
  .de = RIFLE("b", "700,150")

static void
test_two_clicks_and_the_dice(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='typed'");

  g_assert_null(click(&desk, "a", 100, 100));
  g_assert_null(click(&desk, "b", 300, 100));
  g_assert_false(st_dice_prompt_answer(desk.recorder->prompt, 7));
  g_assert_null(type(&desk, "4"));
  g_assert_true(st_dice_prompt_back(desk.recorder->prompt));

  const StStep *fire = type(&desk, "12");

  g_assert_true(st_step_kind(fire) == &st_fire_step);
  g_assert_cmpmem(fire->dice.items, fire->dice.n * sizeof(int), ((int[]){1, 2}), 2 * sizeof(int));
  g_assert_cmpint(fire->points_left, ==, 5);
  g_assert_cmpstr(fire->time, ==, "2026-03-14T12:00:00Z");
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 2);
  assert_findings(&desk, 0, 0);
}

static void
test_ruling_and_mistake(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='notes'");

  click(&desk, "a", 100, 100);
  g_assert_null(click(&desk, NULL, 100, 400));
  assert_has_words(desk.recorder->refusal, "too far");
  st_recorder_overrule(desk.recorder, "Downhill");
  g_assert_cmpstr(st_step_ruling(store(&desk)), ==, "Downhill");
  click(&desk, "a", 100, 400);
  click(&desk, NULL, 100, 700);
  st_recorder_overrule(desk.recorder, NULL);
  g_assert_null(store(&desk)->time);
  assert_findings(&desk, 1, 1);
}

static void
test_click_where_the_shell_fell(void)
{
  g_auto(Desk) desk = desk_new(SETUP(GUNS), "entry='typed'");

  click(&desk, "guns", 0, 0);
  click(&desk, NULL, 700, 100);
  g_assert_null(click(&desk, NULL, 700, 300));
  assert_has_words(desk.recorder->refusal, "cannot stray");
  /* 46 m to the south is nearest to two steps of 25 m, which reaches the squad. */
  g_assert_null(click(&desk, NULL, 700, 146));

  const StStep *round = type(&desk, "66");

  g_assert_cmpint(round->mission, ==, ST_MISSION_RANGING);
  g_assert_cmpint(round->scatter, ==, 180);
  g_assert_cmpint(round->error, ==, 2);
  g_assert_true(st_point_equal(round->impact, (StPoint){700, 150}));
  g_assert_nonnull(st_step_attack(round, ID("b")));
  assert_findings(&desk, 0, 0);
}

static void
test_shell_in_hexes_and_beyond_reach(void)
{
  g_auto(Desk) hexes = desk_new(SETUP(GUNS, .rules = "hex-artillery"), "entry='typed'");
  g_auto(Desk) far = desk_new(SETUP(GUNS), "entry='typed'");

  click(&hexes, "guns", 0, 0);
  click(&hexes, NULL, 700, 400);

  const StStep *round = click(&hexes, NULL, 704, 325);

  g_assert_true(st_point_equal(round->impact, (StPoint){700, 320}));
  g_assert_cmpuint(round->dice.n, ==, 0);
  assert_findings(&hexes, 0, 0);

  click(&far, "guns", 0, 0);
  click(&far, NULL, 700, 400);
  click(&far, NULL, 700, 160);
  st_recorder_overrule(far.recorder, "A short round");
  round = type(&far, "66");
  g_assert_true(st_point_equal(round->impact, (StPoint){700, 160}));
  assert_findings(&far, 0, 1);
}

static const StStep *
give_suppression(Desk *desk, const char *unit, int suppression)
{
  StRecorder *recorder = desk->recorder;
  g_autoptr(StResult) result = st_result_new_unrolled(recorder->battle, recorder->prompt->step);

  g_assert_true(st_recorder_can_skip_dice(recorder));
  st_result_set_suppression(
      result, st_result_line(result, st_battle_find(recorder->battle, ID(unit))), suppression);
  st_recorder_finish_with(recorder, st_result_dup_step(result, NULL));
  return store(desk);
}

static void
test_result_without_dice(void)
{
  g_auto(Desk) desk =
      desk_new(SETUP(.us = RIFLE("a", "100,100") UNIT("guns", "battery", "")
                         UNIT("fo", "observer", "at='100,200'"),
                     .de = HIP("h", "1", "300,100", UNIT("b", "rifle", "") UNIT("c", "rifle", ""))
                         RIFLE("d", "600,600")),
               "entry='notes'");

  click(&desk, "a", 100, 100);
  click(&desk, "h", 300, 100);

  const StStep *fire = give_suppression(&desk, "b", 5);

  g_assert_cmpuint(fire->dice.n, ==, 0);
  g_assert_cmpint(st_step_condition(fire, ID("b"))->status, ==, ST_PINNED);
  g_assert_true(st_step_reveals(fire, ID("h"), ID("b")));
  g_assert_false(st_step_reveals(fire, ID("h"), ID("c")));
  click(&desk, "guns", 0, 0);
  click(&desk, "d", 600, 600);
  click(&desk, NULL, 600, 600);
  g_assert_cmpint(st_step_condition(give_suppression(&desk, "d", 2), ID("d"))->status, ==,
                  ST_FRESH);
  assert_findings(&desk, 0, 0);
}

static void
test_correction_keeps_the_time(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='typed'");

  click(&desk, "a", 100, 100);
  click(&desk, "b", 300, 100);
  type(&desk, "66");
  st_recorder_edit(desk.recorder, ST_EDIT_REPLACE, 3);
  st_dice_prompt_answer(desk.recorder->prompt, 1);
  st_dice_prompt_answer(desk.recorder->prompt, 1);

  g_autoptr(StStep) fire = st_recorder_take_step(desk.recorder, 0);

  g_assert_nonnull(st_step_condition(fire, ID("b")));
  g_assert_cmpint(fire->points_left, ==, 5);
  g_assert_cmpstr(fire->time, ==, "2026-03-14T12:00:00Z");
}

static double
chance_of(const StForecast *forecast, const char *outcome)
{
  for (guint i = 0; i < forecast->n_outcomes; i++)
    if (g_str_equal(forecast->outcomes[i].outcome, outcome))
      return forecast->outcomes[i].chance;
  return 0;
}

static void
test_forecasts(void)
{
  g_autoptr(Table) table =
      table_new_begun(SETUP(.rules = "morschauser", .us = RIFLE("a", "100,100"),
                            .de = RIFLE("b", "300,100") UNIT("mg", "machine-gun", "at='110,100'")));
  g_autoptr(StStep) fire = table_parse_order(FIRE("a", "b"));
  g_autoptr(StStep) melee = table_parse_order("<melee attacker='a' defender='mg'/>");
  g_autoptr(StStep) move = table_parse_order(MOVE("a", "100,130 140,130"));
  StForecast shot = st_forecast(table->battle, fire), fight = st_forecast(table->battle, melee);

  g_assert_cmpfloat_with_epsilon(chance_of(&shot, "Eliminated"), 1.0 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon(chance_of(&fight, "Wins"), 4.0 / 7, 1e-9);
  g_assert_cmpfloat_with_epsilon(chance_of(&fight, "Loses"), 1.0 / 7, 1e-9);
  g_assert_cmpfloat(st_forecast(table->battle, move).distance, ==, 70);
}

static void
test_forecast_of_a_rally_that_may_change_nothing(void)
{
  g_autoptr(Table) table =
      table_new_begun(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("b", "900,100")));
  g_autoptr(StStep) rally = table_parse_order("<rally unit='a'/>");

  table_set(table, "a", ST_PINNED, 2);

  StForecast forecast = st_forecast(table->battle, rally);

  g_assert_cmpfloat_with_epsilon(chance_of(&forecast, "Fresh"), 1.0 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon(chance_of(&forecast, "Pinned"), 2.0 / 3, 1e-9);
}

/* All that the player is told as he moves and then fires at a flag, up to the dice that settle it.
 */
static char *
dup_transcript(const char *enemy)
{
  g_auto(Desk) desk =
      desk_new(SETUP(.us = RIFLE("a", "100,100"), .de = enemy), "entry='typed' curtain='true'");
  StRecorder *recorder = desk.recorder;
  GString *told = g_string_new(NULL);

  st_recorder_set_viewer(recorder, ID("us"));
  click(&desk, "a", 100, 100);

  g_autoptr(GArray) options =
      st_verb_options_dup(recorder->known, st_battle_find(recorder->known, ID("a")));
  g_autoptr(StStep) fire = table_parse_order(FIRE("a", "flag-1"));
  StForecast forecast = st_forecast(recorder->known, fire);

  for (guint i = 0; i < options->len; i++)
    g_string_append_printf(told, "%s\n",
                           g_array_index(options, StVerbOption, i).refusal
                               ? g_array_index(options, StVerbOption, i).refusal
                               : "");
  g_string_append_printf(told, "%g\n", chance_of(&forecast, "Hit"));
  click(&desk, NULL, 120, 100);
  g_assert_cmpint(st_recorder_waits_for(recorder), ==, ST_WAIT_OTHER_SIDE);
  st_recorder_decline(recorder);
  click(&desk, "a", 120, 100);
  click(&desk, "flag-1", 300, 100);
  g_string_append(told, recorder->title);
  g_assert_nonnull(type(&desk, "11"));
  return g_string_free(told, FALSE);
}

static void
test_a_side_learns_nothing(void)
{
  g_autofree char *fake = dup_transcript(FAKE("f", "300,100") RIFLE("far", "1400,1400"));
  g_autofree char *real = dup_transcript(HIP(
      "h", "1", "300,100", UNIT("b", "tank", "") UNIT("c", "rifle", "")) RIFLE("far", "1400,1400"));

  g_assert_cmpstr(fake, ==, real);
}

/* What the player reads on giving each order that he could to a flag at that distance. */
static char *
dup_answers(const char *rules, const char *flag, int distance)
{
  g_autoptr(GString) enemy = g_string_new(flag);
  g_autofree char *x = g_strdup_printf("%d", 100 + distance);

  g_string_replace(enemy, "X", x, 0);

  g_auto(Desk) desk =
      desk_new(SETUP(.changes = rules,
                     .us = "<unit id='a' type='rifle' at='100,100'><weapon type='anti-tank'/>"
                           "<weapon type='grenades'/></unit>" UNIT("o", "observer", "at='100,110'")
                               UNIT("g", "battery", ""),
                     .de = g_string_append(enemy, RIFLE("far", "1400,1400"))->str),
               "entry='typed' curtain='true'");
  StRecorder *recorder = desk.recorder;
  GString *told = g_string_new(NULL);

  st_recorder_set_viewer(recorder, ID("us"));
  for (const char *const *own = ST_WORDS("a", "o"); *own; own++) {
    g_autoptr(GArray) options =
        st_verb_options_dup(recorder->known, st_battle_find(recorder->known, ID(*own)));

    for (guint i = 0; i < options->len; i++) {
      const StVerbOption *option = &g_array_index(options, StVerbOption, i);

      st_recorder_go_ahead(recorder);
      st_recorder_select(recorder, ID(*own));
      st_recorder_choose_verb(recorder, option->verb, option->weapon);
      st_recorder_point(recorder, (StPointing){{100 + distance, 100}, ID("flag-1"), 5});

      g_autofree char *request = st_recorder_waits_for(recorder) == ST_WAIT_DICE
                                     ? st_dice_prompt_dup_request(recorder->prompt)
                                     : g_strdup("no dice");

      g_string_append_printf(told, "%s: %s\n", option->label,
                             recorder->refusal ? recorder->refusal : request);
    }
  }
  return g_string_free(told, FALSE);
}

static void
test_no_order_sounds_a_flag_out(void)
{
  const char *const rules[] = {NULL, "<mechanisms fire='to-hit'/>"};
  const char *const hips[] = {
      HIP("h", "1", "X,100", UNIT("b", "tank", "")),
      HIP("h", "1", "X,100", UNIT("b", "rifle", "") UNIT("c", "leader", ""))};

  for (guint i = 0; i < G_N_ELEMENTS(rules) * G_N_ELEMENTS(hips); i++)
    for (int distance = 15; distance < 1000; distance *= 2) {
      g_autofree char *fake = dup_answers(rules[i / 2], FAKE("f", "X,100"), distance);
      g_autofree char *real = dup_answers(rules[i / 2], hips[i % 2], distance);

      g_assert_nonnull(strstr(fake, "Melee: "));
      g_assert_cmpstr(fake, ==, real);
    }
}

static void
test_a_sniper_sounds_no_flag_out(void)
{
  const char *const stacks[] = {FAKE("f", "300,100") RIFLE("b", "300,100") RIFLE("c", "300,100"),
                                HIP("h", "1", "300,100", UNIT("d", "rifle", ""))
                                    RIFLE("b", "300,100") RIFLE("c", "300,100")};

  for (guint i = 0; i < G_N_ELEMENTS(stacks); i++) {
    g_auto(Desk) desk = desk_new(SETUP(.us = RIFLE("a", "100,100"), .de = stacks[i]),
                                 "entry='typed' curtain='true'");

    st_recorder_set_viewer(desk.recorder, ID("us"));
    st_recorder_choose_sniper(desk.recorder, ID("us"));
    click(&desk, "unit-1", 300, 100);
    if (desk.recorder->refusal)
      st_recorder_overrule(desk.recorder, "Woken");
    g_assert_true(st_dice_prompt_answer(desk.recorder->prompt, 1));

    const StDiceQuestion *next = st_dice_prompt_question(desk.recorder->prompt);

    g_assert_true(!next || next->purpose != ST_ROLL_SELECT);
  }
}

static void
test_dice_are_asked_for_by_the_known_name(void)
{
  g_auto(Desk) desk = desk_new(
      SETUP(.us = RIFLE("a", "100,100"), .de = UNIT("b", "rifle", "name='Squad 7' at='300,100'")
                                             UNIT("c", "machine-gun", "name='Gun 3' at='300,100'")),
      "entry='typed' curtain='true'");

  st_recorder_set_viewer(desk.recorder, ID("us"));
  click(&desk, "a", 100, 100);
  click(&desk, "unit-1", 300, 100);
  g_assert_null(type(&desk, "11"));

  g_autofree char *first = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_null(type(&desk, "1"));

  g_autofree char *second = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_cmpstr(first, ==, "Random selection: type the die for Squad A.");
  g_assert_cmpstr(second, ==, "Random selection: type the die for Gun A.");
}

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

/* A bit for each kind of step in it. */
static guint
play_at_random(const char *rules, guint seed, const StPlayOptions *options)
{
  g_autoptr(StDocument) scenario = played_rich_scenario();
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  guint kinds = 0, tries = 0;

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
    store(&desk);
  }
  assert_findings(&desk, 0, 0);
  for (guint i = 0; st_step_kinds[i]; i++)
    kinds |= st_node_child(game->game, &st_step_kinds[i]->element) ? 1U << i : 0;
  return kinds;
}

static void
test_every_step_under_every_ruleset(void)
{
  StId germans = ID("de");
  const StPlayOptions options[] = {{ST_ENTRY_TYPED, FALSE, {0}},
                                   {ST_ENTRY_TYPED, TRUE, {0}},
                                   {ST_ENTRY_ROLLED, FALSE, {&germans, 1}}};
  guint kinds = 0, seed = 0;

  for (const char *const *rules = st_shipped_rulesets; *rules; rules++)
    for (guint i = 0; i < G_N_ELEMENTS(options); i++)
      kinds |= play_at_random(*rules, ++seed, &options[i]);
  for (guint i = 0; st_step_kinds[i]; i++)
    g_assert_true(kinds & 1U << i);
}

static void
test_take_back_passes_over_the_computer(void)
{
  g_auto(Desk) desk = desk_new(SETUP(.us = RIFLE("a", "100,100"), .de = RIFLE("b", "1400,1400"),
                                     .objectives = "<objective id='o' at='700,700' radius='50'/>"),
                               "entry='rolled' computer='de'");

  st_recorder_decline(desk.recorder);
  store(&desk);
  g_assert_cmpint(desk.recorder->battle->turn, ==, 2);
  g_assert_cmpuint(st_node_count(desk.game->game, &st_move_step.element), >, 0);
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 2);
}

static void
take_back(Desk *desk)
{
  const StSide *viewer = desk->recorder->viewer;

  st_game_take_back(desk->game, st_recorder_find_take_back(desk->recorder),
                    viewer ? viewer->id : NULL);
  g_clear_pointer(&desk->opponents, st_opponents_free);
  st_recorder_restart(desk->recorder);
  store(desk);
}

static const StStep *
give(Desk *desk, const char *order)
{
  st_recorder_give(desk->recorder, table_parse_order(order));
  g_assert_cmpstr(desk->recorder->refusal, ==, NULL);
  return store(desk);
}

static int
dice_of(const StStep *fire)
{
  return fire->dice.items[0] * 10 + fire->dice.items[1];
}

static void
test_same_order_same_dice(void)
{
  enum {
    GAMES = 60
  };
  int repeats = 0, ones = 0;

  for (int i = 0; i < GAMES; i++) {
    g_autofree char *attributes = g_strdup_printf("entry='rolled' computer='de' seed='%d'", i);
    g_auto(Desk) desk =
        desk_new(SETUP(.us = RIFLE("a", "100,100") RIFLE("c", "100,200"),
                       .de = UNIT("b", "rifle", "at='300,100' quality='9'") RIFLE("d", "300,200")),
                 attributes);
    int first = dice_of(give(&desk, FIRE("a", "b")));

    take_back(&desk);
    g_assert_cmpint(dice_of(give(&desk, FIRE("a", "d"))), ==, first);
    take_back(&desk);

    g_autofree char *saved = fixture_dup_xml(desk.game->file);
    g_auto(Desk) reopened = desk_at(fixture_parse(saved), 99);

    repeats += dice_of(give(&reopened, FIRE("c", "d"))) == first;
    g_assert_cmpint(dice_of(give(&reopened, FIRE("a", "b"))), ==, first);
    ones += first / 10 == 1;
    assert_findings(&reopened, 0, 0);
  }
  /* Other units and other games have dice of their own: 1 in 36 and 1 in 6 are expected. */
  g_assert_cmpint(repeats, <, GAMES / 6);
  g_assert_cmpint(ones, >, 2);
  g_assert_cmpint(ones, <, GAMES / 3);
}

/* The seed must not get stuck for any kind of step, as it would if a step did not count itself. */
static void
test_each_roll_has_its_own_seed(void)
{
  g_autoptr(StDocument) scenario = played_rich_scenario();

  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    StRuleset *rules = st_shipped_ruleset(*name);
    g_autoptr(StDocument) game = st_document_new_game(scenario->scenario, rules);
    g_autoptr(GHashTable) seeds = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    StPlayOptions options = {ST_ENTRY_ROLLED, FALSE, {0}};

    ST_EACH(const StSide, side, game->scenario, st_side_element)
      st_ids_append(&options.computer, side->id);
    st_game_set_play_options(game->game, &options);
    g_free(options.computer.items);
    game->game->seed = g_strdup("seed");

    g_auto(Desk) desk = {game, st_recorder_new(game, 1), st_opponents_new(game, (StTempers){0}, 1)};

    for (game = NULL; st_recorder_waits_for(desk.recorder) != ST_WAIT_NOTHING;) {
      const StDicePrompt *prompt = desk.recorder->prompt;
      g_autoptr(StStep) order = prompt ? st_node_copy(prompt->order)
                                       : st_opponents_choose(desk.opponents, &desk.recorder->due);

      if (order) {
        guint64 seed = st_game_dice_seed(desk.game->game, desk.recorder->steps, order);

        g_assert_true(g_hash_table_add(seeds, g_memdup2(&seed, sizeof seed)));
      }
      if (!prompt)
        st_recorder_take_computers_order(desk.recorder, order);
      if (!order)
        continue;
      st_node_append(desk.game->game, st_recorder_take_step(desk.recorder, NOON));
      st_recorder_follow(desk.recorder, (const StStep *)desk.game->game->node.last);
    }
  }
}

/* The side's copy, then its table of steps. */
static char *
dup_outputs(const Desk *desk, const char *side)
{
  g_autoptr(StDocument) view =
      st_view_document(desk->game, st_scenario_side(desk->game->scenario, ID(side)));
  g_autofree char *xml = fixture_dup_xml(view->file);
  g_autoptr(GBytes) csv = st_game_dup_steps_csv(view);

  st_document_free(fixture_parse(xml));
  return g_strdup_printf("%s%.*s", xml, (int)g_bytes_get_size(csv),
                         (const char *)g_bytes_get_data(csv, NULL));
}

#define AMBUSH HIP("h", "1", "120,100", UNIT("b", "machine-gun", "name='Ambush'"))

/* Unit "a" gives the order and takes it back. */
static Desk
desk_after_take_back(const Setup *setup, const char *seed, const char *order)
{
  g_autofree char *attributes = g_strdup_printf("entry='rolled' curtain='true' seed='%s'", seed);
  Desk desk = desk_new(setup, attributes);

  st_recorder_set_viewer(desk.recorder, ID("us"));
  give(&desk, order);
  take_back(&desk);
  return desk;
}

static void
test_take_back_stays_in_the_log(void)
{
  const char *spot = "<spot by='a' target='flag-1'/>";
  g_auto(Desk) real = desk_after_take_back(
      SETUP(.us = RIFLE("a", "100,100"), .de = AMBUSH RIFLE("d", "900,900")), "one", spot);
  g_auto(Desk) fake = desk_after_take_back(
      SETUP(.us = RIFLE("a", "100,100"), .de = FAKE("f", "120,100") RIFLE("d", "900,900")), "two",
      spot);
  g_autofree char *taker = dup_outputs(&real, "us"), *twin = dup_outputs(&fake, "us");
  g_autofree char *owner = dup_outputs(&real, "de");

  g_assert_cmpstr(taker, ==, twin);
  assert_has_words(taker, "taken back by Americans. It had revealed Flag");
  assert_has_words(owner, "taken back by Americans. It had revealed HIP 1.");

  /* Going further back moves the entry, and keeps what it says. */
  st_game_take_back(real.game, 0, ID("de"));

  g_autofree char *later = dup_outputs(&real, "de");

  assert_has_words(
      later, "\n0,0,,,take-back,,,,,,,,,,,,,,,,,,,,,The forces are set up. What came next was "
             "taken back by Americans. It had revealed HIP 1. What came next was taken back by "
             "Germans.,,\n");
}

static void
test_take_back_tells_no_secret(void)
{
  const char *de = RIFLE("b", "300,100");
  g_auto(Desk) shot =
      desk_after_take_back(SETUP(.us = HIP("h", "1", "100,100", UNIT("a", "rifle", "")), .de = de),
                           "one", FIRE("a", "unit-1"));
  g_auto(Desk) bluff = desk_after_take_back(
      SETUP(.us = FAKE("a", "100,100") UNIT("late", "rifle", "arrives='2'"), .de = de), "two",
      MOVE("a", "110,100"));
  g_autofree char *first = dup_outputs(&shot, "de"), *second = dup_outputs(&bluff, "de");

  g_assert_cmpstr(first, ==, second);
  assert_has_words(first, "<take-back side=\"us\"/>");
}

static void
test_take_back_counts_no_secret_step(void)
{
  g_autofree char *xml = setup_dup_game(
      SETUP(.us = HIP("h", "1", "100,100", UNIT("a", "rifle", "")) RIFLE("c", "100,200"),
            .de = FAKE("f", "300,100") RIFLE("d", "900,900"),
            .game_attributes = "entry='rolled' curtain='true'"),
      "<turn number='1' side='us'/><command side='us' dice='6' points='6'/>" MOVE(
          "c", "110,200") "<spot by='a' target='f' dice='1'/>");
  g_auto(Desk) desk = desk_at(fixture_parse(xml), 1);

  st_recorder_set_viewer(desk.recorder, ID("us"));
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 3);
  st_recorder_set_viewer(desk.recorder, ID("de"));
  g_assert_cmpuint(st_recorder_find_take_back(desk.recorder), ==, 2);
}

static void
test_umpire_alone_leaves_no_trace(void)
{
  g_auto(Desk) desk = desk_new(SETUP(TWO_SQUADS), "entry='rolled'");

  g_assert_false(st_game_ensure_seed(desk.game));
  give(&desk, FIRE("a", "b"));
  take_back(&desk);
  g_assert_cmpint(st_node_version(desk.game->game), ==, 1);
}

static void
test_play_on(void)
{
  g_autofree char *xml =
      setup_dup_game(SETUP(TWO_SQUADS), "<turn number='1' side='us'/><note>Kept</note><command "
                                        "side='us' dice='1'/><note>Not</note><end/>");
  g_autoptr(StDocument) old = fixture_parse(xml);
  g_autoptr(StDocument) early = st_game_dup_beginning(old, 1);
  g_autoptr(StDocument) late = st_game_dup_beginning(old, 3);

  g_assert_cmpstr(((StNote *)early->game->node.last)->text, ==, "Kept");
  g_assert_cmpstr(((StNote *)late->game->node.last)->text, ==, "Not");
  g_assert_null(early->path);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recorder/two-clicks-and-the-dice", test_two_clicks_and_the_dice);
  g_test_add_func("/recorder/ruling-and-mistake", test_ruling_and_mistake);
  g_test_add_func("/recorder/shell", test_click_where_the_shell_fell);
  g_test_add_func("/recorder/shell-in-hexes", test_shell_in_hexes_and_beyond_reach);
  g_test_add_func("/recorder/correction", test_correction_keeps_the_time);
  g_test_add_func("/recorder/forecasts", test_forecasts);
  g_test_add_func("/recorder/forecast-of-a-rally",
                  test_forecast_of_a_rally_that_may_change_nothing);
  g_test_add_func("/recorder/secrets", test_a_side_learns_nothing);
  g_test_add_func("/recorder/flags", test_no_order_sounds_a_flag_out);
  g_test_add_func("/recorder/flags-and-snipers", test_a_sniper_sounds_no_flag_out);
  g_test_add_func("/recorder/known-names", test_dice_are_asked_for_by_the_known_name);
  g_test_add_func("/recorder/take-back/computer", test_take_back_passes_over_the_computer);
  g_test_add_func("/recorder/take-back/same-dice", test_same_order_same_dice);
  g_test_add_func("/recorder/take-back/own-seeds", test_each_roll_has_its_own_seed);
  g_test_add_func("/recorder/take-back/logged", test_take_back_stays_in_the_log);
  g_test_add_func("/recorder/take-back/no-secret", test_take_back_tells_no_secret);
  g_test_add_func("/recorder/take-back/no-count", test_take_back_counts_no_secret_step);
  g_test_add_func("/recorder/take-back/umpire-alone", test_umpire_alone_leaves_no_trace);
  g_test_add_func("/recorder/play-on", test_play_on);
  g_test_add_func("/recorder/result-without-dice", test_result_without_dice);
  g_test_add_func("/recorder/every-step", test_every_step_under_every_ruleset);
  return g_test_run();
}
