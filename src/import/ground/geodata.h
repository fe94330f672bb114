/* All the ground that a file holds, still in degrees. A reader fills it; after that it never
 * changes, so threads may cut tables from it at once. */
#pragma once

#include "import/ground/earth.h"
#include "import/ground/tags.h"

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
} StIndexRange;

typedef struct {
  StTagged shape;
  StId terrain; /* NULL for a label, and where the user is to say */
  double width;
  const char *name;
  StLabelSize label_size;
  gboolean partial;   /* the file lacks some of it */
  StIndexRange parts; /* lines, or closed rings that make an area by the even-odd rule */
} StGeodataFeature;

typedef struct {
  GArray *features;
  GArray *parts; /* of StIndexRange, into `fixes` */
  GArray *fixes;
  GArray *bounds; /* of StFixedPlace: the corners of the boxes that the file says it covers */
  GStringChunk *names;
  GHashTable *unknown_tags; /* from "key=value" to a count */
  guint omitted[ST_N_OMISSIONS];
  guint n_untagged; /* features whose terrain the user is to say */
  gboolean from_osm;
} StGeodata;

StGeodata *st_geodata_new(void);
StGeodata *st_geodata_ref(StGeodata *geodata);
void st_geodata_unref(StGeodata *geodata);

/* A reader adds an object's parts, and then what they mean. Unset fixes are passed over. */
void st_geodata_add_part(StGeodata *geodata, const StFixedPlace *fixes, guint n);
/* Gives a meaning to the parts from `first_part` on. An area is made only if they are `closed`. */
void st_geodata_add(StGeodata *geodata, const StTagMatch *meaning, guint first_part,
                    gboolean closed, gboolean partial);
/* Counts an object whose tags mean no terrain. */
void st_geodata_add_unknown(StGeodata *geodata, const StTags *tags);

const StFixedPlace *st_geodata_part(const StGeodata *geodata, guint part, guint *n);
/* North up, round the file's bounds or else its features. The geodata must have one or the other.
 */
StFrame st_geodata_extent(const StGeodata *geodata);
/* A place in the thick of its features, of which there must be some. */
StPlace st_geodata_busy_place(const StGeodata *geodata);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGeodata, st_geodata_unref)
