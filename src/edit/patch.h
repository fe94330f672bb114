/* Makes one tree equal to another through the history, and leaves alone what they share, so that
 * the selection and the painted terrain survive a small edit. */
#pragma once

#include "edit/history.h"

/* Both are file nodes. It copies what it needs of `wanted`. Call it within a step. */
void st_patch_file(StHistory *history, StNode *file, const StNode *wanted);
