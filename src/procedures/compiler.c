/* Writes a procedure out as terms, line by line. */
#include "procedures/compiler.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "procedures/plan.h"

#include <string.h>

StRef
st_compile_applies(StCompiler *compiler, const StStatement *statement)
{
  return ST_OP(compiler, AND, compiler->scope->running,
               st_compile_condition(compiler, statement, "when", statement->when));
}

/* A line that is skipped leaves its id as it was, or else 0. */
void
st_compile_assign(StCompiler *compiler, const StStatement *statement, StId id, StRef applies,
                  StOperand value)
{
  StScope *scope = compiler->scope;
  StVariable *old = st_scope_find(scope, id);

  if (!id)
    return;
  if (st_name_length(id) != strlen(id))
    ST_BLAME(compiler, statement,
             _("An expression cannot name “%s”. Start the id, and each part of it, with a letter."),
             id);
  value.ref = ST_IF(compiler, applies, value.ref, old ? old->value : ST_ZERO);
  if (old && (old->type == ST_TYPE_LENGTH) != (value.type == ST_TYPE_LENGTH) &&
      old->value != ST_ZERO)
    ST_BLAME(compiler, statement, _("“%s” is another kind of value above. Give this one a new id."),
             id);
  if (old)
    *old = (StVariable){id, value.ref, value.type};
  else
    g_array_append_vals(scope->variables, &(StVariable){id, value.ref, value.type}, 1);
}

StLine *
st_compile_line(StCompiler *compiler, const StStatement *statement, StRef applies, StOperand value)
{
  GArray *lines = compiler->routine->lines;

  g_array_append_vals(lines, &(StLine){statement, applies, value.ref, .type = value.type}, 1);
  return &g_array_index(lines, StLine, lines->len - 1);
}

void
st_compile_modifiers(StCompiler *compiler, const StStatement *statement, StRef applies,
                     StOperand *sum, StRef *product)
{
  ST_EACH(const StStatement, modifier, statement, st_modifier_element) {
    StRef holds = st_compile_condition(compiler, modifier, "when", modifier->when);
    StOperand like = modifier->by && sum->type == ST_TYPE_LENGTH ? *sum : ST_NUMBER(ST_ONE);

    compiler->program->budget--;
    if (!modifier->by == !modifier->times) {
      ST_BLAME(compiler, modifier, "%s", _("A <modifier> needs either “by” or “times”."));
      continue;
    }

    StOperand amount = st_compile_expression(compiler, modifier, modifier->by ? "by" : "times",
                                             modifier->by ? modifier->by : modifier->times, &like);

    st_compile_line(compiler, modifier, ST_OP(compiler, AND, applies, holds), amount);
    if (modifier->by)
      sum->ref = ST_OP(compiler, ADD, sum->ref, ST_IF(compiler, holds, amount.ref, ST_ZERO));
    else
      *product = ST_OP(compiler, MULTIPLY, *product, ST_IF(compiler, holds, amount.ref, ST_ONE));
  }
}

static void
compile_number(StCompiler *compiler, const StStatement *number)
{
  StRef applies = st_compile_applies(compiler, number);
  gboolean computed = st_node_child(number, &st_modifier_element) || number->least || number->most;
  StOperand value = st_compile_expression(compiler, number, "value", number->value,
                                          computed ? &ST_NUMBER(ST_ZERO) : NULL);
  StOperand like = value.type == ST_TYPE_LENGTH ? value : ST_NUMBER(ST_ONE);

  value.type = computed ? like.type : value.type;
  st_compile_modifiers(compiler, number, applies, &value, &value.ref);
  if (number->least)
    value.ref = ST_OP(compiler, MAX, value.ref,
                      st_compile_expression(compiler, number, "least", number->least, &like).ref);
  if (number->most)
    value.ref = ST_OP(compiler, MIN, value.ref,
                      st_compile_expression(compiler, number, "most", number->most, &like).ref);
  st_compile_line(compiler, number, applies, value);
  st_compile_assign(compiler, number, number->id, applies, value);
}

/* What no caller gives is a fact that a question of odds may give. */
static StRef
given_or(StCompiler *compiler, const StStatement *input, StOperand usual)
{
  StFact *fact = NULL;

  for (ST_POINTERS(StFact, known, compiler->inputs))
    fact = known->id == input->id ? known : fact;
  if (!fact) {
    fact = g_new(StFact, 1);
    *fact = (StFact){input->id, ST_FACT_INPUT, usual.type, .least = -3, .most = 10, .about = input};
    g_ptr_array_add(compiler->routine->owned, fact);
    g_ptr_array_add(compiler->inputs, fact);
  }
  return ST_OP(compiler, GIVEN, st_compile_fact(compiler, fact).ref, usual.ref);
}

static void
compile_input(StCompiler *compiler, const StStatement *input)
{
  StOperand value = input->value
                        ? st_compile_expression(compiler, input, "default", input->value, NULL)
                        : ST_NUMBER(ST_ZERO);
  const StVariable *given = NULL;

  for (const StScope *scope = compiler->scope->caller; scope && !given; scope = scope->caller)
    given = st_scope_find(scope, input->id);
  if (given)
    value = (StOperand){given->value, given->type, NULL};
  else if (!g_hash_table_contains(compiler->program->facts_by_id, input->id) &&
           value.type != ST_TYPE_FACES)
    value.ref = given_or(compiler, input, value);
  st_compile_assign(compiler, input, input->id, ST_ONE, value);
}

static void
compile_require(StCompiler *compiler, const StStatement *require)
{
  StRef applies = st_compile_applies(compiler, require);
  StRef holds = st_compile_condition(compiler, require, "that", require->value);

  if (st_graph_term(compiler->graph, applies)->stage > 0 ||
      st_graph_term(compiler->graph, holds)->stage > 0) {
    /* A procedure that is called after a roll has nothing left to refuse. */
    if (!compiler->scope->caller)
      ST_BLAME(compiler, require, "%s",
               _("An order cannot be refused for what its dice show. Use <stop> instead."));
    return;
  }
  st_compile_line(compiler, require, applies, (StOperand){holds, ST_TYPE_TRUTH, NULL});
}

static void
compile_stop(StCompiler *compiler, const StStatement *stop)
{
  StScope *scope = compiler->scope;
  StRef applies = st_compile_applies(compiler, stop);

  scope->stopped = ST_OP(compiler, OR, scope->stopped, applies);
  scope->running = ST_OP(compiler, AND, scope->running, ST_NOT(compiler, applies));
}

static const StProcedure *
find_callee(StCompiler *compiler, gconstpointer node, StId id)
{
  const StProcedure *callee = st_program_procedure(compiler->program, id);

  if (!callee) {
    g_autofree char *hint = st_program_dup_hint(compiler->program, &st_procedure_element, id,
                                                _("Add it to the rules."));

    ST_BLAME(compiler, node, _("These rules have no <%s> “%s”. %s"), "procedure", id, hint);
  }
  return callee;
}

static void
compile_body(StCompiler *compiler, const StProcedure *procedure)
{
  const StProcedure *first =
      procedure->procedure ? find_callee(compiler, procedure, procedure->procedure) : NULL;

  if (first)
    st_compile_call(compiler, procedure, first, ST_WHO_UNIT, compiler->scope->running);
  st_compile_lines(compiler, procedure);
}

static gboolean
may_call(StCompiler *compiler, gconstpointer node, const StProcedure *callee)
{
  for (const StScope *scope = compiler->scope; scope; scope = scope->caller) {
    if (scope->procedure != callee)
      continue;
    ST_BLAME(compiler, node,
             _("“%s” would call itself, and might never end. Use <again>, or “times” on a <call>."),
             callee->id);
    return FALSE;
  }
  if (compiler->depth >= ST_MAX_CALL_DEPTH)
    ST_BLAME(compiler, node, _("This passes the limit of %d procedures that call each other."),
             ST_MAX_CALL_DEPTH);
  return compiler->depth < ST_MAX_CALL_DEPTH;
}

/* Afterwards the caller knows the callee's ids as CALLEE.ID. */
void
st_compile_call(StCompiler *compiler, gconstpointer node, const StProcedure *callee, StWho who,
                StRef applies)
{
  g_autoptr(GArray) variables = g_array_new(FALSE, FALSE, sizeof(StVariable));
  StScope *caller = compiler->scope;
  StScope scope = {caller,
                   callee,
                   variables,
                   applies,
                   ST_ZERO,
                   caller->swapped != (who == ST_WHO_TARGET),
                   compiler->routine->throws->len};

  if (!may_call(compiler, node, callee))
    return;
  compiler->scope = &scope;
  compiler->depth++;
  compile_body(compiler, callee);
  compiler->depth--;
  compiler->scope = caller;
  for (ST_ITEMS(const StVariable, variable, variables)) {
    g_autofree char *id = g_strconcat(callee->id, ".", variable->id, NULL);

    compiler->program->budget -= 1 + (int)caller->variables->len / 64;
    if (st_name_length(id) == strlen(id) && !strchr(variable->id, '.'))
      st_compile_assign(compiler, node, g_intern_string(id), applies,
                        (StOperand){variable->value, variable->type, NULL});
  }
}

static void
compile_call(StCompiler *compiler, const StStatement *call)
{
  const StProcedure *callee = find_callee(compiler, call, call->subject);
  StRef applies = st_compile_applies(compiler, call);
  StRef times =
      call->times
          ? st_compile_expression(compiler, call, "times", call->times, &ST_NUMBER(ST_ONE)).ref
          : ST_ONE;

  for (int i = 1; callee && i <= call->cap && compiler->program->budget >= 0; i++) {
    StRef enough = ST_NOT(compiler, ST_OP(compiler, LESS, times, ST_CONSTANT(compiler, i)));

    if (i == 1 || enough != ST_ZERO)
      st_compile_call(compiler, call, callee, call->who, ST_OP(compiler, AND, applies, enough));
    compiler->program->budget--;
  }
}

void
st_compile_lines(StCompiler *compiler, gconstpointer parent)
{
  static const struct {
    const StElement *element;
    void (*compile)(StCompiler *compiler, const StStatement *statement);
  } kinds[] = {
      {&st_require_statement, compile_require},  {&st_input_statement, compile_input},
      {&st_number_statement, compile_number},    {&st_roll_statement, st_compile_roll},
      {&st_again_statement, st_compile_again},   {&st_lookup_statement, st_compile_lookup},
      {&st_change_statement, st_compile_change}, {&st_inflict_statement, st_compile_inflict},
      {&st_lift_statement, st_compile_lift},     {&st_reveal_statement, st_compile_reveal},
      {&st_place_statement, st_compile_marker},  {&st_remove_statement, st_compile_marker},
      {&st_call_statement, compile_call},        {&st_stop_statement, compile_stop},
  };

  ST_EACH_CHILD(line, parent) {
    if (compiler->program->budget-- < 0 || compiler->graph->overflowed)
      return;
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
      if (line->element == kinds[i].element)
        kinds[i].compile(compiler, (const StStatement *)line);
  }
}

/* Whether only facts of the order and its unit decide it. */
static gboolean
is_fixed(const StRoutine *routine, StRef ref)
{
  g_autoptr(StPlan) plan = st_plan_new(routine, &ref, 1, FALSE);

  for (guint i = 0; i < plan->n_facts; i++) {
    const StFact *fact = st_graph_term(&routine->graph, plan->facts[i])->data;

    if (fact->kind != ST_FACT_SNIPER_WATCHES && fact->kind != ST_FACT_INPUT &&
        (!st_fact_is_of_party(fact) || fact->who == ST_WHO_TARGET))
      return FALSE;
  }
  return st_graph_term(&routine->graph, ref)->stage == 0;
}

static gboolean
has_fixed_dice(const StRoutine *routine)
{
  for (ST_ITEMS(const StThrow, throw, routine->throws))
    if (throw->again != ST_ZERO || throw->kinds[ST_REROLL] != ST_FACES_NONE ||
        throw->kinds[ST_EXPLODE] != ST_FACES_NONE || !is_fixed(routine, throw->n) ||
        !is_fixed(routine, throw->faces))
      return FALSE;
  return TRUE;
}

static void
make_plans(StRoutine *routine)
{
  g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(StRef));
  g_autoptr(GArray) tested = g_array_new(FALSE, FALSE, sizeof(StRef));

  for (ST_ITEMS(const StEffect, effect, routine->effects))
    g_array_append_val(wanted, effect->value);
  routine->for_odds = st_plan_new(routine, (StRef *)wanted->data, wanted->len, FALSE);
  g_array_append_val(tested, routine->applies);
  for (ST_ITEMS(const StLine, line, routine->lines)) {
    const StRef refs[] = {line->applies, line->value,        line->row,
                          line->column,  line->column_value, line->shift};

    g_array_append_vals(ST_IS(line->statement, st_require_statement) ? tested : wanted, refs,
                        G_N_ELEMENTS(refs));
  }
  routine->for_checks = st_plan_new(routine, (StRef *)tested->data, tested->len, FALSE);
  routine->whole = st_plan_new(routine, (StRef *)wanted->data, wanted->len, TRUE);
  for (const StPlan *plan = routine->whole; plan;
       plan = plan == routine->whole ? routine->for_checks : NULL) {
    for (guint i = 0; i < plan->n_facts; i++) {
      gconstpointer fact = st_graph_term(&routine->graph, plan->facts[i])->data;

      if (!g_ptr_array_find(routine->facts, fact, NULL))
        g_ptr_array_add(routine->facts, (gpointer)fact);
    }
  }
  routine->fixed_dice = has_fixed_dice(routine);
}

static StRoutine *
compile(StProgram *program, const StProcedure *procedure, const StDeclaration *status)
{
  StRoutine *routine = g_new(StRoutine, 1);
  g_autoptr(GPtrArray) inputs = g_ptr_array_new();

  *routine = (StRoutine){.source = procedure,
                         .throws = g_array_new(FALSE, FALSE, sizeof(StThrow)),
                         .effects = g_array_new(FALSE, FALSE, sizeof(StEffect)),
                         .lines = g_array_new(FALSE, FALSE, sizeof(StLine)),
                         .variables = g_array_new(FALSE, FALSE, sizeof(StVariable)),
                         .facts = g_ptr_array_new(),
                         .owned = g_ptr_array_new_with_free_func(g_free)};

  StScope scope = {NULL, procedure, routine->variables, .running = ST_ONE};
  StCompiler compiler = {program, routine, &routine->graph, &scope, .inputs = inputs};
  gconstpointer node = procedure ? (gconstpointer)procedure : status;

  st_graph_init(&routine->graph);
  if (procedure) {
    routine->applies = st_compile_condition(&compiler, procedure, "when", procedure->when);
    compile_body(&compiler, procedure);
  } else if (status) {
    g_autofree char *id = g_strconcat("unit.", status->id, NULL);
    const StFact *fact = st_program_fact(program, id);

    routine->applies = fact ? st_compile_fact(&compiler, fact).ref : ST_ZERO;
  }
  program->budget -= (int)(routine->graph.terms->len * (1 + routine->throws->len / 16));
  if (routine->graph.overflowed)
    ST_BLAME(&compiler, node, _("With all that it calls, this passes the limit of %d operations."),
             ST_MAX_TERMS);
  st_graph_finish(&routine->graph);
  make_plans(routine);
  return routine;
}

StRoutine *
st_compile_procedure(StProgram *program, const StProcedure *procedure)
{
  return compile(program, procedure, NULL);
}

StRoutine *
st_compile_status(StProgram *program, const StDeclaration *status)
{
  return compile(program, NULL, status);
}

void
st_routine_free(gpointer data)
{
  StRoutine *routine = data;

  st_plan_free(routine->whole);
  st_plan_free(routine->for_odds);
  st_plan_free(routine->for_checks);
  st_graph_clear(&routine->graph);
  g_array_unref(routine->throws);
  g_array_unref(routine->effects);
  g_array_unref(routine->lines);
  g_array_unref(routine->variables);
  g_ptr_array_unref(routine->facts);
  g_ptr_array_unref(routine->owned);
  g_free(routine);
}
