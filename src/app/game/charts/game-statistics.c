#include "app/game/charts/game-statistics.h"

#include "app/kit/widgets.h"

enum {
  FIRST_MICROSECONDS = 100000, /* enough for a usual game, which then shows without a flicker */
  SLICE_MICROSECONDS = 8000
};

struct _StGameStatistics {
  GObject parent_instance;
  StGameSession *session;
  StStatistics *statistics;
  guint source;
};

G_DEFINE_FINAL_TYPE(StGameStatistics, st_game_statistics, G_TYPE_OBJECT)

static gboolean
count_for(StGameStatistics *self, gint64 microseconds)
{
  return st_statistics_catch_up(self->statistics, st_game_session_get_replay(self->session),
                                g_get_monotonic_time() + microseconds);
}

static gboolean
count_in_idle(gpointer data)
{
  StGameStatistics *self = data;

  if (!count_for(self, SLICE_MICROSECONDS))
    return G_SOURCE_CONTINUE;
  self->source = 0;
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_REMOVE;
}

static void
drop(StGameStatistics *self)
{
  g_clear_handle_id(&self->source, g_source_remove);
  g_clear_pointer(&self->statistics, st_statistics_free);
}

static void
on_game_changed(StGameStatistics *self, const StGameChange *change)
{
  if (change->kind == ST_GAME_JUDGED)
    return;
  if (change->kind != ST_GAME_APPENDED)
    drop(self);
  g_signal_emit_by_name(self, "changed");
}

StGameStatistics *
st_game_statistics_new(StGameSession *session)
{
  StGameStatistics *self = g_object_new(ST_TYPE_GAME_STATISTICS, NULL);

  self->session = g_object_ref(session);
  ST_CONNECT(session, "changed", on_game_changed, self);
  return self;
}

StGameSession *
st_game_statistics_get_session(StGameStatistics *self)
{
  return self->session;
}

gboolean
st_game_statistics_are_possible(StGameStatistics *self)
{
  return st_problems_count(st_game_session_get_problems(self->session), ST_ERROR) == 0;
}

const StStatistics *
st_game_statistics_want(StGameStatistics *self)
{
  if (self->source || !st_game_statistics_are_possible(self))
    return NULL;
  if (!self->statistics)
    self->statistics = st_statistics_new(st_game_session_get_shown(self->session));
  if (self->statistics->n_steps == st_game_session_get_replay(self->session)->n_steps ||
      count_for(self, FIRST_MICROSECONDS))
    return self->statistics;
  self->source = g_idle_add(count_in_idle, self);
  return NULL;
}

static void
st_game_statistics_finalize(GObject *object)
{
  drop(ST_GAME_STATISTICS(object));
  g_object_unref(ST_GAME_STATISTICS(object)->session);
  G_OBJECT_CLASS(st_game_statistics_parent_class)->finalize(object);
}

static void
st_game_statistics_class_init(StGameStatisticsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_game_statistics_finalize;
  g_signal_new("changed", ST_TYPE_GAME_STATISTICS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
st_game_statistics_init(StGameStatistics *self)
{
}
