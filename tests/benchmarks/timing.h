/* Times a job several times over, and prints the median and the best. */
#pragma once

#include <glib.h>

void timing_report(const char *title, void (*job)(gconstpointer data), gconstpointer data);

/* The job is a whole run of sandtable-cli, which must succeed. */
void timing_report_cli(const char *title, const char *arguments);
