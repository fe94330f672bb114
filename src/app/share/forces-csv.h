/* Asks for a file, and writes the order of battle as the page's present viewer knows it. */
#pragma once

#include "app/page/page.h"

void st_export_forces(StPage *page);
