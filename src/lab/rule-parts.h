/* Changes to a designer's own rules. A part is a procedure, action, check, table, track, status,
 * trait or constant, and its lines are all that stands below it. Whatever is added is sound as it
 * comes, so that there are odds to see from the first click. */
#pragma once

#include "lab/rule-editor.h"
#include "procedures/program.h"

/* The kinds of part, in the order to list them. NULL ends them. */
extern const StElement *const st_part_kinds[];

/* One change in the making. The nodes that these functions take and give are in `whole`. */
typedef struct {
  StRules *whole;         /* to change and commit */
  const StRuleset *rules; /* as they were */
  const StRuleset *base;  /* that those extend, or NULL */
} StPartEdit;

StPartEdit st_part_edit_begin(const StRuleEditor *editor);
void st_part_edit_clear(StPartEdit *edit);
/* The rules as they would be, with their problems added to `problems`. */
StRuleset *st_part_edit_dup_rules(const StPartEdit *edit, StProblems *problems);

/* Lines are counted in the order of the file, from 1. Line 0 is the part itself. */
gpointer st_part_line(gconstpointer part, guint index);
guint st_line_index(gconstpointer line);
/* NULL for a node that is in none. */
gpointer st_line_part(gconstpointer line);

gpointer st_part_add(StPartEdit *edit, const StElement *kind);
/* The procedure that stands in for a standard one, and makes it the one in use. A new one starts by
 * carrying out the standard one. */
StProcedure *st_part_add_role(StPartEdit *edit, StRoutineRole role);
/* A mechanism that it stood in for is the standard one again. */
void st_part_remove(StPartEdit *edit, gpointer part);
/* The part if it is a procedure, action or check, or else the first of those that uses it; or NULL.
 */
const StProcedure *st_part_user(gconstpointer part);

/* Whether a line of that kind may be added to `parent` as it is now. */
gboolean st_line_fits(gconstpointer parent, const StElement *kind);
StStatement *st_line_add(StPartEdit *edit, gpointer parent, const StElement *kind);
/* A lookup of a new table, which has a row for each total of the last roll. */
StStatement *st_line_add_table(StPartEdit *edit, gpointer parent);
void st_line_remove(StPartEdit *edit, gpointer line);
/* The line that it would change places with, or NULL. */
StNode *st_line_neighbour(gconstpointer line, gboolean up);
void st_line_move(gpointer line, gboolean up);
/* Whether a <call> would do the same with the callee's lines in its place, and putting them there.
 */
gboolean st_call_can_unfold(const StRuleset *rules, const StStatement *call);
void st_call_unfold(StPartEdit *edit, StStatement *call);
/* Whether a <call> reads the effect table, and adding a modifier that shifts its column. */
gboolean st_call_can_shift(const StStatement *call);
StStatement *st_call_add_shift(StPartEdit *edit, StStatement *call);

/* part-fields.c */

/* Whether the field matters, as the node's other fields stand. */
gboolean st_field_matters(gconstpointer node, const StField *field);
char *st_field_dup_text(gconstpointer node, const StField *field);
/* An expression is taken with its mistakes. An id that was made from the name follows it, and all
 * that names the id follows too. On FALSE nothing has changed, and the error says what to type. */
gboolean st_field_set_text(StPartEdit *edit, gpointer node, const StField *field, const char *text,
                           GError **error);
/* Names a new node, and gives it an id from that name which nothing else has. */
void st_part_give_name(StPartEdit *edit, gpointer node, const char *name);
/* In every expression of `top` and below it. */
void st_rename_below(gpointer top, const char *from, const char *to);

/* A unit or weapon type's value of a trait, which is "" if it states none. */
char *st_type_dup_trait_text(const StType *type, const StDeclaration *trait);
gboolean st_type_set_trait_text(StType *type, const StDeclaration *trait, const char *text,
                                GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StPartEdit, st_part_edit_clear)
