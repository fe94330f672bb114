/* The quick reference on how far shells stray. */
#include "rules/rulebook.h"
#include "words/narration.h"

#include <glib/gi18n.h>

void
st_explain_scatter_die(StRulebook *book)
{
  const StScatterDieRules *rules = book->rules->scatter_die;
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) stages = g_string_new(NULL);

  st_rulebook_add(
      book, _("Scatter die."),
      _("Crosshairs (%d in 6) are on target. Otherwise the shell strays along the arrow "
        "by %s for each pip of the error die."),
      rules->hit_faces, book->distance(book, rules->barrage.step));
  g_ptr_array_add(cells, g_strdup(_("Spotter to aim point")));
  g_ptr_array_add(cells, g_strdup(_("First error die")));
  ST_EACH(const StBand, band, rules, st_scatter_band_element) {
    g_ptr_array_add(cells, isnan(band->to.amount)
                               ? g_strdup_printf(_("Over %s"), book->distance(book, band->from))
                               : g_strdup_printf(_("Up to %s"), book->distance(book, band->to)));
    g_ptr_array_add(cells, g_strdup_printf(_("D%d"), band->value));
  }
  book->table(book, cells, 2);
  for (guint i = 0; i < rules->stages.n; i++) {
    g_autofree char *die = g_strdup_printf(_("D%d"), rules->stages.items[i]);

    st_list_add(stages, die);
  }
  st_rulebook_add(book, _("Ranging."),
                  /* Translators: %s lists the error dice, such as "D6, D3". */
                  _("Each round has FP %d and improves the error a stage: %s, on target. A new aim "
                    "point starts again."),
                  rules->barrage.ranging_firepower, stages->str);
}

void
st_explain_hex_accuracy(StRulebook *book)
{
  const StHexAccuracyRules *rules = book->rules->hex_accuracy;
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);

  st_rulebook_add(book, _("Accuracy."),
                  _("Roll a D6. If it misses, a second gives the error in hexes of %s, and a third "
                    "the direction, clockwise from the top of the map."),
                  book->distance(book, rules->barrage.step));
  g_ptr_array_add(cells, g_strdup(_("Nation")));
  g_ptr_array_add(cells, g_strdup(_("On target")));
  g_ptr_array_add(cells, g_strdup(_("Hexes for 1 to 6")));
  ST_EACH(const StNationAccuracy, nation, rules, st_nation_element) {
    g_ptr_array_add(cells, g_strdup(book->nation(nation->id)));
    g_ptr_array_add(cells, g_strdup_printf(_("%d or less"), nation->accurate));
    g_ptr_array_add(cells, st_dice_dup_text(nation->errors));
  }
  book->table(book, cells, 3);
  st_rulebook_add(book, _("Ranging."),
                  ngettext("After %d round at FP %d, fire at that aim point is on target.",
                           "After %d rounds at FP %d, fire at that aim point is on target.",
                           (gulong)rules->spotting_rounds),
                  rules->spotting_rounds, rules->barrage.ranging_firepower);
}
