#include "app/import/ground-dialog.h"

#include "app/import/frame-picker.h"
#include "app/import/ground-extractor.h"
#include "app/import/terrain-choices.h"
#include "app/kit/dialog-class.h"
#include "app/kit/fields.h"
#include "app/kit/labels.h"
#include "app/kit/settings.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "base/text.h"
#include "edit/figure-text.h"
#include "import/ground/into-scenario.h"
#include "import/ground/summary.h"

#include <glib/gi18n.h>

struct _StGroundDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  StFramePicker *picker;
  GtkDropDown *target;
  StTerrainChoices *choices;
  GtkEditable *centre, *width, *depth, *scale;
  GtkSpinButton *angle;
  GtkLabel *ground_size, *fault, *warning, *taken, *omitted;
  GtkWidget *import, *summary;

  char *path;
  char *file_warning; /* or NULL */
  StGeodata *geodata;
  StRuleset *usual_rules;
  StScenarioMade made;
  StSession *session; /* the scenario that it could be added to, or NULL */
  StGroundExtractor *extractor;
  StScale table_scale;
  gboolean showing; /* the fields are being filled, not typed in */
  gboolean wanted;  /* Import was pressed, and waits for the cutting */
};

G_DEFINE_FINAL_TYPE(StGroundDialog, st_ground_dialog, ADW_TYPE_WINDOW)

/* NULL for a new scenario. */
static StDocument *
target_of(StGroundDialog *self)
{
  return self->session && gtk_drop_down_get_selected(self->target) == 1
             ? st_session_get_document(self->session)
             : NULL;
}

static StMap *
map_of(StGroundDialog *self)
{
  return target_of(self) ? st_scenario_map(target_of(self)->scenario) : NULL;
}

static StRuleset *
rules_of(StGroundDialog *self)
{
  return target_of(self) ? target_of(self)->rules : self->usual_rules;
}

static void
finish(StGroundDialog *self, const StExtract *extract)
{
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
  StDocument *into = target_of(self);
  guint n = 0;

  if (into) {
    n = st_extract_add_to_map(extract, st_session_begin(self->session, _("Import Ground"), NULL),
                              st_scenario_map(into->scenario));
    st_session_end(self->session);
  } else {
    ST_EACH_CHILD(child, extract->map)
      n++;
    self->made(window,
               st_document_new(st_extract_new_scenario(extract, self->path), self->usual_rules));
  }

  g_autofree char *sentence =
      n == 0 && extract->survey.heights
          ? g_strdup(_("Imported the heights"))
          : g_strdup_printf(ngettext("Imported %u feature", "Imported %u features", n), n);

  st_widget_toast(GTK_WIDGET(window), sentence);
  gtk_window_destroy(GTK_WINDOW(self));
}

/* Takes the lines. */
static void
show_lines(GtkLabel *label, GStrv lines)
{
  g_autofree char *text = g_strjoinv("\n", lines);

  gtk_label_set_text(label, *text ? text : _("Nothing"));
  g_strfreev(lines);
}

static void
on_cut(gpointer data, const StExtract *extract)
{
  StGroundDialog *self = data;
  g_autofree char *fault = st_extract_dup_fault(extract, self->geodata);
  g_autofree char *gaps = fault ? NULL : st_extract_dup_gaps(extract, self->geodata, map_of(self));
  g_autoptr(GString) warnings = g_string_new(self->file_warning);

  if (gaps)
    st_story_add(warnings, "%s", gaps);
  st_label_show_text(self->warning, warnings->str);
  st_label_show_text(self->fault, fault);
  show_lines(self->taken, st_extract_dup_taken(extract, rules_of(self)));
  show_lines(self->omitted, st_extract_dup_omitted(extract, self->geodata));
  gtk_widget_remove_css_class(self->summary, "dim-label");
  gtk_widget_set_sensitive(self->import, !fault);
  self->wanted &= !fault;
  if (self->wanted)
    finish(self, extract);
}

static void
cut_again(StGroundDialog *self)
{
  StExtractOptions order = {st_frame_picker_get_frame(self->picker),
                            self->table_scale.metres_per_cm, .unit = self->table_scale.unit};
  StLengthUnit unit = st_scale_ground_unit(self->table_scale);
  g_autofree char *size = g_strdup_printf(
      _("That is %.0f × %s of ground."),
      st_scale_length(self->table_scale, order.frame.width, unit, 0).amount,
      st_length_text(st_scale_length(self->table_scale, order.frame.depth, unit, 0)).text);

  st_terrain_choices_fill(self->choices, &order);
  gtk_label_set_text(self->ground_size, size);
  gtk_widget_add_css_class(self->summary, "dim-label");
  st_ground_extractor_order(self->extractor, order, rules_of(self));
}

static void
on_frame_moved(StGroundDialog *self)
{
  StFrame frame = st_frame_picker_get_frame(self->picker);
  g_autofree char *centre = st_place_dup_text(frame.centre);

  self->showing = TRUE;
  gtk_editable_set_text(self->centre, centre);
  st_widget_set_error(GTK_WIDGET(self->centre), NULL);
  gtk_spin_button_set_value(self->angle, frame.angle);
  self->showing = FALSE;
  cut_again(self);
}

static void
on_field_changed(StGroundDialog *self)
{
  if (self->showing || !self->extractor || !gtk_widget_get_sensitive(GTK_WIDGET(self->centre)))
    return;

  StFrame frame = st_frame_picker_get_frame(self->picker);
  gboolean good = st_place_parse(gtk_editable_get_text(self->centre), &frame.centre);
  const char *advice = good ? NULL : _("Type a latitude and a longitude, such as 50.3675,-5.0545");

  frame.angle = gtk_spin_button_get_value(self->angle);
  st_widget_set_error(GTK_WIDGET(self->centre), advice);
  if (good) {
    st_frame_picker_set_frame(self->picker, frame, FALSE);
    cut_again(self);
    return;
  }
  st_ground_extractor_stop(self->extractor);
  st_label_show_text(self->fault, advice);
  gtk_widget_set_sensitive(self->import, FALSE);
  self->wanted = FALSE;
}

static void
show_table(StGroundDialog *self)
{
  StFrame frame = st_frame_picker_get_frame(self->picker);
  StScale scale = self->table_scale;

  st_field_show(self->width,
                st_length_text(st_scale_length(scale, frame.width, scale.unit, 2)).text);
  st_field_show(self->depth,
                st_length_text(st_scale_length(scale, frame.depth, scale.unit, 2)).text);
  st_field_show(self->scale, st_scale_text(scale).text);
}

static char *
resize(StGroundDialog *self, StFrame frame, StScale scale)
{
  const StValueType *side = st_element_field(&st_map_element, "width")->type;

  if (MIN(frame.width, frame.depth) < side->min || MAX(frame.width, frame.depth) > side->max)
    return g_strdup_printf(_("A table’s sides are %g to %g m of ground"), side->min, side->max);
  self->table_scale = scale;
  st_frame_picker_set_frame(self->picker, frame, FALSE);
  on_field_changed(self);
  return NULL;
}

static char *
store_side(GtkEditable *entry, const char *text, gpointer data)
{
  StGroundDialog *self = data;
  StFrame frame = st_frame_picker_get_frame(self->picker);

  if (!st_figure_read_metres(st_element_field(&st_map_element, "width"), text,
                             self->table_scale.unit, self->table_scale.metres_per_cm,
                             entry == self->width ? &frame.width : &frame.depth))
    return g_strdup(_("Type a length such as 150 cm, 60 in or 6 ft"));
  return resize(self, frame, self->table_scale);
}

/* The table keeps its size, so it covers other ground. */
static char *
store_scale(GtkEditable *entry, const char *text, gpointer data)
{
  StGroundDialog *self = data;
  StFrame frame = st_frame_picker_get_frame(self->picker);
  StScale scale = self->table_scale;

  if (!st_figure_read_scale(text, &scale))
    return g_strdup(st_scale_advice());

  double factor = scale.metres_per_cm / self->table_scale.metres_per_cm;

  frame.width = round(frame.width * factor * 100) / 100;
  frame.depth = round(frame.depth * factor * 100) / 100;

  char *advice = resize(self, frame, scale);

  if (!advice)
    show_table(self);
  return advice;
}

static void
on_target_chosen(StGroundDialog *self)
{
  if (!self->extractor)
    return;

  const StMap *map = map_of(self);
  gboolean placed = map && st_place_is_valid((StPlace){map->latitude, map->longitude});

  gtk_widget_set_sensitive(GTK_WIDGET(self->width), !map);
  gtk_widget_set_sensitive(GTK_WIDGET(self->depth), !map);
  gtk_widget_set_sensitive(GTK_WIDGET(self->scale), !map);
  gtk_widget_set_sensitive(GTK_WIDGET(self->centre), !placed);
  gtk_widget_set_sensitive(GTK_WIDGET(self->angle), !placed);
  st_terrain_choices_set(self->choices, self->geodata, rules_of(self));
  st_frame_picker_set_frame(self->picker, st_frame_suggest(self->geodata, map), placed);
  self->table_scale =
      map ? st_map_scale(map) : (StScale){ST_USUAL_METRES_PER_CM, st_settings_get_table_unit()};
  show_table(self);
  on_frame_moved(self);
}

static void
on_import(StGroundDialog *self)
{
  if (!st_fields_finish(GTK_WIDGET(self)))
    return;
  self->wanted = TRUE;
  if (st_ground_extractor_peek(self->extractor))
    on_cut(self, st_ground_extractor_peek(self->extractor));
}

static void
list_targets(StGroundDialog *self, StPage *page, gboolean fits)
{
  StSession *session = st_page_get_session(page);
  const char *targets[] = {_("A new scenario"), NULL};

  /* A side's view is only for looking. */
  if (session && !st_document_view(st_page_get_shown(page)) && !st_page_is_covered(page)) {
    st_page_flush(page);
    self->session = g_object_ref(session);
    targets[1] = st_document_title(st_session_get_document(session));
  }
  st_drop_down_set_items(self->target, targets, self->session ? 2 : 1, self->session && fits);
  gtk_widget_set_sensitive(GTK_WIDGET(self->target), self->session != NULL);
}

void
st_ground_dialog_show(GtkWindow *window, StPage *page, StGroundFile *file, StScenarioMade made)
{
  StGroundDialog *self = g_object_new(ST_TYPE_GROUND_DIALOG, "transient-for", window, NULL);
  g_autofree char *name = g_filename_display_basename(file->path);

  self->path = g_strdup(file->path);
  self->geodata = st_geodata_ref(file->geodata);
  self->usual_rules = st_ruleset_ref(file->rules);
  adw_window_title_set_subtitle(self->heading, name);
  if (file->problems->len > 0)
    self->file_warning = g_strdup(((const StProblem *)file->problems->pdata[0])->message);
  st_frame_picker_set_ground(self->picker, g_steal_pointer(&file->overview), file->rules);
  self->made = made;
  list_targets(self, page, file->completes_open_map);
  self->extractor = st_ground_extractor_new(self->geodata, on_cut, self);
  on_target_chosen(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->picker));
  gtk_window_present(GTK_WINDOW(self));
}

static void
st_ground_dialog_dispose(GObject *object)
{
  StGroundDialog *self = ST_GROUND_DIALOG(object);

  g_clear_pointer(&self->extractor, st_ground_extractor_free);
  g_clear_pointer(&self->path, g_free);
  g_clear_pointer(&self->geodata, st_geodata_unref);
  g_clear_pointer(&self->usual_rules, st_ruleset_unref);
  g_clear_pointer(&self->file_warning, g_free);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(st_ground_dialog_parent_class)->dispose(object);
}

static void
st_ground_dialog_class_init(StGroundDialogClass *class)
{
  G_OBJECT_CLASS(class)->dispose = st_ground_dialog_dispose;
  g_type_ensure(ST_TYPE_FRAME_PICKER);
  g_type_ensure(ST_TYPE_TERRAIN_CHOICES);
  ST_SET_TEMPLATE(class, "ground-dialog.ui");
  ST_BIND_CHILDREN(class, StGroundDialog, heading, picker, target, choices, centre, width, depth,
                   scale, angle, ground_size, fault, warning, taken, omitted, import, summary);
  ST_BIND_CALLBACKS(class, on_frame_moved, on_field_changed, on_target_chosen, on_import);
  st_dialog_class_init(GTK_WIDGET_CLASS(class));
}

static void
st_ground_dialog_init(StGroundDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  st_field_attach(self->width, store_side, self);
  st_field_attach(self->depth, store_side, self);
  st_field_attach(self->scale, store_scale, self);
  st_field_attach_spin(self->angle, NULL);
  st_drop_down_make_narrow(self->target);
}
