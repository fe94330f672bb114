/* A stand-in for the editor's page, which hosts the tools without a window. */
#pragma once

#include "tools/tool.h"

typedef struct {
  StToolState state;
  StCounterLayout counters;
  StPoint pointer;
  double pixel; /* in metres; 1 at first */
  char *clipboard, *notice;
  const char *asked; /* "name" or "distance", once a tool has asked for it */
} Editor;

/* Takes the document. */
Editor *editor_open(StDocument *document);
void editor_free(Editor *editor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Editor, editor_free)
