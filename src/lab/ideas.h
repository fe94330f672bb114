/* The gallery of small worked rules in data/ideas, to start from. Each is a rules file. */
#pragma once

#include "lab/rule-parts.h"

/* Their StRules, in the order to show them. They last as long as the program. */
const GPtrArray *st_ideas(void);
/* Translated. */
const char *st_idea_title(const StRules *idea);
const char *st_idea_summary(const StRules *idea);
/* What the lab first charts it by, as st_chart_question_read() takes it; or NULL. */
const char *st_idea_chart(const StRules *idea);

/* Its first part that would take the place of one that these rules have, or NULL. */
gconstpointer st_idea_clash(const StRules *idea, const StRuleset *rules);
/* Lays it over the rules, and gives its first procedure, action or check there. Its names are
 * translated. Types keep the traits that they had, and none is added. */
StProcedure *st_idea_add(StPartEdit *edit, const StRules *idea);
