/* The types of attribute values: how each is stored, spelt in a file and bounded. */
#pragma once

#include "base/geometry.h"
#include "base/length.h"

/* An interned string, so two ids are equal when the pointers are. Never freed. */
typedef const char *StId;

/* An int that is absent. An absent number, length or point is NAN, text is NULL, a list is empty.
 */
#define ST_UNSET G_MININT

/* What the nth keyword of a numeric type is stored as. */
#define ST_KEYWORD(n) (-1 - (n))

typedef struct {
  int *items;
  guint n;
} StInts;

typedef struct {
  StId *items;
  guint n;
} StIds;

typedef enum {
  ST_STORE_INT,     /* int */
  ST_STORE_CHOICE,  /* int or an enum: an index into `words` */
  ST_STORE_NUMBER,  /* double */
  ST_STORE_LENGTH,  /* StLength */
  ST_STORE_POINT,   /* StPoint */
  ST_STORE_ID,      /* StId */
  ST_STORE_PICTURE, /* GRefString *: base64, which copies of a document share */
  ST_STORE_TEXT,    /* char *, owned */
  ST_STORE_PATH,    /* StPath, owned */
  ST_STORE_INTS,    /* StInts, owned */
  ST_STORE_IDS,     /* StIds, owned */
} StStorage;

typedef struct {
  const char *name; /* in the schemas */
  StStorage storage;
  double min, max;          /* of a number or of each number in a list */
  const char *const *words; /* the choices, or keywords that may stand for a number; NULL ends it */
} StValueType;

#define ST_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

extern const StValueType st_id_type, st_ids_type, st_text_type, st_picture_type, st_switch_type,
    st_point_type, st_path_type, st_length_type, st_metres_type, st_count_type, st_ordinal_type,
    st_ordinals_type, st_modifier_type, st_quality_type, st_face_type, st_dice_type,
    st_die_sizes_type, st_d6s_type, st_version_type;
/* Text with the marks of base/prose.h. A version 1 file has none: its text is escaped as it is
 * read, and written as it was. */
extern const StValueType st_prose_type;

/* In these, `slot` points at storage of the type's kind. */

/* Fills an empty slot. `fallback` applies to ints, choices and numbers; NAN leaves them absent. */
void st_value_init(const StValueType *type, gpointer slot, double fallback);
void st_value_clear(const StValueType *type, gpointer slot);
/* A deep copy, into a slot that holds nothing. */
void st_value_copy(const StValueType *type, gpointer slot, gconstpointer source);
/* Replaces what `slot` holds with a deep copy. */
void st_value_assign(const StValueType *type, gpointer slot, gconstpointer source);
gboolean st_value_is_set(const StValueType *type, gconstpointer slot);
/* A total order that depends on content alone. */
int st_value_compare(const StValueType *type, gconstpointer a, gconstpointer b);

void st_ints_append(StInts *list, int item);
void st_ids_append(StIds *list, StId item);
gboolean st_ids_contain(StIds list, StId item);

static inline gboolean
st_ints_contain(StInts list, int item)
{
  for (guint i = 0; i < list.n; i++)
    if (list.items[i] == item)
      return TRUE;
  return FALSE;
}
