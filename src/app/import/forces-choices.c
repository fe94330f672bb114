#include "app/import/forces-choices.h"

#include "app/kit/widgets.h"
#include "base/arrays.h"
#include "base/text.h"
#include "import/forces/headings.h"
#include "import/forces/preview.h"

#include <glib/gi18n.h>

enum {
  MOST_ROWS = 60
};

/* The row's last child is its drop-down. */
static GObject *
add_row(GtkBox *box, const char *title, const char *name, GtkStringList *items)
{
  GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                   PANGO_WRAP_WORD_CHAR, "width-chars", 13, "max-width-chars", 13, NULL);
  GtkWidget *choice = g_object_new(GTK_TYPE_DROP_DOWN, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                   "model", items, NULL);

  st_drop_down_make_narrow(GTK_DROP_DOWN(choice));
  st_set_accessible_label(choice, name);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(row), choice);
  gtk_box_append(box, row);
  return G_OBJECT(choice);
}

static void
on_column_chosen(GObject *choice, GParamSpec *property, StForcesChoices *self)
{
  st_spreadsheet_map_column(self->sheet, GPOINTER_TO_UINT(g_object_get_data(choice, "column")),
                            (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(choice)) - 1);
  self->changed(self->owner, TRUE);
}

void
st_forces_choices_list_columns(StForcesChoices *self)
{
  const StSpreadsheet *sheet = self->sheet;
  g_autoptr(GtkStringList) items = gtk_string_list_new(ST_WORDS(_("No column")));

  for (guint source = 0; source < sheet->width; source++)
    gtk_string_list_take(items, st_spreadsheet_dup_sample(sheet, source));
  st_widget_remove_children(GTK_WIDGET(self->columns));
  st_widget_remove_children(GTK_WIDGET(self->more_columns));
  for (guint column = 0; column < ST_FORCES_PLATOON_ID; column++) {
    const char *title = st_forces_column_title(column);
    g_autofree char *name = g_strdup_printf(_("Column for “%s”"), title);
    gboolean in_doubt = sheet->rivals[column] >= 0;
    GObject *choice = add_row(
        column < ST_FORCES_ID || in_doubt ? self->columns : self->more_columns, title, name, items);

    /* Of two columns with one heading neither is shown, so that either can be chosen. */
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice),
                               in_doubt ? 0 : (guint)(sheet->sources[column] + 1));
    g_object_set_data(choice, "column", GUINT_TO_POINTER(column));
    g_signal_connect(choice, "notify::selected", G_CALLBACK(on_column_chosen), self);
  }
}

/* The drop-down's first item stands for no id: an unknown type, or a new side. */
static void
on_match_chosen(GObject *choice, GParamSpec *property, StForcesChoices *self)
{
  const GPtrArray *ids = g_object_get_data(choice, "ids");
  const char *text = g_object_get_data(choice, "text");

  if (self->updating)
    return;

  StId id = ids->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(choice))];
  gboolean of_heading = gtk_widget_is_ancestor(GTK_WIDGET(choice), GTK_WIDGET(self->headings));

  if (gtk_widget_is_ancestor(GTK_WIDGET(choice), GTK_WIDGET(self->types)))
    st_spreadsheet_map_type(self->sheet, text, id);
  else if (of_heading)
    st_spreadsheet_map_heading(self->sheet, text, id);
  else
    st_spreadsheet_map_side(self->sheet, text, id ? id : text);
  self->changed(self->owner, of_heading);
}

static void
add_match(StForcesChoices *self, GtkBox *box, const StForcesMatch *match, GtkStringList *items,
          GPtrArray *ids)
{
  g_autofree char *text = st_text_dup_excerpt(match->n_rows == 0 ? _("All unknown")
                                              : *match->text     ? match->text
                                                                 : _("Not given"));
  g_autofree char *title =
      match->n_rows > 1 ? g_strdup_printf("%s (%u)", text, match->n_rows) : g_strdup(text);
  g_autofree char *name = g_strdup_printf(box == self->types   ? _("Type for “%s”")
                                          : box == self->sides ? _("Side for “%s”")
                                                               : _("Meaning of “%s”"),
                                          text);
  GObject *choice = add_row(box, title, name, items);

  g_object_set_data_full(choice, "text", g_strdup(match->text), g_free);
  g_object_set_data_full(choice, "ids", g_ptr_array_ref(ids), (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect(choice, "notify::selected", G_CALLBACK(on_match_chosen), self);
}

/* The unknown ones come first, since they are what the user must see to. */
static void
list_types(StForcesChoices *self, const StForcesPlan *plan)
{
  g_autoptr(GtkStringList) items = gtk_string_list_new(ST_WORDS(_("Choose a type")));
  g_autoptr(GPtrArray) ids = g_ptr_array_new();
  guint rows = 0, unknown = 0;

  g_ptr_array_add(ids, NULL);
  ST_EACH(const StType, type, self->rules->tree, st_unit_type_element) {
    gtk_string_list_append(items, st_rules_entry_name(type));
    g_ptr_array_add(ids, (gpointer)type->id);
  }
  gtk_string_list_append(items, _("Fake"));
  g_ptr_array_add(ids, (gpointer)g_intern_static_string(ST_FORCES_FAKE));
  for (guint i = 0; i < plan->types->len; i++)
    unknown += !((const StForcesMatch *)plan->types->pdata[i])->id;
  if (unknown > 2 || st_spreadsheet_get_type(self->sheet, ST_FORCES_ANY))
    add_match(self, self->types, &(StForcesMatch){.text = (char *)ST_FORCES_ANY}, items, ids);
  for (int known = FALSE; known <= TRUE; known++) {
    for (ST_POINTERS(const StForcesMatch, match, plan->types))
      if ((match->id != NULL) == known && rows++ < MOST_ROWS)
        add_match(self, self->types, match, items, ids);
  }
}

static void
list_sides(StForcesChoices *self, const StForcesPlan *plan)
{
  g_autoptr(GtkStringList) items = gtk_string_list_new(ST_WORDS(_("A new side")));
  g_autoptr(GPtrArray) ids = g_ptr_array_new();

  g_ptr_array_add(ids, NULL);
  ST_EACH(const StSide, side, plan->scenario, st_side_element) {
    if (!st_forces_plan_adds(plan, side)) {
      gtk_string_list_append(items, st_node_name(side));
      g_ptr_array_add(ids, (gpointer)side->id);
    }
  }
  for (guint i = 0; ids->len > 1 && i < MIN(plan->sides->len, MOST_ROWS); i++)
    add_match(self, self->sides, plan->sides->pdata[i], items, ids);
}

static void
list_headings(StForcesChoices *self, const StForcesPlan *plan)
{
  g_autoptr(GtkStringList) items = gtk_string_list_new(
      ST_WORDS(_("Heads a side"), _("Heads a platoon"), _("Is a unit"), _("Is left out")));
  g_autoptr(GPtrArray) ids = g_ptr_array_new();

  for (const char *const *kind = st_forces_heading_kinds; *kind; kind++)
    g_ptr_array_add(ids, (gpointer)g_intern_static_string(*kind));
  for (guint i = 0; i < MIN(plan->headings->len, MOST_ROWS); i++)
    add_match(self, self->headings, plan->headings->pdata[i], items, ids);
}

static gboolean
lists_headings(const StForcesChoices *self, const StForcesPlan *plan)
{
  guint n = 0;

  for (ST_WIDGETS_IN(row, GTK_WIDGET(self->headings))) {
    const char *text = g_object_get_data(G_OBJECT(gtk_widget_get_last_child(row)), "text");

    if (n == plan->headings->len ||
        !g_str_equal(text, ((const StForcesMatch *)plan->headings->pdata[n])->text))
      return FALSE;
    n++;
  }
  return n == MIN(plan->headings->len, MOST_ROWS);
}

void
st_forces_choices_list_matches(StForcesChoices *self, const StForcesPlan *plan)
{
  st_widget_remove_children(GTK_WIDGET(self->types));
  st_widget_remove_children(GTK_WIDGET(self->sides));
  list_types(self, plan);
  list_sides(self, plan);
  /* One of these may be the drop-down that the user has in hand. */
  if (!lists_headings(self, plan)) {
    st_widget_remove_children(GTK_WIDGET(self->headings));
    list_headings(self, plan);
  }
}

static void
update_rows(const StForcesChoices *self, GtkWidget *box, const GPtrArray *matches)
{
  gtk_widget_set_visible(box, gtk_widget_get_first_child(box) != NULL);
  for (ST_WIDGETS_IN(row, box)) {
    GObject *choice = G_OBJECT(gtk_widget_get_last_child(row));
    const char *text = g_object_get_data(choice, "text");
    gboolean of_types = box == GTK_WIDGET(self->types);
    StId id = of_types ? st_spreadsheet_get_type(self->sheet, text) : NULL;
    guint index = 0;

    for (guint i = 0; i < matches->len; i++)
      if (g_str_equal(((const StForcesMatch *)matches->pdata[i])->text, text))
        id = ((const StForcesMatch *)matches->pdata[i])->id;
    g_ptr_array_find(g_object_get_data(choice, "ids"), id, &index);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), index);
    st_widget_set_error(gtk_widget_get_first_child(row),
                        of_types && !id && !g_str_equal(text, ST_FORCES_ANY)
                            ? _("The rules have no such type")
                            : NULL);
  }
}

void
st_forces_choices_update(StForcesChoices *self, const StForcesPlan *plan)
{
  self->updating = TRUE;
  update_rows(self, GTK_WIDGET(self->types), plan->types);
  update_rows(self, GTK_WIDGET(self->sides), plan->sides);
  update_rows(self, GTK_WIDGET(self->headings), plan->headings);
  self->updating = FALSE;
}
