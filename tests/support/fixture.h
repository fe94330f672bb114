/* Documents for tests. Each function fails the test unless the document is free of errors. */
#pragma once

#include "model/document.h"

/* From XML text. */
StDocument *fixture_parse(const char *xml);
/* A file of data/examples. */
StDocument *fixture_example(const char *name);

/* As it would be saved. */
char *fixture_dup_xml(gconstpointer node);

/* An empty folder at first, which lasts until the program ends. It stands in for
 * G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
const char *fixture_folder(void);

#define ID(text) g_intern_static_string(text)
