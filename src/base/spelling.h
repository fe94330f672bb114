/* Finds what a mistyped word was meant to be: offer every known word, then read `best`. */
#pragma once

#include <glib.h>

typedef struct {
  const char *typed; /* borrowed */
  const char *best;  /* borrowed from an offer; NULL while none is close */
  guint distance;
} StSpelling;

void st_spelling_offer(StSpelling *spelling, const char *known);

/* "Did you mean “…”?" if an offer was close, or else a copy of `otherwise`. */
char *st_spelling_dup_hint(const StSpelling *spelling, const char *otherwise);
