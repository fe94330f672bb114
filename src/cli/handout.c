#include "cli/handout.h"

#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"

#include <glib/gi18n.h>

StExit
st_write_handout(const StCall *call, StHandout handout)
{
  g_auto(StInput) input = {0};
  StExit status = st_input_open(&input, call, ST_INPUT_GAME);

  if (status != ST_EXIT_FINE)
    return status;
  handout.side = st_document_view(input.shown);

  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Writing"));
  g_autoptr(GBytes) bytes =
      st_handout_dup_bytes(&handout, input.source, st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (bytes)
    return st_write_output(call, input.source, bytes);
  st_say_error("%s: error: %s", st_call_flag(call, "output"), error->message);
  return ST_EXIT_FAILED;
}
