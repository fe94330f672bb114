#include "import/forces/spreadsheet.h"

#include "base/text.h"
#include "import/forces/words.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MOST_TITLE_ROWS = 50,
  LONGEST_HEADING = 100
};

/* Of two columns that fit, the one whose word comes first is read. */
static const struct {
  const char *heading, *title, *words;
} columns[ST_N_FORCES_COLUMNS] = {
    {"side", N_("Side"),
     "side sideid faction army force sidename nation nationality country team seite partei camp"},
    {"platoon", N_("Platoon"),
     "platoon platoonname formation plt pl troop parent company zug peloton"},
    {"name", N_("Name"),
     "name unitname unit label designation title callsign squad einheit bezeichnung nom unite "
     "units unittitle element"},
    {"type", N_("Type"),
     "type unittype trooptype kind class category arm role typ art gattung "
     "einheitentyp typedunite"},
    {"quality", N_("Quality"),
     "quality troopquality qual q experience grade training morale qualitat qualite "
     "veterancy experiencelevel exp skill erfahrung"},
    {"rating", N_("Leader rating"), "rating leaderrating leadership leadermodifier modifier"},
    {"hip", N_("HIP number"),
     "hip hipnumber hipno hipnr hipcounter hidden verdeckt concealed ishidden isconcealed "
     "startshidden hiddensetup ambush inambush camouflaged versteckt getarnt cache cachee "
     "dissimule dissimulee embuscade " ST_WORDS_FOR_SHOWN},
    {"x", N_("X, to the east"),
     "x xm posx xpos positionx xposition xcoord xcoordinate east easting longitude lon lng "
     "long"},
    {"y", N_("Y, to the south"),
     "y ym posy ypos positiony yposition ycoord ycoordinate south southing latitude lat"},
    {"quantity", N_("Quantity"),
     "quantity qty count numberofunits noofunits amount copies anzahl anz menge quantite qte"},
    {"id", N_("Id"), "id unitid"},
    {"weapons", N_("Weapons"), "weapons weapon supportweapons"},
    {"rank", N_("Rank"), "rank"},
    {"activation", N_("Activation"), "activation"},
    {"phases", N_("Phases"), "phases"},
    {"figures", N_("Figures"), "figures"},
    {"arrives", N_("Turn of arrival"), "arrives arrival arrivalturn entryturn"},
    {"arrival-roll", N_("Roll for arrival"), "arrivalroll"},
    {"edge", N_("Edge of arrival"), "edge entryedge"},
    {"enters", N_("Point of arrival"), "enters"},
    {"enters-in", N_("Zone of arrival"), "entersin"},
    {"deploys", N_("Set-up zone"), "deploys"},
    {"support", N_("Optional support"), "support"},
    {"cost", N_("Cost in points"), "cost"},
    {"note", N_("Note"), "note"},
    {"armament", N_("Armament"), "armament"},
    {"facing", N_("Facing"), "facing"},
    {"aboard", N_("Aboard"), "aboard"},
    {"storey", N_("Storey"), "storey"},
    {"stats", N_("Own figures"), "stats"},
    {"command-dice", N_("Command dice"), "commanddice"},
    {"player", N_("Player"), "player"},
    {"side-name", N_("Side’s name"), "sidename"},
    {"nation", N_("Nation"), "nation nationality"},
    {"sniper-number", N_("Sniper number"), "snipernumber"},
    {"platoon-id", NULL, "platoonid"},
    {"hip-id", NULL, "hipid"},
    {"other-attributes", NULL, "otherattributes"},
    {"seen-by", NULL, "seenby"},
};

const char *
st_forces_column_heading(StForcesColumn column)
{
  return columns[column].heading;
}

const char *
st_forces_column_title(StForcesColumn column)
{
  return _(columns[column].title);
}

gboolean
st_forces_lacks_column(const char *attribute)
{
  for (guint column = ST_FORCES_NAME; column < ST_N_FORCES_COLUMNS; column++)
    if (g_str_equal(columns[column].heading, attribute))
      return FALSE;
  return !g_strv_contains(ST_WORDS("at", "formation", "number", "unplaced"), attribute);
}

/* A remark in brackets, such as a unit, is no part of it. */
static char *
dup_heading_word(const char *cell)
{
  g_autofree char *bare = g_strndup(cell, strcspn(cell, "(["));

  return strlen(bare) > LONGEST_HEADING ? g_strdup("") : st_word_dup_folded(bare);
}

/* Returns how many columns it found. */
static guint
guess_columns(const StCsvRow *header, int *sources, int *rivals)
{
  int ranks[ST_N_FORCES_COLUMNS];
  guint found = 0;

  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++) {
    sources[column] = rivals[column] = -1;
    ranks[column] = G_MAXINT;
  }
  for (guint source = 0; header && source < header->n_cells; source++) {
    g_autofree char *word = dup_heading_word(header->cells[source]);

    for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++) {
      int rank = st_word_find(columns[column].words, word);

      if (rank == ranks[column]) {
        rivals[column] = (int)source;
      } else if (rank >= 0 && rank < ranks[column]) {
        found += sources[column] < 0;
        ranks[column] = rank;
        sources[column] = (int)source;
        rivals[column] = -1;
      }
    }
  }
  return found;
}

gboolean
st_row_names_columns(const StCsvRow *row)
{
  gboolean names = FALSE, describes = FALSE;

  for (guint i = 0; i < row->n_cells; i++) {
    g_autofree char *word =
        g_ascii_isalpha(*row->cells[i]) ? dup_heading_word(row->cells[i]) : NULL;

    names |= word && st_word_find("name unitname unit", word) >= 0;
    describes |= word && st_word_find("type unittype quality qty quantity", word) >= 0;
  }
  return names && describes;
}

gboolean
st_spreadsheet_reads(const StSpreadsheet *sheet, guint source)
{
  for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++)
    if (sheet->sources[column] == (int)source)
      return TRUE;
  return FALSE;
}

/* Whatever its heading, such as "Status", a column that only says "hidden" or "open". */
static gboolean
tells_of_hiding(const StSpreadsheet *sheet, guint source)
{
  gboolean hides = FALSE;

  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    const char *cell = st_csv_row_get(&sheet->csv->rows[i], source);

    if (!*cell || g_str_equal(cell, sheet->header->cells[source]))
      continue;

    g_autofree char *word = dup_heading_word(cell);

    if (st_word_find(ST_WORDS_FOR_HIDDEN, word) >= 0)
      hides = TRUE;
    else if (st_word_find(ST_WORDS_FOR_SHOWN " " ST_WORDS_FOR_OPEN, word) < 0)
      return FALSE;
  }
  return hides;
}

static void
use_header(StSpreadsheet *sheet, const StCsvRow *header)
{
  sheet->header = header;
  sheet->first_row = header ? (guint)(header - sheet->csv->rows) + 1 : 0;
  sheet->width = header ? header->n_cells : 0;
  for (guint i = 0; !header && i < sheet->csv->n_rows; i++)
    sheet->width = MAX(sheet->width, sheet->csv->rows[i].n_cells);
  guess_columns(header, sheet->sources, sheet->rivals);
  for (guint source = 0; header && source < sheet->width; source++)
    if (sheet->sources[ST_FORCES_HIP] < 0 && !st_spreadsheet_reads(sheet, source) &&
        tells_of_hiding(sheet, source))
      sheet->sources[ST_FORCES_HIP] = (int)source;
}

static int
find_heading(const StCsvRow *row, const char *heading)
{
  g_autofree char *wanted = st_name_dup_key(heading);

  for (guint i = 0; row && i < row->n_cells; i++) {
    g_autofree char *key = st_name_dup_key(row->cells[i]);

    if (g_str_equal(key, wanted))
      return (int)i;
  }
  return -1;
}

void
st_spreadsheet_find_header(StSpreadsheet *sheet, const char *const *headings)
{
  guint n = MIN(sheet->csv->n_rows, MOST_TITLE_ROWS), widest = 0;
  const StCsvRow *best = NULL;
  int best_score = -1;

  for (guint i = 0; i < n; i++)
    widest = MAX(widest, sheet->csv->rows[i].n_cells);
  for (const StCsvRow *row = sheet->csv->rows; row < sheet->csv->rows + n; row++) {
    int sources[ST_N_FORCES_COLUMNS], rivals[ST_N_FORCES_COLUMNS];
    int score = 2 * (int)guess_columns(row, sources, rivals) + (sources[ST_FORCES_NAME] >= 0);

    for (guint i = 0; headings && headings[i]; i++)
      score += !g_ascii_isdigit(*headings[i]) && find_heading(row, headings[i]) >= 0 ? 3 : 0;
    /* A title is narrower than the table under it. */
    score += 2 * row->n_cells > widest ? 3 : 0;
    if (score > best_score) {
      best = row;
      best_score = score;
    }
  }
  use_header(sheet, best);
}

void
st_spreadsheet_set_header(StSpreadsheet *sheet, guint line)
{
  const StCsvRow *row = sheet->csv->rows;

  while (row->line < line && row + 1 < sheet->csv->rows + sheet->csv->n_rows)
    row++;
  use_header(sheet, line > 0 ? row : NULL);
}

static const StTable *
get_table(const StSpreadsheet *sheet, guint table)
{
  return sheet->workbook->pdata[table];
}

void
st_spreadsheet_choose_table(StSpreadsheet *sheet, guint table)
{
  sheet->table = table;
  sheet->csv = get_table(sheet, table)->csv;
  st_spreadsheet_find_header(sheet, NULL);
}

/* 0 for a table with no names of units, such as notes or a chart. */
static guint
rate_table(const StSpreadsheet *sheet, guint table)
{
  StSpreadsheet trial = *sheet;
  gboolean describes = FALSE;

  st_spreadsheet_choose_table(&trial, table);
  for (guint column = 0; column < ST_FORCES_ID; column++)
    describes |= column != ST_FORCES_NAME && trial.sources[column] >= 0;
  if (trial.sources[ST_FORCES_NAME] < 0)
    return 0;
  return get_table(sheet, table)->hidden ? 1 : 2 + describes;
}

int
st_spreadsheet_find_table(const StSpreadsheet *sheet, const char *name)
{
  g_autofree char *shown = st_text_dup_excerpt(name);
  g_autofree char *wanted = st_name_dup_key(shown);
  guint64 number;

  for (guint i = 0; i < sheet->workbook->len; i++) {
    g_autofree char *key = st_name_dup_key(get_table(sheet, i)->name);

    if (g_str_equal(key, wanted))
      return (int)i;
  }
  return g_ascii_string_to_unsigned(name, 10, 1, sheet->workbook->len, &number, NULL)
             ? (int)number - 1
             : -1;
}

char *
st_spreadsheet_dup_table_names(const StSpreadsheet *sheet, gboolean other_lists)
{
  g_autoptr(GString) list = g_string_new(NULL);

  for (guint i = 0; i < sheet->workbook->len; i++)
    if (!other_lists || (i != sheet->table && rate_table(sheet, i) > 1))
      st_list_add(list, get_table(sheet, i)->name);
  return list->len > 0 ? g_strdup(list->str) : NULL;
}

gboolean
st_spreadsheet_is_export(const StSpreadsheet *sheet)
{
  const int *sources = sheet->sources;

  return sources[ST_FORCES_ID] >= 0 && sources[ST_FORCES_SIDE_NAME] >= 0 &&
         sources[ST_FORCES_SIDE_NAME] != sources[ST_FORCES_SIDE];
}

/* Takes `workbook`, which may be NULL. */
static StSpreadsheet *
sheet_new(StWorkbook *workbook, GBytes *bytes, const char *file)
{
  if (!workbook)
    return NULL;

  StSpreadsheet *sheet = g_new0(StSpreadsheet, 1);
  guint best = 0, best_rating = 0;

  sheet->workbook = workbook;
  sheet->bytes = g_bytes_ref(bytes);
  sheet->file = g_intern_string(file);
  sheet->types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  sheet->sides = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  sheet->headings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; workbook->len > 1 && i < workbook->len; i++) {
    guint rating = rate_table(sheet, i);

    if (rating > best_rating) {
      best = i;
      best_rating = rating;
    }
  }
  st_spreadsheet_choose_table(sheet, best);
  return sheet;
}

/* Punctuation in a title or in notes can outvote the separator. The header then tells. */
static StSpreadsheet *
retry_separators(StSpreadsheet *sheet)
{
  g_autoptr(StProblems) ignored = st_problems_new();
  gboolean is_csv = sheet->csv->separator && !*get_table(sheet, 0)->name;

  for (const char *p = ",;\t"; *p && is_csv && sheet->sources[ST_FORCES_NAME] < 0; p++) {
    g_autoptr(StSpreadsheet) other =
        *p == sheet->csv->separator ? NULL
                                    : sheet_new(st_workbook_read(sheet->bytes, sheet->csv->encoding,
                                                                 *p, sheet->file, NULL, ignored),
                                                sheet->bytes, sheet->file);

    if (other && other->sources[ST_FORCES_NAME] >= 0) {
      st_spreadsheet_free(sheet);
      return g_steal_pointer(&other);
    }
  }
  return sheet;
}

StSpreadsheet *
st_spreadsheet_read(GBytes *bytes, const char *name, const char *encoding, StProgress *progress,
                    StProblems *problems)
{
  StSpreadsheet *sheet =
      sheet_new(st_workbook_read(bytes, encoding, 0, name, progress, problems), bytes, name);

  return sheet ? retry_separators(sheet) : NULL;
}

StSpreadsheet *
st_spreadsheet_open(const char *path, const char *encoding, StProgress *progress,
                    StProblems *problems)
{
  g_autoptr(GBytes) bytes = st_workbook_dup_bytes(path, progress, problems);

  return bytes ? st_spreadsheet_read(bytes, path, encoding, progress, problems) : NULL;
}

gboolean
st_spreadsheet_set_encoding(StSpreadsheet *sheet, const char *encoding, StProblems *problems)
{
  StWorkbook *workbook =
      st_workbook_read(sheet->bytes, encoding, sheet->csv->separator, sheet->file, NULL, problems);
  StSpreadsheet old = *sheet;

  if (!workbook)
    return FALSE;
  sheet->workbook = workbook;
  st_spreadsheet_choose_table(sheet, MIN(old.table, workbook->len - 1));
  st_spreadsheet_set_header(sheet, old.header ? old.header->line : 0);
  for (guint column = 0; column < ST_N_FORCES_COLUMNS && sheet->width == old.width; column++)
    if (old.sources[column] >= 0 && old.sources[column] != sheet->sources[column])
      st_spreadsheet_map_column(sheet, column, old.sources[column]);
  g_ptr_array_unref(old.workbook);
  return TRUE;
}

void
st_spreadsheet_free(StSpreadsheet *sheet)
{
  g_ptr_array_unref(sheet->workbook);
  g_bytes_unref(sheet->bytes);
  g_hash_table_unref(sheet->types);
  g_hash_table_unref(sheet->sides);
  g_hash_table_unref(sheet->headings);
  g_free(sheet);
}

int
st_spreadsheet_find_source(const StSpreadsheet *sheet, const char *heading)
{
  int source = find_heading(sheet->header, heading);
  guint64 number;

  if (source < 0 && g_ascii_string_to_unsigned(heading, 10, 1, sheet->width, &number, NULL))
    return (int)number - 1;
  return source;
}

static char *
dup_one_line(const char *cell)
{
  g_autofree char *clean = st_text_dup_clean(cell);
  GString *line = g_string_new(NULL);

  for (const char *p = g_strstrip(clean); *p;) {
    gsize word = strcspn(p, " \t\n"), gap = strspn(p + word, " \t\n");
    gboolean breaks = strspn(p + word, " ") < gap;

    g_string_append_len(line, p, (gssize)(word + (breaks ? 0 : gap)));
    g_string_append(line, breaks ? " " : "");
    p += word + gap;
  }
  return g_string_free(line, FALSE);
}

char *
st_spreadsheet_dup_source_name(const StSpreadsheet *sheet, guint source)
{
  const char *heading = sheet->header ? st_csv_row_get(sheet->header, source) : "";

  return *heading && strlen(heading) <= LONGEST_HEADING
             ? dup_one_line(heading)
             : g_strdup_printf(_("Column %u"), source + 1);
}

char *
st_spreadsheet_dup_heading_word(const StSpreadsheet *sheet, StForcesColumn column)
{
  int source = sheet->sources[column];

  return dup_heading_word(sheet->header && source >= 0 ? sheet->header->cells[source] : "");
}

char *
st_spreadsheet_dup_source_names(const StSpreadsheet *sheet)
{
  GString *list = g_string_new(NULL);

  for (guint source = 0; source < sheet->width; source++) {
    g_autofree char *name = st_spreadsheet_dup_source_name(sheet, source);

    st_list_add(list, name);
  }
  return g_string_free(list, FALSE);
}

char *
st_spreadsheet_dup_cell(const StSpreadsheet *sheet, const StCsvRow *row, StForcesColumn column)
{
  int source = sheet->sources[column];
  const char *cell = source < 0 ? "" : st_csv_row_get(row, (guint)source);

  if (!*cell)
    return g_strdup("");
  return st_spreadsheet_is_export(sheet) &&
                 (column == ST_FORCES_NOTE || column == ST_FORCES_ATTRIBUTES)
             ? st_text_dup_clean(cell)
             : dup_one_line(cell);
}

static gboolean
is_blank(const StSpreadsheet *sheet, guint source)
{
  for (guint i = sheet->first_row - (sheet->header != NULL); i < sheet->csv->n_rows; i++)
    if (*st_csv_row_get(&sheet->csv->rows[i], source))
      return FALSE;
  return TRUE;
}

char *
st_spreadsheet_dup_unread(const StSpreadsheet *sheet)
{
  g_autoptr(GString) list = g_string_new(NULL);

  for (guint source = 0; source < sheet->width; source++) {
    g_autofree char *name = st_spreadsheet_dup_source_name(sheet, source);

    if (!st_spreadsheet_reads(sheet, source) && !is_blank(sheet, source))
      st_list_add(list, name);
  }
  return list->len > 0 ? g_strdup(list->str) : NULL;
}

void
st_spreadsheet_map_column(StSpreadsheet *sheet, StForcesColumn column, int source)
{
  sheet->sources[column] = source;
  sheet->rivals[column] = -1;
}

void
st_spreadsheet_map_type(StSpreadsheet *sheet, const char *text, StId type)
{
  g_hash_table_insert(sheet->types, st_name_dup_key(text), (gpointer)type);
}

void
st_spreadsheet_map_side(StSpreadsheet *sheet, const char *text, const char *side)
{
  g_hash_table_insert(sheet->sides, st_name_dup_key(text), st_text_dup_clean(side));
}

void
st_spreadsheet_map_heading(StSpreadsheet *sheet, const char *text, StId kind)
{
  g_hash_table_insert(sheet->headings, st_name_dup_key(text), (gpointer)kind);
}

void
st_spreadsheet_forget_matches(StSpreadsheet *sheet)
{
  g_hash_table_remove_all(sheet->types);
  g_hash_table_remove_all(sheet->sides);
}

StId
st_spreadsheet_get_type(const StSpreadsheet *sheet, const char *text)
{
  g_autofree char *key = st_name_dup_key(text);

  return g_hash_table_lookup(sheet->types, key);
}

const char *
st_spreadsheet_get_side(const StSpreadsheet *sheet, const char *text)
{
  g_autofree char *key = st_name_dup_key(text);

  return g_hash_table_lookup(sheet->sides, key);
}

StId
st_spreadsheet_get_heading(const StSpreadsheet *sheet, const char *text)
{
  g_autofree char *key = st_name_dup_key(text);

  return g_hash_table_lookup(sheet->headings, key);
}
