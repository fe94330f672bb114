#include "app/lab/line-card.h"

#include "app/kit/labels.h"
#include "app/kit/widgets.h"
#include "app/lab/line-fields.h"
#include "base/arrays.h"
#include "lab/part-words.h"
#include "procedures/wording.h"

#include <glib/gi18n.h>

enum {
  INDENT = 18,
  MOST_PROBLEMS = 3
};

struct _StLineCard {
  GtkBox parent_instance;
  StOpenPart *part;
  guint index;
  GtkWidget *header, *sentence, *problems, *body;
};

G_DEFINE_FINAL_TYPE(StLineCard, st_line_card, GTK_TYPE_BOX)

/* Rows have no card, and the lines of a result may be folded away. */
static gboolean
is_shown_at(const StNode *culprit, const StNode *line)
{
  return culprit == line || st_node_enclosing(culprit, &st_result_element) == line ||
         (ST_IS(culprit, st_table_row_element) && culprit->parent == line);
}

void
st_label_show_line_problems(GtkLabel *label, StOpenPart *part, guint index)
{
  const StNode *line = st_open_part_get_typed_line(part, index);
  g_autoptr(GString) text = g_string_new(NULL);
  gboolean is_error = FALSE;
  guint n = 0;

  for (ST_POINTERS(const StProblem, problem, st_open_part_get_typed_problems(part))) {
    const StNode *culprit = problem->culprit;

    if (!line || !culprit || !is_shown_at(culprit, line) || n++ >= MOST_PROBLEMS)
      continue;

    g_autofree char *message = st_problem_dup_for_form(problem, NULL);

    if (!strstr(text->str, message))
      g_string_append_printf(text, text->len > 0 ? "\n%s" : "%s", message);
    is_error |= problem->severity >= ST_ERROR;
  }
  st_label_show_text(label, text->str);
  gtk_widget_set_css_classes(GTK_WIDGET(label),
                             (const char *[]){"mistake", is_error ? "error" : "warning", NULL});
}

static void
update(StLineCard *self)
{
  const StStatement *line = st_open_part_get_typed_line(self->part, self->index);
  g_auto(StWording) wording = {.rules = st_open_part_get_typed_rules(self->part)};

  if (!line || ST_IS(line, st_table_row_element))
    return;

  const char *lead = st_word_lead(&wording, line), *sentence = st_word_line(&wording, line);

  sentence = sentence ? sentence : _("This does nothing under these rules.");

  g_autofree char *markup =
      g_markup_printf_escaped("<b>%s</b>%s%s", lead, *lead ? " " : "", sentence);

  gtk_label_set_markup(GTK_LABEL(self->sentence), markup);
  st_set_accessible_label(self->header, gtk_label_get_text(GTK_LABEL(self->sentence)));
  st_label_show_line_problems(GTK_LABEL(self->problems), self->part, self->index);
}

static void
add_item(GMenu *menu, const char *label, guint index, const char *kind)
{
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

  g_menu_item_set_action_and_target(item, "part.add", "(us)", index, kind);
  g_menu_append_item(menu, item);
}

/* Gives it for further items. */
static GMenu *
add_section(GMenu *menu, const char *title, gconstpointer line, const StElement *const *kinds)
{
  g_autoptr(GMenu) section = g_menu_new();

  for (; *kinds; kinds++)
    if (st_line_fits(line, *kinds))
      add_item(section, st_part_kind_name(*kinds), st_line_index(line), (*kinds)->name);
  g_menu_append_section(menu, title, G_MENU_MODEL(section));
  return section;
}

static GtkWidget *
button_new(const char *label, const char *action, guint index)
{
  GtkWidget *button = label ? gtk_button_new_with_label(label) : gtk_button_new();

  /* In a narrow panel, or a long language, a row of them must not widen it. */
  if (label)
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

GtkWidget *
st_add_line_button_new(gconstpointer line)
{
  if (st_line_fits(line, &st_modifier_element))
    return button_new(_("Add a Modifier"), "part.modify", st_line_index(line));
  if (!st_line_fits(line, &st_roll_statement))
    return NULL;

  g_autoptr(GMenu) menu = g_menu_new(), others = g_menu_new();
  GMenu *first = add_section(menu, NULL, line, ST_ELEMENTS(&st_roll_statement));

  if (st_line_fits(line, &st_lookup_statement))
    add_item(first, _("New Table"), st_line_index(line), st_table_element.name);
  add_section(menu, NULL, line,
              ST_ELEMENTS(&st_inflict_statement, &st_lift_statement, &st_change_statement,
                          &st_place_statement));
  add_section(others, NULL, line,
              ST_ELEMENTS(&st_number_statement, &st_lookup_statement, &st_call_statement,
                          &st_require_statement, &st_again_statement, &st_stop_statement,
                          &st_reveal_statement, &st_remove_statement, &st_input_statement));
  g_menu_append_submenu(menu, _("More"), G_MENU_MODEL(others));

  const char *label = st_node_is_procedure(line) ? _("Add a Line") : _("Add an Effect");
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, "menu-model", menu,
                                   "halign", GTK_ALIGN_START, NULL);

  st_set_accessible_label(button, label);
  return button;
}

static void
add_icon(GtkBox *box, const char *icon, const char *purpose, GtkWidget *button)
{
  gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  gtk_widget_set_tooltip_text(button, purpose);
  gtk_widget_add_css_class(button, "flat");
  /* Later versions of GTK would name it after its image. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  st_set_accessible_label(button, purpose);
  gtk_box_append(box, button);
}

static GtkWidget *
buttons_new(StLineCard *self)
{
  const StStatement *line = st_open_part_get_line(self->part, self->index);
  const StRuleset *rules = st_lab_get_rules(st_open_part_get_lab(self->part));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *add = st_add_line_button_new(line);

  if (add)
    gtk_box_append(box, add);
  if (ST_IS(line, st_lookup_statement))
    gtk_box_append(box, button_new(_("Open"), "part.follow", self->index));
  if (st_call_can_shift(line))
    gtk_box_append(box, button_new(_("Add a Column Shift"), "part.shift", self->index));
  if (st_call_can_unfold(rules, line))
    gtk_box_append(box, button_new(_("Copy Its Lines Here"), "part.unfold", self->index));
  gtk_box_append(box, g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
  if (st_line_neighbour(line, TRUE))
    add_icon(box, "go-up-symbolic", _("Move the Line Up"),
             button_new(NULL, "part.raise", self->index));
  if (st_line_neighbour(line, FALSE))
    add_icon(box, "go-down-symbolic", _("Move the Line Down"),
             button_new(NULL, "part.lower", self->index));
  add_icon(box, "user-trash-symbolic", _("Remove the Line"),
           button_new(NULL, "part.remove", self->index));
  return GTK_WIDGET(box);
}

void
st_line_card_set_open(StLineCard *self, gboolean open)
{
  if (open == (self->body != NULL))
    return;
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->header), GTK_ACCESSIBLE_STATE_EXPANDED, open,
                              -1);
  if (!open) {
    gtk_box_remove(GTK_BOX(self), g_steal_pointer(&self->body));
    return;
  }
  self->body = st_line_fields_new(self->part, self->index);
  gtk_widget_add_css_class(self->body, "fields");
  gtk_box_append(GTK_BOX(self->body), buttons_new(self));
  /* Mistakes come and go below the fields, so that those keep still under the pointer. */
  gtk_box_insert_child_after(GTK_BOX(self), self->body, self->header);
}

GtkWidget *
st_line_card_new(StOpenPart *part, guint index)
{
  StLineCard *self = g_object_new(ST_TYPE_LINE_CARD, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "css-classes", (const char *[]){"card", "rule-line", NULL}, NULL);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  int depth = 0;

  for (const StNode *line = st_open_part_get_line(part, index); !line->parent->element->whole;
       line = line->parent)
    depth++;
  self->part = g_object_ref(part);
  self->index = index;
  self->sentence = st_wrapped_label_new(NULL);
  self->problems = st_wrapped_label_new(NULL);
  self->header = button_new(NULL, "part.open", index);
  gtk_widget_set_hexpand(self->sentence, TRUE);
  gtk_box_append(GTK_BOX(row), self->sentence);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic", "opacity", 0.5,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_button_set_child(GTK_BUTTON(self->header), row);
  gtk_widget_add_css_class(self->header, "flat");
  gtk_widget_set_margin_start(GTK_WIDGET(self), depth * INDENT);
  gtk_box_append(GTK_BOX(self), self->header);
  gtk_box_append(GTK_BOX(self), self->problems);
  ST_CONNECT(part, "typed", update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
st_line_card_finalize(GObject *object)
{
  g_object_unref(ST_LINE_CARD(object)->part);
  G_OBJECT_CLASS(st_line_card_parent_class)->finalize(object);
}

static void
st_line_card_class_init(StLineCardClass *class)
{
  G_OBJECT_CLASS(class)->finalize = st_line_card_finalize;
}

static void
st_line_card_init(StLineCard *self)
{
}
