/* Where the computer sets its counters up must not tell a fake from a hidden unit. */
#include "player/deployer.h"
#include "support/table.h"

enum {
  SETUPS = 300
};

#define DEPLOYS "deploys='zone'"
#define HIDDEN(id, number, unit) "<hip id='" id "' number='" number "' " DEPLOYS ">" unit "</hip>"
/* Each platoon makes for an objective of its own, so the leader must choose whom to stand by. */
#define FORCES                                                                                     \
  "<setup-zone id='zone' points='100,100 400,100 400,1400 100,1400'/>"                             \
  "<formation id='first'/><formation id='second'/>" UNIT("lt", "leader", DEPLOYS)                  \
      HIDDEN("h1", "1", UNIT("a", "rifle", "formation='first'"))                                   \
          HIDDEN("h2", "2", UNIT("b", "rifle", "formation='second'")) "<fake id='f1' " DEPLOYS     \
                                                                      "/><fake id='f2' " DEPLOYS   \
                                                                      "/>"

static double
distance_between(const StScenario *scenario, const char *first, const char *second)
{
  StPoint at[2] = {ST_NOWHERE, ST_NOWHERE};

  ST_EACH_CHILD(child, st_scenario_side(scenario, ID("us")))
    for (guint i = 0; i < 2 && st_node_is_piece(child); i++)
      if (((const StPiece *)child)->id == ID(i == 0 ? first : second))
        at[i] = ((const StPiece *)child)->at;
  return st_distance(at[0], at[1]);
}

/* With no tell it is a toss of a coin whether the flag nearest to the leader is real: 150 times in
 * 300, with a standard deviation under 9. */
static void
test_a_leader_stands_by_fakes_as_often(void)
{
  g_autoptr(Table) table =
      table_new(SETUP(.objectives = "<objective id='north' at='300,400' radius='50' value='3'/>"
                                    "<objective id='south' at='300,1100' radius='50' value='3'/>",
                      .us = FORCES, .de = RIFLE("x", "1200,400")));
  const StDocument *document = table->document;
  g_autoptr(StDeployer) deployer =
      st_deployer_new(document->scenario, document->rules, table->ground);
  int real = 0;

  for (guint seed = 0; seed < SETUPS; seed++) {
    g_autoptr(StNode) copy = st_node_copy(document->scenario);
    StScenario *scenario = (StScenario *)copy;

    g_assert_true(st_deployer_set_up(deployer, scenario, NULL, seed, NULL));
    real += fmin(distance_between(scenario, "lt", "h1"), distance_between(scenario, "lt", "h2")) <
            fmin(distance_between(scenario, "lt", "f1"), distance_between(scenario, "lt", "f2"));
  }
  g_test_message("%d of %d", real, SETUPS);
  g_assert_cmpint(ABS(real - SETUPS / 2), <=, 22);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/siting/a-leader-stands-by-fakes-as-often",
                  test_a_leader_stands_by_fakes_as_often);
  return g_test_run();
}
