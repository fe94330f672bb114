<?xml version="1.0" encoding="UTF-8"?>
<rules version="2" name="none" title="My own rules">
  <description>The players apply their own rules. Nothing is refused or judged, and this only names the usual units, weapons and terrains.</description>
  <mechanisms sequence="none" artillery="none" morale="none"/>
  <rout runs="false"/>
  <selection stack="2cm" reveal-ties="true"/>
  <ground eye-height="2m" cover-reach="1cm" entry-depth="5cm"/>
  <victory per-objective-value="1" per-loss-value="0" margin="1"/>
  <unit-type id="rifle" name="Rifle squad" symbol="infantry"/>
  <unit-type id="machine-gun" name="Machine-gun team" symbol="machine-gun"/>
  <unit-type id="anti-tank" name="Anti-tank team" symbol="anti-tank"/>
  <unit-type id="mortar" name="Mortar team" symbol="mortar"/>
  <unit-type id="field-gun" name="Field gun" symbol="gun"/>
  <unit-type id="howitzer" name="Howitzer" symbol="howitzer"/>
  <unit-type id="leader" name="Leader" symbol="headquarters" single="true" leader="true" spotter="true"/>
  <unit-type id="observer" name="Observer" symbol="observer" single="true" spotter="true"/>
  <unit-type id="sniper" name="Sniper" symbol="sniper" single="true"/>
  <unit-type id="tank" name="Tank" symbol="armour" vehicle="true" armoured="true"/>
  <unit-type id="scout-car" name="Scout car" symbol="reconnaissance" vehicle="true" armoured="true" spotter="true"/>
  <unit-type id="truck" name="Truck" symbol="truck" vehicle="true" carries="2" tows="1"/>
  <unit-type id="half-track" name="Half-track" symbol="half-track" vehicle="true" armoured="true" carries="1" tows="1"/>
  <unit-type id="battery" name="Battery" symbol="artillery" off-table="true"/>
  <weapon-type id="machine-gun" name="Machine gun"/>
  <weapon-type id="anti-tank" name="Anti-tank weapon"/>
  <weapon-type id="mortar" name="Light mortar"/>
  <weapon-type id="grenades" name="Grenades" thrown="true"/>
  <terrain id="open" name="Open ground" look="open"/>
  <terrain id="field" name="Field" look="field"/>
  <terrain id="orchard" name="Orchard" look="orchard" height="5m" blocks-sight="true" sight-depth="100m"/>
  <terrain id="woods" name="Woods" look="woods" height="15m" blocks-sight="true" sight-depth="50m"/>
  <terrain id="marsh" name="Marsh" look="marsh"/>
  <terrain id="water" name="Water" look="water" width="20m"/>
  <terrain id="rough" name="Rough ground" look="rough"/>
  <terrain id="hill" name="Hill" look="hill" height="10m" blocks-sight="true" raises-ground="true"/>
  <terrain id="building" name="Building" look="building" height="7m" blocks-sight="true" sight-depth="40m"/>
  <terrain id="stone-building" name="Stone building" look="stone-building" height="9m" blocks-sight="true" sight-depth="40m"/>
  <terrain id="ruin" name="Ruin" look="ruin" height="3m" blocks-sight="true" sight-depth="40m"/>
  <terrain id="road" name="Road" look="road" road="true" width="8m"/>
  <terrain id="track" name="Track" look="track" road="true" width="4m"/>
  <terrain id="railway" name="Railway" look="railway" width="5m"/>
  <terrain id="stream" name="Stream" look="stream" width="5m"/>
  <terrain id="bridge" name="Bridge" look="bridge" road="true" width="10m"/>
  <terrain id="hedge" name="Hedge" look="hedge" height="3m" width="3m" blocks-sight="true" sight-depth="25m"/>
  <terrain id="wall" name="Wall" look="wall" height="1.2m" width="1.5m"/>
  <terrain id="ditch" name="Ditch" look="ditch" width="3m"/>
  <terrain id="trench" name="Trench" look="trench" width="3m"/>
  <terrain id="fence" name="Fence" look="fence" height="1.2m" width="1m"/>
</rules>
