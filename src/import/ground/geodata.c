#include "import/ground/geodata.h"

#include "base/arrays.h"
#include "base/text.h"

enum {
  MOST_UNKNOWN_TAGS = 1000,
  BRIDGE_MARGIN = 2
};

StGeodata *
st_geodata_new(void)
{
  StGeodata *geodata = g_atomic_rc_box_new0(StGeodata);

  geodata->features = g_array_new(FALSE, FALSE, sizeof(StGeodataFeature));
  geodata->parts = g_array_new(FALSE, FALSE, sizeof(StIndexRange));
  geodata->fixes = g_array_new(FALSE, FALSE, sizeof(StFixedPlace));
  geodata->bounds = g_array_new(FALSE, FALSE, sizeof(StFixedPlace));
  geodata->grids = g_ptr_array_new_with_free_func((GDestroyNotify)st_height_grid_free);
  geodata->properties = st_properties_new();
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
  g_ptr_array_unref(geodata->grids);
  st_properties_free(geodata->properties);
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
  StGeodataFeature feature = {.height = meaning->has_height ? meaning->height : NAN,
                              .storeys = (guint8)meaning->storeys,
                              .partial = partial != FALSE,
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
st_geodata_add_bounds(StGeodata *geodata, StFixedPlace least, StFixedPlace most)
{
  /* An extract without a box of its own may claim the whole world. */
  if (st_fixed_place_is_set(least) && st_fixed_place_is_set(most) &&
      (gint64)most.longitude - least.longitude < st_place_to_fixed((StPlace){0, 180}).longitude)
    g_array_append_vals(geodata->bounds, (StFixedPlace[]){least, most}, 2);
}

void
st_geodata_add_unknown(StGeodata *geodata, const StTags *tags)
{
  geodata->omitted[ST_OMITTED_NO_TERRAIN]++;
  st_geodata_note_unknown(geodata, tags);
}

void
st_geodata_note_unknown(StGeodata *geodata, const StTags *tags)
{
  g_autofree char *tag = st_tags_dup_telling(tags);
  guint count = tag ? GPOINTER_TO_UINT(g_hash_table_lookup(geodata->unknown_tags, tag)) : 0;

  if (tag && (count > 0 || g_hash_table_size(geodata->unknown_tags) < MOST_UNKNOWN_TAGS))
    g_hash_table_insert(geodata->unknown_tags, g_steal_pointer(&tag), GUINT_TO_POINTER(count + 1));
}

static int
compare_grids(gconstpointer first, gconstpointer second)
{
  double a = round(st_height_grid_cell(*(StHeightGrid *const *)first));
  double b = round(st_height_grid_cell(*(StHeightGrid *const *)second));

  return (a > b) - (a < b);
}

void
st_geodata_finish(StGeodata *geodata)
{
  gboolean all_spare = TRUE;

  for (ST_ITEMS(const StGeodataFeature, feature, geodata->features))
    all_spare &= feature->spare;
  for (ST_ITEMS(StGeodataFeature, feature, geodata->features)) {
    /* Such a file is a layer that someone picked, whatever its tags. */
    if (all_spare)
      feature->spare = FALSE;
    if (!isnan(feature->height))
      geodata->n_contours++;
    else if (feature->shape != ST_TAGGED_LABEL && !feature->spare)
      geodata->n_untagged += !feature->terrain || feature->guessed;
  }
  g_ptr_array_sort(geodata->grids, compare_grids);
}

gboolean
st_geodata_is_only_heights(const StGeodata *geodata)
{
  return geodata->n_contours == geodata->features->len;
}

const StFixedPlace *
st_geodata_part(const StGeodata *geodata, guint part, guint *n)
{
  StIndexRange span = g_array_index(geodata->parts, StIndexRange, part);

  *n = span.n;
  return &g_array_index(geodata->fixes, StFixedPlace, span.first);
}
