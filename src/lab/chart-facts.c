#include "lab/chart-facts.h"

#include "base/arrays.h"
#include "base/decimal.h"
#include "base/text.h"
#include "draw/roundels.h"
#include "words/rule-words.h"

#include <glib/gi18n.h>

enum {
  MOST_POINTS = 13,
  MOST_WORDS = 30,
  NOWHERE_NEAR = 100000 /* metres */
};

static gboolean
parse(StFactType type, const char *text, double *value)
{
  g_autofree char *typed = g_strdelimit(g_strstrip(g_strdup(text)), ",", '.');
  g_autofree char *in_cm = g_strconcat(typed, "cm", NULL);
  StFact fact = {.type = type};

  if (type == ST_TYPE_WORD && !*typed) {
    *value = st_word_value(NULL);
    return TRUE;
  }
  return (type == ST_TYPE_LENGTH && st_fact_parse(&fact, in_cm, ST_USUAL_METRES_PER_CM, value)) ||
         st_fact_parse(&fact, typed, ST_USUAL_METRES_PER_CM, value);
}

gboolean
st_chart_fact_takes(StFactType type, const char *text)
{
  double value;

  return parse(type, text, &value);
}

void
st_chart_question_read(StChartQuestion *question, const char *text)
{
  g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);

  for (char **word = words; *word; word++) {
    g_auto(GStrv) pair = g_strsplit(*word, "=", 2);

    if (strchr(*word, '='))
      g_hash_table_insert(question->given, (gpointer)g_intern_string(pair[0]), g_strdup(pair[1]));
    else
      question->by = g_intern_string(*word);
  }
}

/* Nearly every rule reads these, so they say least about one. */
static int
dullness_of(const StFact *fact)
{
  static const StFactKind dull[] = {
      ST_FACT_FIREPOWER,    ST_FACT_TYPE,          ST_FACT_LEADER_RATING, ST_FACT_STATUS,
      ST_FACT_SUPPRESSION,  ST_FACT_FIGURES,       ST_FACT_REACH,         ST_FACT_INPUT,
      ST_FACT_FULL_FIGURES, ST_FACT_COUNTS_FIGURES};
  int dullness = G_N_ELEMENTS(dull);

  while (dullness > 0 && dull[dullness - 1] != fact->kind)
    dullness--;
  return dullness;
}

static int
compare_interest(gconstpointer first, gconstpointer second)
{
  return dullness_of(*(StFact *const *)first) - dullness_of(*(StFact *const *)second);
}

static void
add_fact(StChartSetting *self, const StFact *fact)
{
  if (fact->type != ST_TYPE_FACES && fact->kind != ST_FACT_SCALE &&
      !g_ptr_array_find(self->facts, fact, NULL))
    g_ptr_array_add(self->facts, (gpointer)fact);
}

/* A type is a way to give all that follows from it. */
static void
add_types(StChartSetting *self)
{
  const StProgram *program = st_ruleset_program(self->setting.rules);

  for (ST_POINTERS(const StFact, fact, self->routine->facts))
    if (fact->kind == ST_FACT_OF_TYPE || fact->kind == ST_FACT_TRAIT ||
        fact->kind == ST_FACT_FIREPOWER || fact->kind == ST_FACT_REACH ||
        fact->kind == ST_FACT_HITS_ON || fact->kind == ST_FACT_WEAPON_TRAIT)
      add_fact(self,
               st_program_fact(program, fact->who == ST_WHO_UNIT ? "unit.type" : "target.type"));
}

static void
give(StChartSetting *self, const StFact *fact, GHashTable *given)
{
  const char *text = given ? g_hash_table_lookup(given, fact->id) : NULL;
  double value;

  if (text && parse(fact->type, text, &value))
    g_array_append_vals(self->given, (StGiven[]){st_given(fact, value)}, 1);
}

/* The first of `given` is kept for the fact that is charted. */
static const StSetting *
use_given_from(StChartSetting *self, guint first)
{
  self->setting.given = (const StGiven *)(gconstpointer)self->given->data + first;
  self->setting.n_given = self->given->len - first;
  return &self->setting;
}

void
st_chart_setting_init(StChartSetting *self, const StRuleset *rules, const StRoutine *routine,
                      GHashTable *given)
{
  *self = (StChartSetting){routine,
                           {rules, .scale = ST_USUAL_METRES_PER_CM},
                           g_array_new(FALSE, TRUE, sizeof(StGiven)),
                           g_ptr_array_new()};
  for (ST_POINTERS(const StFact, fact, routine->facts))
    add_fact(self, fact);
  add_types(self);
  g_ptr_array_sort(self->facts, compare_interest);
  g_array_set_size(self->given, 1);
  /* A fact that it does not read may change one that it does, as the range does the firepower. */
  for (ST_POINTERS(const StFact, fact, st_ruleset_program(rules)->facts))
    give(self, fact, given);
  for (ST_POINTERS(const StFact, fact, self->facts))
    if (fact->kind == ST_FACT_INPUT)
      give(self, fact, given);
  use_given_from(self, 1);
}

void
st_chart_setting_clear(StChartSetting *self)
{
  g_clear_pointer(&self->given, g_array_unref);
  g_clear_pointer(&self->facts, g_ptr_array_unref);
}

const StSetting *
st_chart_setting_with(StChartSetting *self, StId fact, const char *value)
{
  const StFact *found =
      fact ? st_program_fact(st_ruleset_program(self->setting.rules), fact) : NULL;
  double number;

  for (ST_POINTERS(const StFact, known, self->facts))
    found = known->id == fact ? known : found;
  if (!found || !parse(found->type, value, &number))
    return use_given_from(self, 1);
  g_array_index(self->given, StGiven, 0) = st_given(found, number);
  return use_given_from(self, 0);
}

static char *
dup_text(StFactType type, double value)
{
  GString *text = g_string_new(NULL);

  if (type == ST_TYPE_WORD)
    g_string_append(text, value != 0 ? st_value_word(value) : "");
  else if (type == ST_TYPE_TRUTH || type == ST_TYPE_STATUS)
    g_string_append(text, type == ST_TYPE_TRUTH
                              ? st_switch_type.words[value != 0]
                              : st_status_type.words[CLAMP((int)value, 0, ST_ELIMINATED)]);
  else if (fabs(value) < (type == ST_TYPE_LENGTH ? NOWHERE_NEAR : INFINITY))
    st_decimal_append(
        text, round(10 * value / (type == ST_TYPE_LENGTH ? ST_USUAL_METRES_PER_CM : 1)) / 10);
  return g_string_free(
      type == ST_TYPE_LENGTH && text->len > 0 ? g_string_append(text, " cm") : text, FALSE);
}

static void
add_value(GArray *values, StFactType type, double value)
{
  g_autofree char *text = dup_text(type, value);

  st_offers_add(values, text,
                type == ST_TYPE_TRUTH    ? st_choice_name(&st_switch_type, value != 0)
                : type == ST_TYPE_STATUS ? st_choice_name(&st_status_type, (int)value)
                                         : text);
}

static void
add_words(GArray *values, const StRuleset *rules, const StFact *fact)
{
  if (fact->kind == ST_FACT_WEAPON || fact->kind == ST_FACT_NATION)
    st_offers_add(values, "", _("None"));
  for (const StNation *nation = st_nations; !fact->domain && nation->id; nation++)
    st_offers_add(values, nation->id, _(nation->name));
  for (const StNode *entry = fact->domain ? st_node_child(rules->tree, fact->domain) : NULL;
       entry && values->len < MOST_WORDS; entry = st_node_next_alike(entry))
    st_offers_add(values, st_node_id(entry), st_rules_entry_name(entry));
}

/* As far as the order reaches, or as high as any type has the trait. */
static double
most_of(const StChartSetting *self, const StFact *fact)
{
  const StProcedure *source = self->routine->source;
  double most = 0;

  if (fact->kind == ST_FACT_RANGE)
    most = !(source->range.amount > 0) ? st_setting_reach(&self->setting)
                                       : st_length_metres(source->range, ST_USUAL_METRES_PER_CM);
  ST_EACH_CHILD(type, self->setting.rules->tree)
    if (ST_IS(fact->about, st_trait_element) &&
        (ST_IS(type, st_unit_type_element) || ST_IS(type, st_weapon_type_element)))
      most = fmax(most, st_type_trait((const StType *)type, fact->about, ST_USUAL_METRES_PER_CM));
  return most > fmax(fact->least, 0) ? most : fact->most;
}

/* A round number of centimetres. */
static double
length_step(double span)
{
  double rough = span / ST_USUAL_METRES_PER_CM / (MOST_POINTS - 1), size = 1;

  while (size * 5 < rough)
    size *= 10;
  return ST_USUAL_METRES_PER_CM * size * (rough <= size ? 1 : rough <= 2 * size ? 2 : 5);
}

static GArray *
dup_values(const StChartSetting *self, const StFact *fact)
{
  static const int firepowers[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 32};
  GArray *values = st_offers_new();
  double span = most_of(self, fact) - fact->least;
  double step =
      fact->type == ST_TYPE_LENGTH ? length_step(span) : fmax(ceil(span / (MOST_POINTS - 1)), 1);

  if (fact->type == ST_TYPE_WORD)
    add_words(values, self->setting.rules, fact);
  for (guint i = 0; fact->kind == ST_FACT_FIREPOWER && i < G_N_ELEMENTS(firepowers); i++)
    add_value(values, fact->type, firepowers[i]);
  for (int i = 0, n = values->len > 0 ? -1
                      : span > 0      ? (int)(span / step + ST_HAIR)
                                      : 0;
       i <= n; i++)
    add_value(values, fact->type, fact->least + i * step);
  return values;
}

static void
clear_fact(gpointer data)
{
  StChartFact *fact = data;

  g_free(fact->label);
  g_free(fact->value);
  g_array_unref(fact->values);
}

GArray *
st_chart_setting_dup_facts(const StChartSetting *self)
{
  GArray *facts = g_array_new(FALSE, FALSE, sizeof(StChartFact));

  g_array_set_clear_func(facts, clear_fact);
  for (ST_POINTERS(const StFact, fact, self->facts)) {
    g_autofree char *label = st_fact_dup_label(fact);
    StChartFact added = {fact->id, st_text_dup_capitalised(label), fact->type,
                         dup_values(self, fact),
                         dup_text(fact->type, st_setting_read(fact, &self->setting))};

    g_array_append_val(facts, added);
  }
  return facts;
}
