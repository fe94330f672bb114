#include "draw/callout.h"

#include <string.h>

enum {
  SIDE = 600,
  CARDS = 12
};

static gboolean
is_alike_within(cairo_surface_t *a, cairo_surface_t *b, StRect box)
{
  gsize stride = cairo_image_surface_get_stride(a);
  gsize left = 4 * (gsize)ceil(box.x0), right = 4 * (gsize)floor(box.x1);

  for (gsize row = (gsize)ceil(box.y0); row < (gsize)floor(box.y1); row++)
    if (memcmp(cairo_image_surface_get_data(a) + row * stride + left,
               cairo_image_surface_get_data(b) + row * stride + left, right - left) != 0)
      return FALSE;
  return TRUE;
}

/* All about one point, so that the later cards stand beyond the earlier ones. */
static cairo_surface_t *
paint_cards(StLabelSpace *space, int count)
{
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  g_autoptr(cairo_t) cr = cairo_create(image);

  for (int i = 0; i < count; i++)
    st_paint_callout(&(StPen){cr, 1}, space, (StRect){300, 300, 300, 300}, (StInts){0}, "Move 60 m",
                     ST_FIRE);
  cairo_surface_flush(image);
  return image;
}

static void
test_a_thread_leaves_other_cards_readable(void)
{
  g_auto(StLabelSpace) crowded = st_label_space_new((StRect){0, 0, SIDE, SIDE});
  g_autoptr(cairo_surface_t) all = paint_cards(&crowded, CARDS);

  g_assert_cmpuint(crowded.taken->len, ==, CARDS);
  for (int count = 1; count < CARDS; count++) {
    g_auto(StLabelSpace) space = st_label_space_new(crowded.within);
    g_autoptr(cairo_surface_t) first = paint_cards(&space, count);
    /* A neighbour's shadow may touch the edge. */
    StRect words = st_rect_grow(g_array_index(space.taken, StRect, count - 1), -3);

    g_assert_true(is_alike_within(first, all, words));
  }
}

static void
test_a_thread_shows_over_a_counter(void)
{
  const StRect counter = {200, 280, 400, 320};
  g_auto(StLabelSpace) space = st_label_space_new((StRect){0, 0, SIDE, SIDE});
  g_autoptr(cairo_surface_t) blank = paint_cards(&space, 0);

  st_label_space_take_counter(&space, counter);

  g_autoptr(cairo_surface_t) one = paint_cards(&space, 1);

  g_assert_false(is_alike_within(blank, one, st_rect_grow(counter, -5)));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/callout/thread-behind-cards", test_a_thread_leaves_other_cards_readable);
  g_test_add_func("/callout/thread-over-counter", test_a_thread_shows_over_a_counter);
  return g_test_run();
}
