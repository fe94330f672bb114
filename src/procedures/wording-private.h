/* What the wording of expressions and of lines share. Private to this folder. */
#pragma once

#include "procedures/tokens.h"
#include "procedures/wording.h"

/* Some of an expression's tokens, in a row. */
typedef struct {
  StWording *wording;
  gconstpointer place;
  const StToken *first, *end;
  guint depth;
} StClause;

/* It borrows the tokens. */
StClause st_clause_of(StWording *wording, gconstpointer place, const GArray *tokens);
/* Without brackets that go round all of it. */
StClause st_clause_between(StClause clause, const StToken *first, const StToken *end);
gboolean st_token_is(const StToken *token, const char *sign);

/* Whether it compares, or joins conditions. */
gboolean st_clause_is_condition(StClause clause);
const char *st_clause_amount(StClause clause);
/* Its value if the rules alone settle a lone number or name, with or without a sign; else NAN. */
double st_clause_number(StClause clause);
/* "each point of the firepower" or "each success in “To hit”", if it is one such name; or NULL. */
const char *st_clause_each(StClause clause);
