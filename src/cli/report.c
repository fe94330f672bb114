#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "print/handout.h"

static StExit
hand_out(const StCall *call, StHandout handout)
{
  g_auto(StInput) input = {0};
  StExit status = st_input_open(&input, call, ST_INPUT_GAME);

  if (status != ST_EXIT_FINE)
    return status;
  handout.side = st_document_view(input.shown);

  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Writing"));
  g_autoptr(GBytes) bytes =
      st_handout_dup_bytes(&handout, input.source, st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (bytes)
    return st_write_output(call, input.source, bytes);
  st_say_error("%s: error: %s", st_call_flag(call, "output"), error->message);
  return ST_EXIT_FAILED;
}

static StExit
run_report(const StCall *call)
{
  int paper = st_paper_of_locale();

  if (!st_call_choice(call, "paper", st_paper_names, &paper))
    return ST_EXIT_USAGE;
  return hand_out(call, (StHandout){.kind = ST_HANDOUT_REPORT, .paper = paper});
}

static StExit
run_table(const StCall *call)
{
  int dice = FALSE;

  if (!st_call_choice(call, "kind", ST_WORDS("steps", "dice"), &dice))
    return ST_EXIT_USAGE;
  return hand_out(call, (StHandout){.kind = dice ? ST_HANDOUT_DICE : ST_HANDOUT_STEPS});
}

const StCommand st_report_command = {
    .name = "report",
    .operands = N_("GAME"),
    .summary = N_("Write the after-action report as a PDF"),
    .example = "mill.game.xml --side us -o report.pdf",
    .flags = ST_FLAGS(ST_OUTPUT_FLAG, ST_SIDE_FLAG,
                      {"paper", "P", N_("a4, letter or a3; by default the locale’s"), FALSE}),
    .run = run_report,
};

const StCommand st_table_command = {
    .name = "table",
    .operands = N_("GAME"),
    .summary = N_("Write a game’s steps or dice as CSV, for a spreadsheet"),
    .example = "mill.game.xml --kind dice -o dice.csv",
    .flags = ST_FLAGS(ST_OUTPUT_FLAG, ST_SIDE_FLAG,
                      {"kind", "K", N_("steps, which is the default, or dice"), FALSE}),
    .run = run_table,
};
