#include "model/node.h"

#include "base/prose.h"

#include <string.h>

static const StField remark_fields[] = {
    ST_FIELD(StText, text, "text", st_text_type, ST_CONTENT, NULL), {0}};

const StElement st_file_element = {
    .name = "#file", .size = sizeof(StNode), .fields = (const StField[]){{0}}};
const StElement st_comment_element = {
    .name = "#comment", .size = sizeof(StText), .fields = remark_fields};
const StElement st_instruction_element = {
    .name = "#instruction", .size = sizeof(StText), .fields = remark_fields};

const StField *
st_element_content(const StElement *element)
{
  const StField *text = st_element_field(element, "text");

  return text && text->use == ST_CONTENT ? text : NULL;
}

void
st_node_init(gpointer node, const StElement *element)
{
  memset(node, 0, element->size);
  ((StNode *)node)->element = element;
  for (const StField *field = element->fields; field->name; field++)
    if (field->type->storage < ST_STORE_ID) /* The others are absent when they are zero. */
      st_value_init(field->type, st_node_slot(node, field), field->fallback);
}

gpointer
st_node_new(const StElement *element)
{
  StNode *node = g_malloc(element->size);

  st_node_init(node, element);
  return node;
}

gpointer
st_node_add(gpointer parent, const StElement *element)
{
  StNode *node = st_node_new(element);

  st_node_append(parent, node);
  return node;
}

static void
free_tree(StNode *node)
{
  for (StNode *child = node->first, *next; child; child = next) {
    next = child->next;
    free_tree(child);
  }
  for (const StField *field = node->element->fields; field->name; field++)
    if (field->type->storage > ST_STORE_ID && *(gpointer *)st_node_slot(node, field))
      st_value_clear(field->type, st_node_slot(node, field));
  g_free(node);
}

void
st_node_free(gpointer node)
{
  if (node) {
    st_node_detach(node);
    free_tree(node);
  }
}

gpointer
st_node_copy_values(gconstpointer node)
{
  const StElement *element = ((const StNode *)node)->element;
  StNode *copy = memset(g_malloc(element->size), 0, element->size);

  copy->element = element;
  for (const StField *field = element->fields; field->name; field++)
    if (field->type->storage < ST_STORE_ID || *(gpointer *)st_node_slot(node, field))
      st_value_copy(field->type, st_node_slot(copy, field), st_node_slot(node, field));
  return copy;
}

gpointer
st_node_copy(gconstpointer node)
{
  const StNode *original = node;
  StNode *copy = st_node_copy_values(node);

  copy->file = original->file;
  copy->line = original->line;
  copy->stated = original->stated;
  ST_EACH_CHILD(child, node)
    st_node_append(copy, st_node_copy(child));
  return copy;
}

gpointer
st_node_copy_bare(gconstpointer node)
{
  StNode *copy = st_node_copy_values(node);

  ST_EACH_CHILD(child, node)
    if (!st_node_is_remark(child))
      st_node_append(copy, st_node_copy_bare(child));
  return copy;
}

void
st_node_swap_values(gpointer first, gpointer second)
{
  const StElement *element = ((StNode *)first)->element;
  char *a = first, *b = second;

  g_return_if_fail(element == ((StNode *)second)->element);
  for (gsize i = sizeof(StNode); i < element->size; i++) {
    char byte = a[i];

    a[i] = b[i];
    b[i] = byte;
  }
}

int
st_node_compare_values(gconstpointer first, gconstpointer second)
{
  const StNode *a = first, *b = second;
  int order = 0;

  if (a->element != b->element)
    return strcmp(a->element->name, b->element->name) < 0 ? -1 : 1;
  for (const StField *field = a->element->fields; order == 0 && field->name; field++)
    order = st_value_compare(field->type, st_node_slot(a, field), st_node_slot(b, field));
  return order;
}

int
st_node_compare(gconstpointer first, gconstpointer second)
{
  const StNode *a = ((const StNode *)first)->first, *b = ((const StNode *)second)->first;
  int order = st_node_compare_values(first, second);

  for (; order == 0 && a && b; a = a->next, b = b->next)
    order = st_node_compare(a, b);
  return order != 0 ? order : (a != NULL) - (b != NULL);
}

void
st_node_insert(gpointer parent, gpointer after, gpointer child)
{
  StNode *node = child;

  g_return_if_fail(node->parent == NULL);
  node->parent = parent;
  node->previous = after;
  node->next = after ? node->previous->next : node->parent->first;
  *(after ? &node->previous->next : &node->parent->first) = node;
  *(node->next ? &node->next->previous : &node->parent->last) = node;
}

void
st_node_append(gpointer parent, gpointer child)
{
  st_node_insert(parent, ((StNode *)parent)->last, child);
}

void
st_node_detach(gpointer node)
{
  StNode *self = node;

  if (!self->parent)
    return;
  *(self->previous ? &self->previous->next : &self->parent->first) = self->next;
  *(self->next ? &self->next->previous : &self->parent->last) = self->previous;
  self->parent = self->previous = self->next = NULL;
}

static StNode *
first_from(StNode *node, const StElement *element)
{
  while (node && node->element != element)
    node = node->next;
  return node;
}

static gboolean
leads(const StNode *parent, const StElement *element)
{
  for (const StElement *const *leading = parent->element->leading; leading && *leading; leading++)
    if (*leading == element)
      return TRUE;
  return FALSE;
}

gpointer
st_node_search_children(gconstpointer parent, const StElement *element)
{
  StNode *child = ((const StNode *)parent)->first;

  if (!leads(parent, element))
    return first_from(child, element);
  /* A game that has no rules of its own need not be searched to its last step for them. */
  for (; child && (st_node_is_remark(child) || leads(parent, child->element)); child = child->next)
    if (child->element == element)
      return child;
  return NULL;
}

StNode *
st_node_following(const StNode *node, gconstpointer top)
{
  if (node->first)
    return node->first;
  while (node != top && !node->next)
    node = node->parent;
  return node == top ? NULL : node->next;
}

gpointer
st_node_enclosing(gconstpointer node, const StElement *element)
{
  const StNode *self = node;

  while (self && self->element != element)
    self = self->parent;
  return (gpointer)self;
}

gpointer
st_node_find(gconstpointer parent, const StElement *element, StId id)
{
  ST_EACH(StNode, child, parent, *element)
    if (*(StId *)st_node_slot(child, element->fields) == id)
      return child;
  return NULL;
}

StId
st_node_id(gconstpointer node)
{
  const StField *first = ((const StNode *)node)->element->fields;

  return g_strcmp0(first->name, "id") == 0 ? *(StId *)st_node_slot(node, first) : NULL;
}

guint
st_node_count(gconstpointer parent, const StElement *element)
{
  guint count = 0;

  ST_EACH(StNode, child, parent, *element)
    count++;
  return count;
}

gboolean
st_node_is_remark(gconstpointer node)
{
  return ST_IS(node, st_comment_element) || ST_IS(node, st_instruction_element);
}

const StField *
st_element_field(const StElement *element, const char *name)
{
  for (const StField *field = element->fields; field->name; field++)
    if (field->name[0] == name[0] && g_str_equal(field->name, name))
      return field;
  return NULL;
}

void
st_node_reset(gpointer node, const StField *field)
{
  st_value_clear(field->type, st_node_slot(node, field));
  st_value_init(field->type, st_node_slot(node, field), field->fallback);
}

gboolean
st_node_states(gconstpointer node, const StField *field)
{
  const StNode *self = node;
  gconstpointer slot = st_node_slot(node, field);

  if (!st_value_is_set(field->type, slot))
    return FALSE;
  if (isnan(field->fallback) || self->stated & 1U << (field - self->element->fields))
    return TRUE;
  return field->fallback !=
         (field->type->storage == ST_STORE_NUMBER ? *(const double *)slot : *(const int *)slot);
}

static gboolean
has_marks(const char *prose)
{
  g_autofree char *plain = st_prose_dup_as_plain(prose);

  return !plain;
}

int
st_node_version(gconstpointer node)
{
  const StElement *element = ((const StNode *)node)->element;
  int version = element->version ? element->version(node) : MAX(element->since, 1);

  for (const StField *field = element->fields; field->name; field++) {
    if (field->since > version && st_node_states(node, field))
      version = field->since;
    if (field->new_words_from > 0 && *(int *)st_node_slot(node, field) >= field->new_words_from)
      version = MAX(version, 2);
    if (field->type == &st_prose_type && has_marks(*(char **)st_node_slot(node, field)))
      version = MAX(version, 2);
  }
  ST_EACH_CHILD(child, node) {
    int below = st_node_version(child);

    version = MAX(version, below);
  }
  return version;
}

StId
st_node_chosen_id(gconstpointer node)
{
  StId id = st_node_id(node);
  g_autofree char *made = g_strconcat(((const StNode *)node)->element->name, "-", NULL);

  return id && !strstr(id, made) ? id : NULL;
}

void
st_node_report(gconstpointer node, StProblems *problems, StSeverity severity, const char *format,
               ...)
{
  const StNode *self = node;
  va_list args;

  va_start(args, format);
  st_problems_take(problems,
                   (StProblem){severity, self->file, self->line, g_strdup_vprintf(format, args),
                               node, NULL, st_node_chosen_id(self)});
  va_end(args);
}
