<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented action on a table of 150 by 120 cm. -->
<scenario version="2" title="Vaumarin Ridge" place="The bocage, Normandy" date="2 August 1944" rules="suppression" turns="10" first="gb">
  <briefing>From Vaumarin Ridge the Germans can see every lorry on the road south. A rearguard has had one night to dig in there. Two British platoons, with a tank and the guns of a field regiment behind them, are to clear it before the armour comes through at noon.

The valley offers three ways up: the lane by the Bois du Loup, which is long but screened; the road, which is quick and watched; and the track past the marsh to the manor.</briefing>
  <victory-conditions>The ridge is won on its two heights. To hold a place, a side must be the only one with an unrouted unit in its circle when the game ends.</victory-conditions>
  <map width="1500" height="1200" metres-per-cm="10">
    <area terrain="hill" height="10" points="145,266.5 161,295 165.2,305.5 169.9,324.2 178.8,373.9 183.2,390.4 188,403.4 195.2,416.5 202.7,426.1 211.3,434.6 223,442.9 231.6,447.3 243,451.5 257.4,454.8 269.6,456.2 296.9,455.8 346.4,451.5 364.1,451.8 381.6,453.4 408.2,458.2 476.9,474.9 492.3,477.3 507.1,478.2 525.7,476.5 544.2,471.7 565,463.1 608.9,440.8 629.1,431.6 646.7,425.6 666.5,421.2 684.6,418.9 705.2,417.6 725.9,417.5 744,418.5 774.8,422.8 856.4,437.9 877.5,440.2 895.7,440.1 911.7,437.3 924.5,433 942.4,424.7 972.8,408.4 996.4,398.7 1020,392.4 1042,389.7 1053.6,389.9 1064.7,391.4 1077.4,394.5 1089.6,398.8 1109.3,408.7 1151.4,434.2 1167.8,442.2 1179.6,446.7 1193.9,450.7 1205.7,452.6 1217.5,452.8 1229.2,451.2 1240.8,447.7 1252,442.6 1262.5,436 1272.5,428 1292.2,407.3 1326.2,365.3 1335.3,355.8 1343.4,349 1352.4,343.4 1362.1,338.6 1386.4,329.5 1395.5,325.3 1408.9,317.3 1419.7,309 1428.6,299.1 1435.3,287.5 1439.7,274.3 1441.3,260.9 1440.8,253 1439.3,245.4 1436.6,237.9 1433,230.8 1427.1,222 1422,216.1 1409.8,206 1397.1,199 1380.7,192.8 1364.9,188.5 1323,178.9 1307.9,174.2 1299,170.5 1288.2,164.2 1277.5,156.7 1234.3,122.2 1213.2,106.7 1198.8,98.3 1181.7,91.4 1161.4,86.7 1138.5,84.5 1111.8,84.7 1054.3,87.1 1023.2,86 984.6,80.8 813,53.5 786,50.6 763.5,49.7 741,51 724.7,54 698.6,61.2 633.2,82.1 615.3,86.4 601.3,88.4 583.1,88.1 564.4,85.5 540.8,79.9 505.9,69.6 482.3,64.7 463.6,63.5 447.8,64.8 430.1,69.7 415,77 394.4,90.6 345,127.1 333,134.3 320.6,139.9 308.8,142.3 292.7,143.2 239.7,140.8 217.2,140.9 202.5,142.5 187.7,146.2 171.8,153.5 163.5,159 157.8,163.8 148.2,175.2 144.3,181.8 140,191.5 136.9,201.6 135,211.8 134.5,230 135.7,240.2 137.9,249.6 141,258.4"/>
    <area terrain="hill" height="20" points="264.5,285.5 273.5,295.8 283.4,303.9 295.7,312 321.6,326.7 339.9,339.3 354.1,350.9 386.7,380.5 407.7,395.7 421.5,402.3 435.9,406.3 451.1,407.5 463.6,406.3 473.3,403.8 480.5,401.1 496.5,392.1 511.3,381.9 541.9,357.3 560.4,345.1 581.8,334.6 624.8,317 645.3,307.5 667.5,294.8 687.1,281.2 697.9,272.1 706,264 711.8,256.5 715.8,249.6 720.8,237.7 723.1,228.8 723.8,219.3 722.9,209.3 720.4,198.7 716.3,188.2 710.6,179 705.4,173 697.2,166.3 687.6,161.1 675.2,156.5 665.2,154.5 649.9,154.2 631.3,157.3 612.1,162.6 567.2,177.7 550.2,181.7 539.3,182.9 526.8,182.3 510.7,179.7 460.6,167 439.6,163 423.6,162 404.8,163.7 381.6,169.7 355.1,180.4 311.3,203.7 295,213.9 281.2,224.1 274.3,231 268.3,238.9 263.2,247.7 259.3,257 258,266.1 258.8,272.8 260.9,279.2"/>
    <area terrain="hill" height="30" points="379.5,286.5 388.2,297.1 398.6,304.2 423.5,312.9 450.8,327 462.3,329.1 471.6,328 483.3,323.2 502.3,311.7 525,295 537.2,284.2 545.8,273.6 549.8,265.9 552,255.9 551,246.6 546.5,236.8 538.5,229.1 527.2,223.6 515.3,221.2 508.1,221.3 500.8,222.6 481.4,229.3 467.2,232.5 434.2,234.9 412.1,237.9 402.8,240.9 394.3,245.4 386.6,251.4 379.9,258.8 375.9,266.5 375,272.3 376.4,280.4"/>
    <area terrain="hill" height="20" points="967.5,216.5 983.4,246.1 992.5,260.9 1006,278.8 1016.3,288.5 1041.8,307 1094.1,339.4 1117.4,351.1 1125.6,354.1 1135.1,356.4 1144.5,357.3 1151.6,356.9 1161.2,355.2 1170.9,352.1 1182.6,347 1191.5,342.1 1215.9,325 1231.6,316.2 1249.6,309.4 1271.8,304 1278,301.8 1285,297 1289.3,292.1 1293.6,283.9 1296.3,274.3 1296.2,262.8 1292.5,251.8 1282.1,237.6 1268.1,223.8 1246.7,208.8 1223.7,195.8 1204.2,188 1186.2,183.7 1167.5,181.9 1129.4,182.7 1110.6,181.9 1087.9,176.8 1053.4,165.4 1036.8,160.9 1019,158.4 1007.1,159 997.1,161.7 988.1,166 978.2,173.8 971.5,182 966.6,190.9 964.2,199.6 964.6,208.2"/>
    <area terrain="hill" height="10" points="841,1099 824.1,1113.5 810.7,1126.9 801,1139.2 795.7,1148.5 791.5,1160.4 790.1,1170.1 790.2,1177.5 793,1200 1302,1200 1319.4,1187.6 1332.1,1177 1339.2,1169.1 1346.6,1158.4 1355.4,1142.8 1361.3,1128.3 1366,1110.4 1367.2,1097.5 1366,1084.8 1363.4,1074.9 1358.1,1063.2 1352.4,1054.8 1345.3,1047.2 1337,1040.5 1323.2,1032.2 1311.3,1026.9 1299,1023 1256.8,1013.4 1242.5,1009.1 1220.4,1000.6 1160.6,975.2 1146.3,970.1 1131.8,966 1110.4,962.7 1078.8,959.6 1028.2,955.5 999.6,954.4 979,955.5 962.9,959.3 947.7,966.4 939.5,971.9 931.8,978.2 921.6,989.2 911.3,1004.1 902.7,1019.4 888.6,1048.8 878.8,1064.1 863.2,1080.2"/>
    <area terrain="hill" height="20" points="968,1109 971.8,1121.8 978.7,1133.2 988.5,1143.2 1005.2,1156.9 1019.1,1166.6 1031.9,1173 1045.7,1177.1 1060.2,1178.8 1069.9,1178.1 1079.5,1176 1114.4,1162.2 1134.4,1156.3 1150.7,1155 1170.5,1156.8 1183.1,1157 1195.8,1155.6 1208.4,1152.5 1219.1,1146.8 1227.5,1138.1 1233.5,1126.5 1235.6,1119.2 1236.5,1112.3 1235.7,1103.4 1233.6,1097.1 1223.8,1081.6 1216.5,1072.9 1208.5,1065 1199.7,1058.1 1192.2,1053.4 1182.2,1048.6 1169.5,1044.2 1125.6,1032.6 1092.5,1019.3 1077.7,1015.7 1065,1014.4 1055.2,1015.2 1046.2,1018 1037.8,1023 1032,1028 995.7,1066.9 973.1,1086.5 970,1091.3 968.1,1096.6 967.5,1102.5"/>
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
    <area terrain="orchard" points="822,505 915,520 975,480 968,416 943,430 909,444 869,445 836,441"/>
    <area terrain="orchard" points="1050,590 1170,580 1150,520 1150,455 1040,470"/>
    <area terrain="orchard" points="535,990 655,1010 690,895 545,880"/>
    <area terrain="rough" points="1060,1067 1074,1087 1125,1103 1149,1087 1157,1065 1171,1047 1143,1037 1116,1036 1091,1046 1064,1038 1031,1047"/>
    <area terrain="rough" points="333,415 310,436 330,450 358,452 385,448 411,442 433,423 458,417 487,413 513,400 515,375 489,377 436,371 409,373 381,363 354,371 334,390"/>
    <area terrain="rough" points="585,217 584,245 603,266 625,282 650,266 680,266 688,243 675,218 660,199 634,194 608,180 583,193"/>
    <area terrain="marsh" points="855.5,728.5 857,735.4 859.1,740.6 870.4,757.6 877.8,775.5 882.2,781.5 888.4,785.5 907.3,791.2 921,797 931.5,803.4 948.1,816.7 957.8,820.7 964.5,821.3 973.2,820.2 988.7,816.9 1000.5,813.2 1011.6,806.9 1029.2,791.6 1038,787.5 1050.3,786.4 1079.8,788 1086,785.3 1088.2,782.3 1089.1,779.6 1089.2,768.1 1086.6,756.5 1082.4,746.9 1076.1,738.8 1069.3,733.5 1051.6,724.5 1032.9,712.5 1023.9,708.4 1016,706 1007.7,704.9 1000.7,705 984.1,708.4 977.8,709 963.4,707.4 952.5,704.3 934.6,697.3 901.9,681.5 894.6,679.9 889.4,680 882.6,681.7 876.3,685.2 869.5,690.9 864.9,696.5 860.2,704.7 856.9,713.1 855.4,721.1"/>
    <area terrain="woods" points="9,512 0,529 0,641 3,643 35,630 54,641 77,664 131,679 160,670 175,643 199,626 201,597 178,570 180,521 196,451 167,434 126,437 77,418 60,395 45,360 0,373 0,500"/>
    <area terrain="woods" points="243,862 229,891 252,928 271,947 292,960 293,987 305,1018 332,1023 359,1025 387,1032 412,1019 457,989 453,933 473,915 488,889 490,858 482,825 447,819 414,825 368,806 344,815 318,812 274,834 252,843"/>
    <area terrain="woods" points="1264,572 1280,595 1284,619 1300,633 1322,638 1346,650 1371,643 1398,648 1421,675 1448,680 1499,649 1497,625 1498,605 1500,603 1500,505 1477,494 1449,499 1423,491 1397,498 1371,522 1345,523 1320,508 1254,507 1240,544"/>
    <area terrain="woods" points="1034,98 1091,108 1152,100 1192,141 1219,141 1245,145 1271,162 1299,163 1326,157 1355,155 1374,131 1379,94 1389,79 1414,69 1433,47 1442,16 1438,0 1093,0 1057,28 1044,42 1021,39 1012,77"/>
    <area terrain="woods" points="22,187 36,178 64,197 102,211 126,194 157,145 164,109 185,88 218,94 246,89 267,72 295,64 317,46 325,17 318,0 247,0 224,10 208,0 6,0 0,3 0,187"/>
    <area terrain="woods" points="1378,914 1421,984 1409,1019 1413,1051 1469,1078 1493,1057 1500,1048 1500,842 1489,830 1472,818 1415,814 1397,839 1377,858 1363,887"/>
    <line terrain="stream" width="6" points="0,700 44.2,714.3 73.2,722.6 96.6,727.2 117.7,728.9 134,727.8 149.8,724.7 205.1,708.2 224.5,703.5 241.7,701.3 260,702.1 272.4,704.4 287.7,709.1 361.4,738.2 397,749.5 433.7,758.5 462.5,764.2 487.1,767.7 511.2,769.2 528.8,768.2 546.9,765.1 570,759 623.1,742.6 640.8,738.4 653.6,736.6 670.3,736.1 685.5,737.7 705,741.7 759.4,755.6 775.6,758.2 790.2,758.9 807.5,757.5 825,754.1 879.9,738.7 897.8,734.4 912.5,732 925.5,731.3 942.4,732.7 957.9,736.4 977.6,743.1 1018.5,759.1 1041.4,766 1062.2,769.2 1083.4,769.2 1105,767 1126.3,763.1 1170.9,752.4 1200,744.4 1232,732.7 1301.7,701.1 1319.7,695.1 1337.5,691.4 1360.7,690 1393.9,692.3 1425.5,696.8 1500,710"/>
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
    <briefing>Hold the ridge until noon. The British will shell whatever they can see, so let them waste their rounds on the four empty positions, and hold your fire until it will pin someone. The Pak has so few rounds that it may fire only within 40 cm.

A ranging round close by means that worse is coming. Stone walls and trenches will see you through it; a hedge may not. The reserve at the back of the village is all that you have for a counter-attack.</briefing>
    <setup-zone points="0,0 1500,0 1500,640 0,640"/>
    <formation id="de-zug" name="1. Zug" command-dice="3"/>
    <formation id="de-heavy" name="Schwere Gruppe" command-dice="3"/>
    <hip id="de-h1" number="1" at="885,292">
      <unit id="de-hq" name="Zugtrupp" type="leader" quality="4" rating="1" rank="2" formation="de-zug"/>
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
      <unit id="de-pak" name="Pak" type="field-gun" quality="3" formation="de-heavy">
        <stats range="40cm"/>
      </unit>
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
