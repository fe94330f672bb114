/* Red's copy of single steps, to the letter. What it has and lacks is listed in file-formats.md. */
#include "support/copies.h"
#include "support/table.h"

typedef struct {
  const char *red, *blue; /* beside the rifle squads "r" and "open" */
  const char *rules;      /* changes to suppression */
} Forces;

#define FORCES(...) (&(const Forces){__VA_ARGS__})
#define HIDDEN(units) HIP("h", "1", "50,50", units)
#define IN(id, type) UNIT(id, type, "")
#define MORTAR FORCES(.blue = HIDDEN(IN("b", "mortar")))
#define IN_SECRET(effects) "<action name='Waits' side='blue' secret='true'>" effects "</action>"
#define SPOT(target, effects) "<spot by='r' target='" target "'>" effects "</spot>"
#define LOOK(target) "<spot by='r' target='" target "'/>"
#define SHOWS_MORTAR "<reveal counter='flag-1'><unit id='unit-3' type='mortar'/></reveal>"

/* Blue's squad is "unit-1" to Red, and Green's is the next. */
static char *
dup_seen(const Forces *forces, const char *steps)
{
  g_autofree char *xml = g_strdup_printf(
      "<game version='2'><scenario version='2'><map width='900' height='900'/>"
      "<side id='red'>" RIFLE("r", "1,1") "%s</side><side id='blue'>" RIFLE(
          "open", "9,9") "%s</side>"
                         "<side id='green'>" RIFLE(
                             "g",
                             "5,5") "</side></scenario>"
                                    "<rules version='2' extends='suppression'>%s</rules>%s</game>",
      forces->red ? forces->red : "", forces->blue ? forces->blue : "",
      forces->rules ? forces->rules : "", steps);

  return copy_dup_steps(xml, "red");
}

static void
assert_seen(const Forces *forces, const char *steps, const char *wanted)
{
  g_autofree char *seen = dup_seen(forces, steps);

  g_assert_cmpstr(seen, ==, wanted);
}

static void
assert_seen_whole(const Forces *forces, const char *steps)
{
  assert_seen(forces, steps, steps);
}

static void
test_reveals(void)
{
  assert_seen(MORTAR,
              SPOT("h", "<reveal counter='h' extent='type'/><reveal counter='h' extent='type'/>"),
              SPOT("flag-1", "<reveal counter='flag-1' extent='type' types='mortar'/>"));
  assert_seen(
      FORCES(.blue = HIDDEN(IN("b", "mortar") IN("c", "tank"))),
      SPOT("h", "<reveal counter='h' unit='b'/>"),
      SPOT("flag-1",
           "<reveal counter='flag-1' unit='unit-3'><unit id='unit-3' type='mortar'/></reveal>"));
  assert_seen(MORTAR, SPOT("h", "<reveal counter='h' extent='type'/><reveal counter='h'/>"),
              SPOT("flag-1", SHOWS_MORTAR));
  assert_seen(MORTAR, SPOT("h", "<reveal counter='h'/>") SPOT("open", "<reveal counter='h'/>"),
              SPOT("flag-1", SHOWS_MORTAR) LOOK("unit-1"));
}

static void
test_stacked_flags_open_in_no_telling_order(void)
{
  const char *both = SPOT("open", "<reveal counter='h'/><reveal counter='k'/>");
  g_autofree char *seen = dup_seen(FORCES(.blue = HIDDEN(IN("a", "leader") IN("b", "tank"))
                                              HIP("k", "2", "50,50", IN("c", "mortar"))),
                                   both);

  assert_seen(FORCES(.blue = HIDDEN(IN("b", "tank") IN("a", "leader"))
                         HIP("k", "2", "50,50", IN("c", "mortar"))),
              both, seen);
}

static void
test_own_flags_are_listed_in_one_order(void)
{
  const Forces *fakes = FORCES(.red = FAKE("e", "3,3") FAKE("f", "3,3"));
  g_autofree char *seen = dup_seen(
      fakes, "<spot by='open' target='e'><reveal counter='e'/><reveal counter='f'/></spot>");

  assert_has_words(seen, "<reveal counter='f'/>");
  assert_seen(fakes, "<spot by='open' target='e'><reveal counter='f'/><reveal counter='e'/></spot>",
              seen);
}

static void
test_targets(void)
{
  assert_seen(MORTAR, "<fire by='g' target='b'><reveal counter='h'/></fire>",
              "<fire by='unit-2' target='flag-1'>" SHOWS_MORTAR "</fire>");
  assert_seen(FORCES(.red = HIDDEN(IN("mine", "tank"))), "<fire by='open' target='mine'/>",
              "<fire by='unit-1' target='mine'/>");
  assert_seen(FORCES(.red = FAKE("f", "3,3"), .blue = HIDDEN(IN("b", "mortar"))),
              "<spot by='b' target='r'><reveal counter='f'/></spot>",
              "<spot target='r'><reveal counter='f'/></spot>");
}

static void
test_only_the_last_of_a_step_s_changes_shows(void)
{
  assert_seen(
      MORTAR,
      SPOT(
          "open",
          "<condition unit='open' suppression='9' status='routed'/><condition unit='open' "
          "suppression='2'/>"
          "<track unit='open' name='shock' value='5'/><track unit='open' name='shock' value='1'/>"),
      SPOT("unit-1", "<condition unit='unit-1' suppression='2' status='routed'/><track "
                     "unit='unit-1' name='shock' value='1'/>"));
}

#define HURT(unit) "<condition unit='" unit "' suppression='2' status='fresh'/>"
#define SHOCK(unit) "<track unit='" unit "' name='shock' value='1'/>"

static void
test_a_revealed_unit_shows_its_state_once(void)
{
  assert_seen(
      MORTAR,
      SPOT("h", "<reveal counter='h'/><condition unit='b' suppression='2' at='60,50'/>" SHOCK(
                    "b") "<track unit='b' name='nerve' value='0'/>"),
      SPOT("flag-1", SHOWS_MORTAR
           "<condition unit='unit-3' suppression='2' status='fresh' at='60,50'/>" SHOCK("unit-3")));
  assert_seen(FORCES(.blue = HIDDEN(IN("b", "mortar")) HIP("k", "2", "80,80", IN("c", "tank"))),
              IN_SECRET(SHOCK("c") HURT("c")) SPOT("h", "<reveal counter='h'/>"),
              SPOT("flag-1", SHOWS_MORTAR));
}

#define ABOARD UNIT("p", "rifle", "aboard='t'")
#define SHOWN_ABOARD                                                                               \
  "<unit id='unit-3' type='truck'/><unit id='unit-4' type='rifle' aboard='unit-3'/>"

static void
test_passengers_show_their_state_with_their_carrier(void)
{
  const Forces *hidden = FORCES(.blue = HIDDEN(IN("t", "truck")) ABOARD);

  assert_seen(hidden, IN_SECRET(HURT("p")) SPOT("h", "<reveal counter='h'/>"),
              SPOT("flag-1", "<reveal counter='flag-1'>" SHOWN_ABOARD "</reveal>" HURT("unit-4")));
  assert_seen(hidden, IN_SECRET("<remove unit='p'/>") SPOT("h", "<reveal counter='h'/>"),
              SPOT("flag-1", "<reveal counter='flag-1'><unit id='unit-3' type='truck'/></reveal>"));
  assert_seen(FORCES(.blue = IN("t", "truck") ABOARD),
              IN_SECRET(HURT("p") SHOCK("t")) "<enter counter='t' at='0,9'/>",
              "<enter counter='unit-3' side='blue' at='0,9'>" SHOWN_ABOARD HURT("unit-4")
                  SHOCK("unit-3") "</enter>");
}

static void
test_a_facing_that_a_move_gives_is_left_to_the_move(void)
{
  assert_seen(FORCES(.blue = HIDDEN(IN("t", "tank"))),
              "<move counter='t' path='90,50'><reveal counter='h'/></move>",
              "<move counter='unit-3' path='90,50'><reveal counter='flag-1'><unit id='unit-3' "
              "type='tank'/></reveal></move>");
}

#define WORKING "dice='6 6' firepower='2' shift='1'"

static void
test_working_is_kept_unless_it_tells_of_the_concealed(void)
{
  assert_seen(FORCES(.red = HIDDEN(IN("lt", "leader"))),
              "<fire by='r' target='open' leader='lt' " WORKING "/>",
              "<fire by='r' target='unit-1' leader='lt' " WORKING "/>");
  assert_seen(MORTAR, "<fire by='r' target='open' " WORKING "><reveal counter='h'/></fire>",
              "<fire by='r' target='unit-1' dice='6 6'>" SHOWS_MORTAR "</fire>");
  assert_seen(MORTAR, "<fire by='r' target='open' leader='b' " WORKING "/>",
              "<fire by='r' target='unit-1' dice='6 6'/>");
  assert_seen(FORCES(.red = RIFLE("s", "1,1"), .blue = HIDDEN(IN("b", "mortar"))),
              "<fire by='r' with='b s' target='open'/>", "<fire by='r' target='unit-1' with='s'/>");
}

#define SECRET_ROLL(id) "<procedure id='" id "'><roll id='a' name='A' dice='2D6'/></procedure>"
#define SHELL(by, more, attack)                                                                    \
  "<artillery " by " mission='effect' aim='1,1' " more "impact='1,1'><attack target='r'" attack    \
  "/></artillery>"

static void
test_dice_that_no_roll_accounts_for_are_the_umpire_s(void)
{
  const Forces *own = FORCES(
          .red = IN("guns", "battery"),
          .rules = SECRET_ROLL("fire") SECRET_ROLL(
              "shell") "<action id='dig'><roll id='a' name='A' dice='D6' by='target'/></action>");

  assert_seen(own, "<fire by='open' target='r' dice='1 2'/>", "<fire by='unit-1' target='r'/>");
  assert_seen(own, "<order action='dig' by='r' dice='3'/>", "<order action='dig' by='r'/>");
  assert_seen(own, "<order action='dig' by='r'><roll name='A' count='1'/></order>",
              "<order action='dig' by='r'/>");
  assert_seen(own, SHELL("side='red' by='guns'", "dice='4' ", " dice='1 2'"),
              SHELL("side='red' by='guns'", "dice='4' ", ""));
}

#define MINES "<place><marker id='m' type='mines' hidden='true' at='7,7'/></place>"

static void
test_actions(void)
{
  assert_seen(MORTAR, "<action name='Shouts' by='open' target='r'/>",
              "<action name='Shouts' by='unit-1' target='r'/>");
  assert_seen(MORTAR, "<action name='Shouts' by='g' target='b'>" SHOCK("b") "</action>",
              "<action name='Shouts' by='unit-2' target='flag-1'/>");
  assert_seen(MORTAR, "<action name='Rests' by='open'/>", "<action name='Rests' by='unit-1'/>");
  assert_seen(MORTAR, "<action name='Throws' by='g' aim='50,50'>" SHOCK("b") "</action>",
              "<action name='Throws' by='unit-2' aim='50,50'/>");
  assert_seen(MORTAR, "<action name='Lays' by='open' aim='7,7'>" MINES "</action>", "");
  assert_seen(MORTAR, IN_SECRET("<score side='blue' points='4'/>" SHOCK("open")),
              "<action name=''>" SHOCK("unit-1") "<score side='blue' points='4'/></action>");
  assert_seen(MORTAR, IN_SECRET("<score side='blue' points='4'/>"),
              "<action name=''><score side='blue' points='4'/></action>");
}

static void
test_placings(void)
{
  assert_seen(FORCES(.blue = "<marker id='m' type='mines' at='2,2'/>"), IN_SECRET(MINES),
              "<action name=''><remove marker='marker-1'/></action>");
  assert_seen_whole(MORTAR, "<action name='Calls' by='r'><place side='red'><unit id='late' "
                            "type='tank'/></place></action>");
}

#define TAKES(id)                                                                                  \
  "<action name='Calls' by='r'><place side='red'><unit id='" id "' type='tank'/></place></action>"

static void
test_aliases_avoid_the_side_s_later_units(void)
{
  assert_seen(MORTAR, LOOK("h") TAKES("flag-1"), LOOK("flag-2") TAKES("flag-1"));
  assert_seen(MORTAR, LOOK("open") TAKES("unit-1"), LOOK("unit-2") TAKES("unit-1"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/step-secrets/reveals", test_reveals);
  g_test_add_func("/step-secrets/stacked-flags-open-in-no-telling-order",
                  test_stacked_flags_open_in_no_telling_order);
  g_test_add_func("/step-secrets/own-flags-are-listed-in-one-order",
                  test_own_flags_are_listed_in_one_order);
  g_test_add_func("/step-secrets/targets", test_targets);
  g_test_add_func("/step-secrets/only-the-last-of-a-step-s-changes-shows",
                  test_only_the_last_of_a_step_s_changes_shows);
  g_test_add_func("/step-secrets/a-revealed-unit-shows-its-state-once",
                  test_a_revealed_unit_shows_its_state_once);
  g_test_add_func("/step-secrets/passengers-show-their-state-with-their-carrier",
                  test_passengers_show_their_state_with_their_carrier);
  g_test_add_func("/step-secrets/a-facing-that-a-move-gives-is-left-to-the-move",
                  test_a_facing_that_a_move_gives_is_left_to_the_move);
  g_test_add_func("/step-secrets/working-is-kept-unless-it-tells-of-the-concealed",
                  test_working_is_kept_unless_it_tells_of_the_concealed);
  g_test_add_func("/step-secrets/dice-that-no-roll-accounts-for-are-the-umpire-s",
                  test_dice_that_no_roll_accounts_for_are_the_umpire_s);
  g_test_add_func("/step-secrets/actions", test_actions);
  g_test_add_func("/step-secrets/placings", test_placings);
  g_test_add_func("/step-secrets/aliases-avoid-the-side-s-later-units",
                  test_aliases_avoid_the_side_s_later_units);
  return g_test_run();
}
