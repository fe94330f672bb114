#include "lab/rule-charts.h"

#include "base/sorting.h"
#include "lab/rule-odds.h"
#include "rules/traits.h"

#include <glib/gi18n.h>

enum {
  LEAST_QUALITY = 3,
  MOST_QUALITY = 6,
  LEADER_QUALITY = 4,
  USUAL_COVERS = 4,
  MOST_COVERS = 7,
  MOST_ROUNDS = 6,
  MOST_MELEE_TYPES = 24
};

/* `both` is in an order that does not depend on which of the two is being charted. */
typedef struct {
  const StRuleset *rules, *both[2];
  const StRuleChartOptions *options;
} Pair;

static void
add_once(GArray *numbers, int number)
{
  if (!st_ints_contain((StInts){(int *)(gpointer)numbers->data, numbers->len}, number))
    g_array_append_val(numbers, number);
  g_array_sort(numbers, st_compare_ints);
}

/* Of StType: one for each id that either has. */
static GPtrArray *
dup_types(const Pair *pair)
{
  GPtrArray *types = g_ptr_array_new();

  for (guint i = 0; i < 2; i++)
    ST_EACH(StType, type, pair->both[i]->tree, st_unit_type_element)
      if (i == 0 || !st_ruleset_unit_type(pair->both[0], type->id))
        g_ptr_array_add(types, type);
  return types;
}

static StAttack
attack_by(const StRuleset *rules, const StType *type)
{
  return (StAttack){.firer = type,
                    .barrage = type && !(type->range.amount > 0),
                    .target = st_ruleset_infantry(rules)};
}

static void
add_fire_row(StChart *chart, const Pair *pair, const char *name, StAttack attack)
{
  StSeries *row = st_chart_add_series(chart, name);

  attack.quality = pair->options->quality;
  for (guint i = 0; i < chart->categories->len && (attack.firer || attack.firepower > 0); i++) {
    attack.cover = (int)i;
    row->values[i] = st_attack_chance(pair->rules, &attack, pair->options->at_least);
  }
}

static StChart *
fire_chart_new(const Pair *pair, const char *title)
{
  StChart *chart = st_chart_new(ST_CHART_HEAT, title);
  g_autoptr(GArray) firepowers = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GPtrArray) types = dup_types(pair);
  gboolean by_type = pair->options->by_type;
  int covers = USUAL_COVERS;

  for (guint i = 0; i < 2; i++) {
    StInts columns = pair->both[i]->effect_table->columns;

    by_type |= !st_rules_read(pair->both[i], ST_ROUTINE_FIRE, ST_FACT_FIREPOWER);
    ST_EACH(const StTerrain, terrain, pair->both[i]->tree, st_terrain_element)
      covers = CLAMP(terrain->cover + 1, covers, MOST_COVERS);
    for (guint j = 0; j < columns.n; j++)
      if (columns.items[j] > 0)
        add_once(firepowers, columns.items[j]);
  }
  st_chart_set_axes(chart, _("Cover"), by_type ? NULL : _("Firepower"));
  for (int cover = 0; cover < covers; cover++)
    st_chart_add_category(chart, "%d", cover);
  for (guint i = 0; by_type && i < types->len; i++)
    add_fire_row(
        chart, pair, st_rules_entry_name(types->pdata[i]),
        attack_by(pair->rules, st_ruleset_unit_type(pair->rules, st_node_id(types->pdata[i]))));
  for (guint i = 0; !by_type && i < firepowers->len; i++) {
    g_autofree char *name = g_strdup_printf("%d", g_array_index(firepowers, int, i));

    add_fire_row(chart, pair, name, (StAttack){.firepower = g_array_index(firepowers, int, i)});
  }
  return chart;
}

/* Attacks to rout, then turns to rally with a leader and without. NAN for never. */
static void
find_rout_figures(const StRuleset *rules, const StRuleChartOptions *options, int quality,
                  double *figures)
{
  StAttack attack = attack_by(rules, st_ruleset_unit_type(rules, options->firer));

  attack.quality = quality;
  attack.cover = options->cover;
  figures[0] = attack.firer ? st_attacks_to_rout(rules, &attack) : NAN;
  figures[1] = st_turns_to_rally(rules, quality, LEADER_QUALITY, 1);
  figures[2] = st_turns_to_rally(rules, quality, 0, 0);
  for (guint i = 0; i < 3; i++)
    figures[i] = isinf(figures[i]) ? NAN : figures[i];
}

static StChart *
rout_chart_new(const Pair *pair, const char *title)
{
  StChart *chart = st_chart_new(ST_CHART_HEAT, title);
  const char *names[] = {_("Attacks to rout"), _("Turns, led"), _("Turns, alone")};
  double figures[G_N_ELEMENTS(names)];

  chart->decimals = 1;
  st_chart_set_axes(chart, _("Quality"), NULL);
  for (int quality = LEAST_QUALITY; quality <= MOST_QUALITY; quality++)
    st_chart_add_category(chart, "%d", quality);
  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    st_chart_add_series(chart, names[i]);
  for (int quality = LEAST_QUALITY; quality <= MOST_QUALITY; quality++) {
    for (guint side = 0; side < 2; side++) {
      find_rout_figures(pair->both[side], pair->options, quality, figures);
      for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        chart->most = fmax(chart->most, figures[i]);
        if (pair->both[side] == pair->rules)
          st_chart_series(chart, i)->values[quality - LEAST_QUALITY] = figures[i];
      }
    }
  }
  return chart;
}

static StChart *
scatter_chart_new(const Pair *pair, const char *title)
{
  StChart *chart = st_chart_new(ST_CHART_HEAT, title);
  StShell shell = {pair->options->distance, pair->options->nation, 1};
  g_autoptr(GArray) errors = g_array_new(FALSE, FALSE, sizeof(int));
  int rounds = MAX(st_shell_certain_round(pair->both[0], &shell),
                   st_shell_certain_round(pair->both[1], &shell));

  st_chart_set_axes(chart, _("Round"), C_("of a shell", "Error"));
  for (; shell.round <= MIN(rounds, MOST_ROUNDS); shell.round++) {
    st_chart_add_category(chart, "%d", shell.round);
    for (guint i = 0; i < 2; i++) {
      g_autoptr(StOdds) odds = st_shell_odds(pair->both[i], &shell);

      for (guint j = 0; odds && j < odds->len; j++)
        add_once(errors, g_array_index(odds, StChance, j).outcome);
    }
  }
  for (guint i = 0; i < errors->len; i++) {
    g_autofree char *name = g_strdup_printf(_("%g m"), g_array_index(errors, int, i) / 100.0);

    st_chart_add_series(chart, name);
  }
  for (guint round = 0; round < chart->categories->len; round++) {
    shell.round = (int)round + 1;

    g_autoptr(StOdds) odds = st_shell_odds(pair->rules, &shell);

    for (guint i = 0; i < errors->len; i++)
      st_chart_series(chart, i)->values[round] =
          st_odds_chance_of(odds, g_array_index(errors, int, i));
  }
  return chart;
}

static StChart *
melee_chart_new(const Pair *pair, const char *title)
{
  StChart *chart = st_chart_new(ST_CHART_HEAT, title);
  g_autoptr(GPtrArray) types = dup_types(pair);

  for (guint i = types->len; i-- > 0;)
    if (((const StType *)types->pdata[i])->off_table || i >= MOST_MELEE_TYPES)
      g_ptr_array_remove_index(types, i);
  st_chart_set_axes(chart, _("Defender, by its number"), _("Attacker"));
  for (guint i = 0; i < types->len; i++)
    st_chart_add_category(chart, "%u", i + 1);
  for (guint i = 0; i < types->len; i++) {
    g_autofree char *name = g_strdup_printf("%s  %u", st_rules_entry_name(types->pdata[i]), i + 1);
    StSeries *row = st_chart_add_series(chart, name);

    for (guint j = 0; j < types->len; j++) {
      g_autoptr(StOdds) odds =
          st_melee_odds(pair->rules, st_ruleset_unit_type(pair->rules, st_node_id(types->pdata[i])),
                        st_ruleset_unit_type(pair->rules, st_node_id(types->pdata[j])));

      row->values[j] = st_odds_chance_of(odds, pair->options->survivor);
    }
  }
  return chart;
}

static gboolean
comes_first(const StRuleset *rules, const StRuleset *other)
{
  return st_node_compare(rules->tree, other->tree) <= 0;
}

StChart *
st_rule_chart_new(StRuleChart kind, const StRuleset *rules, const StRuleset *other,
                  const StRuleChartOptions *options, const char *title)
{
  static StChart *(*const makers[])(const Pair *, const char *) = {
      fire_chart_new, rout_chart_new, scatter_chart_new, melee_chart_new};
  gboolean first = comes_first(rules, other);

  if (kind == ST_RULE_CHART_SCATTER && !rules->barrage)
    return NULL;

  StChart *chart =
      makers[kind](&(Pair){rules, {first ? rules : other, first ? other : rules}, options}, title);

  if (kind != ST_RULE_CHART_ROUT) {
    chart->percent = TRUE;
    chart->most = 1;
  }
  return chart;
}
