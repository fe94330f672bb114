#include "review/game-words.h"

#include "base/text.h"
#include "review/game-charts.h"
#include "review/luck-words.h"

#include <glib/gi18n.h>

char *
st_report_dup_owner(const StDocument *document)
{
  const StSide *reader = st_scenario_side(document->scenario, st_document_view(document));

  return reader ? g_strdup_printf(_("As seen by %s"), st_node_name(reader))
                : g_strdup(_("The umpire’s report, with every side’s secrets"));
}

char *
st_turn_dup_title(const StStep *first)
{
  if (!first)
    return g_strdup(_("Set-up"));
  return st_step_name(first) ? g_strdup_printf(_("Turn %d: %s"), first->turn, first->name)
                             : g_strdup_printf(_("Turn %d"), first->turn);
}

gboolean
st_step_is_told(const StReplay *replay, guint number)
{
  const StStep *step = st_replay_step(replay, number);

  return !st_step_has(step, ST_TRAIT_BEGINS_TURN | ST_TRAIT_BOOKKEEPING) ||
         st_step_has_effect(step) ||
         (st_step_has(step, ST_TRAIT_HANDS_OVER) && step->success != TRUE) ||
         st_replay_next_note(replay, number, NULL) || st_node_child(step, &st_photo_element) ||
         st_take_back_after(step);
}

char *
st_step_dup_heading(StReplay *replay, guint number)
{
  const StScenario *scenario = replay->document->scenario;
  const StStep *step = st_replay_step(replay, number);

  if (!st_step_has(step, ST_TRAIT_BEGINS_PHASE) &&
      !(st_step_has(step, ST_TRAIT_BEGINS_TURN) && st_scenario_side(scenario, step->side)))
    return NULL;
  st_replay_seek(replay, number);

  const StSide *side = st_scenario_side(scenario, replay->after->side);
  g_autofree char *phase = st_step_has(step, ST_TRAIT_BEGINS_PHASE)
                               ? st_step_kind(step)->dup_title(step, NULL, NULL)
                               : NULL;

  return side ? g_strjoin(" · ", st_node_name(side), phase, NULL) : g_steal_pointer(&phase);
}

char *
st_result_dup_text(const StReplay *replay)
{
  const StStep *last = st_replay_step(replay, replay->n_steps);

  if (!last || !st_step_has(last, ST_TRAIT_ENDS_GAME))
    return g_strdup(_("The game is unfinished."));

  const StSide *winner = st_scenario_side(replay->document->scenario, last->side);

  return winner ? g_strdup_printf(_("Winner: %s."), st_node_name(winner)) : g_strdup(_("A draw."));
}

char *
st_length_of_game_dup_text(const StStatistics *statistics)
{
  int turns = st_statistics_turn(statistics, statistics->turns->len - 1)->number;
  GString *text = g_string_new(NULL);
  double seconds = 0;

  for (guint i = 0; i < statistics->turns->len; i++)
    seconds += fmax(st_statistics_turn(statistics, i)->seconds, 0);

  long minutes = lround(seconds / 60);

  st_story_add(text, ngettext("%d turn was played.", "%d turns were played.", (gulong)turns),
               turns);
  if (minutes > 0)
    st_story_add(text, ngettext("It took %ld minute.", "It took %ld minutes.", (gulong)minutes),
                 minutes);
  return g_string_free(text, FALSE);
}

const char *
st_standing_name(guint column)
{
  static const char *const names[ST_N_STANDINGS] = {
      N_("Side"), N_("Score"), N_("Objectives"), N_("Units left"), N_("Units lost"), N_("Luck")};

  return _(names[column]);
}

GStrv
st_side_dup_standings(const StStatistics *statistics, guint side)
{
  const StSideTurn *last = &st_statistics_turn(statistics, statistics->turns->len - 1)->sides[side];
  const StLuck *luck = statistics->luck->pdata[side];
  gboolean judged = st_ruleset_is_free(statistics->document->rules) ? luck->sizes.n > 0
                                                                    : luck->damage_tallies->len > 0;
  char *row[ST_N_STANDINGS + 1] = {
      st_statistics_dup_side_name(statistics, side),
      last->score != ST_UNSET ? g_strdup_printf("%d", last->score) : g_strdup("–"),
      g_strdup_printf("%u", last->objectives),
      g_strdup_printf("%u", last->strength.units),
      g_strdup_printf("%u", last->strength.lost),
      g_strdup(judged ? st_luck_verdict(statistics, side, G_MAXUINT) : "–")};

  return g_memdup2(row, sizeof row);
}
