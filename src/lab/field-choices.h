/* What the lab offers for a field of a part, so that nothing has to be known by heart. */
#pragma once

#include "procedures/program.h"

typedef struct {
  char *text;  /* as the field takes it; empty for none */
  char *label; /* translated */
} StOffer;

/* An array of StOffer that owns their text. */
GArray *st_offers_new(void);
void st_offers_add(GArray *choices, const char *text, const char *label);
/* The index of the one with that text, or else -1. */
int st_offers_find(const GArray *choices, const char *text);

/* Whether the field holds exactly one of its choices. Any other has them inserted among what is
 * typed. */
gboolean st_field_is_chosen(const StField *field);
/* For a node of these rules. A field that is chosen has its present value among them, at `*chosen`.
 * NULL if there is nothing to offer. */
GArray *st_field_dup_choices(const StRuleset *rules, gconstpointer node, const StField *field,
                             guint *chosen);
