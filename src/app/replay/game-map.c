#include "app/replay/game-map.h"

#include "draw/overlay.h"

static void
show_cursor(StGameSession *session, StCanvas *canvas)
{
  const StReplay *replay = st_game_session_get_replay(session);

  st_canvas_set_position(canvas, replay->after, replay->document->rules, replay);
  st_canvas_reveal(canvas, st_overlay_bounds(replay));
}

void
st_game_map_attach(StCanvas *canvas, StGameSession *session)
{
  const StDocument *document = st_game_session_get_document(session);

  g_signal_connect_object(session, "cursor-moved", G_CALLBACK(show_cursor), canvas, 0);
  show_cursor(session, canvas);
  /* The ground is the same in every view. */
  st_canvas_set_terrain(canvas, st_scenario_map(document->scenario), document->rules, ST_WHOLE_MAP);
}
