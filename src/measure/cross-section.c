#include "measure/cross-section.h"

#include "rules/profile.h"

static void
add_span(StCrossSection *section, const StProfileSpan *span)
{
  const StGroundFeature *top = span->footing.top;
  double per_metre = ST_SECTION_SLICES / section->length;

  if (!top || !top->terrain->blocks_sight || top->terrain->raises_ground)
    return;
  for (int i = (int)(span->from * per_metre); i < MIN(span->to * per_metre, ST_SECTION_SLICES);
       i++) {
    StSlice *slice = &section->slices[i];

    if (slice->ground + top->stacking.height > slice->top)
      *slice = (StSlice){slice->ground, slice->ground + top->stacking.height, top->terrain};
  }
}

void
st_cross_section_init(StCrossSection *section, const StGround *ground, StEye from, StEye to)
{
  g_auto(StProfile) profile;

  section->length = st_distance(from.at, to.at);
  section->start = st_eye_level(ground, from);
  section->end = st_eye_level(ground, to);
  section->stop = st_distance(from.at, st_obstacle_between(ground, from, to).at);
  section->lowest = fmin(section->start, section->end);
  section->highest = fmax(section->start, section->end);
  for (int i = 0; i < ST_SECTION_SLICES; i++) {
    double level =
        st_ground_level(ground, st_point_between(from.at, to.at, (i + 0.5) / ST_SECTION_SLICES));

    section->slices[i] = (StSlice){level, level, NULL};
  }
  st_profile_init(&profile, ground, from.at, to.at);
  for (guint i = 0; i < profile.n; i++)
    add_span(section, &profile.spans[i]);
  for (int i = 0; i < ST_SECTION_SLICES; i++) {
    section->lowest = fmin(section->lowest, section->slices[i].ground);
    section->highest = fmax(section->highest, section->slices[i].top);
  }
}
