<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="idea-exploding-dice" title="Exploding dice" extends="suppression">
  <description>Each six earns another die, so even weak fire may do great harm.</description>
  <procedure id="fire" name="Fire">
    <require that="firepower &gt; 0"/>
    <roll id="hits" name="To hit" dice="firepower D6" needs="4+" explode="6" cap="2" succeeds-on="6" public="true">
      <modifier name="Cover" by="-target.cover"/>
    </roll>
    <change track="target.suppression" by="3 * hits"/>
    <inflict status="eliminated" when="hits &gt; 3"/>
  </procedure>
</rules>
