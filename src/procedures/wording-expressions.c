#include "procedures/wording-private.h"

#include "base/limits.h"
#include "model/value-text.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>
#include <string.h>

StClause
st_clause_of(StWording *wording, gconstpointer place, const GArray *tokens)
{
  static const StToken none[1];
  const StToken *first = tokens->len > 0 ? (const StToken *)(gconstpointer)tokens->data : none;

  return st_clause_between((StClause){wording, place, .depth = 0}, first, first + tokens->len);
}

gboolean
st_token_is(const StToken *token, const char *sign)
{
  return token->kind == ST_TOKEN_SIGN && g_str_equal(token->text, sign);
}

/* The first of those signs that no bracket encloses, or else the clause's end. */
static const StToken *
find_sign(StClause clause, const char *const *signs)
{
  int open = 0;

  for (; clause.first < clause.end; clause.first++) {
    if (open == 0 && clause.first->kind == ST_TOKEN_SIGN &&
        g_strv_contains(signs, clause.first->text))
      break;
    open += st_token_is(clause.first, "(") - st_token_is(clause.first, ")");
  }
  return clause.first;
}

static const StToken *
find_closing(StClause clause, const StToken *opening)
{
  clause.first = opening + 1;
  return find_sign(clause, ST_WORDS(")"));
}

StClause
st_clause_between(StClause clause, const StToken *first, const StToken *end)
{
  clause = (StClause){clause.wording, clause.place, MIN(first, end), end, clause.depth + 1};
  while (clause.end - clause.first > 2 && st_token_is(clause.first, "(") &&
         find_closing(clause, clause.first) == clause.end - 1) {
    clause.first++;
    clause.end--;
  }
  return clause;
}

/* What a name stands for. At most one member is set. */
typedef struct {
  const StStatement *line;
  const StFact *fact;
  const char *text; /* a value that the rules settle, as a file spells it */
} Meaning;

static const char *
rule_number(StWording *wording, const char *path)
{
  const StRuleset *rules = wording->rules;
  g_auto(GStrv) parts = g_strsplit(path, ".", 2);

  ST_EACH_CHILD(section, rules->tree) {
    gboolean named = g_str_equal(parts[0], "barrage")
                         ? (gconstpointer)section == rules->barrage
                         : g_str_equal(parts[0], section->element->name);
    const StField *field = named && parts[1] ? st_element_field(section->element, parts[1]) : NULL;
    g_autoptr(GString) text = g_string_new(NULL);

    if (field && st_value_is_set(field->type, st_node_slot(section, field)))
      st_value_append(field->type, st_node_slot(section, field), text);
    if (field)
      return text->len > 0 ? st_phrase(wording, "%s", text->str) : "0";
  }
  return NULL;
}

/* "hits", "hits.count", or "saves.hits" in a procedure that was called. */
static const StStatement *
find_line(StClause clause, const char *name)
{
  const char *dot = strchr(name, '.');

  if (!dot)
    return st_line_defining(clause.place, name);

  g_autofree char *owner = g_strndup(name, (gsize)(dot - name));
  const StProcedure *callee =
      st_program_procedure(st_ruleset_program(clause.wording->rules), g_intern_string(owner));
  const StStatement *found =
      g_str_equal(dot, ".count") ? st_line_defining(clause.place, owner) : NULL;

  for (const StNode *line = callee ? callee->node.first : NULL; line; line = line->next)
    found = g_strcmp0(st_node_id(line), dot + 1) == 0 ? (const StStatement *)line : found;
  return found;
}

static Meaning
meaning_of(StClause clause, const StToken *token)
{
  const StRuleset *rules = clause.wording->rules;

  if (token->kind != ST_TOKEN_NAME)
    return (Meaning){.text = token->kind == ST_TOKEN_NUMBER ? token->text : NULL};

  const StStatement *line = find_line(clause, token->text);
  const StDeclaration *constant =
      st_node_find(rules->tree, &st_constant_element, g_intern_string(token->text));

  if (line)
    return (Meaning){.line = line};
  if (g_strv_contains(st_switch_type.words, token->text) ||
      g_strv_contains(st_status_type.words, token->text))
    return (Meaning){.text = token->text};
  if (g_str_has_prefix(token->text, "rules."))
    return (Meaning){.text = rule_number(clause.wording, token->text + strlen("rules."))};
  if (constant) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    return (Meaning){.text =
                         st_phrase(clause.wording, "%s",
                                   g_ascii_formatd(digits, sizeof digits, "%g", constant->value))};
  }
  return (Meaning){.fact = st_program_fact(st_ruleset_program(rules), token->text)};
}

static Meaning
lone_meaning(StClause clause)
{
  return clause.end - clause.first == 1 ? meaning_of(clause, clause.first) : (Meaning){0};
}

/* The roll whose successes the clause names, or NULL. */
static const StStatement *
lone_pool(StClause clause)
{
  const StStatement *line = lone_meaning(clause).line;

  return line && line->needs && !g_str_has_suffix(clause.first->text, ".count") ? line : NULL;
}

double
st_clause_number(StClause clause)
{
  gboolean minus = clause.end - clause.first == 2 && st_token_is(clause.first, "-");
  char *end;

  clause.first += minus || (clause.end - clause.first == 2 && st_token_is(clause.first, "+"));

  const char *text = lone_meaning(clause).text;
  double value = text ? g_ascii_strtod(text, &end) : NAN;

  if (text && g_strv_contains(st_switch_type.words, text))
    return g_str_equal(text, "true");
  return text && !*end ? (minus ? -value : value) : NAN;
}

static const char *
word_value(StWording *wording, const char *text)
{
  StLength length;

  for (StStatus status = 0; status <= ST_ELIMINATED; status++)
    if (g_str_equal(text, st_status_type.words[status]))
      return st_status_name(status);
  if (g_strv_contains(st_switch_type.words, text))
    return g_str_equal(text, "true") ? "1" : "0";
  if (st_length_parse(text, &length))
    return st_word_length(wording, length);
  return *text == '-' ? st_phrase(wording, "−%s", text + 1) : st_phrase(wording, "%s", text);
}

static const char *
word_token(StClause clause, const StToken *token)
{
  StWording *w = clause.wording;
  Meaning meaning = meaning_of(clause, token);

  g_assert(token->text);
  if (token->kind == ST_TOKEN_DIE && token->text[1])
    return st_phrase(w, _("D%d"), (int)MIN(g_ascii_strtoull(token->text + 1, NULL, 10), G_MAXINT));
  if (meaning.text)
    return word_value(w, meaning.text);
  if (meaning.fact)
    return st_word_fact(w, meaning.fact);
  if (!meaning.line)
    return g_str_equal(token->text, "amount") ? _("the cell’s number")
                                              : st_phrase(w, "%s", token->text);
  if (!meaning.line->name && strchr(token->text, '.') && !meaning.line->count)
    return st_phrase(w, _("the result of “%s”"),
                     st_procedure_title((const StProcedure *)meaning.line->node.parent));
  return st_phrase(w,
                   g_str_has_suffix(token->text, ".count") ? _("the dice counted in “%s”")
                   : meaning.line->needs                   ? _("the successes in “%s”")
                                                           : _("“%s”"),
                   st_rule_part_name(meaning.line));
}

const char *
st_clause_each(StClause clause)
{
  Meaning meaning = lone_meaning(clause);

  if (meaning.line && lone_pool(clause))
    return st_phrase(clause.wording, _("each success in “%s”"), st_rule_part_name(meaning.line));
  return meaning.fact && meaning.fact->type == ST_TYPE_NUMBER
             ? st_phrase(clause.wording, _("each point of %s"),
                         st_word_fact(clause.wording, meaning.fact))
             : NULL;
}

static const char *word_condition(StClause clause, gboolean holds);

/* The part up to the next comma, which `rest` then lacks. */
static StClause
take_item(StClause *rest)
{
  const StToken *comma = find_sign(*rest, ST_WORDS(","));
  StClause item = st_clause_between(*rest, rest->first, comma);

  rest->first = MIN(comma + 1, rest->end);
  return item;
}

static const char *
word_function(const char *name, StClause rest)
{
  StWording *w = rest.wording;

  if (g_str_equal(name, "if")) {
    const char *condition = word_condition(take_item(&rest), TRUE);
    const char *then = st_clause_amount(take_item(&rest)), *otherwise = st_clause_amount(rest);

    return !condition    ? otherwise
           : !*condition ? then
                         : st_phrase(w, _("(%s if %s, or else %s)"), then, condition, otherwise);
  }

  const char *words = st_clause_amount(take_item(&rest));

  while (rest.first < rest.end)
    words = st_phrase(
        w, g_str_equal(name, "min") ? _("the lower of %s and %s") : _("the higher of %s and %s"),
        words, st_clause_amount(take_item(&rest)));
  return g_str_equal(name, "floor")   ? st_phrase(w, _("%s (rounded down)"), words)
         : g_str_equal(name, "ceil")  ? st_phrase(w, _("%s (rounded up)"), words)
         : g_str_equal(name, "round") ? st_phrase(w, _("%s (rounded)"), words)
         : g_str_equal(name, "abs")   ? st_phrase(w, _("%s (without its sign)"), words)
                                      : words;
}

#define COMPARISONS "<", "<=", ">", ">=", "=", "!=", "in"

gboolean
st_clause_is_condition(StClause clause)
{
  return find_sign(clause, ST_WORDS(COMPARISONS, "and", "or")) < clause.end ||
         (clause.first < clause.end && st_token_is(clause.first, "not"));
}

/* A name, a number, a call or a bracket, which `*at` then moves past. */
static const char *
word_operand(StClause clause, const StToken **at)
{
  const StToken *token = (*at)++;
  gboolean is_call = token->kind == ST_TOKEN_NAME && *at < clause.end && st_token_is(*at, "(");

  if (!is_call && !st_token_is(token, "("))
    return word_token(clause, token);

  const StToken *closing = find_closing(clause, token + is_call);
  StClause inner = {clause.wording, clause.place, token + is_call + 1, closing, clause.depth + 1};

  *at = MIN(closing + 1, clause.end);
  if (!is_call)
    return st_phrase(clause.wording, "(%s)", st_clause_amount(inner));

  const char *words = word_function(token->text, inner);

  return *at < clause.end && *words != '(' ? st_phrase(clause.wording, "(%s)", words) : words;
}

const char *
st_clause_amount(StClause clause)
{
  StWording *w = clause.wording;
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean after_operand = FALSE;

  if (clause.depth > 2 * ST_MAX_NESTING)
    return "…";
  if (st_clause_is_condition(clause)) {
    const char *condition = word_condition(clause, TRUE);

    return !condition ? "0" : !*condition ? "1" : st_phrase(w, _("(1 if %s)"), condition);
  }
  if (clause.end - clause.first == 3 && clause.first->kind == ST_TOKEN_NAME &&
      st_token_is(clause.first + 1, "/") && g_str_equal(clause.first[2].text, "2"))
    return st_phrase(w, _("half of %s"), word_token(clause, clause.first));
  for (const StToken *at = clause.first; at < clause.end;) {
    const char *sign = st_token_is(at, "-")   ? "−"
                       : st_token_is(at, "+") ? "+"
                       : st_token_is(at, "*") ? "×"
                       : st_token_is(at, "/") ? "÷"
                                              : NULL;
    gboolean is_fraction = after_operand && st_token_is(at, "/") && at + 1 < clause.end &&
                           at[-1].kind == ST_TOKEN_NUMBER && at[1].kind == ST_TOKEN_NUMBER;

    if (sign)
      g_string_append_printf(text, after_operand && !is_fraction ? " %s " : "%s",
                             is_fraction ? "/" : sign);
    else
      g_string_append_printf(text, after_operand ? " %s" : "%s", word_operand(clause, &at));
    at += sign != NULL;
    after_operand = !sign;
  }
  return st_phrase(w, "%s", text->str);
}

static const char *
word_pool_holds(StWording *w, const StStatement *pool, gboolean holds)
{
  gboolean is_one = pool->dice && g_regex_match_simple("^ *1? *[Dd][0-9(]", pool->dice, 0, 0);

  return st_phrase(w,
                   is_one  ? (holds ? _("“%s” succeeds") : _("“%s” fails"))
                   : holds ? _("“%s” has any success")
                           : _("“%s” has no success"),
                   st_rule_part_name(pool));
}

static const char *
word_other_side(StClause clause, const StFact *left)
{
  gboolean is_id = left && left->type == ST_TYPE_WORD && clause.end - clause.first == 1 &&
                   !strchr(clause.first->text, '.');

  return is_id ? st_phrase(clause.wording, "%s",
                           st_word_id(clause.wording, left->domain, clause.first->text))
               : st_clause_amount(clause);
}

/* 1 or 0 where the rules alone settle it, or else -1. */
static int
settle(StClause left, const char *sign, StClause right)
{
  const char *choice = lone_meaning(left).text;
  double a = st_clause_number(left), b = st_clause_number(right);

  if (!isnan(a) && !isnan(b))
    return a == b ? strchr(sign, '=') && *sign != '!'
                  : *sign == '!' || *sign == (a < b ? '<' : '>');
  if (choice && g_ascii_isalpha(*choice) && right.end - right.first == 1 && strchr("=!", *sign) &&
      g_str_has_prefix(left.first->text, "rules."))
    return g_str_equal(choice, right.first->text) == (*sign == '=');
  return -1;
}

static const char *
word_comparison(StClause clause, const StToken *sign, gboolean holds)
{
  /* Each is beside its opposite. Translators: each can follow "if". */
  static const struct {
    const char *sign, *words;
  } kinds[] = {{">", N_("%s is over %s")},    {"<=", N_("%s is at most %s")},
               {"<", N_("%s is under %s")},   {">=", N_("%s is at least %s")},
               {"=", N_("%s is %s")},         {"!=", N_("%s is not %s")},
               {"in", N_("%s is one of %s")}, {"", N_("%s is none of %s")}};
  StWording *w = clause.wording;
  StClause left = st_clause_between(clause, clause.first, sign),
           rest = st_clause_between(clause, sign + 1, clause.end);
  const StStatement *pool = lone_pool(left);
  const StFact *fact = lone_meaning(left).fact;
  guint i = 0;

  while (!st_token_is(sign, kinds[i].sign))
    i++;
  i ^= !holds;

  int settled = i < 6 ? settle(left, kinds[i].sign, rest) : -1;
  gboolean of_any = st_clause_number(rest) == (i == 2 || i == 3) && i < 6;

  if (settled >= 0)
    return settled ? "" : NULL;
  if (pool && of_any)
    return word_pool_holds(w, pool, i == 0 || i == 3 || i == 5);

  const char *right = word_other_side(take_item(&rest), fact);

  while (rest.first < rest.end)
    right = st_phrase(w, "%s, %s", right, word_other_side(take_item(&rest), fact));
  return st_phrase(w, _(kinds[i].words),
                   pool
                       ? st_phrase(w, _("the number of successes in “%s”"), st_rule_part_name(pool))
                       : st_clause_amount(left),
                   right);
}

static const char *
word_truth(StClause clause, gboolean holds)
{
  Meaning meaning = lone_meaning(clause);

  if (!isnan(st_clause_number(clause)))
    return (st_clause_number(clause) != 0) == holds ? "" : NULL;
  if (meaning.fact)
    return st_word_fact_holds(clause.wording, meaning.fact, holds);
  if (meaning.line && lone_pool(clause))
    return word_pool_holds(clause.wording, meaning.line, holds);
  if (meaning.line)
    return st_phrase(clause.wording, holds ? _("%s holds") : _("%s does not hold"),
                     st_clause_amount(clause));
  return st_phrase(clause.wording, holds ? _("%s is not %s") : _("%s is %s"),
                   st_clause_amount(clause), "0");
}

/* "not" is carried inwards, so that no sentence has to be denied as a whole. */
static const char *
word_joined(StClause clause, const char *sign, gboolean holds)
{
  gboolean needs_all = g_str_equal(sign, "and") == holds;
  const char *words = NULL;

  for (const StToken *at = clause.first; at <= clause.end;) {
    const StToken *end = find_sign((StClause){.first = at, .end = clause.end}, ST_WORDS(sign));
    StClause part = st_clause_between(clause, at, end);
    const char *own = word_condition(part, holds);
    const char *other = g_str_equal(sign, "and") ? "or" : "and";

    if (needs_all ? !own : own && !*own)
      return own;
    if (own && *own && find_sign(part, ST_WORDS(other)) < part.end)
      own = st_phrase(clause.wording, "(%s)", own);
    if (own && *own)
      words =
          words ? st_phrase(clause.wording, needs_all ? _("%s and %s") : _("%s or %s"), words, own)
                : own;
    if (end == clause.end)
      break;
    at = end + 1;
  }
  return words || !needs_all ? words : "";
}

static const char *
word_condition(StClause clause, gboolean holds)
{
  const StToken *sign = find_sign(clause, ST_WORDS(COMPARISONS));

  if (clause.depth > 2 * ST_MAX_NESTING || clause.first == clause.end)
    return "…";
  for (const char *const *joint = ST_WORDS("or", "and"); *joint; joint++)
    if (find_sign(clause, ST_WORDS(*joint)) < clause.end)
      return word_joined(clause, *joint, holds);
  if (!st_token_is(clause.first, "not"))
    return sign < clause.end ? word_comparison(clause, sign, holds) : word_truth(clause, holds);

  StClause denied = st_clause_between(clause, clause.first + 1, clause.end);
  const char *words = word_condition(denied, !holds);

  return words && *words && clause.depth > 1 &&
                 find_sign(denied, ST_WORDS("and", "or")) < denied.end
             ? st_phrase(clause.wording, "(%s)", words)
             : words;
}

const char *
st_word_amount(StWording *wording, gconstpointer place, const char *expression)
{
  g_autoptr(GArray) tokens = st_tokens_new(expression ? expression : "");

  return st_clause_amount(st_clause_of(wording, place, tokens));
}

const char *
st_word_condition(StWording *wording, gconstpointer place, const char *expression)
{
  g_autoptr(GArray) tokens = expression ? st_tokens_new(expression) : NULL;

  return tokens ? word_condition(st_clause_of(wording, place, tokens), TRUE) : "";
}
