/* The parts and figures of a ruleset in a designer's words. All that it returns is translated. */
#pragma once

#include "model/rules.h"

typedef struct {
  const char *label, *help;
} StWords;

StWords st_section_words(const StElement *element);
/* Both are NULL for what only a file needs, such as `like` and `version`. */
StWords st_figure_words(const StElement *element, const StField *field);
/* One of the words of a choice. */
const char *st_choice_name(const StValueType *type, int choice);
