/* How a computer player weighs gain against risk. */
#pragma once

#include <glib.h>

typedef enum {
  ST_TEMPER_BOLD,
  ST_TEMPER_CAREFUL,
  ST_TEMPER_RANDOM, /* any legal order: the yardstick that the other two are measured against */
  ST_N_TEMPERS
} StTemper;

/* "bold"; stable, for scripts. By StTemper, and NULL ends them. */
extern const char *const st_temper_ids[];

/* "Bold"; translated. */
const char *st_temper_name(StTemper temper);

/* One for each side, in the scenario's order. Borrowed. Sides past the end are bold. */
typedef struct {
  const StTemper *items;
  guint n;
} StTempers;

StTemper st_tempers_get(StTempers tempers, guint side);
