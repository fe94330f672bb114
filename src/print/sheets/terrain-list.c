/* What the umpire needs to build the table: how much of each terrain, and where each piece goes. */
#include "base/limits.h"
#include "base/text.h"
#include "draw/terrain.h"
#include "model/grid.h"
#include "print/sheets/blocks.h"
#include "print/sheets/parts.h"

#include <glib/gi18n.h>

enum {
  SWATCH_ROW = 17
};

/* In centimetres of table. Nobody makes a model of anything smaller. */
#define LEAST_BUILDING 0.5
#define LEAST_PIECE 2.0

typedef struct {
  const StShape *shape;
  StRect bounds; /* of what is on the table */
  double length; /* likewise, of a line */
} Piece;

/* Narrows the share of a stretch from `a` to `b` that lies between `low` and `high`. */
static void
narrow(double a, double b, double low, double high, double share[2])
{
  if (a != b) {
    share[0] = MAX(share[0], ((a < b ? low : high) - a) / (b - a));
    share[1] = MIN(share[1], ((a < b ? high : low) - a) / (b - a));
  } else if (a < low || a > high) {
    share[1] = 0;
  }
}

static Piece
piece_of(const StShape *shape, StRect table)
{
  Piece piece = {shape, ST_EMPTY_RECT, 0};
  StPath path = shape->points;
  gboolean is_area = ST_IS(shape, st_area_element);
  const StPoint corners[] = {
      {table.x0, table.y0}, {table.x1, table.y0}, {table.x1, table.y1}, {table.x0, table.y1}};

  for (guint i = is_area ? 0 : 1; i < path.n; i++) {
    StPoint a = path.points[(i + path.n - 1) % path.n], b = path.points[i];
    double share[] = {0, 1};

    narrow(a.x, b.x, table.x0, table.x1, share);
    narrow(a.y, b.y, table.y0, table.y1, share);
    if (share[0] >= share[1])
      continue;
    piece.length += st_distance(a, b) * (share[1] - share[0]);
    piece.bounds = st_rect_union(piece.bounds, st_rect_spanning(st_point_between(a, b, share[0]),
                                                                st_point_between(a, b, share[1])));
  }
  for (guint i = 0; is_area && i < G_N_ELEMENTS(corners); i++)
    if (st_ring_contains(path, corners[i]))
      piece.bounds = st_rect_union(piece.bounds, st_rect_around(corners[i], 0));
  piece.bounds = st_rect_intersection(piece.bounds, table);
  return piece;
}

/* Open ground is the cloth itself. */
static gboolean
is_worth_a_model(const StSheet *sheet, const Piece *piece)
{
  const StTerrain *terrain = st_ruleset_terrain(sheet->rules, piece->shape->terrain);
  double size = MAX(piece->bounds.x1 - piece->bounds.x0, piece->bounds.y1 - piece->bounds.y0);

  return terrain && terrain->look != ST_LOOK_OPEN &&
         round(size / sheet->map->metres_per_cm * 10) / 10 >=
             (st_look_is_building(terrain->look) || terrain->look == ST_LOOK_BRIDGE ? LEAST_BUILDING
                                                                                    : LEAST_PIECE);
}

static double
area_of(const StShape *area)
{
  double size = fabs(st_ring_area(area->points));

  ST_EACH(const StShape, hole, area, st_hole_element)
    size -= fabs(st_ring_area(hole->points));
  return MAX(size, 0);
}

static int
compare_sizes(gconstpointer first, gconstpointer second)
{
  const StRect *a = &((const Piece *)first)->bounds, *b = &((const Piece *)second)->bounds;
  double size_a = a->x1 - a->x0 + a->y1 - a->y0, size_b = b->x1 - b->x0 + b->y1 - b->y0;

  return (size_a < size_b) - (size_a > size_b);
}

/* The largest first. */
static GArray *
dup_pieces(const StSheet *sheet)
{
  GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));

  ST_EACH_CHILD(child, sheet->map) {
    if (!st_node_is_terrain(child))
      continue;

    Piece piece = piece_of((const StShape *)child, st_map_bounds(sheet->map));

    if (is_worth_a_model(sheet, &piece))
      g_array_append_val(pieces, piece);
  }
  g_array_sort(pieces, compare_sizes);
  return pieces;
}

static void
write_total(StTable *table, const StSheet *sheet, const StTerrain *terrain, const GArray *pieces)
{
  double step = st_grid_step(sheet->map), area = 0, length = 0;
  g_autoptr(GString) amount = g_string_new(NULL);
  int count = 0;

  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = &g_array_index(pieces, Piece, i);
    const StShape *shape = piece->shape;

    if (shape->terrain != terrain->id)
      continue;
    count++;
    if (ST_IS(shape, st_area_element))
      area += fmin(area_of(shape),
                   (piece->bounds.x1 - piece->bounds.x0) * (piece->bounds.y1 - piece->bounds.y0)) /
              step / step;
    else
      length += piece->length;
  }
  if (count == 0)
    return;
  if (area > 0)
    st_list_add(amount,
                st_sheet_format(sheet,
                                st_map_scale(sheet->map).unit == ST_UNIT_INCH ? _("%.0f in²")
                                                                              : _("%.0f cm²"),
                                ceil(area - 0.01)));
  if (length > 0)
    st_list_add(amount, st_sheet_on_table(sheet, ceil(length / step - 0.01) * step));

  StRect cell = st_table_row(table,
                             (const char *[]){NULL, st_rules_entry_name(terrain),
                                              st_sheet_number(sheet, count), amount->str},
                             SWATCH_ROW);

  st_paint_terrain_swatch(&(StPen){table->flow->pen.cr, 0.5}, terrain, sheet->map,
                          st_rect_grow(cell, -1.5));
}

static const char *
span(const StSheet *sheet, double from, double to)
{
  return st_sheet_format(sheet, "%g–%s", st_sheet_amount(sheet, from),
                         st_sheet_on_table(sheet, to));
}

static const char *
describe_size(const StSheet *sheet, const Piece *piece, const StTerrain *terrain)
{
  double scale = sheet->map->metres_per_cm, rise = st_shape_rise(piece->shape);
  int storeys = st_shape_storeys(piece->shape, terrain);

  if (ST_IS(piece->shape, st_line_element)) {
    const char *length = st_sheet_on_table(sheet, piece->length);
    const char *width = st_sheet_on_table(
        sheet, fmax(st_shape_width(piece->shape, terrain, scale), st_grid_step(sheet->map) / 10));

    if (rise == 0)
      return st_sheet_format(sheet, _("%s long, %s wide"), length, width);
    return st_sheet_format(
        sheet, rise > 0 ? _("%s long, %s wide, raised %g m") : _("%s long, %s wide, sunk %g m"),
        length, width, fabs(rise));
  }

  const char *size =
      st_sheet_format(sheet, "%g × %s", st_sheet_amount(sheet, piece->bounds.x1 - piece->bounds.x0),
                      st_sheet_on_table(sheet, piece->bounds.y1 - piece->bounds.y0));

  if (storeys > 1)
    return st_sheet_format(sheet, _("%s, %d storeys"), size, storeys);
  if (terrain->raises_ground)
    return st_sheet_format(sheet, _("%s, %g m high"), size,
                           st_shape_height(piece->shape, terrain, scale));
  return size;
}

static void
write_piece(StTable *table, const StSheet *sheet, const Piece *piece, const StTerrain *terrain)
{
  StRect box = piece->bounds;
  g_autofree char *squares = st_grid_dup_squares(sheet->map, box);

  st_table_row(table,
               (const char *[]){st_rules_entry_name(terrain), squares,
                                describe_size(sheet, piece, terrain), span(sheet, box.x0, box.x1),
                                span(sheet, box.y0, box.y1)},
               0);
}

static void
write_pieces(StFlow *flow, const StSheet *sheet, const GArray *pieces)
{
  const StColumn columns[] = {{_("Terrain"), 0.18},
                              {_("Squares"), 0.11},
                              {_("Size"), 0.37},
                              {_("From west edge"), 0.17},
                              {_("From north edge"), 0.17}};
  guint listed = MIN(pieces->len, ST_MAX_LISTED_TERRAIN), rest = pieces->len - listed;

  st_flow_heading(flow, _("Where each piece goes"));

  StTable table = st_table_begin(flow, columns, G_N_ELEMENTS(columns));

  /* From the lowest layer up, which is the order to lay them in. */
  for (int look = 0; look < ST_N_LOOKS; look++) {
    ST_EACH(const StTerrain, terrain, sheet->rules->tree, st_terrain_element)
      for (guint i = 0; i < listed && terrain->look == look; i++)
        if (g_array_index(pieces, Piece, i).shape->terrain == terrain->id)
          write_piece(&table, sheet, &g_array_index(pieces, Piece, i), terrain);
  }
  flow->y += 4;
  if (rest > 0)
    st_flow_text(
        flow,
        st_sheet_format(sheet,
                        ngettext("%u smaller piece is not listed. The true-scale map shows it.",
                                 "%u smaller pieces are not listed. The true-scale map shows them.",
                                 rest),
                        rest),
        &st_note_font);
}

void
st_write_terrain_list(const StSheet *sheet)
{
  const StColumn columns[] = {
      {NULL, 0.07}, {_("Terrain"), 0.33}, {_("Pieces"), 0.15}, {_("In all"), 0.45}};
  g_autoptr(GArray) pieces = dup_pieces(sheet);
  StFlow flow = st_sheet_open(sheet, _("Terrain list"), 0);

  flow.compact = TRUE;
  st_write_title(&flow, _("Terrain list"), _("For building the table, from the ground up"), NULL);
  if (pieces->len == 0) {
    st_flow_text(&flow, _("The table is all open ground."), &st_prose_font);
    return;
  }
  st_flow_heading(&flow, _("What you need"));

  StTable table = st_table_begin_styled(&flow, columns, G_N_ELEMENTS(columns), "lLl");

  ST_EACH(const StTerrain, terrain, sheet->rules->tree, st_terrain_element)
    write_total(&table, sheet, terrain, pieces);
  flow.y += 4;
  write_pieces(&flow, sheet, pieces);
  if (sheet->map->credit)
    st_flow_text(&flow, sheet->map->credit, &st_note_font);
}
