#include "app/canvas/viewport.h"

enum {
  MARGIN = 16,
  COMFORT = 48,
  MOST_ENLARGEMENT = 200
};

void
st_viewport_settle(StViewport *viewport)
{
  double fit = fmin(fmax(viewport->size.x - 2 * MARGIN, 32) / viewport->extent.x,
                    fmax(viewport->size.y - 2 * MARGIN, 32) / viewport->extent.y);
  StRect map = {0, 0, viewport->extent.x, viewport->extent.y};

  viewport->zoom = viewport->fitted ? fit : CLAMP(viewport->zoom, fit / 2, fit * MOST_ENLARGEMENT);
  viewport->centre = viewport->fitted ? st_rect_centre(map) : st_point_clamp(viewport->centre, map);
}

StPoint
st_viewport_origin(const StViewport *viewport)
{
  return (StPoint){round(viewport->size.x / 2 - viewport->centre.x * viewport->zoom),
                   round(viewport->size.y / 2 - viewport->centre.y * viewport->zoom)};
}

StPoint
st_viewport_ground_at(const StViewport *viewport, StPoint pixel)
{
  StPoint origin = st_viewport_origin(viewport);

  return (StPoint){(pixel.x - origin.x) / viewport->zoom, (pixel.y - origin.y) / viewport->zoom};
}

void
st_viewport_pan(StViewport *viewport, StPoint pixels)
{
  viewport->centre.x -= pixels.x / viewport->zoom;
  viewport->centre.y -= pixels.y / viewport->zoom;
  viewport->fitted = FALSE;
  st_viewport_settle(viewport);
}

void
st_viewport_zoom(StViewport *viewport, double factor, StPoint pixel)
{
  double before = viewport->zoom;

  viewport->zoom *= factor;
  viewport->fitted = FALSE;
  st_viewport_settle(viewport);

  double growth = 1 - viewport->zoom / before;

  st_viewport_pan(viewport, (StPoint){(pixel.x - viewport->size.x / 2) * growth,
                                      (pixel.y - viewport->size.y / 2) * growth});
}

static double
centre_showing(double centre, double reach, double from, double to)
{
  return to - from > 2 * reach ? (from + to) / 2 : CLAMP(centre, to - reach, from + reach);
}

void
st_viewport_reveal(StViewport *viewport, StRect ground)
{
  if (viewport->fitted || !(ground.x0 <= ground.x1))
    return;
  viewport->centre.x = centre_showing(
      viewport->centre.x, (viewport->size.x / 2 - COMFORT) / viewport->zoom, ground.x0, ground.x1);
  viewport->centre.y = centre_showing(
      viewport->centre.y, (viewport->size.y / 2 - COMFORT) / viewport->zoom, ground.y0, ground.y1);
  st_viewport_settle(viewport);
}
