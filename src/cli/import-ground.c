#include "cli/import-ground.h"

#include "base/arrays.h"
#include "base/encoding.h"
#include "base/text.h"
#include "checks/check.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "cli/output.h"
#include "edit/figure-text.h"
#include "import/ground/into-scenario.h"
#include "import/ground/placing.h"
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

static StExit
check_terrain(const StCall *call, const StRuleset *rules, StId terrain)
{
  if (!terrain || st_ruleset_terrain(rules, terrain))
    return ST_EXIT_FINE;

  g_autofree char *hint =
      st_check_dup_id_hint(terrain, rules->tree, &st_terrain_element,
                           _("Use one that they have, or add it to a rules file."));

  return st_call_misuse(call, _("The rules have no terrain “%s”. %s"), terrain, hint);
}

/* Changes what the flags give. */
static StExit
read_flags(const StCall *call, StExtractOptions *order)
{
  const char *centre = st_call_flag(call, "centre"), *size = st_call_flag(call, "size");
  const char *angle = st_call_flag(call, "angle"), *terrain = st_call_flag(call, "terrain");
  const StValueType degrees = {"angle", ST_STORE_NUMBER, -360, 360, NULL};
  const char *scale = st_call_flag(call, "scale");
  StScale table = {order->metres_per_cm, ST_UNIT_CENTIMETRE};

  if (scale && !st_figure_read_scale(scale, &table))
    return st_call_misuse(call, _("--scale takes a scale such as 1cm=10m, 1in=10yd or 1:500."));
  order->metres_per_cm = table.metres_per_cm;
  order->unit = table.unit;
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
  return check_terrain(call, order->rules, order->untagged);
}

static StExit
refuse_property(const StCall *call, const StGeodata *geodata, const char *name)
{
  g_autoptr(GString) all = g_string_new(NULL);

  for (ST_POINTERS(const StProperty, property, geodata->properties->all))
    if (property->values->len > 0)
      st_list_add(all, property->name);
  return st_call_misuse(
      call, _("The features have no property “%s” with few enough values. They have: %s."), name,
      all->len > 0 ? all->str : "–");
}

static StExit
give_terrain(const StCall *call, StExtractOptions *order, const char *wanted, StId terrain)
{
  g_autoptr(GString) all = g_string_new(NULL);
  gboolean found = FALSE;

  for (ST_POINTERS(char, value, order->property->values)) {
    st_list_add(all, value);
    if (g_str_equal(wanted, "*") ? !g_hash_table_contains(order->terrains, value)
                                 : g_ascii_strcasecmp(wanted, value) == 0) {
      g_hash_table_insert(order->terrains, value, (gpointer)terrain);
      found = TRUE;
    }
  }
  if (!found && !g_str_equal(wanted, "*"))
    return st_call_misuse(call, _("No feature has “%s” as its “%s”. They have: %s."), wanted,
                          order->property->name, all->str);
  return *terrain ? check_terrain(call, order->rules, terrain) : ST_EXIT_FINE;
}

static StExit
read_terrains(const StCall *call, const StGeodata *geodata, StExtractOptions *order)
{
  const char *name = st_call_flag(call, "property");
  g_auto(StPairs) pairs = {0};
  StExit status = ST_EXIT_FINE;

  if (!name != !st_call_flag(call, "terrains"))
    return st_call_misuse(call, _("Give --property and --terrains together, as in --property class "
                                  "--terrains oak=woods,bog=marsh."));
  if (name && !(order->property = st_properties_find(geodata->properties, name)))
    return refuse_property(call, geodata, name);
  if (!st_call_pairs(call, "terrains", "oak=woods", &pairs))
    return ST_EXIT_USAGE;
  for (guint i = 0; i < pairs.keys->len && status == ST_EXIT_FINE; i++)
    status =
        give_terrain(call, order, pairs.keys->pdata[i], g_intern_string(pairs.values->pdata[i]));
  return status;
}

static StExit
read_file_flags(const StCall *call, StReadOptions *options)
{
  const char *crs = st_call_flag(call, "crs");

  options->encoding = st_call_flag(call, "encoding");
  if (crs && (options->epsg = st_crs_parse_code(crs)) == 0)
    return st_call_misuse(call, _("--crs takes an EPSG code, such as EPSG:25832."));
  if (options->encoding && !st_encoding_is_known(options->encoding))
    return st_call_misuse(call, _("--encoding takes a name such as windows-1250."));
  return ST_EXIT_FINE;
}

/* The scenario in --into, or else an empty one under --rules. */
static StExit
open_target(const StCall *call, StDocument **target)
{
  const char *into = st_call_flag(call, "into"), *reference = st_call_flag(call, "rules");
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRuleset) rules = NULL;

  if (into && (reference || st_call_flag(call, "size") || st_call_flag(call, "scale")))
    return st_call_misuse(call, _("With --into, the scenario keeps its own size and rules."));
  if (!into) {
    StExit status = st_input_load_rules(call, &rules);

    *target = st_document_new(
        st_scenario_new(NULL, ST_USUAL_TABLE_METRES, ST_USUAL_TABLE_METRES, ST_USUAL_METRES_PER_CM),
        rules);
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
read_geodata(const StCall *call, StReadOptions options, StProblems *problems)
{
  g_autoptr(StTagTable) table = st_tag_table_open(st_call_flag(call, "tags"), problems);
  g_autoptr(StMeter) meter = st_meter_start(_("Importing"));

  options.table = table;

  StGeodata *geodata = table ? st_geodata_open((const char *const *)call->operands, &options,
                                               st_meter_progress(meter), problems)
                             : NULL;

  if (options.lacks_crs)
    st_problems_add(
        problems, ST_ERROR, st_problems_first_error(problems)->file, 0,
        _("Give its coordinate system with --crs: EPSG:4326 for longitude and latitude, "
          "or the code that the file’s source names."));
  return geodata;
}

static gboolean
is_far_wider(const StGeodata *geodata, const StFrame *table)
{
  StFrame all = st_geodata_extent(geodata);

  return all.width > 4 * table->width && all.depth > 4 * table->depth;
}

static StExtract *
cut(const StCall *call, const StGeodata *geodata, const StExtractOptions *order, const StMap *map,
    gboolean may_move, StProblems *problems)
{
  g_autoptr(StMeter) meter = st_meter_start(_("Cutting out the table"));
  StExtract *extract = st_extract_new(geodata, order, st_meter_progress(meter));
  g_autofree char *fault = st_extract_dup_fault(extract, geodata);
  g_autofree char *gaps = st_extract_dup_gaps(extract, geodata, map);

  if (extract->omitted[ST_OMITTED_UNTAGGED] > 0)
    st_problems_add(problems, fault ? ST_ERROR : ST_WARNING, call->operands[0], 0,
                    _("There are features without tags. Say which terrain they are, for example "
                      "with --terrain woods."));
  else if (fault)
    st_problems_add(problems, ST_ERROR, call->operands[0], 0, "%s", fault);
  else if (may_move && st_geodata_is_only_heights(geodata) && is_far_wider(geodata, &order->frame))
    st_problems_add(problems, ST_WARNING, call->operands[0], 0,
                    _("The table lies in the middle of the file. Choose its place with --centre."));
  if (gaps && !fault)
    st_problems_add(problems, ST_WARNING, call->operands[0], 0, "%s", gaps);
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
  g_autoptr(GHashTable) terrains = g_hash_table_new(g_str_hash, g_str_equal);
  StExtractOptions order = {{{map->latitude, map->longitude}, map->width, map->height, map->angle},
                            map->metres_per_cm,
                            target->rules,
                            .terrains = terrains};
  StReadOptions options = {0};
  StExit status = read_flags(call, &order);

  if (status != ST_EXIT_FINE || (status = read_file_flags(call, &options)) != ST_EXIT_FINE)
    return status;

  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StGeodata) geodata = read_geodata(call, options, problems);
  gboolean may_move = !st_place_is_valid(order.frame.centre);

  if (!geodata)
    return st_say_problems(problems);
  if ((status = read_terrains(call, geodata, &order)) != ST_EXIT_FINE)
    return status;
  if (may_move)
    order.frame.centre = st_geodata_best_place(geodata, order.frame);

  g_autoptr(StExtract) extract = cut(call, geodata, &order, map, may_move, problems);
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
  g_autoptr(GPtrArray) inputs = g_ptr_array_new();
  g_autoptr(StDocument) target = NULL;

  for (char **path = call->operands; *path; path++)
    g_ptr_array_add(inputs, *path);
  g_ptr_array_add(inputs, (gpointer)st_call_flag(call, "tags"));
  g_ptr_array_add(inputs, (gpointer)st_call_flag(call, "rules"));
  for (ST_POINTERS(const char, input, inputs))
    if (input && st_same_file(input, output))
      return st_call_misuse(call, _("“%s” is one of the input files. Give another output file."),
                            output);

  StExit status = open_target(call, &target);

  return status == ST_EXIT_FINE && target ? import_into(call, target) : status;
}
