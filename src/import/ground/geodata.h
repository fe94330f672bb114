/* All the ground that a file holds, still in degrees. A reader fills it; after that it never
 * changes, so threads may cut tables from it at once. */
#pragma once

#include "import/ground/earth.h"
#include "import/ground/height-grid.h"
#include "import/ground/properties.h"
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
  ST_OMITTED_BY_CHOICE,
  ST_N_OMISSIONS
} StOmission;

typedef struct {
  StTagged shape;
  StId terrain; /* NULL for a label, and where the user is to say */
  double width;
  const char *name;
  StLabelSize label_size;
  double height;       /* of what is a contour unless it gets a terrain, or NAN */
  guint storeys : 8;   /* 0 if the file does not say */
  guint partial : 1;   /* the file lacks some of it */
  guint guessed : 1;   /* the user's terrain for untagged features goes before its own */
  guint spare : 1;     /* its tags mean no terrain, so only a property can give it one */
  StIndexRange values; /* in `properties` */
  StIndexRange parts;  /* lines, or closed rings that make an area by the even-odd rule */
} StGeodataFeature;

typedef struct {
  GArray *features;
  GArray *parts; /* of StIndexRange, into `fixes` */
  GArray *fixes;
  GArray *bounds;   /* of StFixedPlace: the corners of the boxes that the file says it covers */
  GPtrArray *grids; /* of StHeightGrid, the finest first */
  StProperties *properties;
  GStringChunk *names;
  GHashTable *unknown_tags; /* from "key=value" to a count */
  guint omitted[ST_N_OMISSIONS];
  guint n_untagged; /* features whose terrain the user may say */
  guint n_contours;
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
/* The box that a file says it covers. It is ignored if a corner is unset. */
void st_geodata_add_bounds(StGeodata *geodata, StFixedPlace least, StFixedPlace most);
/* Counts an object whose tags mean no terrain. */
void st_geodata_add_unknown(StGeodata *geodata, const StTags *tags);
/* The same, for one that is kept as a spare feature, which a table counts. */
void st_geodata_note_unknown(StGeodata *geodata, const StTags *tags);
/* After the last file. */
void st_geodata_finish(StGeodata *geodata);

/* Whether it has nothing but grids and contours. */
gboolean st_geodata_is_only_heights(const StGeodata *geodata);

const StFixedPlace *st_geodata_part(const StGeodata *geodata, guint part, guint *n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGeodata, st_geodata_unref)
