/* All the ground that a file holds, still in degrees. A reader fills it; after that it never
 * changes, so threads may cut tables from it at once. */
#pragma once

#include "import/ground/earth.h"
#include "import/ground/tag-table.h"

typedef enum {
  ST_OMITTED_OUTSIDE,
  ST_OMITTED_SMALL,
  ST_OMITTED_NO_TERRAIN,
  ST_OMITTED_UNTAGGED,
  ST_OMITTED_NOT_IN_RULES,
  ST_OMITTED_INCOMPLETE,
  ST_OMITTED_TANGLED,
  ST_OMITTED_DELETED,
  ST_OMITTED_REPEATED,
  ST_N_OMISSIONS
} StOmission;

/* A stretch of an array. */
typedef struct {
  guint first, n;
} StSpan;

typedef struct {
  StTagged shape;
  StId terrain; /* NULL for a label, and where the user is to say */
  double width;
  const char *name;
  StLabelSize label_size;
  gboolean partial; /* the file lacks some of it */
  StSpan parts;     /* lines, or closed rings that make an area by the even-odd rule */
} StLandscapeFeature;

typedef struct {
  GArray *features;
  GArray *parts; /* of StSpan, into `fixes` */
  GArray *fixes;
  GArray *bounds; /* of StFix: the corners of the boxes that the file says it covers */
  GStringChunk *names;
  GHashTable *unknown_tags; /* from "key=value" to a count */
  guint omitted[ST_N_OMISSIONS];
  guint n_untagged; /* features whose terrain the user is to say */
  gboolean from_osm;
} StLandscape;

StLandscape *st_landscape_new(void);
StLandscape *st_landscape_ref(StLandscape *landscape);
void st_landscape_unref(StLandscape *landscape);

/* A reader adds an object's parts, and then what they mean. Unset fixes are passed over. */
void st_landscape_add_part(StLandscape *landscape, const StFix *fixes, guint n);
/* Gives a meaning to the parts from `first_part` on. An area is made only if they are `closed`. */
void st_landscape_add(StLandscape *landscape, const StMeaning *meaning, guint first_part,
                      gboolean closed, gboolean partial);
/* Counts an object whose tags mean no terrain. */
void st_landscape_add_unknown(StLandscape *landscape, const StTags *tags);

const StFix *st_landscape_part(const StLandscape *landscape, guint part, guint *n);
/* North up, round the file's bounds or else its features. The landscape must have one or the other.
 */
StFrame st_landscape_extent(const StLandscape *landscape);
/* A place in the thick of its features, of which there must be some. */
StPlace st_landscape_busy_place(const StLandscape *landscape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLandscape, st_landscape_unref)
