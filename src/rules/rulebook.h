/* Where a mechanism writes its lines of the quick reference. All text is translated and borrowed.
 */
#pragma once

#include "model/ruleset.h"

typedef struct StRulebook StRulebook;

/* A page starts with this struct. */
struct StRulebook {
  const StRuleset *rules;
  void (*paragraph)(StRulebook *book, const char *lead, const char *text);
  /* Row by row, with the heads first. */
  void (*table)(StRulebook *book, const GPtrArray *cells, guint n_columns);
  /* As the players measure it. It lasts as long as the book. */
  const char *(*distance)(StRulebook *book, StLength length);
  const char *(*nation)(StId id);
};

/* One rule: a paragraph that starts with `lead`. */
void st_rulebook_add(StRulebook *book, const char *lead, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* A line of the key on a paper log: a kind of step, and what goes in each column. Untranslated. */
typedef struct {
  const char *step, *who, *with, *where, *dice;
} StLogLine;

#define ST_LOG_LINES(...) ((const StLogLine[]){__VA_ARGS__, {0}})

/* sequence-rulebook.c */

/* Who acts when, a unit's limits, and reactions. */
void st_explain_sequence(StRulebook *book);
void st_explain_command_points(StRulebook *book);
void st_explain_leader_roll(StRulebook *book);
void st_explain_command_dice(StRulebook *book);
void st_explain_alternating(StRulebook *book);
void st_explain_deck(StRulebook *book);
void st_explain_bag(StRulebook *book);
/* Nothing unless routed units run. */
void st_explain_rout(StRulebook *book);

/* scatter-rulebook.c */

void st_explain_scatter_die(StRulebook *book);
void st_explain_hex_accuracy(StRulebook *book);
