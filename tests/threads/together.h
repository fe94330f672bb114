/* Runs one function on several threads at once, however few cores there are. */
#pragma once

#include <glib.h>

enum {
  N_TOGETHER = 4
};

/* `thread` counts from 0. */
typedef void (*TogetherFunc)(guint thread, gpointer data);

/* Returns when all have. */
void run_together(TogetherFunc work, gpointer data);
