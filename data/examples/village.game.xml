<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="1" scenario="village.scenario.xml">
  <note>The computer played both sides of this game, and the notes were added afterwards. A round under command dice has many small steps, so use the notes on the timeline to go from one event to the next.</note>

  <turn number="1"/>
  <command side="us" formation="us-first" dice="3 4 5 3"/>
  <note side="us">Four dice for five units. Each die is a pool of extra action points (AP) for the unit that gets it, and lasts the round.</note>
  <command side="us" formation="us-second" dice="2 4 3 1"/>
  <command side="de" formation="de-first" dice="3 5 4 6"/>
  <command side="de" formation="de-second" dice="3 4 2"/>
  <note side="de">2. Zug has three dice for five units. The two that get none will have only their four free AP.</note>
  <assign unit="us-21" die="4"/>
  <assign unit="us-11" die="5"/>
  <assign unit="us-12" die="4"/>
  <assign unit="us-23" die="3"/>
  <assign unit="us-2hq" die="2"/>
  <assign unit="us-22" die="1"/>
  <assign unit="us-1s" die="3"/>
  <assign unit="us-1hq" die="3"/>
  <assign unit="de-22" die="4"/>
  <assign unit="de-11" die="6"/>
  <assign unit="de-12" die="5"/>
  <assign unit="de-1hq" die="4"/>
  <assign unit="de-21" die="3"/>
  <assign unit="de-2s" die="2"/>
  <assign unit="de-1s" die="3"/>
  <phase number="1"/>
  <note>A round has ten phases, and each unit is active in four of them. Hardened squads start in phase 2 and average ones in phase 3.</note>
  <phase number="2"/>
  <tie-break among="us-11 us-21 de-11 de-12 de-21 de-23" dice="5 4 4 6 2 1"/>
  <activate counter="de-12" points-left="6"/>
  <move counter="de-12" path="1461,493" points-left="5"/>
  <move counter="de-12" path="1330,608" points-left="3"/>
  <activate counter="us-11" points-left="6"/>
  <move counter="us-11" path="454,363" points-left="4"/>
  <move counter="us-11" path="625,425" points-left="2"/>
  <move counter="us-11" path="708,578.5" points-left="0"/>
  <note side="us">An AP buys half a move. Able has spent its free AP and all five of its die to run 550 m in one phase. It is at the village first, but has only one AP in each of its other phases.</note>
  <tie-break among="us-21 de-11" dice="1 3"/>
  <activate counter="de-11" points-left="7"/>
  <move counter="de-11" path="1459.33,529.67" points-left="6"/>
  <move counter="de-11" path="1330,564" points-left="4"/>
  <activate counter="us-21" points-left="5"/>
  <move counter="us-21" path="426.33,588.67" points-left="3"/>
  <move counter="us-21" path="607,584" points-left="1"/>
  <activate counter="de-21" points-left="4"/>
  <move counter="de-21" path="1455,777" points-left="3"/>
  <move counter="de-21" path="1275,725" points-left="1"/>
  <move counter="de-21" path="1175,725" points-left="0"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1477.49,886.16" points-left="0"/>
  <phase number="3"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-2s de-f1 de-f2" dice="3 6 4 1 5 1 6 3 6 3 1 3 6 5 2 4 2 2"/>
  <tie-break among="us-12 us-2s us-f1 de-13" dice="5 3 5 5"/>
  <tie-break among="us-12 us-f1 de-13" dice="4 4 3"/>
  <tie-break among="us-12 us-f1" dice="1 6"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="325,175" points-left="0"/>
  <activate counter="us-12" points-left="5"/>
  <move counter="us-12" path="426.33,588.67" points-left="3"/>
  <move counter="us-12" path="575,525" points-left="1"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-h1" path="1502.42,213.79" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="131,722" points-left="0"/>
  <tie-break among="us-2hq de-2hq" dice="4 4"/>
  <tie-break among="us-2hq de-2hq" dice="5 6"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1525,725" points-left="0"/>
  <activate counter="us-2hq" points-left="3"/>
  <move counter="us-2hq" path="229,708" points-left="2"/>
  <move counter="us-2hq" path="356.67,745.33" points-left="0"/>
  <tie-break among="us-1s de-2s" dice="6 5"/>
  <activate counter="us-1s" points-left="4"/>
  <move counter="us-1s" path="230,612" points-left="3"/>
  <move counter="us-1s" path="375,525" points-left="1"/>
  <move counter="us-1s" path="475,525" points-left="0"/>
  <activate counter="de-2s" points-left="3"/>
  <move counter="de-2s" path="1488.33,687.67" points-left="1"/>
  <tie-break among="us-1hq us-23 us-f2 de-1s" dice="3 5 4 1"/>
  <activate counter="us-23" points-left="4"/>
  <move counter="us-h2" path="399.45,1000.06" points-left="2"/>
  <move counter="us-h2" path="425,975 450,957" points-left="1"/>
  <activate counter="us-f2" points-left="1"/>
  <move counter="us-f2" path="275,1075" points-left="0"/>
  <activate counter="us-1hq" points-left="4"/>
  <move counter="us-1hq" path="230,612" points-left="2"/>
  <activate counter="de-1s" points-left="4"/>
  <move counter="de-1s" path="1456,603" points-left="2"/>
  <tie-break among="de-22 de-f1 de-f2" dice="4 5 5"/>
  <tie-break among="de-f1 de-f2" dice="1 4"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1525,975" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <move counter="de-f1" path="1525,125" points-left="0"/>
  <activate counter="de-22" points-left="5"/>
  <move counter="de-22" path="1505,643" points-left="4"/>
  <move counter="de-22" path="1461,493" points-left="2"/>
  <tie-break among="us-13 us-22 de-1hq" dice="4 4 2"/>
  <tie-break among="us-13 us-22" dice="3 2"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="us-22" points-left="2"/>
  <move counter="us-22" path="229,708" points-left="1"/>
  <activate counter="de-1hq" points-left="5"/>
  <move counter="de-1hq" path="1459.33,529.67" points-left="3"/>
  <move counter="de-1hq" path="1330,520" points-left="1"/>
  <phase number="4"/>
  <tie-break among="us-11 us-21 de-11 de-12 de-21 de-23" dice="1 1 4 5 3 4"/>
  <activate counter="de-12" points-left="4"/>
  <tie-break among="de-11 de-23" dice="4 6"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-11" points-left="5"/>
  <move counter="de-11" path="1275,575 1206.04,563.25 1172.85,552.26" points-left="3"/>
  <move counter="de-11" path="1122.5,585" points-left="2"/>
  <move counter="de-11" path="951.96,570" points-left="0"/>
  <activate counter="de-21" points-left="1"/>
  <move counter="de-21" path="1075,725" points-left="0"/>
  <tie-break among="us-11 us-21" dice="3 5"/>
  <activate counter="us-21" points-left="2"/>
  <move counter="us-21" path="676.33,595.33 744.5,628.5" points-left="0"/>
  <activate counter="us-11" points-left="1"/>
  <phase number="5"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-2s de-f1 de-f2" dice="2 5 2 6 3 4 5 1 2 4 5 3 3 4 2 3 6 6"/>
  <tie-break among="us-13 de-f1 de-f2" dice="5 5 2"/>
  <tie-break among="us-13 de-f1" dice="1 2"/>
  <activate counter="de-f1" points-left="1"/>
  <move counter="de-f1" path="1475,125" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="296.04,266.63" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1490.65,938.47" points-left="0"/>
  <tie-break among="us-12 us-2s de-1hq" dice="3 3 5"/>
  <activate counter="de-1hq" points-left="2"/>
  <tie-break among="us-12 us-2s" dice="4 4"/>
  <tie-break among="us-12 us-2s" dice="6 2"/>
  <activate counter="us-12" points-left="2"/>
  <fire by="us-12" target="de-11" dice="4 2" firepower="4" shift="0" points-left="1">
    <condition unit="de-11" suppression="6" status="pinned" figures="9"/>
  </fire>
  <note>There is no reaction fire under command dice. The price of ending a run in the open is paid when the enemy is next active. Anton loses a figure too, as a squad does for every 4 points from one attack.</note>
  <fire by="us-12" target="de-11" dice="6 4" firepower="4" shift="0" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="175,725" points-left="0"/>
  <tie-break among="us-22 us-f2 de-2hq" dice="2 4 6"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1471.67,732.33" points-left="0"/>
  <activate counter="us-f2" points-left="1"/>
  <move counter="us-f2" path="275,1025" points-left="0"/>
  <activate counter="us-22" points-left="2"/>
  <move counter="us-22" path="355,712" points-left="0"/>
  <tie-break among="us-2hq de-1s de-13 de-2s" dice="5 5 1 4"/>
  <tie-break among="us-2hq de-1s" dice="1 6"/>
  <activate counter="de-1s" points-left="3"/>
  <move counter="de-1s" path="1330,564" points-left="1"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-2s" points-left="2"/>
  <move counter="de-2s" path="1325,775" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <tie-break among="us-1hq us-1s us-f1 de-22" dice="4 5 3 3"/>
  <activate counter="us-1s" points-left="1"/>
  <fire by="us-1s" target="de-11" dice="3 5" firepower="4" shift="0" points-left="0">
    <condition unit="de-11" suppression="8" status="pinned"/>
  </fire>
  <activate counter="us-1hq" points-left="3"/>
  <move counter="us-1hq" path="275,675 325,725 356.67,745.33" points-left="1"/>
  <move counter="us-1hq" path="325,775 358.33,778.67" points-left="0"/>
  <tie-break among="us-f1 de-22" dice="4 5"/>
  <activate counter="de-22" points-left="3"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="375,225" points-left="0"/>
  <activate counter="us-23" points-left="2"/>
  <phase number="6"/>
  <tie-break among="us-11 us-21 de-11 de-12 de-21 de-23" dice="5 6 1 5 4 3"/>
  <activate counter="us-21" points-left="1"/>
  <fire by="us-21" target="de-11" dice="5 6" firepower="2" shift="0" points-left="0"/>
  <tie-break among="us-11 de-12" dice="4 4"/>
  <tie-break among="us-11 de-12" dice="3 6"/>
  <activate counter="de-12" points-left="4"/>
  <activate counter="us-11" points-left="1"/>
  <move counter="us-11" path="744.5,628.5" points-left="0"/>
  <activate counter="de-21" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-11" points-left="1"/>
  <fire by="de-11" target="us-12" dice="1 6" firepower="4" shift="-1" points-left="0">
    <condition unit="us-12" suppression="2" status="fresh"/>
  </fire>
  <phase number="7"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-2s de-f1 de-f2" dice="5 1 1 5 6 5 2 3 2 1 6 5 5 6 4 3 2 2"/>
  <tie-break among="us-2hq de-1hq de-2hq" dice="4 1 4"/>
  <tie-break among="us-2hq de-2hq" dice="4 5"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-1hq" points-left="2"/>
  <tie-break among="us-1hq us-13 us-22 de-1s de-13" dice="1 3 3 5 1"/>
  <activate counter="de-1s" points-left="2"/>
  <tie-break among="us-13 us-22" dice="4 3"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <tie-break among="us-1hq de-13" dice="1 2"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="de-22" points-left="3"/>
  <tie-break among="us-23 de-2s" dice="1 5"/>
  <activate counter="de-2s" points-left="1"/>
  <move counter="de-2s" path="1225,775" points-left="0"/>
  <activate counter="us-23" points-left="2"/>
  <tie-break among="us-2s us-f1 de-f1 de-f2" dice="6 1 4 2"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="229,708" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <move counter="de-f1" path="1439.44,176.67" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1425,925" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="425,275" points-left="0"/>
  <tie-break among="us-12 us-1s us-f2" dice="5 2 6"/>
  <activate counter="us-f2" points-left="1"/>
  <move counter="us-f2" path="302.54,994.97" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-11" dice="6 4" firepower="4" shift="0" points-left="0"/>
  <activate counter="us-1s" points-left="1"/>
  <fire by="us-1s" target="de-11" dice="3 5" firepower="4" shift="0" points-left="0">
    <condition unit="de-11" suppression="10" status="pinned"/>
  </fire>
  <phase number="8"/>
  <tie-break among="us-11 us-21 de-11 de-12 de-21 de-23" dice="5 3 3 4 5 4"/>
  <tie-break among="us-11 de-21" dice="3 6"/>
  <activate counter="de-21" points-left="1"/>
  <activate counter="us-11" points-left="1"/>
  <fire by="us-11" target="de-11" dice="4 3" firepower="2" shift="0" points-left="0">
    <condition unit="de-11" suppression="12" status="routed"/>
  </fire>
  <note>Three units have fired on Anton in turn, and a hardened squad routs at 11. It will not recover in this game.</note>
  <tie-break among="de-12 de-23" dice="6 5"/>
  <activate counter="de-12" points-left="4"/>
  <activate counter="de-23" points-left="1"/>
  <tie-break among="us-21 de-11" dice="1 3"/>
  <activate counter="de-11" points-left="1"/>
  <move counter="de-11" path="1031.5,565" points-left="0"/>
  <activate counter="us-21" points-left="1"/>
  <move counter="us-21" path="812,640" points-left="0"/>
  <phase number="9"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-2s de-f1 de-f2" dice="6 3 4 6 6 1 5 1 5 2 5 2 3 3 5 2 2 3"/>
  <tie-break among="us-1hq us-13 us-2hq" dice="3 1 6"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <tie-break among="us-2s us-f1 de-1hq de-22" dice="1 5 4 4"/>
  <activate counter="us-f1" points-left="1"/>
  <tie-break among="de-1hq de-22" dice="1 1"/>
  <tie-break among="de-1hq de-22" dice="4 5"/>
  <activate counter="de-22" points-left="3"/>
  <activate counter="de-1hq" points-left="2"/>
  <activate counter="us-2s" points-left="1"/>
  <activate counter="us-1s" points-left="1"/>
  <move counter="us-1s" path="533,570" points-left="0"/>
  <tie-break among="us-12 de-13 de-2hq de-f2" dice="4 2 1 3"/>
  <activate counter="us-12" points-left="1"/>
  <move counter="us-12" path="675,525" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="de-2hq" points-left="1"/>
  <tie-break among="us-f2 de-1s de-2s de-f1" dice="4 3 6 1"/>
  <activate counter="de-2s" points-left="1"/>
  <move counter="de-2s" path="1125,775" points-left="0"/>
  <activate counter="us-f2" points-left="1"/>
  <move counter="us-f2" path="325,925" points-left="0"/>
  <activate counter="de-1s" points-left="2"/>
  <activate counter="de-f1" points-left="1"/>
  <tie-break among="us-22 us-23" dice="2 5"/>
  <activate counter="us-23" points-left="2"/>
  <activate counter="us-22" points-left="1"/>
  <phase number="10"/>

  <turn number="2"/>
  <command side="us" formation="us-first" dice="4 2 1 1"/>
  <command side="us" formation="us-second" dice="6 6 5 1"/>
  <command side="de" formation="de-first" dice="6 3 3 3"/>
  <command side="de" formation="de-second" dice="6 3 6"/>
  <assign unit="us-21" die="6"/>
  <assign unit="us-12" die="4"/>
  <assign unit="us-11" die="2"/>
  <assign unit="us-1s" die="1"/>
  <assign unit="us-1hq" die="1"/>
  <assign unit="us-2s" die="6"/>
  <assign unit="us-23" die="5"/>
  <assign unit="us-2hq" die="1"/>
  <assign unit="de-21" die="6"/>
  <assign unit="de-2s" die="6"/>
  <assign unit="de-12" die="6"/>
  <assign unit="de-1s" die="3"/>
  <assign unit="de-2hq" die="3"/>
  <assign unit="de-13" die="3"/>
  <assign unit="de-1hq" die="3"/>
  <rally unit="us-12" dice="1">
    <condition unit="us-12" suppression="0" status="fresh"/>
  </rally>
  <rally unit="de-11" dice="1">
    <condition unit="de-11" suppression="8" status="routed"/>
  </rally>
  <note>Units rally once, at the start of a round. With no leader near, little comes off.</note>
  <phase number="1"/>
  <phase number="2"/>
  <tie-break among="us-11 us-21 de-11 de-12 de-21 de-23" dice="3 2 1 4 1 3"/>
  <activate counter="de-12" points-left="7"/>
  <move counter="de-12" path="1178,619.67" points-left="5"/>
  <move counter="de-12" path="1107.67,605 1039,589 998,560" points-left="3"/>
  <move counter="de-12" path="935.42,547.21" points-left="2"/>
  <move counter="de-12" path="863,581.5" points-left="1"/>
  <fire by="de-12" target="us-12" dice="4 5" firepower="4" shift="0" points-left="0">
    <condition unit="us-12" suppression="1" status="fresh"/>
  </fire>
  <tie-break among="us-11 de-23" dice="1 5"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="us-11" points-left="3"/>
  <move counter="us-11" path="800,610 848.42,588.09" points-left="1"/>
  <melee attacker="us-11" defender="de-12" dice="1 6" points-left="0">
    <condition unit="us-11" status="eliminated"/>
  </melee>
  <note>Walls count for nothing in melee: each rifle squad needs a 3 or more. Able rolls a 1.</note>
  <activate counter="us-21" points-left="7"/>
  <move counter="us-21" path="852.49,593.56" points-left="6"/>
  <melee attacker="us-21" defender="de-12" dice="4 1" points-left="5">
    <condition unit="de-12" status="eliminated"/>
  </melee>
  <move counter="us-21" path="863,581.5" points-left="4"/>
  <tie-break among="de-11 de-21" dice="4 4"/>
  <tie-break among="de-11 de-21" dice="4 2"/>
  <activate counter="de-11" points-left="1"/>
  <activate counter="de-21" points-left="7"/>
  <move counter="de-21" path="924,618.5" points-left="5"/>
  <move counter="de-21" path="876.68,589.8" points-left="4"/>
  <melee attacker="de-21" defender="us-21" dice="6 6" points-left="3">
    <condition unit="de-21" status="eliminated"/>
    <condition unit="us-21" status="eliminated"/>
  </melee>
  <note>Four squads, all of them hardened, have fallen at the crossroads in one phase. Quality does not help in melee, so it is a poor use of the best troops.</note>
  <phase number="3"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-2s de-f1 de-f2" dice="2 6 1 3 3 1 4 3 4 4 2 4 5 4 3 5 1 4"/>
  <activate counter="us-12" points-left="5"/>
  <move counter="us-12" path="826,587" points-left="3"/>
  <tie-break among="de-13 de-2s" dice="4 3"/>
  <activate counter="de-13" points-left="4"/>
  <move counter="de-h1" path="1475,225 1425,225 1325,225" points-left="2"/>
  <move counter="de-h1" path="1175,325" points-left="0">
    <reveal counter="de-h1" extent="type"/>
  </move>
  <note>A flag that covers more than 8 inches in a round gives away the type of what is under it. The Americans now know that this one is real.</note>
  <activate counter="de-2s" points-left="7"/>
  <move counter="de-2s" path="1007.34,665.58" points-left="5"/>
  <move counter="de-2s" path="912,679" points-left="4"/>
  <move counter="de-2s" path="836.93,598.69" points-left="2"/>
  <move counter="de-2s" path="836.93,598.69" points-left="1"/>
  <move counter="de-2s" path="850,655" points-left="0"/>
  <tie-break among="us-2s us-f1 us-f2 de-1s de-2hq de-f2" dice="4 2 1 5 2 6"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1375,875" points-left="0"/>
  <activate counter="de-1s" points-left="4"/>
  <move counter="de-1s" path="1275,575 1206.04,563.25 1172.85,552.26" points-left="2"/>
  <move counter="de-1s" path="1088.71,678.42" points-left="0"/>
  <activate counter="us-2s" points-left="7"/>
  <move counter="us-2s" path="360,812" points-left="5"/>
  <move counter="us-2s" path="450,918.5" points-left="3"/>
  <artillery by="us-2s" mission="effect" aim="1471.67,732.33" scatter="hit" impact="1471.67,732.33" area-length="120" area-width="120" greatest-error="150" points-left="2">
    <attack target="de-2hq" dice="2 4" firepower="4" shift="-2"/>
    <condition unit="de-2hq" suppression="1" status="fresh"/>
  </artillery>
  <move counter="us-2s" path="625,875" points-left="0"/>
  <tie-break among="us-f1 de-2hq" dice="2 4"/>
  <activate counter="de-2hq" points-left="4"/>
  <move counter="de-2hq" path="1275,725" points-left="2"/>
  <move counter="de-2hq" path="1075,725" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="454,363" points-left="0"/>
  <activate counter="us-f2" points-left="1"/>
  <move counter="us-f2" path="425,925" points-left="0"/>
  <tie-break among="us-13 us-2hq us-23 de-22" dice="1 5 6 3"/>
  <activate counter="us-23" points-left="6"/>
  <move counter="us-h2" path="475,925 475,875 494.5,837.5 482,803" points-left="4"/>
  <move counter="us-h2" path="525,775 575,775 675,775" points-left="2">
    <reveal counter="us-h2" extent="type"/>
  </move>
  <move counter="us-h2" path="775,725 842,687.5" points-left="0"/>
  <activate counter="us-2hq" points-left="2"/>
  <move counter="us-2hq" path="525,775" points-left="0"/>
  <activate counter="de-22" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="347.57,221.79" points-left="0"/>
  <tie-break among="us-1hq de-1hq" dice="5 2"/>
  <activate counter="us-1hq" points-left="2"/>
  <move counter="us-1hq" path="450,880" points-left="0"/>
  <activate counter="de-1hq" points-left="4"/>
  <move counter="de-1hq" path="1297.26,532.2 1275,575 1206.04,563.25" points-left="2"/>
  <move counter="de-1hq" path="1082.5,621" points-left="0"/>
  <tie-break among="us-1s us-22 de-f1" dice="4 4 1"/>
  <tie-break among="us-1s us-22" dice="5 6"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="us-1s" points-left="2"/>
  <move counter="us-1s" path="699,624" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <move counter="de-f1" path="1375,175" points-left="0"/>
  <phase number="4"/>
  <tie-break among="de-11 de-23" dice="3 5"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-11" points-left="1"/>
  <phase number="5"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-2s de-f1 de-f2" dice="1 3 6 2 2 2 2 5 2 5 5 1 4 3 6 3 3 4"/>
  <tie-break among="us-1s de-22" dice="2 5"/>
  <activate counter="de-22" points-left="1"/>
  <activate counter="us-1s" points-left="1"/>
  <move counter="us-1s" path="744.5,628.5" points-left="0"/>
  <tie-break among="us-23 us-f2 de-1hq" dice="3 4 1"/>
  <activate counter="us-f2" points-left="1"/>
  <move counter="us-f2" path="450,918.5" points-left="0"/>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-h2" path="850,655" points-left="0"/>
  <activate counter="de-1hq" points-left="1"/>
  <spot by="de-1hq" target="us-h2" dice="6" points-left="0"/>
  <tie-break among="de-13 de-f2" dice="6 4"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-h1" path="1175,375" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1275,875" points-left="0"/>
  <tie-break among="us-12 de-2hq de-2s de-f1" dice="5 2 3 1"/>
  <activate counter="us-12" points-left="4"/>
  <move counter="us-12" path="844.67,639.91" points-left="3"/>
  <melee attacker="us-12" defender="de-2s" dice="4 2" points-left="2">
    <condition unit="de-2s" status="eliminated"/>
  </melee>
  <note>A machine-gun team needs a 5 in melee, against the squad’s 3. The squad wins outright four times in seven.</note>
  <move counter="us-12" path="924,618.5" points-left="1"/>
  <fire by="us-12" target="de-h1" dice="2 5" firepower="4" shift="0" points-left="0">
    <reveal counter="de-h1"/>
    <condition unit="de-13" suppression="4" status="fresh" figures="9"/>
  </fire>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1125,725" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <move counter="de-f1" path="1325,225" points-left="0"/>
  <tie-break among="us-13 us-2hq us-22 us-2s us-f1" dice="3 4 4 2 1"/>
  <tie-break among="us-2hq us-22" dice="6 5"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="625,775" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="375,225 425,225" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="675,825" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="525,425" points-left="0"/>
  <tie-break among="us-1hq de-1s" dice="6 4"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-12" leader="de-1hq" dice="5 4" firepower="4" shift="-1" points-left="0"/>
  <phase number="6"/>
  <tie-break among="de-11 de-23" dice="4 1"/>
  <activate counter="de-11" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <phase number="7"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-f1 de-f2" dice="4 4 1 6 6 3 5 6 3 5 1 6 6 3 5 3 4"/>
  <tie-break among="us-13 us-2hq us-23 de-1s de-13" dice="2 5 3 5 1"/>
  <tie-break among="us-2hq de-1s" dice="6 1"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="725,775" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-12" leader="de-1hq" dice="2 4" firepower="4" shift="-1" points-left="0">
    <condition unit="us-12" suppression="4" status="fresh"/>
  </fire>
  <activate counter="us-23" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="475,225" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-13" path="1125,425" points-left="0"/>
  <tie-break among="us-2s us-f2 de-22" dice="5 1 6"/>
  <activate counter="de-22" points-left="1"/>
  <activate counter="us-2s" points-left="1"/>
  <activate counter="us-f2" points-left="1"/>
  <move counter="us-f2" path="526.5,916.5" points-left="0"/>
  <tie-break among="us-1hq us-12 de-f2" dice="1 4 3"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-13" dice="4 2" firepower="4" shift="0" points-left="0">
    <condition unit="de-13" suppression="10" status="routed" figures="8"/>
  </fire>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <tie-break among="us-22 us-f1 de-2hq de-f1" dice="4 2 5 5"/>
  <tie-break among="de-2hq de-f1" dice="6 6"/>
  <tie-break among="de-2hq de-f1" dice="1 6"/>
  <activate counter="de-f1" points-left="1"/>
  <move counter="de-f1" path="1282,275" points-left="0"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <tie-break among="us-1s de-1hq" dice="4 6"/>
  <activate counter="de-1hq" points-left="1"/>
  <spot by="de-1hq" target="us-h2" dice="1" points-left="0">
    <reveal counter="us-h2"/>
  </spot>
  <activate counter="us-1s" points-left="1"/>
  <move counter="us-1s" path="812,640" points-left="0"/>
  <phase number="8"/>
  <tie-break among="de-11 de-23" dice="1 1"/>
  <tie-break among="de-11 de-23" dice="3 4"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1425,875" points-left="0"/>
  <activate counter="de-11" points-left="1"/>
  <phase number="9"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-f1 de-f2" dice="2 3 2 4 6 6 2 6 2 5 5 6 6 4 2 4 2"/>
  <tie-break among="us-2hq us-22 us-23 de-1s de-13" dice="5 6 2 6 4"/>
  <tie-break among="us-22 de-1s" dice="1 4"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-12" leader="de-1hq" dice="4 2" firepower="4" shift="-1" points-left="0">
    <condition unit="us-12" suppression="7" status="pinned"/>
  </fire>
  <activate counter="us-22" points-left="1"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="775,725" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-23" points-left="1"/>
  <fire by="us-23" target="de-1hq" dice="6 3" firepower="2" shift="-2" points-left="0"/>
  <tie-break among="us-f2 de-1hq" dice="2 6"/>
  <activate counter="de-1hq" points-left="1"/>
  <move counter="de-1hq" path="1122.5,585" points-left="0"/>
  <activate counter="us-f2" points-left="1"/>
  <tie-break among="us-13 de-2hq de-f1" dice="4 3 5"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="575,225" points-left="0">
    <reveal counter="us-h1" extent="type"/>
  </move>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1075,725" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-1s" dice="4 5" firepower="4" shift="-2" points-left="0"/>
  <tie-break among="us-1hq us-1s us-2s us-f1 de-22 de-f2" dice="6 4 1 5 2 1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="us-1s" points-left="1"/>
  <move counter="us-1s" path="863,581.5" points-left="0"/>
  <activate counter="de-22" points-left="1"/>
  <tie-break among="us-2s de-f2" dice="6 4"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="675,875" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="10"/>

  <turn number="3"/>
  <command side="us" formation="us-first" dice="6 5 1 2"/>
  <command side="us" formation="us-second" dice="1 1 5 6"/>
  <command side="de" formation="de-first" dice="1 1 4 5"/>
  <command side="de" formation="de-second" dice="4 6 6"/>
  <assign unit="us-2hq" die="6"/>
  <assign unit="us-2s" die="5"/>
  <assign unit="us-13" die="6"/>
  <assign unit="us-1hq" die="5"/>
  <assign unit="us-1s" die="2"/>
  <assign unit="us-22" die="1"/>
  <assign unit="us-12" die="1"/>
  <assign unit="us-23" die="1"/>
  <assign unit="de-1s" die="5"/>
  <assign unit="de-2hq" die="6"/>
  <assign unit="de-1hq" die="4"/>
  <assign unit="de-22" die="6"/>
  <assign unit="de-23" die="4"/>
  <assign unit="de-13" die="1"/>
  <assign unit="de-11" die="1"/>
  <rally unit="us-12" dice="2">
    <condition unit="us-12" suppression="5" status="pinned"/>
  </rally>
  <rally unit="de-11" leader="de-1hq" dice="6">
    <condition unit="de-11" suppression="4" status="routed"/>
  </rally>
  <rally unit="de-2hq" dice="4"/>
  <rally unit="de-13" dice="3">
    <condition unit="de-13" suppression="9" status="routed"/>
  </rally>
  <phase number="1"/>
  <phase number="2"/>
  <tie-break among="de-11 de-23" dice="4 6"/>
  <activate counter="de-23" points-left="5"/>
  <move counter="de-h2" path="1275,775" points-left="3"/>
  <move counter="de-h2" path="1125,675" points-left="1">
    <reveal counter="de-h2" extent="type"/>
  </move>
  <move counter="de-h2" path="1082.5,621" points-left="0"/>
  <activate counter="de-11" points-left="2"/>
  <phase number="3"/>
  <tie-break among="us-1hq us-12 us-1s us-13 us-2hq us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-f1 de-f2" dice="4 6 2 1 4 2 6 2 6 5 3 3 6 2 2 1 3"/>
  <tie-break among="us-12 us-2s us-f1 de-13" dice="2 6 1 4"/>
  <activate counter="us-2s" points-left="6"/>
  <move counter="us-2s" path="725,975 780,1012" points-left="4"/>
  <move counter="us-2s" path="868,935" points-left="2"/>
  <artillery by="us-2s" mission="effect" aim="1075,725" scatter="hit" impact="1075,725" area-length="120" area-width="120" greatest-error="75" points-left="1">
    <attack target="de-1s" dice="3 4" firepower="4" shift="-1"/>
    <attack target="de-2hq" dice="1 2" firepower="4" shift="-1"/>
    <condition unit="de-1s" suppression="2" status="fresh"/>
    <condition unit="de-2hq" suppression="8" status="pinned"/>
  </artillery>
  <note>A mortar needs no line of sight if someone spots for it, and one mission can catch two units.</note>
  <fire by="us-2s" target="de-2hq" dice="3 5" firepower="4" shift="-1" points-left="0"/>
  <activate counter="de-13" points-left="2"/>
  <move counter="de-13" path="1075,425 1025,375 1000,325" points-left="0"/>
  <activate counter="us-12" points-left="2"/>
  <fire by="us-12" target="de-1s" dice="3 5" firepower="4" shift="-2" points-left="1"/>
  <fire by="us-12" target="de-1s" dice="4 2" firepower="4" shift="-2" points-left="0">
    <condition unit="de-1s" suppression="3" status="fresh"/>
  </fire>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="us-f2" points-left="1"/>
  <tie-break among="us-1hq us-2hq" dice="3 3"/>
  <tie-break among="us-1hq us-2hq" dice="4 2"/>
  <activate counter="us-1hq" points-left="6"/>
  <move counter="us-1hq" path="625,925" points-left="4"/>
  <move counter="us-1hq" path="775,925" points-left="2"/>
  <move counter="us-1hq" path="802,920.5" points-left="1"/>
  <activate counter="us-2hq" points-left="7"/>
  <move counter="us-2hq" path="850,655" points-left="5"/>
  <tie-break among="de-1hq de-1s de-f2" dice="1 6 3"/>
  <activate counter="de-1s" points-left="6"/>
  <move counter="de-1s" path="939.04,623.97" points-left="4"/>
  <move counter="de-1s" path="865.11,649.73" points-left="3"/>
  <melee attacker="de-1s" defender="us-2hq" dice="5 2" points-left="2">
    <condition unit="us-2hq" status="eliminated"/>
  </melee>
  <move counter="de-1s" path="863.49,597.49" points-left="1"/>
  <move counter="de-1s" path="826,587" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-1hq" points-left="5"/>
  <move counter="de-1hq" path="1073.33,597 1039,589 966.5,612" points-left="3"/>
  <move counter="de-1hq" path="935.42,547.21" points-left="2"/>
  <tie-break among="us-1s us-22 us-23 de-2hq de-22" dice="6 1 2 1 3"/>
  <activate counter="us-1s" points-left="3"/>
  <move counter="us-1s" path="920.96,554.06" points-left="2"/>
  <melee attacker="us-1s" defender="de-1hq" dice="3 2 4 1 1 5" points-left="1">
    <condition unit="us-1s" status="eliminated"/>
  </melee>
  <note>When both fail, they roll again. It takes three pairs of dice to settle this one.</note>
  <activate counter="de-22" points-left="7"/>
  <move counter="de-22" path="1330,608" points-left="5"/>
  <move counter="de-22" path="1175,675" points-left="3"/>
  <move counter="de-22" path="1007.34,665.58" points-left="1"/>
  <move counter="de-22" path="966.5,612" points-left="0"/>
  <activate counter="us-23" points-left="2"/>
  <move counter="us-23" path="925.48,559.75" points-left="0"/>
  <tie-break among="us-22 de-2hq" dice="1 3"/>
  <activate counter="de-2hq" points-left="7"/>
  <activate counter="us-22" points-left="2"/>
  <move counter="us-22" path="525.43,677.31" points-left="0"/>
  <tie-break among="us-13 de-f1" dice="4 2"/>
  <activate counter="us-13" points-left="7"/>
  <move counter="us-h1" path="715,363" points-left="5"/>
  <move counter="us-h1" path="802.29,531.82" points-left="3"/>
  <move counter="us-h1" path="826,587" points-left="2"/>
  <melee attacker="us-13" defender="de-1s" dice="1 3 2 6" points-left="1">
    <reveal counter="us-h1"/>
    <condition unit="us-13" status="eliminated"/>
  </melee>
  <activate counter="de-f1" points-left="1"/>
  <phase number="4"/>
  <tie-break among="de-11 de-23" dice="1 4"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1005.5,610" points-left="0"/>
  <activate counter="de-11" points-left="2"/>
  <phase number="5"/>
  <tie-break among="us-1hq us-12 us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-2hq de-22 de-f1 de-f2" dice="1 2 4 4 4 1 3 1 2 4 5 6 4 6"/>
  <tie-break among="de-22 de-f2" dice="3 3"/>
  <tie-break among="de-22 de-f2" dice="5 6"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-23" leader="de-1hq" dice="2 6" firepower="4" shift="1" points-left="0">
    <condition unit="us-23" suppression="5" status="pinned" figures="9"/>
  </fire>
  <activate counter="de-2hq" points-left="7"/>
  <tie-break among="us-22 us-2s us-23 de-13 de-f1" dice="5 2 6 1 1"/>
  <activate counter="us-23" points-left="1"/>
  <fire by="us-23" target="de-1hq" weapon="grenades" dice="6 2" firepower="8" shift="-4" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="575,675" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <fire by="us-2s" target="de-2hq" leader="us-1hq" dice="2 1" firepower="4" shift="0" points-left="0">
    <condition unit="de-2hq" status="eliminated"/>
  </fire>
  <tie-break among="de-13 de-f1" dice="3 6"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-f2" points-left="1"/>
  <tie-break among="us-12 de-1s" dice="2 6"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-f2" dice="5 6" firepower="4" shift="0" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-22" dice="2 5" firepower="4" shift="-3" points-left="0"/>
  <tie-break among="us-1hq us-f1 de-1hq" dice="6 1 1"/>
  <activate counter="us-1hq" points-left="2"/>
  <tie-break among="us-f1 de-1hq" dice="3 3"/>
  <tie-break among="us-f1 de-1hq" dice="6 2"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-1hq" points-left="3"/>
  <fire by="de-1hq" target="us-23" dice="4 3" firepower="1" shift="0" points-left="2"/>
  <fire by="de-1hq" target="us-23" dice="3 6" firepower="1" shift="0" points-left="1"/>
  <fire by="de-1hq" target="us-23" dice="4 5" firepower="1" shift="0" points-left="0"/>
  <phase number="6"/>
  <tie-break among="de-11 de-23" dice="4 1"/>
  <activate counter="de-11" points-left="2"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="966.5,612" points-left="0"/>
  <phase number="7"/>
  <tie-break among="us-1hq us-12 us-22 us-2s us-23 us-f1 us-f2 de-1hq de-1s de-13 de-22 de-f1 de-f2" dice="2 5 2 3 1 6 4 5 6 6 1 2 6"/>
  <tie-break among="us-f1 de-1s de-13 de-f2" dice="1 4 6 2"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-f2" dice="5 4" firepower="4" shift="0" points-left="0">
    <reveal counter="us-f2"/>
  </fire>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <tie-break among="us-12 de-1hq" dice="6 3"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-h2" dice="2 3" firepower="4" shift="-3" points-left="0">
    <select among="de-22 de-23 de-23" dice="5 3 3"/>
    <condition unit="de-22" suppression="1" status="fresh"/>
  </fire>
  <activate counter="de-1hq" points-left="1"/>
  <fire by="de-1hq" target="us-23" dice="6 6" firepower="1" shift="0" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <tie-break among="us-1hq us-22 de-f1" dice="2 4 5"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="625.31,673.9" points-left="0"/>
  <activate counter="us-1hq" points-left="2"/>
  <tie-break among="us-23 de-22" dice="5 2"/>
  <activate counter="us-23" points-left="1"/>
  <fire by="us-23" target="de-1hq" weapon="grenades" dice="5 3" firepower="8" shift="-4" points-left="0"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-23" leader="de-1hq" dice="2 5" firepower="4" shift="1" points-left="0">
    <condition unit="us-23" suppression="12" status="routed" figures="8"/>
  </fire>
  <phase number="8"/>
  <tie-break among="de-11 de-23" dice="6 3"/>
  <activate counter="de-11" points-left="2"/>
  <activate counter="de-23" points-left="1"/>
  <fire by="de-23" target="us-12" leader="de-1hq" dice="2 4" firepower="2" shift="-1" points-left="0">
    <reveal counter="de-h2"/>
    <condition unit="us-12" suppression="6" status="pinned"/>
  </fire>
  <phase number="9"/>
  <tie-break among="us-1hq us-12 us-22 us-2s us-23 us-f1 de-1hq de-1s de-13 de-22 de-f1 de-f2" dice="2 2 2 2 6 5 4 4 2 2 2 5"/>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-23" path="955,510" points-left="0"/>
  <tie-break among="us-f1 de-f2" dice="3 5"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <tie-break among="de-1hq de-1s" dice="2 5"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-12" dice="2 3" firepower="4" shift="-2" points-left="0">
    <condition unit="us-12" suppression="9" status="routed"/>
  </fire>
  <note>A pinned squad still contests an objective, but a routed one does not. This burst clears the crossroads, and decides the game.</note>
  <activate counter="de-1hq" points-left="1"/>
  <tie-break among="us-1hq us-12 us-22 us-2s de-13 de-22 de-f1" dice="3 4 5 2 5 6 4"/>
  <activate counter="de-22" points-left="1"/>
  <move counter="de-22" path="935.42,547.21" points-left="0"/>
  <tie-break among="us-22 de-13" dice="3 3"/>
  <tie-break among="us-22 de-13" dice="6 4"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="675,625" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <tie-break among="us-12 de-f1" dice="2 2"/>
  <tie-break among="us-12 de-f1" dice="4 2"/>
  <activate counter="us-12" points-left="1"/>
  <move counter="us-12" path="900,660 872,690" points-left="0"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="us-1hq" points-left="2"/>
  <activate counter="us-2s" points-left="1"/>
  <phase number="10"/>
  <end winner="de">
    <score side="us" points="13" objectives="south-farm"/>
    <score side="de" points="20" objectives="crossroads"/>
  </end>
  <note>The Germans have 10 points for the crossroads and 10 for five units; the Americans have 5 for South Farm and 8 for four. The side that reached the village first did not keep it.</note>
</game>
