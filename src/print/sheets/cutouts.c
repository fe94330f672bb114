#include "print/sheets/cutouts.h"

#include "print/sheets/blocks.h"

#include <glib/gi18n.h>

/* Colour runs this far past a strip, so that a cut or a back that is a little off shows no white.
 */
#define BLEED (1.2 * ST_MM)

enum {
  TICK = 4,
  HEADING = 30
};

typedef struct {
  StCutoutFace face;
  StPoint at;
  gboolean first, last; /* in its strip, from the left */
} Placed;

struct StCutoutLayout {
  const StSheet *sheet;
  const char *part;
  StFlow flow;
  GArray *backs; /* of Placed; NULL when they fold over */
};

static void
open_page(StCutoutLayout *cutter, StPartFlags flags)
{
  cutter->flow = st_sheet_open(cutter->sheet, cutter->part, ST_PART_CUT_OUT | flags);
  cutter->flow.compact = TRUE;
}

StCutoutLayout *
st_cutout_layout_new(const StSheet *sheet, const char *part)
{
  StCutoutLayout *cutter = g_new0(StCutoutLayout, 1);

  cutter->sheet = sheet;
  cutter->part = part;
  if (sheet->pack->options->duplex)
    cutter->backs = g_array_new(FALSE, FALSE, sizeof(Placed));
  open_page(cutter, 0);
  st_write_title(
      &cutter->flow, part,
      cutter->backs
          ? _("Print on both sides of card, turning on the long edge. Cut from this side.")
          : _("Cut out each strip, fold it on the dashed line, glue it, then cut the "
              "counters apart."),
      NULL);
  return cutter;
}

static void
paint_face(const StCutoutLayout *cutter, const Placed *placed, gboolean upside_down)
{
  const StPen *pen = &cutter->flow.pen;

  cairo_save(pen->cr);
  cairo_translate(pen->cr, placed->at.x, placed->at.y);
  if (upside_down) {
    cairo_translate(pen->cr, ST_CUTOUT, ST_CUTOUT);
    cairo_rotate(pen->cr, G_PI);
  }
  placed->face.paint(pen, cutter->sheet, &placed->face);
  cairo_restore(pen->cr);
}

/* It reaches a little under the next, so that no seam shows. */
static void
paint_ground(const StPen *pen, const Placed *placed, double above, double below)
{
  double left = placed->first ? BLEED : 0, right = placed->last ? BLEED : 0;

  if (st_pen_saves_ink(pen))
    return;
  cairo_rectangle(pen->cr, placed->at.x - left, placed->at.y - above, ST_CUTOUT + left + right,
                  ST_CUTOUT + above + below);
  st_pen_fill(pen, placed->face.ground, 1);
}

static void
write_backs(StCutoutLayout *cutter)
{
  if (!cutter->backs)
    return;
  st_flow_new_page(&cutter->flow);
  for (guint i = 0; i < cutter->backs->len; i++) {
    paint_ground(&cutter->flow.pen, &g_array_index(cutter->backs, Placed, i), BLEED, BLEED);
    paint_face(cutter, &g_array_index(cutter->backs, Placed, i), FALSE);
  }
  g_array_set_size(cutter->backs, 0);
}

static void
make_room(StCutoutLayout *cutter, double height)
{
  if (cutter->flow.y + height <= cutter->flow.body.y1)
    return;
  write_backs(cutter);
  open_page(cutter, ST_PART_CONTINUED);
}

static double
strip_height(const StCutoutLayout *cutter)
{
  return (cutter->backs ? 1 : 2) * ST_CUTOUT;
}

static void
paint_cut_lines(const StCutoutLayout *cutter, StRect strip, guint n)
{
  const StPen *pen = &cutter->flow.pen;
  double reach = BLEED + TICK;

  for (guint i = 0; i <= n; i++)
    st_pen_line(pen, (StPoint){strip.x0 + i * ST_CUTOUT, strip.y0 - reach},
                (StPoint){strip.x0 + i * ST_CUTOUT, strip.y1 + reach});
  st_pen_line(pen, (StPoint){strip.x0 - reach, strip.y0}, (StPoint){strip.x1 + reach, strip.y0});
  st_pen_line(pen, (StPoint){strip.x0 - reach, strip.y1}, (StPoint){strip.x1 + reach, strip.y1});
  st_pen_stroke(pen, ST_INK, 1, 0.25);
  if (cutter->backs)
    return;
  st_pen_line(pen, (StPoint){strip.x0 - 3 * reach, strip.y0 + ST_CUTOUT},
              (StPoint){strip.x0 - BLEED, strip.y0 + ST_CUTOUT});
  st_pen_line(pen, (StPoint){strip.x1 + 3 * reach, strip.y0 + ST_CUTOUT},
              (StPoint){strip.x1 + BLEED, strip.y0 + ST_CUTOUT});
  st_pen_dash(pen, 3, 2);
  st_pen_stroke(pen, ST_INK, 1, 0.6);
  st_pen_dash(pen, 0, 0);
  /* Dashes across the counters would tell one from another, so there the fold is a plain line. */
  st_pen_line(pen, (StPoint){strip.x0, strip.y0 + ST_CUTOUT},
              (StPoint){strip.x1, strip.y0 + ST_CUTOUT});
  st_pen_stroke(pen, ST_RULE, 1, 0.25);
}

static void
write_strip(StCutoutLayout *cutter, const StCutout *cutouts, guint n, guint across)
{
  StFlow *flow = &cutter->flow;
  double middle = st_rect_centre(flow->body).x, left = middle - across * ST_CUTOUT / 2;
  /* On whole millimetres, which makes it easy to cut against a ruler. */
  double top = ceil((flow->y + BLEED + TICK) / ST_MM) * ST_MM;

  for (guint i = 0; i < n && !st_flow_is_trial(flow); i++) {
    Placed front = {cutouts[i].front, {left + i * ST_CUTOUT, top}, i == 0, i + 1 == n};
    Placed folded = {cutouts[i].back, {front.at.x, top + ST_CUTOUT}, front.first, front.last};
    Placed mirrored = {
        cutouts[i].back, {2 * middle - front.at.x - ST_CUTOUT, top}, front.last, front.first};

    paint_ground(&flow->pen, &front, BLEED, cutter->backs ? BLEED : 0);
    paint_face(cutter, &front, FALSE);
    if (cutter->backs) {
      g_array_append_val(cutter->backs, mirrored);
    } else {
      paint_ground(&flow->pen, &folded, 0, BLEED);
      paint_face(cutter, &folded, TRUE);
    }
  }
  paint_cut_lines(cutter, (StRect){left, top, left + n * ST_CUTOUT, top + strip_height(cutter)}, n);
  st_flow_advance(flow, top + strip_height(cutter) + BLEED + TICK + 1 - flow->y);
}

void
st_cutout_layout_add(StCutoutLayout *cutter, const char *heading, const GArray *cutouts)
{
  guint across = (guint)((st_flow_width(&cutter->flow) - 4 * (BLEED + TICK)) / ST_CUTOUT);
  double height = strip_height(cutter) + 2 * (BLEED + TICK) + ST_MM;

  if (cutouts->len > 0 && heading) {
    make_room(cutter, HEADING + height);
    st_flow_heading_over(&cutter->flow, heading, 0);
  }
  for (guint i = 0; i < cutouts->len && !st_flow_has_stopped(&cutter->flow); i += across) {
    make_room(cutter, height);
    write_strip(cutter, &g_array_index(cutouts, StCutout, i), MIN(across, cutouts->len - i),
                across);
  }
}

void
st_cutout_layout_finish(StCutoutLayout *cutter)
{
  write_backs(cutter);
  if (cutter->backs)
    g_array_unref(cutter->backs);
  g_free(cutter);
}
