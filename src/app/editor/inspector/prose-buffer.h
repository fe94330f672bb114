/* The marks of base/prose.h in a text buffer: typing them, and showing what they mean. */
#pragma once

#include <gtk/gtk.h>

/* Each is one step of the buffer's undo. Around the selection, or else the word at the cursor. */
void st_buffer_toggle_emphasis(GtkTextBuffer *buffer, gboolean bold);
/* On each line that the selection touches. */
void st_buffer_toggle_list(GtkTextBuffer *buffer, gboolean numbered);

/* Replaces all that it holds. */
void st_buffer_show_prose(GtkTextBuffer *buffer, const char *prose);
