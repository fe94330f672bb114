<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-saving-throws" title="Saving throws" extends="suppression">
  <description>A handful of dice to hit, and then the target saves. Cover makes the save easier.</description>
  <procedure id="fire" name="Fire">
    <require that="firepower &gt; 0"/>
    <roll id="hits" name="To hit" dice="2 * firepower D6" needs="4+" public="true"/>
    <roll id="saves" name="Saves" dice="hits D6" needs="5+" fails-on="1" by="target">
      <modifier name="Cover" by="target.cover"/>
    </roll>
    <change track="target.suppression" by="3 * (hits - saves)"/>
    <inflict status="eliminated" when="hits - saves &gt; 3"/>
  </procedure>
</rules>
