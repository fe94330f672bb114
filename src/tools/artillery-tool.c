/* Shades the chance of being hit around an aim point. */
#include "measure/readings.h"
#include "tools/measuring.h"
#include "tools/shading.h"

#include <glib/gi18n.h>

enum {
  MOST_NOTES = 8
};

/* Only of the present spotter's side, because an enemy spotter is a likely target. */
static const StCounter *
spotter_at(const StToolState *state, StPoint at)
{
  const StCounter *present = st_measurements_get_spotter(st_measurements_of(state->session));
  const StPosition *position = st_session_get_position(state->session);
  const StPiece *piece = st_tool_piece_at(state, at);

  ST_EACH_COUNTER(counter, position)
    if (counter->side == present->side && st_position_top(position, counter)->piece == piece &&
        st_can_direct_fire(st_tool_document(state)->rules, counter))
      return counter;
  return NULL;
}

static gboolean
press(StToolState *state, StPoint at, int clicks, gboolean shift)
{
  const char *reason = st_measurements_why_no_artillery(st_measurements_of(state->session));

  if (reason) {
    st_session_notify(state->session, reason);
    return FALSE;
  }

  const StCounter *spotter = shift ? NULL : spotter_at(state, at);

  if (spotter)
    st_measure_input(state)->spotter = st_counter_id(spotter);
  else
    st_measure_input(state)->aim = st_measure_snap(state, at, shift);
  return st_measure_changed(state);
}

static gboolean
on_key(StToolState *state, StToolKey key, gboolean shift)
{
  const StFirePlan *plan = st_measurements_get_fire_plan(st_measurements_of(state->session));
  StMeasureInput *input = st_measure_input(state);

  if (plan && st_measure_key_clears(key))
    input->aim = ST_NOWHERE;
  else if (plan && key == ST_KEY_PAGE_DOWN)
    input->stage = MIN(plan->stage + 1, plan->stages->len - 1);
  else if (plan && key == ST_KEY_PAGE_UP)
    input->stage = MAX(plan->stage, 1) - 1;
  else
    return key == ST_KEY_ESCAPE && st_tool_key(state, key, shift);
  return st_measure_changed(state);
}

static void
paint_friends(const StPen *pen, StLabelSpace *space, const StFirePlan *plan)
{
  for (guint i = 0; i < MIN(plan->friends->len, MOST_NOTES); i++) {
    const StDanger *danger = &g_array_index(plan->friends, StDanger, i);
    g_autofree char *chance = st_dup_chance_reading(danger->chance);
    g_autofree char *note = g_strdup_printf(_("%s: %s"), st_node_name(danger->unit->piece), chance);

    st_measure_paint_note(pen, space, danger->unit->at, note, ST_FIRE);
  }
}

static void
paint_plan(const StToolState *state, const StPen *pen, const StFirePlan *plan)
{
  const StShellFall *fall = plan->stages->pdata[plan->stage];
  g_auto(StLabelSpace) space = st_measure_label_space(state, pen);
  StPoint pointer = st_measure_pointer(state);
  double chance = st_point_is_set(pointer) ? st_shell_fall_chance_at(fall, pointer) : 0;

  st_paint_chances(pen, &plan->chances, state->host->get_counters(state));
  st_measure_paint_sight_line(pen, plan->spotter->at, plan->aim, plan->obstacle);
  if (fall->greatest_error > 0) {
    st_pen_circle(pen, plan->aim, fall->greatest_error);
    st_pen_stroke_cased(pen, ST_INK, 1, 4);
  }
  st_pen_cross(pen, plan->aim, 7 * pen->point);
  st_pen_stroke_cased(pen, ST_INK, 2, 0);
  st_label_space_take(&space, st_rect_around(plan->aim, 8 * pen->point));
  paint_friends(pen, &space, plan);
  if (chance > 0) {
    g_autofree char *reading = st_dup_chance_reading(chance);

    st_measure_paint_note(pen, &space, pointer, reading, ST_INK);
  }
}

static void
paint(StToolState *state, const StPen *pen)
{
  StMeasurements *measurements = st_measurements_of(state->session);
  const StFirePlan *plan = st_measurements_get_fire_plan(measurements);

  st_tool_paint_selection(state, pen);
  if (plan) {
    paint_plan(state, pen, plan);
  } else if (!st_measurements_why_no_artillery(measurements)) {
    st_pen_circle(pen, st_measurements_get_spotter(measurements)->at,
                  state->host->get_counters(state)->size);
    st_pen_stroke_cased(pen, ST_TOOL_ACCENT, 2, 0);
  }
}

static const char *
hint(const StToolState *state)
{
  return _("Click the aim point. Page Down is the next stage.");
}

const StTool st_artillery_tool = {"artillery", press, NULL, NULL, on_key, paint, hint, "crosshair"};
