/* Fits a part of the pack to its pages; see print/fit.h. */
#pragma once

#include "print/sheets/sheet.h"

/* It opens its own page, and changes nothing, since it is called several times. */
typedef void (*StPartWriter)(const StSheet *sheet, gconstpointer data);

gboolean st_part_fits_one_page(const StSheet *sheet, StFit fit, StPartWriter write,
                               gconstpointer data);
void st_write_part_as(const StSheet *sheet, StFit fit, StPartWriter write, gconstpointer data);

/* With the fit that st_find_fit() gives. */
void st_write_part(const StSheet *sheet, gboolean true_scale, StPartWriter write,
                   gconstpointer data);
/* The same for a part that needs no data. */
void st_write_fitted(const StSheet *sheet, gboolean true_scale, void (*write)(const StSheet *));
/* With the fit that st_find_fit_for_sheet() gives. */
void st_write_on_one_sheet(const StSheet *sheet, void (*write)(const StSheet *));
