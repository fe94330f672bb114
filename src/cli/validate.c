#include "checks/check.h"
#include "cli/input.h"
#include "cli/output.h"
#include "io/document-file.h"

static StExit
validate_file(const char *path)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) document = st_document_open(path, problems);

  /* The warning that a game is cut off is the first, and here it is an error. */
  if (document && document->cut_off)
    ((StProblem *)problems->pdata[0])->severity = ST_ERROR;
  if (document)
    st_check_document(document, problems);

  StExit status = st_say_problems(problems);

  if (status == ST_EXIT_FINE)
    st_say(_("%s is valid."), path);
  return status;
}

static StExit
run(const StCall *call)
{
  StExit worst = ST_EXIT_FINE;

  for (char **path = call->operands; *path; path++) {
    StExit status = validate_file(*path);

    worst = MAX(worst, status);
  }
  return worst;
}

const StCommand st_validate_command = {
    .name = "validate",
    .operands = N_("FILE…"),
    .many_operands = TRUE,
    .summary = N_("Check scenarios, rules and games against their schemas, then for other errors"),
    .example = "mill.scenario.xml mill.game.xml",
    .flags = (const StFlag[]){{0}},
    .run = run,
};
