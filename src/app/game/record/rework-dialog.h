/* Work Out Again: shows what the steps after the one on show would become, and then makes it so. */
#pragma once

#include "app/game/record/recording.h"

#include <adwaita.h>

#define ST_TYPE_REWORK_DIALOG (st_rework_dialog_get_type())
G_DECLARE_FINAL_TYPE(StReworkDialog, st_rework_dialog, ST, REWORK_DIALOG, AdwWindow)

void st_rework_dialog_show(StRecording *recording);
