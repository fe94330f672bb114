#include "print/sheets/blocks.h"

#include "base/arrays.h"
#include "base/prose.h"
#include "draw/counter-face.h"
#include "draw/roundels.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  FLAG = 34,
  FACE = 32,
  LEAST_CELL = 62,
  TALLEST_CAPTION = 52
};

void
st_write_title(StFlow *flow, const char *title, const char *subtitle, const StSide *side)
{
  double size = g_utf8_strlen(title, -1) > 60 ? 16 : flow->compact ? 18 : 23;
  StColour colour = side ? st_side_colours(st_side_index(side))->line : ST_INK;

  if (side)
    st_paint_roundel(&flow->pen, side->nation,
                     st_rect_centre(st_flow_set_aside(flow, (StPoint){FLAG, FLAG + 6})), FLAG / 2.0,
                     colour);
  st_flow_text(flow, title, &(StFont){size, ST_INK, .bold = TRUE, .serif = TRUE});
  flow->y -= flow->compact ? 2 : 5;
  if (subtitle && *subtitle)
    st_flow_text(flow, subtitle,
                 &(StFont){flow->compact ? 9 : 12, ST_FADED_INK, .italic = TRUE, .serif = TRUE});
  st_flow_pass_aside(flow);
  flow->y += 2;
  st_flow_rule(flow, colour, st_pen_saves_ink(&flow->pen) ? 0.8 : 2.2);
  flow->y += flow->compact ? 5 : 8;
}

void
st_write_prose(StFlow *flow, const char *heading, gconstpointer owner, const StElement *element)
{
  g_autofree char *text = st_prose_dup_flowed(st_prose_of(owner, element));

  if (*text && heading)
    st_flow_heading_over(flow, heading, 30);
  if (*text)
    st_flow_prose(flow, text, &st_prose_font);
}

typedef struct {
  StFace face;
  const char *name, *detail;
  PangoLayout *caption;
} Figure;

static const StFont caption_font = {.size = 7.5, .colour = ST_INK};

static void
clear_figure(gpointer figure)
{
  g_object_unref(((Figure *)figure)->caption);
}

static void
add_figure(GArray *figures, Figure figure, double width)
{
  g_autofree char *text = g_strjoin("\n", figure.name, figure.detail, NULL);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);

  figure.caption = st_layout_new(text, &caption_font);
  bold->end_index = (guint)strlen(figure.name);
  pango_attr_list_insert(attributes, bold);
  pango_layout_set_attributes(figure.caption, attributes);
  pango_layout_set_width(figure.caption, pango_units_from_double(width - 4));
  pango_layout_set_alignment(figure.caption, PANGO_ALIGN_CENTER);
  g_array_append_val(figures, figure);
}

static void
write_figure_line(StFlow *flow, GPtrArray *line, double cell)
{
  double height = 0;

  for (guint i = 0; i < line->len; i++)
    height = MAX(height, FACE + 10 + st_layout_size(((Figure *)line->pdata[i])->caption).y);
  st_flow_need(flow, height);
  for (guint i = 0; i < line->len; i++) {
    const Figure *figure = line->pdata[i];
    double left = flow->body.x0 + i * cell;

    st_paint_face(&flow->pen, &figure->face, (StPoint){left + cell / 2, flow->y + 2 + FACE / 2.0},
                  FACE);
    st_pen_layout(&flow->pen, (StPoint){left + 2, flow->y + FACE + 6}, figure->caption,
                  &caption_font);
  }
  flow->y += height;
  g_ptr_array_set_size(line, 0);
}

/* A name that is too long to go under its counter gets the page's width. */
static void
write_figure_alone(StFlow *flow, const Figure *figure, double cell)
{
  const StColumn columns[] = {
      {NULL, cell / st_flow_width(flow)}, {NULL, 0.8 - cell / st_flow_width(flow)}, {NULL, 0.2}};
  StTable table = st_table_begin(flow, columns, G_N_ELEMENTS(columns));
  StRect box = st_table_row(&table, (const char *[]){NULL, figure->name, figure->detail}, FACE + 8);

  st_paint_face(&flow->pen, &figure->face, st_rect_centre(box), FACE);
  flow->y += 3;
}

static gboolean
fits_under(const Figure *figure)
{
  return st_layout_size(figure->caption).y <= TALLEST_CAPTION;
}

void
st_write_counter_row(StFlow *flow, const StSheet *sheet, const GPtrArray *units, const StSide *side,
                     guint n_flags)
{
  guint across = (guint)(st_flow_width(flow) / (LEAST_CELL + 8));
  double cell = st_flow_width(flow) / across;
  g_autoptr(GArray) figures = g_array_new(FALSE, FALSE, sizeof(Figure));
  g_autoptr(GPtrArray) line = g_ptr_array_new();
  Figure flag = {
      {.nation = side->nation, .side_index = (int)st_side_index(side), .kind = ST_COUNTER_FLAG},
      st_sheet_format(sheet, ngettext("%u hidden counter", "%u hidden counters", n_flags), n_flags),
      _("Real or fake"),
      NULL};

  g_array_set_clear_func(figures, clear_figure);
  for (ST_POINTERS(const StUnit, unit, units)) {
    add_figure(figures,
               (Figure){st_face_of_piece(&unit->piece, side, sheet->rules), st_node_name(unit),
                        st_ruleset_type_name(sheet->rules, unit->type), NULL},
               cell);
  }
  if (n_flags > 0)
    add_figure(figures, flag, cell);
  st_flow_pass_aside(flow);
  for (guint i = 0; i < figures->len; i++) {
    if (fits_under(&g_array_index(figures, Figure, i)))
      g_ptr_array_add(line, &g_array_index(figures, Figure, i));
    if (line->len == across || i + 1 == figures->len)
      write_figure_line(flow, line, cell);
  }
  for (guint i = 0; i < figures->len; i++)
    if (!fits_under(&g_array_index(figures, Figure, i)))
      write_figure_alone(flow, &g_array_index(figures, Figure, i), cell);
}
