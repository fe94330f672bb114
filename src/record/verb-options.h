/* What a counter may do now, and the steps that belong to no counter, each with its name. Ask these
 * of the battle as the player knows it. */
#pragma once

#include "record/orders.h"

typedef struct {
  const StVerb *verb;
  StId weapon;
  char *label;
  char *refusal; /* why the rules do not allow it now, or NULL */
} StVerbOption;

/* Of StVerbOption: all that its kind of counter can ever do. */
GArray *st_verb_options_dup(const StBattle *battle, const StCounter *counter);

/* The enemy counters that the intent may be used against; none where nothing is refused. Free the
 * items. */
StIds st_intent_dup_targets(const StIntent *intent, const StBattle *battle);

/* Of StStep: orders for the steps of the sequence of play that could be wanted next, legal or not.
 */
GPtrArray *st_sequence_orders_dup(const StBattle *battle);
