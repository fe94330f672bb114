#include "base/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  LONGEST = 40
};

/* Edits from one word to the other. Case is free, and swapping neighbours is one edit. */
static guint
edit_distance(const char *a, gsize n, const char *b, gsize m)
{
  guint cost[LONGEST + 1][LONGEST + 1];

  for (gsize i = 0; i <= n; i++) {
    for (gsize j = 0; j <= m; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = (guint)(i + j);
        continue;
      }
      cost[i][j] = cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
      cost[i][j] = MIN(cost[i][j], MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[n][m];
}

void
st_spelling_offer(StSpelling *spelling, const char *known)
{
  gsize n = strlen(spelling->typed), m = known ? strlen(known) : 0;

  if (!known || n > LONGEST || m > LONGEST)
    return;

  guint distance = edit_distance(spelling->typed, n, known, m);

  if (distance <= MIN(MAX(n, m) / 3, 3) && (!spelling->best || distance < spelling->distance)) {
    spelling->best = known;
    spelling->distance = distance;
  }
}

char *
st_spelling_dup_hint(const StSpelling *spelling, const char *otherwise)
{
  return spelling->best ? g_strdup_printf(_("Did you mean “%s”?"), spelling->best)
                        : g_strdup(otherwise);
}
