#include "player/temper.h"

#include <glib/gi18n.h>

const char *
st_temper_name(StTemper temper)
{
  static const char *const names[] = {NC_("temper", "Bold"), NC_("temper", "Careful"),
                                      NC_("temper", "Random"), NC_("temper", "Expert")};

  return g_dpgettext2(NULL, "temper", names[temper]);
}

StTemper
st_tempers_get(StTempers tempers, guint side)
{
  return side < tempers.n ? tempers.items[side] : ST_TEMPER_BOLD;
}

#define USUAL_WEIGHTS                                                                              \
  .exposure = 1.1, .passage = 1, .aggression = 0.7, .cover = 0.26, .company = 0.16,                \
  .ambition = 1.15, .early = 0.05, .patience = 2, .jealousy = 0.85, .bluff = 0.25

const StTemperWeights *
st_temper_weights(StTemper temper)
{
  static const StTemperWeights bold = {.caution = 0.78,
                                       .haste = 0.045,
                                       .secrecy = 0.13,
                                       .accuracy = 0.8,
                                       .thrift = 0.8,
                                       .reserve = 2,
                                       USUAL_WEIGHTS};
  static const StTemperWeights careful = {.caution = 1.55,
                                          .haste = 0.03,
                                          .secrecy = 0.45,
                                          .accuracy = 1,
                                          .thrift = 1.3,
                                          .reserve = 4,
                                          USUAL_WEIGHTS};
  /* Where its search starts. Fitted against bold on tests/benchmarks/mirrors.py's tables from 1,000
   * up. */
  static const StTemperWeights expert = {.caution = 0.95,
                                         .haste = 0.047,
                                         .secrecy = 0.07,
                                         .accuracy = 0.8,
                                         .thrift = 1.3,
                                         .reserve = 3,
                                         .exposure = 1,
                                         .passage = 1.2,
                                         .aggression = 1.5,
                                         .cover = 0.33,
                                         .company = 0.27,
                                         .ambition = 1.05,
                                         .early = 0.047,
                                         .patience = 2,
                                         .jealousy = 2,
                                         .bluff = 0.2};

  return temper == ST_TEMPER_CAREFUL ? &careful : temper == ST_TEMPER_EXPERT ? &expert : &bold;
}
