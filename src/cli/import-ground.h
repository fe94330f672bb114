/* The half of the import command that takes OpenStreetMap XML and GeoJSON. */
#pragma once

#include "cli/command.h"

StExit st_import_ground(const StCall *call);
