#include "import/ground/summary.h"

#include "base/limits.h"
#include "base/text.h"
#include "import/ground/placing.h"
#include "model/relief.h"

#include <glib/gi18n.h>

enum {
  TAGS_NAMED = 5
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
    [ST_OMITTED_BY_CHOICE] = N_("By your choice"),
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
  const StSurvey *survey = &extract->survey;

  if (survey->heights) {
    g_autofree char *line = g_strdup_printf(
        _("Heights: %ld to %ld m"), lround(survey->range.lowest), lround(survey->range.highest));

    g_strv_builder_add(lines, line);
    add_count(lines, "", _("Contours"), survey->n_contours);
  }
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
    if (reason == ST_OMITTED_NO_TERRAIN && extract->omitted[reason] > 0)
      add_commonest_tags(lines, geodata->unknown_tags);
  }
  return g_strv_builder_end(lines);
}

static char *
dup_busy_place(const StExtract *extract, const StGeodata *geodata)
{
  const StMap *map = extract->map;

  return st_place_dup_text(
      st_geodata_busy_place(geodata, (StFrame){{0, 0}, map->width, map->height, map->angle}));
}

char *
st_extract_dup_fault(const StExtract *extract, const StGeodata *geodata)
{
  const guint *omitted = extract->omitted;

  if (extract->overfull)
    return g_strdup_printf(
        _("The table passes the limit of %d shapes or %d points. Make it smaller."),
        ST_MAX_IMPORT_SHAPES, ST_MAX_IMPORT_TABLE_POINTS);
  if (extract->survey.damage)
    return g_strdup(extract->survey.damage);
  if (extract->map->node.first || extract->survey.heights)
    return NULL;
  if (omitted[ST_OMITTED_UNTAGGED] > 0)
    return g_strdup(_("The features have no tags. Say which terrain they are."));
  if (omitted[ST_OMITTED_NOT_IN_RULES] > 0)
    return g_strdup(_("The rules have none of the terrain that is on this table."));
  if (omitted[ST_OMITTED_BY_CHOICE] > 0 && omitted[ST_OMITTED_OUTSIDE] == 0)
    return g_strdup(_("Everything is left out."));
  if (omitted[ST_OMITTED_OUTSIDE] == 0 && !st_geodata_is_only_heights(geodata))
    return g_strdup(
        _("The file has nothing usable: its features are too small, tangled or incomplete."));

  g_autofree char *place = dup_busy_place(extract, geodata);

  if (st_geodata_is_only_heights(geodata))
    return g_strdup_printf(_("The file has no heights for this table. Its middle is at %s."),
                           place);
  return g_strdup_printf(_("Nothing usable lies on the table. The file has ground around %s."),
                         place);
}

char *
st_extract_dup_gaps(const StExtract *extract, const StGeodata *geodata, const StMap *into)
{
  int percent = (int)ceil(extract->survey.missing * 100);

  if (percent == 0 || (geodata->grids->len == 0 && extract->survey.n_contours == 0))
    return NULL;
  if (!extract->survey.heights)
    return g_strdup(_("None of the heights lie on the table."));
  if (into && st_map_relief(into))
    return g_strdup_printf(_("No heights come in for %d%% of the table. Wide gaps keep the heights "
                             "that they had, and small ones are filled in."),
                           percent);
  return g_strdup_printf(_("No heights come in for %d%% of the table, so that part is filled in "
                           "from its edges."),
                         percent);
}
