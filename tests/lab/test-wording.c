#include "procedures/wording.h"
#include "support/fixture.h"

#define RULES                                                                                      \
  "<rules version='2' extends='suppression'><constant id='save' value='5'/>"                       \
  "<track id='shock' name='Shock'/><status id='dazed' name='Dazed'/>"                              \
  "<trait id='veteran' name='Veteran'/><procedure id='mine' name='Mine'>"                          \
  "<roll id='hits' name='To hit' dice='4D6' needs='4+' count='6'/>"                                \
  "<roll id='die' name='Luck' dice='D6' needs='4+'/>%s</procedure></rules>"

/* The sentence of the last of those lines, or of the last that is within it. */
static void
assert_says(const char *lines, const char *sentence)
{
  g_autofree char *xml = g_strdup_printf(RULES, lines);
  g_autoptr(StDocument) document = fixture_parse(xml);
  g_auto(StWording) wording = {.rules = document->rules};
  const StNode *line = &st_rules_procedure(document->rules->tree, ID("mine"))->node;

  while (line->last)
    line = line->last;
  g_assert_cmpstr(st_word_line(&wording, (const StStatement *)line), ==, sentence);
}

static void
test_conditions(void)
{
  static const char *const cases[][2] = {
      {"range over reach / 2", "the range is over half of the greatest range"},
      {"not range at most 8in", "the range is over 8 in"},
      {"cover != 0 and not moved",
       "the target’s cover is not 0 and the unit has not moved in this turn"},
      {"not (target.pinned or target.dazed)",
       "the target is not pinned and the target is not “Dazed”"},
      {"veteran and (flank or rear)",
       "the unit has “Veteran” and (the target shows its flank or the target shows its rear)"},
      {"reaction and not (veteran and dazed)",
       "it is a reaction and (the unit lacks “Veteran” or the unit is not “Dazed”)"},
      {"target.terrain in (woods, stone-building)",
       "the target’s terrain is one of Woods, Stone building"},
      {"not unit.type = rifle", "the unit’s type is not Rifle squad"},
      {"target.status at least routed", "the target’s status is at least routed"},
      {"hits", "“To hit” has any success"},
      {"hits under 1", "“To hit” has no success"},
      {"hits at most 0", "“To hit” has no success"},
      {"hits at least 1", "“To hit” has any success"},
      {"hits = 1", "the number of successes in “To hit” is 1"},
      {"not die", "“Luck” fails"},
      {"hits.count > save", "the dice counted in “To hit” is over 5"},
      {"shock > 2 * (quality - 1)", "the unit’s Shock is over 2 × (the unit’s quality − 1)"},
      {"rules.mechanisms.morale is not none and target.in.smoke", "the target is in “Smoke”"},
      {"rules.suppression.rout-factor > 2 or height > 0", "the height above the target is over 0"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *line = g_strdup_printf("<stop when='%s'/>", cases[i][0]);
    g_autofree char *sentence = g_strdup_printf("Stop here if %s.", cases[i][1]);

    assert_says(line, sentence);
  }
  assert_says("<stop when='rules.mechanisms.morale is none and hits'/>", NULL);
  assert_says("<stop when='save = 5 or hits'/>", "Stop here.");
}

static void
test_lines(void)
{
  static const char *const cases[][2] = {
      {"<roll id='r' dice='hits D6' needs='save+' by='target' fails-on='1'/>",
       "The target secretly rolls a D6 for each success in “To hit”. A die succeeds on 5 or more. "
       "A natural 1 always fails."},
      {"<roll id='r' dice='3d10 + 1' keep='lowest 2' explode='9 10' cap='2' public='true'/>",
       "Openly roll 3D10 + 1. A die that shows 9, 10 earns a further die, up to 2 in a row. Keep "
       "the lowest 2."},
      {"<roll id='r' dice='D6'><modifier by='-cover' when='moved'/></roll>",
       "−1 for each point of the target’s cover if the unit has moved in this turn."},
      {"<roll id='r' dice='8D6'><modifier times='1/2'/></roll>", "× 1/2 on the number of dice."},
      {"<lookup table='effect-table' row='7' column='4'><modifier "
       "by='rules.effect-table.armour'/></lookup>",
       "2 columns left."},
      {"<change track='target.figures' by='die - hits'/>",
       "Take the successes in “To hit” − the successes in “Luck” from the target’s figures."},
      {"<change track='unit.shock' by='-(hits + 1)'/>",
       "Take the successes in “To hit” + 1 from the unit’s Shock."},
      {"<change track='unit.shock' by='-hits + 1'/>",
       "Add −the successes in “To hit” + 1 to the unit’s Shock."},
      {"<change track='unit.shock' by='-hits + (die)'/>",
       "Add −the successes in “To hit” + (the successes in “Luck”) to the unit’s Shock."},
      {"<change track='unit.status' by='-1'/>", "Make the unit’s status one step better."},
      {"<number id='n' value='ceil(min(quality, 3) / 2)'/>",
       "This is (the lower of the unit’s quality and 3) ÷ 2 (rounded up)."},
      {"<place marker='smoke' at='unit' radius='2cm'/>",
       "Place “Smoke” at the unit. Its radius is 2 cm."},
      {"<number id='shift' name='Dusk' value='-1'/><call procedure='effect-table-fire'/>",
       "Carry out “Fire on the effect table”. Use “Dusk” as its column shift."},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_says(cases[i][0], cases[i][1]);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/wording/conditions", test_conditions);
  g_test_add_func("/wording/lines", test_lines);
  return g_test_run();
}
