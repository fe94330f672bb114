#include "draw/pen.h"

#include "base/scribbles.h"
#include "draw/fine-brush.h"
#include "draw/svg-brush.h"

static const cairo_user_data_key_t saves_ink_key, paper_key;

void
st_pen_save_ink(cairo_t *cr, gboolean saves)
{
  cairo_set_user_data(cr, &saves_ink_key, saves ? cr : NULL, NULL);
}

StColour
st_pen_get_paper(const StPen *pen)
{
  StColour paper = GPOINTER_TO_UINT(cairo_get_user_data(pen->cr, &paper_key));

  return paper ? paper : ST_PAPER;
}

StColour
st_pen_set_paper(const StPen *pen, StColour paper)
{
  StColour before = st_pen_get_paper(pen);

  cairo_set_user_data(pen->cr, &paper_key, GUINT_TO_POINTER(paper), NULL);
  return before;
}

gboolean
st_pen_saves_ink(const StPen *pen)
{
  return cairo_get_user_data(pen->cr, &saves_ink_key) != NULL;
}

gboolean
st_pen_paints_pixels(const StPen *pen)
{
  return cairo_surface_get_type(cairo_get_target(pen->cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

StColour
st_colour_mix(StColour from, StColour to, double share)
{
  StColour mixed = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    double start = from >> shift & 255, end = to >> shift & 255;

    mixed |= (StColour)lround(start + (end - start) * share) << shift;
  }
  return mixed;
}

guint32
st_colour_premultiplied(StColour colour, double alpha)
{
  guint32 pixel = (guint32)(alpha * 255) << 24;

  for (guint shift = 0; shift < 24; shift += 8)
    pixel |= (guint32)((colour >> shift & 0xFF) * alpha) << shift;
  return pixel;
}

StColour
st_colour_tint(StColour colour, double share)
{
  return st_colour_mix(0xFFFFFF, colour, share);
}

StColour
st_pen_wash(const StPen *pen, StColour colour)
{
  return st_pen_saves_ink(pen) && colour != ST_PAPER ? st_colour_tint(colour, 0.14) : colour;
}

static StColour
as_inked(const StPen *pen, StColour colour)
{
  if ((colour == ST_PAPER || colour == ST_WHITE) && st_pen_saves_ink(pen))
    return 0xFFFFFF;
  return colour == ST_PAPER ? st_pen_get_paper(pen) : colour;
}

void
st_pen_colour(const StPen *pen, StColour colour, double alpha)
{
  colour = as_inked(pen, colour);
  cairo_set_source_rgba(pen->cr, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                        (colour & 255) / 255.0, alpha);
}

void
st_pen_fill_keeping(const StPen *pen, StColour colour, double alpha)
{
  StFineBrush *brush = st_fine_brush_of(pen->cr);

  if (brush) {
    st_fine_brush_fill(brush, as_inked(pen, colour), alpha);
  } else if (st_svg_brush_of(pen->cr)) {
    st_svg_brush_fill(st_svg_brush_of(pen->cr), as_inked(pen, colour), alpha);
  } else {
    st_pen_colour(pen, colour, alpha);
    cairo_fill_preserve(pen->cr);
  }
}

void
st_pen_fill(const StPen *pen, StColour colour, double alpha)
{
  st_pen_fill_keeping(pen, colour, alpha);
  cairo_new_path(pen->cr);
}

void
st_pen_stroke(const StPen *pen, StColour colour, double alpha, double width)
{
  StFineBrush *brush = st_fine_brush_of(pen->cr);

  if (brush && st_fine_brush_stroke(brush, as_inked(pen, colour), alpha, width)) {
    cairo_new_path(pen->cr);
    return;
  }
  st_pen_stroke_keeping(pen, colour, alpha, width);
  cairo_new_path(pen->cr);
}

void
st_pen_stroke_keeping(const StPen *pen, StColour colour, double alpha, double width)
{
  if (st_svg_brush_of(pen->cr)) {
    st_svg_brush_stroke(st_svg_brush_of(pen->cr), as_inked(pen, colour), alpha, width);
    return;
  }
  st_pen_colour(pen, colour, alpha);
  cairo_set_line_width(pen->cr, width);
  cairo_stroke_preserve(pen->cr);
}

void
st_pen_clip(const StPen *pen)
{
  if (st_svg_brush_of(pen->cr))
    st_svg_brush_clip(st_svg_brush_of(pen->cr));
  cairo_clip(pen->cr);
}

void
st_pen_flood(const StPen *pen, StColour colour, double alpha)
{
  if (st_svg_brush_of(pen->cr)) {
    StRect all = st_pen_visible(pen);

    cairo_rectangle(pen->cr, all.x0, all.y0, all.x1 - all.x0, all.y1 - all.y0);
    st_pen_fill(pen, colour, alpha);
  } else {
    st_pen_colour(pen, colour, alpha);
    cairo_paint(pen->cr);
  }
}

void
st_pen_image(const StPen *pen, cairo_surface_t *image, cairo_filter_t filter, double opacity)
{
  if (st_svg_brush_of(pen->cr)) {
    st_svg_brush_image(st_svg_brush_of(pen->cr), image, opacity);
  } else {
    cairo_set_source_surface(pen->cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(pen->cr), filter);
    cairo_paint_with_alpha(pen->cr, opacity);
  }
}

void
st_pen_fill_and_stroke(const StPen *pen, StColour fill, StColour edge, double width)
{
  st_pen_fill_keeping(pen, fill, 1);
  st_pen_stroke(pen, edge, 1, width);
}

void
st_pen_disc(const StPen *pen, StPoint centre, double radius, StColour colour, double alpha)
{
  st_pen_discs(pen, (StPath){&centre, 1}, radius, colour, alpha);
}

void
st_pen_discs(const StPen *pen, StPath centres, double radius, StColour colour, double alpha)
{
  StFineBrush *brush = st_fine_brush_of(pen->cr);

  if (brush) {
    for (guint i = 0; i < centres.n; i++)
      st_fine_brush_disc(brush, centres.points[i], radius, as_inked(pen, colour), alpha);
    return;
  }
  if (st_pen_paints_pixels(pen)) {
    for (guint i = 0; i < centres.n; i++) {
      st_pen_circle(pen, centres.points[i], radius);
      st_pen_fill(pen, colour, alpha);
    }
    return;
  }

  cairo_line_cap_t cap = cairo_get_line_cap(pen->cr);

  /* A dot takes a quarter of the numbers of a circle. */
  for (guint i = 0; i < centres.n; i++)
    st_pen_line(pen, centres.points[i], centres.points[i]);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  st_pen_stroke(pen, colour, alpha, 2 * radius);
  cairo_set_line_cap(pen->cr, cap);
}

void
st_pen_save(const StPen *pen)
{
  cairo_save(pen->cr);
  st_fine_brush_pause(pen->cr);
}

void
st_pen_restore(const StPen *pen)
{
  st_fine_brush_resume(pen->cr);
  cairo_restore(pen->cr);
}

void
st_pen_dash(const StPen *pen, double on, double off)
{
  cairo_set_dash(pen->cr, (double[]){on, off}, on > 0 ? 2 : 0, 0);
}

void
st_pen_stroke_cased(const StPen *pen, StColour colour, double points, double dash)
{
  cairo_save(pen->cr);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  st_pen_dash(pen, dash * pen->point, (dash * 0.6 + points) * pen->point);
  st_pen_stroke_keeping(pen, ST_WHITE, 0.75, (points + 2.4) * pen->point);
  st_pen_stroke(pen, colour, 1, points * pen->point);
  cairo_restore(pen->cr);
}

void
st_pen_line(const StPen *pen, StPoint from, StPoint to)
{
  cairo_move_to(pen->cr, from.x, from.y);
  cairo_line_to(pen->cr, to.x, to.y);
}

void
st_pen_circle(const StPen *pen, StPoint centre, double radius)
{
  cairo_new_sub_path(pen->cr);
  cairo_arc(pen->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path(pen->cr);
}

void
st_pen_box(const StPen *pen, StRect box, double corner)
{
  cairo_new_sub_path(pen->cr);
  cairo_arc(pen->cr, box.x1 - corner, box.y0 + corner, corner, -G_PI_2, 0);
  cairo_arc(pen->cr, box.x1 - corner, box.y1 - corner, corner, 0, G_PI_2);
  cairo_arc(pen->cr, box.x0 + corner, box.y1 - corner, corner, G_PI_2, G_PI);
  cairo_arc(pen->cr, box.x0 + corner, box.y0 + corner, corner, G_PI, 3 * G_PI_2);
  cairo_close_path(pen->cr);
}

void
st_pen_lines_to(const StPen *pen, StPath path)
{
  StPath thin = {0};

  if (st_path_is_scribble(path))
    path = thin = st_path_dup_thinned(path);
  for (guint i = 0; i < path.n; i++)
    cairo_line_to(pen->cr, path.points[i].x, path.points[i].y);
  st_path_clear(&thin);
}

void
st_pen_path(const StPen *pen, StPath path, gboolean closed)
{
  cairo_new_sub_path(pen->cr);
  st_pen_lines_to(pen, path);
  if (closed && path.n > 0)
    cairo_close_path(pen->cr);
}

void
st_pen_star(const StPen *pen, StPoint centre, int rays, double outer, double inner)
{
  cairo_new_sub_path(pen->cr);
  for (int i = 0; i < 2 * rays; i++) {
    double radius = i % 2 == 0 ? outer : inner, angle = i * G_PI / rays;

    cairo_line_to(pen->cr, centre.x + radius * sin(angle), centre.y - radius * cos(angle));
  }
  cairo_close_path(pen->cr);
}

void
st_pen_cross(const StPen *pen, StPoint centre, double arm)
{
  st_pen_line(pen, (StPoint){centre.x - arm, centre.y - arm},
              (StPoint){centre.x + arm, centre.y + arm});
  st_pen_line(pen, (StPoint){centre.x - arm, centre.y + arm},
              (StPoint){centre.x + arm, centre.y - arm});
}

StRect
st_pen_visible(const StPen *pen)
{
  StRect visible;

  cairo_clip_extents(pen->cr, &visible.x0, &visible.y0, &visible.x1, &visible.y1);
  return visible;
}

StPen
st_pen_enter_points(const StPen *pen, StPoint at)
{
  cairo_save(pen->cr);
  cairo_translate(pen->cr, at.x, at.y);
  cairo_scale(pen->cr, pen->point, pen->point);
  return (StPen){pen->cr, 1};
}
