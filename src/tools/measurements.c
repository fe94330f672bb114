#include "tools/measurements.h"

#include "checks/check.h"

#include <glib/gi18n.h>

enum {
  SLICE_MS = 40
};

struct _StMeasurements {
  GObject parent_instance;
  StSession *session; /* which owns this */
  StMeasureInput input;
  StGround *ground;
  StSmokeScreens *screens;
  StVisibility *visibility;
  guint looking;
  StProblems *rules_problems;
  StFirePlan *plan;
};

G_DEFINE_FINAL_TYPE(StMeasurements, st_measurements, G_TYPE_OBJECT)

static void
forget_visibility(StMeasurements *self)
{
  g_clear_handle_id(&self->looking, g_source_remove);
  g_clear_pointer(&self->visibility, st_visibility_free);
}

static void
forget_answers(StMeasurements *self)
{
  forget_visibility(self);
  g_clear_pointer(&self->plan, st_fire_plan_free);
  g_clear_pointer(&self->screens, st_smoke_screens_free);
  g_clear_pointer(&self->ground, st_ground_free);
  g_clear_pointer(&self->rules_problems, g_ptr_array_unref);
}

static void
on_edited(StMeasurements *self)
{
  StRect table = st_map_bounds(st_measurements_get_map(self));

  forget_answers(self);
  if (!st_rect_contains(table, self->input.aim))
    self->input.aim = ST_NOWHERE;
  if (!st_rect_contains(table, self->input.eye))
    self->input.eye = self->input.target = ST_NOWHERE;
  g_signal_emit_by_name(self, "changed");
}

StMeasurements *
st_measurements_of(StSession *session)
{
  StMeasurements *self = g_object_get_data(G_OBJECT(session), "measurements");

  if (!self) {
    self = g_object_new(ST_TYPE_MEASUREMENTS, NULL);
    self->session = session;
    g_signal_connect_object(session, "changed", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_object_set_data_full(G_OBJECT(session), "measurements", self, g_object_unref);
  }
  return self;
}

StMeasureInput *
st_measurements_get_input(StMeasurements *self)
{
  return &self->input;
}

void
st_measurements_changed(StMeasurements *self)
{
  const StMeasureInput *input = &self->input;

  if (self->visibility && !st_point_equal(self->visibility->eye, input->eye))
    forget_visibility(self);
  if (self->plan && (!st_point_equal(self->plan->aim, input->aim) ||
                     self->plan->spotter != st_measurements_get_spotter(self)))
    g_clear_pointer(&self->plan, st_fire_plan_free);
  g_signal_emit_by_name(self, "changed");
}

const StMap *
st_measurements_get_map(StMeasurements *self)
{
  return st_scenario_map(st_session_get_document(self->session)->scenario);
}

static gboolean
has_sound_rules(StMeasurements *self)
{
  const StDocument *document = st_session_get_document(self->session);

  if (!self->rules_problems) {
    self->rules_problems = st_problems_new();
    st_check_rules(document->rules, self->rules_problems);
  }
  return !document->rules_missing && st_problems_count(self->rules_problems, ST_ERROR) == 0;
}

const StGround *
st_measurements_get_ground(StMeasurements *self)
{
  const StDocument *document = st_session_get_document(self->session);
  const StMap *map = st_measurements_get_map(self);

  if (self->ground)
    return self->ground;
  ST_EACH_BELOW(node, map)
    if ((st_node_is_terrain(node) || ST_IS(node, st_hole_element)) &&
        ((const StShape *)node)->points.n == 0)
      return NULL;
  self->ground = st_ground_new(map, document->rules);
  if (has_sound_rules(self))
    self->screens = st_smoke_screens_new(document->scenario, document->rules, self->ground);
  return self->ground;
}

/* On the storey of the highest counter that stands just there. */
static StEye
eye_at(StMeasurements *self, StPoint at)
{
  int storey = 1;

  ST_EACH_COUNTER(counter, st_session_get_position(self->session))
    if (st_point_equal(counter->at, at))
      storey = MAX(storey, counter->storey);
  return st_eye_on_storey(self->ground, at, storey);
}

StObstacle
st_measurements_find_obstacle(StMeasurements *self, StPoint target)
{
  return st_smoke_screens_obstacle(
      self->screens, self->input.eye, target,
      st_obstacle_between(self->ground, eye_at(self, self->input.eye), eye_at(self, target)));
}

gboolean
st_measurements_get_section(StMeasurements *self, StCrossSection *section)
{
  const StMeasureInput *input = &self->input;

  if (!(st_distance(input->eye, input->target) > 0) || !st_measurements_get_ground(self))
    return FALSE;
  st_cross_section_init(section, self->ground, eye_at(self, input->eye),
                        eye_at(self, input->target));
  section->stop = st_distance(input->eye, st_measurements_find_obstacle(self, input->target).at);
  return TRUE;
}

static gboolean
look_further(gpointer data)
{
  StMeasurements *self = data;
  gint64 until = g_get_monotonic_time() + SLICE_MS * G_TIME_SPAN_MILLISECOND;

  while (!st_visibility_is_done(self->visibility) && g_get_monotonic_time() < until)
    st_visibility_advance(self->visibility);

  gboolean done = st_visibility_is_done(self->visibility);

  if (done)
    self->looking = 0;
  g_signal_emit_by_name(self, "changed");
  return !done;
}

const StVisibility *
st_measurements_get_visibility(StMeasurements *self)
{
  if (!self->visibility && st_point_is_set(self->input.eye) && st_measurements_get_ground(self)) {
    self->visibility =
        st_visibility_new(self->ground, self->screens, eye_at(self, self->input.eye),
                          st_map_bounds(st_measurements_get_map(self)), ST_USUAL_SIGHT_CELLS);
    self->looking = g_idle_add(look_further, self);
  }
  return self->visibility;
}

const StCounter *
st_measurements_get_spotter(StMeasurements *self)
{
  const StRuleset *rules = st_session_get_document(self->session)->rules;
  const StCounter *first = NULL;

  ST_EACH_COUNTER(counter, st_session_get_position(self->session)) {
    if (!st_can_direct_fire(rules, counter))
      continue;
    if (st_counter_id(counter) == self->input.spotter)
      return counter;
    first = first ? first : counter;
  }
  return first;
}

const char *
st_measurements_why_no_artillery(StMeasurements *self)
{
  const StDocument *document = st_session_get_document(self->session);

  if (!has_sound_rules(self))
    return _("The rules have errors. Fix them to preview artillery.");
  if (!document->rules->barrage)
    return _("These rules allow direct fire only.");
  if (!st_measurements_get_spotter(self))
    return _("Nobody on the table can spot. Place an observer or a gun first.");
  if (!st_measurements_get_ground(self))
    return _("The map has errors. Fix them to preview artillery.");
  return NULL;
}

StFirePlan *
st_measurements_get_fire_plan(StMeasurements *self)
{
  if (!self->plan && st_point_is_set(self->input.aim) && !st_measurements_why_no_artillery(self))
    self->plan =
        st_fire_plan_new(st_session_get_document(self->session), self->ground, self->screens,
                         st_measurements_get_spotter(self), self->input.aim);
  if (self->plan)
    st_fire_plan_choose_stage(self->plan, self->input.stage);
  return self->plan;
}

static void
st_measurements_finalize(GObject *object)
{
  StMeasurements *self = ST_MEASUREMENTS(object);

  forget_answers(self);
  g_array_unref(self->input.tape);
  G_OBJECT_CLASS(st_measurements_parent_class)->finalize(object);
}

static void
st_measurements_class_init(StMeasurementsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_measurements_finalize;
  g_signal_new("changed", ST_TYPE_MEASUREMENTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
st_measurements_init(StMeasurements *self)
{
  self->input = (StMeasureInput){.tape = g_array_new(FALSE, FALSE, sizeof(StPoint)),
                                 .eye = ST_NOWHERE,
                                 .target = ST_NOWHERE,
                                 .aim = ST_NOWHERE,
                                 .move_rings = TRUE,
                                 .range_rings = TRUE,
                                 .leader_rings = TRUE};
}
