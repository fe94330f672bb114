/* An open file of any of the three kinds, with what it refers to. */
#pragma once

#include "model/ruleset.h"
#include "model/step-kind.h"

typedef struct {
  char *path;             /* NULL until it has a file */
  StNode *file;           /* the root element and the comments around it; owns the next two */
  StScenario *scenario;   /* NULL in a rules file. A game always embeds its own. */
  StGame *game;           /* NULL unless it is one */
  StRuleset *rules;       /* the default ruleset stands in for one that could not be loaded */
  gboolean rules_missing; /* that is what happened */
  gboolean cut_off;       /* a game whose end is missing */
} StDocument;

/* Takes `file`, or a root element to put in a new one, and adds a reference to `rules` if given. */
StDocument *st_document_new(gpointer file_or_root, StRuleset *rules);
/* A game with no steps, which embeds copies of the scenario and the rules. */
StDocument *st_document_new_game(const StScenario *scenario, StRuleset *rules);
StDocument *st_document_copy(const StDocument *document);
void st_document_free(StDocument *document);

StNode *st_document_root(const StDocument *document);
/* The side whose copy this is, or NULL for the umpire's. */
StId st_document_view(const StDocument *document);
const char *st_document_title(const StDocument *document);
/* Puts a flattened copy of its rules in the file, unless they are there already. */
void st_document_embed_rules(StDocument *document);
/* Whether such a copy may lack later entries (usual-types.h), since it would otherwise fit the
 * first format. */
gboolean st_ruleset_embeds_only_what_is_used(const StRuleset *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StDocument, st_document_free)
