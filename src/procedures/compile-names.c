/* What a name in an expression stands for. */
#include "procedures/compiler.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/spelling.h"

#include <string.h>

#define RULES "rules."

StVariable *
st_scope_find(const StScope *scope, StId id)
{
  for (ST_ITEMS(StVariable, variable, scope->variables))
    if (variable->id == id)
      return variable;
  return NULL;
}

StWho
st_scope_who(const StScope *scope, StWho who)
{
  if (!scope->swapped || who == ST_WHO_AIM)
    return who;
  return who == ST_WHO_UNIT ? ST_WHO_TARGET : ST_WHO_UNIT;
}

static const StFact *
fact_of(const StProgram *program, StWho who, const char *name)
{
  g_autofree char *id = g_strconcat(who == ST_WHO_UNIT ? "unit." : "target.", name, NULL);

  return g_hash_table_lookup(program->facts_by_id, id);
}

const StFact *
st_program_fact(const StProgram *program, const char *id)
{
  const StFact *fact = g_hash_table_lookup(program->facts_by_id, id);

  if (fact)
    return fact;
  return fact_of(
      program,
      g_strv_contains(ST_WORDS("cover", "flank", "rear"), id) ? ST_WHO_TARGET : ST_WHO_UNIT, id);
}

const StFact *
st_scope_fact(const StCompiler *compiler, const char *name)
{
  const StFact *fact = st_program_fact(compiler->program, name);

  if (!fact || !st_fact_is_of_party(fact) || !compiler->scope->swapped)
    return fact;
  return fact_of(compiler->program, st_scope_who(compiler->scope, fact->who),
                 strchr(fact->id, '.') + 1);
}

static StRef
compile_meaning(StCompiler *compiler, const StFact *fact)
{
  g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(StVariable));
  StScope scope = {.variables = none, .swapped = fact->who == ST_WHO_TARGET},
          *outer = compiler->scope;
  gconstpointer node = fact->about ? fact->about : compiler->program->rules->tree;

  if (compiler->program->budget-- < 0)
    return ST_ZERO;
  if (compiler->depth >= ST_MAX_CALL_DEPTH && fact->about) {
    ST_BLAME(compiler, node,
             _("The status “%s” depends on itself. Say when it holds in other terms."),
             st_node_id(node));
    return ST_ZERO;
  }
  compiler->scope = &scope;
  compiler->depth++;

  StRef holds = st_compile_condition(compiler, node, "when", fact->meaning);

  compiler->depth--;
  compiler->scope = outer;
  return holds;
}

StOperand
st_compile_fact(StCompiler *compiler, const StFact *fact)
{
  StOperand value = {ST_ZERO, fact->type, fact->domain};

  for (ST_ITEMS(const StEffect, effect, compiler->routine->effects))
    if (effect->fact == fact)
      return (StOperand){effect->value, fact->type, NULL};
  value.ref = fact->kind == ST_FACT_DERIVED
                  ? compile_meaning(compiler, fact)
                  : st_graph_add(compiler->graph, (StTerm){.op = ST_OP_FACT, .data = fact});
  return value;
}

StOperand
st_compile_length(StCompiler *compiler, StLength length)
{
  StRef metres = ST_CONSTANT(compiler, st_length_metres(length, 1));

  if (length.unit >= ST_UNIT_MILLIMETRE)
    metres = ST_OP(compiler, MULTIPLY, metres,
                   st_compile_fact(compiler, st_program_fact(compiler->program, "scale")).ref);
  return (StOperand){metres, ST_TYPE_LENGTH, NULL};
}

/* A value that the rules leave out is 0. */
static gboolean
compile_field(StCompiler *compiler, gconstpointer node, const StField *field, StOperand *value)
{
  gconstpointer slot = st_node_slot(node, field);
  gboolean set = st_value_is_set(field->type, slot);
  double number = 0;

  *value = ST_NUMBER(ST_ZERO);
  if (field->type->storage == ST_STORE_LENGTH) {
    *value = st_compile_length(compiler, *(const StLength *)slot);
    return TRUE;
  }
  if (field->type->storage == ST_STORE_INTS) {
    value->type = ST_TYPE_FACES;
    number = st_faces_value(*(const StInts *)slot);
  } else if (field->type->storage == ST_STORE_CHOICE && field->type != &st_switch_type) {
    value->type = ST_TYPE_WORD;
    number = set ? st_word_value(field->type->words[*(const int *)slot]) : 0;
  } else if (field->type->storage > ST_STORE_NUMBER) {
    return FALSE;
  } else if (set) {
    number = field->type->storage == ST_STORE_NUMBER ? *(const double *)slot : *(const int *)slot;
  }
  value->ref = ST_CONSTANT(compiler, number);
  return TRUE;
}

/* "suppression.pin-factor": a section and its attribute. "barrage" is the artillery in use. */
static gboolean
compile_rule_number(StCompiler *compiler, const char *path, StOperand *value)
{
  const StRuleset *rules = compiler->program->rules;
  g_auto(GStrv) parts = g_strsplit(path, ".", 2);
  const char *name = parts[0];

  if (g_strv_length(parts) != 2)
    return FALSE;
  if (g_str_equal(name, "barrage"))
    name = rules->barrage ? rules->barrage->node.element->name : st_scatter_die_element.name;
  for (const StElement *const *section = st_rules_element.children; *section; section++) {
    const StField *field = st_element_field(*section, parts[1]);

    if (!field || (*section)->identity != ST_SINGLE || !g_str_equal((*section)->name, name))
      continue;

    g_autoptr(StNode) absent = st_node_new(*section);
    const StNode *node = st_node_child(rules->tree, *section);

    return compile_field(compiler, node ? node : absent, field, value);
  }
  return FALSE;
}

static gboolean
compile_keyword(StCompiler *compiler, const char *name, StOperand *value)
{
  for (int i = 0; i <= ST_ELIMINATED; i++) {
    if (g_str_equal(name, st_status_type.words[i]))
      *value = (StOperand){ST_CONSTANT(compiler, i), ST_TYPE_STATUS, NULL};
    else if (i <= TRUE && g_str_equal(name, st_switch_type.words[i]))
      *value = (StOperand){(StRef)i, ST_TYPE_TRUTH, NULL};
    else
      continue;
    return TRUE;
  }
  return FALSE;
}

gboolean
st_compile_name(StCompiler *compiler, const char *name, StOperand *value)
{
  StId id = g_quark_to_string(g_quark_try_string(name));
  const StVariable *variable = id ? st_scope_find(compiler->scope, id) : NULL;

  if (variable) {
    *value = (StOperand){variable->value, variable->type, NULL};
    return TRUE;
  }
  if (compile_keyword(compiler, name, value))
    return TRUE;
  if (g_str_has_prefix(name, RULES))
    return compile_rule_number(compiler, name + strlen(RULES), value);

  const StDeclaration *constant = g_hash_table_lookup(compiler->program->constants, id);
  const StFact *fact = constant ? NULL : st_scope_fact(compiler, name);

  if (constant)
    *value = ST_NUMBER(ST_CONSTANT(compiler, constant->value));
  else if (fact)
    *value = st_compile_fact(compiler, fact);
  return constant || fact;
}

/* "hits-saves", where both are known. */
static gboolean
is_difference(const StCompiler *compiler, const char *name)
{
  for (const char *hyphen = name; (hyphen = strchr(hyphen + 1, '-'));) {
    g_autofree char *first = g_strndup(name, (gsize)(hyphen - name));

    if (st_scope_find(compiler->scope, g_intern_string(first)) ||
        st_program_fact(compiler->program, first))
      return st_scope_find(compiler->scope, g_intern_string(hyphen + 1)) ||
             st_program_fact(compiler->program, hyphen + 1);
  }
  return FALSE;
}

char *
st_compiler_dup_name_hint(const StCompiler *compiler, const char *name)
{
  StSpelling spelling = {.typed = name};

  if (is_difference(compiler, name))
    return g_strdup(_("To subtract, put spaces round the minus sign."));
  if (g_ascii_toupper(*name) == 'D' && g_ascii_isdigit(name[1]))
    return g_strdup(_("Dice are thrown by a <roll>. Add one, and use its id here."));
  if (compiler->program->problems->len >= ST_MAX_HINTS)
    return g_strdup("");
  for (ST_ITEMS(const StVariable, variable, compiler->scope->variables))
    st_spelling_offer(&spelling, variable->id);
  for (ST_POINTERS(const StFact, fact, compiler->program->facts)) {
    st_spelling_offer(&spelling, fact->id);
    if (st_fact_is_of_party(fact) && fact->who == ST_WHO_UNIT)
      st_spelling_offer(&spelling, strchr(fact->id, '.') + 1);
  }
  ST_EACH(const StDeclaration, constant, compiler->program->rules->tree, st_constant_element)
    st_spelling_offer(&spelling, constant->id);
  return st_spelling_dup_hint(
      &spelling, _("Name a fact, the id of an earlier line, or a constant, trait or track that "
                   "the rules declare."));
}
