/* Each habit of the computer player, in a position where a sensible person would do just that. */
#include "record/opponents.h"
#include "rules/step-kinds.h"
#include "rules/victory.h"
#include "support/table.h"

#define OBJECTIVE(at) "<objective id='goal' at='" at "' radius='50' value='3'/>"
#define FAR_ENEMY UNIT("far", "leader", "at='1490,10'")
#define IMMOBILE(type) "<unit-type id='" type "' move='0m'/>"
#define BATTERY UNIT("guns", "battery", "")

typedef struct {
  Table *table;
  StOpponents *opponents;
  StSeededDice dice;
  StTemper tempers[2];
} Game;

static void
game_free(Game *game)
{
  st_opponents_free(game->opponents);
  table_free(game->table);
  g_free(game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

static Game *
game_new(StTemper temper, const Setup *setup)
{
  Game *game = g_new(Game, 1);

  *game = (Game){table_new(setup), NULL, st_seeded_dice(1), {temper, temper}};
  game->opponents = st_opponents_new(game->table->document, (StTempers){game->tempers, 2}, 1);
  return game;
}

static void
begin(Game *game, int turn, const char *side, int points)
{
  g_autofree char *steps = g_strdup_printf(
      "<turn number='%d' side='%s'/><command side='%s' points='%d'/>", turn, side, side, points);

  table_record(game->table, steps);
}

static StStep *
ask(const Game *game, StDueKind kind, const char *side)
{
  const StDocument *document = game->table->document;
  StDue due = {.kind = kind, .side = st_scenario_side(document->scenario, ID(side))};

  return st_opponents_choose(game->opponents, &due);
}

/* The Americans' next order, carried out, or NULL if they give none. */
static const StStep *
play_order(Game *game)
{
  g_autoptr(StStep) order = ask(game, ST_DUE_ORDERS, "us");
  StStep *step = order ? table_try(game->table, order, &game->dice.dice) : NULL;

  if (step) {
    st_node_append(game->table->document->game, step);
    st_battle_record(game->table->battle, step);
  }
  return step;
}

/* The Germans do nothing meanwhile. */
static void
play_turns(Game *game, int first, int last, int points)
{
  for (int turn = first; turn <= last; turn++) {
    begin(game, turn, "us", points);
    while (play_order(game))
      continue;
  }
}

static guint
count(const Game *game, const StStepKind *kind)
{
  return st_node_count(game->table->document->game, &kind->element);
}

static StPoint
place_of(const Game *game, const char *id)
{
  return table_counter(game->table, id)->at;
}

static void
assert_held(const Game *game)
{
  const StBattle *battle = game->table->battle;
  const StSide *holder =
      st_objective_holder(battle, st_node_child(battle->scenario, &st_objective_element));

  g_assert_nonnull(holder);
  g_assert_cmpstr(holder->id, ==, "us");
}

static void
test_finds_the_bridge(void)
{
  static const char *const forces[] = {RIFLE("a", "500,200"), UNIT("a", "tank", "at='500,200'")};

  for (guint i = 0; i < G_N_ELEMENTS(forces); i++) {
    g_autoptr(Game) game =
        game_new(ST_TEMPER_BOLD,
                 SETUP(.map = "<line terrain='water' width='60' points='700,-50 700,1550'/>"
                              "<line terrain='bridge' width='6' points='660,1013 740,1013'/>",
                       .objectives = OBJECTIVE("900,200"), .us = forces[i], .de = FAR_ENEMY,
                       .changes = "<unit-type id='tank' range='1m'/>"));

    play_turns(game, 1, 7, 9);
    assert_held(game);
  }
}

/* One move is far less than the gap between the places that the player thinks of. */
static void
test_slow_units_arrive(void)
{
  g_autoptr(Game) game =
      game_new(ST_TEMPER_BOLD, SETUP(.changes = "<unit-type id='rifle' move='2cm'/>",
                                     .objectives = OBJECTIVE("500,700"),
                                     .us = RIFLE("a", "300,700"), .de = FAR_ENEMY));

  play_turns(game, 1, 8, 9);
  assert_held(game);
}

static void
test_takes_cover(void)
{
  g_autoptr(Game) game = game_new(
      ST_TEMPER_BOLD,
      SETUP(.map = "<area terrain='stone-building' points='463,613 487,613 487,637 463,637'/>",
            .objectives = OBJECTIVE("500,650"), .us = RIFLE("a", "400,750"),
            .de = UNIT("mg", "machine-gun", "at='1100,650'")));

  play_turns(game, 1, 1, 9);
  g_assert_cmpint(st_ground_cover(game->table->ground, place_of(game, "a")), ==, 3);
}

static void
test_concentrates_fire(void)
{
  static const char *const shaken[][2] = {
      {"x", "<fire by='a' target='x' dice='3 3'><condition unit='x' suppression='4'/></fire>"},
      {"y", "<fire by='a' target='y' dice='3 3'><condition unit='y' suppression='4'/></fire>"}};

  for (guint i = 0; i < G_N_ELEMENTS(shaken); i++) {
    g_autoptr(Game) game =
        game_new(ST_TEMPER_BOLD, SETUP(.changes = IMMOBILE("rifle"),
                                       .us = RIFLE("a", "500,700") RIFLE("b", "500,800"),
                                       .de = RIFLE("x", "800,700") RIFLE("y", "800,800")));

    begin(game, 1, "us", 9);
    table_record(game->table, shaken[i][1]);
    g_assert_cmpstr(play_order(game)->target, ==, shaken[i][0]);
  }
}

static void
test_picks_the_weapon_and_the_leader(void)
{
  g_autoptr(Game) game =
      game_new(ST_TEMPER_BOLD,
               SETUP(.changes = IMMOBILE("rifle") IMMOBILE("leader"),
                     .us = "<unit id='a' type='rifle' at='500,700'><weapon type='grenades'/></unit>"
                           "<unit id='lt' type='leader' rating='1' at='420,700'/>",
                     .de = RIFLE("x", "535,700")));

  begin(game, 1, "us", 9);

  const StStep *step = play_order(game);

  g_assert_cmpstr(step->weapon, ==, "grenades");
  g_assert_cmpstr(step->leader, ==, "lt");
}

/* The machine gun has only a poor shot now, but a squad may come at it over open ground. */
#define DEFENCE                                                                                    \
  .changes = IMMOBILE("machine-gun"),                                                              \
  .map = "<area terrain='stone-building' points='985,685 1015,685 1015,715 985,715'/>",            \
  .us = UNIT("mg", "machine-gun", "at='500,700'"), .de = RIFLE("x", "1000,700")

static void
test_keeps_points_for_defence(void)
{
  g_autoptr(Game) game = game_new(ST_TEMPER_BOLD, SETUP(DEFENCE));

  play_turns(game, 1, 1, 2);
  g_assert_cmpuint(count(game, &st_fire_step), ==, 0);
  begin(game, 1, "de", 9);
  table_play(game->table, MOVE("x", "850,700"), "");

  g_autoptr(StStep) reaction = ask(game, ST_DUE_REACTION, "us");

  g_assert_nonnull(reaction);
  g_assert_cmpstr(reaction->target, ==, "x");
  g_assert_true(st_order_is_legal(game->table->battle, reaction, NULL));
}

static void
test_spends_points_that_are_of_no_later_use(void)
{
  g_autoptr(Game) rich = game_new(ST_TEMPER_BOLD, SETUP(DEFENCE));
  g_autoptr(Game) last =
      game_new(ST_TEMPER_BOLD, SETUP(DEFENCE, .scenario_attributes = "first='de' turns='1'"));

  begin(rich, 1, "us", 9);
  g_assert_true(st_step_kind(play_order(rich)) == &st_fire_step);
  begin(last, 1, "de", 9);
  begin(last, 1, "us", 2);
  g_assert_true(st_step_kind(play_order(last)) == &st_fire_step);
}

static void
test_rallies_under_a_leader(void)
{
  g_autoptr(Game) game =
      game_new(ST_TEMPER_BOLD,
               SETUP(.us = RIFLE("a", "700,700") UNIT("lt", "leader", "rating='1' at='400,800'"),
                     .objectives = OBJECTIVE("400,800"), .de = FAR_ENEMY));

  begin(game, 1, "de", 9);
  table_record(game->table, "<fire by='far' target='a' dice='2 2'>"
                            "<condition unit='a' suppression='14' status='routed'/></fire>");
  play_turns(game, 2, 7, 9);
  assert_unit(game->table, "a", ST_FRESH, 0);

  guint led = 0;

  ST_EACH(const StStep, rally, game->table->document->game, st_rally_step.element)
    led += rally->leader != NULL;
  g_assert_cmpuint(led, >, 0);
}

#define SHOOT(friends)                                                                             \
  .changes = IMMOBILE("observer") "<unit-type id='rifle' move='0m' range='1m'/>"                   \
                                  "<scatter-die ranging-firepower='0'/>",                          \
  .objectives = OBJECTIVE("1000,700"),                                                             \
  .us = BATTERY UNIT("fo", "observer", "at='100,700'") friends, .de = RIFLE("x", "1000,700")

/* From 900 m the third round is on target for certain. */
static void
test_ranges_in(void)
{
  g_autoptr(Game) game = game_new(ST_TEMPER_CAREFUL, SETUP(SHOOT("")));
  static const StMission missions[] = {ST_MISSION_RANGING, ST_MISSION_RANGING, ST_MISSION_EFFECT};

  for (int turn = 1; turn <= 3; turn++) {
    begin(game, turn, "us", 9);

    const StStep *step = play_order(game);

    g_assert_true(st_step_kind(step) == &st_artillery_step);
    g_assert_cmpint(step->mission, ==, missions[turn - 1]);
    g_assert_true(st_point_equal(step->at, place_of(game, "x")));
  }
}

/* A first round from 900 m strays up to 150 m, and reaches 60 m from where it falls. */
static void
test_spares_its_own_men(void)
{
  g_autoptr(Game) near = game_new(ST_TEMPER_BOLD, SETUP(SHOOT(RIFLE("a", "1000,910"))));
  g_autoptr(Game) clear = game_new(ST_TEMPER_BOLD, SETUP(SHOOT(RIFLE("a", "1000,911"))));

  play_turns(near, 1, 1, 9);
  play_turns(clear, 1, 1, 9);
  g_assert_cmpuint(count(near, &st_artillery_step), ==, 0);
  g_assert_cmpuint(count(clear, &st_artillery_step), ==, 1);
}

static void
test_fakes_move_as_hidden_squads_do(void)
{
  g_autoptr(Game) game =
      game_new(ST_TEMPER_BOLD,
               SETUP(.objectives = OBJECTIVE("1000,750"), .de = FAR_ENEMY,
                     .us = HIP("h", "1", "100,600", UNIT("a", "rifle", "")) FAKE("f", "100,900")));

  play_turns(game, 1, 2, 9);
  g_assert_cmpfloat(place_of(game, "h").x, >, 350);
  g_assert_cmpfloat(place_of(game, "f").x, >, 350);
}

static void
test_holds_its_objective(void)
{
  g_autoptr(Game) game = game_new(
      ST_TEMPER_BOLD, SETUP(.objectives = OBJECTIVE("500,700"), .us = RIFLE("a", "500,700"),
                            .de = UNIT("bait", "observer", "at='1100,700'")));

  for (int turn = 1; turn <= 8; turn++) {
    play_turns(game, turn, turn, 9);
    assert_held(game);
  }
}

static void
test_hunts_without_objectives(void)
{
  g_autoptr(Game) game =
      game_new(ST_TEMPER_BOLD, SETUP(.us = RIFLE("a", "100,1400"), .de = FAR_ENEMY));

  play_turns(game, 1, 7, 9);
  g_assert_cmpuint(count(game, &st_fire_step) + count(game, &st_melee_step), >, 0);
}

static void
test_careful_keeps_its_secret_longer(void)
{
  for (StTemper temper = ST_TEMPER_BOLD; temper <= ST_TEMPER_CAREFUL; temper++) {
    g_autoptr(Game) game = game_new(
        temper,
        SETUP(.changes = IMMOBILE("rifle"),
              .map = "<area terrain='rough' points='785,685 815,685 815,715 785,715'/>",
              .us = HIP("h", "1", "500,700", UNIT("a", "rifle", "")), .de = RIFLE("x", "800,700")));

    play_turns(game, 1, 1, 9);
    g_assert_cmpint(count(game, &st_fire_step) > 0, ==, temper == ST_TEMPER_BOLD);
  }
}

/* The squad in the open is 130 m away, and a shot from next to it would be a little better. */
static void
test_keeps_to_its_farmhouse(void)
{
  for (StTemper temper = ST_TEMPER_BOLD; temper <= ST_TEMPER_CAREFUL; temper++) {
    g_autoptr(Game) game = game_new(
        temper,
        SETUP(.map = "<area terrain='stone-building' points='485,685 515,685 515,715 485,715'/>",
              .objectives = OBJECTIVE("600,700"), .us = RIFLE("a", "500,700"),
              .de = RIFLE("x", "630,700")));

    play_turns(game, 1, 1, 9);
    g_assert_cmpint(st_ground_cover(game->table->ground, place_of(game, "a")), ==, 3);
  }
}

static void
test_fires_at_the_enemy_under_its_nose(void)
{
  for (StTemper temper = ST_TEMPER_BOLD; temper <= ST_TEMPER_CAREFUL; temper++) {
    g_autoptr(Game) game = game_new(
        temper,
        SETUP(.changes = IMMOBILE("machine-gun"), .us = UNIT("mg", "machine-gun", "at='500,700'"),
              .de = RIFLE("x", "548,700") UNIT("hq", "leader", "rating='1' at='780,720'")));

    begin(game, 1, "us", 9);
    g_assert_cmpstr(play_order(game)->target, ==, "x");
  }
}

/* It has no move, so the flags stay put. The leader has only their company to gain. */
static void
test_a_leaders_company_tells_no_flag_from_another(void)
{
  static const char *const twins[] = {
      UNIT("lt", "leader", "at='700,700'") HIP("h", "1", "560,700", UNIT("a", "rifle", ""))
          HIP("i", "2", "560,740", UNIT("b", "rifle", "")) FAKE("f", "840,700")
              FAKE("g", "840,740"),
      UNIT("lt", "leader", "at='700,700'") HIP("h", "1", "840,700", UNIT("a", "rifle", ""))
          HIP("i", "2", "840,740", UNIT("b", "rifle", "")) FAKE("f", "560,700")
              FAKE("g", "560,740")};
  StPoint ends[2];

  for (guint i = 0; i < G_N_ELEMENTS(twins); i++) {
    g_autoptr(Game) game =
        game_new(ST_TEMPER_BOLD, SETUP(.changes = IMMOBILE("rifle") "<hidden move-limit='0m'/>",
                                       .us = twins[i], .de = UNIT("x", "rifle", "arrives='9'")));

    play_turns(game, 1, 1, 1);
    g_assert_cmpuint(count(game, &st_move_step), ==, 1);
    ends[i] = place_of(game, "lt");
  }
  g_assert_true(st_point_equal(ends[0], ends[1]));
}

static void
test_a_gun_turns_to_the_enemy_where_facing_counts(void)
{
  static const char *const rulesets[] = {"suppression", "flanks"};

  for (guint counts = 0; counts < G_N_ELEMENTS(rulesets); counts++) {
    g_autoptr(Game) game = game_new(
        ST_TEMPER_BOLD, SETUP(.rules = rulesets[counts], .objectives = OBJECTIVE("500,700"),
                              .us = UNIT("gun", "field-gun", "at='500,700' facing='270'"),
                              .de = UNIT("x", "tank", "at='800,700' facing='270'")));

    play_turns(game, 1, 1, 6);
    g_assert_cmpuint(count(game, &st_face_step), ==, counts);
    if (counts)
      g_assert_cmpint(table_counter(game->table, "gun")->facing, ==, 90);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tactics/finds-the-bridge", test_finds_the_bridge);
  g_test_add_func("/tactics/slow-units-arrive", test_slow_units_arrive);
  g_test_add_func("/tactics/takes-cover", test_takes_cover);
  g_test_add_func("/tactics/concentrates-fire", test_concentrates_fire);
  g_test_add_func("/tactics/picks-the-weapon-and-the-leader", test_picks_the_weapon_and_the_leader);
  g_test_add_func("/tactics/keeps-points-for-defence", test_keeps_points_for_defence);
  g_test_add_func("/tactics/spends-points-that-are-of-no-later-use",
                  test_spends_points_that_are_of_no_later_use);
  g_test_add_func("/tactics/rallies-under-a-leader", test_rallies_under_a_leader);
  g_test_add_func("/tactics/ranges-in", test_ranges_in);
  g_test_add_func("/tactics/spares-its-own-men", test_spares_its_own_men);
  g_test_add_func("/tactics/fakes-move-as-hidden-squads-do", test_fakes_move_as_hidden_squads_do);
  g_test_add_func("/tactics/holds-its-objective", test_holds_its_objective);
  g_test_add_func("/tactics/hunts-without-objectives", test_hunts_without_objectives);
  g_test_add_func("/tactics/careful-keeps-its-secret-longer", test_careful_keeps_its_secret_longer);
  g_test_add_func("/tactics/keeps-to-its-farmhouse", test_keeps_to_its_farmhouse);
  g_test_add_func("/tactics/fires-at-the-enemy-under-its-nose",
                  test_fires_at_the_enemy_under_its_nose);
  g_test_add_func("/tactics/a-leaders-company-tells-no-flag-from-another",
                  test_a_leaders_company_tells_no_flag_from_another);
  g_test_add_func("/tactics/a-gun-turns-to-the-enemy-where-facing-counts",
                  test_a_gun_turns_to_the_enemy_where_facing_counts);
  return g_test_run();
}
