<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="fatigue" title="Fatigue" extends="suppression">
  <description>Men who hurry may tire, and must then rest for a turn.</description>
  <track id="fatigue" name="Fatigue" most="3" harm="0.02"/>
  <status id="winded" name="Winded" forbids="move melee" when="unit.fatigue at least 2"/>
  <check id="exertion" name="Exertion" on="moved" when="not unit.vehicle and unit.distance-moved over unit.move / 2">
    <roll id="stamina" name="Stamina" dice="D6" needs="unit.quality-">
      <modifier name="Heavy load" by="1" when="unit.type in (machine-gun, mortar)"/>
    </roll>
    <change track="unit.fatigue" by="2" when="not stamina"/>
  </check>
  <check id="rest" name="Rest" on="turn-end" when="unit.fatigue over 0 and not unit.moved">
    <change track="unit.fatigue" by="-1"/>
  </check>
</rules>
