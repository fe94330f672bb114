#include "cli/import-forces.h"

#include "base/arrays.h"
#include "base/encoding.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/output.h"
#include "import/forces/headings.h"
#include "import/forces/plan.h"
#include "import/forces/words.h"
#include "io/document-file.h"
#include "io/file-paths.h"
#include "io/rules-file.h"

static void
refuse_heading(const StCall *call, const StSpreadsheet *sheet, const char *heading)
{
  g_autofree char *all = st_spreadsheet_dup_source_names(sheet);

  st_call_misuse(call, _("The table has no column “%s”. Its columns are: %s."), heading, all);
}

static gboolean
map_columns(const StCall *call, StSpreadsheet *sheet)
{
  const char *ours[ST_N_FORCES_COLUMNS + 1] = {0};
  g_auto(StPairs) pairs = {0};
  int line = -1;

  if (!st_call_pairs(call, "columns", "name=Regiment", &pairs) ||
      !st_call_int(call, "header", 0, G_MAXINT, &line))
    return FALSE;
  if (line >= 0)
    st_spreadsheet_set_header(sheet, (guint)line);
  else
    st_spreadsheet_find_header(sheet, (const char *const *)pairs.values->pdata);
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++)
    ours[column] = st_forces_column_heading(column);
  for (guint i = 0; i < pairs.keys->len; i++) {
    const char *heading = pairs.values->pdata[i];
    int column, source = *heading ? st_spreadsheet_find_source(sheet, heading) : -1;

    if (!st_call_choose(call, pairs.keys->pdata[i], ours, &column))
      return FALSE;
    if (*heading && source < 0) {
      refuse_heading(call, sheet, heading);
      return FALSE;
    }
    st_spreadsheet_map_column(sheet, column, source);
  }
  return TRUE;
}

static gboolean
map_types(const StCall *call, StSpreadsheet *sheet, const StRuleset *rules)
{
  g_auto(StPairs) pairs = {0};

  if (!st_call_pairs(call, "types", "cavalry=scout-car", &pairs))
    return FALSE;
  for (guint i = 0; i < pairs.keys->len; i++) {
    const char *wanted = pairs.values->pdata[i];
    StId type = st_forces_find_counter_type(rules, wanted);

    if (!type) {
      g_autofree char *all = st_forces_dup_type_ids(rules);

      st_call_misuse(call, _("The rules have no unit type “%s”. Their types are: %s."), wanted,
                     all);
      return FALSE;
    }
    st_spreadsheet_map_type(sheet, pairs.keys->pdata[i], type);
  }
  return TRUE;
}

static gboolean
map_sides(const StCall *call, StSpreadsheet *sheet)
{
  g_auto(StPairs) pairs = {0};

  if (!st_call_pairs(call, "sides", "Allies=us", &pairs))
    return FALSE;
  for (guint i = 0; i < pairs.keys->len; i++)
    st_spreadsheet_map_side(sheet, pairs.keys->pdata[i], pairs.values->pdata[i]);
  return TRUE;
}

static gboolean
map_headings(const StCall *call, StSpreadsheet *sheet)
{
  g_auto(StPairs) pairs = {0};
  int kind;

  if (!st_call_pairs(call, "headings", "Support=platoon", &pairs))
    return FALSE;
  for (guint i = 0; i < pairs.keys->len; i++) {
    if (!st_call_choose(call, pairs.values->pdata[i], st_forces_heading_kinds, &kind))
      return FALSE;
    st_spreadsheet_map_heading(sheet, pairs.keys->pdata[i], st_forces_heading_kinds[kind]);
  }
  return TRUE;
}

static gboolean
choose_table(const StCall *call, StSpreadsheet *sheet)
{
  const char *given = st_call_flag(call, "sheet");

  if (!given)
    return TRUE;

  g_autofree char *name = st_text_dup_clean(given);
  g_autofree char *all = st_spreadsheet_dup_table_names(sheet, FALSE);
  int table = st_spreadsheet_find_table(sheet, name);

  if (table >= 0)
    st_spreadsheet_choose_table(sheet, (guint)table);
  else if (all)
    st_call_misuse(call, _("The workbook has no sheet “%s” with anything in it. It has: %s."), name,
                   all);
  else
    st_call_misuse(call, _("A CSV file has no sheets. Leave out --sheet."));
  sheet->is_chosen = TRUE;
  return table >= 0;
}

/* It stops once it has more than any table may be. */
static GBytes *
dup_standard_input(void)
{
  GString *text = g_string_new(NULL);
  char piece[1 << 14];

  for (gsize n; text->len <= (gsize)ST_MAX_WORKBOOK_MEGABYTES << 20 &&
                (n = fread(piece, 1, sizeof piece, stdin)) > 0;)
    g_string_append_len(text, piece, (gssize)n);
  return g_string_free_to_bytes(text);
}

static StSpreadsheet *
open_sheet(const char *path, const char *encoding, StProblems *problems)
{
  if (!g_str_equal(path, "-"))
    return st_spreadsheet_open(path, encoding, NULL, problems);

  g_autoptr(GBytes) bytes = dup_standard_input();

  return st_spreadsheet_read(bytes, path, encoding, NULL, problems);
}

/* The scenario in --into, if any, and the rules that the units will play under. */
static StExit
open_target(const StCall *call, StDocument **into, StRuleset **rules)
{
  const char *path = st_call_flag(call, "into");
  g_autoptr(StProblems) problems = st_problems_new();

  if (!path && !st_call_flag(call, "rules"))
    *rules = st_ruleset_ref(st_shipped_ruleset(ST_DEFAULT_RULESET));
  if (!path)
    return st_input_load_rules(call, rules);
  if (st_call_flag(call, "rules"))
    return st_call_misuse(call, _("With --into the scenario keeps its rules. Leave out --rules."));
  *into = st_document_open(path, problems);

  StExit status = st_say_problems(problems);

  if (status != ST_EXIT_FINE || !*into)
    return MAX(status, ST_EXIT_WRONG_INPUT);
  if (!(*into)->scenario || (*into)->game)
    return st_input_refuse(&(StInput){.source = *into},
                           _("Units can join a scenario, but not a game or a rules file."));
  *rules = st_ruleset_ref((*into)->rules);
  return ST_EXIT_FINE;
}

/* The messages say what to settle; this says which flag does it. */
static void
say_how_to_map(const StSpreadsheet *sheet, const StForcesPlan *plan, const StRuleset *rules)
{
  g_autofree char *columns = st_spreadsheet_dup_source_names(sheet);
  g_autofree char *types = st_forces_dup_type_ids(rules);
  const StForcesMatch *unknown = st_forces_plan_find_unknown_type(plan);
  g_autofree char *text = unknown ? st_text_dup_excerpt(unknown->text) : NULL;

  if (plan->needs_columns)
    st_say_error(_("Choose columns as in --columns name=HEADING, or by number. The table has: %s."),
                 columns);
  if (text)
    st_say_error(_("Choose types as in --types \"%s=%s\". The rules have: %s."), text,
                 st_forces_usual_type(rules), types);
}

/* "Medium Mortar=mortar, …", or NULL. */
static char *
dup_readings(const GPtrArray *matches, gboolean only_guesses)
{
  g_autoptr(GString) list = g_string_new(NULL);

  for (ST_POINTERS(const StForcesMatch, match, matches)) {
    g_autofree char *text = st_text_dup_excerpt(match->text);
    g_autofree char *item = g_strdup_printf("%s=%s", text, match->id ? match->id : "");

    if (match->is_guess || !only_guesses)
      st_list_add(list, item);
  }
  return list->len > 0 ? g_strdup(list->str) : NULL;
}

static void
say_summary(const StSpreadsheet *sheet, const StForcesPlan *plan)
{
  g_autofree char *summary = st_forces_plan_dup_summary(plan);
  g_autofree char *unread = st_spreadsheet_dup_unread(sheet);
  g_autofree char *types = dup_readings(plan->types, TRUE);
  g_autofree char *headings = dup_readings(plan->headings, FALSE);
  g_auto(GStrv) lines = g_strsplit(summary, "\n", -1);

  for (guint i = 0; lines[i]; i++)
    st_say_error("%s", lines[i]);
  for (ST_POINTERS(const StForcesMatch, match, plan->types))
    if (sheet->sources[ST_FORCES_TYPE] < 0 && !*match->text)
      st_say_error(
          plan->types->len == 1
              ? _("No column gives types, so every unit is “%s”.")
              : _("No column gives types, so a unit is “%s” unless its name says otherwise."),
          match->id);
  if (types)
    st_say_error(_("Types guessed, which --types can correct: %s"), types);
  if (headings)
    st_say_error(_("Rows with one text, which --headings can correct: %s"), headings);
  if (unread)
    st_say_error(_("Columns left out: %s"), unread);
}

static void
say_source(const StCall *call, const StSpreadsheet *sheet)
{
  const char *encoding = sheet->csv->encoding;
  g_autofree char *tables = st_spreadsheet_dup_table_names(sheet, FALSE);

  if (sheet->workbook->len > 1)
    st_say_error(_("Read the sheet “%s”. For another, give --sheet: %s."),
                 ((const StTable *)sheet->workbook->pdata[sheet->table])->name, tables);
  if (!encoding)
    return;
  if (st_call_flag(call, "encoding") || g_str_has_prefix(encoding, "UTF"))
    st_say_error(_("Read as %s"), encoding);
  else
    st_say_error(_("Read as %s. If names look wrong, give --encoding."), encoding);
}

static StExit
write_scenario(const StCall *call, const StForcesPlan *plan, StDocument *into, StRuleset *rules)
{
  const char *output = st_call_flag(call, "output");
  g_autoptr(StHistory) history = st_history_new(NULL, NULL);
  g_autoptr(StDocument) fresh =
      into ? NULL : st_document_new(st_forces_plan_dup_scenario(plan), rules);

  if (into) {
    st_history_begin(history, "", NULL);
    st_forces_plan_apply(plan, history, into->scenario);
    st_history_end(history);
  } else {
    st_output_name_rules(call, fresh->scenario);
  }

  const StDocument *document = into ? into : fresh;

  return st_write_document(call, into && st_same_file(output, into->path) ? NULL : document,
                           document);
}

StExit
st_import_forces(const StCall *call)
{
  const char *path = call->operands[0], *encoding = st_call_flag(call, "encoding");
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StDocument) into = NULL;
  g_autoptr(StRuleset) rules = NULL;

  if (st_same_file(path, st_call_flag(call, "output")))
    return st_call_misuse(call, _("“%s” is one of the input files. Give another output file."),
                          path);
  if (encoding && !st_encoding_is_known(encoding))
    return st_call_misuse(
        call, _("There is no encoding “%s”. Give one such as windows-1250 or utf-16le."), encoding);

  StExit status = open_target(call, &into, &rules);

  if (status != ST_EXIT_FINE)
    return status;

  g_autoptr(StSpreadsheet) sheet = open_sheet(path, encoding, problems);

  if (!sheet)
    return st_say_problems(problems);
  sheet->only_adds = st_call_flag(call, "add") != NULL;
  if (!choose_table(call, sheet) || !map_columns(call, sheet) || !map_types(call, sheet, rules) ||
      !map_sides(call, sheet) || !map_headings(call, sheet))
    return ST_EXIT_USAGE;

  g_autoptr(StForcesPlan) plan = st_forces_plan_new(sheet, into ? into->scenario : NULL, rules);

  status = st_say_problems(plan->problems);
  if (status != ST_EXIT_FINE) {
    say_how_to_map(sheet, plan, rules);
    say_source(call, sheet);
    return status;
  }
  status = write_scenario(call, plan, into, rules);
  if (status == ST_EXIT_FINE) {
    say_summary(sheet, plan);
    say_source(call, sheet);
  }
  return status;
}
