/* Asks for a file, and writes a handout of a page's document to it off the main thread. */
#pragma once

#include "app/page/page.h"
#include "export/handout.h"

void st_share_handout(StPage *page, StHandout handout);
