<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="return-fire" title="Return fire" extends="suppression">
  <description>A unit that is fired at from nearby, and stays fresh, shoots back at once.</description>
  <check id="shoot-back" name="Shoot back" on="fired-at" when="unit.fresh and range at most 30cm and not target.armoured">
    <roll id="hits" name="Snap shots" dice="unit.firepower D6" needs="5+" public="true">
      <modifier name="Cover" by="-1" when="target.cover over 0"/>
    </roll>
    <change track="target.suppression" by="3 * hits"/>
  </check>
</rules>
