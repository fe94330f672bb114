<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="2" scenario="village.scenario.xml">
  <rules version="2" extends="command-dice">
    <rout runs="false"/>
    <melee pinned="0" cover="0" quality="0" routed-fails="false"/>
  </rules>
  <note>The computer played both sides of this game, and the notes were added afterwards. A round under command dice has many small steps, so use the notes on the timeline to go from one event to the next.</note>

  <turn number="1"/>
  <command side="us" formation="us-first" dice="6 6 2 5"/>
  <note side="us">Four dice for five units and a fake. Each die is a pool of extra action points (AP) for whoever gets it, and lasts the round.</note>
  <command side="us" formation="us-second" dice="4 4 5 6"/>
  <command side="de" formation="de-first" dice="4 5 4 6"/>
  <command side="de" formation="de-second" dice="6 5 6"/>
  <note side="de">2. Zug has three dice for five units. Those that get none will have only their four free AP.</note>
  <assign unit="us-21" die="6"/>
  <assign unit="us-11" die="6"/>
  <assign unit="us-12" die="6"/>
  <assign unit="us-f2" die="5"/>
  <note side="us">A fake may take a die like any squad, so a flag that runs proves nothing.</note>
  <assign unit="us-23" die="4"/>
  <assign unit="us-2hq" die="4"/>
  <assign unit="us-1s" die="5"/>
  <assign unit="us-1hq" die="2"/>
  <assign unit="de-22" die="6"/>
  <assign unit="de-12" die="6"/>
  <assign unit="de-11" die="5"/>
  <assign unit="de-1hq" die="4"/>
  <assign unit="de-2s" die="6"/>
  <assign unit="de-21" die="5"/>
  <assign unit="de-f1" die="4"/>
  <phase number="1"/>
  <note>A round has ten phases, and each unit is active in four of them. Hardened squads start in phase 2 and average ones in phase 3.</note>
  <phase number="2"/>
  <tie-break among="us de" dice="4 4"/>
  <tie-break among="us de" dice="5 6"/>
  <note>Hardened squads of both sides tie, so each side rolls one die, and again when they are equal. The Germans go first, and the sides then alternate.</note>
  <activate counter="de-11" points-left="6"/>
  <move counter="de-11" path="1459.33,529.67" points-left="5"/>
  <move counter="de-11" path="1330,564" points-left="3"/>
  <move counter="de-11" path="1275,575 1206.04,563.25 1172.85,552.26" points-left="1"/>
  <move counter="de-11" path="1122.5,585" points-left="0"/>
  <activate counter="us-11" points-left="7"/>
  <move counter="us-11" path="454,363" points-left="5"/>
  <move counter="us-11" path="625,425" points-left="3"/>
  <move counter="us-11" path="708,578.5" points-left="1"/>
  <move counter="us-11" path="744.5,628.5" points-left="0"/>
  <note side="us">An AP buys half a move. Able has drawn on its die to run over 600 m in one phase, which leaves it little for the rest of the round.</note>
  <activate counter="de-21" points-left="6"/>
  <move counter="de-21" path="1455,777" points-left="5"/>
  <move counter="de-21" path="1275,725" points-left="3"/>
  <move counter="de-21" path="1088.71,678.42" points-left="1"/>
  <activate counter="us-21" points-left="7"/>
  <move counter="us-21" path="426.33,588.67" points-left="5"/>
  <move counter="us-21" path="537.7,642.54" points-left="3"/>
  <activate counter="de-12" points-left="7"/>
  <move counter="de-12" path="1461,493" points-left="6"/>
  <move counter="de-12" path="1330,608" points-left="4"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1477.49,886.16" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1525,975" points-left="0"/>
  <phase number="3"/>
  <tie-break among="us de" dice="6 1"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="131,722" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-h1" path="1502.42,213.79" points-left="0"/>
  <activate counter="us-1s" points-left="6"/>
  <move counter="us-1s" path="325,525" points-left="4"/>
  <move counter="us-1s" path="496,563" points-left="2"/>
  <move counter="us-1s" path="676.33,595.33" points-left="0"/>
  <activate counter="de-22" points-left="7"/>
  <move counter="de-22" path="1471.67,732.33" points-left="6"/>
  <move counter="de-22" path="1275,725" points-left="4"/>
  <move counter="de-22" path="1075,725" points-left="2"/>
  <move counter="de-22" path="924,618.5" points-left="0"/>
  <activate counter="us-2hq" points-left="5"/>
  <move counter="us-2hq" path="355,712" points-left="3"/>
  <move counter="us-2hq" path="525.43,677.31" points-left="1"/>
  <activate counter="de-f1" points-left="5"/>
  <move counter="de-f1" path="1425,75" points-left="3"/>
  <move counter="de-f1" path="1375,125" points-left="2"/>
  <activate counter="us-1hq" points-left="3"/>
  <move counter="us-1hq" path="375,425" points-left="1"/>
  <move counter="us-1hq" path="475,425" points-left="0"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1530,780" points-left="0"/>
  <activate counter="us-f2" points-left="6"/>
  <move counter="us-f2" path="375,1075" points-left="4"/>
  <move counter="us-f2" path="404.76,1050.26 425,1025" points-left="3"/>
  <activate counter="de-1hq" points-left="5"/>
  <move counter="de-1hq" path="1505,643" points-left="4"/>
  <move counter="de-1hq" path="1330,608" points-left="2"/>
  <move counter="de-1hq" path="1206.04,563.25" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="296.04,266.63" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <move counter="de-1s" path="1575,525 1552,486" points-left="0"/>
  <activate counter="us-12" points-left="7"/>
  <move counter="us-12" path="425,475" points-left="5"/>
  <move counter="us-12" path="570,577" points-left="3"/>
  <move counter="us-12" path="641.67,589.67 676.33,595.33 744.5,628.5" points-left="1"/>
  <move counter="us-12" path="812,640" points-left="0"/>
  <activate counter="de-2s" points-left="7"/>
  <move counter="de-2s" path="1488.33,687.67" points-left="5"/>
  <move counter="de-2s" path="1325,775" points-left="3"/>
  <move counter="de-2s" path="1125,775" points-left="1"/>
  <move counter="de-2s" path="1046.55,781.88" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="288,820" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="325,175" points-left="0"/>
  <activate counter="us-23" points-left="5"/>
  <move counter="us-h2" path="399.45,1000.06" points-left="3"/>
  <move counter="us-h2" path="425,975 450,957" points-left="2"/>
  <phase number="4"/>
  <tie-break among="us de" dice="4 4"/>
  <tie-break among="us de" dice="6 5"/>
  <activate counter="us-21" points-left="4"/>
  <move counter="us-21" path="625.31,673.9" points-left="2"/>
  <fire by="us-21" target="de-22" leader="us-2hq" dice="6 2" firepower="2" shift="-1" points-left="1"/>
  <fire by="us-21" target="de-22" leader="us-2hq" dice="3 4" firepower="2" shift="-1" points-left="0"/>
  <activate counter="de-21" points-left="2"/>
  <move counter="de-21" path="924,618.5" points-left="0"/>
  <activate counter="us-11" points-left="1"/>
  <fire by="us-11" target="de-22" dice="4 6" firepower="2" shift="-2" points-left="0"/>
  <activate counter="de-11" points-left="1"/>
  <activate counter="de-12" points-left="5"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1490.65,938.47" points-left="0"/>
  <phase number="5"/>
  <tie-break among="us de" dice="5 2"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="175,725" points-left="0"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-1s" dice="2 1" firepower="4" shift="0" points-left="0">
    <condition unit="us-1s" status="eliminated"/>
  </fire>
  <note>There is no reaction fire under command dice. The price of ending a run in the open is paid when the enemy is next active.</note>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <fire by="de-2s" target="us-h2" dice="4 3" firepower="4" shift="-2" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="347.57,221.79" points-left="0"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="375,225" points-left="0"/>
  <activate counter="de-f1" points-left="3"/>
  <activate counter="us-f2" points-left="4"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-23" points-left="3"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1455,777" points-left="0"/>
  <activate counter="us-1hq" points-left="1"/>
  <move counter="us-1hq" path="575,425" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-2hq" points-left="2"/>
  <move counter="us-2hq" path="587.85,636.22" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <move counter="us-12" path="850,655" points-left="0"/>
  <phase number="6"/>
  <tie-break among="us de" dice="4 3"/>
  <activate counter="us-21" points-left="1"/>
  <move counter="us-21" path="656.81,700.4" points-left="0"/>
  <activate counter="de-21" points-left="1"/>
  <move counter="de-21" path="863,581.5" points-left="0"/>
  <activate counter="us-11" points-left="1"/>
  <fire by="us-11" target="de-22" dice="3 2" firepower="2" shift="-2" points-left="0">
    <condition unit="de-22" suppression="1" status="fresh"/>
  </fire>
  <activate counter="de-11" points-left="1"/>
  <activate counter="de-12" points-left="5"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1425,925" points-left="0"/>
  <phase number="7"/>
  <tie-break among="us de" dice="4 6"/>
  <activate counter="de-22" points-left="1"/>
  <move counter="de-22" path="935.42,547.21" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="229,708" points-left="0"/>
  <activate counter="de-2s" points-left="1"/>
  <move counter="de-2s" path="1025,725" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="375,225 425,225" points-left="0"/>
  <activate counter="de-f1" points-left="3"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="425,275" points-left="0"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-f2" points-left="4"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-23" points-left="3"/>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <move counter="us-1hq" path="625,475" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <artillery by="us-2s" spotter="us-2hq" mission="effect" aim="1025,725" scatter="hit" impact="1025,725" area-length="120" area-width="120" greatest-error="75" points-left="0">
    <attack target="de-2s" dice="2 4" firepower="4" shift="-1"/>
    <condition unit="de-2s" suppression="3" status="fresh"/>
  </artillery>
  <note>A mortar needs no line of sight if someone spots for it.</note>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-22" dice="5 6" firepower="4" shift="-3" points-left="0"/>
  <phase number="8"/>
  <tie-break among="us de" dice="2 1"/>
  <activate counter="us-21" points-left="1"/>
  <move counter="us-21" path="699,624" points-left="0"/>
  <activate counter="de-21" points-left="1"/>
  <fire by="de-21" target="us-12" dice="3 4" firepower="4" shift="-3" points-left="0"/>
  <activate counter="us-11" points-left="1"/>
  <activate counter="de-11" points-left="1"/>
  <activate counter="de-12" points-left="5"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <phase number="9"/>
  <tie-break among="us de" dice="4 4"/>
  <tie-break among="us de" dice="6 3"/>
  <activate counter="us-2s" points-left="1"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-12" dice="5 5" firepower="4" shift="-3" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <fire by="de-2s" target="us-2hq" dice="6 2" firepower="4" shift="-1" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-f1" points-left="3"/>
  <activate counter="us-f2" points-left="4"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-23" points-left="3"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="625.31,673.9" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-22" dice="6 4" firepower="4" shift="-3" points-left="0"/>
  <phase number="10"/>

  <turn number="2"/>
  <command side="us" formation="us-first" dice="1 5 2 1"/>
  <command side="us" formation="us-second" dice="6 2 6 5"/>
  <command side="de" formation="de-first" dice="4 4 2 4"/>
  <command side="de" formation="de-second" dice="2 2 6"/>
  <assign unit="us-21" die="6"/>
  <assign unit="us-11" die="5"/>
  <assign unit="us-12" die="2"/>
  <assign unit="us-2s" die="6"/>
  <assign unit="us-13" die="1"/>
  <assign unit="us-f2" die="5"/>
  <assign unit="us-f1" die="1"/>
  <assign unit="us-23" die="2"/>
  <assign unit="de-21" die="6"/>
  <assign unit="de-22" die="2"/>
  <assign unit="de-11" die="4"/>
  <assign unit="de-2s" die="2"/>
  <assign unit="de-f1" die="4"/>
  <assign unit="de-1hq" die="4"/>
  <assign unit="de-13" die="2"/>
  <rally unit="de-2s" dice="1">
    <condition unit="de-2s" suppression="0" status="fresh"/>
  </rally>
  <note>Units rally once, at the start of a round.</note>
  <rally unit="de-22" dice="3">
    <condition unit="de-22" suppression="0" status="fresh"/>
  </rally>
  <phase number="1"/>
  <phase number="2"/>
  <tie-break among="us de" dice="3 4"/>
  <activate counter="de-21" points-left="7"/>
  <move counter="de-21" path="852.79,639.24" points-left="6"/>
  <melee attacker="de-21" defender="us-12" dice="3 1" points-left="5">
    <condition unit="us-12" status="eliminated"/>
  </melee>
  <note>Walls count for nothing in melee: each rifle squad needs a 3 or more. Baker rolls a 1.</note>
  <move counter="de-21" path="850,655" points-left="4"/>
  <fire by="de-21" target="us-2hq" dice="5 1" firepower="4" shift="-1" points-left="3">
    <condition unit="us-2hq" suppression="3" status="fresh"/>
  </fire>
  <fire by="de-21" target="us-2hq" dice="3 6" firepower="4" shift="-1" points-left="2"/>
  <fire by="de-21" target="us-2hq" dice="6 4" firepower="4" shift="-1" points-left="1"/>
  <fire by="de-21" target="us-2hq" dice="1 4" firepower="4" shift="-1" points-left="0">
    <condition unit="us-2hq" suppression="8" status="pinned"/>
  </fire>
  <activate counter="us-21" points-left="7"/>
  <move counter="us-21" path="773,608 800,610 838.11,644.3" points-left="5"/>
  <melee attacker="us-21" defender="de-21" dice="6 1" points-left="4">
    <condition unit="de-21" status="eliminated"/>
  </melee>
  <move counter="us-21" path="924.09,558.51" points-left="2"/>
  <melee attacker="us-21" defender="de-22" dice="2 3" points-left="1">
    <condition unit="us-21" status="eliminated"/>
  </melee>
  <activate counter="de-11" points-left="5"/>
  <move counter="de-11" path="969,586" points-left="3"/>
  <fire by="de-11" target="us-2hq" dice="1 6" firepower="4" shift="-1" points-left="2">
    <condition unit="us-2hq" suppression="10" status="routed"/>
  </fire>
  <move counter="de-11" path="924,618.5" points-left="1"/>
  <activate counter="us-11" points-left="6"/>
  <move counter="us-11" path="908.02,619.39" points-left="4"/>
  <melee attacker="us-11" defender="de-11" dice="3 4" points-left="3">
    <condition unit="us-11" status="eliminated"/>
    <condition unit="de-11" status="eliminated"/>
  </melee>
  <note>Five squads have fallen in one phase. Quality does not help in melee, so it is a poor use of the best troops.</note>
  <activate counter="de-12" points-left="1"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1375,875" points-left="0"/>
  <activate counter="de-23" points-left="1"/>
  <phase number="3"/>
  <tie-break among="us de" dice="1 3"/>
  <activate counter="de-22" points-left="3"/>
  <move counter="de-22" path="850,655" points-left="1"/>
  <activate counter="us-2s" points-left="7"/>
  <move counter="us-2s" path="270,650" points-left="6"/>
  <artillery by="us-2s" mission="effect" aim="1206.04,563.25" scatter="327" error-die="6" error="5" impact="1137.96,458.42" area-length="120" area-width="120" greatest-error="150" points-left="5"/>
  <fire by="us-2s" target="de-1hq" dice="2 1" firepower="4" shift="-1" points-left="4">
    <condition unit="de-1hq" suppression="7" status="pinned"/>
  </fire>
  <fire by="us-2s" target="de-1hq" dice="4 1" firepower="4" shift="-1" points-left="3">
    <condition unit="de-1hq" suppression="12" status="routed"/>
  </fire>
  <move counter="us-2s" path="426.33,588.67" points-left="1"/>
  <move counter="us-2s" path="496,563" points-left="0"/>
  <activate counter="de-2s" points-left="3"/>
  <move counter="de-2s" path="975,675 924,618.5" points-left="1"/>
  <fire by="de-2s" target="us-2s" dice="2 2" firepower="4" shift="0" points-left="0">
    <condition unit="us-2s" suppression="9" status="routed"/>
  </fire>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-1hq" points-left="5"/>
  <move counter="de-1hq" path="1325,675" points-left="3"/>
  <move counter="de-1hq" path="1471.67,732.33" points-left="1"/>
  <activate counter="us-13" points-left="2"/>
  <move counter="us-h1" path="570,351" points-left="0"/>
  <activate counter="de-f1" points-left="5"/>
  <move counter="de-f1" path="1282,275" points-left="3"/>
  <activate counter="us-f1" points-left="2"/>
  <move counter="us-f1" path="575,375" points-left="0"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-f2" points-left="6"/>
  <move counter="us-f2" path="575,925" points-left="4"/>
  <activate counter="de-13" points-left="3"/>
  <move counter="de-h1" path="1325,275" points-left="1"/>
  <activate counter="us-23" points-left="3"/>
  <move counter="us-h2" path="475,925 475,875 494.5,837.5 482,803" points-left="1"/>
  <move counter="us-h2" path="542.29,741.72" points-left="0">
    <reveal counter="us-h2" extent="type"/>
  </move>
  <note>A flag that covers more than 8 inches in a round gives away the type of what is under it. The Germans now know that this one is real.</note>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <move counter="us-1hq" path="575,525" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="575,675" points-left="0"/>
  <phase number="4"/>
  <activate counter="de-12" points-left="1"/>
  <move counter="de-12" path="1250,633" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1275,875" points-left="0"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1455,806" points-left="0"/>
  <phase number="5"/>
  <tie-break among="us de" dice="6 3"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-22" points-left="2"/>
  <move counter="de-22" path="863,581.5" points-left="1"/>
  <fire by="de-22" target="us-1hq" dice="3 2" firepower="4" shift="0" points-left="0">
    <condition unit="us-1hq" suppression="7" status="pinned"/>
  </fire>
  <activate counter="us-2s" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <move counter="de-2s" path="863,581.5" points-left="0"/>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-h2" path="577.42,742.79" points-left="0"/>
  <activate counter="de-f1" points-left="4"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="625,425" points-left="0">
    <reveal counter="us-h1" extent="type"/>
  </move>
  <activate counter="de-13" points-left="2"/>
  <move counter="de-h1" path="1175,375" points-left="0">
    <reveal counter="de-h1" extent="type"/>
  </move>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="de-1hq" points-left="2"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="537.7,642.54" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-f2" points-left="5"/>
  <phase number="6"/>
  <activate counter="de-12" points-left="1"/>
  <move counter="de-12" path="1175,675" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1375,775" points-left="0"/>
  <phase number="7"/>
  <tie-break among="us de" dice="3 6"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-1hq" dice="1 2" firepower="4" shift="0" points-left="0">
    <condition unit="us-1hq" status="eliminated"/>
  </fire>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <fire by="de-2s" target="us-f2" dice="1 1" firepower="4" shift="0" points-left="0">
    <reveal counter="us-f2"/>
  </fire>
  <activate counter="us-2s" points-left="1"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-h1" path="1125,325" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-f1" points-left="4"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-h2" path="621.13,737.51" points-left="0"/>
  <activate counter="de-1hq" points-left="2"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="675,475" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <phase number="8"/>
  <activate counter="de-12" points-left="1"/>
  <move counter="de-12" path="1100.04,731.63" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <phase number="9"/>
  <tie-break among="us de" dice="6 5"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-22" points-left="1"/>
  <move counter="de-22" path="850,655" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <move counter="de-2s" path="935.42,547.21" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-h1" path="1075,325" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-f1" points-left="4"/>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-h2" path="656.81,700.4" points-left="0"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="775,475" points-left="0"/>
  <activate counter="de-1hq" points-left="2"/>
  <activate counter="de-1s" points-left="1"/>
  <phase number="10"/>

  <turn number="3"/>
  <command side="us" formation="us-first" dice="4 2 4 5"/>
  <command side="us" formation="us-second" dice="5 4 1 3"/>
  <command side="de" formation="de-first" dice="4 6 4 2"/>
  <command side="de" formation="de-second" dice="2 3 5"/>
  <assign unit="us-13" die="5"/>
  <assign unit="us-23" die="5"/>
  <assign unit="us-22" die="4"/>
  <assign unit="us-2s" die="3"/>
  <assign unit="us-2hq" die="1"/>
  <assign unit="us-f1" die="4"/>
  <assign unit="de-22" die="5"/>
  <assign unit="de-13" die="6"/>
  <assign unit="de-23" die="3"/>
  <assign unit="de-12" die="4"/>
  <assign unit="de-1s" die="4"/>
  <assign unit="de-2s" die="2"/>
  <assign unit="de-1hq" die="2"/>
  <rally unit="us-2hq" dice="1">
    <condition unit="us-2hq" suppression="7" status="routed"/>
  </rally>
  <rally unit="us-2s" dice="1">
    <condition unit="us-2s" suppression="6" status="routed"/>
  </rally>
  <note>With no leader near, little comes off, and a routed unit must get to 0 before it improves.</note>
  <rally unit="de-1hq" leader="de-2hq" dice="5">
    <condition unit="de-1hq" suppression="8" status="routed"/>
  </rally>
  <phase number="1"/>
  <phase number="2"/>
  <activate counter="de-12" points-left="5"/>
  <move counter="de-12" path="910.5,759" points-left="3"/>
  <move counter="de-12" path="966.5,612" points-left="1"/>
  <fire by="de-12" target="us-h1" dice="6 3" firepower="4" shift="-1" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-23" points-left="4"/>
  <move counter="de-h2" path="1175,775" points-left="2"/>
  <move counter="de-h2" path="1007.8,783.13" points-left="0">
    <reveal counter="de-h2" extent="type"/>
  </move>
  <phase number="3"/>
  <tie-break among="us de" dice="6 2"/>
  <activate counter="us-22" points-left="5"/>
  <move counter="us-22" path="325,775 425,775" points-left="3"/>
  <move counter="us-22" path="525,775 577.42,742.79" points-left="1"/>
  <move counter="us-22" path="621.13,737.51" points-left="0"/>
  <activate counter="de-22" points-left="6"/>
  <move counter="de-22" path="912,679" points-left="5"/>
  <fire by="de-22" target="us-h2" dice="6 3" firepower="4" shift="-1" points-left="4"/>
  <fire by="de-22" target="us-h2" dice="4 5" firepower="4" shift="-1" points-left="3"/>
  <fire by="de-22" target="us-h2" dice="4 4" firepower="4" shift="-1" points-left="2"/>
  <fire by="de-22" target="us-h2" dice="2 1" firepower="4" shift="-1" points-left="1">
    <reveal counter="us-h2"/>
    <condition unit="us-23" suppression="7" status="pinned" figures="9"/>
  </fire>
  <fire by="de-22" target="us-23" dice="1 6" firepower="4" shift="-1" points-left="0">
    <condition unit="us-23" suppression="9" status="routed"/>
  </fire>
  <note>Suppression adds up: two bursts rout Fox. The first cost it a figure too, as a squad loses one for every 4 points from one attack.</note>
  <activate counter="us-2s" points-left="4"/>
  <move counter="us-2s" path="425,525" points-left="3"/>
  <activate counter="de-2s" points-left="3"/>
  <move counter="de-2s" path="966.5,612" points-left="2"/>
  <fire by="de-2s" target="us-h1" dice="5 6" firepower="4" shift="-1" points-left="1"/>
  <fire by="de-2s" target="us-h1" dice="4 1" firepower="4" shift="-1" points-left="0">
    <reveal counter="us-h1"/>
    <condition unit="us-13" suppression="5" status="pinned" figures="9"/>
  </fire>
  <activate counter="us-2hq" points-left="2"/>
  <move counter="us-2hq" path="475,625 432.67,622.33" points-left="0"/>
  <activate counter="de-13" points-left="7"/>
  <move counter="de-h1" path="1025,325 972,300 957.5,326.5" points-left="5"/>
  <fire by="de-13" target="us-f1" dice="6 1" firepower="2" shift="0" points-left="4">
    <reveal counter="de-h1"/>
    <reveal counter="us-f1"/>
  </fire>
  <fire by="de-13" target="us-13" dice="2 2" firepower="2" shift="-1" points-left="3">
    <condition unit="us-13" suppression="9" status="routed" figures="8"/>
  </fire>
  <activate counter="us-23" points-left="6"/>
  <move counter="us-23" path="542.29,741.72" points-left="4"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="us-13" points-left="6"/>
  <move counter="us-13" path="705.82,510.42" points-left="5"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="de-1hq" points-left="3"/>
  <activate counter="de-1s" points-left="5"/>
  <phase number="4"/>
  <activate counter="de-12" points-left="1"/>
  <move counter="de-12" path="935.42,547.21" points-left="0"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="5"/>
  <tie-break among="us de" dice="3 1"/>
  <activate counter="us-2s" points-left="4"/>
  <activate counter="de-22" points-left="1"/>
  <move counter="de-22" path="850,655" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-13" points-left="4"/>
  <activate counter="us-23" points-left="5"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="656.81,700.4" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="us-13" points-left="6"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="de-1hq" points-left="3"/>
  <activate counter="de-1s" points-left="5"/>
  <phase number="6"/>
  <activate counter="de-12" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="942,852.5" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="7"/>
  <tie-break among="us de" dice="6 5"/>
  <activate counter="us-2s" points-left="4"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-22" dice="3 2" firepower="4" shift="-1" points-left="0">
    <condition unit="us-22" suppression="5" status="pinned" figures="9"/>
  </fire>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-13" points-left="4"/>
  <activate counter="us-23" points-left="5"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <fire by="us-22" target="de-22" dice="4 6" firepower="4" shift="-4" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="us-13" points-left="6"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="de-1hq" points-left="3"/>
  <activate counter="de-1s" points-left="5"/>
  <phase number="8"/>
  <activate counter="de-12" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="885.72,899.38" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="9"/>
  <tie-break among="us de" dice="5 1"/>
  <activate counter="us-2s" points-left="4"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-22" dice="5 5" firepower="4" shift="-1" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-13" points-left="4"/>
  <activate counter="us-23" points-left="5"/>
  <move counter="us-23" path="525,775 482,803 494.5,837.5 450,880" points-left="3"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <fire by="us-22" target="de-h2" dice="6 2" firepower="4" shift="-1" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="us-13" points-left="6"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="de-1hq" points-left="3"/>
  <activate counter="de-1s" points-left="5"/>
  <phase number="10"/>
  <end winner="de">
    <score side="us" points="4"/>
    <score side="de" points="30" objectives="crossroads north-farm south-farm"/>
  </end>
  <note>The Germans have 20 points for the three objectives and 10 for five units; the Americans have 4 for two. A routed unit contests nothing.</note>
</game>
