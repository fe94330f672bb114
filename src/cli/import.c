#include "cli/import-forces.h"
#include "cli/import-ground.h"
#include "cli/input.h"
#include "cli/output.h"
#include "import/file-kind.h"

static StExit
run(const StCall *call)
{
  g_autoptr(StProblems) problems = st_problems_new();

  if (g_str_equal(call->operands[0], "-"))
    return st_import_forces(call);
  switch (st_file_kind_of(call->operands[0], problems)) {
  case ST_FILE_OSM:
  case ST_FILE_GEOJSON:
    return st_import_ground(call);
  case ST_FILE_CSV:
    return st_import_forces(call);
  default:
    return st_say_problems(problems);
  }
}

const StCommand st_import_command = {
    .name = "import",
    .operands = N_("FILE"),
    .summary = N_("Make a scenario from a map or an army list"),
    .example = "village.osm --centre 50.3675,-5.0545 --size 1200 -o village.scenario.xml",
    .flags = ST_FLAGS(
        ST_OUTPUT_FLAGS, {"into", "SCENARIO", N_("Add to this scenario, not to a new one"), FALSE},
        {"centre", "LAT,LON", N_("Map: the middle of the table, in degrees"), FALSE},
        {"size", "M", N_("Map: the table’s side in metres, or WIDTHxDEPTH; by default 1500"),
         FALSE},
        {"angle", "DEGREES", N_("Map: the bearing that the top of the table faces"), FALSE},
        {"terrain", "ID", N_("Map: the terrain of GeoJSON features that no tag explains"), FALSE},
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
        {"encoding", "NAME", N_("List: its encoding, such as windows-1250, if the guess is wrong"),
         FALSE},
        {"rules", "R", N_("The ruleset or rules file of a new scenario"), FALSE}),
    .run = run,
};
