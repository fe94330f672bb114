#include "import/ground/osm-objects.h"

#include "base/limits.h"
#include "import/ground/ring-joiner.h"

#include <glib/gi18n.h>
#include <stdlib.h>

StOsmObjects
st_osm_objects_new(void)
{
  return (StOsmObjects){g_array_new(FALSE, FALSE, sizeof(StOsmNode)),
                        g_array_new(FALSE, FALSE, sizeof(StOsmNode)),
                        g_array_new(FALSE, FALSE, sizeof(StOsmWay)),
                        g_array_new(FALSE, FALSE, sizeof(StOsmMember)),
                        g_array_new(FALSE, FALSE, sizeof(StOsmMultipolygon)),
                        g_array_new(FALSE, FALSE, sizeof(StTagMatch))};
}

void
st_osm_objects_clear(StOsmObjects *objects)
{
  g_array_unref(objects->nodes);
  g_array_unref(objects->corners);
  g_array_unref(objects->ways);
  g_array_unref(objects->members);
  g_array_unref(objects->multipolygons);
  g_array_unref(objects->meanings);
}

/* Nodes and ways both start with their id. */
static int
compare_ids(gconstpointer first, gconstpointer second)
{
  gint64 a = *(const gint64 *)first, b = *(const gint64 *)second;

  return (a > b) - (a < b);
}

static void
sort_by_id(GArray *array)
{
  gsize size = g_array_get_element_size(array);

  for (gsize i = 1; i < array->len; i++) {
    if (compare_ids(array->data + (i - 1) * size, array->data + i * size) > 0) {
      g_array_sort(array, compare_ids);
      return;
    }
  }
}

static gpointer
find(GArray *array, gint64 id)
{
  return array->len > 0
             ? bsearch(&id, array->data, array->len, g_array_get_element_size(array), compare_ids)
             : NULL;
}

/* Overpass may give a way twice, once without tags or without nodes. */
static void
merge_repeated_ways(GArray *ways)
{
  guint kept = 0;

  for (guint i = 0; i < ways->len; i++) {
    StOsmWay way = g_array_index(ways, StOsmWay, i);
    StOsmWay *last = kept > 0 ? &g_array_index(ways, StOsmWay, kept - 1) : NULL;

    if (!last || last->id != way.id || way.id == 0) {
      g_array_index(ways, StOsmWay, kept++) = way;
      continue;
    }
    last->meaning = way.meaning ? way.meaning : last->meaning;
    last->corners = way.corners.n > 0 ? way.corners : last->corners;
  }
  g_array_set_size(ways, kept);
}

/* Fills `fixes`, with an unset one for each absent node, and returns how many those are. */
static guint
locate(const StOsmObjects *objects, StIndexRange corners, GArray *fixes)
{
  guint absent = 0;

  g_array_set_size(fixes, corners.n);
  for (guint i = 0; i < corners.n; i++) {
    const StOsmNode *corner = &g_array_index(objects->corners, StOsmNode, corners.first + i);
    const StOsmNode *node =
        st_fixed_place_is_set(corner->fix) ? corner : find(objects->nodes, corner->id);

    g_array_index(fixes, StFixedPlace, i) = node ? node->fix : ST_NO_FIXED_PLACE;
    absent += !node;
  }
  return absent;
}

static StTagMatch *
meaning_at(const StOsmObjects *objects, guint number)
{
  return &g_array_index(objects->meanings, StTagMatch, number - 1);
}

static gboolean
is_closed(const StOsmObjects *objects, StIndexRange corners)
{
  if (corners.n < 4)
    return FALSE;

  const StOsmNode *first = &g_array_index(objects->corners, StOsmNode, corners.first);
  const StOsmNode *last = first + corners.n - 1;

  return (first->id != 0 && first->id == last->id) ||
         (st_fixed_place_is_set(first->fix) && st_fixed_place_equal(first->fix, last->fix));
}

static void
add_way(const StOsmObjects *objects, const StOsmWay *way, StGeodata *geodata, GArray *scratch)
{
  StTagMatch meaning = *meaning_at(objects, way->meaning);
  guint absent = locate(objects, way->corners, scratch), first = geodata->parts->len, start = 0;
  const StFixedPlace *fixes = (const StFixedPlace *)(gconstpointer)scratch->data;
  gboolean closed = is_closed(objects, way->corners);

  if (!meaning.area && !meaning.line && !meaning.label)
    return;
  if (absent == 0) {
    st_geodata_add_part(geodata, fixes, scratch->len);
    st_geodata_add(geodata, &meaning, first, closed, FALSE);
    return;
  }
  if (meaning.area && closed) {
    g_autoptr(StRingJoiner) joiner = st_ring_joiner_new();

    st_ring_joiner_add(joiner, fixes, scratch->len, FALSE);
    st_ring_joiner_finish(joiner, geodata);
    st_geodata_add(geodata,
                   &(StTagMatch){meaning.area, .label = meaning.label, .name = meaning.name}, first,
                   TRUE, TRUE);
    if (!meaning.line)
      return;
    meaning.label = NULL;
    first = geodata->parts->len;
  }
  /* A line stops at each gap, since a short cut might run through anything. */
  for (guint i = 0; i <= scratch->len; i++) {
    if (i < scratch->len && st_fixed_place_is_set(fixes[i]))
      continue;
    if (i - start > 1)
      st_geodata_add_part(geodata, fixes + start, i - start);
    start = i + 1;
  }
  st_geodata_add(geodata, &meaning, first, FALSE, TRUE);
}

/* Older data has the tags on the outer way, and sometimes again on the holes. */
static void
take_area_from_way(StTagMatch *whole, StTagMatch *way, gboolean inner, gboolean untagged)
{
  if (untagged && !inner && !whole->area)
    whole->area = way->area;
  if (way->area == whole->area && (untagged || !inner))
    way->area = NULL;
}

/* Returns how many corners it went through. */
static gsize
add_multipolygon(const StOsmObjects *objects, const StOsmMultipolygon *relation, StGeodata *geodata,
                 GArray *scratch)
{
  g_autoptr(StRingJoiner) joiner = st_ring_joiner_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
  StTagMatch meaning =
      relation->meaning ? *meaning_at(objects, relation->meaning) : (StTagMatch){0};
  guint first = geodata->parts->len;
  gboolean partial = FALSE;
  gsize work = 0;

  for (guint i = 0; i < relation->members.n; i++) {
    StOsmMember *member =
        &g_array_index(objects->members, StOsmMember, relation->members.first + i);
    const StOsmWay *way = member->id != 0 ? find(objects->ways, member->id) : NULL;
    StIndexRange corners = way && member->corners.n == 0 ? way->corners : member->corners;

    if (member->id != 0 && !g_hash_table_add(seen, &member->id))
      continue;
    if (way && way->meaning)
      take_area_from_way(&meaning, meaning_at(objects, way->meaning), member->inner,
                         !relation->meaning);
    partial |= locate(objects, corners, scratch) > 0 || corners.n == 0;
    st_ring_joiner_add(joiner, (const StFixedPlace *)(gconstpointer)scratch->data, corners.n,
                       member->inner);
    work += corners.n;
  }
  if (meaning.area || meaning.line || meaning.label) {
    partial |= !st_ring_joiner_finish(joiner, geodata);
    /* A guessed edge may bound a wood, but it is no hedge. */
    if (partial && meaning.area)
      meaning.line = meaning.bridge = NULL;
    st_geodata_add(geodata, &meaning, first, TRUE, partial);
  }
  return work;
}

void
st_osm_objects_assemble(StOsmObjects *objects, StGeodata *geodata, StImportStream *stream)
{
  g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(StFixedPlace));
  gsize work = 0;

  sort_by_id(objects->nodes);
  sort_by_id(objects->ways);
  merge_repeated_ways(objects->ways);
  for (guint i = 0; i < objects->multipolygons->len && !st_import_stream_has_failed(stream); i++) {
    work += add_multipolygon(objects, &g_array_index(objects->multipolygons, StOsmMultipolygon, i),
                             geodata, scratch);
    if (work > ST_MAX_IMPORT_POINTS)
      st_import_stream_report(
          stream, ST_ERROR, 0,
          _("The file passes the limit of %d points. Cut out a smaller part of the map."),
          ST_MAX_IMPORT_POINTS);
  }
  for (guint i = 0; i < objects->ways->len && !st_import_stream_has_failed(stream); i++)
    if (g_array_index(objects->ways, StOsmWay, i).meaning)
      add_way(objects, &g_array_index(objects->ways, StOsmWay, i), geodata, scratch);
}
