#include "app/print/print-dialog.h"

#include "app/kit/dialog-class.h"
#include "app/kit/dialogs.h"
#include "app/kit/fields.h"
#include "app/kit/file-chooser.h"
#include "app/kit/job.h"
#include "app/kit/settings.h"
#include "app/kit/template.h"
#include "app/kit/toast.h"
#include "app/kit/widgets.h"
#include "app/page/saving.h"
#include "app/print/print-request.h"
#include "app/print/printer.h"
#include "app/print/proof-view.h"
#include "model/relief.h"

#include <glib/gi18n.h>

/* Both are NULL for the umpire. */
typedef struct {
  const StSide *side;
  const StGroup *player;
} Reader;

struct _StPrintDialog {
  AdwWindow parent_instance;
  GtkDropDown *reader, *paper;
  GtkBox *kinds;
  GtkCheckButton *ticks[ST_N_SHEET_KINDS];
  GtkCheckButton *duplex, *poster, *save_ink;
  GtkWidget *board;
  GtkSpinButton *thickness;
  GtkLabel *advice;
  GtkStack *stack;
  GtkProgressBar *bar;
  AdwStatusPage *failure;
  StProofView *view;
  GtkWidget *print, *export;
  StPage *page;
  StPrintSource *source; /* NULL until the choices are filled in */
  GArray *readers;
  gboolean exporting_map; /* the large page, after the rest of the pack */
  StPrintRequest *making; /* the proof that is wanted; its task owns it */
  GCancellable *unwanted; /* that task's */
};

G_DEFINE_FINAL_TYPE(StPrintDialog, st_print_dialog, ADW_TYPE_WINDOW)

static Reader
chosen_reader(StPrintDialog *self)
{
  return g_array_index(self->readers, Reader, gtk_drop_down_get_selected(self->reader));
}

static StSheetKinds
ticked_kinds(StPrintDialog *self)
{
  StSheetKinds kinds = 0;

  for (int i = 0; i < ST_N_SHEET_KINDS; i++)
    if (gtk_check_button_get_active(self->ticks[i]))
      kinds |= st_sheet_kinds_named(i);
  return kinds;
}

static StSheetKinds
possible_kinds(StPrintDialog *self)
{
  const StMap *map = st_scenario_map(st_print_source_get_document(self->source)->scenario);

  return (ST_SHEETS_ALL | ST_SHEETS_PUBLISHED | (st_map_relief(map) ? ST_SHEETS_RELIEF : 0)) &
         ~(chosen_reader(self).side ? ST_SHEETS_OF_UMPIRE : 0);
}

static StPackOptions
chosen_options(StPrintDialog *self)
{
  const StGroup *player = chosen_reader(self).player;

  return (StPackOptions){
      .kinds = ticked_kinds(self) & possible_kinds(self),
      .paper = gtk_drop_down_get_selected(self->paper),
      .player = player ? player->id : NULL,
      .duplex = gtk_check_button_get_active(self->duplex),
      .poster = gtk_check_button_get_active(self->poster),
      .save_ink = gtk_check_button_get_active(self->save_ink),
      .thickness = {gtk_spin_button_get_value(self->thickness), ST_UNIT_MILLIMETRE}};
}

static StPrintRequest *
dup_request(StPrintDialog *self)
{
  StPackOptions options = chosen_options(self);

  return st_print_request_new(self->source, chosen_reader(self).side, &options);
}

static void
make_proof_in_thread(GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  GError *error = NULL;
  StProof *proof = st_print_request_dup_proof(request, &error);

  if (proof)
    g_task_return_pointer(task, proof, (GDestroyNotify)st_proof_unref);
  else
    g_task_return_error(task, error);
}

static void
on_proof_made(GObject *source, GAsyncResult *result, gpointer data)
{
  StPrintDialog *self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(StProof) proof = g_task_propagate_pointer(G_TASK(result), &error);
  g_autofree char *reason = error ? g_markup_escape_text(error->message, -1) : NULL;

  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  self->making = NULL;
  st_proof_view_set_proof(self->view, proof);
  adw_status_page_set_description(self->failure, reason);
  gtk_stack_set_visible_child_name(self->stack, proof ? "proof" : "failure");
  gtk_widget_set_sensitive(self->print, proof != NULL);
  gtk_widget_set_sensitive(self->export, proof != NULL);
}

static void
stop_making(StPrintDialog *self)
{
  if (self->making)
    st_progress_cancel(&self->making->progress);
  self->making = NULL;
  g_cancellable_cancel(self->unwanted);
  g_clear_object(&self->unwanted);
}

static gboolean
show_progress(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  StPrintDialog *self = ST_PRINT_DIALOG(widget);

  if (self->making)
    gtk_progress_bar_set_fraction(self->bar, st_progress_get_fraction(&self->making->progress));
  return self->making != NULL;
}

static void
show_choices(StPrintDialog *self, const StPackOptions *options)
{
  const char *reader =
      _("The umpire gets every side’s pages, each on paper of its own, to hand out.");

  if (chosen_reader(self).side)
    reader = _("These pages hold only what this side may know.");
  else if (options->kinds == ST_SHEETS_PUBLISHED)
    reader = _("The published card holds every side’s secrets.");

  g_autofree char *advice =
      g_strjoin(" ", reader,
                st_pack_has_separate_map(options)
                    ? _("The large map comes second, as a print job or a file of its own.")
                    : NULL,
                NULL);

  gtk_label_set_text(self->advice, advice);
  for (int i = 0; i < ST_N_SHEET_KINDS; i++)
    gtk_widget_set_visible(GTK_WIDGET(self->ticks[i]),
                           (possible_kinds(self) & st_sheet_kinds_named(i)) != 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->poster), (options->kinds & ST_SHEETS_MAP) != 0);
  gtk_widget_set_visible(self->board, (options->kinds & ST_SHEETS_RELIEF) != 0);
  gtk_stack_set_visible_child_name(self->stack, options->kinds ? "making" : "nothing");
  gtk_widget_set_sensitive(self->print, FALSE);
  gtk_widget_set_sensitive(self->export, options->kinds != 0);
}

static void
on_choice_changed(StPrintDialog *self)
{
  if (!self->source)
    return;

  StPackOptions options = chosen_options(self);

  stop_making(self);
  st_proof_view_set_proof(self->view, NULL);
  show_choices(self, &options);
  if (!options.kinds)
    return;

  self->unwanted = g_cancellable_new();

  /* It must not hold the dialog: GTK's timers for scrolling fail in one that outlives its window.
   */
  g_autoptr(GTask) task = g_task_new(NULL, self->unwanted, on_proof_made, self);

  self->making = dup_request(self);
  gtk_widget_add_tick_callback(GTK_WIDGET(self), show_progress, NULL, NULL);
  g_task_set_task_data(task, self->making, (GDestroyNotify)st_print_request_free);
  g_task_run_in_thread(task, make_proof_in_thread);
}

static void
on_tick(StPrintDialog *self)
{
  st_settings_set_sheets(ticked_kinds(self));
  on_choice_changed(self);
}

static void
add_ticks(StPrintDialog *self)
{
  const char *const labels[ST_N_SHEET_KINDS] = {
      _("Scenario card"),          _("Briefings and set-up"),
      _("Platoon records"),        _("Quick reference"),
      _("Counters and templates"), _("Game log"),
      _("Terrain list"),           _("Table map"),
      _("Published card"),         _("Relief in layers")};
  StSheetKinds kinds = st_settings_get_sheets();

  for (int i = 0; i < ST_N_SHEET_KINDS; i++) {
    self->ticks[i] = GTK_CHECK_BUTTON(gtk_check_button_new_with_label(labels[i]));
    gtk_check_button_set_active(self->ticks[i], (kinds & st_sheet_kinds_named(i)) != 0);
    ST_CONNECT(self->ticks[i], "toggled", on_tick, self);
    gtk_box_append(self->kinds, GTK_WIDGET(self->ticks[i]));
  }
}

static void
on_paper_changed(StPrintDialog *self)
{
  if (self->source)
    st_settings_set_paper(gtk_drop_down_get_selected(self->paper));
  on_choice_changed(self);
}

static void
on_print(StPrintDialog *self)
{
  StPackOptions options = chosen_options(self);

  st_print_proof(GTK_WINDOW(self), st_proof_view_get_proof(self->view), &options,
                 st_document_title(st_print_source_get_document(self->source)));
}

static gboolean
export_in_thread(gpointer request, StProgress *progress, GError **error)
{
  return st_print_request_export(request, progress, error);
}

static void ask_for_file(StPrintDialog *self, gboolean for_map);

static void
on_exported(GtkWidget *parent, gpointer request)
{
  g_autofree char *name = g_filename_display_basename(((StPrintRequest *)request)->path);
  g_autofree char *sentence = g_strdup_printf(_("Saved “%s”"), name);

  st_widget_toast(GTK_WIDGET(ST_PRINT_DIALOG(parent)->page), sentence);
  if (st_pack_has_separate_map(&((StPrintRequest *)request)->options))
    ask_for_file(ST_PRINT_DIALOG(parent), TRUE);
  else
    gtk_window_destroy(GTK_WINDOW(parent));
}

static void
on_path_chosen(GObject *owner, const char *path)
{
  StPrintDialog *self = ST_PRINT_DIALOG(owner);

  if (!gtk_widget_get_visible(GTK_WIDGET(self)) || !st_may_export_to(self->page, path))
    return;

  StPrintRequest *request = dup_request(self);

  request->path = g_strdup(path);
  if (self->exporting_map)
    request->options.kinds = ST_SHEETS_MAP;
  st_job_start(GTK_WIDGET(self),
               &(StJob){_("Exporting"), _("Could Not Export"), export_in_thread, on_exported,
                        request, (GDestroyNotify)st_print_request_free});
}

static const char *
name_kinds(StSheetKinds kinds)
{
  for (int i = 0; st_sheet_kind_names[i]; i++)
    if (kinds == st_sheet_kinds_named(i))
      return st_sheet_kind_names[i];
  return "pack";
}

static void
ask_for_file(StPrintDialog *self, gboolean for_map)
{
  const StDocument *document = st_page_get_document(self->page);
  Reader reader = chosen_reader(self);
  g_autofree char *detail =
      g_strjoin(" ",
                reader.player ? st_node_name(reader.player)
                : reader.side ? st_node_name(reader.side)
                              : _("Umpire"),
                name_kinds(for_map ? ST_SHEETS_MAP : chosen_options(self).kinds), NULL);
  g_autofree char *name = st_dup_file_name(document, detail, ".pdf");

  self->exporting_map = for_map;
  st_choose_file_to_save(GTK_WIDGET(self), for_map ? _("Export the Large Map") : _("Export as PDF"),
                         name, document->path, on_path_chosen, self);
}

static void
on_export(StPrintDialog *self)
{
  ask_for_file(self, FALSE);
}

static void
add_reader(StPrintDialog *self, GPtrArray *names, const StSide *side, const StGroup *player)
{
  Reader reader = {side, player};

  g_array_append_val(self->readers, reader);
  g_ptr_array_add(names,
                  player ? g_strdup_printf(_("%s: %s"), st_node_name(side), st_node_name(player))
                         : g_strdup(side ? st_node_name(side) : _("Umpire")));
}

static void
list_readers(StPrintDialog *self, const StDocument *document)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  StId viewer = st_document_view(document);

  if (!viewer)
    add_reader(self, names, NULL, NULL);
  ST_EACH(const StSide, side, document->scenario, st_side_element) {
    if (viewer && side->id != viewer)
      continue;
    add_reader(self, names, side, NULL);
    ST_EACH(const StGroup, player, side, st_player_element)
      add_reader(self, names, side, player);
  }
  st_drop_down_set_items(self->reader, (const char *const *)names->pdata, names->len, 0);
}

void
st_print_dialog_show(StPage *page)
{
  st_page_flush(page);

  const StDocument *shown = st_page_get_shown(page);

  if (st_problems_count(st_page_get_problems(page), ST_ERROR) > 0) {
    st_show_error(GTK_WIDGET(page), _("Fix the Errors First"),
                  _("Players could not set up from these sheets."),
                  st_document_view(shown) ? NULL : st_page_get_problems(page));
    return;
  }

  StPrintDialog *self = g_object_new(ST_TYPE_PRINT_DIALOG, "transient-for",
                                     gtk_widget_get_root(GTK_WIDGET(page)), NULL);
  StPrintSource *source = st_print_source_new(shown);

  self->page = g_object_ref(page);
  list_readers(self, st_print_source_get_document(source));
  gtk_drop_down_set_selected(self->paper, st_settings_get_paper());
  self->source = source;
  on_choice_changed(self);
  gtk_window_present(GTK_WINDOW(self));
}

static gboolean
turn_page(GtkWidget *widget, GVariant *pages, gpointer data)
{
  st_proof_view_turn(ST_PRINT_DIALOG(widget)->view, g_variant_get_int32(pages));
  return GDK_EVENT_STOP;
}

static void
st_print_dialog_dispose(GObject *object)
{
  StPrintDialog *self = ST_PRINT_DIALOG(object);

  stop_making(self);
  g_clear_pointer(&self->source, st_print_source_unref);
  g_clear_pointer(&self->readers, g_array_unref);
  g_clear_object(&self->page);
  G_OBJECT_CLASS(st_print_dialog_parent_class)->dispose(object);
}

static void
st_print_dialog_class_init(StPrintDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = st_print_dialog_dispose;
  g_type_ensure(ST_TYPE_PROOF_VIEW);
  ST_SET_TEMPLATE(class, "print-dialog.ui");
  ST_BIND_CHILDREN(class, StPrintDialog, reader, kinds, paper, duplex, poster, save_ink, board,
                   thickness, advice, stack, bar, failure, view, print, export);
  ST_BIND_CALLBACKS(class, on_choice_changed, on_paper_changed, on_print, on_export);
  st_dialog_class_init(widget_class);
}

static void
st_print_dialog_init(StPrintDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  /* Before the list of choices, which would scroll. */
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  for (int pages = -1; pages <= 1; pages += 2)
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new_with_arguments(
            gtk_keyval_trigger_new(pages < 0 ? GDK_KEY_Page_Up : GDK_KEY_Page_Down, 0),
            gtk_callback_action_new(turn_page, NULL, NULL), "i", pages));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  self->readers = g_array_new(FALSE, FALSE, sizeof(Reader));
  gtk_widget_init_template(GTK_WIDGET(self));
  st_drop_down_make_narrow(self->reader);
  st_field_attach_spin(self->thickness, C_("a thickness", "Auto"));
  add_ticks(self);
}
