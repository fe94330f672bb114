#include "measure/odds.h"
#include "base/arrays.h"
#include "base/limits.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

static const char *const names[] = {"melee", "scatter", "fire", "rally", "command", "sniper", NULL};

/* By StOddsKind. */
static const struct {
  const char *const *needs, *const *takes;
} flags_of[] = {
    {ST_WORDS("attacker", "defender"), ST_WORDS(NULL)},
    {ST_WORDS("distance"), ST_WORDS("round", "nation", "scale")},
    {ST_WORDS(NULL), ST_WORDS("attacker", "firepower", "defender", "quality", "suppression",
                              "status", "shift", "leader-rating")},
    {ST_WORDS("quality", "suppression", "status"), ST_WORDS("leader-quality", "leader-rating")},
    {ST_WORDS("quality"), ST_WORDS(NULL)},
    {ST_WORDS(NULL), ST_WORDS("concealed", "open")},
};

static StExit
check_flags(const StCall *call, StOddsKind kind)
{
  for (const StFlag *flag = call->command->flags; flag->name; flag++) {
    gboolean needed = g_strv_contains(flags_of[kind].needs, flag->name),
             given = st_call_flag(call, flag->name) != NULL;

    if (needed && !given)
      return st_call_misuse(call, _("The question “%s” needs --%s."), names[kind], flag->name);
    if (given && !needed && !g_strv_contains(flags_of[kind].takes, flag->name) &&
        !g_strv_contains(ST_WORDS("rules", "json"), flag->name))
      return st_call_misuse(call, _("The question “%s” takes no --%s."), names[kind], flag->name);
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
      st_call_length(call, "scale", ST_UNIT_METRE, &scale);

  q->metres_per_cm = st_length_metres(scale, 1);
  q->distance = st_length_metres(distance, q->metres_per_cm);
  q->nation = g_intern_string(st_call_flag(call, "nation"));
  return good;
}

static void
print_json(const StQuestion *question, const StOdds *odds)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_begin_object(&json, "outcomes");
  for (ST_ITEMS(const StChance, chance, odds)) {
    g_autofree char *name = st_odds_dup_outcome_name(question, chance->outcome);
    g_autofree char *fraction = st_chance_dup_fraction(chance);

    st_json_string(&json, name, fraction);
  }
  st_json_close(&json);
  st_json_close(&json);
  st_print_json(&json);
}

/* In characters, where printf() would count bytes. */
static glong
label_width(const StQuestion *question, const StOdds *odds)
{
  glong width = 12;

  for (guint i = 0; i < odds->len; i++) {
    g_autofree char *label =
        st_odds_dup_outcome_label(question, g_array_index(odds, StChance, i).outcome);

    width = MAX(width, g_utf8_strlen(label, -1) + 1);
  }
  return width;
}

static void
print_for_people(const StQuestion *question, const StOdds *odds)
{
  const char *headings[] = {_("Who alone survives:"),    _("The error in metres:"),
                            _("The target afterwards:"), _("Status and suppression afterwards:"),
                            _("Command points:"),        _("One given unit:")};
  glong width = label_width(question, odds);
  double mean = 0;

  st_say("%s", headings[question->kind]);
  for (ST_ITEMS(const StChance, chance, odds)) {
    g_autofree char *name = st_odds_dup_outcome_name(question, chance->outcome);
    g_autofree char *label = st_odds_dup_outcome_label(question, chance->outcome);
    g_autofree char *fraction = st_chance_dup_fraction(chance);

    st_say("  %s%*s%5.1f%%  %s", label, (int)(width - g_utf8_strlen(label, -1)), "",
           100 * mpq_get_d(chance->chance), fraction);
    mean += g_ascii_strtod(name, NULL) * mpq_get_d(chance->chance);
  }
  if (question->kind == ST_ODDS_SCATTER || question->kind == ST_ODDS_COMMAND)
    st_say(_("Mean: %.1f"), mean);
}

static StExit
run(const StCall *call)
{
  g_autoptr(StRuleset) rules = NULL;
  g_autoptr(GError) error = NULL;
  StExit status;
  int kind;

  if (!st_call_choose(call, call->operands[0], names, &kind))
    return ST_EXIT_USAGE;
  if ((status = check_flags(call, kind)) || (status = st_input_load_rules(call, &rules)))
    return status;

  StQuestion question = {.kind = kind,
                         .rules = rules ? rules : st_shipped_ruleset(ST_DEFAULT_RULESET),
                         .quality = (int)st_element_field(&st_unit_element, "quality")->fallback,
                         .status = ST_UNSET,
                         .round = 1};

  if (!read_question(call, &question))
    return ST_EXIT_USAGE;
  if (kind == ST_ODDS_SNIPER && question.concealed + question.open == 0)
    return st_call_misuse(call, "%s", _("Give --concealed or --open at least one unit."));

  g_autoptr(StOdds) odds = st_odds_answer(&question, &error);

  /* The call is well formed; it is the rules that do not fit it. */
  if (!odds) {
    st_say_error("%s: error: %s", rules ? st_call_flag(call, "rules") : ST_DEFAULT_RULESET,
                 error->message);
    return ST_EXIT_WRONG_INPUT;
  }
  if (st_call_flag(call, "json"))
    print_json(&question, odds);
  else
    print_for_people(&question, odds);
  return ST_EXIT_FINE;
}

const StCommand st_odds_command = {
    .name = "odds",
    .operands = N_("QUESTION"),
    .summary = N_("Give exact odds for melee, scatter, fire, rally, command or sniper"),
    .example = "scatter --rules suppression --distance 900",
    .flags =
        ST_FLAGS({"rules", "R", N_("A ruleset or rules file; the default is suppression"), FALSE},
                 {"attacker", "TYPE", N_("melee, fire: the attacker’s unit type"), FALSE},
                 {"defender", "TYPE", N_("melee, fire: the defender’s unit type"), FALSE},
                 {"firepower", "N", N_("fire: in place of an attacker"), FALSE},
                 {"shift", "N", N_("fire: columns; negative is to the left"), FALSE},
                 {"quality", "Q",
                  N_("fire, rally, command: of the target, the unit or the commander"), FALSE},
                 {"suppression", "S", N_("fire, rally: what the unit has before"), FALSE},
                 {"status", "ST", N_("fire, rally: fresh, pinned or routed"), FALSE},
                 {"leader-quality", "Q", N_("rally: of the leader in range"), FALSE},
                 {"leader-rating", "N", N_("fire, rally: of the unit’s leader"), FALSE},
                 {"distance", "M", N_("scatter: metres from the spotter to the aim point"), FALSE},
                 {"round", "N", N_("scatter: 1 is the first round at that aim point"), FALSE},
                 {"nation", "N", N_("scatter: whose guns, under hex accuracy"), FALSE},
                 {"scale", "M", N_("scatter: metres to the centimetre; the default is 10"), FALSE},
                 {"concealed", "N", N_("sniper: concealed units in the stack"), FALSE},
                 {"open", "N", N_("sniper: units in the open"), FALSE}, ST_JSON_FLAG),
    .run = run,
};
