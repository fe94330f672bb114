#include "session/session.h"

#include "base/stopwatch.h"
#include "checks/check.h"
#include "checks/loose-ends.h"
#include "io/document-file.h"
#include "io/file-paths.h"
#include "io/trust.h"
#include "model/relief.h"

#include <glib/gi18n.h>

enum {
  CHECK_DELAY_MS = 200
};

struct _StSession {
  GObject parent_instance;
  StDocument *document;
  StHistory *history;
  StPosition *position;
  StRect damage;
  char *rules_loaded;
  gboolean rules_touched;
  StProblems *rules_problems, *problems;
  guint check_source;
  gint64 change_began;
  GPtrArray *selection;
  StId side, player;
  char *unparsed;
  gboolean unsaved;
};

G_DEFINE_FINAL_TYPE(StSession, st_session, G_TYPE_OBJECT)

static void
on_touched(const StNode *node, gpointer data)
{
  StSession *self = data;
  const StShape *shape = (const StShape *)node;

  if (ST_IS(node, st_map_element) || ST_IS(node, st_underlay_element) ||
      ST_IS(node, st_relief_element)) {
    self->damage = st_rect_grow((StRect){0}, INFINITY);
  } else if (ST_IS(node, st_label_element)) {
    self->damage = st_rect_union(self->damage, st_rect_around(((const StLabel *)node)->at, 0));
  } else if (st_node_is_terrain(node) || ST_IS(node, st_hole_element)) {
    double width = st_shape_width(shape, st_ruleset_terrain(self->document->rules, shape->terrain),
                                  st_scenario_map(self->document->scenario)->metres_per_cm);

    self->damage =
        st_rect_union(self->damage, st_rect_grow(st_path_bounds(shape->points),
                                                 ST_IS(node, st_line_element) ? 2 * width : 0));
  }
  self->rules_touched |= st_node_enclosing(node, &st_rules_element) != NULL;
}

static void
load_rules(StSession *self)
{
  g_ptr_array_set_size(self->rules_problems, 0);
  st_document_load_rules(self->document, self->rules_problems);
  g_free(self->rules_loaded);
  self->rules_loaded = g_strdup(self->document->scenario->rules);
  self->rules_touched = FALSE;
  self->damage = st_rect_grow((StRect){0}, INFINITY);
}

const StProblems *
st_session_get_problems(StSession *self)
{
  if (!self->problems) {
    self->problems = st_problems_new();
    for (guint i = 0; i < self->rules_problems->len; i++) {
      StProblem problem = *(const StProblem *)self->rules_problems->pdata[i];

      problem.message = g_strdup(problem.message);
      st_problems_take(self->problems, problem);
    }
    st_check_document(self->document, self->problems);
    st_check_loose_ends(self->document, self->problems);
  }
  return self->problems;
}

static gboolean
on_edits_stopped(gpointer data)
{
  ST_SESSION(data)->check_source = 0;
  g_signal_emit_by_name(data, "checked");
  return G_SOURCE_REMOVE;
}

static void
announce_selection(StSession *self)
{
  const StSide *side = self->selection->len > 0
                           ? st_node_enclosing(self->selection->pdata[0], &st_side_element)
                           : NULL;

  if (side && side->id != self->side) {
    self->side = side->id;
    self->player = NULL;
  }
  g_signal_emit_by_name(self, "selection-changed");
}

static void
finish_change(StSession *self)
{
  guint selected = self->selection->len;
  StScenario *scenario = st_node_child(self->document->file, &st_scenario_element);

  /* An edit of the source can replace the root itself. */
  self->rules_touched |= scenario != self->document->scenario;
  self->document->scenario = scenario;
  for (guint i = selected; i-- > 0;)
    if (!st_node_enclosing(self->selection->pdata[i], &st_file_element))
      g_ptr_array_remove_index(self->selection, i);
  if (self->rules_touched || g_strcmp0(self->rules_loaded, self->document->scenario->rules) != 0)
    load_rules(self);
  st_position_free(self->position);
  self->position = st_position_new(self->document->scenario);
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  g_clear_handle_id(&self->check_source, g_source_remove);
  self->check_source = g_timeout_add(CHECK_DELAY_MS, on_edits_stopped, self);
  g_signal_emit_by_name(self, "changed");
  self->damage = ST_EMPTY_RECT;
  if (self->selection->len != selected)
    announce_selection(self);
  st_stopwatch_log("edit", self->change_began);
}

StHistory *
st_session_begin(StSession *self, const char *label, gconstpointer merge)
{
  self->change_began = g_get_monotonic_time();
  st_history_begin(self->history, label, merge);
  return self->history;
}

void
st_session_set_damage(StSession *self, StRect damage)
{
  self->damage = damage;
}

void
st_session_end(StSession *self)
{
  st_history_end(self->history);
  finish_change(self);
}

void
st_session_reload_rules(StSession *self)
{
  self->rules_touched = TRUE;
  finish_change(self);
}

void
st_session_set_rules(StSession *self, const char *reference)
{
  StScenario *scenario = self->document->scenario;
  StHistory *history = st_session_begin(self, _("Change Rules"), NULL);

  if (reference && st_node_child(scenario, &st_rules_element))
    st_history_remove(history, st_node_child(scenario, &st_rules_element));
  if (reference)
    st_edit_set(history, scenario, st_element_field(&st_scenario_element, "rules"), &reference);
  st_session_end(self);
}

void
st_session_set_rules_file(StSession *self, const char *path)
{
  const char *own = self->document->path;
  g_autofree char *reference =
      own ? st_file_path_dup_relative(own, path) : g_canonicalize_filename(path, NULL);

  st_trust_consent(own, path);
  st_session_set_rules(self, reference);
}

void
st_session_undo(StSession *self)
{
  self->change_began = g_get_monotonic_time();
  st_history_undo(self->history);
  finish_change(self);
}

void
st_session_redo(StSession *self)
{
  self->change_began = g_get_monotonic_time();
  st_history_redo(self->history);
  finish_change(self);
}

const char *
st_session_get_unparsed(StSession *self)
{
  return self->unparsed;
}

void
st_session_set_unparsed(StSession *self, const char *text)
{
  if (g_strcmp0(text, self->unparsed) == 0)
    return;
  g_free(self->unparsed);
  self->unparsed = g_strdup(text);
  g_signal_emit_by_name(self, "unparsed-changed");
}

gboolean
st_session_is_modified(StSession *self)
{
  return self->unsaved || st_history_is_modified(self->history);
}

gboolean
st_session_has_unsaved_work(StSession *self)
{
  return self->unparsed || st_session_is_modified(self);
}

void
st_session_mark_saved(StSession *self)
{
  self->unsaved = FALSE;
  st_history_mark_clean(self->history);
}

void
st_session_mark_unsaved(StSession *self)
{
  self->unsaved = TRUE;
}

StDocument *
st_session_get_document(StSession *self)
{
  return self->document;
}

StHistory *
st_session_get_history(StSession *self)
{
  return self->history;
}

const StPosition *
st_session_get_position(StSession *self)
{
  return self->position;
}

StRect
st_session_get_damage(StSession *self)
{
  return self->damage;
}

const GPtrArray *
st_session_get_selection(StSession *self)
{
  return self->selection;
}

StNode *
st_session_get_selected(StSession *self)
{
  return self->selection->len == 1 ? self->selection->pdata[0] : NULL;
}

gboolean
st_session_is_selected(StSession *self, gconstpointer node)
{
  return g_ptr_array_find(self->selection, node, NULL);
}

void
st_session_select_all(StSession *self, gpointer *nodes, guint n)
{
  g_ptr_array_set_size(self->selection, 0);
  for (guint i = 0; i < n; i++)
    g_ptr_array_add(self->selection, nodes[i]);
  st_history_stop_merging(self->history);
  announce_selection(self);
}

void
st_session_select(StSession *self, gpointer node)
{
  if (node ? st_session_get_selected(self) != node : self->selection->len > 0)
    st_session_select_all(self, &node, node != NULL);
}

void
st_session_toggle(StSession *self, gpointer node)
{
  if (!g_ptr_array_remove(self->selection, node))
    g_ptr_array_add(self->selection, node);
  st_history_stop_merging(self->history);
  announce_selection(self);
}

void
st_session_delete_selection(StSession *self)
{
  StHistory *history = st_session_begin(self, _("Delete"), NULL);

  for (guint i = 0; i < self->selection->len; i++)
    if (st_node_enclosing(self->selection->pdata[i], &st_file_element))
      st_edit_delete(history, self->selection->pdata[i]);
  st_session_end(self);
}

StSide *
st_session_get_side(StSession *self)
{
  StSide *side = st_scenario_side(self->document->scenario, self->side);

  return side ? side : st_node_child(self->document->scenario, &st_side_element);
}

StId
st_session_get_player(StSession *self)
{
  return st_node_find(st_session_get_side(self), &st_player_element, self->player) ? self->player
                                                                                   : NULL;
}

StId
st_session_get_platoon(StSession *self)
{
  const StNode *subject = st_session_get_selected(self);

  if (ST_IS(subject, st_unit_element))
    return ((const StUnit *)subject)->formation;
  return ST_IS(subject, st_formation_element) ? st_node_id(subject) : NULL;
}

void
st_session_set_side(StSession *self, const StSide *side, StId player)
{
  self->side = side->id;
  self->player = player;
  g_ptr_array_set_size(self->selection, 0);
  g_ptr_array_add(self->selection, (gpointer)side);
  announce_selection(self);
}

void
st_session_notify(StSession *self, const char *sentence)
{
  g_signal_emit_by_name(self, "notice", sentence);
}

StSession *
st_session_new(StDocument *document)
{
  StSession *self = g_object_new(ST_TYPE_SESSION, NULL);

  self->document = document;
  self->position = st_position_new(document->scenario);
  load_rules(self);
  self->damage = ST_EMPTY_RECT;
  return self;
}

static void
st_session_finalize(GObject *object)
{
  StSession *self = ST_SESSION(object);

  g_clear_handle_id(&self->check_source, g_source_remove);
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  g_ptr_array_unref(self->rules_problems);
  g_ptr_array_unref(self->selection);
  g_free(self->rules_loaded);
  g_free(self->unparsed);
  st_position_free(self->position);
  st_history_free(self->history);
  st_document_free(self->document);
  G_OBJECT_CLASS(st_session_parent_class)->finalize(object);
}

static void
st_session_class_init(StSessionClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_session_finalize;
  for (const char *const *name =
           ST_WORDS("changed", "selection-changed", "checked", "unparsed-changed");
       *name; name++)
    g_signal_new(*name, ST_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("notice", ST_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void
st_session_init(StSession *self)
{
  self->history = st_history_new(on_touched, self);
  self->rules_problems = st_problems_new();
  self->selection = g_ptr_array_new();
}
