/* One command of sandtable-cli, and what it is given. */
#pragma once

#include "base/length.h"

typedef enum {
  ST_EXIT_FINE,
  ST_EXIT_WRONG_INPUT,
  ST_EXIT_USAGE,
  ST_EXIT_FAILED,
} StExit;

/* A flag whose value ends in ",…" is a list: if it is repeated, its values are joined. */
typedef struct {
  const char *name;  /* without dashes */
  const char *value; /* what the help calls its value; NULL for a switch */
  const char *help;
  gboolean required;
} StFlag;

typedef struct StCall StCall;

/* The texts are translated when they are shown. */
typedef struct {
  const char *name, *operands, *summary, *example;
  gboolean many_operands;
  const StFlag *flags;        /* a NULL name ends them */
  const char *const *endings; /* that --output may have; NULL for those of a document */
  StExit (*run)(const StCall *call);
} StCommand;

#define ST_FLAGS(...) ((const StFlag[]){__VA_ARGS__, {0}})
#define ST_UNITS_FLAG                                                                              \
  {                                                                                                \
    "units", "U", N_("Tell distances in m of ground, or in cm or in of table"), FALSE              \
  }

struct StCall {
  const StCommand *command;
  char **operands; /* at least one; NULL ends them */
  char **values;   /* one for each flag */
};

extern const StCommand st_validate_command, st_format_command, st_state_command, st_render_command,
    st_sheets_command, st_audit_command, st_odds_command, st_diff_command, st_deploy_command,
    st_play_command, st_playtest_command, st_balance_command, st_summary_command, st_runs_command,
    st_report_command, st_table_command, st_import_command, st_export_command, st_schema_command,
    st_sight_command;

/* Parses the arguments that follow the command's name, which is argv[0], and runs it. */
StExit st_command_run(const StCommand *command, int argc, char **argv);

/* NULL when the flag was not given, or is not one of this command's. A switch gives "". */
const char *st_call_flag(const StCall *call, const char *name);

/* These leave `*value` alone when the flag was not given. On FALSE they have said what is wrong. */
gboolean st_call_int(const StCall *call, const char *name, int min, int max, int *value);
gboolean st_call_choice(const StCall *call, const char *name, const char *const *choices,
                        int *value);
/* A bare number is in `usual`. */
gboolean st_call_length(const StCall *call, const char *name, StLengthUnit usual, StLength *value);
/* A choice that is not a flag's value. */
gboolean st_call_choose(const StCall *call, const char *word, const char *const *choices,
                        int *value);

/* Says what is wrong with the call, and returns ST_EXIT_USAGE. */
StExit st_call_misuse(const StCall *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The two halves of each "a=b" in a flag. */
typedef struct {
  GPtrArray *keys, *values; /* NULL ends the values */
} StPairs;

/* A comma before the = belongs to the key, as in "Infantry, heavy=rifle". On FALSE it has said what
 * is wrong, with the example. */
gboolean st_call_pairs(const StCall *call, const char *flag, const char *example, StPairs *pairs);
void st_pairs_clear(StPairs *pairs);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StPairs, st_pairs_clear)
