/* An order of battle as a spreadsheet holds it, and what its columns, types and sides stand for.
 * It starts with a guess at each, which the user may then correct. */
#pragma once

#include "import/tables/workbook.h"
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
  ST_FORCES_QUANTITY,
  /* Other people's sheets may use the headings from here on for something else, so a cell that
   * is not valid in them is left out with a warning. */
  ST_FORCES_ID,
  ST_FORCES_WEAPONS,
  ST_FORCES_RANK,
  ST_FORCES_ACTIVATION,
  ST_FORCES_PHASES,
  ST_FORCES_FIGURES,
  ST_FORCES_ARRIVES,
  ST_FORCES_ARRIVAL_ROLL,
  ST_FORCES_EDGE,
  ST_FORCES_ENTERS,
  ST_FORCES_ENTERS_IN,
  ST_FORCES_DEPLOYS,
  ST_FORCES_SUPPORT,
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
  /* Only an export has these, so they have no title. */
  ST_FORCES_PLATOON_ID,
  ST_FORCES_HIP_ID,
  ST_FORCES_ATTRIBUTES, /* all that have no column of their own */
  ST_FORCES_SEEN_BY,    /* in a side's export, it marks the enemy's rows */
  ST_N_FORCES_COLUMNS
} StForcesColumn;

/* As in a file and a flag: "command-dice". */
const char *st_forces_column_heading(StForcesColumn column);
/* Translated, for a label. */
const char *st_forces_column_title(StForcesColumn column);
/* Whether an attribute of the forces goes in ST_FORCES_ATTRIBUTES. */
gboolean st_forces_lacks_column(const char *attribute);

/* In `types` and `sides`, the text that stands for every one that matches nothing else. */
#define ST_FORCES_ANY "*"

typedef struct {
  StWorkbook *workbook;
  guint table;            /* which of those is read */
  gboolean is_chosen;     /* by the user, who then needs no word of the others */
  StCsv *csv;             /* that one's */
  const char *file;       /* interned */
  const StCsvRow *header; /* NULL if it has none */
  guint first_row, width; /* of the table under the header */
  /* Which of the sheet's columns each is read from, and another with the same heading; or -1. */
  int sources[ST_N_FORCES_COLUMNS], rivals[ST_N_FORCES_COLUMNS];
  gboolean only_adds; /* a row with the id of one of the scenario's units makes another */

  /*< private >*/
  GBytes *bytes;
  GHashTable *types, *sides, *headings;
} StSpreadsheet;

/* A NULL `encoding` is guessed. NULL after adding an error, or when cancelled. */
StSpreadsheet *st_spreadsheet_open(const char *path, const char *encoding, StProgress *progress,
                                   StProblems *problems);
/* The same for what was pasted or piped, which `name` labels. */
StSpreadsheet *st_spreadsheet_read(GBytes *bytes, const char *name, const char *encoding,
                                   StProgress *progress, StProblems *problems);
void st_spreadsheet_free(StSpreadsheet *sheet);

/* Of a workbook's tables, the likeliest is read at first. Another has its columns guessed afresh.
 */
void st_spreadsheet_choose_table(StSpreadsheet *sheet, guint table);
/* The table with that name, or with that number from 1; or -1. */
int st_spreadsheet_find_table(const StSpreadsheet *sheet, const char *name);
/* The names of all, or of the others that look like lists, for people. NULL if there are none. */
char *st_spreadsheet_dup_table_names(const StSpreadsheet *sheet, gboolean other_lists);

/* Whether it has the columns of an export, in which a text means just what it says. */
gboolean st_spreadsheet_is_export(const StSpreadsheet *sheet);
/* Whether a row would do for a header. */
gboolean st_row_names_columns(const StCsvRow *row);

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
/* The heading of the one that a column is read from, folded; "" if there is none. */
char *st_spreadsheet_dup_heading_word(const StSpreadsheet *sheet, StForcesColumn column);
/* All of those, as a list for people. */
char *st_spreadsheet_dup_source_names(const StSpreadsheet *sheet);
/* A row's cell, with line breaks made spaces. "" where the sheet lacks the column. */
char *st_spreadsheet_dup_cell(const StSpreadsheet *sheet, const StCsvRow *row,
                              StForcesColumn column);
gboolean st_spreadsheet_reads(const StSpreadsheet *sheet, guint source);
/* The headings of the columns that are not read, as a list for people; NULL if there are none. */
char *st_spreadsheet_dup_unread(const StSpreadsheet *sheet);

/* A `source` of -1 leaves the column without one. */
void st_spreadsheet_map_column(StSpreadsheet *sheet, StForcesColumn column, int source);
/* `type` is a unit type or ST_FORCES_FAKE; NULL forgets the choice. */
void st_spreadsheet_map_type(StSpreadsheet *sheet, const char *text, StId type);
/* `side` is a side's id or name. If the scenario has no such side, one is added. */
void st_spreadsheet_map_side(StSpreadsheet *sheet, const char *text, const char *side);
/* `kind` is one of st_forces_heading_kinds, for a row that holds only that text. */
void st_spreadsheet_map_heading(StSpreadsheet *sheet, const char *text, StId kind);
/* Forgets the choices of types and sides, which hold for one scenario only. */
void st_spreadsheet_forget_matches(StSpreadsheet *sheet);
/* What was chosen for exactly this text, letter case aside; or NULL. */
StId st_spreadsheet_get_type(const StSpreadsheet *sheet, const char *text);
const char *st_spreadsheet_get_side(const StSpreadsheet *sheet, const char *text);
StId st_spreadsheet_get_heading(const StSpreadsheet *sheet, const char *text);

/* In the type column, these mark a row that is not a unit. */
#define ST_FORCES_FAKE "(fake)"
#define ST_FORCES_BARE_HIP "(hip)"
#define ST_FORCES_BARE_PLATOON "(platoon)"
#define ST_FORCES_BARE_PLAYER "(player)"
#define ST_FORCES_BARE_SIDE "(side)"
#define ST_FORCES_BARE_SUPPLY "(supply)"
#define ST_FORCES_BARE_ZONE "(zone)"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSpreadsheet, st_spreadsheet_free)
