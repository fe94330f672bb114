/* Seeded procedures, sound and damaged. None may crash, and a sound one's exact odds must be those
 * of playing it with every fall of its dice. FUZZ_SEED and FUZZ_ROUNDS set a longer run. */
#include "support/asking.h"

typedef struct {
  GRand *random;
  GString *xml;
  int n_ids, n_rolls;
  gboolean damages;
} Writer;

static int
up_to(Writer *writer, int n)
{
  return g_rand_int_range(writer->random, 0, n);
}

static const char *
any_of(Writer *writer, const char *const *words)
{
  return words[up_to(writer, (int)g_strv_length((char **)words))];
}

static void
write_expression(Writer *writer, int depth)
{
  GString *xml = writer->xml;
  int kind = up_to(writer, depth > 0 ? 7 : 3);

  if (writer->damages && up_to(writer, 25) == 0)
    g_string_append(
        xml, any_of(writer,
                    ST_WORDS("(", ")", ",", "-", "+", ".", "é", "−", " not ", " in ", "D6", "D(",
                             "2cm", "range", "unit.type", "hits-on", "rules.", "rules.melee.reach",
                             "1e999", "999999999999999999999", "if(", " ", "=", "unit.s", "v9")));
  if (kind == 0 || (kind == 1 && writer->n_ids == 0)) {
    g_string_append_printf(xml, "%d", up_to(writer, 4));
  } else if (kind == 1) {
    g_string_append_printf(xml, "v%d", up_to(writer, writer->n_ids));
  } else if (kind == 2) {
    g_string_append(
        xml, any_of(writer, ST_WORDS("target.figures", "target.status", "unit.t", "target.t",
                                     "target.suppression", "unit.s", "cover", "target.pinned")));
  } else {
    g_string_append(xml, kind == 3   ? any_of(writer, ST_WORDS("min(", "max("))
                         : kind == 4 ? "floor("
                                     : "(");
    write_expression(writer, depth - 1);
    g_string_append(xml, kind == 3 ? ", "
                                   : any_of(writer, ST_WORDS(" + ", " - ", " * ", " / ", " > ",
                                                             " = ", " and ", " or ")));
    write_expression(writer, depth - 1);
    g_string_append_c(xml, ')');
  }
}

/* Each @ is an expression, and each $ a new id. */
static void
write_line(Writer *writer, const char *pattern)
{
  int n_ids = writer->n_ids;

  for (; *pattern; pattern++) {
    if (*pattern == '@')
      write_expression(writer, 2);
    else if (*pattern == '$')
      g_string_append_printf(writer->xml, "v%d", n_ids++);
    else
      g_string_append_c(writer->xml, *pattern);
  }
  writer->n_ids = n_ids;
}

static void
write_lines(Writer *writer, gboolean may_call)
{
  const char *const *rolls = ST_WORDS(
      "<roll id='$' dice='D3' when='@'/>", "<roll id='$' dice='min(abs(@), 2) D2' needs='@+'/>",
      "<roll id='$' dice='2D2' keep='highest'><modifier by='@' when='@'/></roll>",
      "<roll id='$' dice='D2' explode='2' cap='1' count='1'/>");
  const char *const *others = ST_WORDS(
      "<number id='$' value='@' least='@' when='@'><modifier times='@'/></number>",
      "<change track='target.figures' by='-@'/>",
      "<change track='target.suppression' by='@' when='@'/>", "<change track='unit.t' to='@'/>",
      "<change track='target.t' by='@'/>", "<inflict status='s' on='unit' when='@'/>",
      "<inflict status='routed' when='@'/>", "<lift status='routed' from='target'/>",
      "<stop when='@'/>", "<lookup id='$' table='t' row='@' column='@'><modifier by='@'/></lookup>",
      "<place marker='smoke' when='@'/>");

  writer->n_ids = 0;
  for (int i = up_to(writer, 6); i >= 0; i--) {
    if (writer->n_rolls < 3 && up_to(writer, 3) == 0) {
      writer->n_rolls++;
      write_line(writer, any_of(writer, rolls));
    } else if (may_call && up_to(writer, 6) == 0) {
      write_line(writer, "<call procedure='q' for='target' when='@'/>");
      may_call = FALSE;
    } else {
      write_line(writer, any_of(writer, others));
    }
  }
}

static void
write_rules(Writer *writer)
{
  g_string_assign(writer->xml,
                  "<track id='t' least='-2' most='5'/><status id='s'/><table id='t' columns='0 2'>"
                  "<row heading='0' cells='- 1K'/><row heading='2-3' cells='2 S'/><result "
                  "code='S'><stop/></result>"
                  "<result code='#K'><change track='target.figures' "
                  "by='-amount'/></result></table><procedure id='q'>");
  writer->n_rolls = 0;
  write_lines(writer, FALSE);
  g_string_append(writer->xml, "</procedure><procedure id='p'>");
  write_lines(writer, TRUE);
  g_string_append(writer->xml, "</procedure>");
}

typedef struct {
  const StRoutine *routine;
  StSetting setting;
  StOutcomes *solved;
} Comparison;

static int
place_of(const double *values, gconstpointer data)
{
  const Comparison *comparison = data;

  for (guint i = 0; i < comparison->solved->n; i++) {
    guint same = 0;

    while (same < comparison->routine->effects->len &&
           st_outcome_values(comparison->solved, i)[same] == values[same])
      same++;
    if (same == comparison->routine->effects->len)
      return (int)i;
  }
  return -1;
}

static int
play(StDice *dice, gconstpointer data)
{
  const Comparison *comparison = data;
  const GArray *effects = comparison->routine->effects;
  g_auto(StRun) run = st_routine_run(comparison->routine, st_setting_facts(&comparison->setting),
                                     dice, (StRoll){0});
  g_autofree double *values = g_new0(double, effects->len + 1);

  for (guint i = 0; i < effects->len; i++)
    values[i] = run.values[g_array_index(effects, StEffect, i).value];
  return place_of(values, comparison);
}

static void
compare_odds(const StRuleset *rules, int figures)
{
  const StGiven given[] = {{ST_FACT_FIGURES, ST_WHO_TARGET, figures, NULL},
                           {ST_FACT_COVER, ST_WHO_TARGET, figures % 3, NULL}};
  Comparison comparison = {st_program_routine(st_ruleset_program(rules), "p"),
                           {rules, 10, .given = given, .n_given = G_N_ELEMENTS(given)},
                           NULL};
  g_autoptr(StOutcomes) solved = comparison.solved =
      st_setting_outcomes(&comparison.setting, comparison.routine);
  g_autoptr(StOdds) counted = st_outcomes_dup_odds(solved, place_of, &comparison);
  g_autoptr(StOdds) played = st_exact_odds(play, &comparison);

  g_assert_cmpuint(counted->len, ==, played->len);
  for (guint i = 0; i < counted->len; i++) {
    g_assert_cmpint(g_array_index(played, StChance, i).outcome, ==, (int)i);
    g_assert_true(mpq_equal(g_array_index(counted, StChance, i).chance,
                            g_array_index(played, StChance, i).chance));
  }
}

static guint
setting_of(const char *name, guint usual)
{
  return g_getenv(name) ? (guint)g_ascii_strtoull(g_getenv(name), NULL, 10) : usual;
}

static void
test_random_procedures(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(setting_of("FUZZ_SEED", 1));
  g_autoptr(GString) xml = g_string_new(NULL);
  guint n_refused = 0;

  for (guint round = 0; round < setting_of("FUZZ_ROUNDS", 200); round++) {
    Writer writer = {random, xml, .damages = round % 2 == 1};

    write_rules(&writer);
    if (g_test_verbose())
      g_test_message("%s", xml->str);

    g_autoptr(StRuleset) rules = rules_with(xml->str);
    const StProblems *problems = st_ruleset_program(rules)->problems;

    g_assert_cmpstr(
        writer.damages || problems->len == 0 ? NULL : st_problems_first_error(problems)->message,
        ==, NULL);
    for (guint i = 0; i < problems->len; i++)
      g_assert_true(g_utf8_validate(((const StProblem *)problems->pdata[i])->message, -1, NULL));
    n_refused += problems->len > 0;
    for (int figures = 2; figures <= 4 && !writer.damages; figures++)
      compare_odds(rules, figures);

    /* What has errors means nothing, but is still safe to ask. */
    st_outcomes_unref(st_setting_outcomes(&(StSetting){.rules = rules, .scale = 10},
                                          st_program_routine(st_ruleset_program(rules), "p")));
  }
  g_assert_cmpuint(n_refused, >, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/random-procedures/odds-agree-with-play", test_random_procedures);
  return g_test_run();
}
