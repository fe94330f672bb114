<?xml version="1.0" encoding="UTF-8"?>
<!-- Crowded on purpose, so that every mechanism comes up in a short game. -->
<scenario version="1" title="Crossroads" turns="6">
  <map width="900" height="700">
    <area terrain="hill" height="15" points="20,20 200,30 210,170 30,180"/>
    <area terrain="hill" height="10" points="720,520 880,520 880,680 720,680"/>
    <area terrain="woods" points="380,40 540,50 530,190 390,180">
      <hole points="440,90 480,90 480,130 440,130"/>
    </area>
    <area terrain="marsh" points="380,560 500,560 500,680 380,680"/>
    <area terrain="water" points="300,470 360,470 360,520 300,520"/>
    <line terrain="road" points="0,350 900,350"/>
    <line terrain="track" points="450,200 450,550"/>
    <line terrain="hedge" points="300,220 300,330"/>
    <line terrain="trench" points="640,220 640,330"/>
    <area terrain="stone-building" points="465,305 500,305 500,335 465,335"/>
    <area terrain="building" points="405,365 435,365 435,395 405,395"/>
  </map>
  <objective id="cross" at="450,350" radius="60" value="3"/>
  <objective id="copse" at="460,110" radius="60"/>
  <side id="us" name="Americans" nation="usa" sniper-number="7">
    <formation id="us-first" command-dice="4"/>
    <formation id="us-idle" command-dice="0"/>
    <unit id="us-lt" type="leader" rating="1" rank="2" formation="us-first" at="200,340"/>
    <unit id="us-1" type="rifle" figures="10" formation="us-first" at="200,340">
      <weapon type="machine-gun"/>
      <weapon type="grenades"/>
    </unit>
    <unit id="us-2" type="rifle" quality="5" figures="9" formation="us-first" at="205,345">
      <weapon type="anti-tank"/>
    </unit>
    <unit id="us-mortar" type="mortar" formation="us-idle" at="60,420"/>
    <unit id="us-guns" type="battery"/>
    <unit id="us-late" type="rifle" arrives="2" edge="west" formation="us-first"/>
    <unit id="us-car" type="scout-car" arrives="3"/>
    <hip id="us-h1" number="1" at="150,120">
      <unit id="us-fo" type="observer" quality="5"/>
    </hip>
    <hip id="us-h2" number="2" at="300,110">
      <unit id="us-3" type="rifle" formation="us-first"/>
      <unit id="us-4" type="rifle" quality="6" formation="us-first">
        <weapon type="grenades"/>
      </unit>
      <unit id="us-sgt" type="leader" rating="2"/>
      <weapon type="mortar"/>
    </hip>
    <hip id="us-h3" number="3" at="20,350">
      <unit id="us-tank" type="tank"/>
    </hip>
    <fake id="us-f1" at="300,110"/>
    <fake id="us-f2" at="220,600"/>
  </side>
  <side id="de" name="Germans" nation="germany" sniper-number="6">
    <formation id="de-first"/>
    <unit id="de-1" type="rifle" quality="3" figures="8" formation="de-first" at="640,270"/>
    <unit id="de-mg" type="machine-gun" formation="de-first" at="640,280"/>
    <unit id="de-picket" type="rifle" quality="3" at="230,360"/>
    <unit id="de-gun" type="howitzer" phases="1 10" at="850,420"/>
    <unit id="de-guns" type="battery" arrives="2"/>
    <unit id="de-tank" type="tank" activation="9" arrives="2" edge="east"/>
    <hip id="de-h1" number="1" at="480,320">
      <unit id="de-lt" type="leader" quality="5" rating="2" rank="2" formation="de-first"/>
      <unit id="de-2" type="rifle" formation="de-first">
        <weapon type="machine-gun"/>
      </unit>
      <unit id="de-at" type="anti-tank"/>
    </hip>
    <hip id="de-h2" number="2" at="460,110">
      <unit id="de-3" type="rifle" formation="de-first"/>
      <unit id="de-marksman" type="sniper" quality="6"/>
    </hip>
    <hip id="de-h3" number="3" at="760,560">
      <unit id="de-fo" type="observer"/>
    </hip>
    <fake id="de-f1" at="480,320"/>
    <fake id="de-f2" at="700,450"/>
    <fake id="de-f3" at="700,450"/>
  </side>
</scenario>
