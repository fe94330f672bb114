#include "base/limits.h"
#include "cli/input.h"
#include "cli/output.h"
#include "draw/fonts.h"
#include "print/picture.h"

#include <gio/gio.h>

static StExit
render(const StCall *call)
{
  const char *output = st_call_flag(call, "output");
  StPictureFormat format = ST_PICTURE_PNG;
  int width = 0, turn = -1;
  g_auto(StInput) input = {0};

  if (!st_call_int(call, "width", 16, ST_MAX_PICTURE_SIDE, &width) ||
      !st_call_int(call, "turn", 0, G_MAXINT, &turn))
    return ST_EXIT_USAGE;
  if (turn >= 0 && st_call_flag(call, "step"))
    return st_call_misuse(call, "%s", _("Give either --step or --turn."));
  if (!g_str_equal(output, "-") && !st_picture_format_of(output, &format))
    return st_call_misuse(call, _("“%s” must end in .png, .svg or .pdf."), output);

  StExit status = st_input_open(&input, call, ST_INPUT_WORKING);

  if (status != ST_EXIT_FINE)
    return status;

  g_autoptr(StReplay) replay = st_input_dup_replay(&input, call);
  g_autoptr(GError) error = NULL;

  if (!replay)
    return ST_EXIT_USAGE;

  if (!st_call_flag(call, "width"))
    width = st_picture_usual_width(st_scenario_map(input.shown->scenario));

  g_autoptr(GBytes) picture = turn >= 0
                                  ? st_turn_picture_dup_bytes(replay, turn, format, width, &error)
                                  : st_picture_dup_bytes(replay, NULL, format, width, &error);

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
    .summary = N_("Draw the map as PNG, SVG or PDF, with the overlays of a step or a turn"),
    .example = "mill.game.xml --step 7 --side us -o ranging.png",
    .flags = ST_FLAGS(
        ST_OUTPUT_FLAGS, ST_STEP_FLAG,
        {"turn", "N", N_("The end of this turn, with all its moves, shots and shells"), FALSE},
        ST_SIDE_FLAG, {"width", "PX", N_("In pixels; the default is 1500"), FALSE}),
    .run = run,
};
