/* The part of a designer's own rules that is open in the lab's form, with whatever is being typed
 * into it.
 *
 * It emits "changed" when the rules have changed or another part is open, and "typed" after that
 * and after each keystroke. */
#pragma once

#include "app/lab/lab.h"
#include "lab/rule-parts.h"

#define ST_TYPE_OPEN_PART (st_open_part_get_type())
G_DECLARE_FINAL_TYPE(StOpenPart, st_open_part, ST, OPEN_PART, GObject)

StOpenPart *st_open_part_new(StLab *lab);
StLab *st_open_part_get_lab(StOpenPart *self);

/* Opens the part of that kind and id, or with NULL none. */
void st_open_part_choose(StOpenPart *self, gconstpointer like);
/* The next part to be opened is charted as this static text says; see st_chart_question_read().
 * Taking it forgets it. */
void st_open_part_suggest_chart(StOpenPart *self, const char *text);
const char *st_open_part_take_suggestion(StOpenPart *self);
/* It counts how often another has been opened. */
guint st_open_part_get_serial(StOpenPart *self);

/* These borrow until the next signal. They give a line by its index, or NULL: in the lab's rules,
 * and in those rules as they would be if what is typed were stored. */
gpointer st_open_part_get_line(StOpenPart *self, guint index);
gpointer st_open_part_get_typed_line(StOpenPart *self, guint index);
StRuleset *st_open_part_get_typed_rules(StOpenPart *self);
const StProblems *st_open_part_get_typed_problems(StOpenPart *self);

/* Fills `edit`, which the caller clears. Gives that line in it, or NULL. */
gpointer st_open_part_begin(StOpenPart *self, StPartEdit *edit, guint index);
/* `line` is any node of the edit that is in the open part, whose id may have changed. */
void st_open_part_type(StOpenPart *self, const StPartEdit *edit, gconstpointer line);
/* One step of the history. The part that `line` is in is then open, or with NULL none. */
void st_open_part_commit(StOpenPart *self, const StPartEdit *edit, gconstpointer line,
                         const char *label);
