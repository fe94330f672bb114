#include "app/kit/labels.h"

GtkWidget *
st_wrapped_label_new(const char *text)
{
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);
}

GtkWidget *
st_heading_label_new(const char *text)
{
  GtkWidget *label = st_wrapped_label_new(text);

  gtk_widget_add_css_class(label, "heading");
  return label;
}

void
st_label_show_text(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}
