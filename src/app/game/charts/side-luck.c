#include "app/game/charts/side-luck.h"

#include "app/game/charts/game-chart-view.h"
#include "app/kit/labels.h"
#include "app/kit/template.h"
#include "app/kit/widgets.h"
#include "review/luck-words.h"

#include <glib/gi18n.h>

enum {
  SWINGS = 3
};

struct _StSideLuck {
  GtkBox parent_instance;
  GtkLabel *heading, *damage, *dice;
  GtkBox *damage_charts, *dice_charts, *swing_list;
  GtkWidget *swing_group, *charts[ST_N_GAME_CHARTS], *swing_buttons[SWINGS];
  StDamageTally swings[SWINGS];
  StGameStatistics *source; /* its charts keep it alive */
  guint side;
};

G_DEFINE_FINAL_TYPE(StSideLuck, st_side_luck, GTK_TYPE_BOX)

static void
go_to_swing(StSideLuck *self, GtkWidget *button)
{
  for (guint i = 0; i < SWINGS; i++)
    if (self->swing_buttons[i] == button)
      st_game_session_go_to(st_game_statistics_get_session(self->source), self->swings[i].step);
}

GtkWidget *
st_side_luck_new(StGameStatistics *source, guint side)
{
  StSideLuck *self = g_object_new(ST_TYPE_SIDE_LUCK, NULL);

  self->source = source;
  self->side = side;
  for (StGameChart which = ST_FIRST_LUCK_CHART; which < ST_N_GAME_CHARTS; which++) {
    self->charts[which] = st_game_chart_view_new(source, which, side);
    gtk_box_append(which == ST_GAME_CHART_DAMAGE ? self->damage_charts : self->dice_charts,
                   self->charts[which]);
  }
  for (guint i = 0; i < SWINGS; i++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "css-classes",
                                    ST_WORDS("body"), NULL);

    self->swing_buttons[i] = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
    g_signal_connect_swapped(self->swing_buttons[i], "clicked", G_CALLBACK(go_to_swing), self);
    gtk_box_append(self->swing_list, self->swing_buttons[i]);
  }
  return GTK_WIDGET(self);
}

/* They are of the whole game, so that going to one leaves the others in the list. */
static void
show_swings(StSideLuck *self, const StLuck *luck)
{
  guint n = st_luck_find_swings(luck, G_MAXUINT, self->swings, SWINGS);

  gtk_widget_set_visible(self->swing_group, n > 0);
  for (guint i = 0; i < SWINGS; i++) {
    GtkWidget *button = self->swing_buttons[i];
    g_autofree char *text = i < n ? st_swing_dup_text(&self->swings[i]) : g_strdup("");

    gtk_widget_set_visible(button, i < n);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
    st_set_accessible_label(button, text);
  }
}

void
st_side_luck_show(GtkWidget *widget, const StStatistics *statistics, guint step, gboolean recounted)
{
  StSideLuck *self = ST_SIDE_LUCK(widget);
  const StLuck *luck = statistics->luck->pdata[self->side];
  g_autofree char *heading = st_luck_dup_heading(statistics, self->side, step);
  g_autofree char *damage = st_luck_dup_damage_text(luck, step);
  g_autofree char *dice = st_luck_dup_dice_text(luck, step);

  gtk_label_set_text(self->heading, heading);
  st_label_show_text(self->damage, damage);
  gtk_label_set_text(self->dice, dice);
  for (StGameChart which = ST_FIRST_LUCK_CHART; which < ST_N_GAME_CHARTS; which++)
    st_game_chart_view_show(self->charts[which], statistics, step, recounted);
  if (recounted)
    show_swings(self, luck);
}

static void
st_side_luck_class_init(StSideLuckClass *class)
{
  ST_SET_TEMPLATE(class, "side-luck.ui");
  ST_BIND_CHILDREN(class, StSideLuck, heading, damage, dice, damage_charts, dice_charts,
                   swing_group, swing_list);
}

static void
st_side_luck_init(StSideLuck *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
