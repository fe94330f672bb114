/* A map or a grid of heights, read for the dialog that places the table on it. */
#pragma once

#include "app/page/page.h"
#include "import/ground/overview.h"

typedef struct {
  char *path;
  StProblems *problems;
  int epsg; /* for a file that does not say, or 0 */

  /*< private >*/
  StFrame open_table; /* its centre is NAN if no scenario with a place on Earth is open */
  gboolean open_table_is_bare;

  /* What reading gives. */
  StGeodata *geodata;
  StRuleset *rules;     /* of a new scenario */
  StOverview *overview; /* NULL if it failed */
  gboolean lacks_crs;
  gboolean completes_open_map; /* it has the hills of its terrain, or the terrain of its hills */
} StGroundFile;

/* `page` is the one on show, or NULL. */
StGroundFile st_ground_file_new(const char *path, int epsg, StPage *page);
void st_ground_file_clear(StGroundFile *file);
/* For any thread. */
void st_ground_file_read(StGroundFile *file, StProgress *progress);
