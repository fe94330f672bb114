/* What each part of the pack is written from. A part prints all that its sheet's document holds;
 * the secrets were taken out when that view was made. */
#pragma once

#include "print/sheets/pack.h"
#include "print/terrain-print.h"

/* What all the parts of one pack share. */
typedef struct {
  StPageWriter *writer;
  const StPackOptions *options;
  const StTerrainPlan *plan; /* NULL when no part shows the map */
  StTerrainPrint *terrain;   /* likewise */
  const StRuleset *public_rules;
  const char *footer;
  GStringChunk *texts;
  StParagraphCache *paragraphs;
  gconstpointer last_reader;
  StFit fit; /* of the part that is being written */
} StPackState;

/* All is borrowed. */
typedef struct {
  StPackState *pack;
  const StDocument *document;
  const StScenario *scenario;
  const StRuleset *rules;
  const StMap *map;
  const StSide *side;    /* NULL unless it is a side's */
  const StGroup *player; /* NULL unless it is for just one of the side's players */
  gconstpointer reader;  /* the same for sheets that may share paper; NULL if public */
  const char *owner;     /* says whose secret it is */
} StSheet;

typedef enum {
  ST_PART_CUT_OUT = 1 << 0,   /* it gets the check bar */
  ST_PART_CONTINUED = 1 << 1, /* it gets no bookmark */
  ST_PART_COVER = 1 << 2,     /* its first page bears the title itself */
  ST_PART_OVERLEAF = 1 << 3,  /* it may go on the back of the page before */
} StPartFlags;

extern const StFont st_prose_font, st_plain_font, st_note_font;

/* A public one. */
StSheet st_sheet_of(StPackState *pack, const StDocument *document);

/* Starts a page, after a blank one if it needs a new sheet of paper: for a new reader, and in a
 * duplex pack always. */
StFlow st_sheet_open(const StSheet *sheet, const char *part, StPartFlags flags);
StFlow st_sheet_open_sized(const StSheet *sheet, const char *part, StPartFlags flags, StPoint size);
StMargins st_sheet_margins(const StSheet *sheet, const char *part, StPartFlags flags);

/* These texts last as long as the pack. */
const char *st_sheet_format(const StSheet *sheet, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Frees `text`. */
const char *st_sheet_keep(const StSheet *sheet, char *text);
const char *st_sheet_number(const StSheet *sheet, int number);

/* Metres of ground in the scenario's unit of table, to a tenth: as a number, and as "7.5 in". */
double st_sheet_amount(const StSheet *sheet, double metres);
const char *st_sheet_on_table(const StSheet *sheet, double metres);
/* In yards or metres, as the scale is. */
const char *st_sheet_on_ground(const StSheet *sheet, double metres);
/* "1 in = 10 yd" */
const char *st_sheet_scale(const StSheet *sheet);
/* A length of the rules in the scenario's unit of table, or a dash if there is none. */
const char *st_sheet_length(const StSheet *sheet, StLength length);
/* The same, but one that the rules give on the ground stays so. */
const char *st_sheet_height(const StSheet *sheet, StLength height);
/* The same, but such a one is given both ways. */
const char *st_sheet_distance(const StSheet *sheet, StLength length);

/* "12 cm across", or both lengths of an ellipse. The rules must have artillery. */
const char *st_sheet_impact_size(const StSheet *sheet);

/* Metres of ground as points of paper, at true scale. */
double st_sheet_points(const StSheet *sheet, double metres);
/* Whether a piece or a formation is the concern of the sheet's player, if it has one. */
gboolean st_sheet_covers(const StSheet *sheet, gconstpointer node);
/* The side's units that it covers, hidden or not, in that formation or with NULL in none. */
GPtrArray *st_sheet_dup_units(const StSheet *sheet, const StGroup *formation);
