#include "base/prose.h"
#include "base/text.h"
#include "draw/counter-face.h"
#include "print/picture.h"
#include "print/report/report-parts.h"
#include "review/game-charts.h"
#include "review/game-words.h"
#include "rules/traits.h"
#include "words/narration.h"

#include <glib/gi18n.h>

enum {
  STANDINGS_WIDTH = 112,
  GUTTER = 14,
  SHORT_STORY = 14, /* steps, which fit under the map in one column */
  LEAST_STORY_ROOM = 100
};

static const StFont story_font = {8.5, ST_INK, .serif = TRUE};
static const StFont note_font = {8.5, ST_FADED_INK, .italic = TRUE, .serif = TRUE};
static const StFont finding_font = {8.5, ST_FIRE, .serif = TRUE};

/* This and the next move `box->y0` down past what they write, and leave out what does not fit. */
static void
write_in_box(const StPen *pen, StRect *box, const char *text, const StFont *font)
{
  g_autoptr(PangoLayout) layout = st_layout_new(text, font);

  pango_layout_set_width(layout, pango_units_from_double(box->x1 - box->x0));
  pango_layout_set_height(layout, -8);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  if (box->y0 + st_layout_size(layout).y <= box->y1)
    st_pen_layout(pen, (StPoint){box->x0, box->y0}, layout, font);
  box->y0 += st_layout_size(layout).y + 2;
}

static void
write_figure(const StPen *pen, StRect *box, const char *name, double value)
{
  const StFont font = {8.5, ST_INK, .bold = TRUE};
  g_autofree char *text = g_strdup_printf("%.0f", value);
  g_autoptr(PangoLayout) layout = st_layout_new(text, &font);
  StRect rest = {box->x0, box->y0, box->x1 - st_layout_size(layout).x - 3, box->y1};

  if (isnan(value))
    return;
  write_in_box(pen, &rest, name, &(StFont){.size = 8.5, .colour = ST_FADED_INK});
  if (rest.y0 - 2 <= box->y1)
    st_pen_layout(pen, (StPoint){rest.x1 + 3, box->y0}, layout, &font);
  box->y0 = rest.y0;
}

static void
write_standings(const StReport *report, const StTurnStatistics *turn, StRect box)
{
  const StPen *pen = &report->flow.pen;
  gboolean morale = st_fire_suppresses(report->document->rules);

  for (guint side = 0; side < report->statistics->sides->len && box.y0 + 40 < box.y1; side++) {
    const StSideTurn *figures = &turn->sides[side];
    g_autofree char *name = st_statistics_dup_side_name(report->statistics, side);

    st_pen_box(pen, (StRect){box.x0, box.y0, box.x1, box.y0 + 2.5}, 0);
    st_pen_fill(pen, st_side_line_colour(report->statistics->sides->pdata[side]), 1);
    box.y0 += 6;
    write_in_box(pen, &box, name, &(StFont){9.5, ST_INK, .bold = TRUE});
    write_figure(pen, &box, _("Units"), figures->strength.units);
    if (turn->number > 0)
      write_figure(pen, &box, _("Lost so far"), figures->strength.lost);
    if (turn->number > 0 && morale)
      write_figure(pen, &box, _("Suppression"), figures->strength.suppression);
    for (guint track = 0; turn->number > 0 && track < report->statistics->tracks->len; track++) {
      g_autofree char *title = st_text_dup_capitalised(report->statistics->tracks->pdata[track]);
      double total = st_statistics_track(report->statistics, turn, side, track);

      write_figure(pen, &box, title, total != 0 ? total : NAN);
    }
    write_figure(pen, &box, _("Score"), figures->score == ST_UNSET ? NAN : (double)figures->score);
    if (st_node_child(report->document->scenario, &st_objective_element))
      write_figure(pen, &box, _("Objectives"), figures->objectives);
    write_figure(pen, &box, _("Points spent"), figures->points - figures->kept);
    write_figure(pen, &box, _("Points kept"), figures->kept);
    box.y0 += 10;
  }
  write_figure(pen, &box, _("Minutes played"), turn->seconds / 60);
  if (turn->number > 0)
    write_in_box(pen, &box,
                 _("The map shows the end of the turn, with its moves, shots and shells."),
                 &st_report_caption_font);
}

/* The title, the map and the standings, which are kept together. */
static void
write_opening(StReport *report, const StTurnStatistics *turn)
{
  g_autofree char *title = st_turn_dup_title(st_replay_step(report->replay, turn->steps.first));
  StFlow *flow = &report->flow;

  st_flow_set_columns(flow, 1);

  StPoint room = {st_flow_width(flow) - STANDINGS_WIDTH - GUTTER,
                  (flow->body.y1 - flow->body.y0) * 0.62};
  StPoint size = st_report_fit_map(report, room);
  double height = fmax(size.y, fmin(120 * report->statistics->sides->len + 50, room.y));

  st_report_begin_part(report, title, turn->steps.first > 0 ? height + LEAST_STORY_ROOM : G_MAXINT);

  double bottom = flow->y + height;

  st_report_paint_map(report,
                      (StRect){flow->body.x0, flow->y, flow->body.x0 + size.x, flow->y + size.y},
                      turn->steps, ST_TURN_LAYERS);
  write_standings(report, turn,
                  (StRect){flow->body.x1 - STANDINGS_WIDTH, flow->y, flow->body.x1, bottom});
  flow->y = bottom + 12;
}

static void
write_photos(StFlow *flow, const StStep *step)
{
  ST_EACH(const StText, photo, step, st_photo_element) {
    g_auto(StRaster) raster = st_picture_data_decode(photo->text, ST_RASTER_PHOTO);

    if (!raster.pixels)
      continue;

    double scale = fmin(st_flow_width(flow) / raster.width, 200.0 / raster.height);

    st_flow_need(flow, raster.height * scale);
    st_paint_raster(&flow->pen, &raster,
                    (StRect){flow->body.x0, flow->y, flow->body.x0 + raster.width * scale,
                             flow->y + raster.height * scale},
                    1);
    flow->y += raster.height * scale + 6;
  }
}

static void
write_notes(StReport *report, guint number)
{
  for (const StNote *note = NULL; (note = st_replay_next_note(report->replay, number, note));) {
    g_autofree char *text = g_strdelimit(st_text_dup_flowed(note->text), "\n", ' ');
    g_autofree char *lead = st_note_dup_lead(note, report->document->scenario);

    st_flow_item(&report->flow, lead, text, &note_font);
  }
}

static guint
count_told(const StReplay *replay, StStepRange steps)
{
  guint n = 0;

  for (guint number = MAX(steps.first, 1); number <= steps.last; number++)
    n += st_step_is_told(replay, number) ? 1 : 0;
  return n;
}

/* Takes and writes the heading that is waiting for a step to stand over. */
static void
write_step(StReport *report, guint number, char **heading)
{
  StReplay *replay = report->replay;
  const StStep *step = st_replay_step(replay, number);
  const StFinding *finding = report->findings ? st_findings_at(report->findings, number) : NULL;

  if (!finding && !st_step_is_told(replay, number))
    return;
  st_replay_seek(replay, number);

  g_autofree char *waiting = g_steal_pointer(heading);
  g_autofree char *lead = g_strdup_printf("%u ", number);
  g_autofree char *story =
      st_step_dup_story(step, replay->before, replay->after, report->document->rules);

  if (waiting)
    st_flow_heading_over(&report->flow, waiting, 26);
  st_flow_item(&report->flow, lead, story, &story_font);
  if (finding)
    st_flow_item(&report->flow, finding->ruling ? _("Ruling:") : _("Referee:"), finding->message,
                 &finding_font);
  write_notes(report, number);
  write_photos(&report->flow, step);
}

static void
write_story(StReport *report, StStepRange steps)
{
  g_autofree char *heading = NULL;

  for (guint number = MAX(steps.first, 1);
       number <= steps.last && !st_flow_has_stopped(&report->flow); number++) {
    char *next = st_step_dup_heading(report->replay, number);

    if (next) {
      g_free(heading);
      heading = next;
    }
    write_step(report, number, &heading);
  }
}

static void
write_setup(StReport *report)
{
  if (st_take_back_after(report->document->scenario)) {
    st_replay_seek(report->replay, 0);

    g_autofree char *story = st_step_dup_story(NULL, report->replay->before, report->replay->after,
                                               report->document->rules);

    st_flow_item(&report->flow, "0 ", story, &story_font);
  }
  write_notes(report, 0);
}

/* With the special rules, if there are any. */
static void
write_briefing(StFlow *flow, const char *heading, gconstpointer owner)
{
  g_autofree char *text = st_prose_dup_flowed(st_briefing_of(owner));
  g_autofree char *rules = st_prose_dup_flowed(st_prose_of(owner, &st_special_rules_element));

  if (*text || *rules)
    st_flow_heading_over(flow, heading, 26);
  if (*text)
    st_flow_prose(flow, text, &story_font);
  if (*rules) {
    st_flow_item(flow, _("Special rules:"), "", &story_font);
    st_flow_prose(flow, rules, &story_font);
  }
}

void
st_report_write_turn(StReport *report, const StTurnStatistics *turn)
{
  const StScenario *scenario = report->document->scenario;
  StFlow *flow = &report->flow;

  write_opening(report, turn);
  st_flow_set_columns(flow, count_told(report->replay, turn->steps) > SHORT_STORY ? 2 : 1);
  flow->compact = TRUE;
  if (turn->steps.first == 0) {
    write_briefing(flow, _("Situation"), scenario);
    ST_EACH(const StSide, side, scenario, st_side_element)
      write_briefing(flow, st_node_name(side), side);
    write_setup(report);
  }
  write_story(report, turn->steps);
  flow->compact = FALSE;
}
