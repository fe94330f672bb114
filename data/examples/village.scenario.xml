<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented action on a table of 180 by 120 cm. -->
<scenario version="1" title="The Race for Morvelange" place="Lorraine, France" date="19 September 1944" rules="command-dice" turns="3">
  <briefing>The fog lifts at nine. Each side has been told that Morvelange is empty, and each has sent two platoons to secure its crossroads. Whoever reaches the stone houses first will be hard to shift, but a squad that spends its command die on running has little left to fight with.

Four can play, with a platoon each, or two with a side each. Every platoon rolls its own command dice and gives at most one to a squad.</briefing>
  <special-rules>With four players, partners may confer before the command dice are rolled. After that they may talk only while their platoon HQs are within 20 cm of each other.</special-rules>
  <victory-conditions per-objective-value="5">The crossroads is worth both farms together. To hold a place, a side must be the only one with an unrouted unit in its circle when the game ends. Every unit is worth 2 points.</victory-conditions>
  <map width="1800" height="1200" metres-per-cm="10">
    <area terrain="hill" height="10" points="371.5,125.5 370.1,149.3 370.8,160.7 372.4,171.9 375.5,182.6 378.9,190.9 383.2,199 387.7,205.2 403.4,220.9 429.4,240.8 446.2,255.4 462.5,271.8 489.7,302.1 505.3,316.6 514.5,323.5 523.4,328.5 534.8,332.6 544.3,334.3 551.5,334.5 561.2,333.5 570.9,331.1 580.5,327.3 599.3,316 637.8,289.2 650,283.2 660,280 670.4,278.2 681.4,277.9 724.9,282.9 745.1,283.6 754.9,282.3 764.5,280 780.3,273.2 790.1,266.2 796.9,259.4 805.6,247.3 812.9,234.5 818.7,221.2 824.7,203.2 830,183 832.2,169.5 832.4,151.5 830.3,138.3 825,126.6 818.1,118.1 809.6,110.6 800.5,104 767.8,86.3 750.1,74.4 738.7,63.6 712.6,33.4 701,22.2 691.3,14.2 678.3,6.6 659,0 643,0 620.9,8.5 604.1,17.8 579.8,34.9 565.1,44.1 552.9,50.4 542.6,53.6 534.2,54.9 523.3,54.9 505,53.1 478,49.1 463.2,48.3 443.7,49.6 427.7,54.3 417.1,59.8 407.2,67 396.4,76.9 388.4,86.1 381.5,96.1 377.2,104.7 373.3,116"/>
    <area terrain="hill" height="20" points="511,167.5 517.4,184.9 524.5,200.4 530.9,208.1 537.9,213.9 553.8,223.4 578.6,233.9 597,238.8 609.5,239.7 620,238 633.6,232.4 646,224.8 659,213.7 668.6,207.1 676.7,203 693.2,196.8 700.9,192.4 709.7,184.9 717.3,175.6 720.9,167.4 721.7,158.8 720.6,152 718,145 713,136.2 708.5,130.5 701.6,124.1 695.7,120.2 680.4,113.6 666.7,110.1 650.3,108.2 631.8,107.8 602.7,109 566.2,106.9 551.8,108.8 540.2,112.4 530,117.9 521.6,125.4 515,135 510.2,147.5 509.2,157.7"/>
    <area terrain="hill" height="10" points="1001,1009 1000.8,1028.2 1002,1048 1003.9,1060.3 1007,1072.2 1012.5,1086 1017.3,1094.6 1024.9,1104 1034.3,1112.1 1045.8,1118.8 1061.2,1123.9 1080.8,1127.3 1116.2,1130.8 1130.2,1133.7 1138.8,1136.5 1147.5,1141 1158.6,1149.3 1185.9,1174.5 1197.6,1184.1 1207.1,1190.4 1224,1200 1256,1200 1265.1,1198.2 1273,1193.8 1288.2,1182 1315.5,1158.2 1330.7,1146.6 1350.1,1134.2 1393.1,1111.6 1405.1,1103.3 1413.5,1095.3 1421.8,1085 1427.5,1075.5 1433.2,1063.2 1437.8,1050.3 1442,1034.5 1444.5,1020.3 1446,1005.6 1446.5,990.4 1445.6,980.3 1443.6,970.5 1437.4,953.7 1432.1,945.1 1427.2,939.5 1421.6,934.6 1415.2,930.4 1402.5,924.9 1386,921 1370,919 1329.3,916.4 1315.1,913.9 1306.6,911.2 1299.8,907.8 1294.5,903.8 1281.5,892.9 1259.1,872.4 1241.3,859.7 1232,854.5 1222.5,850.6 1212.9,848.5 1203.2,848.1 1195.9,849 1188.4,850.9 1171.1,859.2 1157.8,867.9 1129.4,889.9 1109.9,903.4 1090.3,915 1051.4,935 1033,947 1020.4,959.2 1010.5,974 1006.7,982.2 1003.9,990.8"/>
    <area terrain="hill" height="20" points="1124,1028 1130.2,1038.7 1136,1046.5 1144.3,1055.3 1153.7,1063 1165.7,1071.1 1178.3,1078 1189.2,1082.2 1198,1084 1208.9,1084.1 1224.4,1081.4 1235.8,1080.4 1269.8,1081.3 1282.3,1079.8 1292.5,1077.5 1301.6,1073.8 1308.2,1068.1 1312.6,1060.5 1314.2,1053.6 1314.8,1031.2 1312,1012 1306.9,998.9 1298.5,987.1 1291.7,980.8 1284.6,975.9 1265.5,965.9 1240.3,955.9 1221,951.5 1208.2,951.6 1197.8,954.7 1179.1,967.2 1152.6,989 1127.5,1004.4 1122.6,1010.4 1121.1,1015.7 1121.6,1021.5"/>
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
    <area terrain="marsh" points="1055,302.5 1053.8,317.5 1054.4,324.6 1056.5,333.2 1062.2,345.9 1072.8,360.2 1076.3,366.3 1079.2,374.5 1082.8,391.8 1088.5,402.4 1093.3,407.8 1098.6,412 1104.5,414.8 1109.2,416.1 1116,416.5 1122.7,415.7 1128.8,413.8 1134.2,410.7 1140.1,405.3 1145.3,397.8 1148,391.1 1149.2,382.6 1149.1,367.1 1147.3,352 1143,333 1139.4,325.2 1134.9,320.3 1128.9,316.5 1106.2,308.5 1072.9,294.4 1066.5,293.3 1061.4,293.9 1058.8,295.3 1056.8,297.6"/>
    <area terrain="marsh" points="666.5,832 672.2,845.2 673.8,852.1 675.5,866.5 680.7,882 694.5,907.7 699.3,914 706,920.5 711.1,923.9 716.5,926 725.8,927.9 731.2,927.7 734,926.5 757.2,907.6 761.8,900.3 764.3,891.8 764.4,882.8 762.6,876.1 758,868.6 743.8,853.5 739.9,847.6 731,830 726.2,823.8 720.7,818.5 711.3,813 701.7,810.3 689.6,809.6 679.3,811.2 670.9,814.2 665.3,818.7 664,822.1 663.9,824.6"/>
    <area terrain="woods" points="93,183 81,208 60,236 59,264 86,287 105,338 134,347 177,368 199,360 226,369 264,387 289,373 302,340 309,311 305,279 307,256 342,241 367,217 358,160 347,134 319,119 302,101 281,85 250,95 226,94 203,71 174,64 144,61 111,67 105,107 115,143 108,161"/>
    <area terrain="woods" points="1476,930 1487,955 1473,981 1480,1006 1494,1029 1489,1057 1499,1083 1517,1104 1535,1133 1565,1136 1598,1109 1622,1095 1642,1099 1662,1093 1699,1098 1734,1089 1737,1056 1732,1023 1739,999 1729,948 1738,921 1712,879 1709,845 1692,817 1660,815 1631,817 1604,833 1588,861 1563,855 1525,839 1498,848 1473,868 1463,898"/>
    <area terrain="woods" points="1387,112 1398,166 1447,192 1464,207 1486,216 1509,229 1534,260 1565,272 1591,245 1629,197 1641,173 1666,166 1706,168 1730,148 1731,118 1739,90 1738,62 1722,37 1705,0 1669,0 1646,4 1643,0 1501,0 1495,13 1475,32 1446,24 1418,25 1392,35 1360,53 1363,88"/>
    <area terrain="woods" points="87,1063 90,1089 79,1114 78,1141 85,1167 87,1200 372,1200 390,1182 393,1154 407,1135 428,1115 427,1089 414,1066 417,1005 397,982 370,969 342,961 311,976 282,998 259,989 234,963 207,950 178,944 148,941 124,963 117,1001 89,1037"/>
    <area terrain="woods" points="517,691 494,714 504,742 531,757 561,745 584,758 608,748 635,747 656,730 679,706 616,653 600,623 571,630 544,627 521,641 514,666"/>
    <area terrain="woods" points="1153,518 1160,537 1166,571 1195,576 1248,564 1274,566 1289,548 1315,534 1322,502 1298,483 1266,484 1249,465 1226,452 1199,448 1174,460 1144,465 1153,497"/>
    <line terrain="stream" width="5" points="1060,0 1045,64.6 1042,84.9 1041.2,99.8 1042.4,113.8 1046.2,129.1 1053.7,148.2 1065.3,171.5 1071.5,185.9 1075.8,198 1078.1,209.9 1078.4,221.6 1076.4,235.1 1073.4,246.6 1065.5,269 1062,285.5 1061.4,300 1063.5,314.5 1068.5,330.5 1075.8,345.9 1085.9,361.9 1098,376.9 1112,391 1126.4,402.7 1142.8,413.2 1158.9,420.7 1172,425 1185.1,428 1195.6,429.3 1207.4,429.4 1221.5,428.2 1236.3,425.9 1281.4,415.1 1316.1,404.5 1340.8,395.1 1361.9,385 1434,347 1456.8,337.6 1478.1,331.4 1495.5,329 1517,328.8 1540.9,331.1 1607.4,340 1624,340.5 1642.5,339 1668.5,334.1 1698.3,326.1 1730,315.4 1800,290"/>
    <line terrain="stream" width="5" points="0,900 56,881.8 91.5,871.5 123.7,864.4 148.9,861.1 164.4,860.9 183.4,862.7 254.7,875.2 280.3,878.8 305.6,880 323.7,878.4 343.2,873.8 364.6,865.9 387.4,854.9 435.4,830.3 459.2,819.5 486.2,810.2 520.9,800.6 559.3,792.8 576.4,790.8 592.6,790 604.4,790.5 617,792.4 630.2,795.6 641.1,799.3 655.3,805.8 670.1,814.8 685,826.3 696.6,837.5 706.7,849.8 715.3,863.1 721.3,875.8 726.7,891.3 732.7,917.6 733.6,927.9 733.4,938.2 730.2,959.1 722,990.2 718.6,1006.9 716.3,1029.4 716.8,1047.4 721.4,1071.8 729.6,1104.8 760,1200"/>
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

Your platoons roll four dice each, so only one unit in each goes without. The enemy’s squads have more machine guns than yours. Do not trade shots with them across the fields: get into the houses and use grenades.</briefing>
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

1. Zug rolls five dice, but 2. Zug only four, so one of its units will lag every round. Let it be one that already has a field of fire. Your machine guns outreach their rifles, so catch them in the open if you can.</briefing>
    <setup-zone points="1500,0 1800,0 1800,1200 1500,1200"/>
    <player id="de-north" name="Player 3"/>
    <player id="de-south" name="Player 4"/>
    <formation id="de-first" name="1. Zug" command-dice="5" player="de-north"/>
    <formation id="de-second" name="2. Zug" command-dice="4" player="de-south"/>
    <unit id="de-1hq" name="1. Zugtrupp" type="leader" quality="4" rating="1" rank="2" formation="de-first" at="1590,600"/>
    <unit id="de-11" name="Anton" type="rifle" quality="5" at="1530,550" formation="de-first" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="de-12" name="Berta" type="rifle" quality="5" at="1540,440" formation="de-first" figures="10">
      <weapon type="machine-gun"/>
    </unit>
    <unit id="de-1s" name="MG Nord" type="machine-gun" quality="4" formation="de-first" at="1610,500"/>
    <hip id="de-h1" number="1" player="de-north" at="1540,190">
      <unit id="de-13" name="Cäsar" type="rifle" quality="5" formation="de-first" figures="10">
        <weapon type="grenades"/>
      </unit>
    </hip>
    <unit id="de-2hq" name="2. Zugtrupp" type="leader" quality="4" rating="2" rank="2" formation="de-second" at="1580,740"/>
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
