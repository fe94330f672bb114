#include "print/sheets/forces.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/text.h"
#include "draw/counter-face.h"
#include "draw/roundels.h"
#include "model/grid.h"
#include "model/markers.h"
#include "model/unit-type.h"
#include "words/counter-words.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  FACE = 21,
  INDENT = FACE + 6,
  BANNER = 20,
  NARROWEST_TILE = 118,
  NARROWEST_WHOLE_TILE = 200,
  MOST_LINES = 8,
  LONGEST_UNBROKEN = 16
};

static const StFont tile_font = {.size = 7.6, .colour = ST_INK};

/* A counter with its words. The first `bold` bytes of `what` are the type's name. */
typedef struct {
  StFace face;
  guint count;
  const char *what;
  gsize bold;
  GString *who;
} Tile;

static void
clear_tile(gpointer tile)
{
  g_string_free(((Tile *)tile)->who, TRUE);
}

static GArray *
tiles_new(void)
{
  GArray *tiles = g_array_new(FALSE, FALSE, sizeof(Tile));

  g_array_set_clear_func(tiles, clear_tile);
  return tiles;
}

/* All that units must share to be listed together. */
static const char *
describe(const StSheet *sheet, const StUnit *unit, gboolean whole)
{
  GString *text = g_string_new(st_sheet_keep(sheet, st_unit_dup_description(unit, sheet->rules)));
  g_autofree char *figures = st_unit_dup_own_figures(unit, sheet->rules);
  g_autofree char *cost = st_cost_dup_text(whole ? unit->cost : ST_UNSET);

  if (unit->figures > 0)
    st_list_add(text,
                st_sheet_format(sheet, ngettext("%d figure", "%d figures", (gulong)unit->figures),
                                unit->figures));
  if (cost)
    st_list_add(text, cost);
  if (figures)
    g_string_append_printf(text, "\n%s", figures);
  if (whole && !st_point_is_set(st_piece_place(&unit->piece)))
    g_string_append_printf(text, "\n%s",
                           st_sheet_keep(sheet, st_piece_dup_whereabouts(&unit->piece)));
  if (whole && unit->note && *unit->note)
    g_string_append_printf(text, "\n%s", unit->note);
  return st_sheet_keep(sheet, g_string_free(text, FALSE));
}

/* "Able (HIP 2, C4)". NULL if there is nothing to tell. */
static const char *
name_and_place(const StSheet *sheet, const StUnit *unit)
{
  const StPiece *hip = st_node_enclosing(unit, &st_hip_element);
  StPoint at = st_piece_place(&unit->piece);
  g_autoptr(GString) place = g_string_new(NULL);

  if (hip)
    st_list_add(place, st_sheet_format(sheet, _("HIP %d"), hip->number));
  if (st_point_is_set(at))
    st_list_add(place, st_sheet_keep(sheet, st_grid_dup_square(sheet->map, at)));
  if (place->len == 0)
    return unit->name;
  return unit->name ? st_sheet_keep(sheet, g_strconcat(unit->name, " (", place->str, ")", NULL))
                    : st_sheet_format(sheet, "%s", place->str);
}

static GArray *
dup_tiles(const StSheet *sheet, const GPtrArray *units, gboolean whole)
{
  GArray *tiles = tiles_new();
  g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);

  for (ST_POINTERS(const StUnit, unit, units)) {
    const char *what = describe(sheet, unit, whole);
    const char *who = whole ? name_and_place(sheet, unit) : unit->name;

    if (!g_hash_table_contains(places, what)) {
      Tile tile = {st_face_of_piece(&unit->piece, sheet->side, sheet->rules), 0, what,
                   strcspn(what, ","), g_string_new(NULL)};

      g_hash_table_insert(places, (gpointer)what, GUINT_TO_POINTER(tiles->len));
      g_array_append_val(tiles, tile);
    }

    Tile *tile = &g_array_index(tiles, Tile, GPOINTER_TO_UINT(g_hash_table_lookup(places, what)));

    tile->count++;
    if (who)
      st_list_add(tile->who, who);
  }
  return tiles;
}

static void
add_style(PangoAttrList *styles, PangoAttribute *style, gsize start, gsize end)
{
  style->start_index = (guint)start;
  style->end_index = (guint)end;
  pango_attr_list_insert(styles, style);
}

/* So that lines break between its items, and not in "quality 4" or "B Company". */
static void
append_list(GString *text, const char *list)
{
  /* A layout shows no more. */
  while (*list && text->len <= ST_MAX_LAYOUT_BYTES) {
    gsize gap = strspn(list, ",\n ");
    gsize length = MIN(strcspn(list + gap, ",\n"), ST_MAX_LAYOUT_BYTES + 1);
    g_autoptr(GString) item = g_string_new_len(list + gap, (gssize)length);

    if (g_utf8_strlen(item->str, -1) <= LONGEST_UNBROKEN)
      g_string_replace(item, " ", "\u00A0", 0);
    g_string_append(g_string_append_len(text, list, (gssize)gap), item->str);
    list += gap + length;
  }
}

/* Pango would set all of it, and only then cut it short. Letters average over a quarter em. */
static void
cut_to_lines(GString *text, double width)
{
  glong most = (glong)(MOST_LINES * width / (tile_font.size / 4));

  if (g_utf8_strlen(text->str, -1) > most)
    g_string_append(
        g_string_truncate(text, (gsize)(g_utf8_offset_to_pointer(text->str, most) - text->str)),
        "…");
}

static PangoLayout *
dup_caption(const StFlow *flow, const Tile *tile, double width)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(PangoAttrList) styles = pango_attr_list_new();

  if (tile->count > 1)
    g_string_printf(text, "%u\u00A0×\u00A0", tile->count);
  g_string_append_len(text, tile->what, (gssize)tile->bold);
  add_style(styles, pango_attr_weight_new(PANGO_WEIGHT_BOLD), 0, text->len);
  append_list(text, tile->what + tile->bold);
  add_style(styles, pango_attr_style_new(PANGO_STYLE_ITALIC), text->len, G_MAXUINT);
  if (tile->who->len > 0)
    append_list(g_string_append_c(text, '\n'), tile->who->str);
  cut_to_lines(text, width);

  PangoLayout *layout = st_layout_new(text->str, &tile_font);

  pango_layout_set_attributes(layout, styles);
  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_height(layout, pango_units_from_double(MOST_LINES * tile_font.size * 1.4));
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return st_paragraph_cache_exchange(flow->paragraphs, layout, &tile_font);
}

static void
write_row(StFlow *flow, const Tile *tiles, guint n, double pitch)
{
  g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_object_unref);
  double height = FACE;

  for (guint i = 0; i < n; i++) {
    g_ptr_array_add(captions, dup_caption(flow, &tiles[i], pitch - INDENT - 3));
    height = MAX(height, st_layout_size(captions->pdata[i]).y);
  }
  st_flow_need(flow, height);
  for (guint i = 0; i < n && !st_flow_is_trial(flow); i++) {
    double left = flow->body.x0 + i * pitch;
    double slack = MAX(FACE - st_layout_size(captions->pdata[i]).y, 0);

    st_paint_face(&flow->pen, &tiles[i].face,
                  (StPoint){left + 1 + FACE / 2.0, flow->y + 0.5 + FACE / 2.0}, FACE);
    st_pen_layout(&flow->pen, (StPoint){left + INDENT, flow->y + slack / 2}, captions->pdata[i],
                  &tile_font);
  }
  st_flow_advance(flow, height + 4);
}

static void
write_tiles(StFlow *flow, const GArray *tiles, double narrowest)
{
  guint across = MAX((guint)(st_flow_width(flow) / narrowest), 1);

  for (guint i = 0; i < tiles->len && !st_flow_has_stopped(flow); i += across)
    write_row(flow, &g_array_index(tiles, Tile, i), MIN(across, tiles->len - i),
              st_flow_width(flow) / across);
}

static void
add_flags(GArray *tiles, const StSheet *sheet, const char *what, const char *detail)
{
  Tile tile = {{.nation = sheet->side->nation,
                .palette = (int)st_side_palette(sheet->side),
                .kind = ST_COUNTER_FLAG},
               1,
               what,
               strlen(what),
               g_string_new(detail)};

  g_array_append_val(tiles, tile);
}

void
st_write_seen_forces(StFlow *flow, const StSheet *sheet)
{
  g_autoptr(GPtrArray) units = st_sheet_dup_units(sheet, NULL);
  g_autoptr(GArray) tiles = dup_tiles(sheet, units, FALSE);
  guint n_flags = st_node_count(sheet->side, &st_flag_element);

  if (n_flags > 0)
    add_flags(tiles, sheet,
              st_sheet_format(sheet, ngettext("%u hidden counter", "%u hidden counters", n_flags),
                              n_flags),
              _("Real or fake"));
  if (tiles->len == 0)
    st_flow_text(
        flow, sheet->side->unplaced ? _("Sets up in secret.") : _("Nothing starts on the table."),
        &st_note_font);
  write_tiles(flow, tiles, NARROWEST_TILE);
}

static void
write_subheading(StFlow *flow, const StSheet *sheet, const char *text)
{
  flow->y += 1.5;
  st_flow_need(flow, 18 + FACE + 10);
  st_flow_text(flow, text, &(StFont){8.5, st_side_line_colour(sheet->side), .bold = TRUE});
  flow->y -= 1.5;
  st_flow_rule(flow, ST_RULE, 0.4);
  flow->y += 3.5;
}

static const char *
name_platoon(const StSheet *sheet, const StGroup *platoon)
{
  const StGroup *player = st_node_find(sheet->side, &st_player_element, platoon->player);
  g_autofree char *cost = st_cost_dup_text(st_cost_of_units(sheet->side, platoon->id));
  const char *name = st_node_name(platoon);

  player = player ? player : st_node_child(sheet->side, &st_player_element);
  if (player)
    name = st_sheet_format(sheet, _("%s, played by %s"), name, st_node_name(player));
  return cost ? st_sheet_format(sheet, "%s (%s)", name, cost) : name;
}

static void
add_fakes(GArray *tiles, const StSheet *sheet)
{
  guint n = st_node_count(sheet->side, &st_fake_element);
  g_autoptr(GString) squares = g_string_new(NULL);

  ST_EACH(const StPiece, fake, sheet->side, st_fake_element)
    if (st_point_is_set(fake->at))
      st_list_add(squares, st_sheet_keep(sheet, st_grid_dup_square(sheet->map, fake->at)));
  if (n > 0)
    add_flags(tiles, sheet, st_sheet_format(sheet, ngettext("%u fake", "%u fakes", n), n),
              squares->str);
}

static void
write_markers(StFlow *flow, const StSheet *sheet)
{
  g_autoptr(GString) list = g_string_new(NULL);

  ST_EACH(const StMarker, marker, sheet->side, st_marker_element) {
    g_autofree char *place =
        st_marker_is_placed(marker)
            ? st_grid_dup_squares(sheet->map, marker->points.n > 0
                                                  ? st_path_bounds(marker->points)
                                                  : st_rect_around(marker->piece.at, 0))
            : st_piece_dup_whereabouts(&marker->piece);

    st_list_add(list, st_sheet_format(sheet, marker->hidden ? _("%s (hidden, %s)") : "%s (%s)",
                                      st_marker_name(marker), place));
  }
  if (list->len > 0)
    st_flow_item(flow, _("Markers:"), list->str, &tile_font);
}

void
st_write_whole_forces(StFlow *flow, const StSheet *sheet)
{
  g_autoptr(GPtrArray) others = st_sheet_dup_units(sheet, NULL);
  g_autoptr(GArray) rest = dup_tiles(sheet, others, TRUE);
  gboolean has_platoons = FALSE;

  ST_EACH(const StGroup, platoon, sheet->side, st_formation_element) {
    g_autoptr(GPtrArray) units = st_sheet_dup_units(sheet, platoon);
    g_autoptr(GArray) tiles = dup_tiles(sheet, units, TRUE);

    if (tiles->len > 0)
      write_subheading(flow, sheet, name_platoon(sheet, platoon));
    has_platoons |= tiles->len > 0;
    write_tiles(flow, tiles, NARROWEST_WHOLE_TILE);
  }
  if (!sheet->player)
    add_fakes(rest, sheet);
  if (rest->len > 0 && has_platoons)
    write_subheading(flow, sheet, others->len > 0 ? _("Other units") : _("Fakes"));
  write_tiles(flow, rest, NARROWEST_WHOLE_TILE);
  write_markers(flow, sheet);

  g_autofree char *cost = st_cost_dup_text(st_cost_of_units(sheet->side, NULL));

  if (cost)
    st_flow_item(flow, _("Total:"), cost, &tile_font);
}

static void
write_banner(StFlow *flow, const StSheet *sheet)
{
  const StSide *side = sheet->side;
  StColour colour = st_side_line_colour(side);
  gboolean pale = st_pen_saves_ink(&flow->pen);
  const StFont font = {10.5, pale ? colour : 0xFFFFFF, .bold = TRUE, .serif = TRUE};
  g_autoptr(PangoLayout) name = st_layout_new(
      side->sniper_number > 0 ? st_sheet_format(sheet, _("%s (sniper number %d)"),
                                                st_node_name(side), side->sniper_number)
                              : st_node_name(side),
      &font);

  pango_layout_set_width(name, pango_units_from_double(st_flow_width(flow) - BANNER - 10));
  pango_layout_set_height(name, 60 * PANGO_SCALE);
  pango_layout_set_ellipsize(name, PANGO_ELLIPSIZE_END);

  double height = st_layout_size(name).y + 5;

  st_flow_need(flow, height + FACE + 14);
  st_pen_box(&flow->pen, (StRect){flow->body.x0, flow->y, flow->body.x1, flow->y + height}, 0);
  st_pen_fill_and_stroke(&flow->pen, pale ? 0xFFFFFF : colour, colour, 0.6);

  StPoint centre = {flow->body.x0 + 1 + BANNER / 2.0, flow->y + height / 2};

  st_pen_disc(&flow->pen, centre, 7.8, 0xFFFFFF, 1);
  st_paint_roundel(&flow->pen, side->nation, centre, 7, colour);
  st_pen_layout(&flow->pen, (StPoint){flow->body.x0 + BANNER + 5, flow->y + 2.5}, name, &font);
  st_flow_advance(flow, height + 5);
}

void
st_write_sides(StFlow *flow, const StSheet *sheet, gboolean apart, StSideWriter write)
{
  StSheet of_side = *sheet;
  guint abreast = MIN(st_node_count(sheet->scenario, &st_side_element), 2), index = 0;

  ST_EACH(const StSide, side, sheet->scenario, st_side_element) {
    if (st_flow_has_stopped(flow))
      break;
    if (index++ % 2 == 0) {
      st_flow_set_columns(flow, 1);
      st_flow_need(flow, BANNER + 2 * FACE + 14);
      st_flow_set_columns(flow, abreast);
    } else if (apart || flow->column == 0) {
      st_flow_new_column(flow);
    } else {
      flow->y += 6;
    }
    of_side.side = side;
    write_banner(flow, &of_side);
    write(flow, &of_side);
  }
  st_flow_set_columns(flow, 1);
}
