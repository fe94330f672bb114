#include "draw/coverage.h"

#include <string.h>

/* Shapes are worked on in blocks of this many pixels, in loops without branches, which the
 * compiler turns into vector instructions. */
enum {
  BLOCK = 4
};

typedef struct {
  int x0, y0, x1, y1;
} Box;

typedef struct {
  int x, y;
} Block;

struct StCoverage {
  guint32 *pixels;
  int stride;
  Box clip;
  float *cells; /* scratch, all zero between shapes */
  int row_cells;
  Block *touched; /* what a line has reached so far */
  guint n_touched;
  guint8 *is_touched;
};

static int
whole_within(double value, int least, int most)
{
  return value > least ? value < most ? (int)value : most : least;
}

/* The pixels that `rect` touches. */
static Box
box_within(StRect rect, Box limit)
{
  return (Box){whole_within(rect.x0, limit.x0, limit.x1), whole_within(rect.y0, limit.y0, limit.y1),
               whole_within(rect.x1 + 1, limit.x0, limit.x1),
               whole_within(rect.y1 + 1, limit.y0, limit.y1)};
}

static inline float
between(float value, float least, float most)
{
  value = value > least ? value : least;
  return value < most ? value : most;
}

static inline float
unit(float value)
{
  return between(value, 0, 1);
}

StCoverage *
st_coverage_new(guint32 *pixels, int stride, StRect clip)
{
  StCoverage *self = g_new0(StCoverage, 1);

  self->pixels = pixels;
  self->stride = stride;
  if (clip.x0 < clip.x1 && clip.y0 < clip.y1)
    self->clip = (Box){(int)clip.x0, (int)clip.y0, (int)ceil(clip.x1), (int)ceil(clip.y1)};

  self->row_cells = (self->clip.x1 / BLOCK + 2) * BLOCK;

  gsize size = (gsize)self->row_cells * (gsize)(self->clip.y1 + 1);

  self->cells = g_new0(float, size);
  self->touched = g_new(Block, size / BLOCK);
  self->is_touched = g_new0(guint8, size / BLOCK);
  return self;
}

void
st_coverage_free(StCoverage *self)
{
  g_free(self->cells);
  g_free(self->touched);
  g_free(self->is_touched);
  g_free(self);
}

typedef guint32 Pixels __attribute__((vector_size(4 * BLOCK)));
typedef guint16 Channels __attribute__((vector_size(4 * BLOCK)));

/* Every other byte at a time, so that a channel has room for its product. `shares` are of 256. */
static inline Pixels
mix(Pixels ground, guint32 colour, Pixels shares)
{
  Channels share = (Channels)(shares | shares << 16), under = (Channels)ground;
  Channels over = (Channels)((Pixels){0} + (colour | 0xFF000000));
  Channels low = (under & 255) * (256 - share) + (over & 255) * share + 128;
  Channels high = (under >> 8) * (256 - share) + (over >> 8) * share + 128;

  return (Pixels)(low >> 8 | (high & 0xFF00));
}

static void
ink_part_of_block(const StCoverage *self, Block block, Pixels shares, guint32 colour)
{
  guint32 *pixels = self->pixels + block.y * self->stride + block.x;

  for (int i = MAX(self->clip.x0 - block.x, 0); i < MIN(self->clip.x1 - block.x, BLOCK); i++)
    pixels[i] = mix((Pixels){pixels[i]}, colour, (Pixels){shares[i]})[0];
}

G_ALWAYS_INLINE static inline void
ink_block(const StCoverage *self, Block block, const float *covered, StInk ink)
{
  guint32 *pixels = self->pixels + block.y * self->stride + block.x;
  Pixels shares, ground;

  for (int i = 0; i < BLOCK; i++)
    shares[i] = (guint32)(int)(covered[i] * (ink.alpha * 256) + 0.5F);
  if (block.x < self->clip.x0 || block.x + BLOCK > self->clip.x1) {
    ink_part_of_block(self, block, shares, ink.colour);
    return;
  }
  memcpy(&ground, pixels, sizeof ground);
  ground = mix(ground, ink.colour, shares);
  memcpy(pixels, &ground, sizeof ground);
}

/* Filling. Each edge adds to a cell how much more of that pixel is covered than of its neighbour on
 * the left, so a running sum along the row gives the coverage. */

/* An edge that crosses a row between `left` and `right`, and spans `height` of it. */
static inline void
cross_row(float *row, int width, double left, double right, double height)
{
  if (left >= width)
    return;
  if (right <= 0) {
    row[0] += (float)height;
    return;
  }
  if (left >= 0 && right <= (int)left + 1) {
    double before = (left + right) / 2 - (int)left;

    row[(int)left] += (float)(height * (1 - before));
    row[(int)left + 1] += (float)(height * before);
    return;
  }

  double slope = height / (right - left);

  if (left < 0) {
    row[0] += (float)(slope * -left);
    left = 0;
  }
  for (int x = (int)left; x < right && x < width; x++) {
    double end = MIN(x + 1, right), part = slope * (end - left), before = (left + end) / 2 - x;

    row[x] += (float)(part * (1 - before));
    row[x + 1] += (float)(part * before);
    left = end;
  }
}

static void
add_edge(float *cells, Box box, const StPathEdge *edge)
{
  gboolean down = edge->from.y < edge->to.y;
  StPoint top = down ? edge->from : edge->to, bottom = down ? edge->to : edge->from;
  double y = MAX(top.y, box.y0), last = MIN(bottom.y, box.y1);
  int width = box.x1 - box.x0;

  if (y >= last)
    return;

  double run = (bottom.x - top.x) / (bottom.y - top.y), x = top.x + (y - top.y) * run - box.x0;

  for (int row = (int)y; row < last; row++) {
    double height = MIN(row + 1, last) - y, next = x + height * run;

    cross_row(cells + (row - box.y0) * (width + 1), width, MIN(x, next), MAX(x, next),
              down ? height : -height);
    x = next;
    y = row + 1;
  }
}

static void
sweep_row(const StCoverage *self, float *cells, Block start, int width, gboolean even_odd,
          StInk ink)
{
  float sum = 0, covered[BLOCK];

  for (int x = 0; x < width; x += BLOCK) {
    for (int i = 0; i < BLOCK; i++)
      covered[i] = fabsf(sum += cells[x + i]);
    if (even_odd)
      for (int i = 0; i < BLOCK; i++)
        covered[i] = fabsf(covered[i] - 2 * (float)(int)(covered[i] / 2 + 0.5F));
    for (int i = 0; i < BLOCK; i++)
      covered[i] = unit(covered[i]);
    memset(cells + x, 0, BLOCK * sizeof *cells);
    ink_block(self, (Block){start.x + x, start.y}, covered, ink);
  }
  cells[width] = 0;
}

void
st_coverage_fill(StCoverage *self, const StPathEdge *edges, guint n, gboolean even_odd, StInk ink)
{
  StRect bounds = ST_EMPTY_RECT;

  for (guint i = 0; i < n; i++) {
    StPoint p = edges[i].to;

    bounds = (StRect){MIN(bounds.x0, p.x), MIN(bounds.y0, p.y), MAX(bounds.x1, p.x),
                      MAX(bounds.y1, p.y)};
  }

  Box box = box_within(bounds, self->clip);
  int width = (box.x1 - box.x0 + BLOCK - 1) & -BLOCK;

  if (width <= 0)
    return;
  box.x1 = box.x0 + width;
  for (guint i = 0; i < n; i++)
    add_edge(self->cells, box, &edges[i]);
  for (int y = box.y0; y < box.y1; y++)
    sweep_row(self, self->cells + (y - box.y0) * (width + 1), (Block){box.x0, y}, width, even_odd,
              ink);
}

/* Stroking. A pixel is covered as far as its centre is near the nearest edge. */

typedef struct {
  StPoint from, way; /* `way` has length 1 */
  float length;
  float reach; /* where coverage ends, from the middle of the line */
  float most;  /* under 1 for a line that is thinner than a pixel */
  float begin; /* where it is cut off square, along the edge; far off if it is not */
  float end;
  float phase; /* how far into its pattern of dashes the edge starts */
} Stroke;

static const float across_block[BLOCK] = {0, 1, 2, 3};

static inline void
cut_dashes(float *covered, const float *travelled, const Stroke *stroke, const StLineStyle *style)
{
  float period = (float)(style->dash + style->gap), dash = (float)style->dash;

  for (int i = 0; i < BLOCK; i++) {
    float turns = (travelled[i] + stroke->phase) / period;
    float inside = dash / 2 + 0.5F - fabsf(turns - (float)(int)turns - 0.5F) * period;

    covered[i] *= unit(inside < dash ? inside : dash);
  }
}

static inline void
stroke_block(StCoverage *self, const Stroke *stroke, const StLineStyle *style, Block block)
{
  double dx = block.x + 0.5 - stroke->from.x, dy = block.y + 0.5 - stroke->from.y;
  float first_along = (float)(dx * stroke->way.x + dy * stroke->way.y);
  float first_across = (float)(dx * stroke->way.y - dy * stroke->way.x);
  float way_x = (float)stroke->way.x, way_y = (float)stroke->way.y;
  float length = stroke->length, reach = stroke->reach, most = stroke->most;
  float along[BLOCK], nearest[BLOCK], covered[BLOCK];
  int at = block.y * self->row_cells + block.x;
  float *cells = self->cells + at;

  for (int i = 0; i < BLOCK; i++) {
    float across = first_across + across_block[i] * way_y;

    along[i] = first_along + across_block[i] * way_x;
    nearest[i] = between(along[i], 0, length);
    covered[i] =
        between(reach - sqrtf(across * across + (along[i] - nearest[i]) * (along[i] - nearest[i])),
                0, most);
  }
  if (style->butt)
    for (int i = 0; i < BLOCK; i++)
      covered[i] *= unit(along[i] - stroke->begin) * unit(stroke->end - along[i]);
  if (style->dash > 0)
    cut_dashes(covered, nearest, stroke, style);
  for (int i = 0; i < BLOCK; i++)
    cells[i] = cells[i] > covered[i] ? cells[i] : covered[i];
  self->touched[self->n_touched] = block;
  self->n_touched += !self->is_touched[at / BLOCK];
  self->is_touched[at / BLOCK] = TRUE;
}

static void
stroke_edge(StCoverage *self, const Stroke *stroke, const StLineStyle *style, StPoint to)
{
  /* Pixels count by their centres. */
  Box box =
      box_within(st_rect_grow(st_rect_spanning(stroke->from, to), stroke->reach - 0.5), self->clip);
  gboolean level = fabs(stroke->way.y) < 1e-6;
  double run = level ? 0 : stroke->way.x / stroke->way.y;
  double half = level ? INFINITY : stroke->reach / fabs(stroke->way.y) - 0.5;

  for (int y = box.y0; y < box.y1 && box.x0 < box.x1; y++) {
    double middle = stroke->from.x + (y + 0.5 - stroke->from.y) * run;

    int end = whole_within(middle + half + 1, box.x0, box.x1);

    for (int x = whole_within(middle - half, box.x0, box.x1) & -BLOCK; x < end; x += BLOCK)
      stroke_block(self, stroke, style, (Block){x, y});
  }
}

void
st_coverage_stroke(StCoverage *self, const StPathEdge *edges, guint n, const StLineStyle *style,
                   StInk ink)
{
  Stroke stroke = {.reach = (float)style->width / 2 + 0.5F, .most = unit((float)style->width)};
  StLineStyle own = *style;
  double travelled = 0;

  for (const StPathEdge *edge = edges; edge < edges + n; edge++) {
    double length = st_distance(edge->from, edge->to);

    stroke.from = edge->from;
    stroke.way =
        (StPoint){(edge->to.x - edge->from.x) / length, (edge->to.y - edge->from.y) / length};
    stroke.length = (float)length;
    travelled = edge->begins ? 0 : travelled;
    if (style->dash > 0)
      stroke.phase = (float)fmod(travelled + style->gap / 2, style->dash + style->gap);
    travelled += length;
    stroke.begin = edge->from_end ? -0.5F : -G_MAXFLOAT;
    stroke.end = edge->to_end ? stroke.length + 0.5F : G_MAXFLOAT;
    own.butt = style->butt && (edge->from_end || edge->to_end);
    stroke_edge(self, &stroke, &own, edge->to);
  }
  for (guint i = 0; i < self->n_touched; i++) {
    int at = self->touched[i].y * self->row_cells + self->touched[i].x;

    ink_block(self, self->touched[i], self->cells + at, ink);
    memset(self->cells + at, 0, BLOCK * sizeof *self->cells);
    self->is_touched[at / BLOCK] = FALSE;
  }
  self->n_touched = 0;
}

void
st_coverage_disc(StCoverage *self, StPoint centre, double radius, StInk ink)
{
  Box box = box_within(st_rect_around(centre, radius), self->clip);
  float reach = (float)radius + 0.5F, covered[BLOCK];

  for (int y = box.y0; y < box.y1; y++) {
    for (int x = box.x0; x < box.x1; x += BLOCK) {
      float dx = (float)(x + 0.5 - centre.x), dy = (float)(y + 0.5 - centre.y);

      for (int i = 0; i < BLOCK; i++)
        covered[i] = unit(reach - sqrtf((dx + across_block[i]) * (dx + across_block[i]) + dy * dy));
      ink_block(self, (Block){x, y}, covered, ink);
    }
  }
}
