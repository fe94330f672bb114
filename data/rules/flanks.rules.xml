<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="flanks" title="Flanks" revision="1" extends="suppression">
  <description>The suppression rules with facing. Vehicles and guns are easier to harm from the flank and the rear, and a gun fires worse outside its front arc.</description>
  <procedure id="effect-table-shifts">
    <input id="shift" name="column shift"/>
    <number id="total" value="shift">
      <modifier name="cover" by="-target.cover" when="not target.armoured"/>
      <modifier name="cover or armour" by="min(-target.cover, rules.effect-table.armour)" when="target.armoured"/>
      <modifier name="pinned firer" by="rules.effect-table.pinned-firer" when="unit.pinned"/>
      <modifier name="high ground" by="rules.effect-table.high-ground" when="height > 0"/>
      <modifier name="leader" by="rules.effect-table.per-rating * unit.leader.rating"/>
      <modifier name="flank" by="1" when="target.flank"/>
      <modifier name="rear" by="2" when="target.rear"/>
      <modifier name="gun facing away" by="-1" when="not unit.vehicle and unit.angle > 45"/>
    </number>
  </procedure>
</rules>
