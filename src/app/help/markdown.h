/* Turns a page of the manual into widgets. */
#pragma once

#include <gtk/gtk.h>

#define ST_MANUAL_RESOURCES "/org/sandtable/Sandtable/manual/"

/* Appends a widget for each block. `follow(owner, address)` handles links as "activate-link" does.
 */
void st_markdown_fill(GtkBox *box, const char *markdown, GCallback follow, gpointer owner);

/* The heading that "#anchor" names, or NULL. */
GtkWidget *st_markdown_find_heading(GtkBox *page, const char *anchor);
/* The first label that has the words in it, with the words selected, or NULL. */
GtkWidget *st_markdown_find_words(GtkWidget *page, const char *words);
