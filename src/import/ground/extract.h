/* Cuts one table's worth of terrain out of geodata. Safe to call from any thread. */
#pragma once

#include "base/progress.h"
#include "import/ground/geodata.h"
#include "import/ground/survey.h"
#include "model/ruleset.h"

/* In place of a terrain that the user chooses. */
#define ST_LEAVE_OUT ""

typedef struct {
  StFrame frame;
  double metres_per_cm;
  const StRuleset *rules;
  StId untagged;              /* the terrain of features that no tag explains, or NULL */
  gboolean zoomable;          /* it keeps what is too fine for a picture of the whole */
  const StProperty *property; /* or NULL */
  GHashTable *terrains;       /* from values of that to an StId, which goes before any other */
  StLengthUnit unit;          /* inches, or else the table is measured in centimetres */
} StExtractOptions;

typedef struct {
  StMap *map; /* with its place on Earth and its credit; large areas lie under small ones */
  StSurvey survey;
  guint omitted[ST_N_OMISSIONS];
  guint n_partial;   /* features that came in though the file lacks some of them */
  gboolean overfull; /* it stopped at ST_MAX_IMPORT_SHAPES or ST_MAX_IMPORT_TABLE_POINTS */
} StExtract;

/* NULL if the work was cancelled. */
StExtract *st_extract_new(const StGeodata *geodata, const StExtractOptions *order,
                          StProgress *progress);
void st_extract_free(StExtract *extract);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StExtract, st_extract_free)
