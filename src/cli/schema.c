#include "io/schema.h"
#include "cli/input.h"

#include <stdio.h>

static StExit
run(const StCall *call)
{
  int kind;

  if (!st_call_choose(call, call->operands[0], ST_WORDS("scenario", "rules", "game"), &kind))
    return ST_EXIT_USAGE;

  g_autofree char *text = st_schema_dup_text(st_root_elements[kind]);

  (void)fputs(text, stdout);
  return ST_EXIT_FINE;
}

const StCommand st_schema_command = {
    .name = "schema",
    .operands = N_("KIND"),
    .summary = N_("Print the XSD for scenario, rules or game files"),
    .example = "scenario > scenario.xsd",
    .flags = (const StFlag[]){{0}},
    .run = run,
};
