#include "procedures/wording-private.h"

#include "base/text.h"
#include "model/markers.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

/* A line while it is put into words. Its first sentence has no full stop yet. */
typedef struct {
  StWording *w;
  const StStatement *line;
  GString *more; /* further sentences */
} Line;

static const char *
amount(const Line *l, const char *expression)
{
  return st_word_amount(l->w, l->line, expression);
}

static const char *
word_place(int who)
{
  return who == ST_WHO_UNIT     ? _("at the unit")
         : who == ST_WHO_TARGET ? _("at the target")
                                : _("at the aim point");
}

static const char *
capitalised(StWording *w, const char *text)
{
  g_autofree char *capital = st_text_dup_capitalised(text);

  return st_phrase(w, "%s", capital);
}

/* "4 or more", "the unit’s quality or less", or "2, 4, 6". */
static const char *
word_faces(const Line *l, const char *expression)
{
  g_autoptr(GArray) tokens = st_tokens_new(expression);
  StClause clause = st_clause_of(l->w, l->line, tokens);
  g_autoptr(GString) list = g_string_new(NULL);

  if (clause.first < clause.end &&
      (st_token_is(clause.end - 1, "+") || st_token_is(clause.end - 1, "-")))
    return st_phrase(l->w, st_token_is(clause.end - 1, "+") ? _("%s or more") : _("%s or less"),
                     st_clause_amount(st_clause_between(clause, clause.first, clause.end - 1)));
  for (const StToken *face = clause.first; face < clause.end; face++)
    st_list_add(list, st_clause_amount(st_clause_between(clause, face, face + 1)));
  return st_phrase(l->w, "%s", list->str);
}

static const char *
word_dice(const Line *l)
{
  g_autoptr(GArray) tokens = st_tokens_new(l->line->dice ? l->line->dice : "");
  StClause clause = st_clause_of(l->w, l->line, tokens);
  const StToken *die = clause.first;

  while (die < clause.end && die->kind != ST_TOKEN_DIE)
    die++;

  StClause count = st_clause_between(clause, clause.first, die);
  const char *kind =
      capitalised(l->w, st_clause_amount(st_clause_between(clause, die, clause.end)));

  if (count.first == count.end || die == clause.end)
    return st_phrase(l->w, die == clause.end ? "%s" : _("a %s"),
                     die == clause.end ? st_clause_amount(clause) : kind);
  if (!isnan(st_clause_number(count)))
    return st_phrase(l->w, "%g%s", st_clause_number(count), kind);
  if (st_clause_each(count))
    return st_phrase(l->w, _("a %s for %s"), kind, st_clause_each(count));
  return st_phrase(l->w, _("as many %s as %s"), kind, st_clause_amount(count));
}

static void
add_keeping(const Line *l)
{
  const char *keep = st_text_skip_space(l->line->keep);
  const char *count = st_text_skip_space(keep + st_text_word_length(keep));

  st_story_add(l->more,
               g_str_has_prefix(keep, "lowest") ? _("Keep the lowest %s.")
                                                : _("Keep the highest %s."),
               *count ? amount(l, count) : "1");
}

static const char *
word_roll(const Line *l)
{
  const StStatement *roll = l->line;

  if (roll->reroll && strstr(roll->reroll, "failures"))
    st_story_add(l->more, "%s", _("Roll each die that fails once more."));
  else if (roll->reroll)
    st_story_add(l->more, _("Roll each die that shows %s once more."), word_faces(l, roll->reroll));
  if (roll->explode)
    st_story_add(l->more, _("A die that shows %s earns a further die, up to %d in a row."),
                 word_faces(l, roll->explode), roll->cap);
  if (roll->keep)
    add_keeping(l);
  if (roll->needs)
    st_story_add(l->more, _("A die succeeds on %s."), word_faces(l, roll->needs));
  if (roll->fails_on)
    st_story_add(l->more, _("A natural %s always fails."), word_faces(l, roll->fails_on));
  if (roll->succeeds_on)
    st_story_add(l->more, _("A natural %s always succeeds."), word_faces(l, roll->succeeds_on));
  if (roll->count)
    st_story_add(l->more, _("Also count the dice that show %s."), word_faces(l, roll->count));
  if (roll->who == ST_WHO_TARGET)
    return st_phrase(
        l->w, roll->is_public ? _("The target openly rolls %s") : _("The target secretly rolls %s"),
        word_dice(l));
  return st_phrase(l->w, roll->is_public ? _("Openly roll %s") : _("Secretly roll %s"),
                   word_dice(l));
}

static const char *
word_shift(const Line *l, double columns)
{
  int n = (int)MIN(fabs(columns), 999);

  return st_phrase(l->w,
                   columns < 0 ? ngettext("%d column left", "%d columns left", (gulong)n)
                               : ngettext("%d column right", "%d columns right", (gulong)n),
                   n);
}

static const char *
word_modifier(const Line *l)
{
  const StNode *owner = l->line->node.parent;
  gboolean shifts = ST_IS(owner, st_lookup_statement);

  if (l->line->times)
    return st_phrase(l->w,
                     ST_IS(owner, st_roll_statement) ? _("× %s on the number of dice")
                     : shifts                        ? _("× %s on what picks the column")
                                                     : "× %s",
                     amount(l, l->line->times));

  g_autoptr(GArray) tokens = st_tokens_new(l->line->by ? l->line->by : "");
  StClause clause = st_clause_of(l->w, l->line, tokens);
  gboolean minus = clause.first < clause.end && st_token_is(clause.first, "-");
  const char *each = st_clause_each(st_clause_between(clause, clause.first + minus, clause.end));
  double by = each ? 1 - 2 * minus : st_clause_number(clause);

  if (by == 0)
    return NULL;
  if (isnan(by) || (shifts && by != floor(by)))
    return st_phrase(l->w,
                     shifts                                    ? _("Shift by %s")
                     : minus || st_token_is(clause.first, "+") ? "%s"
                                                               : "+ %s",
                     st_clause_amount(clause));

  const char *size = shifts ? word_shift(l, by) : st_phrase(l->w, by < 0 ? "−%g" : "+%g", fabs(by));

  return each ? st_phrase(l->w, _("%s for %s"), size, each) : size;
}

static const char *
word_require(const Line *l)
{
  const char *condition = st_word_condition(l->w, l->line, l->line->value);

  if (!condition)
    return _("It is not allowed");
  return *condition ? st_phrase(l->w, _("It is allowed only if %s"), condition) : NULL;
}

static const char *
word_input(const Line *l)
{
  return st_phrase(l->w, _("As the calling rule says, or else %s"),
                   amount(l, l->line->value ? l->line->value : "0"));
}

static const char *
word_number(const Line *l)
{
  g_autoptr(GArray) tokens = st_tokens_new(l->line->value ? l->line->value : "");
  StClause clause = st_clause_of(l->w, l->line, tokens);
  const char *value = st_clause_amount(clause);
  const char *condition = st_clause_is_condition(clause) && !l->line->node.first
                              ? st_word_condition(l->w, l->line, l->line->value)
                              : NULL;

  if (l->line->least)
    st_story_add(l->more, _("With modifiers it is at least %s."), amount(l, l->line->least));
  if (l->line->most)
    st_story_add(l->more, _("With modifiers it is at most %s."), amount(l, l->line->most));
  if (condition && *condition)
    return st_phrase(l->w, _("This holds if %s"), condition);
  return st_phrase(l->w, l->line->node.first ? _("Start from %s") : _("This is %s"), value);
}

static const char *
word_again(const Line *l)
{
  const StStatement *roll = st_line_defining(l->line, l->line->subject);

  return st_phrase(l->w, _("Start again from “%s”"),
                   roll ? st_rule_part_name(roll) : l->line->subject);
}

static const char *
entry_name(const StWording *w, const StElement *element, StId id)
{
  gconstpointer entry = st_node_find(w->rules->tree, element, id);

  return entry ? st_rule_part_name(entry) : id;
}

static const char *
word_lookup(const Line *l)
{
  const StStatement *lookup = l->line;
  gboolean is_own =
      st_node_child(st_node_find(l->w->rules->tree, &st_table_element, lookup->subject),
                    &st_table_row_element) != NULL;

  if (lookup->row)
    st_story_add(l->more, _("Find the row by %s."), amount(l, lookup->row));
  if (lookup->column)
    st_story_add(l->more, _("Find the column by %s."), amount(l, lookup->column));
  if (!is_own && g_strcmp0(lookup->subject, st_effect_table_element.name) == 0)
    return _("Read the effect table");
  return st_phrase(l->w, _("Read the table “%s”"),
                   entry_name(l->w, &st_table_element, lookup->subject));
}

static const char *
word_change(const Line *l)
{
  const StFact *fact = st_program_fact(st_ruleset_program(l->w->rules), l->line->subject);
  const char *what = fact ? st_word_fact(l->w, fact) : l->line->subject;
  g_autoptr(GArray) tokens = st_tokens_new(l->line->by ? l->line->by : "");
  StClause clause = st_clause_of(l->w, l->line, tokens);
  gboolean minus = clause.first < clause.end && st_token_is(clause.first, "-");
  StClause rest = st_clause_between(clause, clause.first + minus, clause.end);
  gboolean is_whole = rest.end < clause.end || rest.end - rest.first == 1;

  if (!l->line->by)
    return st_phrase(l->w, _("Set %s to %s"), what, amount(l, l->line->value));
  if (fact && fact->kind == ST_FACT_STATUS && fabs(st_clause_number(clause)) == 1)
    return st_phrase(l->w, minus ? _("Make %s one step better") : _("Make %s one step worse"),
                     what);
  if (minus && is_whole)
    return st_phrase(l->w, _("Take %s from %s"), st_clause_amount(rest), what);
  /* Figures are lost, so "saves - wounds" reads better the other way round. */
  if (fact && fact->kind == ST_FACT_FIGURES && clause.end - clause.first == 3 &&
      st_token_is(clause.first + 1, "-"))
    return st_phrase(
        l->w, _("Take %s from %s"),
        st_phrase(l->w, "%s − %s",
                  st_clause_amount(st_clause_between(clause, clause.end - 1, clause.end)),
                  st_clause_amount(st_clause_between(clause, clause.first, clause.first + 1))),
        what);
  return st_phrase(l->w, _("Add %s to %s"), st_clause_amount(clause), what);
}

static const char *
status_name(const Line *l)
{
  for (StStatus status = 0; status <= ST_ELIMINATED; status++)
    if (g_strcmp0(l->line->subject, st_status_type.words[status]) == 0)
      return st_status_name(status);
  return st_phrase(l->w, _("“%s”"), entry_name(l->w, &st_status_rule_element, l->line->subject));
}

static const char *
word_inflict(const Line *l)
{
  return st_phrase(l->w, l->line->who == ST_WHO_UNIT ? _("The unit is %s") : _("The target is %s"),
                   status_name(l));
}

static const char *
word_lift(const Line *l)
{
  if (g_strcmp0(l->line->subject, st_status_type.words[ST_ROUTED]) == 0)
    st_story_add(l->more, "%s", _("It is then pinned."));
  return st_phrase(l->w,
                   l->line->who == ST_WHO_UNIT ? _("The unit is no longer %s")
                                               : _("The target is no longer %s"),
                   status_name(l));
}

static const char *
word_reveal(const Line *l)
{
  return l->line->who == ST_WHO_UNIT ? _("The unit is revealed") : _("The target is revealed");
}

static const char *
word_marker(const Line *l)
{
  const StStatement *line = l->line;
  gboolean places = ST_IS(line, st_place_statement);

  if (!isnan(line->radius.amount))
    st_story_add(l->more, places ? _("Its radius is %s.") : _("That reaches %s."),
                 st_word_length(l->w, line->radius));
  return st_phrase(l->w, places ? _("Place “%s” %s") : _("Remove “%s” %s"),
                   st_marker_type_name(line->subject), word_place(line->who));
}

static const char *
title_of(const StWording *w, StId id)
{
  const StProcedure *callee = st_program_procedure(st_ruleset_program(w->rules), id);

  return callee ? st_procedure_title(callee) : id;
}

/* What earlier lines hand to the procedure, or to those that it calls. */
static void
add_inputs(const Line *l, StId id, gboolean deeper)
{
  const StProcedure *callee = st_program_procedure(st_ruleset_program(l->w->rules), id);

  ST_EACH(const StStatement, input, callee, st_input_statement)
    if (st_line_defining(l->line, input->id))
      st_story_add(l->more, _("Use “%s” as its %s."),
                   st_rule_part_name(st_line_defining(l->line, input->id)),
                   st_rule_part_name(input));
  ST_EACH(const StStatement, call, deeper ? callee : NULL, st_call_statement)
    add_inputs(l, call->subject, FALSE);
}

static const char *
word_call(const Line *l)
{
  add_inputs(l, l->line->subject, TRUE);
  if (l->line->times)
    st_story_add(l->more, _("Do that as often as %s, up to %d."), amount(l, l->line->times),
                 l->line->cap);
  return st_phrase(
      l->w, l->line->who == ST_WHO_UNIT ? _("Carry out “%s”") : _("The target carries out “%s”"),
      title_of(l->w, l->line->subject));
}

static const char *
word_stop(const Line *l)
{
  return _("Stop here");
}

static const char *
word_result(StWording *w, const StStatement *result)
{
  g_autoptr(GString) story = g_string_new(NULL);

  ST_EACH_BELOW(line, result) {
    const char *words = st_word_line(w, (const StStatement *)line);
    const char *lead = st_word_lead(w, (const StStatement *)line);

    if (words)
      st_story_add(story, *lead ? "%s %s" : "%s%s", lead, words);
  }
  return st_phrase(w, "%s", story->len > 0 ? story->str : _("No effect."));
}

const char *
st_word_line(StWording *wording, const StStatement *line)
{
  static const struct {
    const StElement *element;
    const char *(*word)(const Line *line);
  } kinds[] = {
      {&st_require_statement, word_require}, {&st_input_statement, word_input},
      {&st_number_statement, word_number},   {&st_roll_statement, word_roll},
      {&st_again_statement, word_again},     {&st_lookup_statement, word_lookup},
      {&st_change_statement, word_change},   {&st_inflict_statement, word_inflict},
      {&st_lift_statement, word_lift},       {&st_reveal_statement, word_reveal},
      {&st_place_statement, word_marker},    {&st_remove_statement, word_marker},
      {&st_call_statement, word_call},       {&st_stop_statement, word_stop},
      {&st_modifier_element, word_modifier},
  };
  g_autoptr(GString) more = g_string_new(NULL);
  const char *condition = st_word_condition(wording, line, line->when), *first = NULL;

  if (ST_IS(line, st_result_element))
    return word_result(wording, line);
  for (guint i = 0; condition && i < G_N_ELEMENTS(kinds); i++)
    if (line->node.element == kinds[i].element)
      first = kinds[i].word(&(Line){wording, line, more});
  if (!first)
    return NULL;
  if (*condition)
    first =
        st_phrase(wording, ST_IS(line, st_require_statement) ? _("%s, whenever %s") : _("%s if %s"),
                  first, condition);
  return st_phrase(wording, more->len > 0 ? "%s. %s" : "%s.%s", first, more->str);
}

const char *
st_word_lead(StWording *wording, const StStatement *line)
{
  const char *name = ST_IS(line, st_require_statement) ? NULL : st_rule_part_name(line);
  guint number = 0;

  if (line->code)
    name = name ? st_phrase(wording, "%s (%s)", line->code, name) : line->code;
  name = name ? st_phrase(wording, _("%s:"), line->code ? name : capitalised(wording, name)) : "";
  if (!st_node_is_procedure(line->node.parent) || (!line->node.previous && !line->node.next))
    return name;
  for (const StNode *earlier = &line->node; earlier; earlier = earlier->previous)
    number++;
  return st_phrase(wording, *name ? "%u. %s" : "%u.%s", number, name);
}

static void
tell_action(StWording *w, const StProcedure *action, GString *text)
{
  static const char *const aims[] = {NULL, N_("It is aimed at an enemy."),
                                     N_("It is aimed at a friend."), N_("It is aimed at a point.")};
  static const char *const limits[] = {N_("It counts as an attack."), N_("It counts as a move."),
                                       N_("It counts as neither a move nor an attack.")};

  st_story_add(text, _("It costs %d."), action->cost);
  if (action->per_turn == 1)
    st_story_add(text, "%s", _("A unit may take it once in a turn."));
  else
    st_story_add(text, _("A unit may take it %d times in a turn."), action->per_turn);
  st_story_add(text, "%s", _(limits[action->counts_as]));
  if (action->aim != ST_AIM_NONE) {
    st_story_add(text, "%s", _(aims[action->aim]));
    if (!isnan(action->range.amount))
      st_story_add(text, _("That reaches %s."), st_word_length(w, action->range));
    st_story_add(text, "%s", action->sight ? _("It needs sight.") : _("It needs no sight."));
  }
  if (!isnan(action->area.amount))
    st_story_add(text, _("Each unit within %s of the point is a target."),
                 st_word_length(w, action->area));
  if (action->reveals != ST_UNSET ? action->reveals : action->aim == ST_AIM_ENEMY)
    st_story_add(text, "%s", _("It reveals the unit."));
}

static void
tell_check(StWording *w, const StProcedure *check, GString *text)
{
  static const char *const events[] = {N_("A unit takes it after it is fired at."),
                                       N_("A unit takes it after a friend is eliminated."),
                                       N_("A unit takes it after it enters a marker."),
                                       N_("A unit takes it at the start of a turn."),
                                       N_("A unit takes it at the end of a turn."),
                                       N_("A unit takes it after it moves.")};

  if (check->event == ST_EVENT_LOSS_NEARBY && !isnan(check->within.amount))
    st_story_add(text, _("A unit takes it after a friend within %s is eliminated."),
                 st_word_length(w, check->within));
  else if (check->event == ST_EVENT_ENTERS_MARKER && check->marker)
    st_story_add(text, _("A unit takes it after it enters “%s”."),
                 st_marker_type_name(check->marker));
  else if (check->event >= 0 && check->event < (int)G_N_ELEMENTS(events))
    st_story_add(text, "%s", _(events[check->event]));
}

static void
tell_procedure(StWording *w, const StProcedure *procedure, GString *text)
{
  const char *condition = st_word_condition(w, procedure, procedure->when);

  if (g_str_equal(procedure->id, st_routine_role_ids[ST_ROUTINE_RALLY]))
    st_story_add(text, "%s", _("A unit may take it once in a turn."));
  if (g_str_equal(procedure->id, st_routine_role_ids[ST_ROUTINE_SPOT]))
    st_story_add(text, "%s", _("It needs sight."));
  if (g_str_equal(procedure->id, st_routine_role_ids[ST_ROUTINE_THRESHOLDS]))
    st_story_add(text, "%s", _("It follows whenever a unit gains suppression."));
  if (ST_IS(procedure, st_check_rule_element))
    tell_check(w, procedure, text);
  if (!condition)
    st_story_add(text, "%s", _("It never applies."));
  else if (*condition)
    st_story_add(text, _("It applies only if %s."), condition);
  if (ST_IS(procedure, st_action_rule_element))
    tell_action(w, procedure, text);
  if (procedure->procedure)
    st_story_add(text, _("First carry out “%s”."), title_of(w, procedure->procedure));
}

const char *
st_word_deed(const StWording *w, const char *id)
{
  static const char *const deeds[][2] = {{"move", N_("moving")},
                                         {"fire", N_("firing")},
                                         {"melee", N_("starting a melee")},
                                         {"spot", N_("spotting")},
                                         {"rally", N_("rallying")},
                                         {"artillery", N_("calling artillery")},
                                         {"reaction", N_("reacting")},
                                         {"overwatch", N_("going on overwatch")}};

  for (guint i = 0; i < G_N_ELEMENTS(deeds); i++)
    if (g_str_equal(deeds[i][0], id))
      return _(deeds[i][1]);
  return entry_name(w, &st_action_rule_element, g_intern_string(id));
}

static void
tell_status(StWording *w, const StDeclaration *status, GString *text)
{
  g_autoptr(GString) deeds = g_string_new(NULL);
  const char *condition = st_word_condition(w, status, status->when);

  if (condition && *condition)
    st_story_add(text, _("A unit has this status while %s."), condition);
  for (guint i = 0; i < status->forbids.n; i++)
    st_list_add(deeds, st_word_deed(w, status->forbids.items[i]));
  if (deeds->len > 0)
    st_story_add(text, _("It forbids: %s."), deeds->str);
  else
    st_story_add(text, "%s", _("It forbids nothing by itself."));
}

const char *
st_word_entry(StWording *wording, gconstpointer entry)
{
  const StDeclaration *declared = entry;
  g_autoptr(GString) text = g_string_new(NULL);

  if (st_node_is_procedure(entry))
    tell_procedure(wording, entry, text);
  else if (ST_IS(entry, st_status_rule_element))
    tell_status(wording, declared, text);
  else if (ST_IS(entry, st_track_rule_element))
    st_story_add(text, _("Each unit keeps this number. It starts at %d, and stays from %d to %d."),
                 declared->start, declared->least, declared->most);
  else if (ST_IS(entry, st_trait_element))
    st_story_add(text, _("A type that does not state it has %s."),
                 declared->is_length
                     ? st_word_length(wording, (StLength){declared->value, ST_UNIT_METRE})
                     : st_phrase(wording, "%g", declared->value));
  else if (ST_IS(entry, st_constant_element))
    st_story_add(text, _("It is %g."), declared->value);
  return st_phrase(wording, "%s", text->str);
}
