#include "lab/ideas.h"

#include "io/reader.h"
#include "io/resources.h"
#include "model/inheritance.h"

#include <glib/gi18n.h>

/* The simplest come first. */
static const char *const names[] = {
    "morale-check",  "saving-throws",  "long-range",  "odds-ratio", "flank-armour",
    "opposed-melee", "exploding-dice", "best-of-two", "aimed-shot", "ammunition",
    "jams",          "smoke-grenades", "barbed-wire", "steadying"};

const GPtrArray *
st_ideas(void)
{
  static GPtrArray *ideas;

  if (g_once_init_enter(&ideas)) {
    GPtrArray *read = g_ptr_array_new();

    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
      g_autofree char *name = g_strconcat(names[i], ".rules.xml", NULL);
      g_autoptr(GBytes) text = st_resources_dup("ideas", name);
      g_autoptr(StProblems) problems = st_problems_new();

      g_ptr_array_add(
          read, st_node_child(
                    st_read_bytes(text, &(StReadOptions){.name = name, .trusted = TRUE}, problems),
                    &st_rules_element));
    }
    g_once_init_leave(&ideas, read);
  }
  return ideas;
}

const char *
st_idea_title(const StRules *idea)
{
  return _(idea->title);
}

const char *
st_idea_summary(const StRules *idea)
{
  return _(((const StText *)st_node_child(idea, &st_description_element))->text);
}

const char *
st_idea_chart(const StRules *idea)
{
  const StText *note = st_node_child(idea, &st_instruction_element);

  return note ? note->text + strlen("chart ") : NULL;
}

gconstpointer
st_idea_clash(const StRules *idea, const StRuleset *rules)
{
  ST_EACH_CHILD(part, idea)
    if (st_line_part(part) && st_node_counterpart(rules->tree, part))
      return st_node_counterpart(rules->tree, part);
  return NULL;
}

static void
give_traits(StPartEdit *edit, const StRules *idea, const StType *model)
{
  StType *type = st_node_counterpart(edit->whole, &model->node);

  ST_EACH(const StDeclaration, trait, type ? idea : NULL, st_trait_element) {
    g_autofree char *value = st_type_dup_trait_text(model, trait);

    st_type_set_trait_text(type, trait, value, NULL);
  }
}

/* Once they are the designer's own, they are in his language. */
static void
translate(StNode *part)
{
  for (StNode *line = part; line; line = st_node_following(line, part)) {
    const StField *field =
        st_element_field(line->element, ST_IS(line, st_require_statement) ? "otherwise" : "name");
    char **name = field ? st_node_slot(line, field) : NULL;
    g_autofree char *old = name ? *name : NULL;

    if (old)
      *name = g_strdup(_(old));
  }
}

StProcedure *
st_idea_add(StPartEdit *edit, const StRules *idea)
{
  StProcedure *first = NULL;

  ST_EACH_CHILD(model, idea) {
    if (ST_IS(model, st_unit_type_element) || ST_IS(model, st_weapon_type_element))
      give_traits(edit, idea, (const StType *)model);
    if (!st_line_part(model))
      continue;

    StNode *part = st_node_copy_bare(model);

    for (StRoutineRole role = 0; role < ST_N_ROUTINE_ROLES; role++)
      if (ST_IS(model, st_procedure_element) &&
          g_str_equal(st_node_id(model), st_routine_role_ids[role]))
        st_part_add_role(edit, role);
    st_node_free(st_node_counterpart(edit->whole, model));
    st_node_append(edit->whole, part);
    translate(part);
    first = first || !st_node_is_procedure(part) ? first : (StProcedure *)part;
  }
  return first;
}
