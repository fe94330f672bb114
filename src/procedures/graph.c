#include "procedures/graph.h"

#include "base/limits.h"

#include <math.h>

/* No value passes this, so none is ever infinite or NAN. */
#define GREATEST 1e12

static double
bounded(double value)
{
  return CLAMP(value, -GREATEST, GREATEST);
}

static double
place_on(const StAxis *axis, double value, double scale)
{
  double sign = axis->kind == ST_AXIS_UP_TO ? -1 : 1, best = NAN, edge = NAN;
  int place = -1, at_edge = -1, other = -1;

  for (guint i = 0; i < axis->n; i++) {
    double bound = sign * axis->headings[i].bound * (axis->headings[i].scaled ? scale : 1);

    if (isinf(bound))
      other = (int)i;
    if (!isfinite(bound))
      continue;
    if (axis->kind == ST_AXIS_WORDS ? bound == value
                                    : bound <= sign * value + axis->hair && !(bound < best)) {
      best = bound;
      place = (int)i;
    }
    if (!(bound >= edge)) {
      edge = bound;
      at_edge = (int)i;
    }
  }
  if (place >= 0 || other >= 0)
    return place >= 0 ? place : other;
  return axis->stops_at_edge && axis->kind != ST_AXIS_WORDS ? at_edge : -1;
}

G_ALWAYS_INLINE static inline double
value_of(const StTerm *term, double a, double b, double c)
{
  switch (term->op) {
  case ST_OP_ADD:
    return bounded(a + b);
  case ST_OP_SUBTRACT:
    return bounded(a - b);
  case ST_OP_MULTIPLY:
    return bounded(a * b);
  case ST_OP_DIVIDE:
    /* Odds of 3 to 0 belong in a table's last column. */
    return b != 0 ? bounded(a / b) : ((a > 0) - (a < 0)) * GREATEST;
  case ST_OP_MIN:
    return MIN(a, b);
  case ST_OP_MAX:
    return MAX(a, b);
  case ST_OP_FLOOR:
    return floor(a + ST_HAIR);
  case ST_OP_IF:
    return a != 0 ? b : c;
  case ST_OP_GIVEN:
    return isnan(a) ? b : a;
  case ST_OP_AXIS:
    return place_on(term->data, a, b);
  case ST_OP_CELL:
    return a < 0 || b < 0 ? 0 : ((const double *)term->data)[(int)(a * term->number + b)];
  case ST_OP_LESS:
    return a < b - term->number;
  case ST_OP_EQUAL:
    return fabs(a - b) <= term->number;
  case ST_OP_AND:
    return a != 0 && b != 0;
  case ST_OP_OR:
    return a != 0 || b != 0;
  case ST_OP_NOT:
    return a == 0;
  default:
    return term->number;
  }
}

void
st_graph_evaluate(const StGraph *graph, const StRef *refs, guint n, double *values)
{
  const StTerm *terms = st_graph_term(graph, 0);

  for (guint i = 0; i < n; i++) {
    const StTerm *term = &terms[refs[i]];

    values[refs[i]] = value_of(term, values[term->a], values[term->b], values[term->c]);
  }
}

typedef struct {
  StTerm term;
  StRef ref;
} Known;

static guint
hash_term(gconstpointer key)
{
  const StTerm *term = key;

  return ((((term->op * 4099 + term->a) * 4099 + term->b) * 4099 + term->c) * 31 + term->stage) ^
         g_double_hash(&term->number) ^ g_direct_hash(term->data);
}

static gboolean
same_term(gconstpointer first, gconstpointer second)
{
  const StTerm *x = first, *y = second;

  return x->op == y->op && x->stage == y->stage && x->a == y->a && x->b == y->b && x->c == y->c &&
         x->number == y->number && x->data == y->data;
}

static StRef
intern(StGraph *graph, StTerm term)
{
  Known *known = g_hash_table_lookup(graph->known, &term);

  if (known)
    return known->ref;
  if (graph->terms->len == ST_MAX_TERMS) {
    graph->overflowed = TRUE;
    return ST_ZERO;
  }
  known = g_new(Known, 1);
  *known = (Known){term, graph->terms->len};
  g_hash_table_add(graph->known, known);
  g_array_append_val(graph->terms, term);
  return known->ref;
}

StRef
st_graph_constant(StGraph *graph, double value)
{
  return intern(graph, (StTerm){.op = ST_OP_CONSTANT, .number = bounded(value) + 0.0});
}

void
st_graph_init(StGraph *graph)
{
  *graph = (StGraph){g_array_new(FALSE, FALSE, sizeof(StTerm)),
                     g_hash_table_new_full(hash_term, same_term, g_free, NULL), FALSE};
  st_graph_constant(graph, 0);
  st_graph_constant(graph, 1);
}

void
st_graph_finish(StGraph *graph)
{
  g_clear_pointer(&graph->known, g_hash_table_unref);
}

void
st_graph_clear(StGraph *graph)
{
  st_graph_finish(graph);
  g_array_unref(graph->terms);
}

StRef
st_graph_truth(StGraph *graph, StRef a)
{
  if (st_graph_term(graph, a)->op >= ST_OP_LESS)
    return a;
  return st_graph_op(graph, ST_OP_NOT, st_graph_op(graph, ST_OP_NOT, a, ST_ZERO), ST_ZERO);
}

#define NOT_SIMPLER G_MAXUINT

/* An existing term that the new one comes to. */
static StRef
simpler(StGraph *graph, const StTerm *term)
{
  const StTerm *a = st_graph_term(graph, term->a);
  StRef least = MIN(term->a, term->b), other = MAX(term->a, term->b);

  switch (term->op) {
  case ST_OP_IF:
    if (a->op == ST_OP_CONSTANT)
      return a->number != 0 ? term->b : term->c;
    return term->b == term->c ? term->b : NOT_SIMPLER;
  case ST_OP_AND:
    return least > ST_ONE ? NOT_SIMPLER : least == ST_ONE ? st_graph_truth(graph, other) : ST_ZERO;
  case ST_OP_OR:
    return least > ST_ONE ? NOT_SIMPLER : least == ST_ZERO ? st_graph_truth(graph, other) : ST_ONE;
  case ST_OP_ADD:
    return least == ST_ZERO ? other : NOT_SIMPLER;
  case ST_OP_MULTIPLY:
    return least > ST_ONE ? NOT_SIMPLER : least == ST_ONE ? other : ST_ZERO;
  case ST_OP_SUBTRACT:
    return term->b == ST_ZERO ? term->a : NOT_SIMPLER;
  default:
    return NOT_SIMPLER;
  }
}

StRef
st_graph_add(StGraph *graph, StTerm term)
{
  if (term.op <= ST_OP_ROLL)
    return intern(graph, term);

  const StTerm *a = st_graph_term(graph, term.a), *b = st_graph_term(graph, term.b),
               *c = st_graph_term(graph, term.c);

  if (a->op == ST_OP_CONSTANT && b->op == ST_OP_CONSTANT && c->op == ST_OP_CONSTANT)
    return st_graph_constant(graph, value_of(&term, a->number, b->number, c->number));
  term.stage = MAX(MAX(a->stage, b->stage), c->stage);

  StRef same = simpler(graph, &term);

  return same != NOT_SIMPLER ? same : intern(graph, term);
}

StRef
st_graph_op(StGraph *graph, StOp op, StRef a, StRef b)
{
  return st_graph_add(graph, (StTerm){.op = op, .a = a, .b = b, .number = ST_HAIR});
}

StRef
st_graph_if(StGraph *graph, StRef condition, StRef then, StRef otherwise)
{
  return st_graph_add(graph, (StTerm){.op = ST_OP_IF, .a = condition, .b = then, .c = otherwise});
}
