/* One open document in the window, as the umpire or one side sees it. Its widgets and exports take
 * what they show from st_page_get_shown(). It emits "changed". */
#pragma once

#include "app/canvas/canvas.h"

#include <adwaita.h>

#define ST_TYPE_PAGE (st_page_get_type())
G_DECLARE_DERIVABLE_TYPE(StPage, st_page, ST, PAGE, AdwBin)

typedef void (*StPageSaved)(StPage *page, gboolean saved);

struct _StPageClass {
  AdwBinClass parent_class;
  StDocument *(*get_document)(StPage *self);
  const StProblems *(*get_problems)(StPage *self);
  StCanvas *(*get_canvas)(StPage *self);
  /* What is shown has changed. The old view is freed once this returns. */
  void (*show_view)(StPage *self);
  /* The step on show. May be NULL. */
  guint (*get_step)(StPage *self);
  /* A page that keeps its own view has these two in place of show_view(). */
  const StDocument *(*get_shown)(StPage *self);
  gboolean (*set_viewer)(StPage *self, const StSide *side);
  /* A page that writes its own file has these two. */
  gboolean (*is_unsaved)(StPage *self);
  void (*save)(StPage *self, gboolean ask, StPageSaved done);
};

/* The whole document, secrets and all. */
StDocument *st_page_get_document(StPage *self);
const StProblems *st_page_get_problems(StPage *self);
/* NULL for a rules file, which has no scenario and no map. */
StCanvas *st_page_get_canvas(StPage *self);
guint st_page_get_step(StPage *self);

const StDocument *st_page_get_shown(StPage *self);
/* NULL for the umpire. Errors of sense could let a secret through, so with any it refuses. */
gboolean st_page_set_viewer(StPage *self, const StSide *side);

/* While it is locked, the window lets the user choose no other view. */
void st_page_lock_view(StPage *self, gboolean locked);
gboolean st_page_is_view_locked(StPage *self);
/* While it is covered, anyone may be at the screen, so the window previews and exports nothing. */
void st_page_set_covered(StPage *self, gboolean covered);
gboolean st_page_is_covered(StPage *self);

void st_page_changed(StPage *self);
