/* Loops over GLib's arrays, as in `for (ST_ITEMS(const StPoint, point, points))`. The loop must
 * not add to the array or remove from it. */
#pragma once

#include <glib.h>

/* `item` points at each item of a GArray in turn. */
#define ST_ITEMS(Type, item, array)                                                                \
  Type *item = (Type *)(array)->data;                                                              \
  item &&item < (Type *)(array)->data + (array)->len;                                              \
  item++

/* `item` is each pointer of a GPtrArray in turn. */
#define ST_POINTERS(Type, item, array)                                                             \
  Type *item, **item##_slot = (Type **)(array)->pdata;                                             \
  item##_slot &&item##_slot < (Type **)(array)->pdata + (array)->len &&                            \
      (item = *item##_slot, TRUE);                                                                 \
  item##_slot++
