<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sandtable/Sandtable/manual">
    <file>README.md</file>
    <file>docs/architecture.md</file>
    <file>docs/command-line.md</file>
    <file>docs/editor.md</file>
    <file>docs/effect-table.md</file>
    <file>docs/file-formats.md</file>
    <file>docs/forces.md</file>
    <file>docs/importing.md</file>
    <file>docs/installing.md</file>
    <file>docs/lab.md</file>
    <file>docs/limits.md</file>
    <file>docs/measuring.md</file>
    <file>docs/performance.md</file>
    <file>docs/recording.md</file>
    <file>docs/referee.md</file>
    <file>docs/replay.md</file>
    <file>docs/rules.md</file>
    <file>docs/source-and-drafts.md</file>
    <file>docs/spreadsheets.md</file>
    <file>docs/writing-rules.md</file>
    <file>docs/images/editor.png</file>
    <file>docs/images/replay.png</file>
  </gresource>
</gresources>
