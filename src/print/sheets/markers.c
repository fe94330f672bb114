/* Status markers to cut out, for the mechanisms that the rules use. They follow the map's shapes:
 * round for suppression, square for pinned and pointed for routed. */
#include "draw/counter-face.h"
#include "draw/roundels.h"
#include "print/sheets/cutouts.h"
#include "print/sheets/fitted-text.h"
#include "print/sheets/parts.h"
#include "rules/sequence.h"
#include "rules/traits.h"

#include <glib/gi18n.h>

#define MIDDLE (ST_CUTOUT / 2)

enum {
  PINNED_GROUND = 0xF8D47A,
  ROUTED_GROUND = 0xD9D4C8,
  SHELL_GROUND = 0xF6DAD4,
  PLAIN_GROUND = 0xF6F1E2,
  N_STATUS = 8,
  HIGHEST_FRONT = 6, /* the back of a suppression marker has this many more */
  N_ACTED = 6,
  N_SHELLS = 3
};

static const StPoint emblem = {MIDDLE, 22};

static void
paint_name(const StPen *pen, const char *name)
{
  st_paint_fitted(pen, (StRect){4, 39, ST_CUTOUT - 4, ST_CUTOUT - 3}, name,
                  &(StFont){8, ST_INK, .bold = TRUE});
}

static void
paint_pinned(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  st_pen_box(pen, st_rect_around(emblem, 12), 1.5);
  st_pen_fill_and_stroke(pen, st_pen_wash(pen, 0xF5B82E), ST_INK, 2);
  paint_name(pen, _("Pinned"));
}

static void
paint_routed(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  st_pen_star(pen, emblem, 2, 15, 15);
  st_pen_fill_and_stroke(pen, st_pen_wash(pen, ST_INK), ST_INK, 1.5);
  paint_name(pen, _("Routed"));
}

static void
paint_suppression(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  st_pen_circle(pen, emblem, 15);
  st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 1.2);
  st_pen_text(pen, emblem, st_sheet_number(sheet, face->number),
              &(StFont){18, ST_INK, .bold = TRUE});
  paint_name(pen, _("Suppression"));
}

static void
paint_moved(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  StPoint arrow[] = {{13, 18}, {30, 18}, {30, 10}, {44, 22}, {30, 34}, {30, 26}, {13, 26}};

  st_pen_path(pen, (StPath){arrow, G_N_ELEMENTS(arrow)}, TRUE);
  st_pen_fill_and_stroke(pen, ST_WHITE, ST_INK, 1.4);
  paint_name(pen, _("Moved"));
}

static void
paint_burst(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  st_pen_star(pen, emblem, face->number, 15, 7.5);
  st_pen_fill_and_stroke(pen, st_pen_wash(pen, ST_FIRE), ST_FIRE, 0.8);
  paint_name(pen, face->text);
}

static void
paint_aim(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  st_pen_circle(pen, emblem, 10);
  st_pen_line(pen, (StPoint){emblem.x - 15, emblem.y}, (StPoint){emblem.x + 15, emblem.y});
  st_pen_line(pen, (StPoint){emblem.x, emblem.y - 15}, (StPoint){emblem.x, emblem.y + 15});
  st_pen_stroke(pen, ST_FIRE, 1, 1.4);
  paint_name(pen, _("Ranging"));
}

/* A side's flag over a word; with no side, the word alone. */
static void
paint_for_side(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  const StSide *side = face->subject;

  if (!side) {
    st_paint_fitted(pen, (StRect){4, 4, ST_CUTOUT - 4, ST_CUTOUT - 4}, face->text,
                    &(StFont){13, ST_INK, .bold = TRUE, .serif = TRUE});
    return;
  }
  st_paint_roundel(pen, side->nation, emblem, 14, st_side_colours(st_side_palette(side))->line);
  paint_name(pen, face->text);
}

static void
add(GArray *cutouts, int count, StCutoutFace front, StCutoutFace back)
{
  StCutout cutout = {front, back};

  for (int i = 0; i < count; i++)
    g_array_append_val(cutouts, cutout);
}

/* It is turned over to show which side has the turn or the objective. */
static void
add_for_sides(GArray *cutouts, const StSheet *sheet, const char *text, int count)
{
  const StSide *first = st_node_child(sheet->scenario, &st_side_element);

  add(cutouts, count, (StCutoutFace){paint_for_side, PLAIN_GROUND, text, .subject = first},
      (StCutoutFace){paint_for_side, PLAIN_GROUND, text,
                     .subject = first ? st_side_next(first) : NULL});
}

static void
add_morale(GArray *cutouts, const StRuleset *rules)
{
  add(cutouts, N_STATUS, (StCutoutFace){paint_pinned, .ground = PINNED_GROUND},
      (StCutoutFace){paint_routed, .ground = ROUTED_GROUND});
  for (int points = 1; points <= HIGHEST_FRONT && st_fire_suppresses(rules); points++)
    add(cutouts, 2, (StCutoutFace){paint_suppression, PLAIN_GROUND, .number = points},
        (StCutoutFace){paint_suppression, PLAIN_GROUND, .number = points + HIGHEST_FRONT});
}

void
st_write_markers(const StSheet *sheet)
{
  const StCutoutFace phase = {paint_for_side, PLAIN_GROUND, .text = _("Phase")};
  g_autoptr(GArray) cutouts = g_array_new(FALSE, FALSE, sizeof(StCutout));
  StCutoutLayout *cutter = st_cutout_layout_new(sheet, _("Status markers"));

  if (st_fire_shakes(sheet->rules))
    add_morale(cutouts, sheet->rules);
  add(cutouts, N_ACTED, (StCutoutFace){paint_moved, .ground = PLAIN_GROUND},
      (StCutoutFace){paint_burst, PLAIN_GROUND, _("Fired"), .number = 6});
  if (sheet->rules->barrage)
    add(cutouts, N_SHELLS, (StCutoutFace){paint_aim, .ground = SHELL_GROUND},
        (StCutoutFace){paint_burst, SHELL_GROUND, _("For effect"), .number = 12});
  if (sheet->rules->reactions->overwatch > 0)
    add_for_sides(cutouts, sheet, _("Overwatch"), N_ACTED);
  add_for_sides(cutouts, sheet, _("Turn"), 1);
  if (st_sequence_of(sheet->rules)->currency == ST_PAYS_AP)
    add(cutouts, 1, phase, phase);
  add_for_sides(cutouts, sheet, _("Objective"),
                (int)st_node_count(sheet->scenario, &st_objective_element));
  st_cutout_layout_add(cutter, NULL, cutouts);
  st_cutout_layout_finish(cutter);
}
