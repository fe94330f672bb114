<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable">
    <file>artillery-panel.ui</file>
    <file>chart-view.ui</file>
    <file>editor-page.ui</file>
    <file>export-dialog.ui</file>
    <file>figures-panel.ui</file>
    <file>forces-dialog.ui</file>
    <file>forces-panel.ui</file>
    <file>frame-picker.ui</file>
    <file>ground-dialog.ui</file>
    <file>help-window.ui</file>
    <file>inspector.ui</file>
    <file>job.ui</file>
    <file>map-view.ui</file>
    <file>measure-panel.ui</file>
    <file>new-scenario-dialog.ui</file>
    <file>recovery.ui</file>
    <file>replay-page.ui</file>
    <file>save-notice.ui</file>
    <file>share-dialog.ui</file>
    <file>shortcuts.ui</file>
    <file>side-luck.ui</file>
    <file>source-view.ui</file>
    <file>start-page.ui</file>
    <file>step-list.ui</file>
    <file>steps-panel.ui</file>
    <file>transport.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.sandtable.Sandtable.svg">icons/org.sandtable.Sandtable.svg</file>
  </gresource>
</gresources>
