/* What to say about a value that a file spells wrongly. */
#pragma once

#include "model/value.h"

/* One sentence that says what to write instead of `text`. */
char *st_value_dup_advice(const StValueType *type, const char *text);
