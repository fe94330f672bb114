/* What is typed into the fields of a part, and the ids that follow from its names. */
#include "lab/rule-parts.h"

#include "base/decimal.h"
#include "base/text.h"
#include "edit/figure-text.h"
#include "model/inheritance.h"
#include "model/value-text.h"
#include "procedures/tokens.h"

#include <glib/gi18n.h>

enum {
  LONGEST_STEM = 30
};

#define FAIL(error, ...) (g_set_error(error, ST_FIGURE_ERROR, 0, __VA_ARGS__), FALSE)

static gboolean
is_called(const StField *field, const char *name)
{
  return g_str_equal(field->name, name);
}

gboolean
st_field_matters(gconstpointer node, const StField *field)
{
  const StProcedure *procedure = node;

  if (ST_IS(node, st_check_rule_element) &&
      (is_called(field, "within") || is_called(field, "marker")))
    return procedure->event ==
           (is_called(field, "within") ? ST_EVENT_LOSS_NEARBY : ST_EVENT_ENTERS_MARKER);
  if (ST_IS(node, st_action_rule_element) &&
      (is_called(field, "range") || is_called(field, "sight")))
    return procedure->aim != ST_AIM_NONE;
  if (is_called(field, "area"))
    return procedure->aim == ST_AIM_POINT || !isnan(procedure->area.amount);
  return !is_called(field, "id") || !st_node_is_procedure(node) ||
         !g_strv_contains(st_routine_role_ids, procedure->id);
}

char *
st_field_dup_text(gconstpointer node, const StField *field)
{
  const char *text =
      field->type->storage == ST_STORE_TEXT ? *(char **)st_node_slot(node, field) : NULL;

  if (field->type->storage != ST_STORE_TEXT)
    return st_figure_dup_as_typed(node, field);
  return g_strdup(!text ? "" : is_called(field, "name") ? st_rule_part_name(node) : text);
}

/* "To hit 2" gives "to-hit2", since a hyphen before a digit would subtract. */
static char *
dup_stem(const char *name, const StElement *kind)
{
  g_autofree char *plain = g_str_to_ascii(name ? name : "", "C");
  GString *stem = g_string_new(NULL);

  for (const char *at = plain; *at && stem->len < LONGEST_STEM; at++) {
    if (g_ascii_isalpha(*at) && stem->len > 0 && !g_ascii_isalnum(at[-1]))
      g_string_append_c(stem, '-');
    if (g_ascii_isalpha(*at) || (g_ascii_isdigit(*at) && stem->len > 0))
      g_string_append_c(stem, g_ascii_tolower(*at));
  }
  return g_string_free(stem->len > 0 ? stem : g_string_append(stem, kind->name), FALSE);
}

static gboolean
has_other_with_id(gconstpointer top, gconstpointer node, StId id)
{
  ST_EACH_BELOW(other, top)
    if (other != node && st_node_id(other) == id && st_line_part(other))
      return TRUE;
  return FALSE;
}

/* A line's id would hide a fact or a constant, and a part's would be hidden by any line's. */
static gboolean
is_taken(const StPartEdit *edit, const StNode *node, StId id)
{
  const StProgram *program = st_ruleset_program(edit->rules);
  const StNode *part = st_line_part(node);

  if (id == st_node_id(node))
    return FALSE;
  if (!st_is_plain_name(id) || st_program_fact(program, id) ||
      st_node_find(edit->whole, &st_constant_element, id))
    return TRUE;
  if (node != part)
    return has_other_with_id(part, node, id);
  return has_other_with_id(edit->whole, node, id) || g_strv_contains(st_routine_role_ids, id) ||
         g_strv_contains(ST_WORDS("move", "artillery", "overwatch", "effect-table", "spotting"),
                         id) ||
         st_program_procedure(program, id) ||
         (edit->base && st_node_find(edit->base->tree, node->element, id));
}

static StId
free_id(const StPartEdit *edit, const StNode *node, const char *name)
{
  g_autofree char *stem = dup_stem(name, node->element);

  for (guint i = 1;; i++) {
    /* "d" and a number would be a die. */
    const char *joint = !stem[1] || g_ascii_isdigit(stem[strlen(stem) - 1]) ? "_" : "";
    g_autofree char *id = i > 1 ? g_strdup_printf("%s%s%u", stem, joint, i) : g_strdup(stem);

    if (!is_taken(edit, node, g_intern_string(id)))
      return g_intern_string(id);
  }
}

void
st_part_give_name(StPartEdit *edit, gpointer node, const char *name)
{
  const StElement *kind = ((StNode *)node)->element;
  g_autofree char *stem = dup_stem(name, kind);
  StId id = free_id(edit, node, name);
  const char *number = g_str_has_prefix(id, stem) ? id + strlen(stem) : "";

  *(StId *)st_node_slot(node, kind->fields) = id;
  *(char **)st_node_slot(node, st_element_field(kind, "name")) = g_strjoin(
      g_ascii_isdigit(*number) ? " " : "", name, g_ascii_isdigit(*number) ? number : "", NULL);
}

void
st_rename_below(gpointer top, const char *from, const char *to)
{
  for (StNode *node = top; node; node = st_node_following(node, top)) {
    for (const StField *field = node->element->fields; field->name; field++) {
      char **text = st_node_slot(node, field);
      g_autofree char *old = field->type == &st_expression_type ? *text : NULL;

      if (old)
        *text = st_expression_dup_renamed(old, from, to);
    }
  }
}

/* In the attributes of that name which hold an id or a list of them. */
static void
repoint_below(gpointer top, const char *attribute, const char *from, const char *to)
{
  ST_EACH_BELOW(node, top) {
    const StField *field = st_line_part(node) ? st_element_field(node->element, attribute) : NULL;
    StIds ids = !field ? (StIds){0}
                : field->type == &st_ids_type
                    ? *(StIds *)st_node_slot(node, field)
                    : (StIds){st_node_slot(node, field), field->type == &st_id_type};

    for (guint i = 0; i < ids.n; i++)
      if (g_strcmp0(ids.items[i], from) == 0)
        ids.items[i] = g_intern_string(to);
  }
}

static void
rename_fact(StPartEdit *edit, const StNode *part, StId from, StId to)
{
  for (const char *const *owner = ST_WORDS("", "unit.", "target.", "weapon."); *owner; owner++) {
    g_autofree char *old = g_strconcat(*owner, from, NULL), *new = g_strconcat(*owner, to, NULL);

    st_rename_below(edit->whole, old, new);
    repoint_below(edit->whole, "track", old, new);
  }
  if (ST_IS(part, st_status_rule_element))
    repoint_below(edit->whole, "status", from, to);
  ST_EACH_CHILD(type, edit->whole) {
    const StField *traits =
        ST_IS(part, st_trait_element) ? st_element_field(type->element, "traits") : NULL;
    g_autofree char *old = traits ? *(char **)st_node_slot(type, traits) : NULL;

    if (old)
      *(char **)st_node_slot(type, traits) = st_expression_dup_renamed(old, from, to);
  }
}

static void
rename_line(StPartEdit *edit, StNode *part, StId from, StId to)
{
  g_autofree char *old = g_strconcat(st_node_id(part), ".", from, NULL);
  g_autofree char *new = g_strconcat(st_node_id(part), ".", to, NULL);

  st_rename_below(part, from, to);
  st_rename_below(edit->whole, old, new);
  repoint_below(part, "from", from, to);
}

static void
set_id(StPartEdit *edit, StNode *node, StId id)
{
  StId old = st_node_id(node);
  StNode *part = st_line_part(node);

  *(StId *)st_node_slot(node, node->element->fields) = id;
  /* Where lines share an id, the others still answer to it. */
  if (!old || !id || old == id || (node != part && has_other_with_id(part, node, old)))
    return;
  if (node != part) {
    rename_line(edit, part, old, id);
  } else if (ST_IS(node, st_table_element)) {
    repoint_below(edit->whole, "table", old, id);
  } else if (!st_node_is_procedure(node)) {
    rename_fact(edit, node, old, id);
  } else {
    repoint_below(edit->whole, "procedure", old, id);
    repoint_below(edit->whole, "forbids", old, id);
    ST_EACH_CHILD(line, node) {
      g_autofree char *from = g_strconcat(old, ".", st_node_id(line), NULL);
      g_autofree char *to = g_strconcat(id, ".", st_node_id(line), NULL);

      if (st_node_id(line))
        st_rename_below(edit->whole, from, to);
    }
  }
}

static gboolean
is_input(const StRules *rules, StId id)
{
  ST_EACH_BELOW(line, rules)
    if (ST_IS(line, st_input_statement) && st_node_id(line) == id)
      return TRUE;
  return FALSE;
}

/* An input is found by its id. Other files may name a part that has been in a file, so its id
 * stays. */
static gboolean
id_follows_name(const StPartEdit *edit, const StNode *node, const char *name)
{
  const StNode *part = st_line_part(node), *before = st_node_counterpart(edit->rules->tree, part);
  g_autofree char *stem = dup_stem(name, node->element);
  StId id = st_node_id(node);

  if (!id || !name || is_input(edit->whole, id) || is_input(st_standard_procedures(), id) ||
      !st_field_matters(node, node->element->fields) || !g_str_has_prefix(id, stem) ||
      id[strlen(stem) + strspn(id + strlen(stem), "0123456789_")])
    return FALSE;
  return node != part ? !has_other_with_id(part, node, id)
                      : (!before || before->line == 0) &&
                            !(edit->base && st_node_counterpart(edit->base->tree, part));
}

static gboolean
set_typed_id(StPartEdit *edit, StNode *node, const char *text, GError **error)
{
  StId id = *text ? g_intern_string(text) : NULL;

  if (id ? !st_is_plain_name(id) || !st_value_is_valid(&st_id_type, id)
         : node->element->fields->use == ST_REQUIRED)
    return FAIL(error, "%s", _("Type one word that starts with a letter, such as hits."));
  if (id && node == st_line_part(node) && is_taken(edit, node, id))
    return FAIL(error, _("Something else is called “%s” already."), id);
  set_id(edit, node, id);
  return TRUE;
}

/* A modifier adds or multiplies, and a change adds or sets. */
static void
clear_alternative(StStatement *line, const StField *field)
{
  char **other = ST_IS(line, st_modifier_element)   ? &line->times
                 : ST_IS(line, st_change_statement) ? &line->value
                                                    : NULL;

  if (!other)
    return;
  if (line->by && *other)
    g_clear_pointer(is_called(field, "by") ? other : &line->by, g_free);
  if (!line->by && !*other)
    line->by = g_strdup("0");
}

gboolean
st_field_set_text(StPartEdit *edit, gpointer node, const StField *field, const char *text,
                  GError **error)
{
  g_autofree char *typed = g_strstrip(g_strdelimit(st_text_dup_clean(text), "\n\t\r", ' '));
  g_autofree char *shown = st_field_dup_text(node, field);
  char **slot = st_node_slot(node, field);

  if (g_str_equal(typed, shown))
    return TRUE;
  if (is_called(field, "id"))
    return set_typed_id(edit, node, typed, error);
  if (field->type->storage != ST_STORE_TEXT)
    return st_figure_set_text(
        node, field, field->type == &st_ids_type ? g_strdelimit(typed, ",", ' ') : typed, error);
  if (!*typed && field->use == ST_REQUIRED)
    return FAIL(error, "%s", _("It cannot be empty."));
  if (is_called(field, "name") && *typed && id_follows_name(edit, node, *slot))
    set_id(edit, node, free_id(edit, node, typed));
  g_free(*slot);
  *slot = *typed ? g_steal_pointer(&typed) : NULL;
  clear_alternative(node, field);
  return TRUE;
}

static gboolean
is_trait(const StTraitValue *own, const StDeclaration *trait)
{
  return own->length == strlen(trait->id) && strncmp(own->name, trait->id, own->length) == 0;
}

char *
st_type_dup_trait_text(const StType *type, const StDeclaration *trait)
{
  const char *text = type->traits;

  for (StTraitValue own; st_traits_next(&text, &own);) {
    const char *value = own.name + own.length + 1;

    if (is_trait(&own, trait))
      return value < text ? g_strndup(value, (gsize)(text - value)) : g_strdup("1");
  }
  return g_strdup("");
}

gboolean
st_type_set_trait_text(StType *type, const StDeclaration *trait, const char *text, GError **error)
{
  g_autofree char *typed = g_strdelimit(g_strstrip(g_strdup(text)), ",", '.');
  g_autoptr(GString) traits = g_string_new(NULL);
  const char *rest = type->traits;
  StLength length;
  double number;

  if (*typed && trait->is_length && !st_length_parse_typed(typed, ST_UNIT_CENTIMETRE, &length))
    return FAIL(error, "%s", _("Type a length, such as 120 m, 12 cm or 8 in."));
  if (*typed && !trait->is_length &&
      !st_fact_parse(&(StFact){.type = ST_TYPE_NUMBER}, typed, 1, &number))
    return FAIL(error, "%s", _("Type a number, or 1 for yes."));
  for (StTraitValue own; st_traits_next(&rest, &own);)
    if (!is_trait(&own, trait))
      g_string_append_c(g_string_append_len(traits, own.name, rest - own.name), ' ');
  if (*typed)
    g_string_append(traits, trait->id);
  if (*typed && trait->is_length)
    st_length_append(g_string_append_c(traits, '='), length);
  else if (*typed && number != 1)
    st_decimal_append(g_string_append_c(traits, '='), number);
  g_free(type->traits);
  type->traits = traits->len > 0 ? g_strdup(g_strstrip(traits->str)) : NULL;
  return TRUE;
}
