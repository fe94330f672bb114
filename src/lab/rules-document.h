/* Where the editing of rules starts from. The caller owns each result. */
#pragma once

#include "model/document.h"

/* A rules file with no path that extends a shipped ruleset and changes nothing yet. */
StDocument *st_rules_document_new(const char *shipped);
/* One that gives the rules of a scenario or a game, whether it names or embeds them. */
StDocument *st_rules_document_new_like(const StDocument *document);
/* The rules file that a scenario names, or NULL. */
char *st_document_dup_rules_path(const StDocument *document);
