#include "analysis/computer-game.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/writer.h"
#include "model/narration.h"

static StExit
run(const StCall *call)
{
  const char *seed_text = st_call_flag(call, "seed");
  g_autoptr(StRuleset) other = NULL;
  g_auto(StInput) input = {0};
  guint64 seed;
  StExit status;

  if (!g_ascii_string_to_unsigned(seed_text, 10, 0, G_MAXUINT64, &seed, NULL))
    return st_call_misuse(call, _("--seed takes a whole number, 0 or more, not “%s”."), seed_text);
  if ((status = st_input_open(&input, call, ST_INPUT_WHOLE)) ||
      (status = st_input_change_rules(&input, call, &other)))
    return status;
  if (st_node_count(input.source->scenario, &st_side_element) < 2)
    return st_input_refuse(&input, _("A game needs at least two sides. Add them to the scenario."));

  g_autoptr(GError) error = NULL;
  g_autoptr(StPosition) last = NULL;
  g_autoptr(StDocument) game = st_computer_game_play(
      input.source->scenario, other ? other : input.source->rules, seed, &last, &error);

  if (!game) {
    st_say_error("%s: error: %s", input.source->path, error->message);
    return ST_EXIT_FAILED;
  }

  g_autoptr(GBytes) bytes = st_write_bytes(game->file);
  g_autofree char *result =
      st_step_dup_story((const StStep *)game->game->node.last, last, last, game->rules);

  status = st_write_output(call, input.source, bytes);
  if (status == ST_EXIT_FINE && !g_str_equal(st_call_flag(call, "output"), "-"))
    st_say("%s", result);
  return status;
}

const StCommand st_play_command = {
    .name = "play",
    .operands = N_("SCENARIO"),
    .summary = N_("Play one game, computer against computer"),
    .example = "mill.scenario.xml --seed 1 -o trial.game.xml",
    .flags =
        ST_FLAGS(ST_OUTPUT_FLAG, {"seed", "N", N_("The same seed gives the same game"), TRUE},
                 {"rules", "R", N_("A ruleset or rules file, in place of the scenario’s"), FALSE}),
    .run = run,
};
