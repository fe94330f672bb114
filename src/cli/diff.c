#include "base/arrays.h"
#include "cli/input.h"
#include "cli/output.h"
#include "lab/rule-changes.h"
#include "lab/rule-remarks.h"

static void
print_json(const StRuleset *before, const StRuleset *after)
{
  g_autoptr(GArray) changes = st_rules_dup_changes(before, after);
  g_autoptr(StRemarks) remarks = st_rules_remarks(after, before);
  StJson json = {0};

  st_json_begin_object(&json, NULL);
  st_json_begin_array(&json, "changes");
  for (ST_ITEMS(const StRuleChange, change, changes)) {
    st_json_begin_object(&json, NULL);
    st_json_string(&json, "part", change->part);
    st_json_string(&json, "text", change->text);
    st_json_close(&json);
  }
  st_json_close(&json);
  st_json_begin_array(&json, "remarks");
  for (ST_ITEMS(const StRemark, remark, remarks))
    st_json_string(&json, NULL, remark->text);
  st_json_close(&json);
  st_json_close(&json);
  st_print_json(&json);
}

static void
print_notes(const StRuleset *before, const StRuleset *after)
{
  g_autofree char *notes = g_strchomp(st_rules_dup_change_notes(before, after));
  g_auto(GStrv) lines = g_strsplit(notes, "\n", -1);

  for (char **line = lines; *line; line++)
    st_say("%s", *line);
}

static StExit
run(const StCall *call)
{
  g_autoptr(StRuleset) before = NULL;
  g_autoptr(StRuleset) after = NULL;

  if (g_strv_length(call->operands) != 2)
    return st_call_misuse(call, "%s", _("Name two rulesets: the old draft, then the new one."));

  StExit status = st_input_open_rules(call, call->operands[0], &before);

  if (status == ST_EXIT_FINE)
    status = st_input_open_rules(call, call->operands[1], &after);
  if (status != ST_EXIT_FINE)
    return status;
  if (st_call_flag(call, "json"))
    print_json(before, after);
  else
    print_notes(before, after);
  return ST_EXIT_FINE;
}

const StCommand st_diff_command = {
    .name = "diff",
    .operands = N_("RULES RULES"),
    .many_operands = TRUE,
    .summary = N_("Say in words what changed between two drafts of the rules"),
    .example = "suppression my.rules.xml",
    .flags = ST_FLAGS(ST_JSON_FLAG),
    .run = run,
};
