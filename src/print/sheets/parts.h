/* The parts of the pack, one to a file. Each starts its own page. */
#pragma once

#include "print/sheets/sheet.h"

/* For everyone. */
void st_write_scenario_card(const StSheet *sheet);
void st_write_reference(const StSheet *sheet);
void st_write_game_log(const StSheet *sheet);
void st_write_markers(const StSheet *sheet);
void st_write_templates(const StSheet *sheet);
void st_write_table_map(const StSheet *sheet);
/* It stops the page writer if there is no relief, or the thickness does not suit it. */
void st_write_relief_layers(const StSheet *sheet);

/* For a side. */
void st_write_briefing(const StSheet *sheet);
void st_write_platoons(const StSheet *sheet);
void st_write_counters(const StSheet *sheet);
/* The types that the sheet's reader knows and the quick reference lacks, if there are any. */
void st_write_house_types(const StSheet *sheet);

/* For the umpire. */
void st_write_published_card(const StSheet *sheet);
void st_write_umpires_key(const StSheet *sheet);
void st_write_terrain_list(const StSheet *sheet);
