/* All that the lab does between a keystroke in its form and new charts, but for GTK's own work. */
#include "base/arrays.h"
#include "benchmarks/timing.h"
#include "draw/chart-painter.h"
#include "io/document-file.h"
#include "lab/ideas.h"
#include "lab/procedure-charts.h"
#include "procedures/wording.h"
#include "support/workbench.h"

enum {
  WIDTH = 840
};

typedef struct {
  StRuleEditor *editor;
  StId procedure;
  const char *chart;
  const char *dice; /* typed into its first roll, or NULL to type into its name */
} Keystroke;

static void
paint(const StChart *chart)
{
  StChartLook look = {14, FALSE};
  double height = st_chart_height(chart, WIDTH, look);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, (int)height);
  cairo_t *cr = cairo_create(image);

  st_paint_chart(cr, (StRect){0, 0, WIDTH, height}, chart, look);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

static void
strike(gconstpointer data)
{
  const Keystroke *key = data;
  g_auto(StPartEdit) edit = st_part_edit_begin(key->editor);
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(GHashTable) given = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  StNode *procedure = (StNode *)st_rules_procedure(edit.whole, key->procedure);
  StNode *typed = key->dice ? st_node_child(procedure, &st_roll_statement) : procedure;

  st_field_set_text(&edit, typed, st_element_field(typed->element, key->dice ? "dice" : "name"),
                    key->dice ? key->dice : "Typed", NULL);

  g_autoptr(StRuleset) rules = st_part_edit_dup_rules(&edit, problems);
  g_auto(StWording) wording = {.rules = rules};
  StChartQuestion question = {st_node_id(procedure), .given = given};

  ST_EACH_BELOW(line, procedure)
    st_word_line(&wording, (StStatement *)line);
  st_chart_question_read(&question, key->chart);

  g_autoptr(StProcedureCharts) charts = st_procedure_charts_new(rules, edit.base, &question, NULL);

  paint(charts->trend);
  paint(charts->spread);
}

int
main(void)
{
  g_autofree char *path =
      g_build_filename(g_getenv("G_TEST_SRCDIR"), "data/rules/buckets.rules.xml", NULL);
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRuleEditor) buckets = st_rule_editor_new(st_document_open(path, problems));
  StId fire = g_intern_static_string("fire");

  for (ST_POINTERS(const StRules, idea, st_ideas())) {
    g_autoptr(StRuleEditor) editor = workbench_new();

    timing_report(
        idea->title, strike,
        &(Keystroke){editor, workbench_add_idea(editor, idea->name), st_idea_chart(idea), NULL});
  }
  timing_report("Buckets of dice, by firepower", strike,
                &(Keystroke){buckets, fire, "firepower", NULL});
  timing_report("100 dice to hit, wound and save, by range", strike,
                &(Keystroke){buckets, fire, "range", "100D6"});
  return 0;
}
