/* What every painter draws with: a cairo_t in metres, and the size of a point on the output.
 * The screen, PNG, SVG and paper differ only in how the pen is set up. */
#pragma once

#include "base/geometry.h"

#include <pango/pangocairo.h>

/* 0xRRGGBB */
typedef guint32 StColour;

#define ST_PAPER 0xF1EAD6
#define ST_INK 0x2E2A24
#define ST_FADED_INK 0x6B6252
#define ST_WHITE 0xFFFDF6
#define ST_FIRE 0xB3261E

typedef struct {
  cairo_t *cr;  /* borrowed */
  double point; /* metres in one point, the unit of text sizes and line widths */
} StPen;

/* Has all that is painted on `cr` from now on spare a printer's ink: paper is left white, and
 * painters give outlines in place of solid colour. */
void st_pen_save_ink(cairo_t *cr, gboolean saves);
gboolean st_pen_saves_ink(const StPen *pen);
/* What ST_PAPER stands for from now on, under a map's theme. Returns what it stood for. */
StColour st_pen_set_paper(const StPen *pen, StColour paper);
StColour st_pen_get_paper(const StPen *pen);
/* FALSE for a PDF, an SVG or a recording. */
gboolean st_pen_paints_pixels(const StPen *pen);
/* The colour for a large area: as it is, or a pale tint of it when the pen saves ink. */
StColour st_pen_wash(const StPen *pen, StColour colour);
/* `share` runs from 0 for `from` to 1 for `to`. */
StColour st_colour_mix(StColour from, StColour to, double share);
/* As a pixel of CAIRO_FORMAT_ARGB32. */
guint32 st_colour_premultiplied(StColour colour, double alpha);
/* With `share` of the colour left, from 0 for white to 1. */
StColour st_colour_tint(StColour colour, double share);

void st_pen_colour(const StPen *pen, StColour colour, double alpha);
/* Fills the current path and leaves it there. */
void st_pen_fill_keeping(const StPen *pen, StColour colour, double alpha);
void st_pen_stroke_keeping(const StPen *pen, StColour colour, double alpha, double width);
/* Painters use these in place of cairo_clip(), cairo_paint() and a surface as the source, which an
 * SVG would not get. The image's corner is at the origin, and its pixels are the units. */
void st_pen_clip(const StPen *pen);
void st_pen_flood(const StPen *pen, StColour colour, double alpha);
void st_pen_image(const StPen *pen, cairo_surface_t *image, cairo_filter_t filter, double opacity);
/* There must be no current path, and no dashes. */
void st_pen_disc(const StPen *pen, StPoint centre, double radius, StColour colour, double alpha);
/* Many of one size, which a file holds as one stroke. */
void st_pen_discs(const StPen *pen, StPath centres, double radius, StColour colour, double alpha);
/* A painter of terrain clips and rotates only between these two: elsewhere the pen may be using a
 * quicker brush, which can do neither. */
void st_pen_save(const StPen *pen);
void st_pen_restore(const StPen *pen);
/* These use up the current path. Widths are in metres. */
void st_pen_fill(const StPen *pen, StColour colour, double alpha);
void st_pen_stroke(const StPen *pen, StColour colour, double alpha, double width);
void st_pen_fill_and_stroke(const StPen *pen, StColour fill, StColour edge, double width);
/* A line that reads on any ground: `points` wide, with a pale casing. `dash` 0 is solid. */
void st_pen_stroke_cased(const StPen *pen, StColour colour, double points, double dash);
/* Sets dashes and gaps in metres; 0 is solid. */
void st_pen_dash(const StPen *pen, double on, double off);

/* These add to the current path. */
void st_pen_line(const StPen *pen, StPoint from, StPoint to);
void st_pen_circle(const StPen *pen, StPoint centre, double radius);
void st_pen_box(const StPen *pen, StRect box, double corner);
/* Goes on from the current point. A scribble (base/scribbles.h) is thinned. */
void st_pen_lines_to(const StPen *pen, StPath path);
void st_pen_path(const StPen *pen, StPath path, gboolean closed);
void st_pen_star(const StPen *pen, StPoint centre, int rays, double outer, double inner);
void st_pen_cross(const StPen *pen, StPoint centre, double arm);

/* The part of the map that the pen can reach. */
StRect st_pen_visible(const StPen *pen);

/* Makes a unit one point, with the origin at `at`, until cairo_restore(). */
StPen st_pen_enter_points(const StPen *pen, StPoint at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
