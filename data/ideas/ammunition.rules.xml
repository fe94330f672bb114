<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-ammunition" title="Ammunition" extends="suppression">
  <description>Each unit keeps a track. A shot may use up a point, and with none left it cannot fire.</description>
  <track id="ammunition" name="Ammunition" start="3" most="3" harm="-0.05"/>
  <status id="out-of-ammunition" name="Out of ammunition" forbids="fire" when="unit.ammunition = 0"/>
  <procedure id="fire" name="Fire">
    <call procedure="effect-table-fire"/>
    <roll id="waste" name="Waste" dice="D6" needs="2-"/>
    <change track="unit.ammunition" by="-1" when="waste"/>
  </procedure>
</rules>
