#include "print/sheets/card-front.h"

#include "base/text.h"
#include "draw/counter-face.h"
#include "draw/roundels.h"
#include "print/sheets/blocks.h"
#include "print/sheets/page-map.h"
#include "print/sheets/turn-track.h"
#include "rules/sequence.h"
#include "words/goal-words.h"

#include <glib/gi18n.h>

enum {
  PADDING = 9,
  FLAG = 26,
  MOST_FLAGS = 4,
  MOST_FACTS = 5,
  TALLEST_PICTURE = 130,
  SMALLEST_ZOOM = 75 /* hundredths */
};

/* Of the page's height. */
#define TALLEST_MAP 0.52

const StFont st_card_font = {8.8, ST_INK, .serif = TRUE};

StCardLayout
st_card_layout_new(const StSheet *sheet, gboolean with_forces)
{
  const StIllustration *picture = st_node_child(sheet->scenario, &st_illustration_element);

  return (StCardLayout){
      with_forces, ST_MAP_AMONG_TEXT, st_legend_new(sheet->scenario, sheet->rules, TRUE),
      st_picture_data_decode(picture ? picture->data : NULL, ST_RASTER_PHOTO), FALSE};
}

void
st_card_layout_clear(StCardLayout *card)
{
  st_legend_free(card->legend);
  st_raster_clear(&card->picture);
}

static PangoLayout *
dup_lines(const char *text, const StFont *font, double width, int most_lines)
{
  PangoLayout *layout = st_layout_new(text, font);

  pango_layout_set_width(layout, pango_units_from_double(width));
  pango_layout_set_height(layout, pango_units_from_double(most_lines * font->size * 1.4));
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static const char *
name_setting(const StSheet *sheet)
{
  const StScenario *scenario = sheet->scenario;
  const char *parts[] = {st_sheet_keep(sheet, st_scenario_dup_setting(scenario)),
                         scenario->author && *scenario->author
                             ? st_sheet_format(sheet, _("By %s"), scenario->author)
                             : "",
                         scenario->revision && *scenario->revision
                             ? st_sheet_format(sheet, _("Version %s"), scenario->revision)
                             : ""};
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    if (*parts[i])
      g_string_append_printf(text, text->len > 0 ? "  ·  %s" : "%s", parts[i]);
  return st_sheet_keep(sheet, g_string_free(text, FALSE));
}

static void
write_masthead(StFlow *flow, const StSheet *sheet)
{
  const StPen *pen = &flow->pen;
  const char *text = st_document_title(sheet->document), *setting_text = name_setting(sheet);
  gboolean pale = st_pen_saves_ink(pen);
  guint n_flags = MIN(st_node_count(sheet->scenario, &st_side_element), MOST_FLAGS), i = 0;
  double room = st_flow_width(flow) - 3 * PADDING - n_flags * (FLAG + 5);
  const StFont title_font = {g_utf8_strlen(text, -1) > 32 ? 17 : 23, pale ? ST_INK : ST_WHITE,
                             .bold = TRUE, .serif = TRUE};
  const StFont setting_font = {10, pale ? ST_INK : 0xE4DAC0, .italic = TRUE, .serif = TRUE};
  g_autoptr(PangoLayout) title = dup_lines(text, &title_font, room, 5);
  g_autoptr(PangoLayout) setting = dup_lines(setting_text, &setting_font, room, 4);
  double second = flow->y + 3 + st_layout_size(title).y;
  StRect band = {flow->body.x0, flow->y, flow->body.x1,
                 second + (*setting_text ? st_layout_size(setting).y + 6 : 4)};

  st_pen_box(pen, band, 0);
  st_pen_fill_and_stroke(pen, pale ? 0xFFFFFF : ST_INK, ST_INK, 0.7);
  st_pen_layout(pen, (StPoint){band.x0 + PADDING, band.y0 + 3}, title, &title_font);
  st_pen_layout(pen, (StPoint){band.x0 + PADDING, second - 1}, setting, &setting_font);
  for (const StSide *side = st_node_child(sheet->scenario, &st_side_element); i < n_flags;
       side = st_node_next_alike(side), i++) {
    StPoint centre = {band.x1 - PADDING + 2.5 - (n_flags - i - 0.5) * (FLAG + 5),
                      st_rect_centre(band).y};

    st_pen_disc(pen, centre, FLAG / 2.0 + 1, 0xFFFFFF, 1);
    st_paint_roundel(pen, side->nation, centre, FLAG / 2.0, st_side_line_colour(side));
  }
  flow->y = band.y1;
}

typedef struct {
  const char *name, *value;
} Fact;

static guint
list_facts(const StSheet *sheet, Fact *facts)
{
  const StSide *moves = st_first_to_move(sheet);
  const StSide *sets_up = st_scenario_first_to_set_up(sheet->scenario);
  guint n = 0;

  facts[n++] = (Fact){_("Length:"), st_sheet_keep(sheet, st_scenario_dup_length(sheet->scenario))};
  facts[n++] =
      (Fact){_("Sets up first:"), sets_up ? st_node_name(sets_up) : _("both sides at once")};
  if (moves || st_sequence_of(sheet->rules)->start == ST_HIGHER_ROLL_STARTS)
    facts[n++] =
        (Fact){_("Moves first:"), moves ? st_node_name(moves) : _("the higher roll of a D6")};
  facts[n++] = (Fact){_("Table:"),
                      st_sheet_format(sheet, "%g × %s", st_sheet_amount(sheet, sheet->map->width),
                                      st_sheet_on_table(sheet, sheet->map->height))};
  facts[n++] = (Fact){_("Scale:"), st_sheet_format(sheet, "%s (1:%.0f)", st_sheet_scale(sheet),
                                                   100 * sheet->map->metres_per_cm)};
  return n;
}

/* A strip of cells, each as wide as its words ask. */
static void
write_facts(StFlow *flow, const StSheet *sheet)
{
  const StFont name_font = {.size = 6.8, .colour = ST_FADED_INK};
  const StFont value_font = {8.2, ST_INK, .bold = TRUE};
  g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_object_unref);
  Fact facts[MOST_FACTS];
  guint n = list_facts(sheet, facts);
  double widths[MOST_FACTS], total = 0, height = 0, left = flow->body.x0;

  for (guint i = 0; i < n; i++) {
    g_ptr_array_add(names, st_layout_new(facts[i].name, &name_font));
    g_ptr_array_add(values, dup_lines(facts[i].value, &value_font, 150, 6));
    widths[i] = MAX(st_layout_size(names->pdata[i]).x, st_layout_size(values->pdata[i]).x) + 2;
    total += widths[i];
  }
  for (guint i = 0; i < n; i++) {
    widths[i] *= (st_flow_width(flow) - n * 1.5 * PADDING) / total;
    pango_layout_set_width(values->pdata[i], pango_units_from_double(widths[i]));
    height = MAX(height, st_layout_size(values->pdata[i]).y + 15);
  }
  st_pen_box(&flow->pen, (StRect){left, flow->y, flow->body.x1, flow->y + height}, 0);
  st_pen_fill_and_stroke(&flow->pen, st_pen_saves_ink(&flow->pen) ? 0xFFFFFF : ST_SHADE, ST_INK,
                         0.7);
  for (guint i = 0; i < n; left += widths[i++] + 1.5 * PADDING) {
    if (i > 0)
      st_pen_line(&flow->pen, (StPoint){left, flow->y + 4}, (StPoint){left, flow->y + height - 4});
    st_pen_stroke(&flow->pen, ST_RULE, 1, 0.5);
    st_pen_layout(&flow->pen, (StPoint){left + PADDING, flow->y + 3}, names->pdata[i], &name_font);
    st_pen_layout(&flow->pen, (StPoint){left + PADDING, flow->y + 12}, values->pdata[i],
                  &value_font);
  }
  st_flow_advance(flow, height + 9);
}

void
st_write_card_prose(StFlow *flow, const char *heading, gconstpointer owner,
                    const StElement *element)
{
  const char *prose = st_prose_of(owner, element);

  if (!prose || !*st_text_skip_space(prose))
    return;
  if (heading)
    st_flow_heading_over(flow, heading, 24);
  st_flow_prose(flow, prose, &st_card_font);
}

static void
write_picture(StFlow *flow, const StSheet *sheet, const StRaster *picture)
{
  const StIllustration *given = st_node_child(sheet->scenario, &st_illustration_element);

  if (!picture->pixels)
    return;

  double scale =
      MIN(st_flow_width(flow) / picture->width, (double)TALLEST_PICTURE / picture->height);
  StPoint size = {picture->width * scale, picture->height * scale};

  st_flow_need(flow, size.y + 24);

  double left = st_rect_centre(flow->body).x - size.x / 2;
  StRect box = {left, flow->y + 2, left + size.x, flow->y + 2 + size.y};

  if (!st_flow_is_trial(flow))
    st_paint_raster(&flow->pen, picture, box, 1);
  st_pen_box(&flow->pen, box, 0);
  st_pen_stroke(&flow->pen, ST_INK, 1, 0.5);
  st_flow_advance(flow, size.y + 5);
  if (given->caption && *given->caption)
    st_flow_text(flow, given->caption, &(StFont){7.2, ST_FADED_INK, .italic = TRUE});
}

typedef struct {
  const StSheet *sheet;
  const StCardLayout *card;
} Front;

static void
write_texts(StFlow *flow, gconstpointer data)
{
  const Front *front = data;
  const StScenario *scenario = front->sheet->scenario;

  st_write_card_prose(flow, _("Situation"), scenario, &st_briefing_element);
  write_picture(flow, front->sheet, &front->card->picture);
  st_write_victory(flow, front->sheet, &st_card_font);
  st_write_card_prose(flow, _("Special rules"), scenario, &st_special_rules_element);
}

/* From `left` to the margin. Returns all that it takes. */
static StRect
write_map(StFlow *flow, const StSheet *sheet, const StCardLayout *card, double left)
{
  gboolean beside = card->place == ST_MAP_WITH_LEGEND;
  double width = flow->body.x1 - left,
         room = beside ? width - st_legend_width(card->legend) - PADDING : width;
  StPoint size = st_map_size_within(sheet->map,
                                    (StPoint){room, (flow->body.y1 - flow->body.y0) * TALLEST_MAP});
  double start = beside ? left : left + (room - size.x) / 2;
  StRect map = {start, flow->y, start + size.x, flow->y + size.y};
  StPoint corner = beside ? (StPoint){map.x1 + PADDING, map.y0} : (StPoint){left, map.y1 + 5};

  if (card->with_forces)
    st_paint_setup_map(&flow->pen, sheet, map);
  else
    st_paint_bare_map(&flow->pen, sheet, map, TRUE);
  width = beside ? 0 : width;
  if (!st_flow_is_trial(flow))
    st_paint_legend(&flow->pen, card->legend, corner, width);
  return (StRect){left, map.y0, flow->body.x1,
                  fmax(map.y1 + 3, corner.y + st_legend_height(card->legend, width)) + 5};
}

/* Among the text, the map takes two columns of three, and a tall one takes one of two. */
void
st_write_card_front(StFlow *flow, const StSheet *sheet, const StCardLayout *card)
{
  gboolean among = card->place == ST_MAP_AMONG_TEXT;
  guint n_columns = among && sheet->map->height <= 1.45 * sheet->map->width ? 3 : 2;

  flow->compact = TRUE;
  write_masthead(flow, sheet);
  write_facts(flow, sheet);

  StRect figure = write_map(flow, sheet, card, st_flow_column_start(flow, n_columns, among));

  st_flow_in_columns(flow, n_columns, figure, write_texts, &(Front){sheet, card});
}

/* More letters than the whole paper holds in the smallest type. Trials would take long to tell. */
static gboolean
has_too_much_text(const StSheet *sheet)
{
  static const StElement *const texts[] = {&st_briefing_element, &st_victory_conditions_element,
                                           &st_special_rules_element};
  StPoint paper = st_paper_size(sheet->pack->options->paper);
  double size = st_card_font.size * SMALLEST_ZOOM / 100, letters = 0;

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
    for (const char *at = st_prose_of(sheet->scenario, texts[i]); at && *at;
         at = g_utf8_next_char(at))
      letters += g_unichar_isalpha(g_utf8_get_char(at));
  return letters * size * size / 3 > paper.x * paper.y;
}

gboolean
st_write_card_on_one_page(const StSheet *sheet, StCardLayout *card, double least_zoom,
                          StPartWriter write)
{
  /* The zooms are in hundredths. */
  static const struct {
    double least_width; /* of the table, in depths */
    int most_zoom, least_zoom;
  } places[] = {[ST_MAP_ACROSS] = {1.25, 110, 95},
                [ST_MAP_WITH_LEGEND] = {0.95, 110, 90},
                [ST_MAP_AMONG_TEXT] = {0, 115, SMALLEST_ZOOM}};

  if (has_too_much_text(sheet))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
    int least = MAX(places[i].least_zoom, (int)lround(100 * least_zoom));

    card->place = i;
    if (sheet->map->width < places[i].least_width * sheet->map->height ||
        !st_part_fits_one_page(sheet, (StFit){least / 100.0, 1}, write, card))
      continue;
    for (int most = places[i].most_zoom; most - least >= 3;) {
      int middle = (least + most + 1) / 2;

      if (st_part_fits_one_page(sheet, (StFit){middle / 100.0, 1}, write, card))
        least = middle;
      else
        most = middle - 1;
    }
    st_write_part_as(sheet, (StFit){least / 100.0, 1}, write, card);
    return TRUE;
  }
  return FALSE;
}
