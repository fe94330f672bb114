/* Tells apart open documents that have the same title, as a scenario and its games do. */
#pragma once

#include "model/document.h"

/* A few words that only that one of the documents has, such as "Game 2". NULL if no other has its
 * title. A tab cuts off the end of its text, so they belong in front. */
char *st_documents_dup_tag(const GPtrArray *documents, const StDocument *document);
