/* The sizes of paper, in points. */
#pragma once

#include "base/geometry.h"

#define ST_MM (72 / 25.4)

typedef enum {
  ST_PAPER_A4,
  ST_PAPER_LETTER,
  ST_PAPER_A3
} StPaper;

/* "a4", "letter", "a3"; NULL ends them. */
extern const char *const st_paper_names[];

/* Upright. */
StPoint st_paper_size(StPaper paper);
/* Letter where the locale uses it, or else A4. */
StPaper st_paper_of_locale(void);
