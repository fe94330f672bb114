/* Documents for tests. Each function fails the test unless the document is free of errors. */
#pragma once

#include "model/document.h"

/* From XML text. */
StDocument *fixture_parse(const char *xml);
/* A file of data/examples. */
StDocument *fixture_example(const char *name);

/* As it would be saved. */
char *fixture_dup_xml(gconstpointer node);

#define ID(text) g_intern_static_string(text)
