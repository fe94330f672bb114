/* Shared by the editor page's two halves: editor-page.c shows and editor-actions.c acts. */
#pragma once

#include "app/canvas/map-view.h"
#include "app/editor/editor-page.h"
#include "app/editor/inspector/inspector.h"
#include "app/editor/tool-input.h"

struct _StEditorPage {
  StPage parent_instance;
  StMapView *map_view;
  GtkWidget *tools, *details, *problems_box;
  GtkGrid *palette, *markers, *annotations;
  AdwBin *measure;
  GtkPaned *split;
  GtkMenuButton *layers;
  AdwBin *forces;
  StInspector *inspector;
  GtkListBox *problems;

  GtkWidget *brush;
  GtkSpinButton *brush_width, *brush_height;
  StSession *session;
  GSimpleActionGroup *actions;
  StToolState tool_state;
  StRuleset *palette_rules;
  StPosition *preview; /* of the side's view, while that is shown */
};

/* The "editor." actions. */
void st_editor_page_add_actions(StEditorPage *self);
void st_editor_page_enable_actions(StEditorPage *self, gboolean enabled);

/* After a change of tool, of its mode or of the view. */
void st_editor_page_show_tool(StEditorPage *self);

extern const StSaver st_editor_saver;
