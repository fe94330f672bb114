#include "base/limits.h"
#include "cli/input.h"
#include "cli/output.h"
#include "draw/fonts.h"
#include "print/picture.h"

#include <gio/gio.h>

static StExit
read_crop(const StCall *call, const StMap *map, StRect *crop)
{
  const char *text = st_call_flag(call, "crop");
  g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);
  gboolean good = g_strv_length(parts) == 4;
  double metres[4] = {0};

  for (guint i = 0; good && i < 4; i++) {
    StLength length;

    good = st_length_parse_typed(parts[i], ST_UNIT_METRE, &length);
    metres[i] = good ? st_length_metres(length, map->metres_per_cm) : 0;
  }
  if (!text)
    return ST_EXIT_FINE;
  if (!good)
    return st_call_misuse(
        call, _("--crop takes X,Y,W,H in metres, such as 300,200,600,400, not “%s”."), text);
  *crop = st_rect_intersection(
      (StRect){metres[0], metres[1], metres[0] + metres[2], metres[1] + metres[3]},
      st_map_bounds(map));
  if (crop->x1 - crop->x0 < 1 || crop->y1 - crop->y0 < 1)
    return st_call_misuse(call, _("--crop holds nothing of the table, which is %g × %g m."),
                          map->width, map->height);
  return ST_EXIT_FINE;
}

/* A layer is a part of the picture or a terrain. */
static StExit
read_hidden(const StCall *call, const StRuleset *rules, StPictureLayers *layers)
{
  const char *text = st_call_flag(call, "hide");
  g_auto(GStrv) names = g_strsplit(text ? text : "", ",", -1);

  for (char **name = names; *name; name++) {
    StId id = g_intern_string(g_strstrip(*name));
    int part;

    if (st_ruleset_terrain(rules, id))
      g_hash_table_add(layers->hidden_terrain, (gpointer)id);
    else if (g_str_equal(id, "relief"))
      g_hash_table_add(layers->hidden_terrain, (gpointer)ST_RELIEF_LAYER);
    else if (st_call_choose(call, id, st_map_part_names, &part))
      layers->hidden |= 1U << part;
    else
      return ST_EXIT_USAGE;
  }
  return ST_EXIT_FINE;
}

static StExit
render(const StCall *call)
{
  const char *output = st_call_flag(call, "output");
  StPictureFormat format = ST_PICTURE_PNG;
  int width = 0, dpi = 0, turn = -1;
  g_autoptr(GHashTable) hidden_terrain = g_hash_table_new(NULL, NULL);
  StPictureLayers layers = {.hidden_terrain = hidden_terrain};
  g_auto(StInput) input = {0};
  StExit status;

  if (!st_call_int(call, "width", 16, ST_MAX_PICTURE_SIDE, &width) ||
      !st_call_int(call, "dpi", 1, 2400, &dpi) || !st_call_int(call, "turn", 0, G_MAXINT, &turn))
    return ST_EXIT_USAGE;
  if (turn >= 0 && st_call_flag(call, "step"))
    return st_call_misuse(call, "%s", _("Give either --step or --turn."));
  if (width > 0 && dpi > 0)
    return st_call_misuse(call, _("--%s and --%s do not go together."), "width", "dpi");
  if (!g_str_equal(output, "-") && !st_picture_format_of(output, &format))
    return st_call_misuse(call, _("“%s” must end in .png, .jpg, .svg or .pdf."), output);
  if ((status = st_input_open(&input, call, ST_INPUT_WORKING)) ||
      (status = read_crop(call, st_scenario_map(input.shown->scenario), &layers.crop)) ||
      (status = read_hidden(call, input.shown->rules, &layers)))
    return status;

  g_autoptr(StReplay) replay = st_input_dup_replay(&input, call);
  g_autoptr(GError) error = NULL;

  if (!replay)
    return ST_EXIT_USAGE;
  if (width == 0)
    width = st_picture_width_for(st_scenario_map(input.shown->scenario), layers.crop, dpi);

  g_autoptr(GBytes) picture =
      turn >= 0 ? st_turn_picture_dup_bytes(replay, turn, &layers, format, width, &error)
                : st_picture_dup_bytes(replay, &layers, format, width, &error);

  if (picture)
    return st_write_output(call, input.source, picture);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return st_call_misuse(call, "%s", error->message);
  st_say_error("%s: error: %s", output, error->message);
  return ST_EXIT_FAILED;
}

static StExit
run(const StCall *call)
{
  st_fonts_load_ahead();

  StExit status = render(call);

  st_fonts_finish_loading();
  return status;
}

const StCommand st_render_command = {
    .name = "render",
    .operands = N_("FILE"),
    .summary = N_("Draw the map as PNG, JPEG, SVG or PDF, with the overlays of a step or a turn"),
    .example = "mill.game.xml --step 7 --side us -o ranging.png",
    .flags = ST_FLAGS(
        ST_OUTPUT_FLAGS, ST_STEP_FLAG,
        {"turn", "N", N_("The end of this turn, with all its moves, shots and shells"), FALSE},
        ST_SIDE_FLAG, {"width", "PX", N_("In pixels; the default is 1500"), FALSE},
        {"dpi", "N", N_("In place of --width: pixels to the inch of table"), FALSE},
        {"crop", "X,Y,W,H", N_("Only this ground: its top left corner and its size, in metres"),
         FALSE},
        {"hide", "LAYER,…",
         N_("Leave out counters, grid, zones, labels, markers, objectives, overlays, relief, scale "
            "or a terrain"),
         FALSE}),
    .endings = st_picture_endings,
    .run = run,
};
