#include "import/forces/builder.h"

#include "base/limits.h"
#include "base/text.h"
#include "checks/check.h"
#include "import/forces/builder-private.h"
#include "import/forces/changes.h"
#include "import/forces/export.h"
#include "import/forces/headings.h"
#include "import/forces/words.h"

#include <glib/gi18n.h>

enum {
  MOST_SIDES = 100,
  MOST_TYPES = 1000
};

static void
replace_text(char **slot, const char *text)
{
  char *copy = g_strdup(text);

  g_free(*slot);
  *slot = copy;
}

static StId
find_type(StBuilder *builder, const char *text)
{
  StForcesMatch *match;

  if (!st_builder_count_match(builder, builder->plan->types, text, &match))
    return match->id;

  if (!(match->id = st_spreadsheet_get_type(builder->sheet, text)))
    match->id = st_forces_find_counter_type(builder->rules, text);
  if (!match->id)
    match->id = st_spreadsheet_get_type(builder->sheet, ST_FORCES_ANY);
  if (!match->id && (match->id = st_forces_guess_counter_type(builder->rules, text)))
    match->is_guess = TRUE;
  if (!match->id && !*text)
    match->id = st_forces_usual_type(builder->rules);
  if (!match->id) {
    g_autofree char *shown = st_text_dup_excerpt(text);
    g_autofree char *hint = st_check_dup_id_hint(text, builder->rules->tree, &st_unit_type_element,
                                                 _("Say which of their types it stands for."));

    st_forces_row_report(&builder->row, ST_ERROR, _("The rules have no unit type “%s”. %s"), shown,
                         hint);
  }
  return match->id;
}

/* With no column of types, a name such as "Sherman tank" tells it. */
static const char *
get_type_text(const StBuilder *builder)
{
  const StSpreadsheet *sheet = builder->sheet;
  const char *name = CELL(builder, NAME);

  if (st_forces_row_has(&builder->row, ST_FORCES_TYPE))
    return CELL(builder, TYPE);
  if (st_spreadsheet_get_type(sheet, name))
    return name;
  if (st_spreadsheet_get_type(sheet, "") || st_spreadsheet_get_type(sheet, ST_FORCES_ANY) ||
      builder->plan->types->len >= MOST_TYPES - 1)
    return "";

  StId guess = st_forces_guess_counter_type(builder->rules, name);

  return guess && guess != st_forces_usual_type(builder->rules) ? name : "";
}

/* The unit or fake that the row updates, or NULL. */
static StPiece *
find_old_counter(const StBuilder *builder)
{
  StPiece *old = st_builder_find_old(builder, &st_unit_element, ST_FORCES_ID);

  return old ? old : st_builder_find_old(builder, &st_fake_element, ST_FORCES_ID);
}

static void
put_counter(StBuilder *builder, StSide *side, StId type)
{
  StPiece *old = find_old_counter(builder);
  gboolean is_fake = g_strcmp0(type, ST_FORCES_FAKE) == 0;

  if (old && (st_node_enclosing(old, &st_side_element) != side ||
              ST_IS(old, st_fake_element) != is_fake)) {
    st_forces_row_report(&builder->row, ST_WARNING,
                         _("The id “%s” is that of another side’s counter, or of another kind, so "
                           "this row adds a new one."),
                         old->id);
    old = NULL;
  }
  if (old)
    st_builder_update_side(builder, side);
  if (is_fake)
    st_builder_put_fake(builder, side, old);
  else if (old || *CELL(builder, NAME))
    st_builder_put_unit(builder, side, type, (StUnit *)old);
  else if (st_forces_row_has(&builder->row, ST_FORCES_NAME))
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("This unit has no name. Give it one, or remove the row."));
  else
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("This row has no name, and no id of a unit in the scenario."));
}

/* "Rifle squad 4": they count on from those of the rows above, and of the scenario. */
static char *
dup_numbered_name(StBuilder *builder, const StSide *side, const char *name)
{
  const StPiece *old = find_old_counter(builder);
  g_autofree char *key = st_builder_dup_key("copies", side, name);
  gpointer counter = (gpointer)g_intern_string(key);
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(builder->counts, counter));
  char *numbered = NULL;
  gconstpointer holder;

  do {
    g_free(numbered);
    numbered = g_strdup_printf("%s %u", name, ++number);
    holder = st_builder_look_up(builder, "unit", side, numbered);
  } while (holder && holder != old);
  g_hash_table_insert(builder->counts, counter, GUINT_TO_POINTER(number));
  return numbered;
}

static void
put_counters(StBuilder *builder, StSide *side)
{
  int quantity = st_forces_row_take_quantity(&builder->row);
  g_autofree char *name = g_strdup(CELL(builder, NAME));
  g_autofree char *id = g_strdup(CELL(builder, ID));

  if (quantity == 0) {
    st_forces_row_report(&builder->row, ST_WARNING,
                         _("This row’s quantity is 0, so it is left out."));
    return;
  }

  const StPiece *old = *CELL(builder, TYPE) ? NULL : find_old_counter(builder);
  StId type = !old                          ? find_type(builder, get_type_text(builder))
              : ST_IS(old, st_unit_element) ? ((const StUnit *)old)->type
                                            : ST_FORCES_FAKE;
  guint problems = builder->plan->problems->len;

  for (builder->copy = 0; builder->copy < (guint)quantity; builder->copy++) {
    if (builder->copy > 0 && id[strspn(id, "0123456789.,")]) {
      g_free(CELL(builder, ID));
      CELL(builder, ID) = g_strdup_printf("%s-%u", id, builder->copy + 1);
    }
    if (quantity > 1 && *name) {
      g_free(CELL(builder, NAME));
      CELL(builder, NAME) = dup_numbered_name(builder, side, name);
    }
    put_counter(builder, side, type);
    /* What is wrong with the row is said once. */
    if (builder->copy == 0)
      problems = builder->plan->problems->len;
    else
      g_ptr_array_set_size(builder->plan->problems, (int)problems);
  }
  builder->copy = 0;
}

static void
head_side(StBuilder *builder, const char *text, gboolean is_headed)
{
  if (is_headed || (builder->platoon_is_used && !g_str_equal(text, builder->side_above)))
    replace_text(&builder->platoon_above, "");
  builder->side_is_headed =
      is_headed || (builder->side_is_headed && g_str_equal(text, builder->side_above));
  replace_text(&builder->side_above, text);
}

static void
head_platoon(StBuilder *builder, const char *text)
{
  replace_text(&builder->platoon_above, text);
  builder->platoon_is_used = FALSE;
}

/* FALSE if the row is a unit after all. */
static gboolean
read_heading(StBuilder *builder, const StHeading *heading)
{
  const StSpreadsheet *sheet = builder->sheet;
  g_autofree char *side = st_spreadsheet_dup_cell(sheet, heading->row, ST_FORCES_SIDE);
  g_autofree char *shown = st_text_dup_excerpt(heading->text);
  StForcesMatch *match;
  gboolean is_first =
      st_builder_count_match(builder, builder->plan->headings, heading->text, &match);

  match->id = g_intern_static_string(st_forces_heading_kinds[heading->kind]);
  match->is_guess = heading->in_doubt;
  if (heading->in_doubt && is_first)
    st_problems_add(builder->plan->problems, ST_WARNING, sheet->file, heading->row->line,
                    heading->kind == ST_HEADING_SIDE
                        ? _("“%s” stands alone in its row, and is taken for the name of a side.")
                    : heading->kind == ST_HEADING_PLATOON
                        ? _("“%s” stands alone in its row, and is taken for the name of a platoon.")
                        : _("“%s” stands alone in its row, and is taken for a unit."),
                    shown);
  if (heading->kind == ST_HEADING_SIDE)
    head_side(builder, heading->text, TRUE);
  if (heading->kind == ST_HEADING_PLATOON) {
    if (heading->nation || (*side && !strstr(side, heading->text)))
      head_side(builder, heading->nation ? heading->nation : side, TRUE);
    head_platoon(builder, heading->text);
  }
  return heading->kind != ST_HEADING_UNIT;
}

static gboolean
gives_only_groups(const StBuilder *builder)
{
  for (guint column = ST_FORCES_NAME; column <= ST_FORCES_QUANTITY; column++)
    if (*builder->row.cells[column])
      return FALSE;
  if (*CELL(builder, ID))
    return st_forces_row_has(&builder->row, ST_FORCES_NAME) && !find_old_counter(builder);
  return TRUE;
}

/* A cell that is merged down a spreadsheet's rows is saved as CSV in the first alone. */
static void
take_groups_from_above(StBuilder *builder)
{
  const StCsvRow *row = builder->row.row;
  gboolean names_platoon =
      *st_csv_row_get(row, (guint)builder->sheet->sources[ST_FORCES_PLATOON]) != '\0';

  if (*CELL(builder, SIDE))
    head_side(builder, CELL(builder, SIDE), FALSE);
  if (names_platoon)
    head_platoon(builder, builder->platoons_run_down ? CELL(builder, PLATOON) : "");
  else
    replace_text(&CELL(builder, PLATOON), builder->platoon_above);
  builder->platoon_is_used = TRUE;
}

/* The enemy's rows in a side's export have other ids than his units, and none of their secrets. */
static gboolean
is_only_a_sighting(StBuilder *builder)
{
  const StSide *side = st_builder_look_up(builder, "side", NULL, CELL(builder, SIDE));

  if (!*CELL(builder, SEEN_BY) || !st_spreadsheet_is_export(builder->sheet) || !side ||
      st_forces_plan_adds(builder->plan, side) || builder->sheet->only_adds)
    return FALSE;
  builder->plan->n_sightings += *CELL(builder, NAME) != '\0';
  return TRUE;
}

static StSide *
find_side(StBuilder *builder)
{
  const StPiece *old = *builder->side_above ? NULL : find_old_counter(builder);

  if (old)
    return st_node_enclosing(old, &st_side_element);
  if (!*CELL(builder, SIDE) && *builder->side_above && !builder->side_inherited &&
      !builder->side_is_headed) {
    builder->side_inherited = TRUE;
    st_forces_row_report(
        &builder->row, ST_WARNING,
        _("This row gives no side, so it joins the side above, as do any like it."));
  }
  return st_builder_find_side(builder, builder->side_above);
}

/* A unit whose name is merged over several rows has a weapon in each. */
static gboolean
continues_unit(const StBuilder *builder)
{
  return builder->last_unit && st_forces_row_continues(&builder->row, ST_FORCES_NAME) &&
         (!*CELL(builder, TYPE) || st_forces_row_continues(&builder->row, ST_FORCES_TYPE));
}

static void
read_row(StBuilder *builder)
{
  if (gives_only_groups(builder)) {
    if (!*CELL(builder, SIDE) || !*CELL(builder, PLATOON)) {
      st_forces_row_report(&builder->row, ST_WARNING,
                           _("This row names no unit, so it is left out."));
      take_groups_from_above(builder);
    } else {
      head_side(builder, CELL(builder, SIDE), TRUE);
      head_platoon(builder, CELL(builder, PLATOON));
    }
    return;
  }
  take_groups_from_above(builder);
  if (continues_unit(builder)) {
    if (!st_forces_row_continues(&builder->row, ST_FORCES_WEAPONS))
      st_forces_row_add_weapons(&builder->row, builder->rules, builder->last_unit);
    st_forces_row_report(&builder->row, ST_WARNING,
                         _("This row’s name is merged with the one above, so only its weapons are "
                           "read, for that unit."));
    return;
  }
  if (is_only_a_sighting(builder))
    return;

  StSide *side = find_side(builder);

  if (g_str_equal(CELL(builder, TYPE), ST_FORCES_BARE_HIP))
    st_builder_put_bare_hip(builder, side);
  else if (!st_builder_read_group(builder, side))
    put_counters(builder, side);
}

static void
register_side(StBuilder *builder, StSide *side)
{
  g_autoptr(GHashTable) labels = st_forces_dup_group_labels(side);

  ST_EACH_BELOW(node, side) {
    StId id = st_node_id(node);
    g_autofree char *number =
        ST_IS(node, st_hip_element) ? g_strdup_printf("%d", ((StPiece *)node)->number) : NULL;

    builder->n_pieces += st_node_is_piece(node);
    if (!id)
      continue;
    g_hash_table_insert(builder->old_nodes, (gpointer)id, node);
    if (ST_IS(node, st_unit_element)) {
      st_builder_register(builder, "unit", side, id, node);
      st_builder_register(builder, "unit", side, st_node_name(node), node);
    } else if (number) {
      st_builder_register(builder, "hip", side, number, node);
    } else if (ST_IS(node, st_zone_element)) {
      st_builder_register(builder, "zone", side, id, node);
      st_builder_register(builder, "zone", side,
                          ((StZone *)node)->name ? ((StZone *)node)->name : id, node);
    } else if (g_hash_table_contains(labels, id)) {
      st_builder_register(builder, node->element->name, side, g_hash_table_lookup(labels, id),
                          node);
    }
  }
  ST_EACH_CHILD(child, side)
    if (g_hash_table_contains(labels, st_node_id(child)))
      st_builder_register(builder, child->element->name, side, st_node_id(child), child);
}

/* An id counts for more than a name, and a name for more than a nation. */
static void
register_scenario(StBuilder *builder, const StScenario *into)
{
  ST_EACH_BELOW(node, into)
    g_hash_table_add(builder->ids, (gpointer)st_node_id(node));
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element) {
    register_side(builder, side);
    st_builder_register(builder, "side", NULL, side->id, side);
  }
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element)
    st_builder_register(builder, "side", NULL, st_node_name(side), side);
  ST_EACH(StSide, side, builder->plan->scenario, st_side_element)
    if (side->nation)
      st_builder_register(builder, "side", NULL, side->nation, side);
}

static gboolean
is_within_limits(const StBuilder *builder)
{
  if (builder->n_pieces > ST_MAX_COUNTERS ||
      g_hash_table_size(builder->plan->added) > 3 * ST_MAX_COUNTERS)
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("The scenario passes the limit of %d counters."), ST_MAX_COUNTERS);
  else if (builder->plan->sides->len > MOST_SIDES || builder->plan->types->len > MOST_TYPES)
    st_forces_row_report(&builder->row, ST_ERROR,
                         _("The table passes the limit of %d sides or %d types. Check which "
                           "columns they are read from."),
                         MOST_SIDES, MOST_TYPES);
  else
    return builder->plan->problems->len <= ST_MAX_PROBLEMS ||
           st_problems_count(builder->plan->problems, ST_ERROR) == 0;
  return FALSE;
}

/* A workbook may have a sheet for each side. */
static void
start_with_sheet_s_name(StBuilder *builder)
{
  const StTable *table = builder->sheet->workbook->pdata[builder->sheet->table];

  if (!st_forces_row_has(&builder->row, ST_FORCES_SIDE) &&
      st_forces_names_side(table->name, builder->plan->scenario, builder->rules))
    head_side(builder, table->name, TRUE);
}

static void
read_rows(StBuilder *builder)
{
  const StSpreadsheet *sheet = builder->sheet;
  g_autoptr(GArray) headings =
      st_forces_dup_headings(sheet, builder->plan->scenario, builder->rules);
  guint next = 0;

  start_with_sheet_s_name(builder);
  st_forces_row_survey_hiding(&builder->row);
  builder->platoons_run_down = st_forces_platoons_run_down(sheet);
  if (builder->platoons_run_down)
    st_problems_add(
        builder->plan->problems, ST_WARNING, sheet->file, sheet->header ? sheet->header->line : 0,
        _("Each platoon is named only once, so the rows under it join it. Write “-” for "
          "a unit that is in none."));
  for (guint i = 0; i < sheet->csv->n_rows; i++) {
    const StCsvRow *row = &sheet->csv->rows[i];
    const StHeading *heading =
        next < headings->len ? &g_array_index(headings, StHeading, next) : NULL;

    if (heading && heading->row == row) {
      next++;
      if (read_heading(builder, heading))
        continue;
    }
    if (i < sheet->first_row || !st_forces_row_load(&builder->row, row))
      continue;
    read_row(builder);
    if (!is_within_limits(builder))
      break;
  }
}

void
st_forces_build(StForcesPlan *plan, const StSpreadsheet *sheet, const StScenario *into,
                const StRuleset *rules)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) declared = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) old_nodes = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) originals = st_forces_dup_by_id(into);
  g_autoptr(GHashTable) deserted = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) carriers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  StBuilder builder = {.plan = plan,
                       .sheet = sheet,
                       .rules = rules,
                       .row = {.sheet = sheet, .problems = plan->problems},
                       .side_above = g_strdup(""),
                       .platoon_above = g_strdup(""),
                       .ids = ids,
                       .counts = counts,
                       .named = named,
                       .declared = declared,
                       .old_nodes = old_nodes,
                       .originals = originals,
                       .deserted = deserted,
                       .carriers = carriers};

  if (into)
    register_scenario(&builder, into);
  if (st_forces_row_survey_places(&builder.row, st_scenario_map(plan->scenario)))
    read_rows(&builder);
  st_builder_finish_counters(&builder);
  st_forces_row_clear(&builder.row);
  g_free(builder.side_above);
  g_free(builder.platoon_above);
}
