#include "import/forces/spreadsheet.h"

#include "base/text.h"
#include "import/forces/words.h"
#include "import/import-stream.h"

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
     "name unitname unit label designation title callsign squad einheit bezeichnung nom unite"},
    {"type", N_("Type"), "type unittype trooptype kind class category arm role typ art gattung"},
    {"quality", N_("Quality"),
     "quality troopquality qual q experience grade training morale qualitat qualite"},
    {"rating", N_("Leader rating"), "rating leaderrating leadership leadermodifier modifier"},
    {"hip", N_("HIP number"), "hip hipnumber hipno hipnr hipcounter hidden verdeckt"},
    {"x", N_("X, to the east"),
     "x xm posx xpos positionx xposition xcoord xcoordinate east easting"},
    {"y", N_("Y, to the south"),
     "y ym posy ypos positiony yposition ycoord ycoordinate south southing"},
    {"id", N_("Id"), "id unitid"},
    {"weapons", N_("Weapons"), "weapons weapon supportweapons"},
    {"rank", N_("Rank"), "rank"},
    {"activation", N_("Activation"), "activation"},
    {"phases", N_("Phases"), "phases"},
    {"figures", N_("Figures"), "figures"},
    {"arrives", N_("Turn of arrival"), "arrives arrival arrivalturn entryturn"},
    {"edge", N_("Edge of arrival"), "edge entryedge"},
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

static void
use_header(StSpreadsheet *sheet, const StCsvRow *header)
{
  sheet->header = header;
  sheet->first_row = header ? (guint)(header - sheet->csv->rows) + 1 : 0;
  sheet->width = header ? header->n_cells : 0;
  for (guint i = 0; !header && i < sheet->csv->n_rows; i++)
    sheet->width = MAX(sheet->width, sheet->csv->rows[i].n_cells);
  guess_columns(header, sheet->sources, sheet->rivals);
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

static StCsv *
read_table(GBytes *bytes, const char *encoding, char separator, const char *file,
           StProblems *problems)
{
  g_autoptr(StCsv) csv = st_csv_read_in(encoding, g_bytes_get_data(bytes, NULL),
                                        g_bytes_get_size(bytes), separator, file, problems);

  if (csv && csv->n_rows == 0)
    st_problems_add(problems, ST_ERROR, file, 0, _("Every cell of this table is empty."));
  return csv && csv->n_rows > 0 ? g_steal_pointer(&csv) : NULL;
}

static StSpreadsheet *
sheet_new(GBytes *bytes, const char *encoding, char separator, const char *file,
          StProblems *problems)
{
  StCsv *csv = read_table(bytes, encoding, separator, file, problems);

  if (!csv)
    return NULL;

  StSpreadsheet *sheet = g_new0(StSpreadsheet, 1);

  sheet->csv = csv;
  sheet->bytes = g_bytes_ref(bytes);
  sheet->file = g_intern_string(file);
  sheet->types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  sheet->sides = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  st_spreadsheet_find_header(sheet, NULL);
  return sheet;
}

/* Punctuation in a title or in notes can outvote the separator. The header then tells. */
static StSpreadsheet *
retry_separators(StSpreadsheet *sheet)
{
  g_autoptr(StProblems) ignored = st_problems_new();

  for (const char *p = ",;\t"; *p && sheet->sources[ST_FORCES_NAME] < 0; p++) {
    g_autoptr(StSpreadsheet) other =
        *p == sheet->csv->separator
            ? NULL
            : sheet_new(sheet->bytes, sheet->csv->encoding, *p, sheet->file, ignored);

    if (other && other->sources[ST_FORCES_NAME] >= 0) {
      st_spreadsheet_free(sheet);
      return g_steal_pointer(&other);
    }
  }
  return sheet;
}

StSpreadsheet *
st_spreadsheet_open(const char *path, const char *encoding, StProgress *progress,
                    StProblems *problems)
{
  g_autoptr(GBytes) bytes =
      st_import_dup_bytes(path, (gsize)ST_MAX_CSV_MEGABYTES << 20, progress, problems);
  StSpreadsheet *sheet = bytes ? sheet_new(bytes, encoding, 0, path, problems) : NULL;

  return sheet ? retry_separators(sheet) : NULL;
}

gboolean
st_spreadsheet_set_encoding(StSpreadsheet *sheet, const char *encoding, StProblems *problems)
{
  StCsv *csv = read_table(sheet->bytes, encoding, sheet->csv->separator, sheet->file, problems);
  StSpreadsheet old = *sheet;

  if (!csv)
    return FALSE;
  sheet->csv = csv;
  st_spreadsheet_set_header(sheet, old.header ? old.header->line : 0);
  for (guint column = 0; column < ST_N_FORCES_COLUMNS && sheet->width == old.width; column++)
    if (old.sources[column] >= 0 && old.sources[column] != sheet->sources[column])
      st_spreadsheet_map_column(sheet, column, old.sources[column]);
  st_csv_free(old.csv);
  return TRUE;
}

void
st_spreadsheet_free(StSpreadsheet *sheet)
{
  st_csv_free(sheet->csv);
  g_bytes_unref(sheet->bytes);
  g_hash_table_unref(sheet->types);
  g_hash_table_unref(sheet->sides);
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

  return dup_one_line(source < 0 ? "" : st_csv_row_get(row, (guint)source));
}

char *
st_spreadsheet_dup_unread(const StSpreadsheet *sheet)
{
  g_autoptr(GString) list = g_string_new(NULL);

  for (guint source = 0; source < sheet->width; source++) {
    g_autofree char *name = st_spreadsheet_dup_source_name(sheet, source);
    gboolean read = sheet->header && !*sheet->header->cells[source];

    for (guint column = 0; column < ST_N_FORCES_COLUMNS; column++)
      read |= sheet->sources[column] == (int)source;
    if (!read)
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
