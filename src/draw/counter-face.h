/* One counter's picture. Sides differ in lightness as well as hue, and each status has its own
 * shape, so all of it reads in greyscale. */
#pragma once

#include "draw/raster.h"
#include "model/position.h"
#include "model/ruleset.h"

typedef struct {
  StColour face, ink; /* of its counters */
  StColour line;      /* on the map */
  gboolean outlined;  /* a heavy edge stands in for a dark face */
} StSideColours;

/* See st_side_palette(). */
const StSideColours *st_side_colours(guint palette);
/* The same, but with a white face if the pen saves ink. */
StSideColours st_side_colours_for(const StPen *pen, guint palette);
/* Plain ink for NULL. */
StColour st_side_line_colour(const StSide *side);

enum {
  ST_MOST_SHOWN_TYPES = 2,
  ST_MOST_SHOWN_TRACKS = 2
};

/* All that the picture depends on. It has no padding, so faces compare as bytes. */
typedef struct {
  StId nation;
  const StRaster *picture; /* see st_counter_picture() */
  int silhouettes, unused;
  int palette;
  int kind; /* StCounterKind */
  int symbol, quality, rating, armed;
  int number;
  int status, suppression;
  int has_facing, facing; /* of a vehicle or gun */
  int passengers, storey;
  int n_shown, shown[ST_MOST_SHOWN_TYPES]; /* the symbols that a hidden counter has given away */
  struct {
    gunichar letter; /* 0 for none */
    int value;
  } tracks[ST_MOST_SHOWN_TRACKS];
} StFace;

StFace st_face_of_counter(const StPosition *position, const StCounter *counter,
                          const StRuleset *rules);
/* As it is at set-up. */
StFace st_face_of_piece(const StPiece *piece, const StSide *side, const StRuleset *rules);

/* Badges and the shadow reach this many sizes from the centre. */
#define ST_FACE_REACH 0.9

/* A unit's symbol, silhouette or picture alone. `frame` is as for st_paint_symbol(). */
void st_paint_emblem(const StPen *pen, const StFace *face, StRect frame, StColour ink);
void st_paint_face(const StPen *pen, const StFace *face, StPoint centre, double size);
