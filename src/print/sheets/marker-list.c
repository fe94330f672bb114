#include "print/sheets/marker-list.h"

#include "base/prose.h"
#include "draw/marker-marks.h"
#include "model/grid.h"
#include "words/marker-words.h"

#include <glib/gi18n.h>

enum {
  ROW = 15,
  MOST_CORNERS = 8
};

static const char *
describe_place(const StSheet *sheet, const StMarker *marker)
{
  double scale = sheet->map->metres_per_cm;
  StPath path = marker->points.n > 0 ? marker->points : (StPath){(StPoint *)&marker->piece.at, 1};
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < MIN(path.n, MOST_CORNERS); i++)
    g_string_append_printf(text, "%s%s / %s", i > 0 ? " – " : "",
                           st_sheet_on_table(sheet, path.points[i].x),
                           st_sheet_on_table(sheet, path.points[i].y));
  if (path.n > MOST_CORNERS)
    g_string_append(text, " …");
  if (marker->points.n == 0)
    g_string_append_printf(text, _(", %s across"),
                           st_sheet_on_table(sheet, 2 * st_marker_radius(marker, scale)));
  return st_sheet_keep(sheet, g_string_free(text, FALSE));
}

static void
write_marker(StTable *table, const StSheet *sheet, const StPlacedMarker *placed)
{
  const StMarker *marker = placed->marker;
  const char *name =
      marker->name ? marker->name : st_ruleset_marker_name(sheet->rules, marker->type);
  g_autofree char *squares = st_grid_dup_squares(sheet->map, st_marker_bounds(marker, 0));
  const char *cells[] = {
      NULL, marker->hidden ? st_sheet_format(sheet, _("%s (hidden)"), name) : name,
      placed->side ? st_node_name(placed->side) : "–", squares, describe_place(sheet, marker)};
  StRect cell = st_table_row(table, cells, ROW);

  st_paint_marker_icon(&table->flow->pen, marker->type, st_rect_centre(cell), ROW - 3);
}

void
st_write_marker_list(StFlow *flow, const StSheet *sheet)
{
  g_autoptr(StPosition) start = st_position_new(sheet->scenario);
  const StColumn columns[] = {{NULL, 0.04},
                              {_("Marker"), 0.2},
                              {_("Side"), 0.14},
                              {_("Squares"), 0.1},
                              {_("From the west edge / from the north edge"), 0.52}};

  if (start->n_markers == 0)
    return;
  st_flow_heading_over(flow, _("Fortifications and smoke"), 3 * ROW);

  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "lLl");

  for (guint i = 0; i < start->n_markers && !st_flow_has_stopped(flow); i++)
    write_marker(&table, sheet, &start->markers[i]);
  flow->y += 4;
}

void
st_write_marker_rules(StFlow *flow, const StSheet *sheet)
{
  g_autoptr(GString) text = g_string_new(NULL);

  /* They run on, since the reference must fit the two sides of one sheet. */
  ST_EACH(const StTerrain, type, sheet->rules->tree, st_marker_type_element) {
    g_autofree char *effect = st_marker_type_dup_effect(sheet->rules, type->id);
    g_autofree char *name = st_prose_dup_from_plain(st_rules_entry_name(type));
    g_autofree char *words = st_prose_dup_from_plain(effect);

    g_string_append_printf(text, "**%s.** %s ", name, words);
  }
  if (text->len == 0)
    return;
  g_string_append_printf(
      text, "**%s** %s", _("Hidden markers."),
      _("A move ends where it runs into one of the enemy’s, and reveals it. One "
        "that gives cover is also revealed with a unit that is attacked in it."));
  st_flow_prose(flow, text->str, &(StFont){.size = 8.7, .colour = ST_INK});
}
