/* Changes to the terms of a game: special rules and victory conditions. Each goes between
 * st_history_begin() and st_history_end(). */
#pragma once

#include "edit/changes.h"

/* Sets an attribute, or the "text", of the owner's one child of `element`. The child is made when
 * it is needed, and removed when it has nothing left to say. */
void st_edit_set_term(StHistory *history, gpointer owner, const StElement *element,
                      const char *attribute, gconstpointer value);
/* The same for its text. */
void st_edit_set_prose(StHistory *history, gpointer owner, const StElement *element,
                       const char *prose);
