#include "player/reasons.h"

#include "player/prospects.h"
#include "rules/action.h"
#include "rules/reactions.h"

typedef struct {
  GString *text;
  const StSituation *situation;
  const StTroop *actor; /* NULL unless it is on the table */
} Reasons;

static const char *
name_of(const Reasons *reasons, const StTroop *troop)
{
  return st_battle_name(reasons->situation->battle, troop->counter);
}

static const StTroop *
find_troop(const StSituation *situation, StId id)
{
  const StCounter *counter = st_battle_find(situation->battle, id);

  return counter && st_counter_in_play(counter) ? st_situation_troop(situation, counter) : NULL;
}

/* What one's shot would cost the other, or 0 if there is no such shot. */
static double
shot_of(const StSituation *situation, const StTroop *firer, const StTroop *target)
{
  double distance = st_distance(firer->place.at, target->place.at);

  return distance <= firer->arms.range && st_situation_sees(situation, firer, target)
             ? st_shot_loss(situation, firer, &firer->place, target, &target->place, distance)
             : 0;
}

/* Of the objective that it ends in, or else the nearest that it gets nearer to. */
static void
tell_ground_gained(const Reasons *reasons, StPoint from, StPoint to)
{
  const StSituation *situation = reasons->situation;
  const StObjectiveState *nearest = NULL;

  for (const StObjectiveState *stake = situation->stakes;
       stake < situation->stakes + situation->n_stakes; stake++) {
    double distance = st_distance(to, stake->objective->at);

    if ((distance <= stake->objective->radius ||
         distance + situation->battle->scale < st_distance(from, stake->objective->at)) &&
        (!nearest || distance < st_distance(to, nearest->objective->at)))
      nearest = stake;
  }
  if (!nearest)
    return;

  const StObjective *objective = nearest->objective;
  double before = st_distance(from, objective->at), after = st_distance(to, objective->at);

  if (after > objective->radius)
    st_story_add(reasons->text, _("It gets %s nearer to %s."),
                 ST_DISTANCE(before - after, situation->battle->scenario), st_node_name(objective));
  else
    st_story_add(reasons->text,
                 before <= objective->radius ? _("It stays in %s.")
                 : nearest->holders > 0      ? _("It contests %s.")
                                             : _("It occupies %s."),
                 st_node_name(objective));
}

static void
tell_prospects(const Reasons *reasons, const StTroop *moved)
{
  const StSituation *situation = reasons->situation;
  const StTroop *prey = NULL;
  double best = 0;

  for (guint i = 0; i < situation->enemies.n; i++) {
    const StTroop *enemy = situation->enemies.items[i];
    double shot = shot_of(situation, moved, enemy);

    if (moved->state.status == ST_FRESH &&
        st_distance(moved->place.at, enemy->place.at) <= situation->melee_reach) {
      st_story_add(reasons->text, _("It closes with %s."), name_of(reasons, enemy));
      return;
    }
    if (shot > best) {
      best = shot;
      prey = enemy;
    }
  }
  if (prey)
    st_story_add(reasons->text, _("From there it can fire at %s."), name_of(reasons, prey));
}

static void
tell_risks(const Reasons *reasons, const StTroop *moved)
{
  const StSituation *situation = reasons->situation;
  guint before = 0, after = 0;

  if (situation->analysis->charts[ST_ROUTINE_FIRE].cover_helps &&
      moved->place.cover > reasons->actor->place.cover)
    st_story_add(reasons->text, _("Its cover rises from %d to %d."), reasons->actor->place.cover,
                 moved->place.cover);
  for (guint i = 0; i < situation->enemies.n; i++) {
    before += shot_of(situation, situation->enemies.items[i], reasons->actor) > 0;
    after += shot_of(situation, situation->enemies.items[i], moved) > 0;
  }
  if (after == 0)
    st_story_add(reasons->text, "%s", _("No enemy that you know of has a shot at it there."));
  else
    st_story_add(reasons->text,
                 ngettext("There it may be under fire from %u enemy, against %u now.",
                          "There it may be under fire from %u enemies, against %u now.", after),
                 after, before);
}

/* The first leader and unit that the move brings together. */
static void
tell_company(const Reasons *reasons, const StTroop *moved)
{
  const StSituation *situation = reasons->situation;

  for (guint i = 0; i < situation->units.n; i++) {
    const StTroop *friend = situation->units.items[i];

    if (!friend->type->leader != !moved->type->leader && friend->counter->hip < 0 &&
        st_distance(friend->place.at, moved->place.at) <= situation->leader_range &&
        st_distance(friend->place.at, reasons->actor->place.at) > situation->leader_range) {
      st_story_add(reasons->text, _("It brings %s within reach of %s."),
                   name_of(reasons, moved->type->leader ? friend : moved),
                   name_of(reasons, moved->type->leader ? moved : friend));
      return;
    }
  }
}

static void
tell_move(const Reasons *reasons, StPoint end)
{
  const StSituation *situation = reasons->situation;
  StTroop moved = *reasons->actor;

  moved.place = st_waypoint_at(situation->analysis->ground, end, 1);
  moved.place.cover = st_battle_cover(situation->battle, end);
  moved.on_waypoint = FALSE;
  moved.storey = 1;
  if (moved.counter->kind == ST_COUNTER_FAKE) {
    st_story_add(reasons->text, "%s", _("A fake that moves like a squad may draw fire."));
    return;
  }
  if (moved.state.status == ST_ROUTED)
    st_story_add(reasons->text, "%s", _("It is routed, and needs a safe place to rally."));
  else if (moved.assignment.leaves_for &&
           moved.assignment.costs[st_waypoints_nearest(situation->analysis->waypoints, end)] <
               moved.assignment.costs[moved.waypoint])
    st_story_add(reasons->text, "%s", _("It gets nearer to the edge that it is to leave by."));
  else
    tell_ground_gained(reasons, reasons->actor->place.at, end);
  tell_prospects(reasons, &moved);
  tell_company(reasons, &moved);
  tell_risks(reasons, &moved);
}

static void
tell_target(const Reasons *reasons, const StTroop *target)
{
  const StSituation *situation = reasons->situation;
  const char *name = name_of(reasons, target);
  guint threatened = 0;

  if (target->objective >= 0 && target->state.status != ST_ROUTED)
    st_story_add(reasons->text, _("%s stands in %s."), name,
                 st_node_name(situation->stakes[target->objective].objective));
  if (target->real < 1) {
    st_story_add(reasons->text, _("It may show whether %s is real."), name);
    return;
  }
  if (target->type->leader)
    st_story_add(reasons->text, _("%s is a leader."), name);
  if (target->damage > 0)
    st_story_add(reasons->text, _("%s is weakened already."), name);
  if (reasons->actor && target->state.status == ST_FRESH &&
      st_distance(reasons->actor->place.at, target->place.at) <
          target->move + situation->melee_reach)
    st_story_add(reasons->text, _("%s is close enough to charge."), name);
  for (guint i = 0; i < situation->movers.n; i++)
    threatened += shot_of(situation, target, situation->movers.items[i]) > 0;
  if (threatened > 0)
    st_story_add(reasons->text,
                 ngettext("%s has a shot at %u of your counters.",
                          "%s has a shot at %u of your counters.", threatened),
                 name, threatened);
}

static void
tell_mission(const Reasons *reasons, const StStep *order)
{
  const StSituation *situation = reasons->situation;
  const StTroop *nearest = NULL;

  for (guint i = 0; i < situation->enemies.n; i++)
    if (!nearest || st_distance(order->at, situation->enemies.items[i]->place.at) <
                        st_distance(order->at, nearest->place.at))
      nearest = situation->enemies.items[i];
  if (nearest)
    st_story_add(reasons->text,
                 order->mission == ST_MISSION_SMOKE ? _("The smoke is to blind %s.")
                 : order->mission == ST_MISSION_RANGING
                     ? _("Ranging makes the next round at %s more accurate.")
                     : _("The round is meant for %s."),
                 name_of(reasons, nearest));
}

static void
tell_pass(const Reasons *reasons, StDueKind chance)
{
  const StBattle *battle = reasons->situation->battle;
  int cost = st_reaction_cost(battle->rules);

  st_story_add(reasons->text, "%s", _("Nothing that you can do now looks worth its cost."));
  if (chance == ST_DUE_ORDERS && battle->sequence->currency == ST_PAYS_POINTS && cost > 0 &&
      !st_situation_has_last_word(reasons->situation) &&
      st_battle_side_record(battle, reasons->situation->side)->points >= cost)
    st_story_add(reasons->text, "%s", _("The points that are left can pay for reaction fire."));
}

char *
st_order_dup_reasons(const StSituation *situation, StDueKind chance, const StStep *order)
{
  static const struct {
    guint trait;
    const char *text;
  } plain[] = {{ST_TRAIT_RECOVERS, N_("A unit that rallies now is harder to drive off.")},
               {ST_TRAIT_ARRIVES, N_("A reinforcement does no good off the table.")},
               {ST_TRAIT_MOUNTS, N_("It has far to go, and riding is quicker.")},
               {ST_TRAIT_DISMOUNTS, N_("The passengers are of more use on foot from here.")},
               {ST_TRAIT_LEAVES, N_("Leaving the table counts towards a goal.")}};
  Reasons reasons = {g_string_new(NULL), situation,
                     order ? find_troop(situation, order->actor) : NULL};
  const StTroop *target = order ? find_troop(situation, order->target) : NULL;

  if (!order)
    tell_pass(&reasons, chance);
  else if (st_step_has(order, ST_TRAIT_MOVES) && reasons.actor && order->path.n > 0)
    tell_move(&reasons, order->path.points[order->path.n - 1]);
  else if (st_step_has(order, ST_TRAIT_SCATTERS))
    tell_mission(&reasons, order);
  else if (target && target->counter->side != situation->side)
    tell_target(&reasons, target);
  for (guint i = 0; order && i < G_N_ELEMENTS(plain); i++)
    if (st_step_has(order, plain[i].trait))
      st_story_add(reasons.text, "%s", _(plain[i].text));
  return g_string_free(reasons.text, FALSE);
}
