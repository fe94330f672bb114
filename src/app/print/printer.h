/* Sends a proof to the system's print dialog, at 100% and on the paper that it was made for. */
#pragma once

#include "print/sheets/pack.h"

#include <gtk/gtk.h>

/* Adds a reference to the proof. A failure gets a dialog. */
void st_print_proof(GtkWindow *parent, StProof *proof, const StPackOptions *options,
                    const char *title);
