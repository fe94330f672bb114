#include "print/sheets/sheet.h"

#include "model/supply.h"

#include <glib/gi18n.h>

const StFont st_prose_font = {10, ST_INK, .serif = TRUE};
const StFont st_plain_font = {.size = 9, .colour = ST_INK};
const StFont st_note_font = {.size = 8.5, .colour = ST_FADED_INK};

StSheet
st_sheet_of(StPackState *pack, const StDocument *document)
{
  return (StSheet){.pack = pack,
                   .document = document,
                   .scenario = document->scenario,
                   .rules = document->rules,
                   .map = st_scenario_map(document->scenario)};
}

StMargins
st_sheet_margins(const StSheet *sheet, const char *part, StPartFlags flags)
{
  return (StMargins){
      st_document_title(sheet->document), sheet->pack->footer,         sheet->owner, part,
      (flags & ST_PART_CUT_OUT) != 0,     (flags & ST_PART_COVER) != 0};
}

static void
write_blank_back(const StSheet *sheet)
{
  const StPackState *pack = sheet->pack;
  StFlow flow = st_flow_open(
      pack->writer, st_paper_size(pack->options->paper),
      &(StMargins){.title = st_document_title(sheet->document), .footer = pack->footer});

  st_pen_text(&flow.pen, st_rect_centre(flow.body),
              _("This side is blank, so that the next page starts a new sheet of paper."),
              &st_note_font);
}

StFlow
st_sheet_open_sized(const StSheet *sheet, const char *part, StPartFlags flags, StPoint size)
{
  StPackState *pack = sheet->pack;

  StMargins margins = st_sheet_margins(sheet, part, flags);

  /* A page of another size is printed by itself. */
  if (st_page_writer_count(pack->writer) % 2 == 1 && !(flags & ST_PART_OVERLEAF) &&
      size.y == st_paper_size(pack->options->paper).y &&
      (sheet->reader != pack->last_reader || pack->options->duplex))
    write_blank_back(sheet);
  pack->last_reader = sheet->reader;

  StFlow flow = st_flow_open_fitted(pack->writer, size, &margins, pack->fit);

  flow.paragraphs = pack->paragraphs;
  if (!(flags & ST_PART_CONTINUED))
    st_page_writer_bookmark(
        pack->writer,
        sheet->side ? st_sheet_format(sheet, _("%s: %s"), st_node_name(sheet->side), part) : part);
  return flow;
}

StFlow
st_sheet_open(const StSheet *sheet, const char *part, StPartFlags flags)
{
  return st_sheet_open_sized(sheet, part, flags, st_paper_size(sheet->pack->options->paper));
}

const char *
st_sheet_keep(const StSheet *sheet, char *text)
{
  const char *kept = g_string_chunk_insert(sheet->pack->texts, text);

  g_free(text);
  return kept;
}

const char *
st_sheet_format(const StSheet *sheet, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  char *text = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  return st_sheet_keep(sheet, text);
}

const char *
st_sheet_number(const StSheet *sheet, int number)
{
  return st_sheet_format(sheet, "%d", number);
}

double
st_sheet_amount(const StSheet *sheet, double metres)
{
  StScale scale = st_map_scale(sheet->map);

  return st_scale_length(scale, metres, scale.unit, 1).amount;
}

static const char *
length_text(const StSheet *sheet, StLength length)
{
  return g_string_chunk_insert_const(sheet->pack->texts, st_length_text(length).text);
}

const char *
st_sheet_on_table(const StSheet *sheet, double metres)
{
  return length_text(sheet,
                     (StLength){st_sheet_amount(sheet, metres), st_map_scale(sheet->map).unit});
}

const char *
st_sheet_on_ground(const StSheet *sheet, double metres)
{
  StScale scale = st_map_scale(sheet->map);

  return length_text(sheet, st_scale_length(scale, metres, st_scale_ground_unit(scale), 1));
}

const char *
st_sheet_scale(const StSheet *sheet)
{
  return g_string_chunk_insert_const(sheet->pack->texts,
                                     st_scale_text(st_map_scale(sheet->map)).text);
}

const char *
st_sheet_length(const StSheet *sheet, StLength length)
{
  if (isnan(length.amount))
    return "–";
  if (length.unit == st_map_scale(sheet->map).unit)
    return length_text(sheet, length);
  return st_sheet_on_table(sheet, st_length_metres(length, sheet->map->metres_per_cm));
}

const char *
st_sheet_height(const StSheet *sheet, StLength height)
{
  return isnan(height.amount) || height.unit >= ST_UNIT_MILLIMETRE ? st_sheet_length(sheet, height)
                                                                   : length_text(sheet, height);
}

const char *
st_sheet_distance(const StSheet *sheet, StLength length)
{
  if (isnan(length.amount) || length.unit >= ST_UNIT_MILLIMETRE)
    return st_sheet_length(sheet, length);
  return st_sheet_format(sheet, "%s (%s)", st_sheet_length(sheet, length),
                         length_text(sheet, length));
}

const char *
st_sheet_impact_size(const StSheet *sheet)
{
  const char *length = st_sheet_distance(sheet, sheet->rules->barrage->area_length);
  const char *width = st_sheet_distance(sheet, sheet->rules->barrage->area_width);

  return g_str_equal(length, width) ? st_sheet_format(sheet, _("%s across"), length)
                                    : st_sheet_format(sheet, _("%s by %s"), length, width);
}

double
st_sheet_points(const StSheet *sheet, double metres)
{
  return metres / sheet->map->metres_per_cm * 10 * ST_MM;
}

/* A unit goes with its platoon, or else with the counter that hides it. NULL is the first player.
 */
static StId
player_of(const StSide *side, gconstpointer node)
{
  if (ST_IS(node, st_formation_element))
    return ((const StGroup *)node)->player;
  if (!ST_IS(node, st_unit_element))
    return st_hip_owner(node);

  const StGroup *platoon =
      st_node_find(side, &st_formation_element, ((const StUnit *)node)->formation);
  const StPiece *hip = st_node_enclosing(node, &st_hip_element);

  return platoon ? platoon->player : hip ? st_hip_owner(hip) : NULL;
}

static gboolean
is_players(const StSheet *sheet, gconstpointer node)
{
  StId player = player_of(sheet->side, node);

  return player ? player == sheet->player->id
                : sheet->player == st_node_child(sheet->side, &st_player_element);
}

gboolean
st_sheet_covers(const StSheet *sheet, gconstpointer node)
{
  if (!sheet->player || is_players(sheet, node))
    return TRUE;
  /* He must know where his squad is, even under another player's counter. */
  ST_EACH(const StUnit, unit, node, st_unit_element)
    if (is_players(sheet, unit))
      return TRUE;
  return FALSE;
}

GPtrArray *
st_sheet_dup_units(const StSheet *sheet, const StGroup *formation)
{
  GPtrArray *units = g_ptr_array_new();

  ST_EACH_BELOW(node, sheet->side)
    if (ST_IS(node, st_unit_element) &&
        ((const StUnit *)node)->formation == (formation ? formation->id : NULL) &&
        st_sheet_covers(sheet, node))
      g_ptr_array_add(units, node);
  return units;
}
