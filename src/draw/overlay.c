#include "draw/overlay.h"

#include "base/limits.h"
#include "draw/callout.h"
#include "draw/step-marks.h"
#include "model/counter-words.h"

#include <glib/gi18n.h>

enum {
  RALLY = 0x2E7D46,
  REVEAL = 0x0B7285,
  MOST_EARLIER_ROUNDS = 5,
  LOOK_BACK = 2000,
  MOST_CARDS = 24
};

typedef struct {
  const StPen *pen;
  const StReplay *replay;
  const StStep *step;
  const StCounterLayout *layout;
  StLabelSpace *space;
  const StRuleset *rules;
  StColour colour; /* of the side that acts */
} Overlay;

static Overlay
overlay_for(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
            StLabelSpace *space)
{
  const StStep *step = st_replay_step(replay, replay->step);
  const StSide *side = step ? st_position_side_of(replay->after, step) : NULL;

  return (Overlay){pen,
                   replay,
                   step,
                   layout,
                   space,
                   replay->document->rules,
                   side ? st_side_colours(st_side_index(side))->line : ST_INK};
}

static StPoint
place_of(const Overlay *overlay, StId id)
{
  return st_counter_layout_centre(overlay->layout, st_position_find(overlay->replay->after, id));
}

static StRect
box_of(const Overlay *overlay, StId id)
{
  return st_counter_layout_box(overlay->layout, place_of(overlay, id));
}

/* It stops `gap` metres short of `to`. */
static void
paint_arrow(const Overlay *overlay, StPoint from, StPoint to, double gap, StColour colour,
            double dash)
{
  const StPen *pen = overlay->pen;
  StPoint tip = st_point_short_of(from, to, gap);

  if (!(st_distance(from, tip) > 4 * pen->point))
    return;
  st_pen_line(pen, from, st_point_short_of(from, tip, 7 * pen->point));
  st_pen_stroke_cased(pen, colour, 2.2, dash);
  st_paint_arrowhead(pen, from, tip, 12, colour);
}

/* Keeps cards and names off the line, and writes a distance beside it. */
static void
measure(const Overlay *overlay, StPoint from, StPoint to, double metres, StColour colour)
{
  double point = overlay->pen->point;
  int pieces = (int)fmin(st_distance(from, to) / (10 * point), 150);
  StPoint middle = st_point_between(from, to, 0.5);
  g_autofree char *text = g_strdup_printf(_("%.0f m"), metres);

  if (isnan(metres) || pieces < 5)
    return;
  for (int i = 1; i < pieces; i++) {
    StPoint at = st_point_between(from, to, (double)i / pieces);

    st_label_space_take(overlay->space, st_rect_grow(st_rect_spanning(at, at), 3 * point));
  }
  st_pen_label(overlay->pen, overlay->space,
               st_rect_grow(st_rect_spanning(middle, middle), 4 * point), text,
               &(StFont){11.5, colour, .bold = TRUE, .halo = TRUE});
}

static void
paint_faded_face(const Overlay *overlay, const StPosition *position, const StCounter *counter,
                 double alpha)
{
  cairo_t *cr = overlay->pen->cr;
  StFace face = st_face_of_counter(position, counter, overlay->rules);
  StRect box = st_counter_layout_box(overlay->layout, counter->at);

  /* A veil of paper fades it, and unlike a transparency group stays vector in a PDF. */
  cairo_save(cr);
  st_pen_box(overlay->pen, box, overlay->layout->size * 0.12);
  cairo_clip(cr);
  st_paint_face(overlay->pen, &face, counter->at, overlay->layout->size);
  st_pen_colour(overlay->pen, ST_PAPER, 1 - alpha);
  cairo_paint(cr);
  cairo_restore(cr);
  st_label_space_take(overlay->space, box);
}

static void
paint_trail(const Overlay *overlay)
{
  const StPen *pen = overlay->pen;
  const StPosition *before = overlay->replay->before;
  const StCounter *mover = st_step_origin(before, overlay->step);
  StPath path = overlay->step->path;

  if (!mover || !st_point_is_set(mover->at))
    return;

  StPoint end = path.points[path.n - 1], last = path.n > 1 ? path.points[path.n - 2] : mover->at;
  StPoint tip = st_point_short_of(last, end, overlay->layout->size * 0.62);
  guint longest = 0;

  cairo_move_to(pen->cr, mover->at.x, mover->at.y);
  st_pen_lines_to(pen, (StPath){path.points, path.n - 1});
  cairo_line_to(pen->cr, st_point_short_of(last, tip, 7 * pen->point).x,
                st_point_short_of(last, tip, 7 * pen->point).y);
  st_pen_stroke_cased(pen, overlay->colour, 2.6, 5);
  paint_faded_face(overlay, before, mover, 0.4);
  if (!st_point_equal(last, tip))
    st_paint_arrowhead(pen, last, tip, 12, overlay->colour);
  for (guint i = 1; i < path.n; i++)
    if (st_distance(path.points[i - 1], path.points[i]) >
        st_distance(longest > 0 ? path.points[longest - 1] : mover->at, path.points[longest]))
      longest = i;
  measure(overlay, longest > 0 ? path.points[longest - 1] : mover->at, path.points[longest],
          st_path_length_from(mover->at, path), overlay->colour);
}

static void
paint_line_between(const Overlay *overlay, StId from_id, StId to_id, StColour colour, double dash)
{
  const StCounter *from = st_position_find(overlay->replay->after, from_id),
                  *to = st_position_find(overlay->replay->after, to_id);

  if (!from || !to)
    return;
  paint_arrow(overlay, place_of(overlay, from_id), place_of(overlay, to_id),
              overlay->layout->size * 0.65, colour, dash);
  measure(overlay, place_of(overlay, from_id), place_of(overlay, to_id),
          st_distance(from->at, to->at), colour);
}

static void
paint_impact(const Overlay *overlay, const StStep *shot, double strength)
{
  const StPen *pen = overlay->pen;
  StPoint size = st_impact_size(shot, overlay->replay->document);
  gboolean effect = shot->mission == ST_MISSION_EFFECT;

  st_pen_impact_area(pen, shot->impact, size, shot->facing);
  st_pen_colour(pen, ST_SHELL, (effect ? 0.36 : 0.18) * strength);
  cairo_fill_preserve(pen->cr);
  st_pen_stroke(pen, ST_SHELL, strength, (effect ? 2.4 : 1.4) * pen->point);
  st_paint_burst(pen, shot->impact, effect ? 13 : 9, strength);
}

static void
paint_earlier_rounds(const Overlay *overlay)
{
  guint now = overlay->replay->step, found = 0;

  for (guint number = now - 1;
       number > 0 && now - number < LOOK_BACK && found < MOST_EARLIER_ROUNDS; number--) {
    const StStep *shot = st_replay_step(overlay->replay, number);

    if (st_step_kind(shot) != ST_STEP_ARTILLERY || shot->actor != overlay->step->actor ||
        shot->side != overlay->step->side)
      continue;
    if (shot->mission == ST_MISSION_RANGING && st_point_equal(shot->at, overlay->step->at))
      paint_impact(overlay, shot, 0.55 / ++found);
  }
}

static void
paint_scatter(const Overlay *overlay)
{
  const StPen *pen = overlay->pen;
  const StStep *shot = overlay->step;
  StPoint spotter = place_of(overlay, shot->helper);

  paint_earlier_rounds(overlay);
  paint_impact(overlay, shot, 1);
  if (shot->greatest_error > 0) {
    st_pen_circle(pen, shot->at, shot->greatest_error);
    st_pen_stroke_cased(pen, ST_INK, 1.1, 6);
  }
  if (st_point_is_set(spotter)) {
    st_pen_line(pen, spotter, shot->at);
    st_pen_stroke_cased(pen, overlay->colour, 1.5, 0.1);
    measure(overlay, spotter, shot->at,
            st_distance(st_position_find(overlay->replay->after, shot->helper)->at, shot->at),
            overlay->colour);
  }
}

static void
paint_ring(const Overlay *overlay, StPoint at, StColour colour, double dash)
{
  if (st_point_is_set(at)) {
    st_pen_circle(overlay->pen, at, overlay->layout->size * 0.88);
    st_pen_stroke_cased(overlay->pen, colour, 2, dash);
  }
}

/* Short rays around a counter: all round for a reveal, the four points for a sniper's sights. */
static void
paint_rays(const Overlay *overlay, StPoint at, int rays, StColour colour)
{
  double size = overlay->layout->size;

  for (int i = 0; i < rays && st_point_is_set(at); i++)
    st_pen_line(overlay->pen, st_point_at_bearing(at, 360 * i / rays, size * 0.82),
                st_point_at_bearing(at, 360 * i / rays, size * 1.1));
  st_pen_stroke_cased(overlay->pen, colour, 1.7, 0);
}

static void
paint_surrounds(const Overlay *overlay)
{
  const StStep *step = overlay->step;

  switch (st_step_kind(step)) {
  case ST_STEP_RALLY:
    paint_ring(overlay, place_of(overlay, step->actor), RALLY, 0);
    break;
  case ST_STEP_SNIPER:
    paint_ring(overlay, place_of(overlay, step->target), ST_FIRE, 0);
    paint_rays(overlay, place_of(overlay, step->target), 4, ST_FIRE);
    break;
  case ST_STEP_ASSIGN:
  case ST_STEP_ACTIVATE:
  case ST_STEP_ENTER:
    paint_ring(overlay, place_of(overlay, step->actor), overlay->colour, 4);
    break;
  default:
    break;
  }
  for (guint i = 0; i < step->tied.n; i++)
    paint_ring(overlay, place_of(overlay, step->tied.items[i]), ST_INK, 4);
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    paint_rays(overlay, place_of(overlay, reveal->counter), 12, REVEAL);
}

void
st_paint_overlay_ground(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                        StLabelSpace *space)
{
  Overlay overlay = overlay_for(pen, replay, layout, space);
  const StStep *step = overlay.step;

  if (!step)
    return;
  if (st_step_kind(step) == ST_STEP_MOVE)
    paint_trail(&overlay);
  else if (st_step_kind(step) == ST_STEP_FIRE)
    paint_line_between(&overlay, step->actor, step->target, ST_FIRE, 0);
  else if (st_step_kind(step) == ST_STEP_SPOT)
    paint_line_between(&overlay, step->actor, step->target, REVEAL, 0.1);
  else if (st_step_kind(step) == ST_STEP_RALLY)
    paint_arrow(&overlay, place_of(&overlay, step->helper), place_of(&overlay, step->actor),
                layout->size, RALLY, 0.1);
  else if (st_step_kind(step) == ST_STEP_ARTILLERY)
    paint_scatter(&overlay);
  paint_surrounds(&overlay);
  ST_EACH(const StCondition, condition, step, st_condition_element) {
    const StCounter *unit = st_position_find(replay->after, condition->unit);

    if (unit && unit->status == ST_ELIMINATED && st_point_is_set(unit->at))
      paint_faded_face(&overlay, replay->after, unit, 0.7);
  }
}

static void
paint_crossed_swords(const Overlay *overlay)
{
  StPoint attacker = place_of(overlay, overlay->step->actor),
          defender = place_of(overlay, overlay->step->target);
  StPoint at = st_point_is_set(attacker) ? st_point_between(attacker, defender, 0.5) : defender;

  if (!st_point_is_set(at))
    return;
  at.y -= overlay->layout->size * 0.5 + 12 * overlay->pen->point;
  st_label_space_take(overlay->space,
                      st_rect_grow(st_rect_spanning(at, at), 13 * overlay->pen->point));

  StPen badge = st_pen_enter_points(overlay->pen, at);

  st_pen_circle(&badge, (StPoint){0, 0}, 12);
  st_pen_fill_and_stroke(&badge, ST_FIRE, ST_WHITE, 1.4);
  st_pen_cross(&badge, (StPoint){0, 0}, 6.5);
  st_pen_line(&badge, (StPoint){-6.3, 1.7}, (StPoint){-1.7, 6.3});
  st_pen_line(&badge, (StPoint){6.3, 1.7}, (StPoint){1.7, 6.3});
  st_pen_stroke(&badge, ST_WHITE, 1, 1.7);
  cairo_restore(badge.cr);
}

static void
paint_aim(const Overlay *overlay)
{
  const StStep *shot = overlay->step;
  double point = overlay->pen->point;

  paint_arrow(overlay, shot->at, shot->impact, 5 * point, ST_INK, 0);
  st_pen_cross(overlay->pen, shot->at, 6 * point);
  st_pen_stroke_cased(overlay->pen, ST_INK, 2, 0);
  st_label_space_take(overlay->space,
                      st_rect_grow(st_rect_spanning(shot->at, shot->at), 8 * point));
  st_label_space_take(overlay->space,
                      st_rect_grow(st_rect_spanning(shot->impact, shot->impact), 10 * point));
  measure(overlay, shot->at, shot->impact, st_distance(shot->at, shot->impact), ST_INK);
  /* Cards stand clear of the impact area. */
  st_label_space_take(
      overlay->space,
      st_rect_grow(st_rect_spanning(shot->impact, shot->impact),
                   fmin(st_impact_size(shot, overlay->replay->document).x / 2, 70 * point)));
}

static char *
dup_result(const Overlay *overlay, StId id, gboolean named)
{
  const StCounter *unit = st_position_find(overlay->replay->after, id);
  g_autofree char *name = st_counter_dup_name(overlay->replay->after, unit);
  g_autofree char *result = NULL;

  if (!unit || !st_step_condition(overlay->step, id))
    result = g_strdup(unit && unit->gone && unit->kind == ST_COUNTER_FAKE ? _("a fake")
                                                                          : _("no effect"));
  else if (unit->status == ST_ELIMINATED || (unit->status == ST_FRESH && unit->suppression == 0))
    result = g_strdup(st_status_name(unit->status));
  else if (unit->status == ST_FRESH)
    result = g_strdup_printf(_("suppression %d"), unit->suppression);
  else
    result = g_strdup_printf("%s %d", st_status_name(unit->status), unit->suppression);
  return named ? g_strdup_printf(_("%s: %s"), name, result) : g_steal_pointer(&result);
}

/* One card with the step's dice and every result that no attack of its own explains. */
static void
paint_main_card(const Overlay *overlay, StId at, StColour accent)
{
  const StStep *step = overlay->step;
  g_autoptr(GString) text = g_string_new(NULL);

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    if (text->len > ST_MAX_LAYOUT_BYTES)
      break;

    g_autofree char *result = dup_result(
        overlay, condition->unit, condition->unit != at || st_step_kind(step) == ST_STEP_MELEE);

    if (!st_step_attack(step, condition->unit))
      g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", result);
  }
  if (text->len == 0) {
    const StReveal *reveal = st_node_find(step, &st_reveal_element, at);
    const StCounter *target = st_position_find(overlay->replay->after, at);

    if (reveal && target)
      g_string_assign(text, target->kind == ST_COUNTER_HIP || reveal->node.first ? _("revealed")
                                                                                 : _("a fake"));
    else
      g_string_assign(text, st_step_kind(step) == ST_STEP_SPOT ? _("not spotted") : _("no effect"));
  }
  st_paint_callout(overlay->pen, overlay->space, box_of(overlay, at), step->dice, text->str,
                   accent);
}

void
st_paint_overlay_cards(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                       StLabelSpace *space)
{
  Overlay overlay = overlay_for(pen, replay, layout, space);
  const StStep *step = overlay.step;
  guint cards = 0;

  if (!step)
    return;
  if (st_step_kind(step) == ST_STEP_ARTILLERY)
    paint_aim(&overlay);
  else if (st_step_kind(step) == ST_STEP_MELEE)
    paint_crossed_swords(&overlay);
  if (st_step_kind(step) == ST_STEP_RALLY)
    paint_main_card(&overlay, step->actor, RALLY);
  else if (step->target)
    paint_main_card(&overlay, step->target, st_step_kind(step) == ST_STEP_SPOT ? REVEAL : ST_FIRE);
  else if (st_step_kind(step) == ST_STEP_ASSIGN)
    st_paint_callout(pen, space, box_of(&overlay, step->actor), (StInts){(int[]){step->number}, 1},
                     _("command die"), overlay.colour);
  ST_EACH(const StStep, attack, step, st_attack_element) {
    g_autofree char *result = dup_result(&overlay, attack->target, TRUE);

    if (cards++ < MOST_CARDS)
      st_paint_callout(pen, space, box_of(&overlay, attack->target), attack->dice, result,
                       ST_SHELL);
  }
}

static StRect
including(StRect bounds, StPoint p, double radius)
{
  return st_point_is_set(p) ? st_rect_union(bounds, st_rect_grow(st_rect_spanning(p, p), radius))
                            : bounds;
}

StRect
st_overlay_bounds(const StReplay *replay)
{
  const StStep *step = st_replay_step(replay, replay->step);

  if (!step)
    return ST_EMPTY_RECT;
  if (st_step_kind(step) == ST_STEP_ARTILLERY)
    return including(including(ST_EMPTY_RECT, step->at, 0), step->impact,
                     st_impact_size(step, replay->document).x / 2);

  const StCounter *counters[] = {st_position_find(replay->before, step->actor),
                                 st_position_find(replay->after, step->actor),
                                 st_position_find(replay->after, step->target)};
  StRect bounds = st_path_bounds(step->path);

  for (guint i = 0; i < G_N_ELEMENTS(counters); i++)
    if (counters[i])
      bounds = including(bounds, counters[i]->at, 0);
  return bounds;
}
