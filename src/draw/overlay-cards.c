#include "draw/overlay-private.h"

#include "base/limits.h"
#include "base/text.h"
#include "draw/callout.h"
#include "draw/marker-marks.h"
#include "draw/step-marks.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

enum {
  MOST_CARDS = 24
};

static StRect
box_of(const StOverlay *overlay, StId id)
{
  return st_counter_layout_box(overlay->layout, st_overlay_place_of(overlay, id));
}

static void
paint_crossed_swords(const StOverlay *overlay)
{
  StPoint attacker = st_overlay_place_of(overlay, overlay->step->actor),
          defender = st_overlay_place_of(overlay, overlay->step->target);
  StPoint at = st_point_is_set(attacker) ? st_point_between(attacker, defender, 0.5) : defender;

  if (!st_point_is_set(at))
    return;
  at.y -= overlay->layout->size * 0.5 + 12 * overlay->pen->point;
  st_label_space_take(overlay->space, st_rect_around(at, 13 * overlay->pen->point));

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
paint_aim(const StOverlay *overlay)
{
  StPoint aim = overlay->step->at, fall = st_shell_place(overlay->step);
  double point = overlay->pen->point;

  if (st_point_is_set(aim)) {
    st_overlay_paint_arrow(overlay, aim, fall, 5 * point, ST_INK, 0);
    st_pen_cross(overlay->pen, aim, 6 * point);
    st_pen_stroke_cased(overlay->pen, ST_INK, 2, 0);
    st_label_space_take(overlay->space, st_rect_around(aim, 8 * point));
    st_overlay_paint_distance(overlay, aim, fall, st_distance(aim, fall), ST_INK);
  }
  /* Cards stand clear of the impact area. */
  st_label_space_take(
      overlay->space,
      st_rect_around(fall, CLAMP(st_impact_size(overlay->step, overlay->replay->document).x / 2,
                                 10 * point, 70 * point)));
}

static char *
dup_result(const StOverlay *overlay, StId id, gboolean named)
{
  const StCounter *unit = st_position_find(overlay->replay->after, id);
  g_autofree char *name = st_counter_dup_name(overlay->replay->after, unit);
  g_autofree char *result = NULL;

  if (!unit || !st_step_condition(overlay->step, id))
    result = g_strdup(unit && unit->gone && unit->kind == ST_COUNTER_FAKE ? _("a fake")
                                                                          : _("no effect"));
  else if (unit->status == ST_ELIMINATED ||
           (unit->suppression == 0 &&
            (unit->status == ST_FRESH || st_ruleset_is_free(overlay->rules))))
    result = g_strdup(st_status_name(unit->status));
  else if (unit->status == ST_FRESH)
    result = g_strdup_printf(_("suppression %d"), unit->suppression);
  else
    result = st_status_dup_text(unit->status, unit->suppression);
  return named ? g_strdup_printf(_("%s: %s"), name, result) : g_steal_pointer(&result);
}

static void
add_line(GString *text, const char *line)
{
  if (text->len <= ST_MAX_LAYOUT_BYTES)
    g_string_append(g_string_append(text, text->len > 0 ? "\n" : ""), line);
}

static void
add_tracks(const StOverlay *overlay, StId at, GString *text)
{
  ST_EACH(const StTrack, track, overlay->step, st_track_element) {
    const StCounter *unit = st_position_find(overlay->replay->after, track->unit);
    g_autofree char *name = st_counter_dup_name(overlay->replay->after, unit);
    g_autofree char *value = g_strdup_printf("%s %d", track->name, track->value);
    g_autofree char *named = g_strdup_printf(_("%s: %s"), name, value);

    add_line(text, track->unit == at ? value : named);
  }
}

/* What an effect is about, in the step's own picture. */
static StRect
box_of_effect(const StOverlay *overlay, const StNode *effect)
{
  const StPosition *before = overlay->replay->before;
  const StRemove *removal = ST_IS(effect, st_remove_element) ? (const StRemove *)effect : NULL;
  const StPlacedMarker *removed = removal ? st_position_marker(before, removal->marker) : NULL;
  const StMarker *marker = removed ? removed->marker : st_node_child(effect, &st_marker_element);
  const StPiece *placed = st_node_child(effect, &st_unit_element);
  const StCounter *unit = st_position_find(
      overlay->replay->after,
      placed ? placed->id : *(const StId *)st_node_slot(effect, effect->element->fields));

  if (marker)
    return st_marker_box(marker, st_scenario_map(before->scenario)->metres_per_cm,
                         overlay->pen->point);
  return st_counter_layout_box(overlay->layout, unit ? unit->at : ST_NOWHERE);
}

/* An action's card goes where the action tells, and else beside whoever acts. */
static StRect
box_of_action(const StOverlay *overlay)
{
  const StStep *step = overlay->step;
  StRect box = box_of(overlay, step->target ? step->target : step->actor);

  if (st_step_drawing(step) == ST_DRAW_SHELL && !step->target)
    return st_rect_around(st_shell_place(step), 10 * overlay->pen->point);
  ST_EACH_CHILD(part, step)
    if (isnan(box.x0) && st_node_is_effect(part))
      box = box_of_effect(overlay, part);
  return box;
}

static StId
subject_of_action(const StStep *step)
{
  const StNode *effect = step->node.first;

  if (st_step_drawing(step) == ST_DRAW_SHELL || step->target)
    return step->target;
  if (step->actor)
    return step->actor;
  return ST_IS(effect, st_condition_element) || ST_IS(effect, st_track_element)
             ? *(const StId *)st_node_slot(effect, effect->element->fields)
             : NULL;
}

static void
paint_pinned_notes(const StOverlay *overlay)
{
  const StReplay *replay = overlay->replay;
  double point = overlay->pen->point;
  guint n = 0;

  for (const StNote *note = NULL;
       n < MOST_CARDS && (note = st_replay_next_note(replay, replay->step, note));) {
    if (!st_point_is_set(note->at))
      continue;

    g_autofree char *flowed = st_text_dup_flowed(note->text);
    StRect pin = {note->at.x - 7 * point, note->at.y - 19 * point, note->at.x + 7 * point,
                  note->at.y};

    n++;
    st_paint_pin(overlay->pen, note->at);
    st_label_space_take(overlay->space, pin);
    st_paint_note_callout(overlay->pen, overlay->space, pin, flowed, ST_NOTE);
  }
}

/* One card with the step's dice and every result that no attack of its own explains. */
static void
paint_main_card(const StOverlay *overlay, StId at, StColour accent)
{
  const StStep *step = overlay->step;
  gboolean action = st_step_kind(step)->drawing == ST_DRAW_ACTION;
  g_autoptr(GString) text = g_string_new(action ? st_step_name(step) : NULL);

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    if (text->len > ST_MAX_LAYOUT_BYTES)
      break;

    g_autofree char *result = dup_result(
        overlay, condition->unit, condition->unit != at || st_step_drawing(step) == ST_DRAW_SWORDS);

    if (!st_step_attack(step, condition->unit))
      add_line(text, result);
  }
  add_tracks(overlay, at, text);
  if (text->len == 0 && action)
    return;
  if (text->len == 0) {
    const StReveal *reveal = st_node_find(step, &st_reveal_element, at);
    const StCounter *target = st_position_find(overlay->replay->after, at);

    if (reveal && target)
      g_string_assign(text, target->kind == ST_COUNTER_HIP || reveal->node.first ? _("revealed")
                                                                                 : _("a fake"));
    else
      g_string_assign(text,
                      st_step_drawing(step) == ST_DRAW_LOOK ? _("not spotted") : _("no effect"));
  }
  st_paint_roll_callout(overlay->pen, overlay->space,
                        action ? box_of_action(overlay) : box_of(overlay, at), step, text->str,
                        accent);
}

void
st_paint_overlay_cards(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                       StLabelSpace *space)
{
  StOverlay overlay = st_overlay_of(pen, replay, layout, space);
  const StStep *step = overlay.step;
  guint cards = 0;

  paint_pinned_notes(&overlay);
  if (!step)
    return;
  if (st_step_drawing(step) == ST_DRAW_SHELL)
    paint_aim(&overlay);
  else if (st_step_drawing(step) == ST_DRAW_SWORDS)
    paint_crossed_swords(&overlay);
  if (st_step_kind(step)->drawing == ST_DRAW_ACTION)
    paint_main_card(&overlay, subject_of_action(step),
                    st_step_is_hostile(step, replay->after) ? ST_FIRE : overlay.colour);
  else if (st_step_drawing(step) == ST_DRAW_HELP)
    paint_main_card(&overlay, step->actor, ST_RALLY);
  else if (step->target)
    paint_main_card(&overlay, step->target,
                    st_step_drawing(step) == ST_DRAW_LOOK ? ST_REVEAL : ST_FIRE);
  else if (st_node_child(step, &st_track_element) && step->actor)
    paint_main_card(&overlay, step->actor, overlay.colour);
  else if (step->die > 0)
    st_paint_callout(pen, space, box_of(&overlay, step->actor), (StInts){(int[]){step->die}, 1},
                     _("command die"), overlay.colour);
  ST_EACH(const StStep, attack, step, st_attack_element) {
    g_autofree char *result = dup_result(&overlay, attack->target, TRUE);

    if (cards++ < MOST_CARDS)
      st_paint_roll_callout(pen, space, box_of(&overlay, attack->target), attack, result, ST_SHELL);
  }
}
