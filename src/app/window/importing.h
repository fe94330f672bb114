/* Sends a file to the import that suits its content. If none does, a dialog says why. */
#pragma once

#include "app/window/window.h"

void st_choose_and_import(StWindow *window);
void st_import_file(StWindow *window, const char *path);
/* For a file that may as well be one of Sandtable's own, such as a dropped one. */
void st_open_or_import_file(StWindow *window, const char *path);
/* What a set-up page wrote, into the page on show. `name` stands for it in errors. */
void st_take_setup_text(StWindow *window, const char *text, const char *name);
/* An army list from the clipboard. */
void st_paste_forces(StWindow *window);
