/* The quick reference on fire, artillery, melee and snipers. */
#include "base/text.h"
#include "print/sheets/reference.h"
#include "rules/scatter.h"
#include "words/counter-words.h"
#include "words/narration.h"

#include <glib/gi18n.h>

enum {
  MOST_COLUMNS = 11 /* a wider effect table goes on in a second one */
};

static const char *
name_cell(const StSheet *sheet, int cell)
{
  /* Translators: one letter for "eliminated" on the effect table. */
  return cell == ST_CELL_ELIMINATED ? C_("eliminated", "E")
         : cell > 0                 ? st_sheet_number(sheet, cell)
                                    : "–";
}

/* A ring round each E, so that it stands out from the numbers. */
static void
mark_eliminations(StTable *table, StRect first, const int *cells, guint n)
{
  for (guint i = 0; i < n; i++) {
    StPoint centre = st_rect_centre(st_table_cell(table, first, i + 1));

    if (cells[i] == ST_CELL_ELIMINATED)
      st_pen_circle(&table->flow->pen, centre, 5.2);
  }
  st_pen_stroke(&table->flow->pen, ST_FIRE, 1, 0.7);
}

static void
write_effect_columns(StFlow *flow, const StSheet *sheet, guint from, guint n)
{
  const StEffectTable *effects = sheet->rules->effect_table;
  StColumn columns[MOST_COLUMNS + 1] = {{_("2D6"), 0.1}};
  const char *cells[MOST_COLUMNS + 1];

  for (guint i = 0; i < n; i++) {
    int firepower = effects->columns.items[from + i];

    columns[i + 1] = (StColumn){firepower > 0 ? st_sheet_number(sheet, firepower) : "‹", 0.9 / n};
  }
  st_flow_need(flow, 12 * 13.2);

  StTable table = st_table_begin_styled(flow, columns, n + 1, "Cc");

  for (int roll = 2; roll <= 12; roll++) {
    ST_EACH(const StEffectRow, row, effects, st_effect_row_element) {
      if (row->roll != roll || row->cells.n < from + n)
        continue;
      cells[0] = st_sheet_number(sheet, roll);
      for (guint i = 0; i < n; i++)
        cells[i + 1] = name_cell(sheet, row->cells.items[from + i]);
      mark_eliminations(&table, st_table_row(&table, cells, 13), row->cells.items + from, n);
    }
  }
  flow->y += 4;
}

static void
write_effect_table(StFlow *flow, const StSheet *sheet)
{
  const StEffectTable *effects = sheet->rules->effect_table;

  st_write_rule(flow, _("Effect table."),
                _("Add up the FP, find its column, shift it and roll 2D6. A number is suppression, "
                  "and E eliminates. Only shifts reach a column marked ‹."));
  for (guint from = 0; from < effects->columns.n && !st_flow_has_stopped(flow);
       from += MOST_COLUMNS)
    write_effect_columns(flow, sheet, from, MIN(MOST_COLUMNS, effects->columns.n - from));
  st_write_rule(flow, _("Shifts."),
                /* Translators: each %s is a shift of columns, such as "2 left". */
                _("Cover: 1 left for each point. Armour, if better than cover: %s. Pinned firer: "
                  "%s. Higher ground: %s. Each point of a directing leader’s rating: %s."),
                st_name_shift(sheet, effects->armour), st_name_shift(sheet, effects->pinned_firer),
                st_name_shift(sheet, effects->high_ground),
                st_name_shift(sheet, effects->per_rating));
  st_write_rule(flow, _("Figures."),
                _("A squad with a number of figures loses one for each %d S from one attack. Its "
                  "FP falls in proportion."),
                effects->suppression_per_figure);
}

void
st_write_fire_rules(StFlow *flow, const StSheet *sheet)
{
  st_flow_heading(flow, _("Fire"));
  if (sheet->rules->mechanisms->fire == ST_FIRE_TO_HIT)
    st_write_rule(flow, _("To hit."),
                  _("Roll a D6 at a target in range and sight. The table of units has the faces "
                    "that hit. A hit removes the target."));
  else
    write_effect_table(flow, sheet);
}

void
st_write_artillery_rules(StFlow *flow, const StSheet *sheet)
{
  const StBarrageRules *rules = sheet->rules->barrage;
  g_autoptr(GString) effect = g_string_new(NULL);

  if (!rules)
    return;
  st_flow_heading(flow, _("Artillery"));
  st_write_rule(
      flow, _("Calling fire."),
      ngettext("A gun fires %d mission a turn, at a point that its spotter sees. He stays hidden.",
               "A gun fires %d missions a turn, at points that its spotter sees. He stays hidden.",
               (gulong)sheet->rules->limits->missions),
      sheet->rules->limits->missions);
  st_write_from_rulebook(flow, sheet, st_scatter_system(sheet->rules)->explain);
  /* Translators: %s is a size, such as "12 cm across". */
  st_write_rule(flow, _("Impact area."), _("%s. All in it are attacked, friend or foe."),
                st_sheet_impact_size(sheet));
  st_story_add(effect,
               ngettext("It scatters once, and lasts %d turn.",
                        "It scatters once, and lasts up to %d turns in a row.",
                        (gulong)rules->turns),
               rules->turns);
  if (rules->first_roll != 0)
    st_story_add(effect,
                 rules->first_roll < 0 ? _("The first turn has −%d on the attack roll.")
                                       : _("The first turn has +%d on the attack roll."),
                 ABS(rules->first_roll));
  if (rules->later_shift != 0 && rules->turns > 1)
    /* Translators: %s is a shift of columns, such as "2 left". */
    st_story_add(effect, _("Later turns shift %s."), st_name_shift(sheet, rules->later_shift));
  st_write_rule(flow, _("Fire for effect."), "%s", effect->str);
  /* Shells use it whatever direct fire does. */
  if (sheet->rules->mechanisms->fire == ST_FIRE_TO_HIT)
    write_effect_table(flow, sheet);
}

static const char *
name_fate(const StSheet *sheet, int status)
{
  gboolean felt = sheet->rules->mechanisms->morale != ST_MORALE_NONE || status == ST_ELIMINATED;

  return status != ST_FRESH && felt ? st_status_name(status) : _("revealed");
}

static void
write_snipers(StFlow *flow, const StSheet *sheet)
{
  const StColumn columns[] = {
      {_("D6"), 0.16}, {_("One man"), 0.28}, {_("Squad"), 0.28}, {_("Fakes"), 0.28}};

  if (!st_node_child(sheet->rules->tree, &st_sniper_result_element))
    return;
  st_write_rule(flow, _("Snipers."),
                _("A side with a sniper number shoots when the enemy’s 2D6 for fire shows it. "
                  "Weapons get no selection die, hidden units share one, and armour is immune."));

  StTable table = st_table_begin_styled(flow, columns, G_N_ELEMENTS(columns), "Cc");

  ST_EACH(const StSniperResult, result, sheet->rules->tree, st_sniper_result_element)
    st_table_row(&table,
                 (const char *[]){st_sheet_number(sheet, result->roll),
                                  name_fate(sheet, result->single), name_fate(sheet, result->squad),
                                  _("removed")},
                 0);
  flow->y += 4;
}

void
st_write_close_rules(StFlow *flow, const StSheet *sheet)
{
  st_flow_heading(flow, _("Melee, stacks and snipers"));
  st_write_rule(flow, _("Melee."),
                sheet->rules->mechanisms->melee == ST_MELEE_ROLL_OVER
                    ? _("Within %s, each unit rolls a D6. Its own Melee figure or more destroys "
                        "the other, so both may fall. If neither does, roll again.")
                    : _("Within %s, each unit rolls a D6. Its own Melee figure or less destroys "
                        "the other, so both may fall. If neither does, roll again."),
                st_sheet_distance(sheet, sheet->rules->melee->reach));
  st_write_rule(
      flow, _("Stacks."),
      _("A side’s counters within %s are one. Each unit rolls a die, and the highest "
        "suffer, ties included. When hidden, weapons and fakes roll too: read down until a "
        "unit shows."),
      st_sheet_distance(sheet, sheet->rules->selection->stack));
  write_snipers(flow, sheet);
}
