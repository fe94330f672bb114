#include "review/losses.h"

#include <glib/gi18n.h>

static const char *const names[ST_N_CAUSES] = {
    [ST_CAUSE_FIRE] = N_("Direct fire"),
    [ST_CAUSE_ARTILLERY] = N_("Artillery"),
    [ST_CAUSE_OWN_ARTILLERY] = N_("Own artillery"),
    [ST_CAUSE_MELEE] = N_("Melee"),
    [ST_CAUSE_SNIPER] = N_("Snipers"),
    [ST_CAUSE_OTHER] = N_("Other causes"),
};

const char *
st_cause_name(StCause cause)
{
  return _(names[cause]);
}

static StCause
cause_of(const StStep *step, const StPosition *before, const StCounter *unit)
{
  switch (st_step_kind(step)->category) {
  case ST_CATEGORY_FIRE:
    return ST_CAUSE_FIRE;
  case ST_CATEGORY_ARTILLERY:
    return st_position_side_of(before, step) == unit->side ? ST_CAUSE_OWN_ARTILLERY
                                                           : ST_CAUSE_ARTILLERY;
  case ST_CATEGORY_MELEE:
    return ST_CAUSE_MELEE;
  case ST_CATEGORY_SNIPERS:
    return ST_CAUSE_SNIPER;
  default:
    return ST_CAUSE_OTHER;
  }
}

static gboolean
is_first_to_eliminate(const StStep *step, const StCondition *condition)
{
  ST_EACH(const StCondition, earlier, step, st_condition_element)
    if (earlier->unit == condition->unit && earlier->status == ST_ELIMINATED)
      return earlier == condition;
  return FALSE;
}

void
st_step_count_losses(const StStep *step, const StPosition *before, const StPosition *after,
                     guint (*losses)[ST_N_CAUSES])
{
  ST_EACH(const StCondition, condition, step, st_condition_element) {
    if (condition->status != ST_ELIMINATED || !is_first_to_eliminate(step, condition))
      continue;

    const StCounter *was = st_position_find(before, condition->unit);
    const StCounter *unit = was ? was : st_position_find(after, condition->unit);

    if (unit && unit->kind == ST_COUNTER_UNIT && (!was || was->status != ST_ELIMINATED))
      losses[st_side_index(unit->side)][cause_of(step, before, unit)]++;
  }
}
