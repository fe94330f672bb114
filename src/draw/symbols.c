#include "draw/symbols.h"

/* Strokes in a frame that runs from -3,-2 to 3,2. */
typedef struct {
  double strokes[6][4];
  double dot, ring, ring_y; /* radii */
  gboolean tracks;
  double wheels[2]; /* where each is along the frame's foot, if not 0 */
} Glyph;

#define SALTIRE                                                                                    \
  {-3, -2, 3, 2},                                                                                  \
  {                                                                                                \
    -3, 2, 3, -2                                                                                   \
  }
#define CHEVRON                                                                                    \
  {-3, 2, 0, -2},                                                                                  \
  {                                                                                                \
    0, -2, 3, 2                                                                                    \
  }

static const Glyph glyphs[] = {
    [ST_SYMBOL_INFANTRY] = {.strokes = {SALTIRE}},
    [ST_SYMBOL_MACHINE_GUN] = {.strokes = {{0, 1.4, 0, -1.3},
                                           {-0.9, -0.4, 0, -1.4},
                                           {0.9, -0.4, 0, -1.4},
                                           {-1, 1.35, 1, 1.35},
                                           {-0.7, 0.45, 0.7, 0.45}}},
    [ST_SYMBOL_ANTI_TANK] = {.strokes = {CHEVRON}},
    [ST_SYMBOL_MORTAR] = {.strokes = {{0, 0.4, 0, -1.3},
                                      {-0.8, -0.5, 0, -1.4},
                                      {0.8, -0.5, 0, -1.4}},
                          .ring = 0.55,
                          .ring_y = 0.95},
    [ST_SYMBOL_GUN] = {.strokes = {{0, 1.5, 0, -1.5},
                                   {-0.9, 0.7, -0.9, -0.6},
                                   {0.9, 0.7, 0.9, -0.6},
                                   {-0.9, 0.05, 0.9, 0.05}}},
    [ST_SYMBOL_HOWITZER] = {.strokes = {{0, 0.4, 0, -1.5},
                                        {-0.9, 0.3, -0.9, -0.9},
                                        {0.9, 0.3, 0.9, -0.9}},
                            .ring = 0.55,
                            .ring_y = 0.95},
    [ST_SYMBOL_HEADQUARTERS] =
        {.strokes = {{-3, -0.9, 3, -0.9}, {-3, -0.9, 3, 2}, {-3, 2, 3, -0.9}, {-3, 2, -3, 3.4}}},
    [ST_SYMBOL_OBSERVER] =
        {.strokes = {{-1.8, 1.3, 0, -1.5}, {0, -1.5, 1.8, 1.3}, {1.8, 1.3, -1.8, 1.3}}, .dot = 0.4},
    [ST_SYMBOL_SNIPER] = {.strokes = {{-2, 0, 2, 0}, {0, -2, 0, 2}}, .ring = 1.15},
    [ST_SYMBOL_ARMOUR] = {.tracks = TRUE},
    [ST_SYMBOL_RECONNAISSANCE] = {.strokes = {{-3, 2, 3, -2}}, .tracks = TRUE},
    [ST_SYMBOL_ARTILLERY] = {.dot = 0.85},
    [ST_SYMBOL_CAVALRY] = {.strokes = {{-3, 2, 3, -2}}},
    [ST_SYMBOL_ENGINEER] = {.strokes = {{-1.7, -0.7, 1.7, -0.7},
                                        {-1.7, -0.7, -1.7, 0.8},
                                        {0, -0.7, 0, 0.8},
                                        {1.7, -0.7, 1.7, 0.8}}},
    [ST_SYMBOL_PLAIN] = {.dot = 0},
    [ST_SYMBOL_TRUCK] = {.strokes = {{-0.9, -0.9, 0.9, 0.9}, {-0.9, 0.9, 0.9, -0.9}},
                         .ring = 1.3,
                         .wheels = {-2.2, 2.2}},
    [ST_SYMBOL_HALF_TRACK] = {.strokes = {SALTIRE}, .tracks = TRUE, .wheels = {-2.2}},
};

void
st_paint_symbol(const StPen *pen, StSymbol symbol, StRect frame, StColour ink)
{
  const Glyph *glyph = &glyphs[symbol];
  StPoint centre = st_rect_centre(frame);

  cairo_save(pen->cr);
  cairo_translate(pen->cr, centre.x, centre.y);
  cairo_scale(pen->cr, (frame.x1 - frame.x0) / 6, (frame.y1 - frame.y0) / 4);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_rectangle(pen->cr, -3, -2, 6, 4);
  for (guint i = 0; i < G_N_ELEMENTS(glyph->strokes); i++) {
    const double *ends = glyph->strokes[i];

    if (ends[0] != ends[2] || ends[1] != ends[3])
      st_pen_line(pen, (StPoint){ends[0], ends[1]}, (StPoint){ends[2], ends[3]});
  }
  if (glyph->tracks)
    st_pen_box(pen, (StRect){-2, -1, 2, 1}, 1);
  if (glyph->ring > 0)
    st_pen_circle(pen, (StPoint){0, glyph->ring_y}, glyph->ring);
  st_pen_stroke(pen, ink, 1, 0.4);
  if (glyph->dot > 0) {
    st_pen_circle(pen, (StPoint){0, symbol == ST_SYMBOL_OBSERVER ? 0.35 : 0}, glyph->dot);
    st_pen_fill(pen, ink, 1);
  }
  for (guint i = 0; i < G_N_ELEMENTS(glyph->wheels) && glyph->wheels[i] != 0; i++) {
    st_pen_circle(pen, (StPoint){glyph->wheels[i], 2.55}, 0.55);
    st_pen_fill(pen, ink, 1);
  }
  cairo_restore(pen->cr);
}
