#include "draw/terrain-looks.h"

gboolean
st_look_is_line(StLook look)
{
  return (look >= ST_LOOK_STREAM && look <= ST_LOOK_WALL) || look == ST_LOOK_FENCE;
}

void
st_feature_trace(const StPen *pen, const StFeature *feature)
{
  for (guint i = 0; i < feature->n_rings; i++)
    st_pen_path(pen, feature->rings[i], feature->is_area);
}
