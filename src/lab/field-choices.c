#include "lab/field-choices.h"

#include "base/arrays.h"
#include "lab/part-words.h"
#include "lab/rule-parts.h"
#include "model/markers.h"
#include "model/value-text.h"
#include "procedures/wording.h"

#include <glib/gi18n.h>

static void
clear_choice(gpointer choice)
{
  g_free(((StOffer *)choice)->text);
  g_free(((StOffer *)choice)->label);
}

GArray *
st_offers_new(void)
{
  GArray *choices = g_array_new(FALSE, FALSE, sizeof(StOffer));

  g_array_set_clear_func(choices, clear_choice);
  return choices;
}

int
st_offers_find(const GArray *choices, const char *text)
{
  for (guint i = 0; i < choices->len; i++)
    if (g_strcmp0(g_array_index(choices, StOffer, i).text, text) == 0)
      return (int)i;
  return -1;
}

void
st_offers_add(GArray *choices, const char *text, const char *label)
{
  if (st_offers_find(choices, text) < 0)
    g_array_append_vals(choices, &(StOffer){g_strdup(text), g_strdup(label)}, 1);
}

gboolean
st_field_is_chosen(const StField *field)
{
  return field->type->storage == ST_STORE_CHOICE ||
         (field->type == &st_id_type && !g_str_equal(field->name, "id"));
}

typedef struct {
  StWording *w;
  const StNode *node;
  const StField *field;
  GArray *choices;
} Offer;

static void
offer_entries(const Offer *offer, gconstpointer rules, const StElement *kind)
{
  ST_EACH(const StNode, entry, rules, *kind)
    if (entry != st_line_part(offer->node) &&
        !(kind == &st_status_rule_element && ((StDeclaration *)entry)->when))
      st_offers_add(offer->choices, st_node_id(entry),
                    st_node_is_procedure(entry) ? st_procedure_title((StProcedure *)entry)
                                                : st_rule_part_name(entry));
}

static void
offer_fact(const Offer *offer, const StFact *fact)
{
  g_autofree char *label = st_fact_dup_label(fact);

  st_offers_add(offer->choices, fact->id, label);
}

static void
offer_lines(const Offer *offer, gboolean rolls_only)
{
  for (const StNode *line = offer->node; !line->element->whole;) {
    const StNode *earlier = line->previous;

    line = earlier ? earlier : line->parent;
    if (ST_IS(line, st_result_element) && !earlier && !rolls_only)
      st_offers_add(offer->choices, "amount", _("The number in the cell"));
    if (!earlier || !st_node_id(line) || (rolls_only && !ST_IS(line, st_roll_statement)))
      continue;
    st_offers_add(offer->choices, st_node_id(line), st_rule_part_name(line));
    if (((const StStatement *)line)->count && !rolls_only)
      st_offers_add(offer->choices, st_phrase(offer->w, "%s.count", st_node_id(line)),
                    st_phrase(offer->w, _("the dice counted in “%s”"), st_rule_part_name(line)));
  }
}

static void
offer_names(const Offer *offer)
{
  static const char *const signs[][2] = {{">", N_("is over")},       {">=", N_("is at least")},
                                         {"<", N_("is under")},      {"<=", N_("is at most")},
                                         {"=", N_("equals")},        {"and", N_("both hold")},
                                         {"or", N_("either holds")}, {"not", N_("the opposite")}};
  const StRuleset *rules = offer->w->rules;
  const GPtrArray *facts = st_ruleset_program(rules)->facts;

  offer_lines(offer, FALSE);
  offer_entries(offer, rules->tree, &st_constant_element);
  for (guint own = 2; own-- > 0;)
    for (ST_POINTERS(const StFact, fact, facts))
      if (fact->type != ST_TYPE_WORD && (fact->about && st_line_part(fact->about)) == own)
        offer_fact(offer, fact);
  for (ST_POINTERS(const StFact, fact, facts)) {
    g_autofree char *label = st_fact_dup_label(fact);

    for (const StNode *entry = fact->domain ? st_node_child(rules->tree, fact->domain) : NULL;
         entry; entry = st_node_next_alike(entry))
      st_offers_add(offer->choices, st_phrase(offer->w, "%s = %s", fact->id, st_node_id(entry)),
                    st_phrase(offer->w, "%s = %s", label, st_rules_entry_name(entry)));
    if (fact->type == ST_TYPE_WORD)
      offer_fact(offer, fact);
  }
  for (guint i = 0; i < G_N_ELEMENTS(signs); i++)
    st_offers_add(offer->choices, signs[i][0], _(signs[i][1]));
}

static void
offer_deeds(const Offer *offer)
{
  for (const char *const *deed =
           ST_WORDS("move", "fire", "melee", "spot", "rally", "artillery", "reaction", "overwatch");
       *deed; deed++)
    st_offers_add(offer->choices, *deed, st_word_deed(offer->w, *deed));
  offer_entries(offer, offer->w->rules->tree, &st_action_rule_element);
}

static void
offer_statuses(const Offer *offer)
{
  for (StStatus status = ST_PINNED;
       status <= (ST_IS(offer->node, st_lift_statement) ? ST_ROUTED : ST_ELIMINATED); status++)
    st_offers_add(offer->choices, st_status_type.words[status],
                  st_choice_name(&st_status_type, (int)status));
  offer_entries(offer, offer->w->rules->tree, &st_status_rule_element);
}

static void
offer_procedures(const Offer *offer)
{
  offer_entries(offer, offer->w->rules->tree, &st_procedure_element);
  ST_EACH(const StProcedure, standard, st_standard_procedures(), st_procedure_element)
    if (st_procedure_title(standard) != standard->id)
      st_offers_add(offer->choices, standard->id, st_procedure_title(standard));
}

static void
offer_ids(const Offer *offer)
{
  const StRuleset *rules = offer->w->rules;
  const char *name = offer->field->name;

  for (ST_POINTERS(const StFact, fact, st_ruleset_program(rules)->facts)) {
    if (g_str_equal(name, "marker") && fact->marker)
      st_offers_add(offer->choices, fact->marker, st_marker_type_name(fact->marker));
    if (g_str_equal(name, "track") && fact->type == ST_TYPE_NUMBER &&
        fact->kind >= ST_FACT_SUPPRESSION && fact->kind <= ST_FACT_TRACK)
      offer_fact(offer, fact);
  }
  if (g_str_equal(name, "table")) {
    offer_entries(offer, rules->tree, &st_table_element);
    st_offers_add(offer->choices, st_effect_table_element.name,
                  st_section_words(&st_effect_table_element).label);
  } else if (g_str_equal(name, "status")) {
    offer_statuses(offer);
  } else if (g_str_equal(name, "procedure")) {
    offer_procedures(offer);
  } else if (g_str_equal(name, "from")) {
    offer_lines(offer, TRUE);
  }
}

static guint
offer_values(const Offer *offer)
{
  const StField *field = offer->field;
  gconstpointer slot = st_node_slot(offer->node, field);
  g_autoptr(GString) present = g_string_new(NULL);
  StFormField shown;

  for (guint i = 0; st_form_field(offer->node->element, i, &shown); i++)
    if (shown.field == field && field->use == ST_OPTIONAL && isnan(field->fallback))
      st_offers_add(offer->choices, "", shown.hint);
  for (int i = 0; field->type->words && field->type->words[i]; i++)
    st_offers_add(offer->choices, field->type->words[i], st_choice_name(field->type, i));
  if (field->type == &st_id_type)
    offer_ids(offer);
  if (st_value_is_set(field->type, slot))
    st_value_append(field->type, slot, present);
  st_offers_add(offer->choices, present->str, present->str);
  return (guint)st_offers_find(offer->choices, present->str);
}

GArray *
st_field_dup_choices(const StRuleset *rules, gconstpointer node, const StField *field,
                     guint *chosen)
{
  g_auto(StWording) wording = {.rules = rules};

  if (!st_field_is_chosen(field) && field->type != &st_expression_type &&
      field->type != &st_ids_type)
    return NULL;

  Offer offer = {&wording, node, field, st_offers_new()};

  if (st_field_is_chosen(field))
    *chosen = offer_values(&offer);
  else if (field->type == &st_ids_type)
    offer_deeds(&offer);
  else
    offer_names(&offer);
  return offer.choices;
}
