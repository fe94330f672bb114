#include "draw/annotation-marks.h"

#include "base/arrays.h"
#include "draw/counter-face.h"

/* In points. */
enum {
  TAIL = 3, /* these three from the middle to an edge */
  NECK = 7,
  BARB = 16,
  HEAD = 24,
  TICK = 5,
  TICK_PITCH = 46,
  GRID_NAMES = 18, /* along the edge */
  GATE = 15        /* from the middle of an entry or exit mark to its end */
};

enum {
  SWEEP = 24, /* straights in one curve */
  MOST_SWEPT = 200,
  MOST_TICKS = 200,
  MOST_TEXTS = 100
};

static const double text_sizes[] = {
    [ST_LABEL_SMALL] = 10, [ST_LABEL_MEDIUM] = 13, [ST_LABEL_LARGE] = 19};

/* A place on a path, and the unit vector along it there. */
typedef struct {
  StPoint at, along;
} Station;

static double
length_of(StPath path)
{
  return path.n > 0 ? st_path_length_from(path.points[0], path) : 0;
}

static Station
station_at(StPath path, double distance)
{
  Station station = {path.points[0], {1, 0}};

  for (guint i = 1; i < path.n && distance >= 0; i++) {
    StPoint a = path.points[i - 1], b = path.points[i];
    double length = st_distance(a, b);

    if (length > 0)
      station = (Station){st_point_between(a, b, MIN(distance / length, 1)),
                          {(b.x - a.x) / length, (b.y - a.y) / length}};
    distance -= length;
  }
  return station;
}

static StPoint
offset(Station station, double ahead, double right)
{
  return (StPoint){station.at.x + station.along.x * ahead - station.along.y * right,
                   station.at.y + station.along.y * ahead + station.along.x * right};
}

static void
line_to(const StPen *pen, StPoint to)
{
  cairo_line_to(pen->cr, to.x, to.y);
}

/* An arrow sweeps through its points, on a Catmull-Rom spline. */
static StPath
dup_course(const StAnnotation *annotation)
{
  StPath path = annotation->shape.points;

  if (!ST_IS(annotation, st_arrow_element) || path.n < 3 || path.n > MOST_SWEPT)
    return st_path_new(path.points, path.n);

  StPath course = {g_new(StPoint, (path.n - 1) * SWEEP + 1), 0};

  for (guint i = 0; i + 1 < path.n; i++) {
    StPoint before = path.points[MAX(i, 1) - 1], a = path.points[i], b = path.points[i + 1];
    StPoint after = path.points[MIN(i + 2, path.n - 1)];
    /* Handles a third as long as the stretch keep a short one from looping. */
    double reach = st_distance(a, b) / 3;
    Station out = {a, station_at((StPath){(StPoint[]){before, b}, 2}, 0).along};
    Station in = {b, station_at((StPath){(StPoint[]){a, after}, 2}, 0).along};

    for (int k = 0; k < SWEEP; k++) {
      StPoint hull[] = {a, offset(out, reach, 0), offset(in, -reach, 0), b};

      for (int n = 3; n > 0; n--)
        for (int j = 0; j < n; j++)
          hull[j] = st_point_between(hull[j], hull[j + 1], (double)k / SWEEP);
      course.points[course.n++] = hull[0];
    }
  }
  course.points[course.n++] = path.points[path.n - 1];
  return course;
}

/* It widens from the tail to the neck. The ground shows through it. */
static void
paint_arrow(const StPen *pen, StPath course, StColour colour)
{
  enum {
    STATIONS = 64
  };
  double length = length_of(course), unit = MIN(pen->point, length / (2 * HEAD));
  double shaft = length - HEAD * unit;
  Station stations[STATIONS + 1];

  for (int i = 0; i <= STATIONS; i++) {
    StPoint behind = station_at(course, shaft * MAX(i - 1, 0) / STATIONS).at;
    StPoint ahead = i < STATIONS ? station_at(course, shaft * (i + 1) / STATIONS).at
                                 : course.points[course.n - 1];

    stations[i] = station_at((StPath){(StPoint[]){behind, ahead}, 2}, 0);
    stations[i].at = station_at(course, shaft * i / STATIONS).at;
  }
  cairo_new_path(pen->cr);
  for (int i = 0; i <= STATIONS; i++)
    line_to(pen, offset(stations[i], 0, (TAIL + (NECK - TAIL) * i / (double)STATIONS) * unit));
  line_to(pen, offset(stations[STATIONS], -3 * unit, BARB * unit));
  line_to(pen, course.points[course.n - 1]);
  line_to(pen, offset(stations[STATIONS], -3 * unit, -BARB * unit));
  for (int i = STATIONS; i >= 0; i--)
    line_to(pen, offset(stations[i], 0, -(TAIL + (NECK - TAIL) * i / (double)STATIONS) * unit));
  cairo_close_path(pen->cr);
  st_pen_fill_keeping(pen, colour, st_pen_saves_ink(pen) ? 0.1 : 0.42);
  st_pen_stroke(pen, colour, 0.95, pen->point);
}

static void
paint_boundary(const StPen *pen, StPath course, StColour colour)
{
  double length = length_of(course);
  int n = (int)CLAMP(length / (TICK_PITCH * pen->point), 1, MOST_TICKS);

  st_pen_path(pen, course, FALSE);
  for (int i = 0; i < n; i++) {
    Station station = station_at(course, length * (i + 0.5) / n);

    st_pen_line(pen, offset(station, 0, TICK * pen->point), offset(station, 0, -TICK * pen->point));
  }
  st_pen_stroke_cased(pen, colour, 1.6, 0);
}

/* Wholly on the table, and pointing into it from the nearest edge. */
static Station
gate_of(const StAnnotation *mark, StRect table, double point)
{
  const double gaps[] = {mark->at.x - table.x0, table.x1 - mark->at.x, mark->at.y - table.y0,
                         table.y1 - mark->at.y};
  static const StPoint inwards[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  guint nearest = 0;

  for (guint i = 1; i < G_N_ELEMENTS(gaps); i++)
    if (gaps[i] < gaps[nearest])
      nearest = i;

  Station station = {mark->at, inwards[nearest]};

  station.at = offset(station, MAX((GATE + GRID_NAMES) * point - gaps[nearest], 0), 0);
  return station;
}

/* Three chevrons: solid ones come in, and hollow ones go out. */
static void
paint_gate(const StPen *pen, const StAnnotation *mark, StColour colour, StRect table)
{
  static const StPoint chevron[] = {{-5, -9}, {0, -9}, {6, 0}, {0, 9}, {-5, 9}, {1, 0}};
  Station station = gate_of(mark, table, pen->point);
  gboolean enters = ST_IS(mark, st_entry_mark_element);
  double ahead = enters ? pen->point : -pen->point;

  for (int i = -1; i <= 1; i++) {
    cairo_new_sub_path(pen->cr);
    for (guint k = 0; k < G_N_ELEMENTS(chevron); k++)
      line_to(pen, offset(station, (chevron[k].x + 9 * i) * ahead, chevron[k].y * pen->point));
    cairo_close_path(pen->cr);
  }
  st_pen_fill_and_stroke(pen, enters ? colour : ST_WHITE, enters ? ST_WHITE : colour,
                         (enters ? 0.7 : 1.2) * pen->point);
}

void
st_paint_annotation(const StPen *pen, const StAnnotation *annotation, StColour colour, StRect table)
{
  if (ST_IS(annotation, st_entry_mark_element) || ST_IS(annotation, st_exit_mark_element))
    paint_gate(pen, annotation, colour, table);
  if (length_of(annotation->shape.points) <= 0)
    return;

  StPath course = dup_course(annotation);

  if (ST_IS(annotation, st_arrow_element)) {
    paint_arrow(pen, course, colour);
  } else if (ST_IS(annotation, st_boundary_element)) {
    paint_boundary(pen, course, colour);
  } else {
    st_pen_path(pen, course, FALSE);
    /* Dashes too many to see would take for ever. */
    st_pen_stroke_cased(pen, colour, 2.2, length_of(course) < 1e5 * pen->point ? 10 : 0);
  }
  st_path_clear(&course);
}

void
st_paint_annotation_sample(const StPen *pen, const StElement *element, StRect box)
{
  StPoint centre = st_rect_centre(box), ends[] = {{box.x0, centre.y}, {box.x1, centre.y}};
  StAnnotation sample = {.shape.node.element = element, .at = centre};
  StRect table = st_rect_grow(box, 1000);

  if (st_element_field(element, "points"))
    sample.shape.points = (StPath){ends, 2};
  if (element == &st_free_text_element)
    st_pen_text(pen, centre, "Abc", &(StFont){18, ST_FADED_INK, .bold = TRUE, .italic = TRUE});
  table.x0 += 500;
  st_paint_annotation(pen, &sample, ST_FADED_INK, table);
}

double
st_annotation_distance(const StAnnotation *annotation, StPoint at, double point)
{
  if (annotation->shape.points.n == 0)
    return st_rect_contains(st_annotation_box(annotation, point), at) ? 0 : INFINITY;

  StPath course = dup_course(annotation);
  double distance = st_path_distance(course, FALSE, at);

  st_path_clear(&course);
  return distance;
}

static gboolean
shows(const StAnnotation *annotation, gboolean plans)
{
  return plans || !(st_annotation_is_secret(annotation) || ST_IS(annotation, st_arrow_element));
}

static StColour
colour_of(const StAnnotation *annotation)
{
  return st_side_line_colour(st_annotation_side(annotation));
}

void
st_paint_annotations(const StPen *pen, const StScenario *scenario, gboolean plans)
{
  g_autoptr(GPtrArray) annotations = st_scenario_dup_annotations(scenario);

  for (ST_POINTERS(const StAnnotation, annotation, annotations))
    if (shows(annotation, plans))
      st_paint_annotation(pen, annotation, colour_of(annotation),
                          st_map_bounds(st_scenario_map(scenario)));
}

static StFont
font_of(const StAnnotation *annotation)
{
  return (StFont){ST_IS(annotation, st_free_text_element) ? text_sizes[annotation->size] : 11,
                  colour_of(annotation), .bold = TRUE, .italic = TRUE, .halo = TRUE};
}

StRect
st_annotation_box(const StAnnotation *annotation, double point)
{
  const StScenario *scenario = st_node_enclosing(annotation, &st_scenario_element);
  StFont font = font_of(annotation);

  if (!ST_IS(annotation, st_free_text_element))
    return st_rect_around(
        scenario ? gate_of(annotation, st_map_bounds(st_scenario_map(scenario)), point).at
                 : annotation->at,
        GATE * point);

  g_autoptr(PangoLayout) layout = st_layout_new(annotation->text, &font);

  return st_layout_turned_box(layout, annotation->at, annotation->angle, point);
}

static gboolean
is_free(const StLabelSpace *space, StRect box)
{
  for (ST_ITEMS(const StRect, taken, space->taken))
    if (st_rect_overlaps(box, *taken))
      return FALSE;
  return box.x0 >= space->within.x0 && box.x1 <= space->within.x1 && box.y0 >= space->within.y0 &&
         box.y1 <= space->within.y1;
}

/* Beside the line and along it, at the first place that is clear, or else at its middle. */
static void
write_along(const StPen *pen, const StAnnotation *annotation, StLabelSpace *space)
{
  static const double shares[] = {0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.5};
  StFont font = font_of(annotation);
  g_autoptr(PangoLayout) layout = st_pen_dup_layout(pen, annotation->text, &font);
  StPath course = dup_course(annotation);
  double gap = (st_layout_size(layout).y / 2 + NECK) * pen->point;

  for (guint i = 0; i < 2 * G_N_ELEMENTS(shares) - 1; i++) {
    Station station = station_at(course, shares[i / 2] * length_of(course));

    if (station.along.x < 0)
      station.along = (StPoint){-station.along.x, -station.along.y};

    StPoint at = offset(station, 0, i % 2 == 0 ? -gap : gap);
    double degrees = atan2(station.along.y, station.along.x) * 180 / G_PI;
    StRect box = st_layout_turned_box(layout, at, degrees, pen->point);

    if (is_free(space, box) || i / 2 == G_N_ELEMENTS(shares) - 1) {
      st_pen_turned_layout(pen, at, degrees, layout, &font);
      st_label_space_take(space, box);
      break;
    }
  }
  st_path_clear(&course);
}

static void
write_text(const StPen *pen, const StAnnotation *annotation, StLabelSpace *space)
{
  StFont font = font_of(annotation);

  if (annotation->shape.points.n > 0) {
    if (st_rect_overlaps(st_path_bounds(annotation->shape.points), space->within))
      write_along(pen, annotation, space);
    return;
  }

  StRect box = st_annotation_box(annotation, pen->point);

  if (!st_rect_overlaps(box, space->within))
    return;
  st_label_space_take(space, box);
  if (ST_IS(annotation, st_free_text_element)) {
    g_autoptr(PangoLayout) layout = st_pen_dup_layout(pen, annotation->text, &font);

    st_pen_turned_layout(pen, annotation->at, annotation->angle, layout, &font);
  } else {
    st_pen_squeeze_label(pen, space, box, annotation->text, &font);
  }
}

void
st_paint_annotation_texts(const StPen *pen, const StScenario *scenario, gboolean plans,
                          StLabelSpace *space)
{
  g_autoptr(GPtrArray) annotations = st_scenario_dup_annotations(scenario);
  guint written = 0;

  for (ST_POINTERS(const StAnnotation, annotation, annotations))
    if (shows(annotation, plans) && annotation->text && *annotation->text && written++ < MOST_TEXTS)
      write_text(pen, annotation, space);
}
