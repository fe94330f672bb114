<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-steadying" title="Steady a friend" extends="suppression">
  <description>A new order aimed at a friend: a leader spends his turn to take suppression off him.</description>
  <?chart unit.quality target.status=pinned?>
  <constant id="steadying-dice" name="Dice for steadying" value="3"/>
  <action id="steady" name="Steady" target="friend" when="unit.leader" range="5cm">
    <roll id="calm" name="Calm" dice="steadying-dice D6" needs="unit.quality-"/>
    <change track="target.suppression" by="-calm"/>
    <lift status="pinned" from="target" when="calm &gt; 2"/>
  </action>
</rules>
