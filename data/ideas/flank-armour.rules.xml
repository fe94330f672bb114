<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-flank-armour" title="Flank armour" extends="suppression">
  <description>Guns and vehicles get numbers of their own. Armour counts for less from the flank and the rear.</description>
  <?chart target.angle unit.type=tank target.type=tank?>
  <trait id="armour" name="Armour"/>
  <trait id="penetration" name="Penetration"/>
  <unit-type id="tank" traits="armour=9 penetration=4"/>
  <unit-type id="scout-car" traits="armour=6 penetration=1"/>
  <unit-type id="half-track" traits="armour=5"/>
  <unit-type id="field-gun" traits="penetration=5"/>
  <unit-type id="howitzer" traits="penetration=3"/>
  <unit-type id="anti-tank" traits="penetration=5"/>
  <weapon-type id="anti-tank" traits="penetration=4"/>
  <procedure id="fire" name="Fire">
    <require that="firepower &gt; 0"/>
    <call procedure="effect-table-fire" when="not target.armoured"/>
    <stop when="not target.armoured"/>
    <roll id="shot" name="To penetrate" dice="D6" public="true">
      <modifier by="weapon.penetration"/>
      <modifier name="Flank" by="2" when="target.flank"/>
      <modifier name="Rear" by="3" when="target.rear"/>
    </roll>
    <inflict status="pinned" when="shot = target.armour"/>
    <inflict status="eliminated" when="shot &gt; target.armour"/>
  </procedure>
</rules>
