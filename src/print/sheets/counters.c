/* A side's counters to cut out: its units and weapons, and each player's HIP counters. */
#include "base/text.h"
#include "draw/counter-face.h"
#include "draw/roundels.h"
#include "model/unit-type.h"
#include "print/sheets/cutouts.h"
#include "print/sheets/fitted-text.h"
#include "print/sheets/parts.h"
#include "print/sheets/roster.h"
#include "rules/fire.h"
#include "rules/traits.h"
#include "view/unit-names.h"
#include "words/narration.h"

#include <glib/gi18n.h>

#define MIDDLE (ST_CUTOUT / 2)
#define NAME_FONT(ink) (&(StFont){7, ink, .bold = TRUE})

enum {
  INSET = 4, /* what a careless cut may take */
  NAME_HEIGHT = 15,
  LINE = 9
};

static StRect
band(double top, double height)
{
  return (StRect){INSET, top, ST_CUTOUT - INSET, top + height};
}

static StSideColours
colours_of(const StPen *pen, const StSheet *sheet)
{
  return st_side_colours_for(pen, st_side_palette(sheet->side));
}

static StColour
ink_on_front(const StPen *pen, const StSheet *sheet)
{
  StSideColours colours = colours_of(pen, sheet);

  if (colours.outlined) {
    st_pen_box(pen, st_rect_grow((StRect){0, 0, ST_CUTOUT, ST_CUTOUT}, -2.4), 2);
    st_pen_stroke(pen, colours.line, 1, 1.4);
  }
  return colours.ink;
}

static void
paint_unit(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  const StUnit *unit = face->subject;
  StFace values = st_face_of_piece(&unit->piece, sheet->side, sheet->rules);
  StColour ink = ink_on_front(pen, sheet);
  const char *quality = st_sheet_number(sheet, values.quality);

  st_paint_fitted(pen, band(INSET - 1, NAME_HEIGHT), face->text, NAME_FONT(ink));
  st_paint_emblem(pen, &values, (StRect){MIDDLE - 15, 19.5, MIDDLE + 15, 39.5}, ink);
  st_paint_fitted(pen, band(39.5, 15),
                  values.rating > 0 ? st_sheet_format(sheet, "%s −%d", quality, values.rating)
                                    : quality,
                  &(StFont){10.5, ink, .bold = TRUE});
}

static const char *
describe_fire(const StSheet *sheet, const StType *type)
{
  if (st_rules_read(sheet->rules, ST_ROUTINE_FIRE, ST_FACT_HITS_ON))
    return st_sheet_format(
        sheet, _("Hits on %s"),
        st_sheet_keep(sheet, st_dice_dup_text(st_shot_hits_on(sheet->rules, type))));
  if (type->armour_firepower > 0)
    /* Translators: firepower, and firepower against armour. */
    return st_sheet_format(sheet, _("FP %d, armour %d"), type->firepower, type->armour_firepower);
  return st_sheet_format(sheet, _("FP %d"), type->firepower);
}

/* The figures of a unit's or a weapon's type, under the face's text or else the type's name. */
static void
paint_figures(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  const StType *type = face->subject;
  const StFont font = {.size = 6.5, .colour = ST_INK};
  const char *lines[3];
  int n = 0;

  if (!type)
    return;
  if (ST_IS(type, st_unit_type_element) && !isnan(type->move.amount))
    /* Translators: on a small counter, so keep it short. %s is a length. */
    lines[n++] = st_sheet_format(sheet, _("Move %s"), st_sheet_length(sheet, type->move));
  if (!isnan(type->range.amount)) {
    /* Translators: on a small counter, so keep it short. %s is a length. */
    lines[n++] = st_sheet_format(sheet, _("Range %s"), st_sheet_length(sheet, type->range));
    lines[n++] = describe_fire(sheet, type);
  } else if (ST_IS(type, st_unit_type_element) && type->barrage > 0 && sheet->rules->barrage) {
    lines[n++] = st_sheet_format(sheet, _("Mission FP %d"), type->barrage);
  }
  st_paint_fitted(pen, band(INSET, NAME_HEIGHT + 3),
                  face->text ? face->text : st_rules_entry_name(type), NAME_FONT(ST_INK));
  for (int i = 0; i < n; i++)
    st_paint_fitted(pen, band(INSET + NAME_HEIGHT + 4 + i * LINE, LINE + 0.5), lines[i], &font);
}

static void
paint_weapon(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  StColour ink = ink_on_front(pen, sheet);

  st_paint_fitted(pen, band(INSET - 1, NAME_HEIGHT), face->text,
                  &(StFont){6.5, ink, .italic = TRUE});
  st_pen_box(pen, band(20, 31), 8);
  st_pen_stroke(pen, ink, 1, 0.8);
  st_paint_fitted(pen, st_rect_grow(band(20, 31), -2.5), st_rules_entry_name(face->subject),
                  &(StFont){8.5, ink, .bold = TRUE});
}

/* It reads nothing of the face, so a real counter's front and a fake's cannot differ. */
static void
paint_flag(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  ink_on_front(pen, sheet);
  st_paint_roundel(pen, sheet->side->nation, (StPoint){MIDDLE, MIDDLE}, 19,
                   colours_of(pen, sheet).line);
}

/* Pale, so that it does not show through the paper. The bar tells 6 from 9. */
static void
paint_number(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  st_paint_fitted(pen, band(MIDDLE - 20, 40), st_sheet_number(sheet, face->number),
                  &(StFont){26, ST_FADED_INK, .bold = TRUE});
  st_pen_line(pen, (StPoint){MIDDLE - 9, MIDDLE + 15}, (StPoint){MIDDLE + 9, MIDDLE + 15});
  st_pen_stroke(pen, ST_FADED_INK, 1, 1);
}

static void
paint_fake(const StPen *pen, const StSheet *sheet, const StCutoutFace *face)
{
  st_paint_fitted(pen, band(MIDDLE - 10, 20), _("Fake"),
                  &(StFont){9, ST_FADED_INK, .italic = TRUE});
}

static void
add(GArray *cutouts, const StSheet *sheet, StCutoutFace front, StCutoutFace back)
{
  StCutout cutout = {front, back};

  cutout.front.ground = st_side_colours(st_side_palette(sheet->side))->face;
  cutout.back.ground = st_colour_tint(st_side_colours(st_side_palette(sheet->side))->line, 0.1);
  g_array_append_val(cutouts, cutout);
}

static void
add_weapons(GArray *cutouts, const StSheet *sheet, gconstpointer holder, const char *name)
{
  ST_EACH(const StWeapon, weapon, holder, st_weapon_element) {
    const StType *type = st_ruleset_weapon_type(sheet->rules, weapon->type);

    if (type)
      add(cutouts, sheet, (StCutoutFace){paint_weapon, .text = name, .subject = type},
          (StCutoutFace){paint_figures, .subject = type});
  }
}

/* A name that is too long for a counter gets a number, and goes on the list in full. One
 * that counts has its number on the back, since the enemy reads the front. */
static void
add_unit(GArray *cutouts, const StSheet *sheet, const StUnit *unit, GPtrArray *long_names)
{
  char *stem = st_unit_dup_name_stem(unit);
  const char *name = st_node_name(unit), *front = stem ? st_sheet_keep(sheet, stem) : NULL;

  if (!st_text_fits((StPoint){ST_CUTOUT - 2 * INSET, NAME_HEIGHT}, name, NAME_FONT(ST_INK))) {
    g_ptr_array_add(long_names, (gpointer)name);
    name = st_sheet_format(sheet, "[%u] %s", long_names->len, name);
  }
  add(cutouts, sheet, (StCutoutFace){paint_unit, .text = front ? front : name, .subject = unit},
      (StCutoutFace){paint_figures, .text = front ? name : NULL,
                     .subject = st_unit_type(sheet->rules, unit)});
  add_weapons(cutouts, sheet, unit, front ? front : name);
}

static void
write_units(StCutoutLayout *cutter, const StSheet *sheet, GPtrArray *long_names)
{
  g_autoptr(GArray) cutouts = g_array_new(FALSE, FALSE, sizeof(StCutout));

  ST_EACH_BELOW(node, sheet->side) {
    if (ST_IS(node, st_unit_element) && st_sheet_covers(sheet, node))
      add_unit(cutouts, sheet, (const StUnit *)node, long_names);
    else if (ST_IS(node, st_hip_element) && st_sheet_covers(sheet, node))
      add_weapons(cutouts, sheet, node, "");
  }
  st_cutout_layout_add(cutter, _("Units and weapons"), cutouts);
}

static void
write_hips(StCutoutLayout *cutter, const StSheet *sheet, const StGroup *player)
{
  g_autoptr(GArray) numbers = st_dup_hip_numbers(sheet->rules, sheet->side, player);
  g_autoptr(GArray) cutouts = g_array_new(FALSE, FALSE, sizeof(StCutout));
  const StCutoutFace flag = {.paint = paint_flag};
  const char *heading = _("HIP counters and fakes");

  if (!st_side_hides(sheet->side))
    return;
  for (guint i = 0; i < numbers->len; i++)
    add(cutouts, sheet, flag,
        (StCutoutFace){paint_number, .number = g_array_index(numbers, int, i)});
  for (int i = 0; i < sheet->rules->hidden->fakes; i++)
    add(cutouts, sheet, flag, (StCutoutFace){.paint = paint_fake});
  /* The heading has one line. */
  if (player)
    heading = st_sheet_format(sheet, _("HIP counters and fakes: %s"),
                              st_sheet_keep(sheet, st_text_dup_excerpt(st_node_name(player))));
  st_cutout_layout_add(cutter, heading, cutouts);
}

static void
write_long_names(const StSheet *sheet, const GPtrArray *names)
{
  StFlow flow = st_sheet_open(sheet, _("Counters"), ST_PART_CONTINUED);

  st_flow_heading(&flow, _("Names that are too long for their counters"));
  for (guint i = 0; i < names->len; i++)
    st_flow_item(&flow, st_sheet_format(sheet, "[%u]", i + 1), names->pdata[i], &st_plain_font);
}

void
st_write_counters(const StSheet *sheet)
{
  g_autoptr(GPtrArray) long_names = g_ptr_array_new();
  StCutoutLayout *cutter = st_cutout_layout_new(sheet, _("Counters"));

  write_units(cutter, sheet, long_names);
  if (!st_node_child(sheet->side, &st_player_element))
    write_hips(cutter, sheet, NULL);
  ST_EACH(const StGroup, player, sheet->side, st_player_element)
    if ((!sheet->player || player == sheet->player) &&
        !st_page_writer_has_stopped(sheet->pack->writer))
      write_hips(cutter, sheet, player);
  st_cutout_layout_finish(cutter);
  if (long_names->len > 0)
    write_long_names(sheet, long_names);
}
