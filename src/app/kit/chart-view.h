/* Shows a chart, as high as suits its width. Pointing at it reads its values off, and so do the
 * arrow keys. A click or Enter emits "category-chosen" with the category's index, a guint. */
#pragma once

#include "draw/chart.h"

#include <gtk/gtk.h>

#define ST_TYPE_CHART_VIEW (st_chart_view_get_type())
G_DECLARE_FINAL_TYPE(StChartView, st_chart_view, ST, CHART_VIEW, GtkWidget)

/* Both take the chart, which may be NULL. */
GtkWidget *st_chart_view_new(StChart *chart);
void st_chart_view_set_chart(StChartView *self, StChart *chart);

/* As in StChart. */
void st_chart_view_set_cursor(StChartView *self, double cursor);
