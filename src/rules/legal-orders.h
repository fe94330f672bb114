/* The one generator of orders, which the recorder and every computer player share. A caller fixes
 * what it has decided and leaves the rest open. Orders are made on the stack and checked once. Ask
 * it of the battle as the side knows it, and nothing that it gives can hold a secret. */
#pragma once

#include "rules/action.h"
#include "rules/sequence.h"

/* What a pattern leaves to the generator. */
typedef enum {
  ST_ANY_ACTOR = 1 << 0,   /* each counter of the side, and each unit under a hip */
  ST_ANY_VERB = 1 << 1,    /* each that suits the actor */
  ST_ANY_CHOICE = 1 << 2,  /* its own arms and each weapon, each choice of the verb, or each die */
  ST_ANY_TARGET = 1 << 3,  /* each enemy that shows, or each friend */
  ST_ANY_PARTNER = 1 << 4, /* none and each leader who can help, or each spotter */
  ST_ANY_PLACE = 1 << 5,   /* a few plain ones: see st_orders_each_legal() */
  ST_ANY_ORDER = (1 << 6) - 1
} StOpenPart;

typedef struct {
  guint open;         /* StOpenPart; the members that it names are not read */
  const StSide *side; /* needed for any actor, and for a sniper */
  const StCounter *actor, *target, *partner;
  const StVerb *verb;
  const StStepKind *kind; /* in place of a verb; with any verb, it narrows them */
  StMission mission;      /* likewise in its place */
  StId choice;            /* a weapon, an action of the rules, or a choice of the verb */
  int die;
  StPoint at;      /* the end of a move, an aim point, an entry, or where a reaction meets */
  StPath path;     /* borrowed: a whole move, in place of `at` */
  gboolean reacts; /* to the target's move */
} StOrderPattern;

/* The order and its lists last only for the call; st_node_copy_values() keeps one. FALSE stops. */
typedef gboolean (*StOrderVisitor)(const StStep *order, gpointer data);

/* All that a chance allows. Narrow it by setting a member and clearing its bit. */
StOrderPattern st_due_pattern(const StBattle *battle, const StDue *due);

/* As st_order_is_legal(), with the battle's tolerance. */
gboolean st_order_is_allowed(const StBattle *battle, const StStep *order, GError **error);
/* A unit on the table that may call missions. */
gboolean st_counter_is_spotter(const StBattle *battle, const StCounter *counter);

/* Every order that fits, legal or not, in a fixed order. FALSE if the visitor stopped it. */
gboolean st_orders_each(const StBattle *battle, const StOrderPattern *pattern, StOrderVisitor visit,
                        gpointer data);
/* Only the allowed ones. Open places are: for a move, eight bearings at a whole move and at half;
 * for an aim or a facing, each enemy and a gun's last aim; for an entry, its points nearest to the
 * table's corners and middle; for a reaction, points along the path. */
gboolean st_orders_each_legal(const StBattle *battle, const StOrderPattern *pattern,
                              StOrderVisitor visit, gpointer data);
/* The first of those, for the caller to own, or NULL. */
StStep *st_orders_dup_first_legal(const StBattle *battle, const StOrderPattern *pattern);
