#include "draw/counter-face.h"

#include "draw/lettering.h"
#include "draw/roundels.h"
#include "draw/silhouettes.h"
#include "draw/symbols.h"
#include "model/unit-type.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

/* A face is drawn in a square of this many units, about the origin. */
enum {
  SIDE = 30,
  WEAPON = 7
};

G_STATIC_ASSERT(sizeof(StFace) ==
                2 * sizeof(gpointer) +
                    (16 + ST_MOST_SHOWN_TYPES + 2 * ST_MOST_SHOWN_TRACKS) * sizeof(int));

const StSideColours *
st_side_colours(guint palette)
{
  static const StSideColours colours[] = {
      {0xB5D0EA, 0x14304F, 0x1F5AA6, FALSE},
      {0x9A3028, ST_WHITE, 0x9A3028, FALSE},
      {0xEBD27F, 0x3F3005, 0x8A6A00, FALSE},
      {0x2F5D3A, ST_WHITE, 0x2F5D3A, FALSE},
  };

  return &colours[palette % G_N_ELEMENTS(colours)];
}

StSideColours
st_side_colours_for(const StPen *pen, guint palette)
{
  StSideColours colours = *st_side_colours(palette);

  if (!st_pen_saves_ink(pen))
    return colours;
  return (StSideColours){0xFFFFFF, colours.line, colours.line, colours.ink == ST_WHITE};
}

StColour
st_side_line_colour(const StSide *side)
{
  return side ? st_side_colours(st_side_palette(side))->line : ST_INK;
}

static int
symbol_of(const StRuleset *rules, StId type_id)
{
  const StType *type = st_ruleset_unit_type(rules, type_id);

  return type ? type->symbol : ST_SYMBOL_PLAIN;
}

StFace
st_face_of_piece(const StPiece *piece, const StSide *side, const StRuleset *rules)
{
  StFace face = {
      .nation = side->nation, .palette = (int)st_side_palette(side), .kind = st_piece_kind(piece)};
  const StScenario *scenario = st_node_enclosing(side, &st_scenario_element);

  face.silhouettes = scenario && scenario->silhouettes;
  if (face.kind == ST_COUNTER_UNIT) {
    const StUnit *unit = (const StUnit *)piece;
    const StIllustration *picture = st_node_child(unit, &st_illustration_element);

    face.picture = picture ? st_counter_picture(picture->data) : NULL;
    face.symbol = symbol_of(rules, unit->type);
    face.quality = st_unit_shows_quality(unit, rules) ? unit->quality : 0;
    face.rating = unit->rating;
    face.armed = st_node_child(unit, &st_weapon_element) != NULL;
  } else if (face.kind == ST_COUNTER_HIP) {
    face.number = piece->number;
  }
  return face;
}

static void
add_stance(StFace *face, const StPosition *position, const StCounter *counter,
           const StRuleset *rules)
{
  face->storey = counter->storey;
  if (counter->kind != ST_COUNTER_UNIT)
    return;

  const StType *type = counter->facing != ST_UNSET || position->has_passengers
                           ? st_unit_type(rules, st_counter_unit(counter))
                           : NULL;

  if (!type)
    return;
  if (type->vehicle || st_type_is_carrier(type))
    for (const StCounter *unit = NULL; (unit = st_position_next_aboard(position, counter, unit));)
      face->passengers++;
  face->has_facing = counter->facing != ST_UNSET && st_type_has_facing(type);
  /* Nobody could see less, and faces that are alike share a picture. */
  face->facing = face->has_facing ? (counter->facing + 2) / 5 * 5 % 360 : 0;
}

StFace
st_face_of_counter(const StPosition *position, const StCounter *counter, const StRuleset *rules)
{
  StFace face = st_face_of_piece(counter->piece, counter->side, rules);

  face.status = counter->status;
  face.suppression = counter->suppression;
  add_stance(&face, position, counter, rules);

  StTracks tracks = st_position_tracks(position, counter);

  for (guint i = 0, n = 0; i < tracks.n && n < ST_MOST_SHOWN_TRACKS; i++) {
    if (tracks.items[i].value == 0)
      continue;
    face.tracks[n].letter = g_unichar_toupper(g_utf8_get_char(tracks.items[i].name));
    face.tracks[n++].value = tracks.items[i].value;
  }
  if (counter->typed) {
    StIds types = st_position_dup_types(position, counter);

    for (guint i = 0; i < MIN(types.n, ST_MOST_SHOWN_TYPES); i++)
      face.shown[face.n_shown++] = symbol_of(rules, types.items[i]);
    g_free(types.items);
  }
  return face;
}

static void
write_number(const StPen *pen, StPoint at, int number, double size, StColour colour)
{
  char text[16];
  int digits = g_snprintf(text, sizeof text, "%d", number);

  st_pen_text(pen, at, text,
              &(StFont){digits > 2 ? size * 2 / digits : size, colour, .bold = TRUE});
}

void
st_paint_emblem(const StPen *pen, const StFace *face, StRect frame, StColour ink)
{
  double more = (frame.y1 - frame.y0) / 8;
  StRect larger = {frame.x0 - 1.5 * more, frame.y0 - more, frame.x1 + 1.5 * more,
                   frame.y1 + more / 3};

  if (face->picture)
    st_paint_counter_picture(pen, face->picture, larger);
  else if (face->silhouettes && face->symbol != ST_SYMBOL_PLAIN)
    st_paint_silhouette(pen, face->symbol, larger, ink);
  else
    st_paint_symbol(pen, face->symbol, frame, ink);
}

/* A little gun on its bipod, `WEAPON` wide, for a unit that carries a support weapon. */
static void
paint_weapon(const StPen *pen, StPoint at, StColour ink)
{
  st_pen_line(pen, (StPoint){at.x, at.y - 1.6}, (StPoint){at.x + WEAPON, at.y - 1.6});
  st_pen_path(
      pen,
      (StPath){
          (StPoint[]){{at.x + 2.6, at.y + 3.2}, {at.x + 4.4, at.y - 1.6}, {at.x + 6.2, at.y + 3.2}},
          3},
      FALSE);
  st_pen_stroke(pen, ink, 1, 1);
  st_pen_line(pen, (StPoint){at.x, at.y - 1.1}, (StPoint){at.x + 3, at.y - 1.1});
  st_pen_stroke(pen, ink, 1, 2.4);
}

static void
paint_unit(const StPen *pen, const StFace *face, StColour ink)
{
  g_autoptr(GString) values = g_string_new(NULL);
  gboolean has_staff =
      face->symbol == ST_SYMBOL_HEADQUARTERS && !face->silhouettes && !face->picture;

  if (face->quality > 0)
    g_string_printf(values, "%d", face->quality);
  if (face->rating > 0)
    g_string_append_printf(values, values->len > 0 ? "\u2009−%d" : "−%d", face->rating);
  st_paint_emblem(pen, face,
                  values->len > 0 || face->armed ? (StRect){-10.5, -11, 10.5, 3}
                                                 : (StRect){-11.5, -8, 11.5, 8},
                  ink);

  const StFont font = {face->armed && face->rating > 0 ? 6.3 : 9.5, ink, .bold = TRUE};
  g_autoptr(PangoLayout) layout = st_pen_dup_layout(pen, values->str, &font);
  StPoint size = st_layout_size(layout);
  double width = size.x + (face->armed ? WEAPON + 1.5 : 0);
  double left = has_staff ? fmax(-width / 2, -8.6) : -width / 2;

  st_pen_layout(pen, (StPoint){left, 9 - size.y / 2}, layout, &font);
  if (face->armed)
    paint_weapon(pen, (StPoint){left + size.x + 1.5, 9.2}, ink);
}

/* A round badge while it is fresh, a square when pinned, a pointed one when routed. */
static void
paint_suppression(const StPen *pen, const StFace *face)
{
  StPoint at = {14, -14};
  StColour ink = face->status == ST_ROUTED ? ST_WHITE : ST_INK;

  if (face->status == ST_ROUTED) {
    st_pen_star(pen, at, 2, 11.5, 11.5);
    st_pen_fill_and_stroke(pen, ST_INK, ST_WHITE, 1.3);
  } else if (face->status == ST_PINNED) {
    st_pen_box(pen, (StRect){at.x - 8, at.y - 8, at.x + 8, at.y + 8}, 1);
    st_pen_fill_and_stroke(pen, 0xF5B82E, ST_INK, 1.3);
  } else {
    st_pen_circle(pen, at, 7.5);
    st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 1);
  }
  if (face->suppression > 0)
    write_number(pen, at, face->suppression, 10.5, ink);
  else
    st_pen_text(pen, at, "!", &(StFont){10.5, ink, .bold = TRUE});
}

/* Tabs on the left edge, each with a track's initial and value. */
static void
paint_tracks(const StPen *pen, const StFace *face)
{
  for (int i = 0; i < ST_MOST_SHOWN_TRACKS && face->tracks[i].letter; i++) {
    StRect tab = {-26, -17 + 13 * i, -8, -5 + 13 * i};
    char text[24];
    int length = g_unichar_to_utf8(face->tracks[i].letter, text);
    int digits =
        g_snprintf(text + length, sizeof text - (gsize)length, "%d", face->tracks[i].value);

    st_pen_box(pen, tab, 3);
    st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 0.9);
    st_pen_text(pen, st_rect_centre(tab), text,
                &(StFont){fmin(9.5, 25.0 / (digits + 1)), ST_INK, .bold = TRUE});
  }
}

/* An arrowhead that stands out from the edge, under the counter. */
static void
paint_facing(const StPen *pen, int facing, StColour colour)
{
  StPoint centre = {0, 0}, way = st_point_at_bearing(centre, facing, 1);
  double edge = fmin(SIDE / 2.0 / fmax(fabs(way.x), fabs(way.y)), 18.5);
  StPoint foot = st_point_at_bearing(centre, facing, edge - 5);
  StPoint corners[] = {st_point_at_bearing(foot, facing + 270, 11),
                       st_point_at_bearing(centre, facing, edge + 7.5),
                       st_point_at_bearing(foot, facing + 90, 11)};

  st_pen_path(pen, (StPath){corners, 3}, TRUE);
  st_pen_fill_and_stroke(pen, colour, ST_WHITE, 1);
}

/* In one corner: a little house with the storey, or how many are aboard. */
static void
paint_stance(const StPen *pen, const StFace *face)
{
  StPoint house[] = {{-20.5, 9.5}, {-14, 4}, {-7.5, 9.5}, {-7.5, 20}, {-20.5, 20}};
  char text[16];

  if (face->storey > 1) {
    st_pen_path(pen, (StPath){house, G_N_ELEMENTS(house)}, TRUE);
    st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 1);
    write_number(pen, (StPoint){-14, 13.5}, face->storey, 10, ST_INK);
  } else if (face->passengers > 0) {
    g_snprintf(text, sizeof text, "+%d", face->passengers);
    st_pen_box(pen, (StRect){-22, 8.5, -6, 20.5}, 6);
    st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 1);
    st_pen_text(pen, (StPoint){-14, 14.5}, text,
                &(StFont){face->passengers > 9 ? 7 : 9.5, ST_INK, .bold = TRUE});
  }
}

static void
paint_flag(const StPen *pen, const StFace *face, const StSideColours *colours)
{
  StPoint corner = {12, 12};

  st_paint_roundel(pen, face->nation, (StPoint){0, 0}, 10.5, colours->line);
  if (face->kind == ST_COUNTER_HIP) {
    st_pen_circle(pen, corner, 8);
    st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 1);
    write_number(pen, corner, face->number, 11, ST_INK);
  } else if (face->kind == ST_COUNTER_FAKE) {
    st_pen_circle(pen, corner, 7);
    st_pen_dash(pen, 2.2, 1.5);
    st_pen_fill_and_stroke(pen, 0xDDD6C4, ST_INK, 1);
    st_pen_dash(pen, 0, 0);
    /* Translators: one letter that marks a fake counter. */
    st_pen_text(pen, corner, C_("fake", "F"), &(StFont){9.5, ST_INK, .italic = TRUE});
  }
  for (int i = 0; i < face->n_shown; i++) {
    StRect tab = {4 - 21 * i, -23, 24 - 21 * i, -8.5};

    st_pen_box(pen, tab, 2);
    st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 0.7);
    st_paint_emblem(pen, &(StFace){.silhouettes = face->silhouettes, .symbol = face->shown[i]},
                    st_rect_grow(tab, -2.4), ST_INK);
  }
}

void
st_paint_face(const StPen *pen, const StFace *face, StPoint centre, double size)
{
  StSideColours colours = st_side_colours_for(pen, (guint)face->palette);
  StPen units = st_pen_enter_points(&(StPen){pen->cr, size / SIDE}, centre);
  StRect square = st_rect_grow((StRect){0}, SIDE / 2.0);

  if (!st_pen_saves_ink(pen)) {
    st_pen_box(&units, (StRect){square.x0 + 1, square.y0 + 1.4, square.x1 + 1.4, square.y1 + 1.9},
               4);
    st_pen_fill(&units, ST_INK, 0.35);
  }
  if (face->has_facing)
    paint_facing(&units, face->facing, ST_INK);
  st_pen_box(&units, square, 3.5);
  st_pen_fill_and_stroke(&units, colours.face, ST_INK, colours.outlined ? 2.4 : 0.9);
  if (face->kind == ST_COUNTER_UNIT)
    paint_unit(&units, face, colours.ink);
  else
    paint_flag(&units, face, &colours);
  paint_stance(&units, face);
  paint_tracks(&units, face);
  if (face->status == ST_ELIMINATED) {
    st_pen_cross(&units, (StPoint){0, 0}, 14);
    st_pen_stroke_cased(&units, ST_INK, 3, 0);
  } else if (face->status != ST_FRESH || face->suppression > 0) {
    paint_suppression(&units, face);
  }
  cairo_restore(pen->cr);
}
