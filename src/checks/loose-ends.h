/* Warnings for a designer who is still at work: things left undone that a finished file may well
 * mean, so that only the editor shows them. Each kind is given once for a side. */
#pragma once

#include "model/document.h"

/* A side's copy, and a scenario whose rules are missing, get none. */
void st_check_loose_ends(const StDocument *document, StProblems *problems);
