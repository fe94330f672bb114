#include "support/table.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>

#define RULES(changes) "<rules version='1' extends='suppression'>" changes "</rules>"
#define SCATTER(bands) RULES("<scatter-die>" bands "</scatter-die>")
#define ROW(roll, cells)                                                                           \
  RULES("<effect-table><row roll='" roll "' cells='" cells "'/></effect-table>")

/* `validate` fails the first file, with those words. The second may be NULL. */
static void
assert_invalid(const char *first, const char *second, const char *words)
{
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *a = g_build_filename(folder, "a.xml", NULL);
  g_autofree char *b = g_build_filename(folder, "b.xml", NULL);
  const char *argv[] = {g_getenv("SANDTABLE_CLI"), "validate", a, NULL};
  g_autofree char *said = NULL;
  int status;

  g_assert_true(g_file_set_contents(a, first, -1, NULL));
  g_assert_true(g_file_set_contents(b, second ? second : "", -1, NULL));
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                             NULL, &said, &status, NULL));
  g_assert_cmpint(WEXITSTATUS(status), ==, 1);
  assert_has_words(said, ".xml:1: error: ");
  assert_has_words(said, words);
  g_assert_cmpint(g_remove(a) | g_remove(b) | g_rmdir(folder), ==, 0);
}

static void
assert_fault(const char *xml, const char *words)
{
  assert_one_error(xml, words);
  assert_invalid(xml, NULL, words);
}

static void
test_bands(void)
{
  assert_one_error(SCATTER("<band from='760m' die='6'/><band from='0m' to='760m' die='3'/>"), NULL);
  assert_fault(SCATTER("<band from='0m' to='750m' die='3'/><band from='760m' die='6'/>"),
               "nothing covers 750m to 760m");
  assert_fault(SCATTER("<band from='0m' to='760m' die='3'/><band from='750m' die='6'/>"),
               "overlaps");
  assert_fault(SCATTER("<band from='10m' die='3'/>"), "nothing covers 0m to 10m");
  assert_fault(SCATTER("<band from='0m' to='750m' die='3'/>"), "past the last band");
  assert_fault(SCATTER("<band from='0m' to='750m' die='3'/><band from='75cm' die='6'/>"),
               "one unit for both");
  assert_fault(SCATTER("<band from='0m' die='4'/>"), "not one of the stages");
  assert_fault(
      RULES(
          "<spotting><band from='0cm' to='9cm' roll='5'/><band from='10cm' roll='1'/></spotting>"),
      "gap");
}

static void
test_table_is_monotonic(void)
{
  assert_fault(ROW("12", "- - - - - - - 2 1"), "column 9 does less harm than column 8");
  assert_fault(ROW("12", "- - - - - - - 1 9"), "a roll of 12 does more harm than a roll of 11");
  assert_fault(ROW("12", "- - 1"), "has 3 cells");
  assert_fault(RULES("<effect-table columns='- - - 1 2 8 4 16 32'/>"), "must rise");
}

static void
assert_fault_without(const char *start, const char *end, const char *words)
{
  g_autoptr(StDocument) whole = fixture_parse(RULES("<mechanisms artillery='hex-accuracy'/>"));
  g_autofree char *xml = fixture_dup_xml(whole->rules->tree);
  char *from = strstr(xml, start), *to = strstr(from, end) + strlen(end);

  memmove(from, to, strlen(to) + 1);
  assert_fault(g_strdelimit(xml, "\n", ' '), words);
}

static void
test_missing_parts(void)
{
  assert_fault_without("<row roll=\"7\"", "/>", "no row for a roll of 7");
  assert_fault_without("<nation id=\"other\"", "/>", "no row for the nation “other”");
  assert_fault_without("pin-factor=", " ", "lacks these values: pin-factor");
}

static void
test_unknown_types(void)
{
  assert_fault(RULES("<unit-type id='rifel' firepower='3'/>"), "unknown type “rifel”");
  assert_fault(RULES("<terrain id='sand' name='Sand' like='dune'/>"), "unknown type “dune”");
}

static void
test_other_nonsense(void)
{
  assert_fault(RULES("<suppression pin-factor='3'/>"), "rout before it is pinned");
  assert_fault(RULES("<mechanisms sequence='command-dice'/><command-dice phases='9'/>"),
               "phase 10");
}

static void
test_extends(void)
{
  assert_invalid("<rules version='1' extends='b.xml'/>", "<rules version='1' extends='a.xml'/>",
                 "circle");
  assert_invalid("<rules version='1' extends='a.xml'/>", NULL, "circle");
  assert_invalid("<rules version='1' extends='supression'/>", NULL, "no ruleset called");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/check-rules/bands", test_bands);
  g_test_add_func("/check-rules/table-is-monotonic", test_table_is_monotonic);
  g_test_add_func("/check-rules/missing-parts", test_missing_parts);
  g_test_add_func("/check-rules/unknown-types", test_unknown_types);
  g_test_add_func("/check-rules/other-nonsense", test_other_nonsense);
  g_test_add_func("/check-rules/extends", test_extends);
  return g_test_run();
}
