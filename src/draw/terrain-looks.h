/* What areas and lines have in common: their outlines, and where their marks fall. */
#pragma once

#include "draw/pen.h"
#include "draw/terrain-plan.h"

/* Whether the terrain is usually drawn as a line. */
gboolean st_look_is_line(StLook look);

/* Adds the feature's outline or centre line to the path. */
void st_feature_trace(const StPen *pen, const StFeature *feature);

/* The same value for the same place on every machine, from 0 up to 1. */
static inline double
st_ground_noise(double x, double y, guint salt)
{
  guint32 mix = (guint32)lround(x * 8) * 0x9E3779B1U ^ (guint32)lround(y * 8) * 0x85EBCA77U ^
                salt * 0xC2B2AE3DU;

  mix = (mix ^ mix >> 15) * 0x2C1B3C6DU;
  mix = (mix ^ mix >> 12) * 0x297A2D39U;
  return (mix ^ mix >> 15) / 4294967296.0;
}
