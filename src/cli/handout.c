#include "cli/handout.h"

#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static StExit
write_companions(const StCall *call, const StDocument *source, GHashTable *companions)
{
  StExit status = ST_EXIT_FINE;
  GHashTableIter iter;
  gpointer path, bytes;

  g_hash_table_iter_init(&iter, companions);
  while (status == ST_EXIT_FINE && g_hash_table_iter_next(&iter, &path, &bytes))
    status = st_write_output_to(call, source, bytes, path);
  return status;
}

StExit
st_write_handout(const StCall *call, StHandout handout)
{
  g_auto(StInput) input = {0};
  g_autoptr(GHashTable) companions = st_companions_new();
  StExit status = st_input_open(&input, call, handout.kind < ST_HANDOUT_COPY ? ST_INPUT_GAME : 0);

  if (status != ST_EXIT_FINE)
    return status;
  handout.side = st_document_view(input.shown);
  handout.path = st_call_flag(call, "output");
  handout.companions = companions;
  if (handout.kind == ST_HANDOUT_SETUP_PAGE && input.source->game)
    return st_input_refuse(&input, _("This is a game. Set up in its scenario."));
  if (handout.kind == ST_HANDOUT_SETUP_PAGE && !handout.side)
    return st_call_misuse(call, "%s", _("A set-up page is one player’s, so it needs --side."));

  g_autoptr(GError) error = NULL;
  StMeter *meter = st_meter_start(_("Writing"));
  g_autoptr(GBytes) bytes =
      st_handout_dup_bytes(&handout, input.source, st_meter_progress(meter), &error);

  st_meter_stop(meter);
  if (bytes) {
    status = write_companions(call, input.source, companions);
    return status == ST_EXIT_FINE ? st_write_output(call, input.source, bytes) : status;
  }
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return st_call_misuse(call, "%s", error->message);
  st_say_error("%s: error: %s", handout.path, error->message);
  return ST_EXIT_FAILED;
}
