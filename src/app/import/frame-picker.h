/* Real ground with the table's frame over it, which the pointer and the keys move and turn. It
 * emits "moved" when they do. */
#pragma once

#include "import/ground/overview.h"

#include <adwaita.h>

#define ST_TYPE_FRAME_PICKER (st_frame_picker_get_type())
G_DECLARE_FINAL_TYPE(StFramePicker, st_frame_picker, ST, FRAME_PICKER, AdwBin)

/* Once only. It takes the overview, and adds a reference to the rules. */
void st_frame_picker_set_ground(StFramePicker *self, StOverview *overview, StRuleset *rules);

StFrame st_frame_picker_get_frame(StFramePicker *self);
/* A frame that is `fixed` is only shown. */
void st_frame_picker_set_frame(StFramePicker *self, StFrame frame, gboolean fixed);
