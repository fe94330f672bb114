#include "rules/effect-table.h"

int
st_effect_column(const StRuleset *rules, int firepower, int shift)
{
  StInts columns = rules->effect_table->columns;
  int column = -1;

  for (guint i = 0; i < columns.n; i++)
    if (columns.items[i] > 0 && columns.items[i] <= firepower)
      column = (int)i;
  return column < 0 ? -1 : CLAMP(column + shift, 0, (int)columns.n - 1);
}

int
st_effect_cell_at(const StRuleset *rules, int column, int roll)
{
  ST_EACH(const StEffectRow, row, rules->effect_table, st_effect_row_element)
    if (row->roll == CLAMP(roll, 2, 12) && row->cells.items[column] != ST_CELL_NOTHING)
      return row->cells.items[column];
  return 0;
}

int
st_effect_cell(const StRuleset *rules, int firepower, int shift, int roll)
{
  int column = st_effect_column(rules, firepower, shift);

  return column >= 0 ? st_effect_cell_at(rules, column, roll) : 0;
}

int
st_effect_protection(const StRuleset *rules, const StType *target, int cover)
{
  return target && target->armoured ? MIN(-cover, rules->effect_table->armour) : -cover;
}
