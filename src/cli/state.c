#include "cli/input.h"
#include "cli/output.h"
#include "model/grid.h"
#include "model/setup.h"
#include "model/unit-type.h"
#include "words/counter-words.h"
#include "words/effect-words.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

static void
write_unit(StJson *json, const StPosition *position, const StCounter *counter,
           const StRuleset *rules)
{
  StTracks tracks = st_position_tracks(position, counter);
  const StUnit *unit = st_counter_unit(counter);
  const StType *type = st_unit_type(rules, unit);
  const StCounter *carrier = st_position_carrier(position, counter);

  st_json_string(json, "name", st_node_name(unit));
  st_json_string(json, "type", unit->type);
  st_json_number(json, "quality", unit->quality);
  if (unit->rating > 0)
    st_json_number(json, "rating", unit->rating);
  st_json_point(json, "at", (carrier ? carrier : counter)->at);
  if (carrier)
    st_json_string(json, "aboard", st_counter_id(carrier));
  if (type && st_type_has_facing(type) && counter->facing != ST_UNSET && !carrier)
    st_json_number(json, "facing", counter->facing);
  if (unit->cost != ST_UNSET)
    st_json_number(json, "cost", unit->cost);
  st_json_number(json, "suppression", counter->suppression);
  st_json_string(json, "status", st_status_word(counter->status));
  if (counter->figures != ST_UNSET)
    st_json_number(json, "figures", counter->figures);
  if (tracks.n > 0) {
    st_json_begin_object(json, "tracks");
    for (guint i = 0; i < tracks.n; i++)
      st_json_number(json, tracks.items[i].name, tracks.items[i].value);
    st_json_close(json);
  }
  if (st_node_child(unit, &st_weapon_element)) {
    st_json_begin_array(json, "weapons");
    ST_EACH(const StWeapon, weapon, unit, st_weapon_element)
      st_json_string(json, NULL, weapon->type);
    st_json_close(json);
  }
}

static void
write_types(StJson *json, const StPosition *position, const StCounter *counter)
{
  StIds types = st_position_dup_types(position, counter);

  st_json_begin_array(json, "types");
  for (guint i = 0; i < types.n; i++)
    st_json_string(json, NULL, types.items[i]);
  st_json_close(json);
  g_free(types.items);
}

static void
write_counter(StJson *json, const StPosition *position, const StCounter *counter,
              const StRuleset *rules)
{
  st_json_begin_object(json, NULL);
  st_json_string(json, "kind", counter->piece->node.element->name);
  st_json_string(json, "id", st_counter_id(counter));
  st_json_string(json, "side", counter->side->id);
  if (st_deploys(counter->piece))
    st_json_string(json, "deploys", st_deploys(counter->piece));
  if (st_support(counter->piece) != ST_UNSET)
    st_json_string(json, "support", st_support_type.words[st_support(counter->piece)]);
  if (counter->kind == ST_COUNTER_HIP)
    st_json_number(json, "number", counter->piece->number);
  if (counter->kind == ST_COUNTER_UNIT)
    write_unit(json, position, counter, rules);
  else
    st_json_point(json, "at", counter->at);
  if (counter->storey > 1)
    st_json_number(json, "storey", counter->storey);
  if (counter->typed)
    write_types(json, position, counter);
  if (counter->kind == ST_COUNTER_HIP) {
    st_json_begin_array(json, "units");
    for (const StCounter *unit = NULL; (unit = st_position_next_in_hip(position, counter, unit));)
      write_counter(json, position, unit, rules);
    st_json_close(json);
  }
  st_json_close(json);
}

/* A fake or a flag has no status by which to say that it has left. */
static gboolean
is_listed(const StCounter *counter)
{
  return counter->hip < 0 && !counter->gone &&
         (counter->status != ST_EXITED || counter->kind <= ST_COUNTER_HIP);
}

static void
write_marker(StJson *json, const StPlacedMarker *placed)
{
  const StMarker *marker = placed->marker;

  st_json_begin_object(json, NULL);
  st_json_string(json, "id", placed->id);
  st_json_string(json, "type", marker->type);
  if (marker->name)
    st_json_string(json, "name", marker->name);
  if (placed->side)
    st_json_string(json, "side", placed->side->id);
  if (marker->hidden)
    st_json_boolean(json, "hidden", TRUE);
  if (marker->points.n > 0) {
    st_json_begin_array(json, "points");
    for (guint i = 0; i < marker->points.n; i++)
      st_json_point(json, NULL, marker->points.points[i]);
    st_json_close(json);
  } else {
    st_json_point(json, "at", marker->piece.at);
  }
  if (!isnan(marker->radius))
    st_json_number(json, "radius", marker->radius);
  st_json_close(json);
}

static void
print_line(const StPosition *position, StPoint at, const char *text)
{
  g_autofree char *square = st_point_is_set(at)
                                ? st_grid_dup_square(st_scenario_map(position->scenario), at)
                                : g_strdup("–");

  st_say("  %s%*s%s", square, 5 - (int)g_utf8_strlen(square, -1), "", text);
}

static void
write_goals(StJson *json, const StPosition *position, const StRuleset *rules)
{
  st_json_begin_array(json, "goals");
  ST_EACH_GOAL(goal, position->scenario) {
    StGoalProgress progress = st_goal_progress(position, rules, goal);
    g_autofree char *text = st_goal_dup_sentence(goal, rules);

    st_json_begin_object(json, NULL);
    st_json_string(json, "side", st_goal_side(goal)->id);
    st_json_string(json, "kind", st_goal_element.fields->type->words[goal->kind]);
    st_json_string(json, "text", text);
    st_json_string(json, "state", st_goal_state_ids[progress.state]);
    st_json_number(json, "done", progress.done);
    if (progress.needed != ST_UNSET)
      st_json_number(json, "needed", progress.needed);
    st_json_close(json);
  }
  st_json_close(json);
}

static void
print_goals(const StPosition *position, const StRuleset *rules)
{
  ST_EACH_GOAL(goal, position->scenario) {
    g_autofree char *sentence = st_goal_dup_sentence(goal, rules);
    g_autofree char *progress = st_goal_dup_progress(goal, st_goal_progress(position, rules, goal));

    /* Translators: a side, a sentence that states a goal, and how far it has got. */
    st_say(_("Goal for %s: %s [%s]"), st_node_name(st_goal_side(goal)), sentence, progress);
  }
}

static void
print_json(const StReplay *replay)
{
  const StPosition *position = replay->after;
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_number(&json, "step", replay->step);
  st_json_number(&json, "steps", replay->n_steps);
  st_json_number(&json, "turn", position->turn);
  st_json_begin_array(&json, "counters");
  for (guint i = 0; i < position->n_counters; i++)
    if (is_listed(&position->counters[i]))
      write_counter(&json, position, &position->counters[i], replay->document->rules);
  st_json_close(&json);
  st_json_begin_array(&json, "markers");
  ST_EACH_MARKER(placed, position)
    write_marker(&json, placed);
  st_json_close(&json);
  if (st_goal_first(position->scenario))
    write_goals(&json, position, replay->document->rules);
  st_json_close(&json);
  st_print_json(&json);
}

static void
print_for_people(const StReplay *replay)
{
  const StPosition *position = replay->after;
  const StRuleset *rules = replay->document->rules;
  g_autofree char *story =
      st_step_dup_story(st_replay_step(replay, replay->step), replay->before, position, rules);

  st_say(_("Step %u of %u: %s"), replay->step, replay->n_steps, story);
  for (guint i = 0; i < position->n_counters; i++) {
    const StCounter *counter = &position->counters[i];

    if (!is_listed(counter))
      continue;

    g_autofree char *summary = st_counter_dup_summary(position, counter, rules);
    g_auto(GStrv) lines = g_strsplit(summary, "\n", -1);
    g_autofree char *joined = g_strjoinv("; ", lines);

    print_line(position, counter->at, joined);
  }
  ST_EACH_MARKER(placed, position) {
    g_autofree char *summary = st_marker_dup_summary(placed);

    print_line(position, st_marker_centre(placed->marker), summary);
  }
  print_goals(position, rules);
}

static StExit
run(const StCall *call)
{
  g_auto(StInput) input = {0};
  StExit status = st_input_open(&input, call, 0);

  if (status != ST_EXIT_FINE)
    return status;

  g_autoptr(StReplay) replay = st_input_dup_replay(&input, call);

  if (!replay)
    return ST_EXIT_USAGE;
  if (st_call_flag(call, "json"))
    print_json(replay);
  else
    print_for_people(replay);
  return ST_EXIT_FINE;
}

const StCommand st_state_command = {
    .name = "state",
    .operands = N_("FILE"),
    .summary = N_("List every counter of a scenario, or of a game after one of its steps"),
    .example = "mill.game.xml --step 11 --side de --json",
    .flags = ST_FLAGS(ST_STEP_FLAG, ST_SIDE_FLAG, ST_JSON_FLAG),
    .run = run,
};
