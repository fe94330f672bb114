/* Shared by svg-brush.c, which writes shapes, and svg-symbols.c, which writes what is reused. */
#pragma once

#include "draw/svg-brush.h"

struct StSvg {
  GStringChunk *elements;
  GHashTable *classes, *symbols; /* from their text to their number */
  GString *style, *definitions;
  GHashTable *glyphs, *sprites; /* from what they show, as GBytes, to their symbol */
  GPtrArray *fonts;             /* kept alive, since glyphs are known by their font's address */
  cairo_t *scratch;
  guint n_apart; /* drawings with clips of their own */
};

struct StSvgBrush {
  StSvg *svg;
  cairo_t *cr;
  StPoint size;
  GPtrArray *elements;
  GPtrArray *clips; /* of text: the tags that open each clip, with those round it */
  guint clip;       /* of the elements in `group`, counted from 1 */
  guint apart;      /* its number among those with clips of their own, or 0 */
  GString *group;
  GString *path, *fill; /* a filled shape, held back in case it is stroked too */
};

void st_svg_append_number(GString *text, double number);
void st_svg_append_paint(GString *style, const char *what, StColour colour, double alpha);
/* The current path of `cr`, in whole units of which a pixel has `scale`. */
void st_svg_append_path(GString *text, cairo_t *cr, double scale);
guint st_svg_class(StSvg *svg, const char *style);
void st_svg_brush_add(StSvgBrush *brush, const char *element);
