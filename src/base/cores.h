/* Shares out a short piece of work among the processor's cores. */
#pragma once

#include <glib.h>

typedef struct {
  void (*work)(gpointer data, int part); /* on any thread, once for each part from 0 */
  gpointer data;
  int n_parts;
  void (*meanwhile)(gpointer data); /* unless NULL, runs first on the calling thread */
  gpointer meanwhile_data;
} StSharedWork;

/* Returns when every part is done. */
void st_run_in_parallel(const StSharedWork *shared);
