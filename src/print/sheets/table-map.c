/* The whole map at true scale, to play on. */
#include "draw/map-marks.h"
#include "draw/marker-marks.h"
#include "draw/terrain.h"
#include "print/sheets/page-map.h"
#include "print/sheets/parts.h"
#include "print/sheets/true-scale.h"

#include <glib/gi18n.h>

/* `place_names` are those of the whole table, so that every tile agrees on where objectives' go. */
static void
paint(const StPen *ground, const StSheet *sheet, gconstpointer place_names)
{
  g_auto(StLabelSpace) space = st_label_space_copy(place_names);
  StColour paper = st_pen_set_paper(ground, st_theme_colours(sheet->map)->paper);

  st_paint_terrain(ground, sheet->pack->plan);
  st_paint_objectives(ground, sheet->scenario);
  st_paint_set_up_markers(ground, sheet->scenario);
  st_paint_place_names(ground, sheet->map, NULL, NULL);
  st_paint_objective_names(ground, sheet->scenario, sheet->rules, &space);
  st_pen_set_paper(ground, paper);
}

static void
paint_small(const StPen *pen, const StSheet *sheet, StRect box, gconstpointer data)
{
  st_paint_bare_map(pen, sheet, box, FALSE);
}

void
st_write_table_map(const StSheet *sheet)
{
  g_auto(StLabelSpace) place_names = st_label_space_new(st_map_bounds(sheet->map));

  st_reserve_place_names(sheet->map, ST_TRUE_SCALE_POINT / st_sheet_points(sheet, 1), &place_names);
  st_write_true_scale(sheet, &(StTrueScale){_("Table map"), sheet->pack->options->poster, paint,
                                            paint_small, &place_names});
}
