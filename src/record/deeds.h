/* What is done to the table by hand, with no rule behind it: each deed adds effects to a step. */
#pragma once

#include "rules/battle.h"

typedef enum {
  ST_DEED_NONE,
  ST_DEED_ACTION,
  ST_DEED_AIM,  /* gives an action its target or aim point */
  ST_DEED_FALL, /* says where it fell */
  ST_DEED_ELIMINATE,
  ST_DEED_REVEAL,
  ST_DEED_PIN,
  ST_DEED_ROUT,
  ST_DEED_RECOVER,
  ST_DEED_LOSE_FIGURE,
  ST_DEED_RAISE_TRACK,
  ST_DEED_LOWER_TRACK,
  ST_DEED_PLACE_MARKER,
  ST_DEED_MOVE_MARKER,
  ST_DEED_REMOVE_MARKER,
  ST_DEED_ADD_UNIT,
  ST_DEED_SPLIT,
  ST_DEED_MERGE,
  ST_DEED_TAKE_OFF,
  ST_DEED_EXIT,
  ST_DEED_NOTE, /* the recorder only waits for its place */
  ST_DEED_SCORE,
  ST_DEED_END,
  ST_N_DEEDS
} StDeed;

/* What has to be pointed at, in this order. */
typedef enum {
  ST_NEEDS_COUNTER = 1 << 0,
  ST_NEEDS_MARKER = 1 << 1, /* with a counter: either will do */
  ST_NEEDS_FRIEND = 1 << 2,
  ST_NEEDS_PLACE = 1 << 3,
} StDeedNeeds;

/* The texts are untranslated. */
typedef struct {
  const char *id;
  guint needs;         /* StDeedNeeds */
  const char *name;    /* of a step that does only this */
  const char *request; /* for its friend or place */
} StDeedKind;

const StDeedKind *st_deed_kind(StDeed deed);
/* ST_DEED_NONE for an unknown id. */
StDeed st_deed_find(const char *id);

/* One deed, with all that it needs. The counters and the marker are the true battle's. */
typedef struct {
  StDeed deed;
  const StCounter *counter, *friend;
  const char *name; /* of the counter, as the player knows it */
  const StPlacedMarker *marker;
  StPoint at;
  StPoint from; /* where a line of markers starts, or unset */
  StId new_id;  /* for what comes into play */
  const char *track;
  const StMarker *model; /* of a new marker, without its id and place */
} StDoing;

/* The name for a step that does only this. */
char *st_doing_dup_name(const StDoing *doing);
/* Adds its effects. `battle` is as the step leaves it so far. FALSE with the reason if it cannot be
 * done, and then the step is to be thrown away. */
gboolean st_doing_apply(const StDoing *doing, const StBattle *battle, StStep *step, GError **error);
/* Whether it reads as a result of that step, which was the last in the battle. */
gboolean st_doing_follows_from(const StDoing *doing, const StBattle *battle, const StStep *step);

/* Gives the marker the type with that name, in any language's usual words, or else one of the
 * user's own. */
void st_marker_set_type_by_name(StMarker *marker, const char *name);
