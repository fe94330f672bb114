/* Prints one JSON document to standard output. */
#pragma once

#include "base/json.h"

/* Closes an object or array. Ending the outermost one prints the document and frees it. */
void st_json_end(StJson *json);
