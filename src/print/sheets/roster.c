#include "print/sheets/roster.h"

#include "base/sorting.h"
#include "draw/counter-face.h"
#include "model/grid.h"
#include "model/setup.h"
#include "model/supply.h"
#include "rules/activation.h"
#include "rules/sequence.h"
#include "words/counter-words.h"
#include "words/narration.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  FACE = 18,
  ROW = 24,
  BLANK_ROW = 19,
  LEAST_BLANKS = 3,
  MOST_BLANKS = 12
};

gboolean
st_side_hides(const StSide *side)
{
  const StSupply *supply = st_node_child(side, &st_supply_element);

  return st_node_child(side, &st_hip_element) || st_node_child(side, &st_fake_element) ||
         (supply && (supply->hips > 0 || supply->fakes > 0));
}

GArray *
st_dup_hip_numbers(const StRuleset *rules, const StSide *side, const StGroup *player)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
  StId id = player ? player->id : NULL;
  int free_before = 0, wanted = st_hip_supply_left(rules, side, id, &st_hip_element);

  ST_EACH(const StPiece, hip, side, st_hip_element) {
    g_hash_table_add(used, GINT_TO_POINTER(hip->number));
    if (st_hip_owner(hip) == id)
      g_array_append_val(numbers, hip->number);
  }
  for (const StGroup *other = st_node_child(side, &st_player_element); other && other != player;
       other = st_node_next_alike(other))
    free_before += MAX(st_hip_supply_left(rules, side, other->id, &st_hip_element), 0);
  for (int number = 1; wanted > 0; number++) {
    if (!g_hash_table_contains(used, GINT_TO_POINTER(number)) && free_before-- <= 0) {
      g_array_append_val(numbers, number);
      wanted--;
    }
  }
  g_array_sort(numbers, st_compare_ints);
  return numbers;
}

static void
describe_unit(GString *text, const StUnit *unit, const StRuleset *rules)
{
  g_autofree char *description = st_unit_dup_description(unit, rules);

  g_string_append(text, text->len > 0 ? "\n" : "");
  g_string_append_printf(text, _("%s: %s"), st_node_name(unit), description);
  if (unit->facing != ST_UNSET) {
    g_autofree char *way = st_facing_dup_text(unit->facing);

    g_string_append_printf(g_string_append_c(text, '\n'), _("Facing: %s"), way);
  }
}

static char *
dup_fake_contents(const StPiece *fake, const StRuleset *rules)
{
  g_autofree char *phases = st_dice_dup_text(st_active_phases(rules, fake));

  if (st_sequence_of(rules)->currency != ST_PAYS_AP)
    return g_strdup(_("Nothing"));
  return g_strdup_printf(_("Nothing; activation %d, phases %s"), st_activation(rules, fake),
                         phases);
}

static char *
dup_contents(const StPiece *piece, const StRuleset *rules)
{
  if (ST_IS(piece, st_fake_element))
    return dup_fake_contents(piece, rules);

  GString *text = g_string_new(NULL);

  if (ST_IS(piece, st_unit_element)) {
    describe_unit(text, (const StUnit *)piece, rules);
    return g_string_free(text, FALSE);
  }
  ST_EACH(const StUnit, unit, piece, st_unit_element)
    describe_unit(text, unit, rules);
  ST_EACH(const StWeapon, weapon, piece, st_weapon_element) {
    const StType *type = st_ruleset_weapon_type(rules, weapon->type);

    g_string_append(text, text->len > 0 ? "\n" : "");
    g_string_append_printf(text, _("%s, held by nobody"),
                           type ? st_rules_entry_name(type) : weapon->type);
  }
  return g_string_free(text, FALSE);
}

static const char *
name_counter(const StSheet *sheet, const StPiece *piece)
{
  if (ST_IS(piece, st_hip_element))
    return st_sheet_format(sheet, _("HIP %d"), piece->number);
  if (ST_IS(piece, st_fake_element))
    return _("Fake");
  return st_point_is_set(piece->at) ? _("In the open") : _("Not placed");
}

static void
write_row(StTable *table, const StSheet *sheet, const StPiece *piece)
{
  gboolean placed = st_point_is_set(piece->at);
  g_autofree char *contents = dup_contents(piece, sheet->rules);
  g_autofree char *square = placed ? st_grid_dup_square(sheet->map, piece->at) : NULL;
  const char *where = !placed             ? st_sheet_keep(sheet, st_piece_dup_whereabouts(piece))
                      : piece->storey > 1 ? st_sheet_format(sheet, _("On storey %d"), piece->storey)
                                          : NULL;
  StRect cell = st_table_row(
      table,
      (const char *[]){NULL, name_counter(sheet, piece),
                       where ? st_sheet_format(sheet, "%s\n%s", contents, where) : contents, square,
                       placed ? st_sheet_on_table(sheet, piece->at.x) : NULL,
                       placed ? st_sheet_on_table(sheet, piece->at.y) : NULL},
      ROW);
  StFace face = st_face_of_piece(piece, sheet->side, sheet->rules);

  if (!st_flow_is_trial(table->flow))
    st_paint_face(&table->flow->pen, &face, st_rect_centre(cell), FACE);
}

/* `name` may be NULL. */
static void
write_blank_row(StTable *table, const char *name)
{
  const StPen *pen = &table->flow->pen;
  StRect first =
      st_table_row(table, (const char *[]){NULL, name, NULL, NULL, NULL, NULL}, BLANK_ROW);

  for (guint i = 2; i < table->n_columns; i++) {
    StRect cell = st_table_cell(table, first, i);

    st_pen_line(pen, (StPoint){cell.x0, cell.y1 - 8}, (StPoint){cell.x0, cell.y1});
  }
  st_pen_stroke(pen, ST_RULE, 1, 0.4);
}

static void
write_free_numbers(StTable *table, const StSheet *sheet, const StGroup *player)
{
  g_autoptr(GArray) numbers = st_dup_hip_numbers(sheet->rules, sheet->side, player);

  for (guint i = 0; i < numbers->len && !st_flow_has_stopped(table->flow); i++) {
    int number = g_array_index(numbers, int, i);

    if (!st_side_find_hip(sheet->side, number))
      write_blank_row(table, st_sheet_format(sheet, _("HIP %d"), number));
  }
}

static void
write_blanks(StFlow *flow, const StSheet *sheet, const StColumn *columns, guint n_columns)
{
  gboolean hides = st_side_hides(sheet->side);

  /* Lines without a number are not worth a page. */
  if (!hides && flow->y + 70 + LEAST_BLANKS * BLANK_ROW > flow->body.y1)
    return;
  st_flow_heading_over(flow, _("Your own set-up"), 40 + LEAST_BLANKS * BLANK_ROW);
  st_flow_text(
      flow,
      hides ? _("To choose your own places, write them here. The numbered lines are for the HIP "
                "counters that are still free.")
            : _("To choose your own places, write them here."),
      &st_note_font);

  StTable table = st_table_begin(flow, columns, n_columns);

  if (hides && !st_node_child(sheet->side, &st_player_element))
    write_free_numbers(&table, sheet, NULL);
  ST_EACH(const StGroup, player, sheet->side, st_player_element)
    if (hides && (!sheet->player || player == sheet->player) && !st_flow_has_stopped(flow))
      write_free_numbers(&table, sheet, player);
  /* They only use up the page, so they must not make a spill look worth its paper. */
  if (st_flow_is_trial(flow))
    return;
  for (int i = 0; i < MOST_BLANKS && flow->y + BLANK_ROW <= flow->body.y1; i++)
    write_blank_row(&table, NULL);
}

/* HIP counters by number, then fakes, then units in the open, then those off the table. */
static int
roster_rank(const StPiece *piece)
{
  if (ST_IS(piece, st_hip_element))
    return piece->number;
  return G_MAXINT - (ST_IS(piece, st_fake_element) ? 2 : st_point_is_set(piece->at));
}

static int
compare_for_roster(gconstpointer a, gconstpointer b)
{
  return roster_rank(*(StPiece *const *)a) - roster_rank(*(StPiece *const *)b);
}

void
st_write_roster(StFlow *flow, const StSheet *sheet, const char *heading, gboolean blanks)
{
  const StColumn columns[] = {
      {NULL, 0.055},       {_("Counter"), 0.135},        {_("What is there"), 0.44},
      {_("Square"), 0.08}, {_("From west edge"), 0.145}, {_("From north edge"), 0.145}};
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  ST_EACH_CHILD(child, sheet->side)
    if (st_node_is_piece(child) && st_sheet_covers(sheet, child))
      g_ptr_array_add(pieces, child);
  g_ptr_array_sort(pieces, compare_for_roster);
  if (pieces->len > 0) {
    /* A short roster is kept on one page. */
    st_flow_heading_over(flow, heading, 30 + MIN(pieces->len, 12) * ROW);

    StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "lLlLl");

    for (guint i = 0; i < pieces->len && !st_flow_has_stopped(flow); i++)
      write_row(&table, sheet, pieces->pdata[i]);
    flow->y += 6;
  }
  if (blanks)
    write_blanks(flow, sheet, columns, G_N_ELEMENTS(columns));
}
