/* The table that says which terrain OpenStreetMap's tags stand for. docs/importing.md describes its
 * file. A table never changes, so threads may share it. */
#pragma once

#include "base/problems.h"
#include "model/scenario.h"

typedef enum {
  ST_TAGGED_AREA,
  ST_TAGGED_LINE,
  ST_TAGGED_BRIDGE, /* laid over a line */
  ST_TAGGED_SHORE,  /* the terrain fills the table to the right of the line */
  ST_TAGGED_LABEL,
  ST_TAGGED_SKIP,
  ST_N_TAGGED
} StTagged;

typedef struct {
  guint key;    /* in the table's `keys` */
  GStrv values; /* NULL for any but "no" */
} StTagCondition;

typedef struct {
  StTagged shape;
  StId terrain;
  double width; /* NAN takes the terrain's */
  StLabelSize label_size;
  GArray *conditions; /* of StTagCondition, which must all hold */
} StTagRule;

typedef struct {
  GArray *rules; /* of StTagRule */
  GPtrArray *keys;
  GHashTable *key_numbers; /* from 1 */
} StTagTable;

/* A NULL path gives the shipped table. NULL after adding a problem. */
StTagTable *st_tag_table_open(const char *path, StProblems *problems);
StTagTable *st_tag_table_read(GBytes *bytes, const char *name, StProblems *problems);
void st_tag_table_free(StTagTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTagTable, st_tag_table_free)
