/* A form for noting a game at the table. Its columns and its key follow the order in which the
 * recorder asks for things, which docs/recording.md describes. */
#include "print/sheets/blocks.h"
#include "print/sheets/parts.h"
#include "rules/scatter.h"
#include "rules/sequence.h"
#include "rules/traits.h"

#include <glib/gi18n.h>

enum {
  ROW = 21,
  N_PAGES = 2
};

typedef struct {
  gboolean used;
  const char *cells[5];
} Kind;

static const char *
translate(const char *text)
{
  return text ? _(text) : NULL;
}

static void
write_kinds(StFlow *flow, const StLogLine *line, const Kind *kinds, guint n_kinds)
{
  const StColumn columns[] = {{_("Step"), 0.15},
                              {_("Who"), 0.12},
                              {_("With"), 0.15},
                              {_("Where, or at whom"), 0.18},
                              {_("Dice, in order"), 0.4}};
  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "Ll");

  for (; line && line->step; line++)
    st_table_row(&table,
                 (const char *[]){_(line->step), translate(line->who), translate(line->with),
                                  translate(line->where), translate(line->dice)},
                 0);
  for (guint i = 0; i < n_kinds; i++)
    if (kinds[i].used)
      st_table_row(&table, kinds[i].cells, 0);
  flow->y += 10;
}

/* NULL where the rules have no such step. */
static const char *
dice_for(const StRuleset *rules, StRoutineRole role, const char *usual)
{
  if (!st_ruleset_routine(rules, role) && !st_ruleset_is_free(rules))
    return NULL;
  return st_rules_replace(rules, role) ? _("each roll, in the order of the quick reference")
                                       : usual;
}

static void
write_key(StFlow *flow, const StSheet *sheet)
{
  const StRuleset *rules = sheet->rules;
  const StSequence *sequence = st_sequence_of(sheet->rules);
  const StScatterSystem *scatter = st_scatter_system(sheet->rules);
  gboolean snipers = FALSE;
  gboolean to_hit = st_rules_read(rules, ST_ROUTINE_FIRE, ST_FACT_HITS_ON);
  const char *spot = dice_for(rules, ST_ROUTINE_SPOT, _("one; none at close range"));
  const char *fire =
      dice_for(rules, ST_ROUTINE_FIRE,
               to_hit ? _("one; then any selection dice") : _("two; then any selection dice"));
  const char *melee =
      dice_for(rules, ST_ROUTINE_MELEE, _("any selection dice; then pairs, the attacker’s first"));
  const char *rally = st_fire_shakes(rules) ? dice_for(rules, ST_ROUTINE_RALLY, _("one")) : NULL;

  ST_EACH(const StSide, side, sheet->scenario, st_side_element)
    snipers |= side->sniper_number > 0;

  const Kind kinds[] = {
      {sequence->start == ST_HIGHER_ROLL_STARTS && !sheet->scenario->first,
       {_("Initiative"), NULL, NULL, NULL, _("one for each side, again on a tie")}},
      {TRUE, {_("Move, enter"), _("the counter"), NULL, _("waypoints, then the end"), NULL}},
      {spot != NULL, {_("Spot"), _("the unit"), NULL, _("the flag"), spot}},
      {fire != NULL,
       {_("Fire"), _("the unit"), to_hit ? _("any weapon") : _("weapon, leader"), _("the target"),
        fire}},
      {scatter != NULL,
       {_("Artillery"), _("the gun"), _("mission, spotter"), _("the aim point"),
        scatter ? _(scatter->log_dice) : NULL}},
      {melee != NULL, {_("Melee"), _("the attacker"), NULL, _("the defender"), melee}},
      {rally != NULL, {_("Rally"), _("the unit"), _("any leader"), NULL, rally}},
      {sheet->rules->reactions->overwatch > 0, {_("Overwatch"), _("the unit")}},
      {snipers,
       {_("Sniper"), _("the side"), NULL, _("the stack"),
        _("one; any selection dice, the victim, one for each tie")}}};

  write_kinds(flow, sequence->log, kinds, G_N_ELEMENTS(kinds));
}

static void
write_lines(StFlow *flow, const StSheet *sheet, int *number)
{
  const StColumn columns[] = {
      {_("No."), 0.045},
      {st_sequence_of(sheet->rules)->currency == ST_PAYS_AP ? _("Turn, phase") : _("Turn"), 0.06},
      {_("Step"), 0.095},
      {_("Who"), 0.14},
      {_("With"), 0.13},
      {_("Where, or at whom"), 0.2},
      {_("Dice, in order"), 0.16},
      {_("Result"), 0.17}};
  StTable table = st_table_begin(flow, columns, G_N_ELEMENTS(columns));

  while (flow->y + ROW <= flow->body.y1) {
    StRect first = st_table_row(&table, (const char * [G_N_ELEMENTS(columns)]){NULL}, ROW);

    for (guint i = 1; i < table.n_columns; i++) {
      StRect cell = st_table_cell(&table, first, i);

      st_pen_line(&flow->pen, (StPoint){cell.x0, cell.y0}, (StPoint){cell.x0, cell.y1});
    }
    st_pen_stroke(&flow->pen, ST_RULE, 1, 0.4);
    st_pen_text(&flow->pen, st_rect_centre(first), st_sheet_number(sheet, ++*number),
                &st_note_font);
  }
}

static void
write_blanks(StFlow *flow)
{
  const StColumn columns[] = {{NULL, 0.25}, {NULL, 0.5}, {NULL, 0.25}};
  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "L");

  flow->y += 8;
  st_table_row(&table, (const char *[]){_("Date:"), _("Players:"), _("Winner:")}, 0);
  flow->y += 6;
}

void
st_write_game_log(const StSheet *sheet)
{
  StFlow flow = st_sheet_open(sheet, _("Game log"), 0);
  int number = 0;

  flow.compact = TRUE;
  st_write_title(&flow, _("Game log"),
                 st_map_scale(sheet->map).unit == ST_UNIT_INCH
                     ? _("One line to a step. Give a place in inches from the west edge, then from "
                         "the north edge.")
                     : _("One line to a step. Give a place in centimetres from the west edge, then "
                         "from the north edge."),
                 NULL);
  write_blanks(&flow);
  write_key(&flow, sheet);
  for (int page = 0; page < N_PAGES; page++) {
    if (page > 0)
      st_flow_new_page(&flow);
    write_lines(&flow, sheet, &number);
  }
}
