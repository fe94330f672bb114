/* The ground along a straight line, as sight and movement meet it. */
#pragma once

#include "rules/ground.h"

/* In metres: what is no more than this over an edge is still on the brink. */
#define ST_BRINK 0.2

enum {
  ST_PROFILE_ROOM = 48
};

/* A part of the line on which nothing changes, in metres from its start. */
typedef struct {
  double from, to;
  StFooting footing;
} StProfileSpan;

/* Keep it on the stack, with g_auto(), and do not copy it. */
typedef struct {
  StProfileSpan *spans; /* in order, from end to end; none if the line has no length */
  guint n;

  /* Private. */
  const StGround *ground;
  StPoint ends[2];
  int other_side; /* the hand that is still to try, or 0 */
  guint n_allocated;
  StProfileSpan room[ST_PROFILE_ROOM];
} StProfile;

void st_profile_init(StProfile *profile, const StGround *ground, StPoint from, StPoint to);
void st_profile_clear(StProfile *profile);

/* A line that touches a corner or runs along an edge has two profiles, a hair to either side, and
 * the kinder one counts. So it gets past one house, but not between two that touch. If there is a
 * second, this puts it in place of the first and returns TRUE. */
gboolean st_profile_try_other_side(StProfile *profile);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StProfile, st_profile_clear)
