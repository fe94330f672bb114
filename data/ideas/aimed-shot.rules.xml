<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-aimed-shot" title="Aimed shot" extends="suppression">
  <description>A new order for snipers who keep still: one die, rolled again if it misses.</description>
  <action id="aimed-shot" name="Aimed shot" target="enemy" cost="2" when="unit.type = sniper" range="60cm" reveals="false">
    <require that="not unit.moved and not target.armoured"/>
    <roll id="hit" name="To hit" dice="D6" needs="5+" reroll="failures">
      <modifier name="Cover" by="-1" when="target.cover &gt; 0"/>
    </roll>
    <inflict status="pinned" when="hit"/>
    <inflict status="eliminated" when="hit and target.single"/>
  </action>
</rules>
