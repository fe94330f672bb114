/* The colours and the pattern that a terrain is painted with, under a map's theme. */
#pragma once

#include "draw/pen.h"
#include "model/scenario.h"

enum {
  ST_N_CROWNS = 3,
  ST_N_CROPS = 4
};

typedef struct {
  StColour paper;
  gboolean outlines;                   /* it is painted as if to save ink */
  StColour crowns[ST_N_CROWNS], shade; /* of trees */
  StColour crops[ST_N_CROPS];
  StColour green, lane, highway; /* on a surveyed map */
  StColour bank, cutting, bank_edge;
  struct {
    StColour fill, edge;
  } looks[ST_N_LOOKS]; /* 0 takes the temperate one */
} StThemeColours;

typedef struct {
  const StThemeColours *theme;
  StColour fill, edge;
  StPattern pattern;
  gboolean own_colour; /* so the theme's crowns, crops and kinds of road do not apply */
  float grain;         /* patterns, shadows and slopes grow by this with the ground scale */
} StTerrainStyle;

const StThemeColours *st_theme_colours(const StMap *map);
double st_map_grain(const StMap *map);
/* Without a terrain it is rough ground, and without a map temperate at the usual scale. */
StTerrainStyle st_terrain_style(const StTerrain *terrain, const StMap *map);
/* That of a terrain which says nothing but its look. */
StTerrainStyle st_look_style(StLook look, const StMap *map);
