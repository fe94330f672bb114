#include "import/forces/export.h"
#include "cli/input.h"
#include "cli/output.h"

static StExit
run(const StCall *call)
{
  g_auto(StInput) input = {0};
  StExit status = st_input_open(&input, call, ST_INPUT_UNFINISHED);

  if (status != ST_EXIT_FINE)
    return status;
  if (!input.shown->scenario)
    return st_input_refuse(&input, _("This is a rules file. Give a scenario or a game."));

  g_autoptr(GBytes) bytes = st_forces_dup_csv(input.shown->scenario);

  return st_write_output(call, input.source, bytes);
}

const StCommand st_export_command = {
    .name = "export",
    .operands = N_("FILE"),
    .summary = N_("Write the order of battle as CSV, for a spreadsheet"),
    .example = "mill.scenario.xml --side us -o americans.csv",
    .flags = ST_FLAGS(ST_OUTPUT_FLAGS, ST_SIDE_FLAG),
    .run = run,
};
