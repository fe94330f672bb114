<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="2" scenario="ford.scenario.xml">
  <rules version="2" extends="suppression">
    <rout runs="false"/>
  </rules>
  <note>The computer played both sides of this game, and the notes were added afterwards. Step through it with the arrow keys. Then watch it again in the British view, to see how little the attacker knows.</note>

  <turn number="1" side="gb"/>
  <command side="gb" dice="1" points="9"/>
  <note side="gb">Twice the commander’s quality of 4, plus the die, makes 9 points. Every move, shot and rally costs one.</note>
  <move counter="gb-3" path="284.5,349 324,322 347.5,301" points-left="8"/>
  <move counter="gb-mg" path="65,297.67" points-left="7"/>
  <fire by="gb-mg" target="us-3" leader="gb-hq" dice="4 5" firepower="4" shift="1" points-left="6">
    <condition unit="us-3" suppression="3" status="fresh"/>
  </fire>
  <fire by="gb-mg" target="us-3" leader="gb-hq" dice="4 5" firepower="4" shift="1" points-left="5">
    <condition unit="us-3" suppression="6" status="pinned"/>
  </fire>
  <note>Suppression adds up from shot to shot. At 6 it is over the squad’s quality of 4, so the squad is pinned and cannot move.</note>
  <fire by="gb-3" target="us-3" dice="1 6" firepower="2" shift="0" points-left="4">
    <condition unit="us-3" suppression="8" status="pinned"/>
  </fire>
  <fire by="gb-3" target="us-3" dice="6 2" firepower="2" shift="0" points-left="3"/>
  <move counter="gb-1" path="225,175 275,275 300,302" points-left="2"/>
  <move counter="gb-1" path="325,275 398.5,267.5" points-left="1"/>
  <fire by="gb-1" target="us-3" dice="5 1" firepower="2" shift="0" points-left="0">
    <condition unit="us-3" suppression="11" status="routed"/>
  </fire>
  <note>Over twice its quality, a unit routs. No one shot did this: the British kept firing at the same squad, which had no cover.</note>

  <turn number="1" side="us"/>
  <command side="us" dice="5" points="13"/>
  <move counter="us-3" path="725,225" points-left="12"/>
  <move counter="us-f1" path="555,253.5" points-left="11"/>
  <rally unit="us-3" leader="us-hq" dice="1" points-left="10">
    <condition unit="us-3" suppression="3" status="routed"/>
  </rally>
  <note side="us">A rally takes off the leader’s rating of 1, then both qualities less the die: 4 + 4 − 1 = 7. The squad stays routed until it gets down to 0.</note>
  <move counter="us-hq" path="660,216" points-left="9"/>
  <move counter="us-h2" path="589.33,220" points-left="8"/>
  <fire by="us-1" target="gb-1" leader="us-hq" dice="1 2" firepower="4" shift="-1" points-left="7">
    <reveal counter="us-h1"/>
    <condition unit="gb-1" suppression="7" status="pinned"/>
  </fire>
  <note>A hidden unit shows itself by firing. The section’s cover shifts the shot two columns to the left, and the leader who directs it shifts it one back.</note>
  <fire by="us-1" target="gb-1" leader="us-hq" dice="6 6" firepower="4" shift="-1" points-left="6"/>
  <fire by="us-2" target="gb-1" leader="us-hq" dice="5 2" firepower="4" shift="-1" points-left="5">
    <reveal counter="us-h2"/>
    <condition unit="gb-1" suppression="9" status="routed"/>
  </fire>
  <move counter="us-1" path="525,275 470,308 437.52,289.25" points-left="4"/>
  <move counter="us-2" path="470,345.5" points-left="3"/>
  <fire by="us-2" target="gb-hq" dice="6 6" firepower="4" shift="-2" points-left="2"/>

  <turn number="2" side="gb"/>
  <command side="gb" dice="2" points="10"/>
  <move counter="gb-mg" path="140,470" points-left="9"/>
  <fire by="us-2" target="gb-mg" dice="3 4" reaction="true" firepower="4" shift="0" points-left="1">
    <condition unit="gb-mg" suppression="4" status="fresh"/>
  </fire>
  <note>A reaction shot, in the enemy’s turn. The Americans can take it because they did not spend all their points.</note>
  <fire by="gb-mg" target="us-2" dice="1 4" firepower="4" shift="1" points-left="8">
    <condition unit="us-2" suppression="11" status="routed"/>
  </fire>
  <move counter="gb-3" path="365,321 400,318 424.82,298.98" points-left="7"/>
  <fire by="us-1" target="gb-3" dice="4 6" reaction="true" firepower="4" shift="0" points-left="0"/>
  <move counter="gb-2" path="150,320 125,375 125,425" points-left="6"/>
  <move counter="gb-1" path="225,275" points-left="5"/>
  <melee attacker="gb-3" defender="us-1" dice="5 3" points-left="4">
    <condition unit="gb-3" status="eliminated"/>
    <condition unit="us-1" status="eliminated"/>
  </melee>
  <note>In melee each squad needs a 3 or more to destroy the other. Half of all fights between rifle squads end like this one, with both gone.</note>
  <rally unit="gb-1" leader="gb-hq" dice="1" points-left="3">
    <condition unit="gb-1" suppression="1" status="routed"/>
  </rally>
  <move counter="gb-1" path="150,255" points-left="2"/>

  <turn number="2" side="us"/>
  <command side="us" dice="1" points="9"/>
  <move counter="us-2" path="589.33,220" points-left="8"/>
  <rally unit="us-3" leader="us-hq" dice="4" points-left="7">
    <condition unit="us-3" suppression="4" status="pinned"/>
  </rally>
  <rally unit="us-2" leader="us-hq" dice="4" points-left="6">
    <condition unit="us-2" suppression="6" status="routed"/>
  </rally>
  <move counter="us-f1" path="437.52,326.75" points-left="5"/>
  <fire by="gb-mg" target="us-f1" dice="3 4" reaction="true" firepower="4" shift="1" points-left="1">
    <reveal counter="us-f1"/>
  </fire>
  <note>A fake has done its job if it draws a shot. This one cost the British a point.</note>

  <turn number="3" side="gb"/>
  <command side="gb" dice="2" points="10"/>
  <rally unit="gb-1" leader="gb-hq" dice="2" points-left="9">
    <condition unit="gb-1" suppression="0" status="fresh"/>
  </rally>
  <note>From routed to fresh in one rally. The leader’s rating takes off the last point, which leaves the section pinned with 4, and the die roll clears those.</note>
  <move counter="gb-mg" path="175,525" points-left="8"/>
  <fire by="gb-mg" target="us-3" dice="2 2" firepower="4" shift="1" points-left="7">
    <condition unit="us-3" status="eliminated"/>
  </fire>
  <move counter="gb-2" path="284.5,349" points-left="6"/>
  <move counter="gb-2" path="437.52,326.75" points-left="5"/>
  <move counter="gb-mg" path="215,365" points-left="4"/>
  <move counter="gb-1" path="300,302" points-left="3"/>
  <move counter="gb-1" path="324,322 400,318 470,308" points-left="2"/>

  <turn number="3" side="us"/>
  <command side="us" dice="5" points="13"/>
  <rally unit="us-2" leader="us-hq" dice="3" points-left="12">
    <condition unit="us-2" suppression="4" status="pinned"/>
  </rally>
  <fire by="us-2" target="gb-1" leader="us-hq" dice="1 5" firepower="4" shift="0" points-left="11">
    <condition unit="gb-1" suppression="6" status="pinned"/>
  </fire>
  <fire by="us-2" target="gb-1" leader="us-hq" dice="4 1" firepower="4" shift="0" points-left="10">
    <condition unit="gb-1" suppression="13" status="routed"/>
  </fire>
  <note>1 Section has run far ahead of its HQ, so his rating no longer steadies it, and it has nobody to rally under until it falls back.</note>

  <turn number="4" side="gb"/>
  <command side="gb" dice="1" points="9"/>
  <move counter="gb-1" path="400,318 324,322 300,302" points-left="8"/>
  <move counter="gb-hq" path="280,320" points-left="7"/>
  <move counter="gb-mg" path="289,378 325,375 385,345" points-left="6"/>
  <fire by="us-2" target="gb-mg" leader="us-hq" dice="3 1" reaction="true" firepower="4" shift="-2" points-left="9">
    <condition unit="gb-mg" suppression="8" status="pinned"/>
  </fire>
  <move counter="gb-hq" path="324,322 347.5,301" points-left="5"/>
  <rally unit="gb-mg" leader="gb-hq" dice="3" points-left="4">
    <condition unit="gb-mg" suppression="2" status="pinned"/>
  </rally>
  <rally unit="gb-1" leader="gb-hq" dice="3" points-left="3">
    <condition unit="gb-1" suppression="7" status="routed"/>
  </rally>
  <fire by="gb-2" target="us-2" leader="gb-hq" dice="3 2" firepower="2" shift="-2" points-left="2">
    <condition unit="us-2" suppression="5" status="pinned"/>
  </fire>

  <turn number="4" side="us"/>
  <command side="us" dice="2" points="10"/>
  <rally unit="us-2" leader="us-hq" dice="1" points-left="9">
    <condition unit="us-2" suppression="0" status="fresh"/>
  </rally>
  <fire by="us-2" target="gb-2" leader="us-hq" dice="2 3" firepower="4" shift="1" points-left="8">
    <condition unit="gb-2" suppression="11" status="routed"/>
  </fire>
  <move counter="us-hq" path="632.48,273.75 556,285" points-left="7"/>
  <move counter="us-hq" path="531,301 470,308 437.52,289.25" points-left="6"/>
  <fire by="gb-mg" target="us-hq" leader="gb-hq" dice="1 1" reaction="true" firepower="4" shift="0" points-left="1">
    <condition unit="us-hq" status="eliminated"/>
  </fire>
  <note>The American leader makes a dash for the ford, and meets a double 1. Low rolls are good for the firer.</note>
  <fire by="us-2" target="gb-2" dice="1 5" firepower="4" shift="0" points-left="5">
    <condition unit="gb-2" suppression="17" status="routed"/>
  </fire>

  <turn number="5" side="gb"/>
  <command side="gb" dice="1" points="9"/>
  <rally unit="gb-mg" leader="gb-hq" dice="4" points-left="8">
    <condition unit="gb-mg" suppression="0" status="fresh"/>
  </rally>
  <move counter="gb-mg" path="437.52,289.25" points-left="7"/>
  <fire by="us-2" target="gb-mg" dice="4 4" reaction="true" firepower="4" shift="0" points-left="4">
    <condition unit="gb-mg" suppression="2" status="fresh"/>
  </fire>
  <rally unit="gb-1" leader="gb-hq" dice="6" points-left="6">
    <condition unit="gb-1" suppression="4" status="routed"/>
  </rally>
  <move counter="gb-2" path="398.5,267.5" points-left="5"/>
  <fire by="us-2" target="gb-2" dice="2 3" reaction="true" firepower="4" shift="-2" points-left="3">
    <condition unit="gb-2" suppression="20" status="routed"/>
  </fire>
  <move counter="gb-hq" path="365,321 400,318 470,308" points-left="4"/>
  <note>Both surviving sections are routed, and routed units hold nothing. So the Vickers and the HQ go to the ford themselves.</note>
  <fire by="us-2" target="gb-hq" dice="5 6" reaction="true" firepower="4" shift="0" points-left="2"/>
  <fire by="gb-mg" target="us-2" leader="gb-hq" dice="5 6" firepower="4" shift="-2" points-left="3"/>
  <fire by="gb-mg" target="us-2" leader="gb-hq" dice="1 6" firepower="4" shift="-2" points-left="2"/>

  <turn number="5" side="us"/>
  <command side="us" dice="1" points="1"/>
  <note side="us">With its leader gone a side rolls the die alone. One point buys one shot.</note>
  <fire by="us-2" target="gb-hq" dice="5 5" firepower="4" shift="0" points-left="0"/>
  <end winner="gb">
    <score side="gb" points="12" objectives="ford"/>
    <score side="us" points="5" objectives="farm"/>
  </end>
  <note>The British have 6 points for the ford and 6 for three units; the Americans have 3 for the farm and 2 for one. Try the defence yourself: would you have left the walls on turn 1?</note>
</game>
