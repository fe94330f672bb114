#include "draw/underlay.h"

#define RADIANS (G_PI / 180)

cairo_matrix_t
st_underlay_get_matrix(const StUnderlay *underlay)
{
  double width = underlay->width, down = width * underlay->stretch;
  cairo_matrix_t shape = {.xx = width, .xy = down * tan(underlay->slant * RADIANS), .yy = down};
  cairo_matrix_t matrix;

  cairo_matrix_init_translate(&matrix, underlay->at.x, underlay->at.y);
  cairo_matrix_rotate(&matrix, underlay->angle * RADIANS);
  cairo_matrix_multiply(&matrix, &shape, &matrix);
  return matrix;
}

static double
rounded(double value, double parts)
{
  return round(value * parts) / parts + 0.0;
}

static gboolean
may_hold(const char *attribute, double value)
{
  const StValueType *type = st_element_field(&st_underlay_element, attribute)->type;

  return value >= type->min && value <= type->max;
}

gboolean
st_underlay_set_matrix(StUnderlay *underlay, const cairo_matrix_t *matrix)
{
  double width = hypot(matrix->xx, matrix->yx);
  /* The picture's left edge, along its top edge and across it. */
  double along = (matrix->xx * matrix->xy + matrix->yx * matrix->yy) / width;
  double down = (matrix->xx * matrix->yy - matrix->yx * matrix->xy) / width;
  double stretch = rounded(down / width, 1e5), slant = rounded(atan2(along, down) / RADIANS, 1e3);

  if (!may_hold("width", width) || !may_hold("stretch", stretch) || !may_hold("slant", slant) ||
      !(MAX(fabs(matrix->x0), fabs(matrix->y0)) <= st_metres_type.max))
    return FALSE;
  underlay->at = st_point_round((StPoint){matrix->x0, matrix->y0});
  underlay->width = rounded(width, 100);
  underlay->angle = rounded(atan2(matrix->yx, matrix->xx) / RADIANS, 1e3);
  underlay->stretch = stretch;
  underlay->slant = slant;
  return TRUE;
}

void
st_underlay_get_corners(const StUnderlay *underlay, StPoint corners[4])
{
  cairo_matrix_t matrix = st_underlay_get_matrix(underlay);
  double aspect = st_picture_data_get_aspect(underlay->data);

  for (guint i = 0; i < 4; i++) {
    corners[i] = (StPoint){i == 1 || i == 2, i >= 2 ? aspect : 0};
    cairo_matrix_transform_point(&matrix, &corners[i].x, &corners[i].y);
  }
}

void
st_paint_underlay(const StPen *pen, const StRaster *picture, const cairo_matrix_t *matrix,
                  double opacity)
{
  if (!picture->pixels)
    return;
  cairo_save(pen->cr);
  cairo_transform(pen->cr, matrix);
  st_paint_raster(pen, picture, (StRect){0, 0, 1, (double)picture->height / picture->width},
                  opacity);
  cairo_restore(pen->cr);
}
