/* Rules from a few lines of XML, and their odds as text. */
#pragma once

#include "checks/check.h"
#include "io/document-file.h"
#include "io/rules-file.h"
#include "measure/procedure-odds.h"
#include "support/table.h"

/* `entries` start on line 2. The rules are not checked. NULL if they cannot be read. */
static inline StRuleset *
rules_with(const char *entries)
{
  g_autofree char *xml =
      g_strdup_printf("<rules version='2' extends='suppression'>\n%s</rules>", entries);
  g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open_bytes(bytes, NULL, problems);

  return document ? st_ruleset_ref(document->rules) : NULL;
}

/* `facts` is as for --given. */
static inline StProcedureOdds *
odds_of(const StRuleset *rules, const char *id, const char *facts, const char *show)
{
  const StRoutine *routine = st_program_routine(st_ruleset_program(rules), id);
  g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(StGiven));
  g_autoptr(StProblems) problems = st_problems_new();
  g_auto(GStrv) each = g_strsplit(facts, ",", -1);
  g_autoptr(GError) error = NULL;
  StSetting setting = {.rules = rules, .scale = ST_USUAL_METRES_PER_CM};

  st_check_rules(rules, problems);
  g_assert_cmpstr(problems->len > 0 ? ((StProblem *)problems->pdata[0])->message : NULL, ==, NULL);
  for (char **fact = each; *fact; fact++) {
    st_given_parse(given, &setting, routine, *fact, &error);
    g_assert_no_error(error);
  }
  setting.given = (const StGiven *)given->data;
  setting.n_given = given->len;

  StProcedureOdds *odds = st_procedure_odds_new(&setting, routine, show, &error);

  g_assert_no_error(error);
  return odds;
}

/* "0: 1/2, 1: 1/2" */
static inline char *
dup_odds_text(const StRuleset *rules, const char *id, const char *facts, const char *show)
{
  g_autoptr(StProcedureOdds) odds = odds_of(rules, id, facts, show);
  GString *text = g_string_new(odds->trials > 0 ? "about " : "");

  for (guint i = 0; i < odds->outcomes->len; i++) {
    const StProcedureOutcome *outcome = &g_array_index(odds->outcomes, StProcedureOutcome, i);

    g_string_append_printf(text, "%s%s: %s", i > 0 ? ", " : "", outcome->name, outcome->fraction);
  }
  return g_string_free(text, FALSE);
}

#define assert_odds(rules, id, facts, show, expected)                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *odds_text = dup_odds_text(rules, id, facts, show);                            \
    g_assert_cmpstr(odds_text, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END
