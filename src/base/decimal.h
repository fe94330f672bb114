/* Decimal numbers as files spell them: a point, no exponent, whatever the locale. */
#pragma once

#include <glib.h>

/* Reads a number at *cursor and moves past it. On FALSE the cursor has not moved. */
gboolean st_decimal_scan(const char **cursor, double *value);

/* Appends at most nine decimals, without trailing zeros. */
void st_decimal_append(GString *out, double value);
