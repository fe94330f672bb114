<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented battle on a table of 6 by 4 feet. -->
<scenario version="1" title="The Bridges of Ellenbrück" place="The border of two imaginary states" date="Autumn 1940" rules="morschauser" turns="6">
  <briefing>Westmark and Ostland have quarrelled over the tolls on the Ellen for a century, and this morning both have marched. The river is too deep to ford. It has three bridges, and neither army is strong enough to fight for them all.

This is a battle in the old style. Everything stands in the open, each unit moves once and attacks once in a turn, and one hit removes it. Cover will not save a unit, but what cannot be seen cannot be shot, so use the woods and the houses as screens.</briefing>
  <victory-conditions>To hold a bridge, a side must be the only one with a unit in its circle when the game ends. A tank is worth 4 points, a gun or a scout car 3, and any other unit 2.</victory-conditions>
  <map width="1829" height="1219" metres-per-cm="10" grid="inches">
    <area terrain="hill" height="10" points="244,206 253,242 274,271 327,310 377,366 411,392 451,398 489,381 549,330 607,297 633,273 649,241 655,207 654,172 643,134 621,99 585,81 543,82 504,95 469,103 436,97 400,83 360,74 322,83 291,106 266,136 247,169"/>
    <area terrain="hill" height="20" points="376,234 389,269 420,293 459,296 492,274 524,260 560,237 555,196 525,177 493,160 418,151 383,168 372,203"/>
    <area terrain="hill" height="10" points="1175,967 1190,1001 1215,1028 1242,1049 1264,1074 1283,1108 1307,1144 1344,1167 1386,1164 1423,1142 1455,1117 1485,1098 1517,1087 1547,1070 1570,1044 1582,1010 1588,975 1591,937 1580,896 1552,865 1514,852 1472,855 1434,864 1400,864 1329,832 1289,827 1251,841 1223,868 1198,897 1177,929"/>
    <area terrain="hill" height="20" points="1309,996 1325,1030 1355,1054 1393,1057 1427,1038 1462,1034 1498,1010 1489,969 1464,948 1433,930 1359,911 1327,933 1312,964"/>
    <area terrain="hill" height="10" points="1248,129 1276,158 1302,181 1330,199 1364,208 1399,210 1472,225 1510,223 1541,198 1558,163 1560,135 1570,106 1565,68 1533,47 1462,27 1425,23 1390,36 1359,57 1326,67 1286,64 1243,83"/>
    <area terrain="hill" height="10" points="238,1055 262,1082 278,1109 290,1145 314,1179 351,1191 391,1182 426,1169 494,1149 523,1130 545,1108 565,1077 573,1037 554,998 509,991 470,995 437,985 405,965 369,955 332,962 263,990 233,1016"/>
    <area terrain="field" points="166,379 24,374 24,502 145,517"/>
    <area terrain="field" points="143,525 24,510 24,626 113,628"/>
    <area terrain="field" points="284,383 174,379 153,517 287,488"/>
    <area terrain="field" points="200,629 200,582 250,582 282,497 151,525 122,628"/>
    <area terrain="field" points="463,389 292,383 295,489 393,522"/>
    <area terrain="field" points="511,513 553,471 594,394 472,390 401,522 507,518"/>
    <area terrain="field" points="442,610 497,530 495,527 398,530 373,634 426,635"/>
    <area terrain="field" points="146,687 24,684 24,831 146,838"/>
    <area terrain="field" points="245,690 154,688 154,838 247,844"/>
    <area terrain="field" points="377,818 381,694 253,690 255,844 376,851"/>
    <area terrain="field" points="1408,513 1453,562 1482,458 1403,454 1388,487"/>
    <area terrain="field" points="1384,592 1444,598 1448,591 1378,511 1345,586"/>
    <area terrain="field" points="1278,750 1392,730 1435,623 1332,617"/>
    <area terrain="field" points="1490,458 1459,570 1484,598 1575,578 1587,463"/>
    <area terrain="field" points="1459,725 1561,725 1572,616 1443,623 1402,729"/>
    <area terrain="field" points="1623,565 1660,559 1705,559 1721,471 1681,474 1638,465 1595,463 1584,576"/>
    <area terrain="field" points="1617,729 1677,734 1693,628 1614,639 1610,616 1580,615 1569,726"/>
    <area terrain="field" points="1713,560 1811,572 1811,474 1730,470"/>
    <area terrain="field" points="1811,624 1702,617 1685,735 1811,736"/>
    <area terrain="field" points="1683,24 1594,24 1597,134 1704,156"/>
    <area terrain="field" points="1705,165 1597,142 1601,268 1716,264"/>
    <area terrain="field" points="1715,272 1601,276 1604,396 1693,396"/>
    <area terrain="field" points="1811,24 1691,24 1712,157 1811,152"/>
    <area terrain="field" points="1811,160 1713,165 1724,264 1811,279"/>
    <area terrain="field" points="1811,287 1723,272 1701,396 1811,396"/>
    <area terrain="field" points="1369,378 1348,231 1255,234 1268,331 1306,377"/>
    <area terrain="field" points="1456,228 1356,231 1377,378 1477,379"/>
    <area terrain="field" points="1586,224 1464,228 1485,379 1518,376 1586,381"/>
    <area terrain="field" points="226,899 24,884 24,997 225,978"/>
    <area terrain="field" points="225,986 24,1005 24,1090 223,1095"/>
    <area terrain="field" points="223,1103 24,1098 24,1201 221,1201"/>
    <area terrain="field" points="753,1079 761,1046 774,1038 785,1007 766,1005 728,992 711,1063 695,1095 751,1110"/>
    <area terrain="field" points="728,1165 728,1153 746,1116 692,1102 631,1194 717,1196"/>
    <area terrain="field" points="628,1161 669,1096 576,1072 579,1196 602,1196"/>
    <area terrain="field" points="1042,1005 947,1012 911,1108 895,1201 1040,1201"/>
    <area terrain="field" points="1104,1170 1079,1062 1084,1002 1050,1004 1048,1201 1113,1201"/>
    <area terrain="field" points="684,26 684,235 763,212 749,133 736,98 699,22"/>
    <area terrain="field" points="887,177 944,24 831,24 782,186 785,206 830,193 829,185"/>
    <area terrain="orchard" points="735,780 835,770 845,650 720,660"/>
    <area terrain="orchard" points="1125,790 1240,730 1240,640 1120,665"/>
    <area terrain="rough" points="424,216 426,241 440,267 469,257 490,242 524,246 524,216 510,194 492,182 469,172 441,169 427,195"/>
    <area terrain="rough" points="1365,982 1357,1010 1376,1024 1401,1026 1422,1013 1440,1006 1450,981 1435,959 1421,952 1372,946 1350,960"/>
    <area terrain="marsh" points="758,1107 753,1133 735,1155 737,1182 723,1208 725,1219 793,1219 821,1209 839,1188 851,1163 843,1134 855,1109 841,1083 833,1062 822,1050 795,1036 768,1049 760,1080"/>
    <area terrain="marsh" points="972,385 991,412 992,437 984,467 1008,480 1036,481 1057,466 1094,433 1105,405 1082,386 1053,381 1036,360 982,357"/>
    <area terrain="woods" points="701,458 708,482 723,505 752,505 778,516 805,510 843,471 893,445 889,416 874,390 847,381 827,367 803,361 779,369 752,363 724,367 696,378 693,411 706,435"/>
    <area terrain="woods" points="953,791 939,820 954,844 1004,868 1061,819 1074,803 1067,777 1057,767 1044,746 1025,729 1014,703 991,710 959,710 946,738 955,767"/>
    <area terrain="woods" points="2,220 11,245 0,263 0,357 4,360 36,354 58,335 71,306 87,287 115,280 138,267 147,241 162,220 189,206 210,187 221,163 235,139 243,113 226,81 206,52 220,14 218,0 0,0 0,217"/>
    <area terrain="woods" points="1611,975 1609,1002 1614,1029 1637,1059 1647,1089 1603,1132 1598,1158 1584,1182 1579,1211 1586,1219 1829,1219 1829,862 1810,851 1797,817 1761,813 1740,832 1705,877 1702,909 1692,930 1655,932 1622,948"/>
    <area terrain="woods" points="1045,108 1040,132 1053,181 1075,197 1094,224 1124,221 1150,199 1172,190 1220,180 1241,158 1231,127 1237,99 1216,79 1202,58 1176,51 1154,51 1132,30 1102,21 1075,32 1055,55 1062,90"/>
    <area terrain="woods" points="394,779 383,814 406,838 441,835 465,845 492,843 517,848 543,847 567,837 602,845 622,818 622,788 605,762 579,755 574,726 555,708 529,698 502,691 475,701 446,699 424,719 415,744 402,757"/>
    <area terrain="woods" points="1136,513 1157,531 1162,562 1189,573 1217,572 1239,542 1265,544 1292,543 1320,526 1306,471 1280,459 1254,457 1230,453 1205,434 1176,423 1136,464 1143,485"/>
    <line terrain="water" width="30" points="1010,0 996,70 985,110 967,143 946,176 930,210 923,249 922,289 925,330 933,360 955,419 960,450 956,482 948,515 913,610 888,670 880,700 877,732 878,765 885,830 892,860 912,919 915,950 909,984 897,1019 870,1090 830,1219"/>
    <line terrain="stream" width="5" points="1829,420 1764,438 1722,447 1680,450 1648,444 1551,406 1520,400 1484,404 1416,426 1380,430 1349,425 1251,395 1220,390 1183,393 1147,401 1080,420 965,440"/>
    <line terrain="railway" points="0,850 189,860 300,870 366,880 533,914 600,925 783,950 852,956 884,956 912,955 955,947 989,934 1020,918 1107,863 1187,802 1217,784 1250,770 1281,761 1313,753 1347,747 1420,738 1500,735 1535,735 1574,737 1659,743 1829,760"/>
    <line terrain="track" points="640,620 678,722 690,760 709,829 716,864 720,900 719,963 716,995 710,1028 700,1060 684,1094 661,1131 600,1219"/>
    <line terrain="track" points="1060,625 1069,714 1075,750 1084,786 1105,861 1110,900 1109,931 1091,1028 1090,1060 1095,1094 1104,1131 1130,1219"/>
    <line terrain="track" points="780,270 774,208 768,168 760,130 746,94 729,56 700,0"/>
    <line terrain="road" points="0,660 124,644 163,641 200,640 236,642 346,660 383,664 420,665 457,661 496,654 607,627 676,613 742,602 800,595 842,594 880,596 920,600 952,606 986,615 1021,622 1060,625 1088,622 1182,600 1215,593 1250,590 1281,590 1314,593 1417,607 1449,610 1480,610 1519,605 1556,596 1626,575 1660,570 1697,570 1737,573 1829,585"/>
    <line terrain="road" width="7" points="420,665 473,583 496,550 520,520 544,495 570,471 650,400 676,373 727,315 753,290 780,270 816,254 853,246 890,242 928,240 966,241 1004,245 1080,260 1139,270 1169,277 1199,289 1230,310 1251,329 1273,354 1319,412 1400,520 1436,562 1480,610"/>
    <line terrain="bridge" width="12" points="888,597 947,605"/>
    <line terrain="bridge" width="12" points="895,241 955,241"/>
    <line terrain="bridge" width="12" points="1313,404 1334,432"/>
    <line terrain="bridge" width="12" points="884,956 944,949"/>
    <line terrain="hedge" points="26,630 116,632"/>
    <line terrain="hedge" points="288,379 290,469"/>
    <line terrain="hedge" points="395,527 504,523"/>
    <line terrain="hedge" points="600,390 562,463"/>
    <line terrain="hedge" points="26,680 128,683"/>
    <line terrain="hedge" points="1375,507 1341,586"/>
    <line terrain="hedge" points="1597,273 1599,377"/>
    <line terrain="hedge" points="1688,26 1705,139"/>
    <line terrain="hedge" points="1720,268 1803,282"/>
    <line terrain="hedge" points="1351,227 1370,360"/>
    <line terrain="hedge" points="26,1001 207,984"/>
    <line terrain="hedge" points="229,982 227,1099"/>
    <line terrain="hedge" points="227,1099 225,1193"/>
    <line terrain="hedge" points="570,945 572,1045"/>
    <line terrain="hedge" points="572,1067 575,1193"/>
    <line terrain="hedge" points="902,1139 892,1193"/>
    <line terrain="hedge" points="1046,1000 1045,1171"/>
    <area terrain="building" points="713,642 746,637 743,618 710,624"/>
    <area terrain="building" points="962,647 994,654 998,633 967,626"/>
    <area terrain="building" points="1014,652 1040,655 1042,637 1016,634"/>
    <area terrain="building" points="1149,640 1173,634 1168,615 1144,622"/>
    <area terrain="building" points="718,593 742,589 739,570 715,573"/>
    <area terrain="building" points="753,587 781,583 778,564 750,569"/>
    <area terrain="building" points="789,583 823,582 822,564 788,565"/>
    <area terrain="building" points="967,594 997,601 1001,583 971,576"/>
    <area terrain="building" points="1055,612 1084,608 1081,589 1052,594"/>
    <area terrain="building" points="1135,597 1166,590 1162,570 1131,576"/>
    <area terrain="building" points="837,301 865,297 863,279 835,283"/>
    <area terrain="building" points="781,992 817,996 819,978 783,974"/>
    <area terrain="building" points="214,614 246,614 246,596 214,596"/>
    <area terrain="building" points="1625,624 1657,619 1655,600 1623,605"/>
    <area terrain="stone-building" points="974,567 1022,575 1026,553 978,545"/>
    <area terrain="stone-building" points="758,631 789,627 786,608 755,612"/>
    <area terrain="stone-building" points="803,627 828,626 827,607 802,608"/>
    <area terrain="stone-building" points="1102,651 1134,645 1130,626 1099,632"/>
    <area terrain="stone-building" points="839,578 870,580 872,561 841,559"/>
    <area terrain="stone-building" points="1004,608 1039,610 1040,592 1005,591"/>
    <area terrain="stone-building" points="1090,607 1123,603 1120,583 1088,588"/>
    <area terrain="stone-building" points="848,219 885,213 882,191 845,197"/>
    <area terrain="stone-building" points="984,292 1014,296 1016,278 986,274"/>
    <area terrain="stone-building" points="968,983 1009,966 1002,947 961,964"/>
    <area terrain="stone-building" points="814,923 844,926 846,907 816,904"/>
    <label at="790,530" size="large">Ellenbrück</label>
    <label at="450,330">Gallows Hill</label>
    <label at="1400,1085">Windmill Hill</label>
    <label at="960,1110">River Ellen</label>
    <label at="500,780" size="small">Abbot’s Wood</label>
    <label at="1130,120" size="small">Crow Wood</label>
  </map>
  <objective id="town" name="Town bridge" at="917,600" radius="75" value="3"/>
  <objective id="mill" name="Mill bridge" at="925,240" radius="75" value="2"/>
  <objective id="railway" name="Railway bridge" at="914,955" radius="75" value="2"/>
  <side id="west" name="Westmark">
    <briefing>You are stronger in tanks, and Ostland in infantry and guns. A field gun reaches 36 inches to a tank’s 24, so come up behind the woods and not across the fields.

The scout car can be on a bridge in two turns, but cannot hold it alone. Your third tank comes on from the west on turn 3: keep it for the bridge that is still in doubt.</briefing>
    <setup-zone points="0,0 305,0 305,1219 0,1219"/>
    <formation id="west-foot" name="Fusilier Battalion"/>
    <formation id="west-horse" name="Royal Dragoons"/>
    <formation id="west-guns" name="Horse Artillery"/>
    <unit id="west-1" name="A Company" type="rifle" quality="4" formation="west-foot" at="270,420"/>
    <unit id="west-2" name="B Company" type="rifle" quality="4" formation="west-foot" at="280,560"/>
    <unit id="west-3" name="C Company" type="rifle" quality="4" formation="west-foot" at="280,740"/>
    <unit id="west-4" name="D Company" type="rifle" quality="4" formation="west-foot" at="280,920"/>
    <unit id="west-5" name="E Company" type="rifle" quality="4" formation="west-foot" at="200,780"/>
    <unit id="west-6" name="1st Maxims" type="machine-gun" quality="4" formation="west-foot" at="200,500"/>
    <unit id="west-7" name="2nd Maxims" type="machine-gun" quality="4" formation="west-foot" at="200,930"/>
    <unit id="west-8" name="Lion" type="tank" quality="4" formation="west-horse" at="170,640"/>
    <unit id="west-9" name="Leopard" type="tank" quality="4" formation="west-horse" at="180,380"/>
    <unit id="west-10" name="Lynx" type="tank" quality="4" formation="west-horse" arrives="3" edge="west"/>
    <unit id="west-11" name="Scouts" type="scout-car" quality="4" formation="west-horse" at="285,650"/>
    <unit id="west-12" name="Galloper Gun" type="field-gun" quality="4" formation="west-guns" at="285,250"/>
  </side>
  <side id="east" name="Ostland">
    <briefing>Westmark has three tanks to your one, but under these rules a gun kills as surely as a tank and reaches farther. Get the guns where they can see the approaches, and keep infantry in front of them.

Leave the town to the Jäger: riflemen do better hand to hand than gunners. Two companies of reservists come on from the east on turn 3.</briefing>
    <setup-zone points="1524,0 1829,0 1829,1219 1524,1219"/>
    <formation id="east-foot" name="Jäger Battalion"/>
    <formation id="east-horse" name="Uhlans"/>
    <formation id="east-guns" name="Fortress Artillery"/>
    <unit id="east-1" name="1st Jäger" type="rifle" quality="4" formation="east-foot" at="1550,310"/>
    <unit id="east-2" name="2nd Jäger" type="rifle" quality="4" formation="east-foot" at="1550,500"/>
    <unit id="east-3" name="3rd Jäger" type="rifle" quality="4" formation="east-foot" at="1550,680"/>
    <unit id="east-4" name="4th Jäger" type="rifle" quality="4" formation="east-foot" at="1550,800"/>
    <unit id="east-5" name="1st Reserve" type="rifle" quality="4" formation="east-foot" arrives="3" edge="east"/>
    <unit id="east-6" name="2nd Reserve" type="rifle" quality="4" formation="east-foot" arrives="3" edge="east"/>
    <unit id="east-7" name="1st Spandaus" type="machine-gun" quality="4" formation="east-foot" at="1630,380"/>
    <unit id="east-8" name="2nd Spandaus" type="machine-gun" quality="4" formation="east-foot" at="1630,820"/>
    <unit id="east-9" name="Anti-tank" type="anti-tank" quality="4" formation="east-foot" at="1630,500"/>
    <unit id="east-10" name="Bear" type="tank" quality="4" formation="east-horse" at="1700,572"/>
    <unit id="east-11" name="Uhlans" type="scout-car" quality="4" formation="east-horse" at="1545,600"/>
    <unit id="east-12" name="Fortress Gun" type="field-gun" quality="4" formation="east-guns" at="1545,960"/>
    <unit id="east-13" name="Howitzer" type="howitzer" quality="4" formation="east-guns" at="1540,140"/>
  </side>
</scenario>
