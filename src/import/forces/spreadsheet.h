/* An order of battle as a spreadsheet holds it, and what its columns, types and sides stand for.
 * It starts with a guess at each, which the user may then correct. */
#pragma once

#include "base/csv.h"
#include "base/progress.h"
#include "model/value.h"

/* In the order that an export writes them. */
typedef enum {
  ST_FORCES_SIDE,
  ST_FORCES_PLATOON,
  ST_FORCES_NAME,
  ST_FORCES_TYPE,
  ST_FORCES_QUALITY,
  ST_FORCES_RATING,
  ST_FORCES_HIP,
  ST_FORCES_X,
  ST_FORCES_Y,
  /* Other people's sheets may use the headings from here on for something else, so a cell that
   * is not valid in them is left out with a warning. */
  ST_FORCES_ID,
  ST_FORCES_WEAPONS,
  ST_FORCES_RANK,
  ST_FORCES_ACTIVATION,
  ST_FORCES_PHASES,
  ST_FORCES_FIGURES,
  ST_FORCES_ARRIVES,
  ST_FORCES_EDGE,
  ST_FORCES_COST,
  ST_FORCES_NOTE,
  ST_FORCES_ARMAMENT,
  ST_FORCES_FACING,
  ST_FORCES_ABOARD,
  ST_FORCES_STOREY,
  ST_FORCES_STATS,
  ST_FORCES_COMMAND_DICE,
  ST_FORCES_PLAYER,
  ST_FORCES_SIDE_NAME,
  ST_FORCES_NATION,
  ST_FORCES_SNIPER_NUMBER,
  ST_N_FORCES_COLUMNS
} StForcesColumn;

/* As in a file and a flag: "command-dice". */
const char *st_forces_column_heading(StForcesColumn column);
/* Translated, for a label. */
const char *st_forces_column_title(StForcesColumn column);

/* In `types` and `sides`, the text that stands for every one that matches nothing else. */
#define ST_FORCES_ANY "*"

typedef struct {
  StCsv *csv;
  const char *file;       /* interned */
  const StCsvRow *header; /* NULL if it has none */
  guint first_row, width; /* of the table under the header */
  /* Which of the sheet's columns each is read from, and another with the same heading; or -1. */
  int sources[ST_N_FORCES_COLUMNS], rivals[ST_N_FORCES_COLUMNS];

  /*< private >*/
  GBytes *bytes;
  GHashTable *types, *sides;
} StSpreadsheet;

/* A NULL `encoding` is guessed. NULL after adding an error, or when cancelled. */
StSpreadsheet *st_spreadsheet_open(const char *path, const char *encoding, StProgress *progress,
                                   StProblems *problems);
void st_spreadsheet_free(StSpreadsheet *sheet);

/* Reads it again, and keeps the header's line and the choice of columns. FALSE, with the sheet as
 * it was, after adding an error. */
gboolean st_spreadsheet_set_encoding(StSpreadsheet *sheet, const char *encoding,
                                     StProblems *problems);

/* Looks for the header again, knowing that it has these `headings` too. NULL ends them. */
void st_spreadsheet_find_header(StSpreadsheet *sheet, const char *const *headings);
/* The header is the first row on or after this line; with 0 there is none. It guesses the columns
 * afresh. */
void st_spreadsheet_set_header(StSpreadsheet *sheet, guint line);

/* The sheet's column with that heading, or with that number from 1; or -1. */
int st_spreadsheet_find_source(const StSpreadsheet *sheet, const char *heading);
/* Its heading, or else its number in words. */
char *st_spreadsheet_dup_source_name(const StSpreadsheet *sheet, guint source);
/* All of those, as a list for people. */
char *st_spreadsheet_dup_source_names(const StSpreadsheet *sheet);
/* A row's cell, with line breaks made spaces. "" where the sheet lacks the column. */
char *st_spreadsheet_dup_cell(const StSpreadsheet *sheet, const StCsvRow *row,
                              StForcesColumn column);
/* The headings of the columns that are not read, as a list for people; NULL if there are none. */
char *st_spreadsheet_dup_unread(const StSpreadsheet *sheet);

/* A `source` of -1 leaves the column without one. */
void st_spreadsheet_map_column(StSpreadsheet *sheet, StForcesColumn column, int source);
/* `type` is a unit type or ST_FORCES_FAKE; NULL forgets the choice. */
void st_spreadsheet_map_type(StSpreadsheet *sheet, const char *text, StId type);
/* `side` is a side's id or name. If the scenario has no such side, one is added. */
void st_spreadsheet_map_side(StSpreadsheet *sheet, const char *text, const char *side);
/* Forgets the choices of types and sides, which hold for one scenario only. */
void st_spreadsheet_forget_matches(StSpreadsheet *sheet);
/* What was chosen for exactly this text, letter case aside; or NULL. */
StId st_spreadsheet_get_type(const StSpreadsheet *sheet, const char *text);
const char *st_spreadsheet_get_side(const StSpreadsheet *sheet, const char *text);

/* In the type column, these mark a row that is not a unit. */
#define ST_FORCES_FAKE "(fake)"
#define ST_FORCES_BARE_HIP "(hip)"
#define ST_FORCES_BARE_PLATOON "(platoon)"
#define ST_FORCES_BARE_PLAYER "(player)"
#define ST_FORCES_BARE_SIDE "(side)"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSpreadsheet, st_spreadsheet_free)
