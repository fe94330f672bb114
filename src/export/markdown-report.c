#include "export/markdown-report.h"

#include "base/arrays.h"
#include "base/limits.h"
#include "base/prose.h"
#include "base/text.h"
#include "draw/overlay.h"
#include "draw/raster.h"
#include "draw/step-marks.h"
#include "io/file-paths.h"
#include "print/picture.h"
#include "review/game-charts.h"
#include "review/game-words.h"
#include "review/step-filter.h"
#include "words/narration.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
  PICTURE_WIDTH = 1200
};

typedef struct {
  GString *out;
  StGameIndex *index;
  const StStatistics *statistics;
  const char *stem;
  GHashTable *pictures;
} Writer;

/* So that no reader of Markdown takes it for anything but text, wherever on a line it stands. */
static void
add_text_of_length(GString *out, const char *text, gsize length)
{
  gsize digits = strspn(text, "0123456789");

  for (gsize i = 0; i < length; i++) {
    gboolean starts_block =
        (i == 0 && strchr("+-=", text[i])) || (i == digits && i > 0 && strchr(".)", text[i]));

    /* Some blogs keep a backslash before these. */
    if (strchr("<>&~$", text[i]))
      g_string_append_printf(out, "&#%d;", text[i]);
    else if (starts_block || strchr("\\`*_[]#|{}", text[i]))
      g_string_append_printf(out, "\\%c", text[i]);
    else
      g_string_append_c(out, g_ascii_isspace(text[i]) ? ' ' : text[i]);
  }
}

static void
add_text(GString *out, const char *before, const char *text, const char *after)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(text));

  g_string_append(out, before);
  add_text_of_length(out, trimmed, strlen(trimmed));
  g_string_append(out, after);
}

static void
add_marks(GString *out, const StParagraph *paragraph, guint place)
{
  for (ST_ITEMS(const StSpan, span, paragraph->spans))
    if (span->start == place || span->end == place)
      g_string_append(out, span->bold ? "**" : "*");
}

static guint
next_mark(const StParagraph *paragraph, guint after)
{
  guint next = (guint)strlen(paragraph->text);

  for (ST_ITEMS(const StSpan, span, paragraph->spans)) {
    next = span->start > after ? MIN(next, span->start) : next;
    next = span->end > after ? MIN(next, span->end) : next;
  }
  return next;
}

static void
add_prose(GString *out, const char *heading, const char *prose)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);

  if (paragraphs->len > 0)
    add_text(out, "## ", heading, "\n\n");
  for (ST_ITEMS(const StParagraph, paragraph, paragraphs)) {
    if (paragraph->bullet)
      g_string_append_printf(out, "%*s%s ", 4 * (int)paragraph->depth, "",
                             g_ascii_isdigit(*paragraph->bullet) ? paragraph->bullet : "-");
    add_marks(out, paragraph, 0);
    for (guint start = 0, end; paragraph->text[start]; start = end) {
      end = next_mark(paragraph, start);
      add_text_of_length(out, paragraph->text + start, end - start);
      add_marks(out, paragraph, end);
    }
    g_string_append(out, "\n\n");
  }
}

/* Takes the bytes. */
static void
add_picture(Writer *writer, const char *ending, GBytes *bytes, const char *caption)
{
  char *path = g_strconcat(writer->stem, ending, NULL);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *link = g_uri_escape_string(name, NULL, FALSE);

  g_hash_table_insert(writer->pictures, path, bytes);
  add_text(writer->out, "![", caption, "]");
  g_string_append_printf(writer->out, "(%s)", link);
}

/* Moves count only in a turn in which nothing else happens. */
static StRect
find_action(StReplay *replay, StStepRange steps)
{
  const StMap *map = st_scenario_map(replay->document->scenario);
  StRect fighting = ST_EMPTY_RECT, all = ST_EMPTY_RECT;

  for (guint number = MAX(steps.first, 1); number <= steps.last; number++) {
    st_replay_seek(replay, number);

    StRect bounds = st_overlay_bounds(replay);

    if (!(bounds.x1 >= bounds.x0))
      continue;
    all = st_rect_union(all, bounds);
    if (st_step_drawing(st_replay_step(replay, number)) != ST_DRAW_TRAIL)
      fighting = st_rect_union(fighting, bounds);
  }
  return st_picture_crop_around(map, steps.first == 0             ? ST_EMPTY_RECT
                                     : fighting.x1 >= fighting.x0 ? fighting
                                                                  : all);
}

static char *
dup_caption(const StStatistics *statistics, guint index)
{
  const StTurnStatistics *turn = st_statistics_turn(statistics, index);
  GString *caption = g_string_new(NULL);

  if (index == 0)
    return g_string_free(g_string_append(caption, _("The table at the start.")), FALSE);
  st_story_add(caption, _("The end of turn %d, with its moves, shots and shells."), turn->number);
  for (guint side = 0; side < statistics->sides->len; side++) {
    int lost = (int)turn->sides[side].strength.lost - (int)turn[-1].sides[side].strength.lost;
    g_autofree char *name = st_statistics_dup_side_name(statistics, side);

    if (lost > 0)
      st_story_add(caption, ngettext("%s: %d unit lost.", "%s: %d units lost.", (gulong)lost), name,
                   lost);
  }
  return g_string_free(caption, FALSE);
}

static gboolean
add_map(Writer *writer, guint index, GError **error)
{
  StReplay *replay = writer->index->replay;
  StStepRange steps = st_statistics_turn(writer->statistics, index)->steps;
  StPictureLayers layers = {.crop = find_action(replay, steps),
                            .traced = steps,
                            .traces = ST_TURN_LAYERS,
                            .traces_alone = TRUE,
                            .large_text = TRUE};
  double shape = (layers.crop.x1 - layers.crop.x0) / (layers.crop.y1 - layers.crop.y0);

  st_replay_seek(replay, steps.last);

  GBytes *picture = st_picture_dup_bytes(
      replay, &layers, ST_PICTURE_PNG, (int)CLAMP(PICTURE_WIDTH * shape, 1, PICTURE_WIDTH), error);
  g_autofree char *caption = dup_caption(writer->statistics, index);
  g_autofree char *ending = g_strdup_printf("-turn-%u.png", index);

  if (!picture)
    return FALSE;
  add_picture(writer, ending, picture, caption);
  add_text(writer->out, "\n\n*", caption, "*\n\n");
  return TRUE;
}

static void
add_remarks(Writer *writer, guint number, const char *indent)
{
  const StReplay *replay = writer->index->replay;
  guint n_photos = 0;

  for (const StNote *note = NULL; (note = st_replay_next_note(replay, number, note));) {
    g_autofree char *lead = st_note_dup_lead(note, replay->document->scenario);
    g_autofree char *text = st_text_dup_flowed(note->text);

    g_string_append_printf(writer->out, "\n%s", indent);
    add_text(writer->out, "> ", lead, " ");
    add_text(writer->out, "", text, "\n\n");
  }
  ST_EACH(const StText, photo, st_replay_step(replay, number), st_photo_element) {
    g_auto(StRaster) raster = st_picture_data_decode(photo->text, ST_RASTER_PHOTO);
    g_autofree char *ending = g_strdup_printf("-photo-%u-%u.%s", number, ++n_photos,
                                              st_raster_is_png(&raster) ? "png" : "jpg");

    if (!raster.pixels)
      continue;
    g_string_append_printf(writer->out, "\n%s", indent);
    add_picture(writer, ending, g_bytes_ref(raster.encoded), _("Photo"));
    g_string_append(writer->out, "\n\n");
  }
}

static void
end_block(GString *out)
{
  if (!g_str_has_suffix(out->str + out->len - 2, "\n\n"))
    g_string_append_c(out, '\n');
}

static void
add_story(Writer *writer, StStepRange steps)
{
  g_autofree char *heading = NULL;

  if (steps.first == 0)
    add_remarks(writer, 0, "");
  for (guint number = MAX(steps.first, 1); number <= steps.last; number++) {
    char *next = st_step_dup_heading(writer->index->replay, number);

    if (next) {
      g_free(heading);
      heading = next;
    }
    if (!st_step_is_told(writer->index->replay, number))
      continue;

    g_autofree char *story = st_game_index_dup_story(writer->index, number);

    if (heading) {
      end_block(writer->out);
      add_text(writer->out, "### ", heading, "\n\n");
      g_clear_pointer(&heading, g_free);
    }
    add_text(writer->out, "- ", story, "\n");
    add_remarks(writer, number, "  ");
  }
  end_block(writer->out);
}

static void
add_opening(Writer *writer, const StDocument *shown)
{
  g_autofree char *setting = st_scenario_dup_setting(shown->scenario);
  g_autofree char *owner = st_report_dup_owner(shown);
  g_autofree char *rules = g_strdup_printf(_("Rules: %s"), st_ruleset_title(shown->rules));

  add_text(writer->out, "# ", st_document_title(shown), "\n\n");
  if (*setting)
    add_text(writer->out, "", setting, " · ");
  add_text(writer->out, "", rules, " · ");
  add_text(writer->out, "", owner, "\n\n");
  add_prose(writer->out, _("Situation"), st_briefing_of(shown->scenario));
  ST_EACH(const StSide, side, shown->scenario, st_side_element)
    add_prose(writer->out, st_node_name(side), st_briefing_of(side));
}

static void
add_ending(Writer *writer, const StDocument *shown)
{
  g_autofree char *result = st_result_dup_text(writer->index->replay);
  g_autofree char *length = st_length_of_game_dup_text(writer->statistics);
  const char *credit = st_scenario_map(shown->scenario)->credit;
  GString *out = writer->out;

  add_text(out, "## ", _("Result"), "\n\n");
  add_text(out, "**", result, "** ");
  add_text(out, "", length, "\n\n|");
  for (guint column = 0; column < ST_N_STANDINGS; column++)
    add_text(out, " ", st_standing_name(column), " |");
  g_string_append(out, "\n|---|--:|--:|--:|--:|---|\n");
  for (guint side = 0; side < writer->statistics->sides->len; side++) {
    g_auto(GStrv) row = st_side_dup_standings(writer->statistics, side);

    for (guint column = 0; row[column]; column++)
      add_text(out, column == 0 ? "| " : " ", row[column], row[column + 1] ? " |" : " |\n");
  }
  end_block(out);
  add_prose(out, _("Aftermath"), st_prose_of(shown->scenario, &st_aftermath_element));
  if (credit)
    add_text(out, "", credit, "\n\n");
}

GBytes *
st_markdown_report_dup_bytes(const StDocument *shown, const char *path, GHashTable *pictures,
                             StProgress *progress, GError **error)
{
  g_autoptr(StGameIndex) index = st_game_index_new(shown, TRUE);
  g_autoptr(StStatistics) statistics = st_statistics_count_all(index->replay, progress, error);
  g_autoptr(GString) out = g_string_new(NULL);
  g_autofree char *stem = g_strndup(path, strlen(path) - strlen(st_file_path_ending(path)));
  Writer writer = {out, index, statistics, stem, pictures};

  if (!statistics)
    return NULL;
  if (statistics->turns->len > ST_MAX_MARKDOWN_TURNS + 1) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                _("A report in Markdown holds at most %d turns."), ST_MAX_MARKDOWN_TURNS);
    return NULL;
  }
  add_opening(&writer, shown);
  for (guint i = 0; i < statistics->turns->len; i++) {
    StStepRange steps = st_statistics_turn(statistics, i)->steps;
    g_autofree char *title = st_turn_dup_title(st_replay_step(index->replay, steps.first));

    add_text(out, "## ", title, "\n\n");
    if (!st_progress_report(progress, (double)i / statistics->turns->len, error) ||
        !add_map(&writer, i, error))
      return NULL;
    add_story(&writer, steps);
  }
  add_ending(&writer, shown);
  return g_bytes_new(out->str, out->len - 1);
}
