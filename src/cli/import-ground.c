#include "cli/import-ground.h"

#include "checks/check.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "import/ground/into-scenario.h"
#include "import/ground/readers.h"
#include "import/ground/summary.h"
#include "io/document-file.h"
#include "io/file-paths.h"
#include "model/value-text.h"

static gboolean
parse_side(const char *text, double metres_per_cm, double *metres)
{
  const StValueType *type = st_element_field(&st_map_element, "width")->type;
  StLength length;

  if (!st_length_parse_typed(text, ST_UNIT_METRE, &length))
    return FALSE;
  *metres = round(st_length_metres(length, metres_per_cm) * 100) / 100;
  return *metres >= type->min && *metres <= type->max;
}

static gboolean
parse_size(const char *text, double metres_per_cm, StFrame *frame)
{
  g_auto(GStrv) sides = g_regex_split_simple("[xX]|×", text, 0, 0);
  guint n = g_strv_length(sides);

  return (n == 1 || n == 2) && parse_side(sides[0], metres_per_cm, &frame->width) &&
         parse_side(sides[n - 1], metres_per_cm, &frame->depth);
}

/* Changes what the flags give. */
static StExit
read_flags(const StCall *call, StExtractOptions *order)
{
  const char *centre = st_call_flag(call, "centre"), *size = st_call_flag(call, "size");
  const char *angle = st_call_flag(call, "angle"), *terrain = st_call_flag(call, "terrain");
  const StValueType degrees = {"angle", ST_STORE_NUMBER, -360, 360, NULL};

  if (centre && !st_place_parse(centre, &order->frame.centre))
    return st_call_misuse(
        call, _("--centre takes a latitude and a longitude in degrees, such as 50.3675,-5.0545."));
  if (size && !parse_size(size, order->metres_per_cm, &order->frame))
    return st_call_misuse(call, _("--size takes metres from 1 to 100000, such as 1200 or "
                                  "1800x1200, or a table’s size, such as 6ftx4ft."));
  if (angle && !st_value_parse(&degrees, &order->frame.angle, angle))
    return st_call_misuse(call, _("--angle takes degrees from -360 to 360, such as 30."));
  if (angle)
    order->frame.angle = fmod(round(order->frame.angle * 100) + 36000, 36000) / 100;
  order->untagged = g_intern_string(terrain);
  if (!terrain || st_ruleset_terrain(order->rules, order->untagged))
    return ST_EXIT_FINE;

  g_autofree char *hint =
      st_check_dup_id_hint(order->untagged, order->rules->tree, &st_terrain_element,
                           _("Use one that they have, or add it to a rules file."));

  return st_call_misuse(call, _("The rules have no terrain “%s”. %s"), terrain, hint);
}

/* The scenario in --into, or else an empty one under --rules. */
static StExit
open_target(const StCall *call, StDocument **target)
{
  const char *into = st_call_flag(call, "into"), *reference = st_call_flag(call, "rules");
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRuleset) rules = NULL;

  if (into && (reference || st_call_flag(call, "size")))
    return st_call_misuse(call, _("With --into, the scenario keeps its own size and rules."));
  if (!into) {
    StExit status = st_input_load_rules(call, &rules);

    *target = st_document_new(st_scenario_new(NULL, 1, 1, ST_USUAL_METRES_PER_CM), rules);
    if (!rules)
      st_document_load_rules(*target, problems);
    return status;
  }
  *target = st_document_open(into, problems);
  if (*target && (!(*target)->scenario || (*target)->game))
    st_problems_add(problems, ST_ERROR, into, 0, _("Ground can only be added to a scenario."));

  StExit status = st_say_problems(problems);

  if (status == ST_EXIT_FINE && *target && !isnan(st_scenario_map((*target)->scenario)->latitude) &&
      (st_call_flag(call, "centre") || st_call_flag(call, "angle")))
    return st_call_misuse(call,
                          _("“%s” has its place on Earth already, and new ground lines up "
                            "with it. Leave out --centre and --angle."),
                          into);
  return status;
}

static StGeodata *
read_geodata(const StCall *call, StProblems *problems)
{
  g_autoptr(StTagTable) table = st_tag_table_open(st_call_flag(call, "tags"), problems);
  g_autoptr(StMeter) meter = st_meter_start(_("Importing"));
  g_autoptr(StImportStream) stream =
      table ? st_import_stream_open(call->operands[0], st_meter_progress(meter), problems) : NULL;

  return stream ? st_geodata_read(stream, table) : NULL;
}

/* If nobody chose the centre and the table is bare there, it goes where the ground is. */
static StExtract *
cut(const StCall *call, const StGeodata *geodata, StExtractOptions *order, gboolean may_move,
    StProblems *problems)
{
  g_autoptr(StMeter) meter = st_meter_start(_("Cutting out the table"));
  StExtract *extract = st_extract_new(geodata, order, st_meter_progress(meter));

  if (may_move && !extract->map->node.first && extract->omitted[ST_OMITTED_OUTSIDE] > 0) {
    st_extract_free(extract);
    order->frame.centre = st_geodata_busy_place(geodata);
    extract = st_extract_new(geodata, order, st_meter_progress(meter));
    if (extract->map->node.first)
      st_problems_add(problems, ST_WARNING, call->operands[0], 0,
                      _("The middle of the file is empty, so the table lies where its features "
                        "are. Choose another place with --centre."));
  }

  g_autofree char *fault = st_extract_dup_fault(extract, geodata);
  g_autofree char *hint = may_move ? st_extract_dup_hint(extract, geodata) : NULL;

  if (extract->omitted[ST_OMITTED_UNTAGGED] > 0)
    st_problems_add(problems, fault ? ST_ERROR : ST_WARNING, call->operands[0], 0,
                    _("There are features without tags. Say which terrain they are, for example "
                      "with --terrain woods."));
  else if (fault)
    st_problems_add(problems, ST_ERROR, call->operands[0], 0, "%s", fault);
  else if (hint)
    st_problems_add(problems, ST_WARNING, call->operands[0], 0, "%s", hint);
  return extract;
}

static StExit
write_result(const StCall *call, StDocument *target, const StExtract *extract, guint *n_present)
{
  if (target->path) {
    gboolean in_place = st_same_file(target->path, st_call_flag(call, "output"));
    g_autoptr(StHistory) history = st_history_new(NULL, NULL);

    ST_EACH_CHILD(child, extract->map)
      ++*n_present;
    st_history_begin(history, _("Import"), NULL);
    *n_present -= st_extract_add_to_map(extract, history, st_scenario_map(target->scenario));
    st_history_end(history);
    return st_write_document(call, in_place ? NULL : target, target);
  }

  g_autoptr(StDocument) document =
      st_document_new(st_extract_new_scenario(extract, call->operands[0]), target->rules);

  st_output_name_rules(call, document->scenario);
  return st_write_document(call, target, document);
}

static void
say_summary(const StCall *call, const StGeodata *geodata, const StExtractOptions *order,
            const StExtract *extract, guint n_present)
{
  void (*say)(const char *, ...) = st_output_path(call) ? st_say : st_say_error;
  g_autofree char *centre = st_place_dup_text(order->frame.centre);
  g_auto(GStrv) taken = st_extract_dup_taken(extract, order->rules);
  g_auto(GStrv) omitted = st_extract_dup_omitted(extract, geodata);

  say(_("A table of %g × %g m about %s, its top facing %g°."), order->frame.width,
      order->frame.depth, centre, order->frame.angle);
  say("%s", _("Came in"));
  for (char **line = taken; *line; line++)
    say("  %s", *line);
  if (n_present > 0)
    say(_("  Of these, in the scenario already: %u"), n_present);
  if (*omitted)
    say("%s", _("Left out"));
  for (char **line = omitted; *line; line++)
    say("  %s", *line);
  if (extract->map->credit)
    say("%s", extract->map->credit);
}

static StExit
import_into(const StCall *call, StDocument *target)
{
  const StMap *map = st_scenario_map(target->scenario);
  StExtractOptions order = {.metres_per_cm = map->metres_per_cm, .rules = target->rules};
  /* Once before the long read, so that a slip shows at once. */
  StExit status = read_flags(call, &order);
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StGeodata) geodata = status == ST_EXIT_FINE ? read_geodata(call, problems) : NULL;

  if (!geodata)
    return status != ST_EXIT_FINE ? status : st_say_problems(problems);
  order.frame = st_frame_suggest(geodata, target->path ? map : NULL);
  read_flags(call, &order);

  g_autoptr(StExtract) extract =
      cut(call, geodata, &order, isnan(map->latitude) && !st_call_flag(call, "centre"), problems);
  guint n_present = 0;

  if ((status = st_say_problems(problems)) != ST_EXIT_FINE)
    return status;
  if ((status = write_result(call, target, extract, &n_present)) == ST_EXIT_FINE)
    say_summary(call, geodata, &order, extract, n_present);
  return status;
}

StExit
st_import_ground(const StCall *call)
{
  const char *output = st_call_flag(call, "output");
  const char *inputs[] = {call->operands[0], st_call_flag(call, "tags"),
                          st_call_flag(call, "rules")};
  g_autoptr(StDocument) target = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(inputs); i++)
    if (inputs[i] && st_same_file(inputs[i], output))
      return st_call_misuse(call, _("“%s” is one of the input files. Give another output file."),
                            output);

  StExit status = open_target(call, &target);

  return status == ST_EXIT_FINE && target ? import_into(call, target) : status;
}
