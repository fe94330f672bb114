<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" title="Convoy" turns="6" first="us">
  <map width="700" height="500">
    <line terrain="road" height="2" points="0,250 700,250"/>
    <line terrain="track" height="-2" points="350,0 350,240"/>
    <area terrain="building" storeys="3" points="150,60 260,60 260,180 150,180"/>
    <area terrain="building" storeys="2" points="440,300 560,300 560,420 440,420"/>
  </map>
  <objective id="o" at="350,250"/>
  <side id="us" sniper-number="4">
    <goal kind="exit" edge="east" count="2" value="3"/>
    <unit id="a" type="truck" facing="90" at="100,250"/>
    <unit id="b" type="rifle" aboard="a"/>
    <unit id="c" type="leader" aboard="a"/>
    <unit id="g" type="howitzer" aboard="a"/>
    <hip id="h" number="1" at="120,270">
      <unit id="d" type="half-track" facing="10"/>
      <unit id="e" type="rifle" figures="8"/>
    </hip>
    <unit id="f" type="mortar" aboard="d"/>
    <hip id="h2" number="2" storey="2" at="200,100">
      <unit id="o1" type="observer"/>
    </hip>
    <fake id="f1" at="210,150"/>
    <unit id="bat" type="battery"/>
    <unit id="late" type="truck" arrives="2"/>
    <unit id="lp" type="rifle" aboard="late"/>
  </side>
  <side id="de" sniper-number="5">
    <hip id="k" number="1" at="600,250">
      <unit id="t" type="truck"/>
      <unit id="u" type="truck"/>
      <unit id="v" type="rifle" aboard="t"/>
    </hip>
    <unit id="w" type="leader" aboard="u"/>
    <unit id="x" type="tank" at="620,200">
      <stats firepower="4"/>
    </unit>
    <unit id="y" type="machine-gun" at="500,350"/>
    <unit id="z" type="field-gun" at="610,270"/>
  </side>
</scenario>
