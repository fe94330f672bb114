/* Each question at its largest under the shipped rules, as a whole process. */
#include "benchmarks/timing.h"

int
main(void)
{
  static const char *const questions[] = {
      "odds melee --rules morschauser-original --attacker tank --defender rifle",
      "odds scatter --distance 900",
      "odds fire --attacker battery",
      "odds rally --quality 4 --suppression 9 --status routed",
      "odds command --quality 4",
      "odds sniper --concealed 40 --open 40",
  };

  for (guint i = 0; i < G_N_ELEMENTS(questions); i++)
    timing_report_cli(questions[i], questions[i]);
  return 0;
}
