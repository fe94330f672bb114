<?xml version="1.0" encoding="UTF-8"?>
<game version="1" view="blue" measured="true" tolerance="2cm">
  <scenario version="1" title="The Ford" place="Sainte-Hélène" date="At dawn" turns="4" first="red" sets-up="blue">
    <briefing>Both want the ford &amp; its road.</briefing>
    <special-rules>Fog lifts on turn 2.</special-rules>
    <victory-conditions per-objective-value="2" per-loss-value="3" margin="4">Hold it.</victory-conditions>
    <map width="600" height="400" metres-per-cm="5" grid="hexes" angle="30" latitude="50.5" longitude="-5.25" credit="Drawn for this file">
      <underlay at="0,0" width="400" opacity="0.25">iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</underlay>
      <area terrain="copse" height="12.5" points="380,230 560,230 560,380 380,380">
        <hole points="450,280 500,280 500,330"/>
      </area>
      <line terrain="road" width="6" points="0,200 300,205.25 600,200"/>
      <label at="300,150" size="large">Ford</label>
      <label at="100,50">Down</label>
      <label at="500,50" size="small">Farm</label>
    </map>
    <objective id="ford" name="The ford" at="305,205" radius="40" value="2"/>
    <side id="red" name="Red" nation="usa" sniper-number="4">
      <unit id="unit-1" type="rifle" figures="8" at="280,200">
        <weapon type="flame"/>
      </unit>
      <unit id="unit-2" name="Chief" type="leader" quality="5" rating="1" rank="2" at="140,100"/>
      <flag id="flag-1" at="100,300"/>
      <flag id="flag-2" at="200,300"/>
    </side>
    <side id="blue">
      <unit id="picket" type="rifle" at="296,200"/>
      <hip id="post" number="1" at="350,180">
        <unit id="boss" type="leader"/>
        <unit id="crew" type="machine-gun"/>
        <weapon type="anti-tank"/>
      </hip>
      <fake id="f1" at="410,100"/>
      <fake id="f2" at="420,100"/>
      <fake id="f3" at="430,100"/>
      <fake id="f4" at="440,100"/>
      <fake id="f5" at="450,100"/>
      <fake id="f6" at="460,100"/>
      <fake id="f7" at="470,100"/>
      <fake id="f8" at="480,100"/>
    </side>
  </scenario>
  <rules version="1" name="house">
    <mechanisms sequence="leader-roll" fire="effect-table" melee="roll-over" artillery="hex-accuracy" morale="suppression"/>
    <turn-limits moves="2" attacks="2" missions="1"/>
    <command-points per-quality="2" dice="1" every-commander="false" order-cost="1" reaction-cost="1"/>
    <leader-roll free-actions="1" always-fails="6" leaderless-quality="2"/>
    <command-dice phases="10" dice="3" free-ap="1" move-share="0.5" move-cost="1" fire-cost="1" melee-cost="1" grenade-cost="1" spot-cost="1" artillery-cost="1" fake-activation="4">
      <schedule activation="1" phases="1 2"/>
    </command-dice>
    <hidden counters="10" fakes="10" move-limit="8in"/>
    <spotting automatic="5cm" per-cover="1">
      <band from="0mm" to="100yd" roll="5"/>
      <band from="100yd" to="1km" roll="1"/>
    </spotting>
    <selection stack="2cm" reveal-ties="true"/>
    <sniper-result roll="1" single="eliminated" squad="routed"/>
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
      <row roll="12" cells="- - - - - - - 1 4"/>
    </effect-table>
    <to-hit hits-on="5 6"/>
    <melee reach="2cm"/>
    <scatter-die hit-faces="2" stages="6 3" step="2.5cm" area-length="12cm" area-width="12cm" turns="4" later-shift="-2" first-roll="0" ranging-firepower="2">
      <band from="0m" die="6"/>
    </scatter-die>
    <hex-accuracy spotting-rounds="1" step="40m" area-length="120m" area-width="120m" turns="2" later-shift="0" first-roll="-1" ranging-firepower="2">
      <nation id="usa" accurate="4" errors="1 1 1 1 2 2"/>
      <nation id="germany" accurate="3" errors="1 1 1 2 2 3"/>
      <nation id="other" accurate="2" errors="1 1 1 2 2 3"/>
    </hex-accuracy>
    <suppression pin-factor="1" rout-factor="2" recovery-factor="1" leader-range="10cm" second-step-after-rout="true"/>
    <ground eye-height="2m" cover-reach="1cm" entry-depth="5cm"/>
    <victory per-objective-value="3" per-loss-value="1" margin="1"/>
    <unit-type id="rifle" name="Rifle squad" range="40cm" firepower="2" symbol="infantry" move="8in" melee-power="4" value="2"/>
    <unit-type id="machine-gun" name="Machine-gun team" range="80cm" firepower="4" hits-on="4 5 6" symbol="machine-gun" move="8in" melee-power="2" value="2"/>
    <unit-type id="anti-tank" name="Anti-tank team" range="15cm" firepower="1" armour-firepower="32" symbol="anti-tank" move="8in" melee-power="2" value="2"/>
    <unit-type id="mortar" name="Mortar team" range="120cm" firepower="4" symbol="mortar" move="8in" barrage="4" melee-power="2" value="2"/>
    <unit-type id="field-gun" name="Field gun" range="150cm" firepower="8" armour-firepower="32" symbol="gun" move="4in" melee-power="1" value="3"/>
    <unit-type id="leader" name="Leader" range="10cm" firepower="1" symbol="headquarters" move="8in" melee-power="2" value="2" single="true" leader="true" spotter="true"/>
    <unit-type id="observer" name="Observer" range="10cm" firepower="1" symbol="observer" move="8in" melee-power="1" value="1" single="true" spotter="true"/>
    <unit-type id="sniper" name="Sniper" range="60cm" firepower="1" symbol="sniper" move="8in" melee-power="1" value="1" single="true"/>
    <unit-type id="tank" name="Tank" range="100cm" firepower="8" armour-firepower="32" symbol="armour" move="12in" road-move="16in" melee-power="5" value="4" vehicle="true" armoured="true"/>
    <unit-type id="scout-car" name="Scout car" range="60cm" firepower="4" armour-firepower="4" symbol="reconnaissance" move="10in" road-move="24in" melee-power="3" value="3" vehicle="true" armoured="true" spotter="true"/>
    <unit-type id="battery" name="Battery" symbol="artillery" barrage="16" off-table="true"/>
    <weapon-type id="machine-gun" name="Machine gun" range="60cm" firepower="2" hits-on="4 5 6"/>
    <weapon-type id="anti-tank" name="Anti-tank weapon" range="10cm" armour-firepower="16"/>
    <weapon-type id="grenades" name="Grenades" range="4cm" firepower="8" armour-firepower="4" thrown="true"/>
    <terrain id="open" name="Open ground" look="open"/>
    <terrain id="field" name="Field" look="field"/>
    <terrain id="woods" name="Woods" look="woods" cost="1.5" vehicle-cost="4" cover="1" height="15m" blocks-sight="true" sight-depth="50m"/>
    <terrain id="marsh" name="Marsh" look="marsh" cost="2" vehicle-cost="impassable"/>
    <terrain id="water" name="Water" look="water" cost="impassable" width="20m"/>
    <terrain id="rough" name="Rough ground" cost="1.5" vehicle-cost="2" cover="1"/>
    <terrain id="hill" name="Hill" look="hill" height="10m" blocks-sight="true" raises-ground="true"/>
    <terrain id="building" name="Building" look="building" cost="1.5" vehicle-cost="impassable" cover="2" height="7m" blocks-sight="true" sight-depth="40m"/>
    <terrain id="stone-building" name="Stone building" look="stone-building" cost="1.5" vehicle-cost="impassable" cover="3" height="9m" blocks-sight="true" sight-depth="40m"/>
    <terrain id="road" name="Road" look="road" road="true" width="8m"/>
    <terrain id="track" name="Track" look="track" road="true" width="4m"/>
    <terrain id="railway" name="Railway" look="railway" vehicle-cost="2" cover="1" width="5m"/>
    <terrain id="stream" name="Stream" look="stream" cost="4" vehicle-cost="12" width="5m"/>
    <terrain id="bridge" name="Bridge" look="bridge" road="true" width="10m"/>
    <terrain id="hedge" name="Hedge" look="hedge" cost="4" vehicle-cost="10" cover="2" height="3m" width="3m" blocks-sight="true" sight-depth="25m"/>
    <terrain id="wall" name="Wall" look="wall" cost="5" vehicle-cost="20" cover="3" height="1.2m" width="1.5m"/>
    <terrain id="ditch" name="Ditch" look="ditch" cost="2" vehicle-cost="10" cover="2" width="3m"/>
    <terrain id="trench" name="Trench" look="trench" cost="2" vehicle-cost="10" cover="2" width="3m"/>
    <sniper-result roll="3" single="pinned" squad="fresh"/>
    <unit-type id="horse" name="Horse" range="40cm" firepower="2" symbol="cavalry" move="1ft" melee-power="4" value="2"/>
    <unit-type id="sapper" name="Sappers" range="40cm" firepower="2" symbol="engineer" move="8in" melee-power="4" value="2"/>
    <unit-type id="cart" name="Cart" range="60cm" firepower="4" armour-firepower="4" move="10in" melee-power="3" value="3" vehicle="true" armoured="true" spotter="true"/>
    <weapon-type id="flame" name="Flame-thrower" range="4cm" firepower="8" armour-firepower="4" thrown="true"/>
    <terrain id="copse" name="Copse" look="woods" cost="1.5" vehicle-cost="4" cover="1" height="15m" blocks-sight="true"/>
  </rules>
  <initiative dice="5 2" winner="red"/>

  <turn number="1" side="red" time="2026-03-14T19:01:00Z"/>
  <leader-roll side="red" success="true"/>
  <phase number="1"/>
  <enter counter="unit-3" side="red" at="5,200">
    <unit id="unit-3" type="horse"/>
    <reveal counter="f1"/>
    <condition unit="unit-3" suppression="1" status="fresh"/>
  </enter>
  <move counter="flag-2" path="220,310 240.5,300">
    <reveal counter="flag-2" extent="type" types="observer"/>
  </move>
  <spot by="unit-2" target="post">
    <reveal counter="post" unit="crew"/>
    <condition unit="crew" suppression="1"/>
  </spot>
  <fire by="unit-1" target="picket" weapon="flame" leader="unit-2" dice="2 2">
    <reveal counter="f2"/>
    <condition unit="picket" suppression="6" status="pinned"/>
  </fire>
  <artillery side="red" mission="ranging" aim="400,150" impact="421.65,137.5" facing="90">
    <reveal counter="f3"/>
    <attack target="crew" dice="4 5"/>
    <condition unit="crew" suppression="9" status="routed"/>
  </artillery>
  <artillery side="red" mission="effect" aim="400,150" impact="400,150"/>
  <pass side="red"/>
  <melee attacker="picket" defender="unit-1" dice="2 1 1 5" points-left="2">
    <reveal counter="f4"/>
    <condition unit="picket" status="eliminated"/>
    <condition unit="unit-1" figures="6"/>
  </melee>
  <rally unit="crew" leader="boss" dice="6" points-left="1">
    <reveal counter="post"/>
    <condition unit="crew" suppression="4" status="pinned"/>
  </rally>
  <sniper side="blue" target="unit-2" dice="2">
    <reveal counter="flag-1"/>
    <attack target="unit-1" dice="5"/>
    <condition unit="unit-2" suppression="6" status="pinned"/>
  </sniper>
  <end winner="red" time="2026-03-14T19:19:00Z">
    <score side="red" points="10" objectives="ford"/>
    <score side="blue" points="0"/>
  </end>
</game>
