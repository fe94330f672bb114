/* Results go to standard output or a file, and problems to standard error. All of it is UTF-8. */
#pragma once

#include "base/json.h"
#include "cli/command.h"
#include "model/document.h"

/* Each writes one line. Control characters in it become spaces, so a file's text cannot steer a
 * terminal. */
void st_say(const char *format, ...) G_GNUC_PRINTF(1, 2);
void st_say_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Writes them to standard output as they are, or to a terminal without control characters. */
void st_print_bytes(GBytes *bytes);

/* Prints a document whose outermost object is closed, and frees it. */
void st_print_json(StJson *json);

/* Prints them, and returns the exit status that they call for. */
StExit st_say_problems(const StProblems *problems);

/* The path in --output, or NULL for standard output. */
const char *st_output_path(const StCall *call);

/* Refuses that path as the next two would, so that long work need not come first. */
StExit st_check_output(const StCall *call, const StDocument *source, const char *path);
/* Writes to the path in --output, where "-" is standard output. It refuses to replace a file that
 * the call names or `source` was read from, unless `source` is NULL. */
StExit st_write_output(const StCall *call, const StDocument *source, GBytes *bytes);
StExit st_write_output_to(const StCall *call, const StDocument *source, GBytes *bytes,
                          const char *path);

/* The same for a scenario, game or rules, with its way to a rules file mended. */
StExit st_write_document(const StCall *call, const StDocument *source, const StDocument *document);

/* Has a new scenario name what --rules gives, if anything, as seen from the output's folder. */
void st_output_name_rules(const StCall *call, StScenario *scenario);
