#include "playtest/summary.h"

#include "base/arrays.h"
#include "base/text.h"
#include "model/setup.h"
#include "playtest/tally.h"

#include <glib/gi18n.h>

StSummary *
st_summary_new(void)
{
  StSummary *summary = g_new0(StSummary, 1);

  summary->paths = g_ptr_array_new_with_free_func(g_free);
  summary->unfinished = g_ptr_array_new_with_free_func(g_free);
  return summary;
}

void
st_summary_free(StSummary *summary)
{
  if (summary->tally)
    summary->people = st_tally_finish(summary->tally);
  if (summary->comparison)
    st_comparison_free(summary->comparison);
  else if (summary->people)
    st_playtest_free(summary->people);
  g_ptr_array_unref(summary->paths);
  g_ptr_array_unref(summary->unfinished);
  st_node_free(summary->scenario);
  g_clear_pointer(&summary->rules, st_ruleset_unref);
  g_free(summary);
}

/* Up to its end, if it has one. */
static gboolean
watch(const StDocument *game, StOutcome *outcome)
{
  g_autoptr(StGround) ground = st_ground_new(st_scenario_map(game->scenario), game->rules);
  g_autoptr(StBattle) battle = st_battle_new(game->scenario, game->rules, ground);

  ST_EACH_CHILD(child, game->game) {
    if (!st_node_is_step(child))
      continue;
    st_outcome_watch(battle, (const StStep *)child, outcome);
    if (st_step_has((const StStep *)child, ST_TRAIT_ENDS_GAME))
      return TRUE;
    st_battle_record(battle, (const StStep *)child);
  }
  return FALSE;
}

gboolean
st_summary_add(StSummary *summary, const StDocument *game, GError **error)
{
  guint n_sides = st_node_count(game->scenario, &st_side_element);
  g_autoptr(StOutcome) outcome = n_sides > 0 ? st_outcome_new(n_sides) : NULL;

  if (summary->scenario && !st_scenarios_are_comparable(summary->scenario, game->scenario, error))
    return FALSE;
  if (!outcome || !watch(game, outcome)) {
    g_ptr_array_add(summary->unfinished, g_strdup(game->path));
    return TRUE;
  }
  if (!summary->tally) {
    summary->scenario = st_node_copy(game->scenario);
    summary->rules = st_ruleset_ref(game->rules);
    summary->tally =
        st_tally_new((StSubject){game->scenario, game->rules}, &(StPlaytestSettings){0});
  }
  summary->mixed |= g_strcmp0(summary->scenario->title, game->scenario->title) != 0;
  st_tally_add(summary->tally, summary->paths->len, outcome);
  g_ptr_array_add(summary->paths, g_strdup(game->path));
  return TRUE;
}

gboolean
st_summary_finish(StSummary *summary, const StPlaytestSettings *settings, StProgress *progress,
                  GError **error)
{
  if (!summary->tally) {
    g_set_error_literal(error, ST_COMPARISON_ERROR, 0,
                        _("None of these games has ended, so there are no results to sum up. "
                          "Record the end of each first."));
    return FALSE;
  }
  summary->people = st_tally_finish(g_steal_pointer(&summary->tally));
  summary->people->by_people = TRUE;
  summary->people->label = g_strdup(_("People"));
  if (summary->mixed)
    g_array_set_size(summary->people->findings, 0);
  if (settings->games == 0 || summary->mixed || st_ruleset_is_free(summary->rules))
    return TRUE;
  ST_EACH(StSide, side, summary->scenario, st_side_element)
    st_side_clear_setup(side);

  StPlaytest *computer =
      st_playtest_run(summary->scenario, summary->rules, settings, progress, error);

  if (!computer)
    return FALSE;
  computer->label = g_strdup(_("Computer"));
  summary->comparison = st_comparison_new(computer, summary->people);
  return TRUE;
}

char *
st_summary_dup_remarks(const StSummary *summary)
{
  GString *text = g_string_new(NULL);

  for (ST_POINTERS(const char, path, summary->unfinished)) {
    g_autofree char *name = g_filename_display_basename(path);

    st_story_add(text, _("“%s” has not ended, so it is left out."), name);
  }
  if (summary->mixed)
    st_story_add(text, "%s",
                 _("These are games of different scenarios, so the computer has played none."));
  else if (st_ruleset_is_free(summary->rules))
    st_story_add(text, "%s",
                 _("The computer cannot play under your own rules, as it does not know them."));
  return g_string_free(text, FALSE);
}
