#include "measure/odds.h"

#include "base/arrays.h"
#include "fuzz/targets.h"
#include "lab/rule-odds.h"
#include "procedures/program.h"

static int
between(const FuzzInput *input, int least, int most)
{
  return g_rand_int_range(input->choices, least, most + 1);
}

static const StType *
any_type(const FuzzInput *input, const StRuleset *rules)
{
  const StType *chosen = NULL;
  int seen = 0;

  ST_EACH(const StType, type, rules->tree, st_unit_type_element)
    if (between(input, 0, seen++) == 0)
      chosen = type;
  return chosen;
}

static void
ask(const StQuestion *question)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(StOdds) odds = st_odds_answer(question, &error);
  mpq_t sum;

  g_assert_true(!odds != !error);
  if (!odds)
    return;
  mpq_init(sum);
  for (guint i = 0; i < odds->len; i++) {
    const StChance *chance = &g_array_index(odds, StChance, i);

    g_free(st_odds_dup_outcome_name(question, chance->outcome));
    mpq_add(sum, sum, chance->chance);
  }
  g_assert_cmpint(mpq_cmp_ui(sum, 1, 1), ==, 0);
  mpq_clear(sum);
}

void
fuzz_ask_odds(const FuzzInput *input, const StRuleset *rules)
{
  StQuestion question = {.rules = rules, .status = ST_UNSET, .metres_per_cm = 10};

  question.attacker = any_type(input, rules);
  question.defender = any_type(input, rules);
  question.shift = between(input, -9, 9);
  question.quality = between(input, 1, 9);
  question.suppression = between(input, 0, 20);
  question.leader_quality = between(input, 1, 9);
  question.leader_rating = between(input, 0, 9);
  question.distance = between(input, 0, 2000);
  question.round = between(input, 1, 4);
  question.concealed = between(input, 0, 3);
  question.open = between(input, 1, 3);
  for (question.kind = question.attacker ? ST_ODDS_MELEE : ST_ODDS_SCATTER;
       question.kind <= ST_ODDS_SNIPER; question.kind++)
    ask(&question);
  for (ST_POINTERS(const StRoutine, routine, st_ruleset_program(rules)->routines))
    fuzz_ask_procedure(input, rules, routine);

  /* What the rules laboratory shows. */
  if (fuzz_sometimes(input, 4)) {
    st_attacks_to_rout(rules, &(StAttack){.firer = question.attacker, .quality = question.quality});
    st_turns_to_rally(rules, question.quality, question.leader_quality, question.leader_rating);
    st_shell_certain_round(rules, &(StShell){.distance = question.distance, .round = 1});
  }
}
