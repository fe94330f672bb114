#include "edit/rules-difference.h"

#include "model/inheritance.h"
#include "model/procedure.h"

static void restate(StNode *own, StNode *inherited, const StNode *wanted);

static gboolean
same_value(const StNode *a, const StNode *b, const StField *field)
{
  return st_value_compare(field->type, st_node_slot(a, field), st_node_slot(b, field)) == 0;
}

static guint32
bit_of(const StNode *node, const StField *field)
{
  return 1U << (field - node->element->fields);
}

static void
state(StNode *own, const StField *field, const StNode *from)
{
  st_value_assign(field->type, st_node_slot(own, field), st_node_slot(from, field));
  own->stated |= bit_of(own, field);
}

static void
unstate(StNode *own, const StField *field)
{
  st_value_clear(field->type, st_node_slot(own, field));
  st_value_init(field->type, st_node_slot(own, field), field->fallback);
  own->stated &= ~bit_of(own, field);
}

static void
do_without(StNode *own, const char *name)
{
  const StField *without = st_element_field(own->element, "without");

  if (without)
    st_ids_append(st_node_slot(own, without), g_intern_string(name));
}

static gboolean
is_figure(const StField *field)
{
  return field->use != ST_REQUIRED && !st_field_takes_away(field) &&
         !g_str_equal(field->name, "extends") && !g_str_equal(field->name, ST_SCHEMA_LOCATION);
}

static void
restate_values(StNode *own, const StNode *inherited, const StNode *wanted)
{
  for (const StField *field = own->element->fields; field->name; field++)
    if (st_field_takes_away(field))
      unstate(own, field);
  for (const StField *field = own->element->fields; field->name; field++) {
    if (!is_figure(field) || (st_node_states(own, field) && same_value(own, wanted, field)))
      continue;
    unstate(own, field);
    if (same_value(inherited, wanted, field))
      continue;
    if (st_value_is_set(field->type, st_node_slot(wanted, field)))
      state(own, field, wanted);
    else
      do_without(own, field->name);
  }
  if (!st_node_supplants(own, inherited))
    return;
  for (const StField *field = own->element->fields; field->name; field++)
    if (is_figure(field) && st_node_states(wanted, field))
      state(own, field, wanted);
}

/* The comments inside it stay behind. */
static void
discard(StNode *node)
{
  ST_EACH_BELOW(inner, node)
    if (st_node_is_remark(inner))
      st_node_insert(node->parent, node->previous, st_node_copy(inner));
  st_node_free(node);
}

static gboolean
same_run(const StNode *a, const StNode *b)
{
  for (; a && b; a = st_node_next_alike(a), b = st_node_next_alike(b))
    if (st_node_compare_values(a, b) != 0)
      return FALSE;
  return !a && !b;
}

/* Bands and schedules are stated all or none. */
static void
restate_run(StNode *own, const StNode *inherited, const StNode *wanted, const StElement *element)
{
  StNode *present = st_node_child(own, element);
  const StNode *model = st_node_child(wanted, element);

  if (model && same_run(present, model))
    return;
  if (same_run(st_node_child(inherited, element), model))
    model = NULL;
  else if (!model)
    do_without(own, element->name);
  for (; model; model = st_node_next_alike(model)) {
    g_autoptr(StNode) values = st_node_copy_values(model);

    present = present ? present : st_node_add(own, element);
    st_node_swap_values(present, values);
    present = st_node_next_alike(present);
  }
  for (StNode *next; present; present = next) {
    next = st_node_next_alike(present);
    discard(present);
  }
}

static gboolean
same_children(const StNode *a, const StNode *b)
{
  g_autoptr(StNode) first = st_node_new(a->element), second = st_node_new(a->element);

  st_node_replace_children(first, a);
  st_node_replace_children(second, b);
  return st_node_compare(first, second) == 0;
}

/* The nearest from there on that is no comment. */
static StNode *
skip_remarks(const StNode *node)
{
  while (node && st_node_is_remark(node))
    node = node->next;
  return (StNode *)node;
}

static guint
count_lines(const StNode *parent)
{
  guint n = 0;

  ST_EACH_CHILD(child, parent)
    n += !st_node_is_remark(child);
  return n;
}

static gboolean
is_same_line(const StNode *a, const StNode *b)
{
  return a->element == b->element && st_node_compare_values(a, b) == 0 && same_children(a, b);
}

/* Only the lines that differ are touched, so that comments keep their places among them. */
static void
restate_lines(StNode *own, const StNode *wanted)
{
  StNode *line = skip_remarks(own->first), *after = NULL;
  int surplus = (int)count_lines(own) - (int)count_lines(wanted);

  for (const StNode *model = skip_remarks(wanted->first); model;) {
    StNode *next = line ? skip_remarks(line->next) : NULL;
    gboolean fits =
        line && (is_same_line(line, model) || (surplus == 0 && line->element == model->element));

    if (fits) {
      g_autoptr(StNode) values = st_node_copy_values(model);

      if (st_node_compare_values(line, model) != 0)
        st_node_swap_values(line, values);
      restate_lines(line, model);
      after = line;
      line = next;
    } else if (line && surplus >= 0) {
      discard(line);
      line = next;
      surplus--;
      continue;
    } else {
      StNode *added = st_node_copy_bare(model);

      st_node_insert(own, line ? after : own->last, added);
      after = added;
      surplus++;
    }
    model = skip_remarks(model->next);
  }
  for (StNode *next; line; line = next) {
    next = skip_remarks(line->next);
    discard(line);
  }
}

/* So are the lines of a procedure and the rows of a table. */
static void
restate_whole(StNode *own, const StNode *inherited, const StNode *wanted)
{
  g_autoptr(StNode) nothing = st_node_new(own->element);

  if (!same_children(own, wanted))
    restate_lines(own, same_children(inherited, wanted) ? nothing : wanted);
}

static guint
rank_of(const StNode *parent, const StElement *element)
{
  guint rank = 0;

  while (parent->element->children && parent->element->children[rank] != element)
    rank++;
  return rank;
}

/* An element that says nothing yet, where the shipped rulesets would have it. */
static void
add_stub(StNode *own, const StNode *model)
{
  StNode *stub = st_node_new(model->element), *after = NULL;

  if (model->element->identity == ST_KEYED)
    state(stub, model->element->fields, model);
  ST_EACH_CHILD(child, own)
    if (child->element == model->element ||
        (!st_node_is_remark(child) && !ST_IS(after, *model->element) &&
         rank_of(own, child->element) < rank_of(own, model->element)))
      after = child;
  st_node_insert(own, after, stub);
}

static gboolean
says_nothing(const StNode *node)
{
  for (const StField *field = node->element->fields; field->name; field++)
    if (field->use != ST_REQUIRED && st_node_states(node, field))
      return FALSE;
  return node->first == NULL;
}

static void
restate_removal(StNode *own)
{
  const StField *removed = st_element_field(own->element, "removed");

  for (const StField *field = own->element->fields + 1; field->name; field++)
    unstate(own, field);
  *(int *)st_node_slot(own, removed) = TRUE;
}

/* A new entry starts from the one that it is like, as that stands at this point of the file. */
static void
restate_new(StNode *own, StNode *inherited_parent, const StNode *wanted)
{
  const StField *like = st_element_field(own->element, "like");
  StId model_id = like ? *(StId *)st_node_slot(own, like) : NULL;
  const StNode *model = model_id ? st_node_find(inherited_parent, own->element, model_id) : NULL;
  StNode *start = model ? st_node_copy_values(model) : st_node_new(own->element);

  st_node_append(inherited_parent, start);
  restate(own, start, wanted);
  if (model)
    *(StId *)st_node_slot(own, like) = model_id;
}

static void
restate_child(StNode *own, StNode *inherited_parent, const StNode *wanted_parent)
{
  StNode *inherited = st_node_counterpart(inherited_parent, own);
  const StNode *wanted = st_node_counterpart(wanted_parent, own);

  if (wanted && inherited) {
    restate(own, inherited, wanted);
    if (says_nothing(own))
      st_node_free(own);
  } else if (wanted) {
    restate_new(own, inherited_parent, wanted);
  } else if (inherited && st_element_field(own->element, "removed")) {
    restate_removal(own);
    st_node_free(inherited);
  } else {
    discard(own);
  }
}

/* It also brings `inherited` to what is wanted, for the entries that come after. */
static void
restate(StNode *own, StNode *inherited, const StNode *wanted)
{
  g_autoptr(StNode) values = st_node_copy_values(wanted);
  const StNode *sources[] = {inherited, wanted};

  restate_values(own, inherited, wanted);
  st_node_swap_values(inherited, values);
  if (own->element->whole) {
    restate_whole(own, inherited, wanted);
    return;
  }
  for (const StElement *const *kind = own->element->children; kind && *kind; kind++)
    if ((*kind)->identity == ST_MANY)
      restate_run(own, inherited, wanted, *kind);
  for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
    ST_EACH_CHILD(model, sources[i])
      if (model->element->identity != ST_MANY && !st_node_counterpart(own, model))
        add_stub(own, model);
  for (StNode *child = own->first, *next; child; child = next) {
    next = child->next;
    if (child->element->identity != ST_MANY)
      restate_child(child, inherited, wanted);
  }
}

void
st_rules_restate(StRules *own, const StRuleset *base, const StRules *wanted)
{
  g_autoptr(StNode) nothing = st_node_new(&st_rules_element);
  g_autoptr(StRuleset) start = st_ruleset_new((StRules *)nothing, base);
  g_autoptr(StNode) inherited = st_node_copy_bare(start->tree);

  restate(&own->node, inherited, &wanted->node);

  /* A procedure called fire or melee would be chosen, unless the file says otherwise. */
  const StNode *uses = st_node_child(wanted, &st_mechanisms_element);

  for (const char *const *id = ST_WORDS("fire", "melee"); uses && *id; id++) {
    const StField *field = st_element_field(uses->element, *id);
    const StProcedure *procedure = st_node_find(own, &st_procedure_element, g_intern_string(*id));
    int choice = *(const int *)st_node_slot(uses, field);

    if (!procedure || choice == ST_UNSET ||
        (!procedure->removed && g_str_equal(field->type->words[choice], "procedure")))
      continue;
    if (!st_node_counterpart(own, uses))
      add_stub(&own->node, uses);
    state(st_node_counterpart(own, uses), field, uses);
  }
}
