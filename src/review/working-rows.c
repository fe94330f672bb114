#include "review/working-rows.h"

#include "model/grid.h"
#include "review/procedure-rows.h"
#include "review/turn-times.h"
#include "words/counter-words.h"
#include "words/narration.h"

#include <glib/gi18n.h>

typedef struct {
  GArray *rows;
  StGameIndex *index;
  const StReplay *replay;
  const StRuleset *rules;
  const StStep *step;
  guint number;
} RowList;

/* Takes the value. */
static void
add(RowList *list, const char *label, char *value)
{
  g_array_append_vals(list->rows, &(StWorkingRow){g_strdup(label), value}, 1);
}

static void
add_count(RowList *list, const char *label, int count)
{
  if (count != ST_UNSET)
    add(list, label, g_strdup_printf("%d", count));
}

static StDistanceText
distance_text(const RowList *list, double metres)
{
  return st_distance_text(metres, st_map_scale(st_scenario_map(list->replay->document->scenario)),
                          FALSE);
}

static void
add_metres(RowList *list, const char *label, double metres)
{
  if (!isnan(metres))
    add(list, label, g_strdup(distance_text(list, metres).text));
}

static void
add_dice(RowList *list, const char *label, StInts dice)
{
  if (dice.n > 0)
    add(list, label, st_dice_dup_text(dice));
}

static void
add_duration(RowList *list, const char *label, double seconds)
{
  if (!isnan(seconds))
    add(list, label, st_duration_dup_text(seconds));
}

/* As the step found it, or else as it showed it. */
static const StCounter *
find(const RowList *list, StId id)
{
  const StCounter *counter = st_position_find(list->replay->before, id);

  return counter ? counter : st_position_find(list->replay->after, id);
}

static char *
dup_shift(int shift)
{
  if (shift == 0)
    return g_strdup(C_("shift", "none"));
  return g_strdup_printf(shift < 0 ? _("%d to the left") : _("%d to the right"), ABS(shift));
}

static char *
dup_column(const StRuleset *rules, int column)
{
  StInts heads = rules->effect_table->columns;

  if (column < 0)
    return g_strdup(C_("a column", "off the table"));
  if (heads.items[column] > 0)
    /* Translators: a column of the effect table, their number, and its firepower. */
    return g_strdup_printf(_("%d of %u, headed %d"), column + 1, heads.n, heads.items[column]);
  return g_strdup_printf(_("%d of %u"), column + 1, heads.n);
}

static char *
dup_cell(const StRerun *rerun, const StLine *line)
{
  const StRoutine *routine = rerun->routine;
  int points = (int)rerun->run.values[line->value];
  int hit = st_routine_find_effect(routine, ST_WHO_TARGET, ST_FACT_HIDDEN, NULL);

  if (points > 0)
    return g_strdup_printf(
        ngettext("%d point of suppression", "%d points of suppression", (gulong)points), points);
  return g_strdup(
      hit >= 0 && rerun->run.values[g_array_index(routine->effects, StEffect, hit).value] != 0
          ? st_status_name(ST_ELIMINATED)
          : _("no effect"));
}

/* The causes are given only if they explain the shift that was recorded. */
static void
add_column(RowList *list, StRerun *rerun, const StLine *line)
{
  g_autofree char *total = dup_shift(rerun->holder->shift);
  GString *text = g_string_new(total);

  if (line && rerun->run.values[line->shift] == rerun->holder->shift)
    st_rerun_append_modifiers(rerun, rerun->holder == list->step ? NULL : line->statement, text);
  add(list, _("Shifts"), g_string_free(text, FALSE));
  if (!line)
    return;
  st_rerun_as_recorded(rerun);
  add(list, _("Column"), dup_column(list->rules, (int)rerun->run.values[line->column]));
}

/* A standard shot on the effect table: a fire step, or an attack within another. */
static void
add_shot(RowList *list, StRerun *rerun)
{
  const StStep *shot = rerun->holder;
  const StCounter *target = find(list, shot->target);
  gboolean has_working = shot->firepower != ST_UNSET && shot->shift != ST_UNSET;
  const StLine *line =
      rerun->routine && has_working ? st_routine_effect_table_line(rerun->routine) : NULL;
  const int *faces = shot->dice.items;

  add_count(list, _("Firepower"), shot->firepower);
  if (shot->shift != ST_UNSET)
    add_column(list, rerun, line);
  if (shot->dice.n != 2) {
    add_dice(list, _("Dice"), shot->dice);
    return;
  }

  GString *text = g_string_new(NULL);

  g_string_printf(text, "%d + %d = %d", faces[0], faces[1], faces[0] + faces[1]);
  if (line)
    st_rerun_append_modifiers(rerun, g_array_index(rerun->routine->throws, StThrow, 0).statement,
                              text);
  add(list, _("Dice"), g_string_free(text, FALSE));
  /* Fire at a flag is read again for each unit under it. */
  if (line && !(shot == list->step && (!target || st_counter_is_concealed(target))))
    add(list, _("The table gives"), dup_cell(rerun, line));
}

/* Of the step, or of an attack within it. */
static void
add_rolls(RowList *list, const StStep *holder)
{
  const StRoutine *routine = list->index->sound ? st_step_routine(list->rules, list->step) : NULL;
  g_auto(StRerun) rerun = {0};

  st_rerun_init(&rerun, list->index, list->number, holder);
  if (routine ? st_routine_is_standard(routine) && st_routine_effect_table_line(routine)
              : holder->shift != ST_UNSET && ST_IS(holder, st_attack_element))
    add_shot(list, &rerun);
  else
    st_rerun_add_rows(&rerun, list->rows);
}

static void
add_fire(RowList *list)
{
  const StCounter *firer = find(list, list->step->actor), *target = find(list, list->step->target);

  if (firer && target)
    add_metres(list, C_("to the target", "Range"), st_distance(firer->at, target->at));
  add_rolls(list, list->step);
}

static void
add_artillery(RowList *list)
{
  const StStep *step = list->step;

  add(list, _("Aim"), st_grid_dup_square(st_scenario_map(list->replay->after->scenario), step->at));
  add_dice(list, _("Dice"), step->dice);
  if (step->scatter == ST_SCATTER_HIT)
    add(list, _("Scatter die"), g_strdup(_("crosshairs")));
  else if (step->scatter != ST_UNSET)
    add(list, _("Scatter die"), g_strdup_printf("%d°", step->scatter));
  if (step->error_die != ST_UNSET && step->error != ST_UNSET)
    add(list, _("Error die"), g_strdup_printf(_("%d on a D%d"), step->error, step->error_die));
  if (step->greatest_error > 0)
    add_metres(list, _("Greatest error"), step->greatest_error);
  add_metres(list, C_("of a shell", "Error"), st_distance(step->at, step->impact));
  if (!isnan(step->area_length) && !isnan(step->area_width))
    add(list, _("Impact area"),
        step->area_length == step->area_width
            ? g_strdup_printf(_("%s across"), distance_text(list, step->area_length).text)
            : g_strdup_printf("%s × %s", distance_text(list, step->area_length).text,
                              distance_text(list, step->area_width).text));
}

static void
add_action(RowList *list)
{
  const StStep *step = list->step;
  const StCounter *origin =
      st_step_has(step, ST_TRAIT_MOVES) ? st_step_origin(list->replay->before, step) : NULL;

  if (origin)
    add_metres(list, _("Distance"), st_path_length_from(origin->at, step->path));
  if (st_step_has(step, ST_TRAIT_DIRECT_FIRE))
    add_fire(list);
  else if (st_step_has(step, ST_TRAIT_SCATTERS))
    add_artillery(list);
  else
    add_rolls(list, step);
  ST_EACH(const StSelect, select, step, st_select_element)
    add_dice(list, _("Selection dice"), select->dice);

  const StField *points_left = st_element_field(step->node.element, "points-left");

  if (points_left)
    add_count(list, _("Points left"), step->points_left);
  ST_EACH(const StStep, attack, step, st_attack_element) {
    g_autofree char *name = st_counter_dup_name(list->replay->before, find(list, attack->target));
    g_autofree char *heading = g_strdup_printf(_("Against %s"), name);

    add(list, heading, NULL);
    add_rolls(list, attack);
  }
}

static char *
dup_change(const StCounter *was, const StCounter *now)
{
  GString *text = g_string_new(st_status_name(now->status));

  if (was->status != now->status)
    g_string_printf(text, "%s → %s", st_status_name(was->status), st_status_name(now->status));
  if (now->status != ST_ELIMINATED && was->suppression != now->suppression)
    g_string_append_printf(g_string_append_c(text, '\n'), _("suppression %d → %d"),
                           was->suppression, now->suppression);
  if (now->status != ST_ELIMINATED && was->figures == ST_UNSET && now->figures != ST_UNSET)
    g_string_append_printf(g_string_append_c(text, '\n'),
                           ngettext("%d figure", "%d figures", (gulong)now->figures), now->figures);
  else if (now->status != ST_ELIMINATED && was->figures != now->figures)
    g_string_append_printf(g_string_append_c(text, '\n'), _("figures %d → %d"), was->figures,
                           now->figures);
  return g_string_free(text, FALSE);
}

static void
add_results(RowList *list)
{
  if (st_node_child(list->step, &st_condition_element))
    add(list, _("Result"), NULL);
  ST_EACH(const StCondition, condition, list->step, st_condition_element) {
    const StCounter *now = st_position_find(list->replay->after, condition->unit);

    if (now)
      add(list, st_node_name(now->piece), dup_change(find(list, condition->unit), now));
  }
}

static void
add_times(RowList *list, guint number)
{
  double seconds = st_step_seconds(list->step), whole = st_whole_turn_seconds(list->index, number);
  double part = st_side_turn_seconds(list->index, number);
  g_autoptr(GDateTime) time =
      isnan(seconds) ? NULL : g_date_time_new_from_unix_local((gint64)seconds);

  if (time || !isnan(whole) || !isnan(part))
    add(list, _("Time"), NULL);
  if (time)
    add(list, _("Played"), g_date_time_format(time, "%x %X"));
  add_duration(list, _("Since the last step"), st_step_wait_seconds(list->index, number));
  if (part != whole)
    add_duration(list, _("This side’s turn took"), part);
  add_duration(list, _("The whole turn took"), whole);
}

static void
clear_row(gpointer data)
{
  StWorkingRow *row = data;

  g_free(row->label);
  g_free(row->value);
}

GArray *
st_working_rows_new(StGameIndex *index, guint step)
{
  StReplay *replay = index->replay;
  RowList list = {g_array_new(FALSE, FALSE, sizeof(StWorkingRow)),
                  index,
                  replay,
                  replay->document->rules,
                  st_replay_step(replay, step),
                  step};

  g_array_set_clear_func(list.rows, clear_row);
  if (list.step) {
    st_replay_seek(replay, step);
    add_action(&list);
    add_results(&list);
    add_times(&list, step);
  }
  return list.rows;
}
