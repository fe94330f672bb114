#include "base/scribbles.h"

#include "base/limits.h"

gboolean
st_path_is_scribble(StPath path)
{
  if (path.n <= ST_MAX_WINDINGS)
    return FALSE;

  StRect box = st_path_bounds(path);
  double length = 0;

  for (const StPoint *p = path.points + 1; p < path.points + path.n; p++)
    length += fabs(p->x - p[-1].x) + fabs(p->y - p[-1].y);
  return length > ST_MAX_WINDINGS * (box.x1 - box.x0 + box.y1 - box.y0);
}

StPath
st_path_dup_thinned(StPath path)
{
  StPath thin = st_path_new(path.points, MIN(path.n, ST_MAX_WINDINGS));

  for (guint i = 1; i < thin.n; i++)
    thin.points[i] = path.points[(guint64)i * (path.n - 1) / (thin.n - 1)];
  return thin;
}
