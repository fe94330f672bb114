<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="suppression-draft" title="Suppression (Draft)" revision="1" extends="suppression">
  <description>The suppression rules before their playtest: up to four rolls for a shot, which leave elite units almost untouched. Only their outline is known, so every figure is Sandtable’s own.</description>
  <mechanisms morale="procedure"/>
  <scatter-die area-length="5cm" area-width="5cm" measured-from-gun="true"/>
  <procedure id="fire" name="Fire">
    <require that="firepower > 0" otherwise="{unit} has no firepower against {target}."/>
    <call procedure="effect-table-shifts"/>
    <roll id="attack" name="Attack" dice="2D6" public="true"/>
    <lookup table="effect-table" row="attack" column="firepower">
      <modifier by="effect-table-shifts.total"/>
      <result code="#" name="a hit">
        <call procedure="hit" for="target"/>
      </result>
    </lookup>
  </procedure>
  <procedure id="shell" name="Artillery">
    <input id="shift"/>
    <roll id="attack" name="Attack" dice="2D6" public="true">
      <modifier name="first turn of fire" by="rules.barrage.first-roll" when="not ranging and not later-turn"/>
    </roll>
    <lookup table="effect-table" row="attack" column="firepower">
      <modifier by="shift"/>
      <modifier name="cover" by="-target.cover" when="not target.armoured"/>
      <modifier name="cover or armour" by="min(-target.cover, rules.effect-table.armour)" when="target.armoured"/>
      <modifier name="later turn of fire" by="rules.barrage.later-shift" when="later-turn"/>
      <result code="#" name="a hit">
        <call procedure="hit" for="target"/>
      </result>
    </lookup>
  </procedure>
  <procedure id="hit" name="A hit">
    <reveal who="unit"/>
    <roll id="effect" name="Effect" dice="D6" by="target" public="true"/>
    <stop when="effect at most 2"/>
    <roll id="check" name="Morale check" dice="D6">
      <modifier name="heavy hit" by="1" when="effect = 6"/>
      <modifier name="leader" by="-unit.leader.rating"/>
    </roll>
    <stop when="check at most unit.quality"/>
    <change track="unit.suppression" by="1"/>
    <roll id="break" name="Break test" dice="D6">
      <modifier name="suppression" by="unit.suppression"/>
      <modifier name="leader" by="-unit.leader.rating"/>
    </roll>
    <change track="unit.status" by="1" when="break > unit.quality and not unit.routed"/>
  </procedure>
</rules>
