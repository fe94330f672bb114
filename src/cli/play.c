#include "cli/output.h"
#include "cli/players.h"
#include "player/computer-game.h"
#include "words/narration.h"

static StExit
run(const StCall *call)
{
  g_auto(StPlayers) players = {0};
  StExit status = st_players_open(&players, call);

  if (status != ST_EXIT_FINE)
    return status;

  const StDocument *source = players.input.source;
  g_autoptr(GError) error = NULL;
  g_autoptr(StMatch) match = st_match_new(source->scenario, players.rules, players.tempers);
  g_autoptr(StDocument) game = st_match_dup_game(match, players.seed, NULL, &error);

  if (!game) {
    st_say_error("%s: error: %s", source->path, error->message);
    return ST_EXIT_FAILED;
  }

  g_autoptr(StPosition) setup = st_position_new(game->scenario);
  g_autofree char *result =
      st_step_dup_story((const StStep *)game->game->node.last, setup, setup, game->rules);

  status = st_write_document(call, source, game);
  if (status == ST_EXIT_FINE && st_output_path(call))
    st_say("%s", result);
  return status;
}

const StCommand st_play_command = {
    .name = "play",
    .operands = N_("SCENARIO"),
    .summary = N_("Play one game, computer against computer"),
    .example = "mill.scenario.xml --seed 1 -o trial.game.xml",
    .flags = ST_FLAGS(ST_OUTPUT_FLAGS, {"seed", "N", N_("The same seed gives the same game"), TRUE},
                      ST_OTHER_RULES_FLAG, ST_TEMPER_FLAG, ST_AFRESH_FLAG),
    .run = run,
};
