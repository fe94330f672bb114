<?xml version="1.0" encoding="UTF-8"?>
<rules version="1" name="morschauser" title="Morschauser (Revised)" revision="1" extends="suppression">
  <description>Joseph Morschauser’s modern rules as revised: alternating turns, one die a shot, and a melee won by rolling high.</description>
  <mechanisms sequence="alternating" fire="to-hit" melee="roll-over" artillery="none" morale="none"/>
  <turn-limits moves="1" attacks="1"/>
  <hidden move-limit="9in"/>
  <sniper-result roll="1" squad="eliminated"/>
  <sniper-result roll="2" single="fresh" squad="fresh"/>
  <unit-type id="rifle" range="15in" move="9in"/>
  <unit-type id="machine-gun" range="15in" move="9in"/>
  <unit-type id="anti-tank" range="9in" move="9in"/>
  <unit-type id="mortar" range="18in" move="9in"/>
  <unit-type id="field-gun" range="36in" move="6in"/>
  <unit-type id="howitzer" range="24in" move="6in"/>
  <unit-type id="leader" range="4in" move="9in"/>
  <unit-type id="observer" range="4in" move="9in"/>
  <unit-type id="sniper" range="18in" move="9in"/>
  <unit-type id="tank" range="24in" move="9in" road-move="12in"/>
  <unit-type id="scout-car" range="15in" move="6in" road-move="18in"/>
  <unit-type id="truck" move="6in" road-move="18in"/>
  <unit-type id="half-track" range="15in" move="9in" road-move="15in"/>
  <weapon-type id="machine-gun" range="15in"/>
  <weapon-type id="anti-tank" range="9in"/>
  <weapon-type id="mortar" range="18in"/>
</rules>
