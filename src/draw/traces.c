#include "draw/traces.h"

#include "base/arrays.h"
#include "draw/counter-face.h"
#include "draw/counter-layout.h"
#include "draw/step-marks.h"

enum {
  MOST_SHADED_AREAS = 12
};

static void
add(GArray *traces, const StStep *step, StPoint from, StPoint to, const StSide *side)
{
  StTrace trace = {step, from, to, st_side_line_colour(side)};

  if (st_point_is_set(from) && st_point_is_set(to))
    g_array_append_val(traces, trace);
}

static StPoint
place_of(const StPosition *position, StId id)
{
  const StCounter *counter = st_position_find(position, id);

  return counter ? counter->at : ST_NOWHERE;
}

/* Only a move needs the position before it, as no other step shifts a counter that it names. */
static void
follow(StTraces *traces, StPosition *position, const StStep *step, StTraceLayers layers)
{
  StDrawing drawing = st_step_drawing(step);
  const StCounter *mover = drawing == ST_DRAW_TRAIL ? st_step_origin(position, step) : NULL;

  if (mover && layers & ST_TRACE_TRAILS)
    add(traces->trails, step, mover->at, step->path.points[step->path.n - 1], mover->side);
  st_position_apply(position, step);
  if (drawing == ST_DRAW_SHOT && !st_step_is_hostile(step, position))
    return;
  if (drawing == ST_DRAW_SHOT && layers & ST_TRACE_SHOTS)
    add(traces->shots, step, place_of(position, step->actor), place_of(position, step->target),
        NULL);
  if (drawing == ST_DRAW_SHELL && layers & ST_TRACE_IMPACTS)
    add(traces->impacts, step, st_point_is_set(step->at) ? step->at : step->impact,
        st_shell_place(step), NULL);
  if (traces->heat && (drawing == ST_DRAW_SHOT || drawing == ST_DRAW_SIGHTS))
    st_heat_map_add(traces->heat, place_of(position, step->target));
  else if (traces->heat && drawing == ST_DRAW_SHELL)
    st_heat_map_add(traces->heat, st_shell_place(step));
}

static gboolean
look_alike(const StTrace *a, const StTrace *b)
{
  return st_point_equal(a->from, b->from) && st_point_equal(a->to, b->to) &&
         a->colour == b->colour && st_node_compare_values(a->step, b->step) == 0;
}

static guint
hash_trace(gconstpointer data)
{
  const StTrace *trace = data;

  return (guint)llround(trace->from.x * 7919 + trace->from.y * 613 + trace->to.x * 47 +
                        trace->to.y);
}

static void
thin_out(GArray **traces)
{
  if ((*traces)->len <= ST_MOST_TRACES)
    return;

  g_autoptr(GArray) all = *traces;
  g_autoptr(GHashTable) kept = g_hash_table_new(hash_trace, (GEqualFunc)look_alike);

  *traces = g_array_new(FALSE, FALSE, sizeof(StTrace));
  for (guint i = all->len; i-- > 0 && (*traces)->len < ST_MOST_TRACES;)
    if (g_hash_table_add(kept, &g_array_index(all, StTrace, i)))
      g_array_prepend_val(*traces, g_array_index(all, StTrace, i));
}

StTraces *
st_traces_new(StReplay *replay, StStepRange range, StTraceLayers layers)
{
  StTraces *traces = g_new0(StTraces, 1);
  guint first = MAX(range.first, 1);

  traces->document = replay->document;
  traces->range = range;
  traces->layers = layers;
  traces->trails = g_array_new(FALSE, FALSE, sizeof(StTrace));
  traces->shots = g_array_new(FALSE, FALSE, sizeof(StTrace));
  traces->impacts = g_array_new(FALSE, FALSE, sizeof(StTrace));
  traces->pins = g_ptr_array_new();
  for (guint number = range.first; number <= MIN(range.last, replay->n_steps); number++)
    for (const StNote *note = NULL; (note = st_replay_next_note(replay, number, note));)
      if (st_point_is_set(note->at) && traces->pins->len < ST_MOST_TRACES)
        g_ptr_array_add(traces->pins, (gpointer)note);
  if (layers & ST_TRACE_HEAT)
    traces->heat = st_heat_map_new(st_map_bounds(st_scenario_map(replay->document->scenario)));
  st_replay_seek(replay, first - 1);

  g_autoptr(StPosition) position = st_position_copy(replay->after);

  for (guint number = first; number <= MIN(range.last, replay->n_steps); number++)
    follow(traces, position, st_replay_step(replay, number), layers);
  st_replay_seek(replay, range.last);
  thin_out(&traces->trails);
  thin_out(&traces->shots);
  thin_out(&traces->impacts);
  if (traces->heat)
    st_heat_map_finish(traces->heat);
  return traces;
}

void
st_traces_free(StTraces *traces)
{
  g_array_unref(traces->trails);
  g_array_unref(traces->shots);
  g_array_unref(traces->impacts);
  g_ptr_array_unref(traces->pins);
  g_clear_pointer(&traces->heat, st_heat_map_free);
  g_free(traces);
}

/* Its arrowhead is half way along the last leg, since the counter may stand on the end. */
static void
paint_trail(const StPen *pen, const StTrace *trail)
{
  StPath path = trail->step->path;
  StPoint last = path.n > 1 ? path.points[path.n - 2] : trail->from;

  cairo_move_to(pen->cr, trail->from.x, trail->from.y);
  st_pen_lines_to(pen, path);
  st_pen_stroke_cased(pen, trail->colour, 1.9, 0);
  st_pen_circle(pen, trail->from, 2.8 * pen->point);
  st_pen_fill_and_stroke(pen, ST_WHITE, trail->colour, 1.4 * pen->point);
  if (st_distance(last, trail->to) > 14 * pen->point)
    st_paint_arrowhead(pen, last, st_point_between(last, trail->to, 0.55), 10, trail->colour);
}

static void
paint_shot(const StPen *pen, const StTrace *shot, double counter_size)
{
  StPoint tip = st_point_short_of(shot->from, shot->to, counter_size * 0.65);

  if (st_point_equal(tip, shot->from))
    return;
  st_pen_line(pen, shot->from, tip);
  st_pen_stroke_cased(pen, ST_FIRE, 1.2, 4);
  st_paint_arrowhead(pen, shot->from, tip, 8, ST_FIRE);
}

static void
paint_impacts(const StPen *pen, const StTraces *traces)
{
  const GArray *impacts = traces->impacts;

  for (guint i = 0; i < impacts->len && impacts->len <= MOST_SHADED_AREAS; i++) {
    const StStep *shot = g_array_index(impacts, StTrace, i).step;

    st_pen_impact_area(pen, st_shell_place(shot), st_impact_size(shot, traces->document),
                       shot->facing);
    st_pen_fill_keeping(pen, ST_SHELL, 0.08);
    st_pen_stroke(pen, ST_SHELL, 0.8,
                  (shot->mission == ST_MISSION_EFFECT ? 1.6 : 0.8) * pen->point);
  }
  for (ST_ITEMS(const StTrace, shell, impacts)) {
    st_pen_line(pen, shell->from, shell->to);
    st_pen_stroke_cased(pen, ST_INK, 1.1, 0);
  }
  for (ST_ITEMS(const StTrace, shell, impacts))
    st_paint_burst(pen, shell->to, shell->step->mission == ST_MISSION_EFFECT ? 10 : 7, 1);
  for (guint i = 0; i < impacts->len; i++) {
    st_pen_cross(pen, g_array_index(impacts, StTrace, i).from, 4 * pen->point);
    st_pen_stroke_cased(pen, ST_INK, 1.5, 0);
  }
}

void
st_paint_traces(const StPen *pen, const StTraces *traces)
{
  double counter_size = st_counter_size(st_scenario_map(traces->document->scenario), pen->point);

  if (traces->heat)
    st_paint_heat_map(pen, traces->heat);
  for (guint i = 0; i < traces->trails->len; i++)
    paint_trail(pen, &g_array_index(traces->trails, StTrace, i));
  for (guint i = 0; i < traces->shots->len; i++)
    paint_shot(pen, &g_array_index(traces->shots, StTrace, i), counter_size);
  paint_impacts(pen, traces);
  for (ST_POINTERS(const StNote, note, traces->pins))
    st_paint_pin(pen, note->at);
}
