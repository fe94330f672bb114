/* The names in an expression as a rulebook has them. */
#include "procedures/wording.h"

#include "model/markers.h"

#include <glib/gi18n.h>
#include <string.h>

const char *
st_phrase(StWording *wording, const char *format, ...)
{
  va_list arguments;

  if (!wording->kept)
    wording->kept = g_ptr_array_new_with_free_func(g_free);
  va_start(arguments, format);
  g_ptr_array_add(wording->kept, g_strdup_vprintf(format, arguments));
  va_end(arguments);
  return wording->kept->pdata[wording->kept->len - 1];
}

void
st_wording_clear(StWording *wording)
{
  g_clear_pointer(&wording->kept, g_ptr_array_unref);
}

typedef struct {
  const char *id, *words, *opposite;
} Phrase;

static const Phrase *
find_phrase(const Phrase *phrase, const char *id)
{
  while (phrase->id && !g_str_equal(phrase->id, id))
    phrase++;
  return phrase->id ? phrase : NULL;
}

const char *
st_procedure_title(const StProcedure *procedure)
{
  static const Phrase titles[] = {{"effect-table-fire", .words = N_("Fire on the effect table")},
                                  {"effect-table-shell", .words = N_("Shell on the effect table")},
                                  {"effect-table-shifts",
                                   .words = N_("Shifts of the effect table")},
                                  {"to-hit-fire", .words = N_("One die to hit")},
                                  {"standard-melee", .words = N_("Standard melee")},
                                  {"standard-rally", .words = N_("Standard rally")},
                                  {"standard-spot", .words = N_("Standard spotting")},
                                  {"standard-thresholds",
                                   .words = N_("Standard pinning and routing")},
                                  {0}},
                      roles[] = {{"fire", .words = N_("Fire")},
                                 {"melee", .words = N_("Melee")},
                                 {"rally", .words = N_("Rally")},
                                 {"spot", .words = N_("Spotting")},
                                 {"shell", .words = N_("Artillery")},
                                 {"thresholds", .words = N_("Pinning and routing")},
                                 {0}};
  gboolean is_standard = procedure->node.parent == &st_standard_procedures()->node;
  const Phrase *phrase = is_standard || !procedure->name
                             ? find_phrase(is_standard ? titles : roles, procedure->id)
                             : NULL;

  return phrase ? _(phrase->words) : st_rule_part_name(procedure);
}

const StStatement *
st_line_defining(gconstpointer place, const char *id)
{
  for (const StNode *node = place; node && !node->element->whole;) {
    node = node->previous ? node->previous : node->parent;
    if (node && !node->element->whole && g_strcmp0(st_node_id(node), id) == 0)
      return (const StStatement *)node;
  }
  return NULL;
}

const char *
st_word_length(StWording *wording, StLength length)
{
  return wording->distance
             ? wording->distance(wording->data, length)
             : st_phrase(wording, "%g %s", length.amount, st_length_symbol(length.unit));
}

const char *
st_word_id(const StWording *wording, const StElement *domain, const char *id)
{
  gconstpointer entry =
      domain ? st_node_find(wording->rules->tree, domain, g_intern_string(id)) : NULL;

  return entry ? st_rules_entry_name(entry) : id;
}

/* Without "unit." or "target.". */
static const char *
stem_of(const StFact *fact)
{
  return st_fact_is_of_party(fact) ? strchr(fact->id, '.') + 1 : fact->id;
}

static const char *
name_of(const StFact *fact)
{
  return fact->title ? _(fact->title) : st_rule_part_name(fact->about);
}

static const Phrase amounts[] = {
    {"range", .words = N_("the range")},
    {"reach", .words = N_("the greatest range")},
    {"firepower", .words = N_("the firepower")},
    {"firers", .words = N_("the number of firers")},
    {"hits-on", .words = N_("a face that hits for its type")},
    {"weapon", .words = N_("the weapon")},
    {"height", .words = N_("the height above the target")},
    {"turn", .words = N_("the turn")},
    {"scale", .words = N_("the scale")},
    {0},
};

/* What follows "the unit’s", where the fact's title would not. */
static const Phrase belongings[] = {
    {"angle", .words = N_("angle off its front")},
    {"leader.rating", .words = N_("leader’s rating")},
    {"leader.quality", .words = N_("leader’s quality")},
    {"stack", .words = N_("stack size")},
    {"firepower", .words = N_("own firepower")},
    {"armour-firepower", .words = N_("firepower against armour")},
    {"melee-power", .words = N_("melee power")},
    {"value", .words = N_("point value")},
    {"move", .words = N_("full move")},
    {0},
};

/* Translators: each can follow "if". %s is "the unit" or "the target". */
static const Phrase truths[] = {
    {"fresh", N_("%s is fresh"), N_("%s is not fresh")},
    {"pinned", N_("%s is pinned"), N_("%s is not pinned")},
    {"routed", N_("%s is routed"), N_("%s is not routed")},
    {"eliminated", N_("%s is eliminated"), N_("%s is not eliminated")},
    {"counts-figures", N_("%s counts figures"), N_("%s counts no figures")},
    {"flank", N_("%s shows its flank"), N_("%s does not show its flank")},
    {"rear", N_("%s shows its rear"), N_("%s does not show its rear")},
    {"hidden", N_("%s is hidden"), N_("%s is not hidden")},
    {"has-leader", N_("%s has a leader in range"), N_("%s has no leader in range")},
    {"moved", N_("%s has moved in this turn"), N_("%s has not moved in this turn")},
    {"armoured", N_("%s is armoured"), N_("%s is not armoured")},
    {"vehicle", N_("%s is a vehicle"), N_("%s is not a vehicle")},
    {"single", N_("%s is a single man"), N_("%s is not a single man")},
    {"leader", N_("%s is a leader"), N_("%s is not a leader")},
    {"spotter", N_("%s may call artillery"), N_("%s may not call artillery")},
    {0},
};

static const Phrase circumstances[] = {
    {"reaction", N_("it is a reaction"), N_("it is not a reaction")},
    {"ranging", N_("it is a ranging round"), N_("it is not a ranging round")},
    {"later-turn", N_("it is a later turn of fire"), N_("it is the first turn of fire")},
    {"sniper-watches", N_("the enemy has a sniper number"), N_("the enemy has no sniper number")},
    {0},
};

const char *
st_word_fact(StWording *wording, const StFact *fact)
{
  gboolean of_party = st_fact_is_of_party(fact);
  const Phrase *phrase =
      fact->about ? NULL : find_phrase(of_party ? belongings : amounts, stem_of(fact));

  if (fact->type == ST_TYPE_TRUTH)
    return st_phrase(wording, _("(1 if %s)"), st_word_fact_holds(wording, fact, TRUE));

  const char *name = phrase ? _(phrase->words) : name_of(fact);

  if (fact->kind == ST_FACT_WEAPON_TRAIT)
    return st_phrase(wording, _("the weapon’s %s"), name);
  if (fact->kind == ST_FACT_HOLDS)
    name = st_phrase(wording, _("count of “%s”"), name);
  return !of_party ? name
                   : st_phrase(wording,
                               fact->who == ST_WHO_UNIT ? _("the unit’s %s") : _("the target’s %s"),
                               name);
}

const char *
st_word_fact_holds(StWording *wording, const StFact *fact, gboolean holds)
{
  gboolean of_party = st_fact_is_of_party(fact);
  const Phrase *phrase =
      fact->about ? NULL : find_phrase(of_party ? truths : circumstances, stem_of(fact));
  const char *who = !of_party                  ? _("the weapon")
                    : fact->who == ST_WHO_UNIT ? _("the unit")
                                               : _("the target");

  if (phrase)
    return st_phrase(wording, _(holds ? phrase->words : phrase->opposite), who);
  if (fact->marker)
    return st_phrase(wording, holds ? _("%s is in “%s”") : _("%s is not in “%s”"), who,
                     st_marker_type_name(fact->marker));
  if (ST_IS(fact->about, st_status_rule_element))
    return st_phrase(wording, holds ? _("%s is “%s”") : _("%s is not “%s”"), who, name_of(fact));
  if (fact->kind == ST_FACT_HOLDS || ST_IS(fact->about, st_trait_element))
    return st_phrase(wording, holds ? _("%s has “%s”") : _("%s lacks “%s”"), who, name_of(fact));
  return st_phrase(wording, holds ? _("%s is not %s") : _("%s is %s"),
                   fact->type == ST_TYPE_TRUTH ? name_of(fact) : st_word_fact(wording, fact), "0");
}
