#include "session/arrange.h"

#include "base/smoothing.h"
#include "edit/clipping.h"
#include "edit/grab.h"
#include "io/reader.h"
#include "io/writer.h"
#include "model/unit-type.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  CURVE_CM = 4,
  COPY_OFFSET_CM = 3
};

StRect
st_arrange_bounds(StSession *session)
{
  const GPtrArray *selection = st_session_get_selection(session);
  StRect bounds = ST_EMPTY_RECT;

  for (guint i = 0; i < selection->len; i++)
    bounds = st_rect_union(bounds, st_edit_bounds(selection->pdata[i]));
  return bounds;
}

static void
place(StHistory *history, const GPtrArray *nodes, StTransform transform)
{
  g_autoptr(StGrab) grab = st_grab_new(nodes->pdata, nodes->len);

  transform.pivot = st_rect_centre(st_grab_bounds(grab));
  st_grab_transform(grab, history, transform);
}

/* Turning a vehicle or gun by itself gives it a facing. */
static void
face_north(StSession *session, StHistory *history)
{
  StUnit *unit = (StUnit *)st_session_get_selected(session);
  const StType *type = ST_IS(unit, st_unit_element)
                           ? st_unit_type(st_session_get_document(session)->rules, unit)
                           : NULL;

  if (type && st_type_has_facing(type) && unit->facing == ST_UNSET &&
      st_point_is_set(unit->piece.at))
    st_edit_set(history, unit, st_element_field(&st_unit_element, "facing"), &(int){0});
}

void
st_arrange_transform(StSession *session, StPoint shift, double degrees, double scale,
                     gconstpointer merge)
{
  StHistory *history = st_session_begin(session,
                                        degrees != 0 ? _("Rotate")
                                        : scale != 1 ? _("Scale")
                                                     : C_("an edit", "Move"),
                                        merge);

  if (degrees != 0)
    face_north(session, history);
  place(history, st_session_get_selection(session),
        (StTransform){.shift = shift, .degrees = degrees, .scale = scale});
  st_session_end(session);
}

void
st_arrange_restack(StSession *session, gboolean to_top)
{
  g_autoptr(GPtrArray) nodes =
      g_ptr_array_copy((GPtrArray *)st_session_get_selection(session), NULL, NULL);
  StHistory *history = st_session_begin(session, to_top ? _("Raise") : _("Lower"), NULL);

  for (guint i = 0; i < nodes->len; i++)
    if (ST_IS(((StNode *)nodes->pdata[i])->parent, st_map_element))
      nodes->pdata[i] = st_edit_restack(history, nodes->pdata[i], to_top);
  for (guint i = nodes->len; i-- > 0;)
    if (!st_node_enclosing(nodes->pdata[i], &st_file_element))
      g_ptr_array_remove_index(nodes, i);
  st_session_end(session);
  st_session_select_all(session, nodes->pdata, nodes->len);
}

static void
round_corners(StHistory *history, StShape *shape)
{
  const StMap *map = st_node_enclosing(shape, &st_map_element);
  StShape *values = st_node_copy_values(shape);

  st_path_clear(&values->points);
  values->points = st_path_dup_rounded(shape->points, !ST_IS(shape, st_line_element),
                                       CURVE_CM * map->metres_per_cm, st_map_bounds(map));
  st_history_change(history, shape, values);
}

void
st_arrange_round_corners(StSession *session)
{
  const GPtrArray *selection = st_session_get_selection(session);
  StHistory *history = st_session_begin(session, _("Round Corners"), NULL);

  for (guint i = 0; i < selection->len; i++) {
    if (!st_node_is_terrain(selection->pdata[i]))
      continue;
    round_corners(history, selection->pdata[i]);
    ST_EACH(StShape, hole, selection->pdata[i], st_hole_element)
      round_corners(history, hole);
  }
  st_session_end(session);
}

static StScenario *
clip_selection(StSession *session)
{
  const GPtrArray *selection = st_session_get_selection(session);

  return st_clipping_new(st_session_get_document(session)->scenario, selection->pdata,
                         selection->len);
}

/* With its middle at `at`, or else a little aside from where it was. */
static void
paste(StSession *session, const StScenario *clipping, StPoint at, const char *label)
{
  StScenario *scenario = st_session_get_document(session)->scenario;
  StHistory *history = st_session_begin(session, label, NULL);
  g_autoptr(GPtrArray) pasted =
      st_clipping_paste(clipping, history, scenario, st_session_get_side(session));
  g_autoptr(StGrab) grab = st_grab_new(pasted->pdata, pasted->len);
  StPoint middle = st_rect_centre(st_grab_bounds(grab));
  double aside = COPY_OFFSET_CM * st_scenario_map(scenario)->metres_per_cm;

  st_grab_transform(grab, history,
                    (StTransform){.shift = st_point_is_set(at) ? (StPoint){round(at.x - middle.x),
                                                                           round(at.y - middle.y)}
                                                               : (StPoint){aside, aside},
                                  .scale = 1});
  st_session_end(session);
  st_session_select_all(session, pasted->pdata, pasted->len);
}

void
st_arrange_duplicate(StSession *session)
{
  g_autoptr(StNode) clipping = (StNode *)clip_selection(session);

  if (clipping)
    paste(session, (StScenario *)clipping, ST_NOWHERE, _("Duplicate"));
}

char *
st_arrange_dup_copied(StSession *session)
{
  g_autoptr(StNode) clipping = (StNode *)clip_selection(session);
  g_autoptr(GBytes) xml = clipping ? st_write_bytes(clipping) : NULL;

  return xml ? g_strndup(g_bytes_get_data(xml, NULL), g_bytes_get_size(xml)) : NULL;
}

void
st_arrange_paste(StSession *session, const char *text, StPoint at)
{
  g_autoptr(GBytes) xml = g_bytes_new_static(text, strlen(text));
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StNode) file = st_read_bytes(xml, &(StReadOptions){0}, problems);
  const StScenario *clipping = st_node_child(file, &st_scenario_element);

  if (clipping)
    paste(session, clipping, at, _("Paste"));
  else
    st_session_notify(session, _("The clipboard holds nothing from a map"));
}
