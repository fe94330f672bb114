#include "analysis/player/temper.h"

#include <glib/gi18n.h>

const char *const st_temper_ids[] = {"bold", "careful", "random", NULL};

const char *
st_temper_name(StTemper temper)
{
  static const char *const names[] = {N_("Bold"), N_("Careful"), N_("Random")};

  return _(names[temper]);
}

StTemper
st_tempers_get(StTempers tempers, guint side)
{
  return side < tempers.n ? tempers.items[side] : ST_TEMPER_BOLD;
}
