#include "procedures/facts.h"

#include "base/limits.h"
#include "model/markers.h"

#include <glib/gi18n.h>
#include <string.h>

#define FACT(name, what, of_type, from, to, words, ...)                                            \
  {                                                                                                \
    .id = (name), .kind = ST_FACT_##what, .type = ST_TYPE_##of_type, .least = (from),              \
    .most = (to), .title = (words), __VA_ARGS__                                                    \
  }
#define TRUTH(name, what, words, ...) FACT(name, what, TRUTH, 0, 1, words, __VA_ARGS__)

static const StFact of_order[] = {
    FACT("range", RANGE, LENGTH, 0, 1000, N_("Distance to the target"), ),
    FACT("reach", REACH, LENGTH, 0, 1000, N_("Greatest range of the shot"), ),
    FACT("firepower", FIREPOWER, NUMBER, 1, 20, N_("Firepower"), ),
    FACT("firers", FIRERS, NUMBER, 1, 4, N_("Units that fire together"), ),
    FACT("hits-on", HITS_ON, FACES, 0, 0, N_("Hits on"), ),
    FACT("weapon", WEAPON, WORD, 0, 0, N_("Weapon that fires alone"),
         .domain = &st_weapon_type_element),
    FACT("height", HEIGHT, LENGTH, -20, 20, N_("Height above the target"), ),
    TRUTH("reaction", REACTION, N_("It is a reaction"), ),
    TRUTH("ranging", RANGING, N_("It is a ranging round"), ),
    TRUTH("later-turn", LATER_TURN, N_("It is a later turn of fire for effect"), ),
    TRUTH("sniper-watches", SNIPER_WATCHES, N_("The target’s side has a sniper number"), ),
    FACT("turn", TURN, NUMBER, 1, 10, N_("Turn"), ),
    FACT("scale", SCALE, NUMBER, 1, 50, N_("Metres to the centimetre"), ),
};

static const StFact of_party[] = {
    FACT("type", TYPE, WORD, 0, 0, N_("type"), .domain = &st_unit_type_element),
    FACT("nation", NATION, WORD, 0, 0, N_("nation"), ),
    FACT("quality", QUALITY, NUMBER, 1, 9, N_("quality"), ),
    FACT("rating", RATING, NUMBER, 0, 3, N_("rating as a leader"), ),
    FACT("status", STATUS, STATUS, ST_FRESH, ST_ROUTED, N_("status"), ),
    TRUTH("fresh", DERIVED, N_("fresh"), .meaning = "unit.status = fresh"),
    TRUTH("pinned", DERIVED, N_("pinned"), .meaning = "unit.status = pinned"),
    TRUTH("routed", DERIVED, N_("routed"), .meaning = "unit.status = routed"),
    TRUTH("eliminated", DERIVED, N_("eliminated"), .meaning = "unit.status = eliminated"),
    FACT("suppression", SUPPRESSION, NUMBER, 0, 12, N_("suppression"), ),
    FACT("figures", FIGURES, NUMBER, 1, 12, N_("figures"), ),
    FACT("full-figures", FULL_FIGURES, NUMBER, 1, 12, N_("figures at full strength"), ),
    FACT("figures-last-turn", FIGURES_LAST_TURN, NUMBER, 1, 12,
         N_("figures when the last turn began"), ),
    TRUTH("counts-figures", COUNTS_FIGURES, N_("counts figures"), ),
    FACT("cover", COVER, NUMBER, 0, 4, N_("cover"), ),
    FACT("terrain", TERRAIN, WORD, 0, 0, N_("terrain"), .domain = &st_terrain_element),
    FACT("angle", ANGLE, NUMBER, 0, 180, N_("degrees between its front and the other unit"), ),
    TRUTH("flank", DERIVED, N_("shows its flank"),
          .meaning = "unit.angle > 45 and unit.angle <= 135"),
    TRUTH("rear", DERIVED, N_("shows its rear"), .meaning = "unit.angle > 135"),
    FACT("storey", STOREY, NUMBER, 1, 4, N_("storey"), ),
    TRUTH("hidden", HIDDEN, N_("hidden"), ),
    TRUTH("has-leader", HAS_LEADER, N_("has a leader in range"), ),
    FACT("leader.rating", LEADER_RATING, NUMBER, 0, 3, N_("its leader’s rating"), ),
    FACT("leader.quality", LEADER_QUALITY, NUMBER, 0, 6, N_("its leader’s quality"), ),
    FACT("stack", STACK, NUMBER, 1, 5, N_("units in its stack"), ),
    FACT("nearest-friend", NEAREST_FRIEND, LENGTH, 0, 500, N_("distance to the nearest friend"), ),
    FACT("nearest-enemy", NEAREST_ENEMY, LENGTH, 0, 500, N_("distance to the nearest enemy"), ),
    TRUTH("moved", MOVED, N_("has moved in this turn"), ),
    FACT("distance-moved", DISTANCE_MOVED, LENGTH, 0, 400, N_("distance moved in this turn"), ),
    FACT("attacks", ATTACKS, NUMBER, 0, 3, N_("attacks made in this turn"), ),
};

/* Each is the attribute of a unit type that has its name. */
static const StFact of_type[] = {
    FACT("firepower", OF_TYPE, NUMBER, 0, 16, N_("its type’s firepower"), ),
    FACT("armour-firepower", OF_TYPE, NUMBER, 0, 32, N_("its type’s firepower against armour"), ),
    FACT("melee-power", OF_TYPE, NUMBER, 0, 6, N_("faces that succeed in melee"), ),
    FACT("value", OF_TYPE, NUMBER, 0, 6, N_("what its loss is worth"), ),
    FACT("move", OF_TYPE, LENGTH, 0, 400, N_("length of one move"), ),
    TRUTH("armoured", OF_TYPE, N_("is armoured"), ),
    TRUTH("vehicle", OF_TYPE, N_("is a vehicle"), ),
    TRUTH("single", OF_TYPE, N_("is a single man"), ),
    TRUTH("leader", OF_TYPE, N_("is a leader"), ),
    TRUTH("spotter", OF_TYPE, N_("may call artillery"), ),
};

static StFact *
add(GPtrArray *facts, const char *owner, const char *group, StFact fact)
{
  g_autofree char *id = g_strconcat(owner, group, fact.id, NULL);
  StFact *added = g_memdup2(&fact, sizeof fact);

  added->id = g_intern_string(id);
  added->who = g_str_equal(owner, "target.") ? ST_WHO_TARGET : ST_WHO_UNIT;
  g_ptr_array_add(facts, added);
  return added;
}

static void
add_traits(GPtrArray *facts, const StRules *tree, const char *owner, StFactKind kind)
{
  ST_EACH(const StDeclaration, trait, tree, st_trait_element)
    add(facts, owner, "",
        (StFact){trait->id, kind, trait->is_length ? ST_TYPE_LENGTH : ST_TYPE_NUMBER,
                 .most = trait->is_length ? 1000 : 10, .about = trait});
}

static gboolean
is_usual_status(StId id)
{
  return g_strv_contains(st_status_type.words, id);
}

static void
add_party(GPtrArray *facts, const StRules *tree, StIds markers, const char *owner)
{
  for (guint i = 0; i < G_N_ELEMENTS(of_party); i++)
    add(facts, owner, "", of_party[i]);
  for (guint i = 0; i < G_N_ELEMENTS(of_type); i++)
    add(facts, owner, "", of_type[i])->field =
        st_element_field(&st_unit_type_element, of_type[i].id);
  ST_EACH(const StDeclaration, track, tree, st_track_rule_element)
    add(facts, owner, "",
        (StFact){track->id, ST_FACT_TRACK, ST_TYPE_NUMBER, .least = track->least,
                 .most = MIN(track->most, MAX(track->start, track->least + 12)), .about = track});
  ST_EACH(const StDeclaration, status, tree, st_status_rule_element)
    if (!is_usual_status(status->id))
      add(facts, owner, "",
          (StFact){status->id, status->when ? ST_FACT_DERIVED : ST_FACT_TRACK, ST_TYPE_TRUTH,
                   .most = 1, .about = status, .meaning = status->when});
  add_traits(facts, tree, owner, ST_FACT_TRAIT);
  ST_EACH(const StType, weapon, tree, st_weapon_type_element)
    add(facts, owner, "holds.",
        (StFact){weapon->id, ST_FACT_HOLDS, ST_TYPE_NUMBER, .most = 2, .about = weapon});
  for (guint i = 0; i < markers.n; i++)
    add(facts, owner, "in.",
        (StFact){markers.items[i], ST_FACT_IN_MARKER, ST_TYPE_TRUTH, .most = 1,
                 .marker = markers.items[i]});
}

/* The usual ones, and any other that the rules name. */
static StIds
dup_marker_types(const StRules *tree)
{
  StIds types = {0};

  for (const char *const *usual = st_usual_marker_types; *usual; usual++)
    st_ids_append(&types, g_intern_static_string(*usual));
  ST_EACH_BELOW(node, tree) {
    StId type = ST_IS(node, st_place_statement) || ST_IS(node, st_remove_statement)
                    ? ((const StStatement *)node)->subject
                : ST_IS(node, st_marker_type_element) ? st_node_id(node)
                                                      : NULL;

    if (type && !st_ids_contain(types, type))
      st_ids_append(&types, type);
  }
  return types;
}

GPtrArray *
st_facts_new(const StRuleset *rules)
{
  StIds markers = dup_marker_types(rules->tree);
  GPtrArray *facts = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < G_N_ELEMENTS(of_order); i++)
    add(facts, "", "", of_order[i]);
  add_traits(facts, rules->tree, "weapon.", ST_FACT_WEAPON_TRAIT);
  add_party(facts, rules->tree, markers, "unit.");
  add_party(facts, rules->tree, markers, "target.");
  g_free(markers.items);
  return facts;
}

char *
st_fact_dup_label(const StFact *fact)
{
  const char *name = fact->title    ? _(fact->title)
                     : fact->marker ? st_marker_type_name(fact->marker)
                                    : st_rule_part_name(fact->about);
  g_autofree char *what = fact->kind == ST_FACT_HOLDS       ? g_strdup_printf(_("holds: %s"), name)
                          : fact->kind == ST_FACT_IN_MARKER ? g_strdup_printf(_("is in: %s"), name)
                                                            : g_strdup(name);

  if (fact->kind == ST_FACT_WEAPON_TRAIT)
    return g_strdup_printf(_("Weapon: %s"), what);
  if (!st_fact_is_of_party(fact))
    return g_steal_pointer(&what);
  return g_strdup_printf(fact->who == ST_WHO_UNIT ? _("Unit: %s") : _("Target: %s"), what);
}

double
st_word_value(const char *word)
{
  return g_quark_from_string(word);
}

const char *
st_value_word(double value)
{
  return g_quark_to_string((GQuark)value);
}

double
st_faces_value(StInts faces)
{
  guint64 bits = 0;

  for (guint i = 0; i < faces.n; i++)
    if (faces.items[i] >= 1 && faces.items[i] <= ST_MAX_LISTED_FACE)
      bits |= G_GUINT64_CONSTANT(1) << (faces.items[i] - 1);
  return (double)bits;
}

static gboolean
parse_number(const char *text, double *value)
{
  char *end;

  *value = g_ascii_strtod(text, &end);
  return end != text && !*end && fabs(*value) <= st_count_type.max;
}

static gboolean
parse_choice(const char *const *words, guint n, const char *text, double *value)
{
  for (guint i = 0; i < n; i++) {
    if (g_str_equal(words[i], text)) {
      *value = i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
st_fact_parse(const StFact *fact, const char *text, double metres_per_cm, double *value)
{
  gboolean below = *text == '-';
  StLength length;

  switch (fact->type) {
  case ST_TYPE_STATUS:
    return parse_choice(st_status_type.words, ST_ELIMINATED, text, value);
  case ST_TYPE_LENGTH:
    if (!st_length_parse_typed(text + below, ST_UNIT_METRE, &length))
      return FALSE;
    *value = (below ? -1 : 1) * st_length_metres(length, metres_per_cm);
    return TRUE;
  case ST_TYPE_WORD:
    *value = st_word_value(text);
    return *text != '\0';
  case ST_TYPE_FACES:
    return FALSE;
  default:
    return parse_choice(st_switch_type.words, 2, text, value) ||
           (parse_number(text, value) &&
            (fact->type != ST_TYPE_TRUTH || *value == 0 || *value == 1));
  }
}

gboolean
st_traits_next(const char **text, StTraitValue *trait)
{
  static const char blanks[] = " \t\n";
  const char *at = *text ? *text + strspn(*text, blanks) : "";
  gsize whole = strcspn(at, blanks);
  char value[32] = "";

  *trait = (StTraitValue){at, MIN(strcspn(at, "="), whole), {1, ST_UNIT_METRE}, FALSE};
  *text = at + whole;
  if (trait->length == whole)
    return whole > 0;
  if (whole - trait->length <= sizeof value)
    g_strlcpy(value, at + trait->length + 1, whole - trait->length);
  trait->has_unit = st_length_parse(value, &trait->value);
  if (!trait->has_unit && !parse_number(value, &trait->value.amount))
    trait->value.amount = NAN;
  return TRUE;
}

double
st_type_trait(const StType *type, const StDeclaration *trait, double metres_per_cm)
{
  const char *text = type ? type->traits : NULL;

  for (StTraitValue own; st_traits_next(&text, &own);)
    if (own.length == strlen(trait->id) && strncmp(own.name, trait->id, own.length) == 0)
      return st_length_metres(own.value, metres_per_cm);
  return trait->value;
}
