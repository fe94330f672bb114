<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="2" scenario="ridge.scenario.xml">
  <note>The computer played both sides of this game, and the notes were added afterwards. Watch it first in the British view, and guess which of the ten flags on the ridge are real.</note>
  <command side="de" dice="4" points="12"/>

  <turn number="1" side="gb"/>
  <command side="gb" dice="6" points="18"/>
  <note side="gb">The company commander’s quality of 6 gives 18 points, which is still too few to move everyone and fire the guns.</note>
  <artillery by="gb-guns-a" spotter="gb-5hq" mission="ranging" aim="425,374" scatter="hit" impact="425,374" area-length="120" area-width="120" greatest-error="75" points-left="17">
    <attack target="de-2" dice="2 1" firepower="2" shift="-2"/>
    <attack target="de-f4" dice="5 3" firepower="2" shift="-1"/>
    <reveal counter="de-h2"/>
    <condition unit="de-2" suppression="4" status="fresh"/>
  </artillery>
  <note>A ranging round is weak, but each one improves the error by a stage, wherever it lands.</note>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="ranging" aim="482.5,322" scatter="hit" impact="482.5,322" area-length="120" area-width="120" greatest-error="150" points-left="16">
    <attack target="de-2" dice="1 4" firepower="2" shift="-2"/>
    <attack target="de-pak" dice="5 2" firepower="2" shift="-2"/>
    <condition unit="de-2" suppression="5" status="pinned"/>
  </artillery>
  <fire by="gb-tank" target="de-f3" leader="gb-oc" dice="5 1" firepower="8" shift="1" points-left="15">
    <reveal counter="de-f3"/>
  </fire>
  <note>That flag was a fake. The British have spent time on an empty position, which is what fakes are for.</note>
  <move counter="gb-tank" path="675,1020 700,985 711,930 726,862 728.5,825 733,768 702.52,768.75" points-left="14"/>
  <move counter="gb-51" path="775,790" points-left="13"/>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="5 2" reaction="true" at="778.75,865" firepower="2" shift="2" points-left="11">
    <reveal counter="de-h1"/>
    <condition unit="gb-51" suppression="7" status="pinned" at="778.75,865"/>
  </fire>
  <note>The Germans kept points for this. A reaction can come anywhere along the path, so it is the open ground on the way that counts.</note>
  <move counter="gb-5hq" path="1016,921" points-left="12"/>
  <fire by="de-mg" target="gb-5hq" dice="3 2" reaction="true" at="977,928.25" firepower="4" shift="1" points-left="10">
    <reveal counter="de-h3"/>
    <condition unit="gb-5hq" suppression="11" status="routed" at="977,928.25"/>
  </fire>
  <note>The machine gun reaches twice as far as a rifle squad, and has twice its firepower.</note>
  <move counter="gb-5hq" path="925,975"/>
  <fire by="de-mg" target="gb-5hq" dice="3 1" reaction="true" firepower="4" shift="1" points-left="9">
    <condition unit="gb-5hq" status="eliminated"/>
  </fire>
  <move counter="gb-52" path="975,875 1025,875 1074,899 1108,928" points-left="11"/>
  <fire by="de-mg" target="gb-52" dice="4 2" reaction="true" at="1072.07,898.06" firepower="4" shift="1" points-left="8">
    <condition unit="gb-52" suppression="9" status="routed" at="1072.07,898.06"/>
  </fire>
  <move counter="gb-52" path="1041.59,950.85"/>
  <fire by="de-mg" target="gb-52" dice="3 6" reaction="true" at="1049.21,937.65" firepower="4" shift="1" points-left="7">
    <condition unit="gb-52" suppression="12" status="routed"/>
  </fire>
  <move counter="gb-h3" path="1230,770" points-left="10"/>
  <fire by="de-mg" target="gb-h3" dice="5 6" reaction="true" at="1205,802.5" firepower="4" shift="1" points-left="6">
    <reveal counter="gb-h3"/>
    <condition unit="gb-53" suppression="1" status="fresh"/>
  </fire>
  <fire by="gb-tank" target="de-f4" dice="2 3" firepower="8" shift="-1" points-left="9">
    <reveal counter="de-f4"/>
  </fire>
  <move counter="gb-4hq" path="375,875" points-left="8"/>
  <move counter="gb-52" path="1050.13,1052.15" points-left="7"/>
  <fire by="de-mg" target="gb-52" dice="4 4" reaction="true" at="1048,1026.83" firepower="4" shift="0" points-left="5">
    <condition unit="gb-52" suppression="14" status="routed"/>
  </fire>
  <move counter="gb-f1" path="206,914" points-left="6"/>
  <rally unit="gb-51" dice="4" points-left="5">
    <condition unit="gb-51" suppression="6" status="pinned"/>
  </rally>
  <move counter="gb-f2" path="1350,951.5" points-left="4"/>
  <spot by="gb-foo" target="de-f2" dice="3" points-left="3"/>
  <spot by="gb-foo" target="de-f2" dice="2" points-left="2"/>

  <turn number="1" side="de"/>
  <command side="de" dice="3" points="11"/>
  <fire by="de-mg" target="gb-oc" dice="6 5" firepower="4" shift="1" points-left="10">
    <condition unit="gb-oc" suppression="1" status="fresh"/>
  </fire>
  <fire by="de-mg" target="gb-oc" dice="3 1" firepower="4" shift="1" points-left="9">
    <condition unit="gb-oc" status="eliminated"/>
  </fire>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="4 1" firepower="2" shift="2" points-left="8">
    <condition unit="gb-51" suppression="17" status="routed"/>
  </fire>
  <move counter="de-hq" path="866,255" points-left="7"/>
  <fire by="gb-tank" target="de-hq" dice="4 3" reaction="true" at="880.25,282.75" firepower="8" shift="-3" points-left="1"/>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="5 2" firepower="2" shift="2" points-left="6">
    <condition unit="gb-51" suppression="24" status="routed"/>
  </fire>
  <move counter="de-mg" path="807.5,361" points-left="5"/>
  <fire by="gb-tank" target="de-mg" dice="2 2" reaction="true" at="791.88,370.75" firepower="8" shift="0" points-left="0">
    <condition unit="de-mg" status="eliminated" at="791.88,370.75"/>
  </fire>
  <move counter="de-f1" path="280,591" points-left="4"/>
  <move counter="de-f2" path="922,330" points-left="3"/>
  <rally unit="de-2" dice="5" points-left="2"/>
  <note>Shells suppress a position only until it rallies. The infantry must follow them closely.</note>

  <turn number="2" side="gb"/>
  <command side="gb" dice="3" points="11"/>
  <move counter="gb-51" path="748.27,917.79"/>
  <move counter="gb-52" path="975,1175"/>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="ranging" aim="482.5,322" scatter="64" error-die="3" error="1" impact="504.97,311.04" area-length="120" area-width="120" greatest-error="75" points-left="10">
    <attack target="de-2" dice="2 5" firepower="2" shift="-2"/>
    <attack target="de-pak" dice="6 3" firepower="2" shift="-2"/>
  </artillery>
  <artillery by="gb-guns-a" spotter="gb-foo" mission="ranging" aim="482.5,322" scatter="21" error-die="6" error="5" impact="527.3,205.3" area-length="120" area-width="120" greatest-error="150" points-left="9"/>
  <note side="gb">The spotter is over 750 m away, so a miss can stray 150 m. One round in three is on target at any distance.</note>
  <move counter="gb-41" path="329.85,823.43 369,772" points-left="8"/>
  <fire by="gb-tank" target="de-2" dice="2 3" firepower="8" shift="-2" points-left="7">
    <condition unit="de-2" suppression="10" status="routed"/>
  </fire>
  <fire by="gb-tank" target="de-h5" dice="4 6" firepower="8" shift="-2" points-left="6"/>
  <move counter="gb-52" path="775,1175" points-left="5"/>
  <move counter="gb-51" path="700,985" points-left="4"/>
  <move counter="gb-h2" path="618,777.5" points-left="3"/>
  <move counter="gb-h1" path="1062,924.5" points-left="2"/>

  <turn number="2" side="de"/>
  <command side="de" dice="2" points="10"/>
  <move counter="de-2" path="425,225"/>
  <fire by="gb-tank" target="de-2" dice="6 5" reaction="true" at="431.25,250.75" firepower="8" shift="0" points-left="1">
    <condition unit="de-2" suppression="11" status="routed"/>
  </fire>
  <move counter="de-2" path="575,175" points-left="9"/>
  <move counter="de-1" path="926,296" points-left="8"/>
  <rally unit="de-2" dice="5" points-left="7"/>
  <move counter="de-f1" path="374,483" points-left="6"/>

  <turn number="3" side="gb"/>
  <command side="gb" dice="6" points="14"/>
  <move counter="gb-51" path="725,1025"/>
  <move counter="gb-52" path="827.79,1200"/>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="effect" aim="482.5,322" impact="482.5,322" area-length="120" area-width="120" points-left="13">
    <attack target="de-pak" dice="6 6" firepower="16" shift="-2"/>
  </artillery>
  <note>Fire for effect attacks every counter under its 12 cm circle, at firepower 16. Only good cover helps against that.</note>
  <artillery by="gb-guns-a" spotter="gb-foo" mission="ranging" aim="482.5,322" scatter="24" error-die="3" error="1" impact="492.67,299.16" area-length="120" area-width="120" greatest-error="75" points-left="12">
    <attack target="de-pak" dice="6 2" firepower="2" shift="-2"/>
  </artillery>
  <fire by="gb-tank" target="de-h5" dice="5 2" firepower="8" shift="-2" points-left="11">
    <reveal counter="de-h5"/>
    <condition unit="de-pak" suppression="2" status="fresh"/>
  </fire>
  <fire by="gb-tank" target="de-pak" dice="4 1" firepower="8" shift="-2" points-left="10">
    <condition unit="de-pak" suppression="7" status="routed"/>
  </fire>
  <move counter="gb-41" path="425,725 475,725 503.33,707.67" points-left="9"/>
  <move counter="gb-4hq" path="369,772" points-left="8"/>
  <move counter="gb-h2" path="675,825 731,788 775,790" points-left="7"/>
  <fire by="gb-41" target="de-pak" dice="5 4" firepower="4" shift="-2" points-left="6"/>
  <fire by="gb-41" target="de-pak" dice="1 6" firepower="4" shift="-2" points-left="5"/>
  <spot by="gb-53" target="de-h4" dice="3" points-left="4"/>
  <spot by="gb-53" target="de-h4" dice="5" points-left="3"/>
  <move counter="gb-f1" path="239,760" points-left="2"/>

  <turn number="3" side="de"/>
  <command side="de" dice="3" points="11"/>
  <move counter="de-pak" path="525,225"/>
  <fire by="gb-tank" target="de-pak" dice="2 3" reaction="true" firepower="8" shift="0" points-left="1">
    <condition unit="de-pak" suppression="18" status="routed"/>
  </fire>
  <move counter="de-pak" path="593.97,204.17" points-left="10"/>
  <fire by="gb-tank" target="de-pak" dice="6 6" reaction="true" at="576.73,209.38" firepower="8" shift="0" points-left="0"/>
  <rally unit="de-2" dice="2" points-left="9">
    <condition unit="de-2" suppression="9" status="routed"/>
  </rally>

  <turn number="4" side="gb"/>
  <command side="gb" dice="5" points="13"/>
  <move counter="gb-51" path="675,1125"/>
  <artillery by="gb-guns-a" spotter="gb-foo" mission="ranging" aim="593.97,204.17" scatter="hit" impact="593.97,204.17" area-length="120" area-width="120" greatest-error="150" points-left="12">
    <attack target="de-2" dice="1 2" firepower="2" shift="0"/>
    <attack target="de-pak" dice="3 4" firepower="2" shift="-1"/>
    <condition unit="de-2" suppression="16" status="routed"/>
  </artillery>
  <note>Shells seldom destroy a unit in cover, but they rout it. A routed unit holds nothing, and loses any melee.</note>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="ranging" aim="593.97,204.17" scatter="hit" impact="593.97,204.17" area-length="120" area-width="120" greatest-error="150" points-left="11">
    <attack target="de-2" dice="4 6" firepower="2" shift="0"/>
    <attack target="de-pak" dice="3 3" firepower="2" shift="-1"/>
    <condition unit="de-pak" suppression="19" status="routed"/>
  </artillery>
  <move counter="gb-41" path="463,563" points-left="10"/>
  <fire by="gb-41" target="de-f1" dice="1 2" firepower="4" shift="-2" points-left="9">
    <reveal counter="de-f1"/>
  </fire>
  <move counter="gb-51" path="525,1075" points-left="8"/>
  <move counter="gb-51" path="425,1075 356.67,1102.33" points-left="7"/>
  <fire by="gb-tank" target="de-pak" dice="1 5" firepower="8" shift="-1" points-left="6">
    <condition unit="de-pak" suppression="25" status="routed"/>
  </fire>
  <fire by="gb-tank" target="de-pak" dice="4 3" firepower="8" shift="-1" points-left="5">
    <condition unit="de-pak" suppression="29" status="routed"/>
  </fire>
  <move counter="gb-52" path="650.67,1127.33" points-left="4"/>
  <move counter="gb-52" path="681.15,1180.12"/>
  <move counter="gb-52" path="525,1125" points-left="3"/>
  <move counter="gb-41" path="425,525 478,472" points-left="2"/>

  <turn number="4" side="de"/>
  <command side="de" dice="5" points="13"/>
  <move counter="de-pak" path="575,175"/>
  <fire by="gb-tank" target="de-pak" dice="5 5" reaction="true" at="587.65,194.45" firepower="8" shift="-1" points-left="1"/>
  <move counter="de-pak" path="625,125" points-left="12"/>
  <move counter="de-2" path="725,75" points-left="11"/>
  <move counter="de-2" path="725,25"/>
  <move counter="de-pak" path="725,125" points-left="10"/>
  <move counter="de-1" path="898,258.5" points-left="9"/>
  <move counter="de-2" path="875,75" points-left="8"/>
  <fire by="de-1" target="gb-41" leader="de-hq" dice="3 4" firepower="2" shift="-1" points-left="7"/>
  <fire by="de-1" target="gb-41" leader="de-hq" dice="4 6" firepower="2" shift="-1" points-left="6"/>

  <turn number="5" side="gb"/>
  <command side="gb" dice="2" points="10"/>
  <artillery by="gb-guns-a" spotter="gb-4hq" mission="ranging" aim="866,255" scatter="hit" impact="866,255" area-length="120" area-width="120" greatest-error="75" points-left="9">
    <attack target="de-hq" dice="1 3" firepower="2" shift="-3"/>
    <attack target="de-1" dice="2 3" firepower="2" shift="-3"/>
    <condition unit="de-hq" suppression="1" status="fresh"/>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-4hq" mission="ranging" aim="866,255" scatter="234" error-die="3" error="2" impact="825.55,284.39" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <attack target="de-hq" dice="4 6" firepower="2" shift="-3"/>
  </artillery>
  <move counter="gb-41" path="504,420.67 525,375 515,316" points-left="7"/>
  <move counter="gb-52" path="393,1103" points-left="6"/>
  <fire by="gb-41" target="de-pak" dice="1 5" firepower="4" shift="1" points-left="5">
    <condition unit="de-pak" suppression="38" status="routed"/>
  </fire>
  <fire by="gb-41" target="de-pak" dice="4 4" firepower="4" shift="1" points-left="4">
    <condition unit="de-pak" suppression="43" status="routed"/>
  </fire>
  <move counter="gb-tank" path="735,750 738,732" points-left="3"/>
  <move counter="gb-tank" path="750,675 725,625 725,525 784,509.5" points-left="2"/>
  <fire by="gb-tank" target="de-pak" dice="5 2" firepower="8" shift="0" points-left="1">
    <condition unit="de-pak" suppression="50" status="routed"/>
  </fire>
  <fire by="gb-tank" target="de-pak" dice="5 3" firepower="8" shift="0" points-left="0">
    <condition unit="de-pak" suppression="55" status="routed"/>
  </fire>

  <turn number="5" side="de"/>
  <command side="de" dice="2" points="10"/>
  <move counter="de-2" path="975,25"/>
  <move counter="de-pak" path="676.74,41.41"/>
  <move counter="de-1" path="909,364" points-left="9"/>
  <fire by="de-1" target="gb-53" dice="2 3" firepower="2" shift="-1" points-left="8">
    <condition unit="gb-53" suppression="4" status="fresh"/>
  </fire>
  <fire by="de-1" target="gb-53" dice="5 2" firepower="2" shift="-1" points-left="7"/>
  <rally unit="de-hq" dice="1" points-left="6">
    <condition unit="de-hq" suppression="0" status="fresh"/>
  </rally>
  <fire by="de-3" target="gb-53" dice="5 5" firepower="2" shift="-2" points-left="5">
    <reveal counter="de-h4"/>
  </fire>
  <fire by="de-3" target="gb-53" dice="2 5" firepower="2" shift="-2" points-left="4"/>

  <turn number="6" side="gb"/>
  <command side="gb" dice="3" points="11"/>
  <artillery by="gb-guns-a" spotter="gb-foo" mission="smoke" aim="909,364" scatter="hit" impact="909,364" area-length="120" area-width="120" greatest-error="75" points-left="10">
    <place>
      <marker id="smoke-gb-6.1" type="smoke" at="909,364" radius="50"/>
    </place>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-4hq" mission="effect" aim="866,255" impact="866,255" area-length="120" area-width="120" points-left="9">
    <attack target="de-hq" dice="1 1" firepower="16" shift="-3"/>
    <condition unit="de-hq" status="eliminated"/>
  </artillery>
  <move counter="gb-tank" path="812,478 828,408 831.5,369 873.33,336.67 926,296" points-left="8"/>
  <fire by="gb-tank" target="de-2" dice="5 5" firepower="8" shift="1" points-left="7">
    <condition unit="de-2" suppression="21" status="routed"/>
  </fire>
  <fire by="gb-tank" target="de-2" dice="5 2" firepower="8" shift="1" points-left="6">
    <condition unit="de-2" suppression="33" status="routed"/>
  </fire>
  <move counter="gb-52" path="240,1030" points-left="5"/>
  <fire by="gb-41" target="de-h6" dice="5 3" firepower="4" shift="-2" points-left="4"/>
  <fire by="gb-41" target="de-h6" dice="6 4" firepower="4" shift="-2" points-left="3"/>
  <move counter="gb-f2" path="1325,825" points-left="2"/>

  <turn number="6" side="de"/>
  <command side="de" dice="2" points="2"/>
  <move counter="de-2" path="1035.96,25"/>
  <fire by="gb-tank" target="de-2" dice="6 3" reaction="true" at="1020.72,25" firepower="8" shift="1" points-left="1">
    <condition unit="de-2" suppression="41" status="routed"/>
  </fire>
  <move counter="de-h6" path="866,255 912.79,286.97" points-left="1"/>
  <fire by="gb-tank" target="de-h6" dice="5 5" reaction="true" firepower="8" shift="0" points-left="0">
    <reveal counter="de-h6"/>
    <condition unit="de-4" suppression="2" status="fresh"/>
  </fire>
  <melee attacker="de-4" defender="gb-tank" dice="4 4" points-left="0">
    <condition unit="de-4" status="eliminated"/>
    <condition unit="gb-tank" status="eliminated"/>
    <place>
      <marker id="wreck-de-6.1" type="wreck" at="926,296" radius="0"/>
    </place>
  </melee>
  <note>In melee a success destroys the other unit. Against a fresh enemy in good cover, the attacker has the worse of it.</note>

  <turn number="7" side="gb"/>
  <command side="gb" dice="2" points="10"/>
  <artillery by="gb-guns-a" spotter="gb-foo" mission="smoke" aim="1215,500" scatter="48" error-die="3" error="2" impact="1252.16,466.54" area-length="120" area-width="120" greatest-error="75" points-left="9">
    <place>
      <marker id="smoke-gb-7.1" type="smoke" at="1252.16,466.54" radius="50"/>
    </place>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="smoke" aim="1215,500" scatter="14" error-die="3" error="2" impact="1227.1,451.49" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <place>
      <marker id="smoke-gb-7.2" type="smoke" at="1227.1,451.49" radius="50"/>
    </place>
  </artillery>
  <move counter="gb-4hq" path="425,725 475,725 503.33,707.67" points-left="7"/>
  <move counter="gb-4hq" path="613,583" points-left="6"/>
  <move counter="gb-42" path="369,772" points-left="5"/>
  <move counter="gb-42" path="425,725 429,662" points-left="4"/>
  <move counter="gb-f2" path="1151.5,789.5" points-left="3"/>
  <move counter="gb-f1" path="244.5,719 238,670 240,640 280,591" points-left="2"/>
  <fire by="gb-41" target="de-2" dice="1 6" firepower="2" shift="1" points-left="1">
    <condition unit="de-2" suppression="45" status="routed"/>
  </fire>
  <fire by="gb-41" target="de-2" dice="3 6" firepower="2" shift="1" points-left="0">
    <condition unit="de-2" suppression="46" status="routed"/>
  </fire>

  <turn number="7" side="de"/>
  <command side="de" dice="4" points="4"/>
  <move counter="de-2" path="1081.14,21.89"/>
  <move counter="de-1" path="885,292 866,255" points-left="3"/>
  <fire by="de-1" target="gb-4hq" dice="1 3" firepower="2" shift="-1" points-left="2">
    <condition unit="gb-4hq" suppression="4" status="fresh"/>
  </fire>

  <turn number="8" side="gb">
    <remove marker="smoke-gb-6.1"/>
  </turn>
  <command side="gb" dice="1" points="9"/>
  <artillery by="gb-guns-a" spotter="gb-4hq" mission="smoke" aim="866,255" scatter="270" error-die="3" error="3" impact="791,255" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <place>
      <marker id="smoke-gb-8.1" type="smoke" at="791,255" radius="50"/>
    </place>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-4hq" mission="smoke" aim="866,255" scatter="315" error-die="3" error="2" impact="830.64,219.64" area-length="120" area-width="120" greatest-error="75" points-left="7">
    <place>
      <marker id="smoke-gb-8.2" type="smoke" at="830.64,219.64" radius="50"/>
    </place>
  </artillery>
  <move counter="gb-4hq" path="775,550" points-left="6"/>
  <move counter="gb-42" path="437,585 470.5,517.5" points-left="5"/>
  <move counter="gb-h2" path="875,675" points-left="4"/>
  <move counter="gb-h2" path="875,575 913,526" points-left="3">
    <reveal counter="gb-h2" extent="type"/>
  </move>
  <move counter="gb-53" path="1175,725 1075,725" points-left="2"/>
  <fire by="de-3" target="gb-53" dice="2 3" reaction="true" at="1117.77,725" firepower="2" shift="0" points-left="1">
    <condition unit="gb-53" suppression="9" status="routed" at="1117.77,725"/>
  </fire>
  <move counter="gb-53" path="1064.98,755.48"/>
  <move counter="gb-53" path="1124,789" points-left="1"/>
  <move counter="gb-f2" path="1046,689" points-left="0"/>
  <fire by="de-3" target="gb-f2" dice="2 6" reaction="true" at="1125.13,764.38" firepower="2" shift="0" points-left="0"/>

  <turn number="8" side="de"/>
  <command side="de" dice="3" points="3"/>
  <move counter="de-1" path="885,292" points-left="2"/>
  <fire by="de-1" target="gb-4hq" dice="4 1" firepower="4" shift="-1" points-left="1">
    <condition unit="gb-4hq" suppression="9" status="routed"/>
  </fire>
  <move counter="de-1" path="926,296" points-left="0"/>

  <turn number="9" side="gb">
    <remove marker="smoke-gb-7.1"/>
    <remove marker="smoke-gb-7.2"/>
  </turn>
  <command side="gb" dice="3" points="11"/>
  <move counter="gb-53" path="1125,825"/>
  <move counter="gb-h2" path="909,364" points-left="10"/>
  <artillery by="gb-guns-a" spotter="gb-foo" mission="effect" aim="1215,500" scatter="208" error-die="3" error="2" impact="1191.53,544.15" area-length="120" area-width="120" greatest-error="75" points-left="9">
    <attack target="de-3" dice="2 2" firepower="16" shift="-3"/>
    <condition unit="de-3" suppression="6" status="pinned"/>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="effect" aim="1215,500" scatter="23" error-die="3" error="2" impact="1234.54,453.97" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <attack target="de-3" dice="1 3" firepower="16" shift="-3"/>
    <condition unit="de-3" suppression="12" status="routed"/>
  </artillery>
  <move counter="gb-h2" path="922.12,311.52" points-left="7"/>
  <melee attacker="gb-43" defender="de-1" dice="2 6" points-left="6">
    <reveal counter="gb-h2"/>
    <condition unit="gb-43" status="eliminated"/>
  </melee>
  <move counter="gb-42" path="423.24,381.97" points-left="5"/>
  <move counter="gb-42" path="450,328" points-left="4"/>
  <move counter="gb-h1" path="1124,789" points-left="3"/>
  <move counter="gb-53" path="1170,920" points-left="2"/>
  <move counter="gb-f1" path="374,483" points-left="1"/>
  <move counter="gb-f2" path="975,525" points-left="0"/>

  <turn number="9" side="de"/>
  <command side="de" dice="6" points="6"/>
  <move counter="de-3" path="1245.48,447.21"/>
  <move counter="de-3" path="1400,398" points-left="5"/>

  <turn number="10" side="gb">
    <remove marker="smoke-gb-8.1"/>
    <remove marker="smoke-gb-8.2"/>
  </turn>
  <command side="gb" dice="1" points="9"/>
  <move counter="gb-h1" path="1197.33,648.33" points-left="8"/>
  <move counter="gb-h1" path="1265,535" points-left="7">
    <reveal counter="gb-h1" extent="type"/>
  </move>
  <artillery by="gb-guns-a" spotter="gb-foo" mission="effect" aim="1400,398" scatter="10" error-die="3" error="2" impact="1408.68,348.76" area-length="120" area-width="120" greatest-error="75" points-left="6">
    <attack target="de-3" dice="3 2" firepower="16" shift="-2"/>
    <condition unit="de-3" suppression="19" status="routed"/>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="effect" aim="1400,398" scatter="327" error-die="3" error="3" impact="1359.15,335.1" area-length="120" area-width="120" greatest-error="75" points-left="5"/>
  <rally unit="gb-4hq" dice="1" points-left="4">
    <condition unit="gb-4hq" suppression="6" status="routed"/>
  </rally>
  <fire by="gb-41" target="de-f2" dice="2 3" firepower="2" shift="-2" points-left="3">
    <reveal counter="de-f2"/>
  </fire>
  <move counter="gb-41" path="510.47,268.75" points-left="2"/>
  <fire by="gb-41" target="de-pak" dice="6 5" firepower="4" shift="1" points-left="1">
    <condition unit="de-pak" suppression="56" status="routed"/>
  </fire>
  <move counter="gb-41" path="465,295 425,340" points-left="0"/>

  <turn number="10" side="de"/>
  <command side="de" dice="5" points="5"/>
  <move counter="de-3" path="1425,325"/>
  <move counter="de-3" path="1400,270" points-left="4"/>
  <move counter="de-1" path="885,292" points-left="3"/>
  <fire by="de-1" target="gb-4hq" dice="6 4" firepower="4" shift="-1" points-left="2"/>
  <fire by="de-1" target="gb-4hq" dice="6 5" firepower="4" shift="-1" points-left="1"/>
  <end winner="de">
    <score side="gb" points="15" objectives="point-30 manor"/>
    <score side="de" points="16" objectives="church"/>
  </end>
  <note>Point 30 and the church are worth 6 points each, and the manor and the bridge 3. The rest is for the enemy’s losses.</note>
</game>
