/* One open document in the window, as the umpire or one side sees it. Its widgets and exports take
 * what they show from st_page_get_shown(). It emits "changed", and "open-game" with the session of
 * a game that should get a page of its own. */
#pragma once

#include "app/canvas/canvas.h"
#include "session/session.h"

#include <adwaita.h>

#define ST_TYPE_PAGE (st_page_get_type())
G_DECLARE_DERIVABLE_TYPE(StPage, st_page, ST, PAGE, AdwBin)

typedef void (*StPageSaved)(StPage *page, gboolean saved);

/* How one kind of page is saved: a copy of its document is written on a thread. */
typedef struct {
  const char *title;  /* of the file chooser, untranslated */
  const char *ending; /* of a new file's name */
  gboolean (*is_unsaved)(StPage *self);
  /* The document differs from its file, though it has not been edited. */
  void (*mark_unsaved)(StPage *self);
  /* The file at `path` now holds the document as it was when the copy was made. */
  void (*take_as_saved)(StPage *self, const char *path, gboolean edited_since);

  /* The rest may be NULL. */

  /* Stores what is still being typed. */
  void (*flush)(StPage *self);
  /* Whether writing the file again would change nothing. */
  gboolean (*is_up_to_date)(StPage *self);
  /* Whether a draft must be written at once, without the usual pause. */
  gboolean (*is_draft_urgent)(StPage *self);
  /* Source text that does not parse, or NULL. A draft can hold it, but a file cannot. */
  const char *(*get_unparsed)(StPage *self);
  void (*restore_unparsed)(StPage *self, const char *text);
  /* Takes on what its file now holds. FALSE if it cannot show that. */
  gboolean (*reload)(StPage *self, const StDocument *fresh);
  /* What emits "changed" on every edit. */
  gpointer (*get_model)(StPage *self);
  /* Before the copy is made, with a chance to refuse, and after all else. */
  gboolean (*begin)(StPage *self, const char *path, GError **error);
  void (*end)(StPage *self, gboolean written);
} StSaver;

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
  const StSaver *saver;
};

/* The whole document, secrets and all. */
StDocument *st_page_get_document(StPage *self);
const StProblems *st_page_get_problems(StPage *self);
/* NULL for a rules file, which has no scenario and no map. */
StCanvas *st_page_get_canvas(StPage *self);
guint st_page_get_step(StPage *self);
/* NULL unless the page, which may be NULL, edits a scenario. */
StSession *st_page_get_session(StPage *self);

const StDocument *st_page_get_shown(StPage *self);
/* NULL for the umpire. Validation errors could let a secret through, so with any it refuses. */
gboolean st_page_set_viewer(StPage *self, const StSide *side);

/* While it is locked, the window lets the user choose no other view. */
void st_page_lock_view(StPage *self, gboolean locked);
gboolean st_page_is_view_locked(StPage *self);
/* While it is covered, anyone may be at the screen, so the window previews and exports nothing. */
void st_page_set_covered(StPage *self, gboolean covered);
gboolean st_page_is_covered(StPage *self);
/* A hidden page is blank and takes no input, for another game's sake. It counts as covered. */
void st_page_set_hidden(StPage *self, gboolean hidden);
gboolean st_page_is_hidden(StPage *self);

/* Stores what is still being typed. NULL does nothing. */
void st_page_flush(StPage *self);
/* FALSE for NULL. */
gboolean st_page_has_unsaved_work(StPage *self);
/* These four are as in StSaver, and work on every kind of page. */
void st_page_mark_unsaved(StPage *self);
const char *st_page_get_unparsed(StPage *self);
void st_page_restore_unparsed(StPage *self, const char *text);
gboolean st_page_reload(StPage *self, const StDocument *fresh);
/* Whether `path` leads to its file, or would if that were still there. */
gboolean st_page_has_file(StPage *self, const char *path);

void st_page_changed(StPage *self);

/* Takes a scenario, and gives it a page beside the one that the widget is in. Returns that. */
StPage *st_widget_open_scenario(GtkWidget *widget, StDocument *document);
/* Of StPage, borrowed: those in the widget's window. */
GPtrArray *st_widget_dup_open_pages(GtkWidget *widget);
