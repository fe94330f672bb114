#include "io/writer.h"

#include "model/game.h"
#include "model/value-text.h"

static void
append_escaped(GString *out, const char *text, gboolean in_attribute)
{
  for (const char *p = text; *p; p++) {
    if (*p == '&')
      g_string_append(out, "&amp;");
    else if (*p == '<')
      g_string_append(out, "&lt;");
    else if (*p == '>')
      g_string_append(out, "&gt;");
    else if (*p == '"' && in_attribute)
      g_string_append(out, "&quot;");
    else if (*p == '\r' || (in_attribute && (*p == '\n' || *p == '\t')))
      g_string_append_printf(out, "&#%d;", *p);
    else
      g_string_append_c(out, *p);
  }
}

static void
append_attribute(GString *out, const StNode *node, const StField *field)
{
  gconstpointer slot = st_node_slot(node, field);

  if (g_str_equal(field->name, ST_SCHEMA_LOCATION))
    g_string_append(out, " xmlns:xsi=\"" ST_SCHEMA_NAMESPACE "\"");
  g_string_append_c(out, ' ');
  g_string_append(out, field->name);
  g_string_append(out, "=\"");
  if (field->type == &st_version_type)
    g_string_append_printf(out, "%d", st_node_version(node));
  else if (field->type->storage == ST_STORE_TEXT)
    append_escaped(out, *(char *const *)slot, TRUE);
  else
    st_value_append(field->type, slot, out);
  g_string_append_c(out, '"');
}

static void
append_remark(GString *out, const StNode *remark)
{
  const char *text = ((const StText *)remark)->text;

  if (ST_IS(remark, st_comment_element))
    g_string_append_printf(out, "<!--%s-->", text);
  else
    g_string_append_printf(out, "<?%s?>", text);
}

static void
indent(GString *out, int depth)
{
  for (int i = 0; i < depth; i++)
    g_string_append(out, "  ");
}

static void
append_node(GString *out, const StNode *node, int depth)
{
  const char *text = NULL;

  if (ST_IS(node, st_step_elements[ST_STEP_TURN]) && node->previous &&
      !st_node_is_remark(node->previous))
    g_string_append_c(out, '\n');
  indent(out, depth);
  if (st_node_is_remark(node)) {
    append_remark(out, node);
    g_string_append_c(out, '\n');
    return;
  }
  g_string_append(g_string_append_c(out, '<'), node->element->name);
  for (const StField *field = node->element->fields; field->name; field++) {
    const char *const *content = field->use == ST_CONTENT ? st_node_slot(node, field) : NULL;

    if (content)
      text = *content ? *content : "";
    else if (st_node_states(node, field))
      append_attribute(out, node, field);
  }
  if (!text && !node->first) {
    g_string_append(out, "/>\n");
    return;
  }
  g_string_append_c(out, '>');
  if (text) {
    ST_EACH_CHILD(remark, node)
      append_remark(out, remark);
    append_escaped(out, text, FALSE);
  } else {
    g_string_append_c(out, '\n');
    ST_EACH_CHILD(child, node)
      append_node(out, child, depth + 1);
    indent(out, depth);
  }
  g_string_append_printf(out, "</%s>\n", node->element->name);
}

GBytes *
st_write_bytes(gconstpointer node)
{
  GString *out = g_string_new(NULL);

  if (ST_IS(node, st_file_element)) {
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    ST_EACH_CHILD(child, node)
      append_node(out, child, 0);
  } else {
    append_node(out, node, 0);
  }
  return g_string_free_to_bytes(out);
}

GBytes *
st_write_child_bytes(gconstpointer child)
{
  GString *out = g_string_new(NULL);

  append_node(out, child, 1);
  return g_string_free_to_bytes(out);
}
