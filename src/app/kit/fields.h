/* Entries and spin buttons that give only whole, accepted values. What is typed counts on Enter, or
 * when the keyboard leaves the field. A refused text stays, marked and with advice as its tooltip,
 * and changes nothing. */
#pragma once

#include <gtk/gtk.h>

/* Either stores the text and returns NULL, or returns advice, which the field frees. GTK may be
 * moving the focus, so what could take it must be removed later, if at all. */
typedef char *(*StFieldStore)(GtkEditable *entry, const char *text, gpointer data);

/* Escape goes back to the text that was last shown or accepted. `data` outlives the entry. */
void st_field_attach(GtkEditable *entry, StFieldStore store, gpointer data);
/* Replaces whatever was typed. */
void st_field_show(GtkEditable *entry, const char *text);

/* It refuses what GTK would clamp, round or read the start of, and ignores the wheel, which would
 * change it as a page scrolls past. `least`, unless NULL, is a static word for its lowest value. */
void st_field_attach_spin(GtkSpinButton *spin, const char *least);

/* Stores what is being typed within the widget. FALSE if a field there holds a refused text. */
gboolean st_fields_finish(GtkWidget *within);
