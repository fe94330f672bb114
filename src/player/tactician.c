#include "player/tactician.h"

#include "base/arrays.h"
#include "player/options.h"
#include "rules/activation.h"
#include "rules/command-dice.h"
#include "rules/draws.h"
#include "rules/legal-orders.h"
#include "rules/reactions.h"
#include "rules/rout.h"
#include "rules/stance.h"

/* The least gain for which it spends something that would otherwise lapse, and something that a
 * later phase or a later enemy move might put to better use. */
static const double trifle = 0.02, saving = 0.3;

gboolean
st_options_may_order(const StOptions *options, const StCounter *counter)
{
  const StBattle *battle = options->situation->battle;

  if (options->active)
    return st_sequence_bearer(battle, counter) == options->active;
  return st_sequence_may_order(battle, counter) && !st_draws_would_unmask(battle, counter);
}

static int
repeats_left(const StOptions *options, const StCounter *counter, int limit, int done)
{
  const StBattle *battle = options->situation->battle;

  if (battle->sequence->currency == ST_PAYS_AP)
    return ST_MOST_REPEATS - done;
  return st_options_may_order(options, counter) &&
                 !st_battle_counter_record(battle, counter)->turn.watches
             ? MIN(limit, ST_MOST_REPEATS) - done
             : 0;
}

int
st_options_moves_left(const StOptions *options, const StCounter *counter)
{
  const StBattle *battle = options->situation->battle;

  return repeats_left(options, counter, battle->rules->limits->moves,
                      st_battle_counter_record(battle, counter)->turn.moves);
}

int
st_options_attacks_left(const StOptions *options, const StCounter *counter)
{
  const StBattle *battle = options->situation->battle;

  return repeats_left(options, counter, battle->rules->limits->attacks,
                      st_battle_counter_record(battle, counter)->turn.attacks);
}

/* The weapon, action, carrier or storey. */
static StId
choice_of(const StBattle *battle, const StOption *option)
{
  if (option->does == ST_TRAIT_MOUNTS)
    return st_counter_id(option->partner);
  if (option->does == ST_TRAIT_CLIMBS)
    return st_storey_choice(st_ground_storeys(battle->ground, option->actor->at));
  return option->action ? option->action : option->weapon;
}

/* NULL unless the rules allow it. */
static StStep *
dup_order(const StOptions *options, const StOption *option)
{
  const StBattle *battle = options->situation->battle;
  gboolean moves = option->does == ST_TRAIT_MOVES;
  StOrderPattern pattern = {.side = options->situation->side,
                            .actor = option->actor,
                            .target = option->target,
                            .partner = option->partner != option->actor ? option->partner : NULL,
                            .kind = st_step_kind_with(option->does),
                            .mission = option->mission,
                            .choice = choice_of(battle, option),
                            .at = moves ? ST_NOWHERE : option->at,
                            .path = moves ? st_option_dup_path(options, option) : (StPath){0},
                            .reacts = option->reacts};
  StStep *order = st_orders_dup_first_legal(battle, &pattern);

  st_path_clear(&pattern.path);
  return order;
}

/* Guns speak before anyone walks into their way, and a unit rallies before it is shot at again. */
static double
precedence(const StOption *option)
{
  return option->gain * (option->does == ST_TRAIT_SCATTERS   ? 3
                         : option->does == ST_TRAIT_RECOVERS ? 1.8
                                                             : 1);
}

/* The best option that gains more than `price` and that the rules allow. */
static StStep *
take_best(StOptions *options, double price)
{
  for (;;) {
    StOption *best = NULL;
    double most = price;

    for (ST_ITEMS(StOption, option, options->list)) {
      if (precedence(option) > most) {
        most = precedence(option);
        best = option;
      }
    }
    if (!best)
      return NULL;
    if (best->stale) {
      best->gain = 0;
      st_options_renew_move(options, best->actor);
      continue;
    }

    StStep *order = dup_order(options, best);

    best->gain = 0;
    if (order)
      return order;
  }
}

static void
add_orders(StOptions *options)
{
  if (options->situation->awaits_units)
    st_options_add_arrivals(options);
  st_options_add_missions(options);
  st_options_add_attacks(options);
  st_options_add_own_actions(options);
  st_options_add_moves(options);
  if (options->situation->has_carriers)
    st_options_add_transport(options);
  st_options_add_climbs(options);
  st_options_add_facings(options);
  st_options_add_exits(options);
  if (options->situation->battle->sequence->currency != ST_PAYS_AP)
    st_options_add_rallies(options);
}

static gboolean
is_in_sight(const StSituation *situation, const StTroop *unit)
{
  for (guint i = 0; i < situation->enemies.n; i++)
    if (st_situation_sees(situation, situation->enemies.items[i], unit))
      return TRUE;
  return FALSE;
}

/* NULL if it need not run. The rules find a way where the waypoints give none. */
static StStep *
dup_run(StSituation *situation, StTroop *unit)
{
  const StCounter *pursuer =
      is_in_sight(situation, unit) ? st_rout_pursuer(situation->battle, unit->counter) : NULL;

  if (!pursuer)
    return NULL;

  StOptions options = {.situation = situation};
  StOption run = st_options_run(&options, unit, pursuer);
  StStep *order = run.does ? dup_order(&options, &run) : NULL;

  return order ? order : st_rout_dup_run(situation->battle, unit->counter);
}

static StStep *
dup_any_run(StSituation *situation)
{
  for (guint i = 0; i < situation->units.n; i++) {
    StTroop *unit = situation->units.items[i];

    if (unit->state.status != ST_ROUTED)
      continue;

    guint64 picture = st_key_with(situation->picture << 16 | unit->waypoint,
                                  (guint64)situation->battle->turn << 48);

    if (unit->unseen_in == picture ||
        st_battle_counter_record(situation->battle, unit->counter)->turn.ran)
      continue;

    StStep *run = dup_run(situation, unit);

    if (run)
      return run;
    unit->unseen_in = picture;
  }
  return NULL;
}

/* A unit that has nothing better to do waits for an enemy who could walk into its range. */
static void
add_overwatch(StOptions *options)
{
  const StSituation *situation = options->situation;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *unit = situation->units.items[i];
    double margin = 0;

    if (st_battle_counter_record(situation->battle, unit->counter)->overwatch > 0 ||
        !st_options_may_order(options, unit->counter))
      continue;
    for (guint j = 0; j < situation->enemies.n; j++) {
      const StTroop *enemy = situation->enemies.items[j];

      margin = fmax(margin,
                    unit->arms.range + enemy->move - st_distance(unit->place.at, enemy->place.at));
    }
    st_options_add(options, (StOption){ST_TRAIT_WATCHES, margin, .actor = unit->counter});
  }
}

static int
orders_for(int points, int cost)
{
  return cost > 0 ? points / cost : ST_MOST_REPEATS;
}

/* The last few points are kept for reaction fire, unless an order now gains more. */
static double
price_of_point(const StSituation *situation)
{
  const StBattle *battle = situation->battle;
  int points = st_battle_side_record(battle, situation->side)->points, targets;
  int cost = st_reaction_cost(battle->rules);

  if (cost == ST_UNSET || points > situation->weights->reserve * cost ||
      st_situation_has_last_word(situation))
    return trifle;

  double prospect = st_reaction_prospect(situation, &targets);

  return points <= 2 * targets * cost ? fmax(prospect * situation->weights->thrift, trifle)
                                      : trifle;
}

/* A squad's own AP lapses with the phase, but its die's last for the round. */
static double
price_of_ap(const StBattle *battle, const StCounter *squad)
{
  StInts phases = st_battle_counter_record(battle, squad)->phases;

  for (guint i = 0; battle->free_ap == 0 && i < phases.n; i++)
    if (phases.items[i] > battle->position->phase)
      return saving;
  return trifle;
}

static StStep *
give_order(StOptions *options)
{
  const StSituation *situation = options->situation;
  const StBattle *battle = situation->battle;
  const StSideRecord *command = st_battle_side_record(battle, situation->side);
  double price = trifle;

  if (options->active) {
    options->budget = orders_for(st_action_points(battle, options->active),
                                 battle->rules->command_dice->move_cost);
    price = price_of_ap(battle, options->active);
  } else if (battle->sequence->currency == ST_PAYS_POINTS && !command->uncounted) {
    options->budget = orders_for(command->points, battle->rules->command_points->order_cost);
    if (options->budget == 0)
      return NULL;
    price = price_of_point(situation);
  }
  add_orders(options);

  StStep *order = take_best(options, price);

  if (order || battle->rules->reactions->overwatch == 0)
    return order;
  g_array_set_size(options->list, 0);
  add_overwatch(options);
  return take_best(options, 0);
}

/* The gain of its best order. Giving dice to the others does not change that. */
static double
need_of_die(StOptions *options, const StCounter *squad)
{
  const StSituation *situation = options->situation;
  StTroop *troop = st_situation_troop(situation, squad);
  guint64 circumstances = st_key_with(situation->picture << 32 | (guint)situation->battle->turn,
                                      situation->spirits << 48);

  if (troop->needs_in == circumstances)
    return troop->need;
  options->active = squad;
  g_array_set_size(options->list, 0);
  add_orders(options);
  troop->needs_in = circumstances;
  troop->need = 0;
  for (ST_ITEMS(const StOption, option, options->list))
    troop->need = fmax(troop->need, option->gain);
  return troop->need;
}

/* The highest die left goes to the squad that has the most to gain. */
static StStep *
give_die(StOptions *options)
{
  const StBattle *battle = options->situation->battle;
  const StCounter *neediest = NULL;
  double most = -1;
  int die = 0;

  ST_EACH_COUNTER(unit, battle->position) {
    if (unit->side != options->situation->side || !st_is_squad(battle, unit) ||
        st_battle_counter_record(battle, unit)->turn.has_die)
      continue;

    const StPlatoon *platoon = st_platoon_of(battle, unit);
    int face = ST_D6;

    while (face > 0 && platoon->unassigned[face] <= 0)
      face--;
    if (face == 0)
      continue;

    double gain = need_of_die(options, unit);

    if (gain > most) {
      most = gain;
      neediest = unit;
      die = face;
    }
  }
  if (!neediest)
    return NULL;
  return st_orders_dup_first_legal(
      battle,
      &(StOrderPattern){.actor = neediest, .kind = st_due_step_kind(ST_DUE_ASSIGN), .die = die});
}

static gboolean
can_react(const StBattle *battle, const StSide *side)
{
  ST_EACH_COUNTER(unit, battle->position)
    if (unit->side == side && st_battle_is_steady(unit) && st_may_react(battle, unit))
      return TRUE;
  return FALSE;
}

/* The last few points wait for a shot that is worth them. */
static StStep *
react(StOptions *options)
{
  const StSituation *situation = options->situation;
  const StBattle *battle = situation->battle;
  gboolean spare =
      st_battle_side_record(battle, situation->side)->points > situation->weights->reserve;

  st_options_add_reactions(options);
  for (ST_ITEMS(StOption, option, options->list))
    if (!spare && option->gain <= saving && !st_reacts_for_nothing(battle, option->actor))
      option->gain = 0;
  return take_best(options, trifle);
}

static StStep *
choose(StOptions *options, StDueKind chance)
{
  switch (chance) {
  case ST_DUE_SNIPER:
    st_options_add_sniping(options);
    return take_best(options, 0);
  case ST_DUE_ASSIGN:
    return give_die(options);
  case ST_DUE_RALLY:
    st_options_add_rallies(options);
    return take_best(options, 0);
  case ST_DUE_REACTION:
    return react(options);
  default:
    return give_order(options);
  }
}

StStep *
st_tactician_choose_among(StSituation *situation, const StDue *due, GPtrArray *others, guint most)
{
  const StBattle *battle = situation->battle;

  if (due->kind == ST_DUE_REACTION && !can_react(battle, situation->side))
    return NULL;
  if (due->kind == ST_DUE_REACTION)
    st_situation_glance(situation);
  else
    st_situation_read(situation);

  StStep *run =
      due->kind == ST_DUE_ORDERS || due->kind == ST_DUE_RALLY ? dup_any_run(situation) : NULL;

  if (run)
    return run;

  if (!situation->options)
    situation->options = g_array_sized_new(FALSE, FALSE, sizeof(StOption), 64);

  StOptions options = {situation, st_battle_find(battle, due->active), ST_MOST_REPEATS,
                       .list = g_array_set_size(situation->options, 0)};
  StStep *order = choose(&options, due->kind);

  for (StStep *other; most > 0 && due->kind != ST_DUE_ASSIGN && (other = take_best(&options, 0));
       most--)
    g_ptr_array_add(others, other);
  return order;
}
