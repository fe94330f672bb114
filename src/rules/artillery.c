#include "rules/artillery.h"

#include "rules/action.h"
#include "rules/markers.h"
#include "rules/procedure-case.h"
#include "rules/reinforcements.h"

double
st_impact_margin(const StBattle *battle, StPoint impact, int facing, StPoint at)
{
  const StBarrageRules *rules = battle->rules->barrage;
  double distance = st_distance(impact, at);
  double across = fmax(st_battle_metres(battle, rules->area_length) / 2, 1e-6),
         along = fmax(st_battle_metres(battle, rules->area_width) / 2, 1e-6);

  if (across == along || distance == 0)
    return distance - MIN(across, along);

  StPoint way = st_point_at_bearing((StPoint){0, 0}, MAX(facing, 0), 1);
  StPoint off = {at.x - impact.x, at.y - impact.y};
  StPoint scaled = {(off.x * way.x + off.y * way.y) / along,
                    (off.x * way.y - off.y * way.x) / across};

  return distance - distance / st_distance((StPoint){0, 0}, scaled);
}

static gboolean
is_same_aim(const StBattle *battle, const StGunRecord *shoot, StPoint aim)
{
  return st_distance(shoot->aim, st_point_round(aim)) < battle->tolerance + 0.005;
}

static gboolean
continues_effect(const StBattle *battle, const StGunRecord *shoot, const StStep *step)
{
  return step->mission == ST_MISSION_EFFECT && shoot->effect_turns > 0 &&
         shoot->effect_turn >= battle->turn - 1 && is_same_aim(battle, shoot, step->at);
}

static void
record_mission(StBattle *battle, const StStep *step)
{
  const StCounter *gun = st_battle_find(battle, step->actor);

  if (!gun)
    return;

  StGunRecord *shoot = &st_battle_counter_record(battle, gun)->shoot;

  st_battle_counter_record(battle, gun)->turn.missions++;
  if (continues_effect(battle, shoot, step)) {
    shoot->effect_turns += shoot->effect_turn != battle->turn;
  } else {
    if (!is_same_aim(battle, shoot, step->at))
      *shoot = (StGunRecord){.aim = st_point_round(step->at)};
    shoot->rounds += step->mission == ST_MISSION_RANGING;
    shoot->effect_turns = step->mission == ST_MISSION_EFFECT;
    shoot->impact = st_point_round(step->impact);
    shoot->facing = step->facing;
  }
  shoot->effect_turn = battle->turn;
}

static const StGunRecord *
shoot_of(const StCase *c)
{
  return &st_battle_counter_record(c->battle, st_case_actor(c))->shoot;
}

gboolean
st_case_continues_effect(const StCase *c)
{
  return continues_effect(c->battle, shoot_of(c), c->order);
}

/* A gun on the table may spot for itself. */
static const StCounter *
spotter_of(const StCase *c)
{
  return c->order->spotter ? st_case_partner(c) : st_case_actor(c);
}

StAim
st_case_aim(const StCase *c)
{
  const StRuleset *rules = c->battle->rules;
  gboolean from_gun = rules->barrage == &rules->scatter_die->barrage &&
                      rules->scatter_die->measured_from_gun == TRUE;
  double distance =
      st_distance((from_gun ? st_case_actor(c) : spotter_of(c))->at, st_point_round(c->order->at));

  return (StAim){
      .distance = (from_gun && isnan(distance) ? st_metres_type.max : distance) - c->slack,
      .rounds = is_same_aim(c->battle, shoot_of(c), c->order->at) ? shoot_of(c)->rounds : 0,
      .nation = st_case_actor(c)->side->nation,
      .metres_per_cm = c->battle->scale,
  };
}

static gboolean
artillery_is_sound(const StCase *c, GError **error)
{
  const StCounter *gun = st_case_actor(c);

  if (!c->battle->rules->barrage)
    return ST_REFUSE(error, ST_RULE_ARTILLERY, "%s", _("These rules allow direct fire only."));
  if (!gun || gun->kind != ST_COUNTER_UNIT || st_battle_type(c->battle, gun)->barrage == 0)
    return ST_REFUSE(error, ST_RULE_ARTILLERY, _("%s fires no artillery missions."),
                     st_case_name(c, gun));
  if (c->order->mission == ST_UNSET || !st_point_is_set(c->order->at))
    return ST_REFUSE(error, ST_RULE_ARTILLERY, "%s", _("A mission needs a kind and an aim point."));
  if (c->order->mission == ST_MISSION_SMOKE && !st_ruleset_smoke(c->battle->rules))
    return ST_REFUSE(error, ST_RULE_ARTILLERY, "%s", _("These rules have no smoke to fire."));
  if (gun->status == ST_ELIMINATED)
    return st_case_need_on_table(c, gun, error);
  if (!c->order->spotter && !st_point_is_set(gun->at))
    return ST_REFUSE(error, ST_RULE_ARTILLERY, _("%s needs a spotter."), st_case_name(c, gun));
  return st_case_need_unit(c, spotter_of(c), error);
}

static gboolean
gun_is_ready(const StCase *c, const StCounter *gun, GError **error)
{
  const StBarrageRules *rules = c->battle->rules->barrage;
  const StType *type = st_battle_type(c->battle, gun);
  const StGunRecord *shoot = shoot_of(c);
  double distance = st_distance(gun->at, c->order->at),
         range = st_battle_metres(c->battle, type->range);

  if (!st_battle_has_arrived(c->battle, gun) || (st_battle_is_awaited(gun) && !type->off_table))
    return ST_REFUSE(error, ST_RULE_ARTILLERY, _("%s has not arrived."), st_case_name(c, gun));
  if (st_case_continues_effect(c) &&
      shoot->effect_turns + (shoot->effect_turn != c->battle->turn) > rules->turns)
    return ST_REFUSE(error, ST_RULE_ARTILLERY,
                     ngettext("%s may not go on: fire for effect lasts at most %d turn.",
                              "%s may not go on: fire for effect lasts at most %d turns in a row.",
                              (gulong)rules->turns),
                     st_case_name(c, gun), rules->turns);
  if (st_battle_counter_record(c->battle, gun)->turn.missions >= c->battle->rules->limits->missions)
    return ST_REFUSE(error, ST_RULE_ARTILLERY, _("%s has no mission left in this turn."),
                     st_case_name(c, gun));
  if (st_point_is_set(gun->at) && !type->off_table && !st_case_within(c, distance, range))
    return ST_REFUSE(error, ST_RULE_ARTILLERY,
                     _("The aim point is %s away, and the range of %s is %s."),
                     ST_FINE_DISTANCE(distance, c->battle->scenario), st_case_name(c, gun),
                     ST_FINE_DISTANCE(range, c->battle->scenario));
  return st_case_need_steady(c, gun, error);
}

static gboolean
artillery_is_possible(const StCase *c, GError **error)
{
  const StCounter *gun = st_case_actor(c), *spotter = spotter_of(c);
  StPoint aim = st_point_round(c->order->at);

  if (!gun_is_ready(c, gun, error) || !st_case_need_steady(c, spotter, error))
    return FALSE;
  if (spotter != gun &&
      (spotter->side != gun->side || !st_battle_type(c->battle, spotter)->spotter))
    return ST_REFUSE(error, ST_RULE_ARTILLERY, _("%s cannot spot for %s."),
                     st_case_name(c, spotter), st_case_name(c, gun));
  if (!st_rect_contains(st_map_bounds(st_scenario_map(c->battle->scenario)), aim))
    return ST_REFUSE(error, ST_RULE_ARTILLERY, "%s", _("The aim point must be on the table."));
  return st_case_need_sight(c, spotter, aim, error);
}

static void
find_impact(StCase *c)
{
  const StRuleset *rules = c->battle->rules;
  double step_length = st_battle_metres(c->battle, rules->barrage->step);
  StAim aim = st_case_aim(c);
  StScatter scatter = st_scatter_roll(rules, &aim, c->dice);
  StStep *step = c->step;

  step->scatter = scatter.bearing;
  step->error_die = scatter.error_die;
  step->error = scatter.steps;
  for (guint i = 0; i < scatter.n_faces; i++)
    st_ints_append(&step->dice, scatter.faces[i]);
  if (scatter.bearing != ST_UNSET)
    step->greatest_error =
        fmin(st_scatter_most_steps(rules, &aim) * step_length, st_metres_type.max);
  step->impact = scatter.bearing >= 0
                     ? st_point_at_bearing(step->at, scatter.bearing, scatter.steps * step_length)
                     : step->at;
  step->impact =
      st_point_round(st_point_clamp(step->impact, st_rect_grow((StRect){0}, st_metres_type.max)));
}

static StPoint
impact_of(const StCase *c)
{
  return c->as_played ? st_point_round(c->order->impact) : c->step->impact;
}

static gboolean
is_in_area(const StCase *c, const StCounter *counter)
{
  double margin = st_impact_margin(c->battle, impact_of(c), c->step->facing, counter->at);

  if (fabs(margin) < c->battle->tolerance)
    return st_step_attack(c->order, st_counter_id(counter)) ||
           st_step_condition(c->order, st_counter_id(counter));
  return margin < 0.005;
}

static void
attack_area(StCase *c)
{
  const StBattle *battle = c->battle;

  ST_EACH_COUNTER(counter, battle->position) {
    if (counter->kind == ST_COUNTER_HIP || !st_counter_in_play(counter) || !is_in_area(c, counter))
      continue;

    StStep *attack = st_node_add(c->step, &st_attack_element);

    attack->target = st_counter_id(counter);
  }
  ST_EACH(StStep, attack, c->step, st_attack_element) {
    const StCounter *counter = st_battle_find(battle, attack->target);
    g_auto(StOutcome) outcome =
        st_case_play(c, st_ruleset_routine(battle->rules, ST_ROUTINE_SHELL),
                     st_case_setting(c, st_case_actor(c), counter), attack, FALSE);

    attack->firepower = outcome.firepower;
    attack->shift = outcome.shift;
    if (st_outcome_touches(&outcome, ST_WHO_TARGET))
      st_case_reveal_counter(c, counter);
    st_case_apply(c, &outcome, ST_WHO_TARGET);
  }
}

static void
work_out_artillery(StCase *c)
{
  const StBarrageRules *rules = c->battle->rules->barrage;
  const StCounter *gun = st_case_actor(c);
  gboolean continues = st_case_continues_effect(c);
  StStep *step = c->step;

  step->at = st_point_round(step->at);
  step->area_length = fmin(st_battle_metres(c->battle, rules->area_length), st_metres_type.max);
  step->area_width = fmin(st_battle_metres(c->battle, rules->area_width), st_metres_type.max);
  if (continues) {
    step->impact = shoot_of(c)->impact;
    step->facing = shoot_of(c)->facing;
  } else {
    find_impact(c);
  }
  if (step->mission == ST_MISSION_SMOKE)
    st_case_place_marker(c, st_ruleset_smoke(c->battle->rules), impact_of(c));
  else
    attack_area(c);
  st_case_reveal_counter(c, gun);
}

static int
artillery_ap_cost(const StBattle *battle, const StStep *step)
{
  return battle->rules->command_dice->artillery_cost;
}

static void
forecast_mission(const StCase *c, const StStep *tried, StForecast *forecast)
{
  const StRuleset *rules = c->battle->rules;
  StAim aim = st_case_aim(c);
  int steps = st_case_continues_effect(c) ? 0 : st_scatter_most_steps(rules, &aim);

  forecast->distance = aim.distance;
  forecast->greatest_error = steps * st_battle_metres(c->battle, rules->barrage->step);
  forecast->outcomes[forecast->n_outcomes++] =
      (StOutcomeChance){st_case_continues_effect(c) ? _("Falls as before") : _("On target"),
                        steps > 0 ? st_scatter_chance_within(rules, &aim, 0) : 1};
}

static const char *
ask_for_hex_die(guint index)
{
  return index == 0   ? _("Type the accuracy die, or click where the shell fell.")
         : index == 1 ? _("Type the error die, or click where the shell fell.")
                      : _("Type the direction die: 1 is north, and the rest go clockwise.");
}

static const char *
why_incomparable(const StRuleset *was, const StRuleset *now)
{
  if (was->mechanisms->artillery == now->mechanisms->artillery)
    return NULL;
  return now->barrage ? _("These rules scatter artillery with other dice.")
                      : _("These rules allow direct fire only.");
}

gboolean
st_counter_is_gun(const StBattle *battle, const StCounter *counter)
{
  return battle->rules->barrage && counter->kind == ST_COUNTER_UNIT &&
         counter->status != ST_ELIMINATED && st_battle_type(battle, counter)->barrage > 0;
}

static gboolean
calls_missions(const StBattle *battle, const StCounter *unit)
{
  ST_EACH_COUNTER(gun, battle->position)
    if (unit->kind == ST_COUNTER_UNIT && gun->side == unit->side &&
        st_counter_is_gun(battle, gun) && (gun == unit || st_battle_type(battle, unit)->spotter))
      return TRUE;
  return FALSE;
}

static gboolean
calls_smoke(const StBattle *battle, const StCounter *unit)
{
  return st_ruleset_smoke(battle->rules) && calls_missions(battle, unit);
}

static const StAction artillery_action = {
    .rule = ST_RULE_ARTILLERY,
    .wakes_snipers = TRUE,
    .verbs = ST_VERBS(
        {&st_artillery_step, N_("Range In"), .suits = calls_missions,
         .mission = ST_MISSION_RANGING},
        {&st_artillery_step, N_("For Effect"), .suits = calls_missions,
         .mission = ST_MISSION_EFFECT},
        {&st_artillery_step, N_("Fire Smoke"), .suits = calls_smoke, .mission = ST_MISSION_SMOKE}),
    .is_sound = artillery_is_sound,
    .is_possible = artillery_is_possible,
    .work_out = work_out_artillery,
    .record = record_mission,
    .ap_cost = artillery_ap_cost,
    .forecast = forecast_mission,
    .ask_for_die = ask_for_hex_die,
    .why_incomparable = why_incomparable,
};

static const StValueType mission_type = {"mission", ST_STORE_CHOICE,
                                         .words = ST_WORDS("ranging", "effect", "smoke")};
static const StValueType scatter_type = {"scatter", ST_STORE_INT, 0, 360, ST_WORDS("hit")};
static const StValueType bearing_type = {"bearing", ST_STORE_INT, 0, 360, NULL};

static char *
dup_artillery_title(const StStep *order, const char *who, const char *target)
{
  static const char *const titles[] = {N_("%s fires a ranging round"), N_("%s fires for effect"),
                                       N_("%s fires smoke")};

  return g_strdup_printf(_(titles[MAX(order->mission, 0)]), who);
}

static void
tell_artillery(const StStory *story)
{
  static const char *const sentences[][2] = {
      /* Translators: a gun and a grid square, such as I8. */
      {N_("%s fires a ranging round at %s."), N_("Enemy guns fire a ranging round at %s.")},
      {N_("%s fires for effect at %s."), N_("Enemy guns fire for effect at %s.")},
      {N_("%s fires smoke at %s."), N_("Enemy guns fire smoke at %s.")}};
  const StStep *step = story->step;
  g_autofree char *square = st_story_dup_square(story, step->at);

  if (story->actor)
    st_story_add(story->text, _(sentences[step->mission][0]), story->actor_name, square);
  else
    st_story_add(story->text, _(sentences[step->mission][1]), square);
  if (step->spotter)
    st_story_add(story->text, _("%s spots for it."), story->partner_name);
  st_story_add_fall(story);
}

const StStepKind st_artillery_step = {
    ST_STEP_ELEMENT("artillery"),
    .element.doc = "A ranging round, one turn of fire for effect, or smoke.",
    .element.fields = ST_FIELDS(
        ST_DECISION(side, "side", st_id_type, ST_OPTIONAL, ST_NAMES_MAKER,
                    "In the enemy's copy, who fires.", .refers = ST_TO_SIDE),
        ST_DECISION(actor, "by", st_id_type, ST_OPTIONAL, ST_IF_OPEN,
                    "The battery or gun. Only the enemy's copy may lack it.", .refers = ST_TO_UNIT),
        ST_DECISION(spotter, "spotter", st_id_type, ST_OPTIONAL, ST_SECRET, "Who calls it. Secret.",
                    .refers = ST_TO_UNIT),
        ST_DECISION(mission, "mission", mission_type, ST_REQUIRED, ST_PUBLIC, "What is fired.",
                    .new_words_from = ST_MISSION_SMOKE),
        ST_DECISION(at, "aim", st_point_type, ST_REQUIRED, ST_PUBLIC, "The aim point."),
        ST_ROLLED(dice, "dice", st_dice_type, ST_OPTIONAL, ST_SECRET,
                  "Under hex accuracy: the accuracy die, then the error and direction dice. "
                  "Secret."),
        ST_FACES_FIELD(ST_SECRET),
        ST_ROLLED(scatter, "scatter", scatter_type, ST_OPTIONAL, ST_SECRET,
                  "Crosshairs, or the bearing of the error. Absent when not rolled. Secret."),
        ST_ROLLED(error_die, "error-die", st_error_die_type, ST_OPTIONAL, ST_SECRET,
                  "The faces of the error die. Secret."),
        ST_ROLLED(error, "error", st_count_type, ST_OPTIONAL, ST_SECRET,
                  "The steps of error rolled. Secret."),
        ST_RESULT(impact, "impact", st_point_type, ST_REQUIRED, ST_PUBLIC, "Where it fell."),
        ST_DECISION(facing, "facing", bearing_type, ST_OPTIONAL, ST_PUBLIC,
                    "An impact area that is not round lies across this bearing. By default 0."),
        ST_WORKING(area_length, "area-length", st_metres_type, ST_SECRET,
                   "Working: the impact area from end to end."),
        ST_WORKING(area_width, "area-width", st_metres_type, ST_SECRET,
                   "Working: the impact area from front to back."),
        ST_WORKING(greatest_error, "greatest-error", st_metres_type, ST_SECRET,
                   "Working: the farthest that it could have strayed. Secret."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(&st_attack_element, ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_ATTACKS | ST_TRAIT_SCATTERS,
    .category = ST_CATEGORY_ARTILLERY,
    .drawing = ST_DRAW_SHELL,
    .dup_title = dup_artillery_title,
    .tell = tell_artillery,
    .action = &artillery_action,
    .procedure = "shell",
};
