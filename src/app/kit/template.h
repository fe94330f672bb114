/* Ties a widget's class to its template in ui/. These belong in class_init, in this order. */
#pragma once

#include <gtk/gtk.h>

#define ST_SET_TEMPLATE(class, file)                                                               \
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),                             \
                                              "/org/sandtable/Sandtable/" file)

/* Each of these members of `Type` will point to the template's object with that id. */
#define ST_BIND_CHILDREN(class, Type, ...) ST_FOR_NAMES(ST_BIND_CHILD, class, Type, __VA_ARGS__)

/* The template may name each of these functions as a handler. */
#define ST_BIND_CALLBACKS(class, ...) ST_FOR_NAMES(ST_BIND_CALLBACK, class, , __VA_ARGS__)

#define ST_BIND_CHILD(class, Type, name)                                                           \
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), Type, name)
#define ST_BIND_CALLBACK(class, Type, name)                                                        \
  gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), name)

/* Calls `bind` for each name. A macro cannot call itself, so each step leaves the next one to a
 * further scan. There are scans for some forty names; more do not compile. */
#define ST_FOR_NAMES(...) ST_SCAN_27(ST_FIRST_NAME(__VA_ARGS__))
#define ST_FIRST_NAME(bind, class, Type, name, ...)                                                \
  bind(class, Type, name) __VA_OPT__(; ST_NEXT_NAME ST_LATER(bind, class, Type, __VA_ARGS__))
#define ST_NEXT_NAME() ST_FIRST_NAME
#define ST_LATER ()
#define ST_SCAN_27(...) ST_SCAN_9(ST_SCAN_9(ST_SCAN_9(__VA_ARGS__)))
#define ST_SCAN_9(...) ST_SCAN_3(ST_SCAN_3(ST_SCAN_3(__VA_ARGS__)))
#define ST_SCAN_3(...) ST_SCAN(ST_SCAN(ST_SCAN(__VA_ARGS__)))
#define ST_SCAN(...) __VA_ARGS__
