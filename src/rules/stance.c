#include "rules/stance.h"

#include "rules/action.h"
#include "words/counter-words.h"

#include <stdlib.h>

static gboolean
has_facing(const StBattle *battle, const StCounter *counter)
{
  return counter->kind == ST_COUNTER_UNIT && st_type_has_facing(st_battle_type(battle, counter));
}

int
st_angle_between(int facing, StPoint from, StPoint to)
{
  int way = facing != ST_UNSET ? st_facing_towards(from, to) : ST_UNSET;
  int off = way == ST_UNSET ? 0 : abs(way - facing);

  return MIN(off, 360 - off);
}

int
st_angle_off(const StBattle *battle, const StCounter *unit, StPoint to)
{
  return st_angle_between(has_facing(battle, unit) ? unit->facing : ST_UNSET, unit->at, to);
}

static gboolean
face_is_sound(const StCase *c, GError **error)
{
  if (c->order->facing == ST_UNSET)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, "%s", _("A turn needs a facing."));
  return st_case_need_unit(c, st_case_actor(c), error);
}

static gboolean
face_is_possible(const StCase *c, GError **error)
{
  const StCounter *unit = st_case_actor(c);

  if (!has_facing(c->battle, unit))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s has no facing: only vehicles and guns do."),
                     st_case_name(c, unit));
  return st_case_need_mobile(c, unit, error);
}

static gboolean
may_turn(const StBattle *battle, const StCounter *counter)
{
  return st_counter_in_play(counter) && has_facing(battle, counter);
}

static void
fill_face(const StBattle *battle, StStep *order, StId choice, StPoint at)
{
  order->facing = MAX(st_facing_towards(st_battle_find(battle, order->actor)->at, at), 0);
}

static void
tell_face(const StStory *story)
{
  g_autofree char *way = st_facing_dup_text(MAX(story->step->facing, 0));

  /* Translators: a unit, and a point of the compass or a number of degrees. */
  st_story_add(story->text, _("%s turns. Facing: %s."), story->actor_name, way);
}

static const StAction face_action = {
    .rule = ST_RULE_MOVEMENT,
    .limit = ST_LIMIT_OF_MOVES,
    .verbs = ST_VERBS({&st_face_step, N_("Turn to Face"), .suits = may_turn, .fill = fill_face}),
    .is_sound = face_is_sound,
    .is_possible = face_is_possible,
    .record = st_battle_count_move,
    .ap_cost = st_ap_cost_of_one_move,
};

const StStepKind st_face_step = {
    ST_STEP_ELEMENT("face"),
    .element.doc = "A vehicle or gun turns on the spot.",
    .element.since = 2,
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "unit", st_id_type, ST_REQUIRED, ST_IF_OPEN, "The unit.",
                    .refers = ST_TO_UNIT),
        ST_DECISION(facing, "facing", st_facing_type, ST_REQUIRED, ST_PUBLIC, "Its new facing."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_TURNS,
    .category = ST_CATEGORY_MOVES,
    .drawing = ST_DRAW_RING,
    .title = N_("%s turns"),
    .tell = tell_face,
    .action = &face_action,
};

static gboolean
climb_is_sound(const StCase *c, GError **error)
{
  if (c->order->storey == ST_UNSET)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, "%s", _("A climb needs a storey."));
  return st_case_need_on_table(c, st_case_actor(c), error);
}

static gboolean
may_take_stairs(const StCase *c, const StCounter *counter, GError **error)
{
  if (has_facing(c->battle, counter))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s cannot climb stairs."),
                     st_case_name(c, counter));
  return st_case_need_mobile(c, counter, error);
}

static gboolean
climb_is_possible(const StCase *c, GError **error)
{
  const StPosition *position = c->battle->position;
  const StCounter *top = st_position_top(position, st_case_actor(c));

  if (c->order->storey > st_ground_storeys(c->battle->ground, top->at))
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("There is no storey %d where %s stands."),
                     c->order->storey, st_case_name(c, top));
  if (c->order->storey == top->storey)
    return ST_REFUSE(error, ST_RULE_MOVEMENT, _("%s is on that storey already."),
                     st_case_name(c, top));
  for (const StCounter *unit = NULL; (unit = st_position_next_under(position, top, unit));)
    if (!may_take_stairs(c, unit, error))
      return FALSE;
  return may_take_stairs(c, top, error);
}

static void
record_climb(StBattle *battle, const StStep *step)
{
  const StCounter *actor = st_battle_find(battle, step->actor);
  const StCounter *top = actor ? st_position_top(battle->position, actor) : NULL;

  if (!top)
    return;
  st_battle_counter_record(battle, top)->turn.moves++;
  for (const StCounter *unit = NULL; (unit = st_position_next_under(battle->position, top, unit));)
    st_battle_counter_record(battle, unit)->turn.moves++;
}

static gboolean
may_climb(const StBattle *battle, const StCounter *counter)
{
  return st_counter_in_play(counter) && !has_facing(battle, counter) &&
         st_ground_storeys(battle->ground, counter->at) > 1;
}

StId
st_storey_choice(int storey)
{
  g_autofree char *number = g_strdup_printf("%d", storey);

  return g_intern_string(number);
}

static StIds
dup_storeys(const StBattle *battle, const StCounter *counter)
{
  StIds storeys = {0};

  for (int storey = st_ground_storeys(battle->ground, counter->at); storey > 0; storey--)
    if (storey != counter->storey)
      st_ids_append(&storeys, st_storey_choice(storey));
  return storeys;
}

static char *
dup_climb_label(const StBattle *battle, StId storey)
{
  return g_strdup_printf(_("To Storey %s"), storey);
}

static void
fill_climb(const StBattle *battle, StStep *order, StId storey, StPoint at)
{
  order->actor =
      st_counter_id(st_position_top(battle->position, st_battle_find(battle, order->actor)));
  order->storey = storey ? (int)g_ascii_strtoll(storey, NULL, 10) : ST_UNSET;
}

static void
tell_climb(const StStory *story)
{
  if (story->step->storey > 1)
    st_story_add(story->text, _("%s climbs to storey %d."), story->actor_name, story->step->storey);
  else
    st_story_add(story->text, _("%s comes down to the ground floor."), story->actor_name);
}

static const StAction climb_action = {
    .rule = ST_RULE_MOVEMENT,
    .limit = ST_LIMIT_OF_MOVES,
    .verbs = ST_VERBS({&st_climb_step, N_("Climb"), .suits = may_climb, .dup_choices = dup_storeys,
                       .dup_label = dup_climb_label, .fill = fill_climb}),
    .is_sound = climb_is_sound,
    .is_possible = climb_is_possible,
    .record = record_climb,
    .ap_cost = st_ap_cost_of_one_move,
};

const StStepKind st_climb_step = {
    ST_STEP_ELEMENT("climb"),
    .element.doc = "A counter goes to another storey of its building.",
    .element.since = 2,
    .element.fields = ST_FIELDS(
        ST_DECISION(actor, "counter", st_id_type, ST_REQUIRED, ST_AS_SEEN, "A unit, hip or fake."),
        ST_DECISION(storey, "storey", st_storey_type, ST_REQUIRED, ST_PUBLIC,
                    "1 is the ground floor."),
        ST_POINTS_LEFT_FIELD, ST_TIME_FIELD(ST_UMPIRE_ONLY)),
    .element.children = ST_ELEMENTS(ST_EFFECTS, ST_ATTACHMENTS),
    .taker = ST_UNIT_ORDER,
    .traits = ST_TRAIT_CLIMBS,
    .category = ST_CATEGORY_MOVES,
    .drawing = ST_DRAW_RING,
    .title = N_("%s climbs"),
    .tell = tell_climb,
    .action = &climb_action,
};
