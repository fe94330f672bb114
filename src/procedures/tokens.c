#include "procedures/tokens.h"

#include "base/arrays.h"
#include "base/text.h"
#include "procedures/compiler.h"

/* Longer spellings come first. */
static const struct {
  const char *typed, *sign;
} signs[] = {{"at most", "<="}, {"at least", ">="}, {"is not", "!="}, {"under", "<"},
             {"over", ">"},     {"is", "="},        {"in", "in"},     {"and", "and"},
             {"or", "or"},      {"not", "not"},     {"<=", "<="},     {">=", ">="},
             {"!=", "!="},      {"==", "="},        {"≤", "<="},      {"≥", ">="},
             {"≠", "!="},       {"−", "-"},         {"×", "*"},       {"÷", "/"}};

static gsize
number_length(const char *start)
{
  gsize digits = strspn(start, "0123456789.");
  const char *unit = st_text_skip_space(start + digits);
  g_autofree char *whole = g_strndup(start, (gsize)(unit - start) + st_name_length(unit));
  StLength length;

  return st_length_parse(whole, &length) ? strlen(whole) : digits;
}

static StToken
read_token(const char *at)
{
  gsize name = st_name_length(at);
  StToken token = {ST_TOKEN_NAME, .end = name};

  for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
    gsize length = strlen(signs[i].typed);

    if (g_str_has_prefix(at, signs[i].typed) && (name == 0 || st_name_length(at + length - 1) == 1))
      return (StToken){ST_TOKEN_SIGN, g_strdup(signs[i].sign), .end = length};
  }
  if (g_ascii_toupper(*at) == 'D' && name == 1 + strspn(at + 1, "0123456789") &&
      (name > 1 || at[1] == '('))
    token.kind = ST_TOKEN_DIE;
  else if (g_ascii_isdigit(*at))
    token = (StToken){ST_TOKEN_NUMBER, .end = number_length(at)};
  else if (name == 0)
    token = (StToken){ST_TOKEN_SIGN, .end = (gsize)(g_utf8_next_char(at) - at)};
  token.text = g_strndup(at, token.end);
  return token;
}

static void
clear_token(gpointer token)
{
  g_free(((StToken *)token)->text);
}

GArray *
st_tokens_new(const char *expression)
{
  GArray *tokens = g_array_new(FALSE, FALSE, sizeof(StToken));

  g_array_set_clear_func(tokens, clear_token);
  for (const char *at = expression; *(at = st_text_skip_space(at));) {
    StToken token = read_token(at);

    token.start = (gsize)(at - expression);
    at += token.end;
    token.end += token.start;
    g_array_append_val(tokens, token);
  }
  return tokens;
}

char *
st_expression_dup_renamed(const char *expression, const char *from, const char *to)
{
  g_autoptr(GArray) tokens = st_tokens_new(expression);
  GString *text = g_string_new(NULL);
  gsize copied = 0, length = strlen(from);

  for (ST_ITEMS(const StToken, token, tokens)) {
    if (token->kind != ST_TOKEN_NAME || !g_str_has_prefix(token->text, from) ||
        (token->text[length] && token->text[length] != '.'))
      continue;
    g_string_append_len(text, expression + copied, (gssize)(token->start - copied));
    g_string_append(text, to);
    copied = token->start + length;
  }
  return g_string_free(g_string_append(text, expression + copied), FALSE);
}

gboolean
st_is_plain_name(const char *text)
{
  g_autoptr(GArray) tokens = st_tokens_new(text);

  return tokens->len == 1 && g_array_index(tokens, StToken, 0).kind == ST_TOKEN_NAME &&
         !g_strv_contains(ST_WORDS("true", "false", "unit", "target", "rules", "amount", "highest",
                                   "lowest", "failures", "min", "max", "if", "floor", "ceil",
                                   "round", "abs"),
                          text) &&
         !g_strv_contains(st_status_type.words, text);
}
