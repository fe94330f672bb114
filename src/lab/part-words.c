#include "lab/part-words.h"

#include <glib/gi18n.h>
#include <string.h>

static const struct {
  const StElement *kind;
  const char *label;
} kinds[] = {
    {&st_procedure_element, N_("Procedure")},
    {&st_action_rule_element, N_("Action")},
    {&st_check_rule_element, N_("Check")},
    {&st_table_element, N_("Result Table")},
    {&st_track_rule_element, N_("Unit Track")},
    {&st_status_rule_element, N_("Status")},
    {&st_trait_element, N_("Trait")},
    {&st_constant_element, N_("Named Number")},
    {&st_roll_statement, N_("Roll")},
    {&st_modifier_element, N_("Modifier")},
    {&st_lookup_statement, N_("Look Up a Table")},
    {&st_number_statement, N_("Work Out a Number")},
    {&st_inflict_statement, N_("Give a Status")},
    {&st_lift_statement, N_("Lift a Status")},
    {&st_change_statement, N_("Change Suppression, Figures or a Track")},
    {&st_reveal_statement, N_("Reveal")},
    {&st_place_statement, N_("Place a Marker")},
    {&st_remove_statement, N_("Remove a Marker")},
    {&st_require_statement, N_("Requirement")},
    {&st_call_statement, N_("Carry Out a Procedure")},
    {&st_again_statement, N_("Roll Again")},
    {&st_stop_statement, N_("Stop")},
    {&st_input_statement, N_("Number from the Caller")},
    {&st_result_element, N_("Result")},
};

const char *
st_part_kind_name(const StElement *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (kinds[i].kind == kind)
      return _(kinds[i].label);
  return NULL;
}

const char *
st_part_title(gconstpointer part)
{
  return st_node_is_procedure(part) ? st_procedure_title(part) : st_rule_part_name(part);
}

const char *
st_part_use(StWording *wording, gconstpointer part)
{
  if (ST_IS(part, st_procedure_element))
    return g_strv_contains(st_routine_role_ids, st_node_id(part))
               ? _("It takes the place of the standard rule.")
               : _("It runs when another rule carries it out.");
  if (ST_IS(part, st_table_element))
    return "";
  return st_word_entry(wording, part);
}

#define USUAL(kind, name, label, hint)                                                             \
  {                                                                                                \
    kind, name, label, hint, FALSE                                                                 \
  }
#define RARE(kind, name, label, hint)                                                              \
  {                                                                                                \
    kind, name, label, hint, TRUE                                                                  \
  }

/* A NULL kind fits each that has the field. The first that fits counts. */
static const struct {
  const StElement *kind;
  const char *name, *label, *hint;
  gboolean is_rare;
} fields[] = {
    USUAL(NULL, "code", N_("Code"), NULL),
    RARE(&st_result_element, "name", N_("Name"), NULL),
    RARE(&st_lookup_statement, "name", N_("Name"), NULL),
    USUAL(NULL, "name", N_("Name"), NULL),

    USUAL(&st_action_rule_element, "target", N_("Aimed at"), NULL),
    USUAL(&st_action_rule_element, "range", N_("Range"), N_("any")),
    USUAL(&st_action_rule_element, "cost", N_("Cost"), NULL),
    USUAL(&st_action_rule_element, "when", N_("For units if"), N_("always")),
    RARE(NULL, "area", N_("Area round the point"), N_("none")),
    RARE(NULL, "sight", N_("Needs sight"), NULL),
    RARE(NULL, "counts-as", N_("Counts as"), NULL),
    RARE(NULL, "per-turn", N_("Times in a turn"), NULL),
    RARE(NULL, "reveals", N_("Reveals the unit"), N_("if aimed at an enemy")),
    USUAL(&st_check_rule_element, "on", N_("Taken"), NULL),
    USUAL(&st_check_rule_element, "within", N_("Within"), N_("any")),
    USUAL(&st_check_rule_element, "marker", N_("Marker"), N_("any")),
    USUAL(&st_check_rule_element, "when", N_("For units if"), N_("always")),
    USUAL(&st_call_statement, "procedure", N_("Procedure"), NULL),
    RARE(NULL, "procedure", N_("First carry out"), N_("none")),
    RARE(NULL, "columns-up-to", N_("Columns are “up to”"), NULL),
    RARE(NULL, "rows-up-to", N_("Rows are “up to”"), NULL),

    USUAL(NULL, "start", N_("At first"), NULL),
    USUAL(&st_track_rule_element, "least", N_("At least"), NULL),
    USUAL(&st_track_rule_element, "most", N_("At most"), NULL),
    USUAL(NULL, "forbids", N_("Forbids"), N_("none")),
    USUAL(&st_status_rule_element, "when", N_("Holds while"), N_("a procedure has given it")),
    RARE(NULL, "harm", N_("Harm, as the computer sees it"), N_("from −1 to 1")),
    USUAL(NULL, "default", N_("Unless given"), NULL),
    RARE(NULL, "length", N_("It is a length"), NULL),
    USUAL(NULL, "value", N_("Value"), NULL),

    USUAL(NULL, "dice", N_("Dice"), N_("2D6, or firepower D6")),
    USUAL(NULL, "needs", N_("A die succeeds on"), N_("4+, or empty to add them up")),
    RARE(NULL, "keep", N_("Keep"), N_("all, or highest 2")),
    RARE(NULL, "reroll", N_("Roll once more on"), N_("1, or failures")),
    RARE(NULL, "explode", N_("A further die on"), N_("none")),
    RARE(&st_roll_statement, "cap", N_("Most further dice"), NULL),
    RARE(NULL, "fails-on", N_("A natural failure on"), N_("none")),
    RARE(NULL, "succeeds-on", N_("A natural success on"), N_("none")),
    RARE(NULL, "count", N_("Also count"), N_("none")),
    RARE(&st_roll_statement, "by", N_("Rolled by"), NULL),
    RARE(NULL, "public", N_("The enemy sees it"), NULL),

    USUAL(NULL, "table", N_("Which table"), NULL),
    USUAL(NULL, "row", N_("Row by"), NULL),
    USUAL(NULL, "column", N_("Column by"), NULL),
    USUAL(NULL, "track", N_("Change"), NULL),
    USUAL(NULL, "by", N_("Add"), N_("-1, or -cover")),
    USUAL(NULL, "to", N_("Or set to"), NULL),
    USUAL(&st_modifier_element, "times", N_("Or multiply by"), NULL),
    USUAL(NULL, "status", N_("Status"), NULL),
    USUAL(NULL, "marker", N_("Marker"), NULL),
    USUAL(&st_again_statement, "from", N_("Back to"), NULL),
    USUAL(NULL, "on", N_("Who"), NULL),
    USUAL(NULL, "from", N_("Who"), NULL),
    USUAL(NULL, "who", N_("Who"), NULL),
    USUAL(NULL, "for", N_("Who"), NULL),
    USUAL(NULL, "at", N_("Where"), NULL),
    USUAL(NULL, "radius", N_("Radius"), NULL),
    USUAL(NULL, "within", N_("Within"), NULL),
    USUAL(NULL, "that", N_("Allowed only if"), NULL),
    USUAL(NULL, "otherwise", N_("Refusal"), NULL),
    RARE(NULL, "times", N_("How often"), NULL),
    RARE(NULL, "cap", N_("At most"), NULL),
    RARE(NULL, "least", N_("At least"), NULL),
    RARE(NULL, "most", N_("At most"), NULL),
    RARE(&st_require_statement, "when", N_("Only if"), N_("always")),
    USUAL(NULL, "when", N_("Only if"), N_("always")),
    RARE(NULL, "id", N_("In formulas"), NULL),
};

gboolean
st_form_field(const StElement *kind, guint index, StFormField *found)
{
  guint64 listed = 0;

  for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
    const StField *field =
        !fields[i].kind || fields[i].kind == kind ? st_element_field(kind, fields[i].name) : NULL;
    guint64 bit = field ? G_GUINT64_CONSTANT(1) << (field - kind->fields) : 0;

    if (!field || listed & bit)
      continue;
    listed |= bit;
    *found = (StFormField){field, _(fields[i].label), fields[i].hint ? _(fields[i].hint) : NULL,
                           fields[i].is_rare};
    if (index-- == 0)
      return TRUE;
  }
  return FALSE;
}

/* A mistake in an expression starts by quoting its attribute. This gives what follows. */
static const char *
after_quotation(const char *message, gconstpointer node, const StField *field)
{
  const char *text =
      field->type == &st_expression_type ? *(char **)st_node_slot(node, field) : NULL;
  g_autofree char *quotation = text ? g_strdup_printf("%s=\"%s\"", field->name, text) : NULL;
  const char *at = quotation ? strstr(message, quotation) : NULL;

  at = at ? strstr(at + strlen(quotation), ": ") : NULL;
  return at ? at + strlen(": ") : NULL;
}

char *
st_problem_dup_for_form(const StProblem *problem, const StField **field)
{
  const StNode *node = problem->culprit;
  GString *text = g_string_new(problem->message);
  StFormField shown;

  if (field)
    *field = NULL;
  for (guint i = 0; node && st_form_field(node->element, i, &shown); i++) {
    const char *mistake = after_quotation(problem->message, node, shown.field);

    if (mistake)
      g_string_printf(text, _("%s: %s"), shown.label, mistake);
    if (mistake && field)
      *field = shown.field;
  }
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autofree char *tag = g_strdup_printf("<%s>", kinds[i].kind->name);

    g_string_replace(text, tag, _(kinds[i].label), 0);
  }
  return g_string_free(text, FALSE);
}
