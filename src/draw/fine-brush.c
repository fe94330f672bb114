#include "draw/fine-brush.h"

#include "draw/coverage.h"

enum {
  WIDEST_STROKE = 14,
  MOST_CURVE_STEPS = 64
};

struct StFineBrush {
  cairo_t *cr;
  StCoverage *coverage;
  GArray *edges; /* of StPathEdge */
  guint n_edges;
  int pauses;
};

static const cairo_user_data_key_t brush_key;

static StPoint
to_pixels(const cairo_matrix_t *matrix, double x, double y)
{
  return (StPoint){matrix->xx * x + matrix->x0, matrix->yy * y + matrix->y0};
}

StFineBrush *
st_fine_brush_attach(cairo_t *cr, StRect clip)
{
  StFineBrush *brush = g_new0(StFineBrush, 1);
  cairo_surface_t *image = cairo_get_target(cr);
  StRect whole = {0, 0, cairo_image_surface_get_width(image),
                  cairo_image_surface_get_height(image)};
  cairo_matrix_t matrix;

  cairo_get_matrix(cr, &matrix);
  clip =
      st_rect_spanning(to_pixels(&matrix, clip.x0, clip.y0), to_pixels(&matrix, clip.x1, clip.y1));
  brush->cr = cr;
  brush->coverage =
      st_coverage_new((gpointer)cairo_image_surface_get_data(image),
                      cairo_image_surface_get_stride(image) / 4, st_rect_intersection(whole, clip));
  brush->edges = g_array_sized_new(FALSE, FALSE, sizeof(StPathEdge), 64);
  cairo_surface_flush(image);
  cairo_set_user_data(cr, &brush_key, brush, NULL);
  return brush;
}

void
st_fine_brush_detach(StFineBrush *brush)
{
  cairo_set_user_data(brush->cr, &brush_key, NULL, NULL);
  cairo_surface_mark_dirty(cairo_get_target(brush->cr));
  st_coverage_free(brush->coverage);
  g_array_unref(brush->edges);
  g_free(brush);
}

StFineBrush *
st_fine_brush_of(cairo_t *cr)
{
  StFineBrush *brush = cairo_get_user_data(cr, &brush_key);

  return brush && brush->pauses == 0 ? brush : NULL;
}

static void
count_pause(cairo_t *cr, int change)
{
  StFineBrush *brush = cairo_get_user_data(cr, &brush_key);

  if (brush)
    brush->pauses += change;
}

void
st_fine_brush_pause(cairo_t *cr)
{
  count_pause(cr, 1);
}

void
st_fine_brush_resume(cairo_t *cr)
{
  count_pause(cr, -1);
}

/* Follows a Cairo path, and leaves it as straight edges. */
typedef struct {
  StFineBrush *brush;
  StPoint start, at;
  guint first; /* the edge that began the present sub-path */
} Tracer;

static StPathEdge *
edge_at(const StFineBrush *brush, guint index)
{
  return &g_array_index(brush->edges, StPathEdge, index);
}

static void
line_to(Tracer *tracer, StPoint to)
{
  StFineBrush *brush = tracer->brush;

  if (st_point_equal(tracer->at, to))
    return;
  if (brush->n_edges == brush->edges->len)
    g_array_set_size(brush->edges, 2 * brush->n_edges + 64);
  *edge_at(brush, brush->n_edges) =
      (StPathEdge){tracer->at, to, brush->n_edges == tracer->first, FALSE, FALSE};
  brush->n_edges++;
  tracer->at = to;
}

static void
curve_to(Tracer *tracer, StPoint b, StPoint c, StPoint d)
{
  StPoint a = tracer->at;
  double bend = fabs(a.x - b.x - c.x + d.x) + fabs(a.y - b.y - c.y + d.y) +
                fabs(a.x - 3 * b.x + 3 * c.x - d.x) + fabs(a.y - 3 * b.y + 3 * c.y - d.y);
  /* Enough to stay within about a seventh of a pixel. */
  int steps = (int)MIN(sqrt(bend * 2.5) + 1, MOST_CURVE_STEPS);

  for (int i = 1; i < steps; i++) {
    double t = (double)i / steps;
    StPoint middle = st_point_between(b, c, t);

    line_to(tracer, st_point_between(st_point_between(st_point_between(a, b, t), middle, t),
                                     st_point_between(middle, st_point_between(c, d, t), t), t));
  }
  line_to(tracer, d);
}

static void
end_sub_path(Tracer *tracer, gboolean close)
{
  StFineBrush *brush = tracer->brush;

  if (close)
    line_to(tracer, tracer->start);
  else if (brush->n_edges > tracer->first)
    edge_at(brush, tracer->first)->from_end = edge_at(brush, brush->n_edges - 1)->to_end = TRUE;
  tracer->first = brush->n_edges;
}

static void
trace(StFineBrush *brush, const cairo_matrix_t *matrix, gboolean close_all)
{
  cairo_path_t *path = cairo_copy_path(brush->cr);
  Tracer tracer = {.brush = brush};

  brush->n_edges = 0;
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *part = &path->data[i];
    StPoint p[3] = {0};

    for (int k = 1; k < part->header.length; k++)
      p[k - 1] = to_pixels(matrix, part[k].point.x, part[k].point.y);
    if (part->header.type == CAIRO_PATH_MOVE_TO) {
      end_sub_path(&tracer, close_all);
      tracer.start = tracer.at = p[0];
    } else if (part->header.type == CAIRO_PATH_LINE_TO) {
      line_to(&tracer, p[0]);
    } else if (part->header.type == CAIRO_PATH_CURVE_TO) {
      curve_to(&tracer, p[0], p[1], p[2]);
    } else {
      end_sub_path(&tracer, TRUE);
    }
  }
  end_sub_path(&tracer, close_all);
  cairo_path_destroy(path);
}

void
st_fine_brush_fill(StFineBrush *brush, guint32 colour, double alpha)
{
  cairo_matrix_t matrix;

  cairo_get_matrix(brush->cr, &matrix);
  trace(brush, &matrix, TRUE);
  st_coverage_fill(brush->coverage, (gpointer)brush->edges->data, brush->n_edges,
                   cairo_get_fill_rule(brush->cr) == CAIRO_FILL_RULE_EVEN_ODD,
                   (StInk){colour, (float)alpha});
}

gboolean
st_fine_brush_stroke(StFineBrush *brush, guint32 colour, double alpha, double width)
{
  int n_dashes = cairo_get_dash_count(brush->cr);
  double dashes[2] = {0};
  cairo_matrix_t matrix;

  cairo_get_matrix(brush->cr, &matrix);
  if (width * matrix.xx > WIDEST_STROKE || (n_dashes != 0 && n_dashes != 2))
    return FALSE;
  cairo_get_dash(brush->cr, dashes, NULL);
  trace(brush, &matrix, FALSE);

  StLineStyle style = {width * matrix.xx, dashes[0] * matrix.xx, dashes[1] * matrix.xx,
                       cairo_get_line_cap(brush->cr) == CAIRO_LINE_CAP_BUTT};

  st_coverage_stroke(brush->coverage, (gpointer)brush->edges->data, brush->n_edges, &style,
                     (StInk){colour, (float)alpha});
  return TRUE;
}

void
st_fine_brush_disc(StFineBrush *brush, StPoint centre, double radius, guint32 colour, double alpha)
{
  cairo_matrix_t matrix;

  cairo_get_matrix(brush->cr, &matrix);
  st_coverage_disc(brush->coverage, to_pixels(&matrix, centre.x, centre.y), radius * matrix.xx,
                   (StInk){colour, (float)alpha});
}
