/* A player's desk keeps to the rules of setting up, and no copy gets past them. */
#include "checks/returned-copy.h"
#include "model/setup.h"
#include "model/supply.h"
#include "session/setting-up.h"
#include "support/fixture.h"
#include "view/view.h"

enum {
  RUNS = 8,
  CHANGES = 60,
  FORGERIES = 300
};

static StDocument *
scenario_new(void)
{
  return fixture_parse(
      "<scenario version='2' sets-up='us'><map width='600' height='600'/><side id='us'>"
      "<setup-zone id='a' points='0,0 300,0 300,400 0,400'/>"
      "<setup-zone id='b' points='200,200 500,200 500,700 200,700'/>"
      "<supply hips='3' fakes='2' budget='7'/><player id='p'/><player id='q'/>"
      "<formation id='second' player='q'/>"
      "<hip id='fixed' number='2' at='550,50'><unit id='post' type='rifle'/></hip>"
      "<hip id='h' number='1' deploys='a'><unit id='truck' type='truck'/>"
      "<unit id='rider' type='rifle' aboard='truck'/></hip>"
      "<unit id='one' type='rifle' deploys='a'/><unit id='two' type='tank' deploys='b'/>"
      "<unit id='three' type='leader' deploys='b' formation='second'/><fake id='f' deploys='b'/>"
      "<unit id='extra' type='mortar' deploys='a' support='offered' cost='4'/>"
      "<unit id='late' type='rifle' arrives='2' support='offered' cost='3'/>"
      "<marker id='coil' type='wire' length='150' deploys='a' support='offered' cost='2'/>"
      "<marker id='field' type='mines' hidden='true' deploys='b' points='250,250 290,250 270,290'/>"
      "</side><side id='de'><unit id='enemy' type='rifle' at='590,590'/></side></scenario>");
}

static StSession *
desk_new(const StDocument *scenario)
{
  return st_session_new(st_view_setup(scenario, st_scenario_side(scenario->scenario, ID("us"))));
}

static StPiece *
any_piece(const StSide *side, GRand *random)
{
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  ST_EACH_BELOW(node, side)
    if (st_node_is_placeable(node))
      g_ptr_array_add(pieces, node);
  return pieces->pdata[g_rand_int_range(random, 0, (int)pieces->len)];
}

static StPoint
any_point(GRand *random)
{
  double x = g_rand_int_range(random, -20, 620);

  return (StPoint){x, g_rand_int_range(random, -20, 720)};
}

static void
change_something(StSession *desk, GRand *random)
{
  StPiece *piece = any_piece(st_setup_side(desk), random);
  int choice = g_rand_int_range(random, 0, 10);

  if (choice == 0)
    st_setup_add_fake(desk);
  else if (choice <= 2 && st_support(piece) != ST_UNSET)
    st_setup_choose(desk, piece, !st_takes_part(piece));
  else if (!st_setup_may_place(desk, piece))
    return;
  else if (choice == 3)
    st_setup_lift(desk, piece);
  else if (choice == 4)
    st_setup_turn(desk, piece, 45);
  else if (choice <= 6 && ST_IS(piece, st_unit_element))
    st_setup_hide(desk, piece, g_rand_int_range(random, 0, 7));
  else
    st_setup_put(desk, piece, any_point(random), NULL);
}

static StDocument *
take_in(const StDocument *scenario, StSession *desk)
{
  g_autoptr(StProblems) problems = st_problems_new();
  StDocument *result =
      st_document_dup_with_setup(scenario, st_session_get_document(desk), problems);

  if (!result)
    g_error("%s", st_problems_first_error(problems)->message);
  return result;
}

static void
test_the_desk_keeps_to_the_rules(void)
{
  g_autoptr(StDocument) scenario = scenario_new();

  for (guint32 seed = 0; seed < RUNS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(StSession) desk = desk_new(scenario);
    g_autofree char *before = fixture_dup_xml(st_setup_side(desk));

    g_assert_false(st_setup_finish(desk));
    for (int i = 0; i < CHANGES; i++) {
      change_something(desk, random);
      st_document_free(take_in(scenario, desk));
    }
    st_setup_suggest(desk, seed);
    g_assert_true(st_setup_finish(desk));

    g_autoptr(StDocument) result = take_in(scenario, desk);

    g_assert_null(st_scenario_next_to_set_up(result->scenario));
    while (st_history_undo_label(st_session_get_history(desk)))
      st_session_undo(desk);

    g_autofree char *after = fixture_dup_xml(st_setup_side(desk));

    g_assert_cmpstr(after, ==, before);
  }
}

static void
forge(StSide *side, GRand *random)
{
  StPiece *piece = any_piece(side, random), *other = any_piece(side, random);
  StPiece *copy = st_node_copy(piece);

  switch (g_rand_int_range(random, 0, 8)) {
  case 0:
    piece->at = any_point(random);
    break;
  case 1:
    piece->id = other->id;
    break;
  case 2:
    piece->deploys = other->deploys;
    piece->number = MAX(other->number, 1);
    break;
  case 3:
    if (st_support(piece) != ST_UNSET)
      st_set_support(piece, ST_SUPPORT_CHOSEN);
    break;
  case 4:
    st_node_append(side, g_steal_pointer(&copy));
    break;
  case 5:
    st_node_free(piece);
    break;
  default:
    if (ST_IS(piece, st_unit_element)) {
      st_node_detach(piece);
      st_node_append(ST_IS(other, st_hip_element) ? (gpointer)other : side, piece);
    }
  }
  g_clear_pointer(&copy, st_node_free);
}

/* Whatever is taken in has the designer's units, each in its own zone, and nothing more. */
static void
assert_honest(const StSide *given, const StSide *side)
{
  int units = 0;

  ST_EACH_BELOW(node, given) {
    if (!ST_IS(node, st_unit_element))
      continue;
    units--;
    ST_EACH_BELOW(taken, side) {
      if (st_node_id(taken) != st_node_id(node))
        continue;
      g_assert_cmpstr(st_deploys(taken), ==, st_deploys(node));
      if (st_deploys(node))
        g_assert_true(st_zone_holds(st_side_zone(given, st_deploys(node)), taken));
    }
  }
  ST_EACH_BELOW(taken, side)
    units += ST_IS(taken, st_unit_element);
  g_assert_cmpint(units, ==, 0);
  g_assert_cmpuint(st_node_count(side, &st_fake_element), <=, 4);
  g_assert_cmpint(st_side_spent(side), <=, 7);
  g_assert_cmpfloat(((StPiece *)st_node_find(side, &st_hip_element, ID("fixed")))->at.x, ==, 550);
}

static void
test_forged_copies(void)
{
  g_autoptr(StDocument) scenario = scenario_new();
  g_autoptr(StSession) desk = desk_new(scenario);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int taken = 0;

  st_setup_suggest(desk, 1);
  for (int i = 0; i < FORGERIES; i++) {
    g_autoptr(StDocument) copy = st_document_copy(st_session_get_document(desk));
    g_autoptr(StProblems) problems = st_problems_new();

    for (int n = 0; n <= i % 3; n++)
      forge(st_scenario_side(copy->scenario, ID("us")), random);

    g_autoptr(StDocument) result = st_document_dup_with_setup(scenario, copy, problems);

    g_assert_true((result == NULL) == (st_problems_first_error(problems) != NULL));
    if (result)
      assert_honest(st_scenario_side(scenario->scenario, ID("us")),
                    st_scenario_side(result->scenario, ID("us")));
    taken += result != NULL;
  }
  g_assert_cmpint(taken, >, FORGERIES / 10);
  g_assert_cmpint(taken, <, FORGERIES);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/setting-up/the-desk-keeps-to-the-rules", test_the_desk_keeps_to_the_rules);
  g_test_add_func("/setting-up/forged-copies", test_forged_copies);
  return g_test_run();
}
