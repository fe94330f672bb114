/* A list that is laid out for people has rows that only name the side or the platoon of those under
 * them. This tells such a row from a unit that has only a name. */
#pragma once

#include "import/forces/spreadsheet.h"
#include "model/scenario.h"

typedef enum {
  ST_HEADING_SIDE,
  ST_HEADING_PLATOON,
  ST_HEADING_UNIT, /* it is no heading */
  ST_HEADING_SKIP,
  ST_N_HEADING_KINDS
} StHeadingKind;

/* As a flag spells them. NULL ends them. */
extern const char *const st_forces_heading_kinds[];

typedef struct {
  const StCsvRow *row; /* which may be above the header */
  char *text;
  StHeadingKind kind;
  gboolean in_doubt; /* no word in it says which */
  char *nation; /* "US" for the platoon "US Rifle Platoon" if nothing else gives sides, or NULL */
} StHeading;

/* Of StHeading, by row. The sides that `scenario` has are known for sides. */
GArray *st_forces_dup_headings(const StSpreadsheet *sheet, const StScenario *scenario,
                               const StRuleset *rules);
/* Whether it reads like "Germans" or "Blue force". */
gboolean st_forces_names_side(const char *text, const StScenario *scenario, const StRuleset *rules);
/* Whether each platoon is named in its first row alone, as CSV saves a merged cell. */
gboolean st_forces_platoons_run_down(const StSpreadsheet *sheet);
