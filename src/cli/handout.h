/* What `report` and `table` share. */
#pragma once

#include "cli/command.h"
#include "export/handout.h"

/* Opens the call's game, and writes the handout to --output for the side in --side. */
StExit st_write_handout(const StCall *call, StHandout handout);
