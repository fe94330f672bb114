#include "review/procedure-rows.h"

#include "base/arrays.h"
#include "base/decimal.h"
#include "procedures/tables.h"
#include "review/working-rows.h"
#include "rules/action.h"
#include "rules/checks.h"

/* Gives each roll the dice that were recorded under its name. A side's copy lacks some. */
typedef struct {
  StDice dice;
  const StStep *holder;
  const StRollRecord *record;
  guint next, end, serial;
} RecordedDice;

static const char *
name_of(const StStatement *roll)
{
  return roll->name ? roll->name : roll->id;
}

static int
recorded_face(StDice *dice, const StRoll *roll, int faces)
{
  RecordedDice *log = (RecordedDice *)dice;

  if (st_node_child(log->holder, &st_roll_element) && roll->serial != log->serial) {
    log->record = log->serial == 0 ? st_node_child(log->holder, &st_roll_element)
                  : log->record    ? st_node_next_alike(log->record)
                                   : NULL;
    log->serial = roll->serial;
    dice->ran_out |= !log->record || log->next != log->end ||
                     g_strcmp0(log->record->name, name_of(roll->line)) != 0;
    log->end += log->record ? (guint)log->record->count : 0;
  }
  dice->ran_out |= log->next >= log->holder->dice.n || (log->serial > 0 && log->next >= log->end);
  return dice->ran_out ? 0 : log->holder->dice.items[log->next++];
}

static void
play(StRerun *rerun, const StSetting *setting)
{
  RecordedDice log = {.dice.one = recorded_face, .holder = rerun->holder};

  st_run_clear(&rerun->run);
  rerun->run = st_routine_run(rerun->routine, st_setting_facts(setting), &log.dice, (StRoll){0});
  rerun->known = rerun->routine->throws->len;
  for (ST_ITEMS(const StThrown, thrown, rerun->run.thrown))
    if (st_ints_contain(thrown->faces, 0))
      rerun->known = MIN(rerun->known, thrown->index);
}

void
st_rerun_init(StRerun *rerun, StGameIndex *index, guint number, const StStep *holder)
{
  const StStep *step = st_replay_step(index->replay, number);
  const StRoutine *routine =
      index->sound ? st_step_routine(index->replay->document->rules, step) : NULL;

  rerun->holder = holder;
  if (!routine)
    return;

  const StBattle *battle = st_game_index_battle_before(index, number);

  rerun->c = (StCase){st_moment_of(&rerun->moment, battle, step), step, .as_played = TRUE};
  battle = rerun->c.battle;

  const StCounter *target =
      holder->target ? st_battle_find(battle, holder->target) : st_check_cause(battle, step);

  if ((holder->target && !target) || !st_case_is_sound(&rerun->c, NULL))
    return;
  if (target && holder == step && st_step_has(step, ST_TRAIT_DIRECT_FIRE))
    target = st_position_top(battle->position, target);
  rerun->routine = routine;
  rerun->setting = st_case_setting(&rerun->c, st_case_actor(&rerun->c), target);
  play(rerun, &rerun->setting);
}

void
st_rerun_as_recorded(StRerun *rerun)
{
  const StLine *line = st_routine_effect_table_line(rerun->routine);
  const StGiven given[] = {{ST_FACT_FIREPOWER, ST_WHO_UNIT, rerun->holder->firepower, NULL},
                           {ST_FACT_INPUT, ST_WHO_UNIT,
                            rerun->holder->shift - rerun->run.values[line->shift],
                            g_intern_static_string("shift")}};
  StSetting setting = rerun->setting;

  setting.given = given;
  setting.n_given = G_N_ELEMENTS(given);
  play(rerun, &setting);
}

void
st_rerun_clear(StRerun *rerun)
{
  st_run_clear(&rerun->run);
  st_moment_clear(&rerun->moment);
}

static gboolean
counted(const StRerun *rerun, const StLine *line)
{
  const StGraph *graph = &rerun->routine->graph;

  return st_graph_term(graph, line->applies)->stage <= rerun->known &&
         st_graph_term(graph, line->value)->stage <= rerun->known &&
         rerun->run.values[line->applies] != 0;
}

static void
append_amount(GString *text, const StRerun *rerun, StFactType type, double value)
{
  if (value < 0)
    g_string_append(text, "−");
  if (type == ST_TYPE_LENGTH)
    g_string_append(text, ST_DISTANCE(fabs(value), rerun->setting.c->battle->scenario));
  else if (type == ST_TYPE_TRUTH)
    g_string_append(text, value != 0 ? _("yes") : _("no"));
  else
    st_decimal_append(text, round(fabs(value) * 100) / 100);
}

static void
append_modifier(const StRerun *rerun, const StLine *line, GString *text)
{
  const StStatement *modifier = line->statement;
  double value = rerun->run.values[line->value];

  if (!modifier->name || !counted(rerun, line) || value == (modifier->by ? 0 : 1))
    return;
  g_string_append(text, !modifier->by ? "\n×" : value > 0 ? "\n+" : "\n");
  append_amount(text, rerun, line->type == ST_TYPE_LENGTH ? line->type : ST_TYPE_NUMBER, value);
  g_string_append_printf(text, " %s", st_rule_part_name(modifier));
}

void
st_rerun_append_modifiers(const StRerun *rerun, const StStatement *statement, GString *text)
{
  for (ST_ITEMS(const StLine, line, rerun->routine->lines))
    if (ST_IS(line->statement, st_modifier_element) &&
        (!statement || line->statement->node.parent == &statement->node))
      append_modifier(rerun, line, text);
}

static void
append_need(GString *text, const StPool *pool)
{
  g_autoptr(GString) need = g_string_new(NULL);
  double bound = pool->operands[ST_NEEDS] - pool->bonus;

  if (pool->kinds[ST_NEEDS] == ST_FACES_AT_LEAST)
    g_string_printf(need, _("%.0f or more"), ceil(bound));
  else if (pool->kinds[ST_NEEDS] == ST_FACES_AT_MOST)
    g_string_printf(need, _("%.0f or less"), floor(bound));
  for (int face = 1; pool->kinds[ST_NEEDS] == ST_FACES_LISTED && face <= pool->faces; face++)
    if (st_pool_score(pool, face))
      g_string_append_printf(need, "%s%d", need->len > 0 ? ", " : "", face);
  g_string_append_printf(g_string_append_c(text, '\n'), _("needs %s"), need->str);
}

static void
append_roll(GString *text, const StRerun *rerun, const StLine *line)
{
  const StPool *pool = NULL;

  for (ST_ITEMS(const StThrown, thrown, rerun->run.thrown)) {
    g_autofree char *faces = thrown->index == line->roll ? st_dice_dup_text(thrown->faces) : NULL;

    if (faces)
      g_string_append_printf(text, "%s%s", pool ? "; " : "", faces);
    pool = faces ? &thrown->pool : pool;
  }
  if (!pool)
    return;
  if (pool->faces != ST_D6)
    g_string_append_printf(g_string_append_c(text, ' '), _("(D%d)"), pool->faces);
  append_amount(g_string_append(text, " → "), rerun, ST_TYPE_NUMBER,
                rerun->run.values[line->value]);
  if (line->statement->needs)
    append_need(text, pool);
}

static void
append_cell(GString *text, const StRerun *rerun, const StLine *line)
{
  int column = (int)rerun->run.values[line->column], index = (int)rerun->run.values[line->row];
  const StTableRow *row = index >= 0 ? st_node_child(line->table, &st_table_row_element) : NULL;

  for (; row && index > 0; index--)
    row = st_node_next_alike(row);

  g_auto(GStrv) cells = st_table_dup_words(row ? row->cells : NULL);
  g_auto(GStrv) headings = st_table_dup_words(line->table->columns);

  if (column < 0 || !row) {
    g_string_append(text, C_("a column", "off the table"));
    return;
  }

  const StStatement *result =
      st_table_read_cell(line->table, line->statement, cells[column]).result;

  g_string_append(text, g_str_equal(cells[column], "-") ? _("no effect") : cells[column]);
  if (result && result->name)
    g_string_append_printf(text, " (%s)", st_rule_part_name(result));
  if (headings[0] && headings[1] && !g_str_equal(headings[column], "-"))
    g_string_append_printf(g_string_append_c(text, '\n'), _("in the column %s"), headings[column]);
}

static void
add_row(GArray *rows, const char *label, GString *value)
{
  g_array_append_vals(rows, &(StWorkingRow){g_strdup(label), g_string_free(value, FALSE)}, 1);
}

/* `modifiers` holds those since the last row. A number without a name hands its own on. */
static void
add_line(const StRerun *rerun, const StLine *line, GString *modifiers, GArray *rows)
{
  const StStatement *statement = line->statement;
  const char *label = st_rule_part_name(statement);
  GString *text = g_string_new(NULL);

  if (ST_IS(statement, st_roll_statement)) {
    append_roll(text, rerun, line);
  } else if (ST_IS(statement, st_number_statement) && statement->name) {
    append_amount(text, rerun, line->type, rerun->run.values[line->value]);
  } else if (ST_IS(statement, st_lookup_statement) && (statement->name || statement->row)) {
    label = statement->name     ? label
            : line->table->name ? st_rule_part_name(line->table)
                                : _("The table gives");
    append_cell(text, rerun, line);
  }
  if (text->len == 0) {
    g_string_free(text, TRUE);
    return;
  }
  add_row(rows, label, g_string_append(text, modifiers->str));
  g_string_truncate(modifiers, 0);
}

/* What the reader does not know may have counted, and then the working would mislead. */
static gboolean
explains_result(const StRerun *rerun)
{
  const StRoutine *routine = rerun->routine;
  g_autofree double *values = g_new(double, routine->effects->len + 1);

  for (guint i = 0; i < routine->effects->len; i++)
    values[i] = rerun->run.values[g_array_index(routine->effects, StEffect, i).value];
  for (StWho who = ST_WHO_UNIT; who <= ST_WHO_TARGET && rerun->known == routine->throws->len;
       who++) {
    const StCounter *unit = rerun->setting.parties[who].state;
    const StCondition *played =
        unit ? st_step_condition(rerun->c.order, st_counter_id(unit)) : NULL;
    StCounter due = st_setting_state_after(&rerun->setting, routine, values, who);

    if (played && due.status != ST_ELIMINATED && played->suppression != ST_UNSET &&
        played->suppression != due.suppression)
      return FALSE;
  }
  return TRUE;
}

static void
add_recorded_rolls(const StStep *holder, guint explained, GArray *rows)
{
  guint first = 0;

  ST_EACH(const StRollRecord, roll, holder, st_roll_element) {
    guint end = MIN(first + (guint)roll->count, holder->dice.n);
    g_autofree char *faces = st_dice_dup_text((StInts){holder->dice.items + first, end - first});

    if (first >= explained && end > first)
      add_row(rows, _(roll->name), g_string_new(faces));
    first = end;
  }
  if (first == 0 && explained < holder->dice.n) {
    g_autofree char *faces = st_step_dup_dice_text(holder);

    add_row(rows, _("Dice"), g_string_new(faces));
  }
}

void
st_rerun_add_rows(const StRerun *rerun, GArray *rows)
{
  g_autoptr(GString) modifiers = g_string_new(NULL);
  guint explained = 0;

  if (rerun->routine && explains_result(rerun)) {
    for (ST_ITEMS(const StLine, line, rerun->routine->lines)) {
      if (ST_IS(line->statement, st_modifier_element))
        append_modifier(rerun, line, modifiers);
      else if (counted(rerun, line))
        add_line(rerun, line, modifiers, rows);
    }
    for (ST_ITEMS(const StThrown, thrown, rerun->run.thrown))
      explained += thrown->index < rerun->known ? thrown->faces.n : 0;
  }
  if (modifiers->len > 0)
    add_row(rows, _("Modifiers"), g_string_new(modifiers->str + 1));
  add_recorded_rolls(rerun->holder, explained, rows);
}
