/* The examples that are compiled in. */
#pragma once

#include "model/document.h"

/* `name` is a file of data/examples. The document has no path. NULL after adding an error. */
StDocument *st_example_open(const char *name, StProblems *problems);
/* The names of those that are scenarios, ending in NULL. The manual's own comes first. */
const char *const *st_examples_scenario_names(void);
