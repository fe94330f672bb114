#include "model/value.h"

#include "base/limits.h"

#include <string.h>

const StValueType st_id_type = {.name = "id", .storage = ST_STORE_ID};
const StValueType st_ids_type = {.name = "ids", .storage = ST_STORE_IDS};
const StValueType st_text_type = {.name = "text", .storage = ST_STORE_TEXT};
const StValueType st_prose_type = {.name = "text", .storage = ST_STORE_TEXT};
const StValueType st_picture_type = {.name = "text", .storage = ST_STORE_PICTURE};
const StValueType st_point_type = {.name = "point", .storage = ST_STORE_POINT};
const StValueType st_path_type = {.name = "points", .storage = ST_STORE_PATH};
const StValueType st_length_type = {.name = "length", .storage = ST_STORE_LENGTH};
const StValueType st_switch_type = {"switch", ST_STORE_CHOICE, .words = ST_WORDS("false", "true")};
const StValueType st_metres_type = {"metres", ST_STORE_NUMBER, 0, ST_MAX_COORDINATE, NULL};
const StValueType st_count_type = {"count", ST_STORE_INT, 0, 1000000, NULL};
const StValueType st_ordinal_type = {"ordinal", ST_STORE_INT, 1, 1000000, NULL};
const StValueType st_ordinals_type = {"ordinals", ST_STORE_INTS, 1, 1000000, NULL};
const StValueType st_modifier_type = {"modifier", ST_STORE_INT, -99, 99, NULL};
const StValueType st_quality_type = {"quality", ST_STORE_INT, 1, 9, NULL};
const StValueType st_face_type = {"face", ST_STORE_INT, 1, 6, NULL};
const StValueType st_dice_type = {"dice", ST_STORE_INTS, 1, 100, NULL};
const StValueType st_die_sizes_type = {"die-sizes", ST_STORE_INTS, 2, 100, NULL};
const StValueType st_d6s_type = {"d6s", ST_STORE_INTS, 1, 6, NULL};
const StValueType st_version_type = {"version", ST_STORE_INT, 1, 2, NULL};

void
st_value_init(const StValueType *type, gpointer slot, double fallback)
{
  switch (type->storage) {
  case ST_STORE_INT:
  case ST_STORE_CHOICE:
    *(int *)slot = isnan(fallback) ? ST_UNSET : (int)fallback;
    break;
  case ST_STORE_NUMBER:
    *(double *)slot = fallback;
    break;
  case ST_STORE_LENGTH:
    *(StLength *)slot = (StLength){NAN, ST_UNIT_METRE};
    break;
  case ST_STORE_POINT:
    *(StPoint *)slot = ST_NOWHERE;
    break;
  case ST_STORE_ID:
  case ST_STORE_PICTURE:
  case ST_STORE_TEXT:
    *(char **)slot = NULL;
    break;
  case ST_STORE_PATH:
    *(StPath *)slot = (StPath){0};
    break;
  case ST_STORE_INTS:
    *(StInts *)slot = (StInts){0};
    break;
  case ST_STORE_IDS:
    *(StIds *)slot = (StIds){0};
    break;
  }
}

void
st_value_clear(const StValueType *type, gpointer slot)
{
  /* Text and every list begin with the pointer that they own. */
  if (type->storage >= ST_STORE_TEXT)
    g_free(*(gpointer *)slot);
  else if (type->storage == ST_STORE_PICTURE && *(char **)slot)
    g_ref_string_release(*(char **)slot);
  st_value_init(type, slot, NAN);
}

void
st_value_copy(const StValueType *type, gpointer slot, gconstpointer source)
{
  const StPath *path = source;
  const StInts *ints = source;
  const StIds *ids = source;

  switch (type->storage) {
  case ST_STORE_INT:
  case ST_STORE_CHOICE:
    *(int *)slot = *(const int *)source;
    break;
  case ST_STORE_NUMBER:
    *(double *)slot = *(const double *)source;
    break;
  case ST_STORE_LENGTH:
    *(StLength *)slot = *(const StLength *)source;
    break;
  case ST_STORE_POINT:
    *(StPoint *)slot = *(const StPoint *)source;
    break;
  case ST_STORE_ID:
    *(StId *)slot = *(const StId *)source;
    break;
  case ST_STORE_PICTURE:
    *(char **)slot = *(char *const *)source ? g_ref_string_acquire(*(char *const *)source) : NULL;
    break;
  case ST_STORE_TEXT:
    *(char **)slot = *(char *const *)source ? g_strdup(*(char *const *)source) : NULL;
    break;
  case ST_STORE_PATH:
    *(StPath *)slot = st_path_new(path->points, path->n);
    break;
  case ST_STORE_INTS:
    *(StInts *)slot =
        (StInts){ints->n ? g_memdup2(ints->items, ints->n * sizeof(int)) : NULL, ints->n};
    break;
  case ST_STORE_IDS:
    *(StIds *)slot = (StIds){g_memdup2(ids->items, ids->n * sizeof(StId)), ids->n};
    break;
  }
}

void
st_value_assign(const StValueType *type, gpointer slot, gconstpointer source)
{
  if (type->storage > ST_STORE_ID && *(gpointer *)slot)
    st_value_clear(type, slot);
  st_value_copy(type, slot, source);
}

gboolean
st_value_is_set(const StValueType *type, gconstpointer slot)
{
  if (type->storage <= ST_STORE_CHOICE)
    return *(const int *)slot != ST_UNSET;
  if (type->storage <= ST_STORE_POINT)
    return !isnan(*(const double *)slot);
  return *(const gconstpointer *)slot != NULL;
}

/* Absent numbers come first. */
static int
compare_numbers(double a, double b)
{
  if (isnan(a) || isnan(b))
    return !isnan(a) - !isnan(b);
  return (a > b) - (a < b);
}

static int
compare_points(const StPoint *a, const StPoint *b)
{
  int order = compare_numbers(a->x, b->x);

  return order != 0 ? order : compare_numbers(a->y, b->y);
}

static int
compare_lists(StStorage storage, gconstpointer a, gconstpointer b)
{
  const StPath *path_a = a, *path_b = b;
  const StInts *ints_a = a, *ints_b = b;
  const StIds *ids_a = a, *ids_b = b;
  int order;

  if (storage == ST_STORE_PATH) {
    order = compare_numbers(path_a->n, path_b->n);
    for (guint i = 0; order == 0 && i < path_a->n; i++)
      order = compare_points(&path_a->points[i], &path_b->points[i]);
  } else if (storage == ST_STORE_INTS) {
    order = compare_numbers(ints_a->n, ints_b->n);
    for (guint i = 0; order == 0 && i < ints_a->n; i++)
      order = compare_numbers(ints_a->items[i], ints_b->items[i]);
  } else {
    order = compare_numbers(ids_a->n, ids_b->n);
    for (guint i = 0; order == 0 && i < ids_a->n; i++)
      order = strcmp(ids_a->items[i], ids_b->items[i]);
  }
  return order;
}

int
st_value_compare(const StValueType *type, gconstpointer a, gconstpointer b)
{
  const StLength *length_a = a, *length_b = b;

  switch (type->storage) {
  case ST_STORE_INT:
  case ST_STORE_CHOICE:
    return compare_numbers(*(const int *)a, *(const int *)b);
  case ST_STORE_NUMBER:
    return compare_numbers(*(const double *)a, *(const double *)b);
  case ST_STORE_LENGTH:
    return length_a->unit != length_b->unit ? compare_numbers(length_a->unit, length_b->unit)
                                            : compare_numbers(length_a->amount, length_b->amount);
  case ST_STORE_POINT:
    return compare_points(a, b);
  case ST_STORE_ID:
  case ST_STORE_PICTURE:
  case ST_STORE_TEXT:
    return *(const StId *)a == *(const StId *)b ? 0 : g_strcmp0(*(const StId *)a, *(const StId *)b);
  default:
    return compare_lists(type->storage, a, b);
  }
}

void
st_ints_append(StInts *list, int item)
{
  list->items = g_renew(int, list->items, list->n + 1);
  list->items[list->n++] = item;
}

void
st_ids_append(StIds *list, StId item)
{
  list->items = g_renew(StId, list->items, list->n + 1);
  list->items[list->n++] = item;
}

gboolean
st_ids_contain(StIds list, StId item)
{
  for (guint i = 0; i < list.n; i++)
    if (list.items[i] == item)
      return TRUE;
  return FALSE;
}
