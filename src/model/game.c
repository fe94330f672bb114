#include "model/game.h"

#include "base/dice.h"
#include "base/text.h"

StCondition *
st_step_condition(const StStep *step, StId unit)
{
  return st_node_find(step, &st_condition_element, unit);
}

StStep *
st_step_attack(const StStep *step, StId target)
{
  return st_node_find(step, &st_attack_element, target);
}

double
st_step_seconds(const StStep *step)
{
  g_autofree char *text = step->time ? g_strstrip(g_strdup(step->time)) : NULL;
  g_autoptr(GDateTime) time = text ? g_date_time_new_from_iso8601(text, NULL) : NULL;

  return time ? (double)g_date_time_to_unix(time) : NAN;
}

void
st_step_set_seconds(StStep *step, gint64 seconds)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(seconds);

  g_free(step->time);
  step->time = time ? g_date_time_format(time, "%Y-%m-%dT%H:%M:%SZ") : NULL;
}

const char *
st_step_ruling(const StStep *step)
{
  const StText *ruling = st_node_child(step, &st_ruling_element);

  return !ruling ? NULL : ruling->text ? ruling->text : "";
}

const char *
st_step_name(const StStep *step)
{
  return step->name && *st_text_skip_space(step->name) ? step->name : NULL;
}

int
st_step_die_faces(const StStep *step, guint die)
{
  return step->faces.n > 0 ? step->faces.items[MIN(die, step->faces.n - 1)] : ST_D6;
}

StPoint
st_step_fall(const StStep *step)
{
  const StMarker *marker =
      st_node_child(st_node_child(step, &st_place_element), &st_marker_element);

  if (st_point_is_set(step->impact) || !st_point_is_set(step->at))
    return step->impact;
  return marker ? marker->piece.at : ST_NOWHERE;
}

gboolean
st_node_is_effect(gconstpointer node)
{
  return ST_IS(node, st_condition_element) || ST_IS(node, st_reveal_element) ||
         ST_IS(node, st_track_element) || ST_IS(node, st_place_element) ||
         ST_IS(node, st_remove_element);
}

gboolean
st_step_has_effect(const StStep *step)
{
  ST_EACH_CHILD(part, step)
    if (st_node_is_effect(part))
      return TRUE;
  return FALSE;
}

gboolean
st_step_reveals(const StStep *step, StId hip, StId unit)
{
  ST_EACH(const StReveal, reveal, step, st_reveal_element)
    if (reveal->counter == hip && reveal->extent == ST_EXTENT_FULL &&
        (!reveal->unit || reveal->unit == unit))
      return TRUE;
  return FALSE;
}

StTakeBack *
st_take_back_after(gconstpointer node)
{
  for (StNode *next = ((const StNode *)node)->next; next && !st_node_is_step(next);
       next = next->next)
    if (ST_IS(next, st_take_back_element))
      return (StTakeBack *)next;
  return NULL;
}

StTakeBack *
st_game_add_take_back(StGame *game, StId side)
{
  for (StNode *node = game->node.last; node && !st_node_is_step(node); node = node->previous)
    if (ST_IS(node, st_take_back_element) && ((StTakeBack *)node)->side == side)
      return (StTakeBack *)node;

  StTakeBack *take_back = st_node_add(game, &st_take_back_element);

  take_back->side = side;
  return take_back;
}

void
st_take_back_add_revealed(StTakeBack *take_back, StId counter)
{
  StIds *list = &take_back->revealed;

  if (st_ids_contain(*list, counter))
    return;
  st_ids_append(list, counter);
  for (guint i = list->n - 1; i > 0 && strcmp(list->items[i - 1], counter) > 0; i--) {
    list->items[i] = list->items[i - 1];
    list->items[i - 1] = counter;
  }
}

void
st_step_add_die(StStep *step, int face, int faces)
{
  if (step->dice.n == 0 && faces != ST_D6) {
    st_value_assign(&st_die_sizes_type, &step->faces, &(StInts){&faces, 1});
  } else if (step->faces.n > 1 || faces != st_step_die_faces(step, 0)) {
    while (step->faces.n < step->dice.n)
      st_ints_append(&step->faces, st_step_die_faces(step, 0));
    st_ints_append(&step->faces, faces);
  }
  st_ints_append(&step->dice, face);
}
