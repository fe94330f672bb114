/* Exports a page's map as it is shown: that view, at that step. */
#pragma once

#include "app/page/page.h"

void st_share_map_picture(StPage *page);
