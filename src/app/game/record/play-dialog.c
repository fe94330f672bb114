#include "app/game/record/play-dialog.h"

#include "app/game/record/rules-choice.h"
#include "app/kit/dialog-class.h"
#include "app/kit/dialogs.h"
#include "app/kit/file-chooser.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "app/page/page-writing.h"
#include "app/page/saving.h"
#include "base/arrays.h"
#include "checks/check.h"
#include "io/journal.h"
#include "player/temper.h"
#include "record/new-game.h"

#include <glib/gi18n.h>

struct _StPlayDialog {
  AdwWindow parent_instance;
  GtkWidget *rules_row, *accept;
  StRulesChoice *rules;
  GtkDropDown *entry, *temper;
  GtkWidget *temper_row;
  AdwPreferencesGroup *players;
  GtkSwitch *curtain;
  AdwActionRow *file_row;
  GPtrArray *computer_switches;
  StPage *page;           /* that it was opened from, which cannot close meanwhile */
  StDocument *start;      /* a game with no file */
  StRecording *recording; /* if it is about that game instead */
  char *path;
};

G_DEFINE_FINAL_TYPE(StPlayDialog, st_play_dialog, ADW_TYPE_WINDOW)

static void
set_path(StPlayDialog *self, const char *path)
{
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *markup = g_markup_escape_text(name, -1);

  g_free(self->path);
  self->path = g_strdup(path);
  adw_action_row_set_subtitle(self->file_row, markup);
}

/* The first numbered name that is free, beside the document if it has a file. */
static void
suggest_path(StPlayDialog *self, const StDocument *source)
{
  const char *documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
  g_autofree char *folder =
      source->path
          ? g_path_get_dirname(source->path)
          : g_strdup(documents && g_file_test(documents, G_FILE_TEST_IS_DIR) ? documents
                                                                             : g_get_home_dir());

  for (guint n = 1; n == 1 || g_file_test(self->path, G_FILE_TEST_EXISTS); n++) {
    g_autofree char *number = g_strdup_printf("%u", n);
    g_autofree char *name = st_dup_file_name(source, number, ".game.xml");
    g_autofree char *path = g_build_filename(folder, name, NULL);

    set_path(self, path);
  }
}

static void
on_file_chosen(GObject *self, const char *path)
{
  if (path)
    set_path(ST_PLAY_DIALOG(self), path);
}

static void
on_change_file(StPlayDialog *self)
{
  g_autofree char *name = g_filename_display_basename(self->path);

  st_choose_file_to_save(GTK_WIDGET(self), _("Save the Game"), name, self->path, on_file_chosen,
                         self);
}

static void
store_options(StPlayDialog *self, StDocument *document)
{
  StPlayOptions options = {.entry = (StEntry)gtk_drop_down_get_selected(self->entry),
                           .curtain = gtk_switch_get_active(self->curtain),
                           .temper = (StTemper)gtk_drop_down_get_selected(self->temper)};

  ST_EACH(const StSide, side, document->scenario, st_side_element)
    if (!st_ruleset_is_free(document->rules) &&
        gtk_switch_get_active(self->computer_switches->pdata[st_side_index(side)]))
      st_ids_append(&options.computer, side->id);
  st_game_set_play_options(document->game, &options);
  g_free(options.computer.items);
}

static gboolean
apply_options(StPlayDialog *self)
{
  StGameSession *session = st_recording_get_session(self->recording);
  StPage *page = st_recording_get_page(self->recording);

  if (!page)
    return TRUE;
  store_options(self, st_game_session_get_document(session));
  st_save_page(page, FALSE, NULL);
  st_recording_apply_play_options(self->recording);
  st_recording_go_on_soon(self->recording);
  return TRUE;
}

static gboolean
start(StPlayDialog *self)
{
  g_autoptr(StDocument) game =
      gtk_widget_get_visible(self->rules_row)
          ? st_document_new_game(self->start->scenario, st_rules_choice_get_rules(self->rules))
          : st_document_copy(self->start);
  g_autoptr(GPtrArray) problems = st_problems_new();
  g_autoptr(GError) error = NULL;

  store_options(self, game);
  game->path = g_strdup(self->path);
  st_check_document(game, problems);
  if (st_problems_count(problems, ST_ERROR) > 0)
    st_show_error(GTK_WIDGET(self), _("Fix the Errors First"),
                  _("The scenario cannot be played under these rules."), problems);
  else if (!st_page_may_take_file(self->page, self->path, NULL) ||
           st_page_has_file(self->page, self->path))
    st_show_error(GTK_WIDGET(self), _("That File Is Open"), _("Choose another for the new game."),
                  NULL);
  else if (!st_game_set_up_computers(game, &error))
    st_show_error(GTK_WIDGET(self), _("Could Not Set Up"), error->message, NULL);
  else if (!st_journal_rewrite(game, &error))
    st_show_error(GTK_WIDGET(self), _("Could Not Save the Game"), error->message, NULL);
  else {
    gtk_widget_activate_action(GTK_WIDGET(self->page), "win.open-path", "^ay", self->path);
    return TRUE;
  }
  return FALSE;
}

static void
on_accept(StPlayDialog *self)
{
  if (self->recording ? apply_options(self) : start(self))
    gtk_window_destroy(GTK_WINDOW(self));
}

static void
on_player_changed(StPlayDialog *self)
{
  gboolean plays = FALSE;

  for (ST_POINTERS(GtkSwitch, toggle, self->computer_switches))
    plays |= gtk_switch_get_active(toggle);
  gtk_widget_set_sensitive(self->temper_row, plays);
}

/* It comes after the sides. */
static void
add_temper(StPlayDialog *self, StTemper temper)
{
  const char *names[ST_N_TEMPERS + 1] = {NULL};

  for (StTemper each = 0; each < ST_N_TEMPERS; each++)
    names[each] = st_temper_name(each);
  self->temper = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(names));
  self->temper_row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Style of Play"), "subtitle",
                                  _("The expert thinks ahead, and is the hardest to beat"), NULL);
  g_object_set(self->temper, "selected", temper, "valign", GTK_ALIGN_CENTER, NULL);
  st_set_accessible_label(GTK_WIDGET(self->temper), _("Style of Play"));
  adw_action_row_add_suffix(ADW_ACTION_ROW(self->temper_row), GTK_WIDGET(self->temper));
  adw_preferences_group_add(self->players, self->temper_row);
  on_player_changed(self);
}

static void
add_player(StPlayDialog *self, const StSide *side, gboolean computer)
{
  g_autofree char *name = g_strdup_printf(_("The computer plays %s"), st_node_name(side));
  g_autofree char *title = g_markup_escape_text(st_node_name(side), -1);
  GtkWidget *toggle =
      g_object_new(GTK_TYPE_SWITCH, "active", computer, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);

  adw_action_row_add_suffix(row, toggle);
  adw_action_row_set_activatable_widget(row, toggle);
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  st_set_accessible_label(toggle, name);
  adw_preferences_group_add(self->players, GTK_WIDGET(row));
  g_ptr_array_add(self->computer_switches, toggle);
  ST_CONNECT(toggle, "notify::active", on_player_changed, self);
}

/* The computer cannot play rules that it does not know, and by hand any dice may be typed or
 * rolled.
 */
static void
suit_rules(StPlayDialog *self, const StRuleset *rules)
{
  gtk_widget_set_visible(GTK_WIDGET(self->players), !st_ruleset_is_free(rules));
  if (st_ruleset_is_free(rules) && gtk_drop_down_get_selected(self->entry) == ST_ENTRY_ROLLED)
    gtk_drop_down_set_selected(self->entry, ST_ENTRY_TYPED);
}

static void
on_rules_chosen(StPlayDialog *self)
{
  suit_rules(self, st_rules_choice_get_rules(self->rules));
}

/* It starts out as the page's game is arranged. */
static StPlayDialog *
dialog_new(StPage *page, const char *title)
{
  StPlayDialog *self = g_object_new(ST_TYPE_PLAY_DIALOG, "transient-for",
                                    gtk_widget_get_root(GTK_WIDGET(page)), "title", title, NULL);
  const StDocument *source = st_page_get_document(page);
  const StGame *game = source->game;

  self->page = page;
  ST_EACH(const StSide, side, source->scenario, st_side_element)
    add_player(self, side, game && st_game_leaves_to_computer(game, side));
  add_temper(self, game ? (StTemper)game->temper : ST_TEMPER_BOLD);
  gtk_drop_down_set_selected(self->entry, game ? (guint)MAX(game->entry, 0) : 0);
  gtk_switch_set_active(self->curtain, game && game->curtain);
  gtk_widget_set_visible(self->rules_row, FALSE);
  suit_rules(self, source->rules);
  suggest_path(self, source);
  gtk_widget_grab_focus(self->accept);
  return self;
}

void
st_play_dialog_show(StPage *page)
{
  const StDocument *source = st_page_get_document(page);

  if (st_problems_count(st_page_get_problems(page), ST_ERROR) > 0) {
    st_show_error(GTK_WIDGET(page), _("Fix the Errors First"),
                  _("A scenario with errors in it cannot be played."), st_page_get_problems(page));
    return;
  }
  if (st_node_count(source->scenario, &st_side_element) < 2) {
    st_show_error(GTK_WIDGET(page), _("Add the Forces First"), _("A game takes two sides."), NULL);
    return;
  }

  StPlayDialog *self = dialog_new(page, _("Play This Scenario"));

  self->start = st_document_new_game(source->scenario, source->rules);
  st_rules_choice_fill(self->rules, source->rules);
  ST_CONNECT(self->rules, "changed", on_rules_chosen, self);
  gtk_widget_set_visible(self->rules_row, TRUE);
  gtk_window_present(GTK_WINDOW(self));
}

void
st_play_dialog_show_for_step(StPage *page, guint step)
{
  StPlayDialog *self = dialog_new(page, _("Play On from Here"));

  self->start = st_game_dup_beginning(st_page_get_document(page), step);
  gtk_window_present(GTK_WINDOW(self));
}

void
st_play_dialog_show_for_recording(StRecording *recording)
{
  StPlayDialog *self = dialog_new(st_recording_get_page(recording), _("Players and Dice"));

  self->recording = g_object_ref(recording);
  gtk_button_set_label(GTK_BUTTON(self->accept), _("_Apply"));
  gtk_widget_set_visible(GTK_WIDGET(self->file_row), FALSE);
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_play_dialog_finalize(GObject *object)
{
  StPlayDialog *self = ST_PLAY_DIALOG(object);

  g_ptr_array_unref(self->computer_switches);
  g_clear_pointer(&self->start, st_document_free);
  g_clear_object(&self->recording);
  g_free(self->path);
  G_OBJECT_CLASS(st_play_dialog_parent_class)->finalize(object);
}

static void
st_play_dialog_class_init(StPlayDialogClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_play_dialog_finalize;
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
  ST_SET_TEMPLATE(class, "play-dialog.ui");
  ST_BIND_CHILDREN(class, StPlayDialog, rules_row, accept, rules, entry, players, curtain,
                   file_row);
  ST_BIND_CALLBACKS(class, on_accept, on_change_file);
}

static void
st_play_dialog_init(StPlayDialog *self)
{
  g_type_ensure(ST_TYPE_RULES_CHOICE);
  self->computer_switches = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
