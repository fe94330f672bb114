#include "app/canvas/tile-cache.h"

#include "draw/terrain-pixels.h"

enum {
  TILE = 256,
  MOST_TILES = 400,
  MOST_THREADS = 4
};

typedef struct {
  int column, row;
  double zoom;
  GdkTexture *texture; /* NULL until it is first painted */
  gboolean stale, busy;
} Tile;

struct StTileCache {
  GtkWidget *widget; /* NULL once freed, while jobs still hold it */
  GThreadPool *painters;
  StTerrainPlan *plan;
  GHashTable *tiles;   /* at the present zoom */
  GPtrArray *backdrop; /* from earlier zooms, shown stretched under the gaps */
  double zoom;
  int density;
  int level; /* counts the changes of zoom; read by the painters */
};

typedef struct {
  StTileCache *cache;
  StTerrainPlan *plan;
  Tile place;
  int density, level;
  GBytes *pixels;
} Job;

static gpointer
key_of(int column, int row)
{
  return GUINT_TO_POINTER((guint)column << 16 | (guint)row);
}

static StRect
ground_of(const Tile *tile)
{
  double side = TILE / tile->zoom;

  return (StRect){tile->column * side, tile->row * side, (tile->column + 1) * side,
                  (tile->row + 1) * side};
}

static void
free_tile(gpointer data)
{
  g_clear_object(&((Tile *)data)->texture);
  g_free(data);
}

static void
free_job(gpointer data)
{
  Job *job = data;

  g_clear_pointer(&job->pixels, g_bytes_unref);
  st_terrain_plan_unref(job->plan);
  g_atomic_rc_box_release(job->cache);
  g_free(job);
}

static gboolean
deliver(gpointer data)
{
  const Job *job = data;
  const StTileCache *cache = job->cache;
  Tile *tile = cache->widget && job->level == cache->level
                   ? g_hash_table_lookup(cache->tiles, key_of(job->place.column, job->place.row))
                   : NULL;
  int side = TILE * job->density;

  if (tile) {
    g_debug("Painted terrain tile %d,%d", tile->column, tile->row);
    g_clear_object(&tile->texture);
    tile->texture =
        gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, job->pixels, (gsize)side * 4);
    tile->busy = FALSE;
    gtk_widget_queue_draw(cache->widget);
  }
  return G_SOURCE_REMOVE;
}

static void
paint_tile(gpointer data, gpointer unused)
{
  Job *job = data;

  if (job->level != g_atomic_int_get(&job->cache->level)) {
    free_job(job);
    return;
  }

  int side = TILE * job->density;
  gsize size = (gsize)side * (gsize)side * 4;
  guchar *pixels = g_malloc0(size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, side, side, side * 4);
  StTerrainScale scale = {job->plan, job->place.zoom * job->density, 1 / job->place.zoom};

  st_paint_terrain_tile(surface, &scale, job->place.column * side, job->place.row * side);
  cairo_surface_destroy(surface);
  job->pixels = g_bytes_new_take(pixels, size);
  g_idle_add_full(G_PRIORITY_DEFAULT, deliver, job, free_job);
}

StTileCache *
st_tile_cache_new(GtkWidget *widget)
{
  StTileCache *cache = g_atomic_rc_box_new0(StTileCache);

  cache->widget = widget;
  cache->painters = g_thread_pool_new(paint_tile, NULL,
                                      (int)MIN(g_get_num_processors(), MOST_THREADS), FALSE, NULL);
  cache->tiles = g_hash_table_new_full(NULL, NULL, NULL, free_tile);
  cache->backdrop = g_ptr_array_new_with_free_func(free_tile);
  return cache;
}

void
st_tile_cache_free(StTileCache *cache)
{
  cache->widget = NULL;
  g_atomic_int_inc(&cache->level);
  g_thread_pool_free(cache->painters, FALSE, TRUE);
  g_clear_pointer(&cache->plan, st_terrain_plan_unref);
  g_hash_table_unref(cache->tiles);
  g_ptr_array_unref(cache->backdrop);
  g_atomic_rc_box_release(cache);
}

void
st_tile_cache_set_plan(StTileCache *cache, StTerrainPlan *plan, StRect damage)
{
  GHashTableIter tiles;
  gpointer value;

  g_clear_pointer(&cache->plan, st_terrain_plan_unref);
  cache->plan = st_terrain_plan_ref(plan);
  g_hash_table_iter_init(&tiles, cache->tiles);
  while (g_hash_table_iter_next(&tiles, NULL, &value)) {
    Tile *tile = value;

    tile->stale |= st_rect_overlaps(
        ground_of(tile),
        st_rect_grow(damage, ST_TERRAIN_SPILL_METRES + ST_TERRAIN_SPILL_POINTS / tile->zoom));
  }
}

static gboolean
keep_as_backdrop(gpointer key, gpointer value, gpointer backdrop)
{
  if (((Tile *)value)->texture)
    g_ptr_array_add(backdrop, value);
  else
    free_tile(value);
  return TRUE;
}

static void
start_level(StTileCache *cache, double zoom, int density)
{
  g_hash_table_foreach_steal(cache->tiles, keep_as_backdrop, cache->backdrop);
  if (cache->backdrop->len > MOST_TILES)
    g_ptr_array_remove_range(cache->backdrop, 0, cache->backdrop->len - MOST_TILES);
  cache->zoom = zoom;
  cache->density = density;
  g_atomic_int_inc(&cache->level);
}

static Tile *
request(StTileCache *cache, int column, int row)
{
  Tile *tile = g_hash_table_lookup(cache->tiles, key_of(column, row));

  if (!tile) {
    tile = g_memdup2(&(Tile){.column = column, .row = row, .zoom = cache->zoom, .stale = TRUE},
                     sizeof *tile);
    g_hash_table_insert(cache->tiles, key_of(column, row), tile);
  }
  if (tile->stale && !tile->busy) {
    Job job = {g_atomic_rc_box_acquire(cache),
               st_terrain_plan_ref(cache->plan),
               *tile,
               cache->density,
               cache->level,
               NULL};

    tile->stale = FALSE;
    tile->busy = TRUE;
    g_thread_pool_push(cache->painters, g_memdup2(&job, sizeof job), NULL);
  }
  return tile;
}

static void
show_tiles(GPtrArray *tiles, GtkSnapshot *snapshot, StPoint origin, double zoom, StRect visible)
{
  for (guint i = 0; i < tiles->len; i++) {
    const Tile *tile = tiles->pdata[i];
    double side = TILE * (zoom / tile->zoom);

    if (tile->texture && st_rect_overlaps(ground_of(tile), visible))
      gtk_snapshot_append_texture(snapshot, tile->texture,
                                  &GRAPHENE_RECT_INIT((float)(origin.x + tile->column * side),
                                                      (float)(origin.y + tile->row * side),
                                                      (float)side, (float)side));
  }
}

static gboolean
is_out_of_sight(gpointer key, gpointer tile, gpointer visible)
{
  return !((Tile *)tile)->busy && !st_rect_overlaps(ground_of(tile), *(const StRect *)visible);
}

void
st_tile_cache_snapshot(StTileCache *cache, GtkSnapshot *snapshot, StPoint origin, double zoom)
{
  StRect window = {-origin.x / zoom, -origin.y / zoom,
                   (gtk_widget_get_width(cache->widget) - origin.x) / zoom,
                   (gtk_widget_get_height(cache->widget) - origin.y) / zoom};
  StRect visible = st_rect_intersection(window, st_map_bounds(cache->plan->map));
  g_autoptr(GPtrArray) wanted = g_ptr_array_new();
  gboolean complete = TRUE;

  if (zoom != cache->zoom || gtk_widget_get_scale_factor(cache->widget) != cache->density)
    start_level(cache, zoom, gtk_widget_get_scale_factor(cache->widget));
  for (int row = (int)(visible.y0 * zoom / TILE); row * TILE < visible.y1 * zoom; row++) {
    for (int column = (int)(visible.x0 * zoom / TILE); column * TILE < visible.x1 * zoom;
         column++) {
      Tile *tile = request(cache, column, row);

      complete &= tile->texture != NULL;
      g_ptr_array_add(wanted, tile);
    }
  }
  if (complete)
    g_ptr_array_set_size(cache->backdrop, 0);
  show_tiles(cache->backdrop, snapshot, origin, zoom, visible);
  show_tiles(wanted, snapshot, origin, zoom, visible);
  if (g_hash_table_size(cache->tiles) > MOST_TILES)
    g_hash_table_foreach_remove(cache->tiles, is_out_of_sight, &window);
}
