#include "import/ground/summary.h"

#include "base/limits.h"
#include "base/text.h"

#include <glib/gi18n.h>

enum {
  TAGS_NAMED = 5,
  FEW_FEATURES = 10
};

static const char *const reasons[ST_N_OMISSIONS] = {
    [ST_OMITTED_OUTSIDE] = N_("Off the table"),
    [ST_OMITTED_SMALL] = N_("Too small to show"),
    [ST_OMITTED_NO_TERRAIN] = N_("Not terrain"),
    [ST_OMITTED_UNTAGGED] = N_("Without tags, and no terrain chosen"),
    [ST_OMITTED_NOT_IN_RULES] = N_("Terrain that the rules lack"),
    [ST_OMITTED_INCOMPLETE] = N_("Incomplete in the file"),
    [ST_OMITTED_TANGLED] = N_("Too tangled"),
    [ST_OMITTED_DELETED] = N_("Marked as deleted"),
    [ST_OMITTED_REPEATED] = N_("Repeated"),
};

static void
add_count(GStrvBuilder *lines, const char *indent, const char *what, guint count)
{
  /* Translators: a kind of map feature, and how many there are. */
  g_autofree char *item = g_strdup_printf(_("%s: %u"), what, count);
  g_autofree char *line = g_strconcat(indent, item, NULL);

  if (count > 0)
    g_strv_builder_add(lines, line);
}

GStrv
st_extract_dup_taken(const StExtract *extract, const StRuleset *rules)
{
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();

  ST_EACH(const StTerrain, terrain, rules->tree, st_terrain_element) {
    StId id = st_node_id(terrain);
    guint count = 0;

    ST_EACH_CHILD(child, extract->map)
      count += st_node_is_terrain(child) && ((const StShape *)child)->terrain == id;
    add_count(lines, "", st_rules_entry_name(terrain), count);
  }
  add_count(lines, "", _("Place names"), st_node_count(extract->map, &st_label_element));
  add_count(lines, "", _("Of these, only partly in the file"), extract->n_partial);
  return g_strv_builder_end(lines);
}

static int
compare_tags(gconstpointer a, gconstpointer b, gpointer counts)
{
  guint first = GPOINTER_TO_UINT(g_hash_table_lookup(counts, a));
  guint second = GPOINTER_TO_UINT(g_hash_table_lookup(counts, b));

  return first != second ? (first < second) - (first > second) : strcmp(a, b);
}

static void
add_commonest_tags(GStrvBuilder *lines, GHashTable *counts)
{
  g_autoptr(GList) tags =
      g_list_sort_with_data(g_hash_table_get_keys(counts), compare_tags, counts);
  const GList *tag = tags;

  for (int i = 0; tag && i < TAGS_NAMED; i++, tag = tag->next) {
    g_autofree char *clean = g_strdelimit(st_text_dup_clean(tag->data), "\t\r\n", ' ');

    add_count(lines, "  ", clean, GPOINTER_TO_UINT(g_hash_table_lookup(counts, tag->data)));
  }
}

GStrv
st_extract_dup_omitted(const StExtract *extract, const StGeodata *geodata)
{
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();

  for (int reason = 0; reason < ST_N_OMISSIONS; reason++) {
    add_count(lines, "", _(reasons[reason]), extract->omitted[reason]);
    if (reason == ST_OMITTED_NO_TERRAIN)
      add_commonest_tags(lines, geodata->unknown_tags);
  }
  return g_strv_builder_end(lines);
}

char *
st_extract_dup_fault(const StExtract *extract, const StGeodata *geodata)
{
  const guint *omitted = extract->omitted;

  if (extract->overfull)
    return g_strdup_printf(
        _("The table passes the limit of %d shapes or %d points. Make it smaller."),
        ST_MAX_IMPORT_SHAPES, ST_MAX_IMPORT_TABLE_POINTS);
  if (extract->map->node.first)
    return NULL;
  if (omitted[ST_OMITTED_UNTAGGED] > 0)
    return g_strdup(_("The features have no tags. Say which terrain they are."));
  if (omitted[ST_OMITTED_NOT_IN_RULES] > 0)
    return g_strdup(_("The rules have none of the terrain that is on this table."));
  if (omitted[ST_OMITTED_OUTSIDE] == 0)
    return g_strdup(
        _("The file has nothing usable: its features are too small, tangled or incomplete."));

  g_autofree char *place = st_place_dup_text(st_geodata_busy_place(geodata));

  return g_strdup_printf(_("Nothing usable lies on the table. The file has ground around %s."),
                         place);
}

char *
st_extract_dup_hint(const StExtract *extract, const StGeodata *geodata)
{
  guint n = 0;

  ST_EACH_CHILD(child, extract->map)
    n++;
  if (n >= FEW_FEATURES || extract->omitted[ST_OMITTED_OUTSIDE] < FEW_FEATURES * n)
    return NULL;

  g_autofree char *place = st_place_dup_text(st_geodata_busy_place(geodata));

  return g_strdup_printf(_("The table is almost bare. The file has more ground around %s."), place);
}
