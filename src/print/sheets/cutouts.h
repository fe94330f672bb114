/* Lays out two-sided counters for cutting. In a duplex pack each page of fronts is followed by its
 * backs; otherwise each strip has its backs under it, to fold over. */
#pragma once

#include "print/sheets/sheet.h"

/* A counter's width and height, in points. */
#define ST_CUTOUT (20 * ST_MM)

typedef struct StCutoutFace StCutoutFace;

/* The last three members are for the painter, and borrowed. */
struct StCutoutFace {
  /* The origin is the counter's top left corner, and its ground is already painted. */
  void (*paint)(const StPen *pen, const StSheet *sheet, const StCutoutFace *face);
  StColour ground;
  const char *text;
  gconstpointer subject;
  int number;
};

typedef struct {
  StCutoutFace front, back;
} StCutout;

typedef struct StCutoutLayout StCutoutLayout;

/* Starts a part, with its title and how to cut it. `part` is borrowed. */
StCutoutLayout *st_cutout_layout_new(const StSheet *sheet, const char *part);
/* `cutouts` is an array of StCutout. With none, the heading is left out too. */
void st_cutout_layout_add(StCutoutLayout *cutter, const char *heading, const GArray *cutouts);
/* Writes the last backs, and frees it. */
void st_cutout_layout_finish(StCutoutLayout *cutter);
