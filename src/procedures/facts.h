/* What a procedure may know: the names that its expressions can read. rules/setting.h gives their
 * values. */
#pragma once

#include "model/ruleset.h"

typedef enum {
  ST_TYPE_NUMBER,
  ST_TYPE_TRUTH,  /* 0 or 1 */
  ST_TYPE_STATUS, /* an StStatus */
  ST_TYPE_LENGTH, /* metres of ground */
  ST_TYPE_WORD,   /* an id, as st_word_value() gives it */
  ST_TYPE_FACES,  /* a bit for each face, from the lowest for 1 */
} StFactType;

typedef enum {
  /* Of the order. */
  ST_FACT_RANGE,
  ST_FACT_REACH,
  ST_FACT_FIREPOWER,
  ST_FACT_FIRERS,
  ST_FACT_HITS_ON,
  ST_FACT_WEAPON,
  ST_FACT_WEAPON_TRAIT,
  ST_FACT_HEIGHT,
  ST_FACT_REACTION,
  ST_FACT_RANGING,
  ST_FACT_LATER_TURN,
  ST_FACT_SNIPER_WATCHES,
  ST_FACT_TURN,
  ST_FACT_SCALE,
  ST_FACT_INPUT, /* NAN unless it is given */

  /* Of the unit or the target: what it is. */
  ST_FACT_TYPE,
  ST_FACT_NATION,
  ST_FACT_QUALITY,
  ST_FACT_RATING,
  ST_FACT_OF_TYPE, /* `field` says which of its type's numbers */
  ST_FACT_TRAIT,
  ST_FACT_HOLDS,
  ST_FACT_FULL_FIGURES,
  ST_FACT_COUNTS_FIGURES,
  /* Its state, which procedures change. */
  ST_FACT_STATUS,
  ST_FACT_SUPPRESSION,
  ST_FACT_FIGURES,
  ST_FACT_TRACK, /* also a status of the rules' own that is inflicted */
  /* Where it is. */
  ST_FACT_COVER,
  ST_FACT_TERRAIN,
  ST_FACT_IN_MARKER,
  ST_FACT_ANGLE,
  ST_FACT_STOREY,
  ST_FACT_HIDDEN,
  ST_FACT_HAS_LEADER,
  ST_FACT_LEADER_RATING,
  ST_FACT_LEADER_QUALITY,
  ST_FACT_STACK,
  ST_FACT_NEAREST_FRIEND,
  ST_FACT_NEAREST_ENEMY,
  /* What it has done and suffered. */
  ST_FACT_MOVED,
  ST_FACT_DISTANCE_MOVED,
  ST_FACT_ATTACKS,
  ST_FACT_FIGURES_LAST_TURN,

  ST_FACT_DERIVED, /* it stands for `meaning`, so no compiled procedure reads it */
} StFactKind;

typedef struct {
  StId id; /* as an expression spells it: "target.cover" */
  StFactKind kind;
  StFactType type;
  StWho who;
  double least, most;      /* what is worth charting; lengths at the usual scale */
  const char *title;       /* untranslated, or NULL where `about` names it */
  gconstpointer about;     /* the track, status, trait, type or input, or NULL */
  StId marker;             /* a type of marker */
  const StField *field;    /* of a unit type */
  const char *meaning;     /* an expression about `unit` */
  const StElement *domain; /* the entries of the rules that a word may name, or NULL */
} StFact;

/* Every fact that these rules offer, in the order to list them. It owns them. */
GPtrArray *st_facts_new(const StRuleset *rules);
/* For people: "Target: cover". */
char *st_fact_dup_label(const StFact *fact);

static inline gboolean
st_fact_is_of_party(const StFact *fact)
{
  return fact->kind >= ST_FACT_TYPE;
}

/* NULL is 0. */
double st_word_value(const char *word);
const char *st_value_word(double value);
double st_faces_value(StInts faces);

/* Reads what a person types for it: "3", "true", "pinned", "20cm", "woods". */
gboolean st_fact_parse(const StFact *fact, const char *text, double metres_per_cm, double *value);

/* Steps through a type's `traits`. `*text` may be NULL. A trait that is only named has the amount
 * 1, and a value that cannot be read has NAN. */
typedef struct {
  const char *name; /* not ended by a 0 */
  gsize length;
  StLength value;
  gboolean has_unit;
} StTraitValue;

gboolean st_traits_next(const char **text, StTraitValue *trait);
/* The type's value, in metres for a length, or else the trait's default. `type` may be NULL. */
double st_type_trait(const StType *type, const StDeclaration *trait, double metres_per_cm);
