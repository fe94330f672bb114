#include "export/vassal.h"

#include "base/prose.h"
#include "draw/lettering.h"
#include "export/vassal-pieces.h"
#include "export/web-page.h"
#include "print/picture.h"
#include "print/sheets/pack.h"
#include "view/view.h"
#include "words/counter-words.h"

#include <glib/gi18n.h>

#define VASSAL_VERSION "3.6.0"

enum {
  USUAL_BOARD = 3200, /* pixels, of its longer side */
  TRAY_WIDTH = 900,
  TRAY_MARGIN = 20,
  TRAY_COLUMNS = 5,
  TRAY_ROW = 130,
  MOST_TRAY_ROWS = 60,
  MOST_BRIEFING = 2000 /* pixels of height */
};

static void
add_text_file(StModule *module, const char *name, GString *taken)
{
  st_zip_add(module->zip, name, g_string_free_to_bytes(taken));
}

/* Leaves the map open. */
static void
add_board(StModule *module, const char *map, cairo_surface_t *image)
{
  static const char *const parts[] = {
      "StackMetrics", "ForwardToKeyBuffer", "Scroller",   "ForwardToChatter", "MenuDisplayer",
      "MapCenterer",  "StackExpander",      "PieceMover", "KeyBufferer",      "Flare"};
  g_autofree char *picture = st_module_dup_picture(module, image);

  st_module_add(
      module,
      "<VASSAL.build.module.map.BoardPicker><VASSAL.build.module.map.boardPicker.Board "
      "image=\"%s\" name=\"Board\" reversible=\"false\"/><setup>%sBoardPicker\tBoard\t0\t0"
      "</setup></VASSAL.build.module.map.BoardPicker>\n",
      picture, map);
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    st_module_add(module, "<VASSAL.build.module.map.%s/>\n", parts[i]);
}

static gboolean
add_table(StModule *module, const StDocument *common, int pixels_in_a_step, GError **error)
{
  const StMap *map = st_scenario_map(common->scenario);
  g_autoptr(StReplay) replay = st_replay_new(common);
  StPictureLayers layers = {.hidden = ST_PART_COUNTERS | ST_PART_MARKERS | ST_PART_OVERLAYS};
  g_autoptr(cairo_surface_t) image =
      st_picture_dup_image(replay, &layers, (int)fmax(round(map->width * module->scale), 1), error);

  if (!image)
    return FALSE;
  st_module_add(module, "<VASSAL.build.module.Map mapName=\"%s\" markMoved=\"Never\">\n",
                _("Table"));
  add_board(module, _("Table"), image);
  st_module_add(module,
                "<VASSAL.build.module.map.Zoomer zoomLevels=\"0.25,0.35,0.5,0.7,1.0,1.5\" "
                "zoomStart=\"4\"/>\n<VASSAL.build.module.map.LOS_Thread threadName=\"Ruler\" "
                "label=\"%s\" tooltip=\"%s\" scale=\"%d\" round=\"Up\" drawRange=\"true\" "
                "hideCounters=\"false\" snapStart=\"false\" snapEnd=\"false\"/>\n",
                map->grid == ST_GRID_INCHES ? _("Ruler (in)") : _("Ruler (cm)"), _("Measure"),
                pixels_in_a_step);
  ST_EACH_MARKER(placed, module->position)
    st_module_add_marker(module, placed);
  ST_EACH_COUNTER(counter, module->position)
    if (st_counter_shows(counter))
      st_module_add_counter(
          module, counter, (StPoint){counter->at.x * module->scale, counter->at.y * module->scale});
  st_module_add(module, "</VASSAL.build.module.Map>\n");
  return TRUE;
}

/* Those under a flag or aboard, those still to be placed, and reinforcements. */
static GPtrArray *
list_waiting(const StModule *module, const StSide *side)
{
  GPtrArray *waiting = g_ptr_array_new();

  ST_EACH_COUNTER(counter, module->position)
    if (counter->side == side && !st_counter_shows(counter) && !counter->gone &&
        counter->status < ST_ELIMINATED)
      g_ptr_array_add(waiting, (gpointer)counter);
  return waiting;
}

/* Past the last row they stack. */
static StPoint
place_in_tray(guint index, double top)
{
  guint row = index / TRAY_COLUMNS % MOST_TRAY_ROWS;

  return (StPoint){(index % TRAY_COLUMNS + 0.5) * TRAY_WIDTH / TRAY_COLUMNS,
                   top + (row + 0.3) * TRAY_ROW};
}

static PangoLayout *
paragraph_new(const char *text, const StFont *font, int width, int height)
{
  PangoLayout *layout = st_layout_new(text, font);

  pango_layout_set_width(layout, width * PANGO_SCALE);
  pango_layout_set_height(layout, height * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static void
write_caption(const StModule *module, const StPen *pen, const StCounter *counter, StPoint at)
{
  const StFont font = {.size = 12, .colour = ST_INK};
  const int width = TRAY_WIDTH / TRAY_COLUMNS - 10;
  const StCounter *carrier = st_position_carrier(module->position, counter);
  const StCounter *holder = carrier ? carrier : st_position_top(module->position, counter);
  g_autofree char *name = st_counter_dup_name(module->position, counter);
  g_autofree char *where = holder != counter ? st_counter_dup_name(module->position, holder) : NULL;
  g_autofree char *text = g_strjoin("\n", name, where, NULL);
  g_autoptr(PangoLayout) layout = paragraph_new(text, &font, width, TRAY_ROW * 2 / 5);

  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  st_pen_layout(pen, (StPoint){at.x - width / 2.0, at.y + 0.26 * TRAY_ROW}, layout, &font);
}

static void
add_tray(StModule *module, const StSide *side)
{
  const StFont font = {16, ST_INK, .serif = TRUE};
  g_autoptr(GPtrArray) waiting = list_waiting(module, side);
  g_autofree char *briefing = st_prose_dup_text(st_briefing_of(side));
  g_autofree char *rules = st_prose_dup_text(st_prose_of(side, &st_special_rules_element));
  g_autofree char *text = g_strstrip(g_strjoin("\n", briefing, rules, NULL));

  if (!*text && waiting->len == 0)
    return;

  g_autoptr(PangoLayout) layout =
      paragraph_new(text, &font, TRAY_WIDTH - 2 * TRAY_MARGIN, MOST_BRIEFING);
  int top = (int)st_layout_size(layout).y + 2 * TRAY_MARGIN;
  int rows = (int)MIN(waiting->len / TRAY_COLUMNS + 1, MOST_TRAY_ROWS);
  g_autoptr(cairo_surface_t) image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, TRAY_WIDTH, top + rows * TRAY_ROW);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_autofree char *name = st_module_dup_side(module, side);
  g_autofree char *owner = st_module_dup_escaped(name, ',');
  g_autofree char *map = g_strdup_printf("%s %u", _("Force"), st_side_index(side) + 1);
  StPen pen = {cr, 1};

  st_pen_flood(&pen, ST_WHITE, 1);
  st_pen_layout(&pen, (StPoint){TRAY_MARGIN, TRAY_MARGIN}, layout, &font);
  for (guint i = 0; i < MIN(waiting->len, TRAY_COLUMNS * MOST_TRAY_ROWS); i++)
    write_caption(module, &pen, waiting->pdata[i], place_in_tray(i, top));
  st_module_add(module,
                "<VASSAL.build.module.PrivateMap mapName=\"%s\" buttonName=\"%s\" side=\"%s\" "
                "visible=\"false\" launch=\"true\" markMoved=\"Never\" moveWithinFormat=\"\" "
                "moveToFormat=\"\" changeFormat=\"\" createFormat=\"\">\n",
                map, name, owner);
  add_board(module, map, image);
  for (guint i = 0; i < waiting->len; i++)
    st_module_add_counter(module, waiting->pdata[i], place_in_tray(i, top));
  st_module_add(module, "</VASSAL.build.module.PrivateMap>\n");
}

static gboolean
add_help(StModule *module, const StDocument *common, StProgress *progress, GError **error)
{
  g_autofree char *opening = g_markup_printf_escaped("<h1>%s</h1>\n", st_document_title(common));
  g_autoptr(GString) body = g_string_new(opening);
  GString *html = g_string_new("<html><body>\n");

  /* Java would not take a declared encoding. */
  st_html_add_briefings(body, common);
  for (const char *at = body->str; *at; at = g_utf8_next_char(at))
    g_string_append_printf(html, (guchar)*at < 0x80 ? "%c" : "&#%u;", g_utf8_get_char(at));
  add_text_file(module, "briefing.html", g_string_append(html, "</body></html>\n"));
  st_module_add(module,
                "<VASSAL.build.module.Documentation><VASSAL.build.module.documentation.HelpFile "
                "fileName=\"briefing.html\" fileType=\"archive\" title=\"%s\"/>\n",
                _("Briefing"));
  if (!st_ruleset_is_free(common->rules)) {
    GBytes *pdf = st_pack_dup_pdf(
        common, &(StPackOptions){.kinds = ST_SHEETS_RULES, .paper = st_paper_of_locale()}, progress,
        error);

    if (!pdf)
      return FALSE;
    st_zip_add(module->zip, "reference.pdf", pdf);
    st_module_add(module,
                  "<VASSAL.build.module.documentation.BrowserPDFFile pdfFile=\"reference.pdf\" "
                  "title=\"%s\"/>\n",
                  _("Quick reference"));
  }
  st_module_add(module, "</VASSAL.build.module.Documentation>\n");
  return TRUE;
}

static void
add_tools(StModule *module)
{
  st_module_add(module, "<VASSAL.build.module.PlayerRoster>");
  ST_EACH(const StSide, side, module->document->scenario, st_side_element) {
    g_autofree char *name = st_module_dup_side(module, side);

    st_module_add(module, "<entry>%s</entry>", name);
  }
  st_module_add(module, "</VASSAL.build.module.PlayerRoster>\n<VASSAL.build.module.GlobalOptions "
                        "chatterHTMLSupport=\"Never\" nonOwnerUnmaskable=\"Never\"/>\n"
                        "<VASSAL.build.module.Chatter/>\n<VASSAL.build.module.KeyNamer/>\n");
  for (int prompt = 0; prompt <= 1; prompt++)
    st_module_add(module,
                  "<VASSAL.build.module.DiceButton name=\"%s\" text=\"%s\" tooltip=\"%s\" "
                  "nDice=\"1\" nSides=\"6\" reportTotal=\"false\" prompt=\"%s\"/>\n",
                  _("Dice"), prompt ? _("Other Dice…") : _("D6"), _("Roll"),
                  prompt ? "true" : "false");
  st_module_add(module,
                "<VASSAL.build.module.PieceWindow name=\"%s\" text=\"%s\" defaultWidth=\"220\">"
                "<VASSAL.build.widget.ListWidget entryName=\"%s\">\n",
                _("Markers"), _("Markers"), _("Markers"));
  for (const char *const *type = st_usual_marker_types; *type; type++)
    st_module_add_spare_marker(module, g_intern_string(*type));
  st_module_add(module, "</VASSAL.build.widget.ListWidget></VASSAL.build.module.PieceWindow>\n");
}

static GBytes *
finish(StModule *module)
{
  g_autofree char *title = st_module_dup_label(st_document_title(module->document));
  g_autofree char *opening = g_markup_printf_escaped(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<VASSAL.build.GameModule name=\"%s\" "
      "version=\"1\" VassalVersion=\"" VASSAL_VERSION "\" nextPieceSlotId=\"%u\">\n"
      "<VASSAL.build.module.BasicCommandEncoder/>\n",
      title, module->n_slots + 1);
  g_autofree char *data = g_markup_printf_escaped(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<data version=\"1\"><version>1</version>"
      "<VassalVersion>" VASSAL_VERSION "</VassalVersion><name>%s</name><description/></data>\n",
      title);
  GString *build = g_string_append(g_string_new(opening), module->xml->str);

  add_text_file(module, "buildFile.xml", g_string_append(build, "</VASSAL.build.GameModule>\n"));
  add_text_file(module, "moduledata", g_string_new(data));
  return st_zip_finish(module->zip);
}

GBytes *
st_vassal_dup_bytes(const StDocument *shown, StProgress *progress, GError **error)
{
  const StMap *map = st_scenario_map(shown->scenario);
  const StSide *reader = st_scenario_side(shown->scenario, st_document_view(shown));
  /* Both players open the umpire's module, so what it shows to all must be public. */
  g_autoptr(StDocument) public = reader ? NULL : st_view_setup(shown, NULL);
  g_autoptr(StReplay) replay = st_replay_new(shown);
  g_autoptr(StZip) zip = st_zip_new();
  g_autoptr(GString) xml = g_string_new(NULL);
  g_autoptr(GHashTable) faces =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
  /* The ruler counts whole pixels. */
  double step = map->metres_per_cm * (map->grid == ST_GRID_INCHES ? ST_CM_PER_INCH : 1);
  int pixels = (int)CLAMP(USUAL_BOARD * step / fmax(map->width, map->height), 1, USUAL_BOARD);
  double scale = pixels / step;

  st_replay_seek(replay, replay->n_steps);

  StModule module = {shown,
                     replay->after,
                     zip,
                     xml,
                     faces,
                     .scale = scale,
                     .point = st_picture_point(map->width * scale, map->height * scale) / scale};

  add_tools(&module);
  if (!add_help(&module, reader ? shown : public, progress, error) ||
      !add_table(&module, reader ? shown : public, pixels, error))
    return NULL;
  ST_EACH(const StSide, side, shown->scenario, st_side_element) {
    if (!st_progress_report(progress, 0.9, error))
      return NULL;
    add_tray(&module, side);
  }
  return finish(&module);
}
