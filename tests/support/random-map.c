#include "support/random-map.h"

#include "support/fixture.h"

enum {
  MOST_CORNERS = 32
};

StPoint
random_map_point(GRand *dice, gboolean on_grid)
{
  int step = on_grid ? 1000 : 1, steps = RANDOM_MAP_METRES * 100 / step;
  int x = g_rand_int_range(dice, 0, steps + 1), y = g_rand_int_range(dice, 0, steps + 1);

  return (StPoint){x * step / 100.0, y * step / 100.0};
}

static StPath
dup_outline(GRand *dice, gboolean on_grid)
{
  StPoint a = random_map_point(dice, on_grid), corners[MOST_CORNERS];
  int n = g_rand_int_range(dice, 3, 8), turn = g_rand_int_range(dice, 0, 360);
  int size = 10 * g_rand_int_range(dice, 3, 12), depth = 10 * g_rand_int_range(dice, 3, 12);

  if (on_grid)
    return st_path_new(
        (StPoint[]){a, {a.x + size, a.y}, {a.x + size, a.y + depth}, {a.x, a.y + depth}}, 4);
  for (int i = 0; i < n; i++)
    corners[i] =
        st_point_round(st_point_at_bearing(a, turn + (turn % 2 ? 360 : -360) * i / n, size));
  return st_path_new(corners, (guint)n);
}

StDocument *
random_map_new(guint32 seed, const char *const *terrains, gboolean on_grid)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  StDocument *document =
      fixture_parse("<scenario version='1'><map width='400' height='400'/></scenario>");
  g_autoptr(GPtrArray) left = g_ptr_array_new();

  for (; *terrains; terrains++)
    g_ptr_array_add(left, (gpointer)ID(*terrains));
  while (left->len > 0) {
    StId id = g_ptr_array_steal_index(left, (guint)g_rand_int_range(dice, 0, (int)left->len));
    StLook look = st_ruleset_terrain(document->rules, id)->look;
    gboolean is_line = look >= ST_LOOK_STREAM && look <= ST_LOOK_WALL;
    StShape *shape = st_node_add(st_scenario_map(document->scenario),
                                 is_line ? &st_line_element : &st_area_element);
    StPoint points[3];

    shape->terrain = id;
    if (look == ST_LOOK_HILL)
      shape->height = 10 * g_rand_int_range(dice, 1, 4);
    if (is_line)
      shape->width = 4 * g_rand_int_range(dice, 1, 6);
    for (int i = 0; i < 3; i++)
      points[i] = random_map_point(dice, on_grid);
    shape->points = is_line ? st_path_new(points, 3) : dup_outline(dice, on_grid);
  }
  return document;
}

/* What lies on the side of `on` that `way` points to. */
static StPath
dup_half(StPath ring, StPoint on, StPoint way)
{
  StPoint kept[MOST_CORNERS];
  guint n = 0;

  for (guint i = 0; i < ring.n; i++) {
    StPoint a = ring.points[i], b = ring.points[(i + 1) % ring.n];
    double from = (a.x - on.x) * way.x + (a.y - on.y) * way.y;
    double to = (b.x - on.x) * way.x + (b.y - on.y) * way.y;

    if (from >= 0)
      kept[n++] = a;
    if (from * to < 0)
      kept[n++] = st_point_between(a, b, from / (from - to));
  }
  return st_path_new(kept, n);
}

static void
cut_area(StPath whole, GRand *dice, gboolean on_grid, StPath pieces[2])
{
  StPoint on = {0}, way = st_point_at_bearing(on, g_rand_int_range(dice, 0, 360), 1);

  for (guint i = 0; i < whole.n; i++)
    on = (StPoint){on.x + whole.points[i].x / whole.n, on.y + whole.points[i].y / whole.n};
  if (on_grid)
    way = g_rand_boolean(dice) ? (StPoint){1, 0} : (StPoint){0, 1};
  pieces[0] = dup_half(whole, on, way);
  /* Points are stored to the centimetre, so a slanting cut leaves a crack. */
  if (!on_grid)
    on = (StPoint){on.x - way.x * 0.005, on.y - way.y * 0.005};
  pieces[1] = dup_half(whole, on, (StPoint){-way.x, -way.y});
}

/* Halfway along its first segment. */
static void
cut_line(StPath whole, StPath pieces[2])
{
  pieces[0] = st_path_new(whole.points, 2);
  pieces[1] = st_path_new(whole.points, whole.n);
  pieces[0].points[1] = pieces[1].points[0] =
      st_point_between(whole.points[0], whole.points[1], 0.5);
}

void
random_map_cut(StDocument *document, GRand *dice, gboolean on_grid)
{
  StMap *map = st_scenario_map(document->scenario);

  for (guint n = st_node_count(map, &st_area_element) + st_node_count(map, &st_line_element); n > 0;
       n--) {
    StShape *whole = (StShape *)map->node.first;
    StPath pieces[2];

    if (ST_IS(whole, st_area_element))
      cut_area(whole->points, dice, on_grid, pieces);
    else
      cut_line(whole->points, pieces);
    for (int i = 0; i < 2; i++) {
      StShape *piece = st_node_copy(whole);

      st_path_clear(&piece->points);
      piece->points = pieces[i];
      st_node_append(map, piece);
    }
    st_node_free(whole);
  }
}
