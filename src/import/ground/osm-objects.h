/* OpenStreetMap's objects as a file gives them, in any order, and how they are put together. */
#pragma once

#include "import/ground/geodata.h"
#include "import/import-stream.h"

/* A node, or a way's reference to one, which has a fix only if the file put it there. */
typedef struct {
  gint64 id;
  StFixedPlace fix;
} StOsmNode;

typedef struct {
  gint64 id;
  StIndexRange corners;
  guint meaning; /* in `meanings`, from 1; 0 if it has none */
} StOsmWay;

typedef struct {
  gint64 id;
  StIndexRange corners; /* empty unless the file spells the way out in the relation */
  gboolean inner;
} StOsmMember;

typedef struct {
  StIndexRange members;
  guint meaning;
} StOsmMultipolygon;

typedef struct {
  GArray *nodes, *corners; /* of StOsmNode */
  GArray *ways, *members, *multipolygons;
  GArray *meanings; /* of StTagMatch */
} StOsmObjects;

StOsmObjects st_osm_objects_new(void);
void st_osm_objects_clear(StOsmObjects *objects);

/* Adds the ways and multipolygons to the geodata, as far as their parts are there. */
void st_osm_objects_assemble(StOsmObjects *objects, StGeodata *geodata, StImportStream *stream);
