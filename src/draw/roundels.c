#include "draw/roundels.h"

#include <glib/gi18n.h>

enum {
  RED = 0xC0322B,
  BLUE = 0x23407E,
  YELLOW = 0xF0C43C,
  GREEN = 0x2E7D46,
  BLACK = 0x22201E
};

const StNation st_nations[] = {
    {"usa", N_("United States"), {BLUE, BLUE, ST_WHITE}, TRUE},
    {"britain", N_("Britain"), {BLUE, ST_WHITE, RED}, FALSE},
    {"germany", N_("Germany"), {BLACK, ST_WHITE, BLACK}, FALSE},
    {"soviet-union", N_("Soviet Union"), {RED, RED, YELLOW}, FALSE},
    {"france", N_("France"), {RED, ST_WHITE, BLUE}, FALSE},
    {"italy", N_("Italy"), {RED, ST_WHITE, GREEN}, FALSE},
    {"japan", N_("Japan"), {ST_WHITE, RED, RED}, FALSE},
    {"poland", N_("Poland"), {RED, ST_WHITE, ST_WHITE}, FALSE},
    {"finland", N_("Finland"), {ST_WHITE, BLUE, ST_WHITE}, FALSE},
    {"belgium", N_("Belgium"), {RED, YELLOW, BLACK}, FALSE},
    {0},
};

void
st_paint_roundel(const StPen *pen, StId nation, StPoint centre, double radius, StColour fallback)
{
  StNation plain = {.rings = {fallback, ST_WHITE, fallback}};
  const StNation *found = st_nations;

  while (found->id && g_strcmp0(found->id, nation) != 0)
    found++;
  if (!found->id)
    found = &plain;
  st_pen_circle(pen, centre, radius);
  st_pen_fill_and_stroke(pen, found->rings[0], ST_WHITE, radius * 0.14);
  st_pen_circle(pen, centre, radius * 0.62);
  st_pen_fill(pen, found->rings[1], 1);
  if (found->star)
    st_pen_star(pen, centre, 5, radius * 0.85, radius * 0.33);
  else
    st_pen_circle(pen, centre, radius * 0.32);
  st_pen_fill(pen, found->rings[2], 1);
}
