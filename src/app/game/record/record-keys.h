/* The keys of recording, which work anywhere on the page while `panel` is on show. */
#pragma once

#include "app/game/record/dice-pad.h"

/* Once. It borrows all three, which last as long as the page. */
void st_record_keys_add(StRecording *recording, GtkWidget *panel, StDicePad *pad);
