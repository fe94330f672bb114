#include "review/fairness.h"

#include <math.h>

int
st_face_group_width(int faces)
{
  return faces <= ST_MOST_FACE_GROUPS ? 1 : (faces + 9) / 10;
}

int
st_face_groups(int faces)
{
  return (faces + st_face_group_width(faces) - 1) / st_face_group_width(faces);
}

double
st_face_group_chance(int faces, int group)
{
  int width = st_face_group_width(faces);

  return (double)MIN(width, faces - group * width) / faces;
}

/* With whole degrees of freedom the tail is a finite sum. */
static double
chi_squared_tail(double x, int degrees)
{
  gboolean odd = degrees % 2 == 1;
  double tail = odd ? erfc(sqrt(x / 2)) : 0;
  double term = exp(-x / 2) * (odd ? sqrt(2 * x / G_PI) : 1);

  for (int k = odd ? 3 : 2; k <= degrees; k += 2) {
    tail += term;
    term *= x / k;
  }
  return tail;
}

double
st_fairness(int faces, const guint *counts)
{
  int groups = st_face_groups(faces);
  double n = 0, x = 0;

  for (int i = 0; i < groups; i++)
    n += counts[i];
  if (n < 5 * groups || groups < 2)
    return NAN;
  for (int i = 0; i < groups; i++) {
    double due = n * st_face_group_chance(faces, i);

    x += (counts[i] - due) * (counts[i] - due) / due;
  }
  return chi_squared_tail(x, groups - 1);
}
