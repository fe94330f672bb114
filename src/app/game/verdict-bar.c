#include "app/game/verdict-bar.h"

#include "app/game/follower.h"
#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/template.h"
#include "base/arrays.h"
#include "base/text.h"
#include "checks/check.h"
#include "io/rules-file.h"

#include <glib/gi18n.h>

#define OWN_RULES ""
#define FROM_FILE "file"

struct _StVerdictBar {
  AdwBin parent_instance;
  GtkWidget *bar;
  GtkLabel *verdict;
  GtkMenuButton *menu;
  GMenu *shipped;
  GSimpleAction *rules;
  StGameSession *session;
};

G_DEFINE_FINAL_TYPE(StVerdictBar, st_verdict_bar, ADW_TYPE_BIN)

static char *
dup_verdict(const StFindings *findings, const StRuleset *own, const StRuleset *other)
{
  GString *text = g_string_new(NULL);
  guint breaches = 0, rulings = 0, incomparable = 0;

  for (ST_ITEMS(const StFinding, finding, findings)) {
    breaches += st_finding_is_breach(finding);
    rulings += finding->ruling;
    incomparable += finding->incomparable;
  }
  if (other)
    st_story_add(
        text,
        ngettext("Under %s, %u step would change.", "Under %s, %u steps would change.", breaches),
        st_ruleset_title(other), breaches);
  else if (st_ruleset_is_free(own))
    st_story_add(text, "%s", _("The players apply their own rules, so nothing is judged."));
  else if (breaches > 0)
    st_story_add(text, ngettext("%u step is disputed.", "%u steps are disputed.", breaches),
                 breaches);
  else
    st_story_add(text, "%s",
                 rulings > 0 ? _("Apart from rulings, every step follows the rules.")
                             : _("Every step follows the rules."));
  if (rulings > 0)
    st_story_add(text,
                 ngettext("The umpire made %u ruling.", "The umpire made %u rulings.", rulings),
                 rulings);
  if (incomparable > 0)
    st_story_add(
        text, ngettext("%u step cannot be compared.", "%u steps cannot be compared.", incomparable),
        incomparable);
  return g_string_free(text, FALSE);
}

static void
follow(GtkWidget *widget, StUpdates updates)
{
  StVerdictBar *self = ST_VERDICT_BAR(widget);
  const StFindings *findings = st_game_session_get_shown_findings(self->session);

  if (!(updates & ST_UPDATE_FINDINGS))
    return;

  g_autofree char *verdict =
      findings ? dup_verdict(findings, st_game_session_get_document(self->session)->rules,
                             st_game_session_get_other_rules(self->session))
               : NULL;

  gtk_label_set_text(self->verdict, findings && st_game_session_is_judging(self->session)
                                        ? _("Judging…")
                                        : verdict);
  gtk_widget_set_visible(self->bar, findings != NULL);
}

/* `choice` is the item of the menu that stands for these rules. */
static void
judge_under(StVerdictBar *self, const char *reference, const char *choice)
{
  g_autoptr(StProblems) problems = st_problems_new();
  g_autoptr(StRuleset) rules = *reference ? st_rules_load(reference, NULL, problems) : NULL;

  if (rules)
    st_check_rules(rules, problems);
  if (rules && st_problems_count(problems, ST_ERROR) == 0)
    st_check_scenario(st_game_session_get_document(self->session)->scenario, rules, FALSE,
                      problems);
  if (st_problems_count(problems, ST_ERROR) > 0) {
    st_show_error(GTK_WIDGET(self), _("Cannot Judge Under These Rules"),
                  _("The findings stay as they were."), problems);
    return;
  }
  g_simple_action_set_state(self->rules, g_variant_new_string(choice));
  st_game_session_judge_under(self->session, rules);
}

static void
on_file_chosen(GObject *owner, const char *path)
{
  if (!path || !gtk_widget_get_root(GTK_WIDGET(owner)))
    return;
  if (st_rules_reference_is_path(path))
    judge_under(ST_VERDICT_BAR(owner), path, FROM_FILE);
  else
    st_show_error(GTK_WIDGET(owner), _("Cannot Judge Under These Rules"),
                  _("Choose a rules file, whose name ends in .xml."), NULL);
}

static void
on_rules_chosen(StVerdictBar *self, GVariant *value)
{
  const char *choice = g_variant_get_string(value, NULL);

  if (g_str_equal(choice, FROM_FILE))
    st_choose_file_to_open(GTK_WIDGET(self), _("Open a Rules File"), on_file_chosen, self);
  else
    judge_under(self, choice, choice);
}

void
st_verdict_bar_attach(StVerdictBar *self, StGameSession *session)
{
  self->session = session;
  st_widget_follow(GTK_WIDGET(self), session, follow);
}

void
st_verdict_bar_offer_rules(StVerdictBar *self)
{
  if (gtk_widget_get_mapped(self->bar))
    gtk_menu_button_popup(self->menu);
}

static void
st_verdict_bar_class_init(StVerdictBarClass *class)
{
  ST_SET_TEMPLATE(class, "verdict-bar.ui");
  ST_BIND_CHILDREN(class, StVerdictBar, bar, verdict, menu, shipped);
}

static void
st_verdict_bar_init(StVerdictBar *self)
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) rules =
      g_simple_action_new_stateful("rules", G_VARIANT_TYPE_STRING, g_variant_new_string(OWN_RULES));

  self->rules = rules;
  g_signal_connect_swapped(rules, "activate", G_CALLBACK(on_rules_chosen), self);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(rules));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "judge", G_ACTION_GROUP(actions));
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const char *const *name = st_shipped_rulesets; *name; name++) {
    g_autofree char *action = g_strconcat("judge.rules::", *name, NULL);

    g_menu_append(self->shipped, st_ruleset_title(st_shipped_ruleset(*name)), action);
  }
}
