/* Asks which handout to pass on and for whom, then writes it. */
#pragma once

#include "app/page/page.h"

void st_share_dialog_show(StPage *page);
