#include "print/sheets/pack.h"

#include "print/sheets/fitting.h"
#include "print/sheets/parts.h"
#include "print/sheets/true-scale.h"
#include "view/view.h"

#include <glib/gi18n.h>

enum {
  USUAL_OTHER_PAGES = 24
};

const char *const st_sheet_kind_names[] = {"card",  "briefings", "platoon", "rules",     "counters",
                                           "log",   "terrain",   "map",     "published", "relief",
                                           "setup", "all",       NULL};

StSheetKinds
st_sheet_kinds_named(int index)
{
  if (index < ST_N_SHEET_KINDS)
    return 1 << index;
  return index == ST_N_SHEET_KINDS ? ST_SHEETS_SETUP : ST_SHEETS_ALL;
}

/* Any of them. */
static gboolean
wants(const StPackState *pack, StSheetKinds kinds)
{
  return !st_page_writer_has_stopped(pack->writer) && (pack->options->kinds & kinds) != 0;
}

static void
write_side(StPackState *pack, const StDocument *document, const StSide *side)
{
  g_autoptr(StDocument) view = st_view_setup(document, side);
  StSheet sheet = st_sheet_of(pack, view);

  sheet.side = st_scenario_side(view->scenario, st_document_view(view));
  sheet.player = st_node_find(sheet.side, &st_player_element, pack->options->player);
  sheet.reader = sheet.side->id;
  sheet.owner = sheet.player ? st_sheet_format(&sheet, _("Secret: for %s only (%s)"),
                                               st_node_name(sheet.side), st_node_name(sheet.player))
                             : st_sheet_keep(&sheet, st_secret_dup_label(sheet.side));
  if (wants(pack, ST_SHEETS_BRIEFINGS))
    st_write_fitted(&sheet, FALSE, st_write_briefing);
  if (wants(pack, ST_SHEETS_RULES))
    st_write_fitted(&sheet, FALSE, st_write_house_types);
  if (wants(pack, ST_SHEETS_PLATOON))
    st_write_platoons(&sheet);
  if (wants(pack, ST_SHEETS_COUNTERS))
    st_write_fitted(&sheet, TRUE, st_write_counters);
}

static void
write_secrets(StPackState *pack, const StDocument *document)
{
  StSheet umpire = st_sheet_of(pack, document);

  if (st_document_view(document)) {
    write_side(pack, document, st_scenario_side(document->scenario, st_document_view(document)));
    return;
  }
  ST_EACH(const StSide, side, document->scenario, st_side_element)
    if (wants(pack, ST_SHEETS_BRIEFINGS | ST_SHEETS_RULES | ST_SHEETS_PLATOON | ST_SHEETS_COUNTERS))
      write_side(pack, document, side);
  umpire.reader = &st_scenario_element;
  umpire.owner = st_sheet_keep(&umpire, st_secret_dup_label(NULL));
  if (wants(pack, ST_SHEETS_BRIEFINGS))
    st_write_fitted(&umpire, FALSE, st_write_umpires_key);
  if (wants(pack, ST_SHEETS_TERRAIN))
    st_write_fitted(&umpire, FALSE, st_write_terrain_list);
  if (wants(pack, ST_SHEETS_RULES))
    st_write_fitted(&umpire, FALSE, st_write_house_types);
  umpire.owner = st_node_count(document->scenario, &st_side_element) == 2
                     ? _("Holds both sides’ secrets")
                     : _("Holds every side’s secrets");
  if (wants(pack, ST_SHEETS_PUBLISHED))
    st_write_published_card(&umpire);
}

static const char *
name_rules(const StSheet *sheet)
{
  const char *title = st_ruleset_title(sheet->rules), *revision = sheet->rules->tree->revision;

  return revision && *revision
             ? st_sheet_format(sheet, _("Rules: %s, revision %s"), title, revision)
             : st_sheet_format(sheet, _("Rules: %s"), title);
}

static void
write_pack(StPageWriter *writer, const StDocument *document, const StPackOptions *options,
           gboolean with_map)
{
  g_autoptr(StDocument) common = st_view_setup(document, NULL);
  g_autoptr(GStringChunk) texts = g_string_chunk_new(4096);
  g_autoptr(StParagraphCache) paragraphs = st_paragraph_cache_new();
  StPackState pack = {.writer = writer,
                      .options = options,
                      .texts = texts,
                      .paragraphs = paragraphs,
                      .fit = ST_FULL_SIZE};
  StSheet everyone = st_sheet_of(&pack, common);
  gboolean has_maps =
      wants(&pack, ST_SHEETS_CARD | ST_SHEETS_BRIEFINGS | ST_SHEETS_MAP | ST_SHEETS_PUBLISHED);
  g_autoptr(StTerrainPlan) plan =
      has_maps ? st_terrain_plan_new_whole(everyone.map, everyone.rules) : NULL;
  g_autoptr(StTerrainPrint) terrain = has_maps ? st_terrain_print_new(plan) : NULL;

  pack.plan = plan;
  pack.terrain = terrain;
  pack.public_rules = common->rules;
  pack.footer = name_rules(&everyone);
  if (options->save_ink)
    st_page_writer_save_ink(writer);
  st_page_writer_expect(
      writer,
      (options->kinds == ST_SHEETS_MAP ? 0 : USUAL_OTHER_PAGES) +
          (wants(&pack, ST_SHEETS_MAP) ? st_plan_true_scale(&everyone, options->poster) : 0) +
          (wants(&pack, ST_SHEETS_RELIEF) ? st_plan_true_scale(&everyone, FALSE) : 0));
  if (wants(&pack, ST_SHEETS_CARD))
    st_write_scenario_card(&everyone);
  if (wants(&pack, ST_SHEETS_RULES))
    st_write_on_one_sheet(&everyone, st_write_reference);
  if (wants(&pack, ST_SHEETS_LOG))
    st_write_game_log(&everyone);
  write_secrets(&pack, document);
  if (wants(&pack, ST_SHEETS_COUNTERS)) {
    st_write_fitted(&everyone, TRUE, st_write_markers);
    st_write_templates(&everyone);
  }
  if (wants(&pack, ST_SHEETS_RELIEF))
    st_write_relief_layers(&everyone);
  if (with_map && wants(&pack, ST_SHEETS_MAP))
    st_write_table_map(&everyone);
  if (st_page_writer_count(writer) == 0) {
    StFlow flow = st_sheet_open(&everyone, _("Platoon record"), 0);

    st_flow_text(&flow, _("This scenario has no sides yet."), &st_prose_font);
  }
}

gboolean
st_pack_has_separate_map(const StPackOptions *options)
{
  return options->poster && (options->kinds & ST_SHEETS_MAP) && options->kinds != ST_SHEETS_MAP;
}

GBytes *
st_pack_dup_pdf(const StDocument *document, const StPackOptions *options, StProgress *progress,
                GError **error)
{
  g_autoptr(StPageWriter) writer = st_page_writer_new_pdf(st_document_title(document), progress);

  write_pack(writer, document, options, !st_pack_has_separate_map(options));
  return st_page_writer_finish_pdf(writer, error);
}

StProof *
st_pack_dup_proof(const StDocument *document, const StPackOptions *options, StProgress *progress,
                  GError **error)
{
  g_autoptr(StPageWriter) writer = st_page_writer_new_proof(progress);

  write_pack(writer, document, options, TRUE);
  return st_page_writer_finish_proof(writer, error);
}
