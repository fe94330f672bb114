/* The target for the expression reader and the evaluator. Each line of the input fills one
 * attribute of a procedure, so no mutation is wasted on the XML round it. */
#include "checks/check.h"
#include "fuzz/targets.h"
#include "io/document-file.h"
#include "measure/procedure-odds.h"
#include "procedures/wording.h"

#include <string.h>

/* A blank is an attribute's value. */
static const char form[] =
    "<rules version='2' extends='suppression'><track id='ammo' start='3'/><trait id='armour'/>"
    "<status id='shaken' when='_'/>"
    "<table id='t' columns='_'><row cells='_'/><result code='#K'><inflict status='routed'/>"
    "</result></table>"
    "<procedure id='p'><number id='n' value='_'/>"
    "<roll id='r' dice='_' needs='_' reroll='_' explode='_' keep='_'><modifier by='_' when='_'/>"
    "</roll><lookup id='l' table='t' column='_'/><change track='target.suppression' by='_'/>"
    "</procedure></rules>";

static StDocument *
dup_filled(GBytes *bytes, StProblems *problems)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autofree char *text = g_utf8_make_valid(size > 0 ? data : "", (gssize)size);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  GString *xml = g_string_new(NULL);
  char **line = lines;

  for (const char *at = form; *at; at++) {
    g_autofree char *value = *at == '_' ? g_markup_escape_text(*line ? *line++ : "1", -1) : NULL;

    g_string_append_len(xml, value ? value : at, value ? -1 : 1);
  }

  g_autoptr(GBytes) whole = g_string_free_to_bytes(xml);

  return st_document_open_bytes(whole, NULL, problems);
}

/* The lab words a line while it is being typed, mistakes and all. */
static void
word(const StRuleset *rules)
{
  g_auto(StWording) wording = {.rules = rules};

  ST_EACH_CHILD(line, st_rules_procedure(rules->tree, g_intern_static_string("p"))) {
    const char *sentence = st_word_line(&wording, (const StStatement *)line);

    g_assert_true(!sentence || g_utf8_validate(sentence, -1, NULL));
  }
}

void
fuzz_ask_procedure(const FuzzInput *input, const StRuleset *rules, const StRoutine *routine)
{
  const StGiven given[] = {
      {ST_FACT_RANGE, ST_WHO_UNIT, g_rand_int_range(input->choices, 0, 500), NULL},
      {ST_FACT_COVER, ST_WHO_TARGET, g_rand_int_range(input->choices, 0, 4), NULL}};
  StSetting setting = {rules, ST_USUAL_METRES_PER_CM, .given = given,
                       .n_given = G_N_ELEMENTS(given)};
  g_autoptr(StProcedureOdds) odds = st_procedure_odds_new(&setting, routine, NULL, NULL);
  double sum = 0;

  for (guint i = 0; i < odds->outcomes->len; i++)
    sum += g_array_index(odds->outcomes, StProcedureOutcome, i).chance;
  g_assert_cmpfloat_with_epsilon(sum, 1, 1e-9);
}

void
fuzz_expressions(const FuzzInput *input)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = dup_filled(input->bytes, problems);

  if (document)
    st_check_document(document, problems);
  fuzz_check_problems(problems, !document);
  if (!document)
    return;
  word(document->rules);
  if (st_problems_count(problems, ST_ERROR) == 0)
    fuzz_ask_procedure(input, document->rules,
                       st_program_routine(st_ruleset_program(document->rules), "p"));
}
