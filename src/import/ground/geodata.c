#include "import/ground/geodata.h"

#include "base/text.h"

enum {
  MOST_UNKNOWN_TAGS = 1000,
  BRIDGE_MARGIN = 2,
  SAMPLES = 200
};

StGeodata *
st_geodata_new(void)
{
  StGeodata *geodata = g_atomic_rc_box_new0(StGeodata);

  geodata->features = g_array_new(FALSE, FALSE, sizeof(StGeodataFeature));
  geodata->parts = g_array_new(FALSE, FALSE, sizeof(StIndexRange));
  geodata->fixes = g_array_new(FALSE, FALSE, sizeof(StFixedPlace));
  geodata->bounds = g_array_new(FALSE, FALSE, sizeof(StFixedPlace));
  geodata->names = g_string_chunk_new(4096);
  geodata->unknown_tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return geodata;
}

StGeodata *
st_geodata_ref(StGeodata *geodata)
{
  return g_atomic_rc_box_acquire(geodata);
}

static void
clear(gpointer data)
{
  StGeodata *geodata = data;

  g_array_unref(geodata->features);
  g_array_unref(geodata->parts);
  g_array_unref(geodata->fixes);
  g_array_unref(geodata->bounds);
  g_string_chunk_free(geodata->names);
  g_hash_table_unref(geodata->unknown_tags);
}

void
st_geodata_unref(StGeodata *geodata)
{
  g_atomic_rc_box_release_full(geodata, clear);
}

void
st_geodata_add_part(StGeodata *geodata, const StFixedPlace *fixes, guint n)
{
  StIndexRange part = {geodata->fixes->len, 0};
  StFixedPlace last = ST_NO_FIXED_PLACE;

  for (guint i = 0; i < n; i++) {
    if (!st_fixed_place_is_set(fixes[i]) || st_fixed_place_equal(fixes[i], last))
      continue;
    last = fixes[i];
    g_array_append_val(geodata->fixes, last);
    part.n++;
  }
  if (part.n > 0)
    g_array_append_val(geodata->parts, part);
}

static void
add_feature(StGeodata *geodata, StGeodataFeature feature, const StTagRule *rule, double width)
{
  feature.shape = rule->shape;
  feature.terrain = rule->terrain;
  feature.label_size = rule->label_size;
  feature.width = width;
  geodata->n_untagged += !rule->terrain && rule->shape != ST_TAGGED_LABEL;
  g_array_append_val(geodata->features, feature);
}

/* NAN if neither it nor what it carries has a width of its own. */
static double
bridge_width(const StTagMatch *meaning)
{
  double widest = st_element_field(&st_line_element, "width")->type->max;

  if (!isnan(meaning->bridge->width))
    return meaning->bridge->width;
  return meaning->width + BRIDGE_MARGIN > widest ? widest : meaning->width + BRIDGE_MARGIN;
}

void
st_geodata_add(StGeodata *geodata, const StTagMatch *meaning, guint first_part, gboolean closed,
               gboolean partial)
{
  StGeodataFeature feature = {.partial = partial,
                              .parts = {first_part, geodata->parts->len - first_part}};

  if (feature.parts.n == 0 || (!closed && !meaning->line && !meaning->label)) {
    geodata->omitted[ST_OMITTED_INCOMPLETE]++;
    return;
  }
  if (meaning->area && closed)
    add_feature(geodata, feature, meaning->area, NAN);
  if (meaning->line)
    add_feature(geodata, feature, meaning->line, meaning->width);
  if (meaning->bridge)
    add_feature(geodata, feature, meaning->bridge, bridge_width(meaning));
  if (meaning->label) {
    g_autofree char *name =
        g_strstrip(g_strdelimit(st_text_dup_clean(meaning->name), "\t\r\n", ' '));

    feature.name = g_string_chunk_insert_const(geodata->names, name);
    if (*name)
      add_feature(geodata, feature, meaning->label, NAN);
  }
}

void
st_geodata_add_unknown(StGeodata *geodata, const StTags *tags)
{
  g_autofree char *tag = st_tags_dup_telling(tags);
  guint count = tag ? GPOINTER_TO_UINT(g_hash_table_lookup(geodata->unknown_tags, tag)) : 0;

  geodata->omitted[ST_OMITTED_NO_TERRAIN]++;
  if (tag && (count > 0 || g_hash_table_size(geodata->unknown_tags) < MOST_UNKNOWN_TAGS))
    g_hash_table_insert(geodata->unknown_tags, g_steal_pointer(&tag), GUINT_TO_POINTER(count + 1));
}

const StFixedPlace *
st_geodata_part(const StGeodata *geodata, guint part, guint *n)
{
  StIndexRange span = g_array_index(geodata->parts, StIndexRange, part);

  *n = span.n;
  return &g_array_index(geodata->fixes, StFixedPlace, span.first);
}

static double
distance(StPlace a, StPlace b)
{
  return st_fixed_place_rough_distance(st_place_to_fixed(a), st_place_to_fixed(b));
}

StFrame
st_geodata_extent(const StGeodata *geodata)
{
  const GArray *fixes = geodata->bounds->len > 0 ? geodata->bounds : geodata->fixes;
  StRect plain = ST_EMPTY_RECT, wrapped = ST_EMPTY_RECT;

  for (guint i = 0; i < fixes->len; i++) {
    StPlace place = st_place_from_fixed(g_array_index(fixes, StFixedPlace, i));
    StPoint at = {place.longitude, place.latitude};

    plain = st_rect_union(plain, st_rect_spanning(at, at));
    at.x += at.x < 0 ? 360 : 0;
    wrapped = st_rect_union(wrapped, st_rect_spanning(at, at));
  }

  /* Ground that straddles the 180th meridian is narrow only when measured across it. */
  StRect box = wrapped.x1 - wrapped.x0 < plain.x1 - plain.x0 - 1 ? wrapped : plain;
  StPoint middle = st_rect_centre(box);
  StPlace centre = {middle.y, remainder(middle.x, 360)};

  return (StFrame){centre, 2 * distance(centre, (StPlace){middle.y, remainder(box.x0, 360)}),
                   2 * distance(centre, (StPlace){box.y0, centre.longitude}), 0};
}

static StFixedPlace
sample(const StGeodata *geodata, guint i, guint n_samples)
{
  guint index = (guint)((guint64)i * geodata->features->len / MAX(n_samples, 1)), n;
  const StFixedPlace *fixes = st_geodata_part(
      geodata, g_array_index(geodata->features, StGeodataFeature, index).parts.first, &n);

  return fixes[n / 2];
}

StPlace
st_geodata_busy_place(const StGeodata *geodata)
{
  guint n = MIN(geodata->features->len, SAMPLES), best = 0, most = 0;

  for (guint i = 0; i < n; i++) {
    guint near = 0;

    for (guint k = 0; k < n; k++)
      near += st_fixed_place_rough_distance(sample(geodata, i, n), sample(geodata, k, n)) <
              ST_USUAL_TABLE_METRES / 2.0;
    if (near > most) {
      most = near;
      best = i;
    }
  }
  return st_place_from_fixed(sample(geodata, best, n));
}
