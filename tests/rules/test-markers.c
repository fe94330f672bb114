#include "model/marker-crossing.h"
#include "referee/referee.h"
#include "rules/markers.h"
#include "rules/sequence.h"
#include "support/table.h"
#include "view/view.h"

#define MARKER(id, type, more) "<marker id='" id "' type='" type "' " more "/>"
#define HIDDEN(id, type, more) MARKER(id, type, "hidden='true' " more)
#define TANK(id, at) UNIT(id, "tank", "at='" at "'")
#define FAR RIFLE("x", "1400,1400")
/* Each is 12 m wide, across the way east from 100,500. */
#define ACROSS "points='150,400 150,600'"
#define FIELD "points='150,400 200,400 200,600 150,600'"

static const StMarker *
first_marker(const Table *t)
{
  return t->battle->position->markers[0].marker;
}

/* Against a count of the points along the line that the marker covers. */
static void
test_crossings(void)
{
  static const char *const shapes[] = {
      MARKER("m", "smoke", "at='50,50' radius='30'"),
      MARKER("m", "wire", "points='10,10 90,30 20,60 80,90'"),
      MARKER("m", "mines", "points='10,10 90,10 90,90 50,30 10,90'")};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_autoptr(Table) t = table_new(SETUP(.objectives = shapes[i]));

    for (int line = 0; line < 60; line++) {
      StPoint ends[2];
      double inside = 0, entry = NAN;

      for (int k = 0; k < 2; k++)
        ends[k] = (StPoint){g_rand_double_range(rand, 0, 100), g_rand_double_range(rand, 0, 100)};

      double step = st_distance(ends[0], ends[1]) / 1000;
      StCrossing crossing = st_marker_crossing(first_marker(t), 10, ends[0], ends[1]);

      for (int k = 0; k < 1000; k++) {
        if (st_marker_covers(first_marker(t), 10,
                             st_point_between(ends[0], ends[1], (k + 0.5) / 1000))) {
          inside += step;
          entry = fmin(entry, k * step);
        }
      }
      g_assert_cmpfloat_with_epsilon(crossing.metres, inside, 4 * step);
      g_assert_true(isnan(entry) || crossing.entry <= entry + step);
    }
  }
}

/* A squad has 203.2 m, and the 12 m of wire count as 120. */
static void
test_wire_slows(void)
{
  g_autoptr(Table) t = table_new_begun(SETUP(.objectives = MARKER("w", "wire", ACROSS), .de = FAR,
                                             .us = RIFLE("a", "100,500") TANK("t", "100,450")));

  table_refuse(t, MOVE("a", "196,500"), ST_RULE_MOVEMENT, "too far");
  table_play(t, MOVE("a", "195,500"), "");
  table_refuse(t, MOVE("t", "381,450"), ST_RULE_MOVEMENT, "too far");
  table_play(t, MOVE("t", "380,450"), "");
}

static void
test_a_roadblock_stops_vehicles(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.de = MARKER("r", "roadblock", ACROSS) FAR,
            .us = RIFLE("a", "100,500") TANK("t", "100,450") TANK("in", "150,550")));

  table_refuse(t, MOVE("t", "200,450"), ST_RULE_MOVEMENT, "Roadblock");
  table_play(t, MOVE("t", "140,380 160,380 200,450"), "");
  table_play(t, MOVE("a", "300,500"), "");
  table_play(t, MOVE("in", "200,550"), "");
}

static void
test_cover(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.map = "<area terrain='stone-building' points='0,0 50,0 50,50 0,50'/>",
                            .objectives = MARKER("f", "foxhole", "at='300,500'") MARKER(
                                "b", "bunker", "at='300,700'") MARKER("g", "foxhole", "at='25,25'"),
                            .us = RIFLE("a", "100,500"), .de = RIFLE("x", "300,500")));

  g_assert_cmpint(st_battle_cover(t->battle, (StPoint){300, 519}), ==, 2);
  g_assert_cmpint(st_battle_cover(t->battle, (StPoint){300, 521}), ==, 0);
  g_assert_cmpint(st_battle_cover(t->battle, (StPoint){300, 700}), ==, 4);
  g_assert_cmpint(st_battle_cover(t->battle, (StPoint){25, 25}), ==, 3);
  g_assert_cmpint(table_play(t, FIRE("a", "x"), "6 6")->shift, ==, -2);
}

static void
test_a_vehicle_leaves_a_wreck(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = UNIT("g", "field-gun", "at='100,500'"),
                            .de = TANK("t", "300,500") RIFLE("x", "100,700") RIFLE("y", "1400,9")));

  table_play(t, FIRE("g", "x"), "1 1");
  assert_status(t, "x", ST_ELIMINATED);
  g_assert_cmpuint(t->battle->position->n_markers, ==, 0);
  table_play(t, FIRE("g", "t"), "1 1");
  g_assert_cmpstr(first_marker(t)->type, ==, "wreck");
  g_assert_cmpint(st_battle_cover(t->battle, (StPoint){300, 500}), ==, 1);
}

#define SMOKE "<artillery by='m' mission='smoke' aim='300,500' impact='0,0'/>"

static void
test_smoke_scatters_blinds_and_lifts(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.rules = "hex-artillery", .us_attributes = "nation='usa'",
            .us = UNIT("m", "mortar", "at='100,400'") RIFLE("a", "100,460") RIFLE("b", "100,600"),
            .de = RIFLE("x", "300,460") RIFLE("y", "400,460") RIFLE("z", "400,600")));
  /* A miss by one hex of 40 m, to the north. */
  const StStep *shot = table_play(t, SMOKE, "6 1 1");

  g_assert_null(st_node_child(shot, &st_attack_element));
  g_assert_cmpfloat(first_marker(t)->piece.at.y, ==, 460);
  table_refuse(t, FIRE("a", "x"), ST_RULE_SIGHT, "Smoke");
  table_refuse(t, FIRE("a", "y"), ST_RULE_SIGHT, "Smoke");
  table_play(t, FIRE("b", "z"), "6 6");
  table_play(t, "<turn number='2' side='us'/>", "");
  g_assert_cmpuint(t->battle->position->n_markers, ==, 1);
  table_play(t, "<turn number='3' side='us'/>", "");
  g_assert_cmpuint(t->battle->position->n_markers, ==, 0);
}

static void
test_rules_without_markers(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.changes =
                "<marker-type id='smoke' removed='true'/><marker-type id='wire' removed='true'/>",
            .us = UNIT("m", "mortar", "at='100,500'"), .de = HIDDEN("w", "wire", ACROSS) FAR));

  table_refuse(t, SMOKE, ST_RULE_ARTILLERY, "no smoke");
  table_play(t, MOVE("m", "300,500"), "");
  g_assert_cmpfloat(table_counter(t, "m")->at.x, ==, 300);
}

static void
test_a_hidden_marker_ends_the_move(void)
{
  g_autoptr(Table) t = table_new_begun(
      SETUP(.us = TANK("t", "100,500") FAKE("f", "100,800"),
            .de = HIDDEN("r", "roadblock", ACROSS) HIDDEN("w", "wire", "points='150,700 150,900'")
                HIDDEN("behind", "wire", "points='180,400 180,600'") FAR));

  table_play(t, MOVE("t", "120,500 300,500 300,520"), "");
  g_assert_cmpfloat_with_epsilon(table_counter(t, "t")->at.x, 143.9, 0.001);
  g_assert_false(first_marker(t)->hidden);
  g_assert_cmpstr(t->battle->position->markers[0].side->id, ==, "de");
  table_refuse(t, MOVE("t", "200,500"), ST_RULE_MOVEMENT, "Roadblock");
  table_play(t, MOVE("f", "200,800"), "");
  g_assert_cmpfloat_with_epsilon(table_counter(t, "f")->at.x, 144.1, 0.001);
  g_assert_true(st_position_marker(t->battle->position, ID("behind"))->marker->hidden);
}

static void
assert_blast(Table *t, const char *unit, const char *die, StStatus status)
{
  g_autoptr(StStep) due = st_battle_due(t->battle, 0).order;
  g_autofree char *order = g_strdup_printf("<check name='mines' unit='%s'/>", unit);

  g_assert_cmpstr(due->actor, ==, unit);
  table_play(t, order, die);
  assert_status(t, unit, status);
}

static void
test_mines_attack_and_are_revealed(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.de = HIDDEN("m", "mines", FIELD) FAR,
                            .us = TANK("t", "100,410") RIFLE("a", "100,450") RIFLE("b", "100,490")
                                HIP("h", "1", "100,580", UNIT("c", "rifle", ""))));

  table_play(t, MOVE("t", "300,410"), "");
  g_assert_false(first_marker(t)->hidden);
  assert_blast(t, "t", "3", ST_ELIMINATED);
  g_assert_cmpfloat_with_epsilon(t->battle->position->markers[1].marker->piece.at.x, 150.1, 0.001);
  table_play(t, MOVE("a", "300,450"), "");
  assert_blast(t, "a", "3", ST_PINNED);
  table_play(t, MOVE("h", "300,580"), "");
  assert_blast(t, "c", "5", ST_FRESH);
  assert_hidden(t, "c");
  table_play(t, MOVE("b", "300,490"), "");
  assert_blast(t, "b", "5", ST_FRESH);
  table_play(t, MOVE("b", "300,490"), "");
  g_assert_cmpfloat(table_counter(t, "b")->at.x, ==, 300);
  g_assert_null(st_battle_due(t->battle, 0).order);
}

static void
test_a_hidden_foxhole_shows_with_its_unit(void)
{
  g_autoptr(Table) t =
      table_new_begun(SETUP(.us = RIFLE("a", "100,500"),
                            .de = HIDDEN("open", "foxhole", "at='300,500'") RIFLE("x", "300,500")
                                HIDDEN("under", "foxhole", "at='300,600'")
                                    HIP("h", "1", "300,600", UNIT("y", "rifle", ""))));

  table_play(t, FIRE("a", "x"), "6 6");
  g_assert_false(first_marker(t)->hidden);
  table_play(t, FIRE("a", "h"), "6 6");
  g_assert_true(t->battle->position->markers[1].marker->hidden);
}

/* Twins: with hidden markers of every type in the way, each order gets the same answer. */
static void
test_hidden_markers_change_no_answer(void)
{
#define ATTACKERS                                                                                  \
  .us = RIFLE("a", "100,500") TANK("t", "100,450") FAKE("f", "100,550")                            \
      UNIT("m", "mortar", "at='90,480'")
  g_autoptr(Table) bare = table_new_begun(SETUP(ATTACKERS, .de = RIFLE("x", "300,500")));
  g_autoptr(Table) laid = table_new_begun(
      SETUP(ATTACKERS, .de = RIFLE("x", "300,500") HIDDEN("1", "wire", ACROSS)
                           HIDDEN("2", "roadblock", ACROSS) HIDDEN("3", "mines", FIELD)
                               HIDDEN("4", "smoke", "at='200,500'")
                                   HIDDEN("5", "bunker", "at='300,500'")));
  static const char *const orders[] = {MOVE("a", "303,500"),
                                       MOVE("a", "310,500"),
                                       MOVE("t", "400,450"),
                                       MOVE("t", "410,450"),
                                       MOVE("f", "300,550"),
                                       FIRE("a", "x"),
                                       SMOKE};

  for (guint i = 0; i < G_N_ELEMENTS(orders); i++) {
    g_autoptr(StStep) order = table_parse_order(orders[i]);
    g_autoptr(GError) one = NULL, other = NULL;

    st_order_is_legal(bare->battle, order, &one);
    st_order_is_legal(laid->battle, order, &other);
    g_assert_cmpstr(one ? one->message : NULL, ==, other ? other->message : NULL);
    g_assert_true((one != NULL) == (i == 1 || i == 3));
  }

  g_autoptr(StDocument) first =
      st_view_document(bare->document, st_scenario_side(bare->battle->scenario, ID("us")));
  g_autoptr(StDocument) second =
      st_view_document(laid->document, st_scenario_side(laid->battle->scenario, ID("us")));
  g_autofree char *one = fixture_dup_xml(first->file), *other = fixture_dup_xml(second->file);

  g_assert_cmpstr(one, ==, other);
}

static void
assert_finding(const Setup *setup, const char *steps, const char *words)
{
  g_autofree char *xml = setup_dup_game(setup, steps);
  g_autoptr(StDocument) game = fixture_parse(xml);
  g_autoptr(GArray) findings = st_referee_audit(game, game->rules, 0);

  if (findings->len > 0)
    assert_has_words(g_array_index(findings, StFinding, 0).message, words ? words : "no finding");
  g_assert_cmpuint(findings->len, ==, words != NULL);
}

static void
test_the_referee(void)
{
#define BEGIN "<turn number='1' side='us'/><command side='us'/>"
  const Setup *setup = SETUP(.us = RIFLE("a", "100,500") UNIT("m", "mortar", "at='100,400'")
                                 UNIT("g", "field-gun", "at='100,900'"),
                             .de = HIDDEN("w", "wire", ACROSS) TANK("t", "300,900") FAR);

  assert_finding(setup, BEGIN MOVE("a", "300,500"), "should stop at x 144.1 and y 500.0");
  /* A routed unit's run is too short, but it is the wire that ends it. */
  assert_finding(
      SETUP(.us = RIFLE("a", "130,500"), .de = HIDDEN("w", "wire", ACROSS) RIFLE("x", "30,500")),
      "<turn number='1' side='de'/><command side='de'/><fire by='x' target='a'>"
      "<condition unit='a' suppression='9' status='routed'/></fire>"
      "<turn number='2' side='us'/><command side='us'/><move counter='a' path='144.1,500'>"
      "<place>" MARKER("w", "wire", ACROSS) "</place></move>",
      NULL);
  assert_finding(setup, BEGIN MOVE("a", "144.1,500"), "should be revealed: Wire");
  assert_finding(setup,
                 BEGIN "<move counter='a' path='144.1,500'><place>" MARKER(
                     "w", "wire", ACROSS) "</place></move>",
                 NULL);
  assert_finding(setup,
                 BEGIN
                 "<artillery by='m' mission='smoke' aim='300,500' scatter='hit' impact='300,500'/>",
                 "should lie where the shell fell");
  assert_finding(
      setup,
      BEGIN "<fire by='g' target='t' dice='1 1'><condition unit='t' status='eliminated'/></fire>",
      NULL);
  assert_finding(
      SETUP(.objectives = MARKER("s", "smoke", "at='9,9'"), .us = RIFLE("a", "100,500"), .de = FAR),
      BEGIN "<turn number='3' side='us'/>", "should be taken away now: Smoke");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/markers/crossings", test_crossings);
  g_test_add_func("/markers/wire-slows", test_wire_slows);
  g_test_add_func("/markers/a-roadblock-stops-vehicles", test_a_roadblock_stops_vehicles);
  g_test_add_func("/markers/cover", test_cover);
  g_test_add_func("/markers/a-vehicle-leaves-a-wreck", test_a_vehicle_leaves_a_wreck);
  g_test_add_func("/markers/smoke", test_smoke_scatters_blinds_and_lifts);
  g_test_add_func("/markers/rules-without-markers", test_rules_without_markers);
  g_test_add_func("/markers/a-hidden-marker-ends-the-move", test_a_hidden_marker_ends_the_move);
  g_test_add_func("/markers/mines", test_mines_attack_and_are_revealed);
  g_test_add_func("/markers/a-hidden-foxhole", test_a_hidden_foxhole_shows_with_its_unit);
  g_test_add_func("/markers/hidden-ones-change-no-answer", test_hidden_markers_change_no_answer);
  g_test_add_func("/markers/the-referee", test_the_referee);
  return g_test_run();
}
