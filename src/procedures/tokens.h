/* An expression as a row of names, numbers and signs, for those who word it or rename something in
 * it. It need not be sound. */
#pragma once

#include <glib.h>

typedef enum {
  ST_TOKEN_NAME,
  ST_TOKEN_NUMBER, /* or a length */
  ST_TOKEN_DIE,
  ST_TOKEN_SIGN /* also a word such as "and" */
} StTokenKind;

typedef struct {
  StTokenKind kind;
  char *text;       /* a sign has one spelling: ">=" also for "at least" */
  gsize start, end; /* in bytes */
} StToken;

/* Of StToken. */
GArray *st_tokens_new(const char *expression);

/* With `to` for each name that is `from`, or starts with it and a dot. */
char *st_expression_dup_renamed(const char *expression, const char *from, const char *to);
/* Whether an expression would read it as one name, and not as a die or a word of its own. */
gboolean st_is_plain_name(const char *text);
