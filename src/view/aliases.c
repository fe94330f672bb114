#include "view/aliases.h"

#include "model/grid.h"
#include "model/markers.h"

/* Counters that look alike. The first `settled` of the true ids go with the aliases in order. */
typedef struct {
  StIds ids, aliases;
  guint settled;
} Run;

struct StAliases {
  GPtrArray *runs;
  GHashTable *by_id, *by_alias; /* to Run */
  GHashTable *taken;
  GHashTable *stems; /* how many names each has begun */
  guint flags, units, markers;
};

static void
run_free(gpointer data)
{
  Run *run = data;

  g_free(run->ids.items);
  g_free(run->aliases.items);
  g_free(run);
}

StAliases *
st_aliases_new(const StScenario *scenario, const StSide *viewer)
{
  StAliases *aliases = g_new0(StAliases, 1);

  aliases->runs = g_ptr_array_new_with_free_func(run_free);
  aliases->by_id = g_hash_table_new(NULL, NULL);
  aliases->by_alias = g_hash_table_new(NULL, NULL);
  aliases->taken = g_hash_table_new(NULL, NULL);
  aliases->stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  ST_EACH_CHILD(child, scenario)
    if (!ST_IS(child, st_marker_element) || !((const StMarker *)child)->hidden)
      g_hash_table_add(aliases->taken, (gpointer)st_node_id(child));
  ST_EACH_BELOW(own, viewer)
    g_hash_table_add(aliases->taken, (gpointer)st_node_id(own));
  return aliases;
}

void
st_aliases_free(StAliases *aliases)
{
  g_ptr_array_unref(aliases->runs);
  g_hash_table_unref(aliases->by_id);
  g_hash_table_unref(aliases->by_alias);
  g_hash_table_unref(aliases->taken);
  g_hash_table_unref(aliases->stems);
  g_free(aliases);
}

static StId
next_alias(StAliases *aliases, const StPiece *piece)
{
  guint *count = ST_IS(piece, st_flag_element)   ? &aliases->flags
                 : ST_IS(piece, st_unit_element) ? &aliases->units
                                                 : &aliases->markers;
  StId alias;

  do {
    char text[32];

    g_snprintf(text, sizeof text, "%s-%u", piece->node.element->name, ++*count);
    alias = g_intern_string(text);
  } while (g_hash_table_contains(aliases->taken, alias));
  return alias;
}

/* Units come before flags, and the ids play no part. */
static int
compare_looks(gconstpointer first, gconstpointer second)
{
  StPiece *a = *(StPiece *const *)first, *b = *(StPiece *const *)second;
  StId id = a->id;

  if (a->node.element != b->node.element)
    return ST_IS(a, st_unit_element) ? -1 : 1;
  a->id = b->id;

  int order = st_node_compare(a, b);

  a->id = id;
  return order;
}

static void
finish_name(StAliases *aliases, StUnit *unit)
{
  if (!unit->name || !g_str_has_suffix(unit->name, " "))
    return;

  char *stem = unit->name;
  int count = GPOINTER_TO_INT(g_hash_table_lookup(aliases->stems, stem));
  g_autofree char *letter = st_grid_dup_column_name(count);

  unit->name = g_strconcat(stem, letter, NULL);
  g_hash_table_insert(aliases->stems, stem, GINT_TO_POINTER(count + 1));
}

void
st_aliases_introduce(StAliases *aliases, GPtrArray *pieces)
{
  Run *run = NULL;

  g_ptr_array_sort(pieces, compare_looks);
  for (guint i = 0; i < pieces->len; i++) {
    StPiece *piece = pieces->pdata[i];

    if (!run || compare_looks(&pieces->pdata[i - 1], &pieces->pdata[i]) != 0) {
      run = g_new0(Run, 1);
      g_ptr_array_add(aliases->runs, run);
    }
    st_ids_append(&run->ids, piece->id);
    g_hash_table_insert(aliases->by_id, (gpointer)piece->id, run);
    piece->id = next_alias(aliases, piece);
    st_ids_append(&run->aliases, piece->id);
    g_hash_table_insert(aliases->by_alias, (gpointer)piece->id, run);
  }
  for (guint i = 0; i < pieces->len; i++)
    if (ST_IS(pieces->pdata[i], st_unit_element))
      finish_name(aliases, pieces->pdata[i]);
}

static guint
place_in(StIds list, StId id)
{
  guint place = 0;

  while (list.items[place] != id)
    place++;
  return place;
}

StId
st_aliases_peek(const StAliases *aliases, StId id)
{
  const Run *run = g_hash_table_lookup(aliases->by_id, id);

  if (!run)
    return NULL;

  guint place = place_in(run->ids, id);

  return run->aliases.items[MIN(place, run->settled)];
}

StId
st_aliases_get(StAliases *aliases, StId id)
{
  Run *run = g_hash_table_lookup(aliases->by_id, id);

  if (!run)
    return NULL;

  guint place = place_in(run->ids, id);

  if (place >= run->settled) {
    run->ids.items[place] = run->ids.items[run->settled];
    place = run->settled++;
    run->ids.items[place] = id;
  }
  return run->aliases.items[place];
}

StId
st_aliases_resolve(StAliases *aliases, StId alias)
{
  const Run *run = g_hash_table_lookup(aliases->by_alias, alias);

  return run ? run->ids.items[place_in(run->aliases, alias)] : alias;
}

gboolean
st_aliases_could_be(StId id)
{
  return g_str_has_prefix(id, "flag-") || g_str_has_prefix(id, "unit-") ||
         g_str_has_prefix(id, "marker-");
}

void
st_aliases_reserve(StAliases *aliases, StId id)
{
  g_hash_table_add(aliases->taken, (gpointer)id);
}
