/* All the ground that a file holds, still in degrees. A reader fills it; after that it never
 * changes, so threads may cut tables from it at once. */
#pragma once

#include "import/ground/earth.h"
#include "import/ground/tag-table.h"

#define ST_USUAL_TABLE_METRES 1500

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
} StAtlasFeature;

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
} StAtlas;

StAtlas *st_atlas_new_empty(void);
StAtlas *st_atlas_ref(StAtlas *atlas);
void st_atlas_unref(StAtlas *atlas);

/* A reader adds an object's parts, and then what they mean. Unset fixes are passed over. */
void st_atlas_add_part(StAtlas *atlas, const StFix *fixes, guint n);
/* Gives a meaning to the parts from `first_part` on. An area is made only if they are `closed`. */
void st_atlas_add(StAtlas *atlas, const StMeaning *meaning, guint first_part, gboolean closed,
                  gboolean partial);
/* Counts an object whose tags mean no terrain. */
void st_atlas_add_unknown(StAtlas *atlas, const StTags *tags);

const StFix *st_atlas_part(const StAtlas *atlas, guint part, guint *n);
/* North up, round the file's bounds or else its features. The atlas must have one or the other. */
StFrame st_atlas_extent(const StAtlas *atlas);
/* A place in the thick of its features, of which there must be some. */
StPlace st_atlas_busy_place(const StAtlas *atlas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StAtlas, st_atlas_unref)
