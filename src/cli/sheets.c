#include "base/text.h"
#include "cli/handout.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "io/file-paths.h"
#include "model/relief.h"
#include "print/sheets/pack.h"

/* Only the viewing side's players are looked for, so the message names nobody else's. */
static StExit
choose_player(const StCall *call, const StDocument *shown, StId *player)
{
  const char *id = st_call_flag(call, "player");
  const StSide *side = st_scenario_side(shown->scenario, st_document_view(shown));
  g_autoptr(GString) ids = g_string_new(NULL);

  if (!id)
    return ST_EXIT_FINE;
  if (!side)
    return st_call_misuse(call, _("--player needs --side."));
  *player = g_intern_string(id);
  if (st_node_find(side, &st_player_element, *player))
    return ST_EXIT_FINE;
  ST_EACH(const StGroup, other, side, st_player_element)
    st_list_add(ids, other->id);
  if (ids->len == 0)
    return st_call_misuse(call, _("There is no player “%s”. The side lists no players."), id);
  return st_call_misuse(call, _("There is no player “%s”. The side’s players are: %s."), id,
                        ids->str);
}

/* `path` is NULL for standard output. */
static StExit
write_pdf(const StCall *call, const StInput *input, const StPackOptions *options, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(StMeter) meter = st_meter_start(_("Making the sheets"));
  g_autoptr(GBytes) pdf = st_pack_dup_pdf(input->shown, options, st_meter_progress(meter), &error);

  g_clear_pointer(&meter, st_meter_stop);
  if (pdf)
    return st_write_output_to(call, input->source, pdf, path);
  st_say_error("%s: error: %s", path ? path : "-", error->message);
  return ST_EXIT_FAILED;
}

static StExit
write_separate_map(const StCall *call, const StInput *input, StPackOptions options)
{
  const char *pack = st_output_path(call);
  g_autofree char *lower = g_ascii_strdown(pack, -1);
  int stem = (int)(strlen(pack) - (g_str_has_suffix(lower, ".pdf") ? strlen(".pdf") : 0));
  g_autofree char *path = g_strdup_printf("%.*s-map.pdf", stem, pack);

  options.kinds = ST_SHEETS_MAP;

  StExit status = write_pdf(call, input, &options, path);

  if (status == ST_EXIT_FINE)
    st_say(_("The map as one large page is in “%s”."), path);
  return status;
}

static gboolean
choose_kinds(const StCall *call, StSheetKinds *kinds)
{
  const char *list = st_call_flag(call, "kind");
  g_auto(GStrv) names = g_strsplit(list ? list : "setup", ",", -1);
  int index = 0;

  for (guint i = 0; i == 0 || names[i]; i++) {
    if (!st_call_choose(call, names[i] ? names[i] : "", st_sheet_kind_names, &index))
      return FALSE;
    *kinds |= st_sheet_kinds_named(index);
  }
  return TRUE;
}

static StExit
check_reader(const StCall *call, const StDocument *shown, StSheetKinds kinds)
{
  if (st_document_view(shown) && (kinds & ST_SHEETS_PUBLISHED || kinds == ST_SHEETS_TERRAIN))
    return st_call_misuse(call, _("That kind of sheet is the umpire’s. It needs the whole "
                                  "scenario, and no --side."));
  if (kinds & ST_SHEETS_RELIEF && !st_map_relief(st_scenario_map(shown->scenario))) {
    st_say_error("%s: error: %s", call->operands[0], _("The map has no relief."));
    return ST_EXIT_WRONG_INPUT;
  }
  return ST_EXIT_FINE;
}

static gboolean
choose_thickness(const StCall *call, StPackOptions *options)
{
  const char *text = st_call_flag(call, "thickness");

  if (!text)
    return TRUE;
  if (!(options->kinds & ST_SHEETS_RELIEF))
    st_call_misuse(call, _("--thickness needs --kind relief."));
  else if (!st_length_parse_typed(text, ST_UNIT_MILLIMETRE, &options->thickness) ||
           !(options->thickness.amount > 0))
    st_call_misuse(call, _("--thickness takes a length above 0, such as 10mm, not “%s”."), text);
  else
    return TRUE;
  return FALSE;
}

static StExit
write_sheets(const StCall *call)
{
  StSheetKinds kinds = 0;
  int paper = (int)st_paper_of_locale();
  g_auto(StInput) input = {0};

  if (!choose_kinds(call, &kinds) || !st_call_choice(call, "paper", st_paper_names, &paper))
    return ST_EXIT_USAGE;

  StPackOptions options = {.kinds = kinds,
                           .paper = paper,
                           .duplex = st_call_flag(call, "duplex") != NULL,
                           .poster = st_call_flag(call, "poster") != NULL,
                           .save_ink = st_call_flag(call, "save-ink") != NULL};

  if (!choose_thickness(call, &options))
    return ST_EXIT_USAGE;
  if (options.poster && !(kinds & ST_SHEETS_MAP))
    return st_call_misuse(call, _("--poster needs --kind map or --kind all."));
  if (st_pack_has_separate_map(&options) && !st_output_path(call))
    return st_call_misuse(call,
                          _("--kind all with --poster makes two files, so -o must name one."));

  StExit status = st_input_open(&input, call, 0);

  if (status == ST_EXIT_FINE)
    status = check_reader(call, input.shown, kinds);
  if (status == ST_EXIT_FINE)
    status = choose_player(call, input.shown, &options.player);
  if (status == ST_EXIT_FINE)
    status = write_pdf(call, &input, &options, st_output_path(call));
  if (status == ST_EXIT_FINE && st_pack_has_separate_map(&options))
    status = write_separate_map(call, &input, options);
  return status;
}

static StExit
run(const StCall *call)
{
  if (st_file_path_find_ending(st_call_flag(call, "output"), ST_WORDS(".html")) < 0)
    return write_sheets(call);
  for (const char *const *flag =
           ST_WORDS("player", "kind", "paper", "duplex", "poster", "save-ink", "thickness");
       *flag; flag++)
    if (st_call_flag(call, *flag))
      return st_call_misuse(call, _("--%s is for a PDF, not for a set-up page."), *flag);
  return st_write_handout(call, (StHandout){.kind = ST_HANDOUT_SETUP_PAGE});
}

const StCommand st_sheets_command = {
    .name = "sheets",
    .operands = N_("SCENARIO"),
    .summary = N_("Make a PDF of sheets for the table, or the web page on which a side sets up"),
    .example = "mill.scenario.xml --side de --kind all -o germans.pdf",
    .flags = ST_FLAGS(
        ST_OUTPUT_FLAGS, ST_SIDE_FLAG,
        {"player", "ID", N_("Only this player’s platoons and counters; it needs --side"), FALSE},
        {"kind", "K",
         N_("setup (the default), card, published, briefings, terrain, map, counters, platoon, "
            "rules, log, relief or all; or several, with commas"),
         FALSE},
        {"thickness", "LENGTH", N_("Of the board for the relief’s layers, such as 10mm"), FALSE},
        {"paper", "P", N_("a4, letter or a3; the default follows the locale"), FALSE},
        {"duplex", NULL, N_("Lay out for printing on both sides, turning on the long edge"), FALSE},
        {"poster", NULL, N_("Give the map as one large page, not as tiles"), FALSE},
        {"save-ink", NULL, N_("Use white paper and outlines in place of solid colour"), FALSE}),
    .endings = ST_WORDS(".pdf", ".html"),
    .run = run,
};
