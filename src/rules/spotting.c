/* Looking for what is under a flag. */
#include "rules/action.h"
#include "rules/bands.h"

static double
range_of(const StCase *c)
{
  return st_distance(st_case_actor(c)->at, st_case_target(c)->at);
}

static gboolean
is_automatic(const StCase *c)
{
  return st_case_within(c, range_of(c),
                        st_battle_metres(c->battle, c->battle->rules->spotting->automatic));
}

/* The highest roll that spots. */
static int
roll_needed(const StCase *c)
{
  const StSpottingRules *rules = c->battle->rules->spotting;
  const StBand *band =
      st_band_at(rules, &st_spotting_band_element, range_of(c) - c->slack, c->battle->scale);

  return band ? band->value -
                    rules->per_cover * st_ground_cover(c->battle->ground, st_case_target(c)->at)
              : 0;
}

static gboolean
spot_is_sound(const StCase *c, GError **error)
{
  if (!st_case_need_opponents(c, error))
    return FALSE;
  if (!st_counter_is_concealed(st_case_target(c)))
    return ST_REFUSE(error, ST_RULE_HIDDEN, _("%s is already in the open."),
                     st_case_name(c, st_case_target(c)));
  return TRUE;
}

static gboolean
spot_is_possible(const StCase *c, GError **error)
{
  const StCounter *actor = st_case_actor(c), *target = st_case_target(c);

  if (!st_case_need_steady(c, actor, error))
    return FALSE;
  if (!is_automatic(c) && roll_needed(c) < 1)
    return ST_REFUSE(error, ST_RULE_HIDDEN, _("%s cannot spot %s from %.0f m in that cover."),
                     st_case_name(c, actor), st_case_name(c, target), range_of(c));
  return st_case_need_sight(c, actor, target->at, error);
}

static void
work_out_spot(StCase *c)
{
  if (is_automatic(c) || st_case_roll(c) <= roll_needed(c))
    st_case_reveal_counter(c, st_case_target(c));
}

const StAction st_spot_action = {ST_RULE_HIDDEN, spot_is_sound, spot_is_possible, work_out_spot};
