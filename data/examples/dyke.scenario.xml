<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented action on a table of 150 by 100 cm. -->
<scenario version="2" title="The Dyke at Oudewaal" place="Zeeland, the Netherlands" date="24 October 1944" rules="suppression" turns="8" extra-turns="2" extra-turn-on="4" first="gb" sets-up="de">
  <briefing>The retreating Germans have opened the sluices, and the polder before Oudewaal is under water. Only the pumping station can drain it, and a rearguard has had two days to dig in round it.

Three ways lead over the canal: **the dyke**, which is quick and bare; **the sunken lane** to the lock; and **the railway**, far to the south. Both players set up their own forces, the Germans first.</briefing>
  <victory-conditions>To hold a place, a side must be the only one with an unrouted unit in its circle. Each side also has a secret goal.</victory-conditions>
  <aftermath>The first rush along the dyke ended beside the wreck. Smoke then covered a platoon down the sunken lane and over the lock, and by noon the pumping station was under fire from the north. The rearguard slipped away at dusk, and the pumps were running two days later.</aftermath>
  <balance-notes>To help a new player, give that side 10 more points of support.</balance-notes>
  <sources>An invented action, in the manner of the fighting for the Scheldt.</sources>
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
    <arrow points="300,300 480,235 760,235"/>
    <arrow points="300,770 540,795 830,775"/>
    <goal kind="exit" edge="east" count="2" value="5"/>
    <goal kind="break" percent="75" wins="true"/>
    <goal kind="destroy" units="de-gun" value="3" secret="true"/>
    <formation id="gb-7" name="7 Platoon" command-dice="3"/>
    <formation id="gb-support" name="Company HQ" command-dice="3"/>
    <unit id="gb-oc" name="Company HQ" type="leader" quality="6" rating="2" rank="3" formation="gb-support" deploys="gb-start" cost="20"/>
    <unit id="gb-mortar" name="3-inch Mortar" type="mortar" quality="4" formation="gb-support" deploys="gb-start" cost="15" note="Has smoke."/>
    <unit id="gb-sherman" name="Sherman" type="tank" quality="4" formation="gb-support" deploys="gb-start" armament="75 mm gun" cost="35" facing="90">
      <stats armour-firepower="16"/>
    </unit>
    <unit id="gb-carrier" name="Half-track" type="half-track" quality="4" formation="gb-support" deploys="gb-start" cost="15" facing="90"/>
    <unit id="gb-riders" name="Carrier Section" type="rifle" quality="5" formation="gb-support" cost="15" aboard="gb-carrier">
      <weapon type="grenades"/>
    </unit>
    <unit id="gb-7hq" name="7 Platoon HQ" type="leader" quality="4" rating="1" rank="2" formation="gb-7" deploys="gb-start" cost="10"/>
    <unit id="gb-71" name="1 Section" type="rifle" quality="5" formation="gb-7" deploys="gb-start" cost="15">
      <weapon type="machine-gun" name="Bren"/>
    </unit>
    <unit id="gb-72" name="2 Section" type="rifle" quality="5" formation="gb-7" deploys="gb-start" cost="15">
      <weapon type="machine-gun" name="Bren"/>
    </unit>
    <hip id="gb-h1" number="1" deploys="gb-start">
      <unit id="gb-73" name="3 Section" type="rifle" quality="5" formation="gb-7" cost="15">
        <weapon type="grenades"/>
      </unit>
    </hip>
    <fake id="gb-f1" deploys="gb-start"/>
    <unit id="gb-firefly" name="Firefly" type="tank" quality="4" formation="gb-support" arrives="2" enters="0,528" armament="17-pounder" cost="40" note="Carries few HE rounds.">
      <stats range="120cm" firepower="4"/>
    </unit>
    <unit id="gb-truck" name="Lorry" type="truck" quality="3" formation="gb-support" arrives="2" arrival-roll="4" enters="0,440 0,620" cost="5"/>
    <unit id="gb-gun" name="6-pounder" type="field-gun" quality="4" formation="gb-support" cost="20" aboard="gb-truck">
      <stats firepower="4"/>
    </unit>
    <unit id="gb-vickers" name="Vickers" type="machine-gun" quality="4" formation="gb-support" support="offered" deploys="gb-start" cost="10"/>
    <unit id="gb-pioneers" name="Pioneers" type="rifle" quality="4" formation="gb-support" support="offered" deploys="gb-start" cost="10"/>
    <unit id="gb-scout" name="Humber" type="scout-car" quality="4" formation="gb-support" support="offered" deploys="gb-start" cost="20" facing="90"/>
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
    <unit id="de-hq" name="Zugtrupp" type="leader" quality="4" rating="1" rank="2" formation="de-zug" deploys="de-bank" cost="10"/>
    <unit id="de-1" name="Gruppe Anton" type="rifle" quality="4" formation="de-zug" deploys="de-bank" cost="12">
      <weapon type="machine-gun" name="MG 42"/>
    </unit>
    <unit id="de-mg" name="Schweres MG" type="machine-gun" quality="4" formation="de-zug" cost="10" storey="3" at="868,446"/>
    <hip id="de-h1" number="1" deploys="de-bank">
      <unit id="de-2" name="Gruppe Berta" type="rifle" quality="4" formation="de-zug" cost="12">
        <weapon type="anti-tank" name="Panzerfaust"/>
      </unit>
    </hip>
    <hip id="de-h2" number="2" deploys="de-bank">
      <unit id="de-gun" name="Pak 40" type="field-gun" quality="4" formation="de-zug" cost="25" facing="270">
        <stats firepower="4"/>
      </unit>
    </hip>
    <fake id="de-f1" deploys="de-bank"/>
    <fake id="de-f2" deploys="de-bank"/>
    <unit id="de-3" name="Gruppe Cäsar" type="rifle" quality="3" formation="de-zug" arrives="3" arrival-roll="3" enters-in="de-wood" cost="8"/>
    <unit id="de-mortar" name="Granatwerfer" type="mortar" quality="4" formation="de-zug" support="offered" deploys="de-bank" cost="15"/>
    <unit id="de-schreck" name="Panzerschreck" type="anti-tank" quality="4" formation="de-zug" support="offered" deploys="de-bank" cost="10"/>
    <marker id="de-block" type="roadblock" points="812,168 812,196"/>
    <marker id="de-bunker" type="bunker" deploys="de-bank"/>
    <marker id="de-foxhole-1" type="foxhole" hidden="true" deploys="de-bank"/>
    <marker id="de-foxhole-2" type="foxhole" hidden="true" deploys="de-bank"/>
    <marker id="de-wire" type="wire" deploys="de-forward" length="120"/>
    <marker id="de-mines" type="mines" hidden="true" radius="25" deploys="de-forward"/>
    <marker id="de-more-mines" type="mines" hidden="true" radius="25" deploys="de-forward" support="offered" cost="5"/>
  </side>
</scenario>
