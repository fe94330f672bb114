#include "base/arrays.h"
#include "cli/input.h"
#include "cli/output.h"
#include "referee/referee.h"

#include <glib/gi18n.h>

typedef enum {
  BREACH,
  RULING,
  INCOMPARABLE
} Sort;

static Sort
sort_of(const StFinding *finding)
{
  return finding->ruling ? RULING : finding->incomparable ? INCOMPARABLE : BREACH;
}

static guint
count(const StFindings *findings, Sort sort)
{
  guint n = 0;

  for (guint i = 0; i < findings->len; i++)
    n += sort_of(&g_array_index(findings, StFinding, i)) == sort;
  return n;
}

static void
write_findings(StJson *json, const char *key, const StFindings *findings, Sort sort)
{
  st_json_begin_array(json, key);
  for (ST_ITEMS(const StFinding, finding, findings)) {
    if (sort_of(finding) != sort)
      continue;
    st_json_begin_object(json, NULL);
    st_json_number(json, "step", finding->step);
    st_json_number(json, "line", finding->line);
    st_json_string(json, "rule", st_rule_id(finding->rule));
    st_json_string(json, "message", finding->message);
    st_json_close(json);
  }
  st_json_close(json);
}

static void
print_json(const StFindings *findings, gboolean other_rules)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  write_findings(&json, "findings", findings, BREACH);
  write_findings(&json, "rulings", findings, RULING);
  if (other_rules)
    write_findings(&json, "incomparable", findings, INCOMPARABLE);
  st_json_close(&json);
  st_print_json(&json);
}

static void
print_for_people(const StFindings *findings, const StDocument *game, const StRuleset *other)
{
  guint breaches = count(findings, BREACH), rulings = count(findings, RULING),
        incomparable = count(findings, INCOMPARABLE);

  for (ST_ITEMS(const StFinding, finding, findings))
    st_say(finding->ruling         ? _("%s:%u: step %u is a ruling (%s): %s")
           : finding->incomparable ? _("%s:%u: step %u cannot be compared (%s): %s")
                                   : _("%s:%u: step %u (%s): %s"),
           game->path, finding->line, finding->step, st_rule_name(finding->rule), finding->message);
  if (other)
    st_say(
        ngettext("Under %s, %u step would change.", "Under %s, %u steps would change.", breaches),
        st_ruleset_title(other), breaches);
  else if (st_ruleset_is_free(game->rules))
    st_say("%s", _("The players apply their own rules, so nothing is judged."));
  else if (breaches > 0)
    st_say(ngettext("%u step breaks the rules.", "%u steps break the rules.", breaches), breaches);
  else
    st_say("%s", rulings > 0 ? _("Apart from rulings, every step follows the rules.")
                             : _("Every step follows the rules."));
  if (rulings > 0)
    st_say(ngettext("The umpire made %u ruling.", "The umpire made %u rulings.", rulings), rulings);
  if (incomparable > 0)
    st_say(ngettext("%u step cannot be compared.", "%u steps cannot be compared.", incomparable),
           incomparable);
}

static StExit
run(const StCall *call)
{
  StLength tolerance = {NAN, ST_UNIT_CENTIMETRE};
  g_autoptr(StRuleset) other = NULL;
  g_auto(StInput) input = {0};
  StExit status;

  if (!st_call_length(call, "tolerance", ST_UNIT_CENTIMETRE, &tolerance))
    return ST_EXIT_USAGE;
  if ((status = st_input_open(&input, call, ST_INPUT_WHOLE | ST_INPUT_GAME)) ||
      (status = st_input_change_rules(&input, call, &other)))
    return status;
  if (!isnan(tolerance.amount))
    input.source->game->tolerance = tolerance;

  g_autoptr(StFindings) findings = st_referee_audit(
      input.source, other ? other : input.source->rules, st_game_tolerance(input.source));

  if (st_call_flag(call, "json"))
    print_json(findings, other != NULL);
  else
    print_for_people(findings, input.source, other);
  return count(findings, BREACH) > 0 ? ST_EXIT_WRONG_INPUT : ST_EXIT_FINE;
}

const StCommand st_audit_command = {
    .name = "audit",
    .operands = N_("GAME"),
    .summary = N_("Referee a game: list each step that breaks the rules, with the right result"),
    .example = "mill.game.xml --rules hex-artillery",
    .flags =
        ST_FLAGS({"rules", "R", N_("Judge the same dice under this ruleset or rules file"), FALSE},
                 {"tolerance", "LENGTH",
                  N_("How far off a measurement may be, in place of the game’s own; 1cm is usual "
                     "for a real table"),
                  FALSE},
                 ST_UNITS_FLAG, ST_JSON_FLAG),
    .run = run,
};
