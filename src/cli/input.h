/* Opens a command's file, and narrows it to what --side may know. */
#pragma once

#include "cli/command.h"
#include "model/replay.h"

#include <glib/gi18n.h>

#define ST_SIDE_FLAG                                                                               \
  {                                                                                                \
    "side", "ID", N_("Give only what this side may know"), FALSE                                   \
  }
#define ST_STEP_FLAG                                                                               \
  {                                                                                                \
    "step", "N", N_("After this step; 0 is the set-up, and the default is the last"), FALSE        \
  }
#define ST_JSON_FLAG                                                                               \
  {                                                                                                \
    "json", NULL, N_("Print one JSON document"), FALSE                                             \
  }
#define ST_OUTPUT_FLAGS                                                                            \
  {"output", "OUT", N_("The file to write, or - for standard output"), TRUE},                      \
  {                                                                                                \
    "trust", NULL, N_("Let the input use a scenario or rules from any folder"), FALSE              \
  }

typedef enum {
  ST_INPUT_UNFINISHED = 1 << 0, /* any of the three kinds, validation errors and all */
  ST_INPUT_WHOLE = 1 << 1,      /* not a side's copy */
  ST_INPUT_WORKING = 1 << 2,    /* with the working that a typed game lacks */
  ST_INPUT_GAME = 1 << 3,
} StInputFlags;

typedef struct {
  StDocument *source;      /* the file as it is */
  StDocument *view;        /* the copy for --side, or NULL */
  const StDocument *shown; /* whichever of the two the output is made from */
} StInput;

/* Unless it returns ST_EXIT_FINE, it has said what is wrong. Clear the input either way. */
StExit st_input_open(StInput *input, const StCall *call, StInputFlags flags);
void st_input_clear(StInput *input);

/* Says what is wrong with the file, and returns ST_EXIT_WRONG_INPUT. */
StExit st_input_refuse(const StInput *input, const char *message);

/* At the step in --step. NULL after saying what is wrong with that. */
StReplay *st_input_dup_replay(const StInput *input, const StCall *call);

/* A shipped ruleset or a rules file, checked. The caller owns `*rules` even if they are wrong. */
StExit st_input_open_rules(const StCall *call, const char *reference, StRuleset **rules);
/* The rules in --rules, checked. `*rules` stays NULL when the flag was not given. */
StExit st_input_load_rules(const StCall *call, StRuleset **rules);
/* The same, and checks that the input makes sense under them. */
StExit st_input_change_rules(const StInput *input, const StCall *call, StRuleset **rules);
/* The same for another flag. */
StExit st_input_rules_in_flag(const StInput *input, const StCall *call, const char *flag,
                              StRuleset **rules);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StInput, st_input_clear)
