#include "io/tree-builder.h"

#include "base/limits.h"
#include "base/prose.h"
#include "base/spelling.h"
#include "base/text.h"
#include "io/schema.h"
#include "model/scenario.h"
#include "model/value-advice.h"
#include "model/value-text.h"

#include <glib/gi18n.h>
#include <string.h>

void
st_tree_builder_init(StTreeBuilder *builder, const char *name, StProblems *problems)
{
  *builder = (StTreeBuilder){.name = g_intern_string(name),
                             .problems = problems,
                             .file = st_node_new(&st_file_element),
                             .text = g_string_new(NULL)};
  builder->open = builder->file;
}

void
st_tree_builder_clear(StTreeBuilder *builder)
{
  st_node_free(builder->file);
  g_string_free(builder->text, TRUE);
}

void
st_tree_builder_fail(StTreeBuilder *builder, guint line, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  st_problems_take(
      builder->problems,
      (StProblem){ST_ERROR, builder->name, line, g_strdup_vprintf(format, args), NULL, NULL, NULL});
  va_end(args);
  builder->faulty = TRUE;
  builder->gave_up |= builder->problems->len > ST_MAX_PROBLEMS;
}

void
st_tree_builder_fail_to_read(StTreeBuilder *builder, const GError *error)
{
  st_problems_add(builder->problems, ST_FAILURE, builder->name, 0, _("Could not read the file: %s"),
                  error->message);
  builder->faulty = builder->gave_up = TRUE;
}

static void
give_up(StTreeBuilder *builder, guint line, const GError *limit)
{
  if (!builder->gave_up)
    st_tree_builder_fail(builder, line, "%s", limit->message);
  builder->gave_up = TRUE;
}

static void
count(StTreeBuilder *builder, const StNode *node, guint line)
{
  g_autoptr(GError) limit = NULL;

  if (!st_file_counts_add(&builder->counts, node, &limit))
    give_up(builder, line, limit);
}

void
st_tree_builder_note_size(StTreeBuilder *builder, gsize size)
{
  g_autoptr(GError) limit = NULL;

  if (!st_file_counts_allow_size(&builder->counts, size, &limit))
    give_up(builder, 0, limit);
}

static const char *
value_of(const StAttribute *attributes, guint n, const char *name)
{
  for (guint i = 0; i < n; i++)
    if (g_str_equal(attributes[i].name, name))
      return attributes[i].value;
  return NULL;
}

/* The tag as a reader would look for it: <unit id="us-1">. */
static char *
dup_tag(const char *name, const StAttribute *attributes, guint n)
{
  static const char *const keys[] = {"id", "counter", "unit", "by", "attacker"};

  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    const char *value = value_of(attributes, n, keys[i]);
    g_autofree char *excerpt = value ? st_text_dup_excerpt(value) : NULL;

    if (value)
      return g_strdup_printf("<%s %s=\"%s\">", name, keys[i], excerpt);
  }
  return g_strdup_printf("<%s>", name);
}

static const StElement *
find_in(const StElement *const *elements, const char *name)
{
  for (; elements && *elements; elements++)
    if ((*elements)->name[0] == name[0] && g_str_equal((*elements)->name, name))
      return *elements;
  return NULL;
}

static void
report_unknown_element(StTreeBuilder *builder, const char *name, const char *tag, guint line)
{
  const StElement *parent = builder->open->element;
  const StElement *const *lists[] = {ST_ELEMENTS(parent->needed), parent->leading,
                                     parent->children};
  g_autoptr(GString) allowed = g_string_new(NULL);
  StSpelling spelling = {.typed = name};

  for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
    for (const StElement *const *child = lists[i]; child && *child; child++) {
      st_spelling_offer(&spelling, (*child)->name);
      st_list_add(allowed, (*child)->name);
    }
  }

  g_autofree char *advice =
      allowed->len > 0
          ? g_strdup_printf(_("Move or remove it. These may stand here: %s."), allowed->str)
          : g_strdup(_("Move it out, or close the element before it."));
  g_autofree char *hint = st_spelling_dup_hint(&spelling, advice);

  st_tree_builder_fail(builder, line, _("%s is not allowed in <%s>. %s"), tag, parent->name, hint);
}

/* A leading child may follow only those that are listed before it. */
static gboolean
may_lead(const StNode *parent, const StElement *element)
{
  const StNode *last = parent->last;

  while (last && st_node_is_remark(last))
    last = last->previous;
  for (const StElement *const *before = parent->element->leading; last && *before != element;
       before++)
    if (last->element == *before)
      return TRUE;
  return last == NULL;
}

static const StElement *
accept_child(StTreeBuilder *builder, const char *name, const StAttribute *attributes, guint n,
             guint line)
{
  const StElement *parent = builder->open->element;
  const StElement *element = find_in(parent->children, name);

  if (element)
    return element;
  if ((element = find_in(parent->leading, name))) {
    if (!may_lead(builder->open, element))
      st_tree_builder_fail(
          builder, line,
          _("<%s> is out of place. A game holds one scenario, then its rules, then the steps."),
          name);
  } else if (parent->needed && g_str_equal(parent->needed->name, name)) {
    element = parent->needed;
    if (st_node_child(builder->open, element))
      st_tree_builder_fail(builder, line, _("<%s> has a second <%s>. Join the two."), parent->name,
                           name);
  } else {
    g_autofree char *tag = dup_tag(name, attributes, n);

    report_unknown_element(builder, name, tag, line);
  }
  return element;
}

static const StElement *
accept_root(StTreeBuilder *builder, const char *name, guint line)
{
  const StElement *element = st_root_element_named(name);

  StSpelling spelling = {.typed = name};

  if (element)
    return element;
  st_spelling_offer(&spelling, "scenario");
  st_spelling_offer(&spelling, "rules");
  st_spelling_offer(&spelling, "game");

  g_autofree char *hint = st_spelling_dup_hint(&spelling, "");

  st_tree_builder_fail(builder, line,
                       _("This is not a Sandtable file: it starts with <%s>, not <scenario>, "
                         "<rules> or <game>.%s%s"),
                       name, *hint ? " " : "", hint);
  builder->gave_up = TRUE;
  return NULL;
}

/* Returns the field that was probably meant, so that it is not also reported as missing. */
static const StField *
report_unknown_attribute(StTreeBuilder *builder, const StNode *node, const char *tag,
                         const char *name)
{
  g_autoptr(GString) allowed = g_string_new(NULL);
  StSpelling spelling = {.typed = name};

  for (const StField *field = node->element->fields; field->name; field++) {
    if (field->doc) {
      st_spelling_offer(&spelling, field->name);
      st_list_add(allowed, field->name);
    }
  }

  g_autofree char *advice =
      allowed->len > 0 ? g_strdup_printf(_("Remove it, or use one of these: %s."), allowed->str)
                       : g_strdup(_("Remove it."));
  g_autofree char *hint = st_spelling_dup_hint(&spelling, advice);

  st_tree_builder_fail(builder, node->line, _("%s: there is no attribute “%s”. %s"), tag, name,
                       hint);
  return spelling.best ? st_element_field(node->element, spelling.best) : NULL;
}

static void
report_bad_value(StTreeBuilder *builder, const StNode *node, const char *tag, const StField *field,
                 const char *value)
{
  g_autofree char *excerpt = st_text_dup_excerpt(value);
  g_autofree char *advice = st_value_dup_advice(field->type, value);

  st_tree_builder_fail(builder, node->line, _("%s: %s=\"%s\" is not valid. %s"), tag, field->name,
                       excerpt, advice);
}

static void
read_attributes(StTreeBuilder *builder, StNode *node, const StAttribute *attributes, guint n)
{
  const StField *fields = node->element->fields;

  for (guint i = 0; i < n; i++) {
    const StField *field = st_element_field(node->element, attributes[i].name);
    gboolean known = field && field->use != ST_CONTENT;

    if (!known || !st_value_parse(field->type, st_node_slot(node, field), attributes[i].value)) {
      g_autofree char *tag = dup_tag(node->element->name, attributes, n);

      if (known)
        report_bad_value(builder, node, tag, field, attributes[i].value);
      else
        field = report_unknown_attribute(builder, node, tag, attributes[i].name);
    }
    if (field)
      node->stated |= 1U << (field - fields);
  }
  for (const StField *field = fields; field->name; field++) {
    if (field->use == ST_REQUIRED && !(node->stated & 1U << (field - fields))) {
      g_autofree char *tag = dup_tag(node->element->name, attributes, n);

      st_tree_builder_fail(builder, node->line, _("%s: the attribute “%s” is missing. Add it."),
                           tag, field->name);
    }
  }
}

/* A newer file's vocabulary is unknown here, so nothing else about it is worth saying. */
static gboolean
refuse_newer(StTreeBuilder *builder, const StElement *element, const char *version, guint line)
{
  if (element->fields->type != &st_version_type || !version ||
      g_ascii_strtod(version, NULL) < st_version_type.max + 1)
    return FALSE;

  g_autofree char *excerpt = st_text_dup_excerpt(version);

  st_tree_builder_fail(builder, line,
                       _("This file has format version %s, which is newer than the version %d that "
                         "this Sandtable reads. Update Sandtable to open it."),
                       excerpt, (int)st_version_type.max);
  builder->gave_up = TRUE;
  return TRUE;
}

void
st_tree_builder_open(StTreeBuilder *builder, const char *name, const StAttribute *attributes,
                     guint n, guint line)
{
  const StElement *element = NULL;

  if (builder->skipped_depth > ST_MAX_NESTING) {
    st_tree_builder_fail(builder, line,
                         _("This passes the limit: elements are nested at most %d deep."),
                         ST_MAX_NESTING);
    builder->gave_up = TRUE;
  } else if (builder->skipped_depth == 0) {
    element = builder->open == builder->file ? accept_root(builder, name, line)
                                             : accept_child(builder, name, attributes, n, line);
  }
  if (!element || refuse_newer(builder, element, value_of(attributes, n, "version"), line)) {
    builder->skipped_depth++;
    count(builder, NULL, line);
    return;
  }
  builder->open = st_node_add(builder->open, element);
  builder->open->file = builder->name;
  builder->open->line = line;
  builder->stray_text_reported = FALSE;
  g_string_truncate(builder->text, 0);
  read_attributes(builder, builder->open, attributes, n);
  count(builder, builder->open, line);
}

static const StField *
content_field(const StNode *node)
{
  return node->element->children ? NULL : st_element_content(node->element);
}

static void
read_content(StNode *node, const StField *content, const char *text)
{
  const StScenario *scenario = st_node_enclosing(node, &st_scenario_element);
  gboolean plain = content->type == &st_prose_type && scenario && scenario->version < 2;
  g_autofree char *escaped = plain ? st_prose_dup_from_plain(text) : NULL;

  st_value_parse(content->type, st_node_slot(node, content), plain ? escaped : text);
}

void
st_tree_builder_close(StTreeBuilder *builder)
{
  StNode *node = builder->open;

  if (builder->skipped_depth > 0) {
    builder->skipped_depth--;
    return;
  }

  const StField *content = content_field(node);
  const StElement *needed = node->element->needed;

  if (content)
    read_content(node, content, builder->text->str);
  if (needed && !st_node_child(node, needed))
    st_tree_builder_fail(builder, node->line, _("<%s> has no <%s>. Add one."), node->element->name,
                         needed->name);
  builder->open = node->parent;
  builder->stray_text_reported = FALSE;
}

void
st_tree_builder_text(StTreeBuilder *builder, const char *text, gsize length, guint line)
{
  gsize start = 0;

  if (builder->skipped_depth > 0 || builder->stray_text_reported)
    return;

  const StField *content = content_field(builder->open);

  if (content) {
    if (content->type->storage == ST_STORE_PICTURE)
      builder->counts.picture_bytes += length;
    g_string_append_len(builder->text, text, (gssize)length);
    return;
  }
  while (start < length && g_ascii_isspace(text[start]))
    start++;
  if (start == length)
    return;

  g_autofree char *stray = g_strndup(text + start, length - start);
  g_autofree char *excerpt = st_text_dup_excerpt(stray);

  /* The parser's line is that of the text's end. */
  for (const char *p = stray; (p = strchr(p, '\n')) && line > 1; p++)
    line--;
  if (g_utf8_strchr(ST_ODD_SPACES, -1, g_utf8_get_char(stray)))
    st_tree_builder_fail(
        builder, line,
        _("There is a no-break or invisible space here. Replace it with a plain one."));
  else
    st_tree_builder_fail(
        builder, line,
        _("The text “%s” is not allowed in <%s>. Remove it, or make it a <!-- comment -->."),
        excerpt, builder->open->element->name);
  builder->stray_text_reported = TRUE;
}

void
st_tree_builder_remark(StTreeBuilder *builder, const StElement *kind, const char *text, guint line)
{
  count(builder, NULL, line);
  if (builder->skipped_depth == 0)
    ((StText *)st_node_add(builder->open, kind))->text = g_strdup(text);
}
