/* Changes to an input that get past its reader far more often than changes to single bytes do. */
#pragma once

#include <glib.h>

/* For any text: odd numbers and characters, and lines that are lost, doubled or moved. */
GBytes *fuzz_mutate_text(GBytes *bytes, GRand *random);

/* For our own formats: values at the ends of their ranges, and elements that are added, lost,
 * doubled or moved. It works from the model's tables, so it knows all the vocabulary. NULL if the
 * input does not open. */
GBytes *fuzz_mutate_document(GBytes *bytes, GRand *random);

#define FUZZ_PICK(random, array) ((array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))])
