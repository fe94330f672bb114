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
  StTagged shape;
  StId terrain;
  double width; /* NAN takes the terrain's */
  StLabelSize label_size;
  GArray *conditions; /* private */
} StTagRule;

typedef struct StTagTable StTagTable;

/* A NULL path gives the shipped table. NULL after adding a problem. */
StTagTable *st_tag_table_open(const char *path, StProblems *problems);
StTagTable *st_tag_table_read(GBytes *bytes, const char *name, StProblems *problems);
void st_tag_table_free(StTagTable *table);

/* What one object's tags make of it. One object may be a field, its hedge and its name at once. */
typedef struct {
  const StTagRule *area, *line, *bridge, *label; /* `line` may be a shore */
  const char *name;                              /* with `label` */
  double width;                                  /* of the line */
} StTagMatch;

/* Gathers the tags of one object at a time, and keeps only those that the table asks about. */
typedef struct StTags StTags;

StTags *st_tags_new(const StTagTable *table);
void st_tags_free(StTags *tags);
void st_tags_reset(StTags *tags);
/* FALSE once the object has more than ST_MAX_IMPORT_TAGS. */
gboolean st_tags_add(StTags *tags, const char *key, const char *value);
gboolean st_tags_are_empty(const StTags *tags);
/* For "name", "type", "area" or a key in the table. Good until the next change. */
const char *st_tags_get(const StTags *tags, const char *key);
/* The name in it is good until the next change. */
StTagMatch st_tags_meaning(const StTags *tags);
/* The "key=value" that best tells why the object is no terrain, or NULL. */
char *st_tags_dup_telling(const StTags *tags);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTagTable, st_tag_table_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTags, st_tags_free)
