<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.sandtable.Sandtable" path="/org/sandtable/Sandtable/">
    <key name="window-width" type="i">
      <range min="0" max="32767"/>
      <default>1360</default>
      <summary>The window’s width when it is not maximised</summary>
    </key>
    <key name="window-height" type="i">
      <range min="0" max="32767"/>
      <default>860</default>
      <summary>The window’s height when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="units" type="s">
      <choices>
        <choice value="scenario"/>
        <choice value="centimetres"/>
        <choice value="inches"/>
        <choice value="metres"/>
      </choices>
      <default>'scenario'</default>
      <summary>The unit of lengths on the table</summary>
      <description>The window shows places and distances in it, and reads a bare number in it. With scenario, each table has its own unit, as its sheets always do. Metres are of ground.</description>
    </key>
    <key name="paper" type="s">
      <choices>
        <choice value="locale"/>
        <choice value="a4"/>
        <choice value="letter"/>
        <choice value="a3"/>
      </choices>
      <default>'locale'</default>
      <summary>The paper last chosen for printing</summary>
    </key>
    <key name="sheets" type="as">
      <default>['card', 'briefings', 'platoon', 'rules']</default>
      <summary>The kinds of sheet last chosen for printing</summary>
    </key>
  </schema>
</schemalist>
