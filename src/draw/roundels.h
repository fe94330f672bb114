/* The plain roundels that stand for nations. */
#pragma once

#include "draw/pen.h"
#include "model/value.h"

/* A nation that has no roundel of its own, or NULL, gets a plain one in `fallback`. */
void st_paint_roundel(const StPen *pen, StId nation, StPoint centre, double radius,
                      StColour fallback);

typedef struct {
  const char *id;
  const char *name; /* to be translated */
  StColour rings[3];
  gboolean star;
} StNation;

/* Those that have a roundel. A NULL id ends them. */
extern const StNation st_nations[];
