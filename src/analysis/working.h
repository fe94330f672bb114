/* Fills in the working that a typed game lacks, for display only: do not save the result. */
#pragma once

#include "model/document.h"

/* The document has no errors of sense. It does nothing to a scenario or to a side's copy. */
void st_derive_working(StDocument *document);
