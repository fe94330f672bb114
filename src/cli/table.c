#include "cli/handout.h"
#include "cli/input.h"

#include <glib/gi18n.h>

static StExit
run(const StCall *call)
{
  int dice = FALSE;

  if (!st_call_choice(call, "kind", ST_WORDS("steps", "dice"), &dice))
    return ST_EXIT_USAGE;
  return st_write_handout(call, (StHandout){.kind = dice ? ST_HANDOUT_DICE : ST_HANDOUT_STEPS});
}

const StCommand st_table_command = {
    .name = "table",
    .operands = N_("GAME"),
    .summary = N_("Write a game’s steps or dice as CSV, for a spreadsheet"),
    .example = "mill.game.xml --kind dice -o dice.csv",
    .flags = ST_FLAGS(ST_OUTPUT_FLAGS, ST_SIDE_FLAG, ST_UNITS_FLAG,
                      {"kind", "K", N_("steps, which is the default, or dice"), FALSE}),
    .endings = ST_WORDS(".csv"),
    .run = run,
};
