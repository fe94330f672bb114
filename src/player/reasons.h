/* Why an order makes sense, as facts that a player can check on his own map. */
#pragma once

#include "player/situation.h"

/* Translated sentences, of which there may be none. The situation has been read, and the order is
 * legal in it; NULL passes the chance up. */
char *st_order_dup_reasons(const StSituation *situation, StDueKind chance, const StStep *order);
