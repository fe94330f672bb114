/* What each side learns of actions, markers, tracks and added units. */
#include "model/replay.h"
#include "support/copies.h"
#include "support/free-game.h"

#include <string.h>

static void
test_secret_steps_leave_no_trace(void)
{
  for (guint32 seed = 1; seed <= 12; seed++) {
    g_autofree char *plain = free_game_dup_xml((FreeGame){seed, 0, 80, 6});
    g_autofree char *twin = free_game_dup_xml((FreeGame){seed, seed + 100, 80, 6});
    g_autofree char *seen = copy_dup_xml(plain, "red"), *seen_in_twin = copy_dup_xml(twin, "red");
    g_autofree char *own = copy_dup_xml(twin, "blue");

    g_assert_cmpstr(seen_in_twin, ==, seen);
    g_assert_nonnull(strstr(own, "hidden='true'"));
    g_assert_null(strstr(own, "A trap."));
  }
}

/* A sum that does not depend on ids or order. */
static double
weigh_what_shows(const StPosition *position, StId viewer)
{
  double weight = 0;

  ST_EACH_MARKER(placed, position)
    if (!placed->marker->hidden || placed->side->id == viewer)
      weight += (placed->marker->piece.at.x + 2000 * placed->marker->piece.at.y) *
                (double)(strlen(placed->marker->type) + 10 * st_side_index(placed->side));
  ST_EACH_COUNTER(counter, position) {
    StTracks tracks = st_position_tracks(position, counter);

    if (!st_counter_shows(counter))
      continue;
    weight += counter->at.x + 2000 * counter->at.y;
    for (guint i = 0; i < tracks.n; i++)
      weight += tracks.items[i].value * counter->at.x * (double)strlen(tracks.items[i].name);
  }
  return weight;
}

static void
test_a_copy_is_valid_and_shows_the_same_table(void)
{
  for (guint32 seed = 1; seed <= 12; seed++) {
    const char *side = seed % 2 ? "red" : "blue";
    g_autofree char *xml = free_game_dup_xml((FreeGame){seed, seed, 150, 6});
    g_autofree char *text = copy_dup_xml(xml, side);
    g_autoptr(StDocument) game = fixture_parse(xml), copy = fixture_parse(text);
    g_autoptr(StReplay) truth = st_replay_new(game), seen = st_replay_new(copy);

    st_replay_seek(truth, G_MAXUINT);
    st_replay_seek(seen, G_MAXUINT);
    g_assert_cmpfloat(weigh_what_shows(seen->after, ID(side)), ==,
                      weigh_what_shows(truth->after, ID(side)));
  }
}

/* The steps of Red's copy. */
static void
assert_red_sees(const char *steps, const char *wanted)
{
  g_autofree char *xml = g_strconcat(
      "<game version='2'><scenario version='2' rules='none'><map width='900' height='900'/>"
      "<side id='red'><unit id='r' type='rifle' at='1,1'/></side><side id='blue'>"
      "<hip id='h' number='1' at='5,5'><unit id='b' name='Ambush' type='mortar'/></hip>"
      "<marker id='mines-7' type='mines' hidden='true' at='9,9'/></side></scenario>",
      steps, "</game>", NULL);
  g_autofree char *seen = copy_dup_steps(xml, "red");

  g_assert_cmpstr(seen, ==, wanted);
}

static void
test_a_hidden_unit_shows_only_its_effects(void)
{
  assert_red_sees("<action name='Smoke' by='b' aim='7,7' dice='3'>"
                  "<track unit='b' name='rounds' value='1'/>"
                  "<place><marker id='third' type='smoke' at='8,8'/></place></action>",
                  "<action name=''><place side='blue'><marker id='marker-1' type='smoke' at='8,8'/>"
                  "</place></action>");
}

static void
test_a_revealed_unit_shows_its_tracks_but_not_their_past(void)
{
  assert_red_sees("<action name='Waits' by='b'><track unit='b' name='nerve' value='2'/>"
                  "<track unit='b' name='shock' value='0'/></action>"
                  "<action name='Stands up' by='b'><reveal counter='h'/></action>",
                  "<action name='Stands up' by='unit-1'><reveal counter='flag-1'>"
                  "<unit id='unit-1' name='Ambush' type='mortar'/></reveal>"
                  "<track unit='unit-1' name='nerve' value='2'/></action>");
}

static void
test_a_marker_that_is_revealed_keeps_its_side(void)
{
  assert_red_sees("<move counter='r' path='9,9'><place><marker id='mines-7' type='mines' at='9,9'/>"
                  "</place></move><action name='Cleared'><remove marker='mines-7'/></action>",
                  "<move counter='r' path='9,9'><place side='blue'>"
                  "<marker id='marker-1' type='mines' at='9,9'/></place></move>"
                  "<action name='Cleared'><remove marker='marker-1'/></action>");
}

static void
test_an_alias_avoids_the_side_s_own_later_ids(void)
{
  assert_red_sees(
      "<action name='A' side='blue'><place><marker id='x' type='wire' at='2,2'/></place></action>"
      "<action name='B' by='r'><place><marker id='marker-1' type='wire' "
      "at='3,3'/></place></action>",
      "<action name='A' side='blue'><place side='blue'><marker id='marker-2' type='wire' at='2,2'/>"
      "</place></action><action name='B' by='r'><place side='red'>"
      "<marker id='marker-1' type='wire' at='3,3'/></place></action>");
}

static void
test_a_hidden_unit_leaves_as_its_flag(void)
{
  assert_red_sees("<exit counter='b'/>", "<exit counter='flag-1'/>");
  assert_red_sees("<action name='Slips off'><remove unit='b'/></action>", "");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/open-log/secret-steps", test_secret_steps_leave_no_trace);
  g_test_add_func("/open-log/same-table", test_a_copy_is_valid_and_shows_the_same_table);
  g_test_add_func("/open-log/hidden-unit", test_a_hidden_unit_shows_only_its_effects);
  g_test_add_func("/open-log/tracks", test_a_revealed_unit_shows_its_tracks_but_not_their_past);
  g_test_add_func("/open-log/revealed-marker", test_a_marker_that_is_revealed_keeps_its_side);
  g_test_add_func("/open-log/aliases", test_an_alias_avoids_the_side_s_own_later_ids);
  g_test_add_func("/open-log/leaving", test_a_hidden_unit_leaves_as_its_flag);
  return g_test_run();
}
