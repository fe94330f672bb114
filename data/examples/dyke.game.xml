<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="2">
  <scenario version="2" title="The Dyke at Oudewaal" place="Zeeland, the Netherlands" date="24 October 1944" rules="suppression" turns="8" extra-turns="2" extra-turn-on="4" first="gb" sets-up="de">
    <briefing>The retreating Germans have opened the sluices, and the polder before Oudewaal is under water. Only the pumping station can drain it, and a rearguard has had two days to dig in round it.

Three ways lead over the canal: **the dyke**, which is quick and bare; **the sunken lane** to the lock; and **the railway**, far to the south. Both players set up their own forces, the Germans first.</briefing>
    <victory-conditions>To hold a place, a side must be the only one with an unrouted unit in its circle. Each side also has a secret goal.</victory-conditions>
    <map width="1500" height="1000" metres-per-cm="10">
      <area terrain="field" points="20,270 200,262 204,350 20,356"/>
      <area terrain="field" points="20,366 204,360 208,470 20,484"/>
      <area terrain="field" points="214,262 400,250 410,345 216,350"/>
      <area terrain="field" points="216,360 412,355 420,450 220,468"/>
      <area terrain="field" points="20,570 210,556 214,660 20,668"/>
      <area terrain="field" points="20,678 214,670 218,780 20,790"/>
      <area terrain="field" points="224,690 420,680 428,775 228,780"/>
      <area terrain="field" points="20,850 250,838 254,980 20,980"/>
      <area terrain="field" points="264,838 480,828 490,980 268,980"/>
      <area terrain="field" points="500,828 690,820 700,980 502,980"/>
      <area terrain="field" points="420,20 600,20 604,120 426,150"/>
      <area terrain="field" points="614,20 740,20 736,110 618,118"/>
      <area terrain="field" points="830,20 1040,20 1036,130 826,140"/>
      <area terrain="field" points="1050,20 1250,20 1246,150 1046,130"/>
      <area terrain="field" points="1210,540 1480,520 1480,620 1214,636"/>
      <area terrain="field" points="1214,646 1480,630 1480,740 1218,756"/>
      <area terrain="field" points="850,830 1060,822 1064,980 862,980"/>
      <area terrain="field" points="1074,822 1280,814 1284,980 1078,980"/>
      <area terrain="field" points="1294,814 1480,806 1480,980 1298,980"/>
      <area terrain="orchard" points="440,250 600,215 720,222 716,300 590,312 446,330"/>
      <area terrain="orchard" points="232,560 400,548 412,668 230,678"/>
      <area terrain="orchard" points="900,250 1060,236 1070,360 905,372"/>
      <area terrain="orchard" points="1040,620 1190,606 1196,750 1046,760"/>
      <area terrain="marsh" points="519,359 551,351 585,346 620,342 656,340 694,340 723,350 743,370 756,400 759,440 763,482 766,528 769,575 771,625 771,667 768,702 762,728 753,747 737,761 714,769 684,773 646,772 611,768 579,761 549,751 521,739 499,719 482,693 471,660 464,620 461,578 459,534 461,489 464,441 475,404 493,376"/>
      <area terrain="water" points="594,579 616,571 638,568 658,569 678,575 697,585 710,598 718,614 721,634 719,656 711,675 698,689 679,699 656,706 634,708 614,705 596,698 579,687 568,673 560,658 557,640 558,620 565,603 577,589"/>
      <area terrain="water" points="628,380 652,377 674,377 691,380 705,386 715,396 720,405 720,415 715,425 705,435 692,442 676,447 656,448 634,447 616,442 604,434 596,422 594,408 598,395 609,386"/>
      <area terrain="woods" points="94,22 136,18 179,16 221,17 264,21 306,29 339,41 361,57 374,78 376,102 371,123 357,138 335,149 305,156 276,163 247,173 219,184 191,196 162,204 132,207 101,206 69,199 45,185 30,162 24,130 26,90 39,59 61,36"/>
      <area terrain="woods" points="1319,168 1351,152 1382,144 1410,141 1436,145 1459,155 1477,174 1489,201 1495,238 1495,282 1488,318 1475,344 1456,361 1429,369 1403,371 1378,367 1352,358 1328,342 1308,323 1292,299 1282,271 1278,239 1282,211 1296,187"/>
      <area terrain="rough" points="868,649 892,641 916,639 937,641 956,649 974,661 986,676 992,692 992,710 988,730 976,746 957,757 931,764 899,766 873,761 854,749 842,729 838,701 840,679 850,661"/>
      <line terrain="stream" width="12" points="782,0 776,101 775,156 775,199 776,240 780,280 782,320 786,360 788,400 792,440 794,482 797,528 800,575 802,625 804,672 804,718 804,760 802,800 802,839 802,876 803,921 806,1000"/>
      <line terrain="ditch" points="20,361 416,350"/>
      <line terrain="ditch" points="20,673 216,665"/>
      <line terrain="ditch" points="1212,641 1480,625"/>
      <line terrain="ditch" points="1069,822 1073,980"/>
      <line terrain="ditch" points="259,838 261,980"/>
      <line terrain="railway" height="1" points="0,822 780,796"/>
      <line terrain="bridge" width="8" points="776,796 828,794"/>
      <line terrain="railway" height="1" points="824,794 1500,772"/>
      <line terrain="track" points="0,242 112,240 171,237 212,232 249,226 281,218 312,212 341,207 374,203 430,200"/>
      <line terrain="track" width="6" height="-1.5" points="430,200 503,184 543,178 574,175 605,175 635,177 662,178 686,180 712,180 752,180"/>
      <line terrain="bridge" width="8" points="748,180 798,180"/>
      <line terrain="track" points="794,180 854,187 890,190 923,192 960,194 1000,194 1033,199 1059,208 1079,220 1091,236 1100,257 1106,282 1108,312 1106,348 1104,379 1102,407 1098,437 1090,484"/>
      <line terrain="road" points="0,528 165,516 275,509 440,500"/>
      <line terrain="road" width="12" height="2" points="440,500 772,500"/>
      <line terrain="bridge" width="12" points="768,500 822,500"/>
      <line terrain="road" points="818,500 898,499 942,498 976,496 1009,493 1041,489 1078,486 1118,482 1161,478 1209,474 1258,470 1309,466 1376,460 1500,450"/>
      <line terrain="track" points="1020,492 1017,588 1018,658 1024,770"/>
      <line terrain="hedge" points="232,556 400,544"/>
      <line terrain="hedge" points="404,548 416,668"/>
      <line terrain="hedge" points="440,334 590,316 716,304"/>
      <line terrain="hedge" points="896,250 901,372"/>
      <line terrain="hedge" points="905,376 1040,366"/>
      <line terrain="hedge" points="1046,764 1196,754"/>
      <line terrain="hedge" points="1200,606 1206,750"/>
      <line terrain="hedge" points="830,146 1036,136"/>
      <line terrain="hedge" points="20,562 190,550"/>
      <line terrain="fence" points="318,480 316,420 400,414 402,476"/>
      <line terrain="fence" points="1130,462 1126,400 1230,392 1234,450"/>
      <line terrain="fence" points="826,206 828,262 884,262"/>
      <line terrain="wall" points="838,482 838,410 920,410 920,480"/>
      <line terrain="wall" points="950,516 952,580 1004,580"/>
      <area terrain="building" points="323,460 356,458 357,476 324,478"/>
      <area terrain="building" storeys="2" points="372,422 390,422 392,458 374,458"/>
      <area terrain="ruin" points="410,526 440,524 440,544 410,546"/>
      <area terrain="stone-building" storeys="3" points="848,431 888,431 888,461 848,461"/>
      <area terrain="building" points="897,416 913,416 913,440 897,440"/>
      <area terrain="ruin" points="841,529 875,529 875,551 841,551"/>
      <area terrain="ruin" points="894,523 918,525 916,545 892,543"/>
      <area terrain="stone-building" storeys="2" points="960,533 996,531 996,551 960,553"/>
      <area terrain="building" points="947,462 977,460 977,478 947,480"/>
      <area terrain="building" storeys="2" points="989,458 1017,456 1019,474 991,476"/>
      <area terrain="stone-building" storeys="3" points="1033,443 1077,439 1079,461 1035,465"/>
      <area terrain="building" points="1041,508 1069,506 1071,524 1043,526"/>
      <area terrain="building" points="1082,504 1112,502 1114,520 1084,522"/>
      <area terrain="ruin" points="1128,500 1154,498 1156,516 1130,518"/>
      <area terrain="building" points="1143,440 1175,438 1177,456 1145,458"/>
      <area terrain="building" points="1196,406 1214,404 1216,438 1198,440"/>
      <area terrain="stone-building" points="834,211 860,213 858,233 832,231"/>
      <area terrain="building" points="847,756 869,756 869,772 847,772"/>
      <label at="1130,570" size="large">Oudewaal</label>
      <label at="190,105">Eendenkooi</label>
      <label at="1395,260">Het Hoge Bos</label>
      <label at="620,748" size="small">Flooded polder</label>
      <label at="590,150" size="small">Holle Weg</label>
      <label at="590,476" size="small">The dyke</label>
    </map>
    <marker id="wreck" type="wreck" at="660,518"/>
    <objective id="pumps" name="The pumping station" at="872,450" radius="60" value="2"/>
    <objective id="lock" name="The lock" at="820,195" radius="55" value="1"/>
    <side id="gb" name="British" nation="britain">
      <briefing>The sappers need the pumping station, and brigade wants somebody on the road beyond it. Expect mines wherever the going is easy.

Your mortar can blind the far end of the dyke with smoke. The carrier section rides, and the Firefly is better kept back until their gun has shown itself. The 6-pounder is somewhere in the traffic behind you.</briefing>
      <setup-zone id="gb-start" name="Start line" points="0,120 420,120 420,860 0,860"/>
      <supply hips="2" fakes="2" budget="30"/>
      <goal kind="exit" edge="east" count="2" value="5"/>
      <goal kind="break" percent="75" wins="true"/>
      <goal kind="destroy" units="de-gun" value="3" secret="true"/>
      <formation id="gb-7" name="7 Platoon" command-dice="3"/>
      <formation id="gb-support" name="Company HQ" command-dice="3"/>
      <unit id="gb-mortar" name="3-inch Mortar" type="mortar" quality="4" formation="gb-support" deploys="gb-start" cost="15" note="Has smoke." at="183.6,659.59"/>
      <unit id="gb-sherman" name="Sherman" type="tank" quality="4" formation="gb-support" deploys="gb-start" armament="75 mm gun" cost="35" facing="90" at="312.67,539.33">
        <stats armour-firepower="16"/>
      </unit>
      <unit id="gb-carrier" name="Half-track" type="half-track" quality="4" formation="gb-support" deploys="gb-start" cost="15" facing="90" at="324.5,652.88"/>
      <unit id="gb-riders" name="Carrier Section" type="rifle" quality="5" formation="gb-support" cost="15" aboard="gb-carrier">
        <weapon type="grenades"/>
      </unit>
      <unit id="gb-7hq" name="7 Platoon HQ" type="leader" quality="4" rating="1" rank="2" formation="gb-7" deploys="gb-start" cost="10" at="410.18,359.2"/>
      <unit id="gb-71" name="1 Section" type="rifle" quality="5" formation="gb-7" deploys="gb-start" cost="15" at="331.33,342">
        <weapon type="machine-gun" name="Bren"/>
      </unit>
      <unit id="gb-72" name="2 Section" type="rifle" quality="5" formation="gb-7" deploys="gb-start" cost="15" at="371.61,359.3">
        <weapon type="machine-gun" name="Bren"/>
      </unit>
      <hip id="gb-h1" number="1" deploys="gb-start" at="335.42,467.68">
        <unit id="gb-73" name="3 Section" type="rifle" quality="5" formation="gb-7" cost="15">
          <weapon type="grenades"/>
        </unit>
      </hip>
      <fake id="gb-f1" deploys="gb-start" at="388.4,449.99"/>
      <unit id="gb-firefly" name="Firefly" type="tank" quality="4" formation="gb-support" arrives="2" enters="0,528" armament="17-pounder" cost="40" note="Carries few HE rounds.">
        <stats range="120cm" firepower="4"/>
      </unit>
      <unit id="gb-truck" name="Lorry" type="truck" quality="3" formation="gb-support" arrives="2" arrival-roll="4" enters="0,440 0,620" cost="5"/>
      <unit id="gb-gun" name="6-pounder" type="field-gun" quality="4" formation="gb-support" cost="20" aboard="gb-truck">
        <stats firepower="4"/>
      </unit>
      <unit id="gb-vickers" name="Vickers" type="machine-gun" quality="4" formation="gb-support" support="chosen" deploys="gb-start" cost="10" at="416.22,674.68"/>
      <unit id="gb-pioneers" name="Pioneers" type="rifle" quality="4" formation="gb-support" support="declined" deploys="gb-start" cost="10"/>
      <unit id="gb-scout" name="Humber" type="scout-car" quality="4" formation="gb-support" support="chosen" deploys="gb-start" cost="20" facing="90" at="412.33,611.35"/>
      <hip id="gb-hip-1" number="2" deploys="gb-start" at="334.92,613.83">
        <unit id="gb-oc" name="Company HQ" type="leader" quality="6" rating="2" rank="3" formation="gb-support" cost="20"/>
      </hip>
      <fake id="gb-fake-1" deploys="gb-start" at="365.98,609.96"/>
    </side>
    <side id="de" name="Germans" nation="germany">
      <briefing>Hold the pumping station for as long as you can: every hour lets more water in. Its top floor overlooks the whole dyke.

You cannot cover all three crossings with men, so close one with mines and wire, and let fakes watch another. A squad from the next village has been promised.</briefing>
      <setup-zone id="de-bank" name="East bank" points="815,100 1250,100 1250,860 815,860"/>
      <setup-zone id="de-forward" name="Obstacle belt" points="620,100 1250,100 1250,860 620,860"/>
      <setup-zone id="de-wood" name="Relief" points="1320,200 1470,200 1470,330 1320,330"/>
      <supply hips="4" fakes="3" budget="15"/>
      <goal kind="hold" objective="pumps" turn="5" value="2"/>
      <goal kind="break" percent="75" wins="true"/>
      <goal kind="destroy" units="gb-sherman gb-firefly" count="2" value="3" secret="true"/>
      <formation id="de-zug" name="Kampfgruppe" command-dice="4"/>
      <unit id="de-1" name="Gruppe Anton" type="rifle" quality="4" formation="de-zug" deploys="de-bank" cost="12" at="835.74,491.39">
        <weapon type="machine-gun" name="MG 42"/>
      </unit>
      <unit id="de-mg" name="Schweres MG" type="machine-gun" quality="4" formation="de-zug" cost="10" storey="3" at="868,446"/>
      <hip id="de-h1" number="1" deploys="de-bank" at="850.42,532.54">
        <unit id="de-2" name="Gruppe Berta" type="rifle" quality="4" formation="de-zug" cost="12">
          <weapon type="anti-tank" name="Panzerfaust"/>
        </unit>
      </hip>
      <hip id="de-h2" number="2" deploys="de-bank" at="904.41,382.07">
        <unit id="de-gun" name="Pak 40" type="field-gun" quality="4" formation="de-zug" cost="25" facing="270">
          <stats firepower="4"/>
        </unit>
      </hip>
      <fake id="de-f1" deploys="de-bank" at="868.17,409.07"/>
      <fake id="de-f2" deploys="de-bank" at="916.5,490.13"/>
      <unit id="de-3" name="Gruppe Cäsar" type="rifle" quality="3" formation="de-zug" arrives="3" arrival-roll="3" enters-in="de-wood" cost="8"/>
      <unit id="de-schreck" name="Panzerschreck" type="anti-tank" quality="4" formation="de-zug" support="declined" deploys="de-bank" cost="10"/>
      <marker id="de-block" type="roadblock" points="812,168 812,196"/>
      <marker id="de-bunker" type="bunker" at="888.32,527.29" deploys="de-bank"/>
      <marker id="de-foxhole-1" type="foxhole" hidden="true" at="904.41,382.07" deploys="de-bank"/>
      <marker id="de-foxhole-2" type="foxhole" hidden="true" at="850.42,532.54" deploys="de-bank"/>
      <marker id="de-wire" type="wire" points="683.7,562.97 669.7,443.79" deploys="de-forward" length="120"/>
      <marker id="de-mines" type="mines" hidden="true" at="739.7,503.38" radius="25" deploys="de-forward"/>
      <marker id="de-more-mines" type="mines" hidden="true" radius="25" deploys="de-forward" support="declined" cost="5"/>
      <hip id="de-hip-1" number="3" deploys="de-bank" at="888.32,527.29">
        <unit id="de-hq" name="Zugtrupp" type="leader" quality="4" rating="1" rank="2" formation="de-zug" cost="10"/>
      </hip>
      <hip id="de-hip-2" number="4" deploys="de-bank" at="943.3,560.92">
        <unit id="de-mortar" name="Granatwerfer" type="mortar" quality="4" formation="de-zug" support="chosen" cost="15"/>
      </hip>
      <fake id="de-fake-1" deploys="de-bank" at="922.89,448.57"/>
    </side>
  </scenario>
  <note>The computer played both sides of this game, and the notes were added afterwards. It also set them up and chose their support. Watch it first in the British view, which shows neither the mines nor the foxholes.</note>
  <command side="de" dice="6" points="14"/>
  <note side="de">The side that moves second rolls its points before the game, so it can react from the first British move.</note>

  <turn number="1" side="gb"/>
  <command side="gb" dice="6" points="18"/>
  <artillery by="gb-mortar" spotter="gb-7hq" mission="smoke" aim="868.17,409.07" scatter="297" error-die="3" error="3" impact="801.34,375.02" area-length="120" area-width="120" greatest-error="75" points-left="17">
    <place>
      <marker id="smoke-gb-1.1" type="smoke" at="801.34,375.02" radius="50"/>
    </place>
  </artillery>
  <note>Smoke scatters like any shell. It blocks sight for both sides until it lifts.</note>
  <move counter="gb-mortar" path="274,553" points-left="16"/>
  <fire by="de-mg" target="gb-mortar" dice="4 4" reaction="true" firepower="4" shift="-1" points-left="13"/>
  <move counter="gb-carrier" path="358,547" points-left="15"/>
  <move counter="gb-sherman" path="357.5,504.5 398.75,502.25 440,500 487.43,500 534.86,500 582.29,500" points-left="14"/>
  <fire by="gb-sherman" target="de-h1" dice="3 5" firepower="8" shift="-1" points-left="13">
    <reveal counter="de-h1"/>
    <condition unit="de-2" suppression="2" status="fresh"/>
    <place>
      <marker id="de-foxhole-2" type="foxhole" at="850.42,532.54"/>
    </place>
  </fire>
  <note>A hidden foxhole shows itself once it has sheltered somebody from a shot.</note>
  <fire by="gb-sherman" target="de-2" dice="6 3" firepower="8" shift="-1" points-left="12">
    <condition unit="de-2" suppression="3" status="fresh"/>
  </fire>
  <move counter="gb-mortar" path="295.71,565.47 337.71,562.47 379.71,559.47 425,535" points-left="11"/>
  <fire by="de-mg" target="gb-mortar" dice="5 4" reaction="true" firepower="4" shift="-1" points-left="12"/>
  <fire by="de-mortar" target="gb-mortar" dice="1 3" reaction="true" firepower="4" shift="-2" points-left="11">
    <reveal counter="de-hip-2"/>
    <condition unit="gb-mortar" suppression="4" status="fresh"/>
  </fire>
  <move counter="gb-hip-1" path="400,544" points-left="10"/>
  <fire by="de-mg" target="gb-hip-1" dice="2 6" reaction="true" at="383.73,561.46" firepower="4" shift="0" points-left="10">
    <reveal counter="gb-hip-1"/>
    <condition unit="gb-oc" suppression="2" status="fresh"/>
  </fire>
  <note>Schweres MG reacts to a move while it is under way. Range and cover count at that point of the path, not where the move would have ended.</note>
  <fire by="de-mortar" target="gb-oc" dice="4 4" reaction="true" at="383.73,561.46" firepower="4" shift="-1" points-left="9"/>
  <fire by="gb-mortar" target="de-2" leader="gb-oc" dice="1 5" firepower="4" shift="0" points-left="9">
    <condition unit="de-2" suppression="9" status="pinned"/>
  </fire>
  <move counter="gb-carrier" path="375,525 398.75,502.25 440,500 487.43,500" points-left="8"/>
  <fire by="gb-carrier" target="de-2" leader="gb-oc" dice="5 4" firepower="4" shift="1" points-left="7">
    <condition unit="de-2" suppression="12" status="routed"/>
  </fire>
  <fire by="gb-carrier" target="de-1" leader="gb-oc" dice="6 2" firepower="4" shift="0" points-left="6">
    <condition unit="de-1" suppression="2" status="fresh"/>
  </fire>
  <fire by="gb-scout" target="de-1" leader="gb-oc" dice="1 4" firepower="4" shift="-1" points-left="5">
    <condition unit="de-1" suppression="7" status="pinned"/>
  </fire>
  <fire by="gb-scout" target="de-1" leader="gb-oc" dice="5 2" firepower="4" shift="-1" points-left="4">
    <condition unit="de-1" suppression="9" status="pinned"/>
  </fire>
  <move counter="gb-7hq" path="466.5,192" points-left="3"/>
  <rally unit="gb-mortar" leader="gb-oc" dice="2" points-left="2">
    <condition unit="gb-mortar" suppression="0" status="fresh"/>
  </rally>

  <turn number="1" side="de"/>
  <command side="de" dice="2" points="10"/>
  <move counter="de-2" path="905,534"/>
  <fire by="gb-carrier" target="de-2" leader="gb-oc" dice="2 5" reaction="true" at="864.07,532.91" firepower="4" shift="1" points-left="1">
    <condition unit="de-2" suppression="19" status="routed"/>
  </fire>
  <artillery by="de-mortar" spotter="de-hq" mission="smoke" aim="487.43,500" scatter="107" error-die="3" error="2" impact="535.25,514.62" area-length="120" area-width="120" greatest-error="75" points-left="9">
    <place>
      <marker id="smoke-de-1.1" type="smoke" at="535.25,514.62" radius="50"/>
    </place>
  </artillery>
  <move counter="de-h2" path="879,410" points-left="8"/>
  <fire by="gb-sherman" target="de-h2" dice="1 2" reaction="true" firepower="8" shift="-2" points-left="0">
    <select among="de-gun de-f1" dice="5 2"/>
    <reveal counter="de-h2"/>
    <condition unit="de-gun" suppression="7" status="pinned"/>
  </fire>
  <fire by="de-gun" target="gb-sherman" dice="3 5" firepower="32" shift="-3" points-left="7">
    <condition unit="gb-sherman" suppression="2" status="fresh"/>
  </fire>
  <fire by="de-gun" target="gb-sherman" dice="1 6" firepower="32" shift="-3" points-left="6">
    <condition unit="gb-sherman" suppression="6" status="pinned"/>
  </fire>
  <rally unit="de-1" leader="de-hq" dice="2" points-left="5">
    <condition unit="de-1" suppression="2" status="pinned"/>
  </rally>
  <fire by="de-mg" target="gb-vickers" dice="1 2" firepower="4" shift="-1" points-left="4">
    <condition unit="gb-vickers" suppression="7" status="pinned"/>
  </fire>
  <fire by="de-mg" target="gb-vickers" dice="6 1" firepower="4" shift="-1" points-left="3">
    <condition unit="gb-vickers" suppression="9" status="routed"/>
  </fire>
  <move counter="de-hip-1" path="875,525" points-left="2"/>

  <turn number="2" side="gb"/>
  <arrival unit="gb-truck" dice="5" success="true"/>
  <command side="gb" dice="4" points="16"/>
  <move counter="gb-vickers" path="343.2,661.77"/>
  <fire by="de-mortar" target="gb-vickers" dice="5 6" reaction="true" at="397.97,671.45" firepower="4" shift="0" points-left="1"/>
  <move counter="gb-carrier" path="629.71,500" points-left="15"/>
  <fire by="de-gun" target="gb-carrier" dice="3 1" reaction="true" firepower="32" shift="-3" points-left="0">
    <condition unit="gb-carrier" suppression="9" status="routed"/>
  </fire>
  <move counter="gb-carrier" path="534.86,500"/>
  <dismount carrier="gb-carrier" points-left="14"/>
  <note>The section leaves the half-track, so that one shot can no longer take both.</note>
  <enter counter="gb-firefly" at="0,528" points-left="13"/>
  <note>The Firefly comes on by the road. It is a tank with figures of its own: a longer range, and half the firepower against infantry.</note>
  <enter counter="gb-truck" at="25,475" points-left="12"/>
  <move counter="gb-carrier" path="487.43,500 440,500 398.75,502.25 375,525 358,547" points-left="11"/>
  <rally unit="gb-carrier" leader="gb-oc" dice="1" points-left="10">
    <condition unit="gb-carrier" suppression="4" status="pinned"/>
  </rally>
  <move counter="gb-mortar" path="440,500 487.43,500 534.86,500 582.29,500" points-left="9"/>
  <artillery by="gb-mortar" mission="smoke" aim="868,446" scatter="217" error-die="3" error="3" impact="822.86,505.9" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <place>
      <marker id="smoke-gb-2.1" type="smoke" at="822.86,505.9" radius="50"/>
    </place>
  </artillery>
  <move counter="gb-vickers" path="316,550" points-left="7"/>
  <rally unit="gb-vickers" leader="gb-oc" dice="4" points-left="6">
    <condition unit="gb-vickers" suppression="1" status="routed"/>
  </rally>
  <fire by="gb-mortar" target="de-gun" dice="5 5" firepower="4" shift="-2" points-left="5"/>
  <fire by="gb-mortar" target="de-gun" dice="6 5" firepower="4" shift="-2" points-left="4"/>
  <fire by="gb-sherman" target="de-gun" dice="2 6" firepower="8" shift="-3" points-left="3"/>
  <fire by="gb-sherman" target="de-gun" dice="4 6" firepower="8" shift="-3" points-left="2"/>

  <turn number="2" side="de"/>
  <command side="de" dice="3" points="11"/>
  <artillery by="de-mortar" mission="smoke" aim="412.33,611.35" scatter="337" error-die="3" error="1" impact="402.56,588.34" area-length="120" area-width="120" greatest-error="75" points-left="10">
    <place>
      <marker id="smoke-de-2.1" type="smoke" at="402.56,588.34" radius="50"/>
    </place>
  </artillery>
  <fire by="de-gun" target="gb-sherman" dice="2 4" firepower="32" shift="-3" points-left="9">
    <select among="gb-mortar gb-sherman" dice="4 6"/>
    <condition unit="gb-sherman" suppression="12" status="routed"/>
  </fire>
  <rally unit="de-1" leader="de-hq" dice="2" points-left="8">
    <condition unit="de-1" suppression="0" status="fresh"/>
  </rally>
  <fire by="de-mg" target="gb-mortar" dice="6 4" firepower="4" shift="1" points-left="7">
    <select among="gb-mortar gb-sherman" dice="5 6"/>
  </fire>
  <fire by="de-mg" target="gb-mortar" dice="4 3" firepower="4" shift="1" points-left="6">
    <select among="gb-mortar gb-sherman" dice="2 1"/>
    <condition unit="gb-mortar" suppression="7" status="pinned"/>
  </fire>
  <move counter="de-1" path="822,500 838,446" points-left="5"/>
  <fire by="de-1" target="gb-mortar" dice="6 4" firepower="4" shift="0" points-left="4"/>
  <fire by="de-1" target="gb-mortar" dice="2 6" firepower="4" shift="0" points-left="3">
    <select among="gb-mortar gb-sherman" dice="6 6"/>
    <condition unit="gb-mortar" suppression="9" status="routed"/>
  </fire>
  <fire by="de-gun" target="gb-sherman" dice="2 4" firepower="32" shift="-3" points-left="2">
    <select among="gb-mortar gb-sherman" dice="5 3"/>
    <condition unit="gb-mortar" suppression="12" status="routed"/>
  </fire>

  <turn number="3" side="gb">
    <remove marker="smoke-gb-1.1"/>
    <remove marker="smoke-de-1.1"/>
  </turn>
  <command side="gb" dice="5" points="17"/>
  <move counter="gb-mortar" path="525,525"/>
  <move counter="gb-sherman" path="398.75,502.25"/>
  <fire by="de-gun" target="gb-sherman" dice="2 2" reaction="true" at="444.64,501.69" firepower="32" shift="-3" points-left="1">
    <condition unit="gb-sherman" suppression="21" status="routed"/>
  </fire>
  <move counter="gb-vickers" path="241.67,579.84"/>
  <rally unit="gb-carrier" leader="gb-oc" dice="3" points-left="16">
    <condition unit="gb-carrier" suppression="0" status="fresh"/>
  </rally>
  <move counter="gb-carrier" path="375,525 398.75,502.25 440,500 487.43,500 534.86,500 582.29,500" points-left="15"/>
  <fire by="de-gun" target="gb-carrier" dice="5 5" reaction="true" firepower="32" shift="-3" points-left="0"/>
  <move counter="gb-oc" path="475,525" points-left="14"/>
  <fire by="gb-riders" target="de-gun" leader="gb-oc" dice="6 6" firepower="2" shift="0" points-left="13"/>
  <fire by="gb-riders" target="de-gun" leader="gb-oc" dice="4 3" firepower="2" shift="0" points-left="12">
    <select among="de-gun de-f1" dice="3 6"/>
    <reveal counter="de-f1"/>
    <condition unit="de-gun" suppression="9" status="routed"/>
  </fire>
  <move counter="gb-7hq" path="625,275" points-left="11"/>
  <move counter="gb-firefly" path="41.25,525 82.5,522 123.75,519 165,516 201.67,513.67 275,509 316,550" points-left="10"/>
  <rally unit="gb-mortar" leader="gb-oc" dice="3" points-left="9">
    <condition unit="gb-mortar" suppression="3" status="routed"/>
  </rally>
  <rally unit="gb-vickers" dice="5" points-left="8"/>
  <move counter="gb-scout" path="425,725" points-left="7"/>
  <move counter="gb-riders" path="575,525" points-left="6"/>
  <move counter="gb-firefly" path="357.5,504.5 398.75,502.25 440,500 487.43,500 534.86,500 582.29,500 629.71,500" points-left="5"/>
  <move counter="gb-scout" path="487.5,805.75" points-left="4"/>
  <move counter="gb-fake-1" path="425,535" points-left="3"/>
  <move counter="gb-truck" path="62.5,559" points-left="2"/>

  <turn number="3" side="de"/>
  <arrival unit="de-3" dice="4" success="true"/>
  <command side="de" dice="4" points="12"/>
  <move counter="de-2" path="950,516"/>
  <move counter="de-gun" path="905,428"/>
  <fire by="gb-71" target="de-gun" dice="6 4" reaction="true" at="896.33,422" firepower="2" shift="0" points-left="1"/>
  <fire by="gb-72" target="de-gun" dice="6 1" reaction="true" at="896.33,422" firepower="2" shift="0" points-left="0">
    <condition unit="de-gun" suppression="11" status="routed"/>
  </fire>
  <artillery by="de-mortar" mission="smoke" aim="487.5,805.75" scatter="38" error-die="3" error="3" impact="533.67,746.65" area-length="120" area-width="120" greatest-error="75" points-left="11">
    <place>
      <marker id="smoke-de-3.1" type="smoke" at="533.67,746.65" radius="50"/>
    </place>
  </artillery>
  <move counter="de-gun" path="962,470" points-left="10"/>
  <enter counter="de-3" at="1320,325" points-left="9"/>
  <note>The promised squad arrives. It may enter anywhere in its zone in the wood.</note>
  <fire by="de-mg" target="gb-oc" dice="2 1" firepower="4" shift="1" points-left="8">
    <condition unit="gb-oc" status="eliminated"/>
  </fire>
  <move counter="de-hip-1" path="950,516 978,542" points-left="7"/>
  <move counter="de-2" path="978,542 1004,580" points-left="6"/>
  <fire by="de-mg" target="gb-7hq" dice="1 3" firepower="4" shift="0" points-left="5">
    <condition unit="gb-7hq" suppression="9" status="routed"/>
  </fire>
  <move counter="de-mortar" path="952,580" points-left="4"/>
  <rally unit="de-gun" leader="de-hq" dice="3" points-left="3">
    <condition unit="de-gun" suppression="5" status="routed"/>
  </rally>
  <fire by="de-mortar" target="gb-riders" dice="1 1" firepower="4" shift="0" points-left="2">
    <condition unit="gb-riders" status="eliminated"/>
  </fire>

  <turn number="4" side="gb">
    <remove marker="smoke-gb-2.1"/>
    <remove marker="smoke-de-2.1"/>
  </turn>
  <command side="gb" dice="4" points="12"/>
  <move counter="gb-mortar" path="464.04,525"/>
  <fire by="de-mg" target="gb-mortar" dice="3 1" reaction="true" firepower="4" shift="1" points-left="1">
    <condition unit="gb-mortar" status="eliminated"/>
  </fire>
  <move counter="gb-sherman" path="337.71,562.47"/>
  <move counter="gb-7hq" path="582.14,229.14"/>
  <fire by="de-mg" target="gb-7hq" dice="6 1" reaction="true" at="603.57,252.07" firepower="4" shift="0" points-left="0">
    <condition unit="gb-7hq" suppression="13" status="routed"/>
  </fire>
  <move counter="gb-scout" path="525,825 625,825 682.5,799.25" points-left="11"/>
  <move counter="gb-firefly" path="487.43,500" points-left="10"/>
  <fire by="gb-firefly" target="de-3" dice="6 6" firepower="4" shift="0" points-left="9"/>
  <fire by="gb-firefly" target="de-3" dice="6 6" firepower="4" shift="0" points-left="8"/>
  <rally unit="gb-vickers" dice="2" points-left="7">
    <condition unit="gb-vickers" suppression="4" status="pinned"/>
  </rally>
  <move counter="gb-scout" path="725,775 776,796 828,794" points-left="6"/>
  <move counter="gb-72" path="454.47,309.25" points-left="5"/>
  <move counter="gb-72" path="625,275" points-left="4"/>
  <fire by="gb-carrier" target="de-gun" dice="4 4" firepower="4" shift="-1" points-left="3"/>
  <fire by="gb-carrier" target="de-gun" dice="2 3" firepower="4" shift="-1" points-left="2">
    <condition unit="de-gun" suppression="10" status="routed"/>
  </fire>

  <turn number="4" side="de"/>
  <command side="de" dice="1" points="9"/>
  <move counter="de-2" path="1075,575"/>
  <fire by="gb-firefly" target="de-2" dice="1 4" reaction="true" at="1021.75,578.75" firepower="4" shift="1" points-left="1">
    <condition unit="de-2" suppression="30" status="routed"/>
  </fire>
  <move counter="de-gun" path="975,425"/>
  <fire by="gb-carrier" target="de-gun" dice="3 3" reaction="true" at="965.25,458.75" firepower="4" shift="1" points-left="0">
    <condition unit="de-gun" suppression="19" status="routed"/>
  </fire>
  <artillery by="de-mortar" mission="smoke" aim="487.43,500" scatter="153" error-die="3" error="1" impact="498.78,522.28" area-length="120" area-width="120" greatest-error="75" points-left="8">
    <place>
      <marker id="smoke-de-4.1" type="smoke" at="498.78,522.28" radius="50"/>
    </place>
  </artillery>
  <move counter="de-2" path="1056,516" points-left="7"/>
  <move counter="de-mortar" path="905,534" points-left="6"/>
  <move counter="de-mortar" path="920,480" points-left="5"/>
  <move counter="de-gun" path="1056,452" points-left="4"/>
  <fire by="de-mg" target="gb-72" dice="1 1" firepower="4" shift="0" points-left="3">
    <condition unit="gb-72" status="eliminated"/>
  </fire>
  <move counter="de-hip-1" path="1018.5,540" points-left="2"/>

  <turn number="5" side="gb">
    <remove marker="smoke-de-3.1"/>
  </turn>
  <command side="gb" dice="4" points="12"/>
  <move counter="gb-firefly" path="677.14,500" points-left="11"/>
  <move counter="gb-scout" path="875,825 975,825 1017.14,787.71" points-left="10"/>
  <move counter="gb-firefly" path="715.03,500" points-left="9">
    <place>
      <marker id="de-mines" type="mines" at="739.7,503.38" radius="25"/>
    </place>
  </move>
  <check name="mines" unit="gb-firefly" dice="6">
    <roll name="Dice" count="1" seen-by="all"/>
  </check>
  <note>Firefly has run into hidden mines. They stop it and attack it, and from now on both sides see them.</note>
  <fire by="gb-scout" target="de-hip-1" dice="6 4" firepower="4" shift="1" points-left="8">
    <reveal counter="de-hip-1"/>
    <condition unit="de-hq" suppression="2" status="fresh"/>
  </fire>
  <fire by="gb-scout" target="de-hq" dice="4 5" firepower="4" shift="1" points-left="7">
    <condition unit="de-hq" suppression="5" status="pinned"/>
  </fire>
  <fire by="gb-firefly" target="de-1" dice="3 4" firepower="4" shift="-2" points-left="6"/>
  <fire by="gb-firefly" target="de-1" dice="1 5" firepower="4" shift="-2" points-left="5">
    <condition unit="de-1" suppression="1" status="fresh"/>
  </fire>
  <move counter="gb-carrier" path="534.86,500 487.43,500 440,500 425,425 425,375 440,334" points-left="4"/>
  <move counter="gb-carrier" path="475,375 515,325" points-left="3"/>
  <fire by="gb-carrier" target="de-hq" dice="5 6" firepower="4" shift="0" points-left="2"/>
  <fire by="gb-carrier" target="de-hq" dice="6 4" firepower="4" shift="0" points-left="1"/>

  <turn number="5" side="de"/>
  <command side="de" dice="3" points="11"/>
  <move counter="de-2" path="1125,525"/>
  <artillery by="de-mortar" spotter="de-hq" mission="smoke" aim="1017.14,787.71" scatter="hit" impact="1017.14,787.71" area-length="120" area-width="120" greatest-error="75" points-left="10">
    <place>
      <marker id="smoke-de-5.1" type="smoke" at="1017.14,787.71" radius="50"/>
    </place>
  </artillery>
  <move counter="de-2" path="1098,512" points-left="9"/>
  <fire by="de-mg" target="gb-71" dice="2 1" firepower="4" shift="-1" points-left="8">
    <condition unit="gb-71" suppression="7" status="pinned"/>
  </fire>
  <fire by="de-mg" target="gb-71" dice="3 1" firepower="4" shift="-1" points-left="7">
    <condition unit="gb-71" suppression="13" status="routed"/>
  </fire>
  <rally unit="de-hq" dice="1" points-left="6">
    <condition unit="de-hq" suppression="2" status="pinned"/>
  </rally>
  <fire by="de-mortar" target="gb-h1" dice="6 1" firepower="4" shift="-2" points-left="5"/>
  <fire by="de-mortar" target="gb-h1" dice="2 6" firepower="4" shift="-2" points-left="4"/>
  <fire by="de-1" target="gb-h1" dice="3 4" firepower="2" shift="-2" points-left="3"/>
  <fire by="de-1" target="gb-h1" dice="2 4" firepower="2" shift="-2" points-left="2"/>

  <turn number="6" side="gb">
    <remove marker="smoke-de-4.1"/>
  </turn>
  <command side="gb" dice="2" points="10"/>
  <move counter="gb-71" path="325,275"/>
  <fire by="de-mg" target="gb-71" dice="2 4" reaction="true" at="328.17,308.5" firepower="4" shift="1" points-left="1">
    <condition unit="gb-71" suppression="22" status="routed"/>
  </fire>
  <move counter="gb-firefly" path="768,500 822,500 898,499 942,498 976,496 1007.38,528.49" points-left="9"/>
  <melee attacker="gb-firefly" defender="de-hq" dice="2 1" points-left="8">
    <condition unit="de-hq" status="eliminated"/>
  </melee>
  <fire by="gb-firefly" target="de-mortar" dice="6 5" firepower="4" shift="-3" points-left="7"/>
  <move counter="gb-firefly" path="1200,606" points-left="6"/>
  <move counter="gb-scout" path="1024,770 1022,732.67 1020,695.33 1017.5,623 1017,588 1075,575 1134.68,621.21" points-left="5"/>
  <move counter="gb-7hq" path="425,275" points-left="4"/>
  <move counter="gb-carrier" path="525,275 542.14,237.89 574,175 605,175" points-left="3"/>
  <move counter="gb-carrier" path="662,178 712,180 748,180 798,180 820,236.25 820,195 830,146" points-left="2"/>
  <fire by="gb-carrier" target="de-3" dice="3 6" firepower="4" shift="-1" points-left="1"/>
  <fire by="gb-carrier" target="de-3" dice="1 4" firepower="4" shift="-1" points-left="0">
    <condition unit="de-3" suppression="5" status="pinned"/>
  </fire>

  <turn number="6" side="de"/>
  <command side="de" dice="6" points="6"/>
  <move counter="de-2" path="1056,452"/>
  <artillery by="de-mortar" mission="smoke" aim="1134.68,621.21" scatter="163" error-die="3" error="3" impact="1156.61,692.93" area-length="120" area-width="120" greatest-error="75" points-left="5">
    <place>
      <marker id="smoke-de-6.1" type="smoke" at="1156.61,692.93" radius="50"/>
    </place>
  </artillery>
  <move counter="de-2" path="920,410" points-left="4"/>
  <move counter="de-2" path="838,482" points-left="3"/>
  <move counter="de-mortar" path="879,410" points-left="2"/>

  <turn number="7" side="gb">
    <remove marker="smoke-de-5.1"/>
  </turn>
  <command side="gb" dice="6" points="14"/>
  <dismount carrier="gb-truck" points-left="13"/>
  <note>The 6-pounder unlimbers. It could not fire while it was towed.</note>
  <move counter="gb-firefly" path="1225,625 1275,675 1325,725 1355.14,776.71" points-left="12"/>
  <move counter="gb-firefly" path="1500,776.71" points-left="11"/>
  <exit counter="gb-firefly" points-left="10"/>
  <note>A unit that leaves by the east edge counts towards the British goal, which takes two. It holds nothing from now on.</note>
  <move counter="gb-scout" path="1175,575 1275,625 1301.33,635.67" points-left="9"/>
  <move counter="gb-scout" path="1475,775" points-left="8"/>
  <exit counter="gb-scout" points-left="7"/>
  <fire by="gb-carrier" target="de-3" dice="6 2" firepower="4" shift="-1" points-left="6"/>
  <fire by="gb-carrier" target="de-3" dice="4 4" firepower="4" shift="-1" points-left="5"/>
  <fire by="gb-gun" target="de-3" dice="6 3" firepower="4" shift="-1" points-left="4"/>
  <fire by="gb-gun" target="de-3" dice="4 6" firepower="4" shift="-1" points-left="3"/>
  <move counter="gb-sherman" path="316,550" points-left="2"/>
  <move counter="gb-sherman" path="241.67,579.84"/>
  <move counter="gb-sherman" path="175,575 147.5,553" points-left="1"/>
  <move counter="gb-truck" path="20,361" points-left="0"/>
  <fire by="de-mortar" target="gb-truck" dice="1 1" reaction="true" at="30.63,410.5" firepower="4" shift="0" points-left="1">
    <condition unit="gb-truck" status="eliminated" at="30.63,410.5"/>
    <place>
      <marker id="wreck-de-7.1" type="wreck" at="30.63,410.5" radius="0"/>
    </place>
  </fire>
  <note>A destroyed vehicle leaves a wreck, which gives infantry some cover.</note>

  <turn number="7" side="de"/>
  <command side="de" dice="6" points="6"/>
  <move counter="de-2" path="890.79,512.48"/>
  <artillery by="de-mortar" mission="smoke" aim="62.5,559" scatter="169" error-die="6" error="5" impact="86.35,681.7" area-length="120" area-width="120" greatest-error="150" points-left="5">
    <place>
      <marker id="smoke-de-7.1" type="smoke" at="86.35,681.7" radius="50"/>
    </place>
  </artillery>
  <fire by="de-mortar" target="gb-gun" dice="5 6" firepower="4" shift="-2" points-left="4"/>
  <fire by="de-mortar" target="gb-gun" dice="5 2" firepower="4" shift="-2" points-left="3"/>
  <fire by="de-mg" target="gb-h1" dice="1 5" firepower="4" shift="-1" points-left="2">
    <reveal counter="gb-h1"/>
    <condition unit="gb-73" suppression="3" status="fresh"/>
  </fire>

  <turn number="8" side="gb">
    <remove marker="smoke-de-6.1"/>
  </turn>
  <command side="gb" dice="5" points="13"/>
  <move counter="gb-sherman" path="75,625"/>
  <move counter="gb-sherman" path="125,825" points-left="12"/>
  <fire by="gb-carrier" target="de-3" dice="4 3" firepower="4" shift="-1" points-left="11">
    <condition unit="de-3" suppression="7" status="routed"/>
  </fire>
  <move counter="gb-71" path="201.06,180.81" points-left="10"/>
  <fire by="gb-carrier" target="de-3" dice="2 4" firepower="4" shift="-1" points-left="9">
    <condition unit="de-3" suppression="10" status="routed"/>
  </fire>
  <move counter="gb-73" path="425,535" points-left="8"/>
  <fire by="de-mg" target="gb-73" dice="4 5" reaction="true" at="402.61,518.17" firepower="4" shift="1" points-left="1">
    <condition unit="gb-73" suppression="6" status="pinned" at="402.61,518.17"/>
  </fire>
  <fire by="de-mortar" target="gb-73" dice="3 3" reaction="true" at="369.01,492.93" firepower="4" shift="0" points-left="0">
    <condition unit="gb-73" suppression="12" status="routed" at="369.01,492.93"/>
  </fire>
  <move counter="gb-73" path="316.22,523.41"/>
  <move counter="gb-73" path="216,665" points-left="7"/>
  <rally unit="gb-73" dice="1" points-left="6">
    <condition unit="gb-73" suppression="8" status="routed"/>
  </rally>
  <rally unit="gb-vickers" dice="6" points-left="5"/>
  <rally unit="gb-7hq" dice="2" points-left="4">
    <condition unit="gb-7hq" suppression="11" status="routed"/>
  </rally>
  <fire by="gb-gun" target="de-3" dice="3 1" firepower="4" shift="-1" points-left="3">
    <condition unit="de-3" suppression="16" status="routed"/>
  </fire>
  <fire by="gb-gun" target="de-3" dice="1 5" firepower="4" shift="-1" points-left="2">
    <condition unit="de-3" suppression="19" status="routed"/>
  </fire>

  <turn number="8" side="de"/>
  <command side="de" dice="2" points="2"/>
  <move counter="de-2" path="951,548"/>
  <move counter="de-3" path="1368.27,353.05"/>
  <artillery by="de-mortar" mission="effect" aim="62.5,559" scatter="28" error-die="6" error="3" impact="97.71,492.78" area-length="120" area-width="120" greatest-error="150" points-left="1"/>
  <extra-turn dice="1" success="false"/>
  <note>Nobody can count on the last move: on a 4 or more, another turn is played.</note>
  <end winner="de">
    <score side="gb" points="10" objectives="lock" goals="1"/>
    <score side="de" points="17" objectives="pumps" goals="1"/>
  </end>
  <note>Each score is the sum of the places held, the enemy’s losses and the goals met. The secret goals count now, although the enemy never saw them.</note>
</game>
