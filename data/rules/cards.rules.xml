<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="cards" title="Cards" revision="1" extends="suppression">
  <description>A deck with a card for each platoon, overwatch, and one opposed D10 for a shot. Sandtable’s own.</description>
  <mechanisms sequence="deck" morale="procedure"/>
  <turn-limits moves="1" attacks="1"/>
  <reactions overwatch="1"/>
  <selection fire-groups="false"/>
  <unit-type id="anti-tank" armour-firepower="7"/>
  <unit-type id="field-gun" firepower="6" armour-firepower="8"/>
  <unit-type id="howitzer" firepower="6" armour-firepower="3" barrage="6"/>
  <unit-type id="tank" firepower="6" armour-firepower="8"/>
  <unit-type id="scout-car" armour-firepower="2"/>
  <unit-type id="battery" barrage="8"/>
  <weapon-type id="anti-tank" armour-firepower="6"/>
  <weapon-type id="grenades" firepower="6" armour-firepower="2"/>
  <table id="lead" name="Lead" columns="1-3 4-6 7+">
    <row cells="P R E"/>
    <result code="P" name="Pinned">
      <inflict status="pinned"/>
      <reveal/>
    </result>
    <result code="R" name="Routed">
      <inflict status="routed"/>
      <reveal/>
    </result>
    <result code="E" name="Eliminated">
      <inflict status="eliminated"/>
    </result>
  </table>
  <procedure id="fire" name="Fire">
    <input id="firepower" default="firepower"/>
    <require that="firepower > 0" otherwise="{unit} has no firepower against {target}."/>
    <roll id="attack" name="Attack" dice="D10" public="true">
      <modifier name="firepower" by="firepower"/>
    </roll>
    <roll id="defence" name="Defence" dice="D10" by="target" public="true">
      <modifier name="quality" by="target.quality"/>
      <modifier name="cover" by="target.cover"/>
    </roll>
    <lookup name="Lead" table="lead" column="attack - defence"/>
  </procedure>
  <procedure id="shell" name="Artillery">
    <number id="firepower" name="Firepower" value="firepower">
      <modifier name="later turn of fire" by="-2" when="later-turn"/>
      <modifier name="armour" by="-4" when="target.armoured"/>
    </number>
    <call procedure="fire"/>
  </procedure>
  <procedure id="rally" name="Rally">
    <require that="not unit.fresh" otherwise="{unit} is neither pinned nor routed."/>
    <roll id="rallies" name="Rally" dice="D10" needs="unit.quality + 2-"/>
    <change track="unit.status" by="-1" when="rallies"/>
  </procedure>
</rules>
