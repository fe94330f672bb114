#include "import/forces/export.h"
#include "cli/handout.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/file-paths.h"

static const char *const endings[] = {".csv", ".vmod", ".dd2vtt", NULL};

static StExit
write_forces(const StCall *call)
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

static StExit
run(const StCall *call)
{
  int found = st_file_path_find_ending(st_call_flag(call, "output"), endings);

  if (found <= 0)
    return write_forces(call);
  return st_write_handout(call,
                          (StHandout){.kind = found == 1 ? ST_HANDOUT_VASSAL : ST_HANDOUT_VTT});
}

const StCommand st_export_command = {
    .name = "export",
    .operands = N_("FILE"),
    .summary =
        N_("Write the forces as CSV, a VASSAL module (.vmod) or a Universal VTT map (.dd2vtt)"),
    .example = "mill.scenario.xml --side us -o americans.csv",
    .flags = ST_FLAGS(ST_OUTPUT_FLAGS, ST_SIDE_FLAG),
    .endings = endings,
    .run = run,
};
