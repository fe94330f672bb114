<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented action on a table of 150 by 120 cm. -->
<scenario version="1" title="Vaumarin Ridge" place="The bocage, Normandy" date="2 August 1944" rules="suppression" turns="8" first="gb">
  <briefing>From Vaumarin Ridge the Germans can see every lorry on the road south. A rearguard has had one night to dig in there. Two British platoons, with a tank and the guns of a field regiment behind them, are to clear it before the armour comes through at noon.

The valley offers three ways up: the lane by the Bois du Loup, which is long but screened; the road, which is quick and watched; and the track past the marsh to the manor.</briefing>
  <victory-conditions>The ridge is won on its two heights. To hold a place, a side must be the only one with an unrouted unit in its circle when the game ends.</victory-conditions>
  <map width="1500" height="1200" metres-per-cm="10">
    <area terrain="hill" height="10" points="154,282 168,308 179,382 195,420 224,446 262,457 302,456 340,451 375,452 410,458 481,477 519,479 555,469 619,435 653,423 689,418 726,417 762,420 869,441 908,440 941,426 970,409 1005,395 1045,388 1080,394 1111,409 1144,431 1182,449 1220,455 1257,442 1288,414 1333,355 1361,338 1398,326 1433,299 1445,255 1426,216 1389,193 1314,178 1284,163 1225,114 1193,94 1157,85 1120,84 1046,88 1010,85 831,56 795,51 759,49 723,53 617,88 581,89 543,81 506,69 468,62 432,67 398,87 335,136 302,145 223,139 182,146 149,169 133,209 136,251"/>
    <area terrain="hill" height="20" points="276,302 337,334 392,387 428,407 469,408 506,387 536,361 567,340 636,313 668,295 696,275 716,253 727,218 712,174 673,153 632,155 555,183 519,183 445,162 407,162 370,173 336,190 303,208 271,231 253,269"/>
    <area terrain="hill" height="30" points="390,303 423,311 460,334 497,317 553,273 551,234 513,217 474,233 437,234 397,240 369,270"/>
    <area terrain="hill" height="20" points="976,233 993,263 1016,291 1112,351 1149,360 1188,346 1220,321 1251,308 1288,301 1301,262 1276,229 1245,207 1211,189 1175,181 1136,183 1100,182 1025,155 984,164 959,200"/>
    <area terrain="hill" height="10" points="811,1123 788,1160 793,1200 1302,1200 1322,1186 1340,1170 1361,1134 1370,1092 1355,1053 1319,1028 1279,1018 1244,1011 1145,968 1109,962 998,953 960,958 927,980 904,1015 889,1050 871,1075"/>
    <area terrain="hill" height="20" points="971,1127 999,1153 1031,1175 1070,1181 1108,1164 1143,1153 1183,1159 1224,1149 1241,1109 1222,1077 1195,1053 1161,1041 1126,1034 1088,1016 1047,1013 1017,1043 993,1071 965,1091"/>
    <area terrain="field" points="473,477 365,488 355,493 329,510 293,545 285,587 455,580"/>
    <area terrain="field" points="453,589 283,595 266,679 304,689 412,697"/>
    <area terrain="field" points="610,463 481,476 463,581 609,601"/>
    <area terrain="field" points="607,608 461,589 420,698 568,709"/>
    <area terrain="field" points="789,468 774,466 776,446 618,462 617,600 768,564"/>
    <area terrain="field" points="656,711 729,721 767,572 616,609 576,709 640,714"/>
    <area terrain="field" points="909,525 857,517 806,528 783,618 891,624"/>
    <area terrain="field" points="900,623 1045,596 1035,478 967,493 918,525"/>
    <area terrain="field" points="1052,603 899,631 911,678 974,705 1003,696 1040,704"/>
    <area terrain="field" points="1196,721 1192,611 1061,602 1047,713 1064,723 1180,726"/>
    <area terrain="field" points="503,804 613,881 691,889 709,898 714,867 641,782 581,781 504,797"/>
    <area terrain="field" points="737,863 735,878 748,893 871,905 823,814 741,814"/>
    <area terrain="field" points="817,786 881,907 903,909 1009,900 1001,821 953,830 926,806 904,796 873,787"/>
    <area terrain="field" points="1017,898 1072,888 1124,870 1152,848 1168,820 1178,794 1102,792 1088,797 1035,794 1009,821"/>
    <area terrain="field" points="207,879 231,827 236,764 14,764 14,877 196,908"/>
    <area terrain="field" points="189,984 194,915 14,886 14,1064 194,1034"/>
    <area terrain="field" points="14,1073 14,1186 206,1186 209,1140 204,1109 177,1114 165,1047"/>
    <area terrain="field" points="244,1033 244,1073 281,1070 283,1097 388,1099 371,1035 300,1024"/>
    <area terrain="field" points="285,1115 244,1119 244,1186 365,1186 388,1107 284,1105"/>
    <area terrain="field" points="396,1099 541,1083 527,985 459,997 381,1043"/>
    <area terrain="field" points="539,1091 396,1107 373,1186 504,1186"/>
    <area terrain="field" points="654,1048 660,1017 537,996 549,1082 652,1058"/>
    <area terrain="field" points="633,1172 650,1066 548,1090 512,1186 631,1186"/>
    <area terrain="field" points="818,1039 826,935 714,954 675,1054"/>
    <area terrain="field" points="817,1047 674,1062 665,1104 667,1186 806,1186"/>
    <area terrain="field" points="1342,757 1233,774 1176,917 1298,938"/>
    <area terrain="field" points="495,9 334,9 325,81 480,79"/>
    <area terrain="field" points="826,56 820,9 671,9 635,76 828,73"/>
    <area terrain="field" points="993,9 857,9 846,38 850,73 958,71"/>
    <area terrain="field" points="1491,115 1404,133 1404,266 1491,283"/>
    <area terrain="field" points="1491,291 1404,274 1404,417 1491,449"/>
    <area terrain="orchard" points="822,505 915,520 975,480 960,385 850,385"/>
    <area terrain="orchard" points="1050,590 1170,580 1150,520 1150,455 1040,470"/>
    <area terrain="orchard" points="535,990 655,1010 690,895 545,880"/>
    <area terrain="rough" points="1060,1067 1074,1087 1125,1103 1149,1087 1157,1065 1171,1047 1143,1037 1116,1036 1091,1046 1064,1038 1031,1047"/>
    <area terrain="rough" points="333,415 310,436 330,450 358,452 385,448 411,442 433,423 458,417 487,413 513,400 515,375 489,377 436,371 409,373 381,363 354,371 334,390"/>
    <area terrain="rough" points="585,217 584,245 603,266 625,282 650,266 680,266 688,243 675,218 660,199 634,194 608,180 583,193"/>
    <area terrain="marsh" points="857,740 872,758 880,784 906,790 930,801 954,823 982,819 1009,811 1032,787 1056,786 1089,790 1090,763 1078,737 1051,725 1029,709 1003,703 973,712 925,694 894,676 868,689 854,717"/>
    <area terrain="woods" points="9,512 0,529 0,641 3,643 35,630 54,641 77,664 131,679 160,670 175,643 199,626 201,597 178,570 180,521 196,451 167,434 126,437 77,418 60,395 45,360 0,373 0,500"/>
    <area terrain="woods" points="243,862 229,891 252,928 271,947 292,960 293,987 305,1018 332,1023 359,1025 387,1032 412,1019 457,989 453,933 473,915 488,889 490,858 482,825 447,819 414,825 368,806 344,815 318,812 274,834 252,843"/>
    <area terrain="woods" points="1264,572 1280,595 1284,619 1300,633 1322,638 1346,650 1371,643 1398,648 1421,675 1448,680 1499,649 1497,625 1498,605 1500,603 1500,505 1477,494 1449,499 1423,491 1397,498 1371,522 1345,523 1320,508 1254,507 1240,544"/>
    <area terrain="woods" points="1034,98 1091,108 1152,100 1192,141 1219,141 1245,145 1271,162 1299,163 1326,157 1355,155 1374,131 1379,94 1389,79 1414,69 1433,47 1442,16 1438,0 1093,0 1057,28 1044,42 1021,39 1012,77"/>
    <area terrain="woods" points="22,187 36,178 64,197 102,211 126,194 157,145 164,109 185,88 218,94 246,89 267,72 295,64 317,46 325,17 318,0 247,0 224,10 208,0 6,0 0,3 0,187"/>
    <area terrain="woods" points="1378,914 1421,984 1409,1019 1413,1051 1469,1078 1493,1057 1500,1048 1500,842 1489,830 1472,818 1415,814 1397,839 1377,858 1363,887"/>
    <line terrain="stream" width="6" points="0,700 52,717 86,726 120,730 152,725 217,704 250,700 282,706 347,733 380,745 414,754 449,762 485,768 520,770 555,764 626,741 660,735 693,738 757,756 790,760 825,755 895,734 930,730 963,737 1027,763 1060,770 1094,769 1129,763 1200,745 1235,732 1304,699 1340,690 1373,690 1410,694 1500,710"/>
    <line terrain="trench" points="395,325 425,340 450,328 480,338 505,318 540,312"/>
    <line terrain="trench" points="690,395 720,410 745,400 775,415"/>
    <line terrain="track" points="835,330 763,337 720,345 691,355 633,382 600,395 570,404 471,429 440,440 379,468 349,483 323,501 300,520 278,546 261,575 248,606 240,640 238,670 251,768 250,800 243,829 217,883 206,914 200,950 200,983 204,1021 209,1063 230,1200"/>
    <line terrain="track" points="1180,408 1170,478 1170,520 1179,549 1207,610 1215,640 1216,680 1211,720 1190,792 1178,825 1160,856 1130,880 1105,890 1074,899 1040,906 967,915 900,920 858,920 816,915 720,900"/>
    <line terrain="road" points="640,1200 656,1091 665,1050 675,1020 711,930 720,900 726,862 731,788 735,750 750,675 770,600 780,570 812,478 820,450 828,408 835,330 849,238 850,200 845,131 830,0"/>
    <line terrain="road" width="7" points="835,330 950,350 1060,374 1133,395 1241,430 1280,440 1359,453 1500,470"/>
    <line terrain="bridge" width="12" points="733,768 738,732"/>
    <line terrain="hedge" points="374,483 478,472"/>
    <line terrain="hedge" points="280,591 437,585"/>
    <line terrain="hedge" points="280,591 262,678"/>
    <line terrain="hedge" points="317,694 414,701"/>
    <line terrain="hedge" points="478,472 614,459"/>
    <line terrain="hedge" points="478,472 463,563"/>
    <line terrain="hedge" points="459,584 591,602"/>
    <line terrain="hedge" points="459,584 414,701"/>
    <line terrain="hedge" points="414,701 548,711"/>
    <line terrain="hedge" points="614,459 613,583"/>
    <line terrain="hedge" points="570,713 624,717"/>
    <line terrain="hedge" points="793,469 775,550"/>
    <line terrain="hedge" points="778,622 895,628"/>
    <line terrain="hedge" points="778,622 755,720"/>
    <line terrain="hedge" points="913,526 895,628"/>
    <line terrain="hedge" points="895,628 1035,602"/>
    <line terrain="hedge" points="1057,598 1046,689"/>
    <line terrain="hedge" points="1196,613 1200,719"/>
    <line terrain="hedge" points="270,770 369,772"/>
    <line terrain="hedge" points="593,777 643,778"/>
    <line terrain="hedge" points="643,778 721,780"/>
    <line terrain="hedge" points="1124,789 1179,790"/>
    <line terrain="hedge" points="1016,921 1108,928"/>
    <line terrain="hedge" points="26,760 239,760"/>
    <line terrain="hedge" points="26,884 195,911"/>
    <line terrain="hedge" points="240,1030 298,1020"/>
    <line terrain="hedge" points="284,1101 393,1103"/>
    <line terrain="hedge" points="1230,770 1326,755"/>
    <line terrain="hedge" points="1170,920 1301,943"/>
    <line terrain="hedge" points="1347,752 1452,736"/>
    <line terrain="hedge" points="1347,752 1301,943"/>
    <line terrain="hedge" points="1301,943 1399,960"/>
    <line terrain="hedge" points="1400,130 1474,114"/>
    <line terrain="hedge" points="1400,270 1400,398"/>
    <line terrain="hedge" points="1400,420 1474,447"/>
    <line terrain="wall" points="858,318 866,255 930,262 922,330"/>
    <line terrain="wall" points="1190,540 1265,535 1280,470"/>
    <area terrain="building" points="884,193 882,165 863,166 865,194"/>
    <area terrain="building" points="807,456 810,428 793,426 789,454"/>
    <area terrain="building" points="814,419 815,387 797,386 796,418"/>
    <area terrain="building" points="826,290 830,261 811,258 807,287"/>
    <area terrain="building" points="894,371 921,376 924,357 897,352"/>
    <area terrain="building" points="976,389 1011,394 1014,375 980,369"/>
    <area terrain="building" points="937,333 966,340 971,320 942,313"/>
    <area terrain="building" points="980,340 1011,349 1017,329 986,320"/>
    <area terrain="building" points="1232,474 1265,480 1268,462 1235,456"/>
    <area terrain="building" points="183,1066 188,1097 207,1094 202,1063"/>
    <area terrain="building" points="242,1105 270,1103 268,1085 240,1087"/>
    <area terrain="stone-building" points="859,299 907,307 911,285 863,277"/>
    <area terrain="stone-building" points="851,462 857,432 840,429 833,459"/>
    <area terrain="stone-building" points="883,247 882,213 864,213 864,247"/>
    <area terrain="stone-building" points="815,375 817,348 799,347 798,374"/>
    <area terrain="stone-building" points="835,247 836,220 817,220 817,247"/>
    <area terrain="stone-building" points="835,214 834,183 815,183 815,214"/>
    <area terrain="stone-building" points="930,376 963,384 967,367 935,359"/>
    <area terrain="stone-building" points="1203,481 1206,521 1227,519 1224,479"/>
    <area terrain="stone-building" points="760,800 790,800 790,780 760,780"/>
    <label at="1000,225" size="large">Vaumarin</label>
    <label at="90,540">Bois du Loup</label>
    <label at="370,1005">Bois Carré</label>
    <label at="1040,1125">Butte aux Lièvres</label>
    <label at="560,745" size="small">La Sorelle</label>
    <label at="1390,580" size="small">Les Aulnes</label>
  </map>
  <objective id="point-30" name="Point 30" at="465,295" radius="70" value="2"/>
  <objective id="church" name="The church" at="870,310" radius="70" value="2"/>
  <objective id="manor" name="The manor" at="1225,495" radius="60" value="1"/>
  <objective id="bridge" name="The bridge" at="735,750" radius="50" value="1"/>
  <side id="gb" name="British" nation="britain">
    <briefing>Patrols counted ten positions on the ridge, and the enemy cannot have the men to fill them. Expect a platoon, with machine guns and one anti-tank gun. Find that gun before the tank shows itself.

Two troops of 25-pounders are on call. From the top of the Butte your observer sees over the hedges, but the church is just over 750 m away, which means the larger error die. Range in while the platoons cross the Sorelle, and lift the fire before they close: the shells fall on friend and foe alike.

You have too few command points to move everyone every turn. Choose one height and take it.</briefing>
    <setup-zone points="0,870 1500,870 1500,1200 0,1200"/>
    <formation id="gb-4" name="4 Platoon" command-dice="3"/>
    <formation id="gb-5" name="5 Platoon" command-dice="3"/>
    <formation id="gb-support" name="Company HQ" command-dice="3"/>
    <unit id="gb-oc" name="Company HQ" type="leader" quality="6" rating="2" rank="3" at="700,985" formation="gb-support"/>
    <unit id="gb-tank" name="Churchill" type="tank" quality="4" at="660,1070" formation="gb-support"/>
    <unit id="gb-guns-a" name="A Troop" type="battery" quality="4"/>
    <unit id="gb-guns-b" name="B Troop" type="battery" quality="4"/>
    <unit id="gb-4hq" name="4 Platoon HQ" type="leader" quality="4" rating="1" rank="2" at="370,960" formation="gb-4"/>
    <unit id="gb-41" name="1 Section" type="rifle" quality="5" at="290,885" formation="gb-4">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="gb-42" name="2 Section" type="rifle" quality="4" at="450,885" formation="gb-4"/>
    <unit id="gb-5hq" name="5 Platoon HQ" type="leader" quality="4" rating="1" rank="2" at="860,950" formation="gb-5"/>
    <unit id="gb-51" name="4 Section" type="rifle" quality="5" at="780,890" formation="gb-5">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="gb-52" name="5 Section" type="rifle" quality="4" at="940,890" formation="gb-5"/>
    <hip id="gb-h1" number="1" at="1090,1055">
      <unit id="gb-foo" name="Observer" type="observer" quality="5" formation="gb-support"/>
    </hip>
    <hip id="gb-h2" number="2" at="590,945">
      <unit id="gb-43" name="3 Section" type="rifle" quality="4" formation="gb-4"/>
    </hip>
    <hip id="gb-h3" number="3" at="1130,900">
      <unit id="gb-53" name="6 Section" type="rifle" quality="4" formation="gb-5"/>
    </hip>
    <fake id="gb-f1" at="205,900"/>
    <fake id="gb-f2" at="1440,920"/>
  </side>
  <side id="de" name="Germans" nation="germany">
    <briefing>Hold the ridge until noon. The British will shell whatever they can see, so let them waste their rounds on the four empty positions, and hold your fire until it will pin someone.

A ranging round close by means that worse is coming. Stone walls and trenches will see you through it; a hedge may not. The reserve at the back of the village is all that you have for a counter-attack.</briefing>
    <setup-zone points="0,0 1500,0 1500,640 0,640"/>
    <formation id="de-zug" name="1. Zug" command-dice="3"/>
    <formation id="de-heavy" name="Schwere Gruppe" command-dice="3"/>
    <hip id="de-h1" number="1" at="885,292">
      <unit id="de-hq" name="Zugtrupp" type="leader" quality="5" rating="1" rank="2" formation="de-zug"/>
      <unit id="de-1" name="1. Gruppe" type="rifle" quality="4" formation="de-zug">
        <weapon type="machine-gun"/>
      </unit>
    </hip>
    <hip id="de-h2" number="2" at="450,328">
      <unit id="de-2" name="2. Gruppe" type="rifle" quality="4" formation="de-zug">
        <weapon type="machine-gun"/>
      </unit>
    </hip>
    <hip id="de-h3" number="3" at="745,400">
      <unit id="de-mg" name="MG-Trupp" type="machine-gun" quality="4" formation="de-heavy"/>
    </hip>
    <hip id="de-h4" number="4" at="1215,500">
      <unit id="de-3" name="3. Gruppe" type="rifle" quality="3" formation="de-zug"/>
    </hip>
    <hip id="de-h5" number="5" at="515,316">
      <unit id="de-pak" name="Pak" type="field-gun" quality="3" formation="de-heavy"/>
    </hip>
    <hip id="de-h6" number="6" at="826,197">
      <unit id="de-4" name="Reserve" type="rifle" quality="3" formation="de-zug"/>
    </hip>
    <fake id="de-f1" at="130,600"/>
    <fake id="de-f2" at="900,470"/>
    <fake id="de-f3" at="1100,540"/>
    <fake id="de-f4" at="400,420"/>
  </side>
</scenario>
