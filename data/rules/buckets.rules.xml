<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="buckets" title="Buckets of Dice" revision="1" extends="suppression">
  <description>A bag of chits, and handfuls of dice to hit, to wound and to save. Sandtable’s own, in a style that many club rules share.</description>
  <mechanisms sequence="bag"/>
  <turn-limits moves="1" attacks="1"/>
  <selection fire-groups="false"/>
  <unit-type id="rifle" firepower="8" figures="10"/>
  <unit-type id="machine-gun" firepower="10" figures="4"/>
  <unit-type id="anti-tank" firepower="2" armour-firepower="12" figures="3"/>
  <unit-type id="mortar" firepower="8" barrage="8" figures="4"/>
  <unit-type id="field-gun" firepower="12" armour-firepower="16" figures="5"/>
  <unit-type id="howitzer" firepower="14" armour-firepower="6" barrage="14" figures="6"/>
  <unit-type id="leader" firepower="2" figures="2"/>
  <unit-type id="observer" firepower="1" figures="2"/>
  <unit-type id="sniper" firepower="3" figures="1"/>
  <unit-type id="tank" firepower="12" armour-firepower="16" figures="5"/>
  <unit-type id="scout-car" firepower="8" armour-firepower="4" figures="3"/>
  <unit-type id="truck" figures="2"/>
  <unit-type id="half-track" firepower="8" figures="3"/>
  <unit-type id="battery" barrage="20"/>
  <weapon-type id="machine-gun" firepower="4"/>
  <weapon-type id="anti-tank" armour-firepower="10"/>
  <weapon-type id="mortar" firepower="3"/>
  <weapon-type id="grenades" firepower="14" armour-firepower="4"/>
  <constant id="to-hit" name="To hit" value="3"/>
  <constant id="to-wound" name="To wound" value="4"/>
  <constant id="to-save" name="To save" value="5"/>
  <procedure id="fire" name="Fire">
    <require that="firepower > 0" otherwise="{unit} has no firepower against {target}."/>
    <roll id="hits" name="To hit" dice="firepower D6" needs="to-hit+" public="true">
      <modifier name="long range" by="-1" when="range > reach / 2"/>
      <modifier name="cover" by="-1" when="cover > 0"/>
    </roll>
    <call procedure="casualties"/>
  </procedure>
  <procedure id="shell" name="Artillery">
    <roll id="hits" name="To hit" dice="firepower D6" needs="to-hit+" public="true">
      <modifier name="cover" by="-1" when="cover > 0"/>
      <modifier name="armour" times="1/4" when="target.armoured"/>
      <modifier name="later turn of fire" times="1/2" when="later-turn"/>
    </roll>
    <call procedure="casualties"/>
  </procedure>
  <procedure id="casualties" name="Casualties">
    <input id="hits" name="Hits"/>
    <roll id="wounds" name="To wound" dice="hits D6" needs="to-wound+" public="true"/>
    <roll id="saves" name="To save" dice="wounds D6" needs="to-save+" by="target" public="true"/>
    <number id="lost" name="Lost" value="wounds - saves"/>
    <number id="shattered" name="Shattered" value="lost at least target.figures / 2"/>
    <change track="target.figures" by="-lost"/>
    <change track="target.suppression" by="1" when="hits > 0"/>
    <stop when="not shattered or target.eliminated"/>
    <roll id="nerve" name="Morale check" dice="2D6" by="target" public="true">
      <modifier name="suppression" by="target.suppression"/>
    </roll>
    <inflict status="routed" when="nerve > target.quality + 4"/>
  </procedure>
</rules>
