#include "draw/overlay-private.h"

#include "base/limits.h"
#include "draw/callout.h"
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
  const StStep *shot = overlay->step;
  double point = overlay->pen->point;

  st_overlay_paint_arrow(overlay, shot->at, shot->impact, 5 * point, ST_INK, 0);
  st_pen_cross(overlay->pen, shot->at, 6 * point);
  st_pen_stroke_cased(overlay->pen, ST_INK, 2, 0);
  st_label_space_take(overlay->space, st_rect_around(shot->at, 8 * point));
  st_label_space_take(overlay->space, st_rect_around(shot->impact, 10 * point));
  st_overlay_paint_distance(overlay, shot->at, shot->impact, st_distance(shot->at, shot->impact),
                            ST_INK);
  /* Cards stand clear of the impact area. */
  st_label_space_take(
      overlay->space,
      st_rect_around(shot->impact,
                     fmin(st_impact_size(shot, overlay->replay->document).x / 2, 70 * point)));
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
  else if (unit->status == ST_ELIMINATED || (unit->status == ST_FRESH && unit->suppression == 0))
    result = g_strdup(st_status_name(unit->status));
  else if (unit->status == ST_FRESH)
    result = g_strdup_printf(_("suppression %d"), unit->suppression);
  else
    result = st_status_dup_text(unit->status, unit->suppression);
  return named ? g_strdup_printf(_("%s: %s"), name, result) : g_steal_pointer(&result);
}

/* One card with the step's dice and every result that no attack of its own explains. */
static void
paint_main_card(const StOverlay *overlay, StId at, StColour accent)
{
  const StStep *step = overlay->step;
  g_autoptr(GString) text = g_string_new(NULL);

  ST_EACH(const StCondition, condition, step, st_condition_element) {
    if (text->len > ST_MAX_LAYOUT_BYTES)
      break;

    g_autofree char *result =
        dup_result(overlay, condition->unit,
                   condition->unit != at || st_step_kind(step)->drawing == ST_DRAW_SWORDS);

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
      g_string_assign(text, st_step_kind(step)->drawing == ST_DRAW_LOOK ? _("not spotted")
                                                                        : _("no effect"));
  }
  st_paint_callout(overlay->pen, overlay->space, box_of(overlay, at), step->dice, text->str,
                   accent);
}

void
st_paint_overlay_cards(const StPen *pen, const StReplay *replay, const StCounterLayout *layout,
                       StLabelSpace *space)
{
  StOverlay overlay = st_overlay_of(pen, replay, layout, space);
  const StStep *step = overlay.step;
  guint cards = 0;

  if (!step)
    return;
  if (st_step_kind(step)->drawing == ST_DRAW_SHELL)
    paint_aim(&overlay);
  else if (st_step_kind(step)->drawing == ST_DRAW_SWORDS)
    paint_crossed_swords(&overlay);
  if (st_step_kind(step)->drawing == ST_DRAW_HELP)
    paint_main_card(&overlay, step->actor, ST_RALLY);
  else if (step->target)
    paint_main_card(&overlay, step->target,
                    st_step_kind(step)->drawing == ST_DRAW_LOOK ? ST_REVEAL : ST_FIRE);
  else if (step->die > 0)
    st_paint_callout(pen, space, box_of(&overlay, step->actor), (StInts){(int[]){step->die}, 1},
                     _("command die"), overlay.colour);
  ST_EACH(const StStep, attack, step, st_attack_element) {
    g_autofree char *result = dup_result(&overlay, attack->target, TRUE);

    if (cards++ < MOST_CARDS)
      st_paint_callout(pen, space, box_of(&overlay, attack->target), attack->dice, result,
                       ST_SHELL);
  }
}
