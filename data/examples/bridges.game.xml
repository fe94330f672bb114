<?xml version="1.0" encoding="UTF-8"?>
<!-- Played by the computer. The notes were added afterwards. -->
<game version="1" scenario="bridges.scenario.xml">
  <note>The computer played both sides of this game, and the notes were added afterwards. There is no suppression and nothing is hidden: watch the ranges, and who gets the first shot.</note>
  <initiative dice="3 1" winner="west"/>

  <turn number="1" side="west"/>
  <move counter="west-8" path="236,642 309.33,654 346,660 420,665 446.5,624"/>
  <move counter="west-2" path="469.61,609.5"/>
  <move counter="west-11" path="309.33,654 383,664 457,661 496,654 570,636 640,620 709,607.5"/>
  <note>A scout car covers 18 inches on a road and only 6 off it.</note>

  <turn number="1" side="east"/>
  <move counter="east-1" path="1359.39,414.46"/>
  <move counter="east-3" path="1347,747"/>
  <move counter="east-10" path="1626,575 1591,585.5 1519,605 1480,610 1436,562"/>
  <move counter="east-2" path="1382.67,602.33"/>
  <move counter="east-11" path="1519,605 1449,610 1382.67,602.33 1314,593 1250,590 1182,600 1135,611"/>

  <turn number="2" side="west"/>
  <move counter="west-11" path="742,602 800,595 842,594 917,600 986,615"/>
  <move counter="west-8" path="496,654 533,645 607,627 652.67,654"/>
  <fire by="west-8" target="east-11" dice="3"/>
  <fire by="west-11" target="east-11" dice="5">
    <condition unit="east-11" status="eliminated"/>
  </fire>
  <note>One die, and a 5 or 6 removes the target. The two cars were alike, but this one came into range on its own turn and so fired first.</note>
  <move counter="west-1" path="469.61,365.7"/>
  <move counter="west-7" path="420.18,950.82"/>
  <move counter="west-4" path="469.61,853.3"/>
  <move counter="west-9" path="370.74,268.18"/>
  <move counter="west-3" path="407.75,888.5"/>
  <move counter="west-2" path="676,613"/>
  <move counter="west-6" path="370.74,609.5"/>
  <move counter="west-5" path="370.74,902.06"/>
  <move counter="west-12" path="420.18,268.18"/>

  <turn number="2" side="east"/>
  <move counter="east-10" path="1480,610 1545,600"/>
  <move counter="east-2" path="1359.39,609.5"/>
  <move counter="east-3" path="1161.66,853.3"/>
  <fire by="east-2" target="west-11" dice="4"/>
  <fire by="east-3" target="west-11" dice="1"/>
  <fire by="east-10" target="west-11" dice="4"/>
  <note>Three shots at one in three all miss, as they will 8 times in 27.</note>
  <move counter="east-12" path="1408.82,902.06"/>
  <move counter="east-8" path="1507.69,658.26"/>
  <move counter="east-9" path="1418,541"/>
  <move counter="east-13" path="1408.82,170.66"/>
  <move counter="east-7" path="1458.26,268.18"/>
  <move counter="east-1" path="1359.39,463.22 1309.96,560.74 1260.53,560.74"/>
  <move counter="east-4" path="1359.39,804.54"/>

  <turn number="3" side="west"/>
  <enter counter="west-10" at="26,680"/>
  <move counter="west-8" path="676,613 742,602 800,595 842,594 868.29,628.13"/>
  <move counter="west-12" path="568.47,268.18"/>
  <fire by="west-8" target="east-12" dice="5">
    <condition unit="east-12" status="eliminated"/>
  </fire>
  <note>The gun outreaches the tank by 12 inches, but has been brought forward to just inside the tank’s 24. A gun belongs at the back.</note>
  <move counter="west-3" path="617.91,853.3"/>
  <move counter="west-9" path="519.04,414.46"/>
  <move counter="west-7" path="586.73,831.25"/>
  <fire by="west-11" target="east-2" dice="5">
    <condition unit="east-2" status="eliminated"/>
  </fire>
  <move counter="west-11" path="947,605"/>
  <fire by="west-12" target="east-7" dice="1"/>
  <move counter="west-6" path="446.5,624 496,654 538.41,712.33"/>
  <move counter="west-2" path="888,597"/>
  <move counter="west-1" path="667.34,268.18"/>
  <move counter="west-4" path="645.75,931.25"/>
  <move counter="west-10" path="41.33,654.67 74.15,658.26 124,644 200,640 236,642"/>

  <turn number="3" side="east"/>
  <move counter="east-13" path="1260.53,170.66"/>
  <move counter="east-4" path="1177.87,751.13"/>
  <move counter="east-3" path="1064.5,669.5"/>
  <move counter="east-1" path="1135,611"/>
  <move counter="east-10" path="1519,605 1449,610 1382.67,602.33 1314,593"/>
  <enter counter="east-5" at="1783,579"/>
  <enter counter="east-6" at="1786.5,755.75"/>
  <fire by="east-1" target="west-8" dice="3"/>
  <fire by="east-3" target="west-8" dice="5">
    <condition unit="west-8" status="eliminated"/>
  </fire>
  <note>Under these rules riflemen kill a tank as easily as a tank kills them. A tank has more range and speed, but is no safer from fire.</note>
  <fire by="east-13" target="west-2" dice="5">
    <condition unit="west-2" status="eliminated"/>
  </fire>
  <move counter="east-5" path="1606.55,707.02"/>
  <move counter="east-8" path="1309.96,658.26"/>
  <move counter="east-6" path="1574,737"/>
  <move counter="east-7" path="1309.96,121.9"/>
  <move counter="east-9" path="1215,593"/>

  <turn number="4" side="west"/>
  <move counter="west-6" path="742.42,758.76"/>
  <move counter="west-7" path="742.42,758.76"/>
  <move counter="west-3" path="766.2,707.02"/>
  <move counter="west-12" path="617.91,219.42"/>
  <move counter="west-4" path="865.29,926.88"/>
  <move counter="west-1" path="876.29,268.13"/>
  <fire by="west-6" target="east-3" dice="1"/>
  <fire by="west-7" target="east-3" dice="4">
    <condition unit="east-3" status="eliminated"/>
  </fire>
  <note>Machine guns alone hit on a 4. Ostland’s riflemen would have missed with this die.</note>
  <move counter="west-11" path="963.93,658.26"/>
  <move counter="west-10" path="309.33,654 383,664 457,661 496,654 533,645"/>
  <fire by="west-11" target="east-4" dice="4"/>
  <fire by="west-12" target="east-8" dice="3"/>
  <move counter="west-9" path="617.91,365.7 676,373 727,315"/>
  <move counter="west-5" path="570,945"/>

  <turn number="4" side="east"/>
  <move counter="east-1" path="1088,622 1028,644.5 963.93,658.26"/>
  <move counter="east-8" path="1112.23,707.02"/>
  <move counter="east-7" path="1260.53,170.66 1161.66,219.42 1130.54,202.37"/>
  <move counter="east-9" path="1069,714"/>
  <melee attacker="east-1" defender="west-11" dice="4 3">
    <condition unit="west-11" status="eliminated"/>
  </melee>
  <note>In melee each side rolls against its own power. The riflemen need a 3 and get a 4; the car needs a 4 and gets a 3.</note>
  <move counter="east-13" path="1230,310"/>
  <move counter="east-4" path="1112.23,560.74"/>
  <fire by="east-7" target="west-1" dice="4">
    <condition unit="west-1" status="eliminated"/>
  </fire>
  <fire by="east-13" target="west-9" dice="3"/>
  <move counter="east-10" path="1250,770"/>
  <fire by="east-10" target="west-4" dice="4"/>
  <move counter="east-6" path="1359.39,707.02"/>
  <move counter="east-5" path="1383.5,742.5"/>

  <turn number="5" side="west"/>
  <move counter="west-6" path="888,597"/>
  <move counter="west-7" path="868.29,628.13"/>
  <move counter="west-5" path="783,950"/>
  <fire by="west-6" target="east-1" dice="4">
    <condition unit="east-1" status="eliminated"/>
  </fire>
  <move counter="west-4" path="884,956 944,949 985,965"/>
  <move counter="west-3" path="868.29,628.13"/>
  <move counter="west-9" path="780,270 816,254 853,246 895,241 925,183.75"/>
  <move counter="west-12" path="716.77,219.42"/>
  <move counter="west-10" path="570,636 640,620 676,613 716.77,560.74"/>
  <fire by="west-4" target="east-10" dice="3"/>
  <fire by="west-7" target="east-8" dice="4">
    <condition unit="east-8" status="eliminated"/>
  </fire>
  <fire by="west-9" target="east-13" dice="2"/>
  <fire by="west-10" target="east-13" dice="6">
    <condition unit="east-13" status="eliminated"/>
  </fire>
  <fire by="west-3" target="east-9" dice="3"/>
  <fire by="west-12" target="east-4" dice="6">
    <condition unit="east-4" status="eliminated"/>
  </fire>
  <note>Four units fall in one turn. Westmark has brought machine guns, a tank and a gun to bear on the town at once.</note>

  <turn number="5" side="east"/>
  <move counter="east-7" path="973.71,211.88"/>
  <move counter="east-5" path="1211.09,755.78"/>
  <fire by="east-7" target="west-9" dice="3"/>
  <move counter="east-9" path="986,615"/>
  <move counter="east-6" path="1230,707.5"/>
  <fire by="east-5" target="west-4" dice="5">
    <condition unit="west-4" status="eliminated"/>
  </fire>
  <move counter="east-10" path="1211.09,755.78 1112.23,804.54 1084,786 1075,750"/>
  <fire by="east-9" target="west-6" dice="6">
    <condition unit="west-6" status="eliminated"/>
  </fire>

  <turn number="6" side="west"/>
  <move counter="west-10" path="709,607.5 742,602 800,595 842,594 917,600"/>
  <move counter="west-12" path="853,246"/>
  <move counter="west-3" path="888,597 917,600 970.37,611.6"/>
  <melee attacker="west-3" defender="east-9" dice="1 4 1 6">
    <condition unit="west-3" status="eliminated"/>
  </melee>
  <note>Both fail with the first pair of dice, so they roll again. The anti-tank team needs a 5, and beats the odds.</note>
  <fire by="west-7" target="east-9" dice="1"/>
  <move counter="west-5" path="817.5,953 884,956 914,955 962.71,926.88"/>
  <fire by="west-10" target="east-9" dice="4"/>
  <move counter="west-9" path="895,241 955,241 965.06,225.34"/>
  <melee attacker="west-9" defender="east-7" dice="4 5">
    <condition unit="west-9" status="eliminated"/>
    <condition unit="east-7" status="eliminated"/>
  </melee>
  <note>Both succeed, and both are removed. It is a dear exchange for a tank, but it leaves the mill bridge to the gun behind it.</note>
  <fire by="west-5" target="east-5" dice="4"/>
  <move counter="west-7" path="888,597 947,605 965.71,571.88"/>

  <turn number="6" side="east"/>
  <move counter="east-10" path="1069,714 1064.5,669.5 1060,625 986,615 947,605 957.84,585.81"/>
  <move counter="east-6" path="1158.5,627.5"/>
  <melee attacker="east-10" defender="west-7" dice="3 1">
    <condition unit="west-7" status="eliminated"/>
  </melee>
  <fire by="east-6" target="west-10" dice="4"/>
  <fire by="east-9" target="west-10" dice="3"/>
  <fire by="east-5" target="west-5" dice="4"/>
  <end winner="west">
    <score side="west" points="33" objectives="mill railway"/>
    <score side="east" points="23"/>
  </end>
  <note>Both armies have a unit at the town bridge, so it scores for neither. Losses are nearly even, at 21 points to 23. The two outer bridges, each held by one unit, win the battle.</note>
</game>
