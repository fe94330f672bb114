#include "playtest/measures.h"

#include <glib/gi18n.h>

static const struct {
  const char *id, *name;
  gboolean share;
} measures[ST_N_MEASURES] = {
    [ST_MEASURE_DRAWS] = {"draws", N_("Draws"), TRUE},
    [ST_MEASURE_TURNS] = {"turns", N_("Length in turns")},
    [ST_MEASURE_GAME_ORDERS] = {"length", N_("Length in orders")},
    [ST_MEASURE_HANDOVERS] = {"handovers", N_("Times that play changes hands")},
    [ST_MEASURE_WINS] = {"wins", NC_("statistic", "Wins"), TRUE},
    [ST_MEASURE_POINTS] = {"points", N_("Victory points")},
    [ST_MEASURE_OBJECTIVES] = {"objectives", N_("Objectives held")},
    [ST_MEASURE_LOSSES] = {"losses", N_("Units lost")},
    [ST_MEASURE_LOST_TO_FIRE] = {"lost-to-fire", N_("Units lost to fire")},
    [ST_MEASURE_LOST_TO_ARTILLERY] = {"lost-to-artillery", N_("Units lost to artillery")},
    [ST_MEASURE_LOST_TO_MELEE] = {"lost-to-melee", N_("Units lost in melee")},
    [ST_MEASURE_LOST_TO_SNIPERS] = {"lost-to-snipers", N_("Units lost to snipers")},
    [ST_MEASURE_SHELLED_BY_OWN] = {"shelled-by-own", N_("Units under their own shells")},
    [ST_MEASURE_PINNED] = {"pinned", N_("Time spent pinned"), TRUE},
    [ST_MEASURE_ROUTED] = {"routed", N_("Time spent routed"), TRUE},
    [ST_MEASURE_ROUTS] = {"routs", N_("Routs")},
    [ST_MEASURE_RECOVERIES] = {"recoveries", N_("Units rallied to fresh")},
    [ST_MEASURE_ORDERS] = {"orders", N_("Orders given")},
    [ST_MEASURE_REACTIONS] = {"reactions", N_("Reaction shots")},
    [ST_MEASURE_LONGEST_WAIT] = {"longest-wait", N_("Longest wait for a turn, in orders")},
    [ST_MEASURE_LONGEST_IDLE] = {"longest-idle", N_("Longest wait for anything to do")},
};

const char *
st_measure_id(StMeasure measure)
{
  return measures[measure].id;
}

const char *
st_measure_name(StMeasure measure)
{
  return measure == ST_MEASURE_WINS ? g_dpgettext2(NULL, "statistic", measures[measure].name)
                                    : _(measures[measure].name);
}

gboolean
st_measure_is_share(StMeasure measure)
{
  return measures[measure].share;
}

guint
st_measure_count(guint n_sides)
{
  return st_measure_slot(ST_N_MEASURES, 0, n_sides);
}
