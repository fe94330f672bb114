#include "fuzz/mutate.h"
#include "io/reader.h"
#include "io/writer.h"
#include "model/value-text.h"

typedef struct {
  StNode *file;
  GRand *random;
} Mutation;

static int
below(const Mutation *mutation, guint n)
{
  return g_rand_int_range(mutation->random, 0, (int)n);
}

static StNode *
any_node(const Mutation *mutation)
{
  StNode *chosen = NULL;
  guint seen = 0;

  ST_EACH_BELOW(node, mutation->file)
    if (!st_node_is_remark(node) && below(mutation, ++seen) == 0)
      chosen = node;
  g_assert(chosen);
  return chosen;
}

/* Another value of that type in the file, best of all from an attribute of the same name. */
static gboolean
append_borrowed(const Mutation *mutation, const StValueType *type, const char *name, GString *out)
{
  gconstpointer chosen = NULL;
  guint seen = 0;

  ST_EACH_BELOW(node, mutation->file) {
    for (const StField *field = node->element->fields; field->name; field++) {
      guint weight = g_str_equal(field->name, name) ? 8 : 1;

      if (field->type == type && st_value_is_set(type, st_node_slot(node, field)) &&
          (guint)below(mutation, seen += weight) < weight)
        chosen = st_node_slot(node, field);
    }
  }
  if (chosen)
    st_value_append(type, chosen, out);
  return chosen != NULL;
}

static void
append_number(const Mutation *mutation, const StValueType *type, GString *out)
{
  double small = fmin(type->min + below(mutation, 13), type->max);
  double any = floor(g_rand_double_range(mutation->random, type->min, type->max));
  const double numbers[] = {type->min, type->max, small, small, fmax(any, type->min)};
  guint n_words = type->words ? g_strv_length((char **)type->words) : 0;

  if (n_words > 0 && (type->storage == ST_STORE_CHOICE || below(mutation, 4) == 0))
    g_string_append(out, type->words[below(mutation, n_words)]);
  else
    g_string_append_printf(out, "%.10g", FUZZ_PICK(mutation->random, numbers));
}

static void
append_point(const Mutation *mutation, GString *out)
{
  static const char *const far[] = {"0,0",       "0.001,0",       "1000000,1000000", "-1000000,5",
                                    "5,1000000", "100000,100000", "600,400"};
  int x = below(mutation, 13), y = below(mutation, 9);

  /* On a coarse lattice, points often coincide or fall in line. */
  if (below(mutation, 5) == 0)
    g_string_append(out, FUZZ_PICK(mutation->random, far));
  else
    g_string_append_printf(out, "%d,%d", x * 50, y * 50);
}

static void
append_item(const Mutation *mutation, const StField *field, GString *out)
{
  static const char *const lengths[] = {"0m",  "0.000001mm", "0.01m",     "1cm",      "8in",
                                        "75m", "1km",        "1000000km", "1000000ft"};
  static const char *const texts[] = {
      "",      " ",       "<b>&\"'</i>",   "a\n\tb",      "%s%n", "=1+1", "\u05E9\u05DC",
      "x.xml", "\u0301ж", "hex-artillery", "command-dice"};

  switch (field->type->storage) {
  case ST_STORE_LENGTH:
    g_string_append(out, FUZZ_PICK(mutation->random, lengths));
    break;
  case ST_STORE_POINT:
  case ST_STORE_PATH:
    append_point(mutation, out);
    break;
  case ST_STORE_ID:
  case ST_STORE_IDS:
    if (below(mutation, 8) == 0 || !append_borrowed(mutation, &st_id_type, field->name, out))
      g_string_append_printf(out, "flag-%d", below(mutation, 9));
    break;
  case ST_STORE_PICTURE:
  case ST_STORE_TEXT:
    g_string_append(out, FUZZ_PICK(mutation->random, texts));
    break;
  default:
    append_number(mutation, field->type, out);
  }
}

static void
set_field(const Mutation *mutation, StNode *node, const StField *field)
{
  static const int counts[] = {0, 1, 1, 2, 2, 3, 4, 6, 9, 40};
  g_autoptr(GString) text = g_string_new(NULL);
  int n = field->type->storage >= ST_STORE_PATH ? FUZZ_PICK(mutation->random, counts) : 1;

  if (below(mutation, 4) > 0 || !append_borrowed(mutation, field->type, field->name, text))
    for (int i = 0; i < n; i++)
      append_item(mutation, field, i > 0 ? g_string_append_c(text, ' ') : text);
  if (st_value_parse(field->type, st_node_slot(node, field), text->str))
    node->stated |= 1U << (field - node->element->fields);
}

static void
change_field(const Mutation *mutation, StNode *node)
{
  guint n = 0;

  while (node->element->fields[n].name)
    n++;

  const StField *field = &node->element->fields[below(mutation, n)];

  if (field->use == ST_REQUIRED || below(mutation, 6) > 0) {
    set_field(mutation, node, field);
    return;
  }
  st_value_clear(field->type, st_node_slot(node, field));
  st_value_init(field->type, st_node_slot(node, field), field->fallback);
  node->stated &= ~(1U << (field - node->element->fields));
}

/* After `sibling`, or else as its child. */
static void
add_node(const Mutation *mutation, StNode *sibling)
{
  gboolean inside = sibling->element->children && (!sibling->parent->parent || below(mutation, 2));
  StNode *parent = inside ? sibling : sibling->parent;
  const StElement *const *children = parent->element->children;
  guint n = 0;

  if (!children)
    return;
  while (children[n])
    n++;

  StNode *node = st_node_new(children[below(mutation, n)]);

  for (const StField *field = node->element->fields; field->name; field++)
    if (field->use == ST_REQUIRED || below(mutation, 3) == 0)
      set_field(mutation, node, field);
  st_node_insert(parent, inside ? parent->last : sibling, node);
}

static void
change(const Mutation *mutation)
{
  StNode *node = any_node(mutation), *other = any_node(mutation);
  int kind = below(mutation, 10);

  if (kind < 2)
    add_node(mutation, node);
  else if (kind > 3 || node->parent == mutation->file ||
           node->parent->element->needed == node->element)
    change_field(mutation, node);
  else if (kind == 2)
    st_node_free(node);
  else if (other->parent->element == node->parent->element)
    st_node_insert(other->parent, other, st_node_copy(node));
  else
    st_node_insert(node->parent, node, st_node_copy(node));
}

GBytes *
fuzz_mutate_document(GBytes *bytes, GRand *random)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StNode) file = st_read_bytes(bytes, &(StReadOptions){.trusted = TRUE}, problems);

  if (!file)
    return NULL;
  do
    change(&(Mutation){file, random});
  while (g_rand_int_range(random, 0, 3) > 0);
  return st_write_bytes(file);
}
