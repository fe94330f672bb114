#include "export/setup-page.h"

#include "base/text.h"
#include "draw/marker-marks.h"
#include "export/setup-text.h"
#include "export/web-page.h"
#include "model/setup.h"
#include "model/supply.h"
#include "model/unit-type.h"
#include "print/margins.h"
#include "words/counter-words.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  MAP_SIDE = 720, /* so that a finger can take hold of a counter */
  MOST_SPARE = 40 /* HIP counters, and fakes, that are offered */
};

typedef struct {
  StWebPage page;
  const StDocument *copy;
  const StSide *side;
  const StMap *map;
  StInts numbers; /* of the HIP counters that he may use */
} Writer;

static long
units(const Writer *writer, double metres)
{
  return lround(metres * writer->page.scale * ST_SVG_UNITS);
}

static void
add_zones(Writer *writer)
{
  ST_EACH(const StZone, zone, writer->side, st_zone_element) {
    StPath ring = zone->shape.points;

    if (!zone->id)
      continue;
    st_web_add(&writer->page,
               "<polygon class=\"zone\" data-id=\"%s\" data-takes-fakes=\"%s\" points=\"", zone->id,
               st_side_concealment_zone(writer->side, zone->id, ST_NOWHERE) == zone ? "yes" : "");
    for (guint i = 0; i < ring.n; i++)
      st_web_add(&writer->page, "%ld,%ld ", units(writer, ring.points[i].x),
                 units(writer, ring.points[i].y));
    st_web_add(&writer->page, "\"/>");
  }
}

/* What he places is left out, since the script lays it on top. */
static void
add_map(Writer *writer)
{
  g_autoptr(StDocument) bare = st_document_copy(writer->copy);
  StSide *side = st_scenario_side(bare->scenario, writer->side->id);
  StWebPage *page = &writer->page;

  st_side_clear_setup(side);
  ST_EACH(StMarker, marker, side, st_marker_element)
    if (marker->piece.deploys)
      st_path_clear(&marker->points);
  /* A zone's count of what is still to place would not follow him. */
  ST_EACH_BELOW(node, side)
    if (st_node_is_placeable(node))
      ((StPiece *)node)->deploys = NULL;

  g_autoptr(StReplay) replay = st_replay_new(bare);
  g_autoptr(StTerrainPlan) plan = st_terrain_plan_new_whole(writer->map, bare->rules);
  g_autoptr(cairo_t) cr = st_web_page_draw_step(page, replay, plan, NULL);
  char scale[G_ASCII_DTOSTR_BUF_SIZE];

  st_web_page_begin_map(page, plan);
  st_web_add(page, " data-units-in-a-metre=\"%s\">",
             g_ascii_dtostr(scale, sizeof scale, page->scale * ST_SVG_UNITS));
  st_web_add_drawing(page, cr);
  add_zones(writer);
  st_web_add(page, "<g id=\"pieces\"></g>");
  st_web_page_end_map(page);
}

/* Its picture about the origin, in a button by which it is picked up. */
static void
add_grip(Writer *writer, const StPiece *piece, const char *name)
{
  StWebPage *page = &writer->page;
  g_autoptr(cairo_t) cr = st_web_page_begin_drawing(page);
  StPen pen = {cr, 1 / page->scale};
  double size = st_counter_size(writer->map, pen.point), reach = size * 0.8;

  cairo_scale(cr, page->scale, page->scale);
  if (ST_IS(piece, st_marker_element)) {
    g_autoptr(StNode) marker = st_node_copy_values(piece);

    st_marker_put((StMarker *)marker, (StPoint){0, 0}, 0);
    st_paint_marker(&pen, (StMarker *)marker, writer->side, writer->map->metres_per_cm);

    StRect box = st_marker_box((StMarker *)marker, writer->map->metres_per_cm, pen.point);

    reach = fmax(box.x1, box.y1) + 3 * pen.point;
  } else {
    StFace face = st_face_of_piece(piece, writer->side, writer->copy->rules);

    face.has_facing = FALSE;
    st_paint_face(&pen, &face, (StPoint){0, 0}, size);
  }
  st_web_add(page, "<button class=\"grip\" aria-label=\"%s\"><svg viewBox=\"%ld %ld %ld %ld\">",
             name, units(writer, -reach), units(writer, -reach), units(writer, 2 * reach),
             units(writer, 2 * reach));
  st_web_add(page, "<g class=\"piece\"><circle class=\"ring\" r=\"%ld\"/>",
             units(writer, fmin(reach, 1.2 * size)));
  st_web_add_drawing(page, cr);
  /* The script turns it, and shows it once there is a facing. */
  if (!ST_IS(piece, st_marker_element))
    st_web_add(page, "<path class=\"arrow\" d=\"M0 %ldl%ld %ldh%ldz\" hidden/>",
               units(writer, -0.88 * size), units(writer, 0.22 * size), units(writer, 0.28 * size),
               units(writer, -0.44 * size));
  st_web_add(page, "</g></svg></button>");
}

/* Leaves the row open. */
static void
begin_row(Writer *writer, const char *kind, const char *id, const StPiece *piece, const char *name,
          const char *about)
{
  StWebPage *page = &writer->page;
  StPoint at = ST_IS(piece, st_marker_element) && st_is_placed(piece)
                   ? st_marker_centre((const StMarker *)piece)
                   : piece->at;
  gboolean spare = !piece->node.parent;

  st_web_add(page, "<li data-kind=\"%s\" data-id=\"%s\"%s", kind, id, spare ? " hidden" : "");
  if (!st_node_is_concealment(piece) && st_deploys(piece))
    st_web_add(page, " data-zone=\"%s\"", st_deploys(piece));
  if (st_point_is_set(at))
    st_web_add(page, " data-at=\"%ld,%ld\"", units(writer, at.x), units(writer, at.y));
  if (st_support(piece) != ST_UNSET)
    st_web_add(page, " data-cost=\"%d\"", st_support_cost(piece));
  st_web_add(page, ">");
  add_grip(writer, piece, name);
  st_web_add(page, "<span>%s<small>%s</small></span>", name, about);
}

static void
add_flag_choice(Writer *writer, const StPiece *unit, const char *name)
{
  const StPiece *hip = st_node_enclosing(unit, &st_hip_element);

  st_web_add(&writer->page, "<select class=\"flag\" aria-label=\"%s\"><option value=\"\">%s", name,
             _("In the open"));
  for (guint i = 0; i < writer->numbers.n; i++) {
    int number = writer->numbers.items[i];
    g_autofree char *label = g_strdup_printf(_("Under HIP %d"), number);

    st_web_add(&writer->page, "<option value=\"%d\"%s>%s", number,
               hip && hip->number == number ? " selected" : "", label);
  }
  st_web_add(&writer->page, "</select>");
}

static void
add_facing_choice(Writer *writer, const StUnit *unit, const char *name)
{
  const StType *type = st_ruleset_unit_type(writer->copy->rules, unit->type);

  if (!type || !st_type_has_facing(type))
    return;
  st_web_add(&writer->page, "<select class=\"facing\" aria-label=\"%s: %s\">", name, _("Facing"));
  if (unit->facing == ST_UNSET)
    st_web_add(&writer->page, "<option value=\"\">%s", _("Facing"));
  for (int degrees = 0; degrees < 360; degrees++) {
    g_autofree char *way =
        degrees % 45 == 0 || degrees == unit->facing ? st_facing_dup_text(degrees) : NULL;

    if (way)
      st_web_add(&writer->page, "<option value=\"%d\"%s>%s", degrees,
                 degrees == unit->facing ? " selected" : "", way);
  }
  st_web_add(&writer->page, "</select>");
}

static void
add_piece(Writer *writer, const StPiece *piece)
{
  const StMarker *marker = ST_IS(piece, st_marker_element) ? (const StMarker *)piece : NULL;
  g_autofree char *name = st_piece_dup_setup_name(piece);
  g_autofree char *description =
      marker ? NULL : st_unit_dup_description((const StUnit *)piece, writer->copy->rules);
  g_autoptr(GString) about = g_string_new(description);
  const StZone *zone = st_side_zone(writer->side, st_deploys(piece));
  g_autofree char *cost = g_strdup_printf(_("cost %d"), st_support_cost(piece));

  if (zone && st_node_count(writer->side, &st_zone_element) > 1)
    st_list_add(about, st_zone_name(zone));
  if (st_support(piece) != ST_UNSET)
    st_list_add(about, cost);
  begin_row(writer, zone ? "put" : "take", piece->id, piece, name, about->str);
  if (st_support(piece) != ST_UNSET)
    st_web_add(&writer->page, "<input type=\"checkbox\" aria-label=\"%s\"%s>", name,
               st_support(piece) == ST_SUPPORT_CHOSEN ? " checked" : "");
  if (zone && !marker && writer->numbers.n > 0)
    add_flag_choice(writer, piece, name);
  if (zone && !marker)
    add_facing_choice(writer, (const StUnit *)piece, name);
  if (zone && marker && (marker->points.n > 0 || !isnan(marker->length)))
    st_web_add(&writer->page, "<button data-does=\"turn\">%s</button>", C_("a marker", "Turn"));
  st_web_add(&writer->page, "</li>\n");
}

static int
count_spare(const Writer *writer, const StElement *element)
{
  gint64 spare = st_node_child(writer->side, &st_player_element)
                     ? 0
                     : st_hip_supply_left(writer->copy->rules, writer->side, NULL, element);

  ST_EACH(const StGroup, player, writer->side, st_player_element)
    spare += st_hip_supply_left(writer->copy->rules, writer->side, player->id, element);
  return st_side_concealment_zone(writer->side, NULL, ST_NOWHERE) ? (int)CLAMP(spare, 0, MOST_SPARE)
                                                                  : 0;
}

static void
list_numbers(Writer *writer)
{
  int spare = count_spare(writer, &st_hip_element);

  ST_EACH(const StPiece, hip, writer->side, st_hip_element)
    if (hip->deploys)
      st_ints_append(&writer->numbers, hip->number);
  for (int number = 1; spare > 0; number++) {
    if (!st_side_find_hip(writer->side, number)) {
      st_ints_append(&writer->numbers, number);
      spare--;
    }
  }
}

static void
add_fake(Writer *writer, const StPiece *fake)
{
  begin_row(writer, "fake", "", fake, _("Fake"), "");
  st_web_add(&writer->page, "<button data-does=\"remove\">%s</button></li>\n", _("Remove"));
}

static void
add_flags(Writer *writer)
{
  g_autoptr(StNode) spare_hip = st_node_new(&st_hip_element),
                    spare_fake = st_node_new(&st_fake_element);

  for (guint i = 0; i < writer->numbers.n; i++) {
    const StPiece *given = st_side_find_hip(writer->side, writer->numbers.items[i]);
    g_autofree char *number = g_strdup_printf("%d", writer->numbers.items[i]);
    g_autofree char *name = g_strdup_printf(_("HIP %d"), writer->numbers.items[i]);

    ((StPiece *)spare_hip)->number = writer->numbers.items[i];
    begin_row(writer, "hip", number, given ? given : (StPiece *)spare_hip, name, "");
    st_web_add(&writer->page, "</li>\n");
  }
  ST_EACH(const StPiece, fake, writer->side, st_fake_element)
    if (fake->deploys)
      add_fake(writer, fake);
  for (int i = count_spare(writer, &st_fake_element); i > 0; i--)
    add_fake(writer, (StPiece *)spare_fake);
}

static void
add_bar(Writer *writer, gboolean has_choices)
{
  int budget = st_side_budget(writer->side);
  g_autofree char *support =
      /* Translators: # stands for the points that have been spent, and %d is the budget. */
      budget != ST_UNSET ? g_strdup_printf(_("Support: # of %d"), budget) : g_strdup("");

  st_web_add(
      &writer->page,
      "<nav id=\"bar\"%s><p id=\"status\" aria-live=\"polite\" data-to-place=\"%s\" "
      "data-outside-zone=\"%s\" data-ready=\"%s\" data-copied=\"%s\" data-support=\"%s\"></p>"
      "<button id=\"save\" class=\"main\">%s</button><button id=\"copy\">%s</button></nav>\n",
      has_choices ? "" : " hidden", _("Still to place:"), _("Outside the zone:"),
      _("Ready to send to the umpire"), _("Copied. Paste it into a message to the umpire."),
      support, _("Save File"), _("Copy Text"));
}

static void
add_tray(Writer *writer, gboolean has_choices)
{
  StWebPage *page = &writer->page;
  g_auto(GStrv) paragraphs = st_side_dup_setup_paragraphs(writer->side, writer->copy->rules);
  g_autofree char *opening = st_setup_text_dup_opening(writer->copy);
  g_autofree char *file = g_strdup_printf("%s-setup.txt", writer->side->id);

  st_web_add(page, "<aside><details%s><summary>%s</summary>\n", has_choices ? "" : " open",
             _("Briefing"));
  st_html_add_briefings(page->html, writer->copy);
  for (char **paragraph = paragraphs; *paragraph; paragraph++)
    st_web_add(page, "<p>%s</p>\n", *paragraph);
  st_web_add(page,
             "</details>\n<details open%s><summary>%s</summary><p class=\"faded\">%s</p>"
             "<noscript><p class=\"alarm\">%s</p></noscript><ul class=\"tray\">\n",
             has_choices ? "" : " hidden", _("Set-up"),
             _("Drag each counter into your zone, or tap it and then the map. With a keyboard, use "
               "Enter and the arrow keys."),
             _("To set up, open this file in a web browser."));
  ST_EACH_BELOW(node, writer->side)
    if (st_node_is_placeable(node) && !st_node_is_concealment(node) &&
        (st_deploys(node) || st_support(node) != ST_UNSET))
      add_piece(writer, (const StPiece *)node);
  add_flags(writer);
  st_web_add(
      page,
      "</ul><p><button id=\"add-fake\">%s</button></p><textarea id=\"reply\" readonly "
      "aria-label=\"%s\" data-opening=\"%s\" data-file=\"%s\"></textarea></details></aside>\n",
      _("Add Fake"), _("The text for the umpire"), opening, file);
}

GBytes *
st_setup_page_dup_bytes(const StDocument *copy)
{
  const StSide *side = st_scenario_side(copy->scenario, st_document_view(copy));
  g_autofree char *owner = st_secret_dup_label(side);
  Writer writer = {
      st_web_page_begin(copy, owner, MAP_SIDE), copy, side, st_scenario_map(copy->scenario), {0}};

  list_numbers(&writer);
  st_web_add(&writer.page, "</header>\n");
  add_map(&writer);
  add_bar(&writer, st_side_has_choices(side));
  add_tray(&writer, st_side_has_choices(side));

  GBytes *bytes = st_web_page_finish(&writer.page, "setup.js");

  st_web_page_clear(&writer.page);
  g_free(writer.numbers.items);
  return bytes;
}
