#include "procedures/program.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/spelling.h"
#include "io/reader.h"
#include "io/resources.h"
#include "procedures/compiler.h"
#include "procedures/tables.h"

#define STANDARD_FILE "standard-procedures.xml"

const char *const st_routine_role_ids[] = {"fire",  "melee",      "rally", "spot",
                                           "shell", "thresholds", NULL};

const StRules *
st_standard_procedures(void)
{
  static StNode *file;

  if (g_once_init_enter(&file)) {
    g_autoptr(GBytes) text = st_resources_dup("rules", STANDARD_FILE);
    g_autoptr(StProblems) problems = st_problems_new();
    StNode *read =
        st_read_bytes(text, &(StReadOptions){.name = STANDARD_FILE, .trusted = TRUE}, problems);

    g_assert(problems->len == 0);
    g_once_init_leave(&file, read);
  }
  return st_node_child(file, &st_rules_element);
}

gboolean
st_routine_is_standard(const StRoutine *routine)
{
  return routine->source->node.parent == &st_standard_procedures()->node;
}

void
st_program_report(StProgram *program, gconstpointer node, StSeverity severity, const char *format,
                  ...)
{
  va_list args;

  if (GPOINTER_TO_INT(g_hash_table_lookup(program->blamed, node)) > (int)severity)
    return;
  g_hash_table_insert(program->blamed, (gpointer)node, GINT_TO_POINTER(severity + 1));
  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  st_node_report(node, program->problems, severity, "%s", message);
}

char *
st_program_dup_hint(const StProgram *program, const StElement *element, const char *typed,
                    const char *otherwise)
{
  const StRules *trees[] = {program->rules->tree, st_standard_procedures()};
  StSpelling spelling = {.typed = typed};

  for (guint i = 0; i < G_N_ELEMENTS(trees) && program->problems->len < ST_MAX_HINTS; i++)
    ST_EACH(const StNode, entry, trees[i], *element)
      if (!g_str_equal(st_node_id(entry), typed))
        st_spelling_offer(&spelling, st_node_id(entry));
  return st_spelling_dup_hint(&spelling, otherwise);
}

const StProcedure *
st_program_procedure(const StProgram *program, StId id)
{
  return g_hash_table_lookup(program->procedures, id);
}

/* NULL if the mechanism is off. */
static const char *
id_for_role(const StProgram *program, StRoutineRole role)
{
  const StMechanisms *uses = program->rules->mechanisms;
  const char *own = st_routine_role_ids[role];
  gboolean has_own = st_rules_procedure(program->rules->tree, g_intern_static_string(own)) != NULL;

  switch (role) {
  case ST_ROUTINE_FIRE:
    return uses->fire == ST_FIRE_EFFECT_TABLE ? "effect-table-fire"
           : uses->fire == ST_FIRE_TO_HIT     ? "to-hit-fire"
           : uses->fire == ST_FIRE_PROCEDURE  ? own
                                              : NULL;
  case ST_ROUTINE_MELEE:
    return uses->melee == ST_MELEE_NONE        ? NULL
           : uses->melee == ST_MELEE_PROCEDURE ? own
                                               : "standard-melee";
  case ST_ROUTINE_RALLY:
    if (uses->rally == ST_MECHANISM_NONE)
      return NULL;
    return has_own ? own : uses->morale != ST_MORALE_NONE ? "standard-rally" : NULL;
  case ST_ROUTINE_SPOT:
    return uses->spotting == ST_MECHANISM_NONE ? NULL : has_own ? own : "standard-spot";
  case ST_ROUTINE_SHELL:
    return !program->rules->barrage ? NULL : has_own ? own : "effect-table-shell";
  default:
    return uses->morale != ST_MORALE_SUPPRESSION ? NULL : has_own ? own : "standard-thresholds";
  }
}

static const StProcedure *
procedure_for_role(const StProgram *program, StRoutineRole role)
{
  return st_program_procedure(program, g_intern_string(id_for_role(program, role)));
}

/* A table without rows only gives its results to the built-in one of its id. */
static void
index_table(StProgram *program, const StRuleTable *table)
{
  StNode *built_in = st_node_find(program->made_tables, &st_table_element, table->id);

  if (!built_in || st_node_child(table, &st_table_row_element)) {
    g_hash_table_insert(program->tables, (gpointer)table->id, (gpointer)table);
    return;
  }
  while (st_node_child(built_in, &st_result_element))
    st_node_free(st_node_child(built_in, &st_result_element));
  ST_EACH(const StNode, result, table, st_result_element)
    st_node_append(built_in, st_node_copy(result));
}

static void
index_entries(StProgram *program, const StRules *tree)
{
  ST_EACH_CHILD(entry, tree) {
    if (st_node_is_procedure(entry))
      g_hash_table_insert(program->procedures, (gpointer)st_node_id(entry), entry);
    else if (ST_IS(entry, st_constant_element))
      g_hash_table_insert(program->constants, (gpointer)st_node_id(entry), entry);
    else if (ST_IS(entry, st_table_element))
      index_table(program, (const StRuleTable *)entry);
  }
}

static void
index_facts(StProgram *program)
{
  for (ST_POINTERS(const StFact, fact, program->facts)) {
    const StFact *first = g_hash_table_lookup(program->facts_by_id, fact->id);

    if (!first)
      g_hash_table_insert(program->facts_by_id, (gpointer)fact->id, (gpointer)fact);
    else if (fact->about || first->about)
      st_program_report(program, fact->about ? fact->about : first->about, ST_ERROR,
                        _("There is already a fact called “%s”. Choose another id."), fact->id);
  }
}

static void
compile_own(StProgram *program, const StNode *entry)
{
  if (ST_IS(entry, st_status_rule_element)) {
    StStatusRule status = {(const StDeclaration *)entry, NULL};

    status.test = st_compile_status(program, status.declaration);
    g_ptr_array_add(program->others, (gpointer)status.test);
    g_array_append_val(program->statuses, status);
  } else if (st_node_is_procedure(entry)) {
    StRoutine *routine = st_compile_procedure(program, (const StProcedure *)entry);

    g_ptr_array_add(program->routines, routine);
    if (!ST_IS(entry, st_procedure_element))
      g_ptr_array_add(ST_IS(entry, st_action_rule_element) ? program->actions : program->checks,
                      routine);
  }
}

static const StRoutine *
compile_role(StProgram *program, StRoutineRole role)
{
  const StProcedure *procedure = procedure_for_role(program, role);

  for (ST_POINTERS(const StRoutine, routine, program->routines))
    if (routine->source == procedure)
      return routine;
  if (!procedure)
    return NULL;
  g_ptr_array_add(program->others, st_compile_procedure(program, procedure));
  return program->others->pdata[program->others->len - 1];
}

static StProgram *
program_new(const StRuleset *rules)
{
  StProgram *program = g_new(StProgram, 1);

  *program = (StProgram){.rules = rules,
                         .facts = st_facts_new(rules),
                         .routines = g_ptr_array_new_with_free_func(st_routine_free),
                         .actions = g_ptr_array_new(),
                         .checks = g_ptr_array_new(),
                         .statuses = g_array_new(FALSE, FALSE, sizeof(StStatusRule)),
                         .problems = st_problems_new(),
                         .others = g_ptr_array_new_with_free_func(st_routine_free),
                         .facts_by_id = g_hash_table_new(g_str_hash, g_str_equal),
                         .constants = g_hash_table_new(NULL, NULL),
                         .procedures = g_hash_table_new(NULL, NULL),
                         .tables = g_hash_table_new(NULL, NULL),
                         .blamed = g_hash_table_new(NULL, NULL),
                         .made_tables = st_node_new(&st_file_element),
                         .budget = ST_MAX_COMPILED};
  st_tables_add_built_in(program->made_tables, rules);
  ST_EACH(StRuleTable, table, program->made_tables, st_table_element)
    g_hash_table_insert(program->tables, (gpointer)table->id, table);
  index_entries(program, st_standard_procedures());
  index_entries(program, rules->tree);
  index_facts(program);
  program->thresholds = procedure_for_role(program, ST_ROUTINE_THRESHOLDS);
  ST_EACH_CHILD(entry, rules->tree) {
    gboolean had_room = program->budget >= 0;

    compile_own(program, entry);
    if (had_room && program->budget < 0)
      st_node_report(entry, program->problems, ST_ERROR,
                     _("With this, the rules’ procedures pass the limit of %d operations."),
                     ST_MAX_COMPILED);
  }
  program->budget = program->budget < 0 ? -1 : ST_MAX_COMPILED;
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
    program->roles[role] = compile_role(program, role);
  return program;
}

static void
program_free(gpointer data)
{
  StProgram *program = data;

  g_ptr_array_unref(program->routines);
  g_ptr_array_unref(program->others);
  g_ptr_array_unref(program->actions);
  g_ptr_array_unref(program->checks);
  g_ptr_array_unref(program->facts);
  g_ptr_array_unref(program->problems);
  g_array_unref(program->statuses);
  g_hash_table_unref(program->facts_by_id);
  g_hash_table_unref(program->constants);
  g_hash_table_unref(program->procedures);
  g_hash_table_unref(program->tables);
  g_hash_table_unref(program->blamed);
  st_node_free(program->made_tables);
  g_free(program);
}

const StProgram *
st_ruleset_program(const StRuleset *rules)
{
  StRuleset *owner = (StRuleset *)rules;

  if (g_once_init_enter(&owner->program)) {
    owner->free_program = program_free;
    g_once_init_leave(&owner->program, program_new(rules));
  }
  return rules->program;
}

const StRoutine *
st_program_routine(const StProgram *program, const char *id)
{
  for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
    if (g_strcmp0(id, st_routine_role_ids[role]) == 0)
      return program->roles[role];
  for (ST_POINTERS(const StRoutine, routine, program->routines))
    if (g_strcmp0(routine->source->id, id) == 0)
      return routine;
  return NULL;
}
