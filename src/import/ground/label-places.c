#include "import/ground/label-places.h"

#include "base/arrays.h"
#include "base/spatial-index.h"

enum {
  MOST_MOVED = 500,
  ECHO_METRES = 300,
  CLASH = 10, /* how much worse it is to cover a name than a building */
  REACH = 2   /* in heights of the label */
};

/* Of the table's width, about as a picture of the whole sets them. */
static const double heights[] = {
    [ST_LABEL_SMALL] = 0.015, [ST_LABEL_MEDIUM] = 0.019, [ST_LABEL_LARGE] = 0.026};

typedef struct {
  const StRect *buildings;
  StRect box;
  double covered;
} Trial;

static void
add_cover(guint item, gpointer data)
{
  Trial *trial = data;
  StRect both = st_rect_intersection(trial->box, trial->buildings[item]);

  trial->covered += (both.x1 - both.x0) * (both.y1 - both.y0);
}

/* With some room round it, and shifted onto the table as it will be painted. */
static StRect
room_of(const StLabel *label, StPoint at, const StMap *map)
{
  double height = heights[label->size] * map->width;
  double half = (double)g_utf8_strlen(label->text, -1) * height / 3;
  double x = MAX(MIN(at.x, map->width - half - height), half + height);

  return (StRect){x - half, at.y - height * 0.6, x + half, at.y + height * 0.6};
}

static double
overlap(StRect room, const GArray *taken)
{
  double area = 0;

  for (ST_ITEMS(const StRect, other, taken)) {
    StRect both = st_rect_intersection(room, *other);

    area += MAX(both.x1 - both.x0, 0) * MAX(both.y1 - both.y0, 0);
  }
  return area;
}

static void
move(StLabel *label, const StMap *map, const StSpatialIndex *index, const StRect *buildings,
     const GArray *taken)
{
  double height = heights[label->size] * map->width, least = INFINITY;
  double half = (double)g_utf8_strlen(label->text, -1) * height * 0.22;
  StPoint home = label->at;

  for (int row = -2 * REACH; row <= 2 * REACH; row++) {
    for (int column = -2; column <= 2; column++) {
      StPoint at = st_point_round((StPoint){home.x + column * half / 2, home.y + row * height / 2});
      Trial trial = {
          buildings, {at.x - half, at.y - height / 2, at.x + half, at.y + height / 2}, 0};

      st_spatial_index_in_rect(index, trial.box, add_cover, &trial);

      /* Straying has its price too, so that a name stays by its place. */
      double cost = trial.covered + CLASH * overlap(room_of(label, at, map), taken) +
                    st_distance(at, home) * height / 16;

      if (cost < least && st_rect_contains(st_map_bounds(map), at)) {
        least = cost;
        label->at = at;
      }
    }
  }
}

static void
drop_echoes(const StLabel *label)
{
  StLabel *next = NULL;

  for (StLabel *other = st_node_next_alike(label); other; other = next) {
    next = st_node_next_alike(other);
    if (st_distance(label->at, other->at) < ECHO_METRES && g_str_equal(label->text, other->text))
      st_node_free(other);
  }
}

void
st_map_settle_labels(StMap *map, const StRuleset *rules)
{
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(StRect));
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(StRect));

  ST_EACH(const StShape, area, map, st_area_element) {
    const StTerrain *terrain = st_ruleset_terrain(rules, area->terrain);

    if (terrain && st_look_is_building(terrain->look))
      g_array_append_vals(boxes, (StRect[]){st_path_bounds(area->points)}, 1);
  }

  const StRect *buildings = (gconstpointer)boxes->data;
  g_autoptr(StSpatialIndex) index = st_spatial_index_new(buildings, boxes->len);

  ST_EACH(StLabel, label, map, st_label_element) {
    if (taken->len >= MOST_MOVED)
      break;
    drop_echoes(label);
    move(label, map, index, buildings, taken);
    g_array_append_vals(taken, (StRect[]){room_of(label, label->at, map)}, 1);
  }
}
