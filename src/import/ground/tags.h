/* The tags of one object of a map, and what a table of tags makes of them. */
#pragma once

#include "import/ground/tag-table.h"

/* What one object's tags make of it. One object may be a field, its hedge and its name at once. */
typedef struct {
  const StTagRule *area, *line, *bridge, *label; /* `line` may be a shore */
  const char *name;                              /* with `label` */
  double width;                                  /* of the line */
  int storeys;                                   /* of the area, or 0 */
  gboolean has_height;                           /* it may be a contour */
  double height;
} StTagMatch;

/* Gathers the tags of one object at a time, and keeps only those that the table asks about. */
typedef struct StTags StTags;

StTags *st_tags_new(const StTagTable *table);
void st_tags_free(StTags *tags);
void st_tags_reset(StTags *tags);
/* FALSE once the object has more than ST_MAX_IMPORT_TAGS. */
gboolean st_tags_add(StTags *tags, const char *key, const char *value);
/* Adds the tag that the table knows with this value for that shape, such as highway=primary for
 * "primary". FALSE if there is none. */
gboolean st_tags_add_by_value(StTags *tags, const char *value, StTagged shape);
gboolean st_tags_are_empty(const StTags *tags);
/* For "name", "type", "area" or a key in the table. Good until the next change. */
const char *st_tags_get(const StTags *tags, const char *key);
/* The name in it is good until the next change. */
StTagMatch st_tags_meaning(const StTags *tags);
/* The "key=value" that best tells why the object is no terrain, or NULL. */
char *st_tags_dup_telling(const StTags *tags);

/* "4", "2,5 m", "6 ft" or "20'6\"". NAN for anything else, and for NULL. */
double st_tag_parse_metres(const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTags, st_tags_free)
