<?xml version="1.0" encoding="UTF-8"?>
<game version="2" computer="blue" temper="bold">
  <scenario version="2" rules="morschauser" turns="2" first="blue">
    <map width="1000" height="800"/>
    <side id="blue">
      <unit id="b1" type="rifle" arrives="1" arrival-roll="4" enters="0,400"/>
    </side>
    <side id="red">
      <unit id="r1" type="rifle" at="900,400"/>
    </side>
  </scenario>
  <rules version="2" name="morschauser" title="Morschauser (Revised)" revision="1">
    <mechanisms sequence="alternating" fire="to-hit" melee="roll-over" artillery="none" morale="none"/>
    <turn-limits moves="1" attacks="1" missions="1"/>
    <command-points per-quality="2" dice="1" every-commander="false" order-cost="1" reaction-cost="1"/>
    <leader-roll free-actions="1" always-fails="6" leaderless-quality="2"/>
    <command-dice phases="10" dice="3" free-ap="1" move-share="0.5" move-cost="1" fire-cost="1" melee-cost="1" grenade-cost="1" spot-cost="1" artillery-cost="1">
      <schedule activation="6" phases="1 3 5 7"/>
      <schedule activation="5" phases="2 4 6 8"/>
      <schedule activation="4" phases="3 5 7 9"/>
      <schedule activation="3" phases="4 6 8 10"/>
    </command-dice>
    <hidden counters="10" fakes="10" move-limit="9in"/>
    <spotting automatic="5cm" per-cover="1">
      <band from="0cm" to="20cm" roll="5"/>
      <band from="20cm" to="40cm" roll="4"/>
      <band from="40cm" to="80cm" roll="2"/>
    </spotting>
    <selection stack="2cm" reveal-ties="true"/>
    <sniper-result roll="1" single="eliminated" squad="eliminated"/>
    <sniper-result roll="2" single="fresh" squad="fresh"/>
    <effect-table columns="- - - 1 2 4 8 16 32" pinned-firer="-1" high-ground="1" armour="-2" per-rating="1" suppression-per-figure="4">
      <row roll="2" cells="2 3 5 E E E E E E"/>
      <row roll="3" cells="1 2 4 5 7 E E E E"/>
      <row roll="4" cells="- 1 2 4 6 9 E E E"/>
      <row roll="5" cells="- - 1 3 5 7 11 E E"/>
      <row roll="6" cells="- - - 1 3 6 9 14 E"/>
      <row roll="7" cells="- - - - 2 4 7 12 17"/>
      <row roll="8" cells="- - - - - 2 5 10 15"/>
      <row roll="9" cells="- - - - - 1 3 8 13"/>
      <row roll="10" cells="- - - - - - 2 5 11"/>
      <row roll="11" cells="- - - - - - 1 3 8"/>
      <row roll="12" cells="- - - - - - - 1 5"/>
    </effect-table>
    <to-hit hits-on="5 6"/>
    <melee reach="2cm"/>
    <scatter-die hit-faces="2" stages="6 3" step="2.5cm" area-length="12cm" area-width="12cm" turns="4" later-shift="-2" first-roll="0" ranging-firepower="2">
      <band from="0m" to="750m" die="3"/>
      <band from="750m" die="6"/>
    </scatter-die>
    <hex-accuracy spotting-rounds="1" step="40m" area-length="120m" area-width="120m" turns="2" later-shift="0" first-roll="-1" ranging-firepower="2">
      <nation id="usa" accurate="4" errors="1 1 1 1 2 2"/>
      <nation id="germany" accurate="3" errors="1 1 1 2 2 3"/>
      <nation id="britain" accurate="3" errors="1 1 1 2 2 3"/>
      <nation id="other" accurate="2" errors="1 1 1 2 2 3"/>
    </hex-accuracy>
    <suppression pin-factor="1" rout-factor="2" recovery-factor="1" leader-range="10cm" second-step-after-rout="true"/>
    <ground eye-height="2m" cover-reach="1cm" entry-depth="5cm"/>
    <victory per-objective-value="3" per-loss-value="1" margin="1"/>
    <unit-type id="rifle" name="Rifle squad" range="15in" firepower="2" symbol="infantry" move="9in" melee-power="4" value="2"/>
    <unit-type id="machine-gun" name="Machine-gun team" range="15in" firepower="4" hits-on="4 5 6" symbol="machine-gun" move="9in" melee-power="2" value="2"/>
    <unit-type id="anti-tank" name="Anti-tank team" range="9in" firepower="1" armour-firepower="32" symbol="anti-tank" move="9in" melee-power="2" value="2"/>
    <unit-type id="mortar" name="Mortar team" range="18in" firepower="4" symbol="mortar" move="9in" barrage="4" melee-power="2" value="2"/>
    <unit-type id="field-gun" name="Field gun" range="36in" firepower="8" armour-firepower="32" symbol="gun" move="6in" melee-power="1" value="3"/>
    <unit-type id="howitzer" name="Howitzer" range="24in" firepower="8" armour-firepower="8" symbol="howitzer" move="6in" barrage="8" melee-power="1" value="3"/>
    <unit-type id="leader" name="Leader" range="4in" firepower="1" symbol="headquarters" move="9in" melee-power="2" value="2" single="true" leader="true" spotter="true"/>
    <unit-type id="observer" name="Observer" range="4in" firepower="1" symbol="observer" move="9in" melee-power="1" value="1" single="true" spotter="true"/>
    <unit-type id="sniper" name="Sniper" range="18in" firepower="1" symbol="sniper" move="9in" melee-power="1" value="1" single="true"/>
    <unit-type id="tank" name="Tank" range="24in" firepower="8" armour-firepower="32" symbol="armour" move="9in" road-move="12in" melee-power="5" value="4" vehicle="true" armoured="true"/>
    <unit-type id="scout-car" name="Scout car" range="15in" firepower="4" armour-firepower="4" symbol="reconnaissance" move="6in" road-move="18in" melee-power="3" value="3" vehicle="true" armoured="true" spotter="true"/>
    <unit-type id="truck" name="Truck" symbol="truck" move="6in" road-move="18in" value="1" vehicle="true" carries="2" tows="1"/>
    <unit-type id="half-track" name="Half-track" range="15in" firepower="4" symbol="half-track" move="9in" road-move="15in" melee-power="2" value="2" vehicle="true" armoured="true" carries="1" tows="1"/>
    <unit-type id="battery" name="Battery" symbol="artillery" barrage="16" off-table="true"/>
    <weapon-type id="machine-gun" name="Machine gun" range="15in" firepower="2" hits-on="4 5 6"/>
    <weapon-type id="anti-tank" name="Anti-tank weapon" range="9in" armour-firepower="16"/>
    <weapon-type id="mortar" name="Light mortar" range="18in" firepower="2"/>
    <weapon-type id="grenades" name="Grenades" range="4cm" firepower="8" armour-firepower="4" thrown="true"/>
    <terrain id="open" name="Open ground" look="open"/>
    <terrain id="field" name="Field" look="field"/>
    <terrain id="orchard" name="Orchard" look="orchard" vehicle-cost="2" cover="1" height="5m" blocks-sight="true" sight-depth="100m"/>
    <terrain id="woods" name="Woods" look="woods" cost="1.5" vehicle-cost="4" cover="1" height="15m" blocks-sight="true" sight-depth="50m"/>
    <terrain id="marsh" name="Marsh" look="marsh" cost="2" vehicle-cost="impassable"/>
    <terrain id="water" name="Water" look="water" cost="impassable" width="20m"/>
    <terrain id="rough" name="Rough ground" cost="1.5" vehicle-cost="2" cover="1"/>
    <terrain id="hill" name="Hill" look="hill" height="10m" blocks-sight="true" raises-ground="true"/>
    <terrain id="building" name="Building" look="building" cost="1.5" vehicle-cost="impassable" cover="2" height="7m" blocks-sight="true" sight-depth="40m"/>
    <terrain id="stone-building" name="Stone building" look="stone-building" cost="1.5" vehicle-cost="impassable" cover="3" height="9m" blocks-sight="true" sight-depth="40m"/>
    <terrain id="ruin" name="Ruin" look="ruin" cost="2" vehicle-cost="impassable" cover="2" height="3m" blocks-sight="true" sight-depth="40m"/>
    <terrain id="road" name="Road" look="road" road="true" width="8m"/>
    <terrain id="track" name="Track" look="track" road="true" width="4m"/>
    <terrain id="railway" name="Railway" look="railway" vehicle-cost="2" cover="1" width="5m"/>
    <terrain id="stream" name="Stream" look="stream" cost="4" vehicle-cost="12" width="5m"/>
    <terrain id="bridge" name="Bridge" look="bridge" road="true" width="10m"/>
    <terrain id="hedge" name="Hedge" look="hedge" cost="4" vehicle-cost="10" cover="2" height="3m" width="3m" blocks-sight="true" sight-depth="25m"/>
    <terrain id="wall" name="Wall" look="wall" cost="5" vehicle-cost="20" cover="3" height="1.2m" width="1.5m"/>
    <terrain id="fence" name="Fence" look="fence" cost="8" vehicle-cost="8" height="1.2m" width="1m"/>
    <terrain id="ditch" name="Ditch" look="ditch" cost="2" vehicle-cost="10" cover="2" width="3m"/>
    <terrain id="trench" name="Trench" look="trench" cost="2" vehicle-cost="10" cover="2" width="3m"/>
    <description>Joseph Morschauser’s modern rules as revised: alternating turns, one die a shot, and a melee won by rolling high.</description>
  </rules>

  <turn number="1" side="blue"/>
  <arrival unit="b1" dice="4" success="true" time="2026-03-14T19:05:00Z">
    <ruling>The die fell off the table.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </arrival>
</game>
