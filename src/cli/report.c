#include "cli/handout.h"
#include "cli/input.h"
#include "export/handout.h"

#include <glib/gi18n.h>

static StExit
run(const StCall *call)
{
  int paper = st_paper_of_locale();

  if (!st_call_choice(call, "paper", st_paper_names, &paper))
    return ST_EXIT_USAGE;
  return st_write_handout(call, (StHandout){.kind = ST_HANDOUT_REPORT, .paper = paper});
}

const StCommand st_report_command = {
    .name = "report",
    .operands = N_("GAME"),
    .summary = N_("Write the after-action report as a PDF"),
    .example = "mill.game.xml --side us -o report.pdf",
    .flags = ST_FLAGS(ST_OUTPUT_FLAGS, ST_SIDE_FLAG, ST_UNITS_FLAG,
                      {"paper", "P", N_("a4, letter or a3; by default the locale’s"), FALSE}),
    .run = run,
};
