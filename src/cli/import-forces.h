/* The branch of `import` that reads an order of battle. */
#pragma once

#include "cli/command.h"

StExit st_import_forces(const StCall *call);
