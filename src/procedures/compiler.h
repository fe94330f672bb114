/* What the parts of the compiler share. Private to this folder. */
#pragma once

#include "procedures/program.h"

#include <glib/gi18n.h>

/* A compiled expression. */
typedef struct {
  StRef ref;
  StFactType type;
  const StElement *domain; /* of a word */
} StOperand;

/* A procedure that is being written out. */
typedef struct StScope {
  const struct StScope *caller;
  const StProcedure *procedure;
  GArray *variables; /* of StVariable */
  StRef running;     /* whether play has come this far */
  StRef stopped;     /* whether a <stop> has ended it */
  gboolean swapped;  /* its unit is the order's target */
  guint first_throw;
} StScope;

typedef struct {
  StProgram *program;
  StRoutine *routine;
  StGraph *graph;
  StScope *scope;
  GPtrArray *inputs; /* of StFact */
  guint depth;       /* of calls and of statuses that stand for expressions */
  guint unrepeated;  /* the first roll that an <again> may go back to */
} StCompiler;

/* program.c. Each node is blamed once, though it may be written out many times. */
void st_program_report(StProgram *program, gconstpointer node, StSeverity severity,
                       const char *format, ...) G_GNUC_PRINTF(4, 5);
#define ST_BLAME(compiler, node, ...)                                                              \
  st_program_report((compiler)->program, node, ST_ERROR, __VA_ARGS__)
/* "Did you mean …?" among the ids of the rules' entries of that element, or else `otherwise`. */
char *st_program_dup_hint(const StProgram *program, const StElement *element, const char *typed,
                          const char *otherwise);

/* compiler.c */
StRoutine *st_compile_procedure(StProgram *program, const StProcedure *procedure);
/* A routine that only applies or not, to a unit that has the status. */
StRoutine *st_compile_status(StProgram *program, const StDeclaration *status);
void st_routine_free(gpointer data);
void st_compile_lines(StCompiler *compiler, gconstpointer parent);
void st_compile_call(StCompiler *compiler, gconstpointer node, const StProcedure *callee, StWho who,
                     StRef applies);
/* Whether play comes to the statement and its `when` holds. */
StRef st_compile_applies(StCompiler *compiler, const StStatement *statement);
void st_compile_assign(StCompiler *compiler, const StStatement *statement, StId id, StRef applies,
                       StOperand value);
/* Applies the statement's modifiers: `by` to `*sum`, and `times` to `*product`. */
void st_compile_modifiers(StCompiler *compiler, const StStatement *statement, StRef applies,
                          StOperand *sum, StRef *product);
StLine *st_compile_line(StCompiler *compiler, const StStatement *statement, StRef applies,
                        StOperand value);

/* compile-rolls.c, compile-tables.c and compile-effects.c */
void st_compile_roll(StCompiler *compiler, const StStatement *roll);
void st_compile_again(StCompiler *compiler, const StStatement *again);
void st_compile_lookup(StCompiler *compiler, const StStatement *lookup);
void st_compile_change(StCompiler *compiler, const StStatement *change);
void st_compile_inflict(StCompiler *compiler, const StStatement *inflict);
void st_compile_lift(StCompiler *compiler, const StStatement *lift);
void st_compile_reveal(StCompiler *compiler, const StStatement *reveal);
void st_compile_marker(StCompiler *compiler, const StStatement *place_or_remove);

/* compile-names.c */
StVariable *st_scope_find(const StScope *scope, StId id);
/* The order's unit or target that this scope means by `who`. */
StWho st_scope_who(const StScope *scope, StWho who);
/* The order's fact that this scope means by that name, or NULL. */
const StFact *st_scope_fact(const StCompiler *compiler, const char *name);
/* Its value at this point, after any changes. */
StOperand st_compile_fact(StCompiler *compiler, const StFact *fact);
StOperand st_compile_length(StCompiler *compiler, StLength length);
/* FALSE if nothing has that name. */
gboolean st_compile_name(StCompiler *compiler, const char *name, StOperand *value);
char *st_compiler_dup_name_hint(const StCompiler *compiler, const char *name);

/* reader.c and expression.c: this reads one attribute. After a mistake it gives zeros. */
typedef struct {
  StCompiler *compiler;
  gconstpointer node;
  const char *attribute, *text, *at;
  guint depth;
  gboolean failed;
  gboolean ends_in_sign; /* a last + or − is not an operator */
} StReader;

StReader st_reader(StCompiler *compiler, gconstpointer node, const char *attribute,
                   const char *text);
void st_reader_fail(StReader *reader, const char *at, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* In bytes, of the name that starts there; 0 if none does. */
gsize st_name_length(const char *start);
/* Passes a word or sign if it is next. */
gboolean st_reader_take(StReader *reader, const char *token);
/* Passes blanks, and says whether that is the end. */
gboolean st_reader_is_done(StReader *reader);
void st_reader_finish(StReader *reader);
StOperand st_read_expression(StReader *reader);
/* Without comparisons, and it must be a plain number. */
StRef st_read_number(StReader *reader);
StOperand st_read_sum(StReader *reader);
/* Fails unless the two can be added or compared. Gives the type of their sum. */
StFactType st_reader_match(StReader *reader, const char *at, StOperand a, StOperand b);

/* A whole attribute. If `like` is not NULL, it must be possible to add the two. */
StOperand st_compile_expression(StCompiler *compiler, gconstpointer node, const char *attribute,
                                const char *text, const StOperand *like);
/* 0 or 1. Absent text gives 1. */
StRef st_compile_condition(StCompiler *compiler, gconstpointer node, const char *attribute,
                           const char *text);
/* Reports a word that its domain lacks. Gives its value. */
double st_compile_word(StCompiler *compiler, gconstpointer node, const StElement *domain,
                       const char *word);

#define ST_NUMBER(term) ((StOperand){(term), ST_TYPE_NUMBER, NULL})
#define ST_OP(compiler, op, a, b) st_graph_op((compiler)->graph, ST_OP_##op, a, b)
#define ST_NOT(compiler, a) ST_OP(compiler, NOT, a, ST_ZERO)
#define ST_IF(compiler, condition, a, b) st_graph_if((compiler)->graph, condition, a, b)
#define ST_CONSTANT(compiler, value) st_graph_constant((compiler)->graph, value)

/* Lengths this close, in metres, are equal. */
#define ST_LENGTH_HAIR 0.005
