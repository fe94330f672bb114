/* A page's map as a picture, in the view and at the step that it shows. */
#pragma once

#include "app/page/page.h"
#include "print/picture.h"

/* Plain data, so that a thread can be given a copy of `size` bytes. Free it with g_free(). */
typedef struct {
  gsize size;
  guint step;
  StPictureLayers layers; /* but for its set of terrain */
  StPictureFormat format;
  int width;
  guint n_hidden;
  StId hidden_terrain[];
} StShowing;

/* What is on the screen, at the usual width. */
StShowing *st_showing_new(StPage *page);
/* Any thread may call it. */
GdkTexture *st_showing_dup_texture(const StShowing *showing, const StDocument *shown,
                                   GError **error);

/* Asks for a file, whose ending may choose another format. */
void st_showing_export(const StShowing *showing, StPage *page);
/* To the clipboard. */
void st_showing_copy(const StShowing *showing, StPage *page);
