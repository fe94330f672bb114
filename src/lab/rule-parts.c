#include "lab/rule-parts.h"

#include "base/arrays.h"
#include "checks/check.h"
#include "lab/part-words.h"
#include "model/inheritance.h"
#include "model/own-mechanisms.h"
#include "procedures/tokens.h"
#include "procedures/wording.h"

#include <glib/gi18n.h>

const StElement *const st_part_kinds[] = {
    &st_procedure_element, &st_action_rule_element, &st_check_rule_element,
    &st_table_element,     &st_track_rule_element,  &st_status_rule_element,
    &st_trait_element,     &st_constant_element,    NULL};

StPartEdit
st_part_edit_begin(const StRuleEditor *editor)
{
  return (StPartEdit){st_rule_editor_dup_whole(editor), st_rule_editor_get_document(editor)->rules,
                      st_rule_editor_get_base(editor)};
}

void
st_part_edit_clear(StPartEdit *edit)
{
  g_clear_pointer(&edit->whole, st_node_free);
}

StRuleset *
st_part_edit_dup_rules(const StPartEdit *edit, StProblems *problems)
{
  StRuleset *rules = st_ruleset_new(edit->whole, NULL);

  st_check_rules(rules, problems);
  return rules;
}

gpointer
st_part_line(gconstpointer part, guint index)
{
  const StNode *line = part;

  while (line && index-- > 0)
    line = st_node_following(line, part);
  return (gpointer)line;
}

gpointer
st_line_part(gconstpointer line)
{
  for (const StElement *const *kind = st_part_kinds; *kind; kind++)
    if (st_node_enclosing(line, *kind))
      return st_node_enclosing(line, *kind);
  return NULL;
}

guint
st_line_index(gconstpointer line)
{
  const StNode *part = st_line_part(line);
  guint index = 0;

  for (const StNode *other = part; other != line; other = st_node_following(other, part))
    index++;
  return index;
}

static void
add_rows(StRuleTable *table, int least, int most)
{
  table->columns = g_strdup("1 2 4 8");
  for (int total = least; total <= most; total++) {
    StTableRow *row = st_node_add(table, &st_table_row_element);

    row->heading = g_strdup_printf("%d", total);
    row->cells = g_strdup("- - - -");
  }
}

static gpointer
add_empty(StPartEdit *edit, const StElement *kind)
{
  gpointer part = st_node_add(edit->whole, kind);

  st_part_give_name(edit, part, st_part_kind_name(kind));
  return part;
}

gpointer
st_part_add(StPartEdit *edit, const StElement *kind)
{
  gpointer part = add_empty(edit, kind);

  if (kind == &st_table_element)
    add_rows(part, 1, 6);
  else if (kind == &st_action_rule_element)
    ((StProcedure *)part)->aim = ST_AIM_ENEMY;
  else if (kind == &st_check_rule_element)
    ((StProcedure *)part)->event = ST_EVENT_FIRED_AT;
  return part;
}

StProcedure *
st_part_add_role(StPartEdit *edit, StRoutineRole role)
{
  StId id = g_intern_static_string(st_routine_role_ids[role]);
  StProcedure *procedure = st_node_find(edit->whole, &st_procedure_element, id);
  const StRoutine *standard = st_ruleset_routine(edit->rules, role);

  st_rules_adopt_procedure(edit->whole, id);
  if (procedure)
    return procedure;
  procedure = st_node_add(edit->whole, &st_procedure_element);
  procedure->id = id;
  if (standard)
    ((StStatement *)st_node_add(procedure, &st_call_statement))->subject = standard->source->id;
  return procedure;
}

void
st_part_remove(StPartEdit *edit, gpointer part)
{
  if (ST_IS(part, st_procedure_element))
    st_rules_give_up_procedure(edit->whole, st_node_id(part), edit->base);
  ST_EACH_CHILD(type, edit->whole)
    if (ST_IS(part, st_trait_element) &&
        (ST_IS(type, st_unit_type_element) || ST_IS(type, st_weapon_type_element)))
      st_type_set_trait_text((StType *)type, part, "", NULL);
  st_node_free(part);
}

/* Of "shock", or of "unit.shock". */
static gboolean
ends_in(const char *name, StId id)
{
  return g_str_equal(strrchr(name, '.') ? strrchr(name, '.') + 1 : name, id);
}

static gboolean
mentions(const StNode *node, StId id)
{
  for (const StField *field = node->element->fields; field->name; field++) {
    gboolean is_expression = field->type == &st_expression_type;
    const char *text =
        is_expression || (field->type == &st_id_type && !g_str_equal(field->name, "id"))
            ? *(const char **)st_node_slot(node, field)
            : NULL;
    g_autoptr(GArray) tokens = st_tokens_new(text ? text : "");

    for (ST_ITEMS(const StToken, token, tokens))
      if (ends_in(token->text, id))
        return TRUE;
  }
  return FALSE;
}

const StProcedure *
st_part_user(gconstpointer part)
{
  if (st_node_is_procedure(part))
    return part;
  ST_EACH_CHILD(other, ((const StNode *)part)->parent)
    for (const StNode *line = st_node_is_procedure(other) ? other : NULL; line;
         line = st_node_following(line, other))
      if (mentions(line, st_node_id(part)))
        return (const StProcedure *)other;
  return NULL;
}

static const StStatement *
last_roll(gconstpointer parent)
{
  const StStatement *last = NULL;

  ST_EACH(const StStatement, roll, parent, st_roll_statement)
    last = roll;
  return last;
}

gboolean
st_line_fits(gconstpointer parent, const StElement *kind)
{
  for (const StElement *const *child = ((const StNode *)parent)->element->children; child && *child;
       child++)
    if (*child == kind)
      return kind != &st_again_statement || last_roll(parent);
  return FALSE;
}

/* The totals of plain dice such as 2D6. FALSE for any others. */
static gboolean
read_totals(const StStatement *roll, int *least, int *most)
{
  char *end;

  if (!roll || roll->needs || !g_regex_match_simple("^[1-9]?[Dd][1-9][0-9]?$", roll->dice, 0, 0))
    return FALSE;
  *least = MAX((int)g_ascii_strtoll(roll->dice, &end, 10), 1);
  *most = *least * (int)g_ascii_strtoll(end + 1, NULL, 10);
  return TRUE;
}

/* That the last roll went well. NULL with no roll. */
static char *
dup_usual_condition(const StStatement *roll)
{
  int least = 1, most = 6;

  if (!roll || roll->needs)
    return roll ? g_strdup_printf("%s > 0", roll->id) : NULL;
  read_totals(roll, &least, &most);
  return g_strdup_printf("%s > %d", roll->id, (least + most) / 2);
}

static gboolean
is_about_target(gconstpointer line)
{
  const StProcedure *part = st_line_part(line);

  if (ST_IS(part, st_action_rule_element))
    return part->aim != ST_AIM_NONE && (part->aim != ST_AIM_POINT || !isnan(part->area.amount));
  return !ST_IS(part, st_check_rule_element) &&
         !g_str_equal(part->id, st_routine_role_ids[ST_ROUTINE_RALLY]) &&
         !g_str_equal(part->id, st_routine_role_ids[ST_ROUTINE_THRESHOLDS]);
}

static void
fill_effect(StStatement *line, const StStatement *roll)
{
  const StProcedure *action = st_node_enclosing(line, &st_action_rule_element);
  gboolean on_target = is_about_target(line);

  line->when = dup_usual_condition(roll);
  if (ST_IS(line, st_change_statement)) {
    line->subject = g_intern_static_string(on_target ? "target.suppression" : "unit.suppression");
    line->by = g_strdup("1");
  } else if (ST_IS(line, st_inflict_statement) || ST_IS(line, st_lift_statement)) {
    line->subject = g_intern_static_string("pinned");
  } else if (ST_IS(line, st_place_statement) || ST_IS(line, st_remove_statement)) {
    line->subject = g_intern_static_string("smoke");
  } else if (ST_IS(line, st_again_statement)) {
    line->subject = roll->id;
  }
  if (line->who != ST_WHO_AIM || !action || action->aim != ST_AIM_POINT)
    line->who = on_target ? ST_WHO_TARGET : ST_WHO_UNIT;
}

static StId
usual_callee(const StPartEdit *edit, gconstpointer line)
{
  ST_EACH(const StProcedure, other, edit->whole, st_procedure_element)
    if (other != st_line_part(line) && !g_strv_contains(st_routine_role_ids, other->id))
      return other->id;
  return g_intern_static_string(is_about_target(line) ? "effect-table-fire" : "standard-rally");
}

static void
fill_lookup(const StPartEdit *edit, StStatement *lookup, const StStatement *roll)
{
  const StRuleTable *table = st_node_child(edit->whole, &st_table_element);

  lookup->subject = table ? table->id : g_intern_static_string(st_effect_table_element.name);
  lookup->row = g_strdup(roll ? roll->id : "7");
  lookup->column = g_strdup("firepower");
}

StStatement *
st_line_add(StPartEdit *edit, gpointer parent, const StElement *kind)
{
  const StStatement *roll = last_roll(parent);
  StStatement *line = st_node_new(kind);
  StNode *after = ((StNode *)parent)->last;

  /* These have to come before any roll. */
  while (after && (kind == &st_require_statement || kind == &st_input_statement) &&
         after->element != kind)
    after = after->previous;
  st_node_insert(parent, after, line);
  if (kind == &st_roll_statement || kind == &st_number_statement || kind == &st_input_statement)
    st_part_give_name(edit, line, kind == &st_roll_statement ? _("Roll") : _("Value"));
  if (kind == &st_roll_statement)
    line->dice = g_strdup("2D6");
  else if (kind == &st_number_statement || kind == &st_input_statement)
    line->value = g_strdup("0");
  else if (kind == &st_modifier_element)
    line->by = g_strdup("-1");
  else if (kind == &st_require_statement)
    line->value = g_strdup("not unit.pinned");
  else if (kind == &st_result_element)
    line->code = g_strdup("X");
  else if (kind == &st_call_statement)
    line->subject = usual_callee(edit, line);
  else if (kind == &st_lookup_statement)
    fill_lookup(edit, line, roll);
  else
    fill_effect(line, roll);
  return line;
}

StStatement *
st_line_add_table(StPartEdit *edit, gpointer parent)
{
  const StStatement *roll = last_roll(parent);
  StRuleTable *table = add_empty(edit, &st_table_element);
  int least = 0, most = 6;

  read_totals(roll ? roll : st_line_add(edit, parent, &st_roll_statement), &least, &most);
  add_rows(table, least, MIN(most, least + 19));

  StStatement *lookup = st_line_add(edit, parent, &st_lookup_statement);

  lookup->subject = table->id;
  return lookup;
}

void
st_line_remove(StPartEdit *edit, gpointer line)
{
  StNode *parent = ((StNode *)line)->parent;

  st_node_free(line);
  /* A procedure with no lines would inherit them all again. */
  if (!parent->first && st_node_is_procedure(parent) && edit->base &&
      st_node_counterpart(edit->base->tree, parent))
    st_node_add(parent, &st_stop_statement);
}

StNode *
st_line_neighbour(gconstpointer line, gboolean up)
{
  StNode *other = up ? ((const StNode *)line)->previous : ((const StNode *)line)->next;

  return ST_IS(other, st_table_row_element) ? NULL : other;
}

void
st_line_move(gpointer line, gboolean up)
{
  StNode *other = st_line_neighbour(line, up);

  if (!other)
    return;
  st_node_detach(line);
  st_node_insert(other->parent, up ? other->previous : other, line);
}

static gboolean
ends_early(const StProcedure *procedure)
{
  ST_EACH_BELOW(line, procedure)
    if (ST_IS(line, st_stop_statement))
      return TRUE;
  return FALSE;
}

gboolean
st_call_can_unfold(const StRuleset *rules, const StStatement *call)
{
  const StProcedure *callee = ST_IS(call, st_call_statement)
                                  ? st_program_procedure(st_ruleset_program(rules), call->subject)
                                  : NULL;

  if (!ST_IS(callee, st_procedure_element) || !callee->node.first ||
      callee->id == st_node_id(st_line_part(call)) || !st_node_is_procedure(call->node.parent) ||
      call->when || call->times || call->who != ST_WHO_UNIT)
    return FALSE;
  /* Later lines would see its ids in place of their own, and be stopped with it. */
  ST_EACH_CHILD(line, callee)
    if (call->node.next && st_node_id(line) && !ST_IS(line, st_input_statement) &&
        st_line_defining(call, st_node_id(line)))
      return FALSE;
  return !call->node.next || !ends_early(callee);
}

void
st_call_unfold(StPartEdit *edit, StStatement *call)
{
  const StProcedure *callee = st_program_procedure(st_ruleset_program(edit->rules), call->subject);

  ST_EACH_CHILD(line, callee)
    if (!st_node_is_remark(line) &&
        !(ST_IS(line, st_input_statement) && st_line_defining(call, st_node_id(line))))
      st_node_insert(call->node.parent, call->node.previous, st_node_copy_bare(line));
  ST_EACH_CHILD(line, callee) {
    g_autofree char *outer =
        st_node_id(line) ? g_strconcat(callee->id, ".", st_node_id(line), NULL) : NULL;

    if (outer)
      st_rename_below(call->node.parent, outer, st_node_id(line));
  }
  st_node_free(call);
}

gboolean
st_call_can_shift(const StStatement *call)
{
  return ST_IS(call, st_call_statement) &&
         g_str_has_prefix(call->subject, st_effect_table_element.name);
}

/* The standard procedures take their input from the line of that id. */
StStatement *
st_call_add_shift(StPartEdit *edit, StStatement *call)
{
  StStatement *shift = (StStatement *)st_line_defining(call, "shift");

  if (!ST_IS(shift, st_number_statement)) {
    const char *start = shift ? "shift" : "0";

    shift = st_node_new(&st_number_statement);
    shift->id = g_intern_static_string("shift");
    shift->name = g_strdup(_("Columns"));
    shift->value = g_strdup(start);
    st_node_insert(call->node.parent, call->node.previous, shift);
  }
  return st_line_add(edit, shift, &st_modifier_element);
}
