#include "tools/shading.h"

#include "draw/lettering.h"

#include <glib/gi18n.h>

typedef struct {
  StColour colour;
  double alpha;
} Wash;

static const struct {
  int from; /* per cent */
  Wash wash;
} bands[] = {{0, {0xF5C84C, 0.42}},
             {10, {0xF09A2E, 0.55}},
             {25, {0xE0621F, 0.62}},
             {50, {0xB3261E, 0.68}},
             {75, {0x6E1020, 0.74}}};

typedef Wash (*WashOf)(gconstpointer subject, guint column, guint row);

static Wash
wash_of_seen(gconstpointer subject, guint column, guint row)
{
  const StVisibility *view = subject;

  if (row >= view->rows_done)
    return (Wash){0};
  return st_visibility_row(view, row)[column] ? (Wash){0xFFF27A, 0.3} : (Wash){0x1B2440, 0.45};
}

static Wash
wash_of_chance(gconstpointer chances, guint column, guint row)
{
  double chance = *st_lattice_cell(chances, column, row);
  Wash wash = {0};

  for (guint i = 0; chance > 0 && i < G_N_ELEMENTS(bands); i++)
    if (chance * 100 + 1e-9 >= bands[i].from)
      wash = bands[i].wash;
  return wash;
}

static cairo_surface_t *
image_of(const StLattice *lattice, WashOf wash_of, gconstpointer subject)
{
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)lattice->columns, (int)lattice->rows);
  guint32 *pixels = (gpointer)cairo_image_surface_get_data(image);
  gsize stride = (gsize)cairo_image_surface_get_stride(image) / sizeof *pixels;

  for (guint row = 0; pixels && row < lattice->rows; row++) {
    for (guint column = 0; column < lattice->columns; column++) {
      Wash wash = wash_of(subject, column, row);

      pixels[row * stride + column] = st_colour_premultiplied(wash.colour, wash.alpha);
    }
  }
  cairo_surface_mark_dirty(image);
  return image;
}

static void
paint_lattice(const StPen *pen, const StLattice *lattice, WashOf wash_of, gconstpointer subject,
              const StCounterLayout *counters)
{
  g_autoptr(cairo_surface_t) image = image_of(lattice, wash_of, subject);
  StRect box = lattice->bounds;
  cairo_t *cr = pen->cr;

  cairo_save(cr);
  st_pen_box(pen, box, 0);
  cairo_clip(cr);
  cairo_push_group(cr);

  cairo_save(cr);
  cairo_translate(cr, box.x0, box.y0);
  cairo_scale(cr, (box.x1 - box.x0) / lattice->columns, (box.y1 - box.y0) / lattice->rows);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint(cr);
  cairo_restore(cr);

  cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  for (guint i = 0; i < counters->placed->len; i++)
    st_pen_box(pen, st_counter_layout_box(counters, st_counter_layout_get(counters, i)->centre), 0);
  cairo_fill(cr);

  cairo_pop_group_to_source(cr);
  cairo_paint(cr);
  cairo_restore(cr);
}

void
st_paint_seen(const StPen *pen, const StVisibility *view, const StCounterLayout *counters)
{
  paint_lattice(pen, &view->grid, wash_of_seen, view, counters);
}

void
st_paint_chances(const StPen *pen, const StLattice *chances, const StCounterLayout *counters)
{
  paint_lattice(pen, chances, wash_of_chance, chances, counters);
}

void
st_paint_chance_key(const StPen *pen, StRect box)
{
  guint n = G_N_ELEMENTS(bands);
  double width = (box.x1 - box.x0) / n;

  st_pen_box(pen, box, 0);
  st_pen_fill(pen, ST_PAPER, 1);
  for (guint i = 0; i < n; i++) {
    StRect part = {box.x0 + i * width, box.y0, box.x0 + (i + 1) * width, box.y1};
    g_autofree char *text = i == 0 ? g_strdup_printf(_("<%d%%"), bands[1].from)
                                   : g_strdup_printf(_("%d%%+"), bands[i].from);

    st_pen_box(pen, part, 0);
    st_pen_fill(pen, bands[i].wash.colour, bands[i].wash.alpha);
    st_pen_text(pen, st_rect_centre(part), text,
                &(StFont){11, i > n / 2 ? ST_WHITE : ST_INK, .bold = TRUE});
  }
}
