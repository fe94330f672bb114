#include "import/forces/headings.h"

#include "base/arrays.h"
#include "base/text.h"
#include "import/forces/row.h"
#include "import/forces/words.h"

#define NATIONS                                                                                    \
  "us usa american americans german germans germany wehrmacht british britain uk commonwealth "    \
  "canadian canadians australian australians soviet soviets russian russians ussr french france "  \
  "italian italians japanese polish poles finnish finns deutsche amerikaner briten sowjets "       \
  "franzosen allemands americains britanniques francais sovietiques"
#define OTHER_SIDES                                                                                \
  "allies allied axis nato blue red blau rot bleu rouge blufor opfor attacker attackers defender " \
  "defenders angreifer verteidiger attaquant attaquants defenseur defenseurs side army seite camp"
#define PLATOONS                                                                                   \
  "platoon plt pl pltn troop company coy squadron battalion detachment kampfgruppe zug kompanie "  \
  "peloton compagnie"
/* With one of these, it may be a unit of the platoon. */
#define MEMBERS                                                                                    \
  "hq headquarters command commander leader sergeant sgt officer team squad section runner medic " \
  "mortar sniper"
/* They head a part of a list that has headings, and could be a unit in one that has none. */
#define CATEGORIES                                                                                 \
  "support reserve reserves reinforcements attachments attached headquarters hq infantry armour "  \
  "armor tanks vehicles transports artillery section unterstutzung verstarkung appui renforts"

const char *const st_forces_heading_kinds[] = {"side", "platoon", "unit", "skip", NULL};

enum {
  LONGEST_HEADING = 120,
  MOST_CANDIDATES = 2000,
  UNDECIDED = ST_N_HEADING_KINDS
};

typedef enum {
  WORDS_UNKNOWN,
  WORDS_OF_SIDE,
  WORDS_OF_PLATOON,
  WORDS_OF_CATEGORY,
  WORDS_OF_UNIT
} Words;

typedef struct {
  StHeading heading;
  guint index;
  Words words;
  gboolean stands_out; /* by its look or its place, it is no unit */
  gboolean has_side;   /* in the side column, beside its text */
} Candidate;

typedef struct {
  const StSpreadsheet *sheet;
  const StScenario *scenario;
  const StRuleset *rules;
  GArray *candidates;
  guint n_lone, n_full, n_typed, n_rich, n_shouted,
      n_sided;    /* rows; the last four among the full */
  guint last_row; /* that may be a unit */
  gboolean starts_lone;
} Survey;

static Words
judge_words(const char *text, const StScenario *scenario, const StRuleset *rules)
{
  g_autofree char *folded = st_word_dup_folded(text);
  g_auto(GStrv) words = st_text_dup_words(text);

  ST_EACH(const StSide, side, scenario, st_side_element)
    if (st_text_folds_to(side->id, folded) || st_text_folds_to(side->name, folded))
      return WORDS_OF_SIDE;
  if (st_words_find_any(words, PLATOONS))
    return st_words_find_any(words, MEMBERS) ? WORDS_OF_CATEGORY : WORDS_OF_PLATOON;
  if (st_word_find(CATEGORIES, folded) >= 0)
    return WORDS_OF_CATEGORY;
  if (st_forces_guess_counter_type(rules, text) || st_words_find_any(words, MEMBERS))
    return WORDS_OF_UNIT;
  if (st_words_find_any(words, NATIONS " " OTHER_SIDES) || g_str_equal(folded, "us"))
    return WORDS_OF_SIDE;
  return st_words_find_any(words, CATEGORIES) ? WORDS_OF_CATEGORY : WORDS_UNKNOWN;
}

gboolean
st_forces_names_side(const char *text, const StScenario *scenario, const StRuleset *rules)
{
  return *text && judge_words(text, scenario, rules) == WORDS_OF_SIDE;
}

static gboolean
is_shouted(const char *text)
{
  guint capitals = 0;

  for (const char *p = text; *p; p = g_utf8_next_char(p)) {
    if (g_unichar_islower(g_utf8_get_char(p)))
      return FALSE;
    capitals += g_unichar_isupper(g_utf8_get_char(p)) != 0;
  }
  return capitals > 3;
}

/* "== Germans (1,000 pts): ==" is "Germans". */
static char *
dup_bare_text(const char *cell)
{
  g_autofree char *clean = g_strdelimit(st_text_dup_clean(cell), "\t\n", ' ');
  g_auto(GStrv) parts = g_regex_split_simple("^[-=*_\\s]+|(?:[-–:(\\[]\\s*\\d[\\d.,\\s]*(?i:pts?|"
                                             "points|pkt|punkte)\\.?[)\\]]?)?[-=*_:\\s]*$",
                                             clean, 0, G_REGEX_MATCH_NOTEMPTY);

  return g_strstrip(g_strjoinv("", parts));
}

/* The column of the row's one text, or -1. A side or platoon beside it does not count, nor a sum of
 * points, nor a remark where a unit would have a type. `filled` gets the number of cells that do.
 */
static int
find_lone_cell(const StSpreadsheet *sheet, const StCsvRow *row, guint *filled)
{
  const int *sources = sheet->sources;
  int lone = -1, group = -1;
  guint groups = 0;
  gboolean could_say_more = (sources[ST_FORCES_TYPE] >= 0 || sources[ST_FORCES_QUALITY] >= 0) &&
                            *st_csv_row_get(row, (guint)sources[ST_FORCES_NAME]);

  *filled = 0;
  for (int i = 0; i < (int)row->n_cells; i++) {
    const char *cell = row->cells[i];
    gboolean is_number = !cell[strspn(cell, "0123456789., ")];

    if (!*cell || (is_number && i == sources[ST_FORCES_COST]) ||
        ((is_number || could_say_more) && !st_spreadsheet_reads(sheet, (guint)i)))
      continue;
    if (i == sources[ST_FORCES_SIDE] || i == sources[ST_FORCES_PLATOON]) {
      group = i;
      groups++;
    } else {
      lone = i;
      ++*filled;
    }
  }
  return *filled == 1 ? lone : *filled == 0 && groups == 1 ? group : -1;
}

static void
add_candidate(Survey *self, guint index, int source)
{
  const StSpreadsheet *sheet = self->sheet;
  const int *sources = sheet->sources;
  const StCsvRow *row = &sheet->csv->rows[index];
  const char *cell = row->cells[source];
  gboolean has_side = source != sources[ST_FORCES_SIDE] && sources[ST_FORCES_SIDE] >= 0 &&
                      *st_csv_row_get(row, (guint)sources[ST_FORCES_SIDE]);
  g_autofree char *counted = g_strndup(cell, LONGEST_HEADING + 1);

  if (self->candidates->len == MOST_CANDIDATES || strlen(counted) > LONGEST_HEADING ||
      st_forces_take_quantity(counted) != ST_UNSET)
    return;

  g_autofree char *text = dup_bare_text(cell);

  if (!*text ||
      (source == sources[ST_FORCES_TYPE] && st_forces_find_counter_type(self->rules, text)))
    return;

  Words words = judge_words(text, self->scenario, self->rules);

  if (source == sources[ST_FORCES_PLATOON] && (words != WORDS_OF_SIDE || source > 0))
    words = WORDS_OF_PLATOON;
  else if (source == sources[ST_FORCES_SIDE] && source > 0)
    words = WORDS_OF_SIDE;
  else if (has_side && words == WORDS_OF_SIDE)
    words = WORDS_UNKNOWN;

  Candidate candidate = {{row, g_steal_pointer(&text), .kind = (StHeadingKind)UNDECIDED},
                         index,
                         words,
                         source != sources[ST_FORCES_NAME] || g_str_has_suffix(cell, ":"),
                         has_side};

  g_array_append_val(self->candidates, candidate);
}

static Candidate *
candidate_at(const Survey *self, guint position, guint index)
{
  Candidate *candidate = position < self->candidates->len
                             ? &g_array_index(self->candidates, Candidate, position)
                             : NULL;

  return candidate && candidate->index == index ? candidate : NULL;
}

/* What stands just above a header is a heading. Returns how many rows that is. */
static guint
mark_above_header(Survey *self, guint header)
{
  guint n = 0;

  for (Candidate *above;
       (above = candidate_at(self, self->candidates->len - 1 - n, header - 1 - n)); n++)
    above->stands_out = TRUE;
  return n;
}

static void
count_full_row(Survey *self, const StCsvRow *row, guint filled)
{
  g_autofree char *type = st_spreadsheet_dup_cell(self->sheet, row, ST_FORCES_TYPE);
  g_autofree char *name = st_spreadsheet_dup_cell(self->sheet, row, ST_FORCES_NAME);
  g_autofree char *side = st_spreadsheet_dup_cell(self->sheet, row, ST_FORCES_SIDE);

  self->n_full++;
  self->n_typed += *type != '\0' || filled >= 3;
  self->n_rich += filled >= 3;
  self->n_shouted += is_shouted(name);
  self->n_sided += *side != '\0';
}

/* Returns the most headings that stand above a repeated header. */
static guint
survey_rows(Survey *self)
{
  const StSpreadsheet *sheet = self->sheet;
  guint deepest = 0, first = 0, filled;

  while (sheet->header && !*sheet->header->cells[first])
    first++;
  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    const StCsvRow *row = &sheet->csv->rows[i];
    int source = find_lone_cell(sheet, row, &filled);

    if (st_row_repeats_header(sheet, row)) {
      guint depth = mark_above_header(self, i);

      deepest = MAX(deepest, depth);
    } else if (st_row_is_aside(sheet, row)) {
      continue;
    } else if (source < 0) {
      if (filled > 0)
        count_full_row(self, row, filled);
      self->last_row = i;
    } else {
      self->starts_lone |= self->n_full == 0;
      self->n_lone++;
      self->last_row = i;
      if (source <= (int)first || source == sheet->sources[ST_FORCES_NAME] || filled == 0)
        add_candidate(self, i, source);
    }
  }
  return deepest;
}

/* 0 unless it is a heading of Markdown. */
static guint
level_of(const Survey *self, const Candidate *one)
{
  const StTable *table = self->sheet->workbook->pdata[self->sheet->table];

  return GPOINTER_TO_UINT(
      g_hash_table_lookup(table->levels, GUINT_TO_POINTER(one->heading.row->line)));
}

/* Another heading of the same level; with `settled`, one that is known for a side or a platoon. */
static const Candidate *
find_peer(const Survey *self, const Candidate *one, gboolean settled)
{
  for (ST_ITEMS(const Candidate, other, self->candidates))
    if (level_of(self, one) > 0 && level_of(self, one) == level_of(self, other) &&
        (!settled || other->heading.kind <= ST_HEADING_PLATOON))
      return other;
  return NULL;
}

/* A title may be up there too, so they must be like the later headings or say what they are. */
static void
add_above_first_header(Survey *self, guint deepest)
{
  const StSpreadsheet *sheet = self->sheet;
  guint filled;

  for (guint depth = 1; depth <= 2 && depth < sheet->first_row; depth++) {
    guint index = sheet->first_row - 1 - depth, n = self->candidates->len;
    const StCsvRow *row = &sheet->csv->rows[index];
    int source = find_lone_cell(sheet, row, &filled);

    if (source >= 0 && !st_row_is_aside(sheet, row))
      add_candidate(self, index, source);
    if (self->candidates->len == n)
      return;

    Candidate found = g_array_index(self->candidates, Candidate, n);

    g_array_set_size(self->candidates, n);
    found.stands_out = TRUE;
    if ((level_of(self, &found) > 0 ? depth == 1 && deepest > 0 : depth <= deepest) ||
        find_peer(self, &found, FALSE) || (found.words == WORDS_OF_SIDE && self->n_sided == 0) ||
        (found.words == WORDS_OF_PLATOON && self->n_sided == 0 && n > 0))
      g_array_prepend_val(self->candidates, found);
    else
      g_free(found.heading.text);
  }
}

/* Settles which are units, and those whose words say what they head. */
static void
judge_each(Survey *self)
{
  gboolean only_names = self->n_lone > 2 * self->n_full + 1;
  gboolean headed = self->starts_lone && !only_names &&
                    (self->n_rich == self->n_full ||
                     (self->n_typed == self->n_full && self->candidates->len > 1));

  for (guint i = self->candidates->len; i-- > 0;) {
    Candidate *one = &g_array_index(self->candidates, Candidate, i);
    const Candidate *next = candidate_at(self, i + 1, one->index + 1);
    gboolean heads = one->index < self->last_row;
    gboolean shouts = is_shouted(one->heading.text) && 2 * self->n_shouted < self->n_full;

    /* In a list of bare names, the units may be platoons. */
    if (only_names && !one->stands_out && next && next->words == one->words)
      heads = FALSE;
    if (heads && one->words == WORDS_OF_SIDE)
      one->heading.kind = ST_HEADING_SIDE;
    else if (heads && one->words == WORDS_OF_PLATOON)
      one->heading.kind = ST_HEADING_PLATOON;
    else if (!heads || !(one->stands_out || ((headed || shouts) && one->words != WORDS_OF_UNIT)))
      one->heading.kind = ST_HEADING_UNIT;
    else if (one->words != WORDS_UNKNOWN || one->has_side || self->n_sided == self->n_full)
      one->heading.kind =
          self->n_full > 0 || one->words != WORDS_UNKNOWN ? ST_HEADING_PLATOON : one->heading.kind;
  }
  if (!only_names)
    return;

  guint n = 0;
  gboolean leads = FALSE;

  for (ST_ITEMS(const Candidate, one, self->candidates)) {
    n += one->heading.kind != ST_HEADING_UNIT;
    leads |= one->heading.kind != ST_HEADING_UNIT && one->index <= self->sheet->first_row;
  }
  for (ST_ITEMS(Candidate, one, self->candidates))
    if (!one->stands_out && (n < 2 || !leads))
      one->heading.kind = ST_HEADING_UNIT;
}

/* The heading straight under it, or under a header between them. */
static Candidate *
heading_below(const Survey *self, guint position)
{
  guint index = g_array_index(self->candidates, Candidate, position).index + 1;
  const StCsv *csv = self->sheet->csv;

  index += index < csv->n_rows && st_row_repeats_header(self->sheet, &csv->rows[index]);

  Candidate *below = candidate_at(self, position + 1, index);

  return below && below->heading.kind != ST_HEADING_UNIT ? below : NULL;
}

/* A side stands above its platoons, and most battles have two sides. */
static void
judge_the_rest(Survey *self)
{
  guint sides = 0;
  gboolean odd_platoons = FALSE;

  for (guint i = 0; i < self->candidates->len; i++) {
    StHeading *heading = &g_array_index(self->candidates, Candidate, i).heading;
    Candidate *below = heading_below(self, i);

    if (below && (int)heading->kind == UNDECIDED)
      heading->kind = below->heading.kind == ST_HEADING_SIDE ? ST_HEADING_SKIP : ST_HEADING_SIDE;
    if (below && heading->kind == ST_HEADING_SIDE && (int)below->heading.kind == UNDECIDED) {
      below->heading.kind = ST_HEADING_PLATOON;
      odd_platoons = TRUE;
    }
    sides += heading->kind == ST_HEADING_SIDE || (int)heading->kind == UNDECIDED;
  }
  for (ST_ITEMS(Candidate, one, self->candidates)) {
    const Candidate *peer = (int)one->heading.kind == UNDECIDED ? find_peer(self, one, TRUE) : NULL;

    if (peer) {
      one->heading.kind = peer->heading.kind;
    } else if ((int)one->heading.kind == UNDECIDED) {
      one->heading.in_doubt = TRUE;
      one->heading.kind = (sides <= 2 && !odd_platoons) || self->n_sided > 0 ||
                                  self->sheet->sources[ST_FORCES_PLATOON] >= 0
                              ? ST_HEADING_SIDE
                              : ST_HEADING_PLATOON;
    }
  }
}

static char *
dup_nation(const char *text)
{
  g_autofree char *first = g_strndup(text, st_text_word_length(text));
  g_autofree char *word = st_word_dup_folded(first);

  return st_word_find(NATIONS, word) >= 0 ? g_steal_pointer(&first) : NULL;
}

static void
clear_heading(gpointer data)
{
  g_free(((StHeading *)data)->text);
  g_free(((StHeading *)data)->nation);
}

/* Where most rows are bare names, those that are units are not worth a mention. */
static void
collect(Survey *self, GArray *headings)
{
  gboolean has_sides = self->n_sided > 0, has_headings = FALSE;

  for (ST_ITEMS(Candidate, one, self->candidates)) {
    StId chosen = st_spreadsheet_get_heading(self->sheet, one->heading.text);

    for (StHeadingKind kind = 0; chosen && kind < ST_N_HEADING_KINDS; kind++)
      if (g_str_equal(chosen, st_forces_heading_kinds[kind]))
        one->heading = (StHeading){one->heading.row, one->heading.text, kind, FALSE, NULL};
    has_sides |= one->heading.kind == ST_HEADING_SIDE;
    has_headings |= one->heading.kind != ST_HEADING_UNIT;
  }
  for (ST_ITEMS(Candidate, one, self->candidates)) {
    StHeading *heading = &one->heading;
    gboolean chosen = st_spreadsheet_get_heading(self->sheet, heading->text) != NULL;

    if (heading->kind == ST_HEADING_PLATOON && !has_sides)
      heading->nation = dup_nation(heading->text);
    if (heading->kind == ST_HEADING_UNIT && !chosen && self->n_lone > 2 * self->n_full + 1) {
      clear_heading(heading);
      continue;
    }
    heading->in_doubt |= heading->kind == ST_HEADING_UNIT && !chosen && has_headings &&
                         one->words != WORDS_OF_UNIT && !one->stands_out;
    g_array_append_val(headings, *heading);
  }
}

GArray *
st_forces_dup_headings(const StSpreadsheet *sheet, const StScenario *scenario,
                       const StRuleset *rules)
{
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  GArray *headings = g_array_new(FALSE, FALSE, sizeof(StHeading));
  Survey self = {sheet, scenario, rules, .candidates = candidates};

  g_array_set_clear_func(headings, clear_heading);
  if (st_spreadsheet_is_export(sheet) || sheet->sources[ST_FORCES_NAME] < 0)
    return headings;
  add_above_first_header(&self, survey_rows(&self));
  self.starts_lone |=
      candidates->len > 0 && g_array_index(candidates, Candidate, 0).index < sheet->first_row;
  judge_each(&self);
  judge_the_rest(&self);
  collect(&self, headings);
  return headings;
}

gboolean
st_forces_platoons_run_down(const StSpreadsheet *sheet)
{
  int platoons = sheet->sources[ST_FORCES_PLATOON], sides = sheet->sources[ST_FORCES_SIDE];
  const char *above = "";
  guint runs = 0;
  gboolean sides_run = FALSE, at_start = FALSE;

  for (guint i = sheet->first_row; platoons >= 0 && i < sheet->csv->n_rows; i++) {
    const StCsvRow *row = &sheet->csv->rows[i];
    const char *platoon = st_csv_row_get(row, (guint)platoons);

    if (*platoon && g_str_equal(platoon, above) && at_start)
      return FALSE;
    if (!*platoon && at_start) {
      runs++;
      sides_run |= sides >= 0 && !*st_csv_row_get(row, (guint)sides);
    }
    above = platoon;
    at_start = *platoon != '\0';
  }
  return (runs > 1 || sides_run) && !st_spreadsheet_is_export(sheet);
}
