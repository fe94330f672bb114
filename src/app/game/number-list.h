/* A list of any length whose rows stand for rising numbers, such as steps. Rows are equally high,
 * and only those in sight are filled in, so its length costs nothing.
 *
 * It emits "chosen" with the number when the user selects a row, and "opened" when he activates it.
 */
#pragma once

#include "app/game/list-row.h"

#include <adwaita.h>

#define ST_TYPE_NUMBER_LIST (st_number_list_get_type())
G_DECLARE_FINAL_TYPE(StNumberList, st_number_list, ST, NUMBER_LIST, AdwBin)

typedef void (*StRowFiller)(gpointer data, guint number, StRowContent *content);

/* `name` is for screen readers. With `single_click`, one click opens a row. */
void st_number_list_set_up(StNumberList *self, const char *name, gboolean single_click,
                           StRowFiller fill, gpointer data);

/* Of guint. Change it, then call st_number_list_changed() with how many at its start are as they
 * were. */
GArray *st_number_list_get_numbers(StNumberList *self);
void st_number_list_changed(StNumberList *self, guint kept);
/* The rows' contents are out of date. */
void st_number_list_refill(StNumberList *self);

/* Selects that number's row if there is one, without emitting, and scrolls to its place. */
void st_number_list_show(StNumberList *self, guint number);
