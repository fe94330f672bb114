#include "base/simplify.h"

/* Douglas and Peucker's method is quadratic at worst, so it sees only this many points at once. */
enum {
  WINDOW = 512
};

/* Returns `from` if none strays. */
static guint
find_stray(const StPoint *points, guint from, guint to, double tolerance)
{
  guint stray = from;

  for (guint i = from + 1; i < to; i++) {
    double distance =
        st_distance(points[i], st_segment_nearest(points[from], points[to], points[i]));

    if (distance > tolerance) {
      tolerance = distance;
      stray = i;
    }
  }
  return stray;
}

guint
st_path_simplify(StPath path, double tolerance)
{
  guint ends[WINDOW + 1], n_ends = 0, kept = MIN(path.n, 1);

  for (guint from = 0; from + 1 < path.n;) {
    if (n_ends == 0)
      ends[n_ends++] = MIN(from + WINDOW, path.n - 1);

    guint stray = find_stray(path.points, from, ends[n_ends - 1], tolerance);

    if (stray != from) {
      ends[n_ends++] = stray;
    } else {
      from = ends[--n_ends];
      path.points[kept++] = path.points[from];
    }
  }
  return kept;
}
