/* The facts that a chart of a procedure may vary, and the settings that they make. Private to this
 * folder. */
#pragma once

#include "lab/procedure-charts.h"
#include "rules/setting.h"

/* A question about one routine, with the facts that the designer has given. */
typedef struct {
  const StRoutine *routine;
  StSetting setting;
  GArray *given;
  GPtrArray *facts; /* of StFact, the likeliest to be wanted first */
} StChartSetting;

void st_chart_setting_init(StChartSetting *self, const StRuleset *rules, const StRoutine *routine,
                           GHashTable *given);
void st_chart_setting_clear(StChartSetting *self);

/* Of StChartFact, in the order of `facts`. */
GArray *st_chart_setting_dup_facts(const StChartSetting *self);
/* The setting where that fact has that value too. It is good until the next call. */
const StSetting *st_chart_setting_with(StChartSetting *self, StId fact, const char *value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StChartSetting, st_chart_setting_clear)
