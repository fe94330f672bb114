#include "print/setup-sheet.h"

#include "draw/scene.h"
#include "model/grid.h"
#include "model/narration.h"
#include "model/value-text.h"
#include "print/surface.h"

#include <glib/gi18n.h>

enum {
  FACE = 19,
  ROW = 30
};

static const StFont body_font = {10.5, ST_INK, .serif = TRUE};
static const StFont note_font = {.size = 9, .colour = ST_FADED_INK};

/* `heading` may be NULL. It is left out with an empty text. */
static void
write_prose(StFlow *flow, const char *heading, gconstpointer owner, const StElement *element)
{
  g_autofree char *text = st_text_dup_flowed(st_prose_of(owner, element));

  if (*text && heading)
    st_flow_heading(flow, heading);
  if (*text)
    st_flow_text(flow, text, &body_font);
}

static void
write_setting(StFlow *flow, const StScenario *scenario)
{
  g_autoptr(GString) setting = g_string_new(scenario->place);

  if (scenario->date && *scenario->date)
    st_list_add(setting, scenario->date);
  if (setting->len > 0)
    st_flow_text(flow, setting->str, &(StFont){12.5, ST_INK, .serif = TRUE});
}

static void
write_victory(StFlow *flow, const StDocument *document)
{
  const StScenario *scenario = document->scenario;
  StVictoryRules scoring = st_scenario_scoring(scenario, document->rules->victory);
  g_autoptr(GString) text = g_string_new(NULL);

  if (!st_node_child(scenario, &st_victory_conditions_element))
    return;
  st_flow_heading(flow, _("Victory conditions"));
  write_prose(flow, NULL, scenario, &st_victory_conditions_element);
  ST_EACH(const StObjective, objective, scenario, st_objective_element) {
    int points =
        (int)CLAMP((double)objective->value * scoring.per_objective_value, 0, st_count_type.max);

    if (points > 0)
      st_story_add(text,
                   ngettext("Holding “%s” scores %d point.", "Holding “%s” scores %d points.",
                            (gulong)points),
                   st_node_name(objective), points);
  }
  if (scoring.per_loss_value > 0)
    st_story_add(text, _("An eliminated enemy unit scores its value × %d."),
                 scoring.per_loss_value);
  if (scoring.margin > 0)
    st_story_add(
        text,
        ngettext("A lead of %d point wins.", "A lead of %d points wins.", (gulong)scoring.margin),
        scoring.margin);
  st_flow_text(flow, text->str, &body_font);
}

static void
write_title(StFlow *flow, const StDocument *document)
{
  const StScenario *scenario = document->scenario;
  const StMap *map = st_scenario_map(scenario);
  const StSide *first = st_scenario_side(scenario, scenario->first);
  double width = map->width / map->metres_per_cm, height = map->height / map->metres_per_cm;
  g_autoptr(GString) facts = g_string_new(NULL);

  st_story_add(facts, _("The table is %g × %g cm (%.1f × %.1f in), at 1 cm = %g m."),
               round(width * 10) / 10, round(height * 10) / 10, width / ST_CM_PER_INCH,
               height / ST_CM_PER_INCH, map->metres_per_cm);
  st_story_add(
      facts,
      ngettext("The game lasts %d turn.", "The game lasts %d turns.", (gulong)scenario->turns),
      scenario->turns);
  if (first)
    st_story_add(facts, _("First to move: %s."), st_node_name(first));
  st_flow_text(flow, st_document_title(document),
               &(StFont){21, ST_INK, .bold = TRUE, .serif = TRUE});
  write_setting(flow, scenario);
  st_flow_text(flow, facts->str, &note_font);
  write_prose(flow, NULL, scenario, &st_briefing_element);
}

/* As large as the page allows, unless it can stay on this one at a fair size. */
static void
draw_map(StFlow *flow, const StDocument *document)
{
  const StMap *map = st_scenario_map(document->scenario);
  g_autoptr(StReplay) setup = st_replay_new(document);
  double width = flow->body.x1 - flow->body.x0;
  double full = MIN(width / map->width, (flow->body.y1 - flow->body.y0 - 12) / map->height);

  flow->y += 4;
  st_flow_need(flow, full * map->height * 0.8);

  double scale = MIN(full, (flow->body.y1 - flow->y) / map->height);
  double left = flow->body.x0 + (width - scale * map->width) / 2;
  StRect box = {left, flow->y, left + scale * map->width, flow->y + scale * map->height};

  st_paint_map(flow->pen.cr, box, 0.58, setup);
  flow->y = box.y1 + 8;
}

static char *
dup_tape(double metres, const StMap *map)
{
  double centimetres = metres / map->metres_per_cm;

  return g_strdup_printf(_("%.1f cm\n%.1f in"), centimetres, centimetres / ST_CM_PER_INCH);
}

static void
describe_unit(GString *text, const StUnit *unit, const StRuleset *rules)
{
  g_autofree char *description = st_unit_dup_description(unit, rules);

  g_string_append_printf(text, "%s%s: %s", text->len > 0 ? "\n" : "", st_node_name(unit),
                         description);
}

static char *
dup_contents(const StPiece *piece, const StRuleset *rules)
{
  GString *text = g_string_new(ST_IS(piece, st_fake_element) ? _("Nothing") : NULL);

  if (ST_IS(piece, st_unit_element)) {
    describe_unit(text, (const StUnit *)piece, rules);
    return g_string_free(text, FALSE);
  }
  ST_EACH(const StUnit, unit, piece, st_unit_element)
    describe_unit(text, unit, rules);
  ST_EACH(const StWeapon, weapon, piece, st_weapon_element) {
    const StType *type = st_ruleset_weapon_type(rules, weapon->type);

    g_string_append(text, text->len > 0 ? "\n" : "");
    g_string_append_printf(text, _("%s, held by nobody"),
                           type ? st_rules_entry_name(type) : weapon->type);
  }
  return g_string_free(text, FALSE);
}

static char *
dup_counter_kind(const StPiece *piece)
{
  const StUnit *unit = (const StUnit *)piece;

  if (ST_IS(piece, st_hip_element))
    return g_strdup_printf(_("HIP %d"), piece->number);
  if (ST_IS(piece, st_fake_element))
    return g_strdup(_("Fake"));
  if (st_point_is_set(piece->at))
    return g_strdup(_("In the open"));
  return st_unit_dup_arrival(unit);
}

/* Who is in each platoon, and whose it is. */
static void
write_platoons(StFlow *flow, const StSide *side)
{
  ST_EACH(const StGroup, platoon, side, st_formation_element) {
    const StGroup *player = st_node_find(side, &st_player_element, platoon->player);
    g_autoptr(GString) members = g_string_new(NULL);

    player = player ? player : st_node_child(side, &st_player_element);
    ST_EACH_BELOW(node, side)
      if (ST_IS(node, st_unit_element) && ((const StUnit *)node)->formation == platoon->id)
        st_list_add(members, st_node_name(node));

    g_autofree char *line = player
                                ? g_strdup_printf(_("%s, played by %s: %s"), st_node_name(platoon),
                                                  st_node_name(player), members->str)
                                : g_strdup_printf(_("%s: %s"), st_node_name(platoon), members->str);

    if (members->len > 0)
      st_flow_text(flow, line, &note_font);
  }
}

static void
write_roster_row(StTable *table, const StPiece *piece, const StDocument *document)
{
  const StMap *map = st_scenario_map(document->scenario);
  gboolean placed = st_point_is_set(piece->at);
  g_autofree char *kind = dup_counter_kind(piece);
  g_autofree char *contents = dup_contents(piece, document->rules);
  g_autofree char *square = placed ? st_grid_dup_square(map, piece->at) : NULL;
  g_autofree char *west = placed ? dup_tape(piece->at.x, map) : NULL;
  g_autofree char *north = placed ? dup_tape(piece->at.y, map) : NULL;
  StRect cell =
      st_table_row(table, (const char *[]){NULL, kind, contents, square, west, north}, ROW);
  StFace face =
      st_face_of_piece(piece, st_node_enclosing(piece, &st_side_element), document->rules);

  st_paint_face(&table->flow->pen, &face,
                (StPoint){cell.x0 + FACE / 2.0 + 1, st_rect_centre(cell).y}, FACE);
}

/* HIP counters by number, then fakes, then units in the open, then those off the table. */
static int
roster_rank(const StPiece *piece)
{
  if (ST_IS(piece, st_hip_element))
    return piece->number;
  return G_MAXINT - (ST_IS(piece, st_fake_element) ? 2 : st_point_is_set(piece->at));
}

static int
compare_for_roster(gconstpointer a, gconstpointer b)
{
  return roster_rank(*(StPiece *const *)a) - roster_rank(*(StPiece *const *)b);
}

static void
write_roster(StFlow *flow, const StSide *side, const StDocument *document)
{
  const StColumn columns[] = {
      {NULL, 0.065},       {_("Counter"), 0.135},        {_("What is there"), 0.48},
      {_("Square"), 0.09}, {_("From west edge"), 0.115}, {_("From north edge"), 0.115}};
  g_autofree char *heading = g_strdup_printf(_("Roster: %s"), st_node_name(side));
  g_autoptr(GPtrArray) pieces = g_ptr_array_new();

  ST_EACH_CHILD(child, side)
    if (st_node_is_piece(child))
      g_ptr_array_add(pieces, child);
  if (pieces->len == 0)
    return;
  g_ptr_array_sort(pieces, compare_for_roster);
  /* A roster that fits on one page is kept on one. */
  st_flow_need(flow, 70 + pieces->len * (ROW + 6));
  st_flow_heading(flow, heading);

  StTable table = st_table_begin(flow, columns, G_N_ELEMENTS(columns));

  for (guint i = 0; i < pieces->len; i++)
    write_roster_row(&table, pieces->pdata[i], document);
  flow->y += 6;
  write_platoons(flow, side);
}

GBytes *
st_setup_sheet_dup_pdf(const StDocument *document, StPaper paper, GError **error)
{
  const StSide *reader = st_scenario_side(document->scenario, st_document_view(document));
  const char *revision = document->rules->tree->revision;
  g_autofree char *owner = reader ? g_strdup_printf(_("Secret: for %s only"), st_node_name(reader))
                                  : g_strdup(_("Secret: for the umpire only"));
  g_autofree char *footer =
      revision ? g_strdup_printf(_("Rules: %s, revision %s"), st_ruleset_title(document->rules),
                                 revision)
               : g_strdup_printf(_("Rules: %s"), st_ruleset_title(document->rules));
  g_autoptr(GByteArray) out = g_byte_array_new();
  StPoint size = st_paper_size(paper);
  g_autoptr(cairo_surface_t) surface =
      st_pdf_surface_new(out, size.x, size.y, st_document_title(document));
  g_autoptr(cairo_t) cr = cairo_create(surface);
  StFlow flow = st_flow_begin(cr, paper, st_document_title(document), owner, footer);

  write_title(&flow, document);
  draw_map(&flow, document);
  write_victory(&flow, document);
  write_prose(&flow, _("Special rules"), document->scenario, &st_special_rules_element);
  ST_EACH(const StSide, side, document->scenario, st_side_element) {
    g_autofree char *heading = g_strdup_printf(_("Briefing: %s"), st_node_name(side));
    g_autofree char *special = g_strdup_printf(_("Special rules: %s"), st_node_name(side));

    write_prose(&flow, heading, side, &st_briefing_element);
    write_prose(&flow, special, side, &st_special_rules_element);
  }
  ST_EACH(const StSide, side, document->scenario, st_side_element)
    if (!reader || side == reader)
      write_roster(&flow, side, document);
  return st_surface_finish(cr, out, error);
}
