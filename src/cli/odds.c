#include "measure/odds.h"
#include "base/arrays.h"
#include "base/limits.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/rules-file.h"
#include "measure/procedure-odds.h"

#include <glib/gi18n.h>

static const char *const names[] = {"melee", "scatter", "fire", "rally", "command", "sniper", NULL};

/* Any other question is the id of a procedure. */
enum {
  OWN_QUESTION = G_N_ELEMENTS(names) - 1,
  LONGEST_FRACTION = 41 /* that is worth showing to people */
};

/* By StOddsKind. */
static const struct {
  const char *const *needs, *const *takes;
} flags_of[] = {
    {ST_WORDS("attacker", "defender"), ST_WORDS("status", "quality", "given", "show")},
    {ST_WORDS("distance"), ST_WORDS("round", "nation", "scale")},
    {ST_WORDS(NULL),
     ST_WORDS("attacker", "firepower", "defender", "quality", "suppression", "status", "shift",
              "leader-rating", "range", "figures", "scale", "given", "show")},
    {ST_WORDS("quality", "suppression", "status"),
     ST_WORDS("leader-quality", "leader-rating", "given", "show")},
    {ST_WORDS("quality"), ST_WORDS(NULL)},
    {ST_WORDS(NULL), ST_WORDS("concealed", "open")},
    {ST_WORDS(NULL), ST_WORDS("attacker", "defender", "range", "scale", "given", "show")},
};

static StExit
check_flags(const StCall *call, int kind)
{
  for (const StFlag *flag = call->command->flags; flag->name; flag++) {
    gboolean needed = g_strv_contains(flags_of[kind].needs, flag->name),
             given = st_call_flag(call, flag->name) != NULL;

    if (needed && !given)
      return st_call_misuse(call, _("The question “%s” needs --%s."), call->operands[0],
                            flag->name);
    if (given && !needed && !g_strv_contains(flags_of[kind].takes, flag->name) &&
        !g_strv_contains(ST_WORDS("rules", "json"), flag->name))
      return st_call_misuse(call, _("The question “%s” takes no --%s."), call->operands[0],
                            flag->name);
  }
  if (kind == ST_ODDS_FIRE && !st_call_flag(call, "attacker") == !st_call_flag(call, "firepower"))
    return st_call_misuse(call, "%s", _("Give either --attacker or --firepower."));
  if (kind == ST_ODDS_RALLY && st_call_flag(call, "leader-rating") &&
      !st_call_flag(call, "leader-quality"))
    return st_call_misuse(call, "%s", _("A leader who rallies needs --leader-quality too."));
  return ST_EXIT_FINE;
}

static gboolean
read_type(const StCall *call, const char *flag, const StRuleset *rules, const StType **type)
{
  g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  int chosen = -1;

  ST_EACH(const StType, known, rules->tree, st_unit_type_element)
    g_ptr_array_add(ids, (gpointer)known->id);
  if (!st_call_choice(call, flag, (const char *const *)ids->pdata, &chosen))
    return FALSE;
  *type = chosen >= 0 ? st_ruleset_unit_type(rules, ids->pdata[chosen]) : NULL;
  return TRUE;
}

static gboolean
read_question(const StCall *call, StQuestion *q)
{
  int worst = (int)st_quality_type.min, best = (int)st_quality_type.max;
  StLength distance = {0, ST_UNIT_METRE}, scale = {ST_USUAL_METRES_PER_CM, ST_UNIT_METRE};
  gboolean good =
      read_type(call, "attacker", q->rules, &q->attacker) &&
      read_type(call, "defender", q->rules, &q->defender) &&
      st_call_int(call, "firepower", 0, 999, &q->firepower) &&
      st_call_int(call, "shift", -99, 99, &q->shift) &&
      st_call_int(call, "quality", q->kind == ST_ODDS_COMMAND ? 0 : worst, best, &q->quality) &&
      st_call_int(call, "suppression", 0, 999, &q->suppression) &&
      st_call_choice(call, "status", ST_WORDS("fresh", "pinned", "routed"), &q->status) &&
      st_call_int(call, "leader-quality", 0, best, &q->leader_quality) &&
      st_call_int(call, "leader-rating", 0, best, &q->leader_rating) &&
      st_call_int(call, "round", 1, 999, &q->round) &&
      st_call_int(call, "concealed", 0, ST_MAX_ODDS_UNITS, &q->concealed) &&
      st_call_int(call, "open", 0, ST_MAX_ODDS_UNITS, &q->open) &&
      st_call_length(call, "distance", ST_UNIT_METRE, &distance) &&
      st_call_length(call, "range", ST_UNIT_METRE, &distance) &&
      st_call_length(call, "scale", ST_UNIT_METRE, &scale);

  q->metres_per_cm = st_length_metres(scale, 1);
  q->distance = st_length_metres(distance, q->metres_per_cm);
  q->nation = g_intern_string(st_call_flag(call, "nation"));
  return good;
}

static GArray *
dup_rows(const StQuestion *question, const StOdds *odds)
{
  GArray *rows = st_procedure_outcomes_new();
  gboolean numbers = question->kind == ST_ODDS_SCATTER || question->kind == ST_ODDS_COMMAND;

  for (ST_ITEMS(const StChance, chance, odds)) {
    StProcedureOutcome row = {st_odds_dup_outcome_name(question, chance->outcome),
                              st_odds_dup_outcome_label(question, chance->outcome), NAN,
                              mpq_get_d(chance->chance), st_chance_dup_fraction(chance)};

    row.value = numbers ? g_ascii_strtod(row.name, NULL) : NAN;
    g_array_append_val(rows, row);
  }
  return rows;
}

static void
print_json(const StProcedureOdds *odds)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_begin_object(&json, "outcomes");
  for (ST_ITEMS(const StProcedureOutcome, row, odds->outcomes))
    st_json_string(&json, row->name, row->fraction);
  st_json_close(&json);
  if (odds->trials > 0)
    st_json_number(&json, "estimated-from", odds->trials);
  st_json_close(&json);
  st_print_json(&json);
}

static void
print_for_people(const char *heading, const StProcedureOdds *odds)
{
  /* In characters, where printf() would count bytes. */
  glong width = 12;

  for (ST_ITEMS(const StProcedureOutcome, row, odds->outcomes))
    width = MAX(width, g_utf8_strlen(row->label, -1) + 1);
  st_say("%s", heading);
  for (ST_ITEMS(const StProcedureOutcome, row, odds->outcomes))
    st_say("  %s%*s%5.1f%%  %s", row->label, (int)(width - g_utf8_strlen(row->label, -1)), "",
           100 * row->chance, strlen(row->fraction) <= LONGEST_FRACTION ? row->fraction : "…");
  if (odds->type != ST_TYPE_STATUS && odds->type != ST_TYPE_TRUTH &&
      !isnan(st_procedure_odds_mean(odds)))
    st_say(_("Mean: %.1f"), st_procedure_odds_mean(odds));
  if (odds->trials > 0)
    st_say(
        _("These odds are too large to solve exactly. They are an estimate from %u seeded runs."),
        odds->trials);
  if (odds->unmet)
    st_say(_("With these facts the order would be refused. The rules require: %s."),
           odds->unmet->value);
}

static StExit
print(const StCall *call, const char *heading, const StProcedureOdds *odds)
{
  if (st_call_flag(call, "json"))
    print_json(odds);
  else
    print_for_people(heading, odds);
  return ST_EXIT_FINE;
}

/* The call is well formed; it is the rules that do not fit it. */
static StExit
refuse(const StCall *call, const GError *error)
{
  const char *rules = st_call_flag(call, "rules");

  st_say_error("%s: error: %s", rules ? rules : ST_DEFAULT_RULESET, error->message);
  return ST_EXIT_WRONG_INPUT;
}

static gboolean
read_given(const StCall *call, const StQuestion *question, const StSetting *setting,
           const StRoutine *routine, GArray *given)
{
  g_auto(GStrv) facts =
      g_strsplit(st_call_flag(call, "given") ? st_call_flag(call, "given") : "", ",", -1);
  g_autoptr(GError) error = NULL;
  int figures = ST_UNSET;

  for (char **fact = facts; *fact; fact++) {
    if (!st_given_parse(given, setting, routine, *fact, &error)) {
      st_call_misuse(call, "%s", error->message);
      return FALSE;
    }
  }
  if (!st_call_int(call, "figures", 1, 999, &figures))
    return FALSE;
  if (figures != ST_UNSET)
    g_array_append_vals(given, &(StGiven){ST_FACT_FIGURES, ST_WHO_TARGET, figures, NULL}, 1);
  g_array_append_vals(given, &(StGiven){ST_FACT_RANGE, ST_WHO_UNIT, question->distance, NULL}, 1);
  return TRUE;
}

static StExit
answer_as_asked(const StCall *call, StQuestion question)
{
  const char *headings[] = {_("Who alone survives:"),    _("The error in metres:"),
                            _("The target afterwards:"), _("Status and suppression afterwards:"),
                            _("Command points:"),        _("One given unit:")};
  g_autoptr(StProcedureOdds) answer = g_new0(StProcedureOdds, 1);
  g_autoptr(GError) error = NULL;

  question.trials = &answer->trials;

  g_autoptr(StOdds) odds = st_odds_answer(&question, &error);

  answer->outcomes = odds ? dup_rows(&question, odds) : st_procedure_outcomes_new();
  return odds ? print(call, headings[question.kind], answer) : refuse(call, error);
}

/* `routine` is NULL for fire, melee and rallying, whose own options say more of the setting. */
static StExit
answer_by_procedure(const StCall *call, StQuestion question, const StRoutine *routine)
{
  g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(StGiven)), usual = NULL;
  g_autoptr(GError) error = NULL;
  const char *show = st_call_flag(call, "show");
  gboolean has_options = routine == NULL;
  StSetting setting = {question.rules,
                       question.metres_per_cm,
                       {{.type = question.attacker}, {.type = question.defender}},
                       .weapon = NULL};

  if (has_options && !(routine = st_question_setting(&question, &setting, &usual, &error)))
    return refuse(call, error);
  if (!read_given(call, &question, &setting, routine, given))
    return ST_EXIT_USAGE;
  question.given = (const StGiven *)given->data;
  question.n_given = given->len;
  if (has_options && !show)
    return answer_as_asked(call, question);
  g_array_append_vals(given, setting.given, setting.n_given);
  setting.given = (const StGiven *)given->data;
  setting.n_given = given->len;

  g_autoptr(StProcedureOdds) odds = st_procedure_odds_new(&setting, routine, show, &error);
  g_autofree char *heading =
      g_strdup_printf(show ? "%s, %s:" : "%s:", st_rule_part_name(routine->source), show);

  return odds ? print(call, heading, odds) : refuse(call, error);
}

/* The usual questions, and then the rules' other procedures. */
static gboolean
choose_question(const StCall *call, const StRuleset *rules, int *kind, const StRoutine **routine)
{
  const StProgram *program = st_ruleset_program(rules);
  g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(0, NULL, TRUE);

  for (const char *const *name = names; *name; name++)
    g_ptr_array_add(ids, (gpointer)*name);
  for (StRoutineRole role = ST_ROUTINE_SPOT; role <= ST_ROUTINE_SHELL; role++)
    if (program->roles[role])
      g_ptr_array_add(ids, (gpointer)st_routine_role_ids[role]);
  for (ST_POINTERS(const StRoutine, own, program->routines))
    if (!g_strv_contains((const char *const *)ids->pdata, own->source->id) &&
        st_program_routine(program, own->source->id))
      g_ptr_array_add(ids, (gpointer)own->source->id);
  if (!st_call_choose(call, call->operands[0], (const char *const *)ids->pdata, kind))
    return FALSE;
  *routine = *kind >= OWN_QUESTION ? st_program_routine(program, ids->pdata[*kind]) : NULL;
  *kind = MIN(*kind, OWN_QUESTION);
  return TRUE;
}

static StExit
run(const StCall *call)
{
  g_autoptr(StRuleset) rules = NULL;
  StExit status = st_input_load_rules(call, &rules);
  StQuestion question = {.rules = rules ? rules : st_shipped_ruleset(ST_DEFAULT_RULESET),
                         .quality = (int)st_element_field(&st_unit_element, "quality")->fallback,
                         .status = ST_UNSET,
                         .round = 1};
  const StRoutine *routine;
  int kind;

  if (status)
    return status;
  if (!choose_question(call, question.rules, &kind, &routine) || check_flags(call, kind))
    return ST_EXIT_USAGE;
  question.kind = routine ? ST_ODDS_FIRE : kind;
  if (!read_question(call, &question))
    return ST_EXIT_USAGE;
  if (kind == ST_ODDS_SNIPER && question.concealed + question.open == 0)
    return st_call_misuse(call, "%s", _("Give --concealed or --open at least one unit."));
  return g_strv_contains(flags_of[kind].takes, "given")
             ? answer_by_procedure(call, question, routine)
             : answer_as_asked(call, question);
}

const StCommand st_odds_command = {
    .name = "odds",
    .operands = N_("QUESTION"),
    .summary =
        N_("Give exact odds for melee, scatter, fire, rally, command, sniper or any procedure"),
    .example = "scatter --rules suppression --distance 900",
    .flags = ST_FLAGS(
        {"rules", "R", N_("A ruleset or rules file; the default is suppression"), FALSE},
        {"attacker", "TYPE", N_("melee, fire: the attacker’s unit type"), FALSE},
        {"defender", "TYPE", N_("melee, fire: the defender’s unit type"), FALSE},
        {"firepower", "N", N_("fire: in place of an attacker"), FALSE},
        {"shift", "N", N_("fire: columns; negative is to the left"), FALSE},
        {"quality", "Q", N_("fire, rally, command: of the target, the unit or the commander"),
         FALSE},
        {"suppression", "S", N_("fire, rally: what the unit has before"), FALSE},
        {"status", "ST", N_("fire, melee, rally: fresh, pinned or routed"), FALSE},
        {"leader-quality", "Q", N_("rally: of the leader in range"), FALSE},
        {"leader-rating", "N", N_("fire, rally: of the unit’s leader"), FALSE},
        {"range", "LENGTH", N_("fire: to the target; point blank by default"), FALSE},
        {"figures", "N", N_("fire: how many the target has"), FALSE},
        {"given", "FACTS", N_("Further facts for a procedure, as in cover=2,unit.moved"), FALSE},
        {"show", "WHAT", N_("One thing that a procedure changes or rolls, such as figures"), FALSE},
        {"distance", "M", N_("scatter: metres from the spotter to the aim point"), FALSE},
        {"round", "N", N_("scatter: 1 is the first round at that aim point"), FALSE},
        {"nation", "N", N_("scatter: whose guns, under hex accuracy"), FALSE},
        {"scale", "M", N_("scatter: metres to the centimetre; the default is 10"), FALSE},
        {"concealed", "N", N_("sniper: concealed units in the stack"), FALSE},
        {"open", "N", N_("sniper: units in the open"), FALSE}, ST_JSON_FLAG),
    .run = run,
};
