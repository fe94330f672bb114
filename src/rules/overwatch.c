/* The order to wait for an enemy who moves. reactions.c has the shot itself. */
#include "rules/action.h"
#include "rules/fire.h"

static gboolean
overwatch_is_sound(const StCase *c, GError **error)
{
  if (c->battle->rules->reactions->overwatch == 0)
    return ST_REFUSE(error, ST_RULE_SEQUENCE, "%s", _("These rules have no overwatch."));
  return st_case_need_unit(c, st_case_actor(c), error);
}

static gboolean
overwatch_is_possible(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (st_fire_range(c->battle, unit, NULL) <= 0)
    return ST_REFUSE(error, ST_RULE_FIRE, _("%s has no direct fire."), st_case_name(c, unit));
  return st_case_need_steady(c, unit, error);
}

static void
record_overwatch(StBattle *battle, const StStep *step)
{
  const StCounter *unit = st_battle_find(battle, step->actor);

  if (!unit)
    return;
  st_battle_counter_record(battle, unit)->overwatch = battle->rules->reactions->overwatch;
  st_battle_counter_record(battle, unit)->turn.watches = TRUE;
}

static gboolean
can_watch(const StBattle *battle, const StCounter *counter)
{
  return battle->rules->reactions->overwatch > 0 && st_suits_unit_in_play(battle, counter) &&
         st_fire_range(battle, counter, NULL) > 0;
}

static const StAction overwatch_action = {
    .rule = ST_RULE_SEQUENCE,
    .limit = ST_LIMIT_OF_WHOLE_TURN,
    .verbs = ST_VERBS({&st_overwatch_step, N_("Overwatch"), .suits = can_watch}),
    .is_sound = overwatch_is_sound,
    .is_possible = overwatch_is_possible,
    .record = record_overwatch,
};

const StStepKind st_overwatch_step = {
    ST_STEP_ELEMENT("overwatch"),
    .element.doc = "A unit waits to fire at an enemy who moves. Secret while it is hidden.",
    .element.since = 2,
    .element.fields = ST_FIELDS(ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_IF_OPEN,
                                            "The unit.", .refers = ST_TO_UNIT),
                                ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_WATCHES,
    .category = ST_CATEGORY_COMMAND,
    .drawing = ST_DRAW_RING,
    .title = N_("%s goes on overwatch"),
    .sentence = N_("%s goes on overwatch."),
    .action = &overwatch_action,
};
