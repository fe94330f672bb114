#include "import/ground/landscape.h"

#include "base/text.h"

enum {
  MOST_UNKNOWN_TAGS = 1000,
  BRIDGE_MARGIN = 2,
  SAMPLES = 200
};

StLandscape *
st_landscape_new(void)
{
  StLandscape *landscape = g_atomic_rc_box_new0(StLandscape);

  landscape->features = g_array_new(FALSE, FALSE, sizeof(StLandscapeFeature));
  landscape->parts = g_array_new(FALSE, FALSE, sizeof(StSpan));
  landscape->fixes = g_array_new(FALSE, FALSE, sizeof(StFix));
  landscape->bounds = g_array_new(FALSE, FALSE, sizeof(StFix));
  landscape->names = g_string_chunk_new(4096);
  landscape->unknown_tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return landscape;
}

StLandscape *
st_landscape_ref(StLandscape *landscape)
{
  return g_atomic_rc_box_acquire(landscape);
}

static void
clear(gpointer data)
{
  StLandscape *landscape = data;

  g_array_unref(landscape->features);
  g_array_unref(landscape->parts);
  g_array_unref(landscape->fixes);
  g_array_unref(landscape->bounds);
  g_string_chunk_free(landscape->names);
  g_hash_table_unref(landscape->unknown_tags);
}

void
st_landscape_unref(StLandscape *landscape)
{
  g_atomic_rc_box_release_full(landscape, clear);
}

void
st_landscape_add_part(StLandscape *landscape, const StFix *fixes, guint n)
{
  StSpan part = {landscape->fixes->len, 0};
  StFix last = ST_NO_FIX;

  for (guint i = 0; i < n; i++) {
    if (!st_fix_is_set(fixes[i]) || st_fix_equal(fixes[i], last))
      continue;
    last = fixes[i];
    g_array_append_val(landscape->fixes, last);
    part.n++;
  }
  if (part.n > 0)
    g_array_append_val(landscape->parts, part);
}

static void
add_feature(StLandscape *landscape, StLandscapeFeature feature, const StTagRule *rule, double width)
{
  feature.shape = rule->shape;
  feature.terrain = rule->terrain;
  feature.label_size = rule->label_size;
  feature.width = width;
  landscape->n_untagged += !rule->terrain && rule->shape != ST_TAGGED_LABEL;
  g_array_append_val(landscape->features, feature);
}

/* NAN if neither it nor what it carries has a width of its own. */
static double
bridge_width(const StMeaning *meaning)
{
  double widest = st_element_field(&st_line_element, "width")->type->max;

  if (!isnan(meaning->bridge->width))
    return meaning->bridge->width;
  return meaning->width + BRIDGE_MARGIN > widest ? widest : meaning->width + BRIDGE_MARGIN;
}

void
st_landscape_add(StLandscape *landscape, const StMeaning *meaning, guint first_part,
                 gboolean closed, gboolean partial)
{
  StLandscapeFeature feature = {.partial = partial,
                                .parts = {first_part, landscape->parts->len - first_part}};

  if (feature.parts.n == 0 || (!closed && !meaning->line && !meaning->label)) {
    landscape->omitted[ST_OMITTED_INCOMPLETE]++;
    return;
  }
  if (meaning->area && closed)
    add_feature(landscape, feature, meaning->area, NAN);
  if (meaning->line)
    add_feature(landscape, feature, meaning->line, meaning->width);
  if (meaning->bridge)
    add_feature(landscape, feature, meaning->bridge, bridge_width(meaning));
  if (meaning->label) {
    g_autofree char *name =
        g_strstrip(g_strdelimit(st_text_dup_clean(meaning->name), "\t\r\n", ' '));

    feature.name = g_string_chunk_insert_const(landscape->names, name);
    if (*name)
      add_feature(landscape, feature, meaning->label, NAN);
  }
}

void
st_landscape_add_unknown(StLandscape *landscape, const StTags *tags)
{
  g_autofree char *tag = st_tags_dup_telling(tags);
  guint count = tag ? GPOINTER_TO_UINT(g_hash_table_lookup(landscape->unknown_tags, tag)) : 0;

  landscape->omitted[ST_OMITTED_NO_TERRAIN]++;
  if (tag && (count > 0 || g_hash_table_size(landscape->unknown_tags) < MOST_UNKNOWN_TAGS))
    g_hash_table_insert(landscape->unknown_tags, g_steal_pointer(&tag),
                        GUINT_TO_POINTER(count + 1));
}

const StFix *
st_landscape_part(const StLandscape *landscape, guint part, guint *n)
{
  StSpan span = g_array_index(landscape->parts, StSpan, part);

  *n = span.n;
  return &g_array_index(landscape->fixes, StFix, span.first);
}

static double
distance(StPlace a, StPlace b)
{
  return st_fix_rough_distance(st_place_fix(a), st_place_fix(b));
}

StFrame
st_landscape_extent(const StLandscape *landscape)
{
  const GArray *fixes = landscape->bounds->len > 0 ? landscape->bounds : landscape->fixes;
  StRect plain = ST_EMPTY_RECT, wrapped = ST_EMPTY_RECT;

  for (guint i = 0; i < fixes->len; i++) {
    StPlace place = st_fix_place(g_array_index(fixes, StFix, i));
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

static StFix
sample(const StLandscape *landscape, guint i, guint n_samples)
{
  guint index = (guint)((guint64)i * landscape->features->len / MAX(n_samples, 1)), n;
  const StFix *fixes = st_landscape_part(
      landscape, g_array_index(landscape->features, StLandscapeFeature, index).parts.first, &n);

  return fixes[n / 2];
}

StPlace
st_landscape_busy_place(const StLandscape *landscape)
{
  guint n = MIN(landscape->features->len, SAMPLES), best = 0, most = 0;

  for (guint i = 0; i < n; i++) {
    guint near = 0;

    for (guint k = 0; k < n; k++)
      near += st_fix_rough_distance(sample(landscape, i, n), sample(landscape, k, n)) <
              ST_USUAL_TABLE_METRES / 2.0;
    if (near > most) {
      most = near;
      best = i;
    }
  }
  return st_fix_place(sample(landscape, best, n));
}
