/* Comparisons for qsort() and GLib's arrays, and a search of what is sorted. */
#pragma once

#include <glib.h>

/* Each takes pointers to the two items. */
int st_compare_doubles(gconstpointer a, gconstpointer b);
int st_compare_ints(gconstpointer a, gconstpointer b);
int st_compare_strings(gconstpointer a, gconstpointer b);

/* How many items start with a guint that is `most` or less. They must be in the order of those. */
guint st_sorted_count_up_to(const GArray *items, guint most);
