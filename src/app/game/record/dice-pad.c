#include "app/game/record/dice-pad.h"

#include "app/game/record/buttons.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"

#include <glib/gi18n.h>

enum {
  MOST_DICE_SHOWN = 10,
  MOST_NUMBER_BUTTONS = 20,
  BUTTONS_IN_ROW = 5,
  MOST_FACES_BY_KEY = 10 /* a D10 shows 0 for 10 */
};

struct _StDicePad {
  GtkBox parent_instance;
  GtkLabel *title, *request;
  GtkWidget *roll, *faces, *picks, *scatter, *bearing, *number;
  GtkGrid *numbers;
  StRecording *recording;
};

G_DEFINE_FINAL_TYPE(StDicePad, st_dice_pad, GTK_TYPE_BOX)

static StDicePrompt *
open_prompt(StDicePad *self)
{
  const StRecorder *recorder = st_recording_get_live(self->recording);

  return recorder && st_recorder_waits_for(recorder) == ST_WAIT_DICE ? recorder->prompt : NULL;
}

static void
show_roll(StDicePad *self, const StDicePrompt *prompt)
{
  StInts roll = st_dice_prompt_dup_roll(prompt);
  guint typed = 0;

  while (typed < roll.n && roll.items[typed] > 0)
    typed++;
  for (guint i = typed / MOST_DICE_SHOWN * MOST_DICE_SHOWN, end = i + MOST_DICE_SHOWN;
       i < MIN(roll.n, end); i++)
    gtk_box_append(
        GTK_BOX(self->roll),
        st_die_picture_new(MAX(st_dice_prompt_question(prompt)->faces, ST_D6), roll.items[i], 24));
  g_free(roll.items);
}

/* In place of the pips, for a die of more than six faces. */
static void
show_numbers(StDicePad *self, int faces)
{
  int face = 1;

  gtk_widget_set_visible(GTK_WIDGET(self->numbers), faces > ST_D6 && faces <= MOST_NUMBER_BUTTONS);
  gtk_widget_set_visible(self->number, faces > MOST_FACES_BY_KEY);
  for (ST_WIDGETS_IN(button, GTK_WIDGET(self->numbers)))
    gtk_widget_set_visible(button, face++ <= faces);
}

static void
update(StDicePad *self)
{
  const StDicePrompt *prompt = open_prompt(self);

  gtk_widget_set_visible(GTK_WIDGET(self), prompt != NULL);
  st_widget_remove_children(self->roll);
  st_widget_remove_children(self->picks);

  g_autofree char *request = prompt ? st_dice_prompt_dup_request(prompt) : NULL;

  gtk_label_set_text(self->title, prompt ? st_recording_get_live(self->recording)->title : NULL);
  gtk_label_set_text(self->request, request);
  if (!prompt)
    return;

  const StDiceQuestion *open = st_dice_prompt_question(prompt);
  gboolean scatter = open->purpose == ST_ROLL_CROSSHAIRS, pick = open->purpose == ST_ROLL_PICK;
  int face = 1;

  gtk_widget_set_visible(self->scatter, scatter);
  gtk_widget_set_visible(self->picks, pick);
  gtk_widget_set_visible(self->faces, !scatter && !pick && open->faces <= ST_D6);
  show_numbers(self, scatter || pick ? 0 : open->faces);
  gtk_widget_set_visible(self->roll, !scatter && !pick);
  if (!scatter)
    gtk_editable_set_text(GTK_EDITABLE(self->bearing), "");
  if (!scatter && !pick)
    show_roll(self, prompt);
  for (ST_WIDGETS_IN(button, self->faces))
    gtk_widget_set_sensitive(button, face++ <= open->faces);
  for (guint i = 0; i < open->among.n; i++)
    gtk_box_append(GTK_BOX(self->picks),
                   st_action_button_new(st_dice_prompt_name(prompt, open->among.items[i]),
                                        "record.answer", g_variant_new_int32((int)i + 1)));
}

static void
on_bearing(StDicePad *self)
{
  StDicePrompt *prompt = open_prompt(self);
  gint64 bearing;
  gboolean good = g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(self->bearing)), 10,
                                           0, 360, &bearing, NULL);

  st_widget_set_error(self->bearing, good ? NULL : _("Type a bearing from 0 to 360"));
  if (!good || !prompt || !st_dice_prompt_answer_scatter(prompt, (int)bearing))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(st_recording_get_page(self->recording))));
  st_recording_go_on(self->recording);
}

static void
on_number(StDicePad *self)
{
  StDicePrompt *prompt = open_prompt(self);
  int faces = prompt ? st_dice_prompt_question(prompt)->faces : 1;
  g_autofree char *advice = g_strdup_printf(_("Type a number from 1 to %d"), faces);
  gint64 face;
  gboolean good = g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(self->number)), 10, 1,
                                           faces, &face, NULL);

  st_widget_set_error(self->number, good ? NULL : advice);
  if (!good || !prompt || !st_dice_prompt_answer(prompt, (int)face))
    return;
  gtk_editable_set_text(GTK_EDITABLE(self->number), "");
  gtk_widget_grab_focus(GTK_WIDGET(st_page_get_canvas(st_recording_get_page(self->recording))));
  st_recording_go_on(self->recording);
}

gboolean
st_dice_pad_type(StDicePad *self, int digit)
{
  const StDicePrompt *prompt = open_prompt(self);
  const StDiceQuestion *open = prompt ? st_dice_prompt_question(prompt) : NULL;
  GtkWidget *entry = open && open->purpose == ST_ROLL_CROSSHAIRS ? self->bearing
                     : gtk_widget_get_visible(self->number)      ? self->number
                                                                 : NULL;

  if (open && entry) {
    gtk_editable_set_text(GTK_EDITABLE(entry), (char[]){(char)('0' + digit), '\0'});
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(entry));
    gtk_editable_set_position(GTK_EDITABLE(entry), -1);
  } else if (open) {
    gtk_widget_activate_action(GTK_WIDGET(self), "record.answer", "i",
                               digit > 0 ? digit : MOST_FACES_BY_KEY);
  }
  return prompt != NULL;
}

GtkWidget *
st_dice_pad_new(StRecording *recording)
{
  StDicePad *self = g_object_new(ST_TYPE_DICE_PAD, "visible", FALSE, NULL);

  self->recording = recording;
  ST_CONNECT(recording, "changed", update, self);
  return GTK_WIDGET(self);
}

static void
st_dice_pad_class_init(StDicePadClass *class)
{
  ST_SET_TEMPLATE(class, "dice-pad.ui");
  ST_BIND_CHILDREN(class, StDicePad, title, request, roll, faces, picks, scatter, bearing, number,
                   numbers);
  ST_BIND_CALLBACKS(class, on_bearing, on_number);
}

static void
st_dice_pad_init(StDicePad *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int face = 1; face <= MOST_NUMBER_BUTTONS; face++) {
    g_autofree char *name = g_strdup_printf(_("Rolled %d"), face);
    g_autofree char *label = g_strdup_printf("%d", face);
    GtkWidget *button = st_action_button_new(label, "record.answer", g_variant_new_int32(face));

    gtk_widget_set_tooltip_text(button, name);
    gtk_grid_attach(self->numbers, button, (face - 1) % BUTTONS_IN_ROW, (face - 1) / BUTTONS_IN_ROW,
                    1, 1);
    if (face <= ST_D6)
      gtk_box_append(GTK_BOX(self->faces), st_die_button_new(face, name, "record.answer"));
  }
}
