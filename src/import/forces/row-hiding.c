/* Whether a row's unit is hidden. A slip here shows the enemy an ambush, so nothing that speaks of
 * hiding is passed over without a word. */
#include "base/text.h"
#include "import/forces/row.h"
#include "import/forces/words.h"

#include <glib/gi18n.h>

static gboolean
may_hide(const char *heading)
{
  static const char *const stems[] = {
      "hid",     "conceal", "ambush",  "camo",    "secret", "stealth", "visib",    "reveal",
      "spotted", "unspot",  "unseen",  "invisib", "blind",  "verdeck", "versteck", "getarn",
      "tarn",    "geheim",  "sichtba", "cache",   "dissim", "embus",   "ocult",    "ukry"};
  g_auto(GStrv) words = st_text_dup_words(heading);

  for (char **word = words; *word; word++)
    for (guint i = 0; i < G_N_ELEMENTS(stems); i++)
      if (g_str_has_prefix(*word, stems[i]) || g_str_equal(*word, "hip"))
        return TRUE;
  return FALSE;
}

/* Under "Hidden", ones and noughts are yes and no. Under "HIP" they may be counter 1 and none. */
static gboolean
is_switch(const StSpreadsheet *sheet, const char *heading)
{
  gboolean has_nought = FALSE;

  for (guint i = sheet->first_row; i < sheet->csv->n_rows; i++) {
    const char *cell = st_csv_row_get(&sheet->csv->rows[i], (guint)sheet->sources[ST_FORCES_HIP]);
    guint64 number = g_ascii_strtoull(cell, NULL, 10);

    if (number > 1)
      return FALSE;
    has_nought |= *cell == '0' && number == 0;
  }
  return !st_spreadsheet_is_export(sheet) && (has_nought || !g_str_has_prefix(heading, "hip"));
}

void
st_forces_row_survey_hiding(StForcesRow *self)
{
  const StSpreadsheet *sheet = self->sheet;
  g_autofree char *heading = st_spreadsheet_dup_heading_word(sheet, ST_FORCES_HIP);

  self->hip_says_shown = st_word_find(ST_WORDS_FOR_SHOWN, heading) >= 0;
  self->hip_is_switch = st_forces_row_has(self, ST_FORCES_HIP) && is_switch(sheet, heading);
  for (guint source = 0; sheet->header && source < sheet->width; source++) {
    g_autofree char *name = st_spreadsheet_dup_source_name(sheet, source);

    if (!st_spreadsheet_reads(sheet, source) && may_hide(name))
      st_problems_add(
          self->problems, ST_WARNING, sheet->file, sheet->header->line,
          _("The column “%s” is not read, so it hides no unit. If it should, read it as "
            "the column “hip”."),
          name);
  }
}

int
st_forces_row_get_hip(StForcesRow *self)
{
  const char *text = self->cells[ST_FORCES_HIP];
  g_autofree char *word = st_word_dup_folded(text);
  int truth = self->hip_is_switch && st_word_find("0 1", word) >= 0 ? *word == '1'
                                                                    : st_forces_find_truth(text);
  int number;

  if (truth != ST_UNSET)
    return truth != self->hip_says_shown ? ST_FORCES_ANY_HIP : ST_FORCES_NOT_HIDDEN;
  if (!*text || st_word_find(ST_WORDS_FOR_SHOWN " " ST_WORDS_FOR_OPEN, word) >= 0)
    return ST_FORCES_NOT_HIDDEN;
  if (st_word_find(ST_WORDS_FOR_HIDDEN, word) >= 0)
    return ST_FORCES_ANY_HIP;
  if (st_forces_parse_whole(text + strspn(text, "HIPhip# "), &st_count_type, &number))
    return number;
  st_forces_row_refuse(
      self, ST_FORCES_HIP,
      _("Write the number of a HIP counter, “yes” for the next free one, or nothing."));
  return ST_FORCES_NOT_HIDDEN;
}

void
st_forces_row_question_openness(StForcesRow *self)
{
  for (guint source = 0; source < self->row->n_cells; source++) {
    const char *cell = self->row->cells[source];

    /* What an export says is in columns that are read. */
    if (strlen(cell) < strlen("hip") ||
        (st_spreadsheet_is_export(self->sheet) && st_spreadsheet_reads(self->sheet, source)))
      continue;

    g_auto(GStrv) words = st_text_dup_words(cell);

    if (st_words_find_any(words, ST_WORDS_FOR_HIDDEN)) {
      g_autofree char *shown = st_text_dup_excerpt(cell);

      st_forces_row_report(
          self, ST_WARNING,
          _("This row says “%s”, but its unit stands in the open. To hide it, write "
            "“yes” in a column “hip”."),
          shown);
      return;
    }
  }
}
