#include "cli/input.h"
#include "cli/output.h"
#include "print/setup-sheet.h"

static StExit
run(const StCall *call)
{
  int kind = 0, paper = (int)st_paper_of_locale();
  g_auto(StInput) input = {0};
  g_autoptr(GError) error = NULL;

  if (!st_call_choice(call, "kind", ST_WORDS("setup"), &kind) ||
      !st_call_choice(call, "paper", st_paper_names, &paper))
    return ST_EXIT_USAGE;

  StExit status = st_input_open(&input, call, 0);

  if (status != ST_EXIT_FINE)
    return status;

  g_autoptr(GBytes) pdf = st_setup_sheet_dup_pdf(input.shown, paper, &error);

  if (pdf)
    return st_write_output(call, input.source, pdf);
  st_say_error("%s: error: %s", st_call_flag(call, "output"), error->message);
  return ST_EXIT_FAILED;
}

const StCommand st_sheets_command = {
    .name = "sheets",
    .operands = N_("SCENARIO"),
    .summary = N_("Make the PDF set-up sheet for one side or for the umpire"),
    .example = "mill.scenario.xml --side de -o germans.pdf",
    .flags =
        ST_FLAGS(ST_OUTPUT_FLAG, ST_SIDE_FLAG, {"kind", "K", N_("The kind of sheet: setup"), FALSE},
                 {"paper", "P", N_("a4, letter or a3; the default follows the locale"), FALSE}),
    .run = run,
};
