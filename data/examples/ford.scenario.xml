<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented action on a table of 90 by 60 cm. -->
<scenario version="1" title="Exercise at Withy Ford" place="Wiltshire, England" date="March 1944" rules="suppression" turns="5" first="gb">
  <briefing>Two platoons that will soon be in France meet on a training ground. The British are to force the brook, and the Americans to stop them. The ammunition is blank, but the umpires’ word is final.

This is a first lesson in command points, cover, suppression and rallying. Each turn, roll for points and spend one on each order. Any that you keep will pay for shots at the enemy as he moves. Fire seldom removes a squad: it pins it, then routs it, unless a leader is near to rally it.</briefing>
  <victory-conditions>The exercise is about the ford, but the farm and the orchard command it. To hold a place, a side must be the only one with an unrouted unit in its circle when the game ends. Every unit is worth 2 points.</victory-conditions>
  <map width="900" height="600" metres-per-cm="10">
    <area terrain="hill" height="10" points="555,50.5 550.3,59.4 547.4,68.8 546.1,78.4 546.2,85.9 547.9,96 551.2,105.2 556.1,113.6 560.8,119.4 574.4,131.1 589.2,140.3 658.2,172.8 680.5,181.4 690.9,183.9 700.2,184.8 746.3,185.6 780.6,183.9 803,180 817,174.6 828.4,166.1 837.5,154.5 842,145.7 844.4,139 846.3,130 846.7,123.1 845,105.3 842.6,93.6 836.8,74 829,43.2 821.8,26.2 812.9,11.3 806.4,3.9 798,0 642,0 604.3,20.7 572.5,32.8 562.4,40.9"/>
    <area terrain="hill" height="20" points="646.5,78 644.9,85.7 645.6,92.9 648.7,99.5 654,105.5 667.1,115.6 678.8,122.2 688.4,125.6 701.4,127.7 717.9,128.5 736.6,127.9 749.1,125.8 759.1,122.1 766.5,117 773.9,107.8 778.6,98.8 780.7,90.1 780.5,81.2 778.3,71.8 774.1,62.3 768.8,55.4 761.6,49.5 751,43.9 739.7,40.3 730,38.7 718.1,38.8 706.6,41.2 681,53 661.4,59.9 655.5,63.8 651.9,67.7"/>
    <area terrain="hill" height="10" points="196.5,593 199.4,583.4 201.7,561.5 203.9,550.6 218.2,505.3 220.2,495.3 221,486.1 219.7,472.9 215.4,461.7 208,450.1 199.8,442 191.7,436.1 178.2,428.1 144.8,412.2 115.7,401.6 104,398.9 96.5,398 88.9,398.2 80,399.5 62.3,404.3 45.5,410.3 0,429 0,600 193,600"/>
    <area terrain="field" points="160,94 172,73 171,24 24,24 22,126 164,137"/>
    <area terrain="field" points="127,228 175,236 174,145 22,134 19,246 122,259"/>
    <area terrain="field" points="385,289 392,229 289,219 275,222 266,217 189,209 189,281 333,290"/>
    <area terrain="field" points="139,315 24,295 24,382 139,401"/>
    <area terrain="field" points="147,316 147,402 285,425 271,338"/>
    <area terrain="field" points="396,494 369,491 352,482 249,455 249,586 406,586"/>
    <area terrain="field" points="793,194 679,199 679,266 723,276 714,311 783,318"/>
    <area terrain="field" points="886,189 801,193 791,319 886,331"/>
    <area terrain="field" points="779,424 813,410 844,422 886,426 886,369 668,344 645,446 773,438"/>
    <area terrain="field" points="697,583 679,558 679,525 690,516 686,465 550,483 578,586 695,586"/>
    <area terrain="orchard" points="490,390 505,438 570,432 612,385 625,328 520,335"/>
    <area terrain="rough" points="477,115 455,138 467,163 503,195 525,201 550,184 533,157 537,132 530,106 506,94 483,97"/>
    <area terrain="marsh" points="439,536.5 427.5,559 425.3,568.4 426.1,575 427.8,580.2 439,600 560,600 533.2,560.8 512.4,535.1 500.4,514.9 496.8,511 492.7,508.2 486.4,506.2 481,506 472.1,507.5 464,510.6 456.8,515.3 450.5,521.3 444.1,528.8"/>
    <area terrain="woods" points="170,124 195,144 223,151 231,180 276,215 331,202 354,184 348,153 356,106 371,69 346,50 314,46 263,47 236,43 217,63 185,66 167,93"/>
    <area terrain="woods" points="686,527 686,557 718,600 900,600 900,456 892,448 869,431 842,429 813,417 786,426 769,462 752,481 734,492 716,507"/>
    <line terrain="stream" width="7" points="400,0 410,18.8 416.7,33.5 423.8,52.5 426.2,63.4 426.9,75.5 426.1,88.8 419.3,127.6 417.9,140.4 417.7,151.1 418.9,159.9 426.6,178.5 446.2,213.1 454.8,231.6 463.7,260 468.1,285 468.5,300.5 465.7,318.2 460.7,334.6 448.1,368.8 444,385 442.7,402.5 445.6,420.7 450,435.7 454.9,448.1 461.8,462 469.1,473.8 483.7,491 518.1,526.2 523.9,533.3 529.1,541.5 534.4,552.8 539.9,569.2 542.8,582 545,600"/>
    <line terrain="track" points="280,320 289,378 300,410 319,438 343,463 370,480 399,483 465,470 545,464 580,455 606,438 625,414 640,390 651,347 655,312"/>
    <line terrain="road" points="0,270 93,279 130,285 167,293 244,313 280,320 324,322 365,321 400,318 470,308 531,301 565,299 600,300 634,306 703,327 740,335 810,343 900,350"/>
    <line terrain="hedge" points="300,302 395,300 402,235"/>
    <line terrain="hedge" points="385,345 392,420 372,455"/>
    <line terrain="hedge" points="26,291 143,311"/>
    <line terrain="hedge" points="713,314 786,323"/>
    <line terrain="hedge" points="786,323 874,333"/>
    <line terrain="wall" points="556,285 554,222 660,216"/>
    <area terrain="building" points="626,229 628,263 646,263 644,229"/>
    <area terrain="building" points="674,297 701,304 706,287 679,280"/>
    <area terrain="building" points="338,359 365,360 366,341 339,340"/>
    <area terrain="building" points="136,262 161,266 164,248 139,244"/>
    <area terrain="stone-building" points="572,270 610,268 608,246 570,248"/>
    <label at="290,105">Hazel Copse</label>
    <label at="725,85">Beacon Knap</label>
    <label at="400,560" size="small">Withy Beds</label>
    <label at="820,545" size="small">Long Wood</label>
  </map>
  <objective id="ford" name="The ford" at="470,308" radius="50" value="2"/>
  <objective id="farm" name="The farm" at="600,255" radius="50" value="1"/>
  <objective id="orchard" name="The orchard" at="555,385" radius="50" value="1"/>
  <side id="gb" name="British" nation="britain">
    <briefing>You have more men, but they must cross the brook in plain sight. Put the machine gun where it can see the far bank, pin whatever shows itself, and only then move.

Keep the platoon HQ within 10 cm of the sections that lead. One of the enemy’s three flags is a fake.</briefing>
    <setup-zone points="0,0 250,0 250,600 0,600"/>
    <formation id="gb-platoon" name="7 Platoon" command-dice="3"/>
    <unit id="gb-hq" name="7 Platoon HQ" type="leader" quality="5" rating="1" rank="2" at="150,320" formation="gb-platoon"/>
    <unit id="gb-1" name="1 Section" type="rifle" quality="4" at="225,150" formation="gb-platoon"/>
    <unit id="gb-2" name="2 Section" type="rifle" quality="4" at="150,255" formation="gb-platoon"/>
    <unit id="gb-3" name="3 Section" type="rifle" quality="4" at="215,365" formation="gb-platoon"/>
    <unit id="gb-mg" name="Vickers" type="machine-gun" quality="4" at="140,470" formation="gb-platoon"/>
  </side>
  <side id="us" name="Americans" nation="usa">
    <briefing>Stay under your flags until the British are in the open: the first shot gives a position away. Do not spend every command point, because those you keep let you fire in their turn.

The fake on the Knap is there to draw their machine gun. Move it as you would a squad.</briefing>
    <setup-zone points="540,0 900,0 900,600 540,600"/>
    <formation id="us-platoon" name="2nd Platoon" command-dice="3"/>
    <unit id="us-hq" name="2nd Platoon HQ" type="leader" quality="4" rank="2" at="636,246" formation="us-platoon"/>
    <unit id="us-3" name="Third Squad" type="rifle" quality="4" at="700,325" formation="us-platoon"/>
    <hip id="us-h1" number="1" at="590,258">
      <unit id="us-1" name="First Squad" type="rifle" quality="4" formation="us-platoon">
        <weapon type="machine-gun"/>
      </unit>
    </hip>
    <hip id="us-h2" number="2" at="565,385">
      <unit id="us-2" name="Second Squad" type="rifle" quality="4" formation="us-platoon">
        <weapon type="machine-gun"/>
      </unit>
    </hip>
    <fake id="us-f1" at="670,130"/>
  </side>
</scenario>
