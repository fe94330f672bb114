#include "base/arrays.h"
#include "lab/rule-changes.h"
#include "support/table.h"

static StDocument *
draft(const char *changes)
{
  g_autofree char *xml =
      g_strdup_printf("<rules version='2' name='draft' extends='suppression'>%s</rules>", changes);

  return fixture_parse(xml);
}

/* `expected` has a line for each change, as "part | text". */
static void
assert_changes(const char *before, const char *after, const char *expected)
{
  g_autoptr(StDocument) was = draft(before);
  g_autoptr(StDocument) now = draft(after);
  g_autoptr(GArray) changes = st_rules_dup_changes(was->rules, now->rules);
  g_autoptr(GString) text = g_string_new(NULL);

  for (ST_ITEMS(const StRuleChange, change, changes))
    g_string_append_printf(text, "%s%s | %s", text->len > 0 ? "\n" : "", change->part,
                           change->text);
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_figures(void)
{
  assert_changes(
      "", "<scatter-die area-length='5cm'/><unit-type id='rifle' firepower='3'/>",
      "Artillery by Scatter Die | “Length of the impact area” is now 5 cm, instead of 12 cm.\n"
      "Unit Types | Rifle squad: “Firepower” is now 3, instead of 2.");
  assert_changes("", "<unit-type id='tank' without='road-move'/>",
                 "Unit Types | Tank: “Road move” is no longer set. It was 16 in.");
  assert_changes("", "<unit-type id='rifle' melee-power='5'/>",
                 "Unit Types | Rifle squad: “Revised melee power” is now 2, instead of 3.");
}

static void
test_what_is_not_in_use(void)
{
  assert_changes("", "<leader-roll free-actions='2'/><description>Other words</description>", "");
  assert_changes(
      "", "<mechanisms sequence='leader-roll'/>",
      "Mechanisms | “Who acts” is now Leader roll, instead of Command points.\n"
      "Leader Roll | New: Free actions: 1; Always fails on: 6; Quality with no leader: 2.");
}

static void
test_entries(void)
{
  assert_changes("",
                 "<terrain id='bog' name='Bog' cost='3'/><terrain id='railway' removed='true'/>",
                 "Terrains | New: Bog (Cost on foot: 3).\nTerrains | Gone: Railway.");
}

static void
test_cells(void)
{
  assert_changes("", "<effect-table><row roll='7' cells='- - - - 3 4 7 12 17'/></effect-table>",
                 "Effect Table | Roll 7: The cell under 2 is now 3, instead of 2.");
}

#define FIRE_RULE(lines) "<procedure id='fire' name='Fire'>" lines "</procedure>"
#define HITS(needs, modifiers)                                                                     \
  "<roll id='hits' name='To hit' dice='firepower D6' needs='" needs "'>" modifiers "</roll>"
#define HARM "<change track='target.suppression' by='hits'/>"
#define COVER "<modifier name='Cover' by='-1' when='cover > 0'/>"

static void
test_procedures(void)
{
  assert_changes(
      FIRE_RULE(HITS("3+", "") HARM), FIRE_RULE(HITS("4+", COVER) HARM),
      "Procedure: Fire | Roll “To hit”: Secretly roll a D6 for each point of the firepower. A die "
      "succeeds on 4 or more. Before: Secretly roll a D6 for each point of the firepower. A die "
      "succeeds on 3 or more.\n"
      "Procedure: Fire | Roll “To hit”: New: Cover: −1 if the target’s cover is over 0.");
  assert_changes(FIRE_RULE(HITS("3+", "") HARM "<reveal/>"),
                 FIRE_RULE(HITS("3+", "") "<reveal/>" HARM),
                 "Procedure: Fire | Its lines are in another order.");
  assert_changes(FIRE_RULE(HITS("3+", "") HARM "<reveal/>"), FIRE_RULE(HITS("3+", "") HARM),
                 "Procedure: Fire | Gone: The target is revealed.");
}

static void
test_notes(void)
{
  g_autoptr(StDocument) was = draft("");
  g_autoptr(StDocument) now = draft("<unit-type id='rifle' firepower='4'/>");
  g_autofree char *same = st_rules_dup_change_notes(was->rules, was->rules);
  g_autofree char *notes = st_rules_dup_change_notes(was->rules, now->rules);

  g_assert_cmpstr(same, ==, "No rule that is in use differs between “draft” and “draft”.\n");
  assert_has_words(
      notes,
      "\n\nUnit Types\n- Rifle squad: “Firepower” is now 4, instead of 2.\n\nWhat that does\n");
  assert_has_words(notes, "Fire changes most for “Rifle squad”");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rule-changes/figures", test_figures);
  g_test_add_func("/rule-changes/what-is-not-in-use", test_what_is_not_in_use);
  g_test_add_func("/rule-changes/entries", test_entries);
  g_test_add_func("/rule-changes/cells", test_cells);
  g_test_add_func("/rule-changes/notes", test_notes);
  g_test_add_func("/rule-changes/procedures", test_procedures);
  return g_test_run();
}
