/* What an empty window offers: New, Open, recent files and the examples. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_START_PAGE (st_start_page_get_type())
G_DECLARE_FINAL_TYPE(StStartPage, st_start_page, ST, START_PAGE, AdwBin)
