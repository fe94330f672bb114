/* Opens the print pack. */
#pragma once

#include "app/shell/page.h"

void st_export_dialog_show(StPage *page);
