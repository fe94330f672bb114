#include "app/game/record/order-preview.h"

#include "base/text.h"
#include "measure/readings.h"
#include "record/order-titles.h"
#include "rules/forecast.h"

#include <glib/gi18n.h>

enum {
  SNAP_PIXELS = 10,
  BRIEF_PROSPECTS = 2
};

StPointing
st_pointing_at(StCanvas *canvas, StPoint at)
{
  const StCounter *counter = st_counter_layout_pick(st_canvas_get_counters(canvas), at);

  return (StPointing){at, counter ? st_counter_id(counter) : NULL,
                      SNAP_PIXELS * st_canvas_get_pixel(canvas)};
}

static void
add_outcomes(GString *text, const StForecast *forecast, guint most)
{
  for (guint i = 0; i < MIN(forecast->n_outcomes, most); i++) {
    g_autofree char *chance = st_dup_chance_reading(forecast->outcomes[i].chance);

    /* Translators: an outcome and its chance, such as "Pinned 25%". */
    g_string_append_printf(g_string_append(text, i > 0 ? " · " : ""), C_("odds", "%s %s"),
                           forecast->outcomes[i].outcome, chance);
  }
}

static void
add_costs(GString *text, const StForecast *forecast, const StBattle *battle)
{
  gulong left = (gulong)forecast->points_left;

  if (isfinite(forecast->share))
    st_story_add(text, _("That is %.0f%% of a move."), fmax(forecast->share, 0) * 100);
  if (forecast->gives_type_away)
    st_story_add(text, "%s", _("It gives its type away."));
  if (forecast->firepower != ST_UNSET)
    st_story_add(text, _("Firepower %d, shift %+d."), forecast->firepower, forecast->shift);
  if (forecast->greatest_error > 0)
    st_story_add(text, _("It can stray %s."),
                 ST_DISTANCE(forecast->greatest_error, battle->scenario));
  if (forecast->points_left != ST_UNSET)
    st_story_add(text,
                 battle->sequence->currency == ST_PAYS_AP
                     ? ngettext("It leaves %lu AP.", "It leaves %lu AP.", left)
                     : ngettext("It leaves %lu point.", "It leaves %lu points.", left),
                 left);
}

static void
add_line(GString *text, const char *line)
{
  if (line && *line)
    g_string_append(g_string_append_c(text, '\n'), line);
}

/* Under the players' own rules there is only a distance to tell. */
static StForecast
forecast_of(const StBattle *battle, const StStep *order)
{
  const StCounter *actor = st_battle_find(battle, order->actor);
  const StCounter *target = st_battle_find(battle, order->target);
  StForecast plain = {
      .distance = NAN, .share = NAN, .points_left = ST_UNSET, .firepower = ST_UNSET};

  if (!st_ruleset_is_free(battle->rules))
    return st_case_is_sound(&(StCase){.battle = battle, .order = order}, NULL)
               ? st_forecast(battle, order)
               : plain;
  if (actor && (target || order->path.n > 0))
    plain.distance =
        target ? st_distance(actor->at, target->at) : st_path_length_from(actor->at, order->path);
  return plain;
}

StPreview
st_preview_of(StRecorder *recorder, StStep *order)
{
  const StBattle *battle = recorder->known;
  g_autoptr(GError) error = NULL;

  if (!order)
    return (StPreview){0};

  GPtrArray *legs = st_recorder_dup_legs(recorder, order);
  StStep *route = legs ? st_route_dup_joined(legs, 0) : NULL;
  gboolean allowed = st_recorder_allows(recorder, legs ? legs->pdata[0] : order, &error);
  StForecast forecast = forecast_of(battle, route ? route : order);
  g_autofree char *title = st_order_dup_title(battle, order);
  g_autofree char *length =
      isnan(forecast.distance)
          ? NULL
          : st_dup_length_reading(forecast.distance, st_scenario_map(battle->scenario));
  GString *text = g_string_new(title), *brief = g_string_new(NULL);
  g_autoptr(GString) costs = g_string_new(NULL);

  add_line(text, length);
  if (allowed) {
    add_outcomes(brief, &forecast, ST_MAX_OUTCOMES);
    if (legs && legs->len > 1) {
      st_story_add(costs, ngettext("It takes %u order.", "It takes %u orders.", legs->len),
                   legs->len);
      forecast.points_left = ST_UNSET;
    }
    add_costs(costs, &forecast, battle);
    add_line(text, brief->str);
    add_outcomes(g_string_truncate(brief, 0), &forecast, BRIEF_PROSPECTS);
  }
  add_line(text, allowed ? costs->str : error->message);
  if (brief->len == 0)
    g_string_append(brief, length ? length : title);
  return (StPreview){order, allowed, g_string_free(brief, FALSE), g_string_free(text, FALSE),
                     legs,  route,   {.at = ST_NOWHERE}};
}

StPreview
st_preview_at_pointer(StRecording *recording)
{
  StRecorder *recorder = st_recording_get_live(recording);

  if (!st_recording_takes_orders(recording) || recorder->hand.deed != ST_DEED_NONE)
    return (StPreview){0};

  StCanvas *canvas = st_page_get_canvas(st_recording_get_page(recording));
  StPoint at = st_canvas_get_pointer(canvas);
  StPointing pointing = st_point_is_set(at) ? st_pointing_at(canvas, at) : (StPointing){0};

  if (!st_point_is_set(at) ||
      (recorder->intent.die > 0 && !st_recorder_may_select(recorder, pointing.counter)))
    return (StPreview){0};

  StPreview preview =
      st_preview_of(recorder, st_intent_dup_order(&recorder->intent, recorder->known, pointing));

  preview.pointing = pointing;
  return preview;
}

void
st_preview_clear(StPreview *preview)
{
  st_node_free(preview->order);
  st_node_free(preview->route);
  g_clear_pointer(&preview->legs, g_ptr_array_unref);
  g_free(preview->brief);
  g_free(preview->text);
}
