#include "record/verb-options.h"

#include "record/free-orders.h"
#include "rules/movement.h"
#include "rules/reinforcements.h"
#include "rules/rout.h"
#include "rules/sequence.h"

#include <glib/gi18n.h>

static void
clear_option(gpointer data)
{
  StVerbOption *option = data;

  g_free(option->label);
  g_free(option->refusal);
}

StIds
st_intent_dup_targets(const StIntent *intent, const StBattle *battle)
{
  StIds targets = {0};

  if (st_ruleset_is_free(battle->rules))
    return targets;
  ST_EACH_COUNTER(other, battle->position) {
    g_autoptr(StStep) order =
        st_counter_shows(other)
            ? st_intent_dup_order(intent, battle, (StPointing){other->at, st_counter_id(other), 0})
            : NULL;

    if (order && order->target && st_order_is_allowed(battle, order, NULL))
      st_ids_append(&targets, st_counter_id(other));
  }
  return targets;
}

/* NULL if the pointing gives a legal order. */
static char *
dup_refusal_at(const StIntent *intent, const StBattle *battle, StPointing pointing)
{
  g_autoptr(StStep) order = st_intent_dup_order(intent, battle, pointing);
  g_autoptr(GError) error = NULL;

  if (!order)
    return g_strdup(_("There is nothing to use it against."));
  return st_order_is_allowed(battle, order, &error) ? NULL : g_strdup(error->message);
}

static char *
dup_attack_refusal(const StIntent *intent, const StBattle *battle, const StCounter *counter)
{
  StIds targets = st_intent_dup_targets(intent, battle);
  const StCounter *nearest = st_nearest_enemy(battle, counter->side, counter->at);

  g_free(targets.items);
  if (targets.n > 0)
    return NULL;
  return dup_refusal_at(intent, battle,
                        (StPointing){counter->at, nearest ? st_counter_id(nearest) : NULL, 0});
}

/* What is off the table is tried at its entry, or else in two corners and under the eyes of each of
 * its side's units. */
static char *
dup_refusal_from_outside(const StIntent *intent, const StBattle *battle, const StCounter *counter)
{
  const StMap *map = st_scenario_map(battle->scenario);
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(StPoint));
  char *refusal = NULL;

  if (st_verb_has(intent->verb, ST_TRAIT_ARRIVES) && st_battle_is_awaited(counter))
    return dup_refusal_at(
        intent, battle,
        (StPointing){.at = st_unit_entry_nearest(st_counter_unit(counter),
                                                 st_rect_centre(st_map_bounds(map)))});
  g_array_append_vals(places, (StPoint[]){{0, 0}, {map->width, map->height}}, 2);
  ST_EACH_COUNTER(other, battle->position)
    if (!st_verb_has(intent->verb, ST_TRAIT_ARRIVES) && other->side == counter->side &&
        st_counter_shows(other))
      g_array_append_val(places, other->at);
  for (guint i = 0; i < places->len && (i == 0 || refusal); i++) {
    g_free(refusal);
    refusal = dup_refusal_at(intent, battle, (StPointing){.at = g_array_index(places, StPoint, i)});
  }
  return refusal;
}

typedef struct {
  const StBattle *battle;
  const StCounter *counter;
  GArray *options;
} Listing;

/* Where it stands, unless it must run from there. */
static StPoint
place_to_try(const StBattle *battle, const StCounter *counter)
{
  g_autoptr(StStep) run = st_rout_dup_run(battle, counter);

  return run ? run->path.points[0] : counter->at;
}

static void
add(Listing *listing, const StVerb *verb, StId weapon, const char *label)
{
  const StCounter *counter = listing->counter;
  StIntent intent = {.counter = st_counter_id(counter), .verb = verb, .weapon = weapon};
  StVerbOption option = {verb, weapon, NULL, NULL};

  for (guint i = 0; i < listing->options->len; i++)
    if (g_array_index(listing->options, StVerbOption, i).verb == verb &&
        g_array_index(listing->options, StVerbOption, i).weapon == weapon)
      return;
  option.label = g_strdup(label);
  if (st_ruleset_is_free(listing->battle->rules))
    option.refusal = NULL;
  else if (!st_counter_in_play(counter))
    option.refusal = dup_refusal_from_outside(&intent, listing->battle, counter);
  else if (ST_KIND_FIELD(verb->kind, procedure)
               ? verb->aim == ST_AIM_ENEMY || verb->aim == ST_AIM_FRIEND
               : ST_KIND_FIELD(verb->kind, target) != NULL)
    option.refusal = dup_attack_refusal(&intent, listing->battle, counter);
  else
    option.refusal = dup_refusal_at(&intent, listing->battle,
                                    (StPointing){.at = place_to_try(listing->battle, counter)});
  g_array_append_val(listing->options, option);
}

static void
add_choices(Listing *listing, const StVerb *verb, const StCounter *counter)
{
  StIds choices = verb->dup_choices(listing->battle, counter);

  for (guint i = 0; i < choices.n; i++) {
    g_autofree char *label = verb->dup_label(listing->battle, choices.items[i]);

    add(listing, verb, choices.items[i], label);
  }
  g_free(choices.items);
}

/* Its ways of getting about, or else all its other verbs. */
static void
add_verbs(Listing *listing, const StCounter *counter, gboolean getting_about)
{
  const StBattle *battle = listing->battle;

  for (const StStepKind *const *kind = st_step_kinds; *kind; kind++) {
    for (const StVerb *verb = (*kind)->action->verbs; verb && verb->label; verb++) {
      gboolean armed =
          ST_KIND_FIELD(*kind, weapon) && !verb->gathers && st_counter_in_play(counter);

      if (st_verb_has(verb, ST_TRAIT_MOVES | ST_TRAIT_ARRIVES) != getting_about)
        continue;

      gboolean suits = st_ruleset_is_free(battle->rules) && !verb->fill
                           ? st_free_verb_suits(verb, counter)
                           : verb->suits(battle, counter);

      if (suits && verb->dup_choices)
        add_choices(listing, verb, counter);
      else if (suits)
        add(listing, verb, NULL, _(verb->label));
      ST_EACH(const StWeapon, weapon, armed ? counter->piece : NULL, st_weapon_element)
        add(listing, verb, weapon->type,
            st_rules_entry_name(st_ruleset_weapon_type(battle->rules, weapon->type)));
    }
  }
}

GArray *
st_verb_options_dup(const StBattle *battle, const StCounter *counter)
{
  Listing listing = {battle, counter, g_array_new(FALSE, FALSE, sizeof(StVerbOption))};
  StIds members = st_counter_dup_members(battle, counter);

  g_array_set_clear_func(listing.options, clear_option);
  add_verbs(&listing, counter, TRUE);
  for (guint i = 0; i < members.n; i++)
    add_verbs(&listing, st_battle_find(battle, members.items[i]), FALSE);
  g_free(members.items);
  return listing.options;
}

static StStep *
add_order(GPtrArray *orders, const StStepKind *kind, const StSide *side)
{
  StStep *order = st_step_new(kind);

  order->side = side ? side->id : NULL;
  g_ptr_array_add(orders, order);
  return order;
}

static void
add_orders_of_side(GPtrArray *orders, const StBattle *battle, const StSide *side, gboolean platoons)
{
  for (const StStepKind *const *kind = battle->sequence->steps; *kind; kind++) {
    const StField *maker = ST_KIND_FIELD(*kind, side);

    if (!maker || maker->use != ST_REQUIRED)
      continue;
    add_order(orders, *kind, side);
    ST_EACH(const StGroup, formation, platoons ? side : NULL, st_formation_element)
      add_order(orders, *kind, side)->formation = formation->id;
  }
}

GPtrArray *
st_sequence_orders_dup(const StBattle *battle)
{
  GPtrArray *orders = g_ptr_array_new_with_free_func(st_node_free);
  const StSide *first = st_sequence_first_side(battle);
  gboolean in_turns = battle->sequence->sides_take_turns;
  gboolean platoons = battle->sequence->currency == ST_PAYS_AP;
  const StSide *next = in_turns && battle->acting ? st_side_next(battle->acting) : first;

  for (const StStepKind *const *kind = battle->sequence->steps; *kind; kind++) {
    if ((*kind)->traits & ST_TRAIT_BEGINS_TURN)
      add_order(orders, *kind, battle->sequence->start == ST_NOBODY_STARTS ? NULL : next)->turn =
          battle->turn + (next == first);
    else if ((*kind)->traits & ST_TRAIT_BEGINS_PHASE)
      add_order(orders, *kind, NULL)->phase = battle->position->phase + 1;
    else if ((*kind)->action->timing == ST_FROM_THE_START && battle->turn == 0 &&
             !ST_KIND_FIELD(*kind, points))
      add_order(orders, *kind, NULL);
  }
  ST_EACH(const StSide, side, battle->scenario, st_side_element)
    add_orders_of_side(orders, battle, side, platoons);
  add_order(orders, st_step_kind_with(ST_TRAIT_ENDS_GAME), NULL);
  return orders;
}
