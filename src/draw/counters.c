#include "draw/counters.h"

enum {
  MOST_NAMES = 120
};

static void
paint_sprite(const StPen *pen, gconstpointer face, StPoint centre, double size)
{
  st_paint_face(pen, face, centre, size);
}

void
st_paint_counters(const StPen *pen, const StCounterLayout *layout, const StRuleset *rules,
                  StSprites *sprites)
{
  const StPosition *position = layout->position;
  StRect visible = st_rect_grow(st_pen_visible(pen), layout->size);

  for (guint i = 0; i < position->n_counters; i++) {
    const StCounter *fallen = &position->counters[i];

    if (fallen->status == ST_ELIMINATED && fallen->hip < 0 &&
        st_rect_contains(visible, fallen->at)) {
      st_pen_cross(pen, fallen->at, layout->size * 0.16);
      st_pen_stroke_cased(pen, st_side_line_colour(fallen->side), 2, 0);
    }
  }
  for (guint i = 0; i < layout->placed->len; i++) {
    const StPlaced *placed = st_counter_layout_get(layout, i);

    if (!st_rect_contains(visible, placed->centre))
      continue;

    StFace face = st_face_of_counter(position, placed->counter, rules);

    st_sprites_stamp(sprites, pen, &(StSprite){paint_sprite, &face, sizeof face, ST_FACE_REACH},
                     placed->centre, layout->size);
  }
}

void
st_paint_counter_names(const StPen *pen, const StCounterLayout *layout, StLabelSpace *space)
{
  g_autoptr(GPtrArray) named = g_ptr_array_new();

  for (guint i = layout->placed->len; i-- > 0;)
    if (st_counter_layout_get(layout, i)->counter->kind == ST_COUNTER_UNIT &&
        st_rect_contains(space->within, st_counter_layout_get(layout, i)->centre))
      g_ptr_array_add(named, (gpointer)st_counter_layout_get(layout, i));
  /* In such a crowd, names would hide the map. */
  for (guint i = 0; i < named->len && named->len <= MOST_NAMES; i++) {
    const StPlaced *placed = named->pdata[i];

    st_pen_name(pen, space, st_counter_layout_room(layout, placed->centre), space->counters,
                st_node_name(placed->counter->piece), &(StFont){10, ST_INK, .halo = TRUE});
  }
}
