/* The odds of one procedure, action or check, charted by any fact that it reads. */
#pragma once

#include "draw/chart.h"
#include "lab/field-choices.h"

#include <gio/gio.h>

/* What is NULL, or is not there to choose, is chosen so that there is something to see. */
typedef struct {
  StId procedure;
  StId show;         /* an effect, or the id of a line */
  StId by;           /* a fact */
  GHashTable *given; /* text by the interned id of a fact, or NULL */
} StChartQuestion;

/* "target.angle unit.type=tank": the fact to chart by, and those to put in `given`, which owns its
 * text. NULL says nothing. */
void st_chart_question_read(StChartQuestion *question, const char *text);

typedef struct {
  StId id;
  char *label;
  StFactType type;
  GArray *values; /* of StOffer: those that are charted */
  char *value;    /* that it has while another is charted */
} StChartFact;

typedef struct {
  GArray *shows; /* of StOffer */
  GArray *facts; /* of StChartFact */
  guint show, by;
  /* A chance or an average, with that of the other rules beside it if it differs. NULL with no
   * facts.
   */
  StChart *trend;
  StChart *spread; /* the chance of each outcome; NULL while there is nothing to show */
  GString *notes;  /* sentences */
} StProcedureCharts;

/* The rules must be free of errors; `other` and `cancellable` may be NULL. NULL if they lack the
 * procedure. What is cancelled comes back unfinished. */
StProcedureCharts *st_procedure_charts_new(const StRuleset *rules, const StRuleset *other,
                                           const StChartQuestion *question,
                                           GCancellable *cancellable);
void st_procedure_charts_free(StProcedureCharts *charts);

/* Whether a fact of that type can be given as that text. */
gboolean st_chart_fact_takes(StFactType type, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StProcedureCharts, st_procedure_charts_free)
