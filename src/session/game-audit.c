#include "session/game-session-private.h"

enum {
  MOST_STEPS_AT_ONCE = 1000, /* beyond this an audit would be felt, so it goes to a thread */
  SETTLE_MS = 300            /* a run of changes gets one audit */
};

typedef struct {
  StDocument *document;
  StRuleset *rules;
} Audit;

static gboolean
can_be_judged(StGameSession *self)
{
  return st_problems_count(self->problems, ST_ERROR) == 0 && !st_document_view(self->document);
}

static StRuleset *
rules_in_force(StGameSession *self)
{
  return self->other_rules ? self->other_rules : self->document->rules;
}

void
st_game_session_audit_now(StGameSession *self)
{
  g_clear_pointer(&self->findings, g_array_unref);
  if (can_be_judged(self))
    self->findings =
        st_referee_audit(self->document, rules_in_force(self), st_game_tolerance(self->document));
}

static void
audit_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Audit *audit = data;
  StFindings *findings =
      st_referee_audit(audit->document, audit->rules, st_game_tolerance(audit->document));

  st_document_free(audit->document);
  st_ruleset_unref(audit->rules);
  g_task_return_pointer(task, findings, (GDestroyNotify)g_array_unref);
}

static void
on_audited(GObject *object, GAsyncResult *result, gpointer data)
{
  StGameSession *self = ST_GAME_SESSION(object);
  g_autoptr(StFindings) findings = g_task_propagate_pointer(G_TASK(result), NULL);

  self->auditing = FALSE;
  if (self->audit_stale) {
    st_game_session_audit_from(self, G_MAXUINT);
  } else {
    g_clear_pointer(&self->findings, g_array_unref);
    self->findings = g_steal_pointer(&findings);
  }
  st_game_session_refresh(self, (StGameChange){ST_GAME_JUDGED, 0});
}

static gboolean
start_audit(gpointer data)
{
  StGameSession *self = data;
  g_autoptr(GTask) task = g_task_new(self, NULL, on_audited, NULL);
  Audit audit = {st_document_copy(self->document), st_ruleset_ref(rules_in_force(self))};

  self->audit_source = 0;
  self->auditing = TRUE;
  self->audit_stale = FALSE;
  g_task_set_task_data(task, g_memdup2(&audit, sizeof audit), g_free);
  g_task_run_in_thread(task, audit_in_thread);
  return G_SOURCE_REMOVE;
}

void
st_game_session_audit_from(StGameSession *self, guint step)
{
  g_clear_handle_id(&self->audit_source, g_source_remove);
  self->audit_stale = TRUE;
  if (!can_be_judged(self) || st_game_session_count_true_steps(self) <= MOST_STEPS_AT_ONCE) {
    st_game_session_audit_now(self);
    return;
  }

  guint kept = self->findings ? self->findings->len : 0;

  while (kept > 0 && g_array_index(self->findings, StFinding, kept - 1).step >= step)
    kept--;
  if (self->findings)
    g_array_set_size(self->findings, kept);
  if (!self->auditing)
    self->audit_source = g_timeout_add(SETTLE_MS, start_audit, self);
}

gboolean
st_game_session_is_judging(StGameSession *self)
{
  return self->auditing || self->audit_source;
}

void
st_game_session_judge_under(StGameSession *self, StRuleset *rules)
{
  g_autoptr(StRuleset) old = self->other_rules;

  self->other_rules = rules ? st_ruleset_ref(rules) : NULL;
  st_game_session_audit_from(self, 0);
  st_game_session_refresh(self, (StGameChange){ST_GAME_JUDGED, 0});
}

void
st_game_session_reword(StGameSession *self)
{
  st_game_session_audit_from(self, 0);
  st_game_session_refresh(self, (StGameChange){ST_GAME_NOTED, 0});
}

const StRuleset *
st_game_session_get_other_rules(StGameSession *self)
{
  return self->other_rules;
}

const StFindings *
st_game_session_get_shown_findings(StGameSession *self)
{
  return self->shown.view ? NULL : self->findings;
}
