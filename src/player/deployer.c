#include "player/deployer.h"

#include "base/arrays.h"
#include "model/goal.h"
#include "model/setup.h"
#include "model/supply.h"
#include "player/deployment.h"
#include "rules/resolver.h"
#include "rules/setting-up.h"
#include "view/view.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  FINENESS = 10000
};

struct StDeployer {
  const StRuleset *rules;
  const StGround *ground;
  GHashTable *surveys;
};

StDeployer *
st_deployer_new(const StScenario *scenario, const StRuleset *rules, const StGround *ground)
{
  StDeployer *deployer = g_new(StDeployer, 1);

  *deployer = (StDeployer){
      rules, ground, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)st_zone_survey_free)};
  ST_EACH(const StSide, side, scenario, st_side_element) {
    if (!st_side_must_set_up(side))
      continue;
    ST_EACH_BELOW(node, side) {
      const StZone *zone = st_side_zone(side, st_deploys(node));

      if (zone && !g_hash_table_contains(deployer->surveys, zone->id))
        g_hash_table_insert(deployer->surveys, (gpointer)zone->id,
                            st_zone_survey_new(zone, ground));
    }
  }
  return deployer;
}

void
st_deployer_free(StDeployer *deployer)
{
  g_hash_table_unref(deployer->surveys);
  g_free(deployer);
}

double
st_deployment_chance(StDeployment *deployment)
{
  return (st_dice_one(&deployment->dice.dice, NULL, FINENESS) - 1.0) / FINENESS;
}

void
st_deployment_shuffle(StDeployment *deployment, GPtrArray *items)
{
  for (guint i = items->len; i > 1; i--) {
    int drawn = st_dice_one(&deployment->dice.dice, NULL, (int)i) - 1;
    gpointer item = items->pdata[drawn];

    items->pdata[drawn] = items->pdata[i - 1];
    items->pdata[i - 1] = item;
  }
}

static double
nearness_to_way(const StDeployment *deployment, StPoint goal, StPoint at)
{
  const StMap *map = st_scenario_map(deployment->view);
  double off = st_distance(at, st_segment_nearest(deployment->threat, goal, at)) /
               (MIN(map->width, map->height) / 5);

  return 1 / (1 + off * off);
}

double
st_deployment_approach(const StDeployment *deployment, StPoint at)
{
  double most = nearness_to_way(deployment, deployment->home, at) / 2;

  ST_EACH(const StObjective, objective, deployment->view, st_objective_element)
    most = fmax(most, nearness_to_way(deployment, objective->at, at));
  ST_EACH_GOAL(goal, deployment->view)
    if (goal->kind == ST_GOAL_EXIT && st_goal_side(goal) != deployment->side &&
        goal->edge != ST_UNSET)
      most = fmax(most, nearness_to_way(deployment,
                                        st_map_edge_point(st_scenario_map(deployment->view),
                                                          goal->edge, deployment->threat),
                                        at) *
                            0.7);
  return most;
}

static StPoint
find_home(const StDeployment *deployment)
{
  StRect box = ST_EMPTY_RECT, table = st_map_bounds(st_scenario_map(deployment->view));

  ST_EACH(const StZone, zone, deployment->side, st_zone_element)
    if (g_hash_table_contains(deployment->surveys, zone->id))
      box = st_rect_union(box, st_path_bounds(zone->shape.points));
  return st_rect_centre(box.x0 <= box.x1 ? st_rect_intersection(box, table) : table);
}

/* An enemy who has not set up is taken to come from the far side of the table. */
static StPoint
find_threat(const StDeployment *deployment)
{
  StRect table = st_map_bounds(st_scenario_map(deployment->view));
  StPoint sum = {0, 0};
  guint n = 0;

  ST_EACH(const StSide, side, deployment->view, st_side_element) {
    ST_EACH_CHILD(child, side) {
      if (side != deployment->side && st_node_is_piece(child) && st_is_placed(child)) {
        sum.x += ((const StPiece *)child)->at.x;
        sum.y += ((const StPiece *)child)->at.y;
        n++;
      }
    }
  }
  return n > 0
             ? (StPoint){sum.x / n, sum.y / n}
             : st_point_clamp(st_point_between(deployment->home, st_rect_centre(table), 4), table);
}

/* In any order, as long as the points last. */
static void
choose_support(StDeployment *deployment)
{
  g_autoptr(GPtrArray) offers = g_ptr_array_new();
  int budget = st_side_budget(deployment->side);
  gint64 spent = st_side_spent(deployment->side);

  ST_EACH_BELOW(node, deployment->side)
    if (st_support(node) == ST_SUPPORT_OFFERED)
      g_ptr_array_add(offers, node);
  st_deployment_shuffle(deployment, offers);
  for (ST_POINTERS(StNode, offer, offers)) {
    int cost = st_support_cost(offer);
    gboolean taken = budget == ST_UNSET || spent + cost <= budget;

    st_set_support(offer, taken ? ST_SUPPORT_CHOSEN : ST_SUPPORT_DECLINED);
    spent += taken ? cost : 0;
  }
}

/* NULL once the player has used his supply. */
static StPiece *
add_cover(const StDeployment *deployment, const StElement *element, StId zone, StId player)
{
  StSide *side = deployment->side;

  if (st_hip_supply_left(deployment->rules, side, player, element) <= 0)
    return NULL;

  int number = element == &st_hip_element ? st_hip_free_number(side) : 0;
  StPiece *cover = st_node_add(side, element);

  cover->id = st_scenario_free_id(deployment->view, side, element, NULL);
  cover->number = number;
  cover->deploys = zone;
  cover->player = player;
  return cover;
}

/* Only where the designer has counted out a supply. Otherwise it keeps to the HIP counters and
 * fakes that he lists. */
static void
conceal(StDeployment *deployment)
{
  StSide *side = deployment->side;
  const StSupply *supply = st_node_child(side, &st_supply_element);
  g_autoptr(GPtrArray) units = g_ptr_array_new(), covers = g_ptr_array_new();

  ST_EACH(StUnit, unit, side, st_unit_element)
    if (supply && supply->hips != ST_UNSET && st_awaits_player(unit))
      g_ptr_array_add(units, unit);
  st_deployment_shuffle(deployment, units);
  for (ST_POINTERS(StUnit, unit, units)) {
    const StGroup *platoon = st_node_find(side, &st_formation_element, unit->formation);
    StPiece *hip = add_cover(deployment, &st_hip_element, unit->piece.deploys,
                             platoon ? platoon->player : NULL);

    if (hip) {
      st_node_detach(unit);
      st_node_append(hip, unit);
    }
  }
  ST_EACH_CHILD(child, side)
    if (supply && supply->fakes != ST_UNSET && ST_IS(child, st_hip_element) && st_deploys(child))
      g_ptr_array_add(covers, child);
  /* Fakes go where the real counters go. */
  for (guint i = 0, refused = 0; refused < covers->len; i++) {
    const StPiece *hip = covers->pdata[i % covers->len];

    refused = add_cover(deployment, &st_fake_element, hip->deploys, hip->player) ? 0 : refused + 1;
  }
}

static void
drop_empty_hips(StSide *side)
{
  for (StPiece *hip = st_node_child(side, &st_hip_element), *next; hip; hip = next) {
    next = st_node_next_alike(hip);
    if (hip->deploys && !hip->node.first)
      st_node_free(hip);
  }
}

static gboolean
set_up_side(const StDeployer *deployer, StSide *side, guint64 seed, GError **error)
{
  const StScenario *scenario = st_node_enclosing(side, &st_scenario_element);
  g_autoptr(StNode) view = &st_view_dup_forces_at_setup(scenario, side)->node;
  g_autoptr(StProblems) problems = st_problems_new();
  StDeployment deployment = {.rules = deployer->rules,
                             .ground = deployer->ground,
                             .surveys = deployer->surveys,
                             .view = (const StScenario *)view,
                             .side = st_scenario_side((const StScenario *)view, side->id),
                             /* Not the dice of a game with that seed, nor another side's. */
                             .dice = st_seeded_dice(~seed - ((guint64)st_side_index(side) << 48)),
                             .scale = st_scenario_map(scenario)->metres_per_cm};

  deployment.home = find_home(&deployment);
  deployment.threat = find_threat(&deployment);
  choose_support(&deployment);
  drop_empty_hips(deployment.side);
  conceal(&deployment);
  st_deployment_site_counters(&deployment);
  st_deployment_fortify(&deployment);
  side = st_side_take_setup(side, deployment.side, deployer->rules, problems);

  g_autofree char *missing = side ? st_side_dup_unplaced_names(side) : NULL;

  if (!side)
    g_set_error_literal(error, ST_RULE_ERROR, ST_RULE_HIDDEN,
                        st_problems_first_error(problems)->message);
  else if (missing)
    g_set_error(error, ST_RULE_ERROR, ST_RULE_HIDDEN,
                _("There is no room for these in their zones: %s. Make the zones larger."),
                missing);
  return side && !missing;
}

gboolean
st_deployer_set_up(const StDeployer *deployer, StScenario *scenario, StId side, guint64 seed,
                   GError **error)
{
  if (side)
    return !st_side_must_set_up(st_scenario_side(scenario, side)) ||
           set_up_side(deployer, st_scenario_side(scenario, side), seed, error);
  for (StSide *next; (next = st_scenario_next_to_set_up(scenario));)
    if (!set_up_side(deployer, next, seed, error))
      return FALSE;
  return TRUE;
}

gboolean
st_computer_set_up(StDocument *document, StId side, guint64 seed, GError **error)
{
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(document->scenario), document->rules);
  g_autoptr(StDeployer) deployer = st_deployer_new(document->scenario, document->rules, ground);

  return st_deployer_set_up(deployer, document->scenario, side, seed, error);
}
