/* The tables that most people have. */
#pragma once

#include "base/length.h"

typedef struct {
  const char *name; /* to be translated */
  StLength width, depth;
} StTableSize;

/* A NULL name ends them. */
extern const StTableSize st_table_sizes[];
