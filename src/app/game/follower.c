#include "app/game/follower.h"

#include "app/kit/widgets.h"

typedef struct {
  StGameSession *session;
  StFollow follow;
  StUpdates updates;
  guint tick;
} Follower;

static Follower *
follower_of(GtkWidget *widget)
{
  return g_object_get_data(G_OBJECT(widget), "st-follower");
}

static void
deliver(GtkWidget *widget)
{
  Follower *follower = follower_of(widget);
  StUpdates updates = follower->updates;

  follower->updates = 0;
  if (updates)
    follower->follow(widget, updates);
}

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  follower_of(widget)->tick = 0;
  deliver(widget);
  return G_SOURCE_REMOVE;
}

static void
post(GtkWidget *widget, StUpdates updates)
{
  Follower *follower = follower_of(widget);

  follower->updates |= updates;
  if (updates & ST_UPDATE_VIEW)
    deliver(widget);
  else if (!follower->tick && gtk_widget_get_mapped(widget))
    follower->tick = gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
}

static void
on_changed(GtkWidget *widget, const StGameChange *change)
{
  if (change->kind == ST_GAME_VIEWED)
    post(widget, ST_UPDATE_ALL);
  else if (change->kind == ST_GAME_JUDGED)
    post(widget, ST_UPDATE_FINDINGS);
  else
    post(widget, ST_UPDATE_FINDINGS |
                     (change->kind == ST_GAME_APPENDED ? ST_UPDATE_APPENDED : ST_UPDATE_GAME));
}

static void
on_cursor_moved(GtkWidget *widget)
{
  post(widget, ST_UPDATE_CURSOR);
}

static void
on_selection_changed(GtkWidget *widget)
{
  post(widget, ST_UPDATE_SELECTION);
}

static void
free_follower(gpointer follower)
{
  g_object_unref(((Follower *)follower)->session);
  g_free(follower);
}

void
st_widget_follow(GtkWidget *widget, StGameSession *session, StFollow follow)
{
  Follower follower = {g_object_ref(session), follow, ST_UPDATE_ALL, 0};

  g_object_set_data_full(G_OBJECT(widget), "st-follower", g_memdup2(&follower, sizeof follower),
                         free_follower);
  ST_CONNECT(session, "changed", on_changed, widget);
  ST_CONNECT(session, "cursor-moved", on_cursor_moved, widget);
  ST_CONNECT(session, "selection-changed", on_selection_changed, widget);
  g_signal_connect(widget, "map", G_CALLBACK(deliver), NULL);
  deliver(widget);
}
