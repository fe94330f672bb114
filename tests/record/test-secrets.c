#include "record/verb-options.h"
#include "rules/forecast.h"
#include "support/desk.h"

#include <string.h>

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
  desk_click(&desk, "a", 100, 100);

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
  desk_click(&desk, NULL, 120, 100);
  g_assert_cmpint(st_recorder_waits_for(recorder), ==, ST_WAIT_OTHER_SIDE);
  st_recorder_decline(recorder);
  desk_click(&desk, "a", 120, 100);
  desk_click(&desk, "flag-1", 300, 100);
  g_string_append(told, recorder->title);
  g_assert_nonnull(desk_type(&desk, "11"));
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
    desk_click(&desk, "unit-1", 300, 100);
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
  desk_click(&desk, "a", 100, 100);
  desk_click(&desk, "unit-1", 300, 100);
  g_assert_null(desk_type(&desk, "11"));

  g_autofree char *first = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_null(desk_type(&desk, "1"));

  g_autofree char *second = st_dice_prompt_dup_request(desk.recorder->prompt);

  g_assert_cmpstr(first, ==, "Random selection: type the die for Squad A.");
  g_assert_cmpstr(second, ==, "Random selection: type the die for Gun A.");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/recorder/secrets", test_a_side_learns_nothing);
  g_test_add_func("/recorder/flags", test_no_order_sounds_a_flag_out);
  g_test_add_func("/recorder/flags-and-snipers", test_a_sniper_sounds_no_flag_out);
  g_test_add_func("/recorder/known-names", test_dice_are_asked_for_by_the_known_name);
  return g_test_run();
}
