/* Whether dice of one size fell as evenly as fair ones do. */
#pragma once

#include <glib.h>

enum {
  ST_MOST_FACE_GROUPS = 20
};

/* A die of more than 20 faces is counted in groups of this many, the last of which may be short. */
int st_face_group_width(int faces);
int st_face_groups(int faces);
/* The chance that a fair die falls in that group, counted from 0. */
double st_face_group_chance(int faces, int group);

/* The chance that fair dice fall as unevenly as `counts`, one for each group, by Pearson's test.
 * NAN with fewer than five dice for each group. */
double st_fairness(int faces, const guint *counts);
