/* The short text in which the set-up page gives a player's choices; docs/web-pages.md has its form.
 * It is read into his copy of the scenario, which is then checked like any other. */
#pragma once

#include "model/document.h"

/* Its first clauses, for that side's copy. */
char *st_setup_text_dup_opening(const StDocument *copy);

/* The set-up text in a file, with whatever a mail has put round it. NULL if it holds none. */
char *st_setup_text_dup_from_file(const char *path);
gboolean st_is_setup_text(const char *text);

/* The side's copy of the umpire's `document`, set up as the text says. NULL after adding errors,
 * for which `name` stands for the text. */
StDocument *st_setup_text_read(const char *text, const char *name, const StDocument *document,
                               StProblems *problems);

/* Puts a marker's centre there, turned that many degrees clockwise. One that is to be laid as a
 * line becomes a straight one, from west to east before it is turned. */
void st_marker_put(StMarker *marker, StPoint centre, int degrees);
