<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="procedures" extends="suppression">
  <mechanisms fire="procedure" melee="procedure" morale="procedure" rally="standard"/>
  <selection fire-groups="true"/>
  <melee pinned="-1" cover="-1" cover-from="2" quality="1" quality-lead="2" least="1" most="5" routed-fails="true"/>
  <scatter-die measured-from-gun="true"/>
  <unit-type id="rifle" traits="veteran" figures="10"/>
  <weapon-type id="grenades" traits="veteran"/>
  <constant id="save" name="Save" value="5" removed="false"/>
  <trait id="veteran" name="Veteran" default="0" length="false" removed="false"/>
  <track id="shock" name="Shock" start="0" least="0" most="9" harm="0.1" removed="false"/>
  <status id="shaken" name="Shaken" forbids="move" harm="0.2" without="when" removed="false"/>
  <status id="dazed" name="Dazed" when="unit.shock &gt; 3"/>
  <table id="harm" name="Harm" columns="1 4" columns-up-to="false" rows-up-to="false" removed="false">
    <row heading="1-3" cells="- 1"/>
    <row heading="4-6" cells="1 K"/>
    <result code="K" name="Kill">
      <roll id="die" dice="D6"/>
      <number id="twice" value="2 * die"/>
      <change track="unit.shock" by="1" when="die = 1"/>
      <change track="unit.shock" to="0" when="die = 6"/>
      <inflict status="shaken" on="unit" when="die = 2"/>
      <lift status="shaken" from="unit" when="die = 5"/>
      <reveal who="unit" when="die = 1"/>
      <place marker="smoke" at="unit" radius="2cm" when="die = 3"/>
      <remove marker="wire" at="aim" within="1cm" when="die = 4"/>
      <call procedure="saves" for="target" times="die" cap="2" when="die &gt; 4"/>
      <stop when="die = 6"/>
    </result>
  </table>
  <procedure id="saves">
    <roll id="saved" dice="3D6" needs="save+" keep="highest 2" reroll="1" explode="6" cap="1" fails-on="1" succeeds-on="6" count="6"/>
  </procedure>
  <procedure id="melee">
    <call procedure="standard-melee"/>
  </procedure>
  <procedure id="fire" name="Fire" removed="false">
    <require that="range at most reach" otherwise="{target} is too far." when="unit.fresh"/>
    <input id="bonus" name="Bonus" default="0"/>
    <number id="nerve" name="Nerve" value="unit.quality" least="1" most="6" when="unit.veteran">
      <modifier name="Shaken" times="1/2" when="unit.shaken"/>
    </number>
    <roll id="die" name="Die" dice="D6" by="target" public="true" when="nerve &gt; 0">
      <modifier by="bonus"/>
    </roll>
    <again from="die" when="die = 7"/>
    <lookup id="hits" name="Harm" table="harm" row="die" column="firepower" when="die &gt; 1">
      <modifier by="-1"/>
      <result code="#">
        <remove marker="smoke" at="target"/>
      </result>
    </lookup>
    <change track="unit.shock" by="1" when="die = 1"/>
    <change track="unit.shock" to="0" when="die = 6"/>
    <inflict status="shaken" on="unit" when="die = 2"/>
    <lift status="shaken" from="unit" when="die = 5"/>
    <reveal who="unit" when="die = 1"/>
    <place marker="smoke" at="unit" radius="2cm" when="die = 3"/>
    <remove marker="wire" at="aim" within="1cm" when="die = 4"/>
    <call procedure="saves" for="target" times="die" cap="2" when="die &gt; 4"/>
    <stop when="die = 6"/>
  </procedure>
  <action id="snipe" name="Snipe" target="enemy" cost="2" when="unit.veteran" sight="true" counts-as="attack" per-turn="1" reveals="false" procedure="saves" removed="false">
    <require that="range at most reach" otherwise="{target} is too far." when="unit.fresh"/>
    <input id="bonus" name="Bonus" default="0"/>
    <number id="nerve" name="Nerve" value="unit.quality" least="1" most="6" when="unit.veteran">
      <modifier name="Shaken" times="1/2" when="unit.shaken"/>
    </number>
    <roll id="die" name="Die" dice="D6" by="target" public="true" when="nerve &gt; 0">
      <modifier by="bonus"/>
    </roll>
    <again from="die" when="die = 7"/>
    <lookup id="hits" name="Harm" table="harm" row="die" column="firepower" when="die &gt; 1">
      <modifier by="-1"/>
      <result code="#">
        <remove marker="smoke" at="target"/>
      </result>
    </lookup>
    <change track="unit.shock" by="1" when="die = 1"/>
    <change track="unit.shock" to="0" when="die = 6"/>
    <inflict status="shaken" on="unit" when="die = 2"/>
    <lift status="shaken" from="unit" when="die = 5"/>
    <reveal who="unit" when="die = 1"/>
    <place marker="smoke" at="unit" radius="2cm" when="die = 3"/>
    <remove marker="wire" at="aim" within="1cm" when="die = 4"/>
    <call procedure="saves" for="target" times="die" cap="2" when="die &gt; 4"/>
    <stop when="die = 6"/>
  </action>
  <action id="screen" target="point" range="10cm" area="2cm" counts-as="nothing" procedure="saves"/>
  <action id="help" target="friend" counts-as="move" procedure="saves"/>
  <action id="rest" target="none" procedure="saves" without="when"/>
  <check id="nerves" name="Nerves" on="loss-nearby" when="unit.shaken" within="5cm" removed="false">
    <require that="range at most reach" otherwise="{target} is too far." when="unit.fresh"/>
    <input id="bonus" name="Bonus" default="0"/>
    <number id="nerve" name="Nerve" value="unit.quality" least="1" most="6" when="unit.veteran">
      <modifier name="Shaken" times="1/2" when="unit.shaken"/>
    </number>
    <roll id="die" name="Die" dice="D6" by="target" public="true" when="nerve &gt; 0">
      <modifier by="bonus"/>
    </roll>
    <again from="die" when="die = 7"/>
    <lookup id="hits" name="Harm" table="harm" row="die" column="firepower" when="die &gt; 1">
      <modifier by="-1"/>
      <result code="#">
        <remove marker="smoke" at="target"/>
      </result>
    </lookup>
    <change track="unit.shock" by="1" when="die = 1"/>
    <change track="unit.shock" to="0" when="die = 6"/>
    <inflict status="shaken" on="unit" when="die = 2"/>
    <lift status="shaken" from="unit" when="die = 5"/>
    <reveal who="unit" when="die = 1"/>
    <place marker="smoke" at="unit" radius="2cm" when="die = 3"/>
    <remove marker="wire" at="aim" within="1cm" when="die = 4"/>
    <call procedure="saves" for="target" times="die" cap="2" when="die &gt; 4"/>
    <stop when="die = 6"/>
  </check>
  <check id="mined" on="enters-marker" marker="mines" procedure="saves"/>
  <check id="shot-at" on="fired-at" procedure="saves"/>
  <check id="dawn" on="turn-start" procedure="saves" without="when"/>
  <check id="dusk" on="turn-end" procedure="saves"/>
  <check id="stumble" on="moved" procedure="saves"/>
</rules>
