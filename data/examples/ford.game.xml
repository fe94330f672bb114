<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="2" scenario="ford.scenario.xml">
  <note>The computer played both sides of this game, and the notes were added afterwards. Step through it with the arrow keys. Then watch it again in the British view, to see how little the attacker knows.</note>
  <command side="us" dice="4" points="12"/>
  <note side="us">The side that moves second rolls its points before the game, so it can react from the first British move.</note>

  <turn number="1" side="gb"/>
  <command side="gb" dice="5" points="15"/>
  <note side="gb">Twice the commander’s quality of 5, plus the die, makes 15 points. Every move, shot and rally costs one.</note>
  <move counter="gb-3" path="289,378 325,375 385,345" points-left="14"/>
  <fire by="us-2" target="gb-3" dice="5 5" reaction="true" firepower="4" shift="-2" points-left="11">
    <reveal counter="us-h2"/>
  </fire>
  <note>A reaction shot, in the enemy’s turn. It costs one of the points that its side did not spend.</note>
  <fire by="us-1" target="gb-3" dice="4 6" reaction="true" firepower="4" shift="-2" points-left="10">
    <reveal counter="us-h1"/>
  </fire>
  <note>A hidden unit shows itself by firing.</note>
  <fire by="gb-mg" target="us-2" dice="5 2" firepower="4" shift="0" points-left="13">
    <condition unit="us-2" suppression="4" status="fresh"/>
  </fire>
  <note>Suppression adds up from shot to shot. It does nothing to Second Squad until it is over the unit’s quality, which a leader in range raises.</note>
  <fire by="gb-mg" target="us-2" dice="5 3" firepower="4" shift="0" points-left="12">
    <condition unit="us-2" suppression="6" status="pinned"/>
  </fire>
  <note>Second Squad now has more suppression than it can bear. It is pinned and cannot move, but it may still fire.</note>
  <fire by="gb-3" target="us-2" dice="1 5" firepower="2" shift="-1" points-left="11">
    <condition unit="us-2" suppression="7" status="pinned"/>
  </fire>
  <fire by="gb-3" target="us-2" dice="5 2" firepower="2" shift="-1" points-left="10"/>
  <move counter="gb-1" path="225,175 275,275 300,302" points-left="9"/>
  <fire by="us-2" target="gb-1" dice="1 4" reaction="true" firepower="4" shift="-3" points-left="9">
    <condition unit="gb-1" suppression="1" status="fresh"/>
  </fire>
  <fire by="gb-1" target="us-2" dice="2 1" firepower="2" shift="-1" points-left="8">
    <condition unit="us-2" suppression="12" status="routed"/>
  </fire>
  <note>Past twice that limit, a unit routs. While the enemy can see Second Squad, it must run before it may rally.</note>
  <move counter="gb-mg" path="150,320" points-left="7"/>
  <fire by="us-1" target="gb-mg" dice="3 3" reaction="true" at="147.5,357.5" firepower="2" shift="0" points-left="8">
    <condition unit="gb-mg" suppression="3" status="fresh"/>
  </fire>
  <rally unit="gb-mg" leader="gb-hq" dice="4" points-left="6">
    <condition unit="gb-mg" suppression="0" status="fresh"/>
  </rally>
  <move counter="gb-mg" path="125,325 104,304.33" points-left="5"/>
  <spot by="gb-hq" target="us-f1" dice="2" points-left="4">
    <reveal counter="us-f1"/>
  </spot>
  <note>That flag was a fake. It has done its job if it cost the British a point or a detour.</note>
  <fire by="gb-1" target="us-2" dice="6 5" firepower="2" shift="-1" points-left="3"/>
  <rally unit="gb-1" dice="1" points-left="2">
    <condition unit="gb-1" suppression="0" status="fresh"/>
  </rally>

  <turn number="1" side="us"/>
  <command side="us" dice="4" points="12"/>
  <move counter="us-2" path="624.67,218"/>
  <move counter="us-3" path="556,285" points-left="11"/>
  <fire by="gb-mg" target="us-3" leader="gb-hq" dice="5 1" reaction="true" at="628,305" firepower="4" shift="1" points-left="1">
    <condition unit="us-3" suppression="9" status="routed" at="628,305"/>
  </fire>
  <move counter="us-3" path="660,216"/>
  <rally unit="us-3" leader="us-hq" dice="2" points-left="10">
    <condition unit="us-3" suppression="3" status="routed"/>
  </rally>
  <note>A rally takes off some suppression, but a unit’s status improves only when it gets down to 0.</note>
  <rally unit="us-2" leader="us-hq" dice="5" points-left="9">
    <condition unit="us-2" suppression="9" status="routed"/>
  </rally>
  <fire by="us-1" target="gb-3" dice="3 2" firepower="4" shift="-2" points-left="8">
    <condition unit="gb-3" suppression="3" status="fresh"/>
  </fire>
  <fire by="us-1" target="gb-3" dice="3 2" firepower="4" shift="-2" points-left="7">
    <condition unit="gb-3" suppression="6" status="pinned"/>
  </fire>
  <move counter="us-1" path="556,285" points-left="6"/>

  <turn number="2" side="gb"/>
  <command side="gb" dice="1" points="11"/>
  <rally unit="gb-3" dice="4" points-left="10"/>

  <turn number="2" side="us"/>
  <command side="us" dice="4" points="12"/>
  <move counter="us-2" path="636,246 660,216"/>
  <rally unit="us-3" leader="us-hq" dice="4" points-left="11">
    <condition unit="us-3" suppression="4" status="pinned"/>
  </rally>
  <fire by="us-1" target="gb-3" dice="6 5" firepower="4" shift="-2" points-left="10"/>
  <fire by="us-1" target="gb-3" dice="5 1" firepower="4" shift="-2" points-left="9">
    <condition unit="gb-3" suppression="7" status="pinned"/>
  </fire>
  <rally unit="us-2" leader="us-hq" dice="4" points-left="8">
    <condition unit="us-2" suppression="5" status="routed"/>
  </rally>
  <move counter="us-hq" path="600,255" points-left="7"/>

  <turn number="3" side="gb"/>
  <command side="gb" dice="2" points="12"/>
  <move counter="gb-hq" path="325,275" points-left="11"/>
  <rally unit="gb-3" leader="gb-hq" dice="5" points-left="10">
    <condition unit="gb-3" suppression="2" status="pinned"/>
  </rally>
  <move counter="gb-mg" path="275,275" points-left="9"/>
  <move counter="gb-mg" path="398.5,267.5" points-left="8"/>
  <fire by="us-1" target="gb-mg" dice="3 4" reaction="true" firepower="4" shift="-2" points-left="6"/>
  <fire by="us-3" target="gb-mg" dice="5 2" reaction="true" firepower="2" shift="-3" points-left="5"/>
  <fire by="gb-mg" target="us-hq" leader="gb-hq" dice="6 5" firepower="4" shift="-2" points-left="7"/>
  <fire by="gb-mg" target="us-hq" leader="gb-hq" dice="3 1" firepower="4" shift="-2" points-left="6">
    <condition unit="us-hq" suppression="4" status="fresh"/>
  </fire>
  <fire by="gb-3" target="us-hq" leader="gb-hq" dice="4 6" firepower="2" shift="-3" points-left="5"/>
  <fire by="gb-3" target="us-hq" leader="gb-hq" dice="4 5" firepower="2" shift="-3" points-left="4"/>

  <turn number="3" side="us"/>
  <command side="us" dice="2" points="10"/>
  <move counter="us-2" path="690,292"/>
  <fire by="gb-mg" target="us-2" leader="gb-hq" dice="3 5" reaction="true" at="682.5,273" firepower="4" shift="1" points-left="3">
    <condition unit="us-2" suppression="10" status="routed"/>
  </fire>
  <fire by="gb-3" target="us-2" leader="gb-hq" dice="4 3" reaction="true" at="682.5,273" firepower="2" shift="0" points-left="2">
    <condition unit="us-2" suppression="12" status="routed"/>
  </fire>
  <rally unit="us-3" leader="us-hq" dice="1" points-left="9">
    <condition unit="us-3" suppression="0" status="fresh"/>
  </rally>
  <rally unit="us-2" leader="us-hq" dice="6" points-left="8">
    <condition unit="us-2" suppression="10" status="routed"/>
  </rally>
  <fire by="us-1" target="gb-mg" dice="3 3" firepower="4" shift="-2" points-left="7">
    <condition unit="gb-mg" suppression="1" status="fresh"/>
  </fire>
  <fire by="us-1" target="gb-mg" dice="3 5" firepower="4" shift="-2" points-left="6"/>
  <rally unit="us-hq" dice="3" points-left="5">
    <condition unit="us-hq" suppression="3" status="fresh"/>
  </rally>
  <fire by="us-3" target="gb-mg" dice="4 2" firepower="2" shift="-2" points-left="4"/>
  <fire by="us-3" target="gb-mg" dice="6 1" firepower="2" shift="-2" points-left="3"/>

  <turn number="4" side="gb"/>
  <command side="gb" dice="1" points="11"/>
  <rally unit="gb-3" leader="gb-hq" dice="5" points-left="10">
    <condition unit="gb-3" suppression="0" status="fresh"/>
  </rally>
  <note>3 Section is fresh again. A leader in range adds his rating and his quality to a rally, so keep him close.</note>
  <fire by="gb-mg" target="us-hq" leader="gb-hq" dice="5 2" firepower="4" shift="-2" points-left="9"/>
  <fire by="gb-mg" target="us-hq" leader="gb-hq" dice="3 2" firepower="4" shift="-2" points-left="8">
    <condition unit="us-hq" suppression="6" status="pinned"/>
  </fire>
  <move counter="gb-2" path="270.89,198.36" points-left="7"/>
  <fire by="gb-2" target="us-hq" leader="gb-hq" dice="6 6" firepower="2" shift="-2" points-left="6"/>
  <fire by="gb-2" target="us-hq" leader="gb-hq" dice="2 3" firepower="2" shift="-2" points-left="5">
    <condition unit="us-hq" suppression="7" status="pinned"/>
  </fire>
  <fire by="gb-3" target="us-hq" leader="gb-hq" dice="4 3" firepower="2" shift="-2" points-left="4"/>
  <fire by="gb-3" target="us-hq" leader="gb-hq" dice="3 2" firepower="2" shift="-2" points-left="3">
    <condition unit="us-hq" suppression="8" status="pinned"/>
  </fire>
  <move counter="gb-2" path="395,300" points-left="2"/>
  <fire by="us-3" target="gb-2" dice="1 1" reaction="true" at="301.92,223.77" firepower="2" shift="0" points-left="2">
    <condition unit="gb-2" status="eliminated" at="301.92,223.77"/>
  </fire>
  <note>Low rolls are good for the firer, and the lowest destroy a unit outright. Most fire only suppresses.</note>

  <turn number="4" side="us"/>
  <command side="us" dice="1" points="9"/>
  <move counter="us-2" path="749.5,318.5"/>
  <move counter="us-3" path="555,253.5" points-left="8"/>
  <fire by="gb-mg" target="us-3" leader="gb-hq" dice="5 4" reaction="true" at="581.25,244.13" firepower="4" shift="1" points-left="1">
    <condition unit="us-3" suppression="3" status="fresh"/>
  </fire>
  <fire by="us-1" target="gb-mg" dice="2 2" firepower="4" shift="-2" points-left="7">
    <condition unit="gb-mg" suppression="5" status="fresh"/>
  </fire>
  <fire by="us-1" target="gb-mg" dice="6 4" firepower="4" shift="-2" points-left="6"/>
  <fire by="us-3" target="gb-mg" dice="6 1" firepower="2" shift="-2" points-left="5"/>
  <fire by="us-3" target="gb-mg" dice="5 2" firepower="2" shift="-2" points-left="4"/>
  <rally unit="us-3" leader="us-hq" dice="6" points-left="3">
    <condition unit="us-3" suppression="1" status="fresh"/>
  </rally>
  <rally unit="us-hq" dice="1" points-left="2">
    <condition unit="us-hq" suppression="5" status="pinned"/>
  </rally>

  <turn number="5" side="gb"/>
  <command side="gb" dice="2" points="12"/>
  <move counter="gb-mg" path="437.52,289.25 470,308 470,345.5" points-left="11"/>
  <fire by="us-1" target="gb-mg" dice="3 6" reaction="true" at="470,315.58" firepower="4" shift="0" points-left="1">
    <condition unit="gb-mg" suppression="6" status="pinned" at="470,315.58"/>
  </fire>
  <fire by="us-3" target="gb-mg" dice="3 3" reaction="true" firepower="2" shift="0" points-left="0">
    <condition unit="gb-mg" suppression="9" status="routed"/>
  </fire>
  <move counter="gb-mg" path="500.48,368.37"/>
  <move counter="gb-3" path="437.52,289.25" points-left="10"/>
  <move counter="gb-1" path="324,322 365,321 437.52,326.75" points-left="9"/>
  <move counter="gb-1" path="470,308 525,275 590,258" points-left="8"/>
  <melee attacker="gb-1" defender="us-hq" dice="5 4" points-left="7">
    <condition unit="us-hq" status="eliminated"/>
  </melee>
  <note>In melee each unit rolls against its own power, and a success destroys the other. Both can fall, so pin the enemy first.</note>
  <move counter="gb-hq" path="470,308" points-left="6"/>
  <rally unit="gb-mg" leader="gb-hq" dice="3" points-left="5">
    <condition unit="gb-mg" suppression="2" status="routed"/>
  </rally>
  <fire by="gb-3" target="us-3" leader="gb-hq" dice="4 5" firepower="2" shift="-2" points-left="4"/>
  <fire by="gb-3" target="us-3" leader="gb-hq" dice="4 6" firepower="2" shift="-2" points-left="3"/>
  <fire by="gb-1" target="us-3" dice="4 2" firepower="2" shift="-3" points-left="2"/>

  <turn number="5" side="us"/>
  <command side="us" dice="1" points="1"/>
  <move counter="us-2" path="810,343 830,328"/>
  <fire by="gb-3" target="us-2" leader="gb-hq" dice="3 4" reaction="true" at="811.95,341.54" firepower="2" shift="1" points-left="1">
    <condition unit="us-2" suppression="14" status="routed"/>
  </fire>
  <fire by="us-1" target="gb-hq" dice="1 2" firepower="4" shift="0" points-left="0">
    <condition unit="gb-hq" status="eliminated"/>
  </fire>
  <end winner="gb">
    <score side="gb" points="8" objectives="ford"/>
    <score side="us" points="4"/>
  </end>
  <note>The ford is worth 6 points, the farm and the orchard 3 each, and every enemy unit lost 2. Routed units hold nothing. Try the defence yourself: would you leave the walls for the ford?</note>
</game>
