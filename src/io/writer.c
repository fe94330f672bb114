#include "io/writer.h"

#include "base/prose.h"
#include "base/text.h"
#include "model/step-kind.h"
#include "model/value-advice.h"
#include "model/value-text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  /* libxml2 takes 10,000,000 bytes in one run of text, unless it is told otherwise. */
  LONGEST_RUN = 9900000,
  /* The reader counts the size a little ahead of the pictures that it has met. */
  READ_AHEAD = 1 << 14
};

typedef struct {
  GString *out;
  StFileCounts counts;
  GError *refusal; /* the first reason why it would not open */
  int version;     /* the last that was stated */
} Writer;

G_GNUC_PRINTF(2, 3)
static void
refuse(Writer *writer, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  if (!writer->refusal)
    writer->refusal = g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, args);
  va_end(args);
}

static const char *
reference_for(char c, gboolean in_attribute)
{
  switch (c) {
  case '&':
    return "&amp;";
  case '<':
    return "&lt;";
  case '>':
    return "&gt;";
  case '\r':
    return "&#13;";
  case '"':
    return in_attribute ? "&quot;" : NULL;
  case '\n':
    return in_attribute ? "&#10;" : NULL;
  case '\t':
    return in_attribute ? "&#9;" : NULL;
  default:
    return (guchar)c < ' ' ? "" : NULL;
  }
}

/* An empty CDATA section ends a run of text without adding to it, so that xmllint and the like read
 * a large picture too. */
static void
append_escaped(GString *out, const char *text, gboolean in_attribute)
{
  g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
  gsize run = 0;

  for (const char *p = mended ? mended : text, *next; *p; p = next) {
    const char *reference = reference_for(*p, in_attribute);

    next = g_utf8_next_char(p);
    if (!in_attribute && (run += (gsize)(next - p)) > LONGEST_RUN) {
      g_string_append(out, "<![CDATA[]]>");
      run = 0;
    }
    if (reference)
      g_string_append(out, reference);
    else if (next == p + 1)
      g_string_append_c(out, *p);
    else if ((g_utf8_get_char(p) | 1) != 0xFFFF)
      g_string_append_len(out, p, next - p);
  }
}

static void
check_value(Writer *writer, const StNode *node, const StField *field, const char *text)
{
  if (st_value_is_valid(field->type, text))
    return;

  g_autofree char *tag = g_strdup_printf("<%s>", node->element->name);
  g_autofree char *excerpt = st_text_dup_excerpt(text);
  g_autofree char *advice = st_value_dup_advice(field->type, text);

  refuse(writer, _("%s: %s=\"%s\" is not valid. %s"), tag, field->name, excerpt, advice);
}

static void
append_attribute(Writer *writer, const StNode *node, const StField *field)
{
  gconstpointer slot = st_node_slot(node, field);
  GString *out = writer->out;

  if (g_str_equal(field->name, ST_SCHEMA_LOCATION))
    g_string_append(out, " xmlns:xsi=\"" ST_SCHEMA_NAMESPACE "\"");
  g_string_append_c(out, ' ');
  g_string_append(out, field->name);
  g_string_append(out, "=\"");

  gsize start = out->len;

  if (field->type == &st_version_type) {
    writer->version = st_node_version(node);
    g_string_append_printf(out, "%d", writer->version);
  } else if (field->type->storage == ST_STORE_TEXT) {
    append_escaped(out, *(char *const *)slot, TRUE);
  } else {
    st_value_append(field->type, slot, out);
    check_value(writer, node, field, out->str + start);
  }
  g_string_append_c(out, '"');
}

static void
count(Writer *writer, const StNode *node)
{
  if (!writer->refusal)
    st_file_counts_add(&writer->counts, node, &writer->refusal);
  for (const StField *field = node->element->fields; field->name; field++)
    if (field->type->storage == ST_STORE_PICTURE && st_node_states(node, field))
      writer->counts.picture_bytes += g_ref_string_length(*(char **)st_node_slot(node, field));
}

static void
append_remark(Writer *writer, const StNode *remark)
{
  const char *text = ((const StText *)remark)->text;

  count(writer, remark);
  if (ST_IS(remark, st_comment_element))
    g_string_append_printf(writer->out, "<!--%s-->", text);
  else
    g_string_append_printf(writer->out, "<?%s?>", text);
}

/* Up to its bracket. Returns the element's text, if it holds text. */
static const char *
append_start_tag(Writer *writer, const StNode *node)
{
  const StElement *element = node->element;
  const char *text = NULL;

  count(writer, node);
  g_string_append(g_string_append_c(writer->out, '<'), element->name);
  for (const StField *field = element->fields; field->name; field++) {
    const char *const *content = field->use == ST_CONTENT ? st_node_slot(node, field) : NULL;

    if (content)
      text = *content ? *content : "";
    else if (field->type == &st_version_type || st_node_states(node, field))
      append_attribute(writer, node, field);
    else if (field->use == ST_REQUIRED)
      refuse(writer, _("%s: the attribute “%s” is missing. Add it."), element->name, field->name);
  }
  if (element->needed && !st_node_child(node, element->needed))
    refuse(writer, _("<%s> has no <%s>. Add one."), element->name, element->needed->name);
  return text;
}

static void
append_content(Writer *writer, const StNode *node, const char *text)
{
  gboolean is_prose = st_element_content(node->element)->type == &st_prose_type;
  g_autofree char *plain = is_prose && writer->version == 1 ? st_prose_dup_as_plain(text) : NULL;

  append_escaped(writer->out, plain ? plain : text, FALSE);
}

static void
indent(GString *out, int depth)
{
  for (int i = 0; i < depth; i++)
    g_string_append(out, "  ");
}

static void
append_node(Writer *writer, const StNode *node, int depth)
{
  GString *out = writer->out;

  if (st_node_is_step(node) && st_step_has((const StStep *)node, ST_TRAIT_BEGINS_TURN) &&
      node->previous && !st_node_is_remark(node->previous))
    g_string_append_c(out, '\n');
  indent(out, depth);
  if (st_node_is_remark(node)) {
    append_remark(writer, node);
    g_string_append_c(out, '\n');
    return;
  }

  const char *text = append_start_tag(writer, node);

  if (!text && !node->first) {
    g_string_append(out, "/>\n");
    return;
  }
  g_string_append_c(out, '>');
  if (text) {
    ST_EACH_CHILD(remark, node)
      append_remark(writer, remark);
    append_content(writer, node, text);
  } else {
    g_string_append_c(out, '\n');
    ST_EACH_CHILD(child, node)
      append_node(writer, child, depth + 1);
    indent(out, depth);
  }
  g_string_append_printf(out, "</%s>\n", node->element->name);
}

static Writer
write_whole(const StNode *node)
{
  Writer writer = {.out = g_string_new(NULL)};

  if (ST_IS(node, st_file_element)) {
    g_string_append(writer.out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    ST_EACH_CHILD(child, node)
      append_node(&writer, child, 0);
  } else {
    append_node(&writer, node, 0);
  }
  return writer;
}

static GBytes *
finish(Writer writer, gsize other_bytes, GError **error)
{
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(writer.out);

  if (!writer.refusal)
    st_file_counts_allow_size(&writer.counts, other_bytes + g_bytes_get_size(bytes) + READ_AHEAD,
                              &writer.refusal);
  if (!writer.refusal)
    return g_steal_pointer(&bytes);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("It would not open again. %s"),
              writer.refusal->message);
  g_error_free(writer.refusal);
  return NULL;
}

GBytes *
st_write_file(const StNode *file, GError **error)
{
  return finish(write_whole(file), 0, error);
}

GBytes *
st_write_last_child(const StNode *root, gsize size, StFileCounts *counts, GError **error)
{
  Writer writer = {.out = g_string_new(NULL), .counts = *counts};

  if (counts->elements == 0)
    for (const StNode *node = root->parent->first; node != root->last;
         node = st_node_following(node, root->parent))
      count(&writer, node);
  append_node(&writer, root->last, 1);
  *counts = writer.counts;
  return finish(writer, size, error);
}

GBytes *
st_write_bytes(gconstpointer node)
{
  Writer writer = write_whole(node);

  g_clear_error(&writer.refusal);
  return g_string_free_to_bytes(writer.out);
}
