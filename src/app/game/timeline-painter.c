#include "app/game/timeline-painter.h"

#include "draw/counter-face.h"
#include "draw/lettering.h"
#include "draw/step-marks.h"

enum {
  BAND = 18,
  TEXT = 10,
  GLYPH_ROOM = 6 /* marks that lie closer than this shrink to ticks */
};

static const StColour mark_colours[ST_N_MARKS] = {
    [ST_MARK_PHASE] = 0x5E5C64,   [ST_MARK_FIRE] = ST_FIRE,    [ST_MARK_ARTILLERY] = ST_SHELL,
    [ST_MARK_LOSS] = 0x241F31,    [ST_MARK_REVEAL] = 0x0B7285, [ST_MARK_NOTE] = 0x613583,
    [ST_MARK_FINDING] = 0xB27B00, [ST_MARK_ACTION] = 0x2E7D46,
};

static StColour
ink_of(const StTimelineLook *look)
{
  return look->dark ? 0xFFFFFF : 0x000000;
}

static StColour
themed_colour(const StTimelineLook *look, StColour colour)
{
  return st_colour_tint(colour, look->dark ? 0.55 : 1);
}

static guint
list_lanes(const StTimelineLook *look, StMarkKind lanes[ST_N_MARKS])
{
  guint n = 0;

  for (int mark = ST_MARK_PHASE; mark < ST_N_MARKS; mark++)
    if (((mark != ST_MARK_PHASE && mark != ST_MARK_ACTION) || look->index->marked[mark]->len > 0) &&
        (mark != ST_MARK_FINDING ||
         (look->index->findings && (look->index->findings->len > 0 ||
                                    !st_ruleset_is_free(look->index->replay->document->rules)))))
      lanes[n++] = mark;
  return n;
}

static StPoint
text_size(const char *text, const StFont *font)
{
  g_autoptr(PangoLayout) layout = st_layout_new(text, font);

  return st_layout_size(layout);
}

double
st_timeline_names_width(void)
{
  double width = 0;

  for (int mark = 0; mark < ST_N_MARKS; mark++)
    width = fmax(width, text_size(st_mark_name(mark), &(StFont){.size = TEXT}).x);
  return ceil(width) + 6;
}

StMarkKind
st_timeline_lane_at(const StTimelineLook *look, double y)
{
  StMarkKind lanes[ST_N_MARKS];
  guint n = list_lanes(look, lanes);

  return y < BAND ? ST_MARK_TURN
                  : lanes[MIN((guint)((y - BAND) / (look->height - BAND) * n), n - 1)];
}

static void
paint_name(const StPen *pen, const StTimelineLook *look, StMarkKind mark, double y)
{
  StFont font = {.size = TEXT, .colour = look->dark ? 0xC0BFBC : 0x5E5C64};

  st_pen_text(pen, (StPoint){-6 - text_size(st_mark_name(mark), &font).x / 2, y},
              st_mark_name(mark), &font);
}

/* The next step with that mark that lies at least `pixels` beyond `step`. */
static guint
skip(const StTimelineLook *look, StMarkKind mark, guint step, double pixels)
{
  return st_game_index_find(look->index, mark,
                            step + (guint)(pixels / st_time_axis_slot(look->axis)), TRUE);
}

static guint
first_in_sight(const StTimelineLook *look, StMarkKind mark)
{
  guint step = st_time_axis_step_at(look->axis, 0);
  guint earlier = st_game_index_find(look->index, mark, step + 1, FALSE);

  return earlier != ST_NO_STEP ? earlier : st_game_index_find(look->index, mark, step, TRUE);
}

static double
edge_of(const StTimelineLook *look, guint step)
{
  return st_time_axis_x(look->axis, MIN(step, look->axis->n_steps + 1)) -
         st_time_axis_slot(look->axis) / 2;
}

/* Each side's part of a turn is a cell in its colour. Where cells would be slivers, only some turns
 * are ticked off. */
static void
paint_turns(const StPen *pen, const StTimelineLook *look)
{
  const StReplay *replay = look->index->replay;
  gboolean cells = st_time_axis_slot(look->axis) * replay->n_steps >
                   4.0 * look->index->marked[ST_MARK_TURN]->len;
  StFont font = {.size = TEXT + 1, .colour = ink_of(look), .bold = TRUE};
  double free_from = -INFINITY;
  int named = 0;

  st_pen_box(pen, (StRect){0, 1, look->axis->width, BAND - 1}, 0);
  st_pen_fill(pen, ink_of(look), 0.06);
  for (guint at = first_in_sight(look, ST_MARK_TURN), next;
       edge_of(look, at) < look->axis->width && at != ST_NO_STEP; at = next) {
    const StStep *turn = st_replay_step(replay, at);
    const StSide *side = st_scenario_side(replay->document->scenario, turn->side);
    double from = round(edge_of(look, at));
    char number[16];

    next = skip(look, ST_MARK_TURN, at, cells ? 0 : 64);
    if (cells) {
      st_pen_box(pen, (StRect){from, 1, round(edge_of(look, next)) - 1, BAND - 1}, 0);
      st_pen_fill(pen,
                  side ? themed_colour(look, st_side_colours(st_side_palette(side))->line)
                       : ink_of(look),
                  side ? 0.3 : 0.12);
    }
    if (turn->turn == named || from < free_from)
      continue;
    named = turn->turn;
    g_snprintf(number, sizeof number, "%d", named);
    st_pen_box(pen, (StRect){from - 1, 1, from, look->height}, 0);
    st_pen_fill(pen, ink_of(look), 0.25);

    double width = text_size(number, &font).x, left = fmax(from, 0) + 3;

    st_pen_text(pen, (StPoint){left + width / 2, BAND / 2.0}, number, &font);
    free_from = left + width + 6;
  }
}

static void
add_glyph(const StPen *pen, StMarkKind mark, StPoint at, double r)
{
  StPoint diamond[] = {{at.x, at.y - r}, {at.x + r, at.y}, {at.x, at.y + r}, {at.x - r, at.y}};
  StPoint triangle[] = {{at.x, at.y - r}, {at.x + r, at.y + r * 0.8}, {at.x - r, at.y + r * 0.8}};

  if (mark == ST_MARK_FIRE)
    st_pen_circle(pen, at, r * 0.75);
  else if (mark == ST_MARK_ARTILLERY)
    st_pen_star(pen, at, 7, r * 1.15, r * 0.6);
  else if (mark == ST_MARK_LOSS)
    st_pen_star(pen, at, 4, r * 1.2, r * 0.45);
  else if (mark == ST_MARK_ACTION)
    st_pen_star(pen, at, 5, r * 1.15, r * 0.55);
  else if (mark == ST_MARK_REVEAL)
    st_pen_path(pen, (StPath){diamond, 4}, TRUE);
  else if (mark == ST_MARK_FINDING)
    st_pen_path(pen, (StPath){triangle, 3}, TRUE);
  else
    st_pen_box(pen, st_rect_around(at, r * 0.75), 0);
}

static gboolean
name_phase(const StPen *pen, const StTimelineLook *look, const StStep *step, StPoint at,
           double room)
{
  StFont font = {.size = TEXT, .colour = ink_of(look)};
  g_autofree char *text = room < 14            ? NULL
                          : st_step_name(step) ? g_strdup(step->name)
                                               : g_strdup_printf("%d", step->phase);

  if (!text || text_size(text, &font).x + 2 > fmin(room, 2 * at.x))
    return FALSE;
  st_pen_text(pen, at, text, &font);
  return TRUE;
}

static void
paint_lane(const StPen *pen, const StTimelineLook *look, StMarkKind mark, double y, double r)
{
  StColour colour =
      mark == ST_MARK_LOSS && look->dark ? 0xFFFFFF : themed_colour(look, mark_colours[mark]);
  double last = -INFINITY;

  for (guint at = first_in_sight(look, mark), next;
       edge_of(look, at) < look->axis->width && at != ST_NO_STEP; at = next) {
    double x = st_time_axis_x(look->axis, at);

    next = skip(look, mark, at, 2);

    double room = fmin(x - last, st_time_axis_x(look->axis, next) - x);

    last = x;
    if (mark == ST_MARK_PHASE &&
        name_phase(pen, look, st_replay_step(look->index->replay, at), (StPoint){x, y}, room))
      continue;
    if (mark != ST_MARK_PHASE && room >= GLYPH_ROOM)
      add_glyph(pen, mark, (StPoint){x, y}, r);
    else
      cairo_rectangle(pen->cr, round(x) - 1, round(y - r), 2, round(2 * r));
    st_pen_fill(pen, colour, 1);
  }
}

void
st_paint_timeline(cairo_t *cr, const StTimelineLook *look)
{
  StPen pen = {cr, 1};
  StMarkKind lanes[ST_N_MARKS];
  guint n = list_lanes(look, lanes);
  double lane = (look->height - BAND) / n;

  cairo_save(cr);
  cairo_translate(cr, look->left, 0);
  paint_name(&pen, look, ST_MARK_TURN, BAND / 2.0);
  for (guint i = 0; i < n; i++)
    paint_name(&pen, look, lanes[i], BAND + (i + 0.5) * lane);
  cairo_rectangle(cr, 0, 0, look->axis->width, look->height);
  cairo_clip(cr);
  for (guint i = 1; i < n; i += 2) {
    cairo_rectangle(cr, 0, round(BAND + i * lane), look->axis->width, round(lane));
    st_pen_fill(&pen, ink_of(look), 0.05);
  }
  paint_turns(&pen, look);
  for (guint i = 0; i < n; i++)
    paint_lane(&pen, look, lanes[i], BAND + (i + 0.5) * lane, 4.5);
  cairo_restore(cr);
}
