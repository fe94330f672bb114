/* Compiled once and given to every file of the window, since parsing GTK's headers would take
 * longer than all the rest. A file still includes what it uses, which `tidy --deep` checks. */
#include <adwaita.h>
#include <glib/gi18n.h>
