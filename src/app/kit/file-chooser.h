/* Asks the user for a file. */
#pragma once

#include <gtk/gtk.h>

/* `path` is NULL when the user cancels. `owner` is kept alive until then. */
typedef void (*StFileChosen)(GObject *owner, const char *path);

void st_choose_file_to_open(GtkWidget *parent, const char *title, StFileChosen chosen,
                            gpointer owner);
/* NULL ends the paths. It is not called when the user cancels. */
typedef void (*StFilesChosen)(GObject *owner, const char *const *paths);

void st_choose_files_to_open(GtkWidget *parent, const char *title, StFilesChosen chosen,
                             gpointer owner);
void st_choose_file_to_import(GtkWidget *parent, StFileChosen chosen, gpointer owner);
void st_choose_table(GtkWidget *parent, StFileChosen chosen, gpointer owner);
void st_choose_picture(GtkWidget *parent, const char *title, StFileChosen chosen, gpointer owner);
/* `beside` is a file whose folder it starts in, or NULL. */
void st_choose_file_to_save(GtkWidget *parent, const char *title, const char *name,
                            const char *beside, StFileChosen chosen, gpointer owner);
