#include "measure/procedure-odds.h"

#include "base/arrays.h"
#include "base/decimal.h"
#include "base/sorting.h"
#include "base/spelling.h"
#include "base/text.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

StId
st_effect_id(const StEffect *effect)
{
  if (effect->fact)
    return effect->fact->id;
  if (effect->kind == ST_EFFECT_REVEAL)
    return g_intern_static_string(effect->who == ST_WHO_UNIT ? "unit.revealed" : "target.revealed");

  g_autofree char *id =
      g_strjoin(".", effect->statement->node.element->name, effect->statement->subject, NULL);

  return g_intern_string(id);
}

char *
st_effect_dup_label(const StEffect *effect)
{
  if (effect->fact)
    return st_fact_dup_label(effect->fact);
  if (effect->kind == ST_EFFECT_REVEAL)
    return g_strdup(effect->who == ST_WHO_UNIT ? _("the unit is revealed")
                                               : _("the target is revealed"));
  return g_strdup_printf(effect->kind == ST_EFFECT_PLACE ? _("places %s") : _("removes %s"),
                         st_marker_type_name(effect->statement->subject));
}

/* What may be shown of a routine: its effects, and then the ids of its
 * lines. They are interned; free the items. */
static StIds
dup_showable(const StRoutine *routine)
{
  StIds ids = {0};

  for (ST_ITEMS(const StEffect, effect, routine->effects))
    st_ids_append(&ids, st_effect_id(effect));
  for (ST_ITEMS(const StVariable, variable, routine->variables))
    if (variable->type <= ST_TYPE_LENGTH && !g_str_equal(variable->id, "amount"))
      st_ids_append(&ids, variable->id);
  return ids;
}

static void
append_value(GString *text, StFactType type, double value, gboolean translated)
{
  if (type == ST_TYPE_STATUS && value >= ST_FRESH && value <= ST_ELIMINATED)
    g_string_append(text,
                    translated ? st_status_name((StStatus)value) : st_status_word((StStatus)value));
  else if (type == ST_TYPE_TRUTH)
    g_string_append(text, !translated  ? st_switch_type.words[value != 0]
                          : value != 0 ? _("yes")
                                       : _("no"));
  else
    st_decimal_append(text, value);
}

/* Outcomes are gathered under their names. */
typedef struct {
  const StSetting *setting;
  const StRoutine *routine;
  StFactType type;
  int effect;           /* the one that is shown, or -1 */
  gboolean of_one_term; /* the outcomes hold nothing else */
  GArray *found;
  GHashTable *places;
} Sorting;

static void
describe_change(const Sorting *sorting, const StEffect *effect, double value, GString *name,
                GString *label)
{
  if (value == (effect->fact ? st_setting_read(effect->fact, sorting->setting) : 0))
    return;

  g_autofree char *what = st_effect_dup_label(effect);

  st_list_add(name, st_effect_id(effect));
  st_list_add(label, what);
  if (effect->statement)
    name->str[name->len - strlen(effect->statement->subject) - 1] = ' ';
  if (effect->fact) {
    append_value(g_string_append_c(name, ' '), effect->fact->type, value, FALSE);
    append_value(g_string_append_c(label, ' '), effect->fact->type, value, TRUE);
  }
}

static gboolean
is_of_eliminated(const Sorting *sorting, const StEffect *effect, const double *values)
{
  int status = st_routine_find_effect(sorting->routine, effect->who, ST_FACT_STATUS, NULL);

  return status >= 0 && values[status] == ST_ELIMINATED && !effect->statement &&
         (!effect->fact || effect->fact->kind != ST_FACT_STATUS);
}

static int
sort_outcome(const double *values, gconstpointer data)
{
  const Sorting *sorting = data;
  const GArray *effects = sorting->routine->effects;
  g_autoptr(GString) name = g_string_new(NULL), label = g_string_new(NULL);
  double value = sorting->of_one_term   ? values[0]
                 : sorting->effect >= 0 ? values[sorting->effect]
                                        : NAN;
  gpointer place;

  for (guint i = 0; !sorting->of_one_term && i < effects->len; i++) {
    const StEffect *effect = &g_array_index(effects, StEffect, i);
    gboolean gone = is_of_eliminated(sorting, effect, values);

    if (sorting->effect < 0 && !gone)
      describe_change(sorting, effect, values[i], name, label);
    else if (gone && (int)i == sorting->effect && effect->fact &&
             effect->fact->kind == ST_FACT_FIGURES)
      value = 0;
  }
  if (!isnan(value)) {
    append_value(name, sorting->type, value, FALSE);
    append_value(label, sorting->type, value, TRUE);
  }
  if (g_hash_table_lookup_extended(sorting->places, name->len > 0 ? name->str : "nothing", NULL,
                                   &place))
    return GPOINTER_TO_INT(place);

  StProcedureOutcome outcome = {g_strdup(name->len > 0 ? name->str : "nothing"),
                                g_strdup(label->len > 0 ? label->str : _("no effect")), value, 0,
                                NULL};

  g_hash_table_insert(sorting->places, outcome.name, GUINT_TO_POINTER(sorting->found->len));
  g_array_append_val(sorting->found, outcome);
  return (int)sorting->found->len - 1;
}

static int
compare_outcomes(gconstpointer first, gconstpointer second)
{
  const StProcedureOutcome *a = first, *b = second;

  return isnan(a->value) ? st_compare_doubles(&b->chance, &a->chance)
                         : st_compare_doubles(&a->value, &b->value);
}

static void
clear_outcome(gpointer data)
{
  StProcedureOutcome *outcome = data;

  g_free(outcome->name);
  g_free(outcome->label);
  g_free(outcome->fraction);
}

GArray *
st_procedure_outcomes_new(void)
{
  GArray *outcomes = g_array_new(FALSE, FALSE, sizeof(StProcedureOutcome));

  g_array_set_clear_func(outcomes, clear_outcome);
  return outcomes;
}

static int
find_effect(const StRoutine *routine, const char *show)
{
  for (const char *const *owner = ST_WORDS("", "target.", "unit."); *owner; owner++) {
    g_autofree char *id = g_strconcat(*owner, show, NULL);

    for (guint i = 0; i < routine->effects->len; i++)
      if (g_strcmp0(st_effect_id(&g_array_index(routine->effects, StEffect, i)), id) == 0)
        return (int)i;
  }
  return -1;
}

static void
refuse_show(const StRoutine *routine, const char *show, GError **error)
{
  StIds ids = dup_showable(routine);
  g_autoptr(GString) list = g_string_new(NULL);

  for (guint i = 0; i < ids.n; i++)
    st_list_add(list, ids.items[i]);
  g_free(ids.items);
  g_set_error(error, ST_RULE_ERROR, 0, _("“%s” has no “%s” to show. It has: %s."),
              st_rule_part_name(routine->source), show, list->str);
}

StProcedureOdds *
st_procedure_odds_new(const StSetting *setting, const StRoutine *routine, const char *show,
                      GError **error)
{
  int effect = show ? find_effect(routine, show) : -1;
  const StVariable *variable =
      show && effect < 0 ? st_routine_find_variable(routine, g_intern_string(show)) : NULL;

  if (show && effect < 0 && (!variable || variable->type > ST_TYPE_LENGTH)) {
    refuse_show(routine, show, error);
    return NULL;
  }

  const StFact *fact = effect >= 0 ? g_array_index(routine->effects, StEffect, effect).fact : NULL;
  g_autoptr(StOutcomes) outcomes =
      variable ? st_routine_outcomes_of(routine, st_setting_facts(setting), variable->value)
               : st_setting_outcomes(setting, routine);
  g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
  StProcedureOdds *answer = g_new(StProcedureOdds, 1);

  *answer =
      (StProcedureOdds){st_procedure_outcomes_new(),
                        variable ? variable->type
                        : fact   ? fact->type
                                 : ST_TYPE_TRUTH,
                        outcomes->trials, st_routine_unmet(routine, st_setting_facts(setting))};

  g_autoptr(StOdds) odds =
      st_outcomes_dup_odds(outcomes, sort_outcome,
                           &(Sorting){setting, routine, answer->type, effect, variable != NULL,
                                      answer->outcomes, places});

  for (ST_ITEMS(const StChance, chance, odds)) {
    StProcedureOutcome *outcome =
        &g_array_index(answer->outcomes, StProcedureOutcome, chance->outcome);

    outcome->chance = mpq_get_d(chance->chance);
    outcome->fraction = st_chance_dup_fraction(chance);
  }
  g_array_sort(answer->outcomes, compare_outcomes);
  return answer;
}

void
st_procedure_odds_free(StProcedureOdds *odds)
{
  g_array_unref(odds->outcomes);
  g_free(odds);
}

double
st_procedure_odds_mean(const StProcedureOdds *odds)
{
  double mean = 0;

  for (ST_ITEMS(const StProcedureOutcome, outcome, odds->outcomes))
    mean += outcome->value * outcome->chance;
  return mean;
}

static const StFact *
find_fact(const StProgram *program, const StRoutine *routine, const char *id, GError **error)
{
  const StFact *found = st_program_fact(program, id);
  StSpelling spelling = {.typed = id};
  g_autoptr(GString) read = g_string_new(NULL);

  for (ST_POINTERS(const StFact, fact, routine->facts)) {
    found = g_str_equal(fact->id, id) ? fact : found;
    st_spelling_offer(&spelling, fact->id);
    st_list_add(read, fact->id);
  }
  if (found && found->kind != ST_FACT_DERIVED)
    return found;

  g_autofree char *list = g_strdup_printf(_("This procedure reads: %s."), read->str);
  g_autofree char *hint = found ? g_strdup_printf(_("It stands for: %s."), found->meaning)
                                : st_spelling_dup_hint(&spelling, list);

  g_set_error(error, ST_RULE_ERROR, 0, _("“%s” cannot be given. %s"), id, hint);
  return NULL;
}

gboolean
st_given_parse(GArray *given, const StSetting *setting, const StRoutine *routine, const char *text,
               GError **error)
{
  g_auto(GStrv) parts = g_strsplit(*text ? text : " ", "=", 2);
  const StFact *fact =
      find_fact(st_ruleset_program(setting->rules), routine, g_strstrip(parts[0]), error);
  const char *typed = parts[1] ? g_strstrip(parts[1]) : "true";
  double value;

  if (!fact)
    return FALSE;
  if (!st_fact_parse(fact, typed, setting->scale, &value) ||
      (fact->domain && !st_node_find(setting->rules->tree, fact->domain, g_intern_string(typed)))) {
    g_set_error(error, ST_RULE_ERROR, 0, _("“%s” cannot be “%s”. %s"), fact->id, typed,
                _("Give a number, a length, true or false, a status or an id, as the fact needs."));
    return FALSE;
  }
  g_array_append_vals(given, (StGiven[]){st_given(fact, value)}, 1);
  return TRUE;
}
