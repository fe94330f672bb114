/* A side's copy of a document, as text. Each function fails the test unless the document and the
 * copy are both free of errors. */
#pragma once

#include "support/fixture.h"

/* On one line, with single quotes. */
char *copy_dup_xml(const char *xml, const char *side);
/* The same, but only what follows a game's scenario and rules. */
char *copy_dup_steps(const char *xml, const char *side);
