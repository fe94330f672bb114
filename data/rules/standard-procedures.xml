<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="standard-procedures">
  <description>What the standard mechanisms do. Every ruleset has these without extending them. A rules file may call any, or copy one and change it.</description>
  <!-- Its columns and rows are those of the ruleset's effect-table. -->
  <table id="effect-table">
    <result code="E">
      <reveal/>
      <inflict status="eliminated"/>
    </result>
    <result code="#">
      <reveal when="amount > 0"/>
      <change track="target.figures" by="-amount / rules.effect-table.suppression-per-figure" when="target.counts-figures"/>
      <change track="target.suppression" by="amount" when="rules.mechanisms.morale is not none"/>
    </result>
  </table>
  <procedure id="standard-thresholds">
    <number id="steadiness" value="unit.quality + unit.leader.rating"/>
    <inflict status="pinned" on="unit" when="unit.suppression > rules.suppression.pin-factor * steadiness"/>
    <inflict status="routed" on="unit" when="unit.suppression > rules.suppression.rout-factor * steadiness"/>
  </procedure>
  <!-- The columns for direct fire, as effect-table-shifts.total. -->
  <procedure id="effect-table-shifts">
    <input id="shift" name="column shift"/>
    <number id="total" value="shift">
      <modifier name="cover" by="-target.cover" when="not target.armoured"/>
      <modifier name="cover or armour" by="min(-target.cover, rules.effect-table.armour)" when="target.armoured"/>
      <modifier name="pinned firer" by="rules.effect-table.pinned-firer" when="unit.pinned"/>
      <modifier name="high ground" by="rules.effect-table.high-ground" when="height > 0"/>
      <modifier name="leader" by="rules.effect-table.per-rating * unit.leader.rating"/>
    </number>
  </procedure>
  <procedure id="effect-table-fire" name="Fire">
    <input id="firepower" name="firepower" default="firepower"/>
    <input id="roll-modifier" name="modifier to the roll"/>
    <require that="firepower > 0" otherwise="{unit} has no firepower against {target}."/>
    <call procedure="effect-table-shifts"/>
    <roll id="attack" name="Dice" dice="2D6 + roll-modifier" public="true"/>
    <lookup table="effect-table" row="attack" column="firepower">
      <modifier by="effect-table-shifts.total"/>
    </lookup>
  </procedure>
  <procedure id="effect-table-shell" name="Artillery">
    <input id="shift" name="column shift"/>
    <roll id="attack" name="Dice" dice="2D6" public="true">
      <modifier name="first turn of fire" by="rules.barrage.first-roll" when="not ranging and not later-turn"/>
    </roll>
    <lookup table="effect-table" row="attack" column="firepower">
      <modifier by="shift"/>
      <modifier name="cover" by="-target.cover" when="not target.armoured"/>
      <modifier name="cover or armour" by="min(-target.cover, rules.effect-table.armour)" when="target.armoured"/>
      <modifier name="later turn of fire" by="rules.barrage.later-shift" when="later-turn"/>
    </lookup>
  </procedure>
  <procedure id="to-hit-fire" name="Fire">
    <roll id="hit" name="To hit" dice="D6" needs="hits-on" public="true"/>
    <!-- One die could never show a sniper number, so a second is rolled for that alone. -->
    <roll id="sniper-die" name="For the sniper" dice="D6" public="true" when="sniper-watches"/>
    <reveal when="hit"/>
    <inflict status="eliminated" when="hit"/>
  </procedure>
  <!-- How many faces succeed for a unit, as melee-power.faces. -->
  <procedure id="melee-power">
    <input id="attacks"/>
    <number id="felt" value="rules.mechanisms.morale is not none and unit.melee-power > 0"/>
    <number id="faces" value="unit.melee-power" least="min(unit.melee-power, rules.melee.least)" most="max(unit.melee-power, if(rules.melee.most > 0, rules.melee.most, 6))">
      <modifier name="pinned" by="rules.melee.pinned" when="felt and unit.pinned"/>
      <modifier name="target in cover" by="rules.melee.cover" when="felt and attacks and target.cover at least rules.melee.cover-from"/>
      <modifier name="better quality" by="rules.melee.quality" when="felt and unit.quality - target.quality at least rules.melee.quality-lead"/>
    </number>
    <number id="faces" value="0" when="felt and unit.routed and rules.melee.routed-fails"/>
  </procedure>
  <procedure id="standard-melee" name="Melee">
    <require that="unit.melee-power > 0" otherwise="{unit} has no melee power."/>
    <number id="under" value="rules.mechanisms.melee is roll-under"/>
    <number id="attacks" value="true"/>
    <call procedure="melee-power"/>
    <number id="ours" value="melee-power.faces"/>
    <number id="attacks" value="false"/>
    <call procedure="melee-power" for="target"/>
    <number id="theirs" value="melee-power.faces"/>
    <stop when="ours + theirs = 0"/>
    <roll id="attack" name="Attacker" dice="D6" needs="ours-" public="true" when="under"/>
    <roll id="attack" name="Attacker" dice="D6" needs="7 - ours+" public="true" when="not under"/>
    <roll id="defence" name="Defender" dice="D6" needs="theirs-" by="target" public="true" when="under"/>
    <roll id="defence" name="Defender" dice="D6" needs="7 - theirs+" by="target" public="true" when="not under"/>
    <again from="attack" when="not attack and not defence"/>
    <inflict status="eliminated" on="unit" when="defence"/>
    <inflict status="eliminated" when="attack"/>
  </procedure>
  <!-- One step of a rally. When it brings the suppression to 0, nothing carries over. -->
  <procedure id="shed-suppression">
    <input id="points"/>
    <change track="unit.suppression" to="unit.suppression - max(points, 0)"/>
    <number id="cleared" value="unit.suppression = 0"/>
    <change track="unit.suppression" to="rules.suppression.recovery-factor * unit.quality" when="cleared and unit.routed"/>
    <change track="unit.status" by="-1" when="cleared"/>
  </procedure>
  <procedure id="standard-rally" name="Rally">
    <require that="unit.suppression > 0 or not unit.fresh" otherwise="{unit} has no suppression to rally from."/>
    <number id="points" name="Leader’s rating" value="unit.leader.rating"/>
    <call procedure="shed-suppression"/>
    <stop when="shed-suppression.cleared and (unit.fresh or not rules.suppression.second-step-after-rout)"/>
    <roll id="die" name="Dice" dice="D6"/>
    <number id="points" name="Points removed" value="-die" least="0">
      <modifier name="quality" by="unit.quality"/>
      <modifier name="leader’s quality" by="unit.leader.quality"/>
    </number>
    <call procedure="shed-suppression"/>
  </procedure>
  <procedure id="standard-spot" name="Spot">
    <number id="automatic" value="range at most rules.spotting.automatic"/>
    <lookup id="band" table="spotting" column="range"/>
    <number id="needed" name="Highest roll that spots" value="band" when="not automatic">
      <modifier name="cover" by="-target.cover * rules.spotting.per-cover"/>
    </number>
    <require that="automatic or needed > 0" otherwise="{unit} cannot spot {target} from {range} in that cover."/>
    <roll id="seen" name="Dice" dice="D6" needs="needed-" when="not automatic"/>
    <reveal when="automatic or seen"/>
  </procedure>
</rules>
