#include "base/sorting.h"

int
st_compare_doubles(gconstpointer a, gconstpointer b)
{
  double first = *(const double *)a, second = *(const double *)b;

  return (first > second) - (first < second);
}

int
st_compare_ints(gconstpointer a, gconstpointer b)
{
  int first = *(const int *)a, second = *(const int *)b;

  return (first > second) - (first < second);
}

int
st_compare_strings(gconstpointer a, gconstpointer b)
{
  return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}

guint
st_sorted_count_up_to(const GArray *items, guint most)
{
  gsize size = g_array_get_element_size((GArray *)items);
  guint low = 0, high = items->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (*(const guint *)(gconstpointer)(items->data + middle * size) <= most)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}
