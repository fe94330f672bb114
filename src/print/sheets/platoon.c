/* A record for each platoon, with boxes to mark in pencil. */
#include "base/text.h"
#include "draw/counter-face.h"
#include "model/unit-type.h"
#include "print/sheets/blocks.h"
#include "print/sheets/fitted-text.h"
#include "print/sheets/fitting.h"
#include "print/sheets/parts.h"
#include "rules/activation.h"
#include "rules/sequence.h"
#include "rules/traits.h"
#include "words/counter-words.h"
#include "words/narration.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  FACE = 26,
  LINE = 19,
  BOX = 15,
  LABEL = 56,
  DIE = 34,
  MOST_BOXES = 20,
  MOST_TRACKS = 6,

  NOTE_LINE = 22
};

/* The smallest that platoons are set to share a page. */
#define SHARED_FIT ((StFit){0.9, 1})

/* A row of boxes numbered from 1. */
typedef struct {
  const char *label;
  int count;
  const StInts *active;         /* if given, the other numbers get no box */
  int pinned_from, routed_from; /* 0 for neither */
} Track;

static gboolean
has_action_points(const StSheet *sheet)
{
  return st_sequence_of(sheet->rules)->currency == ST_PAYS_AP;
}

/* Where leaders command, the sheet serves a game with command dice as well. */
static gboolean
has_command(const StSheet *sheet)
{
  return has_action_points(sheet) || st_sequence_of(sheet->rules)->start == ST_FIRST_SIDE_STARTS;
}

static void
paint_box(const StPen *pen, const StSheet *sheet, const Track *track, StRect box, int number)
{
  gboolean routed = track->routed_from > 0 && number >= track->routed_from;
  gboolean pinned = track->pinned_from > 0 && number >= track->pinned_from;
  gboolean boxed = !track->active || st_ints_contain(*track->active, number);
  gboolean strong = routed || (boxed && track->active);
  StPoint centre = st_rect_centre(box);

  if (routed)
    st_pen_star(pen, centre, 2, (box.x1 - box.x0) / 2 + 0.2, (box.x1 - box.x0) / 2 + 0.2);
  else if (track->pinned_from > 0 && !pinned)
    st_pen_circle(pen, centre, (box.x1 - box.x0) / 2);
  else if (boxed)
    st_pen_box(pen, box, 1.2);
  st_pen_fill_and_stroke(pen, pinned ? st_pen_wash(pen, routed ? 0xD9D4C8 : 0xFBE3A6) : 0xFFFFFF,
                         ST_INK, boxed && track->active ? 1.1 : 0.5);
  if (track->count > 1)
    st_pen_text(pen, centre, st_sheet_number(sheet, number),
                &(StFont){routed ? 5.5 : 6.5, boxed ? ST_INK : ST_RULE, .bold = strong});
}

static void
paint_track(const StPen *pen, const StSheet *sheet, const Track *track, StRect line)
{
  const StFont font = {.size = 7, .colour = ST_FADED_INK};
  g_autoptr(PangoLayout) label = st_layout_new(track->label, &font);
  int count = MIN(track->count, MOST_BOXES);
  double pitch = MIN(BOX + 1.5, (line.x1 - line.x0 - LABEL) / count),
         middle = (line.y0 + line.y1) / 2;

  pango_layout_set_width(label, (LABEL - 2) * PANGO_SCALE);
  st_pen_layout(pen, (StPoint){line.x0, middle - st_layout_size(label).y / 2}, label, &font);
  for (int i = 0; i < count; i++) {
    StPoint centre = {line.x0 + LABEL + (i + 0.5) * pitch, middle};

    paint_box(pen, sheet, track, st_rect_around(centre, pitch / 2 - 0.9), i + 1);
  }
}

static void
paint_die(const StPen *pen, StPoint corner)
{
  st_pen_box(pen, (StRect){corner.x, corner.y, corner.x + DIE, corner.y + DIE}, 5);
  st_pen_stroke(pen, ST_INK, 1, 1);
}

/* A line for each kind of fact. */
static const char *
describe(const StSheet *sheet, const StUnit *unit, StInts phases, const Track *morale)
{
  const StType *type = st_unit_type(sheet->rules, unit);
  const char *lines[] = {
      type && !type->off_table
          ? st_sheet_format(sheet, _("Move %s, range %s"), st_sheet_length(sheet, type->move),
                            st_sheet_length(sheet, type->range))
          : NULL,
      has_command(sheet) && phases.n > 0
          ? st_sheet_format(sheet, _("Activation %d: %s"),
                            st_activation(sheet->rules, &unit->piece),
                            st_sheet_keep(sheet, st_dice_dup_text(phases)))
          : NULL,
      morale->count > 0 ? st_sheet_format(sheet, _("Pinned at %d, routed at %d"),
                                          morale->pinned_from, morale->routed_from)
                        : NULL,
      unit->figures > MOST_BOXES
          ? st_sheet_format(sheet, ngettext("%d figure", "%d figures", (gulong)unit->figures),
                            unit->figures)
          : NULL,
      st_point_is_set(st_piece_place(&unit->piece))
          ? NULL
          : st_sheet_keep(sheet, st_piece_dup_whereabouts(&unit->piece))};
  GString *text = g_string_new(st_sheet_keep(sheet, st_unit_dup_description(unit, sheet->rules)));

  for (guint i = 0; i < G_N_ELEMENTS(lines); i++)
    if (lines[i])
      g_string_append_printf(text, "\n%s", lines[i]);
  return st_sheet_keep(sheet, g_string_free(text, FALSE));
}

static Track
morale_track(const StSheet *sheet, const StUnit *unit)
{
  const StSuppressionRules *rules = sheet->rules->suppression;
  Track track = {.label = _("Suppression")};

  if (st_rules_have_thresholds(sheet->rules)) {
    track.pinned_from = rules->pin_factor * unit->quality + 1;
    track.routed_from = rules->rout_factor * unit->quality + 1;
    track.count = MAX(track.routed_from + 2, 14);
  }
  return track;
}

static int
list_tracks(const StSheet *sheet, const StUnit *unit, const StInts *phases, Track *tracks)
{
  gboolean limited = !has_action_points(sheet), command = has_command(sheet);
  Track morale = morale_track(sheet, unit);
  const Track all[MOST_TRACKS] = {
      {_("Active phases"), command && phases->n > 0 ? sheet->rules->command_dice->phases : 0,
       .active = phases},
      {_("AP from die"), .count = command ? 6 : 0},
      {_("Moves"), .count = limited ? sheet->rules->limits->moves : 0},
      {_("Attacks"), .count = limited ? sheet->rules->limits->attacks : 0},
      {_("Figures"), .count = unit->figures > MOST_BOXES ? 0 : unit->figures},
      morale.count > 0 ? morale : (Track){_("Eliminated"), .count = 1}};
  int n = 0;

  for (int i = 0; i < MOST_TRACKS; i++)
    if (all[i].count > 0)
      tracks[n++] = all[i];
  return n;
}

/* Two short tracks share a line. Paints nothing without a pen. Returns the lines taken. */
static int
paint_tracks(const StPen *pen, const StSheet *sheet, const Track *tracks, int n, StRect cell)
{
  int line = 0;

  for (int i = 0; i < n; i++, line++) {
    StRect box = {cell.x0, cell.y0 + 4 + line * LINE, cell.x1, cell.y0 + 4 + (line + 1) * LINE};
    gboolean paired = i + 1 < n && tracks[i].count <= 4 && tracks[i + 1].count <= 4;

    /* The command die has the top right corner. */
    box.x1 -= line < 3 && has_command(sheet) ? DIE + 14 : 0;
    if (pen)
      paint_track(pen, sheet, &tracks[i], box);
    i += paired;
    box.x0 += LABEL + 4.5 * BOX;
    if (pen && paired)
      paint_track(pen, sheet, &tracks[i], box);
  }
  return line;
}

static void
write_squad(StTable *table, const StSheet *sheet, const StUnit *unit)
{
  const StPen *pen = &table->flow->pen;
  const StPiece *hip = st_node_enclosing(unit, &st_hip_element);
  StInts phases = st_active_phases(sheet->rules, &unit->piece);
  Track tracks[MOST_TRACKS], morale = morale_track(sheet, unit);
  int n = list_tracks(sheet, unit, &phases, tracks);
  double height = MAX(paint_tracks(NULL, sheet, tracks, n, (StRect){0}) * LINE + 8, DIE + 24);
  StRect first = st_table_row(
      table,
      (const char *[]){NULL, st_node_name(unit), describe(sheet, unit, phases, &morale), NULL},
      height);
  StRect cell = st_table_cell(table, first, 3);
  StFace face = st_face_of_piece(&unit->piece, sheet->side, sheet->rules);

  if (st_flow_is_trial(table->flow))
    return;
  st_paint_face(pen, &face, (StPoint){st_rect_centre(first).x, first.y0 + 5 + FACE / 2.0}, FACE);
  if (hip)
    st_paint_fitted(pen, (StRect){first.x0, first.y0 + FACE + 9, first.x1, first.y0 + FACE + 21},
                    st_sheet_format(sheet, _("HIP %d"), hip->number), &st_note_font);
  cell.x0 += 4;
  paint_tracks(pen, sheet, tracks, n, cell);
  if (!has_command(sheet))
    return;
  paint_die(pen, (StPoint){cell.x1 - DIE - 7, cell.y0 + 5});
  st_paint_fitted(pen, (StRect){cell.x1 - DIE - 14, cell.y0 + DIE + 6, cell.x1, cell.y0 + DIE + 16},
                  _("Command die"), &(StFont){.size = 6.5, .colour = ST_FADED_INK});
}

static void
write_command(StFlow *flow, const StSheet *sheet, const StGroup *platoon)
{
  const StCommandDiceRules *rules = sheet->rules->command_dice;
  int dice = platoon && platoon->command_dice >= 0 ? platoon->command_dice : rules->dice;
  g_autoptr(GString) text = g_string_new(NULL);

  if (has_action_points(sheet)) {
    if (platoon)
      st_story_add(text,
                   ngettext("Each round, roll %d command die and give it to a squad.",
                            "Each round, roll %d command dice and give a squad one at most.",
                            (gulong)dice),
                   dice);
    st_story_add(text,
                 _("A squad has %d AP in each active phase, and its die is a pool for the round."),
                 rules->free_ap);
  } else {
    st_story_add(text, _("Tick moves and attacks in pencil, and rub them out each turn."));
    if (has_command(sheet))
      st_story_add(text, _("Phases, AP and the die count only in a game with command dice."));
  }
  if (st_rules_have_thresholds(sheet->rules))
    st_story_add(text, _("Suppression is round while the squad is fresh, square when pinned and "
                         "pointed when routed, without a leader’s help."));
  st_flow_text(flow, text->str, &st_note_font);
  flow->y += 2;
}

/* What is left of the page. */
static void
write_notes(StFlow *flow)
{
  if (flow->body.y1 - flow->y < 4 * NOTE_LINE)
    return;
  flow->y += 6;
  st_flow_heading_over(flow, _("Notes"), 0);
  while (flow->y + NOTE_LINE <= flow->body.y1) {
    flow->y += NOTE_LINE;
    st_flow_rule(flow, ST_RULE, 0.3);
  }
}

/* NULL if it has none of its own. */
static const StGroup *
player_of(const StSheet *sheet, const StGroup *platoon)
{
  const StGroup *player =
      platoon ? st_node_find(sheet->side, &st_player_element, platoon->player) : sheet->player;

  return platoon && !player ? st_node_child(sheet->side, &st_player_element) : player;
}

static void
write_platoon(StFlow *flow, const StSheet *sheet, const StGroup *platoon)
{
  g_autoptr(GPtrArray) units = st_sheet_dup_units(sheet, platoon);
  const StColumn columns[] = {
      {NULL, 0.07}, {_("Squad"), 0.13}, {_("Type and weapons"), 0.225}, {_("Record"), 0.575}};
  const StGroup *player = player_of(sheet, platoon);
  const char *name = platoon                                             ? st_node_name(platoon)
                     : st_node_child(sheet->side, &st_formation_element) ? _("Units in no platoon")
                                                                         : _("Units");

  st_page_writer_bookmark(sheet->pack->writer,
                          st_sheet_format(sheet, _("%s: %s"), st_node_name(sheet->side), name));
  st_write_title(flow, name,
                 player ? st_sheet_format(sheet, _("%s, played by %s"), st_node_name(sheet->side),
                                          st_node_name(player))
                        : st_node_name(sheet->side),
                 sheet->side);

  /* Below another platoon, only its command dice are news. */
  if (!flow->compact || has_action_points(sheet)) {
    flow->compact = TRUE;
    write_command(flow, sheet, platoon);
  }

  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "lLl");

  for (guint i = 0; i < units->len && !st_flow_has_stopped(flow); i++)
    write_squad(&table, sheet, units->pdata[i]);
}

/* Platoons that start on one page. NULL stands for the units in none. */
typedef struct {
  const StGroup *const *platoons;
  guint n;
} Page;

static void
write_page(const StSheet *sheet, gconstpointer data)
{
  const Page *page = data;
  StFlow flow = st_sheet_open(sheet, _("Platoon record"), ST_PART_CONTINUED);

  for (guint i = 0; i < page->n; i++) {
    if (i > 0) {
      flow.y += BOX;
      st_flow_need(&flow, 4 * NOTE_LINE);
    }
    write_platoon(&flow, sheet, page->platoons[i]);
  }
  write_notes(&flow);
}

/* A player's platoons share a page as far as they fit on it whole. */
static Page
fill_page(const StSheet *sheet, const StGroup *const *platoons, guint most)
{
  guint n = 1;

  while (n < most && player_of(sheet, platoons[n]) == player_of(sheet, platoons[0]) &&
         st_part_fits_one_page(sheet, SHARED_FIT, write_page, &(Page){platoons, n + 1}))
    n++;
  return (Page){platoons, n};
}

void
st_write_platoons(const StSheet *sheet)
{
  g_autoptr(GPtrArray) others = st_sheet_dup_units(sheet, NULL), platoons = g_ptr_array_new();

  ST_EACH(StGroup, platoon, sheet->side, st_formation_element)
    if (st_sheet_covers(sheet, platoon))
      g_ptr_array_add(platoons, platoon);
  if (others->len > 0 || platoons->len == 0)
    g_ptr_array_add(platoons, NULL);
  for (guint i = 0; i < platoons->len && !st_page_writer_has_stopped(sheet->pack->writer);) {
    Page page = fill_page(sheet, (const StGroup *const *)platoons->pdata + i, platoons->len - i);

    if (page.n > 1 && !st_part_fits_one_page(sheet, ST_FULL_SIZE, write_page, &page))
      st_write_part_as(sheet, SHARED_FIT, write_page, &page);
    else
      st_write_part(sheet, FALSE, write_page, &page);
    i += page.n;
  }
}
