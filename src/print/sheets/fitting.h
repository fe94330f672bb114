/* Fits a part to its pages, by writing it on trial before it is written for good. */
#pragma once

#include "print/sheets/sheet.h"

/* It opens its own page, and changes nothing, since it is called several times. */
typedef void (*StPartWriter)(const StSheet *sheet, gconstpointer data);

gboolean st_part_fits_one_page(const StSheet *sheet, StFit fit, StPartWriter write,
                               gconstpointer data);
void st_write_part_as(const StSheet *sheet, StFit fit, StPartWriter write, gconstpointer data);

/* Leaves no last page nearly empty. It sets the part a little smaller to save that page, and
 * where that fails, or the part must be at `true_scale`, it ends the other pages sooner. */
void st_write_part(const StSheet *sheet, gboolean true_scale, StPartWriter write,
                   gconstpointer data);
/* The same for a part that needs no data. */
void st_write_fitted(const StSheet *sheet, gboolean true_scale, void (*write)(const StSheet *));
