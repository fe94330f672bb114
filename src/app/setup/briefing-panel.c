#include "app/setup/briefing-panel.h"

#include "app/kit/labels.h"
#include "base/arrays.h"
#include "base/prose.h"
#include "words/goal-words.h"
#include "words/setup-words.h"

#include <glib/gi18n.h>

enum {
  INDENT = 12
};

static GtkWidget *
add_label(GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = st_wrapped_label_new(text);

  if (style)
    gtk_widget_add_css_class(label, style);
  gtk_box_append(box, label);
  return label;
}

static void
add_heading(GtkBox *box, const char *text)
{
  gtk_widget_set_margin_top(add_label(box, text, "heading"), INDENT);
}

static void
add_paragraph(GtkBox *box, const StParagraph *paragraph)
{
  g_autofree char *text = g_strconcat(paragraph->bullet ? paragraph->bullet : "",
                                      paragraph->bullet ? " " : "", paragraph->text, NULL);
  guint lead = paragraph->bullet ? (guint)strlen(paragraph->bullet) + 1 : 0;
  g_autoptr(PangoAttrList) marks = pango_attr_list_new();
  GtkWidget *label = add_label(box, text, NULL);

  for (ST_ITEMS(const StSpan, span, paragraph->spans)) {
    PangoAttribute *mark = span->bold ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
                                      : pango_attr_style_new(PANGO_STYLE_ITALIC);

    mark->start_index = lead + span->start;
    mark->end_index = lead + span->end;
    pango_attr_list_insert(marks, mark);
  }
  gtk_label_set_attributes(GTK_LABEL(label), marks);
  gtk_widget_set_margin_start(label, INDENT * (int)MIN(paragraph->depth, 4));
}

static void
add_prose(GtkBox *box, const char *heading, const char *prose)
{
  g_autoptr(GArray) paragraphs = st_prose_parse(prose);

  if (heading && paragraphs->len > 0)
    add_heading(box, heading);
  for (ST_ITEMS(const StParagraph, paragraph, paragraphs))
    add_paragraph(box, paragraph);
}

/* Takes the paragraphs. */
static void
add_plain(GtkBox *box, const char *heading, GStrv paragraphs)
{
  for (guint i = 0; paragraphs[i]; i++) {
    if (i == 0)
      add_heading(box, heading);
    add_label(box, paragraphs[i], NULL);
  }
  g_strfreev(paragraphs);
}

GtkWidget *
st_briefing_panel_new(const StDocument *view)
{
  const StScenario *scenario = view->scenario;
  const StSide *side = st_scenario_side(scenario, st_document_view(view));
  GtkBox *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  g_autofree char *setting = st_scenario_dup_setting(scenario);
  g_autofree char *length = st_scenario_dup_length(scenario);

  gtk_widget_add_css_class(GTK_WIDGET(box), "panel");
  add_label(box, st_scenario_title(scenario), "title-4");
  if (*setting)
    add_label(box, setting, "dim-label");
  add_label(box, length, "dim-label");
  add_prose(box, _("Situation"), st_briefing_of(scenario));
  add_prose(box, _("Secret briefing"), st_briefing_of(side));
  add_plain(box, C_("before a game", "Setting up"),
            st_side_dup_setup_paragraphs(side, view->rules));
  add_plain(box, _("Victory"), st_victory_dup_paragraphs(scenario, view->rules));
  add_prose(box, NULL, st_prose_of(scenario, &st_victory_conditions_element));
  add_prose(box, _("Special rules"), st_prose_of(scenario, &st_special_rules_element));
  add_prose(box, _("Secret special rules"), st_prose_of(side, &st_special_rules_element));
  return GTK_WIDGET(box);
}
