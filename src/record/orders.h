/* Turns pointing into orders. Everything here is asked of the battle as the player knows it, so
 * nothing that it gives can hold a secret. */
#pragma once

#include "rules/legal-orders.h"

/* What the player has chosen so far. */
typedef struct {
  StId counter;
  const StVerb *verb; /* NULL for whatever suits the place or target */
  StId weapon;        /* or the choice of a verb that has some */
  StId partner; /* a leader, a gun's spotter or a spotter's gun; NULL finds one, except for fire */
  gboolean alone;   /* no leader, even where one could help */
  int die;          /* a command die to give out, or 0 */
  StId sniper;      /* the side whose sniper shoots, or NULL */
  StPath waypoints; /* of a move */
  gboolean dragged; /* so a friend is a place to move to, and not one to select */
} StIntent;

typedef struct {
  StPoint at;
  StId counter; /* the one that is there, or NULL */
  double reach; /* a point this near an earlier aim point means that one */
} StPointing;

/* The order that the pointing would give, legal or not. NULL if it means none, as when it is at a
 * counter to select. Of several that would suit, it takes the first that is legal. */
StStep *st_intent_dup_order(const StIntent *intent, const StBattle *battle, StPointing pointing);

/* The leaders, spotters or guns that could go with the intent. Free the items. */
StIds st_intent_dup_partners(const StIntent *intent, const StBattle *battle);

/* The counter itself, or the units under a hip. Free the items. */
StIds st_counter_dup_members(const StBattle *battle, const StCounter *counter);

/* By its untranslated label, or NULL. */
const StVerb *st_verb_find(const char *label);
/* Whether its kind of step has any of the traits. FALSE for NULL. */
gboolean st_verb_has(const StVerb *verb, guint traits);
/* Whether it waits for a place or a target. TRUE for NULL. */
gboolean st_verb_needs_pointing(const StVerb *verb);
