#include "player/temper.h"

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

const StTemperWeights *
st_temper_weights(StTemper temper)
{
  static const StTemperWeights bold = {
      .caution = 0.7, .haste = 0.04, .secrecy = 0.2, .accuracy = 0.8, .thrift = 0.8, .reserve = 2};
  static const StTemperWeights careful = {
      .caution = 1.3, .haste = 0.028, .secrecy = 0.45, .accuracy = 1, .thrift = 1.3, .reserve = 4};

  return temper == ST_TEMPER_CAREFUL ? &careful : &bold;
}
