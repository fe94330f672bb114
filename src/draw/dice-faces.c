#include "draw/dice-faces.h"

#include "base/dice.h"
#include "draw/lettering.h"

#define ORIGIN ((StPoint){0, 0})

static void
paint_pips(const StPen *pen, int face)
{
  /* A bit for each of the nine places, row by row. */
  static const guint pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};

  for (int place = 0; place < 9; place++) {
    int column = place % 3 - 1, row = place / 3 - 1;

    if (pips[face] >> place & 1)
      st_pen_circle(pen, (StPoint){column * 3.6, row * 3.6}, 1.35);
  }
  st_pen_fill(pen, ST_INK, 1);
}

static void
add_outline(const StPen *pen, int faces)
{
  static const struct {
    int faces;
    guint n;
    StPoint corners[6];
  } solids[] = {
      {4, 3, {{0, -8.4}, {8, 6.2}, {-8, 6.2}}},
      {8, 4, {{0, -8.2}, {7.8, 0}, {0, 8.2}, {-7.8, 0}}},
      {10, 6, {{0, -8.4}, {7.6, -1}, {7.6, 3}, {0, 7.6}, {-7.6, 3}, {-7.6, -1}}},
      {12, 5, {{0, -8}, {7.8, -2.3}, {4.9, 6.8}, {-4.9, 6.8}, {-7.8, -2.3}}},
      {20, 6, {{-4, -7}, {4, -7}, {7.8, 0}, {4, 7}, {-4, 7}, {-7.8, 0}}},
  };

  for (guint i = 0; i < G_N_ELEMENTS(solids); i++) {
    if (solids[i].faces == faces) {
      st_pen_path(pen, (StPath){(StPoint *)solids[i].corners, solids[i].n}, TRUE);
      return;
    }
  }
  if (faces == ST_D6)
    st_pen_box(pen, st_rect_around(ORIGIN, ST_DIE_POINTS / 2.0), 2.5);
  else
    st_pen_circle(pen, ORIGIN, ST_DIE_POINTS / 2.0 + 0.4);
}

void
st_paint_die_of_size(const StPen *pen, StPoint centre, int faces, int face)
{
  StPen own = st_pen_enter_points(pen, centre);
  char number[16];
  int digits = g_snprintf(number, sizeof number, "%d", face);

  add_outline(&own, faces);
  st_pen_fill_and_stroke(&own, ST_WHITE, ST_INK, 0.9);
  if (faces == ST_D6 && face >= 0 && face <= ST_D6)
    paint_pips(&own, face);
  else
    st_pen_text(&own, (StPoint){0, faces == 4 ? 1.4 : 0}, number,
                &(StFont){10.5 - 1.5 * digits, ST_INK, .bold = TRUE});
  cairo_restore(pen->cr);
}

void
st_paint_die(const StPen *pen, StPoint centre, int face)
{
  st_paint_die_of_size(pen, centre, ST_D6, face);
}
