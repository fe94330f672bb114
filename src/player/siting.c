/* Puts each counter on the best site that is left, give or take some chance. A fake goes through
 * the same steps as one of the side's hidden units, and at a random turn among them, so that
 * nothing about its place gives it away. Leaders stand by it as by any other. */
#include "base/arrays.h"
#include "model/goal.h"
#include "model/markers.h"
#include "model/setup.h"
#include "model/unit-type.h"
#include "player/deployment.h"

/* What things count for, against 1 for the best field of fire in the zone. */
#define PER_COLUMN_OF_COVER 0.25
#define NO_COVER 0.6
#define DISTANCE_FROM_GOAL 1.6
#define STRAYING 0.6
#define PER_UNIT_LED 1.0
#define CROWDING 0.3
#define STACKING 10.0
#define BAD_GROUND 100.0
#define CHANCE 0.8

enum {
  MOST_COVER = 3,
  WORTH_OF_A_GOAL = 5 /* in an objective's points of value */
};

/* A counter that is to be placed, or has been. */
typedef struct {
  StPiece *piece;
  const StUnit *unit; /* the one that it is sited for */
  const StType *type; /* of that; may be NULL */
  gboolean vehicle, led;
  gconstpointer group;
} Counter;

typedef struct {
  StDeployment *deployment;
  GPtrArray *counters;
  double stack, leader_range; /* metres */
  GHashTable *goals;          /* an objective for each group */
} Siting;

static gboolean
is_leader(const Counter *counter)
{
  return counter->type && counter->type->leader;
}

/* A hip is sited for its unit of the longest range, and a leader goes along with any other. */
static void
stand_in_for(Counter *counter, const StRuleset *rules, const StUnit *unit)
{
  const StType *type = st_unit_type(rules, unit);

  if (!type || unit->aboard)
    return;
  counter->vehicle |= type->vehicle != 0;
  if (!counter->type || (is_leader(counter) && !type->leader) ||
      (!type->leader && st_usual_metres(type->range) > st_usual_metres(counter->type->range))) {
    counter->unit = unit;
    counter->type = type;
  }
}

static Counter *
counter_new(const StRuleset *rules, StPiece *piece, const StPiece *model)
{
  Counter *counter = g_new0(Counter, 1);

  counter->piece = piece;
  if (ST_IS(model, st_unit_element))
    stand_in_for(counter, rules, (const StUnit *)model);
  ST_EACH(const StUnit, unit, model, st_unit_element)
    stand_in_for(counter, rules, unit);
  return counter;
}

static GPtrArray *
dup_counters(StDeployment *deployment)
{
  GPtrArray *counters = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) models = g_ptr_array_new();
  guint n_fakes = 0;

  ST_EACH(StPiece, hip, deployment->side, st_hip_element)
    g_ptr_array_add(models, hip);
  ST_EACH(StPiece, unit, models->len == 0 ? deployment->side : NULL, st_unit_element)
    g_ptr_array_add(models, unit);
  st_deployment_shuffle(deployment, models);
  ST_EACH_CHILD(child, deployment->side) {
    StPiece *piece = (StPiece *)child;
    gboolean pretends = ST_IS(child, st_fake_element) && models->len > 0;

    if (st_node_is_piece(child) && (st_is_placed(child) || st_awaits_player(child)))
      g_ptr_array_add(counters,
                      counter_new(deployment->rules, piece,
                                  pretends ? models->pdata[n_fakes++ % models->len] : piece));
  }
  st_deployment_shuffle(deployment, counters);
  return counters;
}

/* Those in no platoon are shared out among the leaders that are in none. A fake that passes for a
 * leader has his men. */
static void
form_groups(const Siting *siting)
{
  g_autoptr(GPtrArray) leaders = g_ptr_array_new();
  guint n = 0;

  for (ST_POINTERS(Counter, counter, siting->counters))
    if (is_leader(counter) && !counter->unit->formation && !ST_IS(counter->piece, st_fake_element))
      g_ptr_array_add(leaders, (gpointer)counter->unit);
  for (ST_POINTERS(Counter, counter, siting->counters)) {
    counter->group = counter->unit ? counter->unit->formation : NULL;
    if (!counter->group && is_leader(counter))
      counter->group = counter->unit;
    else if (!counter->group && leaders->len > 0)
      counter->group = leaders->pdata[n++ % leaders->len];
  }
}

static double
worth_of(const StDeployment *deployment, const StObjective *objective)
{
  double worth = objective->value + 0.1;

  ST_EACH_GOAL(goal, deployment->view)
    worth += WORTH_OF_A_GOAL * (st_goal_objective(goal) == objective);
  return worth;
}

static guint
count_groups_sent(const Siting *siting, const StObjective *objective)
{
  GHashTableIter goals;
  gpointer goal;
  guint n = 0;

  g_hash_table_iter_init(&goals, siting->goals);
  while (g_hash_table_iter_next(&goals, NULL, &goal))
    n += goal == objective;
  return n;
}

/* An objective by lot, the more likely the more it is worth, the nearer it is to the zone and the
 * fewer have been sent there. */
static StPoint
find_goal(const Siting *siting, const Counter *counter, StRect zone)
{
  StDeployment *deployment = siting->deployment;
  const StObjective *goal =
      counter->group ? g_hash_table_lookup(siting->goals, counter->group) : NULL;
  double total = 0;

  ST_EACH(const StObjective, objective, goal ? NULL : deployment->view, st_objective_element) {
    double off = st_distance(objective->at, st_point_clamp(objective->at, zone));
    double weight = worth_of(deployment, objective) / (1 + off / siting->leader_range) /
                    (1 + 4 * count_groups_sent(siting, objective));

    total += weight;
    if (st_deployment_chance(deployment) * total < weight)
      goal = objective;
  }
  if (counter->group)
    g_hash_table_insert(siting->goals, (gpointer)counter->group, (gpointer)goal);
  return goal ? goal->at : st_point_between(deployment->home, deployment->threat, 0.25);
}

/* For each site, from 0 to 1: how much it sees, within `range`, of where the enemy will pass. */
static double *
dup_fields_of_fire(const Siting *siting, const StZoneSurvey *survey, const StZone *zone,
                   double range)
{
  double *fields = g_new0(double, survey->sites->len), most = 0;
  g_autofree double *weights = g_new(double, survey->watched->len);
  guint n = 0;

  for (ST_ITEMS(const StSite, watched, survey->watched))
    weights[n++] = st_deployment_approach(siting->deployment, watched->at) *
                   (watched->terrain && watched->terrain->road ? 2 : 1) *
                   (st_zone_contains(zone, watched->at) ? 0.4 : 1);
  for (guint i = 0; i < survey->sites->len; i++) {
    const float *sight = st_zone_survey_sight(survey, i);

    for (guint k = 0; k < n; k++)
      fields[i] += sight[k] <= range ? weights[k] : 0;
    most = fmax(most, fields[i]);
  }
  for (guint i = 0; most > 0 && i < survey->sites->len; i++)
    fields[i] /= most;
  return fields;
}

static double
company_value(const Siting *siting, const Counter *counter, StPoint at)
{
  double value = 0, farthest = 0;

  for (ST_POINTERS(const Counter, other, siting->counters)) {
    double distance = st_distance(at, other->piece->at);

    if (!st_point_is_set(other->piece->at))
      continue;
    value -= distance < 1.5 * siting->stack ? STACKING
             : distance < 3 * siting->stack ? CROWDING
                                            : 0;
    if (is_leader(counter) && !is_leader(other) && distance < 0.9 * siting->leader_range)
      value += PER_UNIT_LED * (other->led && other->group != counter->group ? 0.3 : 1) *
               (other->group == counter->group ? 1 : 0.6);
    else if (counter->group && other->group == counter->group && !is_leader(counter))
      farthest = fmax(farthest, distance);
  }
  return value - STRAYING * CLAMP(farthest / siting->leader_range - 1.2, 0, 3);
}

static gboolean
may_stand_on(const Counter *counter, const StSite *site)
{
  return !site->terrain ||
         (counter->vehicle ? site->terrain->vehicle_cost : site->terrain->cost) != ST_IMPASSABLE;
}

/* The units of a hip may name other zones than it does. */
static gboolean
is_within_zones(const Siting *siting, const StPiece *piece, StPoint at)
{
  const StSide *side = siting->deployment->side;

  ST_EACH(const StPiece, unit, piece, st_unit_element)
    if (unit->deploys && !st_zone_contains(st_side_zone(side, unit->deploys), at))
      return FALSE;
  return st_zone_contains(st_side_zone(side, piece->deploys), at) &&
         st_rect_contains(st_map_bounds(st_scenario_map(siting->deployment->view)), at);
}

static void
take_nearest_site(GArray *sites, StSite fortified)
{
  StSite *nearest = NULL;

  for (ST_ITEMS(StSite, site, sites))
    if (!nearest || st_distance(site->at, fortified.at) < st_distance(nearest->at, fortified.at))
      nearest = site;
  if (nearest)
    *nearest = fortified;
}

/* The survey's, with each foxhole or bunker that is already there in place of the one beside it. */
static GArray *
dup_sites(const StDeployment *deployment, const StZoneSurvey *survey, const StZone *zone)
{
  GArray *sites = g_array_copy(survey->sites);
  gconstpointer owners[] = {deployment->view, deployment->side};

  for (guint i = 0; i < G_N_ELEMENTS(owners); i++) {
    ST_EACH(const StMarker, marker, owners[i], st_marker_element) {
      if (!st_marker_is_placed(marker) || !st_deployment_is_shelter(deployment, marker))
        continue;

      StSite site = st_site_at(deployment->ground, st_point_round(st_marker_centre(marker)));

      site.cover = MOST_COVER;
      if (st_zone_contains(zone, site.at))
        take_nearest_site(sites, site);
    }
  }
  return sites;
}

/* Its place is unset if the zone has no room. */
static StSite
choose_site(const Siting *siting, const Counter *counter, const StZoneSurvey *survey)
{
  StDeployment *deployment = siting->deployment;
  const StZone *zone = st_side_zone(deployment->side, counter->piece->deploys);
  const StType *type = counter->type;
  StRect box = st_path_bounds(zone->shape.points);
  StPoint goal = find_goal(siting, counter, box);
  double breadth = fmax(fmax(box.x1 - box.x0, box.y1 - box.y0), 3 * siting->leader_range);
  gboolean indirect = type && type->barrage > 0, watches = !type || (type->spotter && !indirect);
  double range =
      watches || indirect ? G_MAXFLOAT : st_length_metres(type->range, deployment->scale);
  g_autofree double *fields = dup_fields_of_fire(siting, survey, zone, range);
  /* Some hug the objective and some hang back. */
  double pull =
      DISTANCE_FROM_GOAL * (indirect ? 0.3 : 0.4 + 1.2 * st_deployment_chance(deployment));
  g_autoptr(GArray) sites =
      counter->vehicle ? g_array_ref(survey->sites) : dup_sites(deployment, survey, zone);
  StSite best = {.at = ST_NOWHERE};
  double most = -INFINITY;

  for (guint i = 0; i < sites->len; i++) {
    const StSite *site = &g_array_index(sites, StSite, i);
    double value =
        CHANCE * st_deployment_chance(deployment) +
        PER_COLUMN_OF_COVER * MIN(site->cover, MOST_COVER) * (counter->vehicle ? 0.5 : 1) -
        BAD_GROUND * !may_stand_on(counter, site) + company_value(siting, counter, site->at);

    value -= NO_COVER * (site->cover <= 0) * (counter->vehicle ? 0.3 : is_leader(counter) ? 2 : 1);
    /* A mortar keeps out of sight, and a leader cares for his men more than for the view. */
    value += fields[i] * (indirect ? -0.6 : is_leader(counter) ? 0.3 : 1);
    value -= pull * st_distance(site->at, goal) / breadth;
    if (value > most && is_within_zones(siting, counter->piece, site->at)) {
      most = value;
      best = *site;
    }
  }
  return best;
}

static void
face_the_enemy(const StDeployment *deployment, StUnit *unit, StPoint at)
{
  const StType *type = st_unit_type(deployment->rules, unit);

  if (type && st_type_has_facing(type) && unit->facing == ST_UNSET)
    unit->facing = (int)(st_bearing(at, deployment->threat) / 15 + 0.5) % 24 * 15;
}

static void
place(const Siting *siting, Counter *counter)
{
  StDeployment *deployment = siting->deployment;
  StPiece *piece = counter->piece;
  const StZoneSurvey *survey = g_hash_table_lookup(deployment->surveys, piece->deploys);
  StSite site = choose_site(siting, counter, survey);

  if (!st_point_is_set(site.at))
    return;

  double reach = fmin(survey->grain, siting->leader_range / 10);
  double east = st_deployment_chance(deployment) - 0.5,
         south = st_deployment_chance(deployment) - 0.5;
  StSite near =
      st_site_at(deployment->ground,
                 st_point_round((StPoint){site.at.x + east * reach, site.at.y + south * reach}));
  gboolean as_good = near.terrain == site.terrain && near.cover == site.cover &&
                     is_within_zones(siting, piece, near.at);

  piece->at = as_good ? near.at : site.at;
  if (ST_IS(piece, st_unit_element))
    face_the_enemy(deployment, (StUnit *)piece, piece->at);
  ST_EACH(StUnit, unit, piece, st_unit_element)
    face_the_enemy(deployment, unit, piece->at);
  for (ST_POINTERS(Counter, other, siting->counters))
    other->led |=
        is_leader(counter) && st_distance(other->piece->at, piece->at) <= siting->leader_range;
}

void
st_deployment_site_counters(StDeployment *deployment)
{
  const StRuleset *rules = deployment->rules;
  g_autoptr(GPtrArray) counters = dup_counters(deployment);
  g_autoptr(GHashTable) goals = g_hash_table_new(NULL, NULL);
  /* Rules that lack these leave them NAN. */
  Siting siting = {
      deployment, counters,
      fmax(st_length_metres(rules->selection->stack, deployment->scale), 2 * deployment->scale),
      fmax(st_length_metres(rules->suppression->leader_range, deployment->scale),
           5 * deployment->scale),
      goals};

  form_groups(&siting);
  for (int leaders = FALSE; leaders <= TRUE; leaders++)
    for (ST_POINTERS(Counter, counter, counters))
      if (is_leader(counter) == leaders && !st_is_placed(counter->piece))
        place(&siting, counter);
}
