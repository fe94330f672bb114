<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented action on a table of 180 by 120 cm. -->
<scenario version="1" title="The Race for Morvelange" place="Lorraine, France" date="19 September 1944" rules="command-dice" turns="3">
  <briefing>The fog lifts at nine. Each side has been told that Morvelange is empty, and each has sent two platoons to secure its crossroads. Whoever reaches the stone houses first will be hard to shift, but a squad that spends its command die on running has little left to fight with.

Four can play, with a platoon each, or two with a side each. Every platoon rolls its own command dice and gives at most one to a squad.</briefing>
  <special-rules>With four players, partners may confer before the command dice are rolled. After that they may talk only while their platoon HQs are within 20 cm of each other.</special-rules>
  <victory-conditions per-objective-value="5">The crossroads is worth both farms together. To hold a place, a side must be the only one with an unrouted unit in its circle when the game ends. Every unit is worth 2 points.</victory-conditions>
  <map width="1800" height="1200" metres-per-cm="10">
    <area terrain="hill" height="10" points="369,145 373,181 391,213 447,253 497,312 532,335 571,334 609,310 642,285 674,276 712,282 753,285 790,270 813,237 826,201 834,165 830,129 803,104 771,89 743,70 719,39 687,9 659,0 643,0 611,12 575,39 543,56 508,54 468,47 429,51 397,74 374,106"/>
    <area terrain="hill" height="20" points="516,183 531,214 601,244 639,232 668,205 702,195 727,164 709,126 674,110 636,107 601,110 561,105 524,118 506,152"/>
    <area terrain="hill" height="10" points="1000,1028 1004,1068 1021,1104 1056,1126 1133,1131 1162,1151 1194,1183 1224,1200 1256,1200 1272,1197 1334,1141 1398,1111 1423,1086 1438,1053 1446,1016 1447,975 1430,937 1391,919 1312,917 1284,896 1251,864 1213,845 1174,854 1110,906 1047,936 1019,958 1002,990"/>
    <area terrain="hill" height="20" points="1133,1046 1163,1071 1198,1087 1233,1079 1272,1083 1313,1072 1316,1030 1309,998 1285,973 1213,945 1178,967 1152,991 1115,1010"/>
    <area terrain="field" points="300,557 332,413 327,410 291,430 268,448 256,465 235,561 270,562"/>
    <area terrain="field" points="386,390 342,405 308,555 403,545 415,383"/>
    <area terrain="field" points="458,547 512,554 521,366 423,381 411,543"/>
    <area terrain="field" points="520,556 582,568 608,361 529,365"/>
    <area terrain="field" points="685,366 616,361 590,569 681,571"/>
    <area terrain="field" points="1124,644 1124,827 1184,829 1202,644"/>
    <area terrain="field" points="1229,828 1284,825 1307,653 1251,644 1210,644 1192,829"/>
    <area terrain="field" points="1344,820 1360,817 1397,661 1315,655 1292,825"/>
    <area terrain="field" points="1416,806 1443,798 1498,645 1405,661 1369,816"/>
    <area terrain="field" points="115,600 14,604 14,709 126,717"/>
    <area terrain="field" points="127,725 14,717 14,846 128,833"/>
    <area terrain="field" points="225,713 135,725 136,832 248,820"/>
    <area terrain="field" points="351,716 233,712 255,819 356,808"/>
    <area terrain="field" points="466,791 442,711 359,716 364,807 447,798"/>
    <area terrain="field" points="1346,419 1374,507 1457,489 1458,397 1370,409"/>
    <area terrain="field" points="1451,621 1457,498 1376,514 1405,623"/>
    <area terrain="field" points="1334,521 1334,626 1382,624 1354,518"/>
    <area terrain="field" points="1563,384 1466,396 1465,488 1549,482"/>
    <area terrain="field" points="1666,370 1572,383 1557,483 1679,501"/>
    <area terrain="field" points="1557,491 1560,563 1595,558 1602,604 1667,608 1679,509"/>
    <area terrain="field" points="1786,355 1674,369 1687,501 1786,468"/>
    <area terrain="field" points="1786,606 1786,477 1687,509 1675,611"/>
    <area terrain="field" points="684,702 694,787 855,843 835,736 838,701 675,655"/>
    <area terrain="field" points="950,421 953,488 976,496 997,496 1001,504 1123,541 1077,403 944,356"/>
    <area terrain="field" points="454,885 454,1052 572,1058 562,994 536,965 508,899"/>
    <area terrain="field" points="572,1066 454,1060 454,1186 570,1186"/>
    <area terrain="field" points="626,1018 571,1000 580,1058 672,1057 666,1025"/>
    <area terrain="field" points="558,912 566,967 572,973 604,990 662,1002 649,935"/>
    <area terrain="field" points="673,1065 580,1066 578,1186 682,1186"/>
    <area terrain="field" points="881,1093 771,1077 775,1168 781,1186 886,1186"/>
    <area terrain="field" points="1019,68 1031,14 934,14 934,126 1015,121"/>
    <area terrain="field" points="1001,225 1008,228 1013,240 1045,250 1044,194 934,192 934,217 953,223"/>
    <area terrain="field" points="934,170 1000,171 1037,172 1021,129 934,134"/>
    <area terrain="field" points="1104,213 1093,264 1168,287 1151,204 1102,197"/>
    <area terrain="field" points="1240,14 1162,14 1148,144 1276,160"/>
    <area terrain="field" points="1160,206 1176,289 1273,318 1278,312 1239,252 1213,229"/>
    <area terrain="field" points="1149,152 1155,182 1185,190 1224,209 1272,252 1278,250 1277,168"/>
    <area terrain="field" points="1375,110 1357,91 1353,54 1369,41 1366,14 1248,14 1284,162 1381,186"/>
    <area terrain="field" points="1394,340 1382,194 1285,170 1286,282 1313,330 1378,349"/>
    <area terrain="field" points="134,399 14,394 14,541 90,548"/>
    <area terrain="field" points="244,404 142,400 98,548 187,556"/>
    <area terrain="field" points="1660,808 1679,809 1672,658 1601,655 1578,730 1565,797"/>
    <area terrain="orchard" points="695,530 790,548 855,520 850,405 700,410"/>
    <area terrain="orchard" points="950,795 1105,790 1115,675 1020,650 955,675"/>
    <area terrain="rough" points="593,145 599,170 609,194 630,196 656,209 678,192 689,145 676,129 652,116 626,127 599,119"/>
    <area terrain="rough" points="1153,1025 1170,1043 1208,1058 1230,1049 1250,1033 1233,1015 1228,992 1218,966 1192,982 1152,1001"/>
    <area terrain="marsh" points="1052,318 1060,345 1079,367 1082,396 1102,417 1130,416 1148,397 1150,374 1147,347 1139,319 1108,310 1058,287"/>
    <area terrain="marsh" points="674,845 675,873 702,922 731,930 738,922 763,905 766,875 742,854 732,829 714,812 686,808 659,819"/>
    <area terrain="woods" points="93,183 81,208 60,236 59,264 86,287 105,338 134,347 177,368 199,360 226,369 264,387 289,373 302,340 309,311 305,279 307,256 342,241 367,217 358,160 347,134 319,119 302,101 281,85 250,95 226,94 203,71 174,64 144,61 111,67 105,107 115,143 108,161"/>
    <area terrain="woods" points="1476,930 1487,955 1473,981 1480,1006 1494,1029 1489,1057 1499,1083 1517,1104 1535,1133 1565,1136 1598,1109 1622,1095 1642,1099 1662,1093 1699,1098 1734,1089 1737,1056 1732,1023 1739,999 1729,948 1738,921 1712,879 1709,845 1692,817 1660,815 1631,817 1604,833 1588,861 1563,855 1525,839 1498,848 1473,868 1463,898"/>
    <area terrain="woods" points="1387,112 1398,166 1447,192 1464,207 1486,216 1509,229 1534,260 1565,272 1591,245 1629,197 1641,173 1666,166 1706,168 1730,148 1731,118 1739,90 1738,62 1722,37 1705,0 1669,0 1646,4 1643,0 1501,0 1495,13 1475,32 1446,24 1418,25 1392,35 1360,53 1363,88"/>
    <area terrain="woods" points="87,1063 90,1089 79,1114 78,1141 85,1167 87,1200 372,1200 390,1182 393,1154 407,1135 428,1115 427,1089 414,1066 417,1005 397,982 370,969 342,961 311,976 282,998 259,989 234,963 207,950 178,944 148,941 124,963 117,1001 89,1037"/>
    <area terrain="woods" points="517,691 494,714 504,742 531,757 561,745 584,758 608,748 635,747 656,730 679,706 616,653 600,623 571,630 544,627 521,641 514,666"/>
    <area terrain="woods" points="1153,518 1160,537 1166,571 1195,576 1248,564 1274,566 1289,548 1315,534 1322,502 1298,483 1266,484 1249,465 1226,452 1199,448 1174,460 1144,465 1153,497"/>
    <line terrain="stream" width="5" points="1060,0 1043,70 1040,110 1051,144 1069,178 1080,210 1076,241 1064,271 1060,300 1067,329 1081,356 1100,380 1124,402 1154,420 1190,430 1221,429 1256,422 1293,412 1330,400 1359,387 1419,354 1449,340 1480,330 1511,328 1543,331 1608,341 1640,340 1675,333 1712,322 1800,290"/>
    <line terrain="stream" width="5" points="0,900 64,879 108,867 150,860 183,862 252,875 287,880 320,880 351,872 382,858 441,827 470,815 507,804 544,795 579,790 610,790 646,800 676,818 700,840 718,866 729,897 735,930 730,963 719,999 715,1040 721,1071 730,1108 760,1200"/>
    <line terrain="track" points="200,580 220,514 237,473 260,440 285,421 314,405 347,391 383,380 420,370 454,363 492,358 570,351 640,350 681,354 749,372 780,375 824,366 893,340"/>
    <line terrain="track" points="1600,615 1583,683 1568,726 1545,760 1520,779 1490,794 1455,806 1418,816 1380,825 1346,831 1308,835 1229,839 1160,840 1119,838 1051,830 1020,830 976,840 908,865"/>
    <line terrain="track" points="420,555 439,656 450,700 482,803 507,872 546,961 565,982 600,1000 628,1007 665,1013 750,1021 890,1030"/>
    <line terrain="track" points="1400,650 1373,544 1340,437 1317,369 1304,338 1290,310 1269,275 1247,244 1220,219 1180,200 1152,193 1118,188 1079,185 912,180"/>
    <line terrain="road" points="0,560 124,576 163,579 200,580 236,578 346,561 383,556 420,555 457,558 496,563 607,584 711,601 773,608 800,610 837,609 900,600 969,586 1010,585 1039,589 1142,613 1250,633 1326,645 1364,649 1400,650 1434,647 1468,641 1534,625 1567,618 1600,615 1636,616 1674,620 1800,640"/>
    <line terrain="road" width="7" points="880,0 899,66 910,109 915,150 912,188 895,262 890,300 891,338 902,412 905,450 905,488 900,600 886,712 885,750 891,788 910,862 915,900 911,938 894,1012 890,1050 894,1091 903,1134 920,1200"/>
    <line terrain="hedge" points="1518,640 1580,640"/>
    <line terrain="hedge" points="1505,643 1455,777"/>
    <line terrain="hedge" points="131,722 229,708"/>
    <line terrain="hedge" points="131,722 132,815"/>
    <line terrain="hedge" points="252,824 360,812"/>
    <line terrain="hedge" points="355,712 360,812"/>
    <line terrain="hedge" points="1330,520 1330,608"/>
    <line terrain="hedge" points="1462,393 1568,379"/>
    <line terrain="hedge" points="1461,493 1456,603"/>
    <line terrain="hedge" points="1552,486 1662,503"/>
    <line terrain="hedge" points="1670,366 1682,484"/>
    <line terrain="hedge" points="450,880 450,1034"/>
    <line terrain="hedge" points="835,979 880,990"/>
    <line terrain="hedge" points="789,967 780,1012"/>
    <line terrain="hedge" points="930,26 930,131"/>
    <line terrain="hedge" points="1247,26 1276,144"/>
    <line terrain="hedge" points="1281,165 1282,275"/>
    <line terrain="wall" points="920,515 990,505 998,560"/>
    <line terrain="wall" points="872,690 812,685 812,640"/>
    <line terrain="wall" points="915,232 1000,236 1000,325 915,328"/>
    <line terrain="wall" points="888,970 802,966 802,875 885,872"/>
    <area terrain="building" points="954,307 988,310 990,293 956,290"/>
    <area terrain="building" points="850,254 847,284 866,286 869,256"/>
    <area terrain="building" points="814,910 848,907 846,890 812,893"/>
    <area terrain="building" points="936,921 939,951 958,949 955,919"/>
    <area terrain="building" points="682,630 713,636 716,618 685,612"/>
    <area terrain="building" points="913,632 940,625 934,605 908,611"/>
    <area terrain="building" points="952,623 984,618 981,601 949,605"/>
    <area terrain="building" points="1064,627 1096,635 1101,615 1070,607"/>
    <area terrain="building" points="695,585 719,589 721,572 697,568"/>
    <area terrain="building" points="731,592 762,593 763,573 732,571"/>
    <area terrain="building" points="1109,591 1133,596 1136,579 1112,574"/>
    <area terrain="building" points="867,408 868,439 888,438 886,407"/>
    <area terrain="building" points="871,450 870,482 888,483 889,451"/>
    <area terrain="building" points="850,736 854,771 874,768 870,733"/>
    <area terrain="building" points="922,482 921,516 939,516 939,482"/>
    <area terrain="building" points="905,663 902,694 919,695 922,665"/>
    <area terrain="building" points="901,704 899,734 919,735 922,706"/>
    <area terrain="building" points="898,745 903,776 923,773 917,742"/>
    <area terrain="building" points="215,622 245,622 245,602 215,602"/>
    <area terrain="building" points="1556,596 1586,592 1584,574 1554,578"/>
    <area terrain="stone-building" points="927,560 976,553 973,530 924,537"/>
    <area terrain="stone-building" points="827,665 871,669 873,645 829,641"/>
    <area terrain="stone-building" points="926,244 922,284 944,286 948,246"/>
    <area terrain="stone-building" points="855,916 859,956 881,954 877,914"/>
    <area terrain="stone-building" points="728,636 761,638 761,620 729,619"/>
    <area terrain="stone-building" points="990,620 1022,617 1021,600 989,603"/>
    <area terrain="stone-building" points="814,596 839,595 838,578 813,579"/>
    <area terrain="stone-building" points="852,592 877,588 875,571 849,575"/>
    <area terrain="stone-building" points="1014,573 1048,575 1049,557 1016,555"/>
    <area terrain="stone-building" points="874,497 874,522 893,522 893,496"/>
    <area terrain="stone-building" points="853,697 850,723 870,725 873,699"/>
    <area terrain="stone-building" points="857,787 864,822 883,818 875,783"/>
    <area terrain="stone-building" points="914,393 918,424 935,422 932,391"/>
    <area terrain="stone-building" points="918,436 919,467 938,466 936,435"/>
    <label at="1050,470" size="large">Morvelange</label>
    <label at="215,230">Bois de la Dame</label>
    <label at="1610,980">Bois Brûlé</label>
    <label at="590,170">Le Haut-Poirier</label>
    <label at="1230,1110">La Justice</label>
    <label at="1560,312" size="small">Le Rupt</label>
    <label at="230,845" size="small">La Noue</label>
  </map>
  <objective id="crossroads" name="The crossroads" at="900,600" radius="80" value="2"/>
  <objective id="north-farm" name="North Farm" at="950,280" radius="55" value="1"/>
  <objective id="south-farm" name="South Farm" at="850,920" radius="55" value="1"/>
  <side id="us" name="Americans" nation="usa">
    <briefing>Battalion needs the crossroads by noon. 1st Platoon has the northern track and the orchard; 2nd Platoon has the main road and the ford over the Noue. South Farm is on your side of the valley.

Your platoons are well led and roll four dice each, so only one unit in each goes without. The enemy’s squads have more machine guns than yours. Do not trade shots with them across the fields: get into the houses and use grenades.</briefing>
    <setup-zone points="0,0 300,0 300,1200 0,1200"/>
    <player id="us-north" name="Player 1"/>
    <player id="us-south" name="Player 2"/>
    <formation id="us-first" name="1st Platoon" command-dice="4" player="us-north"/>
    <formation id="us-second" name="2nd Platoon" command-dice="4" player="us-south"/>
    <unit id="us-1hq" name="1st Platoon HQ" type="leader" quality="4" rating="1" rank="2" formation="us-first" at="190,450"/>
    <unit id="us-11" name="Able" type="rifle" quality="5" at="270,420" formation="us-first" figures="10">
      <weapon type="grenades"/>
    </unit>
    <unit id="us-12" name="Baker" type="rifle" quality="4" at="260,510" formation="us-first" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="us-1s" name="Browning" type="machine-gun" quality="4" formation="us-first" at="170,545"/>
    <hip id="us-h1" number="1" player="us-north" at="260,300">
      <unit id="us-13" name="Charlie" type="rifle" quality="4" formation="us-first" figures="10">
        <weapon type="grenades"/>
      </unit>
    </hip>
    <unit id="us-2hq" name="2nd Platoon HQ" type="leader" quality="4" rating="1" rank="2" formation="us-second" at="180,700"/>
    <unit id="us-21" name="Dog" type="rifle" quality="5" at="270,650" formation="us-second" figures="10">
      <weapon type="grenades"/>
    </unit>
    <unit id="us-22" name="Easy" type="rifle" quality="4" at="260,760" formation="us-second" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="us-2s" name="60 mm Mortar" type="mortar" quality="4" formation="us-second" at="110,650"/>
    <hip id="us-h2" number="2" player="us-south" at="270,990">
      <unit id="us-23" name="Fox" type="rifle" quality="4" formation="us-second" figures="10">
        <weapon type="grenades"/>
      </unit>
    </hip>
    <fake id="us-f1" player="us-north" at="270,170"/>
    <fake id="us-f2" player="us-south" at="250,1100"/>
  </side>
  <side id="de" name="Germans" nation="germany">
    <briefing>The brigade attacks through Morvelange this afternoon, and needs the crossroads open. 1. Zug takes the main road and North Farm; 2. Zug takes the southern track, under La Justice.

1. Zug rolls four dice, but 2. Zug only three, so two of its units will lag every round. Let them be those that already have a field of fire. Your machine guns outreach their rifles, so catch them in the open if you can.</briefing>
    <setup-zone points="1500,0 1800,0 1800,1200 1500,1200"/>
    <player id="de-north" name="Player 3"/>
    <player id="de-south" name="Player 4"/>
    <formation id="de-first" name="1. Zug" command-dice="4" player="de-north"/>
    <formation id="de-second" name="2. Zug" command-dice="3" player="de-south"/>
    <unit id="de-1hq" name="1. Zugtrupp" type="leader" quality="4" rating="1" rank="2" formation="de-first" at="1590,600"/>
    <unit id="de-11" name="Anton" type="rifle" quality="5" at="1530,550" formation="de-first" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="de-12" name="Berta" type="rifle" quality="5" at="1540,440" formation="de-first" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="de-1s" name="MG Nord" type="machine-gun" quality="4" formation="de-first" at="1610,500"/>
    <hip id="de-h1" number="1" player="de-north" at="1540,190">
      <unit id="de-13" name="Cäsar" type="rifle" quality="4" formation="de-first" figures="10">
        <weapon type="grenades"/>
      </unit>
    </hip>
    <unit id="de-2hq" name="2. Zugtrupp" type="leader" quality="4" rating="1" rank="2" formation="de-second" at="1580,740"/>
    <unit id="de-21" name="Dora" type="rifle" quality="5" at="1530,780" formation="de-second" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="de-22" name="Emil" type="rifle" quality="4" at="1540,690" formation="de-second" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="de-2s" name="MG Süd" type="machine-gun" quality="4" formation="de-second" at="1680,690"/>
    <hip id="de-h2" number="2" player="de-south" at="1540,910">
      <unit id="de-23" name="Friedrich" type="rifle" quality="5" formation="de-second" figures="10">
        <weapon type="grenades"/>
      </unit>
    </hip>
    <fake id="de-f1" player="de-north" at="1550,80"/>
    <fake id="de-f2" player="de-south" at="1550,1030"/>
  </side>
</scenario>
