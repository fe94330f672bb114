/* Builds nodes from a parser's events. It checks them against the model's tables as it goes, says
 * what to do about each fault, and carries on so that all of them are reported at once. */
#pragma once

#include "io/file-counts.h"

typedef struct {
  const char *name, *value;
} StAttribute;

typedef struct {
  const char *name; /* interned file name, or NULL */
  StProblems *problems;
  StNode *file;     /* owned until stolen */
  StNode *open;     /* the innermost open element, or `file` */
  gboolean faulty;  /* it has reported an error */
  gboolean gave_up; /* nothing more is worth reading */

  /*< private >*/
  GString *text;
  StFileCounts counts;
  guint skipped_depth;
  gboolean stray_text_reported;
} StTreeBuilder;

void st_tree_builder_init(StTreeBuilder *builder, const char *name, StProblems *problems);
void st_tree_builder_clear(StTreeBuilder *builder);

void st_tree_builder_open(StTreeBuilder *builder, const char *name, const StAttribute *attributes,
                          guint n, guint line);
void st_tree_builder_close(StTreeBuilder *builder);
void st_tree_builder_text(StTreeBuilder *builder, const char *text, gsize length, guint line);
void st_tree_builder_remark(StTreeBuilder *builder, const StElement *kind, const char *text,
                            guint line);
/* That many bytes of the file have been read. */
void st_tree_builder_note_size(StTreeBuilder *builder, gsize size);

/* Adds an error at that line. */
void st_tree_builder_fail(StTreeBuilder *builder, guint line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Reports that the bytes themselves could not be had, and gives up. */
void st_tree_builder_fail_to_read(StTreeBuilder *builder, const GError *error);
