#include "player/arms.h"

#include "base/arrays.h"

/* Each status is a step worse than the suppression that leads up to it. That is what makes it pay
 * to go on firing at one unit until it breaks. */
static double
damage_of(const StCounter *unit, double quality, double full)
{
  static const double by_status[] = {[ST_FRESH] = 0, [ST_PINNED] = 0.14, [ST_ROUTED] = 0.42};

  if (unit->status >= ST_ELIMINATED)
    return 1;

  double damage = by_status[unit->status] + 0.07 * MIN(unit->suppression / quality, 3);

  if (unit->figures != ST_UNSET && unit->figures < full)
    damage += (1 - damage) * 0.7 * (full - unit->figures) / full;
  return damage;
}

double
st_damage(const StCounter *unit, const StType *type)
{
  return damage_of(unit, st_counter_unit(unit)->quality,
                   st_full_figures(st_counter_unit(unit), type));
}

/* Unless the designer says, a status that forbids something is as bad as being pinned. */
static double
harm_of_track(const StDeclaration *track)
{
  return !isnan(track->value) ? track->value : track->forbids.n > 0 ? 0.14 : 0;
}

StVictim
st_victim(const StSetting *setting, const StRoutine *routine, StWho who)
{
  StVictim victim = {setting,
                     routine,
                     who,
                     st_setting_state(setting, who),
                     st_setting_number(setting, ST_FACT_QUALITY, who),
                     st_setting_number(setting, ST_FACT_FULL_FIGURES, who),
                     0};

  victim.damage = damage_of(&victim.state, victim.quality, victim.full_figures);
  return victim;
}

double
st_outcome_harm(const StVictim *victim, const double *values)
{
  const StRoutine *routine = victim->routine;
  StCounter state = victim->state;

  st_routine_change_counter(routine, values, victim->who, &state);
  /* A routed unit comes back and a dead one does not, so finishing one off keeps its appeal. */
  if (state.status == ST_ELIMINATED)
    return 1 - victim->damage / 2;

  double harm = damage_of(&state, victim->quality, victim->full_figures) - victim->damage;

  for (guint i = 0; i < routine->effects->len; i++) {
    const StEffect *effect = &g_array_index(routine->effects, StEffect, i);

    if (effect->who == victim->who && effect->fact && effect->fact->kind == ST_FACT_TRACK)
      harm += harm_of_track(effect->fact->about) *
              (values[i] - st_setting_read(effect->fact, victim->setting));
  }
  return CLAMP(harm, -1, 1);
}

static gboolean
changes(const StRoutine *routine, StWho who)
{
  for (ST_ITEMS(const StEffect, effect, routine->effects))
    if (effect->who == who && effect->fact)
      return TRUE;
  return FALSE;
}

StExpectation
st_expect(const StSetting *setting, const StRoutine *routine)
{
  if (!routine || st_routine_unmet(routine, st_setting_facts(setting)))
    return (StExpectation){0};

  g_autoptr(StOutcomes) outcomes = st_setting_outcomes(setting, routine);
  gboolean mutual = changes(routine, ST_WHO_UNIT);
  StVictim target = st_victim(setting, routine, ST_WHO_TARGET);
  StVictim unit = mutual ? st_victim(setting, routine, ST_WHO_UNIT) : target;
  double harm = 0, own_harm = 0, chance = 0;

  for (guint i = 0; i < outcomes->n; i++) {
    const double *values = st_outcome_values(outcomes, i);

    if (mutual)
      own_harm += outcomes->chances[i] * st_outcome_harm(&unit, values);
    if (!st_setting_touches(setting, routine, values, ST_WHO_TARGET))
      continue;
    harm += outcomes->chances[i] * st_outcome_harm(&target, values);
    chance += outcomes->chances[i];
  }
  return (StExpectation){(float)harm, (float)own_harm, (float)chance};
}

static float
harm_given(const StRuleset *rules, const StRoutine *routine, StGiven given)
{
  StSetting setting = {rules, ST_USUAL_METRES_PER_CM, .given = &given, .n_given = 1};

  return st_expect(&setting, routine).harm;
}

static gboolean
is_height(const StGraph *graph, StRef ref)
{
  const StTerm *term = st_graph_term(graph, ref);

  return term->op == ST_OP_FACT && ((const StFact *)term->data)->kind == ST_FACT_HEIGHT;
}

/* A standard routine may call a designer's procedure, so its terms are looked at too. */
static gboolean
asks_only_high_ground(const StRoutine *routine)
{
  const StGraph *graph = &routine->graph;

  for (ST_ITEMS(const StTerm, term, graph->terms))
    if ((is_height(graph, term->a) || is_height(graph, term->b) || is_height(graph, term->c)) &&
        !(term->op == ST_OP_LESS && term->a == ST_ZERO && term->number >= 0 && term->number < 1))
      return FALSE;
  return st_routine_is_standard(routine);
}

void
st_chart_init(StChart *chart, const StRuleset *rules, StRoutineRole role)
{
  const StRoutine *routine = st_ruleset_routine(rules, role);

  *chart = (StChart){routine, .least_rise = rules->ground->least_rise,
                     .entries = st_table_new(ST_CHART_SIZE * sizeof(StChartEntry))};
  if (!routine)
    return;
  for (ST_POINTERS(const StFact, fact, routine->facts)) {
    chart->reads_range |= fact->kind == ST_FACT_RANGE;
    chart->reads_arms |= fact->kind > ST_FACT_RANGE && fact->kind <= ST_FACT_WEAPON_TRAIT;
    chart->reads_height |= fact->kind == ST_FACT_HEIGHT;
    chart->reads_own_cover |= fact->kind == ST_FACT_COVER && fact->who == ST_WHO_UNIT;
    chart->reads_moved |= fact->kind == ST_FACT_MOVED && fact->who == ST_WHO_UNIT;
    chart->reads_facing |= fact->kind == ST_FACT_ANGLE;
    chart->reads_more |= fact->kind == ST_FACT_TURN ||
                         (fact->kind > ST_FACT_COVER && fact->kind != ST_FACT_LEADER_RATING);
  }

  float usual = harm_given(rules, routine, (StGiven){ST_FACT_COVER, ST_WHO_TARGET, 0, NULL});

  chart->only_high_ground = asks_only_high_ground(routine);
  chart->cover_helps =
      harm_given(rules, routine, (StGiven){ST_FACT_COVER, ST_WHO_TARGET, 3, NULL}) < usual;
  chart->leaders_help =
      harm_given(rules, routine, (StGiven){ST_FACT_LEADER_RATING, ST_WHO_UNIT, 2, NULL}) > usual;
}

void
st_chart_clear(StChart *chart)
{
  st_table_free(chart->entries, ST_CHART_SIZE * sizeof(StChartEntry));
}

void
st_chart_keep(const StChart *chart, guint64 key, StExpectation expected)
{
  StChartEntry *entry = chart->entries + (key >> (64 - ST_CHART_BITS));

  for (guint i = 0; i < ST_CHART_SEARCH; i++, entry++) {
    guint64 unused = 0;

    if (atomic_compare_exchange_strong(&entry->key, &unused, 1)) {
      entry->expected = expected;
      atomic_store_explicit(&entry->key, key | 2, memory_order_release);
      return;
    }
  }
}

guint64
st_party_key(const StSetting *setting, const StRoutine *routine, StWho who)
{
  guint64 key = who + 1;

  if (!routine)
    return key;
  for (ST_POINTERS(const StFact, fact, routine->facts))
    if (fact->who == who && st_fact_is_of_party(fact) && fact->kind < ST_FACT_COVER)
      key = st_key_with_number(key, st_setting_read(fact, setting));
  if (!changes(routine, who))
    return key;

  /* What st_victim() reads. */
  const StFactKind kinds[] = {ST_FACT_QUALITY, ST_FACT_FULL_FIGURES, ST_FACT_COUNTS_FIGURES,
                              ST_FACT_STATUS,  ST_FACT_SUPPRESSION,  ST_FACT_FIGURES};

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    key = st_key_with_number(key, st_setting_number(setting, kinds[i], who));
  return key;
}

static const StWeapon *
first_weapon(const StSetting *setting)
{
  const StCounter *unit = setting->parties[ST_WHO_UNIT].state;

  return unit ? st_node_child(unit->piece, &st_weapon_element) : NULL;
}

static void
choose_weapon(StSetting shot, const StChart *fire, StRangeBand *band, int armoured)
{
  float best = -1;

  for (const StWeapon *held = NULL, *next = first_weapon(&shot); held || next;
       held = next, next = next ? st_node_next_alike(next) : NULL) {
    shot.weapon = held ? held->type : NULL;

    float harm = st_setting_reach(&shot) >= band->range ? st_expect(&shot, fire->routine).harm : -1;

    if (harm > best) {
      best = harm;
      band->weapon[armoured] = shot.weapon;
    }
  }
  shot.weapon = band->weapon[armoured];
  band->key[armoured] = 1;
  for (ST_POINTERS(const StFact, fact, fire->routine->facts))
    if (fact->kind <= ST_FACT_WEAPON_TRAIT)
      band->key[armoured] = st_key_with_number(band->key[armoured], st_setting_read(fact, &shot));
}

static StRangeBand
band_to(const StSetting *setting, const StChart *fire, double range)
{
  StRangeBand band = {.range = range};
  StGiven given[] = {
      {ST_FACT_RANGE, ST_WHO_UNIT, range, NULL},
      {ST_FACT_OF_TYPE, ST_WHO_TARGET, 0, g_intern_static_string("target.armoured")}};
  StSetting shot = *setting;

  shot.given = given;
  shot.n_given = G_N_ELEMENTS(given);
  for (int armoured = 0; armoured < 2; armoured++) {
    given[1].value = armoured;
    choose_weapon(shot, fire, &band, armoured);
  }
  return band;
}

/* The shortest range of any of its arms that is over `beyond`, or the longest; 0 if none is. */
static double
next_range(const StSetting *setting, double beyond, gboolean longest)
{
  double next = st_length_metres(setting->parties[ST_WHO_UNIT].type->range, setting->scale);

  for (const StWeapon *held = first_weapon(setting); held; held = st_node_next_alike(held)) {
    double range =
        st_length_metres(st_ruleset_weapon_type(setting->rules, held->type)->range, setting->scale);

    if (range > beyond && (next <= beyond || (longest ? range > next : range < next)))
      next = range;
  }
  return next > beyond ? next : 0;
}

StArms
st_arms_of(const StSetting *setting, const StChart *fire)
{
  StArms arms = {0};

  for (double range;
       fire->routine && arms.n < ST_MAX_RANGE_BANDS &&
       (range = next_range(setting, arms.range, arms.n + 1 == ST_MAX_RANGE_BANDS)) > 0;) {
    arms.bands[arms.n++] = band_to(setting, fire, range);
    arms.range = range;
  }
  for (guint i = 0; fire->reads_range && i < arms.n; i++)
    for (int armoured = 0; armoured < 2; armoured++)
      arms.bands[i].key[armoured] =
          st_key_with_number(st_key_with_number(arms.bands[i].key[armoured], arms.range),
                             i > 0 ? arms.bands[i - 1].range : 0);
  return arms;
}
