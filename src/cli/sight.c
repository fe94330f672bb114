#include "base/limits.h"
#include "cli/input.h"
#include "cli/output.h"
#include "measure/readings.h"
#include "measure/visibility.h"

typedef struct {
  const StMap *map;
  const StGround *ground;
  const StSmokeScreens *screens;
  StEye eye;
  const GArray *targets;    /* of StPoint */
  const StVisibility *view; /* or NULL */
} Survey;

static gboolean
parse_metres(const char *text, const StMap *map, double *metres)
{
  StLength length;

  if (!text || !st_length_parse_typed(text, ST_UNIT_METRE, &length))
    return FALSE;
  *metres = st_length_metres(length, map->metres_per_cm);
  return TRUE;
}

/* Adds them to `points`. */
static StExit
read_points(const StCall *call, const char *flag, const StMap *map, GArray *points)
{
  const char *text = st_call_flag(call, flag);
  g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);

  for (guint i = 0; text && (i == 0 || parts[i]); i += 2) {
    StPoint at;

    if (!parse_metres(parts[i], map, &at.x) || !parse_metres(parts[i + 1], map, &at.y) ||
        (g_str_equal(flag, "from") && parts[i + 2]))
      return st_call_misuse(call, _("--%s takes X,Y in metres, such as 300,200."), flag);
    at = st_point_round(at);
    if (!st_rect_contains(st_map_bounds(map), at))
      return st_call_misuse(call, _("--%s %s,%s is off the table, which is %g × %g m."), flag,
                            parts[i], parts[i + 1], map->width, map->height);
    g_array_append_val(points, at);
  }
  return ST_EXIT_FINE;
}

static double
level_at(const Survey *survey, StPoint at)
{
  return round(st_ground_level(survey->ground, at) * 100) / 100;
}

static StObstacle
obstacle_to(const Survey *survey, StPoint at)
{
  return st_smoke_screens_obstacle(
      survey->screens, survey->eye.at, at,
      st_obstacle_between(survey->ground, survey->eye, (StEye){at, 0}));
}

static void
add_line(StJson *json, const Survey *survey, StPoint to)
{
  StObstacle obstacle = obstacle_to(survey, to);

  st_json_begin_object(json, NULL);
  st_json_point(json, "to", to);
  st_json_number(json, "ground", level_at(survey, to));
  st_json_boolean(json, "clear", !obstacle.feature);
  if (obstacle.feature) {
    st_json_point(json, "stops", st_point_round(obstacle.at));
    st_json_string(json, "terrain",
                   obstacle.feature->terrain ? obstacle.feature->terrain->id : NULL);
  }
  st_json_close(json);
}

static void
add_view(StJson *json, const StVisibility *view)
{
  g_autofree char *marks = g_malloc0(view->grid.columns + 1);

  st_json_number(json, "share", st_visibility_share(view));
  st_json_begin_array(json, "seen");
  for (guint row = 0; row < view->grid.rows; row++) {
    for (guint column = 0; column < view->grid.columns; column++)
      marks[column] = (char)('0' + st_visibility_row(view, row)[column]);
    st_json_string(json, NULL, marks);
  }
  st_json_close(json);
}

static void
print_json(const Survey *survey)
{
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_number(&json, "ground", level_at(survey, survey->eye.at));
  st_json_begin_array(&json, "lines");
  for (guint i = 0; i < survey->targets->len; i++)
    add_line(&json, survey, g_array_index(survey->targets, StPoint, i));
  st_json_close(&json);
  if (survey->view)
    add_view(&json, survey->view);
  st_json_close(&json);
  st_print_json(&json);
}

static char *
dup_place(const Survey *survey, StPoint at)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf(_("At %s,%s the ground is %.1f m high."),
                         g_ascii_formatd(x, sizeof x, "%.8g", at.x),
                         g_ascii_formatd(y, sizeof y, "%.8g", at.y), level_at(survey, at));
}

static void
print_text(const Survey *survey)
{
  g_autofree char *start = dup_place(survey, survey->eye.at);

  st_say("%s", start);
  for (guint i = 0; i < survey->targets->len; i++) {
    StPoint to = g_array_index(survey->targets, StPoint, i);
    g_autofree char *place = dup_place(survey, to);
    g_autofree char *verdict =
        st_dup_sight_reading(survey->eye.at, obstacle_to(survey, to), survey->map);

    st_say("  %s %s", place, verdict);
  }
  if (survey->view) {
    g_autofree char *share = st_dup_chance_reading(st_visibility_share(survey->view));

    st_say(_("%s of the table is in sight."), share);
  }
}

static StExit
run(const StCall *call)
{
  g_auto(StInput) input = {0};
  int storey = 1, cells = st_call_flag(call, "to") ? 0 : ST_USUAL_SIGHT_CELLS;

  if (!st_call_int(call, "storey", 1, 99, &storey) ||
      !st_call_int(call, "cells", 1, ST_MAX_RELIEF_SIDE, &cells))
    return ST_EXIT_USAGE;

  StExit status = st_input_open(&input, call, 0);

  if (status != ST_EXIT_FINE)
    return status;

  const StMap *map = st_scenario_map(input.shown->scenario);
  g_autoptr(GArray) from = g_array_new(FALSE, FALSE, sizeof(StPoint));
  g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(StPoint));

  if ((status = read_points(call, "from", map, from)) ||
      (status = read_points(call, "to", map, targets)))
    return status;

  g_autoptr(StGround) ground = st_ground_new(map, input.shown->rules);
  g_autoptr(StSmokeScreens) screens =
      st_smoke_screens_new(input.shown->scenario, input.shown->rules, ground);
  StEye eye = st_eye_on_storey(ground, g_array_index(from, StPoint, 0), storey);
  g_autoptr(StVisibility) view =
      cells > 0 ? st_visibility_new(ground, screens, eye, st_map_bounds(map), (guint)cells) : NULL;
  Survey survey = {map, ground, screens, eye, targets, view};

  while (view && !st_visibility_is_done(view))
    st_visibility_advance(view);
  if (st_call_flag(call, "json"))
    print_json(&survey);
  else
    print_text(&survey);
  return ST_EXIT_FINE;
}

const StCommand st_sight_command = {
    .name = "sight",
    .operands = N_("SCENARIO"),
    .summary = N_("Tell the height of the ground, and what can be seen from a point"),
    .example = "mill.scenario.xml --from 300,200 --to 900,450 --to 1200,80",
    .flags =
        ST_FLAGS({"from", "X,Y", N_("Where to look from, in metres"), TRUE},
                 {"to", "X,Y,…",
                  N_("What to look at; it may be repeated. The default is the whole table"), FALSE},
                 {"storey", "N", N_("Look from this storey of a building"), FALSE},
                 {"cells", "N",
                  N_("Look at the whole table, in this many cells along its longer side"), FALSE},
                 ST_JSON_FLAG),
    .run = run,
};
