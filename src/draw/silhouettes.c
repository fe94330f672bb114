#include "draw/silhouettes.h"

#include "draw/symbols.h"

#include <string.h>

enum {
  MOST_PARTS = 9,
  MOST_CORNERS = 10,
  MOST_PICTURES = 1000
};

/* On ground that runs from 0,20 to 30,20, facing right. With a `width` it is a line with round
 * ends, and so a disc if it has one point; without, it is filled. 0,0 ends the points. */
typedef struct {
  float width;
  float points[MOST_CORNERS][2];
} Part;

#define DISC(x, y, radius)                                                                         \
  {                                                                                                \
    2 * (radius),                                                                                  \
    {                                                                                              \
      {x, y},                                                                                      \
      {                                                                                            \
        x, y                                                                                       \
      }                                                                                            \
    }                                                                                              \
  }
/* A helmeted head. */
#define HEAD(x, y)                                                                                 \
  DISC(x, y, 2),                                                                                   \
  {                                                                                                \
    0.9F,                                                                                          \
    {                                                                                              \
      {(x)-2.5F, (y) + 0.2F},                                                                      \
      {                                                                                            \
        (x) + 2.5F, (y) + 0.2F                                                                     \
      }                                                                                            \
    }                                                                                              \
  }
#define STANDING(x)                                                                                \
  HEAD(x, 2.3F), {4, {{x, 6.6F}, {x, 11}}},                                                        \
  {                                                                                                \
    2.1F,                                                                                          \
    {                                                                                              \
      {(x)-2.6F, 19}, {(x)-0.8F, 12}, {(x) + 0.8F, 12},                                            \
      {                                                                                            \
        (x) + 2.6F, 19                                                                             \
      }                                                                                            \
    }                                                                                              \
  }
#define KNEELING(x)                                                                                \
  HEAD(x, 5.5F), {4, {{(x)-0.3F, 9.8F}, {(x)-1.2F, 14}}},                                          \
      {2.2F, {{(x)-1, 14.5F}, {(x) + 3.6F, 14.3F}, {(x) + 3.6F, 19}}},                             \
  {                                                                                                \
    2.2F,                                                                                          \
    {                                                                                              \
      {(x)-1.6F, 15}, {(x)-1.2F, 19},                                                              \
      {                                                                                            \
        (x) - 6, 19                                                                                \
      }                                                                                            \
    }                                                                                              \
  }

static const Part silhouettes[][MOST_PARTS] = {
    [ST_SYMBOL_INFANTRY] = {HEAD(15.5F, 2.6F),
                            {4, {{14.6F, 6.8F}, {13.2F, 11}}},
                            {2.2F, {{13.4F, 11.5F}, {17.4F, 14.4F}, {17.2F, 19}}},
                            {2.2F, {{12.8F, 12}, {11.2F, 16}, {7.4F, 18.6F}}},
                            {1.6F, {{15, 7}, {17, 9.8F}, {20, 8.4F}}},
                            {1.2F, {{10, 11.2F}, {26, 5.6F}}}},
    [ST_SYMBOL_MACHINE_GUN] = {{4, {{9, 7}, {14, 7}}},
                               {2.6F, {{14, 6.8F}, {23, 6.8F}}},
                               {1.2F, {{23, 6.8F}, {28, 6.8F}}},
                               {1.4F, {{7, 6.5F}, {4.6F, 6.5F}, {4.2F, 10}}},
                               {1.5F, {{3, 19}, {13, 12}, {20, 19}}},
                               {1.8F, {{13, 8}, {13, 12}}},
                               {1.5F, {{13, 12}, {12, 19}}}},
    [ST_SYMBOL_ANTI_TANK] = {KNEELING(12),
                             {2.2F, {{3, 8.8F}, {26, 7.6F}}},
                             {0, {{24, 6.4F}, {28, 5.2F}, {28.2F, 9.8F}, {24, 8.8F}}},
                             {1.5F, {{12.5F, 10.5F}, {16, 12}, {18, 9}}}},
    [ST_SYMBOL_MORTAR] = {{3, {{9, 17}, {19.5F, 3}}},
                          {1.8F, {{4.5F, 19}, {13, 19}}},
                          {1.2F, {{20, 19}, {16.5F, 8}, {24.5F, 19}}},
                          {1, {{19, 15}, {22.6F, 15}}}},
    [ST_SYMBOL_GUN] = {DISC(13, 16, 4),
                       {1.7F, {{13, 14}, {1.5F, 19}}},
                       {2.8F, {{10, 9.6F}, {17, 9}}},
                       {1.4F, {{17, 9}, {28, 8}}},
                       {2.2F, {{27.6F, 8}, {28.6F, 7.9F}}},
                       {1.5F, {{13.4F, 4.6F}, {16.8F, 13}}}},
    [ST_SYMBOL_HOWITZER] = {DISC(16, 15.4F, 4.6F),
                            {2, {{15, 14}, {2.5F, 19}}},
                            {3.6F, {{11, 11}, {19, 6}}},
                            {2.4F, {{19, 6}, {25, 2.2F}}}},
    [ST_SYMBOL_HEADQUARTERS] = {STANDING(13),
                                {1.7F, {{14, 6.4F}, {23, 3.6F}}},
                                {1.6F, {{12, 6.4F}, {8.4F, 9}, {11, 11.4F}}}},
    [ST_SYMBOL_OBSERVER] = {KNEELING(14),
                            {2, {{17, 6}, {20.6F, 5.6F}}},
                            {1.5F, {{14.5F, 10}, {18.2F, 11}, {18.4F, 7}}},
                            {3, {{10, 10}, {9.6F, 12.6F}}},
                            {0.7F, {{9.6F, 9}, {7, 0.5F}}}},
    [ST_SYMBOL_SNIPER] = {HEAD(17, 9.6F),
                          {3.8F, {{14.5F, 13}, {9, 15}}},
                          {2.3F, {{9, 15.6F}, {1.5F, 16}}},
                          {1.6F, {{15, 13.5F}, {18, 16}, {21, 12.6F}}},
                          {1.2F, {{16, 12.2F}, {29.4F, 11.6F}}},
                          {1.4F, {{21, 9.9F}, {24, 9.8F}}}},
    [ST_SYMBOL_ARMOUR] = {{4.6F, {{4.4F, 16.7F}, {23, 16.7F}}},
                          {0, {{1.6F, 13.6F}, {3, 9.8F}, {21, 9.8F}, {25.6F, 13.6F}}},
                          {0, {{7.6F, 9.2F}, {8.6F, 4.6F}, {15.6F, 4.2F}, {18, 6}, {18, 9.2F}}},
                          {1.4F, {{17, 6.8F}, {29, 6.4F}}},
                          {1.4F, {{10.6F, 3.8F}, {13, 3.8F}}}},
    [ST_SYMBOL_RECONNAISSANCE] =
        {DISC(8, 16.6F, 3.2F),
         DISC(22, 16.6F, 3.2F),
         {0, {{3, 11}, {7, 8.4F}, {20, 8.4F}, {27.5F, 12}, {26, 15}, {4, 15}}},
         {0, {{10, 7.8F}, {11.4F, 4}, {16.6F, 4}, {18, 7.8F}}},
         {1, {{17, 5.8F}, {24, 5.4F}}}},
    [ST_SYMBOL_ARTILLERY] = {DISC(14, 16, 4),
                             {1.8F, {{13, 15}, {2, 19}}},
                             {3.2F, {{10, 12.4F}, {17, 8}}},
                             {1.8F, {{17, 8}, {28, 1.2F}}}},
    [ST_SYMBOL_CAVALRY] = {{4.8F, {{9.6F, 11.6F}, {18, 11.6F}}},
                           {2.8F, {{19, 10.6F}, {22.4F, 6}, {25, 8}}},
                           {1.4F, {{18, 19.2F}, {18.4F, 13}, {22.6F, 14.6F}, {22, 17.4F}}},
                           {1.4F, {{5.6F, 19.2F}, {9, 13}, {11, 19.2F}}},
                           {1.2F, {{7.6F, 10}, {4.6F, 11}, {3.8F, 14.4F}}},
                           {2.8F, {{14, 5}, {13.8F, 9}}},
                           DISC(14.2F, 1.7F, 1.6F),
                           {1.1F, {{14.5F, 5}, {19, 7.6F}}}},
    [ST_SYMBOL_ENGINEER] = {STANDING(12),
                            {1.6F, {{13, 6.6F}, {16, 9}, {19.6F, 8}}},
                            {1.1F, {{20, 4}, {20, 15}}},
                            {0, {{17.8F, 14}, {22.2F, 14}, {22.2F, 18}, {20, 20}, {17.8F, 18}}}},
    [ST_SYMBOL_TRUCK] =
        {DISC(8, 17, 2.8F),
         DISC(23.4F, 17, 2.8F),
         {0, {{2, 5}, {3, 4}, {16.6F, 4}, {16.6F, 13}, {2, 13}}},
         {0, {{17.6F, 6.6F}, {22, 6.6F}, {23.2F, 10.4F}, {28, 11}, {28, 14}, {17.6F, 14}}},
         {1.6F, {{3, 14.4F}, {27.6F, 14.4F}}}},
    [ST_SYMBOL_HALF_TRACK] =
        {{4.6F, {{4.6F, 17.2F}, {14.6F, 17.2F}}},
         DISC(24, 16.8F, 2.8F),
         {0, {{1.6F, 7}, {18.6F, 7}, {21, 10}, {28, 10.6F}, {28, 14.2F}, {2.6F, 14.2F}}},
         {1, {{15, 7}, {15, 4.6F}, {12.6F, 4.6F}, {21, 4.2F}}}},
};

void
st_paint_silhouette(const StPen *pen, StSymbol symbol, StRect frame, StColour ink)
{
  double scale = (frame.y1 - frame.y0) / 20;

  if (symbol == ST_SYMBOL_PLAIN || symbol >= G_N_ELEMENTS(silhouettes)) {
    st_paint_symbol(pen, symbol, frame, ink);
    return;
  }
  cairo_save(pen->cr);
  cairo_translate(pen->cr, st_rect_centre(frame).x - 15 * scale, frame.y0);
  cairo_scale(pen->cr, scale, scale);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
  for (const Part *part = silhouettes[symbol]; part < silhouettes[symbol] + MOST_PARTS; part++) {
    for (guint i = 0; i < MOST_CORNERS && part->points[i][0] > 0; i++)
      cairo_line_to(pen->cr, part->points[i][0], part->points[i][1]);
    if (part->width > 0)
      st_pen_stroke(pen, ink, 1, part->width);
    else if (part->points[0][0] > 0)
      st_pen_fill(pen, ink, 1);
  }
  cairo_restore(pen->cr);
}

/* Each frame asks for every counter's, so only the length and the middle are hashed. */
static guint
hash_picture(gconstpointer data)
{
  gsize length = g_ref_string_length((char *)data);
  guint hash = (guint)length;

  for (gsize i = length / 2; i < MIN(length, length / 2 + 64); i++)
    hash = hash * 33 + ((const guchar *)data)[i];
  return hash;
}

const StRaster *
st_counter_picture(GRefString *base64)
{
  static GMutex lock;
  static GHashTable *decoded;

  if (!base64)
    return NULL;
  g_mutex_lock(&lock);
  if (!decoded)
    decoded = g_hash_table_new(hash_picture, g_str_equal);

  StRaster *picture = g_hash_table_lookup(decoded, base64);

  if (!picture && g_hash_table_size(decoded) < MOST_PICTURES) {
    picture = g_new(StRaster, 1);
    *picture = st_picture_data_decode(base64, ST_RASTER_COUNTER);
    g_hash_table_insert(decoded, g_ref_string_acquire(base64), picture);
  }
  g_mutex_unlock(&lock);
  return picture && picture->pixels ? picture : NULL;
}

void
st_paint_counter_picture(const StPen *pen, const StRaster *picture, StRect box)
{
  double scale = fmin((box.x1 - box.x0) / picture->width, (box.y1 - box.y0) / picture->height) / 2;
  StPoint centre = st_rect_centre(box), half = {picture->width * scale, picture->height * scale};

  st_paint_raster(
      pen, picture,
      (StRect){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y}, 1);
}
