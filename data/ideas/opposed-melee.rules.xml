<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-opposed-melee" title="Opposed rolls" extends="suppression">
  <description>Both sides of a melee roll and add their quality. The loser routs, or falls if it is far behind.</description>
  <procedure id="melee" name="Melee">
    <require that="unit.melee-power &gt; 0"/>
    <roll id="attack" name="Attacker" dice="D6 + unit.quality" public="true"/>
    <roll id="defence" name="Defender" dice="D6 + target.quality" by="target" public="true"/>
    <again from="attack" when="attack = defence"/>
    <inflict status="routed" when="attack &gt; defence"/>
    <inflict status="eliminated" when="attack &gt; defence + 2"/>
    <inflict status="routed" on="unit" when="defence &gt; attack"/>
    <inflict status="eliminated" on="unit" when="defence &gt; attack + 2"/>
  </procedure>
</rules>
