/* The properties of a file's features, such as "class", by whose values the user may give them
 * terrain. Those with too many values to choose among are forgotten. */
#pragma once

#include <glib.h>

/* The name of a feature's layer or folder counts as a property. */
#define ST_LAYER_PROPERTY "source_layer"

/* A stretch of an array. */
typedef struct {
  guint first, n;
} StIndexRange;

typedef struct {
  char *name;
  GPtrArray *values;   /* of strings, in the file's order; empty once there are too many */
  GHashTable *numbers; /* from each of those to its place, from 1; NULL once there are too many */
} StProperty;

typedef struct {
  GPtrArray *all; /* of StProperty */
  GArray *given;  /* each feature's values, one feature after another */
} StProperties;

StProperties *st_properties_new(void);
void st_properties_free(StProperties *properties);

/* Appends to `given`. */
void st_properties_add(StProperties *properties, const char *name, const char *value);
/* In any letter case. NULL if there is none, or it has too many values. */
const StProperty *st_properties_find(const StProperties *properties, const char *name);
/* Of the feature with those `values`, or NULL. */
const char *st_properties_value(const StProperties *properties, StIndexRange values,
                                const StProperty *property);
