#include "tools/survey.h"

#include "checks/check.h"

#include <glib/gi18n.h>

enum {
  SIGHT_CELLS = 300,
  SLICE_MS = 40
};

struct _StSurvey {
  GObject parent_instance;
  StSession *session; /* which owns this */
  StQuestions questions;
  StGround *ground;
  StVisibility *visibility;
  guint looking;
  StProblems *rules_problems;
  StFirePlan *plan;
};

G_DEFINE_FINAL_TYPE(StSurvey, st_survey, G_TYPE_OBJECT)

static void
forget_visibility(StSurvey *self)
{
  g_clear_handle_id(&self->looking, g_source_remove);
  g_clear_pointer(&self->visibility, st_visibility_free);
}

static void
forget_answers(StSurvey *self)
{
  forget_visibility(self);
  g_clear_pointer(&self->plan, st_fire_plan_free);
  g_clear_pointer(&self->ground, st_ground_free);
  g_clear_pointer(&self->rules_problems, g_ptr_array_unref);
}

static void
on_edited(StSurvey *self)
{
  StRect table = st_map_bounds(st_survey_get_map(self));

  forget_answers(self);
  if (!st_rect_contains(table, self->questions.aim))
    self->questions.aim = ST_NOWHERE;
  if (!st_rect_contains(table, self->questions.eye))
    self->questions.eye = self->questions.target = ST_NOWHERE;
  g_signal_emit_by_name(self, "changed");
}

StSurvey *
st_survey_of(StSession *session)
{
  StSurvey *self = g_object_get_data(G_OBJECT(session), "survey");

  if (!self) {
    self = g_object_new(ST_TYPE_SURVEY, NULL);
    self->session = session;
    g_signal_connect_object(session, "changed", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    g_object_set_data_full(G_OBJECT(session), "survey", self, g_object_unref);
  }
  return self;
}

StQuestions *
st_survey_get_questions(StSurvey *self)
{
  return &self->questions;
}

void
st_survey_changed(StSurvey *self)
{
  const StQuestions *asked = &self->questions;

  if (self->visibility && !st_point_equal(self->visibility->eye, asked->eye))
    forget_visibility(self);
  if (self->plan && (!st_point_equal(self->plan->aim, asked->aim) ||
                     self->plan->spotter != st_survey_get_spotter(self)))
    g_clear_pointer(&self->plan, st_fire_plan_free);
  g_signal_emit_by_name(self, "changed");
}

const StMap *
st_survey_get_map(StSurvey *self)
{
  return st_scenario_map(st_session_get_document(self->session)->scenario);
}

const StGround *
st_survey_get_ground(StSurvey *self)
{
  const StMap *map = st_survey_get_map(self);

  if (self->ground)
    return self->ground;
  ST_EACH_BELOW(node, map)
    if ((st_node_is_terrain(node) || ST_IS(node, st_hole_element)) &&
        ((const StShape *)node)->points.n == 0)
      return NULL;
  self->ground = st_ground_new(map, st_session_get_document(self->session)->rules);
  return self->ground;
}

static gboolean
look_further(gpointer data)
{
  StSurvey *self = data;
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
st_survey_get_visibility(StSurvey *self)
{
  if (!self->visibility && st_point_is_set(self->questions.eye) && st_survey_get_ground(self)) {
    self->visibility = st_visibility_new(self->ground, self->questions.eye,
                                         st_map_bounds(st_survey_get_map(self)), SIGHT_CELLS);
    self->looking = g_idle_add(look_further, self);
  }
  return self->visibility;
}

const StCounter *
st_survey_get_spotter(StSurvey *self)
{
  const StRuleset *rules = st_session_get_document(self->session)->rules;
  const StCounter *first = NULL;

  ST_EACH_COUNTER(counter, st_session_get_position(self->session)) {
    if (!st_can_direct_fire(rules, counter))
      continue;
    if (st_counter_id(counter) == self->questions.spotter)
      return counter;
    first = first ? first : counter;
  }
  return first;
}

const char *
st_survey_get_artillery_excuse(StSurvey *self)
{
  const StDocument *document = st_session_get_document(self->session);

  if (!self->rules_problems) {
    self->rules_problems = st_problems_new();
    st_check_rules(document->rules, self->rules_problems);
  }
  if (document->rules_missing || st_problems_count(self->rules_problems, ST_ERROR) > 0)
    return _("The rules have errors. Fix them to preview artillery.");
  if (!document->rules->barrage)
    return _("These rules allow direct fire only.");
  if (!st_survey_get_spotter(self))
    return _("Nobody on the table can spot. Place an observer or a gun first.");
  if (!st_survey_get_ground(self))
    return _("The map has errors. Fix them to preview artillery.");
  return NULL;
}

StFirePlan *
st_survey_get_fire_plan(StSurvey *self)
{
  if (!self->plan && st_point_is_set(self->questions.aim) && !st_survey_get_artillery_excuse(self))
    self->plan = st_fire_plan_new(st_session_get_document(self->session), self->ground,
                                  st_survey_get_spotter(self), self->questions.aim);
  if (self->plan)
    st_fire_plan_choose_stage(self->plan, self->questions.stage);
  return self->plan;
}

static void
st_survey_finalize(GObject *object)
{
  StSurvey *self = ST_SURVEY(object);

  forget_answers(self);
  g_array_unref(self->questions.tape);
  G_OBJECT_CLASS(st_survey_parent_class)->finalize(object);
}

static void
st_survey_class_init(StSurveyClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_survey_finalize;
  g_signal_new("changed", ST_TYPE_SURVEY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_survey_init(StSurvey *self)
{
  self->questions = (StQuestions){.tape = g_array_new(FALSE, FALSE, sizeof(StPoint)),
                                  .eye = ST_NOWHERE,
                                  .target = ST_NOWHERE,
                                  .aim = ST_NOWHERE,
                                  .move_rings = TRUE,
                                  .range_rings = TRUE,
                                  .leader_rings = TRUE};
}
