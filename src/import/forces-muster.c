#include "import/forces-muster.h"

#include "base/limits.h"
#include "base/spelling.h"
#include "import/forces-row.h"
#include "import/forces-words.h"
#include "model/value-text.h"
#include "rules/check.h"

#include <glib/gi18n.h>

enum {
  MOST_SIDES = 100,
  MOST_TYPES = 1000
};

typedef struct {
  StForcesPlan *plan;
  const StForcesSheet *sheet;
  const StRuleset *rules;
  StForcesRow row;
  char *side_above;
  gboolean side_inherited; /* the user has been told */
  GHashTable *ids;         /* in use, as a set */
  GHashTable *counts;      /* the last number given, by the stem of an id */
  GHashTable *named;       /* platoons, players, hips and matches, by dup_key() */
  GHashTable *declared;    /* platoons and hips that have a row of their own */
  guint n_pieces;
} Muster;

#define CELL(muster, column) ((muster)->row.cells[ST_FORCES_##column])

static char *
dup_key(const char *kind, const StSide *side, const char *name)
{
  g_autofree char *key = st_name_dup_key(name);

  return g_strjoin(" ", kind, side ? side->id : "", key, NULL);
}

static gpointer
look_up(const Muster *muster, const char *kind, const StSide *side, const char *name)
{
  g_autofree char *key = dup_key(kind, side, name);

  return g_hash_table_lookup(muster->named, key);
}

static void
enrol(Muster *muster, const char *kind, const StSide *side, const char *name, gpointer item)
{
  if (!look_up(muster, kind, side, name))
    g_hash_table_insert(muster->named, dup_key(kind, side, name), item);
}

/* `wish` if it is a valid id and free, or else one like the editor's: "us-unit-3". */
static StId
take_id(Muster *muster, const char *wish, const StSide *side, const StElement *element)
{
  g_autofree char *prefix =
      side ? g_utf8_substring(side->id, 0, MIN(g_utf8_strlen(side->id, -1), 16)) : NULL;
  g_autofree char *joined = prefix ? g_strconcat(prefix, "-", element->name, NULL) : NULL;
  StId stem = g_intern_string(joined ? joined : element->name), id = NULL;
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(muster->counts, stem));

  if (wish)
    st_value_parse(&st_id_type, &id, wish);
  while (!id || g_hash_table_contains(muster->ids, id)) {
    g_autofree char *numbered = g_strdup_printf("%s-%u", stem, ++number);

    id = g_intern_string(numbered);
  }
  g_hash_table_insert(muster->counts, (gpointer)stem, GUINT_TO_POINTER(number));
  g_hash_table_add(muster->ids, (gpointer)id);
  return id;
}

static gpointer
add(Muster *muster, gpointer parent, const StElement *element, const char *wish)
{
  StNode *node = st_node_add(parent, element);

  *(StId *)st_node_slot(node, st_element_field(element, "id")) =
      take_id(muster, wish, st_node_enclosing(parent, &st_side_element), element);
  node->line = muster->row.row->line;
  muster->n_pieces += st_node_is_piece(node);
  g_hash_table_add(muster->plan->added, node);
  return node;
}

/* Counts the row towards the text's match. TRUE if that is new, and has yet to be settled. */
static gboolean
meet(Muster *muster, GPtrArray *matches, const char *text, StForcesMatch **match)
{
  const char *kind = matches == muster->plan->types ? "type-text" : "side-text";

  if (!(*match = look_up(muster, kind, NULL, text))) {
    *match = g_memdup2(&(StForcesMatch){.text = g_strdup(text)}, sizeof **match);
    g_ptr_array_add(matches, *match);
    enrol(muster, kind, NULL, text, *match);
  }
  return ++(*match)->n_rows == 1;
}

static gboolean
has_side_names(const Muster *muster)
{
  const int *sources = muster->sheet->sources;

  return sources[ST_FORCES_SIDE_NAME] >= 0 &&
         sources[ST_FORCES_SIDE_NAME] != sources[ST_FORCES_SIDE];
}

static StSide *
add_side(Muster *muster, const char *text)
{
  gboolean has_names = has_side_names(muster);
  StSide *side =
      add(muster, muster->plan->scenario, &st_side_element, has_names ? text : st_name_to_id(text));

  if (has_names && *CELL(muster, SIDE_NAME))
    side->name = g_strdup(CELL(muster, SIDE_NAME));
  else if (!has_names && text[strspn(text, "0123456789")] == '\0')
    side->name = g_strdup_printf(_("Side %s"), *text ? text : "1");
  else if (!g_str_equal(side->id, text))
    side->name = g_strdup(text);
  side->nation = st_name_to_id(CELL(muster, NATION));
  st_forces_row_set(&muster->row, ST_FORCES_SNIPER_NUMBER, side);
  enrol(muster, "side", NULL, text, side);
  enrol(muster, "side", NULL, side->id, side);
  return side;
}

/* A slip of the pen must not raise a third army unnoticed. */
static void
question_new_side(Muster *muster, const char *text)
{
  StSpelling spelling = {.typed = text};
  guint old = 0;

  ST_EACH(const StSide, side, muster->plan->scenario, st_side_element) {
    if (!st_forces_plan_adds(muster->plan, side)) {
      st_spelling_offer(&spelling, side->id);
      st_spelling_offer(&spelling, st_node_name(side));
      old++;
    }
  }

  g_autofree char *shown = st_text_dup_excerpt(text);
  g_autofree char *hint = st_spelling_dup_hint(&spelling, "");

  if (old >= 2 && spelling.best)
    st_forces_row_report(&muster->row, ST_ERROR, _("The scenario has no side “%s”. %s"), shown,
                         hint);
  else if (old >= 2)
    st_forces_row_report(&muster->row, ST_WARNING,
                         _("The scenario has no side “%s”, so it is added as a further side."),
                         shown);
}

/* "U.S." is "US". Where the sheet has names too, the side column holds exact ids. */
static StSide *
look_up_side(const Muster *muster, const char *text)
{
  StSide *found = look_up(muster, "side", NULL, text);
  g_autofree char *word = st_word_dup_folded(text);

  if (found || !*word || has_side_names(muster))
    return found;
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element)
    if (st_text_folds_to(side->id, word) || st_text_folds_to(side->name, word))
      return side;
  return NULL;
}

static StSide *
find_side(Muster *muster, const char *text)
{
  StScenario *scenario = muster->plan->scenario;
  StForcesMatch *match;

  if (!meet(muster, muster->plan->sides, text, &match))
    return st_scenario_side(scenario, match->id);

  const char *chosen = st_forces_sheet_get_side(muster->sheet, text);
  StSide *side = look_up_side(muster, chosen ? chosen : text);

  if (!side && !chosen && (chosen = st_forces_sheet_get_side(muster->sheet, ST_FORCES_ANY)))
    side = look_up_side(muster, chosen);
  if (!side && !chosen && !*text && (side = st_node_child(scenario, &st_side_element)) &&
      st_node_next_alike(side))
    st_forces_row_report(&muster->row, ST_WARNING,
                         _("No side is given, so the units join the first, “%s”."),
                         st_node_name(side));
  if (!side && !chosen)
    question_new_side(muster, text);
  if (!side)
    side = add_side(muster, chosen ? chosen : text);
  match->id = side->id;
  return side;
}

/* A platoon or a player; NULL for no name. */
static StGroup *
find_group(Muster *muster, StSide *side, const StElement *element, const char *name)
{
  StGroup *group = *name ? look_up(muster, element->name, side, name) : NULL;

  if (group || !*name)
    return group;
  group = add(muster, side, element, NULL);
  group->name = g_strdup(name);
  enrol(muster, element->name, side, name, group);
  return group;
}

static void
set_player(Muster *muster, gpointer owned, StId *player)
{
  StSide *side = st_node_enclosing(owned, &st_side_element);

  if (!*player && st_forces_plan_adds(muster->plan, owned) &&
      !g_hash_table_contains(muster->declared, owned) && *CELL(muster, PLAYER))
    *player = find_group(muster, side, &st_player_element, CELL(muster, PLAYER))->id;
}

static StGroup *
find_platoon(Muster *muster, StSide *side)
{
  StGroup *platoon = find_group(muster, side, &st_formation_element, CELL(muster, PLATOON));

  if (platoon && platoon->command_dice == ST_UNSET && st_forces_plan_adds(muster->plan, platoon))
    st_forces_row_set(&muster->row, ST_FORCES_COMMAND_DICE, platoon);
  if (platoon)
    set_player(muster, platoon, &platoon->player);
  return platoon;
}

/* A new hip gets its number at the end, unless the row's own is free. */
static StPiece *
find_hip(Muster *muster, StSide *side, int number, StPoint at)
{
  g_autofree char *name = g_strdup_printf("%d", number);
  StPiece *hip = number > 0 ? look_up(muster, "hip", side, name) : NULL;
  gboolean elsewhere = hip && st_point_is_set(hip->at) && st_point_is_set(at) &&
                       hypot(hip->at.x - at.x, hip->at.y - at.y) > 0.01;

  if (elsewhere && st_forces_plan_adds(muster->plan, hip)) {
    st_forces_row_report(&muster->row, ST_ERROR,
                         _("HIP counter %d is at another place on line %u. Give its units one "
                           "place, or this unit another number."),
                         number, hip->node.line);
  } else if (!hip || elsewhere) {
    if (elsewhere)
      st_forces_row_report(&muster->row, ST_WARNING,
                           _("“%s” has a HIP counter %d at another place already, so this one "
                             "gets a free number."),
                           st_node_name(side), number);
    hip = add(muster, side, &st_hip_element, NULL);
    hip->number = number > 0 && !elsewhere ? number : ST_UNSET;
    g_hash_table_insert(muster->named, dup_key("hip", side, name), hip);
  }
  if (!st_point_is_set(hip->at))
    hip->at = at;
  set_player(muster, hip, &hip->player);
  return hip;
}

static void
number_hips(StSide *side)
{
  g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
  int number = 0;

  ST_EACH(const StPiece, hip, side, st_hip_element)
    g_hash_table_add(used, GINT_TO_POINTER(hip->number));
  ST_EACH(StPiece, hip, side, st_hip_element)
    while (hip->number == ST_UNSET)
      if (!g_hash_table_contains(used, GINT_TO_POINTER(++number)))
        hip->number = number;
}

static StId
find_type(Muster *muster, const char *text)
{
  StForcesMatch *match;

  if (!meet(muster, muster->plan->types, text, &match))
    return match->id;

  if (!(match->id = st_forces_sheet_get_type(muster->sheet, text)))
    match->id = st_forces_find_counter_type(muster->rules, text);
  if (!match->id)
    match->id = st_forces_sheet_get_type(muster->sheet, ST_FORCES_ANY);
  if (!match->id && !*text)
    match->id = st_forces_usual_type(muster->rules);
  if (!match->id) {
    g_autofree char *shown = st_text_dup_excerpt(text);
    g_autofree char *hint = st_check_dup_id_hint(text, muster->rules->tree, &st_unit_type_element,
                                                 _("Say which of their types it stands for."));

    st_forces_row_report(&muster->row, ST_ERROR, _("The rules have no unit type “%s”. %s"), shown,
                         hint);
  }
  return match->id;
}

static StPoint
read_place(Muster *muster)
{
  return st_forces_row_get_place(&muster->row,
                                 st_scenario_map(muster->plan->scenario)->metres_per_cm);
}

/* In other people's sheets a bare number only counts the rows, and a side may go by the same. */
static const char *
wished_id(const Muster *muster)
{
  const char *id = CELL(muster, ID);

  return id[strspn(id, "0123456789")] || has_side_names(muster) ? id : NULL;
}

static void
add_unit(Muster *muster, StSide *side, StId type)
{
  static const StForcesColumn attributes[] = {
      ST_FORCES_QUALITY, ST_FORCES_RATING,  ST_FORCES_RANK,    ST_FORCES_ACTIVATION,
      ST_FORCES_PHASES,  ST_FORCES_FIGURES, ST_FORCES_ARRIVES, ST_FORCES_EDGE};
  const StGroup *platoon = find_platoon(muster, side);
  int number = st_forces_row_get_hip(&muster->row);
  StPoint at = read_place(muster);
  StPiece *hip = number == ST_FORCES_NOT_HIDDEN ? NULL : find_hip(muster, side, number, at);
  StUnit *unit = add(muster, hip ? (gpointer)hip : side, &st_unit_element, wished_id(muster));

  if (!g_str_equal(CELL(muster, NAME), unit->piece.id))
    unit->name = g_strdup(CELL(muster, NAME));
  unit->type = type;
  unit->formation = platoon ? platoon->id : NULL;
  unit->piece.at = hip ? ST_NOWHERE : at;
  for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
    st_forces_row_set(&muster->row, attributes[i], unit);
  st_forces_row_add_weapons(&muster->row, muster->rules, unit);
  g_ptr_array_add(muster->plan->counters, unit);
}

static void
add_fake(Muster *muster, StSide *side)
{
  StPiece *fake = add(muster, side, &st_fake_element, wished_id(muster));

  fake->at = read_place(muster);
  set_player(muster, fake, &fake->player);
  g_ptr_array_add(muster->plan->counters, fake);
}

static void
add_bare_hip(Muster *muster, StSide *side)
{
  StPiece *hip = find_hip(muster, side, st_forces_row_get_hip(&muster->row), read_place(muster));
  const StNode *last = hip->node.last;

  g_hash_table_add(muster->declared, hip);
  st_forces_row_add_weapons(&muster->row, muster->rules, hip);
  for (StNode *weapon = hip->node.last; weapon != last; weapon = weapon->previous)
    g_hash_table_add(muster->plan->added, weapon);
}

static gboolean
gives_only_groups(const Muster *muster)
{
  for (guint column = ST_FORCES_NAME; column <= ST_FORCES_Y; column++)
    if (*muster->row.cells[column])
      return FALSE;
  return TRUE;
}

static void
read_row(Muster *muster)
{
  const char *type_text = CELL(muster, TYPE);

  /* A cell that is merged down a spreadsheet's rows is saved in the first alone. */
  if (*CELL(muster, SIDE)) {
    g_free(muster->side_above);
    muster->side_above = g_strdup(CELL(muster, SIDE));
  }
  if (gives_only_groups(muster)) {
    st_forces_row_report(&muster->row, ST_WARNING, _("This row names no unit, so it is left out."));
    return;
  }

  StSide *side = find_side(muster, muster->side_above);

  if (!*CELL(muster, SIDE) && *muster->side_above && !muster->side_inherited) {
    muster->side_inherited = TRUE;
    st_forces_row_report(
        &muster->row, ST_WARNING,
        _("This row gives no side, so it joins the side above, as do any like it."));
  }

  if (g_str_equal(type_text, ST_FORCES_BARE_PLAYER)) {
    find_group(muster, side, &st_player_element, CELL(muster, PLAYER));
  } else if (g_str_equal(type_text, ST_FORCES_BARE_PLATOON)) {
    g_hash_table_add(muster->declared, find_platoon(muster, side));
  } else if (g_str_equal(type_text, ST_FORCES_BARE_HIP)) {
    add_bare_hip(muster, side);
  } else if (!g_str_equal(type_text, ST_FORCES_BARE_SIDE)) {
    StId type = find_type(muster, type_text);

    if (g_strcmp0(type, ST_FORCES_FAKE) == 0)
      add_fake(muster, side);
    else if (*CELL(muster, NAME))
      add_unit(muster, side, type);
    else
      st_forces_row_report(&muster->row, ST_ERROR,
                           _("This unit has no name. Give it one, or remove the row."));
  }
}

static void
enrol_side(Muster *muster, StSide *side)
{
  ST_EACH_BELOW(node, side) {
    g_autofree char *number =
        ST_IS(node, st_hip_element) ? g_strdup_printf("%d", ((StPiece *)node)->number) : NULL;

    muster->n_pieces += st_node_is_piece(node);
    if (number)
      enrol(muster, "hip", side, number, node);
    if (ST_IS(node, st_formation_element) || ST_IS(node, st_player_element)) {
      enrol(muster, node->element->name, side, st_node_name(node), node);
      enrol(muster, node->element->name, side, st_node_id(node), node);
    }
  }
}

/* An id counts for more than a name, and a name for more than a nation. */
static void
enrol_scenario(Muster *muster, const StScenario *into)
{
  ST_EACH_BELOW(node, into)
    g_hash_table_add(muster->ids, (gpointer)st_node_id(node));
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element) {
    enrol_side(muster, side);
    enrol(muster, "side", NULL, side->id, side);
  }
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element)
    enrol(muster, "side", NULL, st_node_name(side), side);
  ST_EACH(StSide, side, muster->plan->scenario, st_side_element)
    if (side->nation)
      enrol(muster, "side", NULL, side->nation, side);
}

static gboolean
is_within_limits(const Muster *muster)
{
  if (muster->n_pieces > ST_MAX_COUNTERS ||
      g_hash_table_size(muster->plan->added) > 3 * ST_MAX_COUNTERS)
    st_forces_row_report(&muster->row, ST_ERROR, _("The scenario passes the limit of %d counters."),
                         ST_MAX_COUNTERS);
  else if (muster->plan->sides->len > MOST_SIDES || muster->plan->types->len > MOST_TYPES)
    st_forces_row_report(&muster->row, ST_ERROR,
                         _("The table passes the limit of %d sides or %d types. Check which "
                           "columns they are read from."),
                         MOST_SIDES, MOST_TYPES);
  else
    return muster->plan->problems->len <= ST_MAX_PROBLEMS ||
           st_problems_count(muster->plan->problems, ST_ERROR) == 0;
  return FALSE;
}

void
st_forces_muster(StForcesPlan *plan, const StForcesSheet *sheet, const StScenario *into,
                 const StRuleset *rules)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
  Muster muster = {plan,         sheet,    rules, {.sheet = sheet, .problems = plan->problems},
                   g_strdup(""), FALSE,    ids,   counts,
                   named,        declared, 0};

  if (into)
    enrol_scenario(&muster, into);
  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    if (!st_forces_row_load(&muster.row, &sheet->csv->rows[i]))
      continue;
    read_row(&muster);
    if (!is_within_limits(&muster))
      break;
  }
  ST_EACH(StSide, side, plan->scenario, st_side_element)
    number_hips(side);
  st_forces_row_clear(&muster.row);
  g_free(muster.side_above);
}
