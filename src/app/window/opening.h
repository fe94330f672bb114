/* Opens documents in new tabs. A file is read whole, off the main thread, before anything changes;
 * if it cannot open, a dialog lists why. If it names a file in another folder, a dialog asks first.
 */
#pragma once

#include "app/window/window.h"
#include "session/game-session.h"

void st_open_file(StWindow *window, const char *path);
/* Reads the file of the present page again. In an editor, that is a step which can be undone;
 * a game's unsaved steps are offered as a draft. */
void st_reload_page(StWindow *window);
/* A compiled-in example, as a copy that has no file yet. */
void st_open_example(StWindow *window, const char *name);
/* Takes a document of any kind, which was read with those problems. Returns its page. */
StPage *st_open_document(StWindow *window, StDocument *document, StProblems *problems);
/* A game that is in memory already. */
void st_open_game(StWindow *window, StGameSession *session);
