/* A player's copy, come back with his set-up. The command line and the window both take it in here.
 */
#pragma once

#include "model/document.h"

/* A copy of the umpire's scenario with that set-up in it. NULL after adding errors, which name the
 * places in `copy`: it is of another scenario or revision, or it breaks the rules of setting up.
 * Warnings say what has no place, or an odd one. `copy` may have validation errors of its own. */
StDocument *st_document_dup_with_setup(const StDocument *document, const StDocument *copy,
                                       StProblems *problems);
