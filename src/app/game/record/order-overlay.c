#include "app/game/record/order-overlay.h"

#include "app/game/record/order-preview.h"
#include "base/arrays.h"
#include "draw/callout.h"
#include "record/hand.h"
#include "rules/artillery.h"

#define ALLOWED 0x1C71D8
#define SUGGESTED 0x1B8553

static StRect
box_of(const StCounterLayout *layout, StId id)
{
  const StCounter *counter = st_position_find(layout->position, id);
  StPoint centre = counter ? st_counter_layout_centre(layout, counter) : ST_NOWHERE;

  return st_point_is_set(centre) ? st_counter_layout_box(layout, centre) : ST_EMPTY_RECT;
}

static void
frame(const StPen *pen, StRect box, StColour colour, double dash)
{
  if (box.x0 > box.x1)
    return;
  st_pen_box(pen, st_rect_grow(box, 4 * pen->point), 4 * pen->point);
  st_pen_stroke_cased(pen, colour, 2, dash);
}

static void
paint_impact_area(const StPen *pen, const StBattle *battle, StPoint at, int facing, StColour colour)
{
  const StBarrageRules *rules = battle->rules->barrage;

  cairo_save(pen->cr);
  cairo_translate(pen->cr, at.x, at.y);
  cairo_rotate(pen->cr, MAX(facing, 0) * G_PI / 180);
  cairo_scale(pen->cr, fmax(st_battle_metres(battle, rules->area_length) / 2, 0.01),
              fmax(st_battle_metres(battle, rules->area_width) / 2, 0.01));
  st_pen_circle(pen, (StPoint){0, 0}, 1);
  cairo_restore(pen->cr);
  st_pen_stroke_cased(pen, colour, 1.5, 0);
}

/* Returns where the order ends. */
static StPoint
paint_order(const StPen *pen, const StBattle *battle, const StStep *order, StColour colour)
{
  gboolean mission = st_step_has(order, ST_TRAIT_SCATTERS);
  const StCounter *actor = st_battle_find(battle, order->spotter ? order->spotter : order->actor);
  const StCounter *target = st_battle_find(battle, order->target);
  gboolean placed = ST_STEP_USES(order, at);
  StPoint from = actor ? actor->at : ST_NOWHERE;
  StPoint end = target ? target->at : placed ? order->at : from;

  for (guint i = 0; i < order->path.n && st_point_is_set(from); i++) {
    end = order->path.points[i];
    st_pen_line(pen, i > 0 ? order->path.points[i - 1] : from, end);
  }
  if (order->path.n == 0 && st_point_is_set(from) && st_point_is_set(end))
    st_pen_line(pen, from, end);
  if (placed || order->path.n > 0)
    st_pen_cross(pen, end, 5 * pen->point);
  st_pen_stroke_cased(pen, colour, 2, colour == ALLOWED ? 0 : 5);
  if (mission && battle->rules->barrage && colour == ALLOWED)
    paint_impact_area(pen, battle, end, order->facing, colour);
  return end;
}

static void
paint_prompt(const StPen *pen, const StDicePrompt *prompt, StPoint pointer)
{
  paint_order(pen, prompt->battle, prompt->order, ALLOWED);
  if (!st_dice_prompt_awaits_impact(prompt)) {
    if (st_step_has(prompt->step, ST_TRAIT_SCATTERS))
      paint_impact_area(pen, prompt->battle, prompt->step->impact, prompt->step->facing, ST_FIRE);
    return;
  }

  StAim aim = st_case_aim(&(StCase){.battle = prompt->battle, .order = prompt->order});
  StPoint impact =
      st_point_is_set(pointer) ? st_dice_prompt_snap_impact(prompt, pointer) : ST_NOWHERE;

  st_pen_circle(pen, prompt->order->at,
                st_scatter_most_steps(prompt->battle->rules, &aim) *
                    st_battle_metres(prompt->battle, prompt->battle->rules->barrage->step));
  st_pen_stroke_cased(pen, ST_INK, 1.2, 4);
  if (st_point_is_set(impact)) {
    st_pen_star(pen, impact, 8, 8 * pen->point, 4 * pen->point);
    st_pen_fill(pen, ST_FIRE, 1);
    paint_impact_area(pen, prompt->battle, impact, prompt->order->facing, ST_FIRE);
  }
}

static void
paint_rings(const StPen *pen, const GArray *rings, double dash)
{
  for (ST_ITEMS(const StPath, ring, rings))
    st_pen_path(pen, *ring, TRUE);
  st_pen_fill_keeping(pen, ALLOWED, 0.07);
  st_pen_stroke_cased(pen, ALLOWED, 1.1, dash);
}

/* The counters have been painted already, and must stay on top. */
static void
spare_counters(const StPen *pen, const StCounterLayout *layout)
{
  StRect visible = st_pen_visible(pen);

  for (ST_ITEMS(const StPlaced, placed, layout->placed)) {
    StRect box = st_counter_layout_box(layout, placed->centre);

    if (st_rect_overlaps(visible, box))
      cairo_rectangle(pen->cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  }
  cairo_rectangle(pen->cr, visible.x0, visible.y0, visible.x1 - visible.x0,
                  visible.y1 - visible.y0);
  cairo_clip(pen->cr);
}

/* A solid line bounds one order, and a dashed one what further orders add. */
static void
paint_reach(const StPen *pen, const StCounterLayout *layout, StReach *reach)
{
  cairo_save(pen->cr);
  cairo_set_fill_rule(pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  spare_counters(pen, layout);
  if (st_reach_outline(reach, FALSE) != st_reach_outline(reach, TRUE))
    paint_rings(pen, st_reach_outline(reach, FALSE), 3);
  paint_rings(pen, st_reach_outline(reach, TRUE), 0);
  cairo_restore(pen->cr);
}

void
st_paint_selection_band(const StPen *pen, StRect band)
{
  st_pen_box(pen, band, 0);
  st_pen_fill_keeping(pen, ALLOWED, 0.1);
  st_pen_stroke_cased(pen, ALLOWED, 1, 3);
}

/* The rest of the group's orders, and a dot where each leg of a move ends. */
static void
paint_further_orders(const StPen *pen, StRecorder *recorder, const StPreview *preview)
{
  g_autoptr(GPtrArray) orders =
      st_recorder_dup_group_orders(recorder, preview->order, preview->pointing);

  for (ST_POINTERS(const StStep, order, orders)) {
    g_autoptr(GPtrArray) legs =
        st_step_has(order, ST_TRAIT_MOVES) ? st_route_dup_orders(recorder->known, order) : NULL;

    paint_order(pen, recorder->known, order,
                legs || st_recorder_allows(recorder, order, NULL) ? ALLOWED : ST_FIRE);
  }
  for (guint i = 0; preview->legs && i + 1 < preview->legs->len; i++) {
    StPath path = ((const StStep *)preview->legs->pdata[i])->path;

    st_pen_circle(pen, path.points[path.n - 1], 3.5 * pen->point);
    st_pen_fill_and_stroke(pen, ST_WHITE, ALLOWED, 2 * pen->point);
  }
}

/* The card keeps off the path. */
static void
reserve_path(const StPen *pen, StLabelSpace *space, StPoint from, StPath path)
{
  for (guint i = 0; i < path.n; from = path.points[i++]) {
    int pieces = (int)fmin(st_distance(from, path.points[i]) / (10 * pen->point), 100);

    for (int k = 0; k < pieces; k++)
      st_label_space_take(space,
                          st_rect_around(st_point_between(from, path.points[i], (double)k / pieces),
                                         4 * pen->point));
  }
}

/* Those that can be used again. */
static void
paint_aim_points(const StPen *pen, const StBattle *battle, const StCounter *counter,
                 const StVerb *verb)
{
  ST_EACH_COUNTER(gun, battle->position) {
    StPoint aim = st_battle_counter_record(battle, gun)->shoot.aim;

    if (gun->side == counter->side && st_point_is_set(aim) &&
        (gun == counter || st_verb_has(verb, ST_TRAIT_SCATTERS))) {
      st_pen_circle(pen, aim, 8 * pen->point);
      st_pen_cross(pen, aim, 6 * pen->point);
      st_pen_stroke_cased(pen, ST_FIRE, 1.5, 0);
    }
  }
}

static void
paint_pools(const StPen *pen, const StBattle *battle, const StCounterLayout *layout)
{
  ST_EACH_COUNTER(squad, battle->position) {
    int pool = st_battle_counter_record(battle, squad)->turn.pool;
    StRect box = pool > 0 && st_counter_in_play(squad) ? box_of(layout, st_counter_id(squad))
                                                       : ST_EMPTY_RECT;
    StPoint corner = {box.x0, box.y1};

    if (box.x0 <= box.x1)
      st_paint_die(pen, corner, MIN(pool, ST_D6));
  }
}

/* The outline of the marker that a click or the end of a drag would put down. */
static void
paint_deed(const StPen *pen, const StRecorder *recorder, StPoint pointer)
{
  const StHand *hand = &recorder->hand;
  const StPlacedMarker *held = st_position_marker(recorder->battle->position, hand->held_marker);
  StPoint from = held && !st_point_is_set(hand->from) ? st_marker_centre(held->marker) : hand->from;
  const StMarker *marker = held ? held->marker : hand->marker;

  if (!st_point_is_set(pointer))
    return;
  if (st_point_is_set(from))
    st_pen_line(pen, from, pointer);
  else if (hand->deed == ST_DEED_PLACE_MARKER)
    st_pen_circle(pen, pointer, st_marker_radius(marker, recorder->battle->scale));
  st_pen_cross(pen, pointer, 6 * pen->point);
  st_pen_stroke_cased(pen, ALLOWED, 1.5, 0);
}

static void
paint_advice(const StPen *pen, const StRecorder *recorder, const StCounterLayout *layout,
             const StAdvice *advice)
{
  g_autoptr(StStep) order = advice ? st_advice_dup_order(advice, !recorder->viewer) : NULL;

  if (!order)
    return;
  paint_order(pen, recorder->known, order, SUGGESTED);
  frame(pen, box_of(layout, order->actor), SUGGESTED, 0);
}

void
st_paint_order_overlay(const StPen *pen, StRecording *recording, StIds targets)
{
  StCanvas *canvas = st_page_get_canvas(st_recording_get_page(recording));
  StRecorder *recorder = st_recording_get_live(recording);

  if (!recorder)
    return;

  const StCounterLayout *layout = st_canvas_get_counters(canvas);
  const StCounter *selected = st_battle_find(recorder->known, recorder->intent.counter);
  g_auto(StPreview) preview = st_preview_at_pointer(recording);

  paint_pools(pen, recorder->known, layout);
  if (st_hand_request(recorder))
    paint_deed(pen, recorder, st_canvas_get_pointer(canvas));
  if (st_recorder_waits_for(recorder) == ST_WAIT_DICE) {
    paint_prompt(pen, recorder->prompt, st_canvas_get_pointer(canvas));
    return;
  }
  if (st_recording_takes_orders(recording) && st_recorder_get_reach(recorder))
    paint_reach(pen, layout, st_recorder_get_reach(recorder));
  if (selected)
    paint_aim_points(pen, recorder->known, selected, recorder->intent.verb);
  for (guint i = 0; i < recorder->group.n; i++)
    frame(pen, box_of(layout, recorder->group.items[i]), ALLOWED, 0);
  for (guint i = 0; i < targets.n; i++)
    frame(pen, box_of(layout, targets.items[i]), ST_FIRE, 3);
  frame(pen, box_of(layout, recorder->intent.counter), ALLOWED, 0);
  paint_advice(pen, recorder, layout, st_recording_get_advice(recording));
  if (!preview.order)
    return;

  StColour colour = preview.allowed ? ALLOWED : ST_FIRE;
  StPoint end =
      paint_order(pen, recorder->known, preview.route ? preview.route : preview.order, colour);
  g_auto(StLabelSpace) space = st_label_space_new(st_pen_visible(pen));

  paint_further_orders(pen, recorder, &preview);
  st_counter_layout_reserve(layout, &space);
  if (selected && st_point_is_set(selected->at))
    reserve_path(pen, &space, selected->at, (preview.route ? preview.route : preview.order)->path);
  if (st_point_is_set(end))
    st_paint_callout(pen, &space, st_counter_layout_box(layout, end), (StInts){0}, preview.brief,
                     colour);
}
