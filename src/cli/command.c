#include "cli/command.h"

#include "base/limits.h"
#include "base/spelling.h"
#include "base/text.h"
#include "cli/output.h"
#include "io/file-paths.h"
#include "io/trust.h"

#include <glib/gi18n.h>
#include <string.h>

StExit
st_call_misuse(const StCall *call, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  st_say_error("sandtable-cli %s: %s", call->command->name, message);
  st_say_error(_("For help, run: sandtable-cli %s --help"), call->command->name);
  return ST_EXIT_USAGE;
}

const char *
st_call_flag(const StCall *call, const char *name)
{
  for (guint i = 0; call->command->flags[i].name; i++)
    if (g_str_equal(call->command->flags[i].name, name))
      return call->values[i];
  return NULL;
}

gboolean
st_call_int(const StCall *call, const char *name, int min, int max, int *value)
{
  const char *text = st_call_flag(call, name);
  gint64 number;

  if (!text)
    return TRUE;
  if (!g_ascii_string_to_signed(text, 10, min, max, &number, NULL)) {
    st_call_misuse(call, _("--%s takes a whole number within the limits of %d and %d, not “%s”."),
                   name, min, max, text);
    return FALSE;
  }
  *value = (int)number;
  return TRUE;
}

gboolean
st_call_length(const StCall *call, const char *name, StLengthUnit usual, StLength *value)
{
  const char *text = st_call_flag(call, name);

  if (!text || (st_length_parse_typed(text, usual, value) && value->amount >= 0 &&
                value->amount <= ST_MAX_COORDINATE))
    return TRUE;
  st_call_misuse(call, _("--%s takes a length from 0 to %d, such as 750m or 1cm, not “%s”."), name,
                 ST_MAX_COORDINATE, text);
  return FALSE;
}

gboolean
st_call_choose(const StCall *call, const char *word, const char *const *choices, int *value)
{
  StSpelling spelling = {.typed = word};

  for (int i = 0; choices[i]; i++) {
    if (g_ascii_strcasecmp(choices[i], word) == 0) {
      *value = i;
      return TRUE;
    }
    st_spelling_offer(&spelling, choices[i]);
  }

  g_autofree char *all = g_strjoinv(", ", (char **)choices);
  g_autofree char *hint = st_spelling_dup_hint(&spelling, "");

  st_call_misuse(call, _("“%s” is not one of these: %s. %s"), word, all, hint);
  return FALSE;
}

gboolean
st_call_choice(const StCall *call, const char *name, const char *const *choices, int *value)
{
  const char *word = st_call_flag(call, name);

  return !word || st_call_choose(call, word, choices, value);
}

static gboolean
set_units(const StCall *call)
{
  static const char *const names[] = {"m", "cm", "in", NULL};
  static const StLengthUnit units[] = {ST_UNIT_METRE, ST_UNIT_CENTIMETRE, ST_UNIT_INCH};
  int chosen = 0;

  if (!st_call_choice(call, "units", names, &chosen))
    return FALSE;
  st_set_distance_unit(units[chosen]);
  return TRUE;
}

static StExit
report_unknown_flag(const StCall *call, int argc, char **argv, const GError *error)
{
  for (int i = 1; i < argc && error->code == G_OPTION_ERROR_UNKNOWN_OPTION; i++) {
    g_autofree char *name = g_strndup(argv[i], strcspn(argv[i], "="));
    StSpelling spelling = {.typed = name + strspn(name, "-")};

    for (const StFlag *flag = call->command->flags; flag->name; flag++)
      st_spelling_offer(&spelling, flag->name);
    if (name[0] == '-' && spelling.best &&
        !(g_str_has_prefix(name, "--") && g_str_equal(name + 2, spelling.best)))
      return st_call_misuse(call, _("There is no flag %s. Did you mean --%s?"), name,
                            spelling.best);
  }
  return st_call_misuse(call, "%s", error->message);
}

static gboolean
check_ending(const StCall *call)
{
  const char *output = st_call_flag(call, "output");
  const char *const *endings = call->command->endings;
  g_autoptr(GError) error = NULL;

  /* A document may keep the name that it has. */
  if (!output || (!endings && st_same_file(output, call->operands[0])) ||
      st_file_path_check_ending(output, endings ? endings : ST_WORDS(".xml"), &error))
    return TRUE;
  st_call_misuse(call, "%s: %s", output, error->message);
  return FALSE;
}

static StExit
check_and_run(const StCall *call)
{
  const StCommand *command = call->command;

  if (!call->operands)
    return st_call_misuse(call, _("%s is missing."), _(command->operands));
  if (call->operands[1] && !command->many_operands)
    return st_call_misuse(call, _("“%s” is one argument too many."), call->operands[1]);
  for (guint i = 0; command->flags[i].name; i++)
    if (command->flags[i].required && !call->values[i])
      return st_call_misuse(call, _("--%s is missing."), command->flags[i].name);
  if (!set_units(call) || !check_ending(call))
    return ST_EXIT_USAGE;
  if (!st_call_flag(call, "output"))
    st_trust_set_policy(ST_TRUST_WITH_WARNING);
  else if (st_call_flag(call, "trust"))
    st_trust_set_policy(ST_TRUST_ALL);
  return command->run(call);
}

static char *
dup_value(const StFlag *flag, char **given)
{
  if (!given)
    return NULL;
  return g_str_has_suffix(flag->value, ",…") ? g_strjoinv(",", given)
                                             : g_strdup(given[g_strv_length(given) - 1]);
}

StExit
st_command_run(const StCommand *command, int argc, char **argv)
{
  guint n = 0;

  while (command->flags[n].name)
    n++;

  g_autoptr(GOptionContext) context = g_option_context_new(_(command->operands));
  g_autofree GOptionEntry *entries = g_new0(GOptionEntry, n + 2);
  g_autofree gboolean *switches = g_new0(gboolean, n + 1);
  g_autofree char **values = g_new0(char *, n + 1);
  g_autofree GStrv *given = g_new0(GStrv, n + 1);
  g_autofree char *example = g_strdup_printf("%s\n  sandtable-cli %s %s\n", _("Example:"),
                                             command->name, command->example);
  g_autofree char *program = g_strconcat("sandtable-cli ", command->name, NULL);
  g_autoptr(GError) error = NULL;
  StCall call = {command, NULL, values};
  StExit status;

  /* As file names, values keep their bytes in any locale. */
  for (guint i = 0; i < n; i++) {
    const StFlag *flag = &command->flags[i];

    entries[i] = (GOptionEntry){flag->name,
                                g_str_equal(flag->name, "output") ? 'o' : '\0',
                                0,
                                flag->value ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
                                flag->value ? (gpointer)&given[i] : &switches[i],
                                _(flag->help),
                                flag->value};
  }
  entries[n] = (GOptionEntry){.long_name = G_OPTION_REMAINING,
                              .arg = G_OPTION_ARG_FILENAME_ARRAY,
                              .arg_data = &call.operands};
  g_set_prgname(program);
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_set_description(context, example);
  g_option_context_add_main_entries(context, entries, NULL);
  if (g_option_context_parse(context, &argc, &argv, &error)) {
    for (guint i = 0; i < n; i++)
      values[i] = switches[i] ? g_strdup("") : dup_value(&command->flags[i], given[i]);
    status = check_and_run(&call);
  } else {
    status = report_unknown_flag(&call, argc, argv, error);
  }
  for (guint i = 0; i < n; i++) {
    g_free(values[i]);
    g_strfreev(given[i]);
  }
  g_strfreev(call.operands);
  return status;
}

gboolean
st_call_pairs(const StCall *call, const char *flag, const char *example, StPairs *pairs)
{
  const char *given = st_call_flag(call, flag);
  g_autofree char *text = st_text_dup_clean(given ? given : "");

  pairs->keys = g_ptr_array_new_with_free_func(g_free);
  pairs->values = g_ptr_array_new_with_free_func(g_free);
  for (const char *p = text; *p; p += *p == ',') {
    const char *equals = strchr(p, '=');

    if (!equals) {
      st_call_misuse(call, _("--%s takes pairs such as %s, not “%s”."), flag, example, p);
      return FALSE;
    }
    g_ptr_array_add(pairs->keys, g_strstrip(g_strndup(p, (gsize)(equals - p))));
    p = equals + strcspn(equals, ",");
    g_ptr_array_add(pairs->values, g_strstrip(g_strndup(equals + 1, (gsize)(p - equals - 1))));
  }
  g_ptr_array_add(pairs->values, NULL);
  return TRUE;
}

void
st_pairs_clear(StPairs *pairs)
{
  g_clear_pointer(&pairs->keys, g_ptr_array_unref);
  g_clear_pointer(&pairs->values, g_ptr_array_unref);
}
