/* The page on which players set up: one player in his copy of a scenario, or each side in its turn
 * at the start of a game. It never shows more than one side's view. A game's file is written as
 * each side ends, and after the last the page gives way to the game's own. */
#pragma once

#include "app/page/page.h"

#define ST_TYPE_SETUP_PAGE (st_setup_page_get_type())
G_DECLARE_FINAL_TYPE(StSetupPage, st_setup_page, ST, SETUP_PAGE, StPage)

/* Whether the document opens on such a page. `problems` are those of reading it, or NULL. */
gboolean st_setup_page_suits(const StDocument *document, const StProblems *problems);
/* Takes the document. */
StPage *st_setup_page_new(StDocument *document);

/* The side's view with its history. NULL for any other kind of page, and for NULL. */
StSession *st_setup_page_session_of(StPage *page);

/* Whether the page, of any kind or NULL, has an umpire's scenario that leaves a player choices. */
gboolean st_page_takes_copies(StPage *page);
/* Takes in the set-up of a player's copy, or shows why not. It asks about an unfinished one. */
void st_page_take_copy(StPage *page, const StDocument *copy);
