/* The statements that change something. */
#include "procedures/compiler.h"

#include "base/arrays.h"
#include "base/spelling.h"

static StEffect *
effect_like(StCompiler *compiler, StEffect wanted)
{
  GArray *effects = compiler->routine->effects;

  for (ST_ITEMS(StEffect, effect, effects))
    if (effect->kind == wanted.kind && effect->who == wanted.who && effect->fact == wanted.fact &&
        effect->statement == wanted.statement)
      return effect;
  g_array_append_val(effects, wanted);
  return &g_array_index(effects, StEffect, effects->len - 1);
}

/* Of the order's unit or target, whatever the scope calls it. */
static const StFact *
fact_of(const StCompiler *compiler, StWho who, const char *name)
{
  g_autofree char *id = g_strconcat(who == ST_WHO_UNIT ? "unit." : "target.", name, NULL);

  return st_program_fact(compiler->program, id);
}

static StRef
value_of(StCompiler *compiler, StWho who, const char *name)
{
  return st_compile_fact(compiler, fact_of(compiler, who, name)).ref;
}

static StRef
within(StCompiler *compiler, StRef value, double least, StRef most)
{
  return ST_OP(compiler, MIN, ST_OP(compiler, MAX, value, ST_CONSTANT(compiler, least)), most);
}

static StRef
bounded(StCompiler *compiler, const StFact *fact, StRef value)
{
  const StDeclaration *track = ST_IS(fact->about, st_track_rule_element) ? fact->about : NULL;

  if (track)
    return within(compiler, value, track->least, ST_CONSTANT(compiler, track->most));
  if (fact->kind == ST_FACT_FIGURES)
    return within(compiler, value, 0,
                  ST_OP(compiler, MAX, value_of(compiler, fact->who, "full-figures"),
                        st_compile_fact(compiler, fact).ref));
  return within(compiler, value, 0,
                ST_CONSTANT(compiler, fact->kind == ST_FACT_SUPPRESSION ? st_count_type.max
                                      : fact->kind == ST_FACT_STATUS    ? ST_ELIMINATED
                                                                        : TRUE));
}

/* Nothing brings an eliminated unit back, and one with no figure left is eliminated. */
static void
set(StCompiler *compiler, const StFact *fact, StRef applies, StRef value)
{
  StRef old = st_compile_fact(compiler, fact).ref;

  if (fact->kind == ST_FACT_STATUS)
    applies = ST_OP(compiler, AND, applies,
                    ST_OP(compiler, LESS, old, ST_CONSTANT(compiler, ST_ELIMINATED)));
  if (applies == ST_ZERO)
    return;
  value = ST_IF(compiler, applies, bounded(compiler, fact, value), old);
  effect_like(compiler, (StEffect){ST_EFFECT_CHANGE, fact->who, fact, NULL, ST_ZERO})->value =
      value;
  if (fact->kind == ST_FACT_FIGURES)
    set(compiler, fact_of(compiler, fact->who, "status"), ST_OP(compiler, EQUAL, value, ST_ZERO),
        ST_CONSTANT(compiler, ST_ELIMINATED));
}

static gboolean
can_change(const StFact *fact)
{
  return fact && fact->kind >= ST_FACT_STATUS && fact->kind <= ST_FACT_TRACK;
}

/* Towards 0. */
static StRef
without_fraction(StCompiler *compiler, StRef value)
{
  StRef up = ST_OP(compiler, SUBTRACT, ST_ZERO,
                   ST_OP(compiler, FLOOR, ST_OP(compiler, SUBTRACT, ST_ZERO, value), ST_ZERO));

  return ST_IF(compiler, ST_OP(compiler, LESS, value, ST_ZERO), up,
               ST_OP(compiler, FLOOR, value, ST_ZERO));
}

static void
blame_track(StCompiler *compiler, const StStatement *change)
{
  StSpelling spelling = {.typed = change->subject};

  for (ST_POINTERS(const StFact, fact, compiler->program->facts))
    if (can_change(fact))
      st_spelling_offer(&spelling, fact->id);

  g_autofree char *hint = st_spelling_dup_hint(
      &spelling, _("Name the suppression, figures or status of the unit or the target, as in "
                   "target.figures, or a <track> of the rules."));

  ST_BLAME(compiler, change, _("“%s” cannot be changed. %s"), change->subject, hint);
}

void
st_compile_change(StCompiler *compiler, const StStatement *change)
{
  const StFact *fact = st_scope_fact(compiler, change->subject);
  StRef applies = st_compile_applies(compiler, change);

  if (!can_change(fact)) {
    blame_track(compiler, change);
    return;
  }
  if (!change->by == !change->value) {
    ST_BLAME(compiler, change, "%s", _("A <change> needs either “by” or “to”."));
    return;
  }

  StRef amount = without_fraction(
      compiler, st_compile_expression(compiler, change, change->by ? "by" : "to",
                                      change->by ? change->by : change->value, &ST_NUMBER(ST_ONE))
                    .ref);
  const StProcedure *thresholds = compiler->program->thresholds;

  set(compiler, fact, applies,
      change->by ? ST_OP(compiler, ADD, st_compile_fact(compiler, fact).ref, amount) : amount);
  if (change->by && fact->kind == ST_FACT_SUPPRESSION && thresholds)
    st_compile_call(compiler, change, thresholds, st_scope_who(compiler->scope, fact->who),
                    ST_OP(compiler, AND, applies, ST_OP(compiler, LESS, ST_ZERO, amount)));
}

/* `*level` is its place among the usual statuses, or 0 for one of the rules' own. */
static const StFact *
status_named(StCompiler *compiler, const StStatement *statement, int worst, int *level)
{
  StWho who = st_scope_who(compiler->scope, statement->who);
  const StFact *own = fact_of(compiler, who, statement->subject);

  for (*level = worst; *level > ST_FRESH; --*level)
    if (g_str_equal(statement->subject, st_status_type.words[*level]))
      return fact_of(compiler, who, "status");
  if (own && own->kind == ST_FACT_TRACK && ST_IS(own->about, st_status_rule_element))
    return own;

  g_autofree char *hint = st_program_dup_hint(
      compiler->program, &st_status_rule_element, statement->subject,
      _("Name pinned or routed, or a <status> of the rules that has no “when”."));

  ST_BLAME(compiler, statement, _("“%s” cannot be changed. %s"), statement->subject, hint);
  return NULL;
}

void
st_compile_inflict(StCompiler *compiler, const StStatement *inflict)
{
  StRef applies = st_compile_applies(compiler, inflict);
  int level;
  const StFact *fact = status_named(compiler, inflict, ST_ELIMINATED, &level);

  if (fact)
    set(compiler, fact, applies,
        ST_OP(compiler, MAX, st_compile_fact(compiler, fact).ref,
              ST_CONSTANT(compiler, MAX(level, TRUE))));
}

void
st_compile_lift(StCompiler *compiler, const StStatement *lift)
{
  StRef applies = st_compile_applies(compiler, lift);
  int level;
  const StFact *fact = status_named(compiler, lift, ST_ROUTED, &level);

  if (!fact)
    return;

  StRef has = ST_OP(compiler, EQUAL, st_compile_fact(compiler, fact).ref,
                    ST_CONSTANT(compiler, MAX(level, TRUE)));

  set(compiler, fact, ST_OP(compiler, AND, applies, has), ST_CONSTANT(compiler, MAX(level - 1, 0)));
}

static void
add_happening(StCompiler *compiler, const StStatement *statement, StEffectKind kind)
{
  StRef applies = st_compile_applies(compiler, statement);

  if (applies == ST_ZERO)
    return;

  StEffect *effect =
      effect_like(compiler, (StEffect){kind, st_scope_who(compiler->scope, statement->who), NULL,
                                       kind == ST_EFFECT_REVEAL ? NULL : statement, ST_ZERO});

  effect->value = ST_OP(compiler, OR, effect->value, applies);
}

void
st_compile_reveal(StCompiler *compiler, const StStatement *reveal)
{
  add_happening(compiler, reveal, ST_EFFECT_REVEAL);
}

void
st_compile_marker(StCompiler *compiler, const StStatement *place_or_remove)
{
  add_happening(compiler, place_or_remove,
                ST_IS(place_or_remove, st_place_statement) ? ST_EFFECT_PLACE : ST_EFFECT_REMOVE);
}
