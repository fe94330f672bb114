<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer, with two moves shifted. The notes were added afterwards. -->
<game version="2" scenario="ridge.scenario.xml">
  <rules version="2" extends="suppression">
    <rout runs="false"/>
    <melee pinned="0" cover="0" quality="0" routed-fails="false"/>
  </rules>
  <note>The computer played both sides of this game, and the notes were added afterwards. Watch it first in the British view, and guess which of the ten flags on the ridge are real.</note>

  <turn number="1" side="gb"/>
  <command side="gb" dice="5" points="17"/>
  <artillery by="gb-guns-a" spotter="gb-5hq" mission="ranging" aim="425,374" scatter="hit" impact="425,374" area-length="120" area-width="120" greatest-error="75" points-left="16">
    <attack target="de-2" dice="2 3" firepower="2" shift="-2"/>
    <attack target="de-f4" dice="3 2" firepower="2" shift="-1"/>
    <reveal counter="de-h2"/>
    <reveal counter="de-f4"/>
    <condition unit="de-2" suppression="1" status="fresh"/>
  </artillery>
  <note>The round is aimed between two flags, so that its 12 cm circle covers both. A ranging round is weak, but any effect at all shows what is under a flag.</note>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="ranging" aim="482.5,322" scatter="hit" impact="482.5,322" area-length="120" area-width="120" greatest-error="150" points-left="15">
    <attack target="de-2" dice="3 2" firepower="2" shift="-2"/>
    <attack target="de-pak" dice="2 1" firepower="2" shift="-2"/>
    <reveal counter="de-h5"/>
    <condition unit="de-2" suppression="2" status="fresh"/>
    <condition unit="de-pak" suppression="4" status="pinned"/>
  </artillery>
  <note side="gb">The observer is over 750 m away, so a miss could have strayed 150 m. One first round in three is on target at any distance.</note>
  <move counter="gb-51" path="775,790" points-left="14"/>
  <fire by="gb-tank" target="de-f3" leader="gb-oc" dice="5 3" firepower="8" shift="1" points-left="13">
    <reveal counter="de-f3"/>
  </fire>
  <note>The tank spends a shot on an empty orchard. That is what fakes are for.</note>
  <move counter="gb-tank" path="675,1020 700,985 711,930 726,862 775,825" points-left="12"/>
  <move counter="gb-h3" path="1124,789" points-left="11"/>
  <move counter="gb-52" path="1016,921" points-left="10"/>
  <fire by="gb-tank" target="de-2" dice="6 5" firepower="8" shift="-2" points-left="9"/>
  <move counter="gb-h2" path="636.64,996.8" points-left="8"/>
  <move counter="gb-f1" path="298,1020" points-left="7"/>
  <move counter="gb-41" path="239,760" points-left="6"/>
  <move counter="gb-41" path="244.5,719 238,670 240,640 280,591" points-left="5"/>
  <fire by="gb-41" target="de-pak" dice="2 1" firepower="4" shift="-2" points-left="4">
    <condition unit="de-pak" suppression="9" status="routed"/>
  </fire>
  <note>The gun that could have stopped the tank is routed before it has fired.</note>
  <fire by="gb-41" target="de-2" dice="1 5" firepower="4" shift="-2" points-left="3">
    <condition unit="de-2" suppression="3" status="fresh"/>
  </fire>
  <move counter="gb-oc" path="596.64,990.14" points-left="2"/>
  <move counter="gb-5hq" path="775,790" points-left="1"/>
  <move counter="gb-tank" path="733,768 702.52,768.75" points-left="0"/>

  <turn number="1" side="de"/>
  <command side="de" dice="3" points="13"/>
  <move counter="de-h1" path="922,330" points-left="12"/>
  <move counter="de-h3" path="826.5,233.5" points-left="11"/>
  <move counter="de-f2" path="885,292" points-left="10"/>
  <fire by="de-2" target="gb-41" dice="2 5" firepower="4" shift="-1" points-left="9">
    <condition unit="gb-41" suppression="2" status="fresh"/>
  </fire>
  <fire by="de-2" target="gb-41" dice="4 5" firepower="4" shift="-1" points-left="8"/>
  <spot by="de-3" target="gb-h3" dice="6" points-left="7"/>
  <spot by="de-3" target="gb-h3" dice="4" points-left="6"/>
  <fire by="de-1" target="gb-52" leader="de-hq" dice="2 5" firepower="2" shift="0" points-left="5">
    <reveal counter="de-h1"/>
    <condition unit="gb-52" suppression="2" status="fresh"/>
  </fire>
  <move counter="de-hq" path="898,258.5" points-left="4"/>
  <fire by="de-mg" target="gb-52" leader="de-hq" dice="2 4" firepower="4" shift="0" points-left="3">
    <reveal counter="de-h3"/>
    <condition unit="gb-52" suppression="8" status="pinned"/>
  </fire>
  <fire by="de-mg" target="gb-52" leader="de-hq" dice="3 1" firepower="4" shift="0" points-left="2">
    <condition unit="gb-52" suppression="17" status="routed"/>
  </fire>
  <note>A machine gun with a leader to direct it routs a section in two bursts, from 700 m. It has also given itself away.</note>

  <turn number="2" side="gb"/>
  <command side="gb" dice="2" points="14"/>
  <artillery by="gb-guns-b" spotter="gb-5hq" mission="effect" aim="482.5,322" impact="482.5,322" area-length="120" area-width="120" points-left="13">
    <attack target="de-2" dice="2 2" firepower="16" shift="-2"/>
    <attack target="de-pak" dice="5 2" firepower="16" shift="-2"/>
    <condition unit="de-2" suppression="12" status="routed"/>
    <condition unit="de-pak" suppression="13" status="routed"/>
  </artillery>
  <note side="gb">B Troop ranged on this point last turn and now has a spotter within 750 m, so there is no roll for scatter. At firepower 16 the shells rout the squad even in its trench.</note>
  <artillery by="gb-guns-a" spotter="gb-5hq" mission="ranging" aim="862.25,246" scatter="206" error-die="3" error="3" impact="829.37,313.41" area-length="120" area-width="120" greatest-error="75" points-left="12">
    <attack target="de-f2" dice="6 6" firepower="2" shift="-3"/>
  </artillery>
  <move counter="gb-41" path="325,625 375,625 437,585" points-left="11"/>
  <fire by="gb-tank" target="de-f2" leader="gb-5hq" dice="1 3" firepower="8" shift="-2" points-left="10">
    <reveal counter="de-f2"/>
  </fire>
  <fire by="gb-tank" target="de-pak" leader="gb-5hq" dice="4 4" firepower="8" shift="-1" points-left="9">
    <condition unit="de-pak" suppression="15" status="routed"/>
  </fire>
  <move counter="gb-51" path="770.33,654.67" points-left="8"/>
  <move counter="gb-51" path="770,600 780,570 784,509.5" points-left="7"/>
  <move counter="gb-f2" path="1324,847.5" points-left="6"/>
  <move counter="gb-4hq" path="375,875" points-left="5"/>
  <move counter="gb-oc" path="664.8,902.45" points-left="4"/>
  <move counter="gb-oc" path="643,778" points-left="3"/>
  <move counter="gb-h1" path="1170,920" points-left="2"/>

  <turn number="2" side="de"/>
  <command side="de" dice="2" points="12"/>
  <move counter="de-2" path="525,175" points-left="11"/>
  <move counter="de-mg" path="818.5,274" points-left="10"/>
  <fire by="de-mg" target="gb-oc" leader="de-hq" dice="3 5" firepower="4" shift="0" points-left="9">
    <condition unit="gb-oc" suppression="2" status="fresh"/>
  </fire>
  <fire by="de-mg" target="gb-oc" leader="de-hq" dice="1 1" firepower="4" shift="0" points-left="8">
    <condition unit="gb-oc" status="eliminated"/>
  </fire>
  <note>The company commander was in sight of the machine gun. A leader is worth far more than the 2 points that he scores.</note>
  <move counter="de-hq" path="926,296" points-left="7"/>
  <move counter="de-2" path="675,100" points-left="6"/>
  <move counter="de-1" path="885,292" points-left="5"/>
  <fire by="gb-tank" target="de-1" leader="gb-5hq" dice="6 3" reaction="true" firepower="8" shift="-2" points-left="1"/>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="5 3" firepower="4" shift="0" points-left="4">
    <condition unit="gb-51" suppression="2" status="fresh"/>
  </fire>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="5 1" firepower="4" shift="0" points-left="3">
    <condition unit="gb-51" suppression="8" status="pinned"/>
  </fire>
  <move counter="de-1" path="922,330" points-left="2"/>

  <turn number="3" side="gb"/>
  <command side="gb" dice="2" points="10"/>
  <note side="gb">Command has passed to a platoon HQ of quality 4 in place of 6. That is four orders fewer in every turn from now on.</note>
  <artillery by="gb-guns-a" spotter="gb-5hq" mission="effect" aim="862.25,246" impact="862.25,246" area-length="120" area-width="120" points-left="9">
    <attack target="de-mg" dice="4 1" firepower="16" shift="-2"/>
    <condition unit="de-mg" suppression="7" status="pinned"/>
  </artillery>
  <note side="gb">Last turn’s ranging round fell 75 m off, and still counted: every round improves the error by a stage, wherever it lands.</note>
  <artillery by="gb-guns-b" spotter="gb-foo" mission="ranging" aim="818.5,274" scatter="hit" impact="818.5,274" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <attack target="de-mg" dice="5 1" firepower="2" shift="-2"/>
  </artillery>
  <move counter="gb-tank" path="682,779" points-left="7"/>
  <fire by="gb-tank" target="de-mg" leader="gb-5hq" dice="1 1" firepower="8" shift="-1" points-left="6">
    <condition unit="de-mg" status="eliminated"/>
  </fire>
  <move counter="gb-42" path="369,772" points-left="5"/>
  <move counter="gb-41" path="523.33,467.67" points-left="4"/>
  <move counter="gb-41" path="515.88,331.98" points-left="3"/>
  <fire by="de-1" target="gb-41" leader="de-hq" dice="1 4" reaction="true" firepower="2" shift="1" points-left="1">
    <condition unit="gb-41" suppression="9" status="pinned"/>
  </fire>
  <fire by="de-4" target="gb-41" dice="3 3" reaction="true" firepower="2" shift="0" points-left="0">
    <reveal counter="de-h6"/>
    <condition unit="gb-41" suppression="12" status="routed"/>
  </fire>
  <note>The reserve has stayed hidden until it could finish what another squad began.</note>
  <move counter="gb-4hq" path="319.5,771" points-left="2"/>

  <turn number="3" side="de"/>
  <command side="de" dice="4" points="14"/>
  <move counter="de-pak" path="537,412.33" points-left="13"/>
  <move counter="de-pak" path="568.67,463.33" points-left="12"/>
  <fire by="de-1" target="gb-41" leader="de-hq" dice="2 1" firepower="2" shift="1" points-left="11">
    <condition unit="gb-41" status="eliminated"/>
  </fire>
  <move counter="de-1" path="885,292" points-left="10"/>
  <fire by="gb-tank" target="de-1" leader="gb-5hq" dice="3 2" reaction="true" firepower="8" shift="-2" points-left="1">
    <condition unit="de-1" suppression="5" status="fresh"/>
  </fire>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="4 2" firepower="4" shift="0" points-left="9">
    <condition unit="gb-51" suppression="14" status="routed"/>
  </fire>
  <move counter="de-1" path="922,330" points-left="8"/>
  <rally unit="de-1" leader="de-hq" dice="2" points-left="7">
    <condition unit="de-1" suppression="0" status="fresh"/>
  </rally>
  <move counter="de-f1" path="280,591" points-left="6"/>
  <spot by="de-3" target="gb-h3" dice="4" points-left="5"/>
  <spot by="de-3" target="gb-h3" dice="3" points-left="4"/>
  <rally unit="de-2" dice="2" points-left="3">
    <condition unit="de-2" suppression="10" status="routed"/>
  </rally>

  <turn number="4" side="gb"/>
  <command side="gb" dice="5" points="13"/>
  <artillery by="gb-guns-a" spotter="gb-4hq" mission="effect" aim="280,591" scatter="107" error-die="3" error="3" impact="351.72,612.93" area-length="120" area-width="120" greatest-error="75" points-left="12"/>
  <artillery by="gb-guns-b" spotter="gb-4hq" mission="effect" aim="280,591" scatter="242" error-die="3" error="1" impact="257.93,602.74" area-length="120" area-width="120" greatest-error="75" points-left="11">
    <attack target="de-f1" dice="1 3" firepower="16" shift="-2"/>
    <reveal counter="de-f1"/>
  </artillery>
  <note>Two full missions, to learn that one flag was a fake.</note>
  <move counter="gb-tank" path="675,725 625,625 613.1,583.3" points-left="10"/>
  <move counter="gb-tank" path="575,525 570.3,479.25" points-left="9"/>
  <melee attacker="gb-tank" defender="de-pak" dice="4 2" points-left="8">
    <condition unit="de-pak" status="eliminated"/>
  </melee>
  <note side="de">With the gun gone, the Germans have nothing that can shoot through armour, and Point 30 lies open.</note>
  <move counter="gb-h1" path="1179,790" points-left="7"/>
  <move counter="gb-51" path="780,570 770,600 770.33,654.67" points-left="6"/>
  <move counter="gb-51" path="750,675 735,750 702.52,768.75" points-left="5"/>
  <rally unit="gb-51" leader="gb-5hq" dice="2" points-left="4">
    <condition unit="gb-51" suppression="6" status="routed"/>
  </rally>
  <move counter="gb-f1" path="206,914" points-left="3"/>
  <move counter="gb-42" path="365.5,697.5" points-left="2"/>

  <turn number="4" side="de"/>
  <command side="de" dice="2" points="12"/>
  <move counter="de-1" path="909,364" points-left="11"/>
  <fire by="de-1" target="gb-h1" leader="de-hq" dice="5 3" firepower="2" shift="0" points-left="10"/>
  <fire by="de-1" target="gb-h1" leader="de-hq" dice="2 2" firepower="2" shift="0" points-left="9">
    <reveal counter="gb-h1"/>
    <condition unit="gb-foo" suppression="6" status="pinned"/>
  </fire>
  <move counter="de-2" path="875,125" points-left="8"/>
  <move counter="de-2" path="975,225" points-left="7"/>
  <rally unit="de-2" leader="de-hq" dice="1" points-left="6">
    <condition unit="de-2" suppression="1" status="routed"/>
  </rally>
  <spot by="de-3" target="gb-h3" dice="2" points-left="5">
    <reveal counter="gb-h3"/>
  </spot>

  <turn number="5" side="gb"/>
  <command side="gb" dice="4" points="12"/>
  <move counter="gb-tank" path="465,295" points-left="11"/>
  <artillery by="gb-guns-a" spotter="gb-5hq" mission="effect" aim="975,225" scatter="85" error-die="3" error="1" impact="999.9,222.82" area-length="120" area-width="120" greatest-error="75" points-left="10">
    <attack target="de-2" dice="2 2" firepower="16" shift="0"/>
    <condition unit="de-2" status="eliminated"/>
  </artillery>
  <note>Shells catch a routed squad in the open. A double 2 only routed it in the trench; here the same roll destroys it.</note>
  <rally unit="gb-51" leader="gb-5hq" dice="3" points-left="9">
    <condition unit="gb-51" suppression="5" status="pinned"/>
  </rally>
  <artillery by="gb-guns-b" spotter="gb-5hq" mission="ranging" aim="909,364" scatter="42" error-die="3" error="1" impact="925.73,345.42" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <attack target="de-hq" dice="2 3" firepower="2" shift="-3"/>
    <attack target="de-1" dice="1 5" firepower="2" shift="-2"/>
  </artillery>
  <move counter="gb-h2" path="675,825" points-left="7"/>
  <move counter="gb-tank" path="465,242.5" points-left="6"/>
  <fire by="gb-tank" target="de-1" dice="6 5" firepower="8" shift="-1" points-left="5"/>
  <fire by="gb-tank" target="de-1" dice="1 4" firepower="8" shift="-1" points-left="4">
    <condition unit="de-1" suppression="7" status="pinned"/>
  </fire>
  <move counter="gb-f1" path="239,760" points-left="3"/>
  <move counter="gb-53" path="1197.33,648.33" points-left="2"/>
  <move counter="gb-53" path="1215,640 1225,575 1227.5,537.5 1225,495" points-left="1"/>

  <turn number="5" side="de"/>
  <command side="de" dice="4" points="14"/>
  <rally unit="de-1" leader="de-hq" dice="2" points-left="13">
    <condition unit="de-1" suppression="0" status="fresh"/>
  </rally>
  <move counter="de-1" path="862,286.5" points-left="12"/>
  <move counter="de-hq" path="885,292" points-left="11"/>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="1 2" firepower="2" shift="0" points-left="10">
    <condition unit="gb-51" suppression="12" status="pinned"/>
  </fire>
  <fire by="de-1" target="gb-51" leader="de-hq" dice="6 2" firepower="2" shift="0" points-left="9"/>
  <melee attacker="de-3" defender="gb-53" dice="3 4" points-left="8">
    <reveal counter="de-h4"/>
    <condition unit="de-3" status="eliminated"/>
    <condition unit="gb-53" status="eliminated"/>
  </melee>
  <move counter="de-4" path="873.5,230" points-left="7"/>

  <turn number="6" side="gb"/>
  <command side="gb" dice="4" points="12"/>
  <artillery by="gb-guns-a" spotter="gb-5hq" mission="ranging" aim="862,286.5" scatter="hit" impact="862,286.5" area-length="120" area-width="120" greatest-error="75" points-left="11">
    <attack target="de-hq" dice="2 4" firepower="2" shift="-3"/>
    <attack target="de-1" dice="2 5" firepower="2" shift="-3"/>
    <attack target="de-4" dice="1 4" firepower="2" shift="-3"/>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-5hq" mission="ranging" aim="862,286.5" scatter="172" error-die="3" error="1" impact="865.48,311.26" area-length="120" area-width="120" greatest-error="75" points-left="10">
    <attack target="de-hq" dice="1 5" firepower="2" shift="-3"/>
    <attack target="de-1" dice="6 5" firepower="2" shift="-3"/>
  </artillery>
  <move counter="gb-h2" path="731,788 738,732 762.67,687.33" points-left="9"/>
  <move counter="gb-tank" path="515,316" points-left="8"/>
  <move counter="gb-4hq" path="375,725 425,725 458.67,704.33" points-left="7"/>
  <rally unit="gb-51" leader="gb-5hq" dice="2" points-left="6">
    <condition unit="gb-51" suppression="4" status="pinned"/>
  </rally>
  <move counter="gb-5hq" path="770.33,654.67" points-left="5"/>
  <fire by="gb-tank" target="de-hq" dice="2 3" firepower="8" shift="-2" points-left="4">
    <condition unit="de-hq" suppression="5" status="fresh"/>
  </fire>
  <fire by="gb-tank" target="de-hq" dice="3 5" firepower="8" shift="-2" points-left="3"/>
  <move counter="gb-h2" path="775,550" points-left="2">
    <reveal counter="gb-h2" extent="type"/>
  </move>

  <turn number="6" side="de"/>
  <command side="de" dice="1" points="11"/>
  <move counter="de-4" path="909,364" points-left="10"/>
  <move counter="de-1" path="909,364" points-left="9"/>
  <fire by="de-1" target="gb-5hq" leader="de-hq" dice="2 3" firepower="4" shift="0" points-left="8">
    <condition unit="gb-5hq" suppression="7" status="pinned"/>
  </fire>
  <fire by="de-1" target="gb-5hq" leader="de-hq" dice="5 4" firepower="4" shift="0" points-left="7">
    <condition unit="gb-5hq" suppression="8" status="pinned"/>
  </fire>
  <fire by="de-4" target="gb-5hq" leader="de-hq" dice="2 4" firepower="2" shift="0" points-left="6">
    <condition unit="gb-5hq" suppression="11" status="routed"/>
  </fire>
  <move counter="de-hq" path="866,255" points-left="5"/>
  <rally unit="de-hq" dice="2" points-left="4">
    <condition unit="de-hq" suppression="2" status="fresh"/>
  </rally>
  <fire by="de-4" target="gb-5hq" dice="6 6" firepower="2" shift="-1" points-left="3"/>
  <move counter="de-4" path="885,292 866,255" points-left="2"/>

  <turn number="7" side="gb"/>
  <command side="gb" dice="2" points="10"/>
  <artillery by="gb-guns-a" spotter="gb-4hq" mission="effect" aim="866,255" scatter="hit" impact="866,255" area-length="120" area-width="120" greatest-error="75" points-left="9">
    <attack target="de-hq" dice="2 5" firepower="16" shift="-3"/>
    <attack target="de-4" dice="6 3" firepower="16" shift="-3"/>
    <condition unit="de-hq" suppression="4" status="fresh"/>
  </artillery>
  <artillery by="gb-guns-b" spotter="gb-4hq" mission="effect" aim="866,255" scatter="338" error-die="3" error="2" impact="847.27,208.64" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <attack target="de-hq" dice="1 4" firepower="16" shift="-3"/>
    <attack target="de-4" dice="2 6" firepower="16" shift="-3"/>
    <condition unit="de-hq" suppression="9" status="pinned"/>
  </artillery>
  <note>Stone shifts an attack three columns to the left. Two missions on the village do no more than pin one man.</note>
  <move counter="gb-tank" path="465,242.5" points-left="7"/>
  <fire by="gb-tank" target="de-hq" dice="3 2" firepower="8" shift="-2" points-left="6">
    <select among="de-hq de-4" dice="5 5"/>
    <condition unit="de-hq" suppression="14" status="routed"/>
    <condition unit="de-4" suppression="5" status="pinned"/>
  </fire>
  <move counter="gb-5hq" path="624,717" points-left="5"/>
  <fire by="gb-tank" target="de-4" dice="1 5" firepower="8" shift="-2" points-left="4">
    <select among="de-hq de-4" dice="5 5"/>
    <condition unit="de-hq" suppression="17" status="routed"/>
    <condition unit="de-4" suppression="8" status="routed"/>
  </fire>
  <move counter="gb-h2" path="845,445.5" points-left="3"/>
  <fire by="de-1" target="gb-h2" dice="3 4" reaction="true" firepower="4" shift="-2" points-left="1"/>
  <move counter="gb-h2" path="909,364" points-left="2"/>
  <fire by="de-1" target="gb-h2" dice="1 1" reaction="true" firepower="4" shift="-2" points-left="0">
    <reveal counter="gb-h2"/>
    <condition unit="gb-43" status="eliminated"/>
  </fire>
  <note>The last rush at the church meets a squad that is still fresh. Shells suppress a position, but they must hit every unit in it before the infantry goes in.</note>
  <move counter="gb-4hq" path="591,602" points-left="1"/>
  <move counter="gb-4hq" path="575,575 575,525 614,459" points-left="0"/>

  <turn number="7" side="de"/>
  <command side="de" dice="4" points="14"/>
  <move counter="de-hq" path="922,330" points-left="13"/>
  <move counter="de-4" path="948.5,371.5" points-left="12"/>
  <move counter="de-1" path="885,292" points-left="11"/>
  <fire by="de-1" target="gb-4hq" dice="3 6" firepower="4" shift="-1" points-left="10"/>
  <fire by="de-1" target="gb-4hq" dice="3 1" firepower="4" shift="-1" points-left="9">
    <condition unit="gb-4hq" suppression="6" status="pinned"/>
  </fire>
  <rally unit="de-hq" dice="6" points-left="8"/>
  <rally unit="de-4" dice="4" points-left="7"/>

  <turn number="8" side="gb"/>
  <command side="gb" dice="1" points="9"/>
  <artillery by="gb-guns-a" spotter="gb-4hq" mission="effect" aim="885,292" scatter="55" error-die="3" error="3" impact="946.44,248.98" area-length="120" area-width="120" greatest-error="75" points-left="8"/>
  <artillery by="gb-guns-b" spotter="gb-4hq" mission="effect" aim="885,292" scatter="hit" impact="885,292" area-length="120" area-width="120" greatest-error="75" points-left="7">
    <attack target="de-hq" dice="5 1" firepower="16" shift="-3"/>
    <attack target="de-1" dice="2 2" firepower="16" shift="-3"/>
    <condition unit="de-hq" suppression="20" status="routed"/>
    <condition unit="de-1" suppression="6" status="pinned"/>
  </artillery>
  <move counter="gb-tank" path="515,316" points-left="6"/>
  <fire by="gb-tank" target="de-1" dice="6 5" firepower="8" shift="-2" points-left="5"/>
  <fire by="gb-tank" target="de-1" dice="2 5" firepower="8" shift="-2" points-left="4">
    <condition unit="de-1" suppression="8" status="pinned"/>
  </fire>
  <rally unit="gb-51" dice="4" points-left="3">
    <condition unit="gb-51" suppression="3" status="pinned"/>
  </rally>
  <fire by="gb-51" target="de-1" dice="2 6" firepower="2" shift="-4" points-left="2"/>
  <fire by="gb-51" target="de-1" dice="2 6" firepower="2" shift="-4" points-left="1"/>
  <rally unit="gb-5hq" dice="4" points-left="0"/>

  <turn number="8" side="de"/>
  <command side="de" dice="4" points="14"/>
  <fire by="de-1" target="gb-4hq" dice="5 4" firepower="4" shift="-2" points-left="13"/>
  <fire by="de-1" target="gb-4hq" dice="1 4" firepower="4" shift="-2" points-left="12">
    <condition unit="gb-4hq" suppression="9" status="routed"/>
  </fire>
  <rally unit="de-1" dice="3" points-left="11">
    <condition unit="de-1" suppression="7" status="pinned"/>
  </rally>
  <rally unit="de-4" dice="2" points-left="10">
    <condition unit="de-4" suppression="7" status="routed"/>
  </rally>
  <end winner="gb">
    <score side="gb" points="18" objectives="point-30 bridge"/>
    <score side="de" points="14" objectives="church"/>
  </end>
  <note>The British have Point 30, the bridge and 9 points for losses; the Germans have the church and 8. Nobody is left at the manor. The attack won where the guns were ranged in first, and failed against stone.</note>
</game>
