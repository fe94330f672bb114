/* Orders in a few words. */
#pragma once

#include "rules/battle.h"

/* A short heading: "Alpha fires at Flag H7". */
char *st_order_dup_title(const StBattle *battle, const StStep *order);
/* For the button of a card or chit. */
char *st_outcome_dup_label(const StBattle *battle, const StStep *outcome);
