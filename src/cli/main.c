#include "config.h"

#include "base/platform.h"
#include "base/spelling.h"
#include "base/translation.h"
#include "cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const StCommand *const commands[] = {
    &st_validate_command, &st_format_command,  &st_state_command,  &st_render_command,
    &st_sheets_command,   &st_audit_command,   &st_odds_command,   &st_diff_command,
    &st_sight_command,    &st_deploy_command,  &st_play_command,   &st_playtest_command,
    &st_balance_command,  &st_summary_command, &st_runs_command,   &st_report_command,
    &st_table_command,    &st_import_command,  &st_export_command, &st_schema_command};

/* GLib would turn every quotation mark of its help into “?” in the C locale. */
static void
print_unconverted(const char *text)
{
  (void)fputs(text, stdout);
}

static void
print_help(void (*say)(const char *format, ...))
{
  say("%s", _("Usage: sandtable-cli COMMAND [FLAG…] FILE"));
  say("%s", "");
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    say("  %-10s%s", commands[i]->name, _(commands[i]->summary));
  say("%s", "");
  say("%s", _("For a command’s flags and an example, run: sandtable-cli COMMAND --help"));
}

static StExit
dispatch(int argc, char **argv)
{
  if (argc < 2) {
    print_help(st_say_error);
    return ST_EXIT_USAGE;
  }
  if (g_strv_contains(ST_WORDS("--help", "-h", "help"), argv[1])) {
    print_help(st_say);
    return ST_EXIT_FINE;
  }
  if (g_str_equal(argv[1], "--version")) {
    st_say("sandtable-cli %s", PACKAGE_VERSION);
    return ST_EXIT_FINE;
  }

  StSpelling spelling = {.typed = argv[1]};

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(commands[i]->name, argv[1]))
      return st_command_run(commands[i], argc - 1, argv + 1);
    st_spelling_offer(&spelling, commands[i]->name);
  }

  g_autofree char *hint =
      st_spelling_dup_hint(&spelling, _("For the list, run: sandtable-cli --help"));

  st_say_error(_("sandtable-cli: There is no command “%s”. %s"), argv[1], hint);
  return ST_EXIT_USAGE;
}

int
main(int argc, char **argv)
{
  st_survive_file_size_limit();
  st_translation_init();
  g_set_print_handler(print_unconverted);

  StExit status = dispatch(argc, argv);

  if (fflush(stdout) != 0 || ferror(stdout)) {
    st_say_error(_("sandtable-cli: Could not write the result: %s"), g_strerror(errno));
    return ST_EXIT_FAILED;
  }
  return (int)status;
}
