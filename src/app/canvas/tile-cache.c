#include "app/canvas/tile-cache.h"

#include "base/platform.h"
#include "draw/terrain-pixels.h"

enum {
  TILE = 256,
  MOST_TILES = 400,
  MOST_THREADS = 4
};

typedef struct {
  int column, row;
  double zoom;
  cairo_surface_t *image; /* NULL until it is first painted */
  gboolean stale, busy;
} Tile;

struct StTileCache {
  GtkWidget *widget; /* NULL once freed, while an idle callback still holds it */
  GThreadPool *painters;
  GAsyncQueue *painted; /* of Job */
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
  cairo_surface_t *image;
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
  g_clear_pointer(&((Tile *)data)->image, cairo_surface_destroy);
  g_free(data);
}

static void
free_job(gpointer data)
{
  Job *job = data;

  g_clear_pointer(&job->image, cairo_surface_destroy);
  st_terrain_plan_unref(job->plan);
  g_free(job);
}

/* Takes the job. */
static void
deliver(Job *job)
{
  const StTileCache *cache = job->cache;
  Tile *tile = job->level == cache->level
                   ? g_hash_table_lookup(cache->tiles, key_of(job->place.column, job->place.row))
                   : NULL;

  if (tile) {
    g_debug("Painted terrain tile %d,%d", tile->column, tile->row);
    g_clear_pointer(&tile->image, cairo_surface_destroy);
    tile->image = g_steal_pointer(&job->image);
    tile->busy = FALSE;
  }
  free_job(job);
}

static gboolean
deliver_all(gpointer data)
{
  const StTileCache *cache = data;

  for (Job *job; cache->widget && (job = g_async_queue_try_pop(cache->painted));) {
    if (job->level == cache->level)
      gtk_widget_queue_draw(cache->widget);
    deliver(job);
  }
  return G_SOURCE_REMOVE;
}

void
st_tile_cache_await(StTileCache *cache, gint64 microseconds)
{
  gint64 deadline = g_get_monotonic_time() + microseconds;

  for (guint n = g_hash_table_size(cache->tiles); n > 0; n--) {
    Job *job = g_async_queue_timeout_pop(cache->painted,
                                         (guint64)MAX(deadline - g_get_monotonic_time(), 0));

    if (!job)
      return;
    deliver(job);
  }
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
  StTerrainScale scale = {job->plan, job->place.zoom * job->density, 1 / job->place.zoom};

  /* Frames come first. The pool shares its threads with no other work. */
  st_lower_thread_priority();
  job->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
  st_paint_terrain_tile(job->image, &scale, job->place.column * side, job->place.row * side);

  StTileCache *cache = g_atomic_rc_box_acquire(job->cache);

  g_async_queue_push(cache->painted, job);
  g_idle_add_full(G_PRIORITY_DEFAULT, deliver_all, cache, g_atomic_rc_box_release);
}

StTileCache *
st_tile_cache_new(GtkWidget *widget)
{
  StTileCache *cache = g_atomic_rc_box_new0(StTileCache);
  /* A frame that shares its core with even a nice painter loses whole time slices to it. */
  int spare_cores = (int)g_get_num_processors() - 1;

  cache->widget = widget;
  cache->painters =
      g_thread_pool_new(paint_tile, NULL, CLAMP(spare_cores, 1, MOST_THREADS), TRUE, NULL);
  cache->painted = g_async_queue_new_full(free_job);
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
  g_async_queue_unref(cache->painted);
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

  /* A picture that goes may be a secret, so it does not stay on show. */
  if (cache->plan && cache->plan->underlay.pixels && !plan->underlay.pixels) {
    g_hash_table_remove_all(cache->tiles);
    g_ptr_array_set_size(cache->backdrop, 0);
    g_atomic_int_inc(&cache->level);
  }
  g_clear_pointer(&cache->plan, st_terrain_plan_unref);
  cache->plan = st_terrain_plan_ref(plan);
  g_hash_table_iter_init(&tiles, cache->tiles);
  while (g_hash_table_iter_next(&tiles, NULL, &value)) {
    Tile *tile = value;

    tile->stale |= st_rect_overlaps(
        ground_of(tile), st_rect_grow(damage, st_terrain_spill(plan->map, 1 / tile->zoom)));
  }
}

const StTerrainPlan *
st_tile_cache_get_plan(const StTileCache *cache)
{
  return cache->plan;
}

static gboolean
keep_as_backdrop(gpointer key, gpointer value, gpointer backdrop)
{
  if (((Tile *)value)->image)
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
    Job job = {cache, st_terrain_plan_ref(cache->plan), *tile, cache->density, cache->level, NULL};

    tile->stale = FALSE;
    tile->busy = TRUE;
    g_thread_pool_push(cache->painters, g_memdup2(&job, sizeof job), NULL);
  }
  return tile;
}

static cairo_rectangle_int_t
pixels_of(const StTileCache *cache, const Tile *tile)
{
  double side = TILE * cache->density * (cache->zoom / tile->zoom);
  double x0 = round(tile->column * side), y0 = round(tile->row * side);

  return (cairo_rectangle_int_t){(int)x0, (int)y0, (int)(round((tile->column + 1) * side) - x0),
                                 (int)(round((tile->row + 1) * side) - y0)};
}

static void
trace_region(cairo_t *cr, const cairo_region_t *region)
{
  for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
    cairo_rectangle_int_t box;

    cairo_region_get_rectangle(region, i, &box);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
  }
}

/* Paints the tile, stretched if need be, on as much as is still `bare`, and takes that away. */
static void
cover(const StTileCache *cache, cairo_t *cr, const Tile *tile, cairo_region_t *bare)
{
  cairo_rectangle_int_t box = pixels_of(cache, tile);

  if (!tile->image || box.width < 1 || box.height < 1 ||
      cairo_region_contains_rectangle(bare, &box) == CAIRO_REGION_OVERLAP_OUT)
    return;

  cairo_region_t *part = cairo_region_copy(bare);
  double side = cairo_image_surface_get_width(tile->image);

  cairo_region_intersect_rectangle(part, &box);
  trace_region(cr, part);
  cairo_save(cr);
  cairo_translate(cr, box.x, box.y);
  cairo_scale(cr, box.width / side, box.height / side);
  cairo_set_source_surface(cr, tile->image, 0, 0);
  /* It is on show for a moment only, and smoothing would take longer than a frame. */
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_fill(cr);
  cairo_restore(cr);
  cairo_region_subtract_rectangle(bare, &box);
  cairo_region_destroy(part);
}

static void
show_tiles(const StTileCache *cache, cairo_t *cr, GPtrArray *tiles, StRect visible)
{
  double scale = cache->zoom * cache->density;
  int x0 = (int)round(visible.x0 * scale), y0 = (int)round(visible.y0 * scale);
  cairo_region_t *bare = cairo_region_create_rectangle(
      &(cairo_rectangle_int_t){x0, y0, MAX((int)round(visible.x1 * scale) - x0, 0),
                               MAX((int)round(visible.y1 * scale) - y0, 0)});

  for (guint i = 0; i < tiles->len; i++)
    cover(cache, cr, tiles->pdata[i], bare);
  for (guint i = cache->backdrop->len; i-- > 0;)
    if (st_rect_overlaps(ground_of(cache->backdrop->pdata[i]), visible))
      cover(cache, cr, cache->backdrop->pdata[i], bare);
  trace_region(cr, bare);
  st_pen_fill(&(StPen){cr, 1}, ST_PAPER, 1);
  cairo_region_destroy(bare);
}

static gboolean
is_out_of_sight(gpointer key, gpointer tile, gpointer visible)
{
  return !((Tile *)tile)->busy && !st_rect_overlaps(ground_of(tile), *(const StRect *)visible);
}

void
st_tile_cache_paint(StTileCache *cache, cairo_t *cr, StPoint origin, double zoom)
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

      complete &= tile->image != NULL;
      g_ptr_array_add(wanted, tile);
    }
  }
  if (complete)
    g_ptr_array_set_size(cache->backdrop, 0);
  cairo_save(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  cairo_identity_matrix(cr);
  cairo_translate(cr, origin.x * cache->density, origin.y * cache->density);
  show_tiles(cache, cr, wanted, visible);
  cairo_restore(cr);
  if (g_hash_table_size(cache->tiles) > MOST_TILES)
    g_hash_table_foreach_remove(cache->tiles, is_out_of_sight, &window);
}
