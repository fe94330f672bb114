/* Writes what the pen paints as SVG, in a fraction of the size that Cairo's takes: each style,
 * letter, text and counter is defined once. Painters never call it. While it is attached to a
 * cairo_t the pen uses it, and what is painted past the pen is lost. For one thread. */
#pragma once

#include "draw/fonts.h"
#include "draw/sprites.h"

/* Its coordinates are whole numbers of this many to the pixel. */
#define ST_SVG_UNITS 10

/* The definitions that any number of drawings share. */
typedef struct StSvg StSvg;

StSvg *st_svg_new(void);
void st_svg_free(StSvg *svg);

/* A drawing of that size in pixels. The StSvg must outlive it. */
cairo_t *st_svg_begin(StSvg *svg, double width, double height);
/* For a drawing that a page may hide, since a browser ignores a hidden clip and so every other of
 * that name. Call it before painting. */
void st_svg_name_clips_apart(cairo_t *cr);
/* Its elements so far, from the bottom up. They are the StSvg's, and equal ones are one pointer. */
GPtrArray *st_svg_dup_elements(cairo_t *cr);
/* A <style> and a <defs> for all that has been drawn. */
char *st_svg_dup_definitions(const StSvg *svg);
/* The drawing as a whole file. */
GBytes *st_svg_dup_file(cairo_t *cr);

/* The rest is for the pen. */

typedef struct StSvgBrush StSvgBrush;

/* NULL if it has none. */
StSvgBrush *st_svg_brush_of(cairo_t *cr);
/* These keep the current path, and follow the settings of the cairo_t. */
void st_svg_brush_fill(StSvgBrush *brush, StColour colour, double alpha);
void st_svg_brush_stroke(StSvgBrush *brush, StColour colour, double alpha, double width);
void st_svg_brush_clip(StSvgBrush *brush);
/* At the origin, in the cairo_t's units, as is the image. */
void st_svg_brush_text(StSvgBrush *brush, PangoLayout *layout, const StFont *font);
void st_svg_brush_image(StSvgBrush *brush, cairo_surface_t *image, double opacity);
void st_svg_brush_stamp(StSvgBrush *brush, const StSprite *sprite, StPoint centre, double size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSvg, st_svg_free)
