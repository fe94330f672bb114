#include "cli/import-forces.h"
#include "cli/import-ground.h"
#include "cli/input.h"
#include "cli/output.h"
#include "import/file-kind.h"

static StExit
run(const StCall *call)
{
  g_autoptr(StProblems) problems = st_problems_new();
  StFileKind kind = g_str_equal(call->operands[0], "-")
                        ? ST_FILE_CSV
                        : st_file_kind_of(call->operands[0], problems);

  if (st_file_kind_is_ground(kind))
    return st_import_ground(call);
  if (kind != ST_FILE_CSV)
    return st_say_problems(problems);
  if (call->operands[1])
    return st_call_misuse(call, _("“%s” is one argument too many."), call->operands[1]);
  return st_import_forces(call);
}

const StCommand st_import_command = {
    .name = "import",
    .operands = N_("FILE…"),
    .summary = N_("Make a scenario from maps and heights, or from an army list"),
    .example = "village.osm N50E011.hgt --centre 50.029,11.57 -o village.scenario.xml",
    .many_operands = TRUE,
    .flags = ST_FLAGS(
        ST_OUTPUT_FLAGS, {"into", "SCENARIO", N_("Add to this scenario, not to a new one"), FALSE},
        {"centre", "LAT,LON", N_("Map: the middle of the table, in degrees"), FALSE},
        {"size", "M", N_("Map: the table’s side in metres, or WIDTHxDEPTH; by default 1500"),
         FALSE},
        {"scale", "SCALE", N_("Map: such as 1in=10yd or 1:500; by default 1cm=10m"), FALSE},
        {"angle", "DEGREES", N_("Map: the bearing that the top of the table faces"), FALSE},
        {"terrain", "ID", N_("Map: the terrain of features that no tag explains"), FALSE},
        {"property", "NAME", N_("Map: the property whose values --terrains lists"), FALSE},
        {"terrains", "VALUE=ID,…", N_("Map: the terrain for each value; * is all the rest"), FALSE},
        {"crs", "EPSG:N", N_("Map: the coordinate system of a file that does not say"), FALSE},
        {"tags", "TABLE", N_("Map: your own table of tags and terrains"), FALSE},
        {"sheet", "NAME", N_("List: which sheet of a workbook to read, by name or number"), FALSE},
        {"columns", "OURS=YOURS,…", N_("List: which columns to read, as in name=Regiment,type=3"),
         FALSE},
        {"types", "YOURS=TYPE,…", N_("List: what unknown types stand for; * is all the rest"),
         FALSE},
        {"sides", "YOURS=SIDE,…", N_("List: which side each joins; * is all the rest"), FALSE},
        {"headings", "TEXT=KIND,…",
         N_("List: whether a row with one text is a side, platoon or unit"), FALSE},
        {"add", NULL, N_("List: add units even if the scenario has their ids"), FALSE},
        {"header", "LINE", N_("List: the line of the header, or 0 if there is none"), FALSE},
        {"encoding", "NAME",
         N_("The encoding of a list or shapefile, such as windows-1250, if the guess is wrong"),
         FALSE},
        {"rules", "R", N_("The ruleset or rules file of a new scenario"), FALSE}),
    .run = run,
};
