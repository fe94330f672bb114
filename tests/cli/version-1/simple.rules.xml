<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" extends="base.rules.xml">
  <mechanisms sequence="alternating" fire="to-hit" melee="roll-under" artillery="none" morale="none"/>
  <effect-table>
    <row roll="12" removed="true"/>
  </effect-table>
</rules>
