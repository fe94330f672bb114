/* Counters and markers as the pieces of a VASSAL module: their pictures and their traits. */
#pragma once

#include "export/zip.h"
#include "model/document.h"
#include "model/position.h"

#include <cairo.h>

typedef struct {
  const StDocument *document;
  const StPosition *position;
  StZip *zip;
  GString *xml;      /* the module's build file */
  GHashTable *faces; /* the name of each StFace's picture, by its GBytes */
  guint n_pictures, n_slots;
  double scale; /* pixels in a metre */
  double point; /* metres in a point */
} StModule;

/* The format is XML, and its arguments are text. */
void st_module_add(StModule *module, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Stores the image as a PNG, and returns its name. */
char *st_module_dup_picture(StModule *module, cairo_surface_t *image);

/* A name that VASSAL takes for neither HTML nor an expression. */
char *st_module_dup_label(const char *text);
/* The same for a side, which differs from every other side's. */
char *st_module_dup_side(const StModule *module, const StSide *side);
/* One item of a list that `separator` parts. */
char *st_module_dup_escaped(const char *text, char separator);

/* Each of these writes a piece that starts the game at that pixel. Only its side sees under a HIP
 * or a fake, or sees a hidden marker at all. */
void st_module_add_counter(StModule *module, const StCounter *counter, StPoint pixel);
void st_module_add_marker(StModule *module, const StPlacedMarker *placed);
/* A piece for a palette. */
void st_module_add_spare_marker(StModule *module, StId type);
