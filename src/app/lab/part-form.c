#include "app/lab/part-form.h"

#include "app/kit/fields.h"
#include "app/kit/labels.h"
#include "app/kit/popovers.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/lab/grid-editor.h"
#include "app/lab/line-card.h"
#include "app/lab/line-fields.h"
#include "app/lab/table-extras.h"
#include "lab/own-tables.h"
#include "lab/part-words.h"
#include "procedures/wording.h"

#include <glib/gi18n.h>

enum {
  MOST_CARDS = 300
};

struct _StPartForm {
  AdwBin parent_instance;
  StOpenPart *part;
  GtkLabel *title, *terms, *problems;
  GtkBox *head, *lines;
  GtkWidget *back, *grid;
  GtkViewport *viewport;
  guint serial;
  char *shape;  /* what the cards were made for */
  guint opened; /* the index of the line whose fields show, or 0 */
  guint focusing;
};

G_DEFINE_FINAL_TYPE(StPartForm, st_part_form, ADW_TYPE_BIN)

static void
show_typed(StPartForm *self)
{
  const StNode *part = st_open_part_get_typed_line(self->part, 0);
  g_auto(StWording) wording = {.rules = st_open_part_get_typed_rules(self->part)};

  if (!part)
    return;
  gtk_label_set_text(self->title, st_phrase(&wording, _("%s: %s"), st_part_kind_name(part->element),
                                            st_part_title(part)));
  st_label_show_text(self->terms, st_part_use(&wording, part));
  st_label_show_line_problems(self->problems, self->part, 0);
}

static void
empty(GtkBox *box)
{
  st_widget_close_popovers(GTK_WIDGET(box));
  st_widget_remove_children(GTK_WIDGET(box));
}

static void
fill_head(StPartForm *self, const StNode *part)
{
  gtk_box_append(self->head, st_line_fields_new(self->part, 0));
  if (ST_IS(part, st_trait_element))
    gtk_box_append(self->head, st_trait_fields_new(self->part));
  if (ST_IS(part, st_table_element)) {
    self->grid =
        st_grid_editor_new(st_open_part_get_lab(self->part),
                           (StRulesGrid){NULL, &st_table_row_element, st_node_id(part)}, FALSE);
    gtk_box_append(self->head, self->grid);
  }
}

static StLineCard *
card_at(StPartForm *self, guint index)
{
  for (ST_WIDGETS_IN(card, self->lines))
    if (index > 0 && GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(card), "index")) == index)
      return ST_LINE_CARD(card);
  return NULL;
}

/* A result's card tells all that it does, so its lines show only while it is being edited. */
static void
show_opened(StPartForm *self)
{
  gconstpointer result =
      st_node_enclosing(st_open_part_get_line(self->part, self->opened), &st_result_element);

  for (ST_WIDGETS_IN(card, self->lines)) {
    guint index = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(card), "index"));
    const StNode *line = index > 0 ? st_open_part_get_line(self->part, index) : NULL;
    gconstpointer own = line ? st_node_enclosing(line->parent, &st_result_element) : NULL;

    if (line)
      st_line_card_set_open(ST_LINE_CARD(card), index == self->opened);
    gtk_widget_set_visible(card, !own || own == result);
  }
}

static void
fill_lines(StPartForm *self, const StNode *part)
{
  GtkWidget *add = st_add_line_button_new(part);
  guint index = 0, n = 0;

  if (ST_IS(part, st_table_element))
    st_add_open_codes(self->lines, (const StRuleTable *)part);
  ST_EACH_BELOW(line, part) {
    index++;
    if (ST_IS(line, st_table_row_element) || n++ >= MOST_CARDS)
      continue;

    GtkWidget *card = st_line_card_new(self->part, index);

    g_object_set_data(G_OBJECT(card), "index", GUINT_TO_POINTER(index));
    gtk_box_append(self->lines, card);
  }
  if (n > MOST_CARDS)
    gtk_box_append(self->lines, st_wrapped_label_new(
                                    _("The rest is too long for this form. Edit it in the file.")));
  if (add)
    gtk_box_append(self->lines, add);
  if (ST_IS(part, st_table_element))
    st_add_table_uses(self->lines, (const StRuleTable *)part);
  show_opened(self);
}

/* Cards stay while this does, so that storing a field never takes the keyboard's focus away. */
static char *
dup_shape(const StNode *part)
{
  GString *shape = g_string_new(NULL);

  for (const StNode *line = part; line; line = st_node_following(line, part))
    g_string_append_printf(shape, "%s%s ", line->element->name,
                           line->next && line != part ? "" : ")");
  if (ST_IS(part, st_table_element))
    st_append_table_shape(shape, (const StRuleTable *)part);
  return g_string_free(shape, FALSE);
}

static void
update(StPartForm *self)
{
  const StNode *part = st_open_part_get_line(self->part, 0);
  gboolean is_other = self->serial != st_open_part_get_serial(self->part);
  g_autofree char *old = g_steal_pointer(&self->shape);

  self->shape = dup_shape(part);
  self->serial = st_open_part_get_serial(self->part);
  if (is_other) {
    self->opened = 0;
    self->grid = NULL;
    empty(self->head);
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)), 0);
  }
  if (is_other && part)
    fill_head(self, part);
  if (self->grid)
    st_grid_editor_set_table(ST_GRID_EDITOR(self->grid), st_node_id(part));
  if (!is_other && g_strcmp0(old, self->shape) == 0)
    return;
  empty(self->lines);
  if (part)
    fill_lines(self, part);
}

/* A viewport can scroll to the focus only once that has a place. */
static gboolean
focus_when_placed(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  StPartForm *self = ST_PART_FORM(widget);
  GtkWidget *card = GTK_WIDGET(card_at(self, self->opened));
  GtkWidget *field = card ? st_widget_find(card, "StLineField") : NULL;
  graphene_rect_t box;

  if (field && gtk_widget_get_height(field) == 0)
    return G_SOURCE_CONTINUE;
  self->focusing = 0;
  if (field && gtk_widget_compute_bounds(card, gtk_viewport_get_child(self->viewport), &box)) {
    gtk_widget_child_focus(field, GTK_DIR_TAB_FORWARD);
    gtk_adjustment_clamp_page(
        gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)), box.origin.y,
        box.origin.y + box.size.height + 2 * gtk_widget_get_height(self->back));
  }
  return G_SOURCE_REMOVE;
}

static void
focus_opened(StPartForm *self)
{
  if (self->focusing == 0 && self->opened > 0)
    self->focusing = gtk_widget_add_tick_callback(GTK_WIDGET(self), focus_when_placed, NULL, NULL);
}

static gpointer
begin(StPartForm *self, StPartEdit *edit, guint index)
{
  st_lab_flush(st_open_part_get_lab(self->part));
  return st_open_part_begin(self->part, edit, index);
}

/* `line` is then the open one, unless it is a part. */
static void
finish(StPartForm *self, const StPartEdit *edit, gconstpointer line, const char *label)
{
  self->opened = line ? st_line_index(line) : 0;
  g_clear_pointer(&self->shape, g_free);
  gtk_widget_grab_focus(self->back);
  st_open_part_commit(self->part, edit, line, label);
  focus_opened(self);
}

static void
open_line(GtkWidget *widget, const char *action, GVariant *value)
{
  StPartForm *self = ST_PART_FORM(widget);
  guint index = g_variant_get_uint32(value);

  st_lab_flush(st_open_part_get_lab(self->part));
  self->opened = index == self->opened ? 0 : index;
  show_opened(self);
  focus_opened(self);
}

static void
add_line(GtkWidget *widget, const char *action, GVariant *value)
{
  StPartForm *self = ST_PART_FORM(widget);
  g_auto(StPartEdit) edit = {0};
  const char *name = st_modifier_element.name;
  guint index;

  if (g_str_equal(action, "part.modify"))
    index = g_variant_get_uint32(value);
  else
    g_variant_get(value, "(u&s)", &index, &name);

  StNode *parent = begin(self, &edit, index);
  const StStatement *line =
      parent && g_str_equal(name, st_table_element.name) ? st_line_add_table(&edit, parent) : NULL;

  for (const StElement *const *kind = parent ? parent->element->children : NULL; kind && *kind;
       kind++)
    if (g_str_equal((*kind)->name, name) && st_line_fits(parent, *kind))
      line = st_line_add(&edit, parent, *kind);
  if (line)
    finish(self, &edit,
           g_str_equal(name, st_table_element.name)
               ? st_node_find(edit.whole, &st_table_element, line->subject)
               : (gconstpointer)line,
           _("Add a Line"));
}

static void
change_line(GtkWidget *widget, const char *action, GVariant *value)
{
  StPartForm *self = ST_PART_FORM(widget);
  g_auto(StPartEdit) edit = {0};
  StStatement *line = begin(self, &edit, g_variant_get_uint32(value));
  gconstpointer part = line ? st_line_part(line) : NULL;

  if (line && g_str_equal(action, "part.remove")) {
    st_line_remove(&edit, line);
    finish(self, &edit, part, _("Remove the Line"));
  } else if (line && g_str_equal(action, "part.unfold")) {
    if (st_call_can_unfold(edit.rules, line))
      st_call_unfold(&edit, line);
    finish(self, &edit, part, _("Copy Its Lines Here"));
  } else if (line && g_str_equal(action, "part.shift")) {
    finish(self, &edit, st_call_can_shift(line) ? st_call_add_shift(&edit, line) : line,
           _("Add a Column Shift"));
  } else if (line) {
    st_line_move(line, g_str_equal(action, "part.raise"));
    finish(self, &edit, line, _("Move a Line"));
  }
}

static void
follow(GtkWidget *widget, const char *action, GVariant *value)
{
  StPartForm *self = ST_PART_FORM(widget);
  g_auto(StPartEdit) edit = {0};
  const StStatement *lookup = begin(self, &edit, g_variant_get_uint32(value));
  gconstpointer table =
      lookup ? st_node_find(edit.whole, &st_table_element, lookup->subject) : NULL;

  if (table)
    st_open_part_choose(self->part, table);
  else
    st_widget_toast(widget, _("The effect table is under Effects"));
}

/* The meaning is an index among the usual ones, or else ST_MEANS_…. */
static void
explain(GtkWidget *widget, const char *action, GVariant *value)
{
  StPartForm *self = ST_PART_FORM(widget);
  g_auto(StPartEdit) edit = {0};
  StRuleTable *table = begin(self, &edit, 0);
  const char *code;
  int meaning;

  g_variant_get(value, "(&si)", &code, &meaning);

  StStatement *result = st_table_explain(
      table, code, meaning > 0 ? st_part_line(st_usual_meanings(), (guint)meaning) : NULL);

  finish(self, &edit, meaning == ST_MEANS_OTHER ? (gpointer)result : table,
         _("Say What a Code Does"));
}

static void
use_table(GtkWidget *widget, const char *action, GVariant *value)
{
  StPartForm *self = ST_PART_FORM(widget);
  g_auto(StPartEdit) edit = {0};
  const StRuleTable *table = begin(self, &edit, 0);

  finish(self, &edit, st_table_use(&edit, table, g_variant_get_uint32(value)), _("Use a Table"));
}

static void
on_back(StPartForm *self)
{
  st_lab_flush(st_open_part_get_lab(self->part));
  st_open_part_choose(self->part, NULL);
}

static void
on_delete(StPartForm *self)
{
  g_auto(StPartEdit) edit = {0};

  st_part_remove(&edit, begin(self, &edit, 0));
  finish(self, &edit, NULL, _("Delete"));
}

GtkWidget *
st_part_form_new(StOpenPart *part)
{
  StPartForm *self = g_object_new(ST_TYPE_PART_FORM, NULL);

  self->part = g_object_ref(part);
  ST_CONNECT(part, "changed", update, self);
  ST_CONNECT(part, "typed", show_typed, self);
  ST_CONNECT(st_open_part_get_lab(part), "flush", st_fields_finish, self);
  return GTK_WIDGET(self);
}

static void
st_part_form_finalize(GObject *object)
{
  g_object_unref(ST_PART_FORM(object)->part);
  g_free(ST_PART_FORM(object)->shape);
  G_OBJECT_CLASS(st_part_form_parent_class)->finalize(object);
}

static void
st_part_form_class_init(StPartFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = st_part_form_finalize;
  ST_SET_TEMPLATE(class, "part-form.ui");
  ST_BIND_CHILDREN(class, StPartForm, title, terms, problems, head, lines, back, viewport);
  ST_BIND_CALLBACKS(class, on_back, on_delete);
  gtk_widget_class_install_action(widget_class, "part.open", "u", open_line);
  gtk_widget_class_install_action(widget_class, "part.add", "(us)", add_line);
  gtk_widget_class_install_action(widget_class, "part.modify", "u", add_line);
  gtk_widget_class_install_action(widget_class, "part.follow", "u", follow);
  gtk_widget_class_install_action(widget_class, "part.explain", "(si)", explain);
  gtk_widget_class_install_action(widget_class, "part.use", "u", use_table);
  for (const char *const *name =
           ST_WORDS("part.remove", "part.raise", "part.lower", "part.unfold", "part.shift");
       *name; name++)
    gtk_widget_class_install_action(widget_class, *name, "u", change_line);
}

static void
st_part_form_init(StPartForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
