<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="satchel-charges" title="Satchel charges" extends="suppression">
  <description>Each rifle squad carries one charge, which harms all round it, the more so indoors.</description>
  <track id="charges" name="Charges" start="1" most="1" harm="-0.02"/>
  <action id="satchel" name="Throw the charge" target="point" range="8cm" area="3cm" when="unit.type = rifle and unit.charges over 0" reveals="true">
    <change track="unit.charges" by="-1"/>
    <roll id="blast" name="Blast" dice="2D6" public="true">
      <modifier name="Confined" by="2" when="target.terrain in (building, stone-building)"/>
    </roll>
    <inflict status="routed" when="blast at least 6"/>
    <inflict status="eliminated" when="blast at least 9"/>
  </action>
</rules>
