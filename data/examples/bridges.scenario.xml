<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented battle on a table of 6 by 4 feet. -->
<scenario version="1" title="The Bridges of Ellenbrück" place="The border of two imaginary states" date="Autumn 1940" rules="morschauser" turns="6">
  <briefing>Westmark and Ostland have quarrelled over the tolls on the Ellen for a century, and this morning both have marched. The river is too deep to ford. It has three bridges, and neither army is strong enough to fight for them all.

This is a battle in the old style. Everything stands in the open, each unit moves once and attacks once in a turn, and one hit removes it. Cover will not save a unit, but what cannot be seen cannot be shot, so use the woods and the houses as screens.</briefing>
  <victory-conditions>To hold a bridge, a side must be the only one with a unit in its circle when the game ends. A tank is worth 4 points, a gun or a scout car 3, and any other unit 2.</victory-conditions>
  <map width="1829" height="1219" metres-per-cm="10" grid="inches">
    <area terrain="hill" height="10" points="245.5,187.5 245.1,199 246,210.4 250.4,230.6 254.5,241.1 258.6,249 263.5,256.5 269.8,264.1 285.5,278.8 310.4,298.1 326.6,312.1 342.6,327.8 372.3,359.6 394,379 404.9,386.1 414.1,390.5 426,394.1 438.5,395.7 450.8,395.1 460.4,393 470,389.5 482.9,382.5 501.3,369.8 530.2,346.3 548.8,332.2 567.1,320 600.3,299.9 620,285 627.6,277.1 634.3,268.4 640,259 644.7,248.9 649,236.6 651.6,226.1 654.5,200.4 654.4,187.3 653.4,176.2 648.5,153 640.6,132.1 629.1,112.3 622.8,104.6 617.4,99.5 609.5,93.7 603,90 586.7,83.9 569.2,81.5 556.2,81.9 540.8,84 488.7,98.5 477.8,100.6 467.1,101.3 454.6,100.3 439.9,97.2 399.5,83.6 375,77.5 365.1,76.4 355.4,76.4 345.8,77.5 334,80.4 318.6,86.9 306.5,94.5 291.8,106.9 278.5,121 265.4,138.3 254.2,156.7 248.3,171.7"/>
    <area terrain="hill" height="20" points="374,218.5 377.7,236.6 383.3,253.7 388.6,263.9 395.7,273 406.5,282.5 418.8,289.5 432.3,293.6 444.3,294.7 456,293.4 467.1,289.7 491.9,275 522.4,260 542,248.5 549.7,242.2 553.8,236.7 557.1,228.4 557.8,221.5 557.1,214 555.5,206.9 551.9,198.8 548.2,193.5 540,186.5 513,170.6 499.7,164.5 480.6,159.4 455.5,155.5 434,154 416.4,155 405.2,157.6 394.4,163 386,170.2 380,179.3 375.7,192 373.6,206.6"/>
    <area terrain="hill" height="10" points="1176,948 1176.4,962 1179.3,975.4 1184.5,988.2 1192.5,1002 1199.5,1011.1 1208.8,1021.1 1220.2,1031.6 1241.4,1049.5 1255.7,1064.7 1266.2,1078.9 1287.7,1114.8 1301.4,1134.6 1314.6,1147.7 1330.2,1158.2 1344.6,1163.8 1359.8,1165.7 1370.2,1165 1380.4,1163 1390.3,1159.9 1399.8,1155.6 1422.4,1141.6 1454.8,1117.8 1471.9,1106.3 1487.2,1098.1 1512.9,1088 1528.2,1080.6 1541,1072.7 1552.5,1063.2 1561.3,1053.7 1567.5,1044.9 1572.7,1035.2 1577.5,1022.7 1581.8,1007.7 1585.4,990.3 1588.4,967.7 1589.8,948.8 1589,934.2 1586.2,919.1 1582.2,906.6 1576.6,895 1569.4,884.5 1558.7,873.3 1548.7,865.9 1537.7,860.3 1528.2,857 1518.5,854.8 1508.5,853.5 1498.2,853.2 1472.5,855.8 1432.3,863.1 1419.1,864 1410,863.4 1398.6,860.9 1384.9,856.4 1347.7,840.8 1329.5,834.3 1314.2,830.3 1299.1,828.8 1282,830.6 1265.3,835.9 1250.2,843.9 1237,854.5 1221.7,870 1208.9,884.3 1197.1,899.3 1187.5,913 1182.8,921.2 1179.4,929.8 1177.1,938.7"/>
    <area terrain="hill" height="20" points="1310.5,980 1310.7,992.1 1313.6,1004.6 1319.1,1017.2 1326.8,1028.8 1336.4,1038.9 1347.8,1047.3 1360.3,1052.9 1371.6,1055.3 1383.4,1055.6 1394.7,1053.7 1403.6,1050.7 1418.5,1043.2 1427.1,1039.9 1435.8,1037.5 1453.3,1034.4 1464.3,1030.6 1477.8,1023.5 1486,1017.2 1491.4,1009.9 1494.1,1001.5 1494.3,994.5 1492.9,987 1489.9,977.7 1487,971.5 1479.5,961.3 1465,949.6 1446.5,937.9 1430.8,931 1396,920.5 1374.9,916.6 1361,916.3 1349.7,918.6 1343,922 1332.2,930.9 1323.8,941 1317.7,952.4 1313,966.1"/>
    <area terrain="hill" height="10" points="1245.5,106 1247.5,117 1250.9,126.9 1255.7,135.7 1260.3,141.7 1279.1,160.5 1295.6,175.1 1312.5,187.7 1326.9,196.1 1342.8,202.3 1362,206.8 1403.8,211.6 1464.1,222.4 1488.6,224.1 1498,223.2 1504.8,221.6 1513.4,218.3 1519.6,214.8 1532.8,203.9 1539.2,196.8 1544.8,188.9 1552.4,174.1 1557.2,160 1561,134.9 1567.4,111 1568.3,96.2 1566.7,82.4 1564.6,76 1561.6,70.1 1554.5,61.7 1542.3,53.6 1517.8,43.3 1484.8,33.5 1453.8,26.5 1441.2,24.8 1432,24.6 1416.3,26.8 1401,32.1 1386.4,39.2 1360.7,54.6 1342.5,62 1331.8,64.5 1322.8,65.6 1298.4,65.3 1288.2,66.3 1275.2,69.4 1264.5,73.5 1255.2,79.1 1249,86.4 1245.8,95.3"/>
    <area terrain="hill" height="10" points="235.5,1035.5 238,1047.1 242.3,1057.5 247.1,1065 262.2,1083.7 271,1097.2 278.4,1112.1 290.4,1142.6 296.4,1153.4 303.5,1164.1 313.7,1174.8 323.7,1181.3 337.1,1186.3 351.4,1188.4 368.5,1187 395,1180.1 427,1169.1 479.3,1152.8 497.5,1145.5 508.5,1139.5 522.1,1129.6 534,1119 544.8,1106.9 553.7,1094.4 560.7,1082.4 565.2,1071.4 569,1057 570.2,1047 569.6,1037.1 568.1,1029.7 562.3,1015.1 554.5,1005.1 544.3,998.2 534.3,995 517.7,992.8 502,992.3 475.3,993.5 457.7,991.1 437.1,983.8 410.8,969.2 398.1,963.6 382.5,958.9 368.9,957.1 359.7,957.3 350.5,958.5 324.6,965.8 289.2,979.5 262,993.1 248,1003 240.3,1011.8 237.4,1017.6 235.6,1023.9"/>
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
    <area terrain="marsh" points="759,1093.5 756.9,1111.8 753.8,1126.4 749,1136.9 740.1,1149.7 737,1157.2 736,1163.5 735.3,1180.2 733,1188.5 724.7,1207.3 723.9,1212 725,1219 793,1219 812.1,1211.9 823.9,1204.5 834.3,1193.1 844.2,1177.1 847.4,1169.1 848.5,1162.5 848.4,1155.6 845.9,1143.1 845.4,1136.2 846.6,1127.9 851.5,1113.6 851.6,1107.3 850.7,1102.5 834.4,1066.4 828.2,1056.8 822.2,1051.4 811.8,1044.7 803.4,1040.8 796.7,1039.5 788.2,1040.1 781.5,1042.5 774,1047.4 769.3,1052.7 765.8,1059 763.5,1066.4 760.4,1081.3"/>
    <area terrain="marsh" points="977,371 975.3,379.7 976.4,388.3 979.4,395.1 987.4,408.5 989.9,415 991.2,421.4 991.2,434.2 987.2,455.6 987.6,463.5 989.2,467.4 992.1,470.8 1002.1,476.4 1013.4,479.6 1025.4,480.5 1035.1,479 1043.8,475.2 1060.8,462.2 1082,443.4 1093.5,429.9 1099.5,419 1101.2,412.3 1100.8,406.1 1098.2,400.5 1093.5,395.5 1086,390.2 1079.6,387 1062.3,382.3 1054.5,379 1049.1,375.2 1040.7,366.9 1033.9,363.1 1025,360.4 1017,359.1 1003.9,358.3 995.7,358.7 988.9,360.1 983.6,362.7 979.6,366.3"/>
    <area terrain="woods" points="701,458 708,482 723,505 752,505 778,516 805,510 843,471 893,445 889,416 874,390 847,381 827,367 803,361 779,369 752,363 724,367 696,378 693,411 706,435"/>
    <area terrain="woods" points="953,791 939,820 954,844 1004,868 1061,819 1074,803 1067,777 1057,767 1044,746 1025,729 1014,703 991,710 959,710 946,738 955,767"/>
    <area terrain="woods" points="2,220 11,245 0,263 0,357 4,360 36,354 58,335 71,306 87,287 115,280 138,267 147,241 162,220 189,206 210,187 221,163 235,139 243,113 226,81 206,52 220,14 218,0 0,0 0,217"/>
    <area terrain="woods" points="1611,975 1609,1002 1614,1029 1637,1059 1647,1089 1603,1132 1598,1158 1584,1182 1579,1211 1586,1219 1829,1219 1829,862 1810,851 1797,817 1761,813 1740,832 1705,877 1702,909 1692,930 1655,932 1622,948"/>
    <area terrain="woods" points="1045,108 1040,132 1053,181 1075,197 1094,224 1124,221 1150,199 1172,190 1220,180 1241,158 1231,127 1237,99 1216,79 1202,58 1176,51 1154,51 1132,30 1102,21 1075,32 1055,55 1062,90"/>
    <area terrain="woods" points="394,779 383,814 406,838 441,835 465,845 492,843 517,848 543,847 567,837 602,845 622,818 622,788 605,762 579,755 574,726 555,708 529,698 502,691 475,701 446,699 424,719 415,744 402,757"/>
    <area terrain="woods" points="1136,513 1157,531 1162,562 1189,573 1217,572 1239,542 1265,544 1292,543 1320,526 1306,471 1280,459 1254,457 1230,453 1205,434 1176,423 1136,464 1143,485"/>
    <line terrain="water" width="30" points="1010,0 996.6,66.5 986.1,104.8 978.3,122.3 966.8,142.9 947.2,174.7 935.2,198.9 929,217 924.6,240.4 922.9,257.8 922.3,283.7 922.9,301.2 925.4,328.2 928.2,341.8 933.3,359.9 951.3,409.2 954.8,420.9 958.6,443.1 958.6,460.4 954.3,488.8 945.5,521.5 915.4,603.4 892.1,660.3 885.8,678.5 879.7,705.3 877.3,735.5 878.7,770.2 885.1,828.2 892.3,859.9 910.8,917.5 913.8,937.8 913.7,955.2 910.4,975.4 905.6,993.9 869.1,1093.4 830,1219"/>
    <line terrain="stream" width="5" points="1829,420 1772.3,435.5 1737.8,443.6 1706.2,448.1 1681.2,448.9 1664,447 1647.7,442.9 1626.9,435.7 1559.7,409.9 1541.7,404.4 1529.6,402.1 1510.8,401.3 1492.3,403.5 1472.3,408.2 1434.2,420 1415.8,424.9 1398,428 1378.5,428.8 1364.5,427.5 1345.7,423.4 1269.4,400.7 1246.5,394.7 1229.6,391.7 1210.6,391 1192.3,392.4 1171.8,395.6 1147.2,401.3 1098,414.8 1072.5,420.9 965,440"/>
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
