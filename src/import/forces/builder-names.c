#include "import/forces/builder-private.h"
#include "import/forces/words.h"
#include "model/value-text.h"

char *
st_builder_dup_key(const char *kind, const StSide *side, const char *name)
{
  g_autofree char *key = st_name_dup_key(name);

  return g_strjoin(" ", kind, side ? side->id : "", key, NULL);
}

gpointer
st_builder_look_up(const StBuilder *builder, const char *kind, const StSide *side, const char *name)
{
  g_autofree char *key = st_builder_dup_key(kind, side, name);

  return g_hash_table_lookup(builder->named, key);
}

void
st_builder_register(StBuilder *builder, const char *kind, const StSide *side, const char *name,
                    gpointer item)
{
  if (!st_builder_look_up(builder, kind, side, name))
    g_hash_table_insert(builder->named, st_builder_dup_key(kind, side, name), item);
}

/* `wish` if it is a valid id and free, or else one like the editor's: "us-unit-3". */
static StId
take_id(StBuilder *builder, const char *wish, const StSide *side, const StElement *element)
{
  g_autofree char *prefix =
      side ? g_utf8_substring(side->id, 0, MIN(g_utf8_strlen(side->id, -1), 16)) : NULL;
  g_autofree char *joined = prefix ? g_strconcat(prefix, "-", element->name, NULL) : NULL;
  StId stem = g_intern_string(joined ? joined : element->name), id = NULL;
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(builder->counts, stem));

  if (wish)
    st_value_parse(&st_id_type, &id, wish);
  while (!id || g_hash_table_contains(builder->ids, id)) {
    g_autofree char *numbered = g_strdup_printf("%s-%u", stem, ++number);

    id = g_intern_string(numbered);
  }
  g_hash_table_insert(builder->counts, (gpointer)stem, GUINT_TO_POINTER(number));
  g_hash_table_add(builder->ids, (gpointer)id);
  return id;
}

gpointer
st_builder_add(StBuilder *builder, gpointer parent, const StElement *element, const char *wish)
{
  StNode *node = st_node_add(parent, element);

  *(StId *)st_node_slot(node, st_element_field(element, "id")) =
      take_id(builder, wish, st_node_enclosing(parent, &st_side_element), element);
  node->line = builder->row.row->line;
  builder->n_pieces += st_node_is_piece(node);
  g_hash_table_add(builder->plan->added, node);
  return node;
}

gboolean
st_builder_count_match(StBuilder *builder, GPtrArray *matches, const char *text,
                       StForcesMatch **match)
{
  const char *kind = matches == builder->plan->types   ? "type-text"
                     : matches == builder->plan->sides ? "side-text"
                                                       : "heading-text";

  if (!(*match = st_builder_look_up(builder, kind, NULL, text))) {
    *match = g_memdup2(&(StForcesMatch){.text = g_strdup(text)}, sizeof **match);
    g_ptr_array_add(matches, *match);
    st_builder_register(builder, kind, NULL, text, *match);
  }
  return ++(*match)->n_rows == 1;
}

gpointer
st_builder_find_old(const StBuilder *builder, const StElement *element, StForcesColumn column)
{
  const char *id = builder->row.cells[column];
  StNode *node = *id && !builder->sheet->only_adds
                     ? g_hash_table_lookup(builder->old_nodes, g_intern_string(id))
                     : NULL;

  /* A row that was copied, id and all, is a further unit. */
  return ST_IS(node, *element) && !g_hash_table_contains(builder->plan->met, node) ? node : NULL;
}

gconstpointer
st_builder_original(const StBuilder *builder, gconstpointer node)
{
  return st_forces_plan_adds(builder->plan, node)
             ? NULL
             : g_hash_table_lookup(builder->originals, st_node_id(node));
}

void
st_builder_set_shared(StBuilder *builder, StForcesColumn column, gpointer node)
{
  gconstpointer original = st_builder_original(builder, node);

  if (!original) {
    if (*builder->row.cells[column])
      st_forces_row_set(&builder->row, column, node);
    return;
  }

  g_autoptr(StNode) read = st_node_copy_values(original);

  st_forces_row_set(&builder->row, column, read);
  if (st_node_compare_values(read, original) != 0)
    st_forces_row_set(&builder->row, column, node);
}
