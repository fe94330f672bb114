#include "cli/input.h"
#include "cli/output.h"
#include "io/file-paths.h"

static StExit
run(const StCall *call)
{
  const char *output = st_call_flag(call, "output");
  g_auto(StInput) input = {0};
  StExit status = st_input_open(&input, call, ST_INPUT_UNFINISHED);

  if (status != ST_EXIT_FINE)
    return status;

  /* Tidying a file in place loses nothing. A side's copy in its place would. */
  gboolean in_place = !input.view && st_same_file(output, input.source->path);

  return st_write_document(call, in_place ? NULL : input.source, input.shown);
}

const StCommand st_format_command = {
    .name = "format",
    .operands = N_("FILE"),
    .summary =
        N_("Write a file as the editor saves it, or a copy that is safe to hand to one side"),
    .example = "mill.scenario.xml --side us -o mill-us.scenario.xml",
    .flags = ST_FLAGS(ST_OUTPUT_FLAGS, ST_SIDE_FLAG),
    .run = run,
};
