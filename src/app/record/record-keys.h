/* The keys of recording, which work anywhere on the page while `panel` is on show. */
#pragma once

#include "app/record/dice-pad.h"

void st_record_keys_add(StRecording *recording, GtkWidget *panel, StDicePad *pad);
