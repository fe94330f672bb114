/* Prose with Markdown's bold, italics and lists. Nothing else of Markdown counts, so a # or a <
 * stays text. Paragraphs are as in st_text_dup_flowed(). Every function takes NULL for no text. */
#pragma once

#include <glib.h>

enum {
  ST_MOST_LIST_DEPTH = 3
};

/* Bytes of a paragraph's text. Spans may overlap. */
typedef struct {
  guint start, end;
  gboolean bold; /* or else italic */
} StSpan;

typedef struct {
  char *text;    /* without marks */
  char *bullet;  /* "•" or "3." for an item of a list, or else NULL */
  guint depth;   /* of an item: 0 in the outermost list */
  GArray *spans; /* of StSpan */
} StParagraph;

/* The length of "-" or "12." if an item starts there, or else 0. */
gsize st_prose_bullet_length(const char *line);
/* Of StParagraph. */
GArray *st_prose_parse(const char *prose);
/* With its marks, and a line for each paragraph: what a writer edits. */
char *st_prose_dup_flowed(const char *prose);
/* Without them, but for the bullets. */
char *st_prose_dup_text(const char *prose);

/* Prose that reads as `plain` does. It has backslashes only if there would be marks without. */
char *st_prose_dup_from_plain(const char *plain);
/* The reverse. NULL if no plain text gives this prose. */
char *st_prose_dup_as_plain(const char *prose);
