#include "player/prospects.h"

#include "base/arrays.h"
#include "base/limits.h"

enum {
  FARTHEST_SPOTTED = 2000 /* centimetres of table */
};

/* The troops as a chart knows them: without their places, but with their tracks. */
typedef struct {
  StSetting setting;
  StGiven given[2 * ST_MAX_TRACKS + 12];
} Sketch;

static void
give(Sketch *sketch, StFactKind kind, StWho who, double value)
{
  sketch->given[sketch->setting.n_given++] = (StGiven){kind, who, value, NULL};
}

static void
add_party(Sketch *sketch, const StSituation *situation, const StRoutine *routine,
          const StTroop *troop, StWho who)
{
  const StPosition *position = situation->battle->position;

  sketch->setting.parties[who] = (StParty){troop->type, &troop->state, NULL};
  for (guint i = 0; routine && troop->tracks_key != 0 && i < routine->facts->len; i++) {
    const StFact *fact = routine->facts->pdata[i];
    int value = fact->kind == ST_FACT_TRACK && fact->who == who
                    ? st_position_track(position, troop->counter, st_node_id(fact->about))
                    : ST_UNSET;

    if (value != ST_UNSET && sketch->setting.n_given < 2 * ST_MAX_TRACKS)
      sketch->given[sketch->setting.n_given++] = st_given(fact, value);
  }
}

static void
begin_sketch(Sketch *sketch, const StSituation *situation, const StRoutine *routine,
             const StTroop *unit, const StTroop *target)
{
  sketch->setting =
      (StSetting){situation->battle->rules, situation->battle->scale, .given = sketch->given};
  if (unit)
    add_party(sketch, situation, routine, unit, ST_WHO_UNIT);
  add_party(sketch, situation, routine, target, ST_WHO_TARGET);
}

guint64
st_troop_key(const StTroop *troop)
{
  const StCounter *state = &troop->state;
  const StUnit *unit = st_counter_unit(state);
  guint64 key = st_key_with(troop->tracks_key + 1, GPOINTER_TO_SIZE(troop->type));

  key = st_key_with(key, state->side ? GPOINTER_TO_SIZE(state->side->nation) : 1);
  key = st_key_with(key, (guint32)unit->quality | (guint64)unit->rating << 32);
  key = st_key_with(key, (guint32)unit->figures | (guint64)state->figures << 32);
  key = st_key_with(key, state->status | (guint64)state->suppression << 32);
  ST_EACH(const StWeapon, held, unit, st_weapon_element)
    key = st_key_with(key + 1, GPOINTER_TO_SIZE(held->type));
  return key;
}

/* Its suppression is rounded down to 0, 2, 4 or 8, and its losses to a third of its figures. */
static StCounter
roughly(const StTroop *troop)
{
  StCounter rough = troop->state;
  int full = st_full_figures(st_counter_unit(&rough), troop->type);

  rough.suppression =
      rough.suppression < 2 ? 0 : 1 << MIN(g_bit_storage((guint)rough.suppression) - 1, 3);
  if (rough.figures != ST_UNSET && rough.figures < full)
    rough.figures = ((3 * rough.figures + full - 1) / full * full + 2) / 3;
  return rough;
}

static StTroop
rough_troop(const StTroop *troop)
{
  StTroop rough = *troop;

  rough.state = roughly(troop);
  return rough;
}

static void
find_keys(const StSituation *situation, const StTroop *troop, StChartKeys keys)
{
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++) {
    const StRoutine *routine = situation->analysis->charts[role].routine;
    Sketch both;

    begin_sketch(&both, situation, routine, troop, troop);
    for (StWho who = ST_WHO_UNIT; who <= ST_WHO_TARGET; who++)
      keys[role][who] = st_party_key(&both.setting, routine, who);
  }
}

void
st_troop_rekey(const StSituation *situation, StTroop *troop)
{
  guint64 key = st_troop_key(troop);

  if (st_memo_find(&situation->analysis->keys, key, &troop->keys, sizeof troop->keys))
    return;

  StTroop rough = rough_troop(troop);

  find_keys(situation, troop, troop->keys.exact);
  find_keys(situation, &rough, troop->keys.rough);
  st_memo_keep(&situation->analysis->keys, key, &troop->keys, sizeof troop->keys);
}

static StExpectation
work_out(Sketch *sketch, const StChart *chart, StCircumstances circumstances, guint64 key)
{
  static const double heights[] = {-20, -5, 0, 5, 20};

  give(sketch, ST_FACT_COVER, ST_WHO_TARGET, circumstances.cover);
  give(sketch, ST_FACT_COVER, ST_WHO_UNIT, circumstances.own_cover);
  give(sketch, ST_FACT_LEADER_RATING, ST_WHO_UNIT, circumstances.rating);
  give(sketch, ST_FACT_MOVED, ST_WHO_UNIT, circumstances.moved);
  give(sketch, ST_FACT_HEIGHT, ST_WHO_UNIT, heights[circumstances.height + 2]);

  StExpectation expected = st_expect(&sketch->setting, chart->routine);

  if (key != 0)
    st_chart_keep(chart, key, expected);
  return expected;
}

StExpectation
st_shot_work_out(const StSituation *situation, const StTroop *firer, const StTroop *target,
                 gboolean rough, const StRangeBand *band, StCircumstances circumstances,
                 guint64 key)
{
  const StChart *chart = &situation->analysis->charts[ST_ROUTINE_FIRE];
  double nearest = band > firer->arms.bands ? band[-1].range + 0.01 : 0;
  double range = (circumstances.range + 0.5) * firer->arms.range / ST_RANGE_STEPS;
  StTroop victim = rough ? rough_troop(target) : *target;
  Sketch shot;

  begin_sketch(&shot, situation, chart->routine, firer, &victim);
  shot.setting.weapon = band->weapon[!!target->type->armoured];
  give(&shot, ST_FACT_RANGE, ST_WHO_UNIT,
       chart->reads_range ? CLAMP(range, nearest, band->range) : band->range);
  return work_out(&shot, chart, circumstances, key);
}

/* No key stands for the unit's arms here, so a procedure that reads them is not charted. */
static StExpectation
expect(const StSituation *situation, StRoutineRole role, const StTroop *unit, const StTroop *target,
       guint centimetres, gboolean rough)
{
  const StChart *chart = &situation->analysis->charts[role];
  StCircumstances circumstances = st_circumstances(chart, unit, &unit->place, &target->place);
  guint64 parties =
      rough ? unit->keys.rough[role][ST_WHO_UNIT] + target->keys.rough[role][ST_WHO_TARGET]
            : unit->keys.exact[role][ST_WHO_UNIT] + target->keys.exact[role][ST_WHO_TARGET];

  circumstances.range = (int)centimetres;

  guint64 key = st_circumstances_key(parties, circumstances);
  const StExpectation *known = chart->reads_arms ? NULL : st_chart_find(chart, key);

  if (known)
    return *known;

  StTroop first = rough ? rough_troop(unit) : *unit, second = rough ? rough_troop(target) : *target;
  Sketch sketch;

  begin_sketch(&sketch, situation, chart->routine, &first, &second);
  give(&sketch, ST_FACT_RANGE, ST_WHO_UNIT, centimetres * situation->battle->scale);
  return work_out(&sketch, chart, circumstances, chart->reads_arms ? 0 : key);
}

static double
melee_gain(const StSituation *situation, const StTroop *attacker, const StTroop *defender,
           gboolean rough)
{
  StExpectation expected = expect(situation, ST_ROUTINE_MELEE, attacker, defender, 0, rough);

  return defender->real * (expected.harm * defender->worth - expected.own_harm * attacker->worth);
}

double
st_melee_gain(const StSituation *situation, const StTroop *attacker, const StTroop *defender)
{
  return melee_gain(situation, attacker, defender, FALSE);
}

double
st_melee_prospect(const StSituation *situation, const StTroop *attacker, const StTroop *defender)
{
  return melee_gain(situation, attacker, defender, TRUE);
}

double
st_spotting_chance(const StSituation *situation, const StTroop *unit, const StTroop *flag,
                   double distance)
{
  double centimetres = fmin(ceil(distance / situation->battle->scale), FARTHEST_SPOTTED);

  return expect(situation, ST_ROUTINE_SPOT, unit, flag, (guint)centimetres, FALSE).chance;
}

double
st_shell_loss(const StSituation *situation, const StType *gun, const StTroop *target,
              gboolean later_turn)
{
  const StChart *chart = &situation->analysis->charts[ST_ROUTINE_SHELL];
  StCircumstances circumstances = {.cover = MIN(target->place.cover, G_MAXUINT8),
                                   .range = later_turn};
  guint64 key = st_circumstances_key(st_key_with(1, GPOINTER_TO_SIZE(gun)) +
                                         target->keys.exact[ST_ROUTINE_SHELL][ST_WHO_TARGET],
                                     circumstances);
  const StExpectation *known = st_chart_find(chart, key);
  Sketch shell;

  if (known)
    return known->harm * target->worth * target->real;
  begin_sketch(&shell, situation, chart->routine, NULL, target);
  shell.setting.parties[ST_WHO_UNIT].type = gun;
  give(&shell, ST_FACT_FIREPOWER, ST_WHO_UNIT, gun->barrage);
  give(&shell, ST_FACT_LATER_TURN, ST_WHO_UNIT, later_turn);
  return work_out(&shell, chart, circumstances, key).harm * target->worth * target->real;
}

StSetting
st_troops_setting(const StCase *c, const StTroop *unit, const StTroop *target)
{
  StSetting setting = st_case_setting(c, unit->counter, target ? target->counter : NULL);

  if (target && !setting.parties[ST_WHO_TARGET].type)
    setting.parties[ST_WHO_TARGET].type = target->type;
  return setting;
}
