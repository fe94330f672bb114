#include "lab/rule-changes.h"

#include "base/arrays.h"
#include "base/text.h"
#include "edit/figure-text.h"
#include "lab/part-words.h"
#include "lab/rule-remarks.h"
#include "model/inheritance.h"

#include <glib/gi18n.h>

enum {
  MOST_CELLS = 3 /* of a row that are told one by one */
};

typedef struct {
  const StRuleset *before, *after;
  GArray *changes;
  char *part;
} Comparison;

/* `where` may be NULL. Takes `text`. */
static void
add(Comparison *c, const char *where, char *text)
{
  g_autofree char *own = text;
  StRuleChange change = {g_strdup(c->part),
                         where ? g_strdup_printf(_("%s: %s"), where, text) : g_strdup(text)};

  g_array_append_val(c->changes, change);
}

static gboolean
is_line(const StNode *node)
{
  return node && node->element->size == sizeof(StStatement) && st_part_kind_name(node->element);
}

static const char *
label_of(const StNode *node, const StField *field)
{
  const char *label = st_figure_words(node->element, field).label;
  StFormField found;

  for (guint i = 0; st_part_kind_name(node->element) && st_form_field(node->element, i, &found);
       i++)
    if (found.field == field)
      return found.label;
  return label ? label : field->name;
}

static const char *
kind_of(const StNode *node)
{
  const char *own = st_part_kind_name(node->element),
             *label = st_section_words(node->element).label;

  return own ? own : label ? label : node->element->name;
}

/* A line of a procedure as the quick reference has it, with its modifiers if it is wanted whole.
 * NULL if it can never apply. */
static char *
dup_line(const StRuleset *rules, const StNode *line, gboolean whole)
{
  g_auto(StWording) wording = {.rules = rules};
  const char *name =
      ST_IS(line, st_result_element) ? ((const StStatement *)line)->code : st_rule_part_name(line);
  const char *sentence = st_word_line(&wording, (const StStatement *)line);

  if (!sentence)
    return NULL;

  GString *text = g_string_new(sentence);

  if (whole && name)
    g_string_printf(text, _("%s: %s"), name, sentence);
  ST_EACH(const StNode, modifier, whole ? line : NULL, st_modifier_element) {
    g_autofree char *more = dup_line(rules, modifier, TRUE);

    if (more)
      st_story_add(text, "%s", more);
  }
  ST_EACH(const StNode, result, whole ? line : NULL, st_result_element) {
    g_autofree char *more = dup_line(rules, result, TRUE);

    if (more)
      st_story_add(text, "%s", more);
  }
  return g_string_free(text, FALSE);
}

/* NULL when it is absent. */
static char *
dup_value(const StRuleset *rules, const StNode *node, const StField *field)
{
  gconstpointer slot = st_node_slot(node, field);

  if (!st_value_is_set(field->type, slot))
    return NULL;
  if (field->type->storage == ST_STORE_TEXT)
    return g_strdelimit(st_text_dup_flowed(*(char *const *)slot), "\n", ' ');
  return st_figure_dup_as_typed(node, st_rules_field_as_read(rules->tree, field));
}

static gboolean
is_told(const StField *field)
{
  return !st_field_takes_away(field) && !g_str_equal(field->name, "like");
}

/* Whether the field only says which of its kind the node is. */
static gboolean
is_key(const StNode *node, const StField *field)
{
  return field == node->element->fields &&
         (node->element->identity == ST_KEYED || field->type == &st_id_type ||
          ST_IS(node, st_schedule_element) || ST_IS(node, st_table_row_element) ||
          ST_IS(node, st_result_element));
}

static gboolean
is_name(const StField *field)
{
  return g_str_equal(field->name, "name");
}

/* "Rifle squad", "Roll 7" or "roll “To hit”". */
static char *
dup_title(const StRuleset *rules, const StNode *node)
{
  const StField *key = node->element->fields;
  const char *name = st_rule_part_name(node);
  g_autofree char *value = key->name && is_key(node, key) ? dup_value(rules, node, key) : NULL;

  if (name && node->element->identity == ST_KEYED)
    return g_strdup(name);
  if (is_line(node) && (name || value))
    return g_strdup_printf(_("%s “%s”"), kind_of(node), name ? name : value);
  if (value && ST_IS(node, st_table_row_element))
    return g_strdup_printf(_("Row %s"), value);
  if (ST_IS(node, st_effect_row_element))
    return g_strdup_printf(_("Roll %s"), value);
  if (value)
    return g_strdup_printf("%s %s", label_of(node, key), value);
  return g_strdup(kind_of(node));
}

/* "Range 40 cm; Firepower 2", of what differs from the defaults. */
static void
append_figures(GString *text, const StRuleset *rules, const StNode *node, gboolean defaults)
{
  for (const StField *field = node->element->fields; field->name; field++) {
    g_autofree char *value = is_told(field) && !is_key(node, field) && !is_name(field) &&
                                     (defaults || st_node_states(node, field))
                                 ? dup_value(rules, node, field)
                                 : NULL;

    if (!value)
      continue;
    g_string_append(text, text->len > 0 ? "; " : "");
    g_string_append_printf(text, _("%s: %s"),
                           label_of(node, st_rules_field_as_read(rules->tree, field)), value);
  }
}

/* With its figures and all its lines. */
static char *
dup_figures(const StRuleset *rules, const StNode *node)
{
  g_autofree char *title = dup_title(rules, node);
  g_autoptr(GString) parts = g_string_new(NULL);

  append_figures(parts, rules, node, FALSE);
  ST_EACH_CHILD(child, node) {
    g_autofree char *inner = dup_figures(rules, child);

    g_string_append(g_string_append(parts, parts->len > 0 ? "; " : ""), inner);
  }
  return parts->len > 0 ? g_strdup_printf("%s (%s)", title, parts->str) : g_steal_pointer(&title);
}

/* As a sentence, or several. */
static char *
dup_whole(const StRuleset *rules, const StNode *node)
{
  char *line = is_line(node) ? dup_line(rules, node, TRUE) : NULL;
  g_autofree char *figures = line ? NULL : dup_figures(rules, node);

  return line ? line : g_strconcat(figures, ".", NULL);
}

static char *
dup_figure_change(const char *label, const char *was, const char *now)
{
  if (!now)
    return g_strdup_printf(_("%s is no longer set. It was %s."), label, was);
  /* Translators: the name of a figure of the rules, and its values. */
  return was ? g_strdup_printf(_("%s is now %s, instead of %s."), label, now, was)
             : g_strdup_printf(_("%s is now %s."), label, now);
}

static GStrv
dup_words(const StRuleset *rules, const StNode *node, const char *attribute)
{
  const StField *field = st_element_field(node->element, attribute);
  g_autofree char *text = field ? dup_value(rules, node, field) : NULL;

  return g_strsplit(text ? text : "", " ", -1);
}

/* FALSE if the row is better told whole. */
static gboolean
compare_cells(Comparison *c, const char *where, const StNode *was, const StNode *now)
{
  g_auto(GStrv) old_cells = dup_words(c->before, was, "cells");
  g_auto(GStrv) cells = dup_words(c->after, now, "cells");
  g_auto(GStrv) heads = dup_words(c->after, now->parent, "columns");
  guint n = g_strv_length(cells), changed = 0;

  if (g_strv_length(old_cells) != n || g_strv_length(heads) != n)
    return FALSE;
  for (guint i = 0; i < n; i++)
    changed += !g_str_equal(cells[i], old_cells[i]);
  for (guint i = 0; i < n && changed <= MOST_CELLS; i++) {
    g_autofree char *label = g_str_equal(heads[i], "-")
                                 ? g_strdup_printf(_("Column %u from the left"), i + 1)
                                 : g_strdup_printf(_("The cell under %s"), heads[i]);

    if (!g_str_equal(cells[i], old_cells[i]))
      add(c, where, dup_figure_change(label, old_cells[i], cells[i]));
  }
  return changed <= MOST_CELLS;
}

/* FALSE if its words are the same, so that only its figures can tell. */
static gboolean
compare_wording(Comparison *c, const char *where, const StNode *was, const StNode *now)
{
  g_autofree char *before = dup_line(c->before, was, FALSE);
  g_autofree char *after = dup_line(c->after, now, FALSE);

  if (!before || !after || g_str_equal(before, after))
    return FALSE;
  /* Translators: a line of a procedure, and what it was. Each is a whole sentence. */
  add(c, where, g_strdup_printf(_("%s Before: %s"), after, before));
  return TRUE;
}

static void
compare_figures(Comparison *c, const char *where, const StNode *was, const StNode *now)
{
  for (const StField *field = now->element->fields; field->name; field++) {
    if (!is_told(field) ||
        st_value_compare(field->type, st_node_slot(was, field), st_node_slot(now, field)) == 0 ||
        (g_str_equal(field->name, "cells") && compare_cells(c, where, was, now)))
      continue;

    /* Both as the new draft reads them, or a melee power would seem to turn over. */
    g_autofree char *old_value = dup_value(c->after, was, field);
    g_autofree char *value = dup_value(c->after, now, field);
    const char *label = label_of(now, st_rules_field_as_read(c->after->tree, field));
    g_autofree char *quoted = g_strdup_printf(_("“%s”"), label);

    if (g_strcmp0(old_value, value) != 0)
      add(c, where, dup_figure_change(quoted, old_value, value));
  }
}

typedef gboolean (*Likeness)(const StNode *a, const StNode *b);

static gboolean
is_same(const StNode *a, const StNode *b)
{
  return st_node_compare(a, b) == 0;
}

static gboolean
has_same_key(const StNode *a, const StNode *b)
{
  const StField *key = a->element->fields;

  return a->element == b->element && key->name &&
         st_value_is_set(key->type, st_node_slot(a, key)) &&
         st_value_compare(key->type, st_node_slot(a, key), st_node_slot(b, key)) == 0;
}

static gboolean
is_same_kind(const StNode *a, const StNode *b)
{
  const StField *key = a->element->fields;

  return a->element == b->element && a->element->identity != ST_KEYED && !st_rule_part_name(a) &&
         !st_rule_part_name(b) && !(key->name && is_key(a, key) && st_node_states(a, key));
}

/* Each child of either node that has a counterpart in the other, and that counterpart. */
static GHashTable *
dup_pairs(const StNode *was, const StNode *now)
{
  static const Likeness tests[] = {is_same, has_same_key, is_same_kind};
  GHashTable *pairs = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS(tests); i++) {
    ST_EACH_CHILD(child, now) {
      for (StNode *old = was->first; old && !g_hash_table_contains(pairs, child); old = old->next) {
        if (!g_hash_table_contains(pairs, old) && tests[i](old, child)) {
          g_hash_table_insert(pairs, child, old);
          g_hash_table_insert(pairs, old, child);
        }
      }
    }
  }
  return pairs;
}

static gboolean
is_reordered(const StNode *was, const StNode *now, GHashTable *pairs)
{
  const StNode *old = was->first;

  ST_EACH_CHILD(child, now) {
    while (old && !g_hash_table_contains(pairs, old))
      old = old->next;
    if (!old || !g_hash_table_contains(pairs, child))
      continue;
    if (g_hash_table_lookup(pairs, child) != old)
      return TRUE;
    old = old->next;
  }
  return FALSE;
}

static void
add_new(Comparison *c, const char *where, const StNode *node)
{
  g_autofree char *whole = dup_whole(c->after, node);

  add(c, where, g_strdup_printf(_("New: %s"), whole));
}

static void
compare(Comparison *c, const char *where, const StNode *was, const StNode *now)
{
  g_autoptr(GHashTable) pairs = dup_pairs(was, now);

  if (st_node_compare_values(was, now) != 0 &&
      !(is_line(now) && compare_wording(c, where, was, now)))
    compare_figures(c, where, was, now);
  ST_EACH_CHILD(child, now) {
    const StNode *old = g_hash_table_lookup(pairs, child);
    g_autofree char *title = dup_title(c->after, child);
    g_autofree char *inner = where ? g_strdup_printf("%s, %s", where, title) : g_strdup(title);

    if (old)
      compare(c, inner, old, child);
    else
      add_new(c, where, child);
  }
  ST_EACH_CHILD(old, was) {
    g_autofree char *whole = g_hash_table_contains(pairs, old) ? NULL : dup_whole(c->before, old);

    if (whole)
      add(c, where, g_strdup_printf(_("Gone: %s"), whole));
  }
  if (is_line(now->first) && is_reordered(was, now, pairs))
    add(c, where, g_strdup(_("Its lines are in another order.")));
}

/* Procedures and tables are parts of their own. Other entries stand under the name of their kind.
 */
static gboolean
stands_alone(const StNode *node)
{
  return node->element->identity == ST_SINGLE || node->element->whole;
}

static void
begin_part(Comparison *c, const StNode *node)
{
  g_free(c->part);
  c->part = node->element->whole ? g_strdup_printf(_("%s: %s"), kind_of(node), st_part_title(node))
                                 : g_strdup(kind_of(node));
}

static void
tell_whole_part(Comparison *c, const StNode *node)
{
  g_autoptr(GString) figures = g_string_new(NULL);

  append_figures(figures, c->after, node, node->element->identity == ST_SINGLE);
  add(c, NULL,
      figures->len > 0 ? g_strdup_printf(_("New: %s."), figures->str) : g_strdup(_("It is new.")));
  ST_EACH_CHILD(child, node)
    add(c, NULL, dup_whole(c->after, child));
}

/* Either may be NULL. */
static void
compare_part(Comparison *c, const StNode *was, const StNode *now)
{
  const StNode *either = now ? now : was;
  g_autofree char *title = stands_alone(either) ? NULL : dup_title(c->after, either);

  begin_part(c, either);
  if (was && now)
    compare(c, title, was, now);
  else if (now && title)
    add_new(c, NULL, now);
  else if (now)
    tell_whole_part(c, now);
  else
    add(c, NULL, title ? g_strdup_printf(_("Gone: %s."), title) : g_strdup(_("It is gone.")));
}

/* A section that a file lacks has its defaults. One that has just come into use is told whole, and
 * one that is no longer used is left to the change of mechanism. */
static void
compare_section(Comparison *c, const StElement *element)
{
  g_autoptr(StNode) absent = st_node_new(element);
  const StNode *was = st_node_child(c->before->tree, element);
  const StNode *now = st_node_child(c->after->tree, element);

  g_assert(absent);
  if (element != &st_description_element && st_ruleset_uses(c->after, element))
    compare_part(c,
                 !st_ruleset_uses(c->before, element) ? NULL
                 : was                                ? was
                                                      : absent,
                 now ? now : absent);
}

static void
clear_change(gpointer data)
{
  g_free(((StRuleChange *)data)->part);
  g_free(((StRuleChange *)data)->text);
}

GArray *
st_rules_dup_changes(const StRuleset *before, const StRuleset *after)
{
  Comparison c = {before, after, g_array_new(FALSE, FALSE, sizeof(StRuleChange)), NULL};

  g_array_set_clear_func(c.changes, clear_change);
  for (const StElement *const *kind = st_rules_element.children; *kind; kind++) {
    if ((*kind)->identity == ST_SINGLE) {
      compare_section(&c, *kind);
      continue;
    }
    ST_EACH(const StNode, entry, after->tree, **kind)
      compare_part(&c, st_node_counterpart(before->tree, entry), entry);
    ST_EACH(const StNode, entry, before->tree, **kind)
      if (!st_node_counterpart(after->tree, entry))
        compare_part(&c, entry, NULL);
  }
  g_free(c.part);
  return c.changes;
}

static char *
dup_draft_name(const StRuleset *rules)
{
  const char *revision = rules->tree->revision;

  return revision && *revision
             ? g_strdup_printf(_("%s, revision %s"), st_ruleset_title(rules), revision)
             : g_strdup(st_ruleset_title(rules));
}

char *
st_rules_dup_change_notes(const StRuleset *before, const StRuleset *after)
{
  g_autoptr(GArray) changes = st_rules_dup_changes(before, after);
  g_autofree char *old_name = dup_draft_name(before);
  g_autofree char *name = dup_draft_name(after);
  GString *text = g_string_new(NULL);
  const char *part = NULL;

  g_string_append_printf(text,
                         changes->len > 0
                             ? _("What changed from “%s” to “%s”")
                             : _("No rule that is in use differs between “%s” and “%s”."),
                         old_name, name);
  g_string_append_c(text, '\n');
  for (ST_ITEMS(const StRuleChange, change, changes)) {
    if (g_strcmp0(part, change->part) != 0)
      g_string_append_printf(text, "\n%s\n", change->part);
    part = change->part;
    g_string_append_printf(text, "- %s\n", change->text);
  }

  g_autoptr(StRemarks) remarks = changes->len > 0 ? st_rules_remarks(after, before) : NULL;

  for (guint i = 0; remarks && i < remarks->len; i++) {
    if (i == 0)
      g_string_append_printf(text, "\n%s\n", _("What that does"));
    g_string_append_printf(text, "- %s\n", g_array_index(remarks, StRemark, i).text);
  }
  return g_string_free(text, FALSE);
}
