<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="2" scenario="village.scenario.xml">
  <note>The computer played both sides of this game, and the notes were added afterwards. A round under command dice has many small steps, so use the notes on the timeline to go from one event to the next.</note>

  <turn number="1"/>
  <command side="us" formation="us-first" dice="4 3 3 5"/>
  <note side="us">Four dice for five units and a fake. Each die is a pool of extra action points (AP) for whoever gets it, and lasts the round.</note>
  <command side="us" formation="us-second" dice="1 3 3 5"/>
  <command side="de" formation="de-first" dice="5 2 2 2 4"/>
  <command side="de" formation="de-second" dice="5 5 3 6"/>
  <note side="de">2. Zug has four dice for five units. One that gets none will have only its four free AP.</note>
  <assign unit="us-21" die="5"/>
  <assign unit="us-12" die="5"/>
  <assign unit="us-11" die="4"/>
  <assign unit="us-f2" die="3"/>
  <note side="us">A fake may take a die like any squad, so a flag that runs proves nothing.</note>
  <assign unit="us-23" die="3"/>
  <assign unit="us-2hq" die="1"/>
  <assign unit="us-1s" die="3"/>
  <assign unit="us-1hq" die="3"/>
  <assign unit="de-22" die="6"/>
  <assign unit="de-12" die="5"/>
  <assign unit="de-11" die="4"/>
  <assign unit="de-1hq" die="2"/>
  <assign unit="de-2s" die="5"/>
  <assign unit="de-21" die="5"/>
  <assign unit="de-f1" die="2"/>
  <assign unit="de-2hq" die="3"/>
  <assign unit="de-13" die="2"/>
  <phase number="1"/>
  <note>A round has ten phases, and each unit is active in four of them. Hardened squads start in phase 2 and average ones in phase 3.</note>
  <phase number="2"/>
  <tie-break among="us de" dice="3 5"/>
  <note>Squads of both sides tie, so each side rolls one die. The higher goes first, and the sides then alternate.</note>
  <activate counter="de-11" points-left="5"/>
  <move counter="de-11" path="1459.33,529.67" points-left="4"/>
  <move counter="de-11" path="1330,608" points-left="2"/>
  <activate counter="us-11" points-left="5"/>
  <move counter="us-11" path="454,363" points-left="3"/>
  <move counter="us-11" path="625,425" points-left="1"/>
  <move counter="us-11" path="709.16,430.42" points-left="0"/>
  <activate counter="de-21" points-left="6"/>
  <move counter="de-21" path="1455,777" points-left="5"/>
  <move counter="de-21" path="1275,725" points-left="3"/>
  <move counter="de-21" path="1088.71,678.42" points-left="1"/>
  <move counter="de-21" path="1082.5,621" points-left="0"/>
  <activate counter="us-21" points-left="6"/>
  <move counter="us-21" path="426.33,588.67" points-left="4"/>
  <move counter="us-21" path="607,584" points-left="2"/>
  <move counter="us-21" path="676.33,595.33 744.5,628.5" points-left="0"/>
  <activate counter="de-13" points-left="3"/>
  <move counter="de-h1" path="1502.42,213.79 1475,225 1375,225" points-left="1"/>
  <move counter="de-h1" path="1281.67,238.33" points-left="0">
    <reveal counter="de-h1" extent="type"/>
  </move>
  <note>A flag that covers more than 8 inches in a round gives away the type of what is under it. The enemy now knows that this one is real.</note>
  <activate counter="de-12" points-left="6"/>
  <move counter="de-12" path="1461,493" points-left="5"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-f1" points-left="3"/>
  <move counter="de-f1" path="1425,75" points-left="1"/>
  <move counter="de-f1" path="1375,125" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1525,975" points-left="0"/>
  <phase number="3"/>
  <tie-break among="us de" dice="2 1"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="131,722" points-left="0"/>
  <activate counter="de-22" points-left="7"/>
  <move counter="de-22" path="1471.67,732.33" points-left="6"/>
  <move counter="de-22" path="1275,725" points-left="4"/>
  <move counter="de-22" path="1075,725" points-left="2"/>
  <move counter="de-22" path="912,679" points-left="0"/>
  <activate counter="us-1s" points-left="4"/>
  <move counter="us-1s" path="325,425" points-left="2"/>
  <move counter="us-1s" path="525,425" points-left="0"/>
  <activate counter="de-2hq" points-left="4"/>
  <move counter="de-2hq" path="1455,777" points-left="2"/>
  <move counter="de-2hq" path="1308,835" points-left="0"/>
  <activate counter="us-2hq" points-left="2"/>
  <move counter="us-2hq" path="355,712" points-left="0"/>
  <activate counter="de-1hq" points-left="3"/>
  <move counter="de-1hq" path="1459.33,529.67" points-left="1"/>
  <activate counter="us-1hq" points-left="4"/>
  <move counter="us-1hq" path="375,425" points-left="2"/>
  <move counter="us-1hq" path="525,525" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <move counter="de-1s" path="1575,525 1552,486" points-left="0"/>
  <activate counter="us-f2" points-left="4"/>
  <move counter="us-f2" path="375,1075" points-left="2"/>
  <move counter="us-f2" path="404.76,1050.26 425,1025" points-left="1"/>
  <activate counter="de-2s" points-left="6"/>
  <move counter="de-2s" path="1488.33,687.67" points-left="4"/>
  <move counter="de-2s" path="1457.67,566.33" points-left="2"/>
  <move counter="de-2s" path="1330,520" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="296.04,266.63" points-left="0"/>
  <activate counter="us-12" points-left="6"/>
  <move counter="us-12" path="425,425" points-left="4"/>
  <move counter="us-12" path="575,475" points-left="2"/>
  <move counter="us-12" path="587.85,636.22" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="229,708" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="325,175" points-left="0"/>
  <activate counter="us-23" points-left="4"/>
  <move counter="us-h2" path="399.45,1000.06" points-left="2"/>
  <move counter="us-h2" path="425,975 450,957" points-left="1"/>
  <phase number="4"/>
  <tie-break among="us de" dice="4 1"/>
  <activate counter="us-11" points-left="1"/>
  <move counter="us-11" path="725,525" points-left="0"/>
  <activate counter="de-21" points-left="1"/>
  <move counter="de-21" path="1005.5,610" points-left="0"/>
  <activate counter="us-21" points-left="1"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="de-11" points-left="3"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="de-12" points-left="6"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1490.65,938.47" points-left="0"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1477.49,886.16" points-left="0"/>
  <phase number="5"/>
  <tie-break among="us de" dice="5 1"/>
  <activate counter="us-2s" points-left="1"/>
  <activate counter="de-22" points-left="1"/>
  <move counter="de-22" path="850,655" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1229,839" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="375,275" points-left="0"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="375,225" points-left="0"/>
  <activate counter="de-1hq" points-left="2"/>
  <move counter="de-1hq" path="1330,564" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-f2" points-left="2"/>
  <activate counter="us-23" points-left="2"/>
  <activate counter="us-1s" points-left="1"/>
  <fire by="us-1s" target="de-h1" leader="us-1hq" dice="3 4" firepower="4" shift="-1" points-left="0">
    <reveal counter="de-h1"/>
    <condition unit="de-13" suppression="2" status="fresh"/>
  </fire>
  <activate counter="us-1hq" points-left="1"/>
  <artillery by="us-2s" spotter="us-1hq" mission="smoke" aim="850,655" scatter="63" error-die="3" error="3" impact="916.83,620.95" area-length="120" area-width="120" greatest-error="75" points-left="0">
    <place>
      <marker id="smoke-us-1.1" type="smoke" at="916.83,620.95" radius="50"/>
    </place>
  </artillery>
  <note>A mortar needs no line of sight if someone spots for it.</note>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-22" dice="6 1" firepower="4" shift="-3" points-left="0"/>
  <phase number="6"/>
  <tie-break among="us de" dice="1 2"/>
  <activate counter="de-21" points-left="1"/>
  <move counter="de-21" path="966.5,612" points-left="0"/>
  <activate counter="us-11" points-left="1"/>
  <move counter="us-11" path="675,525" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-21" points-left="1"/>
  <fire by="us-21" target="de-22" dice="2 5" firepower="2" shift="-3" points-left="0"/>
  <activate counter="de-11" points-left="3"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="de-12" points-left="6"/>
  <activate counter="de-23" points-left="1"/>
  <activate counter="de-f2" points-left="1"/>
  <move counter="de-f2" path="1425,925" points-left="0"/>
  <phase number="7"/>
  <tie-break among="us de" dice="6 1"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="175,725" points-left="0"/>
  <activate counter="de-22" points-left="1"/>
  <fire by="de-22" target="us-1hq" dice="6 4" firepower="4" shift="0" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1160,840" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="425,275" points-left="0"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <move counter="us-h1" path="425,325" points-left="0"/>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-f2" points-left="2"/>
  <activate counter="us-23" points-left="2"/>
  <activate counter="us-1s" points-left="1"/>
  <fire by="us-1s" target="de-13" leader="us-1hq" dice="6 5" firepower="4" shift="-1" points-left="0"/>
  <activate counter="us-1hq" points-left="1"/>
  <move counter="us-1hq" path="625,525" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <move counter="us-12" path="641.67,589.67" points-left="0"/>
  <phase number="8"/>
  <tie-break among="us de" dice="1 2"/>
  <activate counter="de-21" points-left="1"/>
  <move counter="de-21" path="935.42,547.21" points-left="0"/>
  <activate counter="us-11" points-left="1"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="us-21" points-left="1"/>
  <fire by="us-21" target="de-22" dice="4 1" firepower="2" shift="-3" points-left="0"/>
  <activate counter="de-11" points-left="3"/>
  <activate counter="de-f1" points-left="1"/>
  <activate counter="de-f2" points-left="1"/>
  <activate counter="de-12" points-left="6"/>
  <move counter="de-12" path="1330,608" points-left="4"/>
  <move counter="de-12" path="1206.04,563.25" points-left="2"/>
  <move counter="de-12" path="1175,575 1107.67,605 1039,589" points-left="0"/>
  <activate counter="de-23" points-left="1"/>
  <phase number="9"/>
  <tie-break among="us de" dice="1 1"/>
  <tie-break among="us de" dice="1 2"/>
  <activate counter="de-22" points-left="1"/>
  <move counter="de-22" path="826,587" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="175,825" points-left="0"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="1125,775" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-2hq" points-left="1"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="us-f2" points-left="2"/>
  <activate counter="us-23" points-left="2"/>
  <activate counter="us-1s" points-left="1"/>
  <move counter="us-1s" path="625,425" points-left="0"/>
  <activate counter="us-1hq" points-left="1"/>
  <move counter="us-1hq" path="625,475" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <phase number="10"/>

  <turn number="2"/>
  <command side="us" formation="us-first" dice="3 5 2 1"/>
  <command side="us" formation="us-second" dice="3 5 6 4"/>
  <command side="de" formation="de-first" dice="5 2 6 5 5"/>
  <command side="de" formation="de-second" dice="2 6 3 3"/>
  <assign unit="us-12" die="5"/>
  <assign unit="us-21" die="6"/>
  <assign unit="us-11" die="3"/>
  <assign unit="us-1s" die="2"/>
  <assign unit="us-2s" die="5"/>
  <assign unit="us-13" die="1"/>
  <assign unit="us-f2" die="4"/>
  <assign unit="us-22" die="3"/>
  <assign unit="de-12" die="6"/>
  <assign unit="de-22" die="6"/>
  <assign unit="de-2hq" die="3"/>
  <assign unit="de-f1" die="5"/>
  <assign unit="de-f2" die="3"/>
  <assign unit="de-23" die="2"/>
  <assign unit="de-1s" die="5"/>
  <assign unit="de-11" die="5"/>
  <assign unit="de-1hq" die="2"/>
  <rally unit="de-13" dice="3">
    <condition unit="de-13" suppression="0" status="fresh"/>
  </rally>
  <note>Units rally once, at the start of a round.</note>
  <phase number="1"/>
  <phase number="2"/>
  <tie-break among="us de" dice="2 1"/>
  <activate counter="us-11" points-left="4"/>
  <move counter="us-11" path="826,587" points-left="2"/>
  <fire by="de-22" target="us-11" dice="6 6" reaction="true" at="788.25,571.5" firepower="4" shift="0" points-left="5"/>
  <note>Emil reacts to a move. That costs 1 AP from its die, so a squad that has spent its die on running cannot do it.</note>
  <fire by="de-12" target="us-11" dice="2 3" reaction="true" at="712.75,540.5" firepower="4" shift="0" points-left="5">
    <condition unit="us-11" suppression="7" status="pinned" figures="9" at="712.75,540.5"/>
  </fire>
  <note>A squad loses a figure for every 4 points of suppression from one attack, and its firepower falls with its figures.</note>
  <activate counter="de-21" points-left="1"/>
  <activate counter="us-21" points-left="7"/>
  <move counter="us-21" path="773,608 826,587" points-left="5"/>
  <fire by="de-22" target="us-21" dice="2 5" reaction="true" at="804.59,595.48" firepower="4" shift="0" points-left="4">
    <condition unit="us-21" suppression="4" status="fresh" figures="9"/>
  </fire>
  <melee attacker="us-21" defender="de-22" dice="4 4" points-left="4">
    <condition unit="us-21" status="eliminated"/>
    <condition unit="de-22" status="eliminated"/>
  </melee>
  <note>Each unit rolls against its own power, and both may fall. Being pinned costs a face of the die, and so does attacking into a house.</note>
  <activate counter="de-12" points-left="6"/>
  <move counter="de-12" path="951.96,570" points-left="5"/>
  <fire by="us-11" target="de-12" dice="2 3" reaction="true" firepower="2" shift="-1" points-left="1">
    <condition unit="de-12" suppression="3" status="fresh"/>
  </fire>
  <fire by="de-12" target="us-11" dice="3 3" firepower="4" shift="0" points-left="4">
    <condition unit="us-11" suppression="13" status="routed" figures="8"/>
  </fire>
  <note>Able routs. It holds no objective now, and cannot win a melee.</note>
  <move counter="de-12" path="863,581.5" points-left="3"/>
  <fire by="de-12" target="us-11" dice="2 6" firepower="4" shift="0" points-left="2">
    <condition unit="us-11" suppression="15" status="routed"/>
  </fire>
  <activate counter="de-13" points-left="1"/>
  <activate counter="de-11" points-left="6"/>
  <move counter="de-11" path="1175,725" points-left="4"/>
  <move counter="de-11" path="1007.8,783.13" points-left="2"/>
  <move counter="de-11" path="966.5,612" points-left="0"/>
  <activate counter="de-f1" points-left="6"/>
  <move counter="de-f1" path="1282,275" points-left="4"/>
  <fire by="us-1s" target="de-f1" leader="us-1hq" dice="1 6" reaction="true" firepower="4" shift="-1" points-left="1">
    <reveal counter="de-f1"/>
  </fire>
  <activate counter="de-f2" points-left="4"/>
  <move counter="de-f2" path="1325,775" points-left="2"/>
  <activate counter="de-23" points-left="3"/>
  <move counter="de-h2" path="1325,875" points-left="1"/>
  <move counter="de-h2" path="1275,875" points-left="0"/>
  <phase number="3"/>
  <tie-break among="us de" dice="5 5"/>
  <tie-break among="us de" dice="2 3"/>
  <activate counter="de-2hq" points-left="4"/>
  <move counter="de-2hq" path="960.82,775.42" points-left="2"/>
  <move counter="de-2hq" path="843.5,873.5" points-left="0"/>
  <activate counter="us-2s" points-left="6"/>
  <move counter="us-11" path="675,525"/>
  <move counter="us-2s" path="358.33,778.67" points-left="4"/>
  <move counter="us-2s" path="525,775" points-left="2"/>
  <move counter="us-2s" path="575,775 621.13,737.51 656.81,700.4" points-left="0"/>
  <fire by="de-12" target="us-2s" dice="4 2" reaction="true" firepower="4" shift="-1" points-left="1">
    <condition unit="us-2s" suppression="3" status="fresh"/>
  </fire>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-22" points-left="4"/>
  <move counter="us-22" path="358.33,778.67" points-left="2"/>
  <move counter="us-22" path="525,775" points-left="0"/>
  <activate counter="de-1hq" points-left="3"/>
  <move counter="de-1hq" path="1275,575 1206.04,563.25 1172.85,552.26" points-left="1"/>
  <move counter="de-1hq" path="1122.5,585" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <artillery by="us-2s" spotter="us-2hq" mission="effect" aim="843.5,873.5" scatter="190" error-die="3" error="1" impact="839.16,898.12" area-length="120" area-width="120" greatest-error="75" points-left="0">
    <attack target="de-2hq" dice="1 3" firepower="4" shift="-3"/>
    <condition unit="de-2hq" suppression="2" status="fresh"/>
  </artillery>
  <activate counter="de-1s" points-left="6"/>
  <move counter="de-1s" path="1462,393" points-left="4"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="454,363" points-left="0"/>
  <activate counter="us-13" points-left="2"/>
  <move counter="us-h1" path="575,425" points-left="0"/>
  <activate counter="us-f2" points-left="5"/>
  <move counter="us-f2" path="450,880" points-left="3"/>
  <fire by="de-12" target="us-f2" dice="5 5" reaction="true" at="437.5,952.5" firepower="2" shift="0" points-left="0"/>
  <activate counter="us-23" points-left="1"/>
  <activate counter="us-1s" points-left="2"/>
  <move counter="us-1s" path="775,475" points-left="0"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-12" points-left="6"/>
  <move counter="us-12" path="676.33,595.33 742,604.5 773,608 826,587" points-left="4"/>
  <fire by="us-12" target="de-12" dice="5 5" firepower="4" shift="-3" points-left="3"/>
  <fire by="us-12" target="de-12" dice="4 2" firepower="4" shift="-3" points-left="2"/>
  <fire by="us-12" target="de-12" dice="5 4" firepower="4" shift="-3" points-left="1"/>
  <fire by="us-12" target="de-12" dice="2 5" firepower="4" shift="-3" points-left="0"/>
  <phase number="4"/>
  <tie-break among="us de" dice="3 1"/>
  <activate counter="us-11" points-left="2"/>
  <move counter="us-11" path="675,425" points-left="1"/>
  <activate counter="de-12" points-left="1"/>
  <fire by="de-12" target="us-1s" dice="5 6" firepower="4" shift="-1" points-left="0"/>
  <activate counter="de-21" points-left="1"/>
  <activate counter="de-11" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1194.5,839.5" points-left="0">
    <reveal counter="de-h2" extent="type"/>
  </move>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-13" path="1269,275 1282,275" points-left="0"/>
  <activate counter="de-f2" points-left="3"/>
  <phase number="5"/>
  <tie-break among="us de" dice="1 2"/>
  <activate counter="de-2hq" points-left="1"/>
  <spot by="de-2hq" target="us-f2" dice="3" points-left="0"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="375,725 425,775" points-left="0"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-f2" points-left="4"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-23" points-left="1"/>
  <activate counter="de-1s" points-left="5"/>
  <move counter="de-1s" path="1325,275" points-left="3"/>
  <move counter="de-1s" path="1281.67,238.33" points-left="2"/>
  <fire by="de-1s" target="us-h1" dice="1 4" firepower="4" shift="0" points-left="1">
    <reveal counter="us-h1"/>
    <condition unit="us-13" suppression="7" status="pinned" figures="9"/>
  </fire>
  <fire by="de-1s" target="us-13" dice="6 4" firepower="4" shift="0" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <move counter="us-f1" path="475,425" points-left="0"/>
  <activate counter="us-22" points-left="1"/>
  <fire by="us-22" target="de-2hq" leader="us-2hq" dice="5 5" firepower="4" shift="-2" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="699,624" points-left="0"/>
  <activate counter="us-1s" points-left="1"/>
  <fire by="us-1s" target="de-12" dice="1 5" firepower="4" shift="-3" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-12" dice="5 6" firepower="4" shift="-3" points-left="0"/>
  <phase number="6"/>
  <tie-break among="us de" dice="5 6"/>
  <activate counter="de-12" points-left="1"/>
  <fire by="de-12" target="us-1s" dice="4 1" firepower="4" shift="-1" points-left="0">
    <condition unit="us-1s" suppression="5" status="pinned"/>
  </fire>
  <activate counter="us-11" points-left="2"/>
  <activate counter="de-21" points-left="1"/>
  <activate counter="de-11" points-left="1"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-h2" path="1119,838" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="de-f2" points-left="3"/>
  <phase number="7"/>
  <tie-break among="us de" dice="6 3"/>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="525,775" points-left="0"/>
  <activate counter="de-2hq" points-left="1"/>
  <move counter="de-2hq" path="868,935" points-left="0"/>
  <activate counter="us-f2" points-left="4"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-23" points-left="1"/>
  <spot by="us-23" target="de-h2" dice="1" points-left="0">
    <reveal counter="de-h2"/>
  </spot>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-13" dice="6 4" firepower="4" shift="0" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="577.42,742.79" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-2s" points-left="1"/>
  <move counter="us-2s" path="744.5,628.5" points-left="0"/>
  <activate counter="us-1s" points-left="1"/>
  <fire by="us-1s" target="de-2hq" dice="3 4" firepower="4" shift="-4" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-12" dice="1 4" firepower="4" shift="-3" points-left="0">
    <condition unit="de-12" suppression="4" status="fresh"/>
  </fire>
  <phase number="8"/>
  <tie-break among="us de" dice="4 2"/>
  <activate counter="us-11" points-left="2"/>
  <activate counter="de-12" points-left="1"/>
  <fire by="de-12" target="us-1s" dice="6 4" firepower="4" shift="-1" points-left="0"/>
  <activate counter="de-21" points-left="1"/>
  <activate counter="de-11" points-left="1"/>
  <move counter="de-11" path="951.96,630 912,679" points-left="0"/>
  <activate counter="de-23" points-left="1"/>
  <move counter="de-23" path="1046.55,781.88" points-left="0"/>
  <activate counter="de-13" points-left="1"/>
  <activate counter="de-f2" points-left="3"/>
  <phase number="9"/>
  <tie-break among="us de" dice="6 6"/>
  <tie-break among="us de" dice="6 2"/>
  <activate counter="us-f2" points-left="4"/>
  <activate counter="de-2hq" points-left="1"/>
  <activate counter="us-23" points-left="1"/>
  <activate counter="de-1hq" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-13" dice="4 5" firepower="4" shift="0" points-left="0">
    <condition unit="us-13" suppression="8" status="pinned"/>
  </fire>
  <activate counter="us-2hq" points-left="1"/>
  <move counter="us-2hq" path="542.29,741.72" points-left="0"/>
  <activate counter="de-2s" points-left="1"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="us-22" points-left="1"/>
  <move counter="us-22" path="621.13,737.51" points-left="0"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-2s" points-left="1"/>
  <fire by="us-2s" target="de-2hq" dice="6 5" firepower="4" shift="-3" points-left="0"/>
  <activate counter="us-1s" points-left="1"/>
  <fire by="us-1s" target="de-12" dice="2 6" firepower="4" shift="-4" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <fire by="us-12" target="de-12" dice="4 5" firepower="4" shift="-3" points-left="0"/>
  <phase number="10"/>

  <turn number="3">
    <remove marker="smoke-us-1.1"/>
  </turn>
  <command side="us" formation="us-first" dice="5 2 6 4"/>
  <command side="us" formation="us-second" dice="4 5 6 6"/>
  <command side="de" formation="de-first" dice="4 1 1 2 1"/>
  <command side="de" formation="de-second" dice="5 6 6 6"/>
  <assign unit="us-2s" die="6"/>
  <assign unit="us-12" die="6"/>
  <assign unit="us-22" die="6"/>
  <assign unit="us-2hq" die="5"/>
  <assign unit="us-1s" die="5"/>
  <assign unit="us-1hq" die="4"/>
  <assign unit="us-11" die="2"/>
  <assign unit="us-23" die="4"/>
  <assign unit="de-12" die="4"/>
  <assign unit="de-23" die="6"/>
  <assign unit="de-21" die="6"/>
  <assign unit="de-1hq" die="2"/>
  <assign unit="de-11" die="1"/>
  <assign unit="de-1s" die="1"/>
  <assign unit="de-2s" die="6"/>
  <assign unit="de-13" die="1"/>
  <assign unit="de-2hq" die="5"/>
  <rally unit="us-13" leader="us-1hq" dice="3">
    <condition unit="us-13" suppression="2" status="pinned"/>
  </rally>
  <rally unit="us-11" leader="us-1hq" dice="2">
    <condition unit="us-11" suppression="7" status="routed"/>
  </rally>
  <rally unit="us-1s" dice="2">
    <condition unit="us-1s" suppression="3" status="pinned"/>
  </rally>
  <rally unit="us-2s" dice="1">
    <condition unit="us-2s" suppression="0" status="fresh"/>
  </rally>
  <rally unit="de-2hq" dice="3">
    <condition unit="de-2hq" suppression="1" status="fresh"/>
  </rally>
  <rally unit="de-12" dice="3">
    <condition unit="de-12" suppression="2" status="fresh"/>
  </rally>
  <phase number="1"/>
  <phase number="2"/>
  <tie-break among="us de" dice="6 4"/>
  <activate counter="us-11" points-left="3"/>
  <activate counter="de-12" points-left="5"/>
  <move counter="de-12" path="841.83,584.65" points-left="4"/>
  <fire by="us-12" target="de-12" dice="2 1" reaction="true" firepower="4" shift="0" points-left="5">
    <condition unit="de-12" status="eliminated"/>
  </fire>
  <activate counter="de-11" points-left="2"/>
  <move counter="de-11" path="836.93,598.69" points-left="0"/>
  <fire by="us-12" target="de-11" dice="5 1" reaction="true" firepower="4" shift="0" points-left="4">
    <condition unit="de-11" suppression="6" status="pinned" figures="9"/>
  </fire>
  <fire by="us-2s" target="de-11" dice="4 2" reaction="true" firepower="4" shift="0" points-left="5">
    <condition unit="de-11" suppression="12" status="routed" figures="8"/>
  </fire>
  <activate counter="de-21" points-left="7"/>
  <move counter="de-11" path="900,600"/>
  <fire by="us-2s" target="de-11" dice="5 2" reaction="true" firepower="4" shift="0" points-left="4">
    <condition unit="de-11" suppression="16" status="routed" figures="7"/>
  </fire>
  <move counter="de-21" path="841.04,581.53" points-left="5"/>
  <fire by="us-12" target="de-21" dice="2 1" reaction="true" firepower="4" shift="0" points-left="3">
    <condition unit="de-21" status="eliminated"/>
  </fire>
  <activate counter="de-23" points-left="7"/>
  <move counter="de-23" path="966.5,612" points-left="5"/>
  <fire by="us-12" target="de-23" dice="4 5" reaction="true" at="1026.54,739.41" firepower="4" shift="-1" points-left="2"/>
  <move counter="de-23" path="841.75,589.8" points-left="3"/>
  <fire by="us-12" target="de-23" dice="4 4" reaction="true" firepower="4" shift="0" points-left="1">
    <condition unit="de-23" suppression="2" status="fresh"/>
  </fire>
  <fire by="us-2s" target="de-23" dice="4 3" reaction="true" at="872.94,595.35" firepower="4" shift="0" points-left="3">
    <condition unit="de-23" suppression="6" status="pinned" figures="9" at="872.94,595.35"/>
  </fire>
  <fire by="us-1s" target="de-23" dice="1 2" reaction="true" at="943.11,607.84" firepower="4" shift="-1" points-left="4">
    <condition unit="de-23" suppression="13" status="routed" figures="8" at="943.11,607.84"/>
  </fire>
  <move counter="de-23" path="1007.34,665.58"/>
  <move counter="de-23" path="1082.5,621" points-left="2"/>
  <fire by="us-2s" target="de-23" dice="1 4" reaction="true" at="1044.92,643.29" firepower="4" shift="0" points-left="2">
    <condition unit="de-23" suppression="20" status="routed" figures="7"/>
  </fire>
  <activate counter="de-13" points-left="2"/>
  <move counter="de-13" path="1175,425" points-left="0"/>
  <fire by="us-12" target="de-13" dice="6 5" reaction="true" at="1201.75,387.5" firepower="2" shift="0" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="3"/>
  <tie-break among="us de" dice="6 4"/>
  <activate counter="us-f2" points-left="1"/>
  <activate counter="de-2hq" points-left="6"/>
  <activate counter="us-23" points-left="5"/>
  <move counter="us-h2" path="625,975" points-left="3"/>
  <move counter="us-h2" path="675,825" points-left="1">
    <reveal counter="us-h2" extent="type"/>
  </move>
  <move counter="us-h2" path="675,775" points-left="0"/>
  <activate counter="de-1hq" points-left="3"/>
  <move counter="de-1hq" path="1073.33,597 1025,625 951.96,630" points-left="1"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-1s" points-left="2"/>
  <fire by="de-1s" target="us-13" dice="6 4" firepower="4" shift="0" points-left="1"/>
  <fire by="de-1s" target="us-13" dice="2 6" firepower="4" shift="0" points-left="0">
    <condition unit="us-13" suppression="4" status="pinned"/>
  </fire>
  <activate counter="us-2hq" points-left="6"/>
  <move counter="us-2hq" path="575,775 625,775 725,775" points-left="4"/>
  <move counter="us-2hq" path="850,655" points-left="2"/>
  <move counter="us-2hq" path="936.42,633.81" points-left="1"/>
  <fire by="de-1hq" target="us-2hq" dice="5 3" reaction="true" firepower="1" shift="0" points-left="0"/>
  <melee attacker="us-2hq" defender="de-1hq" dice="3 2 4 1 6 1" points-left="0">
    <condition unit="de-1hq" status="eliminated"/>
  </melee>
  <activate counter="de-2s" points-left="7"/>
  <move counter="de-2s" path="1373,544 1330,608 1326,645" points-left="5"/>
  <fire by="us-2s" target="de-2s" dice="6 3" reaction="true" firepower="4" shift="0" points-left="1">
    <condition unit="de-2s" suppression="1" status="fresh"/>
  </fire>
  <fire by="de-2s" target="us-2hq" dice="3 2" firepower="4" shift="0" points-left="4">
    <condition unit="us-2hq" suppression="7" status="pinned"/>
  </fire>
  <fire by="de-2s" target="us-2hq" dice="1 2" firepower="4" shift="0" points-left="3">
    <condition unit="us-2hq" status="eliminated"/>
  </fire>
  <move counter="de-2s" path="1142,613" points-left="1"/>
  <move counter="de-2s" path="1073.33,597" points-left="0"/>
  <activate counter="us-13" points-left="1"/>
  <activate counter="us-22" points-left="7"/>
  <move counter="us-22" path="775,825" points-left="5"/>
  <move counter="us-22" path="857.67,922.78" points-left="3"/>
  <melee attacker="us-22" defender="de-2hq" dice="3 3 4 6" points-left="2">
    <condition unit="us-22" status="eliminated"/>
    <condition unit="de-2hq" status="eliminated"/>
  </melee>
  <activate counter="us-1hq" points-left="5"/>
  <move counter="us-1hq" path="707.49,470.42" points-left="4"/>
  <move counter="us-1hq" path="826,587" points-left="2"/>
  <move counter="us-1hq" path="884.24,597.23" points-left="1"/>
  <melee attacker="us-1hq" defender="de-11" dice="3 6 5 2" points-left="0">
    <condition unit="de-11" status="eliminated"/>
  </melee>
  <activate counter="us-2s" points-left="2"/>
  <move counter="us-2s" path="800,610 863,581.5" points-left="0"/>
  <activate counter="us-1s" points-left="5"/>
  <activate counter="us-12" points-left="1"/>
  <phase number="4"/>
  <tie-break among="us de" dice="1 3"/>
  <activate counter="de-23" points-left="3"/>
  <move counter="de-23" path="1122.5,585" points-left="2"/>
  <activate counter="us-11" points-left="3"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-13" path="1125,475" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="5"/>
  <tie-break among="us de" dice="2 1"/>
  <activate counter="us-f2" points-left="1"/>
  <activate counter="de-2s" points-left="1"/>
  <fire by="de-2s" target="us-1hq" dice="5 5" firepower="4" shift="0" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-13" dice="1 1" firepower="4" shift="0" points-left="0">
    <condition unit="us-13" status="eliminated"/>
  </fire>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-h2" path="775,775" points-left="0"/>
  <activate counter="us-1s" points-left="5"/>
  <activate counter="us-12" points-left="1"/>
  <activate counter="us-2s" points-left="1"/>
  <artillery by="us-2s" mission="effect" aim="1073.33,597" scatter="hit" impact="1073.33,597" area-length="120" area-width="120" greatest-error="75" points-left="0">
    <attack target="de-2s" dice="1 5" firepower="4" shift="0"/>
    <attack target="de-23" dice="6 3" firepower="4" shift="-2"/>
    <condition unit="de-2s" suppression="7" status="pinned"/>
  </artillery>
  <activate counter="us-1hq" points-left="1"/>
  <move counter="us-1hq" path="850,655" points-left="0"/>
  <phase number="6"/>
  <tie-break among="us de" dice="4 2"/>
  <activate counter="us-11" points-left="3"/>
  <activate counter="de-23" points-left="3"/>
  <move counter="de-23" path="1172.85,552.26" points-left="2"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-13" path="1075,525" points-left="0"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="7"/>
  <tie-break among="us de" dice="2 3"/>
  <activate counter="de-2s" points-left="1"/>
  <fire by="de-2s" target="us-2s" dice="2 5" firepower="4" shift="-4" points-left="0"/>
  <activate counter="us-f2" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-2s" dice="4 1" firepower="4" shift="-3" points-left="0">
    <condition unit="us-2s" suppression="1" status="fresh"/>
  </fire>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="us-1s" points-left="5"/>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-h2" path="862,752" points-left="0"/>
  <activate counter="us-12" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-2s" points-left="1"/>
  <fire by="us-2s" target="de-2s" leader="us-1hq" dice="5 3" firepower="4" shift="1" points-left="0">
    <condition unit="de-2s" suppression="12" status="routed"/>
  </fire>
  <phase number="8"/>
  <tie-break among="us de" dice="3 5"/>
  <activate counter="de-13" points-left="1"/>
  <move counter="de-2s" path="1126.12,627.48"/>
  <move counter="de-13" path="994,532.5" points-left="0"/>
  <activate counter="us-11" points-left="3"/>
  <activate counter="de-23" points-left="3"/>
  <move counter="de-23" path="1206.04,563.25 1275,575 1330,564" points-left="1"/>
  <activate counter="de-f2" points-left="1"/>
  <phase number="9"/>
  <tie-break among="us de" dice="4 5"/>
  <activate counter="de-2s" points-left="1"/>
  <move counter="de-2s" path="1125,675" points-left="0"/>
  <activate counter="us-f2" points-left="1"/>
  <activate counter="de-1s" points-left="1"/>
  <fire by="de-1s" target="us-2s" dice="3 4" firepower="4" shift="-3" points-left="0"/>
  <activate counter="us-f1" points-left="1"/>
  <activate counter="us-1s" points-left="5"/>
  <activate counter="us-12" points-left="1"/>
  <activate counter="us-1hq" points-left="1"/>
  <activate counter="us-23" points-left="1"/>
  <move counter="us-h2" path="870,802.5" points-left="0"/>
  <activate counter="us-2s" points-left="1"/>
  <fire by="us-2s" target="de-1s" leader="us-1hq" dice="1 6" firepower="4" shift="-1" points-left="0">
    <condition unit="de-1s" suppression="2" status="fresh"/>
  </fire>
  <phase number="10"/>
  <end winner="us">
    <score side="us" points="22" objectives="crossroads"/>
    <score side="de" points="8"/>
  </end>
  <note>The crossroads is worth 10 points, each farm 5, and every enemy unit lost 2. A routed unit contests nothing.</note>
</game>
