#include "rules/setting.h"

#include "rules/action.h"
#include "rules/artillery.h"
#include "rules/markers.h"
#include "rules/morale.h"
#include "rules/reactions.h"
#include "rules/selection.h"
#include "rules/stance.h"

#include <string.h>

/* For a distance to something that is not there. */
#define FAR_AWAY 1e6

static const StUnit usual_unit = {.quality = 4, .figures = ST_UNSET};

static StParty
party_of(const StBattle *battle, const StCounter *counter)
{
  if (!counter || counter->kind != ST_COUNTER_UNIT)
    return (StParty){.placed = counter};
  return (StParty){st_battle_type(battle, counter), counter, counter};
}

StSetting
st_case_setting(const StCase *c, const StCounter *unit, const StCounter *target)
{
  return (StSetting){c->battle->rules,
                     c->battle->scale,
                     {party_of(c->battle, unit), party_of(c->battle, target)},
                     c->order ? c->order->weapon : NULL,
                     .c = c};
}

static const StGiven *
find_given(const StSetting *setting, StFactKind kind, StWho who, StId id)
{
  for (guint i = 0; i < setting->n_given; i++) {
    const StGiven *given = &setting->given[i];

    if (given->kind == kind && given->who == who && (!given->id || !id || given->id == id))
      return given;
  }
  return NULL;
}

const StType *
st_setting_type(const StSetting *setting, StWho who)
{
  const StGiven *given = find_given(setting, ST_FACT_TYPE, who, NULL);

  return given ? st_ruleset_unit_type(setting->rules, st_value_word(given->value))
               : setting->parties[who].type;
}

static const StType *
type_or_usual(const StSetting *setting, StWho who)
{
  const StType *type = st_setting_type(setting, who);

  return type ? type : setting->rules->infantry;
}

const StType *
st_setting_weapon(const StSetting *setting)
{
  const StGiven *given = find_given(setting, ST_FACT_WEAPON, ST_WHO_UNIT, NULL);
  StId id = given ? st_value_word(given->value) : setting->weapon;

  return id ? st_ruleset_weapon_type(setting->rules, id) : NULL;
}

gboolean
st_setting_target_is_armoured(const StSetting *setting)
{
  const StType *type = st_setting_type(setting, ST_WHO_TARGET);

  for (guint i = 0; i < setting->n_given; i++)
    if (setting->given[i].kind == ST_FACT_OF_TYPE &&
        !strcmp(setting->given[i].id, "target.armoured"))
      return setting->given[i].value != 0;
  return type && type->armoured;
}

static const StUnit *
unit_of(const StParty *party)
{
  return party->state ? st_counter_unit(party->state) : &usual_unit;
}

int
st_full_figures(const StUnit *unit, const StType *type)
{
  return unit && unit->figures != ST_UNSET ? unit->figures : type ? type->figures : ST_UNSET;
}

static int
full_figures(const StSetting *setting, StWho who)
{
  const StGiven *left = find_given(setting, ST_FACT_FIGURES, who, NULL);
  int full = st_full_figures(unit_of(&setting->parties[who]), type_or_usual(setting, who));

  return left ? MAX(full, (int)left->value) : full;
}

static double
figures_or_full(const StSetting *setting, StWho who, int figures)
{
  return figures != ST_UNSET ? figures : st_setting_number(setting, ST_FACT_FULL_FIGURES, who);
}

static double
read_of_type(const StSetting *setting, const StFact *fact)
{
  const StType *type = type_or_usual(setting, fact->who);

  if (!type || (!st_setting_type(setting, fact->who) && fact->type == ST_TYPE_TRUTH))
    return 0;
  if (fact->type == ST_TYPE_LENGTH)
    return st_length_metres(*(const StLength *)st_node_slot(type, fact->field), setting->scale);
  return *(const int *)st_node_slot(type, fact->field);
}

static double
read_track(const StSetting *setting, const StParty *party, const StDeclaration *track)
{
  int value = party->placed && party->state
                  ? st_position_track(setting->c->battle->position, party->placed, track->id)
                  : ST_UNSET;

  return value != ST_UNSET ? value : track->start;
}

static double
count_weapons(const StUnit *unit, const StType *weapon)
{
  int n = 0;

  ST_EACH(const StWeapon, held, unit, st_weapon_element)
    n += held->type == weapon->id;
  return n;
}

/* A group fires as badly as its worst. */
static StStatus
status_of(const StSetting *setting, StWho who)
{
  const StParty *party = &setting->parties[who];
  StStatus status = party->state ? party->state->status : ST_FRESH;
  const StStep *order = setting->c && who == ST_WHO_UNIT ? setting->c->order : NULL;

  for (guint i = 0; order && i < order->with.n; i++)
    status = MAX(status, st_battle_find(setting->c->battle, order->with.items[i])->status);
  return MIN(status, ST_ELIMINATED);
}

static double
read_nature(const StSetting *setting, const StFact *fact)
{
  const StParty *party = &setting->parties[fact->who];

  switch (fact->kind) {
  case ST_FACT_TYPE:
    return type_or_usual(setting, fact->who) ? st_word_value(type_or_usual(setting, fact->who)->id)
                                             : 0;
  case ST_FACT_NATION:
    return party->state && party->state->side ? st_word_value(party->state->side->nation) : 0;
  case ST_FACT_QUALITY:
    return unit_of(party)->quality;
  case ST_FACT_RATING:
    return unit_of(party)->rating;
  case ST_FACT_OF_TYPE:
    return read_of_type(setting, fact);
  case ST_FACT_TRAIT:
    return st_type_trait(type_or_usual(setting, fact->who), fact->about, setting->scale);
  case ST_FACT_HOLDS:
    return count_weapons(unit_of(party), fact->about);
  case ST_FACT_FULL_FIGURES:
    return MAX(full_figures(setting, fact->who), 1);
  case ST_FACT_COUNTS_FIGURES:
    return full_figures(setting, fact->who) != ST_UNSET ||
           (party->state && party->state->figures != ST_UNSET);
  case ST_FACT_STATUS:
    return status_of(setting, fact->who);
  case ST_FACT_SUPPRESSION:
    return party->state ? party->state->suppression : 0;
  case ST_FACT_FIGURES:
    return figures_or_full(setting, fact->who, party->state ? party->state->figures : ST_UNSET);
  default:
    return read_track(setting, party, fact->about);
  }
}

/* An order that may name a leader has the one that it names. Only a rally finds its own. */
static const StCounter *
leader_of(const StCase *c, StWho who, const StCounter *unit)
{
  if (unit->kind != ST_COUNTER_UNIT)
    return NULL;
  if (who == ST_WHO_TARGET || !c->order || !ST_STEP_USES(c->order, leader) ||
      (!c->order->leader && st_step_has(c->order, ST_TRAIT_RECOVERS)))
    return st_best_leader(c, unit);
  return c->order->leader != c->order->actor ? st_battle_find(c->battle, c->order->leader) : NULL;
}

static double
read_leader(const StCase *c, const StFact *fact, const StCounter *unit)
{
  const StCounter *leader = leader_of(c, fact->who, unit);

  if (!leader || fact->kind == ST_FACT_HAS_LEADER)
    return leader != NULL;
  return fact->kind == ST_FACT_LEADER_RATING ? st_counter_unit(leader)->rating
                                             : st_counter_unit(leader)->quality;
}

/* Flags count, fakes too, or the answer would tell them apart. */
static double
nearest_to(const StBattle *battle, const StCounter *unit, gboolean friend)
{
  const StCounter *top = st_position_top(battle->position, unit);
  double nearest = FAR_AWAY;

  ST_EACH_COUNTER(other, battle->position)
    if (other != top && st_counter_shows(other) && (other->side == unit->side) == friend)
      nearest = fmin(nearest, st_distance(other->at, unit->at));
  return nearest;
}

static double
count_stack(const StCase *c, const StCounter *unit)
{
  g_autoptr(GPtrArray) stack = st_stack_dup(c, unit);

  return stack->len;
}

static gboolean
is_in_marker(const StBattle *battle, const StSide *knower, const StCounter *unit, const char *type)
{
  ST_EACH_MARKER(placed, battle->position)
    if (g_str_equal(placed->marker->type, type) && st_marker_is_known_to(placed, unit->side) &&
        (!knower || st_marker_is_known_to(placed, knower)) &&
        st_marker_covers(placed->marker, battle->scale, unit->at))
      return TRUE;
  return FALSE;
}

/* Where the party is, or else the place that the order is aimed at. */
static StPoint
place_of(const StSetting *setting, StWho who)
{
  const StStep *order = setting->c ? setting->c->order : NULL;

  if (setting->parties[who].placed)
    return setting->parties[who].placed->at;
  return who == ST_WHO_TARGET && order && ST_STEP_USES(order, at) ? order->at : ST_NOWHERE;
}

static double
read_terrain(const StGround *ground, StPoint at)
{
  const StTerrain *terrain = st_ground_terrain(ground, st_ground_footing(ground, at));

  return terrain ? st_word_value(terrain->id) : 0;
}

static double
read_place(const StSetting *setting, const StFact *fact, const StCounter *unit)
{
  const StBattle *battle = setting->c->battle;
  const StCounterRecord *record = st_battle_counter_record(battle, unit);
  const StCounter *top = st_position_top(battle->position, unit);
  StPoint other = place_of(setting, fact->who == ST_WHO_UNIT ? ST_WHO_TARGET : ST_WHO_UNIT);

  switch (fact->kind) {
  case ST_FACT_COVER:
    return st_battle_known_cover(battle, setting->knower, unit->at);
  case ST_FACT_TERRAIN:
    return read_terrain(battle->ground, unit->at);
  case ST_FACT_IN_MARKER:
    return is_in_marker(battle, setting->knower, unit, fact->marker);
  case ST_FACT_ANGLE:
    return st_point_is_set(other) ? st_angle_off(battle, unit, other) : 0;
  case ST_FACT_STOREY:
    return MAX(unit->storey, 1);
  case ST_FACT_HIDDEN:
    return st_counter_is_concealed(unit);
  case ST_FACT_STACK:
    return count_stack(setting->c, unit);
  case ST_FACT_NEAREST_FRIEND:
  case ST_FACT_NEAREST_ENEMY:
    return nearest_to(battle, unit, fact->kind == ST_FACT_NEAREST_FRIEND);
  case ST_FACT_MOVED:
    return record->turn.moved > 0 || st_battle_counter_record(battle, top)->turn.moved > 0;
  case ST_FACT_DISTANCE_MOVED:
    return fmax(record->turn.moved, st_battle_counter_record(battle, top)->turn.moved);
  case ST_FACT_ATTACKS:
    return record->turn.attacks;
  case ST_FACT_FIGURES_LAST_TURN:
    return figures_or_full(setting, fact->who, record->figures_last_turn);
  default:
    return read_leader(setting->c, fact, unit);
  }
}

static double
read_no_place(const StSetting *setting, const StFact *fact)
{
  switch (fact->kind) {
  case ST_FACT_TERRAIN:
    return st_word_value("open");
  case ST_FACT_STACK:
  case ST_FACT_STOREY:
    return 1;
  case ST_FACT_NEAREST_FRIEND:
  case ST_FACT_NEAREST_ENEMY:
    return FAR_AWAY;
  case ST_FACT_HAS_LEADER:
    return st_setting_number(setting, ST_FACT_LEADER_QUALITY, fact->who) > 0 ||
           st_setting_number(setting, ST_FACT_LEADER_RATING, fact->who) > 0;
  case ST_FACT_MOVED:
    return st_setting_number(setting, ST_FACT_DISTANCE_MOVED, fact->who) > 0;
  case ST_FACT_FIGURES_LAST_TURN:
    return st_setting_number(setting, ST_FACT_FULL_FIGURES, fact->who);
  default:
    return 0;
  }
}

static double
height_over_target(const StSetting *setting)
{
  const StCounter *unit = setting->parties[ST_WHO_UNIT].placed;
  const StCounter *target = setting->parties[ST_WHO_TARGET].placed;

  return st_ground_height_over(setting->c->battle->ground, place_of(setting, ST_WHO_UNIT),
                               unit ? unit->storey : 1, place_of(setting, ST_WHO_TARGET),
                               target ? target->storey : 1);
}

static double
read_order(const StSetting *setting, const StFact *fact)
{
  const StCase *c = setting->c;
  const StCounter *target = setting->parties[ST_WHO_TARGET].placed;
  const StStep *order = c->order;
  double distance = st_distance(place_of(setting, ST_WHO_UNIT), place_of(setting, ST_WHO_TARGET));
  gboolean shell = order && st_step_has(order, ST_TRAIT_SCATTERS);

  switch (fact->kind) {
  case ST_FACT_RANGE:
    return isnan(distance) ? 0 : fmax(distance - c->slack, 0);
  case ST_FACT_HEIGHT:
    return isnan(distance) ? 0 : height_over_target(setting);
  case ST_FACT_FIRERS:
    return order ? 1 + order->with.n : 1;
  case ST_FACT_REACTION:
    return order && st_is_reaction(c->battle, order);
  case ST_FACT_RANGING:
    return shell && order->mission == ST_MISSION_RANGING;
  case ST_FACT_LATER_TURN:
    return shell && st_case_continues_effect(c);
  case ST_FACT_SNIPER_WATCHES:
    /* A recorded game may have done without his die. */
    return target && target->side->sniper_number != ST_UNSET &&
           setting->rules->mechanisms->snipers != ST_MECHANISM_NONE &&
           (!c->as_played || (order && order->dice.n > 1));
  default:
    return c->battle->turn;
  }
}

double
st_setting_read(const StFact *fact, gconstpointer data)
{
  const StSetting *setting = data;
  const StGiven *given = find_given(setting, fact->kind, fact->who, fact->id);
  const StCounter *placed = setting->parties[fact->who].placed;

  if (given)
    return given->value;
  if (fact->kind >= ST_FACT_COVER)
    return placed && st_point_is_set(placed->at) ? read_place(setting, fact, placed)
                                                 : read_no_place(setting, fact);
  switch (fact->kind) {
  case ST_FACT_REACH:
    return st_setting_reach(setting);
  case ST_FACT_FIREPOWER:
    return st_setting_firepower(setting);
  case ST_FACT_HITS_ON:
    return st_faces_value(st_shot_hits_on(
        setting->rules, st_setting_weapon(setting) ? st_setting_weapon(setting)
                                                   : st_setting_type(setting, ST_WHO_UNIT)));
  case ST_FACT_WEAPON:
    return st_setting_weapon(setting) ? st_word_value(st_setting_weapon(setting)->id) : 0;
  case ST_FACT_WEAPON_TRAIT:
    return st_setting_weapon_trait(setting, fact->about);
  case ST_FACT_SCALE:
    return setting->scale;
  case ST_FACT_INPUT:
    return NAN;
  default:
    if (st_fact_is_of_party(fact))
      return read_nature(setting, fact);
    return setting->c ? read_order(setting, fact)
                      : fact->kind == ST_FACT_FIRERS || fact->kind == ST_FACT_TURN;
  }
}

double
st_setting_number(const StSetting *setting, StFactKind kind, StWho who)
{
  return st_setting_read(&(StFact){.kind = kind, .who = who}, setting);
}

StCounter
st_setting_state(const StSetting *setting, StWho who)
{
  const StCounter *own = setting->parties[who].state;
  StCounter state = own ? *own : (StCounter){.piece = &usual_unit.piece, .hip = -1};

  state.status = (StStatus)st_setting_number(setting, ST_FACT_STATUS, who);
  state.suppression = (int)st_setting_number(setting, ST_FACT_SUPPRESSION, who);
  state.figures = st_setting_number(setting, ST_FACT_COUNTS_FIGURES, who) != 0
                      ? (int)st_setting_number(setting, ST_FACT_FIGURES, who)
                      : ST_UNSET;
  return state;
}

StCounter
st_setting_state_after(const StSetting *setting, const StRoutine *routine, const double *values,
                       StWho who)
{
  StCounter state = st_setting_state(setting, who);

  st_routine_change_counter(routine, values, who, &state);
  return state;
}

gboolean
st_setting_touches(const StSetting *setting, const StRoutine *routine, const double *values,
                   StWho who)
{
  for (guint i = 0; i < routine->effects->len; i++) {
    const StEffect *effect = &g_array_index(routine->effects, StEffect, i);

    if (effect->who == who && effect->kind <= ST_EFFECT_REVEAL &&
        values[i] != (effect->fact ? st_setting_read(effect->fact, setting) : 0))
      return TRUE;
  }
  return FALSE;
}
